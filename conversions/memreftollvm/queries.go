package memreftollvm

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

func lowerDim(rw *llvmtypes.Rewriter, op memref.DimOp) bool {
	dim := rw.Converted(op.Index())
	if !isRanked(op.Source()) {
		pointer, address := rw.PointerTo(op.Source().Type()), rw.Stored(op.Source()).Address
		offset := llvm.NewGEP(rw, llvm.Ptr, llvm.Struct(pointer, pointer, rw.Index), address, ir.MixedInts(0, 2)...).Out()
		size := llvmtypes.Advance(rw, offset, rw.Index, llvm.NewAdd(rw, rw.Int(1), dim).Out())
		return rw.With(op, llvm.NewLoad(rw, rw.Index, size.Out()).Out())
	}
	d := rw.Descriptor(op.Source())
	if known, ok := ir.ConstInt64(op.Index()); ok && known >= 0 && known < int64(d.Type.Rank()) {
		return rw.With(op, d.KnownSize(int(known)))
	}
	if d.Type.Rank() == 0 {
		return rw.With(op, llvm.NewPoison(rw, rw.Index).Out())
	}
	// An array can be indexed by a value only in memory.
	one, sizes := rw.Int(1), d.Sizes()
	slot := llvm.NewAlloca(rw, llvm.Ptr, one, sizes.Type()).Out()
	llvm.NewStore(rw, sizes, slot)
	size := llvm.NewGEP(rw, llvm.Ptr, sizes.Type(), slot, ir.MixedInt(0), ir.Mixed{Static: ir.Dynamic, Value: dim})
	return rw.With(op, llvm.NewLoad(rw, rw.Index, size.Out()).Out())
}

func lowerRank(rw *llvmtypes.Rewriter, op memref.RankOp) bool {
	if isRanked(op.Memref()) {
		return rw.With(op, rw.Int(int64(memref.TypeOf(op.Memref()).Rank())))
	}
	return rw.With(op, rw.RankOf(rw.Converted(op.Memref())))
}

func lowerAlignedPointer(rw *llvmtypes.Rewriter, op memref.ExtractAlignedPointerAsIndexOp) bool {
	var aligned *ir.Value
	if isRanked(op.Source()) {
		aligned = rw.Descriptor(op.Source()).Aligned()
	} else {
		aligned = rw.Stored(op.Source()).Aligned()
	}
	return rw.With(op, llvm.NewPtrToInt(rw, rw.Index, aligned).Out())
}

func lowerStridedMetadata(rw *llvmtypes.Rewriter, op memref.ExtractStridedMetadataOp) bool {
	d := rw.Descriptor(op.Source())
	results := []*ir.Value{rw.StaticDescriptor(rw, memref.TypeOf(op.BaseBuffer()), d.Allocated(), d.Aligned()).Value, d.Offset()}
	for dim := range d.Type.Rank() {
		results = append(results, d.Size(dim))
	}
	for dim := range d.Type.Rank() {
		results = append(results, d.Stride(dim))
	}
	return rw.With(op, results...)
}

func lowerAssumeAlignment(rw *llvmtypes.Rewriter, op memref.AssumeAlignmentOp) bool {
	if isRanked(op.Memref()) {
		start, always := rw.Descriptor(op.Memref()).Start(), llvm.NewInt(rw, ir.I1, 1).Out()
		llvm.NewAssume(rw, always, llvm.Bundle{Tag: "align", Values: []*ir.Value{start, rw.Int(op.Alignment())}})
	}
	return rw.With(op, rw.Converted(op.Memref()))
}

func lowerDistinctObjects(rw *llvmtypes.Rewriter, op memref.DistinctObjectsOp) bool {
	if buffers := op.Operands(); len(buffers) > 1 {
		starts := make([]*ir.Value, len(buffers))
		for i, buffer := range buffers {
			starts[i] = rw.Descriptor(buffer).Start()
		}
		always := llvm.NewInt(rw, ir.I1, 1).Out()
		for i, start := range starts {
			for _, other := range starts[i+1:] {
				llvm.NewAssume(rw, always, llvm.Bundle{Tag: "separate_storage", Values: []*ir.Value{start, other}})
			}
		}
	}
	return rw.With(op, rw.ConvertedAll(op.Operands()...)...)
}
