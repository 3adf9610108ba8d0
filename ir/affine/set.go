package affine

import "github.com/strata-compiler/strata/ir/intern"

// A Constraint is Expr >= 0, or Expr == 0.
type Constraint struct {
	Expr Expr
	IsEq bool
}

// Holds reports whether the constraint is met when its expression has the value v.
func (c Constraint) Holds(v int64) bool { return v == 0 || v > 0 && !c.IsEq }

// A Set holds the integer points that meet all its constraints.
type Set struct {
	inputs
	constraints intern.List[Constraint]
}

// NewSet returns the set with the given constraints.
func NewSet(numDims, numSymbols int, constraints ...Constraint) *Set {
	return intern.Value(Set{inputs{numDims, numSymbols}, intern.ListOf(constraints)})
}

// EmptySet returns the canonical set without points, whose constraint is 1 == 0.
func EmptySet(numDims, numSymbols int) *Set {
	return NewSet(numDims, numSymbols, Constraint{Const(1), true})
}

// IsCanonicalEmpty reports whether s is what EmptySet returns.
func (s *Set) IsCanonicalEmpty() bool { return s == EmptySet(s.numDims, s.numSymbols) }

// Constraints returns the constraints. Nobody may write to them.
func (s *Set) Constraints() []Constraint { return s.constraints.Items() }

// NumConstraints returns the number of constraints.
func (s *Set) NumConstraints() int { return len(s.Constraints()) }

// AsMap returns the map whose results are the constrained expressions.
func (s *Set) AsMap() *Map {
	return NewMap(s.numDims, s.numSymbols, each(s.Constraints(), func(c Constraint) Expr { return c.Expr })...)
}

// WithMap returns the set that constrains the results of m as s does those of s.AsMap().
func (s *Set) WithMap(m *Map) *Set {
	constraints := make([]Constraint, s.NumConstraints())
	for i, c := range s.Constraints() {
		constraints[i] = Constraint{m.Result(i), c.IsEq}
	}
	return NewSet(m.numDims, m.numSymbols, constraints...)
}

// Replace substitutes for dimensions and symbols in every constraint, and gives the set new numbers of them.
func (s *Set) Replace(dims, symbols []Expr, numDims, numSymbols int) *Set {
	return s.WithMap(s.AsMap().Replace(dims, symbols, numDims, numSymbols))
}

// Contains reports whether the point is in s. It fails if a constraint that it needs has no value there.
func (s *Set) Contains(dims, symbols []int64) (contains, ok bool) {
	for _, c := range s.Constraints() {
		if v, ok := c.Expr.Eval(dims, symbols); !ok || !c.Holds(v) {
			return false, ok
		}
	}
	return true, true
}
