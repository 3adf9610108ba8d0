package deallocsimplify

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A crowd indexes a list of buffers by their origins. Most of a long list are surely allocated here, and so need be
// compared only with those that have a root in common with them, or an unknown one.
type crowd struct {
	claimants ir.Table[ir.Value, []int]
	// wild are the positions of those that are not tame, and foreign of those that are not fresh.
	all, wild, foreign []int
}

func (o *origins) crowdOf(buffers []*ir.Value) *crowd {
	c := new(crowd)
	for i, buffer := range buffers {
		from := o.of(buffer)
		for _, root := range from.roots {
			c.claimants.Set(root, append(c.claimants.Get(root), i))
		}
		if c.all = append(c.all, i); !from.tame {
			c.wild = append(c.wild, i)
		}
		if !from.fresh {
			c.foreign = append(c.foreign, i)
		}
	}
	return c
}

// anyNear reports whether the position matches of a buffer that is not apart from an origin. It may ask about one twice.
func (c *crowd) anyNear(from *origin, matches func(int) bool) bool {
	strangers := c.all
	if from.fresh {
		strangers = c.wild
	} else if from.tame {
		strangers = c.foreign
	}
	return slices.ContainsFunc(strangers, matches) ||
		slices.ContainsFunc(from.roots, func(root *ir.Value) bool { return slices.ContainsFunc(c.claimants.Get(root), matches) })
}

// near returns the positions of the buffers that are not apart from an origin, in order.
func (c *crowd) near(from *origin) (positions []int) {
	c.anyNear(from, func(i int) bool { positions = append(positions, i); return false })
	slices.Sort(positions)
	return slices.Compact(positions)
}
