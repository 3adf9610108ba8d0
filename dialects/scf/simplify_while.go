package scf

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Canonicalize implements rewrite.Canonicalizer.
func (op WhileOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, assumeCondition, assumeComparison, alignForwardedArgs, sinkGuardedOps) || rewrite.SimplifyFlows(rw, op)
}

// assumeCondition makes a forwarded condition true in the second region.
func assumeCondition(rw *rewrite.Rewriter, op WhileOp) bool {
	var holds *ir.Value
	for i, v := range op.ConditionOp().Args() {
		if arg := op.AfterArgs()[i]; v == op.ConditionOp().Condition() && arg.HasUses() {
			if holds == nil {
				holds = arith.ConstBool(rw, true)
			}
			rw.ReplaceAllUses(arg, holds)
		}
	}
	return holds != nil
}

// assumeComparison decides each comparison in the second region that repeats the condition, or its opposite.
func assumeComparison(rw *rewrite.Rewriter, op WhileOp) (changed bool) {
	test, ok := ir.DefinedBy[arith.CmpIOp](op.ConditionOp().Condition())
	if !ok {
		return false
	}
	for i, v := range op.ConditionOp().Args() {
		for use := range op.AfterArgs()[i].Uses() {
			repeat, ok := ir.As[arith.CmpIOp](use.Owner())
			if side := use.Index(); !ok || test.Operands()[side] != v || test.Operands()[1-side] != repeat.Operands()[1-side] {
				continue
			}
			if same := repeat.Predicate() == test.Predicate(); same || repeat.Predicate() == test.Predicate().Inverse() {
				rw.Replace(repeat, arith.ConstBool(rw, same))
				changed = true
			}
		}
	}
	return changed
}

// alignForwardedArgs forwards the first region's arguments in their own order, if they are all that it forwards.
func alignForwardedArgs(rw *rewrite.Rewriter, op WhileOp) bool {
	args, condition := op.BeforeArgs(), op.ConditionOp()
	if len(args) != len(condition.Args()) || slices.Equal(args, condition.Args()) ||
		slices.ContainsFunc(args, func(arg *ir.Value) bool { return !slices.Contains(condition.Args(), arg) }) {
		return false
	}
	aligned := WhileOp{rw.Retyped(op, ir.TypesOf(args))}
	oldBody, body := aligned.AfterBody(), aligned.After().AddBlock(ir.TypesOf(args)...)
	results, bodyArgs := make([]*ir.Value, len(args)), make([]*ir.Value, len(args))
	for i, arg := range condition.Args() {
		results[i], bodyArgs[i] = aligned.Result(arg.Index()), body.Args()[arg.Index()]
	}
	rw.Modify(condition, func() { condition.SetOperandGroup(1, args...) })
	rw.MergeBlocks(oldBody, body, bodyArgs)
	rw.Replace(op, results...)
	return true
}

// sinkGuardedOps moves to the second region a conditional that ends the first, and has the loop's own condition.
func sinkGuardedOps(rw *rewrite.Rewriter, op WhileOp) bool {
	condition := op.ConditionOp()
	guarded, ok := ir.As[IfOp](condition.Prev())
	if !ok || guarded.Condition() != condition.Condition() || !isBare(guarded.ElseBlock()) {
		return false
	}
	before, after, forwarded := op.BeforeBody(), op.AfterBody(), slices.Clone(condition.Args())
	var captured ir.Mapping
	ir.WalkRegion(guarded.ThenRegion(), func(user *ir.Op) {
		for i, v := range user.Operands() {
			if v.Block() != before {
				continue
			}
			if !captured.Has(v) {
				forwarded = append(forwarded, v)
				captured.Map(v, after.AddArg(v.Type(), op.Loc()))
			}
			rw.SetOperand(user, i, captured.Value(v))
		}
	})
	for i, v := range forwarded {
		if v.DefiningOp() == guarded.Op {
			forwarded[i] = guarded.ElseYield().Operand(v.Index())
			rw.ReplaceAllUses(after.Args()[i], guarded.ThenYield().Operand(v.Index()))
		}
	}
	wider := rw.Retyped(op, ir.TypesOf(forwarded))
	rw.Modify(condition, func() { condition.SetOperandGroup(1, forwarded...) })
	rw.InlineBody(guarded.ThenBlock(), after.First())
	rw.Erase(guarded)
	rw.Replace(op, wider.Results()[:len(op.Results())]...)
	return true
}
