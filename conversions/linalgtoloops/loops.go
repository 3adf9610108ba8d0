// Package linalgtoloops lowers linalg's structured ops on buffers to loops around scalar loads and stores.
package linalgtoloops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Pass is --convert-linalg-to-loops.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "convert-linalg-to-loops",
	Doc:   "Lowers structured ops on buffers to nests of scf.for.",
	Scope: pass.Local,
	Run:   func(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error { return run(ctx, root, ForLoops) },
}

// ParallelPass is --convert-linalg-to-parallel-loops.
var ParallelPass = pass.Def[pass.NoOptions]{
	Name:  "convert-linalg-to-parallel-loops",
	Doc:   "Lowers structured ops on buffers to scf.parallel, with an scf.for for each reduction.",
	Scope: pass.Local,
	Run:   func(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error { return run(ctx, root, ParallelLoops) },
}

// A Range is the values that one loop of a structured op takes.
type Range struct {
	Start, End, Step *ir.Value
	IsParallel       bool
}

// A Nest builds one or more loops for the first of the ranges, and calls body inside them with their variables.
type Nest func(site ir.Site, ranges []Range, body func(ivs []*ir.Value))

// ForLoops is the Nest of scf.for.
func ForLoops(site ir.Site, ranges []Range, body func(ivs []*ir.Value)) {
	scf.BuildFor(site, ranges[0].Start, ranges[0].End, ranges[0].Step, nil, func(iv *ir.Value, _ []*ir.Value) []*ir.Value {
		body([]*ir.Value{iv})
		return nil
	})
}

// ParallelLoops is the Nest that has one scf.parallel for each run of parallel loops.
func ParallelLoops(site ir.Site, ranges []Range, body func(ivs []*ir.Value)) {
	var starts, ends, steps []*ir.Value
	for _, r := range ranges {
		if !r.IsParallel {
			break
		}
		starts, ends, steps = append(starts, r.Start), append(ends, r.End), append(steps, r.Step)
	}
	if len(starts) == 0 {
		ForLoops(site, ranges, body)
		return
	}
	scf.BuildParallel(site, starts, ends, steps, body)
}

// Patterns returns the lowering, and the patterns that tidy the sizes that it asks for.
func Patterns(nest Nest) []rewrite.Pattern {
	return []rewrite.Pattern{
		rewrite.On(nest.lower),
		rewrite.CanonicalizerOf[rewrite.Canonicalizer]().Where(func(kind *ir.OpKind) bool {
			return kind == &memref.DimKind || kind == &tensor.DimKind
		}),
	}
}

func run(ctx *pass.Context, root *ir.Op, nest Nest) error {
	patterns := pass.Shared(ctx, func() *rewrite.Set { return rewrite.NewSet(Patterns(nest)...) })
	ctx.SetChanged(rewrite.Greedy(root, patterns, rewrite.Config{}).Changed)
	return nil
}

func (nest Nest) lower(rw *rewrite.Rewriter, op linalg.Structured) bool {
	if !op.OnBuffers() {
		return false
	}
	ranges := loopRanges(rw, op)
	var descend func(ivs []*ir.Value)
	descend = func(outer []*ir.Value) {
		if len(outer) == len(ranges) {
			computeElement(rw, op, outer)
			return
		}
		nest(rw, ranges[len(outer):], func(ivs []*ir.Value) { descend(slices.Concat(outer, ivs)) })
	}
	descend(nil)
	rw.Erase(op)
	return true
}

func loopRanges(site ir.Site, op linalg.Structured) []Range {
	// Every size is measured, needed or not, which gives the constants that MLIR has, in its order.
	operands := op.Operation().Operands()
	sizes := make([][]ir.Mixed, len(operands))
	for i, operand := range operands {
		for dim, static := range linalg.OperandShape(operand) {
			size := ir.MixedInt(static)
			if static == ir.Dynamic {
				size = ir.MixedValue(memref.Dim(site, operand, dim))
			}
			sizes[i] = append(sizes[i], size)
		}
	}
	var ranges []Range
	iterators := op.IteratorTypes()
	for loop, source := range linalg.LoopSources(op.IndexingMaps()) {
		ranges = append(ranges, Range{
			arith.ConstIndex(site, 0), arith.Materialize(site, sizes[source.Operand][source.Dim]), arith.ConstIndex(site, 1),
			iterators[loop] == linalg.IteratorTypeParallel,
		})
	}
	return ranges
}
