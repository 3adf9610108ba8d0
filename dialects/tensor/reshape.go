package tensor

import (
	"slices"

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

var reshapes = shaping.Reshapes{Collapse: &CollapseShapeKind, Expand: &ExpandShapeKind, Cast: &CastKind}

// foldRegrouping folds an expansion or a collapse that changes nothing, undoes another, or is of a constant.
func foldRegrouping(op *ir.Op, source ir.Attr) ir.Folded {
	if dense, ok := source.(*ir.DenseAttr); ok && !isDynamic(op.Out()) && op.Type() != dense.Type() {
		return ir.FoldToAttr(dense.WithType(op.Type().(ir.Shaped)))
	}
	return ir.FoldTo(reshapes.Fold(op))
}

// Fold implements ir.Folder.
func (op ExpandShapeOp) Fold(consts []ir.Attr) ir.Folded { return foldRegrouping(op.Op, consts[0]) }

// Fold implements ir.Folder.
func (op CollapseShapeOp) Fold(consts []ir.Attr) ir.Folded { return foldRegrouping(op.Op, consts[0]) }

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
	return reshapes.Compose(rw, op.Op) || expandOfCast(rw, op) || remakeInShape(rw, op.Op)
}

// Canonicalize implements rewrite.Canonicalizer.
func (op CollapseShapeOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return reshapes.Compose(rw, op.Op) || collapseOfCast(rw, op) || remakeInShape(rw, op.Op)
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
