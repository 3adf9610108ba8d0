// Package linalg_test checks on random programs that linalg's transforms keep their results.
package linalg_test

import (
	"flag"
	"testing"

	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/passes"
)

var seeds = flag.Uint64("seeds", 60, "how many programs to try for each pipeline")

func TestTilingKeepsResults(t *testing.T) {
	for _, pipeline := range []string{
		"linalg-tile{tile-sizes=2,3,4,2}",
		"linalg-tile{tile-sizes=4,3 fuse=true}",
		"linalg-tile{tile-sizes=0,2,3 fuse=true}",
		"linalg-tile{tile-sizes=4 fuse=true},linalg-tile{tile-sizes=3,2 fuse=true}",
		"linalg-tile{tile-sizes=5,5 ops=linalg.add},linalg-tile{tile-sizes=2,1 fuse=true ops=linalg.add}",
	} {
		for _, onBuffers := range []bool{false, true} {
			checkPipeline(t, pipeline, onBuffers)
		}
	}
}

func TestElementwiseFusionKeepsResults(t *testing.T) {
	checkPipeline(t, "linalg-generalize-named-ops,linalg-fuse-elementwise-ops", false)
}

func checkPipeline(t *testing.T, pipeline string, onBuffers bool) {
	manager := pass.Manager{Dialects: passes.Dialects, Passes: passes.All}
	steps, err := manager.ParseSteps(pipeline)
	if err != nil {
		t.Fatal(err)
	}
	changed := 0
	for seed := range *seeds {
		source := generate(seed, onBuffers)
		module, err := asm.Parse(&ir.Source{Text: source}, asm.Config{Dialects: passes.Dialects})
		if err == nil {
			err = ir.Verify(module)
		}
		check := func(err error) {
			if err != nil {
				t.Fatalf("%s, seed %d: %v\n%s", pipeline, seed, err, source)
			}
		}
		check(err)
		before := countOps(module)
		want, err := execute(module)
		check(err)
		check(manager.Run(module, steps...))
		got, err := execute(module)
		check(err)
		for i := range want {
			check(interp.Compare(got[i], want[i], interp.Tolerance{}))
		}
		if countOps(module) != before {
			changed++
		}
	}
	if changed == 0 {
		t.Errorf("%s changed no program", pipeline)
	}
}

// execute returns the results, and then what the arguments hold.
func execute(module *ir.Op) ([]*interp.Array, error) {
	program, err := interp.Load(module, "f")
	if err != nil {
		return nil, err
	}
	var arrays []*interp.Array
	var args []any
	for i, size := range parameterSizes {
		array := interp.Random(ir.I32, []int64{int64(size), int64(size)}, uint64(i), -9, 9)
		arrays, args = append(arrays, array), append(args, array)
	}
	results, err := program.Run(interp.Options{}, args...)
	return append(results, arrays...), err
}

func countOps(root *ir.Op) (count int) {
	ir.Walk(root, func(*ir.Op) { count++ })
	return count
}
