package properties

import (
	"maps"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/strata-compiler/strata/internal/llvmtools"
	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/tools/driver/native"
)

// Each run starts LLVM, so there are few programs.
func TestNativeCodeAgreesWithInterpreter(t *testing.T) {
	t.Parallel()
	if _, err := llvmtools.Find("lli", ""); err != nil {
		if os.Getenv("LLVM_LLI_EXECUTABLE") != "" {
			t.Fatal(err)
		}
		t.Skip(err)
	}
	pair := func(elem ir.Type, shape ...int64) []*interp.Array {
		return []*interp.Array{interp.Random(elem, shape, 1, -9, 9), interp.Random(elem, shape, 2, -9, 9)}
	}
	var matrices []*interp.Array
	for i, size := range parameterSizes {
		matrices = append(matrices, interp.Random(ir.I32, []int64{int64(size), int64(size)}, uint64(i), -9, 9))
	}
	for name, p := range map[string]property{
		"affine":  {generate: affineProgram, arrays: pair(ir.I64, 8, 8), numbers: [][]any{{7, 2}}},
		"buffers": {generate: reusingProgram, numbers: [][]any{{3}}},
		"linalg":  {generate: func(w *writer) string { return linalgProgram(w, w.seed%2 == 0) }, arrays: matrices, numbers: [][]any{nil}},
		"scalars": {generate: func(w *writer) string { return scalarProgram(w, false) }, arrays: pair(ir.I32, 4), risky: true, numbers: [][]any{{3, 5, -3, 1.5, -2}, {5, -1, math.MinInt32, "-0", "NaN"}}},
		"tensors": onShapes(0, tensorProgram),
		"vectors": onShapes(0, vectorProgram),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			compared := 0
			for seed := range 3 * *effort {
				text := p.generate(newWriter(seed))
				module := parse(t, text)
				wants, err := p.expect(module)
				for _, i := range slices.Sorted(maps.Keys(wants)) {
					if err == nil {
						err = runNatively(module, p.arrays, p.numbers[i], wants[i])
						compared++
					}
				}
				if err != nil {
					t.Errorf("seed %d: %v\n%s", seed, err, text)
				}
			}
			if compared == 0 {
				t.Error("no run is defined")
			}
		})
	}
}

func runNatively(module *ir.Op, arrays []*interp.Array, numbers []any, want *outcome) error {
	program, err := interp.Load(module, "main")
	if err != nil {
		return err
	}
	var got outcome
	var args []any
	for _, array := range arrays {
		got.arrays = append(got.arrays, array.Clone())
		args = append(args, got.arrays[len(args)])
	}
	results, err := native.Run(program, native.Options{Output: &got.printed}, append(args, numbers...)...)
	if err != nil {
		return err
	}
	got.arrays = append(results, got.arrays...)
	return got.compare(want)
}
