package scf

import (
	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Canonicalize implements rewrite.Canonicalizer.
func (op IndexSwitchOp) Canonicalize(rw *rewrite.Rewriter) bool {
	index, known := ir.ConstInt64(op.Arg())
	if known {
		rw.ReplaceWithBody(op, op.RegionFor(index).Entry())
	}
	return known || rewrite.SimplifyFlows(rw, op)
}

// Canonicalize implements rewrite.Canonicalizer.
func (op ExecuteRegionOp) Canonicalize(rw *rewrite.Rewriter) bool {
	switch region := op.Region(); {
	case !op.NoInline() && region.HasOneBlock() && ir.Is[YieldOp](region.Entry().Last()):
		rw.ReplaceWithBody(op, region.Entry())
	case !op.NoInline() && (ir.Is[ir.Callable](op.Parent()) || ir.Is[ExecuteRegionOp](op.Parent())):
		op.Inline(rw)
	default:
		return rewrite.SimplifyFlows(rw, op)
	}
	return true
}

// Inline replaces the op with its blocks, joined by branches. The region around it must allow several blocks.
func (op ExecuteRegionOp) Inline(rw *rewrite.Rewriter) {
	head := op.Block()
	tail := rw.SplitBlock(ir.Before(op.Op))
	rw.SetPoint(ir.AtEnd(head))
	rw.Loc = op.Loc()
	cf.NewBranch(rw, nil, op.Region().Entry())
	for block := range op.Region().Blocks() {
		if yield, ok := ir.As[YieldOp](block.Last()); ok {
			rw.At(yield.Op)
			cf.NewBranch(rw, yield.Operands(), tail)
			rw.Erase(yield)
		}
	}
	rw.InlineRegion(op.Region(), tail.Region(), tail)
	for _, result := range op.Results() {
		tail.AddArg(result.Type(), op.Loc())
	}
	rw.Replace(op, tail.Args()...)
}
