// Package scfforallexpand holds the passes that turn scf's parallel loops into plainer ones.
package scfforallexpand

import (
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// ToParallelPass is scf-forall-to-parallel.
var ToParallelPass = pass.Def[pass.NoOptions]{
	Name:  "scf-forall-to-parallel",
	Doc:   "Rewrites each scf.forall as an scf.parallel. It must share no tensors.",
	Scope: pass.Local,
	Run: func(_ *pass.Context, root *ir.Op, _ pass.NoOptions) error {
		for _, loop := range ir.Collect[scf.ForallOp](root) {
			for _, step := range loop.MixedStep() {
				if n, ok := step.Const(); ok && n <= 0 {
					return loop.Errorf("has a step of %d, and those of scf.parallel must be positive", n)
				}
			}
		}
		return expand(root, func(rw *rewrite.Rewriter, loop scf.ForallOp) { loop.ToParallel(rw) })
	},
}

// ToForPass is scf-forall-to-for.
var ToForPass = pass.Def[pass.NoOptions]{
	Name:  "scf-forall-to-for",
	Doc:   "Rewrites each scf.forall as a nest of scf.for. It must share no tensors.",
	Scope: pass.Local,
	Run: func(_ *pass.Context, root *ir.Op, _ pass.NoOptions) error {
		return expand(root, func(rw *rewrite.Rewriter, loop scf.ForallOp) { loop.ToParallel(rw).ToNest(rw) })
	},
}

// ParallelToForPass is scf-parallel-for-to-nested-fors.
var ParallelToForPass = pass.Def[pass.NoOptions]{
	Name:  "scf-parallel-for-to-nested-fors",
	Doc:   "Rewrites each scf.parallel as a nest of scf.for, which carries its reductions.",
	Scope: pass.Local,
	Run: func(_ *pass.Context, root *ir.Op, _ pass.NoOptions) error {
		var rw rewrite.Rewriter
		for _, loop := range ir.Collect[scf.ParallelOp](root) {
			loop.ToNest(&rw)
		}
		return nil
	},
}

func expand(root *ir.Op, replace func(*rewrite.Rewriter, scf.ForallOp)) error {
	var rw rewrite.Rewriter
	for _, loop := range ir.Collect[scf.ForallOp](root) {
		switch {
		case len(loop.Outputs()) > 0:
			return loop.Errorf("shares tensors: only fully bufferized scf.forall ops can be lowered")
		case loop.Rank() == 0:
			rw.ReplaceWithBody(loop, loop.Body())
		default:
			replace(&rw, loop)
		}
	}
	return nil
}
