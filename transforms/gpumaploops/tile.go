package gpumaploops

import (
	"fmt"

	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/scfloops"
)

// TileOptions are those of gpu-tile-parallel-loops.
type TileOptions struct {
	MaxThreads int `opt:"max-threads" help:"the most threads that a block may have"`
}

// TilePass is gpu-tile-parallel-loops.
var TilePass = pass.Def[TileOptions]{
	Name:     "gpu-tile-parallel-loops",
	Doc:      "Splits each outermost scf.parallel into blocks of up to 256 threads, unless the loop inside it already fits a block.",
	Scope:    pass.Local,
	Defaults: TileOptions{MaxThreads: 1024},
	Validate: func(opts TileOptions) error {
		if opts.MaxThreads < warp {
			return fmt.Errorf("max-threads must be at least %d", warp)
		}
		return nil
	},
	Run: func(ctx *pass.Context, root *ir.Op, opts TileOptions) error {
		for _, loop := range scfloops.OutermostParallel(root) {
			if len(loop.Results()) == 0 && loop.Attr(gpu.LoopMappingAttr) == nil && !gpu.RunsOnDevice(loop.Op) {
				opts.tile(pass.Scratch[rewrite.Rewriter](ctx), loop)
			}
		}
		return nil
	},
}

const (
	warp         = 32
	usualThreads = 256
	maxDepth     = 64 // Of a block, along z.
)

// blockShape returns the tile for a rank. Mapped innermost first, a whole warp lies along a row, and so its accesses coalesce.
func (opts TileOptions) blockShape(rank int) []int64 {
	rows := int64(min(usualThreads, opts.MaxThreads) / warp)
	return [][]int64{{rows * warp}, {rows, warp}, {1, rows, warp}}[min(3, rank)-1]
}

func (opts TileOptions) tile(rw *rewrite.Rewriter, loop scf.ParallelOp) {
	scfloops.CountPoints(rw, loop)
	inner := loopsIn(loop)
	if len(inner) == 1 && opts.fitsBlock(inner[0]) {
		return
	}
	for _, serial := range inner {
		serial.ToNest(rw)
	}
	scfloops.TileParallel(rw, loop, opts.blockShape(len(loop.Step())), true)
}

func (opts TileOptions) fitsBlock(loop scf.ParallelOp) bool {
	threads := uint64(1)
	for i, step := range loop.Step() {
		trips, known := scf.TripCount(loop.LowerBound()[i], loop.UpperBound()[i], step, false)
		if threads *= trips; !known || trips == 0 || max(trips, threads) > uint64(opts.MaxThreads) || len(loop.Step()) > 2 && trips > maxDepth {
			return false
		}
	}
	return true
}
