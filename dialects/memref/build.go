package memref

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
)

// Dim builds the size of one dimension of a buffer.
func Dim(site ir.Site, buffer *ir.Value, dim int) *ir.Value {
	return NewDim(site, buffer, arith.ConstIndex(site, int64(dim))).Out()
}

// Cast returns a buffer as one of type t, through a new cast unless it has that type.
func Cast(site ir.Site, buffer *ir.Value, t ir.Type) *ir.Value {
	if buffer.Type() == t {
		return buffer
	}
	return NewCast(site, t, buffer).Out()
}

// BuildSubView builds a subview of type t, or one that keeps every dimension if t is nil.
func BuildSubView(site ir.Site, t *ir.MemRefType, source *ir.Value, slice shaping.Slice) (op SubViewOp) {
	if t == nil {
		t = SubViewType(TypeOf(source), slice)
	}
	op.Op = slice.AddTo(ir.Begin(site, &SubViewKind).Returns(t).Group(source)).Finish()
	return op
}

// BuildReinterpretCast builds a cast to type t, or to the strided type that the layout gives if t is nil.
func BuildReinterpretCast(site ir.Site, t *ir.MemRefType, source *ir.Value, offset ir.Mixed, sizes, strides []ir.Mixed) (op ReinterpretCastOp) {
	if t == nil {
		layout := ir.StridedLayout(shaping.Statics(strides), offset.Static)
		t = ir.MemRefWith(shaping.Statics(sizes), ir.ElemOf(source.Type()), layout, SpaceOf(source.Type()))
	}
	slice := shaping.Slice{Offsets: []ir.Mixed{offset}, Sizes: sizes, Strides: strides}
	op.Op = slice.AddTo(ir.Begin(site, &ReinterpretCastKind).Returns(t).Group(source)).Finish()
	return op
}

// BuildCollapseShape builds a collapse, for which CollapsedType must give a type.
func BuildCollapseShape(site ir.Site, source *ir.Value, groups shaping.Reassociation) CollapseShapeOp {
	return NewCollapseShape(site, CollapsedType(TypeOf(source), groups), source, groups)
}

// BuildExpandShape builds an expansion to type t, or to the type that the sizes give if t is nil.
func BuildExpandShape(site ir.Site, t *ir.MemRefType, source *ir.Value, groups shaping.Reassociation, sizes []ir.Mixed) ExpandShapeOp {
	static, dynamic := ir.SplitMixed(sizes)
	if t == nil {
		t = ExpandedType(TypeOf(source), static, groups)
	}
	return NewExpandShape(site, t, source, dynamic, groups, static)
}

// BuildTranspose builds the view whose dimension i is the source's order[i].
func BuildTranspose(site ir.Site, source *ir.Value, order []int64) TransposeOp {
	return NewTranspose(site, TransposedType(TypeOf(source), order), source, affine.Permutation(order))
}
