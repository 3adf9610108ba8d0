package oneshotbufferize

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/bufferize"
)

func cfModel(kind *ir.OpKind) bufferize.Model {
	switch kind {
	case &cf.BranchKind, &cf.CondBranchKind, &cf.SwitchKind:
		return branch{}
	}
	return nil
}

// A branch is rewritten with the blocks that it leads to.
type branch struct{ view }

func (branch) Aliases(_ *analysis, use operand, list []alias) []alias {
	for i, block := range use.Op.Successors() {
		passed := viewAs[ir.Branch](use.Op).SuccessorOperands(i)
		if at := use.Index - ir.IndexIn(use.Op.Operands(), passed); at >= 0 && at < len(passed) {
			return aliasOf(list, block.Args()[at], bufferize.Chosen)
		}
	}
	return list
}

// passedOn returns what an edge passes to its block.
func passedOn(r *rewriter, edge *ir.Use) []*ir.Value {
	op, ok := ir.As[ir.Branch](edge.Owner())
	if !ok {
		r.Fail(edge.Owner().Errorf("cannot bufferize ops with block references that do not implement BranchOpInterface"))
	}
	return op.SuccessorOperands(edge.Index())
}

// blockArgType returns the buffer type of an argument of a block that is not its region's entry.
func blockArgType(r *rewriter, arg *ir.Value) ir.Shaped {
	var entering, returning []*ir.Value
	for edge := range arg.Block().Predecessors() {
		if passed := passedOn(r, edge)[arg.Index()]; r.Dominance.BlockDominates(arg.Block(), edge.Owner().Block()) {
			returning = append(returning, passed)
		} else {
			entering = append(entering, passed)
		}
	}
	if len(entering) == 0 {
		r.Fail(arg.Block().Parent().Errorf("could not infer buffer type of block argument"))
	}
	return r.MergedType(arg, entering, returning, "incoming operands of block argument have inconsistent memory spaces")
}

// rewriteBlocks makes the blocks of a region take buffers, and the branches pass them.
func rewriteBlocks(r *rewriter, region *ir.Region) {
	for block := range region.Blocks() {
		if !slices.ContainsFunc(block.Args(), bufferize.IsTensor) {
			continue
		}
		types := bufferTypes(r, block.Args())
		for i, arg := range block.Args() {
			if !arg.HasUses() {
				arg.SetType(types[i])
			}
			retype(r, block.Args()[i:i+1], types[i:], ir.AtStart(block))
		}
		for edge := range block.Predecessors() {
			passed := passedOn(r, edge)
			first := ir.IndexIn(edge.Owner().Operands(), passed)
			for i, v := range passed {
				if bufferize.IsTensor(v) {
					r.Within(ir.AfterValue(v), func() { edge.Owner().SetOperand(first+i, castTo(r, r.AsBuffer(v, r.TypeOf(v)), types[i])) })
				}
			}
		}
	}
}
