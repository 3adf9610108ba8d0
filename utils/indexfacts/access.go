package indexfacts

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/dependence"
)

// An Access is one way in which an op touches memory.
type Access struct {
	Op *ir.Op
	// Buffer is nil if the op may touch anything.
	Buffer *ir.Value
	Writes bool
	// Subscripts has a nil map unless the op touches one known element.
	Subscripts affine.Application
}

// AccessesOf lists what op, and the ops that it runs, do to memory. Freeing and unknown effects count as writes.
func AccessesOf(root *ir.Op) (all []Access) {
	ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
		if op.Has(ir.RecursiveEffects) {
			return ir.Advance
		}
		ir.VisitEffects(op, func(effect ir.Effect, on *ir.Value) {
			if effect&^ir.Allocate == 0 {
				return
			}
			if on != nil && (!ir.IsMemRef(on.Type()) || effect&ir.UnknownEffect != 0) {
				on = nil
			}
			all = append(all, Access{op, on, effect&^(ir.Allocate|ir.Read) != 0, subscriptsOf(op)})
		})
		return ir.Skip
	})
	return all
}

func subscriptsOf(op *ir.Op) affine.Application {
	switch op := ir.ViewOf(op).(type) {
	case memref.LoadOp:
		return affine.OfDims(op.Indices()...)
	case memref.StoreOp:
		return affine.OfDims(op.Indices()...)
	case affine.LoadOp:
		return op.Application()
	case affine.StoreOp:
		return op.Application()
	}
	return affine.Application{}
}

// isPrivateTo reports whether the buffer is allocated anew within scope.
func (a Access) isPrivateTo(scope *ir.Op) bool {
	if a.Buffer == nil {
		return false
	}
	root := dependence.Root(a.Buffer)
	return dependence.IsFresh(root) && scope.Contains(root.DefiningOp())
}

// A Meeting describes the pairs of executions in which two accesses touch the same element.
type Meeting struct {
	// subscripts have nil maps if they cannot be compared.
	subscripts [2]affine.Application
	scopes     [2]*ir.Op
}

// Meet relates two accesses, each anywhere in one run of its own scope, an op around it. It returns false if their
// order is sure not to matter.
func Meet(aliases *dependence.Analysis, first Access, firstScope *ir.Op, second Access, secondScope *ir.Op) (m Meeting, ok bool) {
	if !first.Writes && !second.Writes || first.isPrivateTo(firstScope) || second.isPrivateTo(secondScope) ||
		!aliases.MayAlias(first.Buffer, second.Buffer) {
		return m, false
	}
	m.scopes = [2]*ir.Op{firstScope, secondScope}
	if first.Buffer == second.Buffer && first.Subscripts.Map != nil && second.Subscripts.Map != nil &&
		!firstScope.Contains(first.Buffer.Block().Parent()) {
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
