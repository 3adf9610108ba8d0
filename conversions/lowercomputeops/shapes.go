package lowercomputeops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
)

func shapePatterns() []convert.Pattern {
	return []convert.Pattern{
		replacing(func(b ir.Site, op tt.SplatOp) *ir.Value { return filled(b, shapeOf(op.Out()), op.Src()) }),
		replacing(func(b ir.Site, op tt.UnsplatOp) *ir.Value { return onlyElement(b, op.Src()) }),
		replacing(func(b ir.Site, op tt.ReshapeOp) *ir.Value { return reshape(b, op.Src(), shapeOf(op.Out())) }),
		replacing(func(b ir.Site, op tt.ExpandDimsOp) *ir.Value { return withUnitDim(b, op.Src(), int(op.Axis())) }),
		replacing(func(b ir.Site, op tt.TransOp) *ir.Value { return transpose(b, op.Src(), op.Order()) }),
		replacing(func(b ir.Site, op tt.JoinOp) *ir.Value { return stack(b, len(shapeOf(op.Lhs())), op.Lhs(), op.Rhs()) }),
		replacing(lowerBroadcast),
		convert.On(lowerSplit),
		convert.On(lowerCat),
	}
}

// replacing returns the pattern that replaces each T, an op of one result, with what build makes.
func replacing[T ir.View](build func(b ir.Site, op T) *ir.Value) convert.Pattern {
	return convert.On(func(rw *convert.Rewriter, op T) bool {
		rw.Replace(op, build(rw, op))
		return true
	}).Named(build)
}

func filled(b ir.Site, shape []int64, scalar *ir.Value) *ir.Value {
	if ir.IsTensor(scalar.Type()) { // Of rank 0.
		scalar = onlyElement(b, scalar)
	}
	return linalg.Fill(b, scalar, tensor.Empty(b, shape, scalar.Type())).Out()
}

func onlyElement(b ir.Site, src *ir.Value) *ir.Value {
	var zeros []*ir.Value
	if rank := len(shapeOf(src)); rank > 0 {
		zeros = slices.Repeat([]*ir.Value{arith.ConstIndex(b, 0)}, rank)
	}
	return tensor.NewExtract(b, src, zeros).Out()
}

func reshape(b ir.Site, src *ir.Value, shape []int64) *ir.Value {
	if len(shape) == 0 {
		return tensor.CollapseShape(b, src, nil)
	}
	sizes := tensor.FromElements(b, arith.MaterializeAll(b, ir.MixedInts(shape...))...)
	return tensor.NewReshape(b, ir.Tensor(shape, elemOf(src)), src, sizes).Out()
}

// groupsWithout returns the reassociation that merges each of the dropped dims with the next dim that is kept, or else
// with the last.
func groupsWithout(rank int, dropped ...int64) (groups shaping.Reassociation) {
	dims, start := sequence(0, rank), 0
	for dim := range rank {
		if slices.Contains(dropped, int64(dim)) {
			continue
		}
		end := dim + 1
		if len(groups) == rank-len(dropped)-1 {
			end = rank
		}
		groups, start = append(groups, dims[start:end]), end
	}
	return groups
}

func withUnitDim(b ir.Site, src *ir.Value, axis int) *ir.Value {
	shape := slices.Insert(slices.Clone(shapeOf(src)), axis, 1)
	return tensor.ExpandShape(b, src, groupsWithout(len(shape), int64(axis)), ir.MixedInts(shape...))
}

func transpose(b ir.Site, src *ir.Value, order []int64) *ir.Value {
	shape := each(order, func(dim int64) int64 { return shapeOf(src)[dim] })
	return linalg.Transpose(b, src, tensor.Empty(b, shape, elemOf(src)), order).Out()
}

// stack puts two tensors side by side along a new axis.
func stack(b ir.Site, axis int, first, second *ir.Value) *ir.Value {
	return tensor.Concat(b, int64(axis), withUnitDim(b, first, axis), withUnitDim(b, second, axis))
}

func lowerBroadcast(b ir.Site, op tt.BroadcastOp) *ir.Value {
	var growing []int64
	for dim, size := range shapeOf(op.Src()) {
		if size != shapeOf(op.Out())[dim] {
			growing = append(growing, int64(dim))
		}
	}
	if len(growing) == 0 {
		return op.Src()
	}
	kept := tensor.CollapseShape(b, op.Src(), groupsWithout(len(shapeOf(op.Src())), growing...))
	return linalg.Broadcast(b, kept, emptyLike(b, op.Out()), growing).Out()
}

// along returns the slice of a shape that has so many elements from an offset on one axis, and all of the others.
func along(shape []int64, axis int, offset, size int64) shaping.Slice {
	slice := shaping.Box(shaping.Repeat(0, len(shape)), ir.MixedInts(shape...))
	slice.Offsets[axis], slice.Sizes[axis] = ir.MixedInt(offset), ir.MixedInt(size)
	return slice
}

func sliceAlong(b ir.Site, src *ir.Value, axis int, offset, size int64) *ir.Value {
	return tensor.NewExtractSlice(b, nil, src, along(shapeOf(src), axis, offset, size)).Out()
}

func withoutUnitDim(b ir.Site, src *ir.Value, axis int) *ir.Value {
	return tensor.CollapseShape(b, src, groupsWithout(len(shapeOf(src)), int64(axis)))
}

func lowerSplit(rw *convert.Rewriter, op tt.SplitOp) bool {
	last := len(shapeOf(op.Src())) - 1
	even, odd := sliceAlong(rw, op.Src(), last, 0, 1), sliceAlong(rw, op.Src(), last, 1, 1)
	rw.Replace(op, withoutUnitDim(rw, even, last), withoutUnitDim(rw, odd, last))
	return true
}

func lowerCat(rw *convert.Rewriter, op tt.CatOp) bool {
	shape := shapeOf(op.Out())
	if ir.NumElements(shape) != 2*ir.NumElements(shapeOf(op.Lhs())) || elemOf(op.Out()) != elemOf(op.Lhs()) {
		return rw.Refuse("its result must have the elements of both operands")
	}
	var joined *ir.Value
	if len(shapeOf(op.Lhs())) == 0 {
		joined = stack(rw, 0, op.Lhs(), op.Rhs())
	} else {
		joined = tensor.Concat(rw, 0, op.Lhs(), op.Rhs())
	}
	if joined.Type() != op.Type() {
		joined = reshape(rw, joined, shape)
	}
	rw.Replace(op, joined)
	return true
}
