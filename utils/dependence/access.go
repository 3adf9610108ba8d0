package dependence

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	algebra "github.com/strata-compiler/strata/ir/affine"
)

// An Access is one way in which an op touches memory.
type Access struct {
	Op *ir.Op
	// Memref is nil for an effect that may fall anywhere, in memory or outside it.
	Memref *ir.Value
	// Writes is also true of freeing, and of unknown effects.
	Writes bool
	Reads  bool
	// Subscripts has no map unless the op is a load or a store.
	Subscripts affine.Application
	// Extent is the shape of the vector that starts at the subscripts, along the last dimensions.
	Extent []int64
}

// IsAffine reports whether the elements that are touched are known.
func (a Access) IsAffine() bool { return a.Subscripts.Map != nil }

// Root returns the buffer of which the access touches a view, or nil if it may fall anywhere.
func (a Access) Root() *ir.Value {
	if a.Memref == nil {
		return nil
	}
	return Root(a.Memref)
}

// IsElement reports whether the access is to one element, whose subscripts are known.
func (a Access) IsElement() bool { return a.IsAffine() && a.Extent == nil }

// widthAlong returns how many elements an affine access touches along a dimension.
func (a Access) widthAlong(dim int) int64 {
	if i := dim + len(a.Extent) - a.Subscripts.Map.NumResults(); i >= 0 {
		return a.Extent[i]
	}
	return 1
}

func isPrefetch(op *ir.Op) bool { return ir.Is[affine.PrefetchOp](op) || ir.Is[memref.PrefetchOp](op) }

// AccessOf describes an affine load or store.
func AccessOf(op affine.Access) Access {
	return elementAccess(op.Operation(), op.Memref(), op.Application(), op.Stored())
}

// elementAccess describes the store of a value, or the load of op's result if that is nil.
func elementAccess(op *ir.Op, buffer *ir.Value, subscripts affine.Application, stored *ir.Value) Access {
	a, moved := Access{Op: op, Memref: buffer, Writes: stored != nil, Reads: stored == nil}, stored
	if a.Reads {
		moved = op.Out()
	}
	if moved.Type() != ir.ElemOf(buffer.Type()) {
		a.Extent = ir.ShapeOf(moved.Type())
	}
	if shape, ok := moved.Type().(*ir.VectorType); len(a.Extent) <= subscripts.Map.NumResults() && (!ok || !shape.IsScalable()) {
		a.Subscripts = subscripts
	}
	return a
}

// indexedAccess describes a load or store whose subscripts are plain operands.
func indexedAccess(op *ir.Op) (Access, bool) {
	switch view := ir.ViewOf(op).(type) {
	case memref.LoadOp:
		return elementAccess(op, view.Memref(), affine.OfDims(view.Indices()...), nil), true
	case memref.StoreOp:
		return elementAccess(op, view.Memref(), affine.OfDims(view.Indices()...), view.Value()), true
	case vector.LoadOp:
		return elementAccess(op, view.Base(), affine.OfDims(view.Indices()...), nil), true
	case vector.StoreOp:
		return elementAccess(op, view.Base(), affine.OfDims(view.Indices()...), view.ValueToStore()), true
	case vector.MaskedLoadOp:
		return elementAccess(op, view.Base(), affine.OfDims(view.Indices()...), nil), true
	case vector.MaskedStoreOp:
		return elementAccess(op, view.Base(), affine.OfDims(view.Indices()...), view.ValueToStore()), true
	}
	return Access{}, false
}

// Accesses returns those of root and of the ops inside it, in the order of the text.
func Accesses(root *ir.Op) []Access { return AppendAll(nil, root) }

// AppendAll appends what Accesses returns.
func AppendAll(all []Access, root *ir.Op) []Access {
	ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
		if op.Has(ir.NoEffect) {
			return ir.Skip
		}
		all = AppendOwn(all, op)
		return ir.Advance
	})
	return all
}

// AppendOwn appends the accesses of op, without those of the ops inside it.
func AppendOwn(all []Access, op *ir.Op) []Access {
	if access, ok := ir.As[affine.Access](op); ok {
		return append(all, AccessOf(access))
	}
	if access, ok := indexedAccess(op); ok {
		return append(all, access)
	}
	switch {
	case op.Has(ir.NoEffect) || op.Has(ir.RecursiveEffects) && (ir.Is[ir.RegionFlow](op) || ir.Is[ir.Loop](op)):
		return all
	case isPrefetch(op):
		return append(all, Access{Op: op, Memref: op.Operand(0), Reads: true})
	}
	ir.VisitEffects(op, func(effect ir.Effect, on *ir.Value) {
		if on != nil && !ir.IsMemRef(on.Type()) {
			on = nil
		}
		if effect != ir.Allocate {
			all = append(all, Access{
				Op: op, Memref: on,
				Writes: effect&(ir.Write|ir.Free|ir.UnknownEffect) != 0, Reads: effect&(ir.Read|ir.UnknownEffect) != 0,
			})
		}
	})
	return all
}

// A likeness is the same for two accesses of which one repeats the other.
type likeness struct {
	block         *ir.Block
	memref        *ir.Value
	reads, writes bool
	subscripts    *algebra.Map
	operands      [4]*ir.Value
}

// likeness fails for an access that it cannot describe in full.
func (a Access) likeness() (likeness, bool) {
	l := likeness{block: a.Op.Block(), memref: a.Memref, reads: a.Reads, writes: a.Writes, subscripts: a.Subscripts.Map}
	fits := copy(l.operands[:], a.Subscripts.Operands) == len(a.Subscripts.Operands)
	return l, fits && a.Extent == nil
}

// Distinct returns a new list without each access that repeats an earlier one of the same block, and so has the same
// dependences between iterations. It keeps the pairs of an unrolled loop few.
func Distinct(accesses []Access) []Access {
	if len(accesses) < 2 {
		return slices.Clone(accesses)
	}
	distinct, seen := make([]Access, 0, min(len(accesses), fewAccesses)), map[likeness]bool{}
	for _, a := range accesses {
		if l, ok := a.likeness(); !ok {
			distinct = append(distinct, a)
		} else if !seen[l] {
			seen[l], distinct = true, append(distinct, a)
		}
	}
	return distinct
}
