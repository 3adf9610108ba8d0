package shaping

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// Under returns the reassociation that merges r's groups into those of coarse, both being of one expanded shape.
// It fails if a group of r straddles two of coarse.
func (r Reassociation) Under(coarse Reassociation) (Reassociation, bool) {
	lengths, next := make([]int, len(coarse)), 0
	for i, group := range coarse {
		last := group[len(group)-1]
		end := r.GroupOf(last)
		if end < 0 || r[end][len(r[end])-1] != last {
			return nil, false
		}
		lengths[i], next = end+1-next, end+1
	}
	return GroupsOf(lengths...), true
}

// Determines reports whether the collapsed shape fixes every size of the expanded one.
func (r Reassociation) Determines(expanded []int64) bool {
	for i := range r {
		if group := Group(r, i, expanded); ir.CountDynamic(group) > 1 || ir.CountDynamic(group) == 1 && slices.Contains(group, 0) {
			return false
		}
	}
	return true
}

// FindCollapse returns a reassociation that is sure to turn one shape into another with as many elements. Dimensions of
// size 1 join the group after them, or else the last.
func FindCollapse(wide, narrow []int64) (Reassociation, bool) {
	lengths, ok := groupLengths(wide, narrow)
	return GroupsOf(lengths...), ok
}

func groupLengths(wide, narrow []int64) (lengths []int, ok bool) {
	if ir.CountDynamic(narrow) > 1 || slices.Contains(wide, 0) {
		return nil, false
	}
	for i, size := range narrow {
		fits := func(n int) bool { return ir.NumElements(wide[:n]) == size }
		if size == ir.Dynamic {
			rest := ir.NumElements(narrow[i+1:])
			fits = func(n int) bool { return slices.Contains(wide[:n], ir.Dynamic) && ir.NumElements(wide[n:]) == rest }
		}
		n := 1
		for n <= len(wide) && !fits(n) {
			n++
		}
		if n > len(wide) {
			return nil, false
		}
		lengths, wide = append(lengths, n), wide[n:]
	}
	if len(lengths) > 0 {
		lengths[len(lengths)-1] += len(wide)
	}
	return lengths, ir.NumElements(wide) == 1
}

// FindCollapseThrough is FindCollapse for two shapes that are known to collapse, by their own groups, to one shape.
func FindCollapseThrough(wide, narrow []int64, wideGroups, narrowGroups Reassociation) (Reassociation, bool) {
	if len(wideGroups) == 0 {
		return FindCollapse(wide, narrow)
	}
	var all []int
	for i := range wideGroups {
		lengths, ok := groupLengths(Group(wideGroups, i, wide), Group(narrowGroups, i, narrow))
		if !ok {
			return nil, false
		}
		all = append(all, lengths...)
	}
	return GroupsOf(all...), true
}
