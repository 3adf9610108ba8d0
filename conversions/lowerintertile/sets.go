package lowerintertile

import (
	"slices"

	"github.com/strata-compiler/strata/ir/affine"
)

// lookUp returns an expression that equals table[x] wherever x is an index of the table.
//
// x floordiv m is 0 below m and 1 at m, so adding a multiple of it corrects entry m and leaves the earlier ones alone.
// That fits any table, and one that follows from a regular grid needs a term for each axis at most.
func lookUp(table []int64, x affine.Expr) affine.Expr {
	sum, rest := affine.Const(0), slices.Clone(table)
	for m := 1; m < len(rest); m++ {
		if step := rest[m] - table[0]; step != 0 {
			sum = affine.Add(sum, affine.Mul(affine.FloorDiv(x, affine.Const(int64(m))), affine.Const(step)))
			for i := m; i < len(rest); i++ {
				rest[i] -= int64(i/m) * step
			}
		}
	}
	return affine.Add(sum, affine.Const(table[0]))
}

func between(x, first, last affine.Expr) []affine.Constraint {
	return []affine.Constraint{{Expr: affine.Sub(x, first)}, {Expr: affine.Add(affine.Neg(x), last)}}
}

func equal(a, b affine.Expr) affine.Constraint {
	return affine.Constraint{Expr: affine.Sub(a, b), IsEq: true}
}

// membership returns the constraints that put tile d0 in a group.
func (t *team) membership(group affine.Expr) []affine.Constraint {
	tile := affine.Dim(0)
	if !slices.IsSorted(t.groupOf) {
		return append(between(tile, affine.Const(0), affine.Const(t.tiles()-1)), equal(lookUp(t.groupOf, tile), group))
	}
	first := affine.Mul(group, affine.Const(int64(t.size())))
	return between(tile, first, affine.Add(first, affine.Const(int64(t.size()-1))))
}

// producers returns the set (i)[g] of each group's tiles.
func (t *team) producers() *affine.Set { return affine.NewSet(1, 1, t.membership(affine.Symbol(0))...) }

// leaderSet returns the set (i)[g] of each group's leader.
func (t *team) leaderSet() *affine.Set {
	return affine.NewSet(1, 1, equal(affine.Dim(0), lookUp(t.leaders, affine.Symbol(0))))
}

// A gap is, for each consumer, the tiles from start up to end that it skips. Zeros make an empty one.
type gap struct{ start, end []int64 }

// dependencies returns the set (p)[c, g] of the producers that each consumer needs: the members of its group from its
// first source to its last, less the gaps between.
func (t *team) dependencies(needs [][]bool) *affine.Set {
	first, last := make([]int64, t.tiles()), make([]int64, t.tiles())
	var gaps []gap
	for _, members := range t.groups {
		for position, consumer := range members {
			used, previous := 0, -1
			for source, isNeeded := range needs[position] {
				switch {
				case !isNeeded:
					continue
				case previous < 0:
					first[consumer] = members[source]
				case previous < source-1:
					if used == len(gaps) {
						gaps = append(gaps, gap{make([]int64, t.tiles()), make([]int64, t.tiles())})
					}
					gaps[used].start[consumer], gaps[used].end[consumer] = members[previous+1], members[source]
					used++
				}
				last[consumer], previous = members[source], source
			}
		}
	}
	producer, consumer := affine.Dim(0), affine.Symbol(0)
	constraints := append(t.membership(affine.Symbol(1)), between(producer, lookUp(first, consumer), lookUp(last, consumer))...)
	// This is -1 for a producer before the tile, and otherwise 0. Outside a gap it is the same for both ends.
	side := func(tiles []int64) affine.Expr {
		return affine.FloorDiv(affine.Sub(producer, lookUp(tiles, consumer)), affine.Const(t.tiles()))
	}
	for _, gap := range gaps {
		constraints = append(constraints, equal(side(gap.start), side(gap.end)))
	}
	return affine.NewSet(1, 2, constraints...)
}
