package vectortollvm

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// An access is an op that moves a vector to or from a buffer.
type access interface {
	Base() *ir.Value
	HasAlignment() bool
	Alignment() int64
}

// canAccess reports whether one of LLVM's ops can move lanes, which it takes to be neighbours in memory.
func canAccess(rw *llvmtypes.Rewriter, op access, lanes *ir.Value) bool {
	buffer, ok := op.Base().Type().(*ir.MemRefType)
	switch {
	case !ok:
		return false
	case buffer.Elem() == lanes.Type():
	case !isLine(lanes):
		return rw.Refuse("it has several dimensions")
	case !vector.HasUnitInnerStride(buffer) && !vector.HaveAtMost(vector.DimsOf(lanes.Type()), 1):
		return rw.Refuse("the buffer's last stride is not 1")
	}
	return true
}

func (opts Options) alignment(rw *llvmtypes.Rewriter, op access, lanes *ir.Value) int64 {
	switch {
	case op.HasAlignment():
		return op.Alignment()
	case opts.VectorAlignment:
		return rw.Layout.PreferredAlign(rw.Type(lanes.Type()))
	}
	return rw.Layout.PreferredAlign(rw.Type(memref.TypeOf(op.Base()).Elem()))
}

func (opts Options) lowerLoad(rw *llvmtypes.Rewriter, op vector.LoadOp) bool {
	if !canAccess(rw, op, op.Out()) {
		return false
	}
	load := llvm.NewLoad(rw, rw.Type(op.Type()), rw.Address(op.Base(), op.Indices(), 0))
	return rw.With(op, load.SetAlignment(opts.alignment(rw, op, op.Out())).SetNontemporal(op.Nontemporal()).Out())
}

func (opts Options) lowerStore(rw *llvmtypes.Rewriter, op vector.StoreOp) bool {
	if !canAccess(rw, op, op.ValueToStore()) {
		return false
	}
	store := llvm.NewStore(rw, rw.Converted(op.ValueToStore()), rw.Address(op.Base(), op.Indices(), 0))
	store.SetAlignment(opts.alignment(rw, op, op.ValueToStore())).SetNontemporal(op.Nontemporal())
	return rw.With(op)
}

func (opts Options) lowerMaskedLoad(rw *llvmtypes.Rewriter, op vector.MaskedLoadOp) bool {
	if !canAccess(rw, op, op.Out()) {
		return false
	}
	address, mask, rest := rw.Address(op.Base(), op.Indices(), 0), rw.Converted(op.Mask()), rw.Converted(op.PassThru())
	return rw.With(op, llvm.NewMaskedLoad(rw, rest.Type(), address, mask, rest, opts.alignment(rw, op, op.Out())).Out())
}

func (opts Options) lowerMaskedStore(rw *llvmtypes.Rewriter, op vector.MaskedStoreOp) bool {
	if !canAccess(rw, op, op.ValueToStore()) {
		return false
	}
	address, mask, stored := rw.Address(op.Base(), op.Indices(), 0), rw.Converted(op.Mask()), rw.Converted(op.ValueToStore())
	llvm.NewMaskedStore(rw, stored, address, mask, opts.alignment(rw, op, op.ValueToStore()))
	return rw.With(op)
}

func lowerExpandLoad(rw *llvmtypes.Rewriter, op vector.ExpandLoadOp) bool {
	if !canAccess(rw, op, op.Out()) {
		return false
	}
	address, mask, rest := rw.Address(op.Base(), op.Indices(), 0), rw.Converted(op.Mask()), rw.Converted(op.PassThru())
	return rw.With(op, alignArgument(llvm.NewMaskedExpandLoad(rw, rest.Type(), address, mask, rest).Op, 0, op).Out())
}

func lowerCompressStore(rw *llvmtypes.Rewriter, op vector.CompressStoreOp) bool {
	if !canAccess(rw, op, op.ValueToStore()) {
		return false
	}
	address, mask, stored := rw.Address(op.Base(), op.Indices(), 0), rw.Converted(op.Mask()), rw.Converted(op.ValueToStore())
	alignArgument(llvm.NewMaskedCompressStore(rw, stored, address, mask).Op, 1, op)
	return rw.With(op)
}

// alignArgument gives an intrinsic's pointer any alignment that an access states.
func alignArgument(intrinsic *ir.Op, pointer int, op access) *ir.Op {
	if op.HasAlignment() && op.Alignment() != 1 {
		attrs := slices.Repeat([]ir.Attr{ir.Dict()}, len(intrinsic.Operands()))
		attrs[pointer] = ir.Dict(ir.NamedAttr{Name: "llvm.align", Value: ir.Integer(ir.I64, op.Alignment())})
		intrinsic.SetAttr("arg_attrs", ir.Array(attrs...))
	}
	return intrinsic
}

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
	start, indices := rw.Address(op.Base(), op.Offsets(), 0), rw.Converted(op.Indices())
	pointers := vector.OfDims(vector.DimsOf(indices.Type()), start.Type())
	return llvm.NewGEP(rw, pointers, rw.Type(buffer.Elem()), start, ir.Mixed{Static: ir.Dynamic, Value: indices}).Out()
}

func (opts Options) lowerGather(rw *llvmtypes.Rewriter, op vector.GatherOp) bool {
	addresses := laneAddresses(rw, op)
	if addresses == nil {
		return false
	}
	mask, rest := rw.Converted(op.Mask()), rw.ConvertedAll(op.PassThru())
	return rw.With(op, llvm.NewMaskedGather(rw, rest[0].Type(), addresses, mask, rest, opts.alignment(rw, op, op.Out())).Out())
}

func (opts Options) lowerScatter(rw *llvmtypes.Rewriter, op vector.ScatterOp) bool {
	addresses := laneAddresses(rw, op)
	if addresses == nil {
		return false
	}
	mask, stored := rw.Converted(op.Mask()), rw.Converted(op.ValueToStore())
	llvm.NewMaskedScatter(rw, stored, addresses, mask, opts.alignment(rw, op, op.ValueToStore()))
	return rw.With(op)
}

func lowerTypeCast(rw *llvmtypes.Rewriter, op vector.TypeCastOp) bool {
	from, to := memref.TypeOf(op.Memref()), memref.TypeOf(op.Out())
	if !llvmtypes.FitsBarePointer(to) {
		return false
	}
	if bytesIn(rw, from) != bytesIn(rw, to) {
		return rw.Refuse("LLVM pads or packs the vector's rows, so its elements lie elsewhere")
	}
	source, result := rw.Descriptor(op.Memref()), rw.NewDescriptor(rw, to)
	result.SetAllocated(source.Allocated()).SetAligned(source.Aligned()).SetOffset(rw.Int(0))
	for i, stride := range ir.RowMajorStrides(to.Shape()) {
		result.SetSize(i, rw.Int(to.Shape()[i])).SetStride(i, rw.Int(stride))
	}
	return rw.With(op, result.Value)
}

func bytesIn(rw *llvmtypes.Rewriter, t *ir.MemRefType) int64 {
	return ir.NumElements(t.Shape()) * rw.Layout.Size(rw.Type(t.Elem()))
}
