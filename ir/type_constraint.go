package ir

import "slices"

// A TypeConstraint says which types an operand or result may have. Every field that is set must hold.
type TypeConstraint struct {
	// Summary completes "operand #0 must be ...".
	Summary string
	// Exactly is the one type allowed. Syntax and builders then need not give it.
	Exactly Type
	// In lists the containers allowed, and Elem constrains their elements, or a Scalar itself.
	In   Containers
	Elem *TypeConstraint
	// Ranks lists the ranks allowed.
	Ranks []int
	AnyOf []*TypeConstraint
	Is    func(Type) bool
	// Name is the one dialect type allowed, such as "tt.ptr". Formats then print it without that prefix.
	Name string
}

// Containers is a set of ways in which a type may hold elements.
type Containers uint8

// Scalar is any type that is none of the others.
const (
	Scalar Containers = 1 << iota
	InVector
	InRankedTensor
	InUnrankedTensor
	InRankedMemRef
	InUnrankedMemRef

	InTensor = InRankedTensor | InUnrankedTensor
	InMemRef = InRankedMemRef | InUnrankedMemRef
	// InValue is where element-wise ops apply.
	InValue = Scalar | InVector | InTensor
)

// ContainerOf returns how t holds elements, and their type.
func ContainerOf(t Type) (Containers, Type) {
	switch t := t.(type) {
	case *TensorType:
		return InRankedTensor, t.elem
	case *MemRefType:
		return InRankedMemRef, t.elem
	case *VectorType:
		return InVector, t.elem
	case *UnrankedTensorType:
		return InUnrankedTensor, t.elem
	case *UnrankedMemRefType:
		return InUnrankedMemRef, t.elem
	}
	return Scalar, t
}

// Accepts reports whether t meets the constraint. A nil constraint accepts every type.
func (c *TypeConstraint) Accepts(t Type) bool {
	if c == nil {
		return true
	}
	if c.Exactly != nil {
		return t == c.Exactly
	}
	if c.In != 0 {
		if container, elem := ContainerOf(t); c.In&container == 0 || !c.Elem.Accepts(elem) {
			return false
		}
	}
	if c.Ranks != nil {
		if shaped, ok := t.(Shaped); !ok || !shaped.HasRank() || !slices.Contains(c.Ranks, len(shaped.Shape())) {
			return false
		}
	}
	if c.Name != "" {
		if named, ok := t.(DialectAttr); !ok || named.QualifiedName() != c.Name {
			return false
		}
	}
	if c.Is != nil && !c.Is(t) {
		return false
	}
	for _, option := range c.AnyOf {
		if option.Accepts(t) {
			return true
		}
	}
	return c.AnyOf == nil
}

// The constraints that many dialects use.
var (
	OnlyI1    = TypeConstraint{Summary: "1-bit signless integer", Exactly: I1}
	OnlyI32   = TypeConstraint{Summary: "32-bit signless integer", Exactly: I32}
	OnlyI64   = TypeConstraint{Summary: "64-bit signless integer", Exactly: I64}
	OnlyF32   = TypeConstraint{Summary: "32-bit float", Exactly: F32}
	OnlyIndex = TypeConstraint{Summary: "index", Exactly: Index}

	AnyInt                = TypeConstraint{Summary: "integer", Is: IsInt}
	AnySignlessInt        = TypeConstraint{Summary: "signless integer", Is: IsSignlessInt}
	AnySignlessIntOrIndex = TypeConstraint{Summary: "signless integer or index", Is: func(t Type) bool { return IsSignlessInt(t) || t == Index }}
	AnyFloat              = TypeConstraint{Summary: "floating-point", Is: IsFloat}

	AnyBoolLike       = TypeConstraint{Summary: "bool-like", In: InValue, Elem: &OnlyI1}
	AnyIntLike        = TypeConstraint{Summary: "signless-fixed-width-integer-like", In: InValue, Elem: &AnySignlessInt}
	AnyIntOrIndexLike = TypeConstraint{Summary: "signless-integer-like", In: InValue, Elem: &AnySignlessIntOrIndex}
	AnyFloatLike      = TypeConstraint{Summary: "floating-point-like", In: InValue, Elem: &AnyFloat}

	AnyShaped       = TypeConstraint{Summary: "shaped of any type values", Is: func(t Type) bool { return Isa[Shaped](t) }}
	AnyVector       = TypeConstraint{Summary: "vector of any type values", In: InVector}
	AnyTensor       = TypeConstraint{Summary: "tensor of any type values", In: InTensor}
	AnyRankedTensor = TypeConstraint{Summary: "ranked tensor of any type values", In: InRankedTensor}
	AnyMemRef       = TypeConstraint{Summary: "ranked or unranked memref of any type values", In: InMemRef}
	AnyRankedMemRef = TypeConstraint{Summary: "memref of any type values", In: InRankedMemRef}
)
