package machine

import (
	"slices"

	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

// A Direction says whether elements come from memory or go to it.
type Direction bool

// The directions.
const (
	Load  Direction = false
	Store Direction = true
)

// A Box is the elements of memory that pair with a box of a value.
type Box struct {
	// Segment is nil for global memory, where the address tells the segment.
	Segment *Segment
	Shape   []int64
	// Elements counts elements of the value, and Bytes gives addresses.
	Elements, Bytes tile.Layout
	// Origin is the coordinates of the first element, for messages. Without it they give its place in the value.
	Origin []int64
}

// Transfer loads or stores a box of a value, or fails if any of it is outside its segment.
func (c *Core) Transfer(direction Direction, v *tile.Value, box *Box) {
	if slices.Contains(box.Shape, 0) {
		return
	}
	s := c.segment(box.Segment, box.Bytes.Offset)
	if low, high, ok := box.Bytes.Span(box.Shape); ok && s.holds(low, high+v.Elem.Size) && c.recordBox(direction, s, box, v.Elem.Size) {
		tile.Rows(box.Shape, box.Elements, box.Bytes, func(row tile.Row) { c.move(direction, v, s, row) })
		return
	}
	for point := make([]int64, len(box.Shape)); ; {
		var at []int64
		if box.Origin != nil {
			c.point = append(c.point[:0], box.Origin...)
			for k := range min(len(point), len(c.point)) {
				c.point[k] += point[k]
			}
			at = c.point
		}
		c.TransferOne(direction, v, box.Elements.At(point), box.Segment, box.Bytes.At(point), at)
		if !tile.Next(point, box.Shape) {
			return
		}
	}
}

// TryRow is Transfer for one row, whose From is an address. It moves nothing, and returns false, if the elements must
// be taken one by one to find a fault.
func (c *Core) TryRow(direction Direction, v *tile.Value, s *Segment, row tile.Row) bool {
	s = c.segment(s, row.From)
	strides, shape := [1]int64{row.FromStep}, [1]int64{row.Len}
	low, high, ok := tile.Layout{Offset: row.From, Strides: strides[:]}.Span(shape[:])
	if ok = ok && s.holds(low, high+v.Elem.Size) && c.recordRow(direction, s, row, v.Elem.Size); ok {
		c.move(direction, v, s, row)
	}
	return ok
}

// recordRow tells the race detector, if any, of a row, and reports whether it found no race.
func (c *Core) recordRow(direction Direction, s *Segment, row tile.Row, size int64) bool {
	return c.Machine.races == nil || c.Machine.races.recordRow(c, direction, s, row, size)
}

func (c *Core) recordBox(direction Direction, s *Segment, box *Box, size int64) bool {
	ok := true
	if c.Machine.races != nil {
		tile.Rows(box.Shape, box.Elements, box.Bytes, func(row tile.Row) { ok = ok && c.recordRow(direction, s, row, size) })
	}
	return ok
}

// TransferOne is Transfer for element i of a value. at is as Box.Origin.
func (c *Core) TransferOne(direction Direction, v *tile.Value, i int64, s *Segment, address int64, at []int64) {
	element := func() string {
		switch {
		case at != nil:
			return ir.Sprintf("coordinate %s", Coordinates(at))
		case len(v.Shape) == 0:
			return "the address"
		}
		return ir.Sprintf("the address for element %s", Coordinates(tile.PointOf(i, v.Shape)))
	}
	if s = c.segment(s, address); !s.holds(address, address+v.Elem.Size) {
		c.Machine.Memory.refuse(s, address, v.Elem, element())
	}
	if races := c.Machine.races; races != nil {
		if other := races.record(c, direction, s, address, v.Elem.Size); other != nil {
			c.failRace(direction, other, ir.Sprintf("%s (element %d of %s)", element(), (address-s.Base)/v.Elem.Size, s.Name))
		}
	}
	c.move(direction, v, s, tile.Row{To: i, From: address, Len: 1})
}

func (c *Core) segment(s *Segment, address int64) *Segment {
	if s == nil {
		return c.Machine.Memory.nearest(address)
	}
	return s
}

func (c *Core) move(direction Direction, v *tile.Value, s *Segment, row tile.Row) {
	if c.OnAccess != nil {
		c.OnAccess(s, row, v.Elem.Size)
	}
	row.From -= s.Base
	if direction == Load {
		if !c.show(v, s, row) {
			v.Decode(s.Data, row)
		}
		return
	}
	c.detach(s)
	v.Encode(s.Data, row)
	if s == c.scratchpad {
		s.dirty = max(s.dirty, int(max(row.From, row.From+(row.Len-1)*row.FromStep)+v.Elem.Size))
	}
}

// A showing is a value whose elements may still be those of a segment.
type showing struct {
	value   *tile.Value
	segment *Segment
}

// show loads a row without copying it, if it can. Until this core writes to the segment, only a race could change it.
func (c *Core) show(v *tile.Value, s *Segment, row tile.Row) bool {
	const shortest, most = 64, 16
	if row.Len < shortest || c.Machine.Communicating {
		return false
	}
	i := slices.IndexFunc(c.showings, func(other showing) bool { return other.value == v })
	if i < 0 && len(c.showings) == most || !v.Show(s.Data, row) {
		return false
	}
	if i < 0 {
		c.showings = append(c.showings, showing{v, s})
	} else {
		c.showings[i].segment = s
	}
	return true
}

// detach gives copies to the values that show a segment which is about to change.
func (c *Core) detach(s *Segment) {
	for i := len(c.showings) - 1; i >= 0; i-- {
		if c.showings[i].segment == s {
			c.showings[i].value.Detach()
			c.showings = slices.Delete(c.showings, i, i+1)
		}
	}
}

// Coordinates returns the text of a point or a shape, such as [1, 2].
func Coordinates(point []int64) string {
	var p ir.Printer
	p.Ints(point)
	return string(p.Buf)
}
