// Package gpumaploops decides which blocks and threads run the iterations of parallel loops.
package gpumaploops

import (
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	maps "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/scfloops"
)

// Options are those of gpu-map-parallel-loops.
type Options struct {
	Policy string `opt:"mapping-policy" choices:"outermost-first,innermost-first" help:"which of a loop's first three dimensions gets x"`
}

// Pass is gpu-map-parallel-loops.
var Pass = pass.Def[Options]{
	Name:     "gpu-map-parallel-loops",
	Doc:      "Maps each outermost scf.parallel to blocks, and those directly inside it to threads.",
	On:       pass.Implementing[ir.Callable]{},
	Defaults: Options{Policy: "outermost-first"},
	Run: func(_ *pass.Context, root *ir.Op, opts Options) error {
		for _, loop := range scfloops.OutermostParallel(root) {
			opts.mapLoop(loop, gpu.ProcessorBlockX)
		}
		return nil
	},
}

// mapLoop gives a loop the three processors that start at x. Other dimensions, and deeper loops, are sequential.
func (opts Options) mapLoop(loop scf.ParallelOp, x gpu.Processor) {
	if loop.Attr(gpu.LoopMappingAttr) != nil {
		return
	}
	mapping, spread := make([]ir.Attr, len(loop.Step())), min(3, len(loop.Step()))
	for i := range mapping {
		processor := x + gpu.Processor(i)
		if i >= spread || x == gpu.ProcessorSequential {
			processor = gpu.ProcessorSequential
		} else if opts.Policy == "innermost-first" {
			processor = x + gpu.Processor(spread-1-i)
		}
		mapping[i] = gpu.NewLoopDimMap(processor, maps.Identity(1), maps.Identity(1))
	}
	loop.SetAttr(gpu.LoopMappingAttr, ir.Array(mapping...))
	for _, inner := range loopsIn(loop) {
		opts.mapLoop(inner, min(x+3, gpu.ProcessorSequential))
	}
}

// loopsIn returns the parallel loops directly in another.
func loopsIn(loop scf.ParallelOp) (loops []scf.ParallelOp) {
	for op := range loop.Body().Ops() {
		if inner, ok := ir.As[scf.ParallelOp](op); ok {
			loops = append(loops, inner)
		}
	}
	return loops
}
