package affine

import (
	"slices"

	"github.com/strata-compiler/strata/ir/intern"
)

// inputs counts the variables of a map or set.
type inputs struct{ numDims, numSymbols int }

// NumDims returns the number of dimensions.
func (in inputs) NumDims() int { return in.numDims }

// NumSymbols returns the number of symbols.
func (in inputs) NumSymbols() int { return in.numSymbols }

// NumInputs returns the number of dimensions and symbols.
func (in inputs) NumInputs() int { return in.numDims + in.numSymbols }

// A Map is a list of expressions over the same dimensions and symbols.
type Map struct {
	inputs
	results intern.List[Expr]
}

// NewMap returns the map with the given results.
func NewMap(numDims, numSymbols int, results ...Expr) *Map {
	list := intern.ListOf(results)
	return intern.Holding(list, Map{inputs{numDims, numSymbols}, list})
}

// Identity returns the map from n dimensions to themselves.
func Identity(n int) *Map { return MinorIdentity(n, n) }

// MinorIdentity returns the map from numDims dimensions to the last numResults of them.
func MinorIdentity(numDims, numResults int) *Map {
	return NewMap(numDims, 0, sequence(Dim, numDims-numResults, numResults)...)
}

// Permutation returns the map whose result i is dimension order[i].
func Permutation(order []int64) *Map { return Projection(len(order), order) }

// Projection returns the map from numDims dimensions to those at the given positions.
func Projection(numDims int, positions []int64) *Map {
	return NewMap(numDims, 0, each(positions, func(p int64) Expr { return Dim(int(p)) })...)
}

// ConstantMap returns the map from nothing to the given values.
func ConstantMap(values ...int64) *Map { return NewMap(0, 0, each(values, Const)...) }

func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Results returns the expressions. Nobody may write to them.
func (m *Map) Results() []Expr { return m.results.Items() }

// Result returns expression i.
func (m *Map) Result(i int) Expr { return m.Results()[i] }

// NumResults returns the number of expressions.
func (m *Map) NumResults() int { return len(m.Results()) }

// WithResults returns the map with the inputs of m and other results.
func (m *Map) WithResults(results ...Expr) *Map { return NewMap(m.numDims, m.numSymbols, results...) }

// IsIdentity reports whether the results are the dimensions, in order.
func (m *Map) IsIdentity() bool { return m.NumResults() == m.numDims && m.returnsLastDims() }

// IsMinorIdentity reports whether m has no symbols and its results are the last dimensions, in order.
func (m *Map) IsMinorIdentity() bool { return m.numSymbols == 0 && m.returnsLastDims() }

func (m *Map) returnsLastDims() bool {
	for i, e := range m.Results() {
		if position, ok := e.AsDim(); !ok || position != m.numDims-m.NumResults()+i {
			return false
		}
	}
	return true
}

// IsPermutation reports whether m has no symbols and returns each dimension once.
func (m *Map) IsPermutation() bool {
	return m.NumResults() == m.numDims && m.IsProjectedPermutation(false)
}

// IsProjectedPermutation reports whether m is a permutation less some results.
// With allowZero, the constant zero may take their place.
func (m *Map) IsProjectedPermutation(allowZero bool) bool {
	if m.numSymbols > 0 || m.NumResults() > m.numDims {
		return false
	}
	seen := make([]bool, m.numDims)
	for _, e := range m.Results() {
		if position, ok := e.AsDim(); ok && !seen[position] {
			seen[position] = true
		} else if !allowZero || !e.IsConst(0) {
			return false
		}
	}
	return true
}

// IsPureAffine reports whether every result is.
func (m *Map) IsPureAffine() bool {
	return !slices.ContainsFunc(m.Results(), func(e Expr) bool { return e.semiAffine })
}

// UsesDim reports whether any result mentions the given dimension.
func (m *Map) UsesDim(position int) bool {
	return slices.ContainsFunc(m.Results(), func(e Expr) bool { return e.UsesDim(position) })
}

// UsesSymbol reports whether any result mentions the given symbol.
func (m *Map) UsesSymbol(position int) bool {
	return slices.ContainsFunc(m.Results(), func(e Expr) bool { return e.UsesSymbol(position) })
}

// AsConsts returns the results, if all are constants.
func (m *Map) AsConsts() ([]int64, bool) {
	if slices.ContainsFunc(m.Results(), func(e Expr) bool { return e.kind != KindConst }) {
		return nil, false
	}
	return each(m.Results(), Expr.Value), true
}

// Eval returns the values of the results. It fails if any of them does.
func (m *Map) Eval(dims, symbols []int64) ([]int64, bool) {
	values := make([]int64, m.NumResults())
	for i, e := range m.Results() {
		var ok bool
		if values[i], ok = e.Eval(dims, symbols); !ok {
			return nil, false
		}
	}
	return values, true
}

// PartialFold turns into constants the results that depend only on known inputs.
// The inputs are numbered with dimensions first.
func (m *Map) PartialFold(input func(i int) (value int64, known bool)) *Map {
	values := make([]Expr, m.NumInputs())
	for i := range values {
		if v, known := input(i); known {
			values[i] = Const(v)
		}
	}
	return m.WithResults(each(m.Results(), func(e Expr) Expr {
		known := true
		folded := e.Rewrite(func(leaf Expr) Expr {
			value, isInput := lookUp(leaf, values[:m.numDims], values[m.numDims:])
			known = known && (!isInput || value != nil)
			return value
		})
		if known && folded.kind == KindConst {
			return folded
		}
		return e
	})...)
}
