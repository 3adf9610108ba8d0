package ir

import (
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/intern"
)

// A Type is the type of a value. Every Type is also an Attr: MLIR's TypeAttr is the type itself.
//
// A dialect declares one as a comparable struct that embeds TypeBase and implements [DialectAttr], and makes
// instances with intern.Value.
type Type interface {
	Attr
	isType()
}

// TypeBase makes the struct that embeds it a Type.
type TypeBase struct{}

func (TypeBase) isType() {}

// Signedness says how an integer type reads its top bit.
type Signedness uint8

// The spellings are i32, si32 and ui32.
const (
	Signless Signedness = iota
	Signed
	Unsigned
)

const (
	// MaxIntWidth is the width of the widest integer type.
	MaxIntWidth = 1<<24 - 1
	// IndexWidth is the number of bits in which index constants are held.
	IndexWidth = 64
)

type (
	// IntegerType is an integer of any width.
	IntegerType struct {
		TypeBase
		width int32
		sign  Signedness
	}
	// FloatType is a binary floating-point type.
	FloatType struct {
		TypeBase
		format *apfloat.Format
	}
	// KeywordType is a builtin type with no parameters: Index or None.
	KeywordType struct {
		TypeBase
		keyword string
	}
	// ComplexType is a pair of integers or floats.
	ComplexType struct {
		TypeBase
		elem Type
	}
	// TupleType is a fixed sequence of types.
	TupleType struct {
		TypeBase
		types intern.List[Type]
	}
	// FunctionType maps inputs to results.
	FunctionType struct {
		TypeBase
		inputs, results intern.List[Type]
	}
	// OpaqueType is a type of an unregistered dialect, kept as text.
	OpaqueType struct {
		TypeBase
		Dialect, Body string
	}
)

// The commonest types. Constructors return these same pointers.
var (
	I1    = &IntegerType{width: 1}
	I8    = &IntegerType{width: 8}
	I16   = &IntegerType{width: 16}
	I32   = &IntegerType{width: 32}
	I64   = &IntegerType{width: 64}
	BF16  = &FloatType{format: &apfloat.BF16}
	F16   = &FloatType{format: &apfloat.F16}
	F32   = &FloatType{format: &apfloat.F32}
	F64   = &FloatType{format: &apfloat.F64}
	Index = &KeywordType{keyword: "index"}
	None  = &KeywordType{keyword: "none"}
)

// Int returns the signless integer type of a width.
func Int(width int) *IntegerType { return IntWithSign(width, Signless) }

// IntWithSign returns any integer type.
func IntWithSign(width int, sign Signedness) *IntegerType {
	if sign == Signless {
		switch width {
		case 1:
			return I1
		case 8:
			return I8
		case 16:
			return I16
		case 32:
			return I32
		case 64:
			return I64
		}
	}
	return intern.Value(IntegerType{width: int32(width), sign: sign})
}

// Width returns the number of bits.
func (t *IntegerType) Width() int { return int(t.width) }

// Sign returns the signedness.
func (t *IntegerType) Sign() Signedness { return t.sign }

// Float returns the type of a format.
func Float(format *apfloat.Format) *FloatType {
	for _, common := range [...]*FloatType{F32, F16, F64, BF16} {
		if common.format == format {
			return common
		}
	}
	return intern.Value(FloatType{format: format})
}

// Format returns the encoding.
func (t *FloatType) Format() *apfloat.Format { return t.format }

// Width returns the number of bits.
func (t *FloatType) Width() int { return t.format.Width() }

// Complex returns complex<elem>.
func Complex(elem Type) *ComplexType { return intern.Value(ComplexType{elem: elem}) }

// Part returns the type of the real and of the imaginary part.
func (t *ComplexType) Part() Type { return t.elem }

// Tuple returns tuple<types>.
func Tuple(types ...Type) *TupleType { return intern.Value(TupleType{types: intern.ListOf(types)}) }

// Types returns the members.
func (t *TupleType) Types() []Type { return t.types.Items() }

// Function returns (inputs) -> results.
func Function(inputs, results []Type) *FunctionType {
	return intern.Value(FunctionType{inputs: intern.ListOf(inputs), results: intern.ListOf(results)})
}

// Inputs returns the parameter types.
func (t *FunctionType) Inputs() []Type { return t.inputs.Items() }

// Results returns the result types.
func (t *FunctionType) Results() []Type { return t.results.Items() }

// Isa reports whether a type or attribute has the Go type T.
func Isa[T any](a Attr) bool {
	_, ok := a.(T)
	return ok
}

// IsInt reports whether t is an integer type of any signedness. Index is not one.
func IsInt(t Type) bool {
	_, ok := t.(*IntegerType)
	return ok
}

// IsSignlessInt reports whether t is spelled iN.
func IsSignlessInt(t Type) bool {
	i, ok := t.(*IntegerType)
	return ok && i.sign == Signless
}

// IsUnsignedInt reports whether t is spelled uiN.
func IsUnsignedInt(t Type) bool {
	i, ok := t.(*IntegerType)
	return ok && i.sign == Unsigned
}

// IsFloat reports whether t is a float type.
func IsFloat(t Type) bool {
	_, ok := t.(*FloatType)
	return ok
}

// IsIntOrIndex reports whether t's constants are IntegerAttrs.
func IsIntOrIndex(t Type) bool { return IsInt(t) || t == Index }

// IsNumber reports whether t is an integer, index or float type.
func IsNumber(t Type) bool { return IsIntOrIndex(t) || IsFloat(t) }

// BitWidth returns the width of an integer or float type, IndexWidth for index, and 0 for any other type.
func BitWidth(t Type) int {
	switch t := t.(type) {
	case *IntegerType:
		return t.Width()
	case *FloatType:
		return t.Width()
	}
	if t == Index {
		return IndexWidth
	}
	return 0
}

// TypesOf returns the values' types, in a new slice.
func TypesOf(values []*Value) []Type {
	types := make([]Type, len(values))
	for i, v := range values {
		types[i] = v.typ
	}
	return types
}
