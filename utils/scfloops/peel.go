// Package scfloops reshapes scf's loops: it peels, strip-mines, tiles and fuses them, and shares them among processors.
// A function that refuses a loop changes nothing.
package scfloops

import (
	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	maps "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/indexfacts"
)

// The positions of an scf.for's controls among its operands.
const (
	lowerBound = iota
	upperBound
	stepSize
)

// isSignedIndex reports whether affine maps can describe a loop's controls.
func isSignedIndex(loop scf.ForOp) bool {
	return loop.InductionVar().Type() == ir.Index && !loop.UnsignedCmp()
}

// PeelLast moves a loop's last iteration, if less than a whole step is left for it, to a loop of its own, which it
// returns. It decides the affine.min and affine.max ops that tell the two apart. It fails if there is nothing to peel.
func PeelLast(rw *rewrite.Rewriter, loop scf.ForOp) (partial scf.ForOp, ok bool) {
	lb, ub, step := loop.LowerBound(), loop.UpperBound(), loop.Step()
	if trips, known := loop.TripCount(); known && trips == 0 || endsOnWholeStep(loop) {
		return partial, false
	}
	rw.At(loop.Op)
	if !isSignedIndex(loop) || loop.HasHugeControl() {
		rest := arith.NewRemUI(rw, arith.NewSubI(rw, ub, lb).Out(), step).Out()
		return splitAt(rw, loop, arith.NewSelect(rw, loop.InBounds(rw, lb), arith.NewSubI(rw, ub, rest).Out(), lb).Out()), true
	}
	partial = splitAt(rw, loop, evaluate(rw, loop, maps.Sub(maps.Symbol(1), remainder())))
	decideExtrema(rw, loop, ub, true)
	decideExtrema(rw, partial, ub, false)
	if facts := indexfacts.New(); !facts.AtMost(facts.Of(lb), facts.Of(ub)) {
		// With crossed bounds, the split lies below both.
		rw.At(partial.Op)
		runOnlyIf(rw, partial.InBounds(rw, lb), partial)
	}
	return partial, true
}

// remainder is (ub - lb) mod step, over the symbols of controls.
func remainder() maps.Expr { return maps.Mod(maps.Sub(maps.Symbol(1), maps.Symbol(0)), maps.Symbol(2)) }

// controls applies an expression whose symbols are a loop's bounds and step.
func controls(loop scf.ForOp, e maps.Expr) affine.Application {
	return affine.Application{Map: maps.NewMap(0, 3, e), Operands: []*ir.Value{loop.LowerBound(), loop.UpperBound(), loop.Step()}}
}

func evaluate(rw *rewrite.Rewriter, loop scf.ForOp, e maps.Expr) *ir.Value {
	a := controls(loop, e).Legal()
	return rw.Folded(affine.NewApply(rw, a.Operands, a.Map))
}

func endsOnWholeStep(loop scf.ForOp) bool {
	if step, ok := ir.ConstInt64(loop.Step()); ok && step <= 1 {
		return true
	}
	rest, known := controls(loop, remainder()).Composed().AsConst()
	return known && rest == 0 && !loop.HasHugeControl()
}

// PeelFirst makes a loop run only its first iteration, and returns a new loop for the others. It fails if there are
// known to be none.
func PeelFirst(rw *rewrite.Rewriter, loop scf.ForOp) (rest scf.ForOp, ok bool) {
	trips, known := loop.TripCount()
	if known && trips <= 1 {
		return rest, false
	}
	rw.At(loop.Op)
	lb, ub := loop.LowerBound(), loop.UpperBound()
	var second *ir.Value
	if isSignedIndex(loop) && !loop.HasHugeControl() {
		second = evaluate(rw, loop, maps.Add(maps.Symbol(0), maps.Symbol(2)))
		facts := indexfacts.New()
		known = known || facts.AtMost(facts.Sum(facts.Of(lb), maps.Linear{Const: 1}, 1), facts.Of(ub))
	} else {
		second = loop.Advance(rw, lb)
	}
	if rest = splitAt(rw, loop, second); !known {
		rw.At(loop.Op)
		runOnlyIf(rw, rest.InBounds(rw, lb), loop, rest)
	}
	return rest, true
}

// splitAt ends a loop at an index, and returns a copy that goes on from there.
func splitAt(rw *rewrite.Rewriter, loop scf.ForOp, index *ir.Value) scf.ForOp {
	rw.SetPoint(ir.After(loop.Op))
	rest := scf.ForOp{Op: rw.Clone(loop.Op, nil)}
	for i, result := range loop.Results() {
		rw.ReplaceAllUses(result, rest.Result(i))
		rw.SetOperand(rest, stepSize+1+i, result)
	}
	rw.SetOperand(rest, lowerBound, index)
	rw.SetOperand(loop, upperBound, index)
	return rest
}

// runOnlyIf moves adjacent loops, each of which takes over the results of the one before, under a condition.
func runOnlyIf(rw *rewrite.Rewriter, condition *ir.Value, loops ...scf.ForOp) {
	inits, results := loops[0].InitArgs(), loops[len(loops)-1].Results()
	guard := scf.CreateIf(rw, ir.TypesOf(results), condition, len(results) > 0)
	for i, result := range results {
		rw.ReplaceAllUses(result, guard.Result(i))
	}
	for _, loop := range loops {
		rw.Move(loop, ir.AtEnd(guard.ThenBlock()))
	}
	rw.Within(ir.AtEnd(guard.ThenBlock()), func() { scf.NewYield(rw, results) })
	if len(results) > 0 {
		rw.Within(ir.AtEnd(guard.ElseBlock()), func() { scf.NewYield(rw, inits) })
	}
}

// decideExtrema uses that a whole step lies between a loop's index and ub, or that none does.
func decideExtrema(rw *rewrite.Rewriter, loop scf.ForOp, ub *ir.Value, wholeStep bool) {
	ir.Walk(loop.Op, func(op *ir.Op) {
		if !indexfacts.IsExtremum(op) {
			return
		}
		facts := indexfacts.New()
		if next := facts.Sum(facts.Of(loop.InductionVar()), facts.Of(loop.Step()), 1); wholeStep {
			facts.AddLessEq(next, facts.Of(ub))
		} else {
			facts.AddLess(facts.Of(ub), next)
		}
		facts.Decide(rw, op)
	})
}
