package intset

import (
	"math"

	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/checked"
)

// A Range is the integers from Min to Max, inclusive.
type Range struct{ Min, Max int64 }

// The ends of a Range that has no bound.
const (
	NoMin = math.MinInt64
	NoMax = math.MaxInt64
)

// IsBounded reports whether r has both bounds.
func (r Range) IsBounded() bool { return r.Min != NoMin && r.Max != NoMax }

// Bounds returns the least and the greatest value that l takes on s, or ErrEmpty.
func (s *Set) Bounds(l affine.Linear) (Range, error) {
	if s.isWide() {
		return s.boundsByParts(l)
	}
	return s.bounds(l)
}

func (s *Set) bounds(l affine.Linear) (Range, error) {
	// The value becomes variable 0.
	value := s.Clone()
	value.AddEq(l)
	sv, rows := value.solver()
	defer sv.release()
	rows = sv.insertColumns(rows, 0, 1)
	rows.eqs[len(s.eqs)][0] = -1
	bounds, ok := sv.bounds(rows)
	if !ok && !sv.failed {
		return Range{}, ErrEmpty
	}
	return bounds, sv.err()
}

// bounds returns the exact range of variable 0, unless s is empty.
func (sv *solver) bounds(s system) (Range, bool) {
	shadow, exact := sv.project(s, 1)
	r := sv.rangeAfter(shadow, nil)
	if r.Min > r.Max || !exact && !sv.feasible(s) {
		return r, false
	}
	// A set that has a point is unbounded in the same directions as its shadow.
	if !exact && r.Min != NoMin {
		r.Min = sv.least(s, 1, r.Min)
	}
	if !exact && r.Max != NoMax {
		r.Max = -sv.least(s, -1, -r.Max)
	}
	return r, true
}

// least returns the least value of direction * variable 0 in s, which has a point and none below from.
func (sv *solver) least(s system, direction, from int64) int64 {
	reaches := func(limit int64) bool { return sv.feasible(s.withIneq(s.single(0, -direction, limit))) }
	to := from
	for step := int64(1); !reaches(to) && !sv.failed; step = sv.mulAdd(step, 2, 0) {
		from, to = to+1, sv.mulAdd(1, to, step)
	}
	for from < to && !sv.failed {
		if middle := from + (to-from)/2; reaches(middle) {
			to = middle
		} else {
			from = middle + 1
		}
	}
	return to
}

// rangeAfter returns the values that the last variable of s can take after those of all the others.
func (sv *solver) rangeAfter(s system, others []int64) Range {
	r := Range{NoMin, NoMax}
	constrain := func(coeff, constant int64) {
		switch bound, _ := checked.FloorDiv(constant, abs(coeff)); {
		case coeff > 0:
			r.Min = max(r.Min, -bound)
		case coeff < 0:
			r.Max = min(r.Max, sv.check(bound, bound != NoMax))
		case constant < 0:
			r = Range{1, 0}
		}
	}
	for _, eq := range s.eqs {
		coeff, constant := eq[len(others)], sv.partial(eq, others)
		constrain(coeff, constant)
		constrain(-coeff, -constant)
	}
	for _, ineq := range s.ineqs {
		constrain(ineq[len(others)], sv.partial(ineq, others))
	}
	return r
}

// BoundingBox returns the exact range of each variable, ErrEmpty or ErrUnbounded.
func (s *Set) BoundingBox() ([]Range, error) {
	if s.numVars == 0 {
		_, err := s.Bounds(affine.Linear{})
		return nil, err
	}
	box := make([]Range, s.numVars)
	for v := range box {
		var err error
		if box[v], err = s.Bounds(affine.Unit(v)); err != nil {
			return nil, err
		}
		if !box[v].IsBounded() {
			return nil, ErrUnbounded
		}
	}
	return box, nil
}

// maxBoxPoints bounds the points that AsBox counts when it has no quicker way.
const maxBoxPoints = 1 << 18

// AsBox returns the bounding box, and whether s fills it.
func (s *Set) AsBox() (box []Range, isBox bool, err error) {
	if box, err = s.BoundingBox(); err != nil {
		return nil, false, err
	}
	sv, rows := s.solver()
	defer sv.release()
	shadow, exact := sv.project(rows, s.numVars)
	if isBox = sv.holdsOn(shadow, box); exact || !isBox || sv.failed {
		return box, isBox, sv.err()
	}
	// The points of a box come in the order of an odometer.
	next, wrapped := make([]int64, len(box)), false
	for v, r := range box {
		next[v] = r.Min
	}
	err = s.Each(maxBoxPoints, func(point []int64) bool {
		wrapped = true
		for v := len(box) - 1; v >= 0; v-- {
			isBox = isBox && point[v] == next[v]
			if wrapped {
				if next[v]++; next[v] > box[v].Max {
					next[v] = box[v].Min
				} else {
					wrapped = false
				}
			}
		}
		return isBox
	})
	return box, isBox && wrapped, err
}

// holdsOn reports whether every point of the box satisfies s.
func (sv *solver) holdsOn(s system, box []Range) bool {
	least := func(r row, direction int64) int64 {
		sum := direction * r.constant()
		for v, c := range r.coeffs() {
			sum = min(sv.mulAdd(direction*c, box[v].Min, sum), sv.mulAdd(direction*c, box[v].Max, sum))
		}
		return sum
	}
	holds := true
	for _, eq := range s.eqs {
		holds = holds && least(eq, 1) >= 0 && least(eq, -1) >= 0
	}
	for _, ineq := range s.ineqs {
		holds = holds && least(ineq, 1) >= 0
	}
	return holds
}
