package tensor

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Fold removes a slice of a splat, of everything, or of what was just inserted.
func (op ExtractSliceOp) Fold(consts []ir.Attr) ir.Folded {
	if folded := FoldSplatTo(op.Out(), consts[0]); folded.Happened() {
		return folded
	}
	if source := op.Source(); source.Type() == op.Type() && op.Covers(shapeOf(source)) {
		return ir.FoldTo(source)
	}
	if insert, ok := ir.DefinedBy[InsertSliceOp](op.Source()); ok && insert.Source().Type() == op.Type() && insert.SameSliceAs(op.SliceOp) {
		return ir.FoldTo(insert.Source())
	}
	return ir.Folded{}
}

// partType returns the type of part when the slice has these sizes and leaves out the same dimensions.
func partType(op shaping.SliceOp, part *ir.Value, sizes []ir.Mixed) ir.Type {
	return reshaped(part, shaping.Without(shaping.Statics(sizes), droppedDims(op, part)))
}

// Canonicalize makes constant operands static, or else looks through a cast of the source.
func (op ExtractSliceOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if slice, ok := op.FoldedSlice(shapeOf(op.Source())); ok {
		folded := NewExtractSlice(rw, partType(op.SliceOp, op.Out(), slice.Sizes), op.Source(), slice)
		rw.Replace(op, CastTo(rw, op.Type(), folded.Out()))
		return true
	}
	source := Uncast(op.Source())
	if source == op.Source() || shaping.AnyConstant(op.SliceOperands()) || !op.FitsIn(shapeOf(source)) {
		return false
	}
	rw.ReplaceWithOp(op, NewExtractSlice(rw, op.Type(), source, op.Slice()))
	return true
}

// Fold removes an insertion of everything, of nothing or of what is there already, and one that this overwrites.
func (op InsertSliceOp) Fold([]ir.Attr) ir.Folded {
	source, dest := op.Source(), op.Dest()
	if source.Type() == dest.Type() && op.Covers(shapeOf(dest)) {
		return ir.FoldTo(source)
	}
	if earlier, ok := ir.DefinedBy[InsertSliceOp](dest); ok && earlier.Source().Type() == source.Type() && earlier.SameSliceAs(op.SliceOp) {
		op.SetOperand(1, earlier.Dest())
		return ir.FoldInPlace(true)
	}
	extract, ok := ir.DefinedBy[ExtractSliceOp](source)
	isZero := func(size *ir.Value) bool { return ir.IsZero(ir.ConstantOf(size)) }
	if ok && extract.Source() == dest && extract.SameSliceAs(op.SliceOp) ||
		slices.Contains(op.SizesShape(), 0) || slices.ContainsFunc(op.Sizes(), isZero) {
		return ir.FoldTo(dest)
	}
	return ir.Folded{}
}

// Canonicalize makes constant operands static, or else looks through casts.
func (op Insertion) Canonicalize(rw *rewrite.Rewriter) bool {
	slice, ok := op.FoldedSlice(shapeOf(op.dest()))
	if !ok {
		return !shaping.AnyConstant(op.SliceOperands()) && op.AbsorbCasts(rw)
	}
	if len(op.Results()) == 0 {
		rw.SetPoint(ir.Before(op.Parent())) // The parent may hold only insertions.
	}
	op.replace(rw, CastTo(rw, partType(op.SliceOp, op.source(), slice.Sizes), op.source()), op.dest(), slice)
	return true
}

// AbsorbCasts implements CastAbsorber.
func (op Insertion) AbsorbCasts(rw *rewrite.Rewriter) bool {
	source, dest := Uncast(op.source()), Uncast(op.dest())
	if source == op.source() && dest == op.dest() {
		return false
	}
	slice := op.Slice()
	if withKnownSizes(slice.Sizes, op.DroppedDims(), shapeOf(source)); !slice.FitsIn(shapeOf(dest)) {
		return false
	}
	op.replace(rw, source, dest, slice)
	return true
}

func (op Insertion) replace(rw *rewrite.Rewriter, source, dest *ir.Value, slice shaping.Slice) {
	if rw.At(op.Op); len(op.Results()) == 0 {
		rw.ReplaceWithOp(op, NewParallelInsertSlice(rw, source, dest, slice))
	} else {
		rw.Replace(op, CastTo(rw, op.Type(), NewInsertSlice(rw, source, dest, slice).Out()))
	}
}
