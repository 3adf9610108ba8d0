package indexfacts

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/dependence"
)

// A Meeting describes the pairs of executions in which two accesses touch the same element.
type Meeting struct {
	// subscripts have nil maps if they cannot be compared.
	subscripts [2]affine.Application
	scopes     [2]*ir.Op
}

// Meet relates two accesses, each anywhere in one run of its own scope, an op around it. It returns false if their
// order is sure not to matter.
func Meet(aliases *dependence.Analysis, first dependence.Access, firstScope *ir.Op, second dependence.Access, secondScope *ir.Op) (m Meeting, ok bool) {
	if !aliases.Conflict(first, second) || first.IsLocalTo(firstScope) || second.IsLocalTo(secondScope) {
		return m, false
	}
	m.scopes = [2]*ir.Op{firstScope, secondScope}
	if first.Memref == second.Memref && first.IsElement() && second.IsElement() && !firstScope.Contains(first.Memref.Block().Parent()) {
		m.subscripts = [2]affine.Application{first.Subscripts, second.Subscripts}
	}
	return m, true
}

// An Order says that a value at the first access is less than one at the second, or else greater.
type Order struct {
	First, Second *ir.Value
	Less          bool
}

// isPlainlyFalse reports whether an order is between the two values of one subscript, as most are.
func (m Meeting) isPlainlyFalse(order Order) bool {
	if a, b := m.subscripts[0], m.subscripts[1]; a.Map != nil {
		for i, e := range a.Map.Results() {
			if a.ValueOf(e) == order.First && b.ValueOf(b.Map.Result(i)) == order.Second {
				return true
			}
		}
	}
	return false
}

// MayHappen reports whether the accesses can meet with their values in all the given orders.
func (m Meeting) MayHappen(orders ...Order) bool {
	if slices.ContainsFunc(orders, m.isPlainlyFalse) {
		return false
	}
	shared := New()
	first, second := shared.instance(m.scopes[0]), shared.instance(m.scopes[1])
	if m.subscripts[0].Map != nil {
		others := second.Results(m.subscripts[1])
		for i, subscript := range first.Results(m.subscripts[0]) {
			shared.AddEqual(subscript, others[i])
		}
	}
	for _, order := range orders {
		if x, y := first.Of(order.First), second.Of(order.Second); order.Less {
			shared.AddLess(x, y)
		} else {
			shared.AddLess(y, x)
		}
	}
	return !isImpossible(shared.Set)
}

// MayDiffer reports whether the accesses can meet while a value at the first differs from one at the second.
func (m Meeting) MayDiffer(first, second *ir.Value) bool {
	return m.MayHappen(Order{first, second, true}) || m.MayHappen(Order{first, second, false})
}
