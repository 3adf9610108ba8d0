package indexfacts

import (
	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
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

// A Meeting describes the pairs of executions in which two accesses touch the same element.
type Meeting struct{ First, Second *Facts }

// Meet relates two accesses, each anywhere in one run of its own scope, an op around it. It returns false if their
// order is sure not to matter.
func Meet(first Access, firstScope *ir.Op, second Access, secondScope *ir.Op) (Meeting, bool) {
	if !first.Writes && !second.Writes || first.isPrivateTo(firstScope) || second.isPrivateTo(secondScope) ||
		!mayAlias(first.Buffer, second.Buffer) {
		return Meeting{}, false
	}
	shared := New()
	m := Meeting{shared.instance(firstScope), shared.instance(secondScope)}
	if first.Buffer == second.Buffer && first.Subscripts.Map != nil && second.Subscripts.Map != nil &&
		!firstScope.Contains(first.Buffer.Block().Parent()) {
		others := m.Second.Results(second.Subscripts)
		for i, subscript := range m.First.Results(first.Subscripts) {
			shared.AddEqual(subscript, others[i])
		}
	}
	return m, true
}

// An Order says that a value at the first access is less than one at the second, or else greater.
type Order struct {
	First, Second *ir.Value
	Less          bool
}

// MayHappen reports whether the accesses can meet with their values in all the given orders.
func (m Meeting) MayHappen(orders ...Order) bool {
	for _, order := range orders {
		m.First.Of(order.First)
		m.Second.Of(order.Second)
	}
	set := m.First.Clone()
	for _, order := range orders {
		if x, y := m.First.Of(order.First), m.Second.Of(order.Second); order.Less {
			set.AddLess(x, y)
		} else {
			set.AddLess(y, x)
		}
	}
	empty, err := set.IsEmpty()
	return err != nil || !empty
}

// MayDiffer reports whether the accesses can meet while a value at the first differs from one at the second.
func (m Meeting) MayDiffer(first, second *ir.Value) bool {
	return m.MayHappen(Order{first, second, true}) || m.MayHappen(Order{first, second, false})
}
