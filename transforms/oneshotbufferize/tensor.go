package oneshotbufferize

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/bufferize"
)

func tensorModel(kind *ir.OpKind) bufferize.Model {
	switch kind {
	case &tensor.DimKind:
		return reader{as: &memref.DimKind}
	case &tensor.RankKind:
		return reader{as: &memref.RankKind}
	case &tensor.ExtractKind:
		return reader{access: bufferize.Read, as: &memref.LoadKind}
	case &tensor.InsertKind:
		return insert{}
	case &tensor.CastKind:
		return cast{}
	case &tensor.CollapseShapeKind:
		return collapse{}
	case &tensor.ExpandShapeKind:
		return expand{}
	case &tensor.ReshapeKind:
		return reshape{}
	case &tensor.ExtractSliceKind:
		return extractSlice{}
	case &tensor.InsertSliceKind:
		return insertSlice{}
	case &tensor.ParallelInsertSliceKind:
		return parallelInsertSlice{}
	case &tensor.EmptyKind:
		return empty{}
	case &tensor.FromElementsKind:
		return fromElements{}
	case &tensor.GenerateKind:
		return generate{}
	case &tensor.SplatKind:
		return splat{}
	case &tensor.PadKind:
		return pad{}
	case &tensor.ConcatKind:
		return concat{}
	}
	return nil
}

type insert struct{ writer }

func (insert) Rewrite(r *rewriter, op *ir.Op) {
	dest := r.Buffer(op.Operand(1))
	memref.NewStore(r, op.Operand(0), dest, op.Operands()[2:])
	r.Finish(op, dest)
}

type cast struct{ view }

func (cast) BufferType(r *rewriter, v *ir.Value) ir.Shaped {
	source := r.TypeOf(v.DefiningOp().Operand(0))
	if ranked, ok := source.(*ir.MemRefType); ok {
		return bufferize.WithLayout(v.Type(), ranked.Layout(), ranked.Space())
	}
	return bufferize.AnyLayout(v.Type(), bufferize.SpaceOf(source))
}

func (m cast) Rewrite(r *rewriter, op *ir.Op) {
	r.Finish(op, castTo(r, r.Buffer(op.Operand(0)), m.BufferType(r, op.Out())))
}

// denseCopy returns a row-major buffer with a tensor's elements.
func denseCopy(r *rewriter, v *ir.Value) *ir.Value {
	return r.AsBuffer(allocateLike(r, v, true), bufferize.RowMajor(v.Type(), bufferize.SpaceOf(r.TypeOf(v))))
}

type collapse struct{ view }

// collapsesInPlace is memref.IsCollapsible but, like MLIR, doubts a dynamic stride even if only sizes of 1 follow it.
func collapsesInPlace(t *ir.MemRefType, groups shaping.Reassociation) bool {
	strides, _, strided := t.StridesAndOffset()
	for _, group := range groups {
		for _, dim := range group[:len(group)-1] {
			if t.Layout() != nil && t.Shape()[dim] != 1 && (!strided || strides[dim] == ir.Dynamic) {
				return false
			}
		}
	}
	return memref.IsCollapsible(t, groups)
}

// A collapse reads, since it copies a source whose layout does not allow it.
func (collapse) Access(*analysis, operand) access { return bufferize.Read }

func (collapse) BufferType(r *rewriter, v *ir.Value) ir.Shaped {
	op := viewAs[tensor.CollapseShapeOp](v.DefiningOp())
	source := rankedType(r, op.Src())
	if !collapsesInPlace(source, op.Reassociation()) {
		return bufferize.RowMajor(v.Type(), source.Space())
	}
	return memref.CollapsedType(source, op.Reassociation())
}

func (collapse) Rewrite(r *rewriter, op *ir.Op) {
	groups, source := viewAs[tensor.CollapseShapeOp](op).Reassociation(), r.Buffer(op.Operand(0))
	if !collapsesInPlace(rankedType(r, source), groups) {
		source = denseCopy(r, op.Operand(0))
	}
	r.Finish(op, memref.BuildCollapseShape(r, source, groups).Out())
}

type expand struct{ view }

func (expand) BufferType(r *rewriter, v *ir.Value) ir.Shaped {
	op := viewAs[tensor.ExpandShapeOp](v.DefiningOp())
	return memref.ExpandedType(stridedType(r, op.Src()), ir.ShapeOf(v.Type()), op.Reassociation())
}

func (m expand) Rewrite(r *rewriter, op *ir.Op) {
	from, source := viewAs[tensor.ExpandShapeOp](op), r.Buffer(op.Operand(0))
	t := m.BufferType(r, op.Out()).(*ir.MemRefType)
	for i, size := range t.Shape() {
		if size != ir.Dynamic && size != from.StaticOutputShape()[i] && from.StaticOutputShape()[i] != ir.Dynamic {
			r.Fail(op.Errorf("gives dimension %d the size %d, but its type says %d", i, from.StaticOutputShape()[i], size))
		}
	}
	r.Finish(op, memref.BuildExpandShape(r, t, source, from.Reassociation(), from.MixedOutputShape()).Out())
}

type reshape struct{ view }

func (reshape) Access(_ *analysis, use operand) access {
	if use.Index == 1 {
		return bufferize.Read
	}
	return 0
}

func (m reshape) Aliases(a *analysis, use operand, list []alias) []alias {
	if use.Index == 1 {
		return list
	}
	return m.view.Aliases(a, use, list)
}

func (reshape) BufferType(r *rewriter, v *ir.Value) ir.Shaped {
	return bufferize.RowMajor(v.Type(), bufferize.SpaceOf(r.TypeOf(v.DefiningOp().Operand(0))))
}

func (m reshape) Rewrite(r *rewriter, op *ir.Op) {
	source, shape := r.Buffer(op.Operand(0)), r.Buffer(op.Operand(1))
	if t, ranked := source.Type().(*ir.MemRefType); ranked && t.Layout() != nil {
		source = denseCopy(r, op.Operand(0))
	}
	r.Finish(op, memref.NewReshape(r, m.BufferType(r, op.Out()), source, shape).Out())
}

func sliceOf(op *ir.Op) shaping.Slice { return ir.ViewOf(op).(shaping.Slicer).Slice() }

// subView builds the part of a buffer that has the shape of a tensor.
func subView(r *rewriter, whole *ir.Value, slice shaping.Slice, part *ir.Value) *ir.Value {
	return memref.BuildSubView(r, memref.RankReducedSubViewType(ir.ShapeOf(part.Type()), stridedType(r, whole), slice), whole, slice).Out()
}

type extractSlice struct{ view }

func (extractSlice) Aliases(_ *analysis, use operand, list []alias) []alias {
	return aliasOf(list, use.Op.Out(), bufferize.Overlaps)
}

func (extractSlice) BufferType(r *rewriter, v *ir.Value) ir.Shaped {
	return memref.RankReducedSubViewType(ir.ShapeOf(v.Type()), stridedType(r, v.DefiningOp().Operand(0)), sliceOf(v.DefiningOp()))
}

func (extractSlice) Rewrite(r *rewriter, op *ir.Op) {
	r.Finish(op, subView(r, r.Buffer(op.Operand(0)), sliceOf(op), op.Out()))
}

type insertSlice struct{ writer }

func (insertSlice) Access(_ *analysis, use operand) access {
	switch {
	case use.Index == 0:
		return bufferize.Read
	case shaping.SliceOp{Op: use.Op}.Covers(ir.ShapeOf(use.Value().Type())):
		return bufferize.Write
	}
	return bufferize.Read | bufferize.Write
}

func (insertSlice) IsDestination(op *ir.Op, v *ir.Value) bool {
	taken, ok := ir.DefinedBy[tensor.ExtractSliceOp](v)
	if !ok || taken.Source() != op.Operand(1) {
		return false
	}
	a, b := taken.Slice(), sliceOf(op)
	return slices.EqualFunc(a.Offsets, b.Offsets, sameIndex) && slices.EqualFunc(a.Sizes, b.Sizes, sameIndex) &&
		slices.EqualFunc(a.Strides, b.Strides, sameIndex)
}

// sameIndex is shaping.SameMixed, but also sees that two copies of one pure op give the same.
func sameIndex(a, b ir.Mixed) bool {
	if shaping.SameMixed(a, b) {
		return true
	}
	return a.Value != nil && b.Value != nil && !a.Value.IsBlockArg() && !b.Value.IsBlockArg() && a.Value.Index() == b.Value.Index() &&
		ir.IsEffectFree(a.Value.DefiningOp()) && ir.Equivalent(a.Value.DefiningOp(), b.Value.DefiningOp())
}

// Rewrite leaves a copy even if the source is in place already; CSE and canonicalisation erase it then.
func (insertSlice) Rewrite(r *rewriter, op *ir.Op) {
	dest := r.Buffer(op.Operand(1))
	part := subView(r, dest, sliceOf(op), op.Operand(0))
	memref.NewCopy(r, r.Buffer(op.Operand(0)), part)
	r.Finish(op, dest)
}

type parallelInsertSlice struct{ insertSlice }

func (parallelInsertSlice) Access(_ *analysis, use operand) access {
	if use.Index == 0 {
		return bufferize.Read | bufferize.Pinned | bufferize.Uncopied
	}
	return bufferize.Write | bufferize.Pinned | bufferize.Uncopied
}

// IsElementwise is asked only if the source is the whole of the destination's buffer.
func (parallelInsertSlice) IsElementwise(read, _ operand) bool {
	return shaping.SliceOp{Op: read.Op}.HasUnitStrides()
}

func (parallelInsertSlice) Aliases(_ *analysis, _ operand, list []alias) []alias { return list }

// Rewrite copies before the terminator that holds the op, which may hold nothing else.
func (parallelInsertSlice) Rewrite(r *rewriter, op *ir.Op) {
	terminator := op.Parent()
	r.SetPoint(ir.Before(terminator))
	dest, source := r.Buffer(op.Operand(1)), r.Buffer(op.Operand(0))
	memref.NewCopy(r, source, subView(r, dest, sliceOf(op), op.Operand(0)))
	for user := range source.Users() {
		if ir.Is[memref.DeallocOp](user) && user.Block() == terminator.Block() {
			r.Move(user, ir.Before(terminator))
			break
		}
	}
	r.Erase(op)
}
