package memreftospirv

import (
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/spirvtypes"
)

// offsetOf returns the offset of a buffer. Each access adds a static one, while a dynamic one is part of the pointer.
func offsetOf(buffer *ir.Value) int64 {
	if _, offset, ok := buffer.Type().(*ir.MemRefType).StridesAndOffset(); ok {
		return offset
	}
	return ir.Dynamic
}

// samePointer returns the pointer that stands for a cast's source, if its result has the same type; else nil.
func samePointer(rw *spirvtypes.Rewriter, op *ir.Op) *ir.Value {
	if source := rw.Converted(op.Operand(0)); source.Type() == rw.Type(op.Type()) {
		return source
	}
	rw.Refuse("its source and its result become different pointers")
	return nil
}

func lowerCast(rw *spirvtypes.Rewriter, op memref.CastOp) bool {
	if max(offsetOf(op.Source()), 0) != max(offsetOf(op.Out()), 0) {
		return rw.Refuse("it would lose the offset")
	}
	return rw.With(op, samePointer(rw, op.Op))
}

func lowerReinterpretCast(rw *spirvtypes.Rewriter, op memref.ReinterpretCastOp) bool {
	source, t := samePointer(rw, op.Op), op.Type().(*ir.MemRefType)
	offset := ir.JoinMixed(op.StaticOffsets(), op.Offsets())[0]
	switch known, isKnown := offset.Const(); {
	case source == nil:
		return false
	case offsetOf(op.Source()) == ir.Dynamic:
		return rw.Refuse("the start of its source is not known")
	case offsetOf(op.Out()) != ir.Dynamic || isKnown && known == 0:
		return rw.With(op, source)
	case spirv.PointeeOf(source.Type()) != rw.Word(t) || rw.StoredBits(rw.Word(t)) != rw.StoredBits(t.Elem()):
		return rw.Refuse("only a pointer to an element can be moved")
	}
	step := rw.Converted(offset.Value)
	if step == nil {
		step = rw.Number(rw.Index, offset.Static)
	}
	return rw.With(op, spirv.NewInBoundsPtrAccessChain(rw, source.Type(), source, step, nil).Out())
}

// lowerSpaceCast goes by way of the generic class.
func lowerSpaceCast(rw *spirvtypes.Rewriter, op memref.MemorySpaceCastOp) bool {
	pointer, to := rw.Converted(op.Source()), rw.Type(op.Type()).(*spirv.PointerType)
	if from := pointer.Type().(*spirv.PointerType); from.Class != spirv.StorageClassGeneric {
		pointer = rw.Build(&spirv.PtrCastToGenericKind, spirv.Pointer(from.Pointee, spirv.StorageClassGeneric), pointer)
	}
	if to.Class != spirv.StorageClassGeneric {
		pointer = rw.Build(&spirv.GenericCastToPtrKind, to, pointer)
	}
	return rw.With(op, pointer)
}
