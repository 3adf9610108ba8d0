package intset

import "slices"

// Eliminating many divisions is exponential, while trying each point of a small range is not. So a set with more than
// fewLocals is scanned first, for at most maxScanSteps.
const (
	fewLocals    = 4
	maxScanSteps = 1 << 18
)

// A scanner tries each value that a column can take after those before it.
type scanner struct {
	*solver
	set    *Set
	levels []system // Entry n has the rows whose last variable is column n.
	steps  int
	points [][]int64
}

// scan returns the points of a set that has locals, in order, if each column has a small range given those before it.
func (s *Set) scan() (points [][]int64, ok bool) {
	sv, rows := s.solver()
	defer sv.release()
	sc := scanner{solver: sv, set: s, levels: make([]system, s.width)}
	levelOf := func(r row) *system {
		last := s.width - 1
		for last > 0 && r[last] == 0 {
			last--
		}
		return &sc.levels[last]
	}
	for _, r := range rows.eqs {
		level := levelOf(r)
		level.eqs = append(level.eqs, r)
	}
	for _, r := range rows.ineqs {
		level := levelOf(r)
		level.ineqs = append(level.ineqs, r)
	}
	sc.extend(make([]int64, 0, s.width))
	return sc.points, !sc.failed
}

// extend collects the points that start with prefix, and reports whether there were any.
func (sc *scanner) extend(prefix []int64) (found bool) {
	n, numVars := len(prefix), sc.set.numVars
	if n == sc.set.width {
		sc.points = append(sc.points, slices.Clone(prefix[:numVars]))
		return true
	}
	r := sc.rangeAfter(sc.levels[n], prefix)
	sc.failed = sc.failed || r.Min <= r.Max && !r.IsBounded()
	for v := r.Min; v <= r.Max && !sc.failed && (n < numVars || !found); v++ {
		sc.steps++
		sc.failed = sc.steps > maxScanSteps
		found = sc.extend(append(prefix, v)) || found
	}
	return found
}

func visitAll(points [][]int64, limit int, visit func(point []int64) bool) error {
	for i, point := range points {
		if i >= limit {
			return ErrTooLarge
		}
		if !visit(point) {
			break
		}
	}
	return nil
}
