// Package chains keeps rewrites that look along a chain of ops linear in its length.
package chains

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// maxLinks is more than a usual program has, so that those are rewritten in the driver's own order.
const maxLinks = 8

// maxSweeps is the driver's own bound.
const maxSweeps = 10

// Greedy applies patterns that rewrite a Link in terms of the one that defines its first operand, as with a view of a
// view. The driver starts from the last op, and so would follow a long chain to its start for every link. Links at
// intervals along it therefore go first.
func Greedy[Link any](root *ir.Op, patterns *rewrite.Set) (changed bool) {
	// A sweep can join chains, as when it drops the arguments of blocks, so they are cut before each.
	for i := range maxSweeps {
		isCut := cut[Link](root, patterns)
		// The constants of late cuts wait for those of the other links, to be gathered in the order of the text.
		waits := isCut && i > 0
		sweep := rewrite.Greedy(root, patterns, rewrite.Config{MaxIterations: 1, KeepConstants: waits})
		if changed = changed || isCut || sweep.Changed; !sweep.Stopped && !waits {
			break
		}
	}
	return changed
}

func cut[Link any](root *ir.Op, patterns *rewrite.Set) (changed bool) {
	var links ir.Table[ir.Op, int]
	var cuts []*ir.Op
	ir.Walk(root, func(op *ir.Op) {
		if len(op.Operands()) > 0 && ir.Is[Link](op) && ir.Is[Link](op.Operand(0).DefiningOp()) {
			n := links.Get(op.Operand(0).DefiningOp()) + 1
			if links.Set(op, n%maxLinks); n == maxLinks {
				cuts = append(cuts, op)
			}
		}
	})
	slices.Reverse(cuts)
	return rewrite.GreedyOps(cuts, patterns, rewrite.Config{Strictness: rewrite.GivenAndNewOps}).Changed
}
