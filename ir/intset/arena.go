package intset

import "sync"

// An arena hands out the slices of one query from chunks, of which the last then serves the next query.
type arena[T any] struct {
	chunk []T
	used  int
}

const minChunk, maxChunk = 1 << 6, 1 << 14

// take returns n zero values.
func (a *arena[T]) take(n int) []T {
	if a.used+n > len(a.chunk) {
		a.chunk, a.used = make([]T, max(n, minChunk, min(2*len(a.chunk), maxChunk))), 0
	}
	a.used += n
	return a.chunk[a.used-n : a.used : a.used]
}

func (a *arena[T]) reset() {
	clear(a.chunk[:a.used])
	a.used = 0
}

var solvers sync.Pool

// solver returns a solver, and the constraints of s as its rows. They last until it is released.
func (s *Set) solver() (*solver, system) {
	sv, ok := solvers.Get().(*solver)
	if !ok {
		sv = new(solver)
	}
	sv.work, sv.failed = 0, s.overflowed
	return sv, system{s.width, sv.rowsOf(s.eqs, s.width), sv.rowsOf(s.ineqs, s.width)}
}

func (sv *solver) release() {
	sv.cells.reset()
	sv.rows.reset()
	solvers.Put(sv)
}
