package passes

import (
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/transforms/canonicalize"
	"github.com/strata-compiler/strata/transforms/cse"
	"github.com/strata-compiler/strata/transforms/deallocsimplify"
	"github.com/strata-compiler/strata/transforms/expandrealloc"
	"github.com/strata-compiler/strata/transforms/lowerdeallocations"
	"github.com/strata-compiler/strata/transforms/ownershipdealloc"
)

// BufferDeallocation frees the buffers of a bufferised program.
var BufferDeallocation = pass.Pipeline[ownershipdealloc.Options]{
	Name: "buffer-deallocation-pipeline",
	Doc:  "Adds a memref.dealloc for every buffer that is allocated on the heap and not returned.",
	Steps: func(opts ownershipdealloc.Options) []pass.Step {
		return []pass.Step{
			expandrealloc.Pass.With(expandrealloc.Options{EmitDeallocs: false}),
			canonicalize.Pass.Default(),
			ownershipdealloc.Pass.With(opts),
			canonicalize.Pass.Default(),
			deallocsimplify.Pass.Default(),
			lowerdeallocations.Pass.Default(),
			cse.Pass.Default(),
			canonicalize.Pass.Default(),
		}
	},
}
