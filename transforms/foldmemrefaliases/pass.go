// Package foldmemrefaliases is the fold-memref-alias-ops pass.
package foldmemrefaliases

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	maps "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/chains"
)

// Pass is fold-memref-alias-ops.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "fold-memref-alias-ops",
	Doc:   "Makes loads and stores through subviews and reshapes use the buffers beneath.",
	Scope: pass.Local,
	Run:   run,
}

var patterns = rewrite.Set{List: Patterns}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	ctx.SetChanged(chains.Greedy[ir.ViewLike](root, &patterns))
	return nil
}

// Patterns returns the pass's patterns.
func Patterns() []rewrite.Pattern {
	return []rewrite.Pattern{
		rewrite.On(foldElement[memref.LoadOp]), rewrite.On(foldElement[memref.StoreOp]),
		rewrite.On(foldVector[vector.LoadOp]), rewrite.On(foldVector[vector.StoreOp]),
		rewrite.On(foldVector[vector.MaskedLoadOp]), rewrite.On(foldVector[vector.MaskedStoreOp]),
		rewrite.On(foldTransfer[vector.TransferReadOp]), rewrite.On(foldTransfer[vector.TransferWriteOp]),
		rewrite.On(joinSubViews),
	}
}

// viewUnder returns the view that an access goes through. Its buffer is the operand before its indices.
func viewUnder(op *ir.Op) (v view, ok bool) {
	return viewOf(op.OperandGroup(int(op.Def().Field("indices")) - 1)[0])
}

// bypass makes an access use the view's source.
func (v view) bypass(rw *rewrite.Rewriter, op *ir.Op) {
	group := int(op.Def().Field("indices"))
	// A vector may start out of bounds.
	indices := v.sourceIndices(rw, op.OperandGroup(group), op.Kind().Dialect == memref.Dialect{})
	rw.Modify(op, func() {
		op.SetOperandGroup(group-1, v.Operand(0))
		op.SetOperandGroup(group, indices...)
	})
}

func foldElement[T ir.View](rw *rewrite.Rewriter, op T) bool {
	v, ok := viewUnder(op.Operation())
	if ok {
		v.bypass(rw, op.Operation())
	}
	return ok
}

// foldVector needs the dimensions along which the vector lies to be the source's last too.
func foldVector[T ir.View](rw *rewrite.Rewriter, access T) bool {
	op := access.Operation()
	v, ok := viewUnder(op)
	if !ok {
		return false
	}
	values := slices.Concat(op.Operands(), op.Results())
	lanes := values[slices.IndexFunc(values, func(v *ir.Value) bool { return ir.Isa[*ir.VectorType](v.Type()) })].Type()
	dims, sourceRank := v.sourceDims(), memref.TypeOf(v.Operand(0)).Rank()
	for i := 1; i <= len(ir.ShapeOf(lanes)) && lanes != ir.ElemOf(v.Type()); i++ {
		if i > len(dims) || dims[len(dims)-i] != maps.Dim(sourceRank-i) {
			return false
		}
	}
	if strides, _, _ := memref.TypeOf(v.Operand(0)).StridesAndOffset(); sourceRank > 0 && strides[sourceRank-1] != 1 {
		return false
	}
	v.bypass(rw, op)
	return true
}

// foldTransfer leaves a transfer that may pass the view's edge, where the source has elements rather than padding.
func foldTransfer[T interface {
	ir.View
	MayBeOutOfBounds() bool
	PermutationMap() *maps.Map
}](rw *rewrite.Rewriter, transfer T) bool {
	op, permutation := transfer.Operation(), transfer.PermutationMap()
	v, ok := viewUnder(op)
	if !ok || transfer.MayBeOutOfBounds() {
		return false
	}
	dims := v.sourceDims()
	for i, dim := range dims {
		if dim == nil && permutation.UsesDim(i) {
			return false
		}
	}
	op.SetAttr("permutation_map", ir.AffineMap(permutation.Replace(dims, nil, memref.TypeOf(v.Operand(0)).Rank(), 0)))
	v.bypass(rw, op)
	return true
}

// joinSubViews rewrites a subview of a subview, both of unit strides, as one.
func joinSubViews(rw *rewrite.Rewriter, op memref.SubViewOp) bool {
	inner, ok := ir.DefinedBy[memref.SubViewOp](op.Source())
	if !ok || !shaping.AllEqual(op.MixedStrides(), 1) || !shaping.AllEqual(inner.MixedStrides(), 1) {
		return false
	}
	slice, dropped := shaping.Box(sliceOffsets(rw, inner, op.MixedOffsets()), inner.MixedSizes()), inner.DroppedDims()
	for i, dim := range keptDims(inner) {
		slice.Sizes[dim], dropped[dim] = op.MixedSizes()[i], op.DroppedDims()[i]
	}
	for dim, size := range memref.TypeOf(inner.Source()).Shape() {
		// An offset that became a constant out of range is undefined only if it is reached, but invalid as a static one.
		offset := slice.Offsets[dim : dim+1]
		if offset[0].Value == nil && (offset[0].Static < 0 || !shaping.Box(offset, slice.Sizes[dim:dim+1]).FitsIn([]int64{size})) {
			offset[0] = ir.MixedValue(arith.Materialize(rw, offset[0]))
		}
	}
	t := memref.WithoutDims(memref.SubViewType(memref.TypeOf(inner.Source()), slice), dropped)
	rw.Replace(op, memref.Cast(rw, memref.BuildSubView(rw, t, inner.Source(), slice).Out(), op.Type()))
	return true
}
