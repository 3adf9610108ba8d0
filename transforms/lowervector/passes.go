// Package lowervector rewrites vector ops in terms of simpler ones, and of vectors of lower rank.
// Each family of patterns takes one step, so that a pass picks those that its target needs.
package lowervector

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

var (
	maskingSet        = rewrite.Set{List: MaskingPatterns}
	innerParallelSet  = rewrite.Set{List: func() []rewrite.Pattern { return MultiReductionPatterns(false) }}
	innerReductionSet = rewrite.Set{List: func() []rewrite.Pattern { return MultiReductionPatterns(true) }}
)

// MaskPass is lower-vector-mask.
var MaskPass = pass.Def[pass.NoOptions]{
	Name:  "lower-vector-mask",
	Doc:   "Gives the mask of a vector.mask to the transfer or gather inside it.",
	Scope: pass.Local,
	Run: func(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
		ctx.SetChanged(rewrite.Greedy(root, &maskingSet, rewrite.Config{}).Changed)
		return nil
	},
}

// MultiReductionOptions are the options of lower-vector-multi-reduction.
type MultiReductionOptions struct {
	Strategy string `opt:"lowering-strategy" choices:"inner-parallel,inner-reduction" help:"combine rows elementwise, or reduce each row"`
}

// MultiReductionPass is lower-vector-multi-reduction.
var MultiReductionPass = pass.Def[MultiReductionOptions]{
	Name:     "lower-vector-multi-reduction",
	Doc:      "Lowers vector.multi_reduction to elementwise arithmetic, or to reductions of one dimension.",
	Scope:    pass.Local,
	Defaults: MultiReductionOptions{Strategy: "inner-parallel"},
	Run: func(ctx *pass.Context, root *ir.Op, opts MultiReductionOptions) error {
		set := &innerParallelSet
		if opts.Strategy == "inner-reduction" {
			set = &innerReductionSet
		}
		ctx.SetChanged(rewrite.Greedy(root, set, rewrite.Config{}).Changed)
		return nil
	},
}
