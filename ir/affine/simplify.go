package affine

import (
	"math"
	"slices"
)

// Simplify returns m with each result simplified.
func (m *Map) Simplify() *Map {
	return m.WithResults(each(m.Results(), func(e Expr) Expr { return e.Simplify(m.numDims, m.numSymbols) })...)
}

// Simplify returns s with each constraint simplified by itself. Package intset also weighs them against each other.
func (s *Set) Simplify() *Set { return s.WithMap(s.AsMap().Simplify()) }

// Simplify collects like terms and cancels common factors. It takes a symbol that is a divisor to be positive.
func (e *Node) Simplify(numDims, numSymbols int) Expr {
	if !e.IsBinary() || e.size > MaxFlattenSize {
		return e
	}
	if e.semiAffine {
		e = inputs{numDims, numSymbols}.cancelSymbols(e)
	}
	f := Flattener{NumDims: numDims, NumSymbols: numSymbols}
	flat, ok := f.Flatten(e)
	if !ok {
		return e
	}
	if plain := f.Expr(flat); !e.semiAffine || plain == e {
		return plain
	}
	order := flat.support()
	slices.SortStableFunc(order, func(i, j int) int { return slices.Compare(f.semiAffineRank(i), f.semiAffineRank(j)) })
	return f.sum(flat, order)
}

// semiAffineRank gives the place of a variable in a semi-affine sum. Terms go by the position of their first
// dimension or symbol, and those with nested operators go last.
func (f *Flattener) semiAffineRank(variable int) []int {
	const (
		dim = iota
		dimWithConst
		dimWithSymbol
		symbol
	)
	e := f.variable(variable)
	switch {
	case e.kind == KindDim && variable < f.NumDims:
		return []int{e.Position(), dim}
	case variable < f.NumDims+f.NumSymbols:
		return []int{e.Position(), symbol}
	case !e.IsBinary() || e.lhs.kind < KindDim || e.rhs.IsBinary():
		return []int{math.MaxInt}
	case e.lhs.kind == KindSymbol:
		return []int{e.lhs.Position(), symbol}
	case e.rhs.kind == KindConst:
		return []int{e.lhs.Position(), dimWithConst, -variable}
	}
	return []int{e.lhs.Position(), dimWithSymbol, e.rhs.Position()}
}

// cancelSymbols simplifies the divisions and remainders whose left side is a multiple of their right.
func (in inputs) cancelSymbols(e Expr) Expr {
	if !e.IsBinary() {
		return e
	}
	a, b := in.cancelSymbols(e.lhs), in.cancelSymbols(e.rhs)
	if e.kind == KindMod && in.lacksRemainder(a, b) {
		return Const(0)
	}
	if e.kind >= KindMod && b.kind == KindSymbol && divideBySymbol(e.lhs, b, e.kind) != nil {
		if quotient := divideBySymbol(a, b, e.kind); quotient != nil && e.kind == KindMod {
			return Const(0)
		} else if quotient != nil {
			return quotient
		}
	}
	return Binary(e.kind, a, b)
}

// lacksRemainder reports whether e is x - x mod divisor for some x.
func (in inputs) lacksRemainder(e, divisor Expr) bool {
	const maxSize = 256 // Each candidate term flattens the whole sum.
	return e.size <= maxSize && e.anyAddend(func(term Expr) bool {
		mod, c := term.asMultiple()
		if c != -1 || mod.kind != KindMod || mod.rhs != divisor {
			return false
		}
		f := Flattener{NumDims: in.numDims, NumSymbols: in.numSymbols}
		rest, ok := f.Flatten(Sub(e, Sub(mod.lhs, mod)))
		return ok && f.Expr(rest).IsConst(0)
	})
}

func (e *Node) anyAddend(test func(Expr) bool) bool {
	if e.kind == KindAdd {
		return e.lhs.anyAddend(test) || e.rhs.anyAddend(test)
	}
	return test(e)
}

// divideBySymbol returns e / symbol if the symbol cancels, or nil.
// The quotient is rounded by the given kind of division, or is exact for KindMod.
func divideBySymbol(e, symbol Expr, rounding Kind) Expr {
	const exact = KindMod
	combine := func(a, b Expr) Expr {
		if a == nil || b == nil {
			return nil
		}
		return Binary(e.kind, a, b)
	}
	switch {
	case e == symbol:
		return Const(1)
	case e.IsConst(0):
		return e
	case !e.hasSymbol:
		return nil
	case e.kind == KindAdd: // At most one side may be rounded.
		if b := divideBySymbol(e.rhs, symbol, exact); b != nil {
			return combine(divideBySymbol(e.lhs, symbol, rounding), b)
		}
		if rounding != exact {
			return combine(divideBySymbol(e.lhs, symbol, exact), divideBySymbol(e.rhs, symbol, rounding))
		}
	case e.kind == KindMod:
		return combine(divideBySymbol(e.lhs, symbol, exact), divideBySymbol(e.rhs, symbol, exact))
	case e.kind == KindMul:
		if a := divideBySymbol(e.lhs, symbol, exact); a != nil {
			return Mul(a, e.rhs)
		}
		return combine(e.lhs, divideBySymbol(e.rhs, symbol, exact))
	case e.kind == rounding: // Two divisions that round the same way commute.
		return combine(divideBySymbol(e.lhs, symbol, rounding), e.rhs)
	}
	return nil
}
