// Package affineloops measures and reshapes affine.for loops: it unrolls, normalises, strip-mines and tiles them.
package affineloops

import (
	"math"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	algebra "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/checked"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/dependence"
)

// InnerFirst returns the loops inside root, each after those that it holds.
func InnerFirst(root *ir.Op) (loops []affine.ForOp) {
	ir.Walk(root, func(op *ir.Op) {
		if loop, ok := ir.As[affine.ForOp](op); ok && op != root {
			loops = append(loops, loop)
		}
	})
	return loops
}

// Outermost returns the loops that lie directly in a region.
func Outermost(region *ir.Region) (loops []affine.ForOp) {
	for block := range region.Blocks() {
		for op := range block.Ops() {
			if loop, ok := ir.As[affine.ForOp](op); ok {
				loops = append(loops, loop)
			}
		}
	}
	return loops
}

// PerfectNest returns a loop, and each loop that is all that the one before holds.
func PerfectNest(loop affine.ForOp) (nest []affine.ForOp) {
	for ok := true; ok; {
		nest = append(nest, loop)
		first := loop.Body().First()
		loop, ok = ir.As[affine.ForOp](first)
		ok = ok && first.Next() == first.Block().Last()
	}
	return nest
}

// Each returns the application with f applied to each of its results.
func Each(a affine.Application, f func(algebra.Expr) algebra.Expr) affine.Application {
	results := make([]algebra.Expr, a.Map.NumResults())
	for i, e := range a.Map.Results() {
		results[i] = f(e)
	}
	return a.WithResults(results...)
}

// Combine returns f of each result of a, and the one result of b.
func Combine(a, b affine.Application, f func(x, y algebra.Expr) algebra.Expr) affine.Application {
	both, n := affine.Join(a, b), a.Map.NumResults()
	return Each(both.WithResults(both.Map.Results()[:n]...), func(x algebra.Expr) algebra.Expr { return f(x, both.Map.Result(n)) })
}

// Offset returns the application with n added to each result.
func Offset(a affine.Application, n int64) affine.Application {
	return Each(a, func(e algebra.Expr) algebra.Expr { return algebra.Add(e, algebra.Const(n)) })
}

// trips returns the steps from the one result of lower to each result of upper.
func trips(lower, upper affine.Application, step int64) affine.Application {
	span := Combine(upper, lower, algebra.Sub).Composed().Canonical()
	return Each(span, func(e algebra.Expr) algebra.Expr { return algebra.CeilDiv(e, algebra.Const(step)) })
}

// Trips returns the application whose least result, if positive, is how often a loop runs.
// It fails if the lower bound has several results.
func Trips(loop affine.ForOp) (affine.Application, bool) {
	if n, ok := loop.TripCount(); ok {
		return affine.Constant(int64(n)), n <= math.MaxInt64
	}
	if loop.LowerBoundMap().NumResults() != 1 {
		return affine.Application{}, false
	}
	return trips(loop.LowerBound(), loop.UpperBound(), loop.Step()), true
}

// TripCount returns how often a loop runs, if that is a constant. Its bounds need not be.
func TripCount(loop affine.ForOp) (int64, bool) {
	counts, ok := Trips(loop)
	if !ok {
		return 0, false
	}
	least := int64(math.MaxInt64)
	for _, e := range counts.Map.Results() {
		n, known := e.AsConst()
		if !known {
			return 0, false
		}
		least = min(least, n)
	}
	return max(least, 0), true
}

// AlwaysRuns reports whether a loop is known to run at least once.
func AlwaysRuns(loop affine.ForOp) bool {
	if n, known := loop.TripCount(); known {
		return n > 0
	}
	return dependence.NeverCrossed(loop.Op, Offset(loop.LowerBound(), 1), loop.UpperBound())
}

// TripsDivideBy reports whether a loop is known to run a multiple of n times.
func TripsDivideBy(loop affine.ForOp, n int64) bool {
	counts, ok := Trips(loop)
	if !ok {
		return n == 1
	}
	var divisor int64
	for _, e := range counts.Map.Results() {
		divisor = checked.GCD(divisor, e.LargestKnownDivisor())
	}
	return divisor%n == 0
}

// Promote replaces a loop that runs exactly once with its body, and reports whether it was one.
func Promote(rw *rewrite.Rewriter, loop affine.ForOp) bool {
	if n, known := TripCount(loop); !known || n != 1 {
		return false
	}
	var index *ir.Value
	rw.At(loop.Op)
	switch first, isConst := loop.LowerBound().AsConst(); {
	case !loop.InductionVar().HasUses():
	case isConst:
		if function, ok := ir.Enclosing[ir.Callable](loop.Op); ok && ir.EnclosingWith(loop.Op, ir.IsolatedFromAbove) == function.Operation() {
			rw.SetPoint(ir.AtStart(function.Body().Entry()))
		}
		index = arith.ConstIndex(rw, first)
	case loop.LowerBoundMap() == algebra.Identity(1):
		index = loop.LowerBoundOperands()[0]
	default:
		index = loop.LowerBound().Apply(rw)
	}
	rw.ReplaceWithBody(loop, loop.Body(), append([]*ir.Value{index}, loop.Inits()...)...)
	return true
}

// MoveBody moves all but the terminator of one block to the start of another.
func MoveBody(from, to *ir.Block) {
	before := to.First()
	for op := range from.Ops() {
		if op != from.Last() {
			to.Insert(op, before)
		}
	}
}

// emptyLoop builds a loop that holds only its terminator, and leaves the builder inside it.
func emptyLoop(rw *rewrite.Rewriter, lower, upper affine.Application, step int64) affine.ForOp {
	loop := affine.BuildFor(rw, lower, upper, step, nil, func(*ir.Value, []*ir.Value) []*ir.Value { return nil })
	rw.SetPoint(ir.AtStart(loop.Body()))
	return loop
}
