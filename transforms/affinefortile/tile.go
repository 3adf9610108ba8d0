// Package affinefortile holds the passes that divide affine.for into strips or tiles, of sizes that may be known only
// at run time.
package affinefortile

import (
	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/affineloops"
	"github.com/strata-compiler/strata/utils/dependence"
	"github.com/strata-compiler/strata/utils/quantities"
)

// Options are the options of affine-for-tile.
type Options struct {
	Sizes []string `opt:"sizes" help:"iterations in a tile, outermost loop first: a number, or argN for the function's argument N"`
	Depth int      `opt:"depth" help:"how many affine.for ops lie around the first loop to tile"`

	dependence.Callers
}

// Pass is affine-for-tile.
var Pass = pass.Def[Options]{
	Name:     "affine-for-tile",
	Doc:      "Tiles each nest of affine.for, imperfect and triangular ones too, and refuses one whose meaning could change.",
	Defaults: Options{Sizes: []string{"32"}},
	Validate: func(opts Options) error { return quantities.Validate(opts.Depth, 1, opts.Sizes...) },
	Run:      run,
}

// StripMineOptions are the options of affine-for-strip-mine.
type StripMineOptions struct {
	Size  string `opt:"size" help:"iterations in a strip: a number, or argN for the function's argument N"`
	Depth int    `opt:"depth" help:"how many affine.for ops lie around the loops to change"`
}

// StripMinePass is affine-for-strip-mine.
var StripMinePass = pass.Def[StripMineOptions]{
	Name:     "affine-for-strip-mine",
	Doc:      "Splits affine.for into a loop over strips and a loop within one, which keeps the order of iterations.",
	Defaults: StripMineOptions{Size: "32"},
	Validate: func(opts StripMineOptions) error { return quantities.Validate(opts.Depth, 1, opts.Size) },
	Run: func(ctx *pass.Context, root *ir.Op, opts StripMineOptions) error {
		return run(ctx, root, Options{Sizes: []string{opts.Size}, Depth: opts.Depth})
	},
}

// loopsAt returns the loops of a function that lie inside exactly depth others.
func loopsAt(function *ir.Op, depth int) (loops []affine.ForOp) {
	ir.WalkPre(function, func(op *ir.Op) ir.WalkAction {
		if loop, ok := ir.As[affine.ForOp](op); ok && len(dependence.LoopsAround(op, nil)) == depth {
			loops = append(loops, loop)
			return ir.Skip
		}
		return ir.Advance
	})
	return loops
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	changed, err := opts.EachFunction(root, func(function *ir.Op, an *dependence.Analysis) (bool, error) {
		var rw rewrite.Rewriter
		loops := loopsAt(function, opts.Depth)
		for _, loop := range loops {
			sizes, err := quantities.Resolve(loop.Op, opts.Sizes)
			if err == nil {
				_, err = affineloops.Tile(&rw, an, loop, sizes)
			}
			if err != nil {
				return true, err
			}
		}
		return len(loops) > 0, nil
	})
	ctx.SetChanged(changed)
	return err
}
