// Package linalgtoloops lowers linalg's structured ops on buffers to loops around scalar loads and stores.
package linalgtoloops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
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

// AffinePass is --convert-linalg-to-affine-loops.
var AffinePass = pass.Def[pass.NoOptions]{
	Name:  "convert-linalg-to-affine-loops",
	Doc:   "Lowers structured ops on buffers to nests of affine.for, or of scf.for where a size is not affine.",
	Scope: pass.Local,
	Run:   func(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error { return run(ctx, root, AffineLoops) },
}

// A Style says which loops, loads and stores to build.
type Style uint8

// The styles of the three passes.
const (
	ForLoops Style = iota
	ParallelLoops
	AffineLoops
)

// Patterns returns the lowering, and the patterns that tidy the sizes and subscripts that it asks for.
func Patterns(style Style) []rewrite.Pattern {
	return []rewrite.Pattern{
		rewrite.On(style.lower),
		rewrite.CanonicalizerOf[rewrite.Canonicalizer]().Only(&memref.DimKind, &tensor.DimKind, &affine.ApplyKind),
	}
}

func run(ctx *pass.Context, root *ir.Op, style Style) error {
	patterns := pass.Shared(ctx, func() *rewrite.Set { return rewrite.NewSet(Patterns(style)...) })
	ctx.SetChanged(rewrite.Greedy(root, patterns, rewrite.Config{}).Changed)
	return nil
}

func (style Style) lower(rw *rewrite.Rewriter, op linalg.Structured) bool {
	if !op.OnBuffers() {
		return false
	}
	style.Build(rw, op)
	rw.Erase(op)
	return true
}

// Build builds, at the insertion point, loops that do the work of an op on buffers.
func (style Style) Build(rw *rewrite.Rewriter, op linalg.Structured) {
	ranges := loopRanges(rw, op)
	if style == AffineLoops {
		scope := affine.ScopeOf(op.Operation())
		if slices.ContainsFunc(ranges, func(r loopRange) bool { return !affine.IsValidDimIn(r.end, scope) }) {
			style = ForLoops
		}
	}
	style.nest(rw, op, ranges, nil)
}

// A loopRange is the values that one loop of a structured op takes.
type loopRange struct {
	start, end, step *ir.Value
	isParallel       bool
}

// nest builds the loops of op that lie inside those whose variables are given.
func (style Style) nest(rw *rewrite.Rewriter, op linalg.Structured, ranges []loopRange, outer []*ir.Value) {
	if len(outer) == len(ranges) {
		style.computeElement(rw, op, outer)
		return
	}
	body := func(iv *ir.Value, _ []*ir.Value) []*ir.Value {
		style.nest(rw, op, ranges, append(slices.Clip(outer), iv))
		return nil
	}
	switch next := ranges[len(outer)]; {
	case style == AffineLoops:
		affine.BuildFor(rw, affine.Constant(0), upperBound(next.end), 1, nil, body)
	case style == ParallelLoops && next.isParallel:
		var starts, ends, steps []*ir.Value
		for _, r := range ranges[len(outer):] {
			if !r.isParallel {
				break
			}
			starts, ends, steps = append(starts, r.start), append(ends, r.end), append(steps, r.step)
		}
		scf.BuildParallel(rw, starts, ends, steps, func(ivs []*ir.Value) { style.nest(rw, op, ranges, slices.Concat(outer, ivs)) })
	default:
		scf.BuildFor(rw, next.start, next.end, next.step, nil, body)
	}
}

func upperBound(size *ir.Value) affine.Application {
	if n, ok := ir.ConstInt64(size); ok {
		return affine.Constant(n)
	}
	return affine.OfDims(size)
}

func loopRanges(site ir.Site, op linalg.Structured) []loopRange {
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
	// Equal constants would only be merged later.
	made := make([]ir.Mixed, 0, 8)
	constant := func(n int64) *ir.Value {
		i := slices.IndexFunc(made, func(m ir.Mixed) bool { return m.Static == n })
		if i < 0 {
			i, made = len(made), append(made, ir.Mixed{Static: n, Value: arith.ConstIndex(site, n)})
		}
		return made[i].Value
	}
	var ranges []loopRange
	iterators := op.IteratorTypes()
	for loop, source := range linalg.LoopSources(op.IndexingMaps()) {
		start, size := constant(0), sizes[source.Operand][source.Dim]
		if size.Value == nil {
			size.Value = constant(size.Static)
		}
		ranges = append(ranges, loopRange{start, size.Value, constant(1), iterators[loop] == linalg.IteratorTypeParallel})
	}
	return ranges
}
