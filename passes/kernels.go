package passes

import (
	"github.com/strata-compiler/strata/conversions/linalgtoloops"
	"github.com/strata-compiler/strata/conversions/loweraffine"
	"github.com/strata-compiler/strata/conversions/paralleltogpu"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/transforms/gpumaploops"
	"github.com/strata-compiler/strata/transforms/gpuoutline"
	"github.com/strata-compiler/strata/transforms/scfforallexpand"
)

// toLaunches is how the pipeline for each kind of GPU starts.
func toLaunches(maxThreads int) []pass.Step {
	return []pass.Step{
		linalgtoloops.ParallelPass.Default(),
		loweraffine.Pass.Default(),
		scfforallexpand.ToParallelPass.Default(),

		// Nothing may canonicalise between these three, since that would merge the loops for blocks and for threads.
		gpumaploops.TilePass.With(gpumaploops.TileOptions{MaxThreads: maxThreads}),
		gpumaploops.Pass.With(gpumaploops.Options{Policy: "innermost-first"}),
		paralleltogpu.Pass.With(paralleltogpu.Options{Strict: true, SkipEmpty: true}),
	}
}

func outlineKernels() pass.Step { return gpuoutline.Pass.With(gpuoutline.Options{Module: "kernels"}) }
