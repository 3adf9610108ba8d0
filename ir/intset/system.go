package intset

import (
	"cmp"
	"math"
	"slices"

	"github.com/strata-compiler/strata/ir/checked"
)

// A row is a coefficient for each variable, then a constant. Rows are shared, so none changes once it is in a system.
// No entry is math.MinInt64, which makes negation safe.
type row []int64

func (r row) coeffs() []int64 { return r[:len(r)-1] }

func (r row) constant() int64 { return r[len(r)-1] }

// leading returns the first nonzero coefficient, or zero.
func (r row) leading() int64 {
	for _, c := range r.coeffs() {
		if c != 0 {
			return c
		}
	}
	return 0
}

// A system is a conjunction of rows that are zero and rows that are not negative.
type system struct {
	width      int // The number of variables.
	eqs, ineqs []row
}

func (s system) withEq(r row) system {
	s.eqs = append(slices.Clip(s.eqs), r)
	return s
}

func (s system) withIneq(r row) system {
	s.ineqs = append(slices.Clip(s.ineqs), r)
	return s
}

// single returns the row coeff * variable + constant.
func (s system) single(variable int, coeff, constant int64) row {
	r := make(row, s.width+1)
	r[variable], r[s.width] = coeff, constant
	return r
}

func (sv *solver) join(a, b []row) []row {
	return append(append(sv.rows.take(len(a) + len(b))[:0], a...), b...)
}

// mapRows returns the system of the given width whose rows are the images of those of s.
func (sv *solver) mapRows(s system, width int, image func(row) row) system {
	all := sv.join(s.eqs, s.ineqs)
	mapped := system{width, all[:len(s.eqs):len(s.eqs)], all[len(s.eqs):]}
	for _, rows := range [][]row{mapped.eqs, mapped.ineqs} {
		for i, r := range rows {
			rows[i] = image(r)
		}
	}
	return mapped
}

// maxWork bounds the coefficients that one query computes, and so its time and memory.
const maxWork = 1 << 23

// A solver does the arithmetic of one query. Once it has failed, its results mean nothing and its loops end.
type solver struct {
	work   int
	failed bool
	cells  arena[int64]
	rows   arena[row]
}

func (sv *solver) err() error {
	if sv.failed {
		return ErrTooLarge
	}
	return nil
}

func (sv *solver) spend(work int) {
	sv.work += work
	sv.failed = sv.failed || sv.work > maxWork
}

func (sv *solver) check(v int64, ok bool) int64 {
	if !ok || v == math.MinInt64 {
		sv.failed = true
		return 1
	}
	return v
}

// mulAdd returns a * b + c.
func (sv *solver) mulAdd(a, b, c int64) int64 {
	return sv.check(checked.Add(sv.check(checked.Mul(a, b)), c))
}

// combine returns a * x + b * y.
func (sv *solver) combine(a int64, x row, b int64, y row) row {
	sv.spend(len(x))
	sum := sv.cells.take(len(x))
	for i := range sum {
		sum[i] = sv.mulAdd(a, x[i], sv.mulAdd(b, y[i], 0))
	}
	return sum
}

// offset returns r + delta.
func (sv *solver) offset(r row, delta int64) row {
	return append(slices.Clone(r.coeffs()), sv.mulAdd(1, r.constant(), delta))
}

// tighten divides r by the common factor of its coefficients, rounding the constant down.
func (sv *solver) tighten(r row) (tight row, exact bool) {
	var gcd int64
	for _, c := range r.coeffs() {
		if gcd = checked.GCD(gcd, c); gcd == 1 {
			return r, true
		}
	}
	if gcd == 0 {
		return r, r.constant() == 0
	}
	tight = sv.cells.take(len(r))
	for i, c := range r {
		tight[i], _ = checked.FloorDiv(c, gcd)
	}
	return tight, r.constant()%gcd == 0
}

// compareDirections orders rows so that parallel ones, opposite or not, are equal.
func compareDirections(a, b row) int {
	signA, signB := sign(a.leading()), sign(b.leading())
	for i, c := range a.coeffs() {
		if order := cmp.Compare(c*signA, b[i]*signB); order != 0 {
			return order
		}
	}
	return 0
}

func sign(v int64) int64 { return int64(cmp.Compare(v, 0)) }

func abs(v int64) int64 { return max(v, -v) }

// normalize tightens the rows, drops those that a parallel one implies, and turns opposite bounds that meet into an
// equality. It fails if it finds a contradiction.
func (sv *solver) normalize(s system) (normal system, feasible bool) {
	sv.spend((len(s.eqs) + len(s.ineqs) + 1) * (s.width + 1))
	normal = system{width: s.width, eqs: sv.rows.take(len(s.eqs) + len(s.ineqs)/2)[:0]}
	for _, r := range s.eqs {
		r, exact := sv.tighten(r)
		if !exact {
			return normal, false
		}
		if r.leading() != 0 {
			normal.eqs = append(normal.eqs, r)
		}
	}
	rows := sv.rows.take(len(s.ineqs))[:0]
	for _, r := range s.ineqs {
		if r, _ = sv.tighten(r); r.leading() != 0 {
			rows = append(rows, r)
		} else if r.constant() < 0 {
			return normal, false
		}
	}
	slices.SortFunc(rows, func(a, b row) int {
		return cmp.Or(compareDirections(a, b), cmp.Compare(a.leading(), b.leading()), cmp.Compare(a.constant(), b.constant()))
	})
	rows = slices.CompactFunc(rows, func(a, b row) bool { return slices.Equal(a.coeffs(), b.coeffs()) })
	normal.ineqs = rows[:0]
	for i := 0; i < len(rows); i++ {
		switch r := rows[i]; {
		case i+1 == len(rows) || compareDirections(r, rows[i+1]) != 0 || r.constant() > -rows[i+1].constant():
			normal.ineqs = append(normal.ineqs, r)
		case r.constant() < -rows[i+1].constant():
			return normal, false
		default:
			normal.eqs = append(normal.eqs, r)
			i++
		}
	}
	return normal, !sv.failed
}

// fix gives values to the leading variables, and removes them.
func (sv *solver) fix(s system, values []int64) system {
	return sv.mapRows(s, s.width-len(values), func(r row) row {
		return append(slices.Clone(r.coeffs()[len(values):]), sv.partial(r, values))
	})
}

// partial returns the constant of r plus its terms for the leading variables.
func (sv *solver) partial(r row, values []int64) int64 {
	sum := r.constant()
	for i, v := range values {
		sum = sv.mulAdd(r[i], v, sum)
	}
	return sum
}
