package structured

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/passes"
)

// A writer makes up a function of two buffers, %A and %B, and three indices, %x, %y and %z.
type writer struct {
	*rand.Rand
	text  strings.Builder
	names int
}

const buffer = "memref<40x40xi32>"

func newWriter(seed int) *writer { return &writer{Rand: rand.New(rand.NewPCG(uint64(seed), 1))} }

func (w *writer) line(format string, args ...any) { fmt.Fprintf(&w.text, format+"\n", args...) }

func (w *writer) name() string {
	w.names++
	return fmt.Sprintf("%%v%d", w.names)
}

func (w *writer) def(format string, args ...any) string {
	name := w.name()
	w.line("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (w *writer) constant(n int) string { return w.def("arith.constant %d : index", n) }

func (w *writer) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w *writer) function() string {
	return fmt.Sprintf("func.func @f(%%A: %s {llvm.noalias}, %%B: %[1]s, %%x: index, %%y: index, %%z: index) {\n%sreturn\n}", buffer, &w.text)
}

// compile returns the function after a pipeline, or the error by which that refuses it.
func compile(t *testing.T, text, pipeline string) (*interp.Program, error) {
	t.Helper()
	root, err := asm.Parse(&ir.Source{Name: "test", Text: text}, asm.Config{Dialects: passes.Dialects})
	if err == nil {
		err = ir.Verify(root)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	manager := pass.Manager{Dialects: passes.Dialects, Passes: passes.All}
	steps, err := manager.ParseSteps(pipeline)
	if err != nil {
		t.Fatal(err)
	}
	if err := manager.Run(root, steps...); err != nil {
		if !strings.Contains(err.Error(), "cannot be") {
			t.Fatalf("%s: %v\n%s", pipeline, err, text)
		}
		return nil, err
	}
	return interp.Load(root, "f")
}

// outcome returns what the buffers hold after a run with each set of indices.
func outcome(program *interp.Program, runs ...[3]int) ([]byte, error) {
	a, b := interp.Random(ir.I32, []int64{40, 40}, 1, 0, 1000), interp.Random(ir.I32, []int64{40, 40}, 2, 0, 1000)
	for _, n := range runs {
		if _, err := program.Run(interp.Options{}, a, b, n[0], n[1], n[2]); err != nil {
			return nil, err
		}
	}
	return append(a.Data, b.Data...), nil
}

// keepsMeaning requires that a pipeline either refuses the function, or leaves one that does the same on each input.
func keepsMeaning(t *testing.T, text, pipeline string, inputs ...[3]int) (accepted bool) {
	t.Helper()
	after, refusal := compile(t, text, pipeline)
	for _, input := range inputs {
		if refusal == nil {
			requireSame(t, text, pipeline, input, after, input)
		}
	}
	return refusal == nil
}

func requireSame(t *testing.T, text, pipeline string, input [3]int, after *interp.Program, runs ...[3]int) {
	t.Helper()
	before, _ := compile(t, text, "")
	want, err := outcome(before, input)
	if err != nil {
		t.Fatalf("on %v: %v\n%s", input, err, text)
	}
	if got, err := outcome(after, runs...); err != nil || !bytes.Equal(got, want) {
		t.Fatalf("%s changes the result on %v (error: %v)\n%s", pipeline, input, err, text)
	}
}
