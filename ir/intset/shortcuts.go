package intset

import "slices"

// Most systems that loops give are bounds on single variables, tied by equalities with unit coefficients. The steps
// here remove many such variables at once, where the general ones take a pass over all rows for each.

// reshape returns the system of the given width whose rows fill writes.
func (sv *solver) reshape(s system, width int, fill func(to, from row)) system {
	return sv.mapRows(s, width, func(from row) row {
		to := sv.cells.take(width + 1)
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
			s, owned = sv.reshape(s, s.width, func(to, from row) { copy(to, from) }), true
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
func (sv *solver) dropLoners(s system, from int) system {
	tied := sv.cells.take(s.width) // 1 or 0.
	for side, rows := range [...][]row{s.eqs, s.ineqs} {
		for _, r := range rows {
			first := r.first()
			if side == 0 {
				tied[first] = 1
			}
			for v := first + 1; v < s.width; v++ {
				if r[v] != 0 {
					tied[first], tied[v] = 1, 1
				}
			}
		}
	}
	s.ineqs = slices.DeleteFunc(s.ineqs, func(r row) bool { return r.first() >= from && tied[r.first()] == 0 })
	return s
}

// first returns the first variable that has a coefficient.
func (r row) first() int { return slices.IndexFunc(r, func(c int64) bool { return c != 0 }) }
