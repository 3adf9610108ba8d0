package vector

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// findInserted returns the inserted slice that supplies all of a box of v, and the box's offsets in it; or nil.
func findInserted(chains *rewrite.Chains, v *ir.Value, wanted box) (part *ir.Value, offsets []int64) {
	for insert := range chainNear[InsertStridedSliceOp](chains, &insertedSlices, v, wanted.part(nil)) {
		if offsets, ok := wanted.within(insert.box()); ok {
			return insert.ValueToStore(), offsets[len(offsets)-rankOf(insert.ValueToStore()):]
		}
		if wanted.overlaps(insert.box()) {
			break
		}
	}
	return nil, nil
}

// Fold cuts a constant, or the slice that was inserted there.
func (op ExtractStridedSliceOp) Fold(consts []ir.Attr) ir.Folded { return op.FoldAlong(nil, consts) }

// FoldAlong implements rewrite.ChainFolder.
func (op ExtractStridedSliceOp) FoldAlong(chains *rewrite.Chains, consts []ir.Attr) ir.Folded {
	if op.Source().Type() == op.Type() {
		return ir.FoldTo(op.Source())
	}
	if dense, ok := consts[0].(*ir.DenseAttr); ok && (dense.IsSplat() || isFixed(op.Type())) {
		return ir.FoldToAttr(op.box().cutFrom(dense, op.Type()))
	}
	if !ir.Is[InsertStridedSliceOp](op.Source().DefiningOp()) {
		return ir.Folded{}
	}
	part, offsets := findInserted(chains, op.Source(), op.box())
	if part == nil || part == op.Source() || rankOf(part) != rankOf(op.Out()) || sliceType(part, op.Sizes()) != op.Type() {
		return ir.Folded{}
	}
	op.SetOperand(0, part)
	op.SetOffsets(offsets[:len(op.Sizes())])
	return ir.FoldInPlace(true)
}

// Canonicalize cuts a mask's bounds or a broadcast's source instead, and makes a contiguous slice a vector.extract.
func (op ExtractStridedSliceOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, sliceCreateMask, sliceConstantMask, sliceBroadcast, extractContiguousSlice)
}

func sliceCreateMask(rw *rewrite.Rewriter, op ExtractStridedSliceOp) bool {
	mask, ok := ir.DefinedBy[CreateMaskOp](op.Source())
	if !ok {
		return false
	}
	bounds := slices.Clone(mask.Operands())
	for d, offset := range op.Offsets() {
		bounds[d] = arith.NewSubI(rw, bounds[d], arith.ConstIndex(rw, offset)).Out()
	}
	rw.ReplaceWithOp(op, NewCreateMask(rw, op.Type(), bounds))
	return true
}

func sliceConstantMask(rw *rewrite.Rewriter, op ExtractStridedSliceOp) bool {
	mask, ok := ir.DefinedBy[ConstantMaskOp](op.Source())
	if !ok {
		return false
	}
	bounds := slices.Clone(mask.MaskDimSizes())
	for d, offset := range op.Offsets() {
		bounds[d] -= offset
	}
	rw.ReplaceWithOp(op, clampedMask(rw, op.Type(), bounds))
	return true
}

func sliceBroadcast(rw *rewrite.Rewriter, op ExtractStridedSliceOp) bool {
	broadcast, ok := ir.DefinedBy[BroadcastOp](op.Source())
	if !ok {
		return false
	}
	source := broadcast.Source()
	added := rankOf(op.Out()) - rankOf(source)
	offsets, sizes := op.box().offsets[added:], slices.Clone(shapeOf(op.Out())[added:])
	for d, size := range shapeOf(source) {
		if size == 1 {
			offsets[d], sizes[d] = 0, 1
		}
	}
	if !slices.Equal(sizes, shapeOf(source)) {
		length := len(op.Sizes()) - added
		source = ExtractSlice(rw, source, offsets[:length], sizes[:length]).Out()
	}
	rw.ReplaceWithOp(op, NewBroadcast(rw, op.Type(), source))
	return true
}

func extractContiguousSlice(rw *rewrite.Rewriter, op ExtractStridedSliceOp) bool {
	sizes, shape := op.Sizes(), shapeOf(op.Source())
	length := len(sizes)
	for length > 0 && sizes[length-1] == shape[length-1] {
		length--
	}
	if length == 0 || length == len(shape) || !allEqual(sizes[:length], 1) || isScalable(op.Type()) {
		return false
	}
	for length < len(sizes)-1 && sizes[length] == 1 {
		length++
	}
	rw.ReplaceWithOp(op, NewShapeCast(rw, op.Type(), ExtractAt(rw, op.Source(), op.Offsets()[:length]...)))
	return true
}

// Fold gives the slice if it covers the destination.
func (op InsertStridedSliceOp) Fold([]ir.Attr) ir.Folded { return foldSameType(op.Op) }

// Canonicalize removes an insertion that changes nothing, and inserts into a constant.
func (op InsertStridedSliceOp) Canonicalize(rw *rewrite.Rewriter) bool {
	part, dest := op.ValueToStore(), op.Dest()
	cut, isCut := ir.DefinedBy[ExtractStridedSliceOp](part)
	if commonScalar(part, dest) != nil || isCut && cut.Source() == dest && slices.Equal(cut.Offsets(), op.Offsets()) {
		rw.Replace(op, dest)
		return true
	}
	if dest.HasOneUse() && pasteRun(rw, op) {
		return true
	}
	dense, ok := op.box().pastedInto(op.Out(), ir.ConstantOf(dest), ir.ConstantOf(part), !dest.HasOneUse()).(ir.TypedAttr)
	if ok {
		replaceWithConstant(rw, op.Op, dense)
	}
	return ok
}
