package vectortollvm

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// An indexedAccess is a gather or a scatter.
type indexedAccess interface {
	access
	ir.View
	Offsets() []*ir.Value
	Indices() *ir.Value
}

// laneAddresses builds a vector of pointers, or returns nil if one op cannot make the access.
func laneAddresses(rw *llvmtypes.Rewriter, op indexedAccess) *ir.Value {
	buffer, ok := op.Base().Type().(*ir.MemRefType)
	if !ok || !vector.HasUnitInnerStride(buffer) || !isLine(op.Indices()) || vector.IsMasked(op) {
		return nil
	}
	return advanceLanes(rw, buffer, rw.Address(op.Base(), op.Offsets(), 0), rw.Converted(op.Indices()))
}

// stridedAddresses builds a pointer for each lane, along a buffer's last dimension.
func stridedAddresses(rw *llvmtypes.Rewriter, base *ir.Value, indices []*ir.Value, lanes *ir.Value) *ir.Value {
	start, t := rw.Address(base, indices, 0), ir.WithElem(lanes.Type(), rw.Index)
	stride := vector.NewBroadcast(rw, t, rw.Descriptor(base).Stride(len(indices)-1)).Out()
	return advanceLanes(rw, memref.TypeOf(base), start, llvm.NewMul(rw, llvm.NewStepVector(rw, t).Out(), stride).Out())
}

func advanceLanes(rw *llvmtypes.Rewriter, buffer *ir.MemRefType, start, counts *ir.Value) *ir.Value {
	pointers := ir.WithElem(counts.Type(), start.Type())
	return llvm.NewGEP(rw, pointers, rw.Type(buffer.Elem()), start, ir.Mixed{Static: ir.Dynamic, Value: counts}).Out()
}

// laneAlignment returns the alignment of every lane of a strided access, whose own speaks only of the first.
func laneAlignment(rw *llvmtypes.Rewriter, op access) int64 {
	align := rw.Layout.Align(rw.Type(memref.TypeOf(op.Base()).Elem()))
	if op.HasAlignment() {
		return min(align, op.Alignment())
	}
	return align
}

func (opts Options) lowerGather(rw *llvmtypes.Rewriter, op vector.GatherOp) bool {
	addresses := laneAddresses(rw, op)
	if addresses == nil {
		return false
	}
	mask, rest := rw.Converted(op.Mask()), rw.ConvertedAll(op.PassThru())
	return rw.With(op, llvm.NewMaskedGather(rw, rest[0].Type(), addresses, mask, rest, opts.alignment(rw, op, rest[0].Type())).Out())
}

func (opts Options) lowerScatter(rw *llvmtypes.Rewriter, op vector.ScatterOp) bool {
	addresses := laneAddresses(rw, op)
	if addresses == nil {
		return false
	}
	mask, stored := rw.Converted(op.Mask()), rw.Converted(op.ValueToStore())
	llvm.NewMaskedScatter(rw, stored, addresses, mask, opts.alignment(rw, op, stored.Type()))
	return rw.With(op)
}
