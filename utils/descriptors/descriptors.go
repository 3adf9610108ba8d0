// Package descriptors holds what the passes on Triton's tensor descriptors share.
package descriptors

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
)

// An Access is a load, store, reduce, gather or scatter through a descriptor.
type Access interface {
	ir.View
	Desc() *ir.Value
	DescType() *tt.TensorDescType
}

// A BlockAccess is an Access to one block.
type BlockAccess interface {
	Access
	Indices() []*ir.Value
}

// A RowAccess is a gather or a scatter.
type RowAccess interface {
	Access
	XOffsets() *ir.Value
	YOffset() *ir.Value
}

// Source returns the op that made an access's descriptor, once it has checked that their ranks agree.
func Source(access Access) (tt.MakeTensorDescOp, error) {
	op, rank := access.Operation(), access.DescType().Rank()
	source, ok := ir.DefinedBy[tt.MakeTensorDescOp](access.Desc())
	if !ok {
		return source, ir.Errorf(op.Loc(), "cannot lower descriptor op: shape and stride info is only available when the "+
			"descriptor is defined by tt.make_tensor_descriptor in the same block or one around it")
	}
	if block, ok := access.(BlockAccess); ok && len(block.Indices()) != rank {
		return source, op.Errorf("has %d indices, but its block has rank %d", len(block.Indices()), rank)
	}
	return source, CheckRank(source)
}

// CheckRank refuses a descriptor whose array and block differ in rank, which the verifier allows.
func CheckRank(desc tt.MakeTensorDescOp) error {
	if sizes, rank := len(desc.Shape()), desc.DescType().Rank(); sizes != 0 && sizes != rank {
		return desc.Errorf("has %d sizes, but its block has rank %d", sizes, rank)
	}
	return nil
}

// Size returns a size of the array: static if it is a constant, and otherwise the i32 operand.
// A descriptor with no sizes describes just its block.
func Size(desc tt.MakeTensorDescOp, dim int) ir.Mixed {
	if len(desc.Shape()) == 0 {
		return ir.MixedInt(desc.DescType().Shape()[dim])
	}
	if n, ok := ir.ConstInt64(desc.Shape()[dim]); ok {
		return ir.MixedInt(max(n, 0))
	}
	return ir.MixedValue(desc.Shape()[dim])
}

// Stride is Size for a stride, whose operand is an i64.
func Stride(desc tt.MakeTensorDescOp, dim int) ir.Mixed {
	if len(desc.Strides()) == 0 {
		return ir.MixedInt(ir.RowMajorStrides(desc.DescType().Shape())[dim])
	}
	if n, ok := ir.ConstInt64(desc.Strides()[dim]); ok && n != ir.Dynamic {
		return ir.MixedInt(n)
	}
	return ir.MixedValue(desc.Strides()[dim])
}

// ViewType returns the type of the memory view that a descriptor becomes.
func ViewType(desc tt.MakeTensorDescOp) *ir.MemRefType {
	shape := make([]int64, desc.DescType().Rank())
	for dim := range shape {
		shape[dim] = Size(desc, dim).Static
	}
	return ir.MemRef(shape, desc.DescType().Elem())
}

// ToIndex casts an integer to index.
func ToIndex(site ir.Site, v *ir.Value) *ir.Value { return arith.NewIndexCast(site, ir.Index, v).Out() }

// Reshaped returns a tensor with the same elements in type t. An access's data may have any shape of the block's size.
func Reshaped(site ir.Site, v *ir.Value, t ir.Type) *ir.Value {
	if slices.Equal(ir.ShapeOf(v.Type()), ir.ShapeOf(t)) {
		return v
	}
	return tt.NewReshape(site, t, v).Out()
}
