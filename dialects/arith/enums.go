package arith

import "github.com/strata-compiler/strata/ir"

// CmpIPredicates are the ways to compare integers.
var CmpIPredicates = ir.Enum[CmpIPredicate]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "eq", Value: 0}, {Keyword: "ne", Value: 1}, {Keyword: "slt", Value: 2}, {Keyword: "sle", Value: 3},
	{Keyword: "sgt", Value: 4}, {Keyword: "sge", Value: 5}, {Keyword: "ult", Value: 6}, {Keyword: "ule", Value: 7},
	{Keyword: "ugt", Value: 8}, {Keyword: "uge", Value: 9},
}}

// CmpFPredicates are the ways to compare floats. A NaN makes those with an o false, and those with a u true.
var CmpFPredicates = ir.Enum[CmpFPredicate]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "false", Value: 0}, {Keyword: "oeq", Value: 1}, {Keyword: "ogt", Value: 2}, {Keyword: "oge", Value: 3},
	{Keyword: "olt", Value: 4}, {Keyword: "ole", Value: 5}, {Keyword: "one", Value: 6}, {Keyword: "ord", Value: 7},
	{Keyword: "ueq", Value: 8}, {Keyword: "ugt", Value: 9}, {Keyword: "uge", Value: 10}, {Keyword: "ult", Value: 11},
	{Keyword: "ule", Value: 12}, {Keyword: "une", Value: 13}, {Keyword: "uno", Value: 14}, {Keyword: "true", Value: 15},
}}

// AtomicRMWKinds are the ways to combine two values in an atomic update or a reduction.
var AtomicRMWKinds = ir.Enum[AtomicRMWKind]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "addf", Value: 0}, {Keyword: "addi", Value: 1}, {Keyword: "andi", Value: 2}, {Keyword: "assign", Value: 3},
	{Keyword: "maximumf", Value: 4}, {Keyword: "maxnumf", Value: 5}, {Keyword: "maxs", Value: 6}, {Keyword: "maxu", Value: 7},
	{Keyword: "minimumf", Value: 8}, {Keyword: "minnumf", Value: 9}, {Keyword: "mins", Value: 10}, {Keyword: "minu", Value: 11},
	{Keyword: "mulf", Value: 12}, {Keyword: "muli", Value: 13}, {Keyword: "ori", Value: 14}, {Keyword: "xori", Value: 15},
}}

// FastMath is the set of liberties that may be taken with a float op.
var FastMath = ir.Enum[FastMathFlags]{Name: "arith.fastmath", Separator: ",", Cases: []ir.EnumCase{
	{Keyword: "none", Value: 0}, {Keyword: "reassoc", Value: 1}, {Keyword: "nnan", Value: 2}, {Keyword: "ninf", Value: 4},
	{Keyword: "nsz", Value: 8}, {Keyword: "arcp", Value: 16}, {Keyword: "contract", Value: 32}, {Keyword: "afn", Value: 64},
	{Keyword: "fast", Value: 127},
}}

// Overflow is the set of promises that an integer op does not wrap around, as signed or as unsigned.
var Overflow = ir.Enum[IntegerOverflowFlags]{Name: "arith.overflow", Separator: ", ", Cases: []ir.EnumCase{
	{Keyword: "none", Value: 0}, {Keyword: "nsw", Value: 1}, {Keyword: "nuw", Value: 2},
}}

// RoundingModes are those of IEEE 754, numbered as apfloat.Rounding is.
var RoundingModes = ir.Enum[RoundingMode]{Type: ir.I32, Cases: []ir.EnumCase{
	{Keyword: "to_nearest_even", Value: 0}, {Keyword: "downward", Value: 1}, {Keyword: "upward", Value: 2},
	{Keyword: "toward_zero", Value: 3}, {Keyword: "to_nearest_away", Value: 4},
}}
