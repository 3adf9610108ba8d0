// Package affinefusion is the affine-loop-fusion pass.
//
// It copies a source nest into a loop of a destination nest, narrowed to the slice of iterations that one iteration of
// that loop needs. The choice of nests and depths follows MLIR. Whether a slice keeps the meaning is proved apart from
// that choice, in legality.go.
package affinefusion

import (
	"errors"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/dependence"
)

// Options say which nests to fuse, and where the buffers go that fusion makes.
type Options struct {
	Tolerance    float64 `opt:"compute-tolerance" help:"the fraction of extra work that a fusion may cause"`
	FastSpace    int64   `opt:"fast-mem-space" help:"the memory space for small private buffers"`
	ThresholdKiB int64   `opt:"local-buf-threshold" help:"the KiB up to which a private buffer goes in fast-mem-space"`
	Maximal      bool    `opt:"maximal" help:"fuse as deep as is legal, whatever it costs"`
	Mode         string  `opt:"mode" choices:"greedy,producer,sibling" help:"fuse producers into consumers, nests that read the same buffer, or both"`

	dependence.Callers
}

// Pass is --affine-loop-fusion.
var Pass = pass.Def[Options]{
	Name:     "affine-loop-fusion",
	Doc:      "Fuses affine loop nests that use the same buffers, and shrinks the buffers that pass between them.",
	Defaults: Options{Tolerance: 0.3, Mode: "greedy"},
	Validate: validate,
	Run:      run,
}

func validate(opts Options) error {
	if opts.FastSpace < 0 || opts.ThresholdKiB < 0 {
		return errors.New("fast-mem-space and local-buf-threshold cannot be negative")
	}
	return nil
}

func hasSeveralLoops(block *ir.Block) bool {
	loops := 0
	for op := range block.Ops() {
		if ir.Is[affine.ForOp](op) {
			loops++
		}
	}
	return loops > 1
}

// A functionFuser holds what the blocks of a function share.
type functionFuser struct {
	*dependence.Analysis
	opts    Options
	rw      *rewrite.Rewriter
	changed bool
	// deep marks the ops that hold a block with several loops. They start as outlines, or each level would read all below.
	deep     ir.Table[ir.Op, bool]
	outlines dependence.Outlines
	// listed and merged back lists of accesses that are soon done with.
	listed, merged []access
}

// fuseInside fuses the nests of each block in an op, the inner ones first, and reports whether the op is deep.
func (f *functionFuser) fuseInside(op *ir.Op) (deep bool) {
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			for inner := range block.Ops() {
				if f.fuseInside(inner) {
					f.deep.Set(inner, true)
					deep = true
				}
			}
		}
	}
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			if hasSeveralLoops(block) && !region.IsGraph() {
				(&fuser{graph: newGraph(f, block), refused: map[attempt]bool{}}).run()
				deep = true
			}
		}
	}
	return deep
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	changed, err := opts.EachFunction(root, func(function *ir.Op, an *dependence.Analysis) (changed bool, _ error) {
		f := functionFuser{Analysis: an, opts: opts, rw: new(rewrite.Rewriter)}
		f.fuseInside(function)
		return f.changed, nil
	})
	ctx.SetChanged(changed)
	return err
}
