package lowerintertile

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/intset"
)

func randomTeam(random *rand.Rand, groups, size int) *team {
	t := &team{groupOf: make([]int64, groups*size)}
	for members := range slices.Chunk(random.Perm(groups*size), size) {
		var tiles []int64
		for _, tile := range members {
			tiles = append(tiles, int64(tile))
		}
		t.groups = append(t.groups, slices.Sorted(slices.Values(tiles)))
	}
	slices.SortFunc(t.groups, slices.Compare)
	for g, members := range t.groups {
		t.leaders = append(t.leaders, members[random.IntN(size)])
		for _, tile := range members {
			t.groupOf[tile] = int64(g)
		}
	}
	return t
}

func expectPoints(t *testing.T, want []int64, set *affine.Set, symbols ...int64) {
	t.Helper()
	var got []int64
	points, err := intset.Bind(set, symbols)
	if err == nil {
		err = points.Each(maxTiles, func(point []int64) bool { got = append(got, point[0]); return true })
	}
	if err != nil || !slices.Equal(got, want) {
		t.Fatalf("%v at %v has %v (error %v), want %v", set, symbols, got, err, want)
	}
}

func TestSetsHoldExactlyTheTilesOfAnyTable(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		size := 2 + random.IntN(7)
		team := randomTeam(random, 1+random.IntN(32/size), size)
		needs := make([][]bool, size)
		for i := range needs {
			for range size {
				needs[i] = append(needs[i], random.IntN(2) == 0)
			}
			needs[i][random.IntN(size)] = true
		}
		producers, leaders, dependencies := team.producers(), team.leaderSet(), team.dependencies(needs)
		for g, members := range team.groups {
			expectPoints(t, members, producers, int64(g))
			expectPoints(t, team.leaders[g:g+1], leaders, int64(g))
			for position, consumer := range members {
				sources := slices.DeleteFunc(slices.Clone(members), func(tile int64) bool { return !needs[position][slices.Index(members, tile)] })
				expectPoints(t, sources, dependencies, consumer, int64(g))
			}
		}
	}
}
