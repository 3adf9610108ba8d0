package vector

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// sameCount reports whether two vectors have as many elements, whatever vscale is.
func sameCount(a, b *ir.Value) bool {
	return countOf(a) == countOf(b) && countScalable(TypeOf(a)) == countScalable(TypeOf(b))
}

// keepsTrailingDims reports whether the cast only adds or drops leading unit dimensions.
func (op ShapeCastOp) keepsTrailingDims() bool {
	from, to := DimsOf(op.Source().Type()), DimsOf(op.Type())
	n := min(len(from), len(to))
	return slices.Equal(from[len(from)-n:], to[len(to)-n:])
}

// Fold reshapes a constant, and skips an op that keeps the order of the elements.
func (op ShapeCastOp) Fold(consts []ir.Attr) ir.Folded {
	if op.Source().Type() == op.Type() {
		return ir.FoldTo(op.Source())
	}
	if inner, ok := ir.DefinedBy[ShapeCastOp](op.Source()); ok {
		return foldSource(op.Op, inner.Source())
	}
	if transpose, ok := ir.DefinedBy[TransposeOp](op.Source()); ok && transpose.KeepsOrder() {
		return foldSource(op.Op, transpose.Vector())
	}
	if broadcast, ok := ir.DefinedBy[BroadcastOp](op.Source()); ok && broadcast.Source().Type() == op.Type() {
		return ir.FoldTo(broadcast.Source())
	}
	if dense, ok := consts[0].(*ir.DenseAttr); ok {
		return ir.FoldToAttr(dense.WithType(TypeOf(op.Out())))
	}
	return ir.FoldToAttr(uniformAs(op.Out(), consts[0]))
}

// Canonicalize gives a mask or a broadcast the result's shape at once.
func (op ShapeCastOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, dropTrailingMaskDims, castBroadcast)
}

func dropTrailingMaskDims(rw *rewrite.Rewriter, op ShapeCastOp) bool {
	def := op.Source().DefiningOp()
	if !ir.Is[CreateMaskOp](def) && !ir.Is[ConstantMaskOp](def) {
		return false
	}
	dims := DimsOf(def.Type())
	rank := len(dims)
	for rank > 1 && dims[rank-1] == UnitDim {
		rank--
	}
	if rank == len(dims) || !slices.Equal(dims[:rank], DimsOf(op.Type())) {
		return false
	}
	if constant, ok := ir.As[ConstantMaskOp](def); ok {
		rw.ReplaceWithOp(op, NewConstantMask(rw, op.Type(), constant.MaskDimSizes()[:rank]))
		return true
	}
	if slices.ContainsFunc(def.Operands()[rank:], func(bound *ir.Value) bool { return !ir.IsOne(ir.ConstantOf(bound)) }) {
		return false
	}
	rw.ReplaceWithOp(op, NewCreateMask(rw, op.Type(), def.Operands()[:rank]))
	return true
}

func castBroadcast(rw *rewrite.Rewriter, op ShapeCastOp) bool {
	broadcast, ok := ir.DefinedBy[BroadcastOp](op.Source())
	if !ok {
		return false
	}
	source := broadcast.Source()
	if isVector(source) && sameCount(source, op.Out()) {
		rw.ReplaceWithOp(op, NewShapeCast(rw, op.Type(), source))
		return true
	}
	return CanBroadcast(source.Type(), TypeOf(op.Out())) &&
		slices.Equal(runsOf(source.Type(), broadcast.Type()), runsOf(source.Type(), op.Type())) &&
		replaceWithBroadcast(rw, op.Op, source)
}

// Fold merges two casts, and joins the elements of a splat of integers, or of f16 into f32.
func (op BitCastOp) Fold(consts []ir.Attr) ir.Folded {
	if op.Source().Type() == op.Type() {
		return ir.FoldTo(op.Source())
	}
	if inner, ok := ir.DefinedBy[BitCastOp](op.Source()); ok {
		if inner.Source().Type() == op.Type() {
			return ir.FoldTo(inner.Source())
		}
		return foldSource(op.Op, inner.Source())
	}
	splat, ok := consts[0].(*ir.DenseAttr)
	if !ok || !splat.IsSplat() {
		return ir.Folded{}
	}
	t := TypeOf(op.Out())
	from, to := TypeOf(op.Source()).Elem(), t.Elem()
	if from == ir.F16 && to == ir.F32 {
		return ir.FoldToAttr(ir.DenseFromBytes(t, strings.Repeat(splat.Bytes(), 2)))
	}
	narrow, wide := ir.BitWidth(from), ir.BitWidth(to)
	if !ir.IsInt(from) || !ir.IsInt(to) || narrow == 0 || narrow >= wide || wide%narrow != 0 {
		return ir.Folded{}
	}
	bits := splat.Int(0).ZExt(wide)
	for filled := narrow; filled < wide; filled *= 2 {
		shifted, _ := apint.Shl(bits, apint.New(wide, int64(filled)))
		bits = apint.Or(bits, shifted)
	}
	return ir.FoldToAttr(ir.Dense(t, ir.IntegerOf(to, bits)))
}
