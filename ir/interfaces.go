package ir

// An op implements an interface by having its methods on its view. Generic code asks with [As].

// A Verifier has rules beyond its declaration. They run once the declaration holds, before its regions are checked.
type Verifier interface {
	Verify() error
}

// A RegionVerifier has rules that run once the ops inside it are known to be valid.
type RegionVerifier interface {
	VerifyRegions() error
}

// A SymbolUser refers to symbols, which are checked once the whole table is.
type SymbolUser interface {
	VerifySymbolUses(symbols *Symbols) error
}

// A TypeInferrer computes its result types, so that builders and syntax need not give them.
type TypeInferrer interface {
	// InferTypes may rely on the declared operands and properties, and on nothing else. It must not look at the
	// results, which may not exist yet.
	InferTypes() ([]Type, error)
}

// An InferredTypeChecker is a TypeInferrer that allows some result types other than the inferred ones.
type InferredTypeChecker interface {
	AcceptsInferred(inferred []Type) bool
}

// A Branch is a terminator that passes operands to its successors' arguments.
type Branch interface {
	View
	SuccessorOperands(successor int) []*Value
	SetSuccessorOperands(successor int, values []*Value)
	// KnownSuccessor returns the block that is taken given each operand's constant, or nil where it is none; or nil.
	KnownSuccessor(consts []Attr) *Block
}

// A RegionFlow op passes control and values into, between and out of its regions, as loops and conditionals do.
type RegionFlow interface {
	View
	// Flows calls visit for each place to which control may go next: from the op's start if from is nil, else from
	// that terminator of one of its regions. consts has the constant of each operand of the op or terminator, or nil
	// where it is none; it may itself be nil.
	Flows(from *Op, consts []Attr, visit func(Flow))
}

// A Flow is one step of a RegionFlow op.
type Flow struct {
	To     *Region  // Nil when control leaves the op.
	Values []*Value // The operands that are passed on.
	Inputs []*Value // The block arguments or results that receive them.
}

// A Loop runs its regions repeatedly.
type Loop interface {
	View
	LoopRegions() []*Region
}

// A Call transfers control to a Callable.
type Call interface {
	View
	// CallTarget returns the callee's symbol, or nil for an indirect call.
	CallTarget() *SymbolRefAttr
	CallArgs() []*Value
}

// A Callable is a function-like op: a symbol with a signature, whose body is empty if it is only a declaration.
// Its properties are named function_type, arg_attrs and res_attrs.
type Callable interface {
	View
	Body() *Region
	Signature() *FunctionType
}

// A DestinationStyle op writes into its init operands; each that is a tensor gives the result of the same position.
type DestinationStyle interface {
	View
	DestinationInits() []*Value
}

// A ViewLike op's result refers to the same memory as one of its operands.
type ViewLike interface {
	View
	ViewSource() *Value
}

// An EarlyReturn is a terminator that leaves the function around it, however deep in other ops it lies.
type EarlyReturn interface {
	ReturnsEarly()
}
