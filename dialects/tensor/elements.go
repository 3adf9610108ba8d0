package tensor

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// MaterializeConstant implements ir.ConstantMaterializer.
func (Dialect) MaterializeConstant(b *ir.Builder, value ir.Attr, t ir.Type) *ir.Op {
	return arith.Dialect{}.MaterializeConstant(b, value, t)
}

// FoldSplatTo folds an op that only picks and moves the elements of source, if that is a constant splat.
func FoldSplatTo(result *ir.Value, source ir.Attr) ir.Folded {
	if dense, ok := source.(*ir.DenseAttr); ok && dense.IsSplat() && !isDynamic(result) {
		return ir.FoldToAttr(dense.WithType(result.Type().(ir.Shaped)))
	}
	return ir.Folded{}
}

func isNumber(a ir.Attr) bool { return ir.Isa[*ir.IntegerAttr](a) || ir.Isa[*ir.FloatAttr](a) }

// Fold implements ir.Folder.
func (op SplatOp) Fold(consts []ir.Attr) ir.Folded {
	if !isNumber(consts[0]) || isDynamic(op.Out()) {
		return ir.Folded{}
	}
	return ir.FoldToAttr(ir.Dense(op.Type().(ir.Shaped), consts[0]))
}

// Fold implements ir.Folder.
func (op FromElementsOp) Fold(consts []ir.Attr) ir.Folded {
	if elem := ir.ElemOf(op.Type()); ir.Isa[*ir.ComplexType](elem) {
		consts = complexParts(op.Elements())
	} else if !ir.IsNumber(elem) {
		return ir.Folded{}
	}
	if slices.ContainsFunc(consts, func(a ir.Attr) bool { return !isNumber(a) }) {
		return ir.Folded{}
	}
	return ir.FoldToAttr(ir.Dense(op.Type().(ir.Shaped), consts...))
}

// complexParts returns the real and the imaginary part of each value, or nil for one that is not read from a constant.
// No dialect here has a constant op for a lone complex number.
func complexParts(values []*ir.Value) (parts []ir.Attr) {
	for _, v := range values {
		var pair *ir.ArrayAttr
		if extract, ok := ir.DefinedBy[ExtractOp](v); ok {
			pair, _ = extract.Fold(ir.AppendConstants(nil, extract.Operands())).One.Attr.(*ir.ArrayAttr)
		}
		if pair == nil {
			return append(parts, nil)
		}
		parts = append(parts, pair.Items()...)
	}
	return parts
}

// Fold implements ir.Folder.
func (op GatherOp) Fold(consts []ir.Attr) ir.Folded { return FoldSplatTo(op.Out(), consts[0]) }

// Fold removes the insertion into a splat of its own value.
func (op InsertOp) Fold(consts []ir.Attr) ir.Folded {
	if dest, ok := consts[1].(*ir.DenseAttr); ok && dest.IsSplat() && dest.Element(0) == consts[0] {
		return ir.FoldToAttr(dest)
	}
	return ir.Folded{}
}

// flatIndex returns the row-major position of constant indices that lie within a static shape.
func flatIndex(shape []int64, indices []ir.Attr) (flat int64, ok bool) {
	for dim, index := range indices {
		constant, known := index.(*ir.IntegerAttr)
		if !known || constant.Int64() < 0 || constant.Int64() >= shape[dim] {
			return 0, false
		}
		flat = flat*shape[dim] + constant.Int64()
	}
	return flat, true
}

// Fold reads an element of a constant, of a list of elements, or that was just inserted.
func (op ExtractOp) Fold(consts []ir.Attr) ir.Folded {
	dense, isDense := consts[0].(*ir.DenseAttr)
	if isDense && dense.IsSplat() {
		return ir.FoldToAttr(dense.Element(0))
	}
	if insert, ok := ir.DefinedBy[InsertOp](op.Tensor()); ok && slices.EqualFunc(insert.Indices(), op.Indices(), sameIndex) {
		return ir.FoldTo(insert.Scalar())
	}
	flat, known := flatIndex(shapeOf(op.Tensor()), consts[1:])
	if !known {
		return ir.Folded{}
	}
	if list, ok := ir.DefinedBy[FromElementsOp](op.Tensor()); ok {
		return ir.FoldTo(list.Operand(int(flat)))
	}
	if sparse, ok := consts[0].(*ir.SparseAttr); ok {
		return ir.FoldToAttr(sparseElement(sparse, consts[1:]))
	}
	if isDense {
		return ir.FoldToAttr(dense.Element(flat))
	}
	return ir.Folded{}
}

func sameIndex(a, b *ir.Value) bool {
	return a == b || ir.ConstantOf(a) != nil && ir.ConstantOf(a) == ir.ConstantOf(b)
}

// sparseElement returns nil unless the elements are numbers.
func sparseElement(sparse *ir.SparseAttr, indices []ir.Attr) ir.Attr {
	values, ok := sparse.Values.(*ir.DenseAttr)
	if !ok || !ir.IsNumber(sparse.ShapedType().Elem()) {
		return nil
	}
entries:
	for entry := range values.Len() {
		for dim, index := range indices {
			if sparse.Indices.Int(entry*int64(len(indices))+int64(dim)).Int64() != ir.DecodeInt(index) {
				continue entries
			}
		}
		return values.Element(entry)
	}
	return ir.ZeroOf(sparse.ShapedType().Elem())
}

// Canonicalize looks through a cast of the tensor or of its elements, and computes an element of a tensor.generate alone.
func (op ExtractOp) Canonicalize(rw *rewrite.Rewriter) bool {
	switch def := op.Tensor().DefiningOp(); {
	case ir.Is[CastOp](def) && ir.Isa[*ir.TensorType](def.Operand(0).Type()):
		rw.ReplaceWithOp(op, NewExtract(rw, def.Operand(0), op.Indices()))
	case ir.Is[arith.IndexCastOp](def):
		rw.ReplaceWithOp(op, arith.NewIndexCast(rw, op.Type(), NewExtract(rw, def.Operand(0), op.Indices()).Out()))
	case ir.Is[GenerateOp](def) && ir.IsEffectFree(def):
		// A body that only reads memory does not qualify: the memory may have changed since.
		var mapping ir.Mapping
		body := def.Regions()[0].Entry()
		mapping.MapAll(body.Args(), op.Indices())
		for inner := body.First(); inner != body.Last(); inner = inner.Next() {
			rw.Clone(inner, &mapping)
		}
		rw.Replace(op, mapping.Value(body.Last().Operand(0)))
	default:
		return false
	}
	return true
}
