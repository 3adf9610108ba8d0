// Package licm is the loop-invariant-code-motion pass.
package licm

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
)

// Pass is --loop-invariant-code-motion.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "loop-invariant-code-motion",
	Doc:   "Moves out of loops the ops that touch no memory, cannot trap, and give the same result on every trip.",
	Scope: pass.Local,
	Run:   run,
}

// IsInvariant reports whether op, and whatever it holds, uses nothing else that the loop defines.
func IsInvariant(op, loop *ir.Op) bool {
	varies := func(v *ir.Value) bool {
		owner := v.Block().Parent()
		return loop.Contains(owner) && !op.Contains(owner)
	}
	return !ir.WalkPre(op, func(inner *ir.Op) ir.WalkAction {
		if slices.ContainsFunc(inner.Operands(), varies) {
			return ir.Stop
		}
		return ir.Advance
	})
}

// Hoist moves the pure, invariant ops of a loop to just before it, and reports whether there were any.
func Hoist(loop ir.Loop) (moved bool) {
	outer := loop.Operation()
	for _, region := range loop.LoopRegions() {
		// One sweep is enough unless a later block defines what an earlier one uses.
		for again := true; again; {
			again = false
			for block := range region.Blocks() {
				for op := range block.Ops() {
					if !op.Has(ir.Terminator) && ir.IsPure(op) && IsInvariant(op, outer) {
						outer.Block().Insert(op, outer)
						moved, again = true, !region.HasOneBlock()
					}
				}
			}
		}
	}
	return moved
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	changed := false
	// Inner loops go first, so that an op can leave a whole nest.
	ir.Walk(root, func(op *ir.Op) {
		if loop, ok := ir.As[ir.Loop](op); ok && op != root && Hoist(loop) {
			changed = true
		}
	})
	ctx.SetChanged(changed)
	return nil
}
