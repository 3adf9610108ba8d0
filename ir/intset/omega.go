package intset

import (
	"math"
	"slices"

	"github.com/strata-compiler/strata/ir/checked"
)

// feasible reports whether s has an integer solution, by Pugh's Omega test.
func (sv *solver) feasible(s system) bool {
	for {
		var ok bool
		if s, ok = sv.normalize(sv.substituteUnits(s, 0)); !ok {
			return false
		}
		if s = sv.dropLoners(s, 0); len(s.eqs) > 0 {
			s = sv.reduceEquality(s)
			continue
		}
		if len(s.ineqs) == 0 {
			return true
		}
		v := s.cheapest(0, s.width)
		shadow := sv.shadow(s, v, false)
		if !s.eliminatesExactly(v) {
			return sv.feasible(shadow) && (sv.feasible(sv.shadow(s, v, true)) || sv.feasibleNearBounds(s, v))
		}
		s = shadow
	}
}

// reduceEquality removes a variable with the first equality if one has the coefficient ±1. Otherwise it takes a step
// of Euclid's algorithm on those coefficients, by a change of variables that keeps the integer points.
func (sv *solver) reduceEquality(s system) system {
	eq, pivot := s.eqs[0], -1
	for v, c := range eq.coeffs() {
		if c != 0 && (pivot < 0 || abs(c) < abs(eq[pivot])) {
			pivot = v
		}
	}
	if abs(eq[pivot]) == 1 {
		return sv.substitute(s, eq, pivot)
	}
	quotients := row(sv.cells.take(len(eq)))
	for v, c := range eq {
		if v != pivot {
			quotients[v] = c / eq[pivot]
		}
	}
	return sv.mapRows(s, s.width, func(r row) row { return sv.combine(1, r, -r[pivot], quotients) })
}

// substitute cancels the variable v from every row with the equality eq.
func (sv *solver) substitute(s system, eq row, v int) system {
	return sv.mapRows(s, s.width, func(r row) row {
		if r[v] == 0 {
			return r
		}
		return sv.cancel(r, eq, v)
	})
}

// cancel returns a positive multiple of r, plus the multiple of other that cancels the variable v.
func (sv *solver) cancel(r, other row, v int) row {
	gcd := checked.GCD(r[v], other[v])
	return sv.combine(abs(other[v])/gcd, r, -sign(other[v])*r[v]/gcd, other)
}

// A side describes the lower or the upper bounds of a variable.
type side struct {
	count    int
	steepest int64 // The greatest magnitude of a coefficient.
}

func (s system) sides(v int) (lower, upper side) {
	for _, r := range s.ineqs {
		if r[v] > 0 {
			lower = side{lower.count + 1, max(lower.steepest, r[v])}
		} else if r[v] < 0 {
			upper = side{upper.count + 1, max(upper.steepest, -r[v])}
		}
	}
	return lower, upper
}

// pivot returns the equality in which v has the least nonzero coefficient, or nil.
func (s system) pivot(v int) (best row) {
	for _, r := range s.eqs {
		if r[v] != 0 && (best == nil || abs(r[v]) < abs(best[v])) {
			best = r
		}
	}
	return best
}

// eliminatesExactly reports whether each integer point of the shadow along v comes from an integer point of s.
func (s system) eliminatesExactly(v int) bool {
	if eq := s.pivot(v); eq != nil {
		return abs(eq[v]) == 1
	}
	lower, upper := s.sides(v)
	return lower.steepest <= 1 || upper.steepest <= 1 || s.isQuotient(v)
}

// isQuotient reports whether the only steep bounds of v are two that always leave room for it, as a division's do.
func (s system) isQuotient(v int) bool {
	steep := make([]row, 0, 4)
	for _, r := range s.ineqs {
		if abs(r[v]) > 1 {
			steep = append(steep, r)
		}
	}
	if len(steep) != 2 || !slices.EqualFunc(steep[0].coeffs(), steep[1].coeffs(), func(a, b int64) bool { return a == -b }) {
		return false
	}
	room, fits := checked.Add(steep[0].constant(), steep[1].constant())
	return fits && room >= abs(steep[0][v])-1
}

// cheapest returns the variable in [from, to) to eliminate next, or -1 if no row has any.
// It prefers exact eliminations, then few new rows or few cases to try.
func (s system) cheapest(from, to int) int {
	best, bestCost := -1, math.Inf(1)
	for v := from; v < to; v++ {
		lower, upper := s.sides(v)
		cost := float64(lower.count * upper.count)
		if s.pivot(v) != nil {
			cost = 0
		} else if lower.count+upper.count == 0 {
			continue
		}
		if !s.eliminatesExactly(v) {
			cost = maxWork + cost*float64(min(lower.steepest, upper.steepest))
		}
		if cost < bestCost {
			best, bestCost = v, cost
		}
	}
	return best
}

// shadow eliminates v by Fourier and Motzkin's method. The result holds the projection of every integer point.
// The dark shadow, of a system without equalities, holds only such projections but may miss some.
func (sv *solver) shadow(s system, v int, dark bool) system {
	if eq := s.pivot(v); eq != nil {
		return sv.substitute(s, eq, v)
	}
	rows := sv.rows.take(len(s.ineqs))[:0]
	for _, lower := range s.ineqs {
		if lower[v] == 0 {
			rows = append(rows, lower)
		}
		if lower[v] <= 0 {
			continue
		}
		sv.spend(len(s.ineqs))
		for _, upper := range s.ineqs {
			switch {
			case sv.failed:
				return system{width: s.width}
			case upper[v] < 0 && dark:
				gap := sv.mulAdd(upper[v]+1, lower[v]-1, 0)
				rows = append(rows, sv.offset(sv.combine(-upper[v], lower, lower[v], upper), gap))
			case upper[v] < 0:
				rows = append(rows, sv.cancel(lower, upper, v))
			}
		}
	}
	return system{s.width, s.eqs, rows}
}

// feasibleNearBounds looks for the solutions outside the dark shadow. Each is close to a bound of v on either side.
func (sv *solver) feasibleNearBounds(s system, v int) bool {
	near, far := s.sides(v)
	direction := int64(1)
	if near.steepest > far.steepest {
		far, direction = near, -1
	}
	for _, r := range s.ineqs {
		if c := r[v] * direction; c > 0 {
			slack, _ := checked.CeilDiv(c, far.steepest)
			for distance := int64(0); distance < c-slack && !sv.failed; distance++ {
				if sv.feasible(s.withEq(sv.offset(r, -distance))) {
					return true
				}
			}
		}
	}
	return false
}

// project eliminates the variables from the given one on. It reports whether it added no integer point.
func (sv *solver) project(s system, from int) (projected system, exact bool) {
	exact = true
	for {
		var ok bool
		if s, ok = sv.normalize(sv.substituteUnits(s, from)); !ok {
			return system{width: from, ineqs: []row{append(make(row, from), -1)}}, true
		}
		s = sv.dropLoners(s, from)
		v := s.cheapest(from, s.width)
		if v < 0 {
			return sv.reshape(s, from, func(to, r row) { to[copy(to, r[:from])] = r.constant() }), exact
		}
		exact = exact && s.eliminatesExactly(v)
		s = sv.shadow(s, v, false)
	}
}
