package ir

import (
	"github.com/strata-compiler/strata/ir/affine"
)

// An AttrConstraint says which attributes a property may hold, and how formats spell them.
type AttrConstraint interface {
	Accepts(a Attr) bool
	// Describe completes "failed to satisfy constraint: ...".
	Describe() string
	Spelling() Spelling
	// FromLiteral converts a PropDef's Default.
	FromLiteral(literal any) Attr
}

// A Spelling says what a format may leave out of a property's text. The zero Spelling leaves out nothing.
type Spelling struct {
	Type       Type     // The attribute's type, which is then implied.
	Name       string   // The dialect attribute, such as "ktdp.memory_space", whose prefix is then implied.
	ArrayOf    Type     // The elements of a dense array, which is then written [1, 2].
	SymbolName bool     // A string that is written @name.
	Unit       bool     // An attribute that is written only by its presence.
	Enum       *EnumDef // An integer that is written as a keyword.
	// Starts holds the characters with which the text can begin, for when the property opens an optional group.
	Starts string
}

// An AttrKind is an AttrConstraint whose generated accessors give and take a Go value of type T.
type AttrKind[T any] struct {
	Summary string
	// Is, Decode and Encode may be nil if T is itself an attribute. Is then narrows T further.
	Is     func(Attr) bool
	Decode func(Attr) T
	Encode func(T) Attr
	Spell  Spelling
}

// Accepts implements AttrConstraint.
func (k *AttrKind[T]) Accepts(a Attr) bool {
	return (k.Decode != nil || Isa[T](a)) && (k.Is == nil || k.Is(a))
}

// Describe implements AttrConstraint.
func (k *AttrKind[T]) Describe() string { return k.Summary }

// Spelling implements AttrConstraint.
func (k *AttrKind[T]) Spelling() Spelling { return k.Spell }

// FromLiteral implements AttrConstraint.
func (k *AttrKind[T]) FromLiteral(literal any) Attr {
	if untyped, ok := literal.(int); ok {
		literal = int64(untyped)
	}
	return k.Make(literal.(T))
}

// Get returns a's Go value, or the zero value if a is nil.
func (k *AttrKind[T]) Get(a Attr) (value T) {
	switch {
	case a == nil:
		return value
	case k.Decode != nil:
		return k.Decode(a)
	}
	return a.(T)
}

// Make returns the attribute for a Go value. A nil attribute, or false for a flag, gives nil.
func (k *AttrKind[T]) Make(value T) Attr {
	if k.Encode != nil {
		return k.Encode(value)
	}
	var absent T
	if any(value) == any(absent) {
		return nil
	}
	return any(value).(Attr)
}

// IsIntegerOf reports whether a is an IntegerAttr of type t.
func IsIntegerOf(a Attr, t Type) bool {
	integer, ok := a.(*IntegerAttr)
	return ok && integer.typ == t
}

// IsArrayOf reports whether a is an ArrayAttr whose every item matches.
func IsArrayOf(a Attr, matches func(Attr) bool) bool {
	array, ok := a.(*ArrayAttr)
	for _, item := range array.Items() {
		ok = ok && matches(item)
	}
	return ok
}

// DecodeArray returns a Go value for each item of an ArrayAttr.
func DecodeArray[T any](a Attr, decode func(Attr) T) []T {
	items := a.(*ArrayAttr).Items()
	values := make([]T, len(items))
	for i, item := range items {
		values[i] = decode(item)
	}
	return values
}

// DecodeInt returns the value of an IntegerAttr.
func DecodeInt(a Attr) int64 { return a.(*IntegerAttr).Int64() }

func isDenseArrayOf(a Attr, elem Type) bool {
	array, ok := a.(*DenseArrayAttr)
	return ok && array.elem == elem
}

func isI64(a Attr) bool            { return IsIntegerOf(a, I64) }
func encodeI64(v int64) Attr       { return Integer(I64, v) }
func decodeInts(a Attr) []int64    { return a.(*DenseArrayAttr).Ints() }
func decodeString(a Attr) string   { return a.(*StringAttr).Value }
func encodeString(s string) Attr   { return String(s) }
func decodeMap(a Attr) *affine.Map { return a.(*AffineMapAttr).Map }
func isString(a Attr) bool         { return Isa[*StringAttr](a) }
func isMap(a Attr) bool            { return Isa[*AffineMapAttr](a) }
func decodeBool(a Attr) bool       { return !a.(*IntegerAttr).Value.IsZero() }

const numberStarts = "-0123456789"

// The kinds of property that many dialects use.
var (
	AnyAttr     = AttrKind[Attr]{Summary: "any attribute"}
	AnyTyped    = AttrKind[TypedAttr]{Summary: "TypedAttr instance"}
	AnyType     = AttrKind[Type]{Summary: "any type attribute"}
	AnyArray    = AttrKind[*ArrayAttr]{Summary: "array attribute", Spell: Spelling{Starts: "["}}
	AnyDict     = AttrKind[*DictAttr]{Summary: "dictionary of named attribute values", Spell: Spelling{Starts: "{"}}
	AnyElements = AttrKind[ElementsAttr]{Summary: "constant vector/tensor attribute"}
	AnyDense    = AttrKind[*DenseAttr]{Summary: "dense elements attribute"}
	AnyInteger  = AttrKind[*IntegerAttr]{Summary: "arbitrary integer attribute"}

	FunctionTypeProp = AttrKind[*FunctionType]{Summary: "type attribute of function type"}
	SymbolRefProp    = AttrKind[*SymbolRefAttr]{Summary: "symbol reference attribute", Spell: Spelling{Starts: "@"}}
	DictArray        = AttrKind[*ArrayAttr]{
		Summary: "Array of dictionary attributes", Is: func(a Attr) bool { return IsArrayOf(a, Isa[*DictAttr]) },
	}
	UnitProp = AttrKind[bool]{
		Summary: "unit attribute", Spell: Spelling{Unit: true},
		Is:     func(a Attr) bool { return a == Unit },
		Decode: func(Attr) bool { return true },
		Encode: func(present bool) Attr {
			if present {
				return Unit
			}
			return nil
		},
	}
	BoolProp = AttrKind[bool]{
		Summary: "bool attribute", Spell: Spelling{Type: I1}, Decode: decodeBool,
		Is:     func(a Attr) bool { return IsIntegerOf(a, I1) },
		Encode: func(v bool) Attr { return Bool(v) },
	}
	I32Prop = AttrKind[int64]{
		Summary: "32-bit signless integer attribute", Spell: Spelling{Type: I32, Starts: numberStarts}, Decode: DecodeInt,
		Is:     func(a Attr) bool { return IsIntegerOf(a, I32) },
		Encode: func(v int64) Attr { return Integer(I32, v) },
	}
	I64Prop = AttrKind[int64]{
		Summary: "64-bit signless integer attribute", Spell: Spelling{Type: I64, Starts: numberStarts},
		Is: isI64, Decode: DecodeInt, Encode: encodeI64,
	}
	IndexProp = AttrKind[int64]{
		Summary: "index attribute", Spell: Spelling{Type: Index, Starts: numberStarts}, Decode: DecodeInt,
		Is:     func(a Attr) bool { return IsIntegerOf(a, Index) },
		Encode: func(v int64) Attr { return Integer(Index, v) },
	}
	StringProp = AttrKind[string]{
		Summary: "string attribute", Spell: Spelling{Type: None, Starts: `"`},
		Is: isString, Decode: decodeString, Encode: encodeString,
	}
	SymbolNameProp = AttrKind[string]{
		Summary: "string attribute", Spell: Spelling{SymbolName: true, Starts: "@"},
		Is: isString, Decode: decodeString, Encode: encodeString,
	}
	FlatSymbolRefProp = AttrKind[string]{
		Summary: "flat symbol reference attribute", Spell: Spelling{Starts: "@"},
		Is:     func(a Attr) bool { ref, ok := a.(*SymbolRefAttr); return ok && len(ref.Nested()) == 0 },
		Decode: func(a Attr) string { return a.(*SymbolRefAttr).Root },
		Encode: func(name string) Attr { return SymbolRef(name) },
	}
	MapProp = AttrKind[*affine.Map]{
		Summary: "AffineMap attribute", Is: isMap, Decode: decodeMap,
		Encode: func(m *affine.Map) Attr { return AffineMap(m) },
	}
	SetProp = AttrKind[*affine.Set]{
		Summary: "IntegerSet attribute", Is: Isa[*IntegerSetAttr],
		Decode: func(a Attr) *affine.Set { return a.(*IntegerSetAttr).Set },
		Encode: func(s *affine.Set) Attr { return IntegerSet(s) },
	}
	// I32Array and I64Array are dense arrays: array<i64: 1, 2>.
	I32Array = AttrKind[[]int64]{
		Summary: "i32 dense array attribute", Spell: Spelling{ArrayOf: I32, Starts: "["}, Decode: decodeInts,
		Is:     func(a Attr) bool { return isDenseArrayOf(a, I32) },
		Encode: func(v []int64) Attr { return DenseArray(I32, v) },
	}
	I64Array = AttrKind[[]int64]{
		Summary: "i64 dense array attribute", Spell: Spelling{ArrayOf: I64, Starts: "["}, Decode: decodeInts,
		Is:     func(a Attr) bool { return isDenseArrayOf(a, I64) },
		Encode: func(v []int64) Attr { return DenseArray(I64, v) },
	}
	// I64List, BoolList and MapList are ordinary arrays: [1, 2].
	I64List = AttrKind[[]int64]{
		Summary: "64-bit integer array attribute", Spell: Spelling{Starts: "["},
		Is:     func(a Attr) bool { return IsArrayOf(a, isI64) },
		Decode: func(a Attr) []int64 { return DecodeArray(a, DecodeInt) },
		Encode: func(v []int64) Attr { return ArrayOf(v, encodeI64) },
	}
	BoolList = AttrKind[[]bool]{
		Summary: "1-bit boolean array attribute", Spell: Spelling{Starts: "["},
		Is:     func(a Attr) bool { return IsArrayOf(a, BoolProp.Is) },
		Decode: func(a Attr) []bool { return DecodeArray(a, decodeBool) },
		Encode: func(v []bool) Attr { return ArrayOf(v, Bool) },
	}
	MapList = AttrKind[[]*affine.Map]{
		Summary: "AffineMap array attribute", Spell: Spelling{Starts: "["},
		Is:     func(a Attr) bool { return IsArrayOf(a, isMap) },
		Decode: func(a Attr) []*affine.Map { return DecodeArray(a, decodeMap) },
		Encode: func(v []*affine.Map) Attr { return ArrayOf(v, AffineMap) },
	}
)
