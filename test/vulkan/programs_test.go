package vulkan

import (
	"math"
	"os"
	"testing"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
)

// rounding allows for a driver that fuses products with sums.
var rounding = interp.Tolerance{Relative: 1e-5, Absolute: 1e-5}

func load(t *testing.T, path, entry string) program {
	t.Helper()
	return program{text: string(must(os.ReadFile(path))(t)), entry: entry, tolerance: rounding}
}

func floats(seed uint64, shape ...int64) *interp.Array {
	return interp.Random(ir.F32, shape, seed, -2, 2)
}

func eachTarget(t *testing.T, test func(t *testing.T, options string)) {
	t.Run("native", func(t *testing.T) { test(t, "") })
	t.Run("emulated", func(t *testing.T) { test(t, "emulate-narrow-types=true") })
}

func TestTheMatmulExample(t *testing.T) {
	load(t, "../../examples/matmul_gpu.mlir", "matmul").check(t, floats(1, 100, 64), floats(2, 64, 200), floats(3, 100, 200))
}

func TestElementwiseWorkOfAnySize(t *testing.T) {
	for _, shape := range [][]int64{{1, 1}, {8, 32}, {37, 45}} {
		load(t, "testdata/loops.mlir", "axpy").check(t, 1.5, floats(1, shape...), floats(2, shape...))
	}
}

func TestViewsAndSeveralLaunches(t *testing.T) {
	load(t, "testdata/loops.mlir", "window_sums").check(t, floats(1, 20, 30), floats(2, 9), 3)
}

func TestControlFlowAndPrivateBuffers(t *testing.T) {
	load(t, "testdata/loops.mlir", "collatz").check(t, interp.Random(ir.I32, []int64{300}, 1, 1, 500), interp.Zeros(ir.I32, 300, 2))
}

func TestLoopsEndNearTheGreatestIndex(t *testing.T) {
	load(t, "testdata/loops.mlir", "last_steps").check(t, interp.Zeros(ir.I32, 2), math.MaxInt32-7, math.MaxInt32)
}

func TestAtomics(t *testing.T) {
	load(t, "testdata/loops.mlir", "histogram").check(t, interp.Random(ir.I32, []int64{1000}, 1, 0, 16), interp.Zeros(ir.I32, 16))
}

func TestReductionInWorkgroupMemory(t *testing.T) {
	p := load(t, "testdata/launch.mlir", "row_sums")
	p.reference = "row_sums_in_loops"
	p.check(t, floats(1, 5, 64), floats(2, 5))
}

func TestClampsGiveWhatTheSelectsDid(t *testing.T) {
	p := load(t, "testdata/clamps.mlir", "clamps")
	p.options, p.tolerance = "fast-math=true", interp.Tolerance{}
	root := p.check(t, floats(1, 500), interp.Random(ir.I32, []int64{500}, 2, -100, 100), interp.Zeros(ir.I32, 3, 500))
	counts := [...]int{len(ir.Collect[spirv.GLFClampOp](root)), len(ir.Collect[spirv.GLSClampOp](root)), len(ir.Collect[spirv.GLUClampOp](root))}
	if counts != [...]int{1, 1, 1} {
		t.Errorf("there are %v float, signed and unsigned clamps; want one of each, and none for the crossed bounds", counts)
	}
}

func TestClampsKeepNaNsByDefault(t *testing.T) {
	x := interp.Generate(ir.F32, []int64{500}, func(i int) float64 { return specialFloats[i%len(specialFloats)] })
	load(t, "testdata/clamps.mlir", "clamps").check(t, x, interp.Zeros(ir.I32, 500), interp.Zeros(ir.I32, 3, 500))
}

func TestBuffersAndScalarsOfNarrowTypes(t *testing.T) {
	eachTarget(t, func(t *testing.T, options string) {
		p, shape := load(t, "testdata/narrow.mlir", "mix"), []int64{301}
		p.options = options
		flags := interp.Generate(ir.I1, shape, func(i int) float64 { return float64(i % 3 % 2) })
		p.check(t, flags, interp.Random(ir.I8, shape, 2, -128, 128), interp.Random(ir.I16, shape, 3, -32768, 32768), 1, -77)
	})
}
