// Package linalgtile cuts linalg's structured ops into tiles, and computes their producers tile by tile beside them.
// It works on tensors and on memrefs, with sizes that may be known only at run time. Each tile is again a structured
// op, so tiling it once more gives another level.
package linalgtile

import (
	"errors"
	"slices"

	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// PassOptions are those of --linalg-tile.
type PassOptions struct {
	TileSizes []int64  `opt:"tile-sizes" help:"iterations in a tile, for each loop from the outermost; 0 or none leaves a loop whole"`
	Fuse      bool     `opt:"fuse" help:"compute the producers of each op's operands within its tiles, where that is legal"`
	Ops       []string `opt:"ops" help:"the names of the ops to tile, such as linalg.matmul; all if none"`
}

// Pass is --linalg-tile.
var Pass = pass.Def[PassOptions]{
	Name:     "linalg-tile",
	Doc:      "Cuts structured ops into scf.for loops over tiles, and can fuse their producers. It warns of each op that cannot be tiled.",
	Scope:    pass.Local,
	Validate: validate,
	Run:      run,
}

func validate(opts PassOptions) error {
	if len(opts.TileSizes) == 0 || slices.Min(opts.TileSizes) < 0 {
		return errors.New("tile-sizes needs one or more sizes, none of them negative")
	}
	return nil
}

func run(ctx *pass.Context, root *ir.Op, opts PassOptions) error {
	rw, changed := pass.Scratch[rewrite.Rewriter](ctx), false
	config := Config{Sizes: ir.MixedInts(opts.TileSizes...), Fuse: opts.Fuse}
	// Consumers go first, and take their producers with them.
	for _, view := range slices.Backward(ir.Collect[linalg.Structured](root)) {
		op := view.Operation()
		if op.IsErased() || len(opts.Ops) > 0 && !slices.Contains(opts.Ops, op.Name()) {
			continue
		}
		tiled, err := Tile(rw, view, config)
		for _, refusal := range ir.Diagnostics(err, op.Loc()) {
			ctx.Warnf(refusal.Loc, "%s", refusal.Message)
		}
		changed = changed || len(tiled.Loops) > 0
	}
	ctx.SetChanged(changed)
	return nil
}
