// Package lowervector rewrites vector ops in terms of simpler ones, and of vectors of lower rank.
// Each family of patterns takes one step, so that a pass picks those that its target needs.
package lowervector

import (
	"slices"
	"sync"

	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

var (
	maskingSet        = rewrite.Set{List: MaskingPatterns}
	innerParallelSet  = rewrite.Set{List: func() []rewrite.Pattern { return MultiReductionPatterns(false) }}
	innerReductionSet = rewrite.Set{List: func() []rewrite.Pattern { return MultiReductionPatterns(true) }}
)

// Options choose among the lowerings of [Patterns].
type Options struct {
	Contract      string `opt:"vector-contract-lowering" choices:"dot,llvmintr,outerproduct,parallelarith" help:"what a contraction becomes where it can"`
	Transpose     string `opt:"vector-transpose-lowering" choices:"eltwise,llvmintr,shuffle1d,shuffle16x16" help:"move each element, or give a flattened matrix to an intrinsic or a shuffle"`
	NarrowIndices bool   `opt:"force-32bit-vector-indices" help:"assume that the bounds of masks fit in 32 bits"`
}

// Patterns lower what LLVM has no instruction for. Transfers of several dimensions are left to convert-vector-to-scf.
func Patterns(opts Options) []rewrite.Pattern {
	return slices.Concat(vector.CleanupPatterns(), RowPatterns(), BroadcastPatterns(), ContractPatterns(opts.Contract),
		MaskPatterns(opts.NarrowIndices), ShapeCastPatterns(), TransposePatterns(opts.Transpose),
		TransferPatterns(), SlicePatterns())
}

// sets holds a *rewrite.Set for each Options seen, since indexing one costs more than lowering a small function.
var sets sync.Map

func setFor(opts Options) *rewrite.Set {
	set, ok := sets.Load(opts)
	if !ok {
		set, _ = sets.LoadOrStore(opts, rewrite.NewSet(Patterns(opts)...))
	}
	return set.(*rewrite.Set)
}

// Pass is lower-vector.
var Pass = pass.Def[Options]{
	Name:     "lower-vector",
	Doc:      "Lowers vector ops to those that LLVM has instructions for.",
	Scope:    pass.Local,
	Defaults: Options{Contract: "dot", Transpose: "eltwise", NarrowIndices: true},
	Run: func(ctx *pass.Context, root *ir.Op, opts Options) error {
		ctx.SetChanged(rewrite.Greedy(root, setFor(opts), rewrite.Config{}).Changed)
		return nil
	},
}

// MaskPass is lower-vector-mask.
var MaskPass = pass.Def[pass.NoOptions]{
	Name:     "lower-vector-mask",
	Doc:      "Gives the mask of a vector.mask to the transfer or gather inside it.",
	Scope:    pass.Local,
	Patterns: &maskingSet,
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
