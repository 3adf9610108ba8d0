package convert

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
)

// ReconcileCasts bypasses each of the given unrealized_conversion_cast ops that ends a chain back to its own types,
// then erases those that nothing else needs. It reports whether it erased any.
func ReconcileCasts(casts []*ir.Op) (erased bool) {
	var needed ir.Table[ir.Op, bool]
	for _, op := range casts {
		if !op.IsErased() {
			bypass(op)
			needed.Set(op, false)
		}
	}
	var keep func(op *ir.Op)
	keep = func(op *ir.Op) {
		if isNeeded := needed.Find(op); isNeeded != nil && !*isNeeded {
			*isNeeded = true
			for _, input := range op.Operands() {
				keep(input.DefiningOp())
			}
		}
	}
	for _, op := range casts {
		for _, result := range op.Results() {
			for user := range result.Users() {
				if !needed.Has(user) {
					keep(op)
					break
				}
			}
		}
	}
	for _, op := range casts {
		if !op.IsErased() && !needed.Get(op) {
			op.Erase()
			erased = true
		}
	}
	return erased
}

func bypass(op *ir.Op) {
	// In a graph region the chain may be a cycle, which a second cursor at half the speed detects.
	for link, slow, steps := op, op, 0; link != nil; steps++ {
		if ir.SameTypes(link.Operands(), op.Results()) {
			if link.Operand(0).DefiningOp() != op {
				forward(op, link.Operands())
			}
			return
		}
		if link = inputCast(link); link == slow {
			return
		}
		if steps%2 == 1 {
			slow = inputCast(slow)
		}
	}
}

// inputCast returns the cast whose results are exactly op's operands, or nil.
func inputCast(op *ir.Op) *ir.Op {
	if len(op.Operands()) > 0 {
		input, ok := ir.DefinedBy[builtin.UnrealizedConversionCastOp](op.Operand(0))
		if ok && slices.Equal(input.Results(), op.Operands()) {
			return input.Op
		}
	}
	return nil
}

func forward(op *ir.Op, values []*ir.Value) {
	for i, result := range op.Results() {
		result.ReplaceAllUsesWith(values[i])
	}
}
