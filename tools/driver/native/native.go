// Package native compiles a function for this CPU and runs it, with the interpreter's arguments and results.
//
// A harness, which is lowered with the program, reads the arguments from a file, calls the function, and writes
// a report to another. LLVM's lli compiles and runs both, in a process of its own.
package native

import (
	"errors"
	"io"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/passes"
	"github.com/strata-compiler/strata/targets/llvmir"
)

// Options are the settings of one run. The zero Options suit most.
type Options struct {
	// Lowering takes the program to the llvm dialect. The default is passes.LowerForCPU.
	Lowering []pass.Step
	// LLI is the path of LLVM's lli, which is otherwise looked for.
	LLI string
	// Libraries are shared libraries that define what the program only declares.
	Libraries []string
	// Output and Errors receive the program's standard output and error. Either may be nil.
	Output, Errors io.Writer
}

// Run is interp.Program.Run on this CPU: it changes arrays in place, returns the results, and leaves the IR as it is.
func Run(program *interp.Program, options Options, args ...any) ([]*interp.Array, error) {
	arrays, err := program.Arrays(args...)
	if err != nil {
		return nil, err
	}
	h, err := newHarness(program, arrays)
	if err != nil {
		return nil, err
	}
	module, err := h.attach()
	if err != nil {
		return nil, err
	}
	if options.Lowering == nil {
		options.Lowering = []pass.Step{passes.LowerForCPU.Default()}
	}
	if err := (&pass.Manager{Dialects: passes.Dialects}).Run(module, options.Lowering...); err != nil {
		return nil, err
	}
	declared := hideDefinitions(module)
	code, err := llvmir.Translate(module)
	if err != nil {
		return nil, err
	}
	ended, err := execute(options, code, declared, h.inputs)
	if err != nil {
		return nil, err
	}
	results, err := h.readReport(ended.report)
	if errors.Is(err, errCutShort) {
		return nil, ended.explain(program, declared)
	}
	return results, err
}

// hideDefinitions keeps a function of the program, such as @tanh, from standing in for the C library's.
// It returns the symbols that are only declared.
func hideDefinitions(module *ir.Op) map[string]*ir.Op {
	declared := map[string]*ir.Op{}
	for op := range module.Regions()[0].Entry().Ops() {
		switch symbol := ir.ViewOf(op).(type) {
		case llvm.FuncOp:
			if symbol.Body().IsEmpty() {
				declared[symbol.SymName()] = op
			} else if symbol.SymName() != harnessName && symbol.Linkage() == llvm.LinkageExternal && symbol.Visibility() == llvm.VisibilityDefault {
				symbol.SetLinkage(llvm.LinkagePrivate)
			}
		case llvm.GlobalOp:
			if !symbol.HasValue() && symbol.Initializer().IsEmpty() {
				declared[symbol.SymName()] = op
			}
		}
	}
	return declared
}
