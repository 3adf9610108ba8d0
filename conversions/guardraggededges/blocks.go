package guardraggededges

import (
	"math"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/utils/descriptors"
)

// An array is a descriptor that is being accessed.
type array struct {
	*Guard
	desc tt.MakeTensorDescOp
}

// overhangs reports whether a block at an index may start before the array, and whether it may end after it.
func (a array) overhangs(dim int, index *ir.Value) (low, high bool) {
	extent, size, first := a.desc.DescType().Shape()[dim], descriptors.Size(a.desc, dim), a.Ranges.Of(index)
	if size.Value == nil {
		return first.Min < 0, first.Max+extent > size.Static
	}
	return first.Min < 0, !a.Ranges.FitsBelow(index, extent, size.Value)
}

func (a array) guardBlock(access descriptors.BlockAccess) (changed bool) {
	ragged := false
	for dim, index := range access.Indices() {
		low, high := a.overhangs(dim, index)
		ragged = ragged || low || high
	}
	if !ragged {
		return false
	}
	switch op := access.(type) {
	case tt.DescriptorLoadOp:
		a.Replace(op, descriptors.Reshaped(a, a.load(op.Indices()), op.Type()))
	case tt.DescriptorStoreOp:
		a.store(descriptors.Reshaped(a, op.Src(), op.DescType().Block()), op.Indices())
		a.Erase(op)
	default:
		return false
	}
	return true
}

// A window is the part of a block that is in bounds.
type window struct {
	tile            *ir.Value
	skipped, extent []ir.Mixed // How many of the block's elements precede it and lie in it, per dim.
}

func (a array) window(indices []*ir.Value) window {
	rank := len(indices)
	w, anchor := window{skipped: shaping.Repeat(0, rank), extent: ir.MixedInts(a.desc.DescType().Shape()...)}, make([]*ir.Value, rank)
	for dim, index := range indices {
		low, high := a.overhangs(dim, index)
		start, block := a.index(ir.MixedValue(index)), w.extent[dim]
		if high {
			w.extent[dim] = a.clamp(a.minus(a.size(dim), start), block)
		}
		if low {
			w.skipped[dim] = a.clamp(a.minus(zero, start), block)
			w.extent[dim], start = a.atLeastZero(a.minus(w.extent[dim], w.skipped[dim])), a.atLeastZero(start)
		}
		anchor[dim] = a.value(start)
	}
	view := builtin.Cast(a, a.desc.Out(), descriptors.ViewType(a.desc))
	shape, extents := ir.SplitMixed(w.extent)
	w.tile = ktdp.NewBoxTile(a, view, anchor, shape, extents...).Out()
	return w
}

func (a array) size(dim int) ir.Mixed { return a.index(descriptors.Size(a.desc, dim)) }

func (a array) partType(w window) ir.Type {
	return ir.Tensor(shaping.Statics(w.extent), a.desc.DescType().Block().Elem())
}

// load returns a whole block, with padding where it is out of bounds.
func (a array) load(indices []*ir.Value) *ir.Value {
	block, w := a.desc.DescType().Block(), a.window(indices)
	part := ktdp.NewLoad(a, a.partType(w), w.tile).Out()
	after := make([]ir.Mixed, len(indices))
	for dim, size := range block.Shape() {
		after[dim] = a.minus(a.minus(ir.MixedInt(size), w.extent[dim]), w.skipped[dim])
	}
	padding := ir.ZeroOf(block.Elem())
	if a.desc.Padding() == tt.PaddingNaN && ir.IsFloat(block.Elem()) {
		padding = ir.FloatNear(block.Elem(), math.NaN())
	}
	return tensor.Pad(a, block, part, w.skipped, after, arith.Const(a, padding)).Out()
}

// store writes the elements of a block that are in bounds.
func (a array) store(data *ir.Value, indices []*ir.Value) {
	w := a.window(indices)
	for dim, size := range ir.ShapeOf(data.Type()) {
		if w.skipped[dim].Static == size { // The block lies before the array, and not even an empty slice may start at its end.
			return
		}
	}
	ktdp.NewStore(a, tensor.NewExtractSlice(a, a.partType(w), data, shaping.Box(w.skipped, w.extent)).Out(), w.tile)
}
