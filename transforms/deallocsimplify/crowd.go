package deallocsimplify

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A crowd indexes a list of buffers by their origins. Two are apart, and so views of different allocations, if one is
// fresh, the other is tame, and they have no root in common.
type crowd struct {
	// latest leads from a root to the claims on it, counting from 1.
	latest ir.Table[ir.Value, int]
	claims []claim
	// wild are the positions of those that are not tame, and foreign of those that are not fresh.
	all, wild, foreign []int
}

// A claim is the position of a buffer that may be a view of some root.
type claim struct{ position, previous int }

// crowdOf takes the place of the last crowd.
func (o *origins) crowdOf(buffers []*ir.Value) *crowd {
	c := &o.crowd
	c.latest.Clear()
	c.claims, c.all, c.wild, c.foreign = c.claims[:0], c.all[:0], c.wild[:0], c.foreign[:0]
	for i, buffer := range buffers {
		from := o.of(buffer)
		for _, root := range from.roots {
			latest := c.latest.Slot(root)
			c.claims = append(c.claims, claim{i, *latest})
			*latest = len(c.claims)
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
	return slices.ContainsFunc(strangers, matches) || slices.ContainsFunc(from.roots, func(root *ir.Value) bool {
		for k := c.latest.Get(root); k > 0; k = c.claims[k-1].previous {
			if matches(c.claims[k-1].position) {
				return true
			}
		}
		return false
	})
}

// near returns the positions of the buffers that are not apart from an origin, in order.
func (c *crowd) near(from *origin) (positions []int) {
	c.anyNear(from, func(i int) bool { positions = append(positions, i); return false })
	slices.Sort(positions)
	return slices.Compact(positions)
}
