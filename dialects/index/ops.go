// Package index declares arithmetic on the index type, whose folds hold whether an index has 32 bits or 64.
package index

import (
	"strconv"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
)

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the index dialect.
type Dialect struct{}

// CmpPredicates are the ways to compare indices, numbered as in arith.
var CmpPredicates = ir.Enum[CmpPredicate]{Name: "index.cmp_predicate", Bare: true, Cases: []ir.EnumCase{
	{Keyword: "eq", Value: 0}, {Keyword: "ne", Value: 1}, {Keyword: "slt", Value: 2}, {Keyword: "sle", Value: 3},
	{Keyword: "sgt", Value: 4}, {Keyword: "sge", Value: 5}, {Keyword: "ult", Value: 6}, {Keyword: "ule", Value: 7},
	{Keyword: "ugt", Value: 8}, {Keyword: "uge", Value: 9},
}}

// Arith returns the same predicate in the arith dialect.
func (p CmpPredicate) Arith() arith.CmpIPredicate { return arith.CmpIPredicate(p) }

var (
	pair        = []ir.ValueDef{{Name: "lhs", Type: &ir.OnlyIndex}, {Name: "rhs", Type: &ir.OnlyIndex}}
	indexResult = []ir.ValueDef{{Name: "result", Type: &ir.OnlyIndex}}
	boolResult  = []ir.ValueDef{{Name: "result", Type: &ir.OnlyI1}}
	intOrIndex  = ir.TypeConstraint{Summary: "integer or index", Is: ir.IsIntOrIndex}
)

// The families.
var (
	binary      = ir.OpDef{Embed: Binary{}, Operands: pair, Results: indexResult, Flags: ir.NoEffect, Format: "$lhs `,` $rhs attr-dict"}
	totalBinary = ir.OpDef{Like: &binary, Flags: ir.Speculatable}
	associative = ir.OpDef{Like: &totalBinary, Embed: regrouper{}, Flags: ir.Commutative}
	constant    = ir.OpDef{Flags: ir.Pure | ir.ConstantLike, Format: "attr-dict $value"}
	cast        = ir.OpDef{
		Embed: caster{}, Flags: ir.Pure,
		Operands: []ir.ValueDef{{Name: "input", Type: &intOrIndex}},
		Results:  []ir.ValueDef{{Name: "output", Type: &intOrIndex}},
		Format:   "$input attr-dict `:` type($input) `to` type($output)",
	}
)

type (
	// Binary is any op that computes an index from two.
	Binary    struct{ *ir.Op }
	regrouper struct{ Binary }
	caster    struct{ *ir.Op }
)

var (
	addOp = ir.OpDef{
		Name: "index.add", Like: &associative,
		Doc:     "Adds two indices, wrapping around.",
		Example: "%r = index.add %a, %b",
	}
	subOp = ir.OpDef{
		Name: "index.sub", Like: &totalBinary,
		Doc:     "Subtracts one index from another, wrapping around.",
		Example: "%r = index.sub %a, %b",
	}
	mulOp = ir.OpDef{
		Name: "index.mul", Like: &associative,
		Doc:     "Multiplies two indices, wrapping around.",
		Example: "%r = index.mul %a, %b",
	}
	divSOp = ir.OpDef{
		Name: "index.divs", Like: &binary,
		Doc:     "Divides as signed, rounding toward zero.",
		Example: "%r = index.divs %a, %b",
	}
	divUOp = ir.OpDef{
		Name: "index.divu", Like: &binary,
		Doc:     "Divides as unsigned, rounding down.",
		Example: "%r = index.divu %a, %b",
	}
	ceilDivSOp = ir.OpDef{
		Name: "index.ceildivs", Like: &binary,
		Doc:     "Divides as signed, rounding up.",
		Example: "%r = index.ceildivs %a, %b",
	}
	ceilDivUOp = ir.OpDef{
		Name: "index.ceildivu", Like: &binary,
		Doc:     "Divides as unsigned, rounding up.",
		Example: "%r = index.ceildivu %a, %b",
	}
	floorDivSOp = ir.OpDef{
		Name: "index.floordivs", Like: &binary,
		Doc:     "Divides as signed, rounding down.",
		Example: "%r = index.floordivs %a, %b",
	}
	remSOp = ir.OpDef{
		Name: "index.rems", Like: &binary,
		Doc:     "Gives the remainder of a signed division.",
		Example: "%r = index.rems %a, %b",
	}
	remUOp = ir.OpDef{
		Name: "index.remu", Like: &binary,
		Doc:     "Gives the remainder of an unsigned division.",
		Example: "%r = index.remu %a, %b",
	}
	maxSOp = ir.OpDef{
		Name: "index.maxs", Like: &associative,
		Doc:     "Gives the greater index, as signed.",
		Example: "%r = index.maxs %a, %b",
	}
	maxUOp = ir.OpDef{
		Name: "index.maxu", Like: &associative,
		Doc:     "Gives the greater index, as unsigned.",
		Example: "%r = index.maxu %a, %b",
	}
	minSOp = ir.OpDef{
		Name: "index.mins", Like: &associative,
		Doc:     "Gives the lesser index, as signed.",
		Example: "%r = index.mins %a, %b",
	}
	minUOp = ir.OpDef{
		Name: "index.minu", Like: &associative,
		Doc:     "Gives the lesser index, as unsigned.",
		Example: "%r = index.minu %a, %b",
	}
	shlOp = ir.OpDef{
		Name: "index.shl", Like: &totalBinary,
		Doc:     "Shifts left.",
		Example: "%r = index.shl %a, %b",
	}
	shrSOp = ir.OpDef{
		Name: "index.shrs", Like: &totalBinary,
		Doc:     "Shifts right, bringing in the sign.",
		Example: "%r = index.shrs %a, %b",
	}
	shrUOp = ir.OpDef{
		Name: "index.shru", Like: &totalBinary,
		Doc:     "Shifts right, bringing in zeros.",
		Example: "%r = index.shru %a, %b",
	}
	andOp = ir.OpDef{
		Name: "index.and", Like: &associative,
		Doc:     "Keeps the bits that are set in both indices.",
		Example: "%r = index.and %a, %b",
	}
	orOp = ir.OpDef{
		Name: "index.or", Like: &associative,
		Doc:     "Keeps the bits that are set in either index.",
		Example: "%r = index.or %a, %b",
	}
	xOrOp = ir.OpDef{
		Name: "index.xor", Like: &associative,
		Doc:     "Keeps the bits in which two indices differ.",
		Example: "%r = index.xor %a, %b",
	}
	castSOp = ir.OpDef{
		Name: "index.casts", Like: &cast,
		Doc:     "Converts between an index and an integer, truncating or extending by sign.",
		Example: "%r = index.casts %a : index to i32",
	}
	castUOp = ir.OpDef{
		Name: "index.castu", Like: &cast,
		Doc:     "Converts between an index and an integer, truncating or extending with zeros.",
		Example: "%r = index.castu %a : i32 to index",
	}
	cmpOp = ir.OpDef{
		Name:     "index.cmp",
		Doc:      "Compares two indices.",
		Example:  "%r = index.cmp slt(%a, %b)",
		Operands: pair, Results: boolResult, Flags: ir.Pure,
		Props:  []ir.PropDef{{Name: "pred", Attr: &CmpPredicates}},
		Format: "`` $pred `(` $lhs `,` $rhs `)` attr-dict",
	}
	sizeOfOp = ir.OpDef{
		Name: "index.sizeof", Results: indexResult, Flags: ir.Pure, Format: "attr-dict",
		Doc:     "Gives the number of bits in an index on the target.",
		Example: "%r = index.sizeof",
	}
	constantOp = ir.OpDef{
		Name: "index.constant", Like: &constant,
		Doc:     "Gives an index.",
		Example: "%idx4 = index.constant 4",
		Results: indexResult,
		Props:   []ir.PropDef{{Name: "value", Attr: &ir.IndexProp}},
	}
	boolConstantOp = ir.OpDef{
		Name: "index.bool.constant", Like: &constant,
		Doc:     "Gives true or false.",
		Example: "%true = index.bool.constant true",
		Results: boolResult,
		Props:   []ir.PropDef{{Name: "value", Attr: &ir.BoolProp}},
	}
)

// Verify implements ir.Verifier.
func (op caster) Verify() error {
	if in := op.Operand(0).Type(); (in == ir.Index) == (op.Type() == ir.Index) {
		return op.Errorf("operand type %v and result type %v are cast incompatible", in, op.Type())
	}
	return nil
}

// AppendResultName implements asm.ResultNamer.
func (op ConstantOp) AppendResultName(buf []byte, _ int) []byte {
	return strconv.AppendInt(append(buf, "idx"...), op.Value(), 10)
}

// AppendResultName implements asm.ResultNamer.
func (op BoolConstantOp) AppendResultName(buf []byte, _ int) []byte {
	return strconv.AppendBool(buf, op.Value())
}

// MaterializeConstant implements ir.ConstantMaterializer.
func (Dialect) MaterializeConstant(b *ir.Builder, value ir.Attr, t ir.Type) *ir.Op {
	switch {
	case !ir.IsIntegerOf(value, t):
	case t == ir.Index:
		return NewConstant(b, ir.DecodeInt(value)).Op
	case t == ir.I1:
		return NewBoolConstant(b, !ir.IsZero(value)).Op
	}
	return nil
}
