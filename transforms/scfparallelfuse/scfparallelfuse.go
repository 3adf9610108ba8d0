// Package scfparallelfuse is the scf-parallel-loop-fusion pass.
package scfparallelfuse

import (
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/scfloops"
)

// Pass is scf-parallel-loop-fusion.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "scf-parallel-loop-fusion",
	Doc:   "Fuses adjacent innermost scf.parallel ops that have the same bounds, where no iteration needs another.",
	Scope: pass.Local,
	Run:   run,
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	rw := pass.Scratch[rewrite.Rewriter](ctx)
	ir.Walk(root, func(op *ir.Op) {
		for _, region := range op.Regions() {
			for block := range region.Blocks() {
				fuseIn(rw, block)
			}
		}
	})
	return nil
}

// maxChain bounds how many loops become one, since each is checked against all before it.
const maxChain = 64

func fuseIn(rw *rewrite.Rewriter, block *ir.Block) {
	var previous scf.ParallelOp
	chain := 0
	for op := range block.Ops() {
		loop, isLoop := ir.As[scf.ParallelOp](op)
		if isLoop && previous.Op != nil && chain < maxChain {
			if fused, ok := scfloops.FuseParallel(rw, previous, loop); ok {
				previous, chain = fused, chain+1
				continue
			}
		}
		if isLoop || previous.Op != nil && !ir.IsEffectFree(op) {
			previous, chain = loop, 1
		}
	}
}
