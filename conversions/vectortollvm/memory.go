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

// isStrided reports whether the lanes of an access may not be neighbours in memory.
func isStrided(op access, lanes *ir.Value) bool {
	buffer := memref.TypeOf(op.Base())
	return buffer.Elem() != lanes.Type() && !vector.HasUnitInnerStride(buffer) && !vector.HaveAtMost(vector.DimsOf(lanes.Type()), 1)
}

// storedType returns the type that has the layout of a run of a buffer's elements, or nil if there is none.
// LLVM packs a vector's lanes, and pads an array's elements, so narrow integers such as i1 must be widened.
func storedType(rw *llvmtypes.Rewriter, op access, lanes *ir.Value) ir.Type {
	t := rw.Type(lanes.Type())
	switch elem := ir.ElemOf(t); {
	case memref.TypeOf(op.Base()).Elem() == lanes.Type():
		return t
	case !isLine(lanes) || isStrided(op, lanes):
		return nil
	case rw.Layout.BitSize(elem) == 8*rw.Layout.Size(elem):
		return t
	case ir.IsSignlessInt(elem):
		return ir.WithElem(t, ir.Int(8*int(rw.Layout.Size(elem))))
	}
	return nil
}

// widened converts lanes to their stored type.
func widened(rw *llvmtypes.Rewriter, lanes *ir.Value, stored ir.Type) *ir.Value {
	if lanes = rw.Converted(lanes); lanes.Type() == stored {
		return lanes
	}
	return llvm.NewZExt(rw, stored, lanes).Out()
}

// withLoaded replaces a load with lanes of the stored type.
func withLoaded(rw *llvmtypes.Rewriter, op *ir.Op, loaded *ir.Value) bool {
	if t := rw.Type(op.Type()); loaded.Type() != t {
		loaded = llvm.NewTrunc(rw, t, loaded).Out()
	}
	return rw.With(op, loaded)
}

func (opts Options) alignment(rw *llvmtypes.Rewriter, op access, stored ir.Type) int64 {
	switch {
	case op.HasAlignment():
		return op.Alignment()
	case opts.VectorAlignment:
		return rw.Layout.PreferredAlign(stored)
	}
	return rw.Layout.PreferredAlign(rw.Type(memref.TypeOf(op.Base()).Elem()))
}

func (opts Options) lowerLoad(rw *llvmtypes.Rewriter, op vector.LoadOp) bool {
	t := storedType(rw, op, op.Out())
	if t == nil {
		return false
	}
	load := llvm.NewLoad(rw, t, rw.Address(op.Base(), op.Indices(), 0))
	return withLoaded(rw, op.Op, load.SetAlignment(opts.alignment(rw, op, t)).SetNontemporal(op.Nontemporal()).Out())
}

func (opts Options) lowerStore(rw *llvmtypes.Rewriter, op vector.StoreOp) bool {
	t := storedType(rw, op, op.ValueToStore())
	if t == nil {
		return false
	}
	store := llvm.NewStore(rw, widened(rw, op.ValueToStore(), t), rw.Address(op.Base(), op.Indices(), 0))
	store.SetAlignment(opts.alignment(rw, op, t)).SetNontemporal(op.Nontemporal())
	return rw.With(op)
}

func (opts Options) lowerMaskedLoad(rw *llvmtypes.Rewriter, op vector.MaskedLoadOp) bool {
	switch t := storedType(rw, op, op.Out()); {
	case t != nil:
		address, mask, rest := rw.Address(op.Base(), op.Indices(), 0), rw.Converted(op.Mask()), widened(rw, op.PassThru(), t)
		return withLoaded(rw, op.Op, llvm.NewMaskedLoad(rw, t, address, mask, rest, opts.alignment(rw, op, t)).Out())
	case isLine(op.Out()) && isStrided(op, op.Out()):
		addresses, mask, rest := stridedAddresses(rw, op.Base(), op.Indices(), op.Out()), rw.Converted(op.Mask()), rw.ConvertedAll(op.PassThru())
		return rw.With(op, llvm.NewMaskedGather(rw, rest[0].Type(), addresses, mask, rest, laneAlignment(rw, op)).Out())
	}
	return false
}

func (opts Options) lowerMaskedStore(rw *llvmtypes.Rewriter, op vector.MaskedStoreOp) bool {
	lanes := op.ValueToStore()
	switch t := storedType(rw, op, lanes); {
	case t != nil:
		address, mask := rw.Address(op.Base(), op.Indices(), 0), rw.Converted(op.Mask())
		llvm.NewMaskedStore(rw, widened(rw, lanes, t), address, mask, opts.alignment(rw, op, t))
	case isLine(lanes) && isStrided(op, lanes):
		addresses, mask := stridedAddresses(rw, op.Base(), op.Indices(), lanes), rw.Converted(op.Mask())
		llvm.NewMaskedScatter(rw, rw.Converted(lanes), addresses, mask, laneAlignment(rw, op))
	default:
		return false
	}
	return rw.With(op)
}

func lowerExpandLoad(rw *llvmtypes.Rewriter, op vector.ExpandLoadOp) bool {
	t := storedType(rw, op, op.Out())
	if t == nil || !isLine(op.Mask()) {
		return false
	}
	address, mask, rest := rw.Address(op.Base(), op.Indices(), 0), rw.Converted(op.Mask()), widened(rw, op.PassThru(), t)
	return withLoaded(rw, op.Op, alignArgument(llvm.NewMaskedExpandLoad(rw, t, address, mask, rest).Op, 0, op).Out())
}

func lowerCompressStore(rw *llvmtypes.Rewriter, op vector.CompressStoreOp) bool {
	t := storedType(rw, op, op.ValueToStore())
	if t == nil || !isLine(op.Mask()) {
		return false
	}
	address, mask := rw.Address(op.Base(), op.Indices(), 0), rw.Converted(op.Mask())
	alignArgument(llvm.NewMaskedCompressStore(rw, widened(rw, op.ValueToStore(), t), address, mask).Op, 1, op)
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
