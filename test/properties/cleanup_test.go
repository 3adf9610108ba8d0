package properties

import (
	"math"
	"testing"

	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
)

func onScalars(programs int, smallIndexLoops bool, pipelines ...string) property {
	return property{
		programs: programs, pipelines: pipelines, risky: true,
		generate: func(w *writer) string { return scalarProgram(w, smallIndexLoops) },
		arrays:   []*interp.Array{interp.Random(ir.I32, []int64{4}, 1, -9, 9), interp.Random(ir.I32, []int64{4}, 2, -9, 9)},
		numbers: [][]any{
			{3, 5, -3, 1.5, -2}, {0, 0, -1, 0, "-0"}, {-1, math.MinInt64, math.MaxInt64, "NaN", 1},
			{2, -128, 1<<31 - 1, "-Inf", "Inf"}, {5, -1, math.MinInt32, "-0", "NaN"},
		},
	}
}

func TestCleanupsOnScalars(t *testing.T) {
	t.Parallel()
	onScalars(120, false, "canonicalize", "canonicalize{region-simplify=aggressive top-down=false}", "cse", "sccp", "inline",
		"loop-invariant-code-motion", "arith-expand", "lower-affine", "scf-for-to-while",
		"lower-affine,convert-scf-to-cf,sccp,canonicalize", "inline,sccp,cse,loop-invariant-code-motion,canonicalize").check(t)
}

func TestPeelingAmongScalars(t *testing.T) {
	t.Parallel()
	onScalars(50, true, "scf-for-loop-peeling", "scf-for-loop-peeling{peel-front}", "scf-for-loop-canonicalization").check(t)
}

func onShapes(programs int, generate func(*writer) string, pipelines ...string) property {
	return property{
		programs: programs, generate: generate, pipelines: pipelines, numbers: [][]any{{0}},
		arrays: []*interp.Array{
			interp.Generate(ir.I32, []int64{6, 6, 6}, func(i int) float64 { return float64(1000 + i) }),
			interp.Generate(ir.I32, []int64{6, 6, 6}, func(i int) float64 { return float64(-1000 - i) }),
		},
	}
}

func TestCleanupsOnTensors(t *testing.T) {
	t.Parallel()
	onShapes(200, tensorProgram, "canonicalize", "cse,sccp,loop-invariant-code-motion,canonicalize{top-down=false}",
		"one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops},canonicalize,cse").check(t)
}

func TestCleanupsAndLoweringsOnVectors(t *testing.T) {
	t.Parallel()
	onShapes(150, vectorProgram, "canonicalize", "cse,sccp,canonicalize{top-down=false}", "lower-vector",
		"lower-vector{vector-transpose-lowering=shuffle1d vector-contract-lowering=outerproduct}", "lower-vector{vector-contract-lowering=parallelarith}",
		"func.func(lower-vector-multi-reduction)", "func.func(lower-vector-multi-reduction{lowering-strategy=inner-reduction})",
		"func.func(lower-vector-mask),convert-vector-to-scf{lower-tensors},canonicalize", "convert-vector-to-scf{full-unroll lower-tensors}").check(t)
}
