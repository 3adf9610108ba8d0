package machine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/strata-compiler/strata/interp/tile"
)

const (
	// ScratchpadSize is the number of bytes in each core's scratchpad.
	ScratchpadSize = 2 << 20
	// StickSize is the number of bytes in the unit of global memory.
	StickSize = 128

	// Arguments lie far apart, so that an overrun reaches no neighbour; and all within a factor of two, so that neither
	// does an element address that is scaled by the wrong size.
	argumentBase    = 1 << 52
	argumentSpacing = 1 << 38
)

// A Segment is a stretch of memory: an array, a scratchpad or an allocation.
type Segment struct {
	Name string
	// Base is the address of the first byte.
	Base int64
	Data []byte
	// ElemSize is the number of bytes in the elements that it was made for.
	ElemSize int64
	Kind     SegmentKind
	Freed    bool

	shadow  []shadow
	address int64 // What an allocation gives as its address, once asked.
	dirty   int   // The end of what was written to a scratchpad.
}

// A SegmentKind says who can reach a segment, and at what cost.
type SegmentKind uint8

// The kinds of segment.
const (
	Global SegmentKind = iota
	Scratchpad
	Allocation
)

// Memory is the global address space, and the scratchpads that outlive their cores.
type Memory struct {
	arguments, fixed []*Segment
	scratchpads      map[int64]*Segment
}

// Add gives an array an address of its own, and returns its segment. The program changes data in place.
func (m *Memory) Add(name string, data []byte, elemSize int64) *Segment {
	base := argumentBase + int64(len(m.arguments))*argumentSpacing + argumentSpacing/2
	m.arguments = append(m.arguments, &Segment{Name: name, Base: base, Data: data, ElemSize: elemSize})
	return m.arguments[len(m.arguments)-1]
}

// Place puts an array at a byte address of global memory, or of a core's scratchpad if core is not negative.
// Where arrays overlap, they share memory and the later one gives the contents.
func (m *Memory) Place(name string, core, address int64, data []byte) error {
	end, limit := address+int64(len(data)), int64(argumentBase/16)
	if core >= 0 {
		limit = ScratchpadSize
	}
	if address < 0 || address > limit || end > limit {
		return fmt.Errorf("%s would lie at bytes %d to %d, outside a memory of %d bytes", name, address, end, limit)
	}
	if core >= 0 {
		copy(m.scratchpad(core).Data[address:], data)
		return nil
	}
	var overlapped []*Segment
	start := address
	m.fixed = slices.DeleteFunc(m.fixed, func(s *Segment) bool {
		overlaps := s.Base < address+int64(len(data)) && address < s.end()
		if overlaps {
			overlapped, start, end = append(overlapped, s), min(start, s.Base), max(end, s.end())
		}
		return overlaps
	})
	merged := &Segment{Name: name, Base: start, Data: data, ElemSize: 1}
	if len(overlapped) == 1 && overlapped[0].holds(start, end) {
		merged = overlapped[0]
	} else if len(overlapped) > 0 {
		merged.Data = make([]byte, end-start)
		for _, s := range overlapped {
			copy(merged.Data[s.Base-start:], s.Data)
		}
	}
	copy(merged.Data[address-start:], data)
	m.fixed = append(m.fixed, merged)
	slices.SortFunc(m.fixed, func(a, b *Segment) int { return cmp.Compare(a.Base, b.Base) })
	return nil
}

// Fetch is the reverse of Place.
func (m *Memory) Fetch(core, address int64, data []byte) {
	if core >= 0 {
		copy(data, m.scratchpad(core).Data[address:])
	} else if len(data) > 0 {
		s := m.nearest(address)
		copy(data, s.Data[address-s.Base:])
	}
}

func (m *Memory) scratchpad(core int64) *Segment {
	if m.scratchpads[core] == nil {
		if m.scratchpads == nil {
			m.scratchpads = map[int64]*Segment{}
		}
		m.scratchpads[core] = newScratchpad(fmt.Sprintf("the scratchpad of core %d", core))
	}
	return m.scratchpads[core]
}

func newScratchpad(name string) *Segment {
	return &Segment{Name: name, Data: make([]byte, ScratchpadSize), ElemSize: 1, Kind: Scratchpad}
}

// nearest returns the segment of global memory that an address lies in or was probably meant for, or nil.
func (m *Memory) nearest(address int64) *Segment {
	if address >= argumentBase {
		if i := (address - argumentBase) / argumentSpacing; i < int64(len(m.arguments)) {
			return m.arguments[i]
		}
		return nil
	}
	for _, s := range slices.Backward(m.fixed) {
		if s.Base <= address {
			return s
		}
	}
	return nil
}

func (s *Segment) end() int64 { return s.Base + int64(len(s.Data)) }

// holds reports whether the bytes from low up to high are in the segment, which may be nil.
func (s *Segment) holds(low, high int64) bool {
	return s != nil && s.Base <= low && low <= high && high <= s.end()
}

// refuse explains why an element cannot be reached.
func (m *Memory) refuse(s *Segment, address int64, elem *tile.Elem, element string) {
	if s != nil && s.Freed {
		tile.Failf("%s lies in memory that was freed", element)
	}
	if s != nil && address-s.Base < argumentSpacing {
		offset := address - s.Base
		if offset < 0 {
			offset -= elem.Size - 1
		}
		tile.Failf("out of bounds: %s is element %d of %s, which has %d", element, offset/elem.Size, s.Name, int64(len(s.Data))/elem.Size)
	}
	for _, other := range m.arguments {
		if meant := address / elem.Size * other.ElemSize; other.holds(meant, meant+1) {
			tile.Failf("%s has elements of %d bytes, but is accessed as %v", other.Name, other.ElemSize, elem.Type)
		}
	}
	tile.Failf("out of bounds: %s is at element address %d, where there is no array", element, address/elem.Size)
}
