package ir

import (
	"slices"

	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/intern"
)

// An Attr is an immutable, interned constant. Make one with its constructor, and never write to its fields.
type Attr interface {
	// Print writes the attribute; for a DialectAttr, only what follows its name. Callers use [Printer.Attr].
	Print(p *Printer)
}

// A DialectAttr is an attribute or type that a dialect defines.
type DialectAttr interface {
	Attr
	// QualifiedName is the name without its sigil, such as "tt.ptr".
	QualifiedName() string
}

// A TypedAttr is an attribute that could be the value of a constant.
type TypedAttr interface {
	Attr
	Type() Type
}

// A Container is a dialect's attribute or type that holds others.
type Container interface {
	Children() []Attr
}

type (
	// UnitAttr means something by being present. Its one instance is Unit.
	UnitAttr struct{ _ byte }
	// IntegerAttr is a constant of an integer or index type. Booleans are those of type i1.
	IntegerAttr struct {
		Value apint.Int
		typ   Type
	}
	// FloatAttr is a constant of a float type.
	FloatAttr struct{ Value apfloat.Float }
	// StringAttr is any bytes. Its type is None unless it was given one.
	StringAttr struct {
		Value string
		typ   Type
	}
	// ArrayAttr is a sequence of attributes.
	ArrayAttr struct{ items intern.List[Attr] }
	// SymbolRefAttr names a symbol, perhaps inside other symbol tables: @root::@nested.
	SymbolRefAttr struct {
		Root   string
		nested intern.List[string]
	}
	// AffineMapAttr holds an affine map.
	AffineMapAttr struct{ Map *affine.Map }
	// IntegerSetAttr holds an integer set.
	IntegerSetAttr struct{ Set *affine.Set }
	// OpaqueAttr is an attribute of an unregistered dialect, kept as text.
	OpaqueAttr struct {
		Dialect, Body string
		typ           Type
	}
	// DistinctAttr is equal only to itself: make one with &DistinctAttr{...}.
	DistinctAttr struct{ Referenced Attr }
)

// Unit is the UnitAttr.
var Unit = &UnitAttr{}

// Integer returns the constant v of an integer or index type, wrapped to its width.
func Integer(t Type, v int64) *IntegerAttr { return IntegerOf(t, apint.New(BitWidth(t), v)) }

// IntegerOf returns a constant of an integer or index type, whose width v must have.
func IntegerOf(t Type, v apint.Int) *IntegerAttr { return intern.Value(IntegerAttr{v, t}) }

// Bool returns true or false.
func Bool(v bool) *IntegerAttr { return IntegerOf(I1, apint.FromBool(v)) }

// Type implements TypedAttr.
func (a *IntegerAttr) Type() Type { return a.typ }

// Resized returns the value at another width, extended by sign unless it is a bool or its type is unsigned.
func (a *IntegerAttr) Resized(width int) apint.Int {
	if a.Value.Width() == 1 || IsUnsignedInt(a.typ) {
		return a.Value.ZResize(width)
	}
	return a.Value.SResize(width)
}

// Int64 returns the low 64 bits, extended by sign unless the type is unsigned.
func (a *IntegerAttr) Int64() int64 {
	if IsUnsignedInt(a.typ) {
		return int64(a.Value.Uint64())
	}
	return a.Value.Int64()
}

// FloatOf returns the constant v, of the type that has v's format.
func FloatOf(v apfloat.Float) *FloatAttr { return intern.Value(FloatAttr{v}) }

// FloatNear returns the constant of float type t that is nearest to v.
func FloatNear(t Type, v float64) *FloatAttr {
	return FloatOf(apfloat.FromFloat64(t.(*FloatType).format, v))
}

// Type implements TypedAttr.
func (a *FloatAttr) Type() Type { return Float(a.Value.Format()) }

// String returns an untyped string attribute.
func String(s string) *StringAttr { return TypedString(s, None) }

// TypedString returns "s" : t.
func TypedString(s string, t Type) *StringAttr { return intern.Value(StringAttr{s, t}) }

// Type implements TypedAttr.
func (a *StringAttr) Type() Type { return a.typ }

// Array returns [items].
func Array(items ...Attr) *ArrayAttr {
	list := intern.ListOf(items)
	return intern.Holding(list, ArrayAttr{list})
}

// ArrayOf returns the array of an attribute for each item.
func ArrayOf[T any, A Attr](items []T, toAttr func(T) A) *ArrayAttr {
	attrs := make([]Attr, len(items))
	for i, item := range items {
		attrs[i] = toAttr(item)
	}
	return Array(attrs...)
}

// Items returns the elements; none for a nil array.
func (a *ArrayAttr) Items() []Attr {
	if a == nil {
		return nil
	}
	return a.items.Items()
}

// SymbolRef returns @root::@nested....
func SymbolRef(root string, nested ...string) *SymbolRefAttr {
	return intern.Value(SymbolRefAttr{root, intern.ListOf(nested)})
}

// Nested returns the names after the root.
func (a *SymbolRefAttr) Nested() []string { return a.nested.Items() }

// AffineMap returns the attribute that holds m.
func AffineMap(m *affine.Map) *AffineMapAttr { return intern.Value(AffineMapAttr{m}) }

// IntegerSet returns the attribute that holds s.
func IntegerSet(s *affine.Set) *IntegerSetAttr { return intern.Value(IntegerSetAttr{s}) }

// Opaque returns #dialect<body> : t. The type is None if there is none.
func Opaque(dialect, body string, t Type) *OpaqueAttr {
	return intern.Value(OpaqueAttr{dialect, body, t})
}

// Type implements TypedAttr.
func (a *OpaqueAttr) Type() Type { return a.typ }

// ContainsAttr reports whether a, or any attribute or type within it, matches. It visits them in the order of the text.
func ContainsAttr(a Attr, matches func(Attr) bool) bool {
	var s attrSearch
	return s.contains(a, matches)
}

// An attrSearch that has gone on for long remembers the Containers that it has been through, since aliases let a short
// text share them any number of times.
type attrSearch struct {
	steps int
	seen  map[Container]bool
}

func (s *attrSearch) isRepeat(a Container) bool {
	if s.steps++; s.steps <= 64 {
		return false
	}
	if s.seen == nil {
		s.seen = map[Container]bool{}
	}
	repeat := s.seen[a]
	s.seen[a] = true
	return repeat
}

func (s *attrSearch) contains(a Attr, matches func(Attr) bool) bool {
	if a == nil {
		return false
	}
	if matches(a) {
		return true
	}
	in := func(child Attr) bool { return s.contains(child, matches) }
	inType := func(child Type) bool { return s.contains(child, matches) }
	switch a := a.(type) {
	case *ArrayAttr:
		return slices.ContainsFunc(a.Items(), in)
	case *DictAttr:
		return slices.ContainsFunc(a.Entries(), func(e NamedAttr) bool { return in(e.Value) })
	case *DistinctAttr:
		return in(a.Referenced)
	case *FunctionType:
		return slices.ContainsFunc(a.Inputs(), inType) || slices.ContainsFunc(a.Results(), inType)
	case *TupleType:
		return slices.ContainsFunc(a.Types(), inType)
	case *ComplexType:
		return in(a.elem)
	case *TensorType:
		return in(a.elem) || in(a.encoding)
	case *MemRefType:
		return in(a.elem) || in(a.layout) || in(a.space)
	case Container:
		return !s.isRepeat(a) && slices.ContainsFunc(a.Children(), in)
	case Shaped:
		return in(a.Elem())
	case TypedAttr:
		return in(a.Type())
	}
	return false
}
