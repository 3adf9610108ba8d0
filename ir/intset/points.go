package intset

import "errors"

// Each visits the points of s in lexicographic order until visit returns false, reusing the slice.
// It returns ErrUnbounded before any visit, or ErrTooLarge in place of a point past the limit.
func (s *Set) Each(limit int, visit func(point []int64) bool) error {
	if s.NumLocals() > fewLocals {
		if points, ok := s.scan(); ok {
			return visitAll(points, limit, visit)
		}
	}
	box, err := s.BoundingBox()
	if errors.Is(err, ErrEmpty) {
		return nil
	} else if err != nil {
		return err
	}
	sv, rows := s.solver()
	defer sv.release()
	w := walker{solver: sv, all: rows, set: s, box: box, shadows: make([]system, s.numVars+1), limit: limit, visit: visit}
	w.shadows[s.numVars], w.exact = w.project(rows, s.numVars)
	for n := s.numVars - 1; n > 0; n-- {
		w.shadows[n], _ = w.project(w.shadows[n+1], n)
	}
	w.walk(make([]int64, 0, s.numVars))
	return w.err()
}

// Count returns the number of points in s, or ErrTooLarge if it exceeds the limit.
func (s *Set) Count(limit int) (count int, err error) {
	err = s.Each(limit, func([]int64) bool { count++; return true })
	return count, err
}

type walker struct {
	*solver
	all     system
	set     *Set
	box     []Range
	shadows []system // Entry n covers the first n coordinates of every point.
	exact   bool     // The last shadow is the set.
	limit   int
	visit   func([]int64) bool
	stopped bool
}

// walk visits the points that start with prefix, and reports whether there were any.
func (w *walker) walk(prefix []int64) (found bool) {
	n := len(prefix)
	if n == w.set.numVars {
		return w.reach(prefix)
	}
	r := w.rangeAfter(w.shadows[n+1], prefix)
	for v := max(r.Min, w.box[n].Min); v <= min(r.Max, w.box[n].Max) && !w.stopped && !w.failed; v++ {
		if w.walk(append(prefix, v)) {
			found = true
			continue
		}
		// Gaps can be vast, so solve for the end of this one.
		rest := w.fix(w.all, prefix)
		if rest = rest.withIneq(rest.single(0, 1, -v-1)); !w.feasible(rest) {
			break
		}
		v = w.least(rest, 1, v+1) - 1
	}
	return found
}

// reach visits a point of the last shadow if it is in the set.
func (w *walker) reach(point []int64) bool {
	if !w.exact && !w.feasible(w.fix(w.all, point)) {
		return false
	}
	w.work = 0 // Each point has its own budget.
	w.limit--
	w.failed = w.failed || w.limit < 0
	w.stopped = w.failed || !w.visit(point)
	return true
}
