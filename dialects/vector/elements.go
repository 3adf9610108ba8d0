package vector

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Fold gives the scalars of which the source was made.
func (op ToElementsOp) Fold([]ir.Attr) ir.Folded {
	if list, ok := ir.DefinedBy[FromElementsOp](op.Source()); ok {
		return ir.FoldToValues(list.Elements())
	}
	if broadcast, ok := ir.DefinedBy[BroadcastOp](op.Source()); ok && !isVector(broadcast.Source()) {
		return ir.FoldToValues(slices.Repeat(broadcast.Operands(), len(op.Elements())))
	}
	return ir.Folded{}
}

// Canonicalize takes the elements of a broadcast from its source.
func (op ToElementsOp) Canonicalize(rw *rewrite.Rewriter) bool {
	broadcast, ok := ir.DefinedBy[BroadcastOp](op.Source())
	if !ok || !isVector(broadcast.Source()) {
		return false
	}
	parts := NewToElements(rw, broadcast.Source()).Elements()
	shape := withLeadingOnes(shapeOf(broadcast.Source()), rankOf(op.Source()))
	elements := make([]*ir.Value, len(op.Elements()))
	for i, position := range Positions(shapeOf(op.Source())) {
		var flat int64
		for d, size := range shape {
			flat = flat*size + position[d]%size
		}
		elements[i] = parts[flat]
	}
	rw.Replace(op, elements...)
	return true
}

// Fold gives the vector whose elements these are, or a constant.
func (op FromElementsOp) Fold(consts []ir.Attr) ir.Folded {
	if split, ok := ir.DefinedBy[ToElementsOp](op.Operand(0)); ok && split.Source().Type() == op.Type() && slices.Equal(split.Elements(), op.Elements()) {
		return ir.FoldTo(split.Source())
	}
	t := TypeOf(op.Out())
	if slices.ContainsFunc(consts, func(a ir.Attr) bool { return !isNumberOf(a, t.Elem()) }) {
		return ir.Folded{}
	}
	return ir.FoldToAttr(ir.Dense(t, consts...))
}

// Canonicalize recognises a broadcast, or a contiguous part of another vector.
func (op FromElementsOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if allEqual(op.Elements(), op.Operand(0)) {
		return replaceWithBroadcast(rw, op.Op, op.Operand(0))
	}
	first, ok := ir.DefinedBy[ExtractOp](op.Operand(0))
	if !ok || !isKnown(first.StaticPosition()) || isScalable(first.Source().Type()) {
		return false
	}
	shape, position := shapeOf(first.Source()), first.StaticPosition()
	count := int64(1)
	for len(position) > 0 && position[len(position)-1] == 0 && count < countOf(op.Out()) {
		position = position[:len(position)-1]
		count *= shape[len(position)]
	}
	if count != countOf(op.Out()) {
		return false
	}
	start := Linearize(position, shape)
	for i, element := range op.Elements() {
		extract, ok := ir.DefinedBy[ExtractOp](element)
		if !ok || extract.Source() != first.Source() || !isKnown(extract.StaticPosition()) || Linearize(extract.StaticPosition(), shape) != start+int64(i) {
			return false
		}
	}
	rw.ReplaceWithOp(op, NewShapeCast(rw, op.Type(), rw.Folded(Extract(rw, first.Source(), ir.MixedInts(position...)...))))
	return true
}

// Canonicalize decides a comparison with a splat that no index of the vector reaches.
func (op StepOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if isScalable(op.Type()) {
		return false
	}
	for user := range op.Out().Users() {
		compare, ok := ir.As[arith.CmpIOp](user)
		if !ok {
			continue
		}
		if bound, known := ir.ConstInt(compare.Rhs()); known {
			if outcome, decided := compareIndices(compare.Predicate(), countOf(op.Out())-1, bound.Int64()); decided {
				rw.At(user)
				replaceWithConstant(rw, user, ir.Uniform(user.Type(), ir.Bool(outcome)))
				return true
			}
		}
	}
	return false
}

// compareIndices compares each of 0 to last with bound.
func compareIndices(predicate arith.CmpIPredicate, last, bound int64) (outcome, decided bool) {
	switch predicate {
	case arith.CmpIPredicateUlt, arith.CmpIPredicateNe:
		return true, last < bound
	case arith.CmpIPredicateUge, arith.CmpIPredicateEq:
		return false, last < bound
	case arith.CmpIPredicateUle, arith.CmpIPredicateUgt:
		return predicate == arith.CmpIPredicateUle, last <= bound
	default:
		return false, false
	}
}
