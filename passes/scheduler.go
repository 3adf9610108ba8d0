package passes

import (
	"github.com/strata-compiler/strata/conversions/elementwisetolinalg"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/transforms/canonicalize"
	"github.com/strata-compiler/strata/transforms/checkschedulable"
	"github.com/strata-compiler/strata/transforms/materializebaseaddresses"
	"github.com/strata-compiler/strata/transforms/unaliaslinalgouts"
	"github.com/strata-compiler/strata/transforms/unshareaccesstiles"
)

// PrepareScheduler is --spyre-prepare-scheduler.
var PrepareScheduler = pass.Pipeline[materializebaseaddresses.Options]{
	Name:  "spyre-prepare-scheduler",
	Doc:   "Brings KTIR into the form that Spyre's dataflow scheduler reads, or says what it would not accept.",
	Steps: prepareScheduler,
}

func prepareScheduler(opts materializebaseaddresses.Options) []pass.Step {
	return []pass.Step{
		materializebaseaddresses.Pass.With(opts),
		canonicalize.Pass.Default(), // An address plus a constant offset becomes one constant.
		elementwisetolinalg.Pass.Default(),
		unaliaslinalgouts.Pass.Default(),
		unshareaccesstiles.Pass.Default(),
		checkschedulable.Pass.Default(),
	}
}
