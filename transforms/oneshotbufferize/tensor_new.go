package oneshotbufferize

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	expr "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/utils/bufferize"
)

// The tensor ops whose result has a new buffer. Each becomes an alloc_tensor and the ops that fill it.

type empty struct{ bufferize.Base }

func (empty) Contents(*ir.Value) bufferize.Contents { return bufferize.Undefined }

func (empty) Rewrite(r *rewriter, op *ir.Op) {
	if op.IsUsed() {
		op.Out().ReplaceAllUsesWith(allocateLike(r, op.Out(), false))
	}
	r.Erase(op)
}

// newBuffer allocates the buffer of an op's result.
func newBuffer(r *rewriter, op *ir.Op) *ir.Value {
	fresh := allocateLike(r, op.Out(), false)
	return r.AsBuffer(fresh, r.TypeOf(fresh))
}

type fromElements struct{ bufferize.Base }

func (fromElements) Rewrite(r *rewriter, op *ir.Op) {
	buffer, shape := newBuffer(r, op), ir.ShapeOf(op.Type())
	var numbers []*ir.Value
	if len(op.Operands()) > 0 && len(shape) > 0 {
		for n := range slices.Max(shape) {
			numbers = append(numbers, arith.ConstIndex(r, n))
		}
	}
	indices := make([]*ir.Value, len(shape))
	for at, element := range op.Operands() {
		for dim := len(shape) - 1; dim >= 0; dim-- {
			indices[dim], at = numbers[at%int(shape[dim])], at/int(shape[dim])
		}
		memref.NewStore(r, element, buffer, indices)
	}
	r.Finish(op, buffer)
}

// generated returns a new tensor for an op's result, filled by running its body on each element's indices.
func generated(r *rewriter, op *ir.Op) *ir.Value {
	return linalg.Map(r, nil, allocateLike(r, op.Out(), false), func([]*ir.Value) []*ir.Value {
		body := op.Regions()[0].Entry()
		indices, yield := make([]*ir.Value, len(body.Args())), body.Last()
		for dim := range indices {
			indices[dim] = linalg.NewIndex(r, int64(dim)).Out()
		}
		r.InlineBlock(body, r.Point(), indices)
		r.Erase(yield)
		return yield.Operands()
	}).Out()
}

type generate struct{ bufferize.Base }

func (generate) Rewrite(r *rewriter, op *ir.Op) { r.Replace(op, generated(r, op)) }

type splat struct{ bufferize.Base }

func (splat) Rewrite(r *rewriter, op *ir.Op) {
	r.ReplaceWithOp(op, linalg.Map(r, nil, allocateLike(r, op.Out(), false), func([]*ir.Value) []*ir.Value { return op.Operands()[:1] }))
}

type pad struct{ bufferize.Base }

func (pad) BufferType(r *rewriter, v *ir.Value) ir.Shaped {
	return bufferize.RowMajor(v.Type(), bufferize.SpaceOf(r.TypeOf(v.DefiningOp().Operand(0))))
}

func (pad) Rewrite(r *rewriter, op *ir.Op) {
	from := viewAs[tensor.PadOp](op)
	source, low, high := from.Source(), from.MixedLow(), from.MixedHigh()
	shaping.FoldMixed(low, 0)
	shaping.FoldMixed(high, 0)
	if from.Crops() {
		r.Fail(op.Errorf("cannot be bufferized with negative padding"))
	}
	// Nothing uses these sums, but MLIR's output has them.
	sum := expr.NewMap(0, 3, expr.Add(expr.Add(expr.Symbol(0), expr.Symbol(1)), expr.Symbol(2)))
	for dim, size := range ir.ShapeOf(op.Type()) {
		if size == ir.Dynamic {
			own := tensor.NewDim(r, source, arith.ConstIndex(r, int64(dim))).Out()
			affine.NewApply(r, []*ir.Value{own, arith.Materialize(r, low[dim]), arith.Materialize(r, high[dim])}, sum)
		}
	}
	filled := generated(r, op)
	r.ReplaceWithOp(op, tensor.NewInsertSlice(r, source, filled, shaping.Box(low, tensor.SizesOf(&r.Rewriter, source))))
}

// askedSize is tensor.SizeOf, but builds constants even for a static size, as MLIR does.
func askedSize(r *rewriter, v *ir.Value, dim int) ir.Mixed {
	return ir.MixedValue(r.Folded(tensor.NewDim(r, v, arith.ConstIndex(r, int64(dim)))))
}

// paddedSizes returns the dynamic sizes of a pad's result.
func paddedSizes(r *rewriter, op tensor.PadOp) []ir.Mixed {
	sizes, low, high := make([]ir.Mixed, len(op.StaticLow())), op.MixedLow(), op.MixedHigh()
	for dim, size := range ir.ShapeOf(op.Type()) {
		if size == ir.Dynamic {
			own := askedSize(r, op.Source(), dim)
			sizes[dim] = affine.Evaluate(r, expr.Add(expr.Add(expr.Dim(0), expr.Dim(1)), expr.Dim(2)), []ir.Mixed{own, low[dim], high[dim]}, nil)
		}
	}
	return sizes
}

type concat struct{ bufferize.Base }

func (concat) Rewrite(r *rewriter, op *ir.Op) {
	buffer, along := newBuffer(r, op), int(viewAs[tensor.ConcatOp](op).Dim())
	rank := len(ir.ShapeOf(op.Type()))
	offsets, sizes := shaping.Repeat(0, rank), make([]ir.Mixed, rank)
	for dim := range sizes {
		sizes[dim] = bufferSize(r, buffer, dim)
	}
	for _, input := range op.Operands() {
		source := r.Buffer(input)
		sizes[along] = bufferSize(r, source, along)
		memref.NewCopy(r, source, memref.BuildSubView(r, nil, buffer, shaping.Box(offsets, sizes)).Out())
		offsets[along] = affine.Evaluate(r, expr.Add(expr.Symbol(0), expr.Symbol(1)), nil, []ir.Mixed{offsets[along], sizes[along]})
	}
	r.Finish(op, buffer)
}

// joinedSizes returns the dynamic sizes of a concat's result.
func joinedSizes(r *rewriter, op tensor.ConcatOp) []ir.Mixed {
	shape, along := ir.ShapeOf(op.Type()), int(op.Dim())
	sizes := make([]ir.Mixed, len(shape))
	for dim, size := range shape {
		if dim == along || size != ir.Dynamic {
			continue
		}
		if i := slices.IndexFunc(op.Inputs(), func(v *ir.Value) bool { return ir.ShapeOf(v.Type())[dim] != ir.Dynamic }); i >= 0 {
			sizes[dim] = ir.MixedValue(arith.ConstIndex(r, ir.ShapeOf(op.Operand(i).Type())[dim]))
		} else {
			sizes[dim] = askedSize(r, op.Operand(0), dim)
		}
	}
	if shape[along] == ir.Dynamic {
		total, parts := expr.Const(0), make([]ir.Mixed, len(op.Inputs()))
		for i, input := range op.Inputs() {
			total, parts[i] = expr.Add(total, expr.Dim(i)), askedSize(r, input, along)
		}
		sizes[along] = affine.Evaluate(r, total, parts, nil)
	}
	return sizes
}

func bufferSize(r *rewriter, buffer *ir.Value, dim int) ir.Mixed {
	if size := ir.ShapeOf(buffer.Type())[dim]; size != ir.Dynamic {
		return ir.MixedInt(size)
	}
	return ir.MixedValue(r.Folded(memref.NewDim(r, buffer, arith.ConstIndex(r, int64(dim)))))
}
