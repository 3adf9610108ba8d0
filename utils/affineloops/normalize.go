package affineloops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	algebra "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

func isNormal(lower affine.Application, step int64) bool {
	first, ok := lower.AsConst()
	return ok && first == 0 && step == 1
}

// leavesNoRoom reports whether a bound is so large a constant that its sum with another may wrap around.
func leavesNoRoom(bounds ...affine.Application) bool {
	return slices.ContainsFunc(bounds, func(bound affine.Application) bool {
		n, ok := bound.AsConst()
		return ok && (n >= 1<<62 || n <= -1<<62)
	})
}

// IsNormal reports whether a loop counts from 0 in steps of 1.
func IsNormal(loop affine.ForOp) bool { return isNormal(loop.LowerBound(), loop.Step()) }

// indexAt returns the index of a loop after count steps.
func indexAt(lower affine.Application, step int64, count *ir.Value) affine.Application {
	return Combine(lower, affine.OfDims(count), func(first, n algebra.Expr) algebra.Expr {
		return algebra.Add(first, algebra.Mul(n, algebra.Const(step)))
	})
}

// ReplaceIndex gives the uses of an induction variable to a value that is computed from it.
func ReplaceIndex(iv, with *ir.Value) {
	iv.ReplaceUsesIf(with, func(use *ir.Use) bool { return use.Owner() != with.DefiningOp() })
}

// Normalize makes a loop count from 0 in steps of 1, unless its lower bound has several results
// or a bound is near the end of the range. It reports whether it changed anything.
func Normalize(rw *rewrite.Rewriter, loop affine.ForOp) bool {
	counts, ok := Trips(loop)
	if !ok || IsNormal(loop) || leavesNoRoom(loop.LowerBound(), loop.UpperBound()) {
		return false
	}
	rw.At(loop.Op)
	rw.SetPoint(ir.AtStart(loop.Body()))
	ReplaceIndex(loop.InductionVar(), indexAt(loop.LowerBound(), loop.Step(), loop.InductionVar()).Canonical().Apply(rw))
	loop.SetLowerBound(affine.Constant(0))
	loop.SetStep(1).SetUpperBound(counts)
	return true
}

// NormalizeParallel is Normalize for every dimension of a parallel loop whose bounds each have one result.
func NormalizeParallel(rw *rewrite.Rewriter, loop affine.ParallelOp) bool {
	lowers, uppers, steps := loop.LowerBounds(), loop.UpperBounds(), loop.Steps()
	normal, counts := true, make([]affine.Application, len(steps))
	for i, step := range steps {
		if lowers[i].Map.NumResults() != 1 || uppers[i].Map.NumResults() != 1 || leavesNoRoom(lowers[i], uppers[i]) {
			return false
		}
		normal, counts[i] = normal && isNormal(lowers[i], step), trips(lowers[i], uppers[i], step)
	}
	if normal {
		return false
	}
	rw.At(loop.Op)
	rw.SetPoint(ir.AtStart(loop.Body()))
	for i, iv := range loop.InductionVars() {
		ReplaceIndex(iv, indexAt(lowers[i], steps[i], iv).Apply(rw))
	}
	loop.SetBounds(affine.Application{Map: algebra.ConstantMap(make([]int64, len(steps))...)}, affine.Join(counts...))
	loop.SetSteps(slices.Repeat([]int64{1}, len(steps)))
	return true
}
