// Package translate is the translate command, as a library: it takes MLIR to other formats, and back.
package translate

import (
	"errors"
	"fmt"
	"io"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/tools/driver/batch"
	"github.com/strata-compiler/strata/tools/driver/cli"
	"github.com/strata-compiler/strata/tools/driver/input"
)

// A Tool is what one build of translate knows.
type Tool struct {
	Name         string
	Dialects     ir.Registry
	Translations []Translation
}

// A Translation is one flag of the command. It has either Export or Import.
type Translation struct {
	Name, Help string
	// Export turns verified IR into another format.
	Export func(root *ir.Op, options Options) (io.WriterTo, error)
	// Import turns another format, whose bytes are the source's text, into verified IR, which is then printed.
	Import func(source *ir.Source, options Options) (*ir.Op, error)
}

// Options are the flags that a translation may need.
type Options struct {
	Dialects ir.Registry
	// Module names the nested module to export, if the user chose one.
	Module string
}

const usage = `Usage: %[1]s TRANSLATION [FLAG]... [FILE]

Reads FILE or standard input, and writes it in another format:

  %[1]s --mlir-to-llvmir kernel.mlir -o kernel.ll`

// Main runs the tool as the process, and exits.
func Main(tool Tool) { cli.Main(tool.Name, tool.run) }

// A job is one command line.
type job struct {
	Tool
	batch    *batch.Batch
	chosen   []Translation
	options  Options
	parsing  asm.Config
	printing asm.PrintOptions
}

func (tool Tool) run(args []string) error {
	j := &job{Tool: tool, batch: batch.New(tool.Name), options: Options{Dialects: tool.Dialects}, parsing: asm.Config{Dialects: tool.Dialects}}
	j.batch.SetOutputMarker("")
	operands, err := j.command().Parse(args)
	if err != nil {
		return err
	}
	if len(j.chosen) != 1 {
		return errors.New("name one translation, such as --" + tool.Translations[0].Name + "; --help lists them")
	}
	path, err := cli.OneInput(operands)
	if err != nil {
		return err
	}
	j.parsing.StopAtFirstError = j.batch.Expecting
	read, process := input.Read, j.export
	if j.chosen[0].Export == nil {
		read, process = input.ReadBinary, j.load
	}
	source, err := read(path)
	if err != nil {
		return err
	}
	return j.batch.Run(source, process)()
}

func (j *job) command() *cli.Command {
	translations := cli.Section{Title: "Translations"}
	for _, t := range j.Translations {
		translations.Flags = append(translations.Flags, cli.Flag{Name: t.Name, Help: t.Help, Set: func(value string) error {
			on, err := cli.ParseBool(value)
			if on {
				j.chosen = append(j.chosen, t)
			}
			return err
		}})
	}
	return &cli.Command{Name: j.Name, Usage: fmt.Sprintf(usage, j.Name), Sections: []cli.Section{
		translations,
		{Title: "Input", Flags: append(input.Flags(&j.parsing),
			cli.String("module", "NAME", &j.options.Module, "export this nested module, such as a gpu.module"),
		)},
		{Title: "Output", Flags: []cli.Flag{
			j.batch.OutputFlag(),
			cli.Bool("mlir-print-op-generic", &j.printing.Generic, "print imported ops in the generic form"),
			cli.Bool("mlir-print-debuginfo", &j.printing.DebugInfo, "print the locations of imported ops"),
			cli.Bool("mlir-print-local-scope", &j.printing.LocalScope, "print imported attributes with no aliases"),
		}},
		j.batch.TestingFlags(),
	}}
}

func (j *job) export(piece *ir.Source, _ func(*ir.Diagnostic)) (batch.Output, error) {
	root, err := input.Parse(piece, j.parsing)
	if err != nil {
		return nil, err
	}
	result, err := j.chosen[0].Export(root, j.options)
	if all := ir.Diagnostics(err, ir.Loc{}); j.batch.Expecting && len(all) > 1 {
		return nil, all[0] // As in MLIR.
	} else if err != nil {
		return nil, err
	}
	return func(w io.Writer) error {
		_, err := result.WriteTo(w)
		return err
	}, nil
}

func (j *job) load(piece *ir.Source, _ func(*ir.Diagnostic)) (batch.Output, error) {
	root, err := j.chosen[0].Import(piece, j.options)
	if err != nil {
		return nil, err
	}
	return func(w io.Writer) error { return asm.Print(w, root, j.printing) }, nil
}
