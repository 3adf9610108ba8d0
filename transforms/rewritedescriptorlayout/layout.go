package rewritedescriptorlayout

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
)

// A part says how much of a logical coordinate a physical one holds.
type part int64

const (
	whole part = tt.PhysIdentity
	stick part = tt.PhysFloorDiv
	lane  part = tt.PhysMod
)

// An axis is one physical dim.
type axis struct {
	dim   int64 // The logical dim that it comes from.
	part  part
	width int64 // Lanes per stick, or 0 for a whole dim.
}

// A layout lists the physical dims. Each logical dim has a whole axis, or a stick and a lane of one width.
type layout []axis

// layoutOf returns what a marker says of an array of the given rank, if that gives each element a place of its own.
func layoutOf(marker tt.SpyreTensorLayoutOp, rank int) (layout, error) {
	var l layout
	for k, dim := range marker.PhysSrc() {
		if dim >= int64(rank) {
			return nil, refuse(marker, "phys_src out of range: the view has rank %d", rank)
		}
		a := axis{dim: dim, part: part(marker.PhysOp()[k])}
		if a.part != whole {
			a.width = marker.PhysArg()[k]
		}
		l = append(l, a)
	}
	for dim := range int64(rank) {
		switch s, n := l.find(dim, stick), l.find(dim, lane); {
		case l.find(dim, whole) >= 0:
		case s < 0 && n < 0:
			return nil, refuse(marker, "logical dim %d appears in no physical dim", dim)
		case s < 0 || n < 0:
			return nil, refuse(marker, "logical dim %d needs both a floordiv entry and a mod entry", dim)
		case l[s].width != l[n].width:
			return nil, refuse(marker, "logical dim %d has floordiv %d but mod %d", dim, l[s].width, l[n].width)
		}
	}
	return l, nil
}

// find returns the position of an axis, or -1.
func (l layout) find(dim int64, p part) int {
	return slices.IndexFunc(l, func(a axis) bool { return a.dim == dim && a.part == p })
}

// width returns the lanes per stick of a logical dim, or 0 if it is not split.
func (l layout) width(dim int64) int64 {
	if k := l.find(dim, lane); k >= 0 {
		return l[k].width
	}
	return 0
}

// sliceDims returns the logical dims in the order that they have once each stick is fixed.
func (l layout) sliceDims() []int64 {
	var dims []int64
	for _, a := range l {
		if a.part != stick {
			dims = append(dims, a.dim)
		}
	}
	return dims
}

// renumbered returns the layout in which logical dim d is called names[d].
func (l layout) renumbered(names []int64) layout {
	l = slices.Clone(l)
	for k := range l {
		l[k].dim = names[l[k].dim]
	}
	return l
}

// shape returns the physical shape for a logical one.
func (l layout) shape(logical []int64) []int64 {
	shape := make([]int64, len(l))
	for k, a := range l {
		shape[k] = a.extent(logical[a.dim])
	}
	return shape
}

// coordinates returns the physical coordinates for logical ones.
func (l layout) coordinates(logical []affine.Expr) []affine.Expr {
	physical := make([]affine.Expr, len(l))
	for k, a := range l {
		physical[k] = a.coordinate(logical[a.dim])
	}
	return physical
}

func (a axis) extent(logical int64) int64 {
	switch {
	case a.part == lane:
		return a.width
	case a.part == stick && logical > 0:
		return (logical-1)/a.width + 1
	default:
		return logical
	}
}

func (a axis) coordinate(logical affine.Expr) affine.Expr {
	switch a.part {
	case stick:
		return affine.FloorDiv(logical, affine.Const(a.width))
	case lane:
		return affine.Mod(logical, affine.Const(a.width))
	default:
		return logical
	}
}

// holdsWholeSticks reports whether each split dim of a logical shape fills its sticks.
func (l layout) holdsWholeSticks(logical []int64) bool {
	return !slices.ContainsFunc(l, func(a axis) bool {
		return a.part == stick && (logical[a.dim] == ir.Dynamic || logical[a.dim] == 0 || logical[a.dim]%a.width != 0)
	})
}
