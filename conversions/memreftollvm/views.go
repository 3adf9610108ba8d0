package memreftollvm

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

func lowerCast(rw *llvmtypes.Rewriter, op memref.CastOp) bool {
	source, t := rw.Converted(op.Source()), rw.Type(op.Type())
	switch from, to := isRanked(op.Source()), isRanked(op.Dest()); {
	case from == to:
		return rw.With(op, source)
	case to:
		return rw.With(op, llvm.NewLoad(rw, t, rw.Stored(op.Source()).Address).Out())
	}
	address := rw.Spill(source)
	return rw.With(op, llvmtypes.NewStruct(rw, t, rw.Int(int64(memref.TypeOf(op.Source()).Rank())), address))
}

func lowerSpaceCast(rw *llvmtypes.Rewriter, op memref.MemorySpaceCastOp) bool {
	source, pointer := rw.Converted(op.Source()), rw.PointerTo(op.Type())
	cast := func(v *ir.Value) *ir.Value { return llvm.NewAddrSpaceCast(rw, pointer, v).Out() }
	if rw.PointerTo(op.Source().Type()) == pointer {
		return rw.With(op, source)
	}
	if isRanked(op.Source()) {
		fields := llvmtypes.AppendFields(rw, nil, source)
		fields[0], fields[1] = cast(fields[0]), cast(fields[1])
		return rw.With(op, rw.Pack(rw, op.Type(), fields))
	}
	rank, from := rw.RankOf(source), rw.Stored(op.Source())
	result, to, bytes := newUnranked(rw, op.Type(), rank)
	allocated, aligned := from.Allocated(), from.Aligned()
	to.SetPointers(cast(allocated), cast(aligned))
	fromRest, toRest := from.OffsetAddress(), to.OffsetAddress()
	llvm.NewMemcpy(rw, toRest, fromRest, llvm.NewSub(rw, bytes, rw.Int(2*rw.Layout.Size(pointer))).Out(), false)
	return rw.With(op, result)
}

// newUnranked builds an unranked descriptor that points to so many bytes of stack, which the caller fills.
func newUnranked(rw *llvmtypes.Rewriter, t ir.Type, rank *ir.Value) (unranked *ir.Value, stored llvmtypes.Stored, bytes *ir.Value) {
	unranked = llvmtypes.NewStruct(rw, rw.Type(t), rank)
	bytes = rw.StoredSize(t, unranked)
	address := llvm.NewAlloca(rw, llvm.Ptr, bytes, ir.I8).Out()
	return llvm.NewInsertValue(rw, unranked, address, 1).Out(), rw.StoredAt(t, address), bytes
}

// aliasOf starts a descriptor that has the pointers of another memref.
func aliasOf(rw *llvmtypes.Rewriter, t *ir.MemRefType, source *ir.Value) *llvmtypes.Descriptor {
	d := rw.NewDescriptor(rw, t)
	allocated, aligned := pointersOf(rw, source)
	return d.SetAllocated(allocated).SetAligned(aligned)
}

func valueOf(rw *llvmtypes.Rewriter, m ir.Mixed) *ir.Value {
	if m.Value != nil {
		return rw.Converted(m.Value)
	}
	return rw.Int(m.Static)
}

func lowerReinterpretCast(rw *llvmtypes.Rewriter, op memref.ReinterpretCastOp) bool {
	d, strides := aliasOf(rw, memref.TypeOf(op.Result()), op.Source()), op.MixedStrides()
	d.SetOffset(valueOf(rw, op.MixedOffsets()[0]))
	for dim, size := range op.MixedSizes() {
		d.SetSize(dim, valueOf(rw, size))
		d.SetStride(dim, valueOf(rw, strides[dim]))
	}
	return rw.With(op, d.Value)
}

func lowerTranspose(rw *llvmtypes.Rewriter, op memref.TransposeOp) bool {
	source := rw.Descriptor(op.In())
	if slices.IsSorted(op.Order()) {
		return rw.With(op, source.Value)
	}
	d := rw.NewDescriptor(rw, memref.TypeOf(op.Result()))
	d.SetAllocated(source.Allocated()).SetAligned(source.Aligned()).SetOffset(source.Offset())
	for dim, from := range op.Order() {
		d.SetSize(dim, source.Size(int(from))).SetStride(dim, source.Stride(int(from)))
	}
	return rw.With(op, d.Value)
}

func lowerView(rw *llvmtypes.Rewriter, op memref.ViewOp) bool {
	source, d := rw.Descriptor(op.Source()), rw.NewDescriptor(rw, memref.TypeOf(op.Result()))
	d.SetAllocated(source.Allocated())
	d.SetAligned(llvmtypes.Advance(rw, source.Aligned(), ir.I8, rw.Converted(op.ByteShift())).Out()).SetOffset(rw.Int(0))
	strides, _, _ := d.Type.StridesAndOffset()
	var stride, inner *ir.Value
	for dim, mixed := range slices.Backward(ir.JoinMixed(d.Type.Shape(), op.Sizes())) {
		size := valueOf(rw, mixed)
		if d.SetSize(dim, size); strides[dim] == ir.Dynamic {
			stride = llvm.NewMul(rw, stride, inner).Out()
		} else {
			stride = rw.Int(strides[dim])
		}
		d.SetStride(dim, stride)
		inner = size
	}
	return rw.With(op, d.Value)
}

func lowerReshape(rw *llvmtypes.Rewriter, op memref.ReshapeOp) bool {
	if !isRanked(op.Result()) {
		return reshapeToUnranked(rw, op)
	}
	d := aliasOf(rw, memref.TypeOf(op.Result()), op.Source())
	d.SetOffset(rw.Int(0))
	strides, _, _ := d.Type.StridesAndOffset()
	var stride *ir.Value
	for dim, static := range slices.Backward(d.Type.Shape()) {
		if strides[dim] != ir.Dynamic {
			stride = rw.Int(strides[dim])
		}
		var size *ir.Value
		if static == ir.Dynamic {
			position := []*ir.Value{rw.Int(int64(dim))}
			size = loadSize(rw, op.Shape(), rw.Descriptor(op.Shape()).Address(position, llvmtypes.InBounds))
		} else {
			size = rw.Int(static)
		}
		d.SetSize(dim, size).SetStride(dim, stride)
		stride = llvm.NewMul(rw, stride, size).Out()
	}
	return rw.With(op, d.Value)
}

// loadSize reads an element of a shape, of any integer type, as an index.
func loadSize(rw *llvmtypes.Rewriter, shape, address *ir.Value) *ir.Value {
	return llvmtypes.Resize(rw, rw.Index, llvm.NewLoad(rw, rw.Type(ir.ElemOf(shape.Type())), address).Out(), true)
}

// reshapeToUnranked fills the sizes and strides in a loop, from the last dimension to the first.
func reshapeToUnranked(rw *llvmtypes.Rewriter, op memref.ReshapeOp) bool {
	if !llvmtypes.MayBranch(op) {
		return rw.Refuse(needsBranches)
	}
	shape := rw.Descriptor(op.Shape())
	rank := shape.Size(0)
	result, stored, _ := newUnranked(rw, op.Type(), rank)
	copyOrigin(rw, op.Source(), stored)
	sizes := stored.SizesAddress()
	strides := llvmtypes.Advance(rw, sizes, rw.Index, rank).Out()
	given, one := shape.Aligned(), rw.Int(1)
	last := llvm.NewSub(rw, rank, one).Out()

	before := op.Block()
	after := rw.SplitBlock(ir.Before(op.Op))
	head := rw.AddBlock(before.Region(), after, rw.Index, rw.Index)
	dim, stride := head.Args()[0], head.Args()[1]
	body := rw.AddBlock(before.Region(), after)
	size := loadSize(rw, op.Shape(), llvmtypes.Advance(rw, given, rw.Type(shape.Type.Elem()), dim).Out())
	llvm.NewStore(rw, size, llvmtypes.Advance(rw, sizes, rw.Index, dim).Out())
	llvm.NewStore(rw, stride, llvmtypes.Advance(rw, strides, rw.Index, dim).Out())
	outer := llvm.NewMul(rw, stride, size).Out()
	llvm.NewBr(rw, []*ir.Value{llvm.NewSub(rw, dim, one).Out(), outer}, head)
	rw.SetPoint(ir.AtEnd(head))
	llvm.NewCondBr(rw, llvm.NewICmp(rw, dim, rw.Int(0), llvm.IntPredicateSGE).Out(), nil, nil, body, after)
	rw.SetPoint(ir.AtEnd(before))
	llvm.NewBr(rw, []*ir.Value{last, one}, head)
	return rw.With(op, result)
}

// copyOrigin stores the pointers and the offset of any memref.
func copyOrigin(rw *llvmtypes.Rewriter, source *ir.Value, to llvmtypes.Stored) {
	var from interface {
		Allocated() *ir.Value
		Aligned() *ir.Value
		Offset() *ir.Value
	}
	if isRanked(source) {
		from = rw.Descriptor(source)
	} else {
		from = rw.Stored(source)
	}
	allocated, aligned, offset := from.Allocated(), from.Aligned(), from.Offset()
	to.SetPointers(allocated, aligned)
	llvm.NewStore(rw, offset, to.OffsetAddress())
}
