package vector

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/ub"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Fold inserts into a constant, and skips an earlier insert at the same position.
func (op InsertOp) Fold(consts []ir.Attr) ir.Folded {
	if op.ValueToStore().Type() == op.Type() {
		return ir.FoldTo(op.ValueToStore())
	}
	changed := foldPosition(op.Op, op.StaticPosition(), op.Dest(), consts)
	position := op.StaticPosition()
	if earlier, ok := ir.DefinedBy[InsertOp](op.Dest()); ok && earlier.Dest() != op.Dest() &&
		slices.Equal(earlier.StaticPosition(), position) && slices.Equal(earlier.DynamicPosition(), op.DynamicPosition()) {
		op.SetOperand(1, earlier.Dest())
		return ir.FoldInPlace(true)
	}
	if slices.Contains(position, PoisonIndex) {
		return ir.FoldToAttr(ub.Poison)
	}
	if consts[0] != nil && consts[1] != nil && isKnown(position) {
		if dense := boxAt(position, shapeOf(op.Out())).pastedInto(op.Out(), consts[1], consts[0], !op.Out().HasOneUse()); dense != nil {
			return ir.FoldToAttr(dense)
		}
	}
	return ir.FoldInPlace(changed)
}

// Canonicalize drops a destination of which nothing shows.
func (op InsertOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if isVector(op.ValueToStore()) && sameCount(op.ValueToStore(), op.Out()) {
		return replaceWithBroadcast(rw, op.Op, op.ValueToStore())
	}
	if scalar := commonScalar(op.ValueToStore(), op.Dest()); scalar != nil {
		return replaceWithBroadcast(rw, op.Op, scalar)
	}
	return listInsertedElements(rw, op)
}

// listInsertedElements rewrites the last of a chain of inserts that sets every element to a vector.from_elements.
func listInsertedElements(rw *rewrite.Rewriter, op InsertOp) bool {
	for use := range op.Out().Uses() {
		if ir.Is[InsertOp](use.Owner()) && use.Index() == 1 {
			return false
		}
	}
	if !isSmall(op.Out(), maxExpanded) {
		return false
	}
	var chain []InsertOp
	var inserted int64
	// No insert uses op, and each of the others has one use, so the chain is no cycle.
	for insert, ok := op, true; ok; insert, ok = ir.DefinedBy[InsertOp](insert.Dest()) {
		if !isKnown(insert.StaticPosition()) || insert != op && !insert.Out().HasOneUse() {
			return false
		}
		chain, inserted = append(chain, insert), inserted+countOf(insert.ValueToStore())
	}
	if inserted < countOf(op.Out()) {
		return false
	}
	if chain = coveringInserts(chain, shapeOf(op.Out())); chain == nil {
		return false
	}
	elements := make([]*ir.Value, countOf(op.Out()))
	for _, insert := range slices.Backward(chain) {
		parts := insert.Operands()[:1]
		if isVector(parts[0]) {
			parts = NewToElements(rw, parts[0]).Elements()
		}
		copy(elements[Linearize(insert.StaticPosition(), shapeOf(op.Out())):], parts)
	}
	rw.ReplaceWithOp(op, NewFromElements(rw, op.Type(), elements))
	return true
}

// coveringInserts returns the shortest start of a list of inserts that sets every element, or nil.
func coveringInserts(chain []InsertOp, shape []int64) []InsertOp {
	missing := ir.NumElements(shape)
	covered := make([]bool, missing)
	for i, insert := range chain {
		part := covered[Linearize(insert.StaticPosition(), shape):][:countOf(insert.ValueToStore())]
		for j, already := range part {
			if !already {
				part[j] = true
				missing--
			}
		}
		if missing == 0 {
			return chain[:i+1]
		}
	}
	return nil
}
