package linalg

import "github.com/strata-compiler/strata/ir"

var iteratorType = ir.Enum[IteratorType]{Name: "linalg.iterator_type", Cases: []ir.EnumCase{
	{Keyword: "parallel"}, {Keyword: "reduction", Value: 1},
}}

var iteratorList = ir.AttrKind[[]IteratorType]{
	Summary: "Iterator type should be an enum.",
	Is:      func(a ir.Attr) bool { return ir.IsArrayOf(a, iteratorType.Accepts) },
	Decode:  func(a ir.Attr) []IteratorType { return ir.DecodeArray(a, iteratorType.Get) },
	Encode:  func(v []IteratorType) ir.Attr { return ir.ArrayOf(v, iteratorType.Make) },
}

var typeFn = ir.Enum[TypeFn]{Name: "linalg.type_fn", Cases: []ir.EnumCase{
	{Keyword: "cast_signed"}, {Keyword: "cast_unsigned", Value: 1},
}}

var winogradFmr = ir.Enum[WinogradFmr]{Type: ir.I32, Cases: []ir.EnumCase{
	{Keyword: "F_2_3"}, {Keyword: "F_4_3", Value: 1}, {Keyword: "F_2_5", Value: 2},
}}

var elementwiseKind = ir.Enum[Fn]{Name: "linalg.elementwise_kind", Cases: []ir.EnumCase{
	{Keyword: "exp"}, {Keyword: "log", Value: 1}, {Keyword: "abs", Value: 2}, {Keyword: "ceil", Value: 3},
	{Keyword: "floor", Value: 4}, {Keyword: "negf", Value: 5}, {Keyword: "reciprocal", Value: 6}, {Keyword: "round", Value: 7},
	{Keyword: "sqrt", Value: 8}, {Keyword: "rsqrt", Value: 9}, {Keyword: "square", Value: 10}, {Keyword: "tanh", Value: 11},
	{Keyword: "erf", Value: 12}, {Keyword: "add", Value: 13}, {Keyword: "sub", Value: 14}, {Keyword: "mul", Value: 15},
	{Keyword: "div", Value: 16}, {Keyword: "div_unsigned", Value: 17}, {Keyword: "max_signed", Value: 18}, {Keyword: "min_signed", Value: 19},
	{Keyword: "max_unsigned", Value: 20}, {Keyword: "min_unsigned", Value: 21}, {Keyword: "powf", Value: 22}, {Keyword: "select", Value: 23},
}}

// No op has a property of the following enums, but they may be written as attributes.

var unaryFn = ir.Enum[UnaryFn]{Name: "linalg.unary_fn", Cases: []ir.EnumCase{
	{Keyword: "exp"}, {Keyword: "log", Value: 1}, {Keyword: "abs", Value: 2}, {Keyword: "ceil", Value: 3},
	{Keyword: "floor", Value: 4}, {Keyword: "negf", Value: 5}, {Keyword: "reciprocal", Value: 6}, {Keyword: "round", Value: 7},
	{Keyword: "sqrt", Value: 8}, {Keyword: "rsqrt", Value: 9}, {Keyword: "square", Value: 10}, {Keyword: "tanh", Value: 11},
	{Keyword: "erf", Value: 12},
}}

var binaryFn = ir.Enum[BinaryFn]{Name: "linalg.binary_fn", Cases: []ir.EnumCase{
	{Keyword: "add"}, {Keyword: "sub", Value: 1}, {Keyword: "mul", Value: 2}, {Keyword: "div", Value: 3},
	{Keyword: "div_unsigned", Value: 4}, {Keyword: "max_signed", Value: 5}, {Keyword: "min_signed", Value: 6}, {Keyword: "max_unsigned", Value: 7},
	{Keyword: "min_unsigned", Value: 8}, {Keyword: "powf", Value: 9},
}}

var ternaryFn = ir.Enum[TernaryFn]{Name: "linalg.ternary_fn", Cases: []ir.EnumCase{
	{Keyword: "select"},
}}
