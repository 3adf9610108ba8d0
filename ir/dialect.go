package ir

import "strings"

// A Dialect is a namespace of ops, types and attributes. It is an empty struct, whose methods here tools/opgen writes.
// It gains behaviour by implementing more interfaces, such as ConstantMaterializer and those of package asm.
type Dialect interface {
	Name() string
	Ops() []*OpKind
	Enums() []*EnumDef
}

// A ConstantMaterializer is a dialect that turns the attributes that its ops fold to into constants.
type ConstantMaterializer interface {
	// MaterializeConstant builds a ConstantLike op of type t, or returns nil if it cannot.
	MaterializeConstant(b *Builder, value Attr, t Type) *Op
}

// An OpRenamer is a dialect that also reads its ops under older names.
type OpRenamer interface {
	// RenamedOp returns the op that the name stands for, or nil.
	RenamedOp(name string) *OpKind
}

// An OpRefuser is a dialect that can say why it lacks an op that other tools have.
type OpRefuser interface {
	// RefusedOp returns the reason, or "" for a name that it does not know.
	RefusedOp(name string) string
}

// An AttrVerifier is a dialect that checks its discardable attributes, such as "gpu.kernel", on any op.
type AttrVerifier interface {
	VerifyAttr(op *Op, attr NamedAttr) error
}

// An ArgAttrVerifier is a dialect that checks its attributes on a function's arguments.
type ArgAttrVerifier interface {
	VerifyArgAttr(function Callable, attr NamedAttr) error
}

// A ResultAttrVerifier is a dialect that checks its attributes on a function's results.
type ResultAttrVerifier interface {
	VerifyResultAttr(function Callable, attr NamedAttr) error
}

// A Registry lists the dialects that a tool knows. It has no index, so it costs nothing at start-up; callers cache
// what they look up often.
type Registry []Dialect

// Dialect returns the named dialect, or nil.
func (r Registry) Dialect(name string) Dialect {
	for _, dialect := range r {
		if dialect.Name() == name {
			return dialect
		}
	}
	return nil
}

// Op returns the named kind of op, or nil.
func (r Registry) Op(name string) *OpKind {
	prefix, _, _ := strings.Cut(name, ".")
	dialect := r.Dialect(prefix)
	if dialect == nil {
		return nil
	}
	for _, kind := range dialect.Ops() {
		if kind.Decl.Name == name {
			return kind
		}
	}
	if renamer, ok := dialect.(OpRenamer); ok {
		return renamer.RenamedOp(name)
	}
	return nil
}
