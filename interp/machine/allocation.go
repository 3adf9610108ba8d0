package machine

import (
	"cmp"
	"slices"

	"github.com/strata-compiler/strata/interp/tile"
)

// Allocate returns a view of new, zeroed memory.
func Allocate(name string, elem *tile.Elem, sizes []int64) *View {
	size := int64(tile.Count(sizes)) * elem.Size
	tile.Reserve(size)
	s := &Segment{Name: name, Data: make([]byte, size), ElemSize: elem.Size, Kind: Allocation}
	return &View{Elem: elem, Segment: s, Layout: tile.Dense(sizes), Sizes: slices.Clone(sizes)}
}

// Free ends the life of the memory behind a view. An array stays, for the caller to read.
func Free(v *View) {
	switch s := v.Segment; {
	case s == nil || s.Kind != Allocation:
	case s.Freed:
		tile.Failf("the memory was freed before")
	default:
		s.Freed, s.Data = true, nil
	}
}

// Pointer returns an address for the start of a view's buffer that tells it from every other.
func (m *Machine) Pointer(v *View) int64 {
	s := v.Segment
	if s == nil || s.Kind != Allocation {
		return v.Base
	}
	m.lock.Lock()
	defer m.lock.Unlock()
	if s.address == 0 {
		m.addresses++
		s.address = 2*argumentBase + m.addresses<<32
	}
	return s.address + v.Base
}

// IsInjective reports whether the strides show that every point of v has a place of its own.
func (v *View) IsInjective() bool {
	if !v.IsBox() || v.IsDense(v.Sizes) {
		return v.IsBox()
	}
	magnitude := func(k int) int64 { return max(v.Strides[k], -v.Strides[k]) }
	var dims []int
	for k, size := range v.Sizes {
		if size > 1 {
			dims = append(dims, k)
		}
	}
	slices.SortFunc(dims, func(a, b int) int { return cmp.Compare(magnitude(a), magnitude(b)) })
	reach := int64(0)
	for _, k := range dims {
		if magnitude(k) <= reach {
			return false
		}
		reach += magnitude(k) * (v.Sizes[k] - 1)
	}
	return true
}

// MayOverlap reports whether two views that are not empty could share memory.
func (v *View) MayOverlap(other *View) bool {
	if v.Parts != nil || other.Parts != nil {
		return true
	}
	if v.Segment != other.Segment && v.Segment != nil && other.Segment != nil {
		return false
	}
	low, high, ok := v.Span(v.Sizes)
	otherLow, otherHigh, otherOK := other.Span(other.Sizes)
	return !ok || !otherOK ||
		v.Base+low*v.Elem.Size < other.Base+(otherHigh+1)*other.Elem.Size && other.Base+otherLow*other.Elem.Size < v.Base+(high+1)*v.Elem.Size
}

// SamePlaces reports whether two views put each point at the same place.
func (v *View) SamePlaces(other *View) bool {
	return v.Parts == nil && other.Parts == nil && v.Segment == other.Segment && v.Elem == other.Elem &&
		v.Base == other.Base && v.Offset == other.Offset && slices.Equal(v.Strides, other.Strides)
}
