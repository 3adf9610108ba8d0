// Package unshareaccesstiles undoes the merging of access tiles, which hides from the dataflow scheduler that a load
// depends on an earlier store.
package unshareaccesstiles

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
)

// Pass is --unshare-access-tiles.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "unshare-access-tiles",
	Doc:   "Gives each load and store an access tile of its own.",
	Scope: pass.Local,
	Run:   run,
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	b, changed := pass.Scratch[ir.Builder](ctx), false
	for _, tile := range ir.Collect[ktdp.ConstructAccessTileOp](root) {
		if !tile.IsUsed() || tile.Out().HasOneUse() {
			continue
		}
		for _, use := range slices.Collect(tile.Out().Uses()) {
			b.At(use.Owner())
			use.Set(b.Clone(tile.Op, nil).Out())
		}
		tile.Erase()
		changed = true
	}
	ctx.SetChanged(changed)
	return nil
}
