package ktirchecklegality

import (
	"errors"
	"slices"

	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/intset"
)

// maxPoints bounds the work for one delivery. The chip has 32 cores, so a real one lists at most about a thousand.
const maxPoints = 1 << 16

// tiles are the points of a set of one dimension, in order. They are unknown if the set is unbounded.
type tiles struct {
	ids   []int64
	known bool
}

// firstOutside returns the first tile that is known not to be in the other set.
func (t tiles) firstOutside(other tiles) (int64, bool) {
	for _, id := range t.ids {
		if _, found := slices.BinarySearch(other.ids, id); other.known && !found {
			return id, true
		}
	}
	return 0, false
}

type group struct {
	number               int64
	producers, consumers tiles
	hasDependency        bool
	sources              []tiles // For each consumer, if there is a dependency set.
}

// A lister enumerates sets until it has seen maxPoints points in all.
type lister struct {
	seen int
	err  error
}

func (l *lister) list(set *affine.Set, symbols ...int64) (listed tiles) {
	if l.err != nil {
		return listed
	}
	points, err := intset.Bind(set, symbols[:set.NumSymbols()])
	if err == nil {
		err = points.Each(maxPoints-l.seen, func(point []int64) bool {
			listed.ids = append(listed.ids, point[0])
			return true
		})
	}
	if errors.Is(err, intset.ErrTooLarge) {
		l.err = err
	}
	l.seen, listed.known = l.seen+len(listed.ids), err == nil
	return listed
}

// listGroups enumerates each group of a future. The dependency set may be nil.
func listGroups(produce ktdp.InterTileProduceOp, consumers, dependency *affine.Set) ([]group, error) {
	var l lister
	numbers := l.list(produce.FutureType().Groups()).ids
	groups := make([]group, len(numbers))
	for i, number := range numbers {
		g := &groups[i]
		g.number, g.hasDependency = number, dependency != nil
		g.producers, g.consumers = l.list(produce.ProducerTilesPerGroup(), number), l.list(consumers, number)
		for i := 0; g.hasDependency && i < len(g.consumers.ids); i++ {
			g.sources = append(g.sources, l.list(dependency, g.consumers.ids[i], number))
		}
	}
	return groups, l.err
}
