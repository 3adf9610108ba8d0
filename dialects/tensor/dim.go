package tensor

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// SizeOf returns the size of one dimension of a ranked tensor. It builds a tensor.dim only if that does not fold.
func SizeOf(rw *rewrite.Rewriter, v *ir.Value, dim int) ir.Mixed {
	if size := shapeOf(v)[dim]; size != ir.Dynamic {
		return ir.MixedInt(size)
	}
	return ir.MixedValue(rw.Folded(NewDim(rw, v, arith.ConstIndex(rw, int64(dim)))))
}

// SizesOf is SizeOf for every dimension.
func SizesOf(rw *rewrite.Rewriter, v *ir.Value) []ir.Mixed {
	sizes := make([]ir.Mixed, len(shapeOf(v)))
	for dim := range sizes {
		sizes[dim] = SizeOf(rw, v, dim)
	}
	return sizes
}

// Fold implements ir.Folder.
func (op RankOp) Fold([]ir.Attr) ir.Folded {
	if t, ok := op.Tensor().Type().(*ir.TensorType); ok {
		return ir.FoldToAttr(ir.Integer(ir.Index, int64(t.Rank())))
	}
	return ir.Folded{}
}

// Fold gives a size that is static, or an operand of the op that made the tensor.
func (op DimOp) Fold([]ir.Attr) ir.Folded {
	dim, known := op.ConstantIndex()
	if !known {
		return ir.Folded{}
	}
	source := op.Source()
	shape := shapeOf(source)
	if shape[dim] != ir.Dynamic {
		return ir.FoldToAttr(ir.Integer(ir.Index, shape[dim]))
	}
	if generate, ok := ir.DefinedBy[GenerateOp](source); ok {
		return ir.FoldTo(generate.Operand(shaping.DynamicIndex(shape, dim)))
	}
	if slice, ok := ir.DefinedBy[ExtractSliceOp](source); ok && len(slice.SizesShape()) == len(shape) {
		return ir.FoldTo(slice.Sizes()[shaping.DynamicIndex(shape, dim)])
	}
	if !isForgetful(source) {
		return ir.Folded{}
	}
	op.SetOperand(0, Uncast(source))
	return ir.FoldInPlace(true)
}

// Canonicalize asks for the size where the tensor got it from.
func (op DimOp) Canonicalize(rw *rewrite.Rewriter) bool {
	source := op.Source()
	switch def := source.DefiningOp(); {
	case ir.Is[CastOp](def) && tensorWithDims.Accepts(def.Operand(0).Type()):
		rw.ReplaceWithOp(op, NewDim(rw, def.Operand(0), op.Index()))
	case ir.Is[ir.DestinationStyle](def):
		rw.SetOperand(op, 0, firstInit(rw.Chains(), source))
	case ir.Is[ReshapeOp](def):
		size := NewExtract(rw, def.Operand(1), []*ir.Value{op.Index()}).Out()
		if size.Type() != ir.Index {
			size = arith.NewIndexCast(rw, ir.Index, size).Out()
		}
		rw.Replace(op, size)
	case ir.Is[EmptyOp](def):
		dim, known := op.ConstantIndex()
		if !known || shapeOf(source)[dim] != ir.Dynamic {
			return false
		}
		rw.Replace(op, def.Operand(shaping.DynamicIndex(shapeOf(source), dim)))
	default:
		return false
	}
	return true
}

// updates keep a tensor's sizes. In this chain they replace only elements, which are part 0, and not sizes, part 1.
var updates = rewrite.Chain{Link: func(op *ir.Op, buffer []rewrite.Span) (*ir.Value, rewrite.Part) {
	if writer, ok := ir.As[ir.DestinationStyle](op); ok {
		return TiedInit(writer, 0), rewrite.PartAt(buffer, []int64{0})
	}
	return nil, rewrite.Part{}
}}

// firstInit follows a tensor back through the ops that update it. The bound is for cycles in graph regions.
func firstInit(chains *rewrite.Chains, v *ir.Value) *ir.Value {
	sizes := rewrite.PartAt(make([]rewrite.Span, 0, 1), []int64{1})
	for range 1 << 16 {
		writer, ok := ir.DefinedBy[ir.DestinationStyle](v)
		if !ok {
			break
		}
		v = chains.Skip(&updates, TiedInit(writer, v.Index()), sizes)
	}
	return v
}

// TiedInit returns the init whose new value is result i.
func TiedInit(op ir.DestinationStyle, i int) *ir.Value {
	for _, init := range op.DestinationInits() {
		if ir.IsTensor(init.Type()) {
			if i == 0 {
				return init
			}
			i--
		}
	}
	return nil
}
