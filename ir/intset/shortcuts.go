package intset

import "slices"

// Most systems that loops give are bounds on single variables, tied by equalities with unit coefficients. The steps
// here remove many such variables at once, where the general ones take a pass over all rows for each.

// reshape returns the system of the given width whose rows fill writes, all in one allocation.
func (s system) reshape(width int, fill func(to, from row)) system {
	cells := make(row, (len(s.eqs)+len(s.ineqs))*(width+1))
	return s.mapRows(width, func(from row) row {
		to := cells[: width+1 : width+1]
		cells = cells[width+1:]
		fill(to, from)
		return to
	})
}

// substituteUnits removes each variable, from the given one on, that has the coefficient ±1 in an equality.
func (sv *solver) substituteUnits(s system, from int) system {
	owned := false
	for i := range s.eqs {
		v := slices.IndexFunc(s.eqs[i].coeffs()[from:], func(c int64) bool { return abs(c) == 1 })
		if v < 0 {
			continue
		}
		if !owned {
			s, owned = s.reshape(s.width, func(to, from row) { copy(to, from) }), true
		}
		eq := s.eqs[i]
		for _, rows := range [...][]row{s.eqs[:i], s.eqs[i+1:], s.ineqs} {
			sv.spend(len(rows))
			for _, r := range rows {
				if factor := -r[from+v] * eq[from+v]; factor != 0 {
					sv.spend(len(r))
					sv.addInPlace(r, eq, factor)
				}
			}
		}
		clear(eq)
	}
	return s
}

func (sv *solver) addInPlace(r, other row, factor int64) {
	for i, c := range other {
		if c != 0 {
			r[i] = sv.mulAdd(factor, c, r[i])
		}
	}
}

// dropLoners removes the bounds of the variables, from the given one on, that share no row with another. The system is
// normal, so each of them has a value.
func (s system) dropLoners(from int) system {
	tied := make([]bool, s.width)
	for side, rows := range [...][]row{s.eqs, s.ineqs} {
		for _, r := range rows {
			first := r.first()
			tied[first] = tied[first] || side == 0
			for v := first + 1; v < s.width; v++ {
				if r[v] != 0 {
					tied[first], tied[v] = true, true
				}
			}
		}
	}
	s.ineqs = slices.DeleteFunc(s.ineqs, func(r row) bool { return r.first() >= from && !tied[r.first()] })
	return s
}

// first returns the first variable that has a coefficient.
func (r row) first() int { return slices.IndexFunc(r, func(c int64) bool { return c != 0 }) }
