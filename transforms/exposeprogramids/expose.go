// Package exposeprogramids lets the inliner bring each read of a program id into its kernel. When cores take turns at a
// large grid, only the kernel knows whose turn it is.
package exposeprogramids

import (
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
)

// Pass is --expose-program-ids.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "expose-program-ids",
	Doc:   "Removes noinline from each function that reads a program id, or makes a call that might.",
	Scope: pass.Local,
	Run:   run,
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	changed := false
	ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
		function, ok := ir.As[tt.FuncOp](op)
		if !ok {
			return ir.Advance
		}
		if function.ForbidsInlining() && ir.WalkPre(op, stopAtID) {
			op.SetAttr(tt.NoInlineAttr, nil)
			changed = true
		}
		return ir.Skip
	})
	ctx.SetChanged(changed)
	return nil
}

func stopAtID(op *ir.Op) ir.WalkAction {
	if op.Kind() == &tt.GetProgramIDKind || op.Kind() == &tt.CallKind {
		return ir.Stop
	}
	return ir.Advance
}
