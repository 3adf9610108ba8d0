package scf

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/ir/rewrite/match"
)

// negated returns c if the condition is not c, or nil.
func negated(condition *ir.Value) *ir.Value {
	if not, ok := ir.DefinedBy[arith.XOrIOp](condition); ok && match.One(not.Rhs()) {
		return not.Lhs()
	}
	return nil
}

// Fold swaps the regions of a conditional on a negation.
func (op IfOp) Fold([]ir.Attr) ir.Folded {
	condition, then, otherwise := negated(op.Condition()), op.ThenBlock(), op.ElseBlock()
	if condition == nil || otherwise == nil {
		return ir.Folded{}
	}
	op.SetOperand(0, condition)
	op.ThenRegion().Insert(otherwise, nil)
	op.ElseRegion().Insert(then, nil)
	return ir.FoldInPlace(true)
}

// Canonicalize implements rewrite.Canonicalizer.
func (op IfOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, joinAdjacentIfs, joinNestedIfs, propagateCondition, selectOutsideValues, removeEmptyElse,
		takeKnownBranch, yieldCondition) || len(op.Results()) > 0 && rewrite.SimplifyFlows(rw, op)
}

func areOpposite(a, b *ir.Value) bool { return negated(a) == b || negated(b) == a }

// joinsNext reports whether the next op is a conditional on the same condition, or on the opposite.
func joinsNext(op IfOp) bool {
	next, ok := ir.As[IfOp](op.Next())
	return ok && (op.Condition() == next.Condition() || areOpposite(op.Condition(), next.Condition()))
}

// joinAdjacentIfs joins a conditional to the one just before it.
func joinAdjacentIfs(rw *rewrite.Rewriter, second IfOp) bool {
	first, ok := ir.As[IfOp](second.Prev())
	if !ok || !joinsNext(first) {
		return false
	}
	tails := [...]*ir.Block{second.ThenBlock(), second.ElseBlock()}
	if areOpposite(first.Condition(), second.Condition()) {
		tails[0], tails[1] = tails[1], tails[0]
	}
	for i, result := range first.Results() {
		for side, tail := range tails {
			if tail != nil {
				yielded := first.Regions()[side].Entry().Last().Operand(i)
				rw.ReplaceUsesIf(result, yielded, func(use *ir.Use) bool { return tail.Ancestor(use.Owner()) != nil })
			}
		}
	}
	joined := NewIf(rw, ir.TypesOf(slices.Concat(first.Results(), second.Results())), first.Condition())
	for side, tail := range tails {
		region := joined.Regions()[side]
		rw.InlineRegion(first.Regions()[side], region, nil)
		if head := region.Entry(); tail != nil && head == nil {
			region.Insert(tail, nil)
		} else if tail != nil {
			headYield, tailYield := head.Last(), tail.Last()
			rw.MergeBlocks(tail, head, nil)
			rw.SetPoint(ir.AtEnd(head))
			NewYield(rw, slices.Concat(headYield.Operands(), tailYield.Operands()))
			rw.Erase(headYield)
			rw.Erase(tailYield)
		}
	}
	n := len(first.Results())
	rw.Replace(first, joined.Results()[:n]...)
	rw.Replace(second, joined.Results()[n:]...)
	return true
}

// joinNestedIfs rewrites "if a { if b { x } }" to "if a & b { x }".
func joinNestedIfs(rw *rewrite.Rewriter, op IfOp) bool {
	inner, ok := ir.As[IfOp](op.ThenBlock().First())
	if !ok || inner.Next() != op.ThenBlock().Last() || !isBare(op.ElseBlock()) || !isBare(inner.ElseBlock()) {
		return false
	}
	for i, v := range op.ThenYield().Operands() {
		if v.DefiningOp() == inner.Op && inner.ElseYield().Operand(v.Index()) != op.ElseYield().Operand(i) {
			return false
		}
	}
	joined := NewIf(rw, ir.TypesOf(op.Results()), arith.NewAndI(rw, op.Condition(), inner.Condition()).Out())
	rw.SetPoint(ir.Before(joined.Op))
	results, yielded := slices.Clone(joined.Results()), slices.Clone(op.ThenYield().Operands())
	for i, v := range yielded {
		if v.DefiningOp() == inner.Op {
			yielded[i] = inner.ThenYield().Operand(v.Index())
		} else {
			results[i] = arith.NewSelect(rw, op.Condition(), v, op.ElseYield().Operand(i)).Out()
		}
	}
	rw.MergeBlocks(inner.ThenBlock(), joined.ThenRegion().AddBlock(), nil)
	setYield(rw, joined.ThenYield(), yielded)
	if len(results) > 0 {
		fill(rw, joined.ElseRegion().AddBlock(), op.ElseYield().Operands)
	}
	rw.Replace(op, results...)
	return true
}

func setYield(rw *rewrite.Rewriter, yield YieldOp, values []*ir.Value) {
	rw.At(yield.Op)
	NewYield(rw, values)
	rw.Erase(yield)
}

// propagateCondition makes the condition true in the first region, and false in the second.
func propagateCondition(rw *rewrite.Rewriter, op IfOp) bool {
	condition := op.Condition()
	if condition.HasOneUse() || ir.ConstantOf(condition) != nil {
		return false
	}
	var known [2]*ir.Value
	replace := func(side int, user *ir.Op, operand int) {
		if known[side] == nil {
			known[side] = arith.ConstBool(rw, side == 0)
		}
		rw.SetOperand(user, operand, known[side])
	}
	if hasManyUses(condition) {
		// The regions grow with each join, so only the last of a run searches them.
		if joinsNext(op) {
			return false
		}
		// Searching the regions instead keeps a run of conditionals on one value from taking quadratic time.
		for side, region := range op.Regions() {
			ir.WalkRegion(region, func(user *ir.Op) {
				for i, v := range user.Operands() {
					if v == condition {
						replace(side, user, i)
					}
				}
			})
		}
	} else {
		for use := range condition.Uses() {
			if side := slices.IndexFunc(op.Regions(), func(r *ir.Region) bool { return r.Contains(use.Owner().Block()) }); side >= 0 {
				replace(side, use.Owner(), use.Index())
			}
		}
	}
	return known != [2]*ir.Value{}
}

func hasManyUses(v *ir.Value) bool {
	left := 32
	for range v.Uses() {
		if left--; left == 0 {
			return true
		}
	}
	return false
}

// selectOutsideValues turns each result that is a choice between two outside values into a select.
func selectOutsideValues(rw *rewrite.Rewriter, op IfOp) bool {
	if len(op.Results()) == 0 {
		return false
	}
	then, otherwise := op.ThenYield(), op.ElseYield()
	isOutside := func(result *ir.Value) bool {
		return then.Operand(result.Index()).Block() != then.Block() && otherwise.Operand(result.Index()).Block() != otherwise.Block()
	}
	if !slices.ContainsFunc(op.Results(), isOutside) {
		return false
	}
	smaller := IfOp{rw.Retyped(op, ir.TypesOf(slices.DeleteFunc(slices.Clone(op.Results()), isOutside)))}
	smaller.SetAttrs(nil)
	rw.SetPoint(ir.Before(smaller.Op))
	var thenValues, elseValues []*ir.Value
	results := make([]*ir.Value, len(op.Results()))
	for i, result := range op.Results() {
		switch a, b := then.Operand(i), otherwise.Operand(i); {
		case !isOutside(result):
			results[i], thenValues, elseValues = smaller.Result(len(thenValues)), append(thenValues, a), append(elseValues, b)
		case a == b:
			results[i] = a
		default:
			results[i] = arith.NewSelect(rw, op.Condition(), a, b).Out()
		}
	}
	setYield(rw, then, thenValues)
	setYield(rw, otherwise, elseValues)
	rw.Replace(op, results...)
	return true
}

func removeEmptyElse(rw *rewrite.Rewriter, op IfOp) bool {
	if len(op.Results()) > 0 || op.ElseBlock() == nil || !isBare(op.ElseBlock()) {
		return false
	}
	rw.Modify(op, func() { rw.EraseBlock(op.ElseBlock()) })
	return true
}

func takeKnownBranch(rw *rewrite.Rewriter, op IfOp) bool {
	switch condition, known := ir.ConstInt(op.Condition()); {
	case !known:
		return false
	case !condition.IsZero():
		rw.ReplaceWithBody(op, op.ThenBlock())
	case op.ElseBlock() != nil:
		rw.ReplaceWithBody(op, op.ElseBlock())
	default:
		rw.Erase(op)
	}
	return true
}

// yieldCondition replaces a result that is true in one region and false in the other with the condition or its negation.
func yieldCondition(rw *rewrite.Rewriter, op IfOp) (changed bool) {
	for i, result := range op.Results() {
		if result.Type() != ir.I1 || !result.HasUses() {
			continue
		}
		if a, b := op.ThenYield().Operand(i), op.ElseYield().Operand(i); match.One(a) && match.Zero(b) {
			rw.ReplaceAllUses(result, op.Condition())
		} else if match.Zero(a) && match.One(b) {
			rw.ReplaceAllUses(result, arith.NewXOrI(rw, op.Condition(), arith.ConstBool(rw, true)).Out())
		}
		changed = changed || !result.HasUses()
	}
	return changed
}
