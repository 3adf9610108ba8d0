package tensor

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Fold removes a reshape of a splat, of another reshape, or to the shape that the source has.
func (op ReshapeOp) Fold(consts []ir.Attr) ir.Folded {
	if folded := FoldSplatTo(op.Out(), consts[0]); folded.Happened() {
		return folded
	}
	source := op.Source()
	if inner, ok := ir.DefinedBy[ReshapeOp](source); ok {
		op.SetOperand(0, inner.Source())
		return ir.FoldInPlace(true)
	}
	if source.Type() == op.Type() && ir.Isa[*ir.TensorType](op.Type()) && (len(shapeOf(source)) <= 1 || listsSizesOf(op.Shape(), source)) {
		return ir.FoldTo(source)
	}
	return ir.Folded{}
}

func listsSizesOf(shape, tensor *ir.Value) bool {
	list, ok := ir.DefinedBy[FromElementsOp](shape)
	if !ok {
		return false
	}
	for i, size := range list.Elements() {
		if constant, known := ir.ConstInt64(size); known && constant == shapeOf(tensor)[i] {
			continue
		}
		measure, ok := ir.DefinedBy[DimOp](size)
		if !ok || measure.Source() != tensor {
			return false
		}
		if dim, known := measure.ConstantIndex(); !known || dim != i {
			return false
		}
	}
	return true
}

// foldRegrouping folds an expansion or a collapse that changes nothing, or is of a constant.
func foldRegrouping(op *ir.Op, source ir.Attr) ir.Folded {
	if dense, ok := source.(*ir.DenseAttr); ok && !isDynamic(op.Out()) && op.Type() != dense.Type() {
		return ir.FoldToAttr(dense.WithType(op.Type().(ir.Shaped)))
	}
	return foldSameType(op)
}

// hasOneFreeSize reports whether the number of elements fixes every size of v.
func hasOneFreeSize(v *ir.Value) bool {
	return shaping.GroupsOf(len(shapeOf(v))).Determines(shapeOf(v))
}

// Fold also removes an expansion that undoes a collapse.
func (op ExpandShapeOp) Fold(consts []ir.Attr) ir.Folded {
	if inner, ok := ir.DefinedBy[CollapseShapeOp](op.Src()); ok && inner.Src().Type() == op.Type() && op.Src().Type() != op.Type() {
		if !isDynamic(op.Out()) || hasOneFreeSize(op.Out()) || inner.Prop(0) == op.Prop(0) && op.Reassociation().Determines(shapeOf(op.Out())) {
			return ir.FoldTo(inner.Src())
		}
	}
	return foldRegrouping(op.Op, consts[0])
}

// Fold also removes a collapse that undoes an expansion.
func (op CollapseShapeOp) Fold(consts []ir.Attr) ir.Folded {
	if inner, ok := ir.DefinedBy[ExpandShapeOp](op.Src()); ok && inner.Src().Type() == op.Type() && op.Src().Type() != op.Type() {
		if inner.Prop(0) == op.Prop(0) || !isDynamic(op.Out()) || hasOneFreeSize(op.Out()) {
			return ir.FoldTo(inner.Src())
		}
	}
	return foldRegrouping(op.Op, consts[0])
}

// remakeInShape replaces a reshape of a splat or of a list of elements with one of the new shape.
func remakeInShape(rw *rewrite.Rewriter, op *ir.Op) bool {
	def := op.Operand(0).DefiningOp()
	if !ir.Is[SplatOp](def) && !ir.Is[FromElementsOp](def) || isDynamic(def.Out()) || isDynamic(op.Out()) {
		return false
	}
	rw.ReplaceWithOp(op, ir.Begin(rw, def.Kind()).Returns(op.Type()).Group(def.Operands()...).Finish())
	return true
}

// Canonicalize implements rewrite.Canonicalizer.
func (op ExpandShapeOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, expandOfExpand, expandOfCollapse, expandOfCast) || remakeInShape(rw, op.Op)
}

// Canonicalize implements rewrite.Canonicalizer.
func (op CollapseShapeOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, collapseOfCollapse, collapseOfExpand, collapseOfCast) || remakeInShape(rw, op.Op)
}

func (op ExpandShapeOp) replaceSource(rw *rewrite.Rewriter, src *ir.Value, groups shaping.Reassociation) {
	rw.ReplaceWithOp(op, NewExpandShape(rw, op.Type(), src, op.OutputShape(), groups, op.StaticOutputShape()))
}

func expandOfExpand(rw *rewrite.Rewriter, op ExpandShapeOp) bool {
	inner, ok := ir.DefinedBy[ExpandShapeOp](op.Src())
	if ok {
		op.replaceSource(rw, inner.Src(), op.Reassociation().Then(inner.Reassociation()))
	}
	return ok
}

func collapseOfCollapse(rw *rewrite.Rewriter, op CollapseShapeOp) bool {
	inner, ok := ir.DefinedBy[CollapseShapeOp](op.Src())
	if ok {
		rw.ReplaceWithOp(op, NewCollapseShape(rw, op.Type(), inner.Src(), inner.Reassociation().Then(op.Reassociation())))
	}
	return ok
}

// expandOfCollapse goes straight from the first shape to the last, if one is a collapse of the other.
func expandOfCollapse(rw *rewrite.Rewriter, op ExpandShapeOp) bool {
	inner, ok := ir.DefinedBy[CollapseShapeOp](op.Src())
	if !ok {
		return false
	}
	var groups shaping.Reassociation
	switch first, last := shapeOf(inner.Src()), shapeOf(op.Out()); {
	case len(first) == len(last):
		return false
	case len(first) > len(last):
		if groups, ok = shaping.FindCollapseThrough(first, last, inner.Reassociation(), op.Reassociation()); ok {
			rw.ReplaceWithOp(op, NewCollapseShape(rw, op.Type(), inner.Src(), groups))
		}
	default:
		if groups, ok = shaping.FindCollapseThrough(last, first, op.Reassociation(), inner.Reassociation()); ok {
			op.replaceSource(rw, inner.Src(), groups)
		}
	}
	return ok
}

// collapseOfExpand does the same, if the groups of one op lie within those of the other.
func collapseOfExpand(rw *rewrite.Rewriter, op CollapseShapeOp) bool {
	inner, ok := ir.DefinedBy[ExpandShapeOp](op.Src())
	if !ok || inner.Src().Type() == op.Type() {
		return false
	}
	src, split, merged := inner.Src(), inner.Reassociation(), op.Reassociation()
	if len(split) > len(merged) {
		groups, ok := split.Under(merged)
		if ok {
			rw.ReplaceWithOp(op, NewCollapseShape(rw, op.Type(), src, groups))
		}
		return ok
	}
	groups, ok := merged.Under(split)
	switch {
	case !ok:
	case len(split) == len(merged):
		rw.ReplaceWithOp(op, NewCast(rw, op.Type(), src))
	default:
		expanded, sizes := inner.MixedOutputShape(), make([]ir.Mixed, len(merged))
		for i := range sizes {
			sizes[i] = product(rw, shaping.Group(merged, i, expanded))
		}
		static, dynamic := ir.SplitMixed(sizes)
		rw.ReplaceWithOp(op, NewExpandShape(rw, op.Type(), src, dynamic, groups, static))
	}
	return ok
}

func product(b ir.Site, factors []ir.Mixed) ir.Mixed {
	constant := int64(1)
	var value *ir.Value
	for _, factor := range factors {
		if n, known := factor.Const(); known {
			constant *= n
		} else if value == nil {
			value = factor.Value
		} else {
			value = arith.NewMulI(b, value, factor.Value).Out()
		}
	}
	switch {
	case value == nil:
		return ir.MixedInt(constant)
	case constant != 1:
		value = arith.NewMulI(b, value, arith.ConstIndex(b, constant)).Out()
	}
	return ir.MixedValue(value)
}

// expandOfCast makes static the constant sizes into which a dimension is split, if a cast had forgotten its size.
func expandOfCast(rw *rewrite.Rewriter, op ExpandShapeOp) bool {
	if !isForgetful(op.Src()) || !shaping.AnyConstant(op.OutputShape()) {
		return false
	}
	known, groups, sizes, changed := shapeOf(Uncast(op.Src())), op.Reassociation(), op.MixedOutputShape(), false
	for i, size := range known {
		changed = size != ir.Dynamic && shaping.FoldMixed(shaping.Group(groups, i, sizes), 0) || changed
	}
	shape := shaping.Statics(sizes)
	collapsed := groups.Collapse(shape)
	if !changed || !ir.CompatibleShapes(collapsed, known) || !Refines(reshaped(op.Out(), shape), op.Type()) {
		return false
	}
	expanded := ExpandShape(rw, NewCast(rw, reshaped(op.Src(), collapsed), op.Src()).Out(), groups, sizes)
	rw.Replace(op, CastTo(rw, op.Type(), expanded))
	return true
}

// collapseOfCast collapses first, and forgets sizes afterwards.
func collapseOfCast(rw *rewrite.Rewriter, op CollapseShapeOp) bool {
	src := Uncast(op.Src())
	if src == op.Src() {
		return false
	}
	rw.SetOperand(op, 0, src)
	if shape := op.Reassociation().Collapse(shapeOf(src)); !slices.Equal(shape, shapeOf(op.Out())) {
		Retype(rw, op.Out(), reshaped(op.Out(), shape))
	}
	return true
}
