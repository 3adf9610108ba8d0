package properties

import (
	"testing"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
	algebra "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/utils/affineloops"
)

// reverseParallelLoops makes the parallel loops that have constant bounds count down, which must change nothing.
func reverseParallelLoops(module *ir.Op) {
	var b ir.Builder
	for _, loop := range ir.Collect[affine.ParallelOp](module) {
		first, firstKnown := loop.LowerBound().AsConst()
		if end, endKnown := loop.UpperBound().AsConst(); firstKnown && endKnown && end > first {
			last, iv := first+(end-1-first)/loop.Steps()[0]*loop.Steps()[0], loop.InductionVars()[0]
			b.SetPoint(ir.AtStart(loop.Body()))
			affineloops.ReplaceIndex(iv, affine.OfDims(iv).WithResults(algebra.Sub(algebra.Const(first+last), algebra.Dim(0))).Apply(&b))
		}
	}
}

func TestAffineLoops(t *testing.T) {
	t.Parallel()
	property{
		programs: 40, generate: affineProgram, refusal: "cannot be tiled", perturb: reverseParallelLoops,
		arrays: []*interp.Array{
			interp.Generate(ir.I64, []int64{8, 8}, func(i int) float64 { return float64(2*i + 3) }),
			interp.Generate(ir.I64, []int64{8, 8}, func(i int) float64 { return float64(2*i*i + 1001) }),
		},
		numbers: [][]any{{7, 2}, {4, 3}, {-2, 0}},
		pipelines: []string{
			"func.func(affine-loop-unroll{unroll-factor=2 unroll-num-reps=2})",
			"func.func(affine-loop-unroll{unroll-factor=-1}),affine-scalrep",
			"affine-scalrep",
			"affine-loop-normalize{promote-single-iter},affine-loop-coalescing",
			"affine-loop-invariant-code-motion",
			"affine-parallelize{parallel-reductions}",
			"affine-loop-tile{tile-sizes=2,3,2 separate}",
			"affine-for-strip-mine{size=arg3}",
			"affine-for-tile{sizes=arg3,2,arg3}",
			"affine-for-tile{sizes=3,arg3}",
			"affine-loop-fusion",
			"affine-loop-fusion{maximal}",
			"lower-affine", "inline,cse,loop-invariant-code-motion",
		},
	}.check(t)
}
