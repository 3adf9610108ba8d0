package vector

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Extract builds the part of a vector at a position.
func Extract(site ir.Site, source *ir.Value, position ...ir.Mixed) ExtractOp {
	static, dynamic := ir.SplitMixed(position)
	return NewExtract(site, partType(source, len(position)), source, dynamic, static)
}

// Insert builds dest with the part at a position replaced.
func Insert(site ir.Site, part, dest *ir.Value, position ...ir.Mixed) InsertOp {
	static, dynamic := ir.SplitMixed(position)
	return NewInsert(site, part, dest, dynamic, static)
}

// ExtractAt is Extract for a static position.
func ExtractAt(site ir.Site, source *ir.Value, position ...int64) *ir.Value {
	return NewExtract(site, partType(source, len(position)), source, nil, position).Out()
}

// InsertAt is Insert for a static position.
func InsertAt(site ir.Site, part, dest *ir.Value, position ...int64) *ir.Value {
	return NewInsert(site, part, dest, nil, position).Out()
}

// Position returns where the op extracts.
func (op ExtractOp) Position() []ir.Mixed {
	return ir.JoinMixed(op.StaticPosition(), op.DynamicPosition())
}

// Position returns where the op inserts.
func (op InsertOp) Position() []ir.Mixed {
	return ir.JoinMixed(op.StaticPosition(), op.DynamicPosition())
}

// ExtractSlice builds a box of a vector's leading dimensions.
func ExtractSlice(site ir.Site, source *ir.Value, offsets, sizes []int64) ExtractStridedSliceOp {
	return NewExtractStridedSlice(site, sliceType(source, sizes), source, offsets, sizes, withLeadingOnes(nil, len(sizes)))
}

// InsertSlice builds dest with a box replaced.
func InsertSlice(site ir.Site, part, dest *ir.Value, offsets []int64) InsertStridedSliceOp {
	return NewInsertStridedSlice(site, part, dest, offsets, withLeadingOnes(nil, rankOf(part)))
}

// Transpose builds the vector whose dimension i is dimension order[i] of source.
func Transpose(site ir.Site, source *ir.Value, order []int64) TransposeOp {
	return NewTranspose(site, OfDims(shaping.Permute(DimsOf(source.Type()), order), TypeOf(source).Elem()), source, order)
}

// AsOneVector builds a view of a statically shaped buffer as a single vector.
func AsOneVector(site ir.Site, buffer *ir.Value) TypeCastOp {
	t := memref.TypeOf(buffer)
	return NewTypeCast(site, ir.MemRefWith(nil, ir.Vector(scalarShape(t), ir.ElemOf(t.Elem())), nil, t.Space()), buffer)
}

var combiners = [...]struct{ onInts, onFloats *ir.OpKind }{
	CombiningKindAdd:      {&arith.AddIKind, &arith.AddFKind},
	CombiningKindMul:      {&arith.MulIKind, &arith.MulFKind},
	CombiningKindMinui:    {onInts: &arith.MinUIKind},
	CombiningKindMinsi:    {onInts: &arith.MinSIKind},
	CombiningKindMaxui:    {onInts: &arith.MaxUIKind},
	CombiningKindMaxsi:    {onInts: &arith.MaxSIKind},
	CombiningKindAnd:      {onInts: &arith.AndIKind},
	CombiningKindOr:       {onInts: &arith.OrIKind},
	CombiningKindXor:      {onInts: &arith.XOrIKind},
	CombiningKindMinnumf:  {onFloats: &arith.MinNumFKind},
	CombiningKindMaxnumf:  {onFloats: &arith.MaxNumFKind},
	CombiningKindMinimumf: {onFloats: &arith.MinimumFKind},
	CombiningKindMaximumf: {onFloats: &arith.MaximumFKind},
}

// ArithKind returns the arith op that combines elements of type elem in this way, or nil if there is none.
func (k CombiningKind) ArithKind(elem ir.Type) *ir.OpKind {
	switch {
	case ir.IsFloat(elem):
		return combiners[k].onFloats
	case ir.AnySignlessIntOrIndex.Accepts(elem):
		return combiners[k].onInts
	}
	return nil
}

// Combine builds the arith op that combines two values, for whose elements the kind must have one.
func Combine(site ir.Site, kind CombiningKind, lhs, rhs *ir.Value, flags arith.FastMathFlags) *ir.Op {
	elem := ir.ElemOf(lhs.Type())
	state := ir.Begin(site, kind.ArithKind(elem)).Returns(lhs.Type()).Group(lhs).Group(rhs)
	if ir.IsFloat(elem) {
		state.SetAttr("fastmath", arith.FastMath.Make(flags))
	}
	return state.Finish()
}

// TransferWrite builds a write, which has a result if base is a tensor.
func TransferWrite(site ir.Site, v, base *ir.Value, indices []*ir.Value, mask *ir.Value, permutation *affine.Map, inBounds []bool) TransferWriteOp {
	var result ir.Type
	if ir.IsTensor(base.Type()) {
		result = base.Type()
	}
	return NewTransferWrite(site, result, v, base, indices, mask, permutation, inBounds)
}

// Length builds the number of elements along a dimension.
func (d Dim) Length(site ir.Site) *ir.Value {
	length := arith.ConstIndex(site, d.Size)
	if d.Scalable {
		return arith.NewMulI(site, length, NewVscale(site).Out()).Out()
	}
	return length
}

// BaseSize returns the size of one dimension of a transfer's base.
func BaseSize(rw *rewrite.Rewriter, base *ir.Value, d int) *ir.Value {
	index := arith.ConstIndex(rw, int64(d))
	if ir.IsTensor(base.Type()) {
		return rw.Folded(tensor.NewDim(rw, base, index))
	}
	return rw.Folded(memref.NewDim(rw, base, index))
}
