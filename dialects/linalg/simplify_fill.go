package linalg

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Value returns what every element is set to.
func (op FillOp) Value() *ir.Value { return op.Operand(0) }

// Init returns what is filled.
func (op FillOp) Init() *ir.Value { return op.Operand(1) }

func sameScalar(a, b *ir.Value) bool {
	return a == b || a != nil && b != nil && ir.ConstantOf(a) != nil && ir.ConstantOf(a) == ir.ConstantOf(b)
}

// fillInstead replaces an op that only moves the elements of a fill, its first operand, with a fill of its second.
func fillInstead(rw *rewrite.Rewriter, op *ir.Op) bool {
	fill, ok := ir.DefinedBy[FillOp](op.Operand(0))
	if ok = ok && fill.Value().Type() == ElementType(op.Operand(1)); ok {
		rw.ReplaceWithOp(op, Fill(rw, fill.Value(), op.Operand(1)))
	}
	return ok
}

func transposeOfFill(rw *rewrite.Rewriter, op TransposeOp) bool { return fillInstead(rw, op.Op) }

func packOfFill(rw *rewrite.Rewriter, op PackOp) bool {
	fill, ok := ir.DefinedBy[FillOp](op.Source())
	return ok && (op.PaddingValue() == nil || sameScalar(op.PaddingValue(), fill.Value())) && op.Dest().HasOneUse() && fillInstead(rw, op.Op)
}

// copyOfFill also skips a fill that the copy overwrites.
func copyOfFill(rw *rewrite.Rewriter, op CopyOp) bool {
	if fillInstead(rw, op.Op) {
		return true
	}
	fill, ok := ir.DefinedBy[FillOp](op.Operand(1))
	if ok {
		rw.SetOperand(op, 1, fill.Init())
	}
	return ok
}

func extractOfFill(rw *rewrite.Rewriter, op tensor.ExtractOp) bool {
	fill, ok := ir.DefinedBy[FillOp](op.Tensor())
	if ok {
		rw.Replace(op, fill.Value())
	}
	return ok
}

// reshapeOfFill reshapes what is filled instead.
func reshapeOfFill[T ir.View](rw *rewrite.Rewriter, view T) bool {
	op := view.Operation()
	fill, ok := ir.DefinedBy[FillOp](op.Operand(0))
	if ok {
		reshape := ir.BeginLike(rw, op).Returns(op.Type())
		reshape.Operands[0] = fill.Init()
		rw.ReplaceWithOp(op, Fill(rw, fill.Value(), reshape.Finish().Out()))
	}
	return ok
}

// concatOfFills joins what is filled instead, if all the values are the same.
func concatOfFills(rw *rewrite.Rewriter, op tensor.ConcatOp) bool {
	first, ok := ir.DefinedBy[FillOp](op.Operand(0))
	if !ok || slices.ContainsFunc(op.Inputs(), func(input *ir.Value) bool { return !isFillOf(input, first.Value()) }) {
		return false
	}
	inits := make([]*ir.Value, len(op.Inputs()))
	for i, input := range op.Inputs() {
		inits[i] = input.DefiningOp().Operand(1)
	}
	rw.ReplaceWithOp(op, Fill(rw, first.Value(), tensor.NewConcat(rw, op.Type(), inits, op.Dim()).Out()))
	return true
}

func isFillOf(v, value *ir.Value) bool {
	fill, ok := ir.DefinedBy[FillOp](v)
	return ok && sameScalar(fill.Value(), value)
}

// padOfFill fills a larger tensor, if the padding is the same value.
func padOfFill(rw *rewrite.Rewriter, op tensor.PadOp) bool {
	fill, ok := ir.DefinedBy[FillOp](op.Source())
	if ok = ok && fill.Value() == op.ConstantPadding(); ok {
		init := tensor.EmptyOfSizes(rw, op.ResultSizes(rw), fill.Value().Type())
		rw.Replace(op, tensor.CastTo(rw, op.Type(), Fill(rw, fill.Value(), init).Out()))
	}
	return ok
}

// insertPadIntoFill inserts a tensor without its padding, if the place is still filled with that value.
func insertPadIntoFill(rw *rewrite.Rewriter, op tensor.InsertSliceOp) bool {
	pad, ok := ir.DefinedBy[tensor.PadOp](op.Source())
	if !ok || rankOf(op.Source()) != rankOf(op.Dest()) || !op.HasUnitStrides() || pad.Crops() {
		return false
	}
	dest := op.Dest()
	for earlier, ok := ir.DefinedBy[tensor.InsertSliceOp](dest); ok && areDisjoint(op, earlier); earlier, ok = ir.DefinedBy[tensor.InsertSliceOp](dest) {
		dest = earlier.Dest()
	}
	if fill, ok := ir.DefinedBy[FillOp](dest); !ok || fill.Value() != pad.ConstantPadding() {
		return false
	}
	offsets := tensor.AddEach(rw, pad.MixedLow(), op.MixedOffsets())
	rw.ReplaceWithOp(op, tensor.NewInsertSlice(rw, pad.Source(), op.Dest(), shaping.Box(offsets, tensor.SizesOf(rw, pad.Source()))))
	return true
}

// areDisjoint reports whether two insertions are known to lie apart in some dimension.
func areDisjoint(a, b tensor.InsertSliceOp) bool {
	span := func(op tensor.InsertSliceOp, dim int) (first, last int64, known bool) {
		offset, size, stride := op.StaticOffsets()[dim], op.StaticSizes()[dim], op.StaticStrides()[dim]
		return offset, offset + (size-1)*stride, offset != ir.Dynamic && size != ir.Dynamic && stride > 0
	}
	for dim := range a.StaticSizes() {
		aFirst, aLast, aKnown := span(a, dim)
		bFirst, bLast, bKnown := span(b, dim)
		if aKnown && bKnown && (aLast < bFirst || bLast < aFirst) {
			return true
		}
	}
	return false
}
