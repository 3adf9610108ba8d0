package memref

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/ir/rewrite/match"
)

// foldSource makes op use another source, unless that is the one that it has.
func foldSource(op *ir.Op, source *ir.Value) ir.Folded {
	changed := source != op.Operand(0)
	if changed {
		op.SetOperand(0, source)
	}
	return ir.FoldInPlace(changed)
}

// Fold joins two casts, and removes one that changes nothing.
func (op CastOp) Fold([]ir.Attr) ir.Folded {
	inner, ok := ir.DefinedBy[CastOp](op.Source())
	if ok && ir.Isa[*ir.MemRefType](inner.Source().Type()) && AreCastCompatible(inner.Source().Type(), op.Type()) {
		return foldSource(op.Op, inner.Source())
	}
	return foldIfSameType(op.Op, true)
}

// foldIfSameType folds op to its source, if that has the same type and the condition holds.
func foldIfSameType(op *ir.Op, condition bool) ir.Folded {
	if condition && op.Operand(0).Type() == op.Type() {
		return ir.FoldTo(op.Operand(0))
	}
	return ir.Folded{}
}

// Fold joins two casts, and removes one that changes nothing.
func (op MemorySpaceCastOp) Fold([]ir.Attr) ir.Folded {
	if inner, ok := ir.DefinedBy[MemorySpaceCastOp](op.Source()); ok {
		return foldSource(op.Op, inner.Source())
	}
	return foldIfSameType(op.Op, true)
}

// Fold removes a promise that was made already.
func (op AssumeAlignmentOp) Fold([]ir.Attr) ir.Folded {
	inner, ok := ir.DefinedBy[AssumeAlignmentOp](op.Memref())
	return foldIfSameType(op.Op, ok && inner.Alignment() == op.Alignment())
}

// Fold joins two transpositions, and removes one that changes nothing.
func (op TransposeOp) Fold([]ir.Attr) ir.Folded {
	if folded := foldIfSameType(op.Op, op.Permutation().IsIdentity()); folded.Happened() {
		return folded
	}
	if inner, ok := ir.DefinedBy[TransposeOp](op.In()); ok {
		return foldSource(op.SetPermutation(op.Permutation().Compose(inner.Permutation())).Op, inner.In())
	}
	return ir.Folded{}
}

// isFullyStatic reports whether a strided type fixes every size and stride, and the offset.
func isFullyStatic(t *ir.MemRefType) bool {
	strides, offset, ok := t.StridesAndOffset()
	return ok && ir.HasStaticShape(t) && offset != ir.Dynamic && !slices.Contains(strides, ir.Dynamic)
}

// Fold removes a subview of everything.
func (op SubViewOp) Fold([]ir.Attr) ir.Folded {
	if op.Source().Type() != op.Type() {
		return ir.Folded{}
	}
	inner, ok := ir.DefinedBy[SubViewOp](op.Source())
	return foldIfSameType(op.Op, isFullyStatic(TypeOf(op.Out())) ||
		ok && op.HasZeroOffsets() && op.HasUnitStrides() && slices.Equal(op.MixedSizes(), inner.MixedSizes()))
}

// Canonicalize makes constant operands static, takes the subview before a cast that only forgets, and turns one of
// everything into a cast.
func (op SubViewOp) Canonicalize(rw *rewrite.Rewriter) bool {
	source, shape := op.Source(), TypeOf(op.Source()).Shape()
	if slice, ok := op.FoldedSlice(shape); ok && op.rebuild(rw, source, slice) {
		return true
	}
	if precise := Uncast(source); precise != source && !shaping.AnyConstant(op.SliceOperands()) &&
		op.FitsIn(TypeOf(precise).Shape()) && op.rebuild(rw, precise, op.Slice()) {
		return true
	}
	if len(shape) != TypeOf(op.Out()).Rank() || !op.Covers(shape) {
		return false
	}
	rw.Replace(op, Cast(rw, source, op.Type()))
	return true
}

func (op SubViewOp) rebuild(rw *rewrite.Rewriter, source *ir.Value, slice shaping.Slice) bool {
	t := WithoutDims(SubViewType(TypeOf(source), slice), op.DroppedDims())
	compatible := AreCastCompatible(t, op.Type())
	if compatible {
		replaceWithCast(rw, op, BuildSubView(rw, t, source, slice))
	}
	return compatible
}

// Fold skips the views whose offset, sizes and strides the op ignores, and removes an op that changes none of them.
func (op ReinterpretCastOp) Fold([]ir.Attr) ir.Folded {
	def := op.Source().DefiningOp()
	if subview, ok := ir.As[SubViewOp](def); ok && subview.HasZeroOffsets() || ir.Is[ReinterpretCastOp](def) || ir.Is[CastOp](def) {
		return foldSource(op.Op, def.Operand(0))
	}
	return foldIfSameType(op.Op, op.Source().Type() == op.Type() && op.StaticOffsets()[0] == 0 && isFullyStatic(TypeOf(op.Out())))
}

// StatedLayout takes an offset, some sizes and as many strides, and makes each static that the type gives.
func StatedLayout(t *ir.MemRefType, layout []ir.Mixed) []ir.Mixed {
	strides, offset, _ := t.StridesAndOffset()
	for i, n := range slices.Concat([]int64{offset}, t.Shape(), strides) {
		if n != ir.Dynamic {
			layout[i] = ir.MixedInt(n)
		}
	}
	return layout
}

// knownLayout is StatedLayout, but also makes constants static. A negative offset or size stays a value, since no op
// may state one.
func knownLayout(t *ir.MemRefType, layout []ir.Mixed) []ir.Mixed {
	layout = StatedLayout(t, layout)
	shaping.FoldMixed(layout[:1+t.Rank()], 0)
	shaping.FoldMixed(layout[1+t.Rank():], ir.Dynamic+1)
	return layout
}

// Layout returns the offset, the sizes and then the strides: static if the source's type has them, else the op's results.
func (op ExtractStridedMetadataOp) Layout() []ir.Mixed {
	return knownLayout(TypeOf(op.Source()), shaping.MixedValues(op.Results()[1:]))
}

// Canonicalize skips the taking apart of a buffer that is put together again, and makes constant operands static.
func (op ReinterpretCastOp) Canonicalize(rw *rewrite.Rewriter) bool {
	parts, isRebuilt := ir.DefinedBy[ExtractStridedMetadataOp](op.Source())
	if !isRebuilt && !shaping.AnyConstant(op.SliceOperands()) {
		return false
	}
	t, stated := TypeOf(op.Out()), slices.Concat(op.MixedOffsets(), op.MixedSizes(), op.MixedStrides())
	switch layout := knownLayout(t, slices.Clone(stated)); {
	case isRebuilt && slices.Equal(layout, parts.Layout()):
		rw.Replace(op, Cast(rw, parts.Source(), t))
	case isRebuilt:
		rw.SetOperand(op, 0, parts.Source())
	case slices.Equal(layout, stated):
		return false
	default:
		replaceWithCast(rw, op, BuildReinterpretCast(rw, nil, op.Source(), layout[0], layout[1:1+t.Rank()], layout[1+t.Rank():]))
	}
	return true
}

// FoldPart replaces the results that the source's type gives with constants.
func (op ExtractStridedMetadataOp) FoldPart(rw *rewrite.Rewriter) (changed bool) {
	// MLIR's driver meets these constants only in its next sweep, which decides their order.
	var unheard ir.Builder
	unheard.At(op.Op)
	for i, known := range op.Layout() {
		if result := op.Result(1 + i); known.Value == nil && result.HasUses() {
			// A conversion would put off ReplaceAllUses, and then find the same uses again.
			rw.ReplaceUsesIf(result, arith.Materialize(&unheard, known), func(*ir.Use) bool { return true })
			changed = true
		}
	}
	return changed
}

// Fold skips a cast.
func (op ExtractStridedMetadataOp) Fold([]ir.Attr) ir.Folded {
	if cast, ok := ir.DefinedBy[CastOp](op.Source()); ok && IsStrided(cast.Source().Type()) {
		return foldSource(op.Op, cast.Source())
	}
	return ir.Folded{}
}

// Fold removes a view of all the bytes as they are.
func (op ViewOp) Fold([]ir.Attr) ir.Folded {
	return foldIfSameType(op.Op, len(op.Sizes()) == 0 && match.Zero(op.ByteShift()))
}

// Canonicalize makes constant sizes static, and views an allocation rather than a cast of it.
func (op ViewOp) Canonicalize(rw *rewrite.Rewriter) bool {
	t := TypeOf(op.Out())
	if shape, sizes, changed := shaping.FoldShape(t.Shape(), op.Sizes()); changed {
		replaceWithCast(rw, op, NewView(rw, t.WithShape(shape), op.Source(), op.ByteShift(), sizes))
		return true
	}
	var cast CastOp
	if !match.Def(op.Source(), &cast) || !ir.Is[AllocOp](cast.Source().DefiningOp()) || TypeOf(cast.Source()).Layout() != nil {
		return false
	}
	rw.SetOperand(op, 0, cast.Source())
	return true
}

func reshapes() shaping.Reshapes {
	return shaping.Reshapes{Collapse: &CollapseShapeKind, Expand: &ExpandShapeKind, Cast: &CastKind}
}

// composeReshapes joins two reshapes of buffers that have no layout.
func composeReshapes(rw *rewrite.Rewriter, op *ir.Op) bool {
	return TypeOf(op.Out()).Layout() == nil && reshapes().Compose(rw, op)
}

// Fold removes a collapse that changes nothing, or that undoes an expansion.
func (op CollapseShapeOp) Fold([]ir.Attr) ir.Folded { return ir.FoldTo(reshapes().Fold(op.Op)) }

// Fold removes an expansion that changes nothing, or that undoes a collapse.
func (op ExpandShapeOp) Fold([]ir.Attr) ir.Folded { return ir.FoldTo(reshapes().Fold(op.Op)) }

// Canonicalize joins two reshapes, and collapses before a cast that only forgets.
func (op CollapseShapeOp) Canonicalize(rw *rewrite.Rewriter) bool {
	source := Uncast(op.Src())
	if source == op.Src() {
		return composeReshapes(rw, op.Op)
	}
	t := CollapsedType(TypeOf(source), op.Reassociation())
	return t != nil && reshapeFirst(rw, op.Op, source, t, func() ir.View { return NewCollapseShape(rw, t, source, op.Reassociation()) })
}

// Canonicalize joins two reshapes, and expands before a cast that only forgets.
func (op ExpandShapeOp) Canonicalize(rw *rewrite.Rewriter) bool {
	source := Uncast(op.Src())
	if source == op.Src() {
		return composeReshapes(rw, op.Op)
	}
	groups, sizes := op.Reassociation(), op.MixedOutputShape()
	shaping.FoldMixed(sizes, 0)
	t := ExpandedType(TypeOf(source), shaping.Statics(sizes), groups)
	return slices.Equal(groups.Collapse(t.Shape()), TypeOf(source).Shape()) &&
		reshapeFirst(rw, op.Op, source, t, func() ir.View { return BuildExpandShape(rw, t, source, groups, sizes) })
}

// reshapeFirst makes op reshape another source, which gives type t.
func reshapeFirst(rw *rewrite.Rewriter, op *ir.Op, source *ir.Value, t ir.Type, build func() ir.View) bool {
	switch {
	case t == op.Type():
		rw.SetOperand(op, 0, source)
	case AreCastCompatible(t, op.Type()):
		replaceWithCast(rw, op, build())
	default:
		return false
	}
	return true
}
