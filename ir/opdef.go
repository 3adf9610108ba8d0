package ir

// An OpDef declares an op, once. Its parser, printer and verifier interpret the declaration, and tools/opgen derives
// its view, accessors and builder from it. It must be plain static data, so that it costs nothing until first used.
type OpDef struct {
	Name string
	Doc  string
	// Example is one use of the op, whose operands need no definitions. A test parses it.
	Example string
	// Like names a family's declaration, which supplies the fields left unset here. Flags and Traits add up.
	Like *OpDef
	// Embed is a struct that embeds *Op. The view embeds it in turn, so that a family shares its methods.
	Embed any

	Operands   []ValueDef
	Results    []ValueDef
	Props      []PropDef
	Regions    []RegionDef
	Successors []SuccessorDef

	Flags  Flags
	Traits []Trait
	// Effects are those on memory as a whole. An op that declares none anywhere, and lacks NoEffect and
	// RecursiveEffects, has unknown effects.
	Effects Effect

	// Format is the custom syntax, in MLIR's assembly-format language. Without one, the view's Parse and Print methods
	// give the syntax; without those, the op has only the generic form.
	Format string
	// DefaultDialect is the dialect whose prefix ops directly inside this one may omit.
	DefaultDialect string
}

// Arity is how many values, regions or successors a declared name stands for.
type Arity uint8

// An op with several Optional or Variadic groups gets a segment-size property, unless it has SameVariadicSize.
const (
	Single Arity = iota
	Optional
	Variadic
)

// A ValueDef declares an operand or a result, or a group of them.
type ValueDef struct {
	Name    string
	Type    *TypeConstraint // Nil allows any type.
	Arity   Arity
	Effects Effect // On the memory to which the value refers.
	// PrintAs is the name that a result prints under, such as "alloc". An op that declares several results prints each
	// under its Name by default.
	PrintAs string
}

// A PropDef declares a property: an attribute that is part of the op's meaning.
type PropDef struct {
	Name string
	// Attr is the address of an [AttrKind] or an [Enum] variable.
	Attr     AttrConstraint
	Optional bool
	// Default is a Go value of the kind's type, an enum's keyword, or a func() Attr. The custom form omits it.
	// It is stored in every op unless Optional is set too, as with MLIR's DefaultValuedOptionalAttr.
	Default any
}

// A RegionDef declares a region. Only the last may be Variadic.
type RegionDef struct {
	Name     string
	Arity    Arity
	OneBlock bool // Exactly one.
}

// A SuccessorDef declares a successor. Only the last may be Variadic.
type SuccessorDef struct {
	Name  string
	Arity Arity
}

// Flags are the traits that take no parameter.
type Flags uint64

// The flags have the meaning of MLIR's traits of the same or a similar name.
const (
	NoEffect         Flags = 1 << iota // Touches no memory.
	Speculatable                       // May run where it would not have: it cannot trap or loop for ever.
	RecursiveEffects                   // Has the effects of the ops inside it; if Speculatable, only when they are.
	NeverMerge                         // Two equal instances still mean different things, so CSE keeps both.
	Commutative
	Idempotent   // f(f(x)) = f(x), or f(x, x) = x.
	Involution   // f(f(x)) = x.
	ConstantLike // Its value is its only property, unless that is a symbol, or else what it folds to.
	Terminator
	ReturnLike // A terminator that hands all its operands to the op around it.
	Elementwise
	Mappable // Elementwise, and also valid on scalars, vectors and tensors alike.

	IsolatedFromAbove
	SymbolTable
	Symbol // Named by its sym_name property, if it has one.
	SingleBlock
	NoTerminator
	NoRegionArguments
	GraphRegions
	FixedBlocks // Its blocks have roles by position, so none is erased for being unreachable.
	AffineScope
	AllocationScope
	Predicated // Changes what the ops inside it compute, so that none of them equals an op outside.

	SameVariadicSize
	SameTypeOperands
	SameOperandsAndResultType
	SameOperandsShape
	SameOperandsAndResultShape
	SameOperandsElementType
	SameOperandsAndResultElementType
	Broadcastable // The results have the operands' shapes, broadcast together.

	// Unregistered marks an op of which only the name is known. Its one property is its whole <...> attribute.
	Unregistered

	Pure = NoEffect | Speculatable
)

// A Trait is a rule with parameters that the verifier checks, after the declared types and properties.
type Trait interface {
	Verify(op *Op) error
}

// PropIndex returns the position of the named property, or -1.
func (d *OpDef) PropIndex(name string) int {
	for i := range d.Props {
		if d.Props[i].Name == name {
			return i
		}
	}
	return -1
}

// flattened returns the declaration with what it takes from Like filled in.
func (d *OpDef) flattened() OpDef {
	flat := *d
	if d.Like == nil {
		return flat
	}
	family := d.Like.flattened()
	inherit(&flat.Operands, family.Operands)
	inherit(&flat.Results, family.Results)
	inherit(&flat.Props, family.Props)
	inherit(&flat.Regions, family.Regions)
	inherit(&flat.Successors, family.Successors)
	flat.Flags |= family.Flags
	flat.Effects |= family.Effects
	flat.Traits = append(family.Traits[:len(family.Traits):len(family.Traits)], flat.Traits...)
	if flat.Format == "" {
		flat.Format = family.Format
	}
	if flat.DefaultDialect == "" {
		flat.DefaultDialect = family.DefaultDialect
	}
	if flat.Embed == nil {
		flat.Embed = family.Embed
	}
	return flat
}

func inherit[T any](own *[]T, family []T) {
	if *own == nil {
		*own = family
	}
}
