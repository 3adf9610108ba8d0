// Package dropmodulehints removes Triton's attributes from the module itself, which finish-ktir does not see when it
// works function by function.
package dropmodulehints

import (
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
)

// Pass is --drop-module-hints.
var Pass = pass.Def[pass.NoOptions]{
	Name: "drop-module-hints",
	Doc:  "Removes the module's own attributes that begin with tt.",
	Run:  run,
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	ctx.SetChanged(tt.DropHints(root))
	return nil
}
