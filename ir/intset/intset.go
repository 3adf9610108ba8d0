// Package intset answers exact questions about the integer points that satisfy linear constraints.
//
// No answer is approximate unless it says so: a query that would overflow or take too long returns ErrTooLarge.
package intset

import (
	"errors"
	"math"
	"slices"

	"github.com/strata-compiler/strata/ir/affine"
)

// An Error is a reason why a query has no answer.
type Error string

func (e Error) Error() string { return string(e) }

// The reasons.
const (
	ErrTooLarge  Error = "integer set is too large to analyze"
	ErrNotAffine Error = "integer set multiplies variables, or divides by other than a positive constant"
	ErrUnbounded Error = "integer set is unbounded"
	ErrEmpty     Error = "integer set is empty"
)

// A Set holds the points for which some values of its locals satisfy all its constraints.
// Its columns are its variables, then its locals. Only the methods named Add change a Set, which keeps the forms that
// they are given: nobody may write to those. A Set is for one goroutine at a time.
type Set struct {
	numVars, width int
	// The forms are as they were given, so that adding a local costs nothing.
	eqs, ineqs []affine.Linear
	overflowed bool // A constraint did not fit, so every query fails.
	parts      *partition
}

// New returns the set of all points with numVars coordinates.
func New(numVars int) *Set { return &Set{numVars: numVars, width: numVars} }

// FromSet returns the points of set. Its variables are the dimensions, then the symbols.
func FromSet(set *affine.Set) (*Set, error) {
	s := New(set.NumInputs())
	variables := make([]affine.Linear, set.NumInputs())
	for i := range variables {
		variables[i] = affine.Unit(i)
	}
	return s, s.AddSet(set, variables)
}

// Bind returns the points of set for the given values of its symbols. Its variables are the dimensions.
func Bind(set *affine.Set, symbols []int64) (*Set, error) {
	if len(symbols) != set.NumSymbols() {
		return nil, errors.New("integer set needs one value for each symbol")
	}
	return FromSet(set.Replace(nil, affine.ConstantMap(symbols...).Results(), set.NumDims(), 0))
}

// Reset makes s the set of all points with no coordinates, and keeps its memory. Its clones become invalid.
func (s *Set) Reset() { *s = Set{eqs: s.eqs[:0], ineqs: s.ineqs[:0]} }

// NumVars returns the number of coordinates of a point.
func (s *Set) NumVars() int { return s.numVars }

// NumLocals returns the number of existential variables.
func (s *Set) NumLocals() int { return s.width - s.numVars }

// Clone returns an independent copy.
func (s *Set) Clone() *Set {
	return &Set{s.numVars, s.width, slices.Clip(s.eqs), slices.Clip(s.ineqs), s.overflowed, nil}
}

// Constraints returns the forms that are zero and those that are not negative, with a coefficient for each column.
func (s *Set) Constraints() (eqs, ineqs []affine.Linear) {
	sv, rows := s.solver()
	defer sv.release()
	return forms(rows.eqs), forms(rows.ineqs)
}

// forms copies rows out of their solver.
func forms(rows []row) []affine.Linear {
	all := make([]affine.Linear, len(rows))
	for i, r := range rows {
		all[i] = slices.Clone(r).form()
	}
	return all
}

func (sv *solver) setOf(numVars int, s system) *Set {
	return &Set{numVars, s.width, forms(s.eqs), forms(s.ineqs), sv.failed, nil}
}

func (r row) form() affine.Linear {
	return affine.Linear{Coeffs: slices.Clip(r.coeffs()), Const: r.constant()}
}

func (sv *solver) rowsOf(forms []affine.Linear, width int) []row {
	rows := sv.rows.take(len(forms))
	for i, l := range forms {
		rows[i] = sv.cells.take(width + 1)
		copy(rows[i][:len(l.Coeffs)], l.Coeffs)
		rows[i][width] = l.Const
	}
	return rows
}

func fitsRow(l affine.Linear) bool {
	return l.Const != math.MinInt64 && !slices.Contains(l.Coeffs, math.MinInt64)
}

// usualForms is enough for the bounds of two executions in a nest of two loops.
const usualForms = 8

// with appends a constraint, if it fits in a row.
func (s *Set) with(forms []affine.Linear, l affine.Linear) []affine.Linear {
	if !fitsRow(l) {
		s.overflowed, l = true, affine.Linear{}
	}
	if forms == nil {
		forms = make([]affine.Linear, 0, usualForms)
	}
	return append(forms, l)
}

// addScaled returns a + b * factor.
func (s *Set) addScaled(a, b affine.Linear, factor int64) affine.Linear {
	sum, ok := a.AddScaled(b, factor)
	s.overflowed = s.overflowed || !ok
	return sum
}

// AddEq adds the constraint l == 0.
func (s *Set) AddEq(l affine.Linear) { s.eqs = s.with(s.eqs, l) }

// AddIneq adds the constraint l >= 0.
func (s *Set) AddIneq(l affine.Linear) { s.ineqs = s.with(s.ineqs, l) }

// AddEqual adds the constraint a == b.
func (s *Set) AddEqual(a, b affine.Linear) { s.AddEq(s.addScaled(a, b, -1)) }

// AddLessEq adds the constraint a <= b.
func (s *Set) AddLessEq(a, b affine.Linear) { s.AddIneq(s.addScaled(b, a, -1)) }

// AddLess adds the constraint a < b.
func (s *Set) AddLess(a, b affine.Linear) {
	gap := s.addScaled(b, a, -1)
	s.overflowed = s.overflowed || gap.Const == math.MinInt64
	gap.Const--
	s.AddIneq(gap)
}

// units ends with the coefficients of each of the first variables alone.
var units = [64]int64{63: 1}

// AddLocal adds an unconstrained local, and returns it.
func (s *Set) AddLocal() affine.Linear {
	if s.width++; s.width <= len(units) {
		return affine.Linear{Coeffs: units[len(units)-s.width:]}
	}
	return affine.Unit(s.width - 1)
}

func (sv *solver) insertColumns(s system, at, n int) system {
	return sv.reshape(s, s.width+n, func(to, from row) {
		copy(to, from[:at])
		copy(to[at+n:], from[at:])
	})
}

// AddFloorDiv adds a local equal to dividend floordiv divisor, which is positive, and returns it.
func (s *Set) AddFloorDiv(dividend affine.Linear, divisor int64) affine.Linear {
	quotient := s.AddLocal()
	remainder := s.addScaled(dividend, quotient, -divisor)
	s.AddIneq(remainder)
	s.AddLess(remainder, affine.Linear{Const: divisor})
	return quotient
}

// maxLocals bounds the divisions in one map, since each of them widens every row.
const maxLocals = 256

// AddMap returns the results of m for the given dimensions and symbols, adding a local for each division.
func (s *Set) AddMap(m *affine.Map, inputs []affine.Linear) ([]affine.Linear, error) {
	f := affine.Flattener{NumDims: m.NumDims(), NumSymbols: m.NumSymbols()}
	results := make([]affine.Linear, m.NumResults())
	for i, e := range m.Results() {
		var ok bool
		if results[i], ok = f.Flatten(e); !ok || len(f.Locals) > maxLocals {
			return nil, whyNotFlat(e)
		}
	}
	columns := slices.Clip(inputs)
	compose := func(l affine.Linear) affine.Linear {
		sum := affine.Linear{Const: l.Const}
		for i, c := range l.Coeffs {
			if c != 0 {
				sum = s.addScaled(sum, columns[i], c)
			}
		}
		return sum
	}
	for _, local := range f.Locals {
		if local.Divisor == 0 {
			return nil, ErrNotAffine
		}
		columns = append(columns, s.AddFloorDiv(compose(local.Dividend), local.Divisor))
	}
	for i, l := range results {
		results[i] = compose(l)
	}
	if s.overflowed {
		return results, ErrTooLarge
	}
	return results, nil
}

func whyNotFlat(e affine.Expr) error {
	reason := ErrTooLarge
	if e.Size() <= affine.MaxFlattenSize {
		e.Walk(func(e affine.Expr) {
			if e.IsBinary() && e.Kind() >= affine.KindMod {
				if divisor, ok := e.RHS().AsConst(); !ok || divisor < 1 {
					reason = ErrNotAffine
				}
			}
		})
	}
	return reason
}

// AddSet adds the constraints of set, for the given dimensions and symbols.
func (s *Set) AddSet(set *affine.Set, inputs []affine.Linear) error {
	results, err := s.AddMap(set.AsMap(), inputs)
	for i, l := range results {
		if set.Constraints()[i].IsEq {
			s.AddEq(l)
		} else {
			s.AddIneq(l)
		}
	}
	return err
}

// Intersect returns the points in both sets, which have the same number of variables.
func (s *Set) Intersect(other *Set) *Set {
	sv, own := s.solver()
	defer sv.release()
	others := system{other.width, sv.rowsOf(other.eqs, other.width), sv.rowsOf(other.ineqs, other.width)}
	a, b := sv.insertColumns(own, s.width, other.NumLocals()), sv.insertColumns(others, s.numVars, s.NumLocals())
	sv.failed = sv.failed || other.overflowed
	return sv.setOf(s.numVars, system{a.width, append(a.eqs, b.eqs...), append(a.ineqs, b.ineqs...)})
}

// Project returns the set of the given distinct coordinates, in that order. The other variables become locals.
func (s *Set) Project(keep ...int) *Set {
	order := slices.Clone(keep)
	for column := range s.width + 1 {
		if !slices.Contains(keep, column) {
			order = append(order, column)
		}
	}
	sv, rows := s.solver()
	defer sv.release()
	return sv.setOf(len(keep), sv.reshape(rows, s.width, func(to, from row) {
		for i, column := range order {
			to[i] = from[column]
		}
	}))
}

// WithoutLocals returns a superset that has no locals, and whether it is known to equal s.
func (s *Set) WithoutLocals() (superset *Set, exact bool, err error) {
	sv, rows := s.solver()
	defer sv.release()
	projected, exact := sv.project(rows, s.numVars)
	return sv.setOf(s.numVars, projected), exact, sv.err()
}

// Fix returns the remaining coordinates of the points that start with the given ones.
func (s *Set) Fix(values ...int64) *Set {
	sv, rows := s.solver()
	defer sv.release()
	return sv.setOf(s.numVars-len(values), sv.fix(rows, values))
}

// IsEmpty reports whether s has no point.
func (s *Set) IsEmpty() (bool, error) { return s.Excludes() }

// Excludes reports whether s has no point at which none of the forms is negative.
func (s *Set) Excludes(forms ...affine.Linear) (bool, error) {
	if slices.ContainsFunc(forms, func(l affine.Linear) bool { return !fitsRow(l) }) {
		return false, ErrTooLarge
	}
	if s.isWide() {
		return s.excludesByParts(forms)
	}
	return s.excludes(forms)
}

func (s *Set) excludes(forms []affine.Linear) (bool, error) {
	sv, rows := s.solver()
	defer sv.release()
	rows.ineqs = sv.join(rows.ineqs, sv.rowsOf(forms, s.width))
	feasible := sv.feasible(rows)
	return !feasible && !sv.failed, sv.err()
}

// Contains reports whether s has a point that starts with the given coordinates.
func (s *Set) Contains(point ...int64) (bool, error) {
	empty, err := s.Fix(point...).IsEmpty()
	return !empty && err == nil, err
}
