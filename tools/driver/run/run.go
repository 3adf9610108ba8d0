// Package run is the run command, as a library. A binary with its own passes can have them checked by calling Main.
package run

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/interp/latency"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/tools/driver/cli"
	"github.com/strata-compiler/strata/tools/driver/input"
	"github.com/strata-compiler/strata/tools/driver/native"
	"github.com/strata-compiler/strata/tools/driver/report"
	"golang.org/x/term"
)

// A Tool is what one build of run knows.
type Tool struct {
	Name     string
	Dialects ir.Registry
	Passes   []pass.Entry
}

// Main runs the tool as the process, and exits.
func Main(tool Tool) { cli.Main(tool.Name, tool.run) }

// A job is one command line.
type job struct {
	Tool
	printer *report.Printer

	entry, layoutsFrom, outputDir string
	args, places                  []string
	makeUp                        bool
	options                       interp.Options
	native                        native.Options

	pipeline pipeline
	output   string

	model     latency.Model
	latencies []latencyOutput

	prints, expects []string
	tolerance       interp.Tolerance
}

func (tool Tool) run(args []string) error {
	j := &job{Tool: tool, printer: report.NewPrinter(os.Stderr, tool.Name), tolerance: interp.Tolerance{Relative: 1e-3, Absolute: 1e-5}}
	j.options.Output, j.options.Warn = os.Stdout, j.printer.Print
	j.model, j.pipeline.Manager = latency.Spyre(), pass.Manager{Dialects: tool.Dialects, Passes: tool.Passes}
	operands, err := j.command().Parse(args)
	if err != nil {
		return err
	}
	path, err := cli.OneInput(operands)
	if err != nil {
		return err
	}
	if err := j.checkNative(); err != nil {
		return err
	}
	given := j.options.Grid
	if j.options.Grid, err = j.pipeline.configure(given); err != nil {
		return err
	}
	module, program, err := j.load(path)
	if err != nil {
		return err
	}
	if given != nil && program.Grid != nil && !sameGrid(given, program.Grid) {
		return fmt.Errorf("'%s' has its own grid, %s; leave out --grid", program.Name, machine.Coordinates(program.Grid))
	}
	final := stage{Program: program}
	if j.layoutsFrom != "" {
		if final.layouts, err = j.loadLayouts(program); err != nil {
			return err
		}
	}
	data, err := j.gather(program)
	if err != nil {
		return err
	}
	if len(j.pipeline.steps) > 0 {
		if final, err = j.compile(module, final, data); err != nil {
			return err
		}
	}
	return j.finish(module, final, data)
}

// finish runs the last stage, and writes what the flags ask for.
func (j *job) finish(module *ir.Op, final stage, d *data) error {
	var meter *latency.Meter
	if len(j.latencies) > 0 {
		meter = latency.NewMeter(j.model)
		j.options.Observer = meter
	}
	if err := j.execute(final, j.options, d); err != nil {
		return err
	}
	if err := errors.Join(j.save(d), j.print(d), j.writeLatency(meter, final.Name), j.check(d)); err != nil {
		return err
	}
	return j.writeIR(module)
}

func sameGrid(a, b []int64) bool { return slices.Equal(padded(a), padded(b)) }

func padded(grid []int64) []int64 { return append(slices.Clone(grid), 1, 1, 1)[:max(3, len(grid))] }

func (j *job) load(path string) (*ir.Op, *interp.Program, error) {
	module, err := input.Load(path, asm.Config{Dialects: j.Dialects})
	if err != nil {
		return nil, nil, err
	}
	program, err := interp.Load(module, j.entry)
	return module, program, err
}

func (j *job) loadLayouts(lowered *interp.Program) ([]*interp.StickLayout, error) {
	_, source, err := j.load(j.layoutsFrom)
	if err != nil {
		return nil, err
	}
	if len(source.Params) != len(lowered.Params) {
		return nil, fmt.Errorf("the function in '%s' has %d parameters, but the one to run has %d", j.layoutsFrom, len(source.Params), len(lowered.Params))
	}
	return source.StickLayouts()
}

// execute runs a program on data, to which it adds the results.
func (j *job) execute(program stage, options interp.Options, d *data) error {
	options.Placed = d.placed
	if term.IsTerminal(int(os.Stderr.Fd())) && !j.isNative() {
		bar := newProgress(program.Name)
		defer bar.stop()
		options.Progress = bar.advance
	}
	results, err := j.run(program, options, d.args)
	for _, result := range results {
		d.named = append(d.named, named{name: result.Name, array: result, isResult: true})
	}
	return err
}
