package spirv

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/intern"
)

// StructType is !spirv.struct<name, (f32 [0], i32 [4, NonWritable]), Block>.
//
// Types are immutable, so a named struct that points to itself is stored as its text reads: the inner mention is a
// [StructReference]. [StructType.Member] hides this, by unfolding the type one step.
type StructType struct {
	ir.TypeBase
	name        string
	members     intern.List[storedMember]
	decorations intern.List[Decorated]
	isReference bool
	refers      bool // It is a reference, or holds one.
}

// NoOffset is the offset of a member of a struct whose layout is open.
const NoOffset = -1

// A Member describes one member of a struct. Either all members have an offset in bytes, or all have NoOffset.
type Member struct {
	Type        ir.Type
	Offset      int64
	Decorations []Decorated
}

type storedMember struct {
	typ         ir.Type
	offset      int64
	decorations intern.List[Decorated]
}

// Struct returns the type of a struct with no name, layout or decoration.
func Struct(types ...ir.Type) *StructType {
	members := make([]Member, len(types))
	for i, t := range types {
		members[i] = Member{Type: t, Offset: NoOffset}
	}
	return StructOf("", members)
}

// StructOf returns any struct type. The name may be empty.
func StructOf(name string, members []Member, decorations ...Decorated) *StructType {
	stored := make([]storedMember, len(members))
	for i, m := range members {
		stored[i] = storedMember{m.Type, m.Offset, intern.ListOf(sortedDecorations(m.Decorations))}
	}
	return StructType{name: name, decorations: intern.ListOf(sortedDecorations(decorations))}.with(stored)
}

// StructReference stands for the named struct that will enclose it. It is valid only inside that struct's members.
func StructReference(name string) *StructType {
	return intern.Value(StructType{name: name, isReference: true, refers: true})
}

func (t StructType) with(members []storedMember) *StructType {
	t.members = intern.ListOf(members)
	t.refers = slices.ContainsFunc(members, func(m storedMember) bool { return holdsReference(m.typ) })
	return intern.Value(t)
}

func holdsReference(t ir.Type) bool {
	switch t := t.(type) {
	case *StructType:
		return t.refers
	case *PointerType:
		return holdsReference(t.Pointee)
	case *ArrayType, *RuntimeArrayType:
		return holdsReference(ElementType(t, 0))
	}
	return false
}

// Name returns the struct's name, or "".
func (t *StructType) Name() string { return t.name }

// Len returns the number of members.
func (t *StructType) Len() int { return len(t.members.Items()) }

// HasOffsets reports whether the struct has members, and a layout.
func (t *StructType) HasOffsets() bool { return t.Len() > 0 && t.members.Items()[0].offset != NoOffset }

// IsRecursive reports whether the struct, or one that it reaches, points to itself.
func (t *StructType) IsRecursive() bool { return t.refers }

// Decorations returns those of the struct as a whole, in order of their numbers.
func (t *StructType) Decorations() []Decorated { return t.decorations.Items() }

// Member returns the type of member i.
func (t *StructType) Member(i int) ir.Type {
	if member := t.members.Items()[i].typ; !t.refers || t.name == "" {
		return member
	}
	return t.unfold(t.members.Items()[i].typ, nil)
}

// Members describes every member, in a new slice.
func (t *StructType) Members() []Member {
	members := make([]Member, t.Len())
	for i, m := range t.members.Items() {
		members[i] = Member{t.Member(i), m.offset, m.decorations.Items()}
	}
	return members
}

// unfold rewrites a part of t as it reads inside just the enclosing structs: references to t become t itself, and
// structs that now lie inside themselves become references.
func (t *StructType) unfold(part ir.Type, enclosing []string) ir.Type {
	if !holdsReference(part) {
		return part
	}
	switch part := part.(type) {
	case *PointerType:
		return Pointer(t.unfold(part.Pointee, enclosing), part.Class)
	case *ArrayType:
		return Array(t.unfold(part.Elem, enclosing), part.Len, part.Stride)
	case *RuntimeArrayType:
		return RuntimeArray(t.unfold(part.Elem, enclosing), part.Stride)
	}
	inner := part.(*StructType)
	switch {
	case inner.name != "" && slices.Contains(enclosing, inner.name):
		return StructReference(inner.name)
	case inner.isReference && inner.name != t.name:
		return inner
	case inner.isReference:
		inner = t
	}
	members := slices.Clone(inner.members.Items())
	for i := range members {
		members[i].typ = t.unfold(members[i].typ, append(enclosing, inner.name))
	}
	return inner.with(members)
}
