package tt

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

var dotOp = ir.OpDef{
	Name:     "tt.dot",
	Doc:      "Gives c + a * b for matrices, or batches of them, with a and b first widened to c's element type.",
	Example:  "%d = tt.dot %a, %b, %c, inputPrecision = tf32 : tensor<16x32xf16> * tensor<32x16xf16> -> tensor<16x16xf32>",
	Like:     &pure,
	Operands: []ir.ValueDef{{Name: "a", Type: &numberTensor}, {Name: "b", Type: &numberTensor}, {Name: "c", Type: &numberTensor}},
	Results:  []ir.ValueDef{{Name: "d", Type: &numberTensor}},
	Props: []ir.PropDef{
		{Name: "inputPrecision", Attr: &dotPrecision, Default: "ieee"},
		{Name: "maxNumImpreciseAcc", Attr: &ir.I32Prop, Default: 0},
	},
	Traits: []ir.Trait{ir.TypeFrom{To: "c", From: "d", Summary: "result's type matches accumulator's type"}},
	Format: "$a `,` $b `,` $c (`,` `inputPrecision` `=` $inputPrecision^)? attr-dict `:` type($a) `*` type($b) `->` type($d)",
}

// InferTypes implements ir.TypeInferrer.
func (op DotOp) InferTypes() ([]ir.Type, error) { return []ir.Type{op.C().Type()}, nil }

// Verify implements ir.Verifier.
func (op DotOp) Verify() error {
	if err := verifyProduct(op.Op, shapeOf(op.A()), shapeOf(op.B())); err != nil {
		return err
	}
	if bitWidth(elemOf(op.A())) != bitWidth(elemOf(op.B())) {
		return ir.Errorf(op.Loc(), "element types of operands A and B must have same bit width")
	}
	return nil
}

func verifyProduct(op *ir.Op, a, b []int64) error {
	switch d, rank := shapeOf(op.Out()), len(a); {
	case rank != 2 && rank != 3:
		return op.Errorf("expected operands to be 2d or 3d")
	case len(b) != rank || len(d) != rank:
		return op.Errorf("expected all operands to have the same rank")
	case a[rank-1] != b[rank-2]:
		return op.Errorf("expected the last dimension of the first operand to be equal to the second-to-last dimension of the second operand")
	case rank == 3 && (a[0] != d[0] || b[0] != d[0]):
		return op.Errorf("expected the first dimension of the first operand to be equal to the first dimension of the result")
	case d[rank-2] != a[rank-2] || d[rank-1] != b[rank-1]:
		return op.Errorf("expected the output shape to be the concatenation of the first operand's rows and the second's columns")
	}
	return nil
}

var dotScaledOp = ir.OpDef{
	Name: "tt.dot_scaled",
	Doc:  "Is tt.dot on microscaled operands: each run of 16 or 32 values along K is first multiplied by its scale.",
	Example: "%d = tt.dot_scaled %a scale %sa, %b, %c lhs = e4m3 rhs = bf16 {fastMath = false} : " +
		"tensor<16x64xf8E4M3FN>, tensor<16x2xi8> * tensor<64x16xbf16> -> tensor<16x16xf32>",
	Like: &pure,
	Operands: []ir.ValueDef{
		{Name: "a", Type: &packedTensor},
		{Name: "b", Type: &packedTensor},
		{Name: "c", Type: &floatTensor},
		{Name: "a_scale", Type: &packedTensor, Arity: ir.Optional},
		{Name: "b_scale", Type: &packedTensor, Arity: ir.Optional},
	},
	Results: []ir.ValueDef{{Name: "d", Type: &floatTensor}},
	Props: []ir.PropDef{
		{Name: "a_elem_type", Attr: &scaledElement},
		{Name: "b_elem_type", Attr: &scaledElement},
		{Name: "fastMath", Attr: &ir.BoolProp},
		{Name: "lhs_k_pack", Attr: &ir.BoolProp, Default: true},
		{Name: "rhs_k_pack", Attr: &ir.BoolProp, Default: true},
	},
	Traits: []ir.Trait{ir.SameType{"d", "c"}},
	Format: "$a (`scale` $a_scale^)? `,` $b (`scale` $b_scale^)? `,` $c `lhs` `=` $a_elem_type `rhs` `=` $b_elem_type attr-dict " +
		"`:` type($a) (`,` type($a_scale)^)? `*` type($b) (`,` type($b_scale)^)? `->` type($d)",
}

// UnpackedShapes returns the shapes of a and b in values, of which e2m1 packs two to a byte.
func (op DotScaledOp) UnpackedShapes() (a, b []int64) {
	unpacked := func(operand *ir.Value, format Scaled, alongLast bool) []int64 {
		shape := slices.Clone(shapeOf(operand))
		if format == ScaledE2M1 && len(shape) >= 2 {
			if alongLast {
				shape[len(shape)-1] *= 2
			} else {
				shape[len(shape)-2] *= 2
			}
		}
		return shape
	}
	return unpacked(op.A(), op.AElemType(), op.LhsKPack()), unpacked(op.B(), op.BElemType(), !op.RhsKPack())
}

// Verify implements ir.Verifier.
func (op DotScaledOp) Verify() error {
	a, b := op.UnpackedShapes()
	if err := verifyProduct(op.Op, a, b); err != nil {
		return err
	}
	rank := len(a)
	sides := [...]struct {
		scale *ir.Value
		name  string
		outer int64
	}{{op.AScale(), "M", a[rank-2]}, {op.BScale(), "N", b[rank-1]}}
	k, factor := a[rank-1], int64(0)
	for _, side := range sides {
		if side.scale == nil {
			continue
		}
		shape := shapeOf(side.scale)
		if len(shape) != rank {
			return op.Errorf("expected all operands to have the same rank")
		}
		if ir.NumElements(shape) <= 1 {
			continue
		}
		own := k / shape[rank-1]
		if own != 16 && own != 32 {
			return ir.Errorf(op.Loc(), "scale factor must be 16 or 32. Got %d", own)
		}
		if factor != 0 && own != factor {
			return ir.Errorf(op.Loc(), "Operands must have the same scale factor; got %d and %d", factor, own)
		}
		factor = own
	}
	if factor == 0 {
		factor = 32
	}
	for _, side := range sides {
		switch {
		case side.scale == nil:
		case shapeOf(side.scale)[rank-2] != side.outer:
			return ir.Errorf(op.Loc(), "scales %[1]s dimension must match the operand %[1]s dimension", side.name)
		case shapeOf(side.scale)[rank-1] != k/factor:
			return ir.Errorf(op.Loc(), "scales K dimension must match the operand K divided by the scale factor")
		}
	}
	return nil
}
