package spirv

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

func isInt(t ir.Type) bool {
	integer, ok := t.(*ir.IntegerType)
	return ok && (integer.Width() == 32 || integer.Width() == 64 || integer.Width() == 16 || integer.Width() == 8)
}

func isUnsigned(t ir.Type) bool { return isInt(t) && t.(*ir.IntegerType).Sign() != ir.Signed }
func isWord(t ir.Type) bool     { return isInt(t) && ir.BitWidth(t) == 32 }
func isFloat(t ir.Type) bool    { return t == ir.F32 || t == ir.F16 || t == ir.F64 }
func isAnyFloat(t ir.Type) bool { return isFloat(t) || t == ir.BF16 }
func isNumber(t ir.Type) bool   { return isInt(t) || isFloat(t) }

func isVectorOf(t ir.Type, elem func(ir.Type) bool) bool {
	vector, ok := t.(*ir.VectorType)
	return ok && vector.Rank() == 1 && !vector.IsScalable() && slices.Contains([]int64{2, 3, 4, 8, 16}, vector.Shape()[0]) && elem(vector.Elem())
}

func isOneOrMany(t ir.Type, elem func(ir.Type) bool) bool { return elem(t) || isVectorOf(t, elem) }

func isOneOrManyOf(t, elem ir.Type) bool {
	return isOneOrMany(t, func(t ir.Type) bool { return t == elem })
}

// isCooperable is isOneOrMany, but also accepts a cooperative matrix.
func isCooperable(t ir.Type, elem func(ir.Type) bool) bool {
	if matrix, ok := t.(*CooperativeMatrixType); ok {
		return elem(matrix.elem)
	}
	return isOneOrMany(t, elem)
}

func isSizedVector(t ir.Type, n int64, elem func(ir.Type) bool) bool {
	return isVectorOf(t, elem) && components(t) == n
}

func isUnsignedWord(t ir.Type) bool { return isWord(t) && isUnsigned(t) }
func isF32(t ir.Type) bool          { return t == ir.F32 }

const (
	intSummary   = "8/16/32/64-bit integer"
	floatSummary = "16/32/64-bit float"
	orVector     = ", or a vector of 2, 3, 4, 8 or 16 of those"
	orMatrix     = ", or a vector or a cooperative matrix of those"
)

// A plural name stands for a scalar or a vector.
var (
	anyType      = ir.TypeConstraint{Summary: "a SPIR-V type", Is: func(t ir.Type) bool { return IsType(t) || t == ir.None }}
	anyComposite = ir.TypeConstraint{Summary: "a SPIR-V composite", Is: IsComposite}
	anyScalar    = ir.TypeConstraint{Summary: "a SPIR-V scalar", Is: IsScalar}
	anyVector    = ir.TypeConstraint{Summary: "a vector of 2, 3, 4, 8 or 16 SPIR-V scalars", Is: IsVector}
	anyScalars   = ir.TypeConstraint{Summary: "a SPIR-V scalar" + orVector, AnyOf: []*ir.TypeConstraint{&anyScalar, &anyVector}}
	anyPlain     = ir.TypeConstraint{Summary: "a SPIR-V scalar, vector or pointer", AnyOf: []*ir.TypeConstraint{&anyScalars, &anyPointer}}

	anyPointer      = ir.TypeConstraint{Summary: "any SPIR-V pointer type", Is: func(t ir.Type) bool { return ir.Isa[*PointerType](t) }}
	anyStruct       = ir.TypeConstraint{Summary: "any SPIR-V struct type", Is: func(t ir.Type) bool { return ir.Isa[*StructType](t) }}
	anyMatrix       = ir.TypeConstraint{Summary: "any SPIR-V matrix type", Is: func(t ir.Type) bool { return ir.Isa[*MatrixType](t) }}
	anyImage        = ir.TypeConstraint{Summary: "any SPIR-V image type", Is: func(t ir.Type) bool { return ir.Isa[*ImageType](t) }}
	anySampledImage = ir.TypeConstraint{Summary: "any SPIR-V sampled image type", Is: func(t ir.Type) bool { return ir.Isa[*SampledImageType](t) }}
	anyCooperative  = ir.TypeConstraint{Summary: "any SPIR-V cooperative matrix type", Is: func(t ir.Type) bool { return ir.Isa[*CooperativeMatrixType](t) }}
	anyTensor       = ir.TypeConstraint{Summary: "any SPIR-V tensor type", Is: func(t ir.Type) bool { return ir.Isa[*TensorARMType](t) }}

	bools = ir.TypeConstraint{Summary: "bool" + orVector, Is: func(t ir.Type) bool { return isOneOrManyOf(t, ir.I1) }}

	oneInt       = ir.TypeConstraint{Summary: intSummary, Is: isInt}
	oneUnsigned  = ir.TypeConstraint{Summary: "signless or unsigned " + intSummary, Is: isUnsigned}
	unsignedWord = ir.TypeConstraint{Summary: "32-bit signless or unsigned integer", Is: isUnsignedWord}
	ints         = ir.TypeConstraint{Summary: intSummary + orVector, Is: func(t ir.Type) bool { return isOneOrMany(t, isInt) }}
	i16s         = ir.TypeConstraint{Summary: "i16" + orVector, Is: func(t ir.Type) bool { return isOneOrManyOf(t, ir.I16) }}
	i32s         = ir.TypeConstraint{Summary: "i32" + orVector, Is: func(t ir.Type) bool { return isOneOrManyOf(t, ir.I32) }}
	sharedInts   = ir.TypeConstraint{Summary: intSummary + orMatrix, Is: func(t ir.Type) bool { return isCooperable(t, isInt) }}
	fourUnsigned = ir.TypeConstraint{Summary: "a vector of 4 signless or unsigned integers", Is: func(t ir.Type) bool { return isSizedVector(t, 4, isUnsigned) }}
	fourWords    = ir.TypeConstraint{Summary: "a vector of 4 32-bit integers", Is: func(t ir.Type) bool { return isSizedVector(t, 4, isWord) }}
	ballot       = ir.TypeConstraint{
		Summary: "a vector of 4 32-bit signless or unsigned integers", Is: func(t ir.Type) bool { return isSizedVector(t, 4, isUnsignedWord) },
	}

	oneFloat     = ir.TypeConstraint{Summary: floatSummary, Is: isFloat}
	oneAnyFloat  = ir.TypeConstraint{Summary: floatSummary + " or bf16", Is: isAnyFloat}
	floats       = ir.TypeConstraint{Summary: floatSummary + orVector, Is: func(t ir.Type) bool { return isOneOrMany(t, isFloat) }}
	f32s         = ir.TypeConstraint{Summary: "f32" + orVector, Is: func(t ir.Type) bool { return isOneOrManyOf(t, ir.F32) }}
	shortFloats  = ir.TypeConstraint{Summary: "16/32-bit float" + orVector, Is: func(t ir.Type) bool { return isOneOrManyOf(t, ir.F32) || isOneOrManyOf(t, ir.F16) }}
	sharedFloats = ir.TypeConstraint{Summary: floatSummary + orMatrix, Is: func(t ir.Type) bool { return isCooperable(t, isFloat) }}
	castFloats   = ir.TypeConstraint{Summary: floatSummary + " or bf16" + orMatrix, Is: func(t ir.Type) bool { return isCooperable(t, isAnyFloat) }}
	floatVector  = ir.TypeConstraint{Summary: "a vector of " + floatSummary, Is: func(t ir.Type) bool { return isVectorOf(t, isFloat) }}
	dotVector    = ir.TypeConstraint{Summary: "a vector of " + floatSummary + " or bf16", Is: func(t ir.Type) bool { return isVectorOf(t, isAnyFloat) }}
	twoF32       = ir.TypeConstraint{Summary: "vector<2xf32>", Is: func(t ir.Type) bool { return isSizedVector(t, 2, isF32) }}
	fourF32      = ir.TypeConstraint{Summary: "vector<4xf32>", Is: func(t ir.Type) bool { return isSizedVector(t, 4, isF32) }}
	floatMatrix  = ir.TypeConstraint{
		Summary: "a matrix, or a cooperative matrix of " + floatSummary,
		Is: func(t ir.Type) bool {
			return ir.Isa[*MatrixType](t) || ir.Isa[*CooperativeMatrixType](t) && isFloat(ir.ElemOf(t))
		},
	}

	oneNumber      = ir.TypeConstraint{Summary: intSummary + " or " + floatSummary, AnyOf: []*ir.TypeConstraint{&oneInt, &oneAnyFloat}}
	numbers        = ir.TypeConstraint{Summary: intSummary + " or " + floatSummary + orVector, AnyOf: []*ir.TypeConstraint{&ints, &floats}}
	numbersOrBools = ir.TypeConstraint{Summary: "bool, integer or float" + orVector, AnyOf: []*ir.TypeConstraint{&numbers, &bools}}
	fourNumbers    = ir.TypeConstraint{Summary: "a vector of 4 integers or floats", Is: func(t ir.Type) bool { return isSizedVector(t, 4, isNumber) }}
)

var (
	i32List = ir.AttrKind[[]int64]{
		Summary: "32-bit integer array attribute", Spell: ir.Spelling{Starts: "["},
		Is:     func(a ir.Attr) bool { return ir.IsArrayOf(a, ir.I32Prop.Is) },
		Decode: func(a ir.Attr) []int64 { return ir.DecodeArray(a, ir.DecodeInt) },
		Encode: func(v []int64) ir.Attr { return ir.ArrayOf(v, ir.I32Prop.Encode) },
	}
	symbolList = ir.AttrKind[[]string]{
		Summary: "flat symbol reference array attribute",
		Is:      func(a ir.Attr) bool { return ir.IsArrayOf(a, ir.FlatSymbolRefProp.Is) },
		Decode:  func(a ir.Attr) []string { return ir.DecodeArray(a, ir.FlatSymbolRefProp.Decode) },
		Encode:  func(v []string) ir.Attr { return ir.ArrayOf(v, ir.FlatSymbolRefProp.Encode) },
	}
	alignmentProp = ir.AttrKind[int64]{
		Summary: "32-bit signless integer attribute whose value is a power of two", Spell: ir.Spelling{Type: ir.I32, Starts: "0123456789-"},
		Is: func(a ir.Attr) bool {
			return ir.IsIntegerOf(a, ir.I32) && ir.DecodeInt(a) > 0 && a.(*ir.IntegerAttr).Value.IsPowerOfTwo()
		},
		Decode: ir.DecodeInt, Encode: func(v int64) ir.Attr { return ir.Integer(ir.I32, v) },
	}
	cooperativeTypeProp = ir.AttrKind[*CooperativeMatrixType]{Summary: "type attribute of any SPIR-V cooperative matrix type"}
	linkageProp         = ir.AttrKind[*LinkageAttr]{Summary: "linkage attributes"}
	vceProp             = ir.AttrKind[*VCEAttr]{Summary: "version-capability-extension attribute"}
)

// inFunction lets an op lie at any depth in a function.
func inFunction(op *ir.Op) error {
	for parent := op.Parent(); parent != nil && !parent.Has(ir.SymbolTable); parent = parent.Parent() {
		if parent.Kind() == &FuncKind || ir.Is[ir.Callable](parent) {
			return nil
		}
	}
	return op.Errorf("must appear in a function-like op's block")
}

func inModule(op *ir.Op) error {
	if op.Parent() == nil || !op.Parent().Has(ir.SymbolTable) {
		return op.Errorf("must appear in a module-like op's block")
	}
	return nil
}

var (
	functionScope = []ir.Trait{ir.Check(inFunction)}
	moduleScope   = []ir.Trait{ir.Check(inModule)}
)
