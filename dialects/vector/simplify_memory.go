package vector

import (
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// hasContiguousRows reports whether vector.load and vector.store may use a value as their base.
func hasContiguousRows(base *ir.Value) bool {
	t, ok := base.Type().(*ir.MemRefType)
	return ok && HasUnitInnerStride(t)
}

// skipBaseCast makes an access use the source of a cast, unless only the cast says that its rows are contiguous.
func skipBaseCast(op *ir.Op, base *ir.Value) ir.Folded {
	cast, ok := ir.DefinedBy[memref.CastOp](base)
	return ir.FoldInPlace(ok && (hasContiguousRows(cast.Source()) || !hasContiguousRows(base)) && memref.SkipCasts(op, 0))
}

// Fold implements ir.Folder.
func (op LoadOp) Fold([]ir.Attr) ir.Folded { return skipBaseCast(op.Op, op.Base()) }

// Fold implements ir.Folder.
func (op StoreOp) Fold([]ir.Attr) ir.Folded { return skipBaseCast(op.Op, op.Base()) }

// Fold implements ir.Folder.
func (op MaskedLoadOp) Fold([]ir.Attr) ir.Folded { return ir.FoldInPlace(memref.SkipCasts(op.Op, 0)) }

// Fold implements ir.Folder.
func (op MaskedStoreOp) Fold([]ir.Attr) ir.Folded { return ir.FoldInPlace(memref.SkipCasts(op.Op, 0)) }

// isPlainAccess reports whether a masked load or store moves just what one without a mask would.
func isPlainAccess(op *ir.Op, base, mask *ir.Value) bool {
	packs := ir.Is[ExpandLoadOp](op) || ir.Is[CompressStoreOp](op)
	return IsAllTrue(mask) && hasContiguousRows(base) && rankOf(mask) <= max(1, rankOf(base)) && (!packs || rankOf(mask) == 1)
}

// Canonicalize removes a mask whose lanes are all alike.
func (op maskedLoad) Canonicalize(rw *rewrite.Rewriter) bool {
	switch base, indices, mask, rest := maskedOperands(op.Op); {
	case IsAllFalse(mask):
		rw.Replace(op, rest)
	case isPlainAccess(op.Op, base, mask):
		rw.ReplaceWithOp(op, NewLoad(rw, op.Type(), base, indices))
	default:
		return false
	}
	return true
}

// Canonicalize removes a mask whose lanes are all alike.
func (op maskedStore) Canonicalize(rw *rewrite.Rewriter) bool {
	switch base, indices, mask, stored := maskedOperands(op.Op); {
	case IsAllFalse(mask):
		rw.Erase(op)
	case isPlainAccess(op.Op, base, mask):
		rw.ReplaceWithOp(op, NewStore(rw, stored, base, indices))
	default:
		return false
	}
	return true
}

// isConsecutive reports whether the lanes' offsets are 0, 1, 2 and so on.
func isConsecutive(offsets *ir.Value) bool {
	if rankOf(offsets) != 1 || isScalable(offsets.Type()) {
		return false
	}
	if dense, ok := ir.ConstantOf(offsets).(*ir.DenseAttr); ok {
		return (!dense.IsSplat() || dense.Len() == 1) && ir.BitWidth(dense.ShapedType().Elem()) <= 64 && countsFrom(dense.Ints(), 0)
	}
	return ir.Is[StepOp](offsets.DefiningOp())
}

// Canonicalize removes a gather of nothing, and makes one of consecutive elements a masked load.
func (op GatherOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, gatherNothing, gatherConsecutive)
}

func gatherNothing(rw *rewrite.Rewriter, op GatherOp) bool {
	ok := IsAllFalse(op.Mask())
	if ok {
		root, _ := Unmask(rw, op)
		rw.Replace(root, op.PassThru())
	}
	return ok
}

func gatherConsecutive(rw *rewrite.Rewriter, op GatherOp) bool {
	ok := !IsMasked(op) && hasContiguousRows(op.Base()) && isConsecutive(op.Indices())
	if ok {
		rw.ReplaceWithOp(op, NewMaskedLoad(rw, op.Type(), op.Base(), op.Offsets(), op.Mask(), op.PassThru()))
	}
	return ok
}

// Canonicalize removes a scatter of nothing, and makes one of consecutive elements a masked store.
func (op ScatterOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, scatterNothing, scatterConsecutive)
}

func scatterNothing(rw *rewrite.Rewriter, op ScatterOp) bool {
	ok := IsAllFalse(op.Mask())
	if ok {
		rw.Replace(op, op.Operands()[:len(op.Results())]...)
	}
	return ok
}

func scatterConsecutive(rw *rewrite.Rewriter, op ScatterOp) bool {
	ok := hasContiguousRows(op.Base()) && isConsecutive(op.Indices())
	if ok {
		rw.ReplaceWithOp(op, NewMaskedStore(rw, op.Base(), op.Offsets(), op.Mask(), op.ValueToStore()))
	}
	return ok
}
