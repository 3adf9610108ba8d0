// Package cse replaces each op with an equivalent one that dominates it.
package cse

import (
	"slices"
	"sync"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
)

// Pass is --cse.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "cse",
	Doc:   "Merges equal ops that have no effects, and equal reads with no write between them.",
	Scope: pass.Local,
	Run:   run,
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	ctx.SetChanged(Run(root))
	return nil
}

var eliminators sync.Pool

// Run merges the equivalent ops inside root, and erases those that were already dead. It reports whether there were any.
func Run(root *ir.Op) (changed bool) {
	e, ok := eliminators.Get().(*eliminator)
	if !ok {
		e = new(eliminator)
	}
	for _, region := range root.Regions() {
		e.region(region)
	}
	for _, op := range e.redundant {
		op.Erase()
	}
	changed = len(e.redundant) > 0
	clear(e.redundant)
	e.redundant, e.dominance = e.redundant[:0], ir.Dominance{}
	eliminators.Put(e)
	return changed
}

type eliminator struct {
	known     scopedSet
	dominance ir.Dominance
	redundant []*ir.Op
}

func (e *eliminator) region(region *ir.Region) ir.Effect {
	if region.IsEmpty() {
		return 0
	}
	return e.subtree(region.Entry())
}

// subtree visits a block, and then those that it dominates. It returns the effects of them all.
func (e *eliminator) subtree(block *ir.Block) (all ir.Effect) {
	start := e.known.len()
	// A read may reuse only the entries from here on: those of this block since its last write.
	fresh := start
	for op := range block.Ops() {
		effects := ir.EffectsGiven(op, e.inside(op))
		all |= effects
		switch {
		case op.Has(ir.Terminator):
		case ir.IsTriviallyDead(op):
			e.redundant = ir.Push(e.redundant, op)
		case effects&(ir.Write|ir.UnknownEffect) != 0:
			fresh = e.known.len()
		case op.Has(ir.NeverMerge) || slices.ContainsFunc(op.Regions(), hasSeveralBlocks):
		case effects == 0:
			e.merge(op, e.known.floor)
		case effects == ir.Read && !op.Has(ir.RecursiveEffects):
			e.merge(op, fresh)
		}
	}
	for _, child := range e.dominance.Children(block) {
		all |= e.subtree(child)
	}
	e.known.truncate(start)
	return all
}

func hasSeveralBlocks(region *ir.Region) bool { return region.Entry() != region.Last() }

func (e *eliminator) inside(op *ir.Op) (effects ir.Effect) {
	floor := e.known.floor
	if op.MayHave(ir.IsolatedFromAbove) || op.Has(ir.Predicated) {
		e.known.floor = e.known.len()
	}
	for _, region := range op.Regions() {
		effects |= e.region(region)
	}
	e.known.floor = floor
	return effects
}

// merge replaces op with an equivalent one among the entries from oldest on, or else adds it.
func (e *eliminator) merge(op *ir.Op, oldest int) {
	hash := op.Hash()
	existing := e.known.find(op, hash, oldest)
	if existing == nil {
		e.known.add(op, hash)
		return
	}
	isGraph := op.Block().Region().IsGraph()
	for i, result := range op.Results() {
		// In a graph a user may be in the set already, and must not change under its hash.
		result.ReplaceUsesIf(existing.Result(i), func(use *ir.Use) bool {
			return !isGraph || e.known.find(use.Owner(), use.Owner().Hash(), e.known.floor) == nil
		})
	}
	if !op.IsUsed() {
		e.redundant = ir.Push(e.redundant, op)
	}
	if loc := existing.Loc(); loc == (ir.Loc{}) || loc.Given() == ir.NoLocation {
		existing.SetLoc(op.Loc())
	}
}
