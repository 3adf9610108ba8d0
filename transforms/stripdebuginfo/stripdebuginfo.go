// Package stripdebuginfo is the strip-debuginfo pass.
package stripdebuginfo

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
)

// Pass is strip-debuginfo.
var Pass = pass.Def[pass.NoOptions]{
	Name: "strip-debuginfo",
	Doc:  "Makes the location of every op and block argument unknown.",
	Run:  run,
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	// Later errors can still point at the line of the input.
	unknown := &ir.Origin{Given: ir.NoLocation}
	ir.MapLocs(root, func(loc ir.Loc) ir.Loc {
		source, offset := loc.Source()
		if source != unknown.Source {
			unknown = &ir.Origin{Source: source, Given: ir.NoLocation}
		}
		return unknown.At(offset)
	})
	ctx.Unchanged() // Neither analyses nor validity depend on locations.
	return nil
}
