// Package linalgdecompose rewrites the linalg ops that are no single loop nest, which convert-linalg-to-loops leaves.
package linalgdecompose

import (
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Pass is linalg-decompose.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "linalg-decompose",
	Doc:   "Rewrites linalg.pack and linalg.unpack as tensor.generate, and linalg.softmax as loops.",
	Scope: pass.Local,
	Run: func(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
		rw, changed := pass.Scratch[rewrite.Rewriter](ctx), false
		ir.Walk(root, func(op *ir.Op) {
			switch op := ir.ViewOf(op).(type) {
			case linalg.PackOp:
				rw.At(op.Op)
				changed = decomposePack(rw, op) || changed
			case linalg.UnPackOp:
				rw.At(op.Op)
				changed = decomposeUnPack(rw, op) || changed
			case linalg.SoftmaxOp:
				rw.At(op.Op)
				changed = decomposeSoftmax(rw, op) || changed
			}
		})
		ctx.SetChanged(changed)
		return nil
	},
}

// Patterns returns the rewrites of the pass.
func Patterns() []rewrite.Pattern {
	return []rewrite.Pattern{rewrite.On(decomposePack), rewrite.On(decomposeUnPack), rewrite.On(decomposeSoftmax)}
}
