// Package scffortile holds the passes that divide the iterations of scf.for: into strips, into tiles, or among processors.
package scffortile

import (
	"errors"

	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/quantities"
	"github.com/strata-compiler/strata/utils/scfloops"
)

// Options are the options of scf-for-tile.
type Options struct {
	Sizes []string `opt:"sizes" help:"iterations in a tile, outermost loop first: a number, or argN for the function's argument N"`
	Depth int      `opt:"depth" help:"how many scf.for ops lie around the first loop to tile"`
}

// Pass is scf-for-tile.
var Pass = pass.Def[Options]{
	Name:     "scf-for-tile",
	Doc:      "Tiles each nest of scf.for as deep as there are sizes and loops, and refuses one whose meaning could change.",
	Scope:    pass.Local,
	Defaults: Options{Sizes: []string{"32"}},
	Validate: func(opts Options) error { return quantities.Validate(opts.Depth, 1, opts.Sizes...) },
	Run: func(_ *pass.Context, root *ir.Op, opts Options) error {
		return eachLoop(root, opts.Depth, opts.Sizes, func(rw *rewrite.Rewriter, loop scf.ForOp, sizes []ir.Mixed) error {
			nest := scfloops.Nest(loop, len(sizes))
			_, err := scfloops.Tile(rw, nest, sizes[:len(nest)])
			return err
		})
	},
}

// StripMineOptions are the options of scf-for-strip-mine.
type StripMineOptions struct {
	Size  string `opt:"size" help:"iterations in a strip: a number, or argN for the function's argument N"`
	Depth int    `opt:"depth" help:"how many scf.for ops lie around the loops to change"`
}

// StripMinePass is scf-for-strip-mine.
var StripMinePass = pass.Def[StripMineOptions]{
	Name:     "scf-for-strip-mine",
	Doc:      "Splits scf.for into a loop over strips and a loop within one, which keeps the order of iterations.",
	Scope:    pass.Local,
	Defaults: StripMineOptions{Size: "32"},
	Validate: func(opts StripMineOptions) error { return quantities.Validate(opts.Depth, 1, opts.Size) },
	Run: func(_ *pass.Context, root *ir.Op, opts StripMineOptions) error {
		return eachLoop(root, opts.Depth, []string{opts.Size}, func(rw *rewrite.Rewriter, loop scf.ForOp, sizes []ir.Mixed) error {
			_, err := scfloops.StripMine(rw, loop, sizes[0])
			return err
		})
	},
}

// MapOptions are the options of scf-for-map-to-processors.
type MapOptions struct {
	IDs    []string `opt:"ids" help:"this processor's position along each axis: a number, or argN for the function's argument N"`
	Counts []string `opt:"counts" help:"processors along each axis, written in the same way"`
	Depth  int      `opt:"depth" help:"how many scf.for ops lie around the loops to share"`
}

// MapPass is scf-for-map-to-processors.
var MapPass = pass.Def[MapOptions]{
	Name:     "scf-for-map-to-processors",
	Doc:      "Makes scf.for run one processor's share of its iterations. Every processor runs the ops around the loop.",
	Scope:    pass.Local,
	Validate: MapOptions.validate,
	Run: func(_ *pass.Context, root *ir.Op, opts MapOptions) error {
		axes := len(opts.IDs)
		return eachLoop(root, opts.Depth, append(opts.IDs[:axes:axes], opts.Counts...), func(rw *rewrite.Rewriter, loop scf.ForOp, grid []ir.Mixed) error {
			return scfloops.MapToProcessors(rw, loop, grid[:axes], grid[axes:])
		})
	},
}

func (opts MapOptions) validate() error {
	if len(opts.IDs) != len(opts.Counts) {
		return errors.New("ids and counts need an entry each for every axis")
	}
	if err := quantities.Validate(opts.Depth, 0, opts.IDs...); err != nil {
		return err
	}
	return quantities.Validate(opts.Depth, 1, opts.Counts...)
}

// eachLoop changes each loop that lies inside depth others, given the values that some quantities have there.
func eachLoop(parent *ir.Op, depth int, texts []string, change func(*rewrite.Rewriter, scf.ForOp, []ir.Mixed) error) error {
	var rw rewrite.Rewriter
	for _, loop := range scfloops.Outermost(parent) {
		values, err := quantities.Resolve(loop.Op, texts)
		if err == nil && depth > 0 {
			err = eachLoop(loop.Op, depth-1, texts, change)
		} else if err == nil {
			err = change(&rw, loop, values)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
