// Package affinelicm is the affine-loop-invariant-code-motion pass.
package affinelicm

import (
	"cmp"
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/transforms/licm"
	"github.com/strata-compiler/strata/utils/affineloops"
	"github.com/strata-compiler/strata/utils/dependence"
)

// Pass is --affine-loop-invariant-code-motion.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "affine-loop-invariant-code-motion",
	Doc:   "Moves out of affine loops the ops that do the same on every trip, loads and stores included.",
	On:    pass.OpNamed("func.func"),
	Scope: pass.Local,
	Run:   run,
}

// A hoister works on one loop.
type hoister struct {
	*dependence.Analysis
	loop affine.ForOp
	// samples has those of each hidden buffer, and under nil those of all others. It is nil until an access might move.
	samples map[*ir.Value]*sample
	counts  ir.Table[ir.Value, struct{ all, writes int }]
	// nested are the ops with regions that have yet to be sampled. Each level of a deep nest would read all below it.
	nested []*ir.Op
}

// A sample has, for each buffer, at most two accesses of the loop and two writes: enough to find one by another op.
type sample struct{ all, writes []dependence.Access }

func (h *hoister) sampleFor(a dependence.Access) *sample {
	key := a.Root()
	if h.MayAlias(a.Memref, nil) {
		key = nil
	}
	if h.samples[key] == nil {
		h.samples[key] = new(sample)
	}
	return h.samples[key]
}

func (h *hoister) take(accesses []dependence.Access) {
	for _, a := range accesses {
		// The loop's index stands for a nil buffer.
		s, counts := h.sampleFor(a), h.counts.Slot(cmp.Or(a.Memref, h.loop.InductionVar()))
		if counts.all++; counts.all <= 2 {
			s.all = append(s.all, a)
		}
		if a.Writes && counts.writes < 2 {
			s.writes, counts.writes = append(s.writes, a), counts.writes+1
		}
	}
}

// isUndisturbed reports whether no other op of the loop conflicts with an access.
func (h *hoister) isUndisturbed(a dependence.Access) bool {
	if h.samples == nil {
		h.samples = map[*ir.Value]*sample{}
		for op := range h.loop.Body().Ops() {
			if len(op.Regions()) > 0 {
				h.nested = append(h.nested, op)
			} else {
				h.take(dependence.AppendOwn(nil, op))
			}
		}
	}
	for !h.conflictsWithSample(a) {
		if len(h.nested) == 0 {
			return true
		}
		for _, op := range h.nested {
			h.take(dependence.Accesses(op))
		}
		h.nested = nil
	}
	return false
}

func (h *hoister) conflictsWithSample(a dependence.Access) bool {
	others := h.sampleFor(a).writes
	if a.Writes {
		others = h.sampleFor(a).all
	}
	return slices.ContainsFunc(others, func(b dependence.Access) bool { return b.Op != a.Op && h.Conflict(a, b) })
}

// isRepeatable reports whether running op once has the effect of running it on every trip.
func (h *hoister) isRepeatable(root *ir.Op) bool {
	return !ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
		switch {
		case ir.Is[affine.ForOp](op) || ir.Is[affine.IfOp](op) || ir.Is[affine.ParallelOp](op):
			return ir.Advance
		case ir.Is[affine.PrefetchOp](op):
			// When it runs is all that it is for.
		case ir.Is[affine.Access](op):
			if h.isUndisturbed(dependence.AppendOwn(nil, op)[0]) {
				return ir.Advance
			}
		case ir.IsEffectFree(op):
			return ir.Skip
		}
		return ir.Stop
	})
}

func hoist(an *dependence.Analysis, loop affine.ForOp) (moved bool) {
	h := hoister{Analysis: an, loop: loop}
	// An op that can trap or has effects may move only if it was sure to run. The ops in passed have yet to be judged.
	reached, passed := affineloops.AlwaysRuns(loop), []*ir.Op(nil)
	isReached := func() bool {
		reached, passed = reached && !slices.ContainsFunc(passed, mayNotReturn), passed[:0]
		return reached
	}
	for op := range loop.Body().Ops() {
		if op != loop.Body().Last() && licm.IsInvariant(op, loop.Op) && h.isRepeatable(op) && (ir.IsPure(op) || isReached()) {
			loop.Block().Insert(op, loop.Op)
			moved = true
		} else {
			passed = append(passed, op)
		}
	}
	return moved
}

func mayNotReturn(op *ir.Op) bool {
	return !ir.IsSpeculatable(op) && !ir.Is[affine.Access](op) && !ir.Is[affine.PrefetchOp](op) &&
		slices.ContainsFunc(dependence.Accesses(op), func(a dependence.Access) bool { return a.Memref == nil })
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	var an dependence.Analysis
	changed := false
	for _, loop := range affineloops.InnerFirst(root) {
		changed = hoist(&an, loop) || changed
	}
	ctx.SetChanged(changed)
	return nil
}
