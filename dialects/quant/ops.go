// Package quant declares types whose integers stand for real numbers, and the casts to and from them.
package quant

import "github.com/strata-compiler/strata/ir"

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the quant dialect.
type Dialect struct{}

const scalarOrTensor = ir.Scalar | ir.InTensor

func isQuantized(t ir.Type) bool { return ir.Isa[Type](t) }

var (
	quantized = ir.TypeConstraint{Is: isQuantized}
	storable  = ir.TypeConstraint{AnyOf: []*ir.TypeConstraint{&ir.AnySignlessInt, &quantized}}

	floatLike     = ir.TypeConstraint{Summary: "scalar or tensor of floating-point", In: scalarOrTensor, Elem: &ir.AnyFloat}
	quantizedLike = ir.TypeConstraint{Summary: "scalar or tensor of quantized type", In: scalarOrTensor, Elem: &quantized}
	storableLike  = ir.TypeConstraint{Summary: "scalar or tensor of signless integer or quantized type", In: scalarOrTensor, Elem: &storable}
)

var cast = ir.OpDef{
	Flags:  ir.Pure,
	Traits: []ir.Trait{ir.Check(verifySameShape)},
	Format: "$input attr-dict `:` type($input) `to` type($result)",
}

var quantizeCastOp = ir.OpDef{
	Name: "quant.qcast", Like: &cast,
	Doc: "Quantises floats: divides by the scale, adds the zero point, and converts to an integer within the storage's bounds. " +
		"The lowering rounds toward zero, and gives poison for a value that the integer type cannot hold.",
	Example:  "%q = quant.qcast %x : f32 to !quant.uniform<i8:f32, 0.5:10>",
	Operands: []ir.ValueDef{{Name: "input", Type: &floatLike}},
	Results:  []ir.ValueDef{{Name: "result", Type: &quantizedLike}},
}

var dequantizeCastOp = ir.OpDef{
	Name: "quant.dcast", Like: &cast,
	Doc:      "Gives the floats that quantised values stand for: subtracts the zero point, and multiplies by the scale.",
	Example:  "%x = quant.dcast %q : !quant.uniform<i8:f32, 0.5:10> to f32",
	Operands: []ir.ValueDef{{Name: "input", Type: &quantizedLike}},
	Results:  []ir.ValueDef{{Name: "result", Type: &floatLike}},
}

var storageCastOp = ir.OpDef{
	Name: "quant.scast", Like: &cast,
	Doc:      "Views quantised values as their stored integers, or the reverse, without changing a bit.",
	Example:  "%i = quant.scast %q : !quant.uniform<i8:f32, 0.5:10> to i8",
	Operands: []ir.ValueDef{{Name: "input", Type: &storableLike}},
	Results:  []ir.ValueDef{{Name: "result", Type: &storableLike}},
}

// Fold rewrites qcast(dcast(q)) to q. The reverse has no fold, since quantising loses precision.
func (op QuantizeCastOp) Fold([]ir.Attr) ir.Folded { return foldUndone[DequantizeCastOp](op.Op) }

// Fold rewrites scast(scast(x)) to x.
func (op StorageCastOp) Fold([]ir.Attr) ir.Folded { return foldUndone[StorageCastOp](op.Op) }

func foldUndone[Inverse any](op *ir.Op) ir.Folded {
	if inner := op.Operand(0).DefiningOp(); ir.Is[Inverse](inner) && inner.Operand(0).Type() == op.Type() {
		return ir.FoldTo(inner.Operand(0))
	}
	return ir.Folded{}
}
