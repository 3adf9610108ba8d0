package ops

import (
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/ir"
)

// compileHint covers what Triton's front end borrows from other dialects.
func compileHint(c *exec.Compiler, op *ir.Op) exec.Step {
	switch op.Kind() {
	case &gpu.BarrierKind: // It orders the threads of one program, and here that has only one.
		return nil
	case &llvm.AssumeKind:
		return assertion(c, op.Operand(0), "what the program assumes is false")
	}
	return unsupported()
}
