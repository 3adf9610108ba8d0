package scfloops

import (
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
)

// Outermost returns the scf.for ops inside parent that lie in no other one there.
func Outermost(parent *ir.Op) (loops []scf.ForOp) {
	ir.WalkPre(parent, func(op *ir.Op) ir.WalkAction {
		if loop, ok := ir.As[scf.ForOp](op); ok && op != parent {
			loops = append(loops, loop)
			return ir.Skip
		}
		return ir.Advance
	})
	return loops
}

// Nest returns up to depth loops, from the given one inwards, each of which is the only scf.for directly in the last.
func Nest(loop scf.ForOp, depth int) []scf.ForOp {
	nest := []scf.ForOp{loop}
	for outer := 0; outer == len(nest)-1 && len(nest) < depth; outer++ {
		for op := range nest[outer].Body().Ops() {
			if inner, ok := ir.As[scf.ForOp](op); ok {
				nest = append(nest, inner)
			}
		}
		if len(nest) > outer+2 {
			return nest[:outer+1]
		}
	}
	return nest
}
