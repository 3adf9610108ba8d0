// Package linalgfuse is the linalg-fuse-elementwise-ops pass. It merges linalg.generic ops on tensors into their users,
// and moves aside the reshapes that would keep them apart.
package linalgfuse

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Pass is --linalg-fuse-elementwise-ops.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "linalg-fuse-elementwise-ops",
	Doc:   "Fuses each element-wise linalg.generic on tensors into its only user, through reshapes, and drops the operands that are not needed.",
	Scope: pass.Local,
	Run: func(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
		m := pass.Scratch[fuser](ctx)
		if m.patterns == nil {
			m.patterns = rewrite.NewSet(m.list()...)
		}
		defer m.plain.Clear()
		ctx.SetChanged(rewrite.Greedy(root, m.patterns, rewrite.Config{TopDown: true}).Changed)
		return nil
	},
}

// Patterns returns the pass's patterns.
func Patterns() []rewrite.Pattern { return (*fuser)(nil).list() }

func (m *fuser) list() []rewrite.Pattern {
	return slices.Concat(
		[]rewrite.Pattern{
			rewrite.On(m.fuseProducer), rewrite.On(inlineFills), rewrite.On(inlineSplat), rewrite.On(detachInits),
			rewrite.On(dropOperands), rewrite.On(breakDeadCycles),
			rewrite.On(expandProducer), rewrite.On(padBeforeCollapse), rewrite.On(expandBeforePad), rewrite.On(expandConsumer),
			rewrite.On(expandBeforeCollapse),
			rewrite.CanonicalizerOf[rewrite.Canonicalizer]().Only(&affine.ApplyKind, &linalg.GenericKind, &tensor.ExpandShapeKind, &tensor.CollapseShapeKind),
			rewrite.On(func(rw *rewrite.Rewriter, op linalg.PackOp) bool { return op.AbsorbCasts(rw) }),
			rewrite.On(func(rw *rewrite.Rewriter, op linalg.UnPackOp) bool { return op.AbsorbCasts(rw) }),
		},
		linalg.ShapePatterns(),
		[]rewrite.Pattern{rewrite.On(transposeConstant)},
	)
}

// hasOneUse reports whether op's results have exactly one use between them.
func hasOneUse(op *ir.Op) bool {
	uses := 0
	for _, result := range op.Results() {
		for range result.Uses() {
			if uses++; uses > 1 {
				return false
			}
		}
	}
	return uses == 1
}
