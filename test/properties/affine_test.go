package passes_test

import (
	"encoding/binary"
	"errors"
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
	algebra "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/passes"
	"github.com/strata-compiler/strata/utils/affineloops"
)

var affinePrograms = flag.Uint64("affine-programs", 40, "how many random programs each affine pass is given")

// runAffine lowers a module, and returns what the buffers hold after runs with several bounds and tile sizes.
func runAffine(module *ir.Op) (memory []byte, err error) {
	if err := runPipeline(module, "lower-affine"); err != nil {
		return nil, err
	}
	program, err := interp.Load(module, "main")
	if err != nil {
		return nil, err
	}
	for _, scalars := range [][2]int64{{7, 2}, {4, 3}, {-2, 0}} {
		a, b := interp.Zeros(ir.I64, 8, 8), interp.Zeros(ir.I64, 8, 8)
		for i := range uint64(64) {
			binary.LittleEndian.PutUint64(a.Data[8*i:], 2*i+3)
			binary.LittleEndian.PutUint64(b.Data[8*i:], 2*i*i+1001)
		}
		if _, err := program.Run(interp.Options{}, a, b, scalars[0], scalars[1]); err != nil {
			return nil, err
		}
		memory = slices.Concat(memory, a.Data, b.Data)
	}
	return memory, nil
}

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

func TestAffinePassesKeepMeaning(t *testing.T) {
	for _, pipeline := range []string{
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
	} {
		t.Run(pipeline, func(t *testing.T) {
			t.Parallel()
			var changed uint64
			for seed := range *affinePrograms {
				text := affineProgram(seed)
				if differs, err := checkAffine(text, pipeline); err != nil {
					t.Fatalf("seed %d: %v\n%s", seed, err, text)
				} else if differs {
					changed++
				}
			}
			if t.Logf("changed %d programs", changed); changed == 0 {
				t.Error("no program was changed")
			}
		})
	}
}

// checkAffine reports whether a pipeline changes a program, and fails if it changes what the program computes.
func checkAffine(text, pipeline string) (changed bool, err error) {
	var modules [2]*ir.Op
	for i := range modules {
		if modules[i], err = asm.Parse(&ir.Source{Text: text}, asm.Config{Dialects: passes.Dialects}); err != nil {
			return false, err
		}
	}
	if err := runPipeline(modules[1], pipeline); err != nil && !strings.Contains(err.Error(), "cannot be tiled") {
		return false, err
	}
	changed = !ir.Equivalent(modules[0], modules[1])
	reverseParallelLoops(modules[1])
	want, wantErr := runAffine(modules[0])
	got, gotErr := runAffine(modules[1])
	if err = errors.Join(wantErr, gotErr); err == nil && !slices.Equal(got, want) {
		err = errors.New("the results differ")
	}
	return changed, err
}

func runPipeline(module *ir.Op, pipeline string) error {
	manager := pass.Manager{Dialects: passes.Dialects, Passes: passes.All, Verify: pass.VerifyEveryPass}
	steps, err := manager.ParseSteps(pipeline)
	if err != nil {
		return err
	}
	return manager.Run(module, steps...)
}
