// Package affinenormalize is the affine-loop-normalize pass.
package affinenormalize

import (
	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/affineloops"
)

// Options say what else to do.
type Options struct {
	Promote bool `opt:"promote-single-iter" help:"replace a loop that runs once with its body"`
}

// Pass is --affine-loop-normalize.
var Pass = pass.Def[Options]{
	Name:  "affine-loop-normalize",
	Doc:   "Makes affine loops count from 0 in steps of 1.",
	On:    pass.OpNamed("func.func"),
	Scope: pass.Local,
	Run:   run,
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	rw, changed := pass.Scratch[rewrite.Rewriter](ctx), false
	ir.Walk(root, func(op *ir.Op) {
		if loop, ok := ir.As[affine.ForOp](op); ok {
			changed = opts.Promote && affineloops.Promote(rw, loop) || affineloops.Normalize(rw, loop) || changed
		} else if loop, ok := ir.As[affine.ParallelOp](op); ok {
			changed = affineloops.NormalizeParallel(rw, loop) || changed
		}
	})
	ctx.SetChanged(changed)
	return nil
}
