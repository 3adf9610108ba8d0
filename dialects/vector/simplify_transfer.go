package vector

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

func hasAnyMask(op Transfer) bool { return op.Mask() != nil || IsMasked(op) }

// extents returns how far a transfer reaches along each dimension of its base.
func extents(op Transfer) []Dim {
	reach := make([]Dim, len(op.Indices()))
	for dim := range reach {
		reach[dim] = extent(op, dim)
	}
	return reach
}

func extent(op Transfer, dim int) Dim {
	t := TypeOf(op.Vector())
	for i, result := range op.PermutationMap().Results() {
		if d, ok := result.AsDim(); ok && d == dim {
			return Dim{t.Shape()[i], t.IsScalable() && t.ScalableDims()[i]}
		}
	}
	return UnitDim
}

// samePlace reports whether two transfers give each lane the same indices.
func samePlace(a, b Transfer) bool {
	return a.Vector().Type() == b.Vector().Type() && a.PermutationMap() == b.PermutationMap() && slices.Equal(a.Indices(), b.Indices())
}

// AreDisjoint reports whether two transfers of one vector type have constant indices that keep them apart.
func AreDisjoint(a, b Transfer) bool {
	if a.Vector().Type() != b.Vector().Type() || ir.ElemOf(a.Base().Type()) != TypeOf(a.Vector()).Elem() {
		return false
	}
	others := b.Indices()
	for d, index := range a.Indices() {
		x, xKnown := ir.ConstInt64(index)
		y, yKnown := ir.ConstInt64(others[d])
		if xKnown && yKnown && (endsBy(x, extent(a, d), y) || endsBy(y, extent(b, d), x)) {
			return true
		}
	}
	return false
}

func endsBy(start int64, extent Dim, limit int64) bool {
	return !extent.Scalable && start >= 0 && start < limit && extent.Size <= limit-start
}

// foldTransfer finds dimensions that stay in bounds, drops a full mask, or skips a cast of a memref.
func foldTransfer(op Transfer) bool {
	if foldInBounds(op) {
		return true
	}
	if op.Mask() != nil && IsAllTrue(op.Mask()) {
		op.SetMask(nil)
		return true
	}
	return memref.SkipCasts(op.Operation(), 0)
}

func foldInBounds(op Transfer) bool {
	if !op.MayBeOutOfBounds() {
		return false
	}
	inBounds, dims, all := slices.Clone(op.InBounds()), DimsOf(op.Vector().Type()), true
	for i, result := range op.PermutationMap().Results() {
		if d, ok := result.AsDim(); ok && !inBounds[i] {
			start, known := ir.ConstInt64(op.Indices()[d])
			inBounds[i] = known && endsBy(start, dims[i], shapeOf(op.Base())[d])
			all = all && inBounds[i]
		}
	}
	if all {
		inBounds = slices.Repeat([]bool{true}, len(inBounds))
	}
	changed := !slices.Equal(inBounds, op.InBounds())
	if changed {
		op.Operation().SetProp(1, ir.BoolList.Make(inBounds))
	}
	return changed
}

// Fold gives the vector that was written to the same place of a tensor, or simplifies the op's operands.
func (op TransferReadOp) Fold(consts []ir.Attr) ir.Folded { return op.FoldAlong(nil, consts) }

// FoldAlong implements rewrite.ChainFolder.
func (op TransferReadOp) FoldAlong(chains *rewrite.Chains, _ []ir.Attr) ir.Folded {
	if ir.Is[TransferWriteOp](op.Base().DefiningOp()) {
		if written := op.writtenVector(chains); written != nil {
			return ir.FoldTo(written)
		}
	}
	if foldTransfer(op) {
		return ir.FoldInPlace(true)
	}
	return foldSource(op.Op, tensor.Uncast(op.Base()))
}

func (op TransferReadOp) writtenVector(chains *rewrite.Chains) *ir.Value {
	for write := range writesNear(chains, op) {
		if samePlace(op, write) && !write.MayBeOutOfBounds() && op.readsAllOf(write) {
			return write.Vector()
		}
		if !AreDisjoint(op, write) {
			break
		}
	}
	return nil
}

// readsAllOf reports whether the masks of a read and of a write to the same place make no difference.
func (op TransferReadOp) readsAllOf(write TransferWriteOp) bool {
	if IsMasked(op) || write.Mask() != nil && write.Mask() != op.Mask() {
		return false
	}
	splat, ok := ir.ConstantOf(write.Vector()).(*ir.DenseAttr)
	return op.Mask() == nil || ok && splat.IsSplat() && splat.Element(0) == ir.ConstantOf(op.Padding())
}

// Canonicalize rearranges the vector that was written to the same box of a tensor.
func (op TransferReadOp) Canonicalize(rw *rewrite.Rewriter) bool {
	write, ok := ir.DefinedBy[TransferWriteOp](op.Base())
	if !ok || hasAnyMask(op) || hasAnyMask(write) || op.MayBeOutOfBounds() || write.MayBeOutOfBounds() ||
		!slices.Equal(op.Indices(), write.Indices()) || !slices.Equal(extents(op), extents(write)) ||
		!MovesPlainElements(op) || !MovesPlainElements(write) {
		return false
	}
	// The broadcast adds the dimensions that the write lacks, and order says where each of its dimensions goes.
	var order []int64
	read, written := op.PermutationMap().Results(), write.PermutationMap().Results()
	for i, result := range read {
		if !slices.Contains(written, result) {
			order = append(order, int64(i))
		}
	}
	for _, result := range written {
		order = append(order, int64(slices.Index(read, result)))
	}
	if slices.Contains(order, -1) {
		return false
	}
	t := TypeOf(op.Out())
	broadcast := NewBroadcast(rw, OfDims(shaping.Permute(DimsOf(t), order), t.Elem()), write.Vector())
	rw.ReplaceWithOp(op, Transpose(rw, broadcast.Out(), shaping.InvertPermutation(order)))
	return true
}

// MovesPlainElements reports whether each lane of a transfer is one element of its base.
func MovesPlainElements(op Transfer) bool {
	return ir.ElemOf(op.Base().Type()) == TypeOf(op.Vector()).Elem()
}

// Fold gives the tensor from which the vector was read, if the op writes that again, or simplifies the op's operands.
func (op TransferWriteOp) Fold([]ir.Attr) ir.Folded {
	if read, ok := ir.DefinedBy[TransferReadOp](op.Vector()); ok && onTensor(op) && !hasAnyMask(op) && !hasAnyMask(read) {
		copies := read.Base().Type() == op.Type() && coversBase(read) && coversBase(op)
		if copies || read.Base() == op.Base() && samePlace(read, op) {
			return ir.FoldTo(read.Base())
		}
	}
	return ir.FoldInPlace(foldTransfer(op))
}

func allZero(indices []*ir.Value) bool { return shaping.AllEqual(shaping.MixedValues(indices), 0) }

// coversBase reports whether the vector is laid over all of the base, in order.
func coversBase(op Transfer) bool {
	return rankOf(op.Base()) > 0 && sameShape(op.Vector(), op.Base()) && isFixed(op.Vector().Type()) &&
		op.PermutationMap().IsIdentity() && !op.MayBeOutOfBounds() && allZero(op.Indices())
}

// AbsorbCasts implements tensor.CastAbsorber. A vector.mask has no room for the cast of the result.
func (op TransferWriteOp) AbsorbCasts(rw *rewrite.Rewriter) bool {
	return !IsMasked(op) && tensor.AbsorbCasts(rw, op)
}

// Canonicalize skips an earlier write to a tensor that this one hides.
func (op TransferWriteOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if !onTensor(op) || IsMasked(op) {
		return false
	}
	return op.AbsorbCasts(rw) || ir.Is[TransferWriteOp](op.Base().DefiningOp()) && op.hideEarlier(rw)
}

func (op TransferWriteOp) hideEarlier(rw *rewrite.Rewriter) bool {
	for earlier := range writesNear(rw.Chains(), op) {
		if samePlace(op, earlier) && op.Mask() == earlier.Mask() {
			return op.skipHidden(rw, earlier)
		}
		if !AreDisjoint(op, earlier) || !earlier.Out().HasOneUse() {
			break
		}
	}
	return false
}

// skipHidden takes an earlier write out of op's chain, unless something else sees a tensor between the two.
func (op TransferWriteOp) skipHidden(rw *rewrite.Rewriter, hidden TransferWriteOp) bool {
	later := op
	for earlier := range chainOf[TransferWriteOp](op.Base()) {
		if earlier == hidden && earlier.Base() != later.Base() {
			rw.SetOperand(later, 1, earlier.Base())
			return true
		}
		if later = earlier; !earlier.Out().HasOneUse() {
			break
		}
	}
	return false
}

// writeIntoSlice handles a tensor that is overwritten, cut, and inserted into another: it writes to the slice of
// that other tensor instead, so that bufferization needs no copy.
func writeIntoSlice(rw *rewrite.Rewriter, insert tensor.InsertSliceOp) bool {
	cut, ok := ir.DefinedBy[tensor.ExtractSliceOp](insert.Source())
	if !ok {
		return false
	}
	write, ok := ir.DefinedBy[TransferWriteOp](cut.Source())
	if !ok || !write.Out().HasOneUse() || !cut.Out().HasOneUse() || !overwritesBase(write) || rankOf(cut.Out()) != rankOf(write.Out()) ||
		!insert.HasUnitStrides() || !cut.HasUnitStrides() || !cut.HasZeroOffsets() ||
		!slices.EqualFunc(insert.MixedSizes(), cut.MixedSizes(), shaping.SameMixed) {
		return false
	}
	slice := tensor.NewExtractSlice(rw, cut.Type(), insert.Dest(), insert.Slice()).Out()
	moved := NewTransferWrite(rw, cut.Type(), write.Vector(), slice, write.Indices(), nil, write.PermutationMap(), make([]bool, rankOf(slice)))
	rw.SetOperand(insert, 0, moved.Out())
	return true
}

func overwritesBase(op TransferWriteOp) bool {
	return op.Mask() == nil && MovesPlainElements(op) && op.PermutationMap().IsPermutation() && allZero(op.Indices()) &&
		slices.EqualFunc(extents(op), shapeOf(op.Base()), func(reach Dim, size int64) bool { return reach.Size == size })
}
