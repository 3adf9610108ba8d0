// Package reconcileunrealizedcasts removes the casts that separate conversions leave between them.
package reconcileunrealizedcasts

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
)

// Pass is --reconcile-unrealized-casts.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "reconcile-unrealized-casts",
	Doc:   "Removes unused unrealized_conversion_cast ops, and chains of them that return to their first types.",
	Scope: pass.Local,
	Run:   run,
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	var casts []*ir.Op
	ir.Walk(root, func(op *ir.Op) {
		if op != root && op.Kind() == &builtin.UnrealizedConversionCastKind {
			casts = append(casts, op)
		}
	})
	ctx.SetChanged(convert.ReconcileCasts(casts))
	return nil
}
