// Package deadops erases the ops that a pass leaves unused, and changes nothing else.
// An op is dead if nothing uses it and it at most reads memory, or allocates what it returns.
package deadops

import (
	"github.com/strata-compiler/strata/ir"
)

// Erase erases the dead ops inside root, and those that this leaves dead. It reports whether there were any.
func Erase(root *ir.Op) bool { return EraseIf(root, func(*ir.Op) bool { return true }) }

// EraseIf is Erase for only the ops that match.
func EraseIf(root *ir.Op, matches func(*ir.Op) bool) (erased bool) {
	var storage [32]*ir.Op
	dead := storage[:0]
	for _, region := range root.Regions() {
		ir.WalkRegion(region, func(op *ir.Op) {
			if !op.IsUsed() && matches(op) && ir.WouldBeDead(op) {
				dead = append(dead, op)
			}
		})
	}
	// An isolated root has no operand from outside to follow.
	return cascade(dead, func(op *ir.Op) bool {
		return matches(op) && (root.Has(ir.IsolatedFromAbove) || root.Contains(op))
	})
}

// EraseDefs erases the op that defines each value if it is dead, and the ops that this leaves dead.
func EraseDefs(values ...*ir.Value) (erased bool) {
	return cascade(appendUnusedDefs(nil, values), func(*ir.Op) bool { return true })
}

func cascade(candidates []*ir.Op, matches func(*ir.Op) bool) (erased bool) {
	for len(candidates) > 0 {
		op := candidates[len(candidates)-1]
		if candidates = candidates[:len(candidates)-1]; op.IsErased() || !ir.IsTriviallyDead(op) || !matches(op) {
			continue
		}
		op.Erase()
		ir.Walk(op, func(gone *ir.Op) { candidates = appendUnusedDefs(candidates, gone.Operands()) })
		erased = true
	}
	return erased
}

func appendUnusedDefs(ops []*ir.Op, values []*ir.Value) []*ir.Op {
	for _, v := range values {
		if !v.HasUses() && v.DefiningOp() != nil {
			ops = append(ops, v.DefiningOp())
		}
	}
	return ops
}
