package dependence

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	algebra "github.com/strata-compiler/strata/ir/affine"
)

// A family holds accesses of one block that differ only by constants in their subscripts, as unrolling leaves them.
// Its hull is one access that stands for them all, so most questions about their pairs need be asked only once.
type family []member

type member struct {
	Access
	offsets []int64
}

// fewAccesses is how many are cheaper to compare in pairs than to sort into families.
const fewAccesses = 8

// maxOffset keeps the extent of a hull from overflowing.
const maxOffset = 1 << 40

// splitOffset returns e as a sum whose second term is a constant.
func splitOffset(e algebra.Expr) (rest algebra.Expr, offset int64) {
	rest, last := algebra.Const(0), e
	if e.Kind() == algebra.KindAdd {
		rest, last = e.LHS(), e.RHS()
	}
	if n, ok := last.AsConst(); ok && -maxOffset < n && n < maxOffset {
		return rest, n
	}
	return e, 0
}

// families sorts accesses into families, each in the order of its offsets and without repeats.
func families(accesses []Access) []family {
	all, positions := make([]family, 0, len(accesses)), map[likeness]int{}
	for _, a := range accesses {
		m, bare := member{Access: a}, a
		if a.IsElement() {
			bare.Subscripts = a.Subscripts.Composed()
			rests := slices.Clone(bare.Subscripts.Map.Results())
			m.Subscripts, m.offsets = bare.Subscripts, make([]int64, len(rests))
			for i, e := range rests {
				rests[i], m.offsets[i] = splitOffset(e)
			}
			bare.Subscripts = bare.Subscripts.WithResults(rests...)
		}
		key, ok := bare.likeness()
		if i, known := positions[key]; ok && known {
			all[i] = append(all[i], m)
			continue
		} else if ok {
			positions[key] = len(all)
		}
		all = append(all, family{m})
	}
	for i, f := range all {
		slices.SortFunc(f, func(a, b member) int { return slices.Compare(a.offsets, b.offsets) })
		all[i] = slices.CompactFunc(f, func(a, b member) bool { return slices.Equal(a.offsets, b.offsets) })
	}
	return all
}

// hull returns an access to the box around the members.
func (f family) hull() Access {
	hull := f[0].Access
	if len(f) == 1 {
		return hull
	}
	starts := slices.Clone(hull.Subscripts.Map.Results())
	hull.Extent = make([]int64, len(starts))
	for dim, e := range starts {
		rest, least := splitOffset(e)
		greatest := least
		for _, m := range f {
			least, greatest = min(least, m.offsets[dim]), max(greatest, m.offsets[dim])
		}
		starts[dim], hull.Extent[dim] = algebra.Add(rest, algebra.Const(least)), greatest-least+1
	}
	hull.Subscripts = hull.Subscripts.WithResults(starts...)
	return hull
}

// hulls returns accesses that reach as far as the given ones along each dimension, and no further.
func hulls(accesses []Access) (all []Access) {
	if len(accesses) <= fewAccesses {
		return Distinct(accesses)
	}
	for _, f := range families(accesses) {
		all = append(all, f.hull())
	}
	return all
}

// anyAcross reports whether a member of each family matches. It halves the families only while their hulls match.
func anyAcross(f, g family, matches func(a, b Access) bool) bool {
	if len(f) < len(g) {
		f, g = g, f
	}
	half := len(f) / 2
	return matches(f.hull(), g.hull()) && (half == 0 || anyAcross(f[:half], g, matches) || anyAcross(f[half:], g, matches))
}

// anyWithin is anyAcross for a family and itself.
func anyWithin(f family, matches func(a, b Access) bool) bool {
	hull, half := f.hull(), len(f)/2
	return matches(hull, hull) &&
		(half == 0 || anyWithin(f[:half], matches) || anyWithin(f[half:], matches) || anyAcross(f[:half], f[half:], matches))
}

// AnyConflict reports whether two accesses that conflict, or a write and itself, match. It may ask about a pair in
// either order, and about an access that stands for several of one block. So matches must be symmetric, see no more of
// an op than its block, and stay true as an access grows.
func (an *Analysis) AnyConflict(accesses []Access, matches func(a, b Access) bool) bool {
	// Where there is a match, there is often one among the first few.
	few := accesses
	if len(accesses) > fewAccesses {
		few = accesses[:fewAccesses/2]
	}
	for i, a := range few {
		if slices.ContainsFunc(few[i:], func(b Access) bool { return an.Conflict(a, b) && matches(a, b) }) {
			return true
		}
	}
	if len(few) == len(accesses) {
		return false
	}
	// Those of a distinct buffer can meet only one another and, unless it is hidden, the rest.
	groups := GroupBy(accesses, func(a Access) *ir.Value {
		if an.IsDistinct(a.Root()) {
			return a.Root()
		}
		return nil
	})
	var exposed, rest []family
	for _, group := range groups {
		all := families(group)
		for i, f := range all {
			if f[0].Writes && (anyWithin(f, matches) || an.anyAgainst(f, all[:i], false, matches) || an.anyAgainst(f, all[i+1:], true, matches)) {
				return true
			}
		}
		if !an.IsDistinct(group[0].Root()) {
			rest = all
		} else if an.MayAlias(group[0].Memref, nil) {
			exposed = append(exposed, all...)
		}
	}
	return slices.ContainsFunc(exposed, func(f family) bool { return f[0].Writes && an.anyAgainst(f, rest, true, matches) }) ||
		slices.ContainsFunc(rest, func(f family) bool { return f[0].Writes && an.anyAgainst(f, exposed, false, matches) })
}

// anyAgainst is anyAcross for a family that writes and those of some others that it conflicts with, which read or, if
// asked, write.
func (an *Analysis) anyAgainst(f family, others []family, writers bool, matches func(a, b Access) bool) bool {
	return slices.ContainsFunc(others, func(g family) bool {
		return (writers || !g[0].Writes) && an.Conflict(f[0].Access, g[0].Access) && anyAcross(f, g, matches)
	})
}

// GroupBy sorts accesses by a value, which may be nil. It keeps the order of the text, among groups and within each.
func GroupBy(accesses []Access, valueOf func(Access) *ir.Value) (groups [][]Access) {
	positions := map[*ir.Value]int{}
	for _, a := range accesses {
		v := valueOf(a)
		i, known := positions[v]
		if !known {
			i, positions[v], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], a)
	}
	return groups
}
