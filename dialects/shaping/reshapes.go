package shaping

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Reshapes names one dialect's ops that regroup dimensions, so that chains of them can be simplified.
// The first property of Collapse and of Expand is a Reassociation; Expand's sizes are its other operands and property.
type Reshapes struct{ Collapse, Expand, Cast *ir.OpKind }

func groupsOf(op *ir.Op) Reassociation { return ReassociationProp.Get(op.Prop(0)) }

func outputShapeOf(expand *ir.Op) []ir.Mixed {
	return ir.JoinMixed(ir.I64Array.Get(expand.Prop(1)), expand.OperandGroup(1))
}

// inner returns the collapse or expansion that defines op's source, or nil.
func (r Reshapes) inner(op *ir.Op) *ir.Op {
	if def := op.Operand(0).DefiningOp(); def != nil && (def.Kind() == r.Collapse || def.Kind() == r.Expand) {
		return def
	}
	return nil
}

// Fold returns the value that a collapse or an expansion equals, if it changes nothing or undoes another; or nil.
func (r Reshapes) Fold(op *ir.Op) *ir.Value {
	if op.Operand(0).Type() == op.Type() {
		return op.Operand(0)
	}
	inner, shape := r.inner(op), ir.ShapeOf(op.Type())
	if inner == nil || inner.Kind() == op.Kind() || inner.Operand(0).Type() != op.Type() {
		return nil
	}
	if ir.CountDynamic(shape) == 0 || GroupsOf(len(shape)).Determines(shape) ||
		inner.Prop(0) == op.Prop(0) && (op.Kind() == r.Collapse || groupsOf(op).Determines(shape)) {
		return inner.Operand(0)
	}
	return nil
}

// Compose replaces a collapse or an expansion of another with one op that goes straight from the first shape to the last.
func (r Reshapes) Compose(rw *rewrite.Rewriter, op *ir.Op) bool {
	switch inner := r.inner(op); {
	case inner == nil:
		return false
	case inner.Kind() != op.Kind() && op.Kind() == r.Expand:
		return r.expandOfCollapse(rw, op, inner)
	case inner.Kind() != op.Kind():
		return r.collapseOfExpand(rw, op, inner)
	case op.Kind() == r.Expand:
		r.expand(rw, op, inner.Operand(0), groupsOf(op).Then(groupsOf(inner)), outputShapeOf(op))
	default:
		r.collapse(rw, op, inner.Operand(0), groupsOf(inner).Then(groupsOf(op)))
	}
	return true
}

func (r Reshapes) collapse(rw *rewrite.Rewriter, op *ir.Op, source *ir.Value, groups Reassociation) {
	rw.ReplaceWithOp(op, ir.Begin(rw, r.Collapse).Returns(op.Type()).Group(source).Prop(0, ReassociationProp.Make(groups)).Finish())
}

func (r Reshapes) expand(rw *rewrite.Rewriter, op *ir.Op, source *ir.Value, groups Reassociation, sizes []ir.Mixed) {
	static, dynamic := ir.SplitMixed(sizes)
	s := ir.Begin(rw, r.Expand).Returns(op.Type()).Group(source).Group(dynamic...)
	rw.ReplaceWithOp(op, s.Prop(0, ReassociationProp.Make(groups)).Prop(1, ir.I64Array.Make(static)).Finish())
}

// expandOfCollapse applies if one of the outer shapes is a collapse of the other.
func (r Reshapes) expandOfCollapse(rw *rewrite.Rewriter, op, inner *ir.Op) (ok bool) {
	var groups Reassociation
	source := inner.Operand(0)
	if first, last := ir.ShapeOf(source.Type()), ir.ShapeOf(op.Type()); len(first) > len(last) {
		if groups, ok = FindCollapseThrough(first, last, groupsOf(inner), groupsOf(op)); ok {
			r.collapse(rw, op, source, groups)
		}
	} else if len(first) < len(last) {
		if groups, ok = FindCollapseThrough(last, first, groupsOf(op), groupsOf(inner)); ok {
			r.expand(rw, op, source, groups, outputShapeOf(op))
		}
	}
	return ok
}

// collapseOfExpand applies if the groups of one op lie within those of the other.
func (r Reshapes) collapseOfExpand(rw *rewrite.Rewriter, op, inner *ir.Op) bool {
	source, split, merged := inner.Operand(0), groupsOf(inner), groupsOf(op)
	if source.Type() == op.Type() {
		return false
	}
	if len(split) > len(merged) {
		groups, ok := split.Under(merged)
		if ok {
			r.collapse(rw, op, source, groups)
		}
		return ok
	}
	groups, ok := merged.Under(split)
	switch {
	case !ok:
	case len(split) == len(merged):
		rw.ReplaceWithOp(op, ir.Begin(rw, r.Cast).Returns(op.Type()).Group(source).Finish())
	default:
		expanded, sizes := outputShapeOf(inner), make([]ir.Mixed, len(merged))
		for i := range sizes {
			sizes[i] = product(rw, Group(merged, i, expanded))
		}
		r.expand(rw, op, source, groups, sizes)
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
