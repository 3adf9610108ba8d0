package nvvm

import (
	"math/bits"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

var (
	anyPtr      = ir.TypeConstraint{Summary: "LLVM pointer type", Is: llvm.IsPointer, Name: "llvm.ptr"}
	globalPtr   = ir.TypeConstraint{Summary: "LLVM pointer in address space 1", Exactly: llvm.Ptr1, Name: "llvm.ptr"}
	sharedPtr   = ir.TypeConstraint{Summary: "LLVM pointer in address space 3", Exactly: llvm.Ptr3, Name: "llvm.ptr"}
	constantPtr = ir.TypeConstraint{Summary: "LLVM pointer in address space 4", Exactly: llvm.Ptr4, Name: "llvm.ptr"}
	localPtr    = ir.TypeConstraint{Summary: "LLVM pointer in address space 5", Exactly: llvm.Ptr5, Name: "llvm.ptr"}
	tensorPtr   = ir.TypeConstraint{Summary: "LLVM pointer in address space 6", Exactly: llvm.Ptr6, Name: "llvm.ptr"}
	clusterPtr  = ir.TypeConstraint{Summary: "LLVM pointer in address space 7", Exactly: llvm.Ptr7, Name: "llvm.ptr"}

	genericOrShared = ir.TypeConstraint{
		Summary: "LLVM pointer in address space 0 or 3", AnyOf: []*ir.TypeConstraint{&llvm.OnlyPtr, &sharedPtr},
	}
	genericOrCluster = ir.TypeConstraint{
		Summary: "LLVM pointer in address space 0 or 7", AnyOf: []*ir.TypeConstraint{&llvm.OnlyPtr, &clusterPtr},
	}
	sharedOrCluster = ir.TypeConstraint{
		Summary: "LLVM pointer in address space 3 or 7", AnyOf: []*ir.TypeConstraint{&sharedPtr, &clusterPtr},
	}
	anyShared = ir.TypeConstraint{
		Summary: "LLVM pointer in address space 0, 3 or 7", AnyOf: []*ir.TypeConstraint{&genericOrShared, &clusterPtr},
	}
	prefetchable = ir.TypeConstraint{
		Summary: "LLVM pointer in address space 0, 1, 4 or 5", AnyOf: []*ir.TypeConstraint{&llvm.OnlyPtr, &globalPtr, &constantPtr, &localPtr},
	}
	matrixAddress = ir.TypeConstraint{
		Summary: "LLVM pointer in address space 6 or i64", AnyOf: []*ir.TypeConstraint{&tensorPtr, &ir.OnlyI64},
	}

	onlyI8   = ir.TypeConstraint{Summary: "8-bit signless integer", Exactly: ir.I8}
	onlyI16  = ir.TypeConstraint{Summary: "16-bit signless integer", Exactly: ir.I16}
	onlyI128 = ir.TypeConstraint{Summary: "128-bit signless integer", Is: func(t ir.Type) bool { return t == ir.Type(ir.Int(128)) }}
	i1OrI32  = ir.TypeConstraint{Summary: "i1 or i32", AnyOf: []*ir.TypeConstraint{&ir.OnlyI1, &ir.OnlyI32}}
	i32OrI64 = ir.TypeConstraint{Summary: "i32 or i64", AnyOf: []*ir.TypeConstraint{&ir.OnlyI32, &ir.OnlyI64}}
	i32OrF32 = ir.TypeConstraint{Summary: "i32 or f32", AnyOf: []*ir.TypeConstraint{&ir.OnlyI32, &ir.OnlyF32}}
	twoBytes = ir.TypeConstraint{Summary: "i16 or vector<2xi8>", AnyOf: []*ir.TypeConstraint{&onlyI16, &i8x2}}

	i8x2   = ir.TypeConstraint{Summary: "vector<2xi8>", Is: func(t ir.Type) bool { return lengthOf(t, ir.I8) == 2 }}
	i8x4   = ir.TypeConstraint{Summary: "vector<4xi8>", Is: func(t ir.Type) bool { return lengthOf(t, ir.I8) == 4 }}
	i16x2  = ir.TypeConstraint{Summary: "vector<2xi16>", Is: func(t ir.Type) bool { return lengthOf(t, ir.I16) == 2 }}
	f16x2  = ir.TypeConstraint{Summary: "vector<2xf16>", Is: func(t ir.Type) bool { return lengthOf(t, ir.F16) == 2 }}
	bf16x2 = ir.TypeConstraint{Summary: "vector<2xbf16>", Is: func(t ir.Type) bool { return lengthOf(t, ir.BF16) == 2 }}
	f32x4  = ir.TypeConstraint{Summary: "vector<4xf32>", Is: func(t ir.Type) bool { return lengthOf(t, ir.F32) == 4 }}

	laneMask = ir.TypeConstraint{Summary: "vector<4xi32> or vector<8xi32>", Is: func(t ir.Type) bool {
		return lengthOf(t, ir.I32) == 4 || lengthOf(t, ir.I32) == 8
	}}
	words = ir.TypeConstraint{Summary: "i32, or a vector of 2, 4, 8, 16, 32, 64 or 128 of them", Is: func(t ir.Type) bool {
		n := lengthOf(t, ir.I32)
		return t == ir.Type(ir.I32) || within(n, 2, 128) && bits.OnesCount64(uint64(n)) == 1
	}}
)

var i16Prop = ir.AttrKind[int64]{
	Summary: "16-bit signless integer attribute", Spell: ir.Spelling{Type: ir.I16}, Decode: ir.DecodeInt,
	Is:     func(a ir.Attr) bool { return ir.IsIntegerOf(a, ir.I16) },
	Encode: func(v int64) ir.Attr { return ir.Integer(ir.I16, v) },
}

var countProp = ir.AttrKind[int64]{
	Summary: "32-bit signless integer attribute whose minimum value is 0", Spell: ir.Spelling{Type: ir.I32}, Decode: ir.DecodeInt,
	Is:     func(a ir.Attr) bool { return ir.IsIntegerOf(a, ir.I32) && ir.DecodeInt(a) >= 0 },
	Encode: func(v int64) ir.Attr { return ir.Integer(ir.I32, v) },
}

// lengthOf returns the length of a plain vector of elem, and 0 for another type.
func lengthOf(t, elem ir.Type) int64 {
	if vector, ok := t.(*ir.VectorType); ok && vector.Rank() == 1 && !vector.IsScalable() && vector.Elem() == elem {
		return vector.Shape()[0]
	}
	return 0
}

func expectResult(op *ir.Op, want ir.Type) error {
	if op.Type() != want {
		return op.Errorf("expected the result to be of type %v, but got %v", want, op.Type())
	}
	return nil
}
