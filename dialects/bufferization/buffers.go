package bufferization

import (
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Alloc builds a memref.alloc, with no alignment if that is 0.
func Alloc(site ir.Site, t ir.Type, sizes []*ir.Value, alignment int64) *ir.Value {
	alloc := memref.NewAlloc(site, t, sizes, nil)
	if alignment != 0 {
		alloc.SetAlignment(alignment)
	}
	return alloc.Out()
}

// DynamicSizes builds the sizes of a ranked buffer at those dimensions that are dynamic in shape.
func DynamicSizes(site ir.Site, buffer *ir.Value, shape []int64) (sizes []*ir.Value) {
	for dim, size := range shape {
		if size == ir.Dynamic {
			sizes = append(sizes, memref.Dim(site, buffer, dim))
		}
	}
	return sizes
}

// CastOrCopy gives a ranked buffer's elements the type t: through a cast if that cannot fail, else in a new buffer.
func CastOrCopy(site ir.Site, buffer *ir.Value, t *ir.MemRefType, alignment int64) *ir.Value {
	if AlwaysCasts(memref.TypeOf(buffer), t) {
		return memref.NewCast(site, t, buffer).Out()
	}
	fresh := memref.Cast(site, Alloc(site, allocatable(t), DynamicSizes(site, buffer, t.Shape()), alignment), t)
	memref.NewCopy(site, buffer, fresh)
	return fresh
}

// allocatable returns t, or its row-major form if t's layout would need symbols and admits that.
func allocatable(t *ir.MemRefType) *ir.MemRefType {
	plain := ir.MemRefWith(t.Shape(), t.Elem(), nil, t.Space())
	strides, offset, strided := t.StridesAndOffset()
	if strided && (offset == ir.Dynamic || ir.CountDynamic(strides) > 0) && AlwaysCasts(plain, t) {
		return plain
	}
	return t
}

// AlwaysCasts reports whether the layout of every buffer of one type is that of the other.
func AlwaysCasts(from, to *ir.MemRefType) bool {
	fromStrides, fromOffset, fromStrided := from.StridesAndOffset()
	toStrides, toOffset, toStrided := to.StridesAndOffset()
	if !fromStrided || !toStrided || !memref.AreCastCompatible(from, to) || fromOffset == ir.Dynamic && toOffset != ir.Dynamic {
		return false
	}
	for i, stride := range fromStrides {
		if stride == ir.Dynamic && toStrides[i] != ir.Dynamic {
			return false
		}
	}
	return true
}

// ViewRoot returns the buffer of which v is a view, through any number of views.
func ViewRoot(v *ir.Value) *ir.Value {
	for {
		view, ok := ir.DefinedBy[ir.ViewLike](v)
		if !ok || v.Index() != 0 {
			return v
		}
		source := view.ViewSource()
		// In a graph region, views may form a cycle.
		if def := source.DefiningOp(); def != nil && def.Block() == v.Block() && !def.IsBefore(view.Operation()) {
			return v
		}
		v = source
	}
}

// Fold looks through casts of the input.
func (op CloneOp) Fold([]ir.Attr) ir.Folded { return ir.FoldInPlace(memref.SkipCasts(op.Op, 0)) }

// Canonicalize drops a clone together with the deallocation, later in its block, of either the clone or its source.
func (op CloneOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if !op.IsUsed() {
		rw.Erase(op)
		return true
	}
	source := op.Input()
	if source.Type() != op.Type() && !memref.AreCastCompatible(source.Type(), op.Type()) {
		return false
	}
	redundant, cloneKnown := onlyFree(op.Out())
	other, sourceKnown := onlyFree(ViewRoot(source))
	if !cloneKnown || !sourceKnown || redundant != nil && other != nil && redundant.Block() == other.Block() {
		return false
	}
	if redundant == nil || redundant.Block() != op.Block() {
		redundant = other
	}
	if redundant == nil || redundant.Block() != op.Block() {
		return false
	}
	for between := op.Next(); between != redundant; between = between.Next() {
		if between == nil || ir.EffectsOf(between)&ir.Free != 0 {
			return false
		}
	}
	rw.Replace(op, memref.Cast(rw, source, op.Type()))
	rw.Erase(redundant)
	return true
}

// onlyFree returns the op that frees a buffer, or nil for none. It fails if several do, or one that reallocates.
func onlyFree(buffer *ir.Value) (free *ir.Op, ok bool) {
	for user := range buffer.Users() {
		if EffectsOn(user, buffer)&ir.Free == 0 {
			continue
		}
		if free != nil || ir.EffectsOf(user)&ir.Allocate != 0 {
			return nil, false
		}
		free = user
	}
	return free, true
}

// EffectsOn returns the effects that an op declares on one value.
func EffectsOn(op *ir.Op, v *ir.Value) (effects ir.Effect) {
	if op == nil || op.Has(ir.RecursiveEffects) {
		return 0
	}
	ir.VisitEffects(op, func(effect ir.Effect, on *ir.Value) {
		if on == v {
			effects |= effect
		}
	})
	return effects
}

// IsAllocation reports whether the op that defines a buffer allocates it.
func IsAllocation(buffer *ir.Value) bool {
	return EffectsOn(buffer.DefiningOp(), buffer)&ir.Allocate != 0
}
