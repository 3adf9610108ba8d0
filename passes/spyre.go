package passes

import (
	"github.com/strata-compiler/strata/conversions/convertttirfunctions"
	"github.com/strata-compiler/strata/conversions/guardraggededges"
	"github.com/strata-compiler/strata/conversions/lowercomputeops"
	"github.com/strata-compiler/strata/conversions/lowerdescriptormemory"
	"github.com/strata-compiler/strata/conversions/lowerintertile"
	"github.com/strata-compiler/strata/conversions/lowerscalarload"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/transforms/canonicalize"
	"github.com/strata-compiler/strata/transforms/cse"
	"github.com/strata-compiler/strata/transforms/dropmodulehints"
	"github.com/strata-compiler/strata/transforms/expandcarrieddescriptors"
	"github.com/strata-compiler/strata/transforms/expanddescriptorreduce"
	"github.com/strata-compiler/strata/transforms/exposeprogramids"
	"github.com/strata-compiler/strata/transforms/finishktir"
	"github.com/strata-compiler/strata/transforms/inline"
	"github.com/strata-compiler/strata/transforms/lowerprogramid"
	"github.com/strata-compiler/strata/transforms/rewritedescriptorlayout"
	"github.com/strata-compiler/strata/transforms/rewritepointers"
	"github.com/strata-compiler/strata/transforms/symboldce"
	"github.com/strata-compiler/strata/transforms/tritoncombine"
	"github.com/strata-compiler/strata/transforms/tritonreorderbroadcast"
)

// KTIROptions are the options of [TTIRToKTIR].
type KTIROptions struct {
	Grid       []int64 `opt:"grid" help:"programs along each axis of the launch"`
	DataLayout string  `opt:"data-layout" choices:"device,host" help:"whether memory holds arrays that have a stick layout as sticks, or in their logical order"`
}

// TTIRToKTIR is --spyre-ttir-to-ktir.
var TTIRToKTIR = pass.Pipeline[KTIROptions]{
	Name:     "spyre-ttir-to-ktir",
	Doc:      "Compiles Triton kernels, as the front end prints them, to KTIR for Spyre.",
	Defaults: KTIROptions{Grid: []int64{lowerprogramid.Cores}, DataLayout: "device"},
	Validate: func(opts KTIROptions) error { return lowerprogramid.ValidateGrid(opts.Grid) },
	Steps:    ttirToKTIR,
}

// ttirToKTIR has the passes that need the whole module first, so that each function then goes through all the others
// while it is in the cache.
func ttirToKTIR(opts KTIROptions) []pass.Step {
	var forTurns []pass.Step
	if ir.NumElements(opts.Grid) > lowerprogramid.Cores {
		forTurns = append(forTurns, exposeprogramids.Pass.Default())
	}
	return append(forTurns,
		inline.Pass.Default(),
		symboldce.Pass.Default(),
		dropmodulehints.Pass.Default(),

		// Simplify the TTIR.
		canonicalize.Pass.Default(),
		tritoncombine.Pass.Default(),
		tritonreorderbroadcast.Pass.Default(),
		cse.Pass.Default(),

		// Lower memory accesses.
		rewritepointers.Pass.Default(),
		expandcarrieddescriptors.Pass.Default(),
		expanddescriptorreduce.Pass.With(expanddescriptorreduce.Options{Grid: opts.Grid}),
		guardraggededges.Pass.With(guardraggededges.Options{Grid: opts.Grid}),
		lowerdescriptormemory.Pass.Default(),
		lowerscalarload.Pass.Default(),

		// Lower the rest.
		lowercomputeops.Pass.With(lowercomputeops.Options{SignedZeros: true}),
		rewritedescriptorlayout.Pass.With(rewritedescriptorlayout.Options{DataLayout: opts.DataLayout, Grid: opts.Grid}),
		lowerintertile.Pass.With(lowerintertile.Options{Grid: opts.Grid}),
		convertttirfunctions.Pass.Default(),
		lowerprogramid.Pass.With(lowerprogramid.Options{Grid: opts.Grid, AnyGrid: true}),

		// Simplify the KTIR.
		canonicalize.Pass.Default(),
		cse.Pass.Default(),
		finishktir.Pass.Default(),
	)
}
