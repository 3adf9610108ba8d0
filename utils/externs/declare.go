// Package externs declares the library functions that passes call.
package externs

import (
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Declare adds a private func.func at the start of a module, unless it is there. It fails if something else has the name.
func Declare(rw *rewrite.Rewriter, symbols *ir.Symbols, module *ir.Op, name string, signature *ir.FunctionType) error {
	if existing := symbols.In(module, name); existing != nil {
		if function, ok := ir.As[funcs.FuncOp](existing); !ok || function.Signature() != signature {
			return ir.Errorf(rw.Loc, "cannot call @%s, which is not a func.func of type %v", name, signature).Notef(existing.Loc(), "declared here")
		}
		return nil
	}
	rw.Within(ir.AtStart(module.Regions()[0].Entry()), func() {
		symbols.Add(funcs.NewFunc(rw, name, signature).SetSymVisibility("private").Op)
	})
	return nil
}
