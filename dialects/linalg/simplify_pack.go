package linalg

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Fold packs a splat, unless it is padded with something else.
func (op PackOp) Fold(consts []ir.Attr) ir.Folded {
	if dense, ok := consts[0].(*ir.DenseAttr); !ok || !dense.IsSplat() || op.PaddingValue() != nil && consts[2] != dense.Element(0) {
		return ir.Folded{}
	}
	return tensor.FoldSplatTo(op.Out(), consts[0])
}

// Fold unpacks a splat.
func (op UnPackOp) Fold(consts []ir.Attr) ir.Folded { return tensor.FoldSplatTo(op.Out(), consts[0]) }

// AbsorbCasts implements tensor.CastAbsorber.
func (op Packing) AbsorbCasts(rw *rewrite.Rewriter) bool {
	operands := [2]*ir.Value{tensor.Uncast(op.Operand(0)), tensor.Uncast(op.Operand(1))}
	if operands == [2]*ir.Value(op.Operands()) {
		return false
	}
	i, j := op.sides()
	plain, packed, layout := OperandShape(operands[i]), OperandShape(operands[j]), op.Layout()
	for tile, size := range packed[len(plain):] {
		if size != ir.Dynamic {
			layout.Tiles[tile] = ir.MixedInt(size)
		}
	}
	if slices.Contains(packed[len(plain):], 0) || !ir.CompatibleShapes(layout.PackedShape(plain), packed) {
		return false
	}
	static, dynamic := ir.SplitMixed(layout.Tiles)
	rw.Modify(op, func() {
		op.SetOperandGroup(op.tilesGroup(), dynamic...)
		op.SetProp(staticTilesProp, ir.I64Array.Make(static))
	})
	return tensor.AbsorbCasts(rw, op)
}

// shareSizes tells each side the size of a dimension that is not tiled, if only the other knows it.
func (op Packing) shareSizes(rw *rewrite.Rewriter) bool {
	plain, packed := op.shapes()
	if !slices.Contains(plain, ir.Dynamic) && !slices.Contains(packed, ir.Dynamic) {
		return false
	}
	plain, packed = slices.Clone(plain), slices.Clone(packed)
	layout := op.Layout()
	for dim := range plain {
		if outer := layout.OuterDim(dim); !slices.Contains(layout.TiledDims, int64(dim)) {
			size := max(plain[dim], packed[outer]) // Dynamic is the least.
			plain[dim], packed[outer] = size, size
		}
	}
	var shapes [2][]int64
	i, j := op.sides()
	shapes[i], shapes[j] = plain, packed
	return castOperands(rw, op, 2, func(operand int) []int64 { return shapes[operand] })
}

// undoes reports whether the op restores the source of the one that made its own.
func (op Packing) undoes(inner Packing) bool {
	return inner.Operand(0).Type() == op.Type() && op.Layout().equals(inner.Layout())
}

// Canonicalize implements rewrite.Canonicalizer.
func (op PackOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if op.AbsorbCasts(rw) {
		return true
	}
	if inner, ok := ir.DefinedBy[UnPackOp](op.Source()); ok && op.PaddingValue() == nil && op.undoes(inner.Packing) {
		rw.Replace(op, inner.Source())
		return true
	}
	if op.PaddingValue() != nil && op.hasOnlyFullTiles() {
		rw.Modify(op, func() { op.SetOperandGroup(2) })
		return true
	}
	return op.shareSizes(rw)
}

// Canonicalize implements rewrite.Canonicalizer.
func (op UnPackOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if op.AbsorbCasts(rw) {
		return true
	}
	if inner, ok := ir.DefinedBy[PackOp](op.Source()); ok && inner.PaddingValue() == nil && op.undoes(inner.Packing) && op.keepsAllOf(inner) {
		rw.Replace(op, inner.Source())
		return true
	}
	// The destination gives only a shape.
	if writer, ok := ir.DefinedBy[ir.DestinationStyle](op.Dest()); ok {
		rw.SetOperand(op, 1, tensor.TiedInit(writer, op.Dest().Index()))
		return true
	}
	return sliceOfUnPack(rw, op) || op.shareSizes(rw)
}

// keepsAllOf rules out that the destination is smaller than what was packed, by part of a tile, though their types agree.
func (op UnPackOp) keepsAllOf(pack PackOp) bool {
	return op.Dest() == pack.Source() || op.hasStaticTiledDims()
}

// sliceOfUnPack unpacks into a smaller tensor, if the only user just cuts off part of the last tiles.
func sliceOfUnPack(rw *rewrite.Rewriter, op UnPackOp) bool {
	slice, ok := ir.As[tensor.ExtractSliceOp](op.Out().OnlyUser())
	if !ok || !slice.HasZeroOffsets() || !slice.HasUnitStrides() || rankOf(slice.Out()) != rankOf(op.Out()) || len(slice.Sizes()) > 0 {
		return false
	}
	layout, sizes, packed := op.Layout(), slice.SizesShape(), OperandShape(op.Source())
	if slices.Contains(packed, ir.Dynamic) || !slices.Equal(layout.PackedShape(sizes), packed) {
		return false
	}
	dest := tensor.NewExtractSlice(rw, slice.Type(), op.Dest(), shaping.Box(shaping.Repeat(0, len(sizes)), slice.MixedSizes()))
	rw.Modify(op, func() {
		op.SetOperand(1, dest.Out())
		op.Out().SetType(dest.Type())
	})
	rw.Replace(slice, op.Out())
	return true
}
