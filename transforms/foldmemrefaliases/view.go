package foldmemrefaliases

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	maps "github.com/strata-compiler/strata/ir/affine"
)

// A view is a subview, an expansion or a collapse.
type view struct{ *ir.Op }

func viewOf(buffer *ir.Value) (view, bool) {
	def := buffer.DefiningOp()
	if ir.Is[memref.ExpandShapeOp](def) || ir.Is[memref.CollapseShapeOp](def) {
		// No basis may have a size of 0, and such a buffer has no element to reach.
		return view{def}, !slices.Contains(ir.ShapeOf(def.Type()), 0) && !slices.Contains(ir.ShapeOf(def.Operand(0).Type()), 0)
	}
	return view{def}, ir.Is[memref.SubViewOp](def)
}

// keptDims returns, for each of a subview's dimensions, which of the source's it is.
func keptDims(op memref.SubViewOp) (dims []int) {
	for i, dropped := range op.DroppedDims() {
		if !dropped {
			dims = append(dims, i)
		}
	}
	return dims
}

// sourceDims returns, for each of the view's dimensions, the source's in which a step along it is one step; or nil.
func (v view) sourceDims() []maps.Expr {
	dims := make([]maps.Expr, memref.TypeOf(v.Out()).Rank())
	switch op := ir.ViewOf(v.Op).(type) {
	case memref.SubViewOp:
		for i, dim := range keptDims(op) {
			if shaping.AllEqual(op.MixedStrides()[dim:dim+1], 1) {
				dims[i] = maps.Dim(dim)
			}
		}
	case memref.ExpandShapeOp:
		for i, group := range op.Reassociation() {
			dims[group[len(group)-1]] = maps.Dim(i)
		}
	case memref.CollapseShapeOp:
		for i, group := range op.Reassociation() {
			if len(group) == 1 {
				dims[i] = maps.Dim(int(group[0]))
			}
		}
	}
	return dims
}

// sourceIndices builds the indices in the source of an element of the view.
func (v view) sourceIndices(site ir.Site, indices []*ir.Value, inBounds bool) (result []*ir.Value) {
	switch op := ir.ViewOf(v.Op).(type) {
	case memref.SubViewOp:
		return arith.MaterializeAll(site, sliceOffsets(site, op, shaping.MixedValues(indices)))
	case memref.ExpandShapeOp:
		groups := op.Reassociation()
		for i := range groups {
			result = append(result, affine.Linearize(site, shaping.Group(groups, i, indices), shaping.Group(groups, i, op.MixedOutputShape()), inBounds))
		}
	case memref.CollapseShapeOp:
		shape := memref.TypeOf(op.Src()).Shape()
		if len(indices) == 0 {
			return arith.MaterializeAll(site, shaping.Repeat(0, len(shape)))
		}
		var sizes []ir.Mixed
		if ir.CountDynamic(shape) == 0 {
			sizes = ir.MixedInts(shape...)
		} else {
			sizes = memref.NewExtractStridedMetadata(site, op.Src()).Layout()[1:]
		}
		for i, index := range indices {
			result = append(result, affine.Delinearize(site, index, shaping.Group(op.Reassociation(), i, sizes))...)
		}
	}
	return result
}

// sliceOffsets builds offset + index * stride for each dimension of a subview's source.
func sliceOffsets(site ir.Site, op memref.SubViewOp, indices []ir.Mixed) []ir.Mixed {
	offsets, strides := op.MixedOffsets(), op.MixedStrides()
	position := maps.Add(maps.Symbol(0), maps.Mul(maps.Symbol(1), maps.Symbol(2)))
	for i, dim := range keptDims(op) {
		offsets[dim] = affine.Evaluate(site, position, nil, []ir.Mixed{offsets[dim], indices[i], strides[dim]})
	}
	return offsets
}
