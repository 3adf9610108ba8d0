package passes

import (
	"slices"

	"github.com/strata-compiler/strata/conversions/bufferizationtomemref"
	"github.com/strata-compiler/strata/conversions/elementwisetolinalg"
	"github.com/strata-compiler/strata/conversions/linalgtoloops"
	"github.com/strata-compiler/strata/conversions/loweraffine"
	"github.com/strata-compiler/strata/conversions/lowerquantops"
	"github.com/strata-compiler/strata/conversions/mathtolibc"
	"github.com/strata-compiler/strata/conversions/matmultocblas"
	"github.com/strata-compiler/strata/conversions/reconcileunrealizedcasts"
	"github.com/strata-compiler/strata/conversions/scftocf"
	"github.com/strata-compiler/strata/conversions/tollvm"
	"github.com/strata-compiler/strata/conversions/vectortoscf"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/transforms/arithexpand"
	"github.com/strata-compiler/strata/transforms/canonicalize"
	"github.com/strata-compiler/strata/transforms/checkllvm"
	"github.com/strata-compiler/strata/transforms/cse"
	"github.com/strata-compiler/strata/transforms/deallocsimplify"
	"github.com/strata-compiler/strata/transforms/expandrealloc"
	"github.com/strata-compiler/strata/transforms/expandstridedmetadata"
	"github.com/strata-compiler/strata/transforms/linalgdecompose"
	"github.com/strata-compiler/strata/transforms/lowerdeallocations"
	"github.com/strata-compiler/strata/transforms/lowervector"
	"github.com/strata-compiler/strata/transforms/markmanualbuffers"
	"github.com/strata-compiler/strata/transforms/memrefexpand"
	"github.com/strata-compiler/strata/transforms/memrefguardsizes"
	"github.com/strata-compiler/strata/transforms/oneshotbufferize"
	"github.com/strata-compiler/strata/transforms/ownershipdealloc"
	"github.com/strata-compiler/strata/transforms/scfcounttrips"
	"github.com/strata-compiler/strata/transforms/stripfuncquanttypes"
	"github.com/strata-compiler/strata/transforms/stripquanttypes"
	"github.com/strata-compiler/strata/transforms/vectorouterdims"
)

// CPUOptions are the options of [LowerForCPU].
type CPUOptions struct {
	BLAS bool `opt:"blas" help:"call cblas_sgemm and cblas_dgemm for the matrix products that they can do"`
}

// LowerForCPU is --cpu-lower-to-llvm.
var LowerForCPU = pass.Pipeline[CPUOptions]{
	Name: "cpu-lower-to-llvm",
	Doc:  "Lowers tensors, linalg, affine, vector, scf, quant and the other core dialects to the llvm dialect, for a CPU.",
	Steps: func(opts CPUOptions) []pass.Step {
		steps := toBuffers()
		if opts.BLAS {
			steps = append(steps, matmultocblas.Pass.Default())
		}
		return append(steps, buffersToLLVM()...)
	},
}

// toBuffers gives each tensor a buffer, and frees it.
func toBuffers() []pass.Step {
	bufferize := oneshotbufferize.Pass.Defaults
	bufferize.FunctionBoundaries, bufferize.FunctionLayout, bufferize.AllowReturnAllocsFromLoops = true, oneshotbufferize.IdentityLayout, true
	return []pass.Step{
		stripfuncquanttypes.Pass.Default(),
		lowerquantops.Pass.Default(),
		stripquanttypes.Pass.Default(),
		linalgdecompose.Pass.Default(),
		elementwisetolinalg.Pass.Default(),
		loweraffine.Pass.Default(),
		lowervector.MaskPass.Default(),
		expandrealloc.Pass.With(expandrealloc.Options{EmitDeallocs: true}),
		canonicalize.Pass.Default(),
		lowerdeallocations.Pass.Default(),

		// Nothing may rewrite ops between these three, since that would lose the marks.
		markmanualbuffers.Pass.Default(),
		oneshotbufferize.Pass.With(bufferize),
		ownershipdealloc.Pass.Default(),

		canonicalize.Pass.Default(),
		deallocsimplify.Pass.Default(),
		bufferizationtomemref.Pass.Default(),
	}
}

func buffersToLLVM() []pass.Step {
	return slices.Concat([]pass.Step{mathtolibc.Pass.Default()}, buffersToBranches(), branchesToLLVM())
}

// buffersToBranches leaves only ops that have a direct lowering to the llvm dialect.
func buffersToBranches() []pass.Step {
	vectors := lowervector.Pass.Defaults
	vectors.NarrowIndices = false
	return []pass.Step{
		linalgtoloops.Pass.Default(),
		lowervector.MultiReductionPass.Default(),
		// Unrolled transfers need no buffer on the stack, which a loop would allocate on every trip.
		vectortoscf.Pass.With(vectortoscf.Options{FullUnroll: true, TargetRank: 1}),
		memrefexpand.Pass.Default(),
		expandstridedmetadata.Pass.Default(),
		loweraffine.Pass.Default(),
		arithexpand.Pass.With(arithexpand.Options{IncludeF8E8M0: true, IncludeF4E2M1: true}),
		canonicalize.Pass.Default(),
		cse.Pass.Default(),

		// Canonicalisation would undo some of these two.
		vectorouterdims.Pass.Default(),
		lowervector.Pass.With(vectors),

		memrefguardsizes.Pass.Default(),
		scfcounttrips.Pass.Default(),
		scftocf.Pass.Default(),
	}
}

func branchesToLLVM() []pass.Step {
	return []pass.Step{
		tollvm.Pass.Default(),
		reconcileunrealizedcasts.Pass.Default(),
		checkllvm.Pass.Default(),
	}
}
