package linalg

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// MaterializeConstant implements ir.ConstantMaterializer.
func (Dialect) MaterializeConstant(b *ir.Builder, value ir.Attr, t ir.Type) *ir.Op {
	return arith.Dialect{}.MaterializeConstant(b, value, t)
}

// CanonicalPatterns implements rewrite.CanonicalDialect.
func (Dialect) CanonicalPatterns() []rewrite.Pattern {
	return append(ShapePatterns(),
		rewrite.On(concatOfFills), rewrite.On(copyOfFill), rewrite.On(extractOfFill), rewrite.On(packOfFill), rewrite.On(padOfFill),
		rewrite.On(reshapeOfFill[tensor.CollapseShapeOp]), rewrite.On(reshapeOfFill[tensor.ExpandShapeOp]),
		rewrite.On(insertPadIntoFill), rewrite.On(transposeOfFill),
	)
}

// ShapePatterns returns the canonical patterns that act on what is known of a structured op's sizes.
func ShapePatterns() []rewrite.Pattern {
	return []rewrite.Pattern{rewrite.On(eraseWithoutElements), rewrite.On(castOfStructured), rewrite.On(shareLoopSizes)}
}

// Fold looks through casts of buffers.
func (op GenericOp) Fold([]ir.Attr) ir.Folded { return foldBufferCasts(op.Op) }

// Fold looks through casts of buffers.
func (op NamedOp) Fold([]ir.Attr) ir.Folded { return foldBufferCasts(op.Op) }

// Fold looks through casts of buffers.
func (op SoftmaxOp) Fold([]ir.Attr) ir.Folded { return foldBufferCasts(op.Op) }

func foldBufferCasts(op *ir.Op) (folded ir.Folded) {
	for i, operand := range op.Operands() {
		if cast, ok := ir.DefinedBy[memref.CastOp](operand); ok && ir.Isa[*ir.MemRefType](cast.Source().Type()) {
			op.SetOperand(i, cast.Source())
			folded.InPlace = true
		}
	}
	return folded
}

// Fold gives 0 in a loop that runs once.
func (op IndexOp) Fold([]ir.Attr) ir.Folded {
	if parent, ok := ir.As[Structured](op.Parent()); ok && StaticLoopRanges(parent)[op.Dim()] == 1 {
		return ir.FoldToAttr(ir.Integer(ir.Index, 0))
	}
	return ir.Folded{}
}

// eraseWithoutElements erases an op on a buffer that has no elements, since some loop of it never runs.
func eraseWithoutElements(rw *rewrite.Rewriter, op Structured) bool {
	empty := slices.ContainsFunc(op.Operation().Operands(), func(v *ir.Value) bool { return isBuffer(v) && slices.Contains(OperandShape(v), 0) })
	if empty {
		rw.Erase(op)
	}
	return empty
}

// castOfStructured casts the init rather than the result, if that makes sizes known.
func castOfStructured(rw *rewrite.Rewriter, cast tensor.CastOp) bool {
	result := cast.Source()
	op, ok := ir.DefinedBy[Structured](result)
	// In another block, the cast might never have run.
	if !ok || !cast.AddsSizes() || result.Block() != cast.Block() {
		return false
	}
	rw.At(op.Operation())
	rw.SetOperand(op, len(op.Inputs())+result.Index(), tensor.NewCast(rw, cast.Type(), op.Inits()[result.Index()]).Out())
	tensor.Retype(rw, result, cast.Type())
	rw.Replace(cast, result)
	return true
}

// shareLoopSizes tells every operand the trip counts that any of them knows.
func shareLoopSizes(rw *rewrite.Rewriter, op Structured) bool {
	operands := op.Operation().Operands()
	if !slices.ContainsFunc(operands, func(v *ir.Value) bool { return isTensor(v) && slices.Contains(OperandShape(v), ir.Dynamic) }) {
		return false
	}
	maps := op.IndexingMaps()
	if !AreProjections(maps) {
		return false
	}
	counts := slices.Repeat([]int64{ir.Dynamic}, maps[0].NumDims())
	for i, m := range maps {
		for dim, size := range OperandShape(operands[i]) {
			if loop := m.Result(dim).Position(); counts[loop] == ir.Dynamic {
				counts[loop] = size
			}
		}
	}
	return castOperands(rw, op, len(operands), func(i int) []int64 {
		shape := slices.Clone(OperandShape(operands[i]))
		for dim, size := range shape {
			if size == ir.Dynamic {
				shape[dim] = counts[maps[i].Result(dim).Position()]
			}
		}
		return shape
	})
}

// castOperands casts each of the first n operands to a shape, and reports whether any had another.
func castOperands(rw *rewrite.Rewriter, view ir.DestinationStyle, n int, shapeOf func(i int) []int64) (changed bool) {
	op := view.Operation()
	for i, operand := range op.Operands()[:n] {
		if shape := shapeOf(i); !slices.Equal(shape, OperandShape(operand)) {
			rw.SetOperand(op, i, tensor.CastTo(rw, operand.Type().(ir.Shaped).WithShape(shape), operand))
			changed = true
		}
	}
	tensor.RetypeResults(rw, view)
	return changed
}

// Canonicalize implements rewrite.Canonicalizer.
func (op GenericOp) Canonicalize(rw *rewrite.Rewriter) bool { return eraseIdentity(rw, op) }

// eraseIdentity removes an op that only copies each element to the same position.
func eraseIdentity(rw *rewrite.Rewriter, view Structured) bool {
	op, body := view.Operation(), view.Body()
	yield := body.First()
	if yield != body.Last() || slices.ContainsFunc(yield.Operands(), func(v *ir.Value) bool { return v.Block() != body }) {
		return false
	}
	maps := view.IndexingMaps()
	if len(maps) == 0 || !maps[0].IsPermutation() || slices.ContainsFunc(maps, func(m *affine.Map) bool { return m != maps[0] }) {
		return false
	}
	if view.OnBuffers() {
		selfCopy := len(op.Operands()) == 2 && slices.Equal(view.Inputs(), view.Inits())
		if selfCopy {
			rw.Erase(op)
		}
		return selfCopy
	}
	copied := make([]*ir.Value, len(op.Results()))
	for i, result := range op.Results() {
		if copied[i] = op.Operand(yield.Operand(i).Index()); !tensor.CanCast(copied[i].Type(), result.Type()) {
			return false
		}
	}
	for i, result := range op.Results() {
		copied[i] = tensor.CastTo(rw, result.Type(), copied[i])
	}
	rw.Replace(op, copied...)
	return true
}

// Canonicalize removes a copy of something onto itself.
func (op CopyOp) Canonicalize(rw *rewrite.Rewriter) bool {
	same := op.Operand(0) == op.Operand(1)
	if same {
		rw.Replace(op, op.Inputs()[:len(op.Results())]...)
	}
	return same
}

// Canonicalize removes a broadcast along no dimension, and merges one with another before it.
func (op BroadcastOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if len(op.Dimensions()) == 0 && eraseIdentity(rw, op) {
		return true
	}
	inner, ok := ir.DefinedBy[BroadcastOp](op.Input())
	if !ok {
		return false
	}
	dims, kept := slices.Clone(op.Dimensions()), identityExcept(rankOf(op.Init()), op.Dimensions())
	for _, dim := range inner.Dimensions() {
		dims = append(dims, int64(kept.Result(int(dim)).Position()))
	}
	slices.Sort(dims)
	rw.ReplaceWithOp(op, Broadcast(rw, inner.Input(), op.Init(), dims))
	return true
}

// Fold removes a transposition of a tensor that moves nothing.
func (op TransposeOp) Fold([]ir.Attr) ir.Folded {
	if len(op.Results()) == 0 || !slices.IsSorted(op.Permutation()) || op.Input().Type() != op.Type() {
		return ir.Folded{}
	}
	return ir.FoldTo(op.Input())
}

// Canonicalize implements rewrite.Canonicalizer.
func (op TransposeOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, transposeOfTranspose, transposeOfBroadcast)
}

func transposeOfTranspose(rw *rewrite.Rewriter, op TransposeOp) bool {
	inner, ok := ir.DefinedBy[TransposeOp](op.Input())
	if ok {
		rw.ReplaceWithOp(op, Transpose(rw, inner.Input(), op.Init(), shaping.Permute(inner.Permutation(), op.Permutation())))
	}
	return ok
}

// transposeOfBroadcast transposes first, while there are fewer elements.
func transposeOfBroadcast(rw *rewrite.Rewriter, op TransposeOp) bool {
	broadcast, ok := ir.DefinedBy[BroadcastOp](op.Input())
	if !ok || !op.Input().HasOneUse() {
		return false
	}
	var order []int64
	input, kept := broadcast.Input(), broadcast.IndexingMaps()[0].Results()
	for _, dim := range op.Permutation() {
		if from := slices.Index(kept, affine.Dim(int(dim))); from >= 0 {
			order = append(order, int64(from))
		}
	}
	init := tensor.EmptyOfSizes(rw, shaping.Permute(tensor.SizesOf(rw, input), order), ElementType(input))
	added := shaping.Permute(shaping.InvertPermutation(op.Permutation()), broadcast.Dimensions())
	rw.ReplaceWithOp(op, Broadcast(rw, Transpose(rw, input, init, order).Out(), op.Init(), added))
	return true
}
