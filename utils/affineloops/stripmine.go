package affineloops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	algebra "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/checked"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// A strip is the indices of a loop from start up to, but not including, end.
type strip struct{ start, end affine.Application }

func checkSize(loop affine.ForOp, size ir.Mixed) error {
	if leavesNoRoom(loop.LowerBound(), loop.UpperBound()) {
		return loop.Errorf("cannot be tiled: a bound is so large that a tile's end could wrap around")
	}
	if size.Value != nil {
		if !affine.IsValidSymbolIn(size.Value, affine.ScopeOf(loop.Op)) || !new(ir.Dominance).ValueDominates(size.Value, loop.Op) {
			return loop.Errorf("cannot be tiled by a size that is not a symbol defined before it")
		}
	} else if _, fits := checked.Mul(size.Static, loop.Step()); !fits || size.Static < 1 {
		return loop.Errorf("cannot be tiled by a size of %d", size.Static)
	}
	return nil
}

// atLeastOne returns a size as a symbol or a constant, with 1 in place of a value that is not positive.
func atLeastOne(rw *rewrite.Rewriter, size ir.Mixed) affine.Application {
	if size.Value == nil {
		return affine.Constant(size.Static)
	}
	return affine.OfSymbol(affine.NewMax(rw, []*ir.Value{size.Value}, algebra.NewMap(0, 1, algebra.Symbol(0), algebra.Const(1))).Out())
}

func firstResult(a affine.Application) affine.Application { return a.WithResults(a.Map.Result(0)) }

// stripLoop builds a loop, with no ops in it, over strips of size steps that cover the indices from lower to upper.
func stripLoop(rw *rewrite.Rewriter, lower, upper, size affine.Application, step int64, inits []*ir.Value) (affine.ForOp, strip) {
	stride := Each(size, func(e algebra.Expr) algebra.Expr { return algebra.Mul(e, algebra.Const(step)) })
	if n, ok := stride.AsConst(); ok {
		loop := affine.CreateFor(rw, lower, upper, n, inits)
		start := affine.OfDims(loop.InductionVar())
		return loop, strip{start, Offset(start, n)}
	}
	// A step must be a constant, so this loop counts the strips.
	base := firstResult(lower)
	count := Combine(Combine(upper, base, algebra.Sub), stride, algebra.CeilDiv).Canonical()
	loop := affine.CreateFor(rw, affine.Constant(0), count, 1, inits)
	start := Combine(Combine(affine.OfDims(loop.InductionVar()), stride, algebra.Mul), base, algebra.Add)
	return loop, strip{start, Combine(start, stride, algebra.Add)}
}

// clip returns the bounds of a loop's iterations within the strip. If the strips start where the loop does, they are
// aligned. Otherwise the lower bound must have one result, or the step be 1.
func (s strip) clip(lower, upper affine.Application, step int64, aligned bool) (first, end affine.Application) {
	if first = s.start; !aligned {
		if step != 1 {
			first = Combine(s.start, lower, func(start, low algebra.Expr) algebra.Expr {
				return algebra.Add(low, algebra.Mul(algebra.CeilDiv(algebra.Sub(start, low), algebra.Const(step)), algebra.Const(step)))
			})
		}
		first = affine.Join(first, lower)
	}
	return first.Canonical(), affine.Join(s.end, upper).Canonical()
}

// isAligned reports whether strips that are laid from a loop's own bounds start at its first index.
func isAligned(loop affine.ForOp, size ir.Mixed) bool {
	return size.Value == nil || loop.LowerBoundMap().NumResults() == 1
}

func checkAlignable(loop affine.ForOp, aligned bool) error {
	if !aligned && loop.Step() != 1 && loop.LowerBoundMap().NumResults() > 1 {
		return loop.Errorf("cannot be tiled, since it has both a step and several lower bounds")
	}
	return nil
}

// StripMine puts a loop inside a new one, which it returns, so that it runs at most size iterations at a time.
// The iterations keep their order. The size is a positive number, or a symbol, which counts as 1 if it is less.
func StripMine(rw *rewrite.Rewriter, loop affine.ForOp, size ir.Mixed) (affine.ForOp, error) {
	if err := checkSize(loop, size); err != nil {
		return affine.ForOp{}, err
	}
	if err := checkAlignable(loop, isAligned(loop, size)); err != nil {
		return affine.ForOp{}, err
	}
	rw.At(loop.Op)
	strips, s := stripLoop(rw, loop.LowerBound(), loop.UpperBound(), atLeastOne(rw, size), loop.Step(), slices.Clone(loop.Inits()))
	for i, result := range loop.Results() {
		result.ReplaceAllUsesWith(strips.Result(i))
	}
	first, end := s.clip(loop.LowerBound(), loop.UpperBound(), loop.Step(), isAligned(loop, size))
	loop.SetLowerBound(first)
	loop.SetUpperBound(end)
	loop.SetOperandGroup(2, strips.RegionIterArgs()...)
	rw.SetPoint(ir.AtEnd(strips.Body()))
	rw.Move(loop, ir.Before(affine.NewYield(rw, loop.Results()).Op))
	return strips, nil
}
