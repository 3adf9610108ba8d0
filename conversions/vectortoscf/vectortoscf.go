// Package vectortoscf lowers vector transfers and prints to loops and conditionals around simpler ones.
package vectortoscf

import (
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/transforms/lowervector"
)

// Options are the pass's options.
type Options struct {
	FullUnroll    bool `opt:"full-unroll" help:"unroll transfers, rather than looping over a buffer on the stack"`
	TargetRank    uint `opt:"target-rank" help:"the rank to which transfers are lowered"`
	LowerTensors  bool `opt:"lower-tensors" help:"also lower transfers on tensors"`
	LowerScalable bool `opt:"lower-scalable" help:"lower the write of a transposed scalable vector to a loop"`
}

var permutationSet = rewrite.Set{List: lowervector.PermutationMapPatterns}

// Pass is convert-vector-to-scf.
var Pass = pass.Def[Options]{
	Name:     "convert-vector-to-scf",
	Doc:      "Lowers transfers of high rank, strided transfers and the printing of vectors to loops.",
	Scope:    pass.Local,
	Defaults: Options{TargetRank: 1},
	Run: func(ctx *pass.Context, root *ir.Op, opts Options) error {
		unpermuted := rewrite.Greedy(root, &permutationSet, rewrite.Config{})
		lowered := rewrite.Greedy(root, rewrite.NewSet(Patterns(opts)...), rewrite.Config{})
		ctx.SetChanged(unpermuted.Changed || lowered.Changed)
		return nil
	},
}

// Patterns returns the pass's patterns. They leave a transfer in a vector.mask as it is.
func Patterns(opts Options) []rewrite.Pattern {
	patterns := []rewrite.Pattern{rewrite.On(opts.lowerRank), rewrite.On(printElements)}
	if opts.LowerScalable {
		patterns = append(patterns, rewrite.On(opts.writeColumns))
	}
	if opts.TargetRank == 1 {
		patterns = append(patterns, rewrite.On(transferElements))
	}
	return patterns
}

func (opts Options) mayLower(op vector.Transfer) bool {
	return (opts.LowerTensors || !ir.IsTensor(op.Base().Type())) && vector.MovesPlainElements(op) && !vector.IsMasked(op)
}

// splits reports whether a transfer of a vector of type t is to become one for each row.
func (opts Options) splits(t *ir.VectorType) bool {
	return uint(t.Rank()) > opts.TargetRank && !vector.DimsOf(t)[0].Scalable
}

func (opts Options) lowerRank(rw *rewrite.Rewriter, op vector.Transfer) bool {
	t := vector.TypeOf(op.Vector())
	if !opts.splits(t) || !opts.mayLower(op) {
		return false
	}
	var rows []vector.Dim
	for rest := t; opts.splits(rest); rest = vector.DropLeadingDims(rest, 1) {
		rows = append(rows, vector.DimsOf(rest)[0])
	}
	hasStack := ir.EnclosingWith(op.Operation(), ir.AllocationScope) != nil
	switch {
	case lowervector.AlignWithMask(rw, op):
	case (opts.FullUnroll || !hasStack) && lowervector.CanUnroll(rows):
		opts.unroll(rw, op)
	case hasStack:
		opts.loopOverRows(rw, op)
	default:
		return false
	}
	return true
}
