package rewritedescriptorlayout

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
)

// unpack returns a physical tensor in its logical shape.
func (r *rewriter) unpack(p physical) *ir.Value {
	var order []int64
	lengths := make([]int, len(p.layout.sliceDims()))
	for dim := range lengths {
		for _, part := range [...]part{whole, stick, lane} {
			if k := p.layout.find(int64(dim), part); k >= 0 {
				order = append(order, int64(k))
				lengths[dim]++
			}
		}
	}
	sorted := r.transpose(p.value, order)
	if len(order) == len(lengths) {
		return sorted
	}
	return tensor.CollapseShape(r, sorted, shaping.GroupsOf(lengths...))
}

// pack returns a logical tensor, which fills whole sticks, in a layout. It copies a stick at a time.
func (r *rewriter) pack(logical *ir.Value, l layout) *ir.Value {
	dims := l.sliceDims()
	source := r.transpose(logical, dims)
	if len(dims) == len(l) {
		return source
	}
	position := shaping.InvertPermutation(dims)
	from := shaping.Box(shaping.Repeat(0, len(dims)), r.sizesOf(source))
	to := shaping.Box(shaping.Repeat(0, len(l)), make([]ir.Mixed, len(l)))
	for k, a := range l {
		if to.Sizes[k] = from.Sizes[position[a.dim]]; a.part != whole {
			to.Sizes[k] = ir.MixedInt(a.extent(to.Sizes[k].Static))
		}
	}

	var copySticks func(k int, packed *ir.Value) *ir.Value
	copySticks = func(k int, packed *ir.Value) *ir.Value {
		if k == len(l) {
			return tensor.NewInsertSlice(r, r.slice(source, from, nil), packed, to).Out()
		}
		if l[k].part != stick {
			return copySticks(k+1, packed)
		}
		width := arith.ConstIndex(r, l[k].width)
		return r.repeat(to.Sizes[k].Static, packed, func(i, packed *ir.Value) *ir.Value {
			d := position[l[k].dim]
			from.Offsets[d], from.Sizes[d] = ir.MixedValue(arith.NewMulI(r, i, width).Out()), ir.MixedInt(l[k].width)
			to.Offsets[k], to.Sizes[k] = ir.MixedValue(i), ir.MixedInt(1)
			return copySticks(k+1, packed)
		})
	}
	return copySticks(0, tensor.EmptyOfSizes(r, to.Sizes, ir.ElemOf(source.Type())))
}

// repeat builds step for i from 0 to count, carrying a value. A single trip needs no loop.
func (r *rewriter) repeat(count int64, init *ir.Value, step func(i, carried *ir.Value) *ir.Value) *ir.Value {
	zero := arith.ConstIndex(r, 0)
	if count == 1 {
		return step(zero, init)
	}
	one := arith.ConstIndex(r, 1)
	return scf.BuildFor(r, zero, arith.ConstIndex(r, count), one, []*ir.Value{init}, func(i *ir.Value, carried []*ir.Value) []*ir.Value {
		return []*ir.Value{step(i, carried[0])}
	}).Out()
}

// slice extracts a box from v, less the unit dims that are dropped, if any.
func (r *rewriter) slice(v *ir.Value, box shaping.Slice, dropped []bool) *ir.Value {
	shape := shaping.Statics(box.Sizes)
	if dropped != nil {
		shape = shaping.Without(shape, dropped)
	}
	return tensor.NewExtractSlice(r, ir.Tensor(shape, ir.ElemOf(v.Type())), v, box).Out()
}

// transpose returns the tensor whose dim k is dim order[k] of v.
func (r *rewriter) transpose(v *ir.Value, order []int64) *ir.Value {
	if slices.IsSorted(order) {
		return v
	}
	init := tensor.EmptyOfSizes(r, shaping.Permute(r.sizesOf(v), order), ir.ElemOf(v.Type()))
	return linalg.Transpose(r, v, init, order).Out()
}

func (r *rewriter) sizesOf(v *ir.Value) []ir.Mixed {
	var dynamic []*ir.Value
	for dim, size := range ir.ShapeOf(v.Type()) {
		if size == ir.Dynamic {
			dynamic = append(dynamic, tensor.NewDim(r, v, arith.ConstIndex(r, int64(dim))).Out())
		}
	}
	return ir.JoinMixed(ir.ShapeOf(v.Type()), dynamic)
}
