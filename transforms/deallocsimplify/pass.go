// Package deallocsimplify is the buffer-deallocation-simplification pass. It settles at compile time what a
// bufferization.dealloc would otherwise find out by comparing pointers.
package deallocsimplify

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/bufferization"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Pass is buffer-deallocation-simplification.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "buffer-deallocation-simplification",
	Doc:   "Simplifies bufferization.dealloc where it is known which buffers share an allocation.",
	Scope: pass.Local,
	Run:   run,
}

type scratch struct {
	origins
	patterns *rewrite.Set
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	s := pass.Scratch[scratch](ctx)
	if s.known.Clear(); s.patterns == nil {
		s.patterns = rewrite.NewSet(s.origins.patterns()...)
	}
	ctx.SetChanged(rewrite.Greedy(root, s.patterns, rewrite.Config{Simplify: rewrite.Normal}).Changed)
	return nil
}

// Patterns returns the pass's patterns. They remember what they learn, so they are for one goroutine and one run.
func Patterns() []rewrite.Pattern { return new(origins).patterns() }

func (o *origins) patterns() []rewrite.Pattern {
	return []rewrite.Pattern{
		rewrite.On(o.dropSurelyRetained), rewrite.On(o.dropUnrelatedRetained), rewrite.On(o.split), rewrite.On(o.passSureOwnership),
		rewrite.CanonicalizerOf[bufferization.DeallocOp](),
	}
}

// dropSurelyRetained leaves out a buffer if it is known just which retained ones it passes its ownership to.
func (o *origins) dropSurelyRetained(rw *rewrite.Rewriter, op bufferization.DeallocOp) bool {
	kept := make([]*origin, len(op.Retained()))
	for i, retained := range op.Retained() {
		kept[i] = o.of(retained)
	}
	return op.KeepFreed(rw, func(buffer, condition *ir.Value) bool {
		var heirs []*ir.Value
		freed := o.of(buffer)
		for i, retained := range kept {
			if retained.mustShare(freed) {
				heirs = append(heirs, op.Result(i))
			} else if !retained.isApartFrom(freed) {
				return true
			}
		}
		rw.SetPoint(ir.After(op.Op))
		for _, heir := range heirs {
			either := arith.NewOrI(rw, heir, condition)
			rw.ReplaceUsesIf(heir, either.Out(), func(use *ir.Use) bool { return use.Owner() != either.Op })
		}
		return len(heirs) == 0
	})
}

// dropUnrelatedRetained stops retaining what cannot be freed here anyway.
func (o *origins) dropUnrelatedRetained(rw *rewrite.Rewriter, op bufferization.DeallocOp) bool {
	var kept []*ir.Value
	results := make([]*ir.Value, len(op.Retained()))
	for i, retained := range op.Retained() {
		if slices.ContainsFunc(op.Memrefs(), func(buffer *ir.Value) bool { return o.mayShare(buffer, retained) }) {
			kept = append(kept, retained)
		} else {
			results[i] = arith.ConstBool(rw, false)
		}
	}
	if len(kept) == len(results) {
		return false
	}
	remaining := bufferization.NewDealloc(rw, op.Memrefs(), op.Conditions(), kept).Results()
	for i := range results {
		if results[i] == nil {
			results[i], remaining = remaining[0], remaining[1:]
		}
	}
	rw.Replace(op, results...)
	return true
}

// split frees on its own each buffer that shares an allocation with none of the others.
func (o *origins) split(rw *rewrite.Rewriter, op bufferization.DeallocOp) bool {
	if len(op.Memrefs()) < 2 {
		return false
	}
	alone := o.loners(op.Memrefs())
	if !slices.Contains(alone, true) {
		return false
	}
	var memrefs, conditions []*ir.Value
	var parts []bufferization.DeallocOp
	var heirs [][]int
	for i, buffer := range op.Memrefs() {
		if alone[i] {
			positions, retained := o.heirsOf(buffer, op.Retained())
			parts = append(parts, bufferization.NewDealloc(rw, op.Memrefs()[i:i+1], op.Conditions()[i:i+1], retained))
			heirs = append(heirs, positions)
		} else {
			memrefs, conditions = append(memrefs, buffer), append(conditions, op.Conditions()[i])
		}
	}
	results := slices.Clone(bufferization.NewDealloc(rw, memrefs, conditions, op.Retained()).Results())
	for k, part := range parts {
		for j, i := range heirs[k] {
			results[i] = arith.NewOrI(rw, results[i], part.Result(j)).Out()
		}
	}
	rw.Replace(op, results...)
	return true
}

// heirsOf returns the retained buffers that a part of a dealloc must keep, with their positions. A short list is left
// for the other patterns to thin out, in MLIR's order.
func (o *origins) heirsOf(buffer *ir.Value, retained []*ir.Value) (positions []int, heirs []*ir.Value) {
	const short = 16
	from := o.of(buffer)
	for i, v := range retained {
		if len(retained) <= short || !from.isApartFrom(o.of(v)) {
			positions, heirs = append(positions, i), append(heirs, v)
		}
	}
	return positions, heirs
}

// loners says which buffers share an allocation with no other. One that is surely allocated here, as most of a long list
// are, is compared only with those that have a root in common with it, or an unknown one.
func (o *origins) loners(buffers []*ir.Value) []bool {
	var claimants ir.Table[ir.Value, []int]
	var wild, foreign []int
	for i, buffer := range buffers {
		from := o.of(buffer)
		for _, root := range from.roots {
			claimants.Set(root, append(claimants.Get(root), i))
		}
		if !from.tame {
			wild = append(wild, i)
		}
		if !from.fresh {
			foreign = append(foreign, i)
		}
	}
	alone := make([]bool, len(buffers))
	for i, buffer := range buffers {
		from := o.of(buffer)
		isRival := func(k int) bool { return k != i && o.mayShare(buffers[k], buffer) }
		hasRival := slices.ContainsFunc(from.roots, func(root *ir.Value) bool { return slices.ContainsFunc(claimants.Get(root), isRival) })
		switch {
		case from.fresh:
			hasRival = hasRival || slices.ContainsFunc(wild, isRival)
		case from.tame:
			hasRival = hasRival || slices.ContainsFunc(foreign, isRival)
		default:
			for k := 0; k < len(buffers) && !hasRival; k++ {
				hasRival = isRival(k)
			}
		}
		alone[i] = !hasRival
	}
	return alone
}

// passSureOwnership knows the result for a retained view of a buffer that is sure to be owned. Once it knows every
// result, it leaves such buffers out.
func (o *origins) passSureOwnership(rw *rewrite.Rewriter, op bufferization.DeallocOp) (changed bool) {
	known, passed := make([]bool, len(op.Retained())), make([]bool, len(op.Memrefs()))
	for k, buffer := range op.Memrefs() {
		condition := op.Conditions()[k]
		for i, retained := range op.Retained() {
			if ir.ConstantOf(condition) == ir.Attr(ir.Bool(true)) && o.of(retained).mustShare(o.of(buffer)) {
				known[i], passed[k], changed = true, true, changed || op.Result(i).HasUses()
				rw.ReplaceAllUses(op.Result(i), condition)
			}
		}
	}
	if slices.Contains(known, false) {
		return changed
	}
	k := -1
	return op.KeepFreed(rw, func(_, _ *ir.Value) bool { k++; return !passed[k] }) || changed
}
