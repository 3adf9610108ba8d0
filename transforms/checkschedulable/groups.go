package checkschedulable

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/ir"
)

// A grouping divides work into what the scheduler runs as a unit: loads, a computation, and the store of its result.
type grouping struct {
	storeOf ir.Table[ir.Op, *ir.Op]
}

// add follows a store's data back to its loads.
func (g *grouping) add(store ktdp.StoreOp) error {
	loads := false
	for pending := []*ir.Value{store.DataTile()}; len(pending) > 0; {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		op := v.DefiningOp()
		switch {
		case !isTensor(v) || op != nil && (len(op.Operands()) == 0 || g.storeOf.Get(op) == store.Op):
			continue
		case op == nil || op.Block() != store.Block():
			return refuse(store.Op, "its loads and computation must be in its own block").Notef(v.Loc(), "this value is not")
		case op.Kind() == &ktdp.LoadKind:
			loads = true
			continue
		case g.storeOf.Has(op):
			return refuse(op, "it feeds two stores, and a value may pass from one group of work to another only through memory")
		case reduces(op) && v != store.DataTile():
			return refuse(op, "a reduction does not fuse with the ops that use it, so its result must go through memory")
		}
		g.storeOf.Set(op, store.Op)
		pending = append(pending, op.Operands()...)
	}
	if !loads {
		return refuse(store.Op, "its data must come from a load")
	}
	return nil
}

func reduces(op *ir.Op) bool {
	generic, ok := ir.As[linalg.GenericOp](op)
	return op.Kind() == &linalg.ReduceKind || ok && slices.Contains(generic.IteratorTypes(), linalg.IteratorTypeReduction)
}

// inputsOf returns the operands of a structured op that are not its destinations.
func inputsOf(op *ir.Op) []*ir.Value {
	structured, _ := ir.As[ir.DestinationStyle](op)
	return op.Operands()[:len(op.Operands())-len(structured.DestinationInits())]
}
