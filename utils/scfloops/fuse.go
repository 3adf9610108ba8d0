package scfloops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/dependence"
	"github.com/strata-compiler/strata/utils/indexfacts"
)

// FuseParallel replaces two loops of one block, between which no op has effects, with one in the place of the second.
// It fails unless they have the same controls, hold no other scf.parallel, and meet in memory only at equal indices.
func FuseParallel(rw *rewrite.Rewriter, first, second scf.ParallelOp) (fused scf.ParallelOp, ok bool) {
	if !slices.Equal(first.LowerBound(), second.LowerBound()) || !slices.Equal(first.UpperBound(), second.UpperBound()) ||
		!slices.Equal(first.Step(), second.Step()) || !isUsedOnlyAfter(first.Op, second.Op) ||
		len(ir.Collect[scf.ParallelOp](first.Op))+len(ir.Collect[scf.ParallelOp](second.Op)) > 2 || dependsAcross(first, second) {
		return fused, false
	}
	rw.At(second.Op)
	fused = scf.CreateParallel(rw, second.LowerBound(), second.UpperBound(), second.Step(), slices.Concat(first.InitVals(), second.InitVals()))
	ends := []scf.ReduceOp{first.Reduce(), second.Reduce()}
	rw.MergeBlocks(first.Body(), fused.Body(), fused.InductionVars())
	rw.MergeBlocks(second.Body(), fused.Body(), fused.InductionVars())
	rw.SetPoint(ir.AtEnd(fused.Body()))
	reduce := scf.NewReduce(rw, slices.Concat(ends[0].Operands(), ends[1].Operands()), len(fused.Results()))
	for i, region := range slices.Concat(ends[0].Reductions(), ends[1].Reductions()) {
		rw.InlineRegion(region, reduce.Reductions()[i], nil)
	}
	rw.Erase(ends[0])
	rw.Erase(ends[1])
	rw.Replace(second, fused.Results()[len(first.Results()):]...)
	rw.Replace(first, fused.Results()[:len(first.Results())]...)
	return fused, true
}

func isUsedOnlyAfter(op, later *ir.Op) bool {
	for _, result := range op.Results() {
		for user := range result.Users() {
			if holder := op.Block().Ancestor(user); holder != nil && (holder == later || holder.IsBefore(later)) {
				return false
			}
		}
	}
	return true
}

// dependsAcross reports whether an iteration of one loop may touch what another iteration of the other writes.
func dependsAcross(first, second scf.ParallelOp) bool {
	earlier, later := dependence.Distinct(dependence.Accesses(first.Op)), dependence.Distinct(dependence.Accesses(second.Op))
	// As in MLIR, a loop that makes its own buffers or views stays apart.
	if slices.ContainsFunc(later, func(a dependence.Access) bool { return a.Memref != nil && second.Region().Defines(a.Memref) }) {
		return true
	}
	var aliases dependence.Analysis
	for _, a := range earlier {
		for _, b := range later {
			if meeting, ok := indexfacts.Meet(&aliases, a, first.Op, b, second.Op); ok {
				for i, index := range first.InductionVars() {
					if meeting.MayDiffer(index, second.InductionVars()[i]) {
						return true
					}
				}
			}
		}
	}
	return false
}
