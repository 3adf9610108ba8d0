// Package scfparalleltile is the scf-parallel-loop-tiling pass.
package scfparalleltile

import (
	"errors"
	"slices"

	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/scfloops"
)

// Options are the pass's options.
type Options struct {
	Sizes       []int64 `opt:"parallel-loop-tile-sizes" help:"iterations in a tile, for each dimension; 1 for those left out"`
	FixedBounds bool    `opt:"no-min-max-bounds" help:"give every tile the same bounds, and test each point instead"`
}

// Pass is scf-parallel-loop-tiling.
var Pass = pass.Def[Options]{
	Name:     "scf-parallel-loop-tiling",
	Doc:      "Tiles each innermost scf.parallel that has no reductions.",
	Scope:    pass.Local,
	Validate: validate,
	Run:      run,
}

func validate(opts Options) error {
	if slices.ContainsFunc(opts.Sizes, func(size int64) bool { return size <= 0 }) {
		return errors.New("tile size cannot be 0 or negative")
	}
	return nil
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	rw := pass.Scratch[rewrite.Rewriter](ctx)
	loops := ir.Collect[scf.ParallelOp](root)
	for i, loop := range loops {
		if innermost := i+1 == len(loops) || !loop.Contains(loops[i+1].Op); innermost && len(loop.Results()) == 0 {
			scfloops.TileParallel(rw, loop, opts.Sizes, opts.FixedBounds)
		}
	}
	return nil
}
