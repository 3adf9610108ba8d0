package llvm

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/intern"
)

// KeywordType is a type with no parameters.
type KeywordType struct {
	ir.TypeBase
	name string
}

// The types with no parameters.
var (
	Void     = &KeywordType{name: "llvm.void"}
	Token    = &KeywordType{name: "llvm.token"}
	Label    = &KeywordType{name: "llvm.label"}
	Metadata = &KeywordType{name: "llvm.metadata"}
	PPCFP128 = &KeywordType{name: "llvm.ppc_fp128"}
	X86AMX   = &KeywordType{name: "llvm.x86_amx"}
)

// QualifiedName implements ir.DialectAttr.
func (t *KeywordType) QualifiedName() string { return t.name }

// Keyword returns the type's name in LLVM IR.
func (t *KeywordType) Keyword() string { return strings.TrimPrefix(t.name, "llvm.") }

// PointerType is !llvm.ptr<space>: an address, with no type for what lies there.
type PointerType struct {
	ir.TypeBase
	space int64
}

// Ptr is the pointer into the default address space. The others are there for static declarations.
var (
	Ptr  = &PointerType{}
	Ptr1 = &PointerType{space: 1}
	Ptr3 = &PointerType{space: 3}
	Ptr4 = &PointerType{space: 4}
	Ptr5 = &PointerType{space: 5}
	Ptr6 = &PointerType{space: 6}
	Ptr7 = &PointerType{space: 7}
)

// Pointer returns the type of a pointer into an address space.
func Pointer(space int64) *PointerType {
	for _, common := range [...]*PointerType{Ptr, Ptr1, Ptr3, Ptr4, Ptr5, Ptr6, Ptr7} {
		if common.space == space {
			return common
		}
	}
	return intern.Value(PointerType{space: space})
}

// AddressSpace returns the number of the memory that the pointer refers to.
func (t *PointerType) AddressSpace() int64 { return t.space }

// QualifiedName implements ir.DialectAttr.
func (*PointerType) QualifiedName() string { return "llvm.ptr" }

// ArrayType is !llvm.array<4 x i32>.
type ArrayType struct {
	ir.TypeBase
	elem       ir.Type
	length     int64
	compatible bool
}

// Array returns the type of an array.
func Array(length int64, elem ir.Type) *ArrayType {
	return intern.Value(ArrayType{elem: elem, length: length, compatible: IsCompatible(elem)})
}

// Elem returns the type of the elements.
func (t *ArrayType) Elem() ir.Type { return t.elem }

// Len returns the number of elements.
func (t *ArrayType) Len() int64 { return t.length }

// QualifiedName implements ir.DialectAttr.
func (*ArrayType) QualifiedName() string { return "llvm.array" }

// FunctionType is !llvm.func<i32 (ptr, ...)>.
type FunctionType struct {
	ir.TypeBase
	signature            *ir.FunctionType
	variadic, compatible bool
}

// Function returns the type of a function. One that returns nothing has the result Void, or nil.
func Function(result ir.Type, params []ir.Type, variadic bool) *FunctionType {
	var results []ir.Type
	if result != nil && result != ir.Type(Void) {
		results = []ir.Type{result}
	}
	compatible := allCompatible(params) && allCompatible(results)
	return intern.Value(FunctionType{signature: ir.Function(params, results), variadic: variadic, compatible: compatible})
}

// Result returns the type that the function returns, which may be Void.
func (t *FunctionType) Result() ir.Type {
	if len(t.Results()) == 0 {
		return Void
	}
	return t.Results()[0]
}

// Results returns the types of a call's results: none or one.
func (t *FunctionType) Results() []ir.Type { return t.signature.Results() }

// Params returns the types of the fixed parameters.
func (t *FunctionType) Params() []ir.Type { return t.signature.Inputs() }

// IsVariadic reports whether more arguments may follow the parameters.
func (t *FunctionType) IsVariadic() bool { return t.variadic }

// QualifiedName implements ir.DialectAttr.
func (*FunctionType) QualifiedName() string { return "llvm.func" }

// StructType is a literal struct, !llvm.struct<(i32, f32)>, or a named one, !llvm.struct<"pair", (i32, f32)>.
//
// Types belong to no context, so a named struct carries its body, and where it mentions itself it holds a reference
// that has only the name. The parser sees to it that a name has one body in one text.
type StructType struct {
	ir.TypeBase
	name               string
	fields             intern.List[ir.Type]
	form               structForm
	packed, compatible bool
}

type structForm uint8

const (
	literalStruct structForm = iota
	namedStruct
	opaqueStruct
	selfReference
)

func newStruct(form structForm, name string, packed bool, fields []ir.Type) *StructType {
	return intern.Value(StructType{name: name, fields: intern.ListOf(fields), form: form, packed: packed, compatible: allCompatible(fields)})
}

// Struct returns a literal struct.
func Struct(fields ...ir.Type) *StructType { return newStruct(literalStruct, "", false, fields) }

// PackedStruct returns a literal struct with no padding.
func PackedStruct(fields ...ir.Type) *StructType { return newStruct(literalStruct, "", true, fields) }

// NamedStruct returns a struct with a name.
func NamedStruct(name string, packed bool, fields ...ir.Type) *StructType {
	return newStruct(namedStruct, name, packed, fields)
}

// OpaqueStruct returns a named struct whose fields are unknown.
func OpaqueStruct(name string) *StructType { return newStruct(opaqueStruct, name, false, nil) }

// SelfReference returns what stands for a named struct within its own fields.
func SelfReference(name string) *StructType { return newStruct(selfReference, name, false, nil) }

// Name returns the name, or false for a literal struct.
func (t *StructType) Name() (string, bool) { return t.name, t.form != literalStruct }

// Fields returns the types of the members.
func (t *StructType) Fields() []ir.Type { return t.fields.Items() }

// IsPacked reports whether the struct has no padding.
func (t *StructType) IsPacked() bool { return t.packed }

// IsOpaque reports whether the fields are unknown.
func (t *StructType) IsOpaque() bool { return t.form == opaqueStruct }

// IsSelfReference reports whether t stands for a struct of the same name that encloses it.
func (t *StructType) IsSelfReference() bool { return t.form == selfReference }

// QualifiedName implements ir.DialectAttr.
func (*StructType) QualifiedName() string { return "llvm.struct" }

// TargetType is !llvm.target<"name", types, integers>, which only one back end understands.
type TargetType struct {
	ir.TypeBase
	name  string
	types intern.List[ir.Type]
	ints  intern.List[int64]
}

// Target returns a target extension type.
func Target(name string, types []ir.Type, ints []int64) *TargetType {
	return intern.Value(TargetType{name: name, types: intern.ListOf(types), ints: intern.ListOf(ints)})
}

// Parts returns what Target took.
func (t *TargetType) Parts() (name string, types []ir.Type, ints []int64) {
	return t.name, t.types.Items(), t.ints.Items()
}

// QualifiedName implements ir.DialectAttr.
func (*TargetType) QualifiedName() string { return "llvm.target" }

// isSPIRV reports whether the type may be a global, and has a zero.
func (t *TargetType) isSPIRV() bool { return strings.HasPrefix(t.name, "spirv.") }

func (t *TargetType) fitsInMemory() bool { return t.isSPIRV() || t.name == "aarch64.svcount" }

// Children implements ir.Container.
func (t *ArrayType) Children() []ir.Attr { return []ir.Attr{t.elem} }

// Children implements ir.Container.
func (t *FunctionType) Children() []ir.Attr { return []ir.Attr{t.signature} }

// Children implements ir.Container.
func (t *StructType) Children() []ir.Attr {
	children := make([]ir.Attr, len(t.Fields()))
	for i, field := range t.Fields() {
		children[i] = field
	}
	return children
}

// MemberType returns the type at a position within nested structs and arrays, or nil if there is none.
func MemberType(t ir.Type, position ...int64) ir.Type {
	for _, i := range position {
		switch aggregate := t.(type) {
		case *ArrayType:
			if t = aggregate.elem; uint64(i) >= uint64(aggregate.length) {
				return nil
			}
		case *StructType:
			if uint64(i) >= uint64(len(aggregate.Fields())) {
				return nil
			}
			t = aggregate.Fields()[i]
		default:
			return nil
		}
	}
	return t
}

func allCompatible(types []ir.Type) bool {
	return !slices.ContainsFunc(types, func(t ir.Type) bool { return !IsCompatible(t) })
}
