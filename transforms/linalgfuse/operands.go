package linalgfuse

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// inlineFills makes the body use the value with which an input is filled.
func inlineFills(rw *rewrite.Rewriter, op linalg.GenericOp) (changed bool) {
	for i, input := range op.Inputs() {
		if fill, ok := ir.DefinedBy[linalg.FillOp](input); ok && op.ReadsOperand(i) && fill.Value().Type() == linalg.ElementType(input) {
			rw.ReplaceAllUses(op.Body().Args()[i], fill.Value())
			changed = true
		}
	}
	return changed
}

// inlineSplat replaces an input whose elements are all one constant with that constant.
func inlineSplat(rw *rewrite.Rewriter, op linalg.GenericOp) bool {
	for i, input := range op.Inputs() {
		value := ir.ConstantOf(input)
		if dense, ok := value.(*ir.DenseAttr); ok && dense.IsSplat() && ir.IsTensor(input.Type()) {
			value = dense.Element(0)
		}
		if !arith.IsBuildable(value, linalg.ElementType(input)) || !ir.IsNumber(linalg.ElementType(input)) || !op.OnTensors() {
			continue
		}
		maps := slices.Delete(op.IndexingMaps(), i, i+1)
		if len(maps) == 0 || !sizeAllLoops(maps[0].NumDims(), maps) {
			return false
		}
		scalar := arith.Const(rw, value.(ir.TypedAttr))
		fewer := linalg.Generic(rw, slices.Concat(op.Inputs()[:i], op.Inputs()[i+1:]), op.Inits(), maps, op.IteratorTypes(), nil)
		var mapping ir.Mapping
		mapping.Map(op.Body().Args()[i], scalar)
		rw.CloneRegion(op.Region(), fewer.Region(), nil, &mapping)
		rw.ReplaceWithOp(op, fewer)
		return true
	}
	return false
}

// detachInits replaces each init that gives only a shape with an empty tensor, so that its producer has one use fewer.
func detachInits(rw *rewrite.Rewriter, op linalg.GenericOp) (changed bool) {
	for i := len(op.Inputs()); i < len(op.Operands()); i++ {
		init := op.Operand(i)
		if ir.IsTensor(init.Type()) && !op.ReadsOperand(i) && !ir.Is[tensor.EmptyOp](init.DefiningOp()) && linalg.Overwrites(op, i) {
			_, sizes := ir.SplitMixed(tensor.SizesOf(rw, init))
			rw.SetOperand(op, i, tensor.NewEmpty(rw, init.Type(), sizes).Out())
			changed = true
		}
	}
	return changed
}

// dropOperands removes the operands that are unused or repeated, unless they give a loop its size.
func dropOperands(rw *rewrite.Rewriter, op linalg.GenericOp) bool {
	operands, inputs, maps := op.Operands(), len(op.Inputs()), op.IndexingMaps()
	var kept []int
	standIns := make([]int, len(operands)) // Positions in kept, or -1 for none.
	for i := range operands {
		if isDead(op, i) && sizeAllLoops(maps[i].NumDims(), pick(maps, kept), maps[i+1:]) && len(kept)+len(maps[i+1:]) > 0 {
			standIns[i] = -1
			continue
		}
		if standIns[i] = -1; !operands[i].HasOneUse() {
			standIns[i] = slices.IndexFunc(kept, func(earlier int) bool { return maps[earlier] == maps[i] && repeats(op, earlier, i) })
		}
		if standIns[i] < 0 {
			standIns[i], kept = len(kept), append(kept, i)
		}
	}
	if len(kept) == len(operands) {
		return false
	}

	keptInputs, _ := slices.BinarySearch(kept, inputs)
	values := pick(operands, kept)
	fewer := linalg.Generic(rw, values[:keptInputs], values[keptInputs:], pick(maps, kept), op.IteratorTypes(), nil)
	fewer.SetAttrs(op.Attrs())
	for _, name := range [...]string{"doc", "library_call"} {
		fewer.SetAttr(name, op.Attr(name))
	}
	body := op.Body()
	var yielded []*ir.Value
	for _, i := range kept[keptInputs:] {
		yielded = append(yielded, body.Last().Operand(i-inputs))
	}
	rw.Modify(body.Last(), func() { body.Last().SetOperands(yielded) })
	results := make([]*ir.Value, len(op.Results()))
	for i, standIn := range standIns {
		if standIn >= 0 && kept[standIn] != i {
			rw.ReplaceAllUses(body.Args()[i], body.Args()[kept[standIn]])
		}
		if standIn >= 0 && i >= inputs && len(results) > 0 {
			results[i-inputs] = fewer.Results()[standIn-keptInputs]
		}
	}
	body.EraseArgs(func(arg *ir.Value) bool {
		return standIns[arg.Index()] < 0 || kept[standIns[arg.Index()]] != arg.Index()
	})
	rw.InlineRegion(op.Region(), fewer.Region(), nil)
	rw.Replace(op, results...)
	return true
}

// isDead reports whether an operand's elements reach no result that is used.
func isDead(op linalg.GenericOp, operand int) bool {
	init := operand - len(op.Inputs())
	if init < 0 {
		// The last tensor or memref says which sort of op this is.
		return !op.ReadsOperand(operand) && (len(op.Inits()) > 0 || !op.OnBuffers())
	}
	if len(op.Results()) == 0 || op.Results()[init].HasUses() {
		return false
	}
	arg := op.Body().Args()[operand]
	return !arg.HasUses() || arg.HasOneUse() && op.Body().Last().Operand(init) == arg
}

// repeats reports whether an operand can stand for a later one that is indexed alike.
func repeats(op linalg.GenericOp, earlier, later int) bool {
	inputs, yield := len(op.Inputs()), op.Body().Last()
	if op.Operand(earlier) != op.Operand(later) || later < inputs {
		return op.Operand(earlier) == op.Operand(later)
	}
	return earlier >= inputs && len(op.Results()) > 0 && !op.ReadsOperand(later) && yield.Operand(earlier-inputs) == yield.Operand(later-inputs)
}

// breakDeadCycles stops accumulating into a result that nothing uses.
func breakDeadCycles(rw *rewrite.Rewriter, op linalg.GenericOp) (changed bool) {
	for i, result := range op.Results() {
		arg := op.Body().Args()[len(op.Inputs())+i]
		step := arg.OnlyUser()
		if !result.HasUses() && step != nil && len(step.Results()) == 1 && step.Out().HasOneUse() &&
			op.Body().Last().Operand(i) == step.Out() && ir.WouldBeDead(step) {
			rw.Replace(step, arg)
			changed = true
		}
	}
	return changed
}

// transposeConstant folds an op that only reorders the dimensions of a constant that nothing else uses.
func transposeConstant(rw *rewrite.Rewriter, view linalg.Structured) bool {
	op, body := view.Operation(), view.Body()
	if len(op.Operands()) != 2 || len(op.Results()) != 1 || body.First() != body.Last() || body.Last().Operand(0) != body.Args()[0] {
		return false
	}
	dense, ok := ir.ConstantOf(op.Operand(0)).(*ir.DenseAttr)
	t, maps := op.Type().(ir.Shaped), view.IndexingMaps()
	if !ok || !op.Operand(0).HasOneUse() || !ir.HasStaticShape(t) || !ir.IsNumber(t.Elem()) || !maps[0].IsPermutation() || !maps[1].IsPermutation() {
		return false
	}
	rw.Replace(op, arith.Const(rw, transposed(dense, t, maps[1].Compose(maps[0].InversePermutation()))))
	return true
}

// transposed returns the constant of type t whose dimension i is the one of source that result i of order names.
func transposed(source *ir.DenseAttr, t ir.Shaped, order *affine.Map) *ir.DenseAttr {
	if source.IsSplat() || source.Len() == 0 {
		return source.WithType(t)
	}
	size, from, strides := int64(ir.StorageSize(t.Elem())), source.Bytes(), ir.RowMajorStrides(source.ShapedType().Shape())
	data := make([]byte, 0, len(from))
	var copyFrom func(dim int, offset int64)
	copyFrom = func(dim int, offset int64) {
		if dim == order.NumResults() {
			data = append(data, from[offset*size:][:size]...)
			return
		}
		for i := range t.Shape()[dim] {
			copyFrom(dim+1, offset+i*strides[order.Result(dim).Position()])
		}
	}
	copyFrom(0, 0)
	return ir.DenseFromBytes(t, string(data))
}
