package properties

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/passes"
)

var effort = flag.Int("effort", 1, "multiplies the number of generated programs")

func parse(t *testing.T, text string) *ir.Op {
	t.Helper()
	module, err := asm.Parse(&ir.Source{Name: "test", Text: text}, asm.Config{Dialects: passes.Dialects})
	if err == nil {
		err = ir.Verify(module)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return module
}

func transform(module *ir.Op, pipeline string) error {
	manager := pass.Manager{Dialects: passes.Dialects, Passes: passes.All, Verify: pass.VerifyEveryPass}
	steps, err := manager.ParseSteps(pipeline)
	if err != nil {
		return err
	}
	return manager.Run(module, steps...)
}

// An outcome is all that a program can be seen to do.
type outcome struct {
	// arrays are the results, and then what the arguments hold.
	arrays  []*interp.Array
	printed bytes.Buffer
	monitor
}

// execute runs @main with each list of numbers in turn, after copies of some arrays.
func execute(module *ir.Op, arrays []*interp.Array, runs ...[]any) (*outcome, error) {
	program, err := interp.Load(module, "main")
	if err != nil {
		return nil, err
	}
	o := new(outcome)
	var copies []any
	for _, array := range arrays {
		o.arrays = append(o.arrays, array.Clone())
		copies = append(copies, o.arrays[len(copies)])
	}
	for _, numbers := range runs {
		results, err := program.Run(interp.Options{Output: &o.printed, Observer: &o.monitor}, slices.Concat(copies, numbers)...)
		if err != nil {
			return o, err
		}
		o.arrays = append(results, o.arrays...)
	}
	return o, nil
}

// compare tells the zeros apart, but not the NaNs.
func (o *outcome) compare(want *outcome) error {
	if o.printed.String() != want.printed.String() {
		return fmt.Errorf("it prints %q, want %q", &o.printed, &want.printed)
	}
	sameFloat := func(x, y float64) bool {
		return math.Float64bits(x) == math.Float64bits(y) || math.IsNaN(x) && math.IsNaN(y)
	}
	for i, w := range want.arrays {
		if g := o.arrays[i]; !slices.Equal(g.Shape, w.Shape) || !bytes.Equal(g.Data, w.Data) && (!ir.IsFloat(w.Elem) || !slices.EqualFunc(g.Floats(), w.Floats(), sameFloat)) {
			return fmt.Errorf("array %d is %s, want %s", i, g.Text(8), w.Text(8))
		}
	}
	return nil
}

// A property is that some pipelines keep the outcome of generated programs.
type property struct {
	programs  int
	generate  func(w *writer) string
	pipelines []string
	// @main takes the arrays and then one of the lists of numbers.
	arrays  []*interp.Array
	numbers [][]any

	// refusal, if set, is part of the error with which a pipeline may refuse some programs.
	refusal string
	// risky programs are not all defined on all inputs. Those runs are left out.
	risky bool
	// freesAll requires that nothing is left allocated.
	freesAll bool
	// perturb, if set, changes the transformed program in a way that must not matter.
	perturb func(module *ir.Op)
	// runs, if set, returns the runs of the transformed program that together stand for one of the original.
	runs func(numbers []any) [][]any
}

// check also fails if the programs are too poor to show anything.
func (p property) check(t *testing.T) {
	t.Helper()
	if p.numbers == nil {
		p.numbers = [][]any{nil}
	}
	programs, defined, failures := p.programs**effort, 0, 0
	changed, refused := make([]int, len(p.pipelines)), make([]int, len(p.pipelines))
	for seed := range programs {
		text := p.generate(newWriter(seed))
		original := parse(t, text)
		wants, err := p.expect(original)
		if err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, text)
		}
		defined += len(wants)
	pipelines:
		for i, pipeline := range p.pipelines {
			switch isChanged, err := p.try(parse(t, text), pipeline, original, wants); {
			case p.isRefusal(err):
				refused[i]++
			case err != nil:
				t.Errorf("seed %d, after %s: %s", seed, pipeline, p.explain(t, text, pipeline, err))
				if failures++; failures == *effort {
					t.FailNow()
				}
				break pipelines
			case isChanged:
				changed[i]++
			}
		}
	}
	t.Logf("%d programs, %d defined runs; changed %v, refused %v", programs, defined, changed, refused)
	if 2*defined < programs*len(p.numbers) {
		t.Errorf("only %d of %d runs are defined", defined, programs*len(p.numbers))
	}
	for i, pipeline := range p.pipelines {
		if changed[i] == 0 || 4*refused[i] > 3*programs {
			t.Errorf("of %d programs, %s changed %d and refused %d", programs, pipeline, changed[i], refused[i])
		}
	}
}

// expect returns the outcome of a program for each list of numbers on which it is defined, by position.
func (p property) expect(original *ir.Op) (map[int]*outcome, error) {
	wants := map[int]*outcome{}
	for i, numbers := range p.numbers {
		switch want, err := execute(original, p.arrays, numbers); {
		case err == nil && !want.undefined && !want.poisoned:
			wants[i] = want
		case err != nil && (!p.risky || !strings.Contains(err.Error(), "division by zero")):
			return nil, fmt.Errorf("on %v: %w", numbers, err)
		case !p.risky:
			return nil, fmt.Errorf("the program is undefined on %v", numbers)
		}
	}
	return wants, nil
}

func (p property) isRefusal(err error) bool {
	return err != nil && p.refusal != "" && strings.Contains(err.Error(), p.refusal)
}

// explain returns a fault of a pipeline, with a small program that shows it.
func (p property) explain(t *testing.T, text, pipeline string, fault error) string {
	text = shrink(t, text, func(text string) bool {
		original := parse(t, text)
		wants, err := p.expect(original)
		if err != nil {
			return false
		}
		if _, err = p.try(parse(t, text), pipeline, original, wants); err == nil || p.isRefusal(err) {
			return false
		}
		fault = err
		return true
	})
	return fmt.Sprintf("%v\n%s", fault, text)
}

// try runs a pipeline on a copy of the original.
func (p property) try(module *ir.Op, pipeline string, original *ir.Op, wants map[int]*outcome) (changed bool, err error) {
	if err := transform(module, pipeline); err != nil || ir.Equivalent(module, original) {
		return false, err
	}
	if p.perturb != nil {
		p.perturb(module)
	}
	for _, i := range slices.Sorted(maps.Keys(wants)) {
		runs := p.numbers[i : i+1]
		if p.runs != nil {
			runs = p.runs(p.numbers[i])
		}
		got, err := execute(module, p.arrays, runs...)
		switch {
		case err != nil:
		case got.undefined:
			err = fmt.Errorf("a division is undefined")
		case p.freesAll && got.buffers != 0:
			err = fmt.Errorf("%d buffers leak", got.buffers)
		default:
			err = got.compare(wants[i])
		}
		if err != nil {
			return true, fmt.Errorf("on %v: %w", p.numbers[i], err)
		}
	}
	return true, nil
}
