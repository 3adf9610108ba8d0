package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"text/tabwriter"

	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/interp/latency"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/passes"
	"github.com/strata-compiler/strata/tools/driver/input"
)

// cyclesSection names the table of modelled cycles.
const cyclesSection = "cycles"

// A kernelCase is a case.json: how to launch a kernel, and what it must compute.
type kernelCase struct {
	dir          string
	Entry        string
	Grid         []int64
	Args, Expect []struct {
		Name, File string
		Value      json.RawMessage
	}
	Rtol, Atol float64
}

// benchCycles compares Strata's KTIR for each kernel in a folder with upstream's. The goal, to cost no more, applies
// where that is right and has static shapes: with dynamic ones, it saves by not guarding its edges.
func benchCycles(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return fmt.Errorf("the row '%s' needs a folder, from --cases: %w", cyclesSection, err)
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Kernel\tStrata\tReference\tRatio\tGoal")
	var failures []error
	var goals, met int
	for _, entry := range entries {
		c := kernelCase{dir: filepath.Join(folder, entry.Name())}
		if _, err := os.Stat(c.path("reference.ktir")); err != nil {
			continue
		}
		ours, reference, err := c.prepare()
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", entry.Name(), err))
			continue
		}
		theirs, err := c.cycles(reference)
		if err != nil {
			fmt.Fprintf(table, "%s\t%.1f\t\t\tnone: the reference is wrong\n", entry.Name(), ours)
			continue
		}
		verdict := "none: dynamic shapes"
		if hasStaticShapes(reference) {
			if goals, verdict = goals+1, outcome(ours <= theirs); ours <= theirs {
				met++
			}
		}
		fmt.Fprintf(table, "%s\t%.1f\t%.1f\t%.3f\t%s\n", entry.Name(), ours, theirs, ours/theirs, verdict)
	}
	fmt.Fprintf(table, "Strata costs no more for %d of the %d kernels whose reference is right and has static shapes.\n", met, goals)
	return errors.Join(append(failures, table.Flush())...)
}

func (c *kernelCase) path(name string) string { return filepath.Join(c.dir, name) }

// prepare reads the case, and returns Strata's cycles and the reference.
func (c *kernelCase) prepare() (ours float64, reference *ir.Op, err error) {
	text, err := os.ReadFile(c.path("case.json"))
	if err != nil {
		return 0, nil, err
	}
	config := asm.Config{Dialects: passes.Dialects}
	module, kernelErr := input.Load(c.path("kernel.ttir"), config)
	reference, referenceErr := input.Load(c.path("reference.ktir"), config)
	if err := errors.Join(json.Unmarshal(text, c), kernelErr, referenceErr); err != nil {
		return 0, nil, err
	}
	options := passes.TTIRToKTIR.Defaults
	options.Grid = c.Grid
	manager := pass.Manager{Dialects: passes.Dialects, Passes: passes.All}
	if err := passes.TTIRToKTIR.Validate(options); err != nil {
		return 0, nil, err
	}
	if err := manager.Run(module, passes.TTIRToKTIR.With(options)); err != nil {
		return 0, nil, err
	}
	ours, err = c.cycles(module)
	return ours, reference, err
}

// cycles fails unless the module computes what the case expects.
func (c *kernelCase) cycles(module *ir.Op) (float64, error) {
	program, err := interp.Load(module, c.Entry)
	if err != nil {
		return 0, err
	}
	args, arrays := make([]any, len(c.Args)), map[string]*interp.Array{}
	for i, arg := range c.Args {
		if args[i] = string(arg.Value); arg.File != "" {
			if arrays[arg.Name], err = interp.ReadArray(c.path(arg.File)); err != nil {
				return 0, err
			}
			args[i] = arrays[arg.Name]
		}
	}
	meter := latency.NewMeter(latency.Spyre())
	if _, err := program.Run(interp.Options{Observer: meter}, args...); err != nil {
		return 0, err
	}
	for _, expected := range c.Expect {
		want, err := interp.ReadArray(c.path(expected.File))
		if err != nil {
			return 0, err
		}
		if arrays[expected.Name] == nil {
			return 0, fmt.Errorf("no array is named '%s'", expected.Name)
		}
		if err := interp.Compare(arrays[expected.Name], want, interp.Tolerance{Relative: c.Rtol, Absolute: c.Atol}); err != nil {
			return 0, err
		}
	}
	return meter.Report(c.Entry, nil).Cycles, nil
}

func hasStaticShapes(module *ir.Op) bool {
	static := true
	ir.Walk(module, func(op *ir.Op) {
		static = static && !slices.ContainsFunc(op.Results(), func(v *ir.Value) bool { return slices.Contains(ir.ShapeOf(v.Type()), ir.Dynamic) })
	})
	return static
}
