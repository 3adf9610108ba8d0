package gpumaploops

import (
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/scfloops"
)

// TilePass is gpu-tile-parallel-loops.
var TilePass = pass.Def[pass.NoOptions]{
	Name:  "gpu-tile-parallel-loops",
	Doc:   "Splits each outermost scf.parallel into blocks of 256 threads, unless the loop inside it already fits a block.",
	Scope: pass.Local,
	Run: func(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
		for _, loop := range scfloops.OutermostParallel(root) {
			if len(loop.Results()) == 0 && loop.Attr(gpu.LoopMappingAttr) == nil && !gpu.RunsOnDevice(loop.Op) {
				tile(pass.Scratch[rewrite.Rewriter](ctx), loop)
			}
		}
		return nil
	},
}

// blockShapes holds the tile for each rank. Mapped innermost first, a whole warp lies along a row, and so its accesses coalesce.
var blockShapes = [...][]int64{{256}, {8, 32}, {1, 8, 32}}

func tile(rw *rewrite.Rewriter, loop scf.ParallelOp) {
	inner := loopsIn(loop)
	if len(inner) == 1 && fitsBlock(inner[0]) {
		return
	}
	for _, serial := range inner {
		serial.ToNest(rw)
	}
	scfloops.TileParallel(rw, loop, blockShapes[min(3, len(loop.Step()))-1], true)
}

// The limits of a block: on its threads, and on those along z.
const (
	maxThreads = 1024
	maxDepth   = 64
)

func fitsBlock(loop scf.ParallelOp) bool {
	threads := uint64(1)
	for i, step := range loop.Step() {
		trips, known := scf.TripCount(loop.LowerBound()[i], loop.UpperBound()[i], step, false)
		if threads *= trips; !known || trips == 0 || max(trips, threads) > maxThreads || len(loop.Step()) > 2 && trips > maxDepth {
			return false
		}
	}
	return true
}
