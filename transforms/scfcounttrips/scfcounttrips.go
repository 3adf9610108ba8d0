// Package scfcounttrips is the scf-count-trips pass.
package scfcounttrips

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/scfloops"
)

// Pass is scf-count-trips.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "scf-count-trips",
	Doc:   "Makes each loop whose last step could wrap around count its trips from 0, so that it is lowered exactly whatever its bounds.",
	Scope: pass.Local,
	Run:   run,
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	rw, changed := pass.Scratch[rewrite.Rewriter](ctx), false
	for _, loop := range ir.Collect[ir.Loop](root) {
		op := loop.Operation()
		if forall, ok := ir.As[scf.ForallOp](op); ok && len(forall.Outputs()) == 0 && !slices.ContainsFunc(forall.MixedStep(), isNotPositive) {
			op, changed = forall.ToParallel(rw).Op, true
		}
		switch view := ir.ViewOf(op).(type) {
		case scf.ForOp:
			changed = scfloops.CountTrips(rw, view) || changed
		case scf.ParallelOp:
			changed = scfloops.CountPoints(rw, view) || changed
		}
	}
	ctx.SetChanged(changed)
	return nil
}

func isNotPositive(step ir.Mixed) bool {
	n, known := step.Const()
	return known && n <= 0
}
