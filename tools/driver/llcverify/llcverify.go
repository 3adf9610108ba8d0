// Package llcverify is the llc-verify command, as a library: it has LLVM's back end check a program.
package llcverify

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/strata-compiler/strata/internal/fileio"
	"github.com/strata-compiler/strata/internal/llvmtools"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/tools/driver/cli"
	"github.com/strata-compiler/strata/tools/driver/input"
	"github.com/strata-compiler/strata/tools/driver/translate"
)

// A Tool is what one build of llc-verify knows.
type Tool struct {
	Name     string
	Dialects ir.Registry
}

const usage = `Usage: %[1]s [FLAG]... [FILE]

Compiles LLVM IR or MLIR, from FILE or standard input, with LLVM's llc and its machine verifier.
It prints nothing and exits with 0 if the target can run the program:

  %[1]s kernel.mlir -march=nvptx64 -mcpu=sm_100a -mattr=+ptx86`

// Main runs the tool as the process, and exits.
func Main(tool Tool) { cli.Main(tool.Name, tool.run) }

// A job is one command line.
type job struct {
	Tool
	backEnd
	parsing                asm.Config
	module, ptxas, keepPTX string
}

func (j *job) command() *cli.Command {
	return &cli.Command{Name: j.Name, Usage: fmt.Sprintf(usage, j.Name), Sections: []cli.Section{
		{Title: "Target", Flags: []cli.Flag{
			j.targetFlag("march", "NAME", "the architecture, such as nvptx64; by default the program's, or else this machine's"),
			j.targetFlag("mcpu", "NAME", "the processor, such as sm_90a"),
			j.targetFlag("mattr", "+A,-B,...", "features to turn on and off, such as +ptx86"),
			j.targetFlag("mtriple", "TRIPLE", "the target triple, in place of the program's"),
			cli.String("llc", "PATH", &j.llc, "the llc to run; by default LLVM_LLC_EXECUTABLE, Strata's toolchain, or PATH"),
		}},
		{Title: "PTX", Flags: []cli.Flag{
			{Name: "ptxas", Help: "also assemble the PTX, with the ptxas on PATH (or =PATH)", Set: func(path string) error {
				j.ptxas = cmp.Or(path, "ptxas")
				return nil
			}},
			cli.String("keep-ptx", "FILE", &j.keepPTX, "write the PTX, or another target's assembly, here; - is standard output"),
		}},
		{Title: "MLIR input", Flags: append(input.Flags(&j.parsing),
			cli.String("module", "NAME", &j.module, "check this nested module, such as a gpu.module"),
		)},
	}}
}

func (tool Tool) run(args []string) error {
	j := &job{Tool: tool, parsing: asm.Config{Dialects: tool.Dialects}}
	operands, err := j.command().Parse(args)
	if err != nil {
		return err
	}
	path, err := cli.OneInput(operands)
	if err != nil {
		return err
	}
	if j.llc, err = llvmtools.Find("llc", j.llc); err != nil {
		return err
	}
	source, err := input.Read(path)
	switch {
	case err != nil:
		return err
	case strings.TrimSpace(source.Text) == "":
		return fmt.Errorf("'%s' is empty; did the command that writes it fail?", source.Name)
	case input.IsLLVM(source.Text):
		return j.verify(source)
	}
	return j.verifyMLIR(source)
}

func (j *job) verifyMLIR(source *ir.Source) error {
	root, err := input.Parse(source, j.parsing)
	if err != nil {
		return err
	}
	translated, err := translate.ToLLVMIR(root, translate.Options{Dialects: j.Dialects, Module: j.module})
	if err != nil {
		return err
	}
	var text strings.Builder
	if _, err := translated.WriteTo(&text); err != nil {
		return err
	}
	err = j.verify(&ir.Source{Name: source.Name + " as LLVM IR", Text: text.String()})
	if f, ok := errors.AsType[*fault](err); ok {
		if function := onlySymbol(root, f.function); function != nil {
			return ir.Errorf(function.Loc(), "%s", f.Error())
		}
	}
	return err
}

// onlySymbol returns the one op of a name at any depth, or nil.
func onlySymbol(root *ir.Op, name string) *ir.Op {
	var found []*ir.Op
	ir.Walk(root, func(op *ir.Op) {
		if own, ok := ir.SymbolName(op); ok && own == name {
			found = append(found, op)
		}
	})
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

func (j *job) verify(program *ir.Source) error {
	assembly, err := j.compile(program)
	if err != nil {
		return err
	}
	if j.keepPTX != "" { // Before ptxas, whose errors give lines of this file.
		err := fileio.Write(j.keepPTX, func(w io.Writer) error {
			_, err := io.WriteString(w, assembly)
			return err
		})
		if err != nil {
			return fmt.Errorf("cannot keep the PTX: %w", err)
		}
	}
	if j.ptxas != "" {
		return assemble(j.ptxas, assembly)
	}
	return nil
}
