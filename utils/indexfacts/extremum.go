package indexfacts

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	maps "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// IsExtremum reports whether op is an affine.min or an affine.max.
func IsExtremum(op *ir.Op) bool { return op.Kind() == &affine.MinKind || op.Kind() == &affine.MaxKind }

// Decide replaces an affine.min or affine.max with the one result that is proven always to win, if there is one.
// Among equals it prefers a constant. It leaves an op that can never run.
func (f *Facts) Decide(rw *rewrite.Rewriter, op *ir.Op) bool {
	a := affine.ApplicationsOf(op)[0]
	results := f.Results(a)
	winner := -1
	for i, candidate := range results {
		if winner >= 0 && len(candidate.Coeffs) > 0 {
			continue
		}
		mayLose := slices.ContainsFunc(results, func(other maps.Linear) bool {
			if op.Kind() == &affine.MinKind {
				return !f.AtMost(candidate, other)
			}
			return !f.AtMost(other, candidate)
		})
		if !mayLose {
			winner = i
		}
	}
	if winner < 0 || isImpossible(f.Set) {
		return false
	}
	a.Map = a.Map.SubMap(winner)
	a = a.Canonical()
	a.Map = a.Map.Simplify()
	rw.At(op)
	rw.Replace(op, rw.Folded(affine.NewApply(rw, a.Operands, a.Map)))
	return true
}
