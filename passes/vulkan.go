package passes

import (
	"github.com/strata-compiler/strata/conversions/gputospirv"
	"github.com/strata-compiler/strata/conversions/loweraffine"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/transforms/canonicalize"
	"github.com/strata-compiler/strata/transforms/cse"
	"github.com/strata-compiler/strata/transforms/foldmemrefaliases"
	"github.com/strata-compiler/strata/transforms/gpuoutline"
	"github.com/strata-compiler/strata/transforms/inline"
	"github.com/strata-compiler/strata/transforms/scfcounttrips"
	"github.com/strata-compiler/strata/transforms/spirvabi"
	"github.com/strata-compiler/strata/transforms/spirvgl"
	"github.com/strata-compiler/strata/transforms/spirvvce"
	"github.com/strata-compiler/strata/transforms/vulkankernels"
)

// workgroupThreads is the most that every Vulkan device allows.
const workgroupThreads = 128

// LowerForVulkan adds a spirv.module that is ready to serialise. The host's code stays, to say how to dispatch it.
var LowerForVulkan = pass.Pipeline[vulkankernels.Options]{
	Name: "gpu-lower-to-vulkan",
	Doc:  "Turns linalg on memrefs, parallel loops and launches into Vulkan compute shaders in the spirv dialect.",
	Steps: func(opts vulkankernels.Options) []pass.Step {
		// A shader can neither pass a buffer to a function nor make a view of one.
		steps := append([]pass.Step{inline.Pass.Default()}, toLaunches(workgroupThreads)...)
		return append(steps,
			foldmemrefaliases.Pass.Default(),
			loweraffine.Pass.Default(),
			canonicalize.Pass.Default(),

			gpuoutline.SinkPass.Default(),
			vulkankernels.CapturesPass.Default(),
			outlineKernels(),
			pass.Nest("gpu.module", scfcounttrips.Pass.Default()),
			canonicalize.Pass.Default(),
			cse.Pass.Default(),
			vulkankernels.Pass.With(opts),

			gputospirv.Pass.Default(),
			pass.Nest("spirv.module",
				spirvabi.Pass.Default(),
				vulkankernels.AtomicsPass.Default(),
				spirvgl.Pass.Default(),
				cse.Pass.Default(),
				spirvvce.Pass.Default(),
			),
		)
	},
}
