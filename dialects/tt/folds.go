package tt

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
)

// MaterializeConstant implements ir.ConstantMaterializer.
func (Dialect) MaterializeConstant(b *ir.Builder, value ir.Attr, t ir.Type) *ir.Op {
	return arith.Dialect{}.MaterializeConstant(b, value, t)
}

// Fold turns the splat of a number into a constant.
func (op SplatOp) Fold(consts []ir.Attr) ir.Folded {
	if ir.Isa[*ir.IntegerAttr](consts[0]) || ir.Isa[*ir.FloatAttr](consts[0]) {
		return ir.FoldToAttr(ir.Dense(tensorOf(op.Out()), consts[0]))
	}
	return ir.Folded{}
}

// Fold turns a range of one element into a constant.
func (op MakeRangeOp) Fold([]ir.Attr) ir.Folded {
	if op.End() != op.Start()+1 {
		return ir.Folded{}
	}
	return ir.FoldToAttr(ir.DenseInts(tensorOf(op.Out()), op.Start()))
}

// reshaped folds op to a dense constant's elements in the result's shape.
func reshaped(op *ir.Op, constant ir.Attr) ir.Folded {
	if dense, ok := constant.(*ir.DenseAttr); ok {
		return ir.FoldToAttr(dense.WithType(tensorOf(op.Out())))
	}
	return ir.Folded{}
}

// resized is reshaped for an op that moves or repeats elements, which only a splat is indifferent to.
func resized(op *ir.Op, constant ir.Attr) ir.Folded {
	if dense, ok := constant.(*ir.DenseAttr); ok && dense.IsSplat() {
		return reshaped(op, dense)
	}
	return ir.Folded{}
}

// Fold reshapes a constant.
func (op ExpandDimsOp) Fold(consts []ir.Attr) ir.Folded { return reshaped(op.Op, consts[0]) }

// Fold removes a broadcast that changes nothing, and resizes a splat constant.
func (op BroadcastOp) Fold(consts []ir.Attr) ir.Folded {
	if op.Src().Type() == op.Type() {
		return ir.FoldTo(op.Src())
	}
	return resized(op.Op, consts[0])
}

// Fold removes a reshape that changes nothing, and reshapes a constant.
func (op ReshapeOp) Fold(consts []ir.Attr) ir.Folded {
	if op.Src().Type() == op.Type() && !op.AllowReorder() {
		return ir.FoldTo(op.Src())
	}
	return reshaped(op.Op, consts[0])
}

// Fold removes the identity, composes two transposes, and reshapes a splat constant.
func (op TransOp) Fold(consts []ir.Attr) ir.Folded {
	if slices.IsSorted(op.Order()) {
		return ir.FoldTo(op.Src())
	}
	inner, ok := ir.DefinedBy[TransOp](op.Src())
	if !ok || inner == op {
		return resized(op.Op, consts[0])
	}
	order := make([]int64, len(op.Order()))
	for i, dim := range op.Order() {
		order[i] = inner.Order()[dim]
	}
	op.SetOrder(order).SetOperand(0, inner.Src())
	return ir.FoldInPlace(true)
}

// Fold removes a zero offset.
func (op AddPtrOp) Fold(consts []ir.Attr) ir.Folded {
	if ir.IsZero(consts[1]) {
		return ir.FoldTo(op.Ptr())
	}
	return ir.Folded{}
}

// Fold removes an advance by zero.
func (op AdvanceOp) Fold(consts []ir.Attr) ir.Folded {
	for _, offset := range consts[1:] {
		if !ir.IsZero(offset) {
			return ir.Folded{}
		}
	}
	return ir.FoldTo(op.Ptr())
}

// Fold removes a conversion to the same type, and converts zero.
func (op FpToFpOp) Fold(consts []ir.Attr) ir.Folded {
	if op.Src().Type() == op.Type() {
		return ir.FoldTo(op.Src())
	}
	value, ok := ir.UniformFloat(consts[0])
	if !ok || !value.IsZero() {
		return ir.Folded{}
	}
	format := elemOf(op.Out()).(*ir.FloatType).Format()
	return ir.FoldToAttr(ir.Uniform(op.Type(), ir.FloatOf(apfloat.Zero(format, value.IsNegative() && format.HasNegZero()))))
}
