package scf

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// ToParallel replaces a loop that shares no tensors with an scf.parallel.
func (op ForallOp) ToParallel(rw *rewrite.Rewriter) ParallelOp {
	rw.At(op.Op)
	lbs, ubs := arith.MaterializeAll(rw, op.MixedLowerBound()), arith.MaterializeAll(rw, op.MixedUpperBound())
	loop := NewParallel(rw, nil, lbs, ubs, arith.MaterializeAll(rw, op.MixedStep()), nil)
	loop.SetAttr("mapping", op.Attr("mapping"))
	terminator := op.InParallel()
	rw.InlineRegion(op.Region(), loop.Region(), nil)
	rw.Within(ir.Before(terminator.Op), func() { BuildReduce(rw, nil, nil) })
	rw.Erase(terminator)
	rw.Erase(op)
	return loop
}

// ToNest replaces the loop with an scf.for for each dimension, which it returns outermost first.
func (op ParallelOp) ToNest(rw *rewrite.Rewriter) []ForOp {
	rw.At(op.Op)
	loops, results := BuildLoopNest(rw, op.LowerBound(), op.UpperBound(), op.Step(), op.InitVals(), func(ivs, carried []*ir.Value) []*ir.Value {
		reduce, reduced := op.Reduce(), slices.Clone(carried)
		rw.InlineBlock(op.Body(), rw.Point(), ivs)
		for i, region := range reduce.Reductions() {
			reduced[i] = rw.InlineBody(region.Entry(), reduce, carried[i], reduce.Operand(i))[0]
		}
		rw.Erase(reduce)
		return reduced
	})
	rw.Replace(op, results...)
	return loops
}
