// Package affinetile is the affine-loop-tile pass.
package affinetile

import (
	"errors"
	"math"
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/affineloops"
	"github.com/strata-compiler/strata/utils/dependence"
)

// Options give the sizes of the tiles.
type Options struct {
	CacheKiB int64   `opt:"cache-size" help:"KiB of cache from which to choose the sizes, if none are given"`
	Separate bool    `opt:"separate" help:"give full tiles loops of their own, with constant trip counts"`
	Size     int64   `opt:"tile-size" help:"the size along every loop"`
	Sizes    []int64 `opt:"tile-sizes" help:"the size along each loop of a nest, from the outermost; tile-size overrides it"`

	dependence.Callers
}

// Pass is --affine-loop-tile.
var Pass = pass.Def[Options]{
	Name:     "affine-loop-tile",
	Doc:      "Tiles the outermost perfect, rectangular affine loop nests, where their dependences allow.",
	Defaults: Options{CacheKiB: 512},
	Validate: validate,
	Run:      run,
}

const defaultSize = 4

func validate(opts Options) error {
	if opts.Size < 0 || opts.CacheKiB < 0 || slices.ContainsFunc(opts.Sizes, func(size int64) bool { return size < 1 }) {
		return errors.New("sizes must be positive")
	}
	return nil
}

func sizesFor(nest []affine.ForOp, opts Options) []int64 {
	sizes := slices.Repeat([]int64{defaultSize}, len(nest))
	switch {
	case opts.Size > 0:
		return slices.Repeat([]int64{opts.Size}, len(nest))
	case len(opts.Sizes) > 0:
		copy(sizes, opts.Sizes)
		return sizes
	case opts.CacheKiB == 0:
		return slices.Repeat([]int64{1}, len(nest))
	}
	if bytes, known := footprint(nest[0]); known {
		// The loops share evenly the factor by which the nest overflows the cache.
		excess := max(1, math.Ceil(bytes/1024/float64(opts.CacheKiB)))
		share := math.Floor(math.Pow(excess, 1/float64(len(nest))))
		for i := range sizes {
			sizes[i] = int64(min(share, math.MaxInt32))
		}
		sizes[len(nest)-1] = int64(min(max(1, excess/math.Pow(share, float64(len(nest)-1))), math.MaxInt32))
	}
	for i, loop := range nest {
		if trips, known := affineloops.TripCount(loop); known && trips > 0 {
			if trips > 1 {
				sizes[i] = min(sizes[i], trips/2)
			}
			for trips%sizes[i] != 0 {
				sizes[i]--
			}
		}
	}
	return sizes
}

// footprint returns the bytes in the boxes around what a loop's affine accesses touch.
func footprint(loop affine.ForOp) (bytes float64, known bool) {
	accesses := slices.DeleteFunc(dependence.Accesses(loop.Op), func(a dependence.Access) bool { return !a.IsAffine() || !ir.Is[affine.Access](a.Op) })
	for _, group := range dependence.GroupBy(accesses, func(a dependence.Access) *ir.Value { return a.Memref }) {
		size, known := dependence.Footprint(group, loop.Block()).Bytes(group[0].Memref.Type())
		if !known {
			return 0, false
		}
		bytes += size
	}
	return bytes, true
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	changed, err := opts.EachFunction(root, func(function *ir.Op, an *dependence.Analysis) (changed bool, _ error) {
		if !ir.Is[funcs.FuncOp](function) || function != root && function.Parent() != root {
			return false, nil // The pass is one on func.func, and sees the module only to find the calls.
		}
		var rw rewrite.Rewriter
		for _, loop := range affineloops.Outermost(function.Regions()[0]) {
			nest := affineloops.PerfectNest(loop)
			points := affineloops.TileBand(&rw, an, nest, sizesFor(nest, opts))
			if changed = changed || points != nil; opts.Separate {
				affineloops.SeparateFullTiles(&rw, points)
			}
		}
		return changed, nil
	})
	ctx.SetChanged(changed)
	return err
}
