// Package affine implements MLIR's affine expressions, maps and integer sets.
//
// All three are immutable and interned, so == is structural equality.
package affine

import (
	"math"
	"sync/atomic"

	"github.com/strata-compiler/strata/ir/checked"
	"github.com/strata-compiler/strata/ir/intern"
)

// A Kind is the operator at the root of an expression.
type Kind uint8

// The kinds of expression. The binary ones come first.
const (
	KindAdd Kind = iota
	KindMul
	KindMod
	KindFloorDiv
	KindCeilDiv
	KindConst
	KindDim
	KindSymbol
)

// An Expr is an integer function of dimensions and symbols.
type Expr = *Node

// A Node is what an Expr points to.
type Node struct {
	identity

	// The rest follows from that, and is kept so that no query walks the tree.
	divisor     int64
	depth, size int32
	hasDim      bool
	hasSymbol   bool
	semiAffine  bool
}

type identity struct {
	lhs, rhs Expr
	value    int64 // The constant or the position.
	kind     Kind
}

func (id identity) expr() Expr {
	return intern.Derived(id, func(e Expr) identity { return e.identity }, id.derive)
}

func (id identity) derive() Expr {
	e := &Node{identity: id, divisor: 1, depth: 1, size: 1, hasDim: id.kind == KindDim, hasSymbol: id.kind == KindSymbol}
	if a, b := id.lhs, id.rhs; e.IsBinary() {
		linear := id.kind == KindAdd || b.kind == KindConst || id.kind == KindMul && a.kind == KindConst
		e.divisor = knownDivisor(id.kind, a, b)
		e.depth, e.size = max(a.depth, b.depth)+1, int32(min(int64(a.size)+int64(b.size)+1, math.MaxInt32))
		e.hasDim, e.hasSymbol = a.hasDim || b.hasDim, a.hasSymbol || b.hasSymbol
		e.semiAffine = a.semiAffine || b.semiAffine || !linear
	} else if id.kind == KindConst {
		e.divisor = checked.GCD(id.value, 0)
	}
	return e
}

// leaves spares the commonest expressions a search of the intern table.
var leaves [KindSymbol - KindConst + 1][512]atomic.Pointer[Node]

func leaf(kind Kind, value int64) Expr {
	id, known := identity{kind: kind, value: value}, &leaves[kind-KindConst]
	if uint64(value+1) >= uint64(len(known)) {
		return id.expr()
	}
	if known[value+1].Load() == nil {
		known[value+1].Store(id.expr())
	}
	return known[value+1].Load()
}

// Const returns the constant v.
func Const(v int64) Expr { return leaf(KindConst, v) }

// Dim returns the dimension at the given position.
func Dim(position int) Expr { return leaf(KindDim, int64(position)) }

// Symbol returns the symbol at the given position.
func Symbol(position int) Expr { return leaf(KindSymbol, int64(position)) }

// Dims returns the first n dimensions.
func Dims(n int) []Expr { return sequence(Dim, 0, n) }

// Symbols returns the first n symbols.
func Symbols(n int) []Expr { return sequence(Symbol, 0, n) }

func sequence(variable func(int) Expr, first, n int) []Expr {
	exprs := make([]Expr, n)
	for i := range exprs {
		exprs[i] = variable(first + i)
	}
	return exprs
}

// node returns a binary expression without simplifying it.
func node(kind Kind, a, b Expr) Expr { return identity{kind: kind, lhs: a, rhs: b}.expr() }

func knownDivisor(kind Kind, a, b Expr) int64 {
	switch kind {
	case KindAdd, KindMod:
		return checked.GCD(a.divisor, b.divisor)
	case KindMul:
		if product, ok := checked.Mul(a.divisor, b.divisor); ok {
			return product
		}
		return max(a.divisor, b.divisor)
	}
	if c, ok := b.AsConst(); ok && c != 0 && a.divisor%c == 0 {
		return a.divisor / b.divisor
	}
	return 1
}

// Kind returns the operator at the root.
func (e *Node) Kind() Kind { return e.kind }

// IsBinary reports whether e has operands.
func (e *Node) IsBinary() bool { return e.kind < KindConst }

// LHS returns the left operand, or nil.
func (e *Node) LHS() Expr { return e.lhs }

// RHS returns the right operand, or nil.
func (e *Node) RHS() Expr { return e.rhs }

// Value returns the value of a constant.
func (e *Node) Value() int64 { return e.value }

// Position returns the position of a dimension or symbol.
func (e *Node) Position() int { return int(e.value) }

// AsConst returns the value of e, if it is a constant.
func (e *Node) AsConst() (int64, bool) { return e.value, e.kind == KindConst }

// AsDim returns the position of e, if it is a dimension.
func (e *Node) AsDim() (int, bool) { return e.Position(), e.kind == KindDim }

// IsConst reports whether e is the constant v.
func (e *Node) IsConst(v int64) bool { return e.kind == KindConst && e.value == v }

// withConst returns x and c if e is x op c for the given operator and a constant c.
func (e *Node) withConst(kind Kind) (x Expr, c int64, ok bool) {
	if e.kind != kind || e.rhs.kind != KindConst {
		return nil, 0, false
	}
	return e.lhs, e.rhs.value, true
}

// Depth returns the number of nodes on the longest path to a leaf.
func (e *Node) Depth() int { return int(e.depth) }

// Size returns the number of nodes that a walk visits, up to math.MaxInt32.
// Operands are shared, so it can be exponential in the work that built e.
func (e *Node) Size() int { return int(e.size) }

// IsSymbolicOrConstant reports whether e uses no dimension.
func (e *Node) IsSymbolicOrConstant() bool { return !e.hasDim }

// IsPureAffine reports whether e multiplies and divides only by constants.
func (e *Node) IsPureAffine() bool { return !e.semiAffine }

// LargestKnownDivisor returns a number that divides every value of e. It is zero only if e is.
func (e *Node) LargestKnownDivisor() int64 { return e.divisor }

// IsMultipleOf reports whether factor is known to divide every value of e.
func (e *Node) IsMultipleOf(factor int64) bool {
	return e.divisor == 0 || factor != 0 && e.divisor%factor == 0
}

// UsesDim reports whether e mentions the given dimension.
func (e *Node) UsesDim(position int) bool { return e.hasDim && e.uses(KindDim, position) }

// UsesSymbol reports whether e mentions the given symbol.
func (e *Node) UsesSymbol(position int) bool { return e.hasSymbol && e.uses(KindSymbol, position) }

func (e *Node) uses(kind Kind, position int) bool {
	if e.IsBinary() {
		return e.lhs.uses(kind, position) || e.rhs.uses(kind, position)
	}
	return e.kind == kind && e.Position() == position
}

// Walk visits every subexpression, operands first.
func (e *Node) Walk(visit func(Expr)) {
	if e.IsBinary() {
		e.lhs.Walk(visit)
		e.rhs.Walk(visit)
	}
	visit(e)
}

// Rewrite replaces each outermost subexpression for which replace returns non-nil.
func (e *Node) Rewrite(replace func(Expr) Expr) Expr {
	if replacement := replace(e); replacement != nil {
		return replacement
	}
	if e.IsBinary() {
		if a, b := e.lhs.Rewrite(replace), e.rhs.Rewrite(replace); a != e.lhs || b != e.rhs {
			return Binary(e.kind, a, b)
		}
	}
	return e
}

// Replace substitutes for dimensions and symbols by position. Those with a nil or missing entry stay.
func (e *Node) Replace(dims, symbols []Expr) Expr {
	return e.Rewrite(func(leaf Expr) Expr {
		replacement, _ := lookUp(leaf, dims, symbols)
		return replacement
	})
}

// lookUp returns the entry for e, if it is a dimension or symbol that has one.
func lookUp[T any](e Expr, dims, symbols []T) (entry T, ok bool) {
	switch {
	case e.kind == KindDim && e.Position() < len(dims):
		return dims[e.value], true
	case e.kind == KindSymbol && e.Position() < len(symbols):
		return symbols[e.value], true
	}
	return entry, false
}

// ShiftDims adds shift to the position of each dimension at or after from.
func (e *Node) ShiftDims(shift, from int) Expr { return e.shift(KindDim, Dim, shift, from) }

// ShiftSymbols adds shift to the position of each symbol at or after from.
func (e *Node) ShiftSymbols(shift, from int) Expr { return e.shift(KindSymbol, Symbol, shift, from) }

func (e *Node) shift(kind Kind, variable func(int) Expr, shift, from int) Expr {
	return e.Rewrite(func(leaf Expr) Expr {
		if leaf.kind != kind || leaf.Position() < from {
			return nil
		}
		return variable(leaf.Position() + shift)
	})
}

// Eval returns the value of e. It fails on a missing input, overflow, division by zero or a modulus below one.
func (e *Node) Eval(dims, symbols []int64) (int64, bool) {
	switch e.kind {
	case KindConst:
		return e.value, true
	case KindDim, KindSymbol:
		return lookUp(e, dims, symbols)
	}
	a, aOK := e.lhs.Eval(dims, symbols)
	b, bOK := e.rhs.Eval(dims, symbols)
	v, ok := e.kind.apply(a, b)
	return v, ok && aOK && bOK
}

func (k Kind) apply(a, b int64) (int64, bool) {
	switch k {
	case KindAdd:
		return checked.Add(a, b)
	case KindMul:
		return checked.Mul(a, b)
	case KindMod:
		return checked.Mod(a, b)
	case KindFloorDiv:
		return checked.FloorDiv(a, b)
	}
	return checked.CeilDiv(a, b)
}
