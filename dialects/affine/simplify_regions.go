package affine

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// simplifiedBound returns a loop's bound, which is the greatest or the least of its results, in its simplest form.
func (a Application) simplifiedBound(greatest bool) Application {
	if _, ok := a.AsConst(); ok && len(a.Operands) == 0 {
		return a
	}
	if n, ok := a.constantExtremum(greatest); ok {
		return Constant(n)
	}
	if !greatest {
		a = a.withoutRedundant(false)
	}
	if a = a.Composed().Canonical(); greatest {
		a = a.withoutRedundant(true)
	}
	return a.withResults(slices.Compact(slices.Clone(a.Map.Results())))
}

// Fold simplifies the bounds, and gives the results of a loop that never runs or does nothing.
func (op ForOp) Fold([]ir.Attr) (folded ir.Folded) {
	if lower := op.LowerBound().simplifiedBound(true); !lower.Equal(op.LowerBound()) {
		op.SetLowerBound(lower)
		folded.InPlace = true
	}
	if upper := op.UpperBound().simplifiedBound(false); !upper.Equal(op.UpperBound()) {
		op.SetUpperBound(upper)
		folded.InPlace = true
	}
	if results := op.knownResults(); len(results) > 0 {
		return ir.FoldToValues(results)
	}
	return folded
}

func (op ForOp) knownResults() []*ir.Value {
	trips, known := op.TripCount()
	if known && trips == 0 {
		return op.Inits()
	}
	if op.Body().First() != op.Body().Last() {
		return nil
	}
	results := slices.Clone(op.YieldedValues())
	for i, v := range results {
		switch from := slices.Index(op.RegionIterArgs(), v); {
		case from == i || from >= 0 && trips == 1:
			results[i] = op.Inits()[from]
		case v.Block() == op.Body() || !known:
			return nil
		}
	}
	return results
}

// Fold composes the bounds.
func (op ParallelOp) Fold([]ir.Attr) ir.Folded {
	lower, upper := op.LowerBound().Composed(), op.UpperBound().Composed()
	changed := !lower.Equal(op.LowerBound()) || !upper.Equal(op.UpperBound())
	if changed {
		op.SetBounds(lower, upper)
	}
	return ir.FoldInPlace(changed)
}

// Fold composes the condition.
func (op IfOp) Fold([]ir.Attr) ir.Folded {
	old := op.Application()
	a := old
	if slices.ContainsFunc(a.Operands, func(v *ir.Value) bool { return ir.Is[ApplyOp](v.DefiningOp()) }) {
		a = a.Composed()
	}
	if a = a.Canonical(); a.Equal(old) {
		return ir.Folded{}
	}
	op.SetCondition(op.Condition().WithMap(a.Map)).SetOperands(a.Operands)
	return ir.FoldInPlace(true)
}

// Canonicalize removes an empty second region, and takes the one branch of a condition that is plainly true or false.
func (op IfOp) Canonicalize(rw *rewrite.Rewriter) bool {
	otherwise, constraints := op.ElseBlock(), op.Condition().Constraints()
	switch {
	case otherwise != nil && otherwise.First() == otherwise.Last() && len(op.Results()) == 0:
		rw.Modify(op, func() { rw.EraseBlock(otherwise) })
	case len(constraints) == 1 && constraints[0] == affine.Constraint{Expr: affine.Const(0), IsEq: true}:
		rw.ReplaceWithBody(op, op.ThenBlock())
	case !op.Condition().IsCanonicalEmpty():
		return false
	case otherwise != nil:
		rw.ReplaceWithBody(op, otherwise)
	default:
		rw.Erase(op)
	}
	return true
}
