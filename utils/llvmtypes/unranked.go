package llvmtypes

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

// An unranked memref is a struct of its rank and of a pointer to a ranked descriptor in memory.

// RankOf reads the rank of an unranked descriptor.
func (rw *Rewriter) RankOf(unranked *ir.Value) *ir.Value {
	return llvm.NewExtractValue(rw, unranked, 0).Out()
}

// Spill copies a value to the stack, and returns its address.
func (rw *Rewriter) Spill(v *ir.Value) *ir.Value {
	slot := llvm.NewAlloca(rw, llvm.Ptr, IndexConstant(rw, ir.I64, 1), v.Type()).Out()
	llvm.NewStore(rw, v, slot)
	return slot
}

// Stored is the ranked descriptor in memory behind an unranked one.
type Stored struct {
	Address *ir.Value

	pointer ir.Type
	rw      *Rewriter
}

// StoredAt wraps the address of a descriptor for a memref type, ranked or not.
func (rw *Rewriter) StoredAt(t ir.Type, address *ir.Value) Stored {
	return Stored{address, rw.PointerTo(t), rw}
}

// Stored reads where the ranked descriptor of an unconverted unranked memref lies.
func (rw *Rewriter) Stored(memref *ir.Value) Stored {
	return rw.StoredAt(memref.Type(), llvm.NewExtractValue(rw, rw.Converted(memref), 1).Out())
}

func (s Stored) field(i int64) *ir.Value {
	if i == allocatedField {
		return s.Address
	}
	return llvm.NewGEP(s.rw, llvm.Ptr, s.pointer, s.Address, ir.MixedInt(i)).Out()
}

// Allocated loads the pointer to free.
func (s Stored) Allocated() *ir.Value { return llvm.NewLoad(s.rw, s.pointer, s.Address).Out() }

// Aligned loads the pointer from which the offset counts.
func (s Stored) Aligned() *ir.Value {
	return llvm.NewLoad(s.rw, s.pointer, s.field(alignedField)).Out()
}

// Offset loads the offset.
func (s Stored) Offset() *ir.Value { return llvm.NewLoad(s.rw, s.rw.Index, s.OffsetAddress()).Out() }

// SetPointers stores what Allocated and Aligned load.
func (s Stored) SetPointers(allocated, aligned *ir.Value) {
	llvm.NewStore(s.rw, allocated, s.Address)
	llvm.NewStore(s.rw, aligned, s.field(alignedField))
}

// OffsetAddress returns where the offset lies. The sizes follow it, and then the strides.
func (s Stored) OffsetAddress() *ir.Value { return s.field(offsetField) }

// SizesAddress returns where the first size lies.
func (s Stored) SizesAddress() *ir.Value {
	head := llvm.Struct(s.pointer, s.pointer, s.rw.Index, s.rw.Index)
	return llvm.NewGEP(s.rw, llvm.Ptr, head, s.Address, ir.MixedInt(0), ir.MixedInt(sizesField)).Out()
}

// StoredSize builds the bytes in the ranked descriptor behind an unranked one of a memref type.
func (rw *Rewriter) StoredSize(t ir.Type, unranked *ir.Value) *ir.Value {
	one, two, indexBytes := rw.Int(1), rw.Int(2), rw.Int(int64(rw.IndexWidth+7)/8)
	pointers := llvm.NewMul(rw, two, rw.Int(rw.Layout.Size(rw.PointerTo(t)))).Out()
	indices := llvm.NewAdd(rw, llvm.NewMul(rw, two, rw.RankOf(unranked)).Out(), one).Out()
	return llvm.NewAdd(rw, pointers, llvm.NewMul(rw, indices, indexBytes).Out()).Out()
}

// MoveToHeap copies what an unranked descriptor points to, so that a function can return it.
func (rw *Rewriter) MoveToHeap(t ir.Type, unranked *ir.Value) *ir.Value {
	size := rw.StoredSize(t, unranked)
	memory := rw.Call("malloc", llvm.Ptr, size).Out()
	llvm.NewMemcpy(rw, memory, llvm.NewExtractValue(rw, unranked, 1).Out(), size, false)
	return rw.pointedAt(unranked, memory)
}

// MoveToStack is the caller's side of MoveToHeap, and frees the copy.
func (rw *Rewriter) MoveToStack(t ir.Type, unranked *ir.Value) *ir.Value {
	size := rw.StoredSize(t, unranked)
	memory := llvm.NewAlloca(rw, llvm.Ptr, size, ir.I8).Out()
	source := llvm.NewExtractValue(rw, unranked, 1).Out()
	llvm.NewMemcpy(rw, memory, source, size, false)
	rw.Call("free", nil, source)
	return rw.pointedAt(unranked, memory)
}

func (rw *Rewriter) pointedAt(unranked, memory *ir.Value) *ir.Value {
	moved := llvm.NewPoison(rw, unranked.Type()).Out()
	moved = llvm.NewInsertValue(rw, moved, rw.RankOf(unranked), 0).Out()
	return llvm.NewInsertValue(rw, moved, memory, 1).Out()
}
