// Package run is the run command, as a library. A binary with its own passes can have them checked by calling Main.
package run

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/tools/driver/cli"
	"github.com/strata-compiler/strata/tools/driver/input"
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

	prints, expects []string
	tolerance       interp.Tolerance
}

func (tool Tool) run(args []string) error {
	j := &job{Tool: tool, printer: report.NewPrinter(os.Stderr, tool.Name), tolerance: interp.Tolerance{Relative: 1e-3, Absolute: 1e-5}}
	j.options.Output, j.options.Warn = os.Stdout, j.printer.Print
	operands, err := j.command().Parse(args)
	if err != nil {
		return err
	}
	path, err := cli.OneInput(operands)
	if err != nil {
		return err
	}
	_, program, err := j.load(path)
	if err != nil {
		return err
	}
	if given := j.options.Grid; given != nil && program.Grid != nil && !slices.Equal(padded(given), padded(program.Grid)) {
		return fmt.Errorf("'%s' has its own grid, %s; leave out --grid", program.Name, machine.Coordinates(program.Grid))
	}
	if j.layoutsFrom != "" {
		if j.options.Layouts, err = j.loadLayouts(program); err != nil {
			return err
		}
	}
	data, err := j.gather(program)
	if err != nil {
		return err
	}
	if err := j.execute(program, j.options, data); err != nil {
		return err
	}
	return errors.Join(j.save(data), j.print(data), j.check(data))
}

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
func (j *job) execute(program *interp.Program, options interp.Options, d *data) error {
	options.Placed = d.placed
	if term.IsTerminal(int(os.Stderr.Fd())) {
		bar := newProgress(program.Name)
		defer bar.stop()
		options.Progress = bar.advance
	}
	results, err := program.Run(options, d.args...)
	for _, result := range results {
		d.named = append(d.named, named{name: result.Name, array: result, isResult: true})
	}
	return err
}
