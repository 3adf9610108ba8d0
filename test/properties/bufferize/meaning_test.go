package bufferize

import (
	"flag"
	"fmt"
	"sync/atomic"
	"testing"

	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/passes"
)

var programs = flag.Int("programs", 300, "how many programs to make up")

// A ledger counts the buffers that are allocated and not yet freed. The interpreter itself refuses a second free.
type ledger struct{ live atomic.Int64 }

func (*ledger) Start(machine.Grid) error { return nil }

func (l *ledger) Observe(_ *exec.Compiler, op *ir.Op, step exec.Step) exec.Step {
	switch op.Kind() {
	case &memref.AllocKind:
		return func() { step(); l.live.Add(1) }
	case &memref.DeallocKind:
		return func() { step(); l.live.Add(-1) }
	}
	return step
}

// outcome returns what a program gives for each input after a pipeline, and how many buffers it leaks.
func outcome(text, pipeline string) (hashes string, leaked int64, err error) {
	root, err := asm.Parse(&ir.Source{Name: "test", Text: text}, asm.Config{Dialects: passes.Dialects})
	if err != nil {
		return "", 0, err
	}
	manager := pass.Manager{Dialects: passes.Dialects, Passes: passes.All}
	steps, err := manager.ParseSteps(pipeline)
	if err != nil {
		return "", 0, err
	}
	if err := manager.Run(root, steps...); err != nil {
		return "", 0, err
	}
	loaded, err := interp.Load(root, "main")
	if err != nil {
		return "", 0, err
	}
	var heap ledger
	for k := range 4 {
		results, err := loaded.Run(interp.Options{Observer: &heap}, k)
		if err != nil {
			return "", 0, err
		}
		hashes += results[0].Text(0) + " "
	}
	return hashes, heap.live.Load(), nil
}

func TestKeepsResultsAndFreesEverything(t *testing.T) {
	choices := []string{
		"", "analysis-heuristic=top-down", "analysis-heuristic=bottom-up-from-terminators", "analysis-heuristic=fuzzer",
		"function-boundary-type-conversion=identity-layout-map", "function-boundary-type-conversion=fully-dynamic-layout-map", "copy-before-write",
	}
	for seed := range *programs {
		text := program(seed)
		want, _, err := outcome(text, "")
		if err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, text)
		}
		bufferize := fmt.Sprintf("one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops %s}", choices[seed%len(choices)])
		free := fmt.Sprintf(",buffer-deallocation-pipeline{private-function-dynamic-ownership=%t},convert-bufferization-to-memref", seed%2 == 0)
		for _, pipeline := range []string{bufferize, bufferize + free} {
			got, leaked, err := outcome(text, pipeline)
			if err != nil || got != want || leaked != 0 && pipeline != bufferize {
				t.Errorf("seed %d, %s: got %q, want %q; %d leaked; error: %v\n%s", seed, pipeline, got, want, leaked, err, text)
				break
			}
		}
	}
}
