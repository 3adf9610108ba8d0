package machine

import (
	"slices"

	"github.com/strata-compiler/strata/interp/tile"
)

// A View gives coordinates to memory. It is the value of a memref, a descriptor or a block pointer.
type View struct {
	Elem *tile.Elem
	// Segment is nil for global memory, where the address tells the segment.
	Segment *Segment
	// Base is the address of the buffer in bytes. Layout counts elements from there.
	Base int64
	tile.Layout
	Sizes []int64
	// Vector, unless nil, is the shape of each element, which is then a vector of Elem. Accesses go through Scalars.
	Vector []int64
	// Owned, if set, takes the place of Sizes as the coordinates that may be accessed.
	Owned *Domain
	// Parts are the views that make up a distributed one, each for the coordinates that it owns.
	Parts []*View

	// Position is where a block pointer stands.
	Position []int64
	// PadsWithNaN says what a descriptor gives outside its sizes.
	PadsWithNaN bool
}

// Clone implements tile.Ref.
func (v *View) Clone() tile.Ref {
	clone := new(View)
	clone.Set(v)
	clone.Owned, clone.Parts = v.Owned.clone(), slices.Clone(v.Parts)
	for i, part := range v.Parts {
		clone.Parts[i] = part.Clone().(*View)
	}
	return clone
}

// Set makes v equal to another view, reusing its storage.
func (v *View) Set(other *View) {
	sizes, strides, position := v.Sizes[:0], v.Strides[:0], v.Position[:0]
	*v = *other
	v.Sizes, v.Strides, v.Position = append(sizes, other.Sizes...), append(strides, other.Strides...), append(position, other.Position...)
}

// Scalars returns a view of the same memory in which the dimensions of any vector elements follow its own.
func (v *View) Scalars() *View {
	if v.Vector == nil {
		return v
	}
	scalars, lanes := v.Clone().(*View), int64(tile.Count(v.Vector))
	scalars.Vector, scalars.Offset, scalars.Sizes = nil, v.Offset*lanes, append(scalars.Sizes, v.Vector...)
	for k := range v.Strides {
		scalars.Strides[k] *= lanes
	}
	scalars.Strides = append(scalars.Strides, tile.Dense(v.Vector).Strides...)
	return scalars
}

// ViewOf returns the view that a register holds.
func ViewOf(v *tile.Value) *View {
	view, ok := v.Ref.(*View)
	if !ok {
		tile.Failf("an operand refers to no memory")
	}
	return view
}

// Address returns the address in bytes of the element at a point.
func (v *View) Address(point []int64) int64 { return v.Base + v.At(point)*v.Elem.Size }

// Bounds returns the coordinates on an axis that v may own: low <= c < high.
func (v *View) Bounds(axis int) (low, high int64) {
	if v.Owned != nil {
		return v.Owned.Low[axis], v.Owned.High[axis]
	}
	return 0, v.Sizes[axis]
}

// IsBox reports whether v owns all that is within its bounds, and lays that out by its own strides.
func (v *View) IsBox() bool { return v.Parts == nil && (v.Owned == nil || v.Owned.IsBox) }

func (v *View) owns(point []int64) bool {
	if v.Owned != nil {
		return v.Owned.Contains(point)
	}
	for k, p := range point {
		if p < 0 || p >= v.Sizes[k] {
			return false
		}
	}
	return true
}

// owner returns the ordinary view that holds a point, or nil, and the point's address.
func (v *View) owner(point []int64) (*View, int64) {
	if v.Parts == nil {
		if !v.owns(point) {
			return nil, 0
		}
		return v, v.Address(point)
	}
	for _, part := range v.Parts {
		owner, address := part.owner(point)
		if owner == nil {
			continue
		}
		if part.Parts == nil {
			for k, stride := range part.Strides {
				low, _ := part.Bounds(k)
				address -= low * stride * part.Elem.Size
			}
		}
		return owner, address
	}
	return nil, 0
}

// Refuse fails because v does not own a point.
func (v *View) Refuse(point []int64) {
	at := Coordinates(point)
	if v.Parts != nil {
		tile.Failf("out of bounds: coordinate %s is in no part of the distributed view", at)
	}
	for k, p := range point {
		if low, high := v.Bounds(k); p < low || p >= high {
			tile.Failf("out of bounds: coordinate %s is outside the view, whose dimension %d spans [%d, %d)", at, k, low, high)
		}
	}
	tile.Failf("out of bounds: coordinate %s is outside the view's coordinate set", at)
}

// Element loads or stores element i of a value at a point of a view.
func (c *Core) Element(direction Direction, value *tile.Value, i int64, v *View, point []int64) {
	owner, address := v.owner(point)
	if owner == nil {
		v.Refuse(point)
	}
	c.TransferOne(direction, value, i, owner.Segment, address, point)
}

// Scalar is Element for a value of rank 0. Loops of scalars spend most of their time here, so it takes a short cut
// through plain memory that nothing watches.
func (c *Core) Scalar(direction Direction, value *tile.Value, v *View, point []int64) {
	if v.Parts == nil && v.Owned == nil && c.OnAccess == nil && c.Machine.races == nil && len(c.showings) == 0 && v.owns(point) {
		address := v.Address(point)
		if s := c.segment(v.Segment, address); s.holds(address, address+value.Elem.Size) && s != c.scratchpad {
			if direction == Load {
				value.DecodeFirst(s.Data[address-s.Base:])
			} else {
				value.EncodeFirst(s.Data[address-s.Base:])
			}
			return
		}
	}
	c.Element(direction, value, 0, v, point)
}

// Line loads or stores the elements of a value that a row's To gives, at the points start, start + step and so on.
func (c *Core) Line(direction Direction, value *tile.Value, row tile.Row, v *View, start, step []int64) {
	var storage [8]int64
	point := append(storage[:0], start...)
	if owner, address := v.owner(start); row.Len > 1 && owner != nil && owner.IsBox() {
		row.From, row.FromStep = address, 0
		for k := range point {
			point[k] += step[k] * (row.Len - 1)
			row.FromStep += step[k] * owner.Strides[k] * owner.Elem.Size
		}
		if owner.owns(point) && c.TryRow(direction, value, owner.Segment, row) {
			return
		}
	}
	for i := range row.Len {
		for k := range point {
			point[k] = start[k] + step[k]*i
		}
		c.point = append(c.point[:0], point...)
		c.Element(direction, value, row.To+i*row.ToStep, v, c.point)
	}
}

// Window loads or stores the box of a view that has the given corner and shape, all of which it must own.
// elements says where the box lies in the value.
func (c *Core) Window(direction Direction, value *tile.Value, elements tile.Layout, v *View, corner, shape []int64) {
	if slices.Contains(shape, 0) {
		return
	}
	if len(shape) == 0 {
		c.Element(direction, value, elements.Offset, v, nil)
		return
	}
	inside := v.IsBox()
	for k := 0; inside && k < len(shape); k++ {
		low, high := v.Bounds(k)
		inside = low <= corner[k] && corner[k] <= high-shape[k]
	}
	if inside {
		c.Strided(direction, value, elements, v, corner, shape)
		return
	}
	last := len(shape) - 1
	point, start, step := make([]int64, len(shape)), make([]int64, len(shape)), make([]int64, len(shape))
	for step[last] = 1; ; {
		for k := range start {
			start[k] = corner[k] + point[k]
		}
		c.Line(direction, value, tile.Row{To: elements.At(point), ToStep: elements.Strides[last], Len: shape[last]}, v, start, step)
		if !tile.Next(point[:last], shape) {
			return
		}
	}
}

// Strided is Window for an ordinary view, and checks only that the memory is there.
func (c *Core) Strided(direction Direction, value *tile.Value, elements tile.Layout, v *View, corner, shape []int64) {
	address := v.Address(corner)
	if len(shape) == 1 && shape[0] > 0 {
		row := tile.Row{To: elements.Offset, From: address, Len: shape[0], ToStep: elements.Strides[0], FromStep: v.Strides[0] * v.Elem.Size}
		if c.TryRow(direction, value, v.Segment, row) {
			return
		}
	}
	c.strides = c.strides[:0]
	for _, stride := range v.Strides {
		c.strides = append(c.strides, stride*v.Elem.Size)
	}
	c.Transfer(direction, value, &Box{v.Segment, shape, elements, tile.Layout{Offset: address, Strides: c.strides}, corner})
}

// Whole loads or stores all of a view. A load gives the value its shape.
func (c *Core) Whole(direction Direction, value *tile.Value, v *View) {
	if v = v.Scalars(); value.Elem != v.Elem {
		tile.Failf("the memory holds %v, but is accessed as %v", v.Elem.Type, value.Elem.Type)
	}
	if direction == Load {
		value.Resize(v.Sizes)
	} else if !slices.Equal(value.Shape, v.Sizes) {
		tile.Failf("cannot store elements of shape %s in memory of shape %s", Coordinates(value.Shape), Coordinates(v.Sizes))
	}
	c.Window(direction, value, tile.Dense(v.Sizes), v, make([]int64, len(v.Sizes)), v.Sizes)
}
