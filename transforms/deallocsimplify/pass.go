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
	kept := o.crowdOf(op.Retained())
	return op.KeepFreed(rw, func(buffer, condition *ir.Value) bool {
		freed := o.of(buffer)
		if kept.anyNear(freed, func(i int) bool { return !o.of(op.Retained()[i]).mustShare(freed) }) {
			return true
		}
		heirs := kept.near(freed)
		rw.SetPoint(ir.After(op.Op))
		for _, i := range heirs {
			heir := op.Result(i)
			either := arith.NewOrI(rw, heir, condition)
			rw.ReplaceUsesIf(heir, either.Out(), func(use *ir.Use) bool { return use.Owner() != either.Op })
		}
		return len(heirs) == 0
	})
}

// dropUnrelatedRetained stops retaining what cannot be freed here anyway.
func (o *origins) dropUnrelatedRetained(rw *rewrite.Rewriter, op bufferization.DeallocOp) bool {
	if len(op.Retained()) == 0 {
		return false
	}
	var kept []*ir.Value
	results, freed := make([]*ir.Value, len(op.Retained())), o.crowdOf(op.Memrefs())
	for i, retained := range op.Retained() {
		if freed.anyNear(o.of(retained), func(k int) bool { return mayShare(op.Memrefs()[k], retained) }) {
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
	kept := o.crowdOf(op.Retained())
	for i, buffer := range op.Memrefs() {
		if alone[i] {
			positions, retained := o.heirsOf(buffer, op.Retained(), kept)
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
func (o *origins) heirsOf(buffer *ir.Value, retained []*ir.Value, kept *crowd) (positions []int, heirs []*ir.Value) {
	const short = 16
	if positions = kept.all; len(retained) > short {
		positions = kept.near(o.of(buffer))
	}
	for _, i := range positions {
		heirs = append(heirs, retained[i])
	}
	return positions, heirs
}

// loners says which buffers share an allocation with no other.
func (o *origins) loners(buffers []*ir.Value) []bool {
	alone, others := make([]bool, len(buffers)), o.crowdOf(buffers)
	for i, buffer := range buffers {
		alone[i] = !others.anyNear(o.of(buffer), func(k int) bool { return k != i && mayShare(buffers[k], buffer) })
	}
	return alone
}

// passSureOwnership knows the result for a retained view of a buffer that is sure to be owned. Once it knows every
// result, it leaves such buffers out.
func (o *origins) passSureOwnership(rw *rewrite.Rewriter, op bufferization.DeallocOp) (changed bool) {
	known, passed := make([]bool, len(op.Retained())), make([]bool, len(op.Memrefs()))
	var kept *crowd
	for k, buffer := range op.Memrefs() {
		condition, freed := op.Conditions()[k], o.of(buffer)
		if ir.ConstantOf(condition) != ir.Attr(ir.Bool(true)) {
			continue
		} else if kept == nil {
			kept = o.crowdOf(op.Retained())
		}
		for _, i := range kept.near(freed) {
			if o.of(op.Retained()[i]).mustShare(freed) {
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
