// Package opt is the opt command, as a library. A binary with its own dialects and passes is:
//
//	func main() {
//		opt.Main(opt.Tool{
//			Name:     "my-opt",
//			Dialects: append(passes.Dialects, mine.Dialect{}),
//			Passes:   append(passes.All, &mypass.Pass),
//		})
//	}
package opt

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/tools/driver/batch"
	"github.com/strata-compiler/strata/tools/driver/cli"
	"github.com/strata-compiler/strata/tools/driver/input"
)

// A Tool is what one build of opt knows.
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
	batch *batch.Batch
	clock clock

	parsing  asm.Config
	manager  pass.Manager
	pipeline string
	anchor   string // The op that the pipeline is for, if it names one.
	steps    []pass.Step

	printing   asm.PrintOptions
	elideAbove int64

	before, after        selection
	timing, dumpPipeline bool
}

func (tool Tool) run(args []string) error {
	j := &job{
		Tool:    tool,
		batch:   batch.New(tool.Name),
		parsing: asm.Config{Dialects: tool.Dialects},
		manager: pass.Manager{Dialects: tool.Dialects, Passes: tool.Passes},
		anchor:  pass.AnyOp, elideAbove: -1,
	}
	operands, err := j.command().Parse(args)
	if err != nil {
		return err
	}
	path, err := cli.OneInput(operands)
	if err != nil {
		return err
	}
	if err := j.configure(); err != nil {
		return err
	}
	if j.timing {
		defer j.clock.write(os.Stderr)
	}
	return j.process(path)
}

// configure works out what follows from the flags together.
func (j *job) configure() (err error) {
	if j.pipeline != "" {
		if len(j.steps) > 0 {
			return errors.New("'--pass-pipeline' option can't be used with individual pass options")
		}
		if j.anchor, j.steps, err = j.manager.ParsePipeline(j.pipeline); err != nil {
			return err
		}
	} else if !j.parsing.NoImplicitModule {
		j.anchor = "builtin.module"
	}
	if j.dumpPipeline {
		fmt.Fprintf(os.Stderr, "Pass Manager with %d passes:\n%s\n\n", len(j.steps), pass.Text(j.anchor, j.steps))
	}
	if j.elideAbove >= 0 {
		j.printing.Elides = func(elements int64) bool { return elements > j.elideAbove }
	}
	j.manager.Unsplit, j.parsing.StopAtFirstError = j.batch.Expecting, j.batch.Expecting
	if j.before.isSet() || j.after.isSet() {
		j.manager.Hooks = append(j.manager.Hooks, j.printAround)
	}
	if j.timing {
		j.manager.Hooks = append(j.manager.Hooks, func(event pass.Event, run func() error) error {
			return j.clock.time(event.Pass.Name, run)
		})
	}
	return nil
}

func (j *job) process(path string) error {
	var source *ir.Source
	if err := j.clock.time("Input", func() (err error) { source, err = input.Read(path); return err }); err != nil {
		return err
	}
	return j.clock.time("Output", j.batch.Run(source, j.compile))
}

func (j *job) compile(piece *ir.Source, warn func(*ir.Diagnostic)) (batch.Output, error) {
	j.manager.Report = warn
	var root *ir.Op
	if err := j.clock.time("Parser", func() (err error) { root, err = input.Parse(piece, j.parsing); return err }); err != nil {
		return nil, err
	}
	if j.pipeline != "" && j.anchor != pass.AnyOp && j.anchor != root.Name() {
		return nil, ir.Errorf(root.Loc(), "can't run '%s' pass manager on '%s' op", j.anchor, root.Name())
	}
	if err := j.manager.Run(root, j.steps...); err != nil {
		return nil, err
	}
	return func(w io.Writer) error {
		err := j.print(w, root, j.printing)
		if err == nil && !j.printing.LocalScope { // As mlir-opt does.
			_, err = fmt.Fprintln(w)
		}
		return err
	}, nil
}

// print falls back on the generic form for IR that may be invalid and is, since custom forms rely on validity.
func (j *job) print(w io.Writer, op *ir.Op, options asm.PrintOptions) error {
	unverified := j.manager.Verify == pass.VerifyNever && len(j.steps) > 0 || j.before.isSet() || j.after.isSet()
	options.Generic = options.Generic || unverified && ir.Verify(op, j.Dialects...) != nil
	return asm.Print(w, op, options)
}
