// Package viewchains keeps the passes on views linear in the length of a chain of views.
package viewchains

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// maxLinks is more than a program written by hand has, so that such programs are rewritten in the driver's usual order.
const maxLinks = 8

// Greedy applies patterns that rewrite a view in terms of what it is a view of. The driver starts from the last op, and
// so would follow a long chain to its start for every link. Views at intervals along it therefore go first.
func Greedy(root *ir.Op, patterns *rewrite.Set) (changed bool) {
	var links ir.Table[ir.Op, int]
	var cuts []*ir.Op
	ir.Walk(root, func(op *ir.Op) {
		if view, ok := ir.As[ir.ViewLike](op); ok && ir.Is[ir.ViewLike](view.ViewSource().DefiningOp()) {
			n := links.Get(view.ViewSource().DefiningOp()) + 1
			if links.Set(op, n%maxLinks); n == maxLinks {
				cuts = append(cuts, op)
			}
		}
	})
	slices.Reverse(cuts)
	changed = rewrite.GreedyOps(cuts, patterns, rewrite.Config{Strictness: rewrite.GivenAndNewOps}).Changed
	return rewrite.Greedy(root, patterns, rewrite.Config{}).Changed || changed
}
