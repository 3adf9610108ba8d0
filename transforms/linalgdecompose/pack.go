package linalgdecompose

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// decomposePack reads packed[outer, inner] from plain[outer * tile + inner], or else pads.
func decomposePack(rw *rewrite.Rewriter, op linalg.PackOp) bool {
	layout, rank := op.Layout(), len(ir.ShapeOf(op.Source().Type()))
	return generate(rw, op.Op, op.Dest(), func(packed []*ir.Value) *ir.Value {
		plain := make([]*ir.Value, rank)
		for dim := range plain {
			plain[dim] = packed[layout.OuterDim(dim)]
		}
		for i, dim := range layout.TiledDims {
			start := arith.NewMulI(rw, plain[dim], arith.Materialize(rw, layout.Tiles[i])).Out()
			plain[dim] = arith.NewAddI(rw, start, packed[rank+i]).Out()
		}
		read := func() []*ir.Value { return tensor.NewExtract(rw, op.Source(), plain).Results() }
		if op.PaddingValue() == nil {
			return read()[0]
		}
		inside := arith.ConstBool(rw, true)
		for _, dim := range layout.TiledDims {
			size := arith.Materialize(rw, tensor.SizeOf(rw, op.Source(), int(dim)))
			inside = arith.NewAndI(rw, inside, arith.NewCmpI(rw, plain[dim], size, arith.CmpIPredicateUlt).Out()).Out()
		}
		pad := func() []*ir.Value { return []*ir.Value{op.PaddingValue()} }
		return scf.BuildIf(rw, []ir.Type{op.PaddingValue().Type()}, inside, read, pad).Out()
	})
}

// decomposeUnPack reads plain[i] from packed[i / tile, i % tile].
func decomposeUnPack(rw *rewrite.Rewriter, op linalg.UnPackOp) bool {
	layout := op.Layout()
	return generate(rw, op.Op, op.Dest(), func(plain []*ir.Value) *ir.Value {
		packed := make([]*ir.Value, len(plain))
		for dim, index := range plain {
			packed[layout.OuterDim(dim)] = index
		}
		for i, dim := range layout.TiledDims {
			tile := arith.Materialize(rw, layout.Tiles[i])
			packed[layout.OuterDim(int(dim))] = arith.NewDivUI(rw, plain[dim], tile).Out()
			packed = append(packed, arith.NewRemUI(rw, plain[dim], tile).Out())
		}
		return tensor.NewExtract(rw, op.Source(), packed).Out()
	})
}

// generate replaces op with a tensor that is shaped like dest.
func generate(rw *rewrite.Rewriter, op *ir.Op, dest *ir.Value, element func(indices []*ir.Value) *ir.Value) bool {
	if !ir.IsTensor(dest.Type()) {
		return false
	}
	shape := ir.ShapeOf(dest.Type())
	var sizes []*ir.Value
	for dim, size := range shape {
		if size == ir.Dynamic {
			sizes = append(sizes, arith.Materialize(rw, tensor.SizeOf(rw, dest, dim)))
		}
	}
	generated := tensor.NewGenerate(rw, dest.Type(), sizes)
	body := rw.AddBlock(generated.Body(), nil, slices.Repeat([]ir.Type{ir.Index}, len(shape))...)
	rw.Within(ir.AtEnd(body), func() { tensor.NewYield(rw, element(body.Args())) })
	rw.ReplaceWithOp(op, generated)
	return true
}
