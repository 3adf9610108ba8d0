package lowervector

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// LLVM's matrix intrinsics read a flat vector column by column, so to them a flattened vector is its own transpose.

// isMatrix reports whether the matrix intrinsics can take v.
func isMatrix(v *ir.Value) bool {
	elem := ir.ElemOf(v.Type())
	return rankOf(v) == 2 && CanUnroll(dimsOf(v)) && (llvm.IsFloat(elem) || ir.IsSignlessInt(elem))
}

func flatDim(v *ir.Value) vector.Dim { return vector.Dim{Size: ir.NumElements(shapeOf(v))} }

// asMatrixIntrinsic builds left * right as the transpose of right' * left'.
func (c *contraction) asMatrixIntrinsic() *ir.Value {
	rw, acc := c.rw, c.acc.value
	left, right, shared, ok := c.asMatrixProduct()
	if !ok || c.mask.value != nil || c.kind != vector.CombiningKindAdd || slices.ContainsFunc([]term{left, right, c.acc}, func(t term) bool { return !isMatrix(t.value) }) {
		return nil
	}
	a, b := left.in(rw, c.acc.along[0], shared), right.in(rw, shared, c.acc.along[1])
	a, b = reshaped(rw, a, flatDim(a)), reshaped(rw, b, flatDim(b))
	product := llvm.NewMatrixMultiply(rw, withDims(acc, flatDim(acc)), b, a, shapeOf(acc)[1], c.space[shared].Size, shapeOf(acc)[0])
	return vector.Combine(rw, c.kind, acc, reshaped(rw, product.Out(), dimsOf(acc)...), 0).Out()
}

func transposeByIntrinsic(rw *rewrite.Rewriter, op vector.TransposeOp) bool {
	source := op.Vector()
	if !isMatrix(source) || op.KeepsOrder() {
		return false
	}
	flat := reshaped(rw, source, flatDim(source))
	result := llvm.NewMatrixTranspose(rw, flat.Type(), flat, shapeOf(source)[1], shapeOf(source)[0])
	rw.Replace(op, reshaped(rw, result.Out(), dimsOf(op.Out())...))
	return true
}
