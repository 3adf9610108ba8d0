package cf

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/ub"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Canonicalize erases an assertion of true.
func (op AssertOp) Canonicalize(rw *rewrite.Rewriter) bool {
	holds := ir.IsOne(ir.ConstantOf(op.Arg()))
	if holds {
		rw.Erase(op)
	}
	return holds
}

// jump replaces a terminator with an unconditional branch.
func jump(rw *rewrite.Rewriter, op ir.View, edge Edge) bool {
	rw.ReplaceWithOp(op, NewBranch(rw, edge.Operands, edge.Block))
	return true
}

// soleBranch returns the branch of a block that holds nothing else.
func soleBranch(block *ir.Block) (BranchOp, bool) { return ir.As[BranchOp](block.First()) }

// bypass returns the edge that skips a block which only branches on.
func bypass(edge Edge) (Edge, bool) {
	forward, ok := soleBranch(edge.Block)
	if !ok {
		return edge, false
	}
	for _, arg := range edge.Block.Args() {
		for user := range arg.Users() {
			if user != forward.Op {
				return edge, false
			}
		}
	}
	// Skipping around a cycle of such blocks would never end.
	var seen ir.Table[ir.Block, bool]
	for next, ok := forward, true; ok; next, ok = soleBranch(next.Dest()) {
		if seen.Set(next.Block(), true); seen.Has(next.Dest()) {
			return edge, false
		}
	}
	operands := slices.Clone(forward.Operands())
	for i, operand := range operands {
		if operand.IsBlockArg() && operand.Block() == edge.Block {
			operands[i] = edge.Operands[operand.Index()]
		}
	}
	return Edge{forward.Dest(), operands}, true
}

func (op BranchOp) canMerge() bool {
	to := op.Dest()
	return to.SinglePredecessor() != nil && !slices.ContainsFunc(op.Operands(), func(v *ir.Value) bool { return v.Block() == to })
}

// Canonicalize merges a block that only this branch reaches, or skips one that only branches on.
func (op BranchOp) Canonicalize(rw *rewrite.Rewriter) bool {
	from, to := op.Block(), op.Dest()
	if from == to {
		return false
	}
	if op.canMerge() {
		// A chain merges from its top, so that no op moves twice. That merge brings this branch up again.
		if above := from.SinglePredecessor(); above != nil && above != to {
			if branch, ok := ir.As[BranchOp](above.Last()); ok && branch.canMerge() {
				return false
			}
		}
		args := op.Operands()
		rw.Erase(op)
		rw.MergeBlocks(to, from, args)
		return true
	}
	edge, ok := bypass(EdgeOf(op, 0))
	return ok && jump(rw, op, edge)
}

// Canonicalize implements rewrite.Canonicalizer.
func (op CondBranchOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, takeKnownSide, bypassSides, selectOperands, repeatPredecessorsChoice, propagateCondition, avoidUnreachable)
}

// takeKnownSide rewrites cond_br true, ^a, ^b to br ^a.
func takeKnownSide(rw *rewrite.Rewriter, op CondBranchOp) bool {
	condition, known := ir.ConstInt(op.Condition())
	return known && jump(rw, op, EdgeOf(op, 1-int(condition.Uint64())))
}

func bypassSides(rw *rewrite.Rewriter, op CondBranchOp) bool {
	then, skipsThen := bypass(EdgeOf(op, 0))
	otherwise, skipsOtherwise := bypass(EdgeOf(op, 1))
	if skipsThen || skipsOtherwise {
		branch := NewCondBranch(rw, op.Condition(), then.Operands, otherwise.Operands, then.Block, otherwise.Block)
		branch.SetAttr("branch_weights", op.Attr("branch_weights"))
		rw.ReplaceWithOp(op, branch)
	}
	return skipsThen || skipsOtherwise
}

// selectOperands rewrites cond_br c, ^a(x), ^a(y) to br ^a(select(c, x, y)).
func selectOperands(rw *rewrite.Rewriter, op CondBranchOp) bool {
	then, otherwise := EdgeOf(op, 0), EdgeOf(op, 1)
	if then.Block != otherwise.Block {
		return false
	}
	for edge := range then.Block.Predecessors() {
		if edge.Owner() != op.Op && !then.equal(otherwise) {
			return false
		}
	}
	operands := slices.Clone(then.Operands)
	for i, other := range otherwise.Operands {
		if operands[i] != other {
			operands[i] = arith.NewSelect(rw, op.Condition(), operands[i], other).Out()
		}
	}
	return jump(rw, op, Edge{then.Block, operands})
}

// soleEntry returns the only branch into op's block, if it is a T, and which of its successors the block is.
func soleEntry[T any](op *ir.Op) (branch T, successor int, ok bool) {
	if from := op.Block().SinglePredecessor(); from != nil && from != op.Block() {
		branch, ok = ir.As[T](from.Last())
		successor = slices.Index(from.Successors(), op.Block())
	}
	return branch, successor, ok
}

// repeatPredecessorsChoice decides a branch on the condition that led to it.
func repeatPredecessorsChoice(rw *rewrite.Rewriter, op CondBranchOp) bool {
	entry, side, ok := soleEntry[CondBranchOp](op.Op)
	return ok && entry.Condition() == op.Condition() && jump(rw, op, EdgeOf(op, side))
}

// propagateCondition replaces the condition with a constant in a block that only one side reaches.
func propagateCondition(rw *rewrite.Rewriter, op CondBranchOp) (changed bool) {
	if op.Condition().HasOneUse() {
		return false
	}
	for side, block := range op.Successors() {
		if block.SinglePredecessor() == nil || block == op.Block() {
			continue
		}
		var constant *ir.Value
		// Many branches may share the condition, so search the block rather than its uses.
		for user := range block.Ops() {
			for i, operand := range user.Operands() {
				if operand == op.Condition() {
					if constant == nil {
						constant = arith.NewConstant(rw, ir.Bool(side == 0)).Out()
					}
					rw.SetOperand(user, i, constant)
					changed = true
				}
			}
		}
	}
	return changed
}

// avoidUnreachable takes the other side when one holds only ub.unreachable.
func avoidUnreachable(rw *rewrite.Rewriter, op CondBranchOp) bool {
	side := slices.IndexFunc(op.Successors(), func(block *ir.Block) bool { return ir.Is[ub.UnreachableOp](block.First()) })
	return side >= 0 && jump(rw, op, EdgeOf(op, 1-side))
}

// Canonicalize implements rewrite.Canonicalizer.
func (op SwitchOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, takeOnlyDefault, dropCasesLikeDefault, takeKnownCase, bypassCases, narrowAfterSwitch)
}

func takeOnlyDefault(rw *rewrite.Rewriter, op SwitchOp) bool {
	return len(op.CaseDestinations()) == 0 && jump(rw, op, EdgeOf(op, 0))
}

func dropCases(rw *rewrite.Rewriter, op SwitchOp, matches func(Case) bool) bool {
	for _, c := range op.eachCase {
		if matches(c) {
			rw.ReplaceWithOp(op, NewSwitch(rw, op.Flag(), EdgeOf(op, 0), slices.DeleteFunc(op.Cases(), matches)))
			return true
		}
	}
	return false
}

func dropCasesLikeDefault(rw *rewrite.Rewriter, op SwitchOp) bool {
	return dropCases(rw, op, func(c Case) bool { return c.equal(EdgeOf(op, 0)) })
}

func takeKnownCase(rw *rewrite.Rewriter, op SwitchOp) bool {
	flag, known := ir.ConstInt(op.Flag())
	return known && jump(rw, op, EdgeOf(op, op.successorFor(flag)))
}

func bypassCases(rw *rewrite.Rewriter, op SwitchOp) bool {
	otherwise, changed := bypass(EdgeOf(op, 0))
	var cases []Case
	if changed {
		cases = op.Cases()
	}
	for i, c := range op.eachCase {
		if edge, skips := bypass(c.Edge); skips {
			if !changed {
				cases, changed = op.Cases(), true
			}
			cases[i].Edge = edge
		}
	}
	if changed {
		rw.ReplaceWithOp(op, NewSwitch(rw, op.Flag(), otherwise, cases))
	}
	return changed
}

// narrowAfterSwitch uses what an earlier switch on the same flag proved: its value, or the values that it is not.
func narrowAfterSwitch(rw *rewrite.Rewriter, op SwitchOp) bool {
	entry, successor, ok := soleEntry[SwitchOp](op.Op)
	switch {
	case !ok || entry.Flag() != op.Flag():
		return false
	case successor > 0:
		return jump(rw, op, EdgeOf(op, op.successorFor(entry.caseValues().Int(int64(successor-1)))))
	}
	return dropCases(rw, op, func(c Case) bool { return entry.successorFor(c.Value) > 0 })
}
