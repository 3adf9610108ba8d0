package ir

// Any registered op may be inlined anywhere, and a ReturnLike terminator gives the call its results. These interfaces
// are for the exceptions.

// An InlineOptOut is a Call or a Callable that can ask to stay as it is, as with func's no_inline.
type InlineOptOut interface {
	ForbidsInlining() bool
}

// An InlineChecker is a dialect whose ops are not valid everywhere.
type InlineChecker interface {
	// MayInline reports whether op, which lies at any depth in the callee, may take the place of call.
	// args maps the callee's arguments to the call's operands.
	MayInline(op *Op, call Call, args *Mapping) bool
}

// An InlineHost is an op that limits what may be inlined directly into its regions.
type InlineHost interface {
	AcceptsInlined(call Call, callee Callable, args *Mapping) bool
}

// An InlineBrancher is a dialect whose inlined returns become a branch of its own rather than cf.br.
type InlineBrancher interface {
	NewBranch(b *Builder, to *Block, operands []*Value)
}

// An InlineAdapter is a Callable whose body means something else in a caller, unless it is adjusted.
type InlineAdapter interface {
	// AdaptInlined is given the body that is about to replace the call, which may be a copy and still uses its own
	// arguments. It may add ops to the caller, and returns the values that take the arguments' place.
	AdaptInlined(b *Builder, call Call, body *Region) (args []*Value)
}
