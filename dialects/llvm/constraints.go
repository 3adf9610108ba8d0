package llvm

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
)

// IsCompatible reports whether LLVM IR has the type, and every type within it.
func IsCompatible(t ir.Type) bool {
	switch t := t.(type) {
	case *ArrayType:
		return t.compatible
	case *StructType:
		return t.compatible
	case *FunctionType:
		return t.compatible
	case *TargetType:
		return allCompatible(t.types.Items())
	case *ir.VectorType:
		return t.Rank() == 1 && IsCompatible(t.Elem())
	}
	return isOuterCompatible(t)
}

func isOuterCompatible(t ir.Type) bool {
	switch t := t.(type) {
	case *ir.IntegerType:
		return t.Sign() == ir.Signless
	case *PointerType, *StructType, *ArrayType, *FunctionType, *KeywordType, *TargetType:
		return true
	case *ir.VectorType:
		return t.Rank() == 1
	}
	return IsFloat(t)
}

// IsFloat reports whether t is one of LLVM's floating-point types.
func IsFloat(t ir.Type) bool {
	float, ok := t.(*ir.FloatType)
	if !ok {
		return t == ir.Type(PPCFP128)
	}
	return float.Width() >= 16 && float.Format() != &apfloat.TF32
}

// IsPointer reports whether t is !llvm.ptr, in any address space.
func IsPointer(t ir.Type) bool {
	_, ok := t.(*PointerType)
	return ok
}

// IsVector reports whether t is one of LLVM's vectors: one dimension of integers, floats or pointers.
func IsVector(t ir.Type) bool {
	return isVectorOf(t, func(t ir.Type) bool { return ir.IsSignlessInt(t) || IsFloat(t) || IsPointer(t) })
}

// IsAggregate reports whether t is a struct or an array.
func IsAggregate(t ir.Type) bool { return ir.Isa[*StructType](t) || ir.Isa[*ArrayType](t) }

// IsScalable reports whether t is a vector whose length is a multiple of a run-time constant.
func IsScalable(t ir.Type) bool {
	vector, ok := t.(*ir.VectorType)
	return ok && vector.IsScalable()
}

// VectorLike returns a vector of another length, which is scalable if t is.
func VectorLike(t ir.Type, length int64) *ir.VectorType {
	return ir.ScalableVector([]int64{length}, []bool{IsScalable(t)}, ir.ElemOf(t))
}

// BitSize returns the bits in a number or a vector of numbers, less any scaling, and 0 for other types.
func BitSize(t ir.Type) int64 {
	if ir.ElemOf(t) == ir.Type(PPCFP128) {
		return 128 * ir.NumElements(ir.ShapeOf(t))
	}
	return int64(ir.BitWidth(ir.ElemOf(t))) * ir.NumElements(ir.ShapeOf(t))
}

func isVectorOf(t ir.Type, isElem func(ir.Type) bool) bool {
	vector, ok := t.(*ir.VectorType)
	return ok && vector.Rank() == 1 && isElem(vector.Elem())
}

func isBool(t ir.Type) bool { return t == ir.Type(ir.I1) }

func isPrimitive(t ir.Type) bool {
	return isOuterCompatible(t) && t != ir.Type(Void) && !ir.Isa[*FunctionType](t)
}

func isLoadable(t ir.Type) bool {
	switch t := t.(type) {
	case *StructType:
		return !t.IsOpaque()
	case *TargetType:
		return t.fitsInMemory()
	}
	return isPrimitive(t)
}

// The constraints on operands and results. Ints, Floats, Pointers and Bools allow a scalar or a vector.
var (
	AnyType    = ir.TypeConstraint{Summary: "LLVM dialect-compatible type", Is: isOuterCompatible}
	AnyPointer = ir.TypeConstraint{Summary: "LLVM pointer type", Is: IsPointer}
	AnyFloat   = ir.TypeConstraint{Summary: "floating point LLVM type", Is: IsFloat}
	AnyVector  = ir.TypeConstraint{Summary: "LLVM dialect-compatible vector type", In: ir.InVector, Is: IsVector}
	AnyStruct  = ir.TypeConstraint{Summary: "LLVM structure type", Is: func(t ir.Type) bool { return ir.Isa[*StructType](t) }}
	OnlyPtr    = ir.TypeConstraint{Summary: "LLVM pointer in address space 0", Exactly: Ptr}

	Ints = ir.TypeConstraint{
		Summary: "signless integer or LLVM dialect-compatible vector of signless integer",
		Is:      func(t ir.Type) bool { return ir.IsSignlessInt(t) || isVectorOf(t, ir.IsSignlessInt) },
	}
	Floats = ir.TypeConstraint{
		Summary: "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type",
		Is:      func(t ir.Type) bool { return IsFloat(t) || isVectorOf(t, IsFloat) },
	}
	Pointers = ir.TypeConstraint{
		Summary: "LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type",
		Is:      func(t ir.Type) bool { return IsPointer(t) || isVectorOf(t, IsPointer) },
	}
	Bools = ir.TypeConstraint{
		Summary: "1-bit signless integer or LLVM dialect-compatible vector of 1-bit signless integer",
		Is:      func(t ir.Type) bool { return isBool(t) || isVectorOf(t, isBool) },
	}

	intVector = ir.TypeConstraint{
		Summary: "LLVM dialect-compatible vector of signless integer", Is: func(t ir.Type) bool { return isVectorOf(t, ir.IsSignlessInt) },
	}
	floatVector = ir.TypeConstraint{
		Summary: "LLVM dialect-compatible vector of floating-point", Is: func(t ir.Type) bool { return isVectorOf(t, IsFloat) },
	}
	pointerVector = ir.TypeConstraint{
		Summary: "LLVM dialect-compatible vector of LLVM pointer type", Is: func(t ir.Type) bool { return isVectorOf(t, IsPointer) },
	}
	boolVector = ir.TypeConstraint{
		Summary: "LLVM dialect-compatible vector of 1-bit signless integer", Is: func(t ir.Type) bool { return isVectorOf(t, isBool) },
	}
	nonAggregate = ir.TypeConstraint{
		Summary: "LLVM-compatible non-aggregate type", Is: func(t ir.Type) bool { return isOuterCompatible(t) && !IsAggregate(t) },
	}
	intsOrPointers = ir.TypeConstraint{Summary: "signless integers or LLVM pointers", AnyOf: []*ir.TypeConstraint{&Ints, &Pointers}}
	anyAggregate   = ir.TypeConstraint{Summary: "LLVM aggregate type", Is: IsAggregate}
	anyPrimitive   = ir.TypeConstraint{Summary: "primitive LLVM type", Is: isPrimitive}
	loadable       = ir.TypeConstraint{Summary: "LLVM type with size", Is: isLoadable}
	onlyToken      = ir.TypeConstraint{Summary: "LLVM token type", Exactly: Token}
	onlyI8         = ir.TypeConstraint{Summary: "8-bit signless integer", Exactly: ir.I8}
)
