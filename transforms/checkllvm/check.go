// Package checkllvm ends a lowering to the llvm dialect, by refusing whatever else is left.
package checkllvm

import (
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/nvvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/pass"
)

// Pass is check-llvm-only.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "check-llvm-only",
	Doc:   "Fails at the first op, other than a module, that is not of the llvm dialect, or of nvvm in a gpu.module.",
	Scope: pass.Local,
	Run:   run,
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) (err error) {
	ctx.Unchanged()
	ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
		switch {
		case op.Kind().Dialect == ir.Dialect(llvm.Dialect{}) || op.Kind() == &builtin.ModuleKind:
		case op.Kind() == &gpu.ModuleKind || op.Kind().Dialect == ir.Dialect(nvvm.Dialect{}) && gpu.RunsOnDevice(op):
		case op.Kind() != &builtin.UnrealizedConversionCastKind:
			err = op.Errorf("cannot be lowered to the llvm dialect%s", typesOf(op))
			return ir.Stop
		case err == nil: // A cast is mostly there for another op, which is the better one to blame.
			err = op.Errorf("is left in the llvm dialect%s", typesOf(op))
		}
		return ir.Advance
	})
	return err
}

func typesOf(op *ir.Op) string {
	if function, ok := ir.As[ir.Callable](op); ok {
		return ir.Sprintf(", with the type %v", function.Signature())
	}
	if len(op.Operands())+len(op.Results()) == 0 {
		return ""
	}
	return ir.Sprintf(", with the type %v", ir.Function(ir.TypesOf(op.Operands()), ir.TypesOf(op.Results())))
}
