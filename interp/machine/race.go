package machine

import (
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

// A shadow is the history of one element, as lists of the detector's accesses.
type shadow struct {
	write  int32 // The last plain store.
	others int32 // The loads and atomic updates since then.
}

type access struct {
	op        *ir.Op
	core      int64
	time      int32
	direction Direction
	atomic    bool
	earlier   int32 // The rest of the list; 0 ends it.
}

// A raceDetector keeps vector clocks, which only messages between cores advance. Cores run one at a time under it.
type raceDetector struct {
	accesses []access
	numbers  map[access]int32
	last     int32
}

func newRaceDetector() *raceDetector {
	return &raceDetector{accesses: make([]access, 1), numbers: map[access]int32{}}
}

// record notes an access to size bytes, and returns an earlier one that races with it, or nil.
func (r *raceDetector) record(c *Core, direction Direction, s *Segment, address, size int64) *access {
	if s == c.scratchpad {
		return nil
	}
	now := access{op: c.At, core: c.ID, direction: direction, atomic: c.Atomic}
	if c.clock != nil {
		now.time = c.clock[c.ID]
	}
	offset := address - s.Base
	for i := offset / s.ElemSize; i <= (offset+size-1)/s.ElemSize; i++ {
		history := &s.history()[i]
		if write := &r.accesses[history.write]; history.write != 0 && !c.follows(write) {
			return write
		}
		covered := false
		for n := history.others; n != 0; n = r.accesses[n].earlier {
			other := &r.accesses[n]
			if (direction == Store || other.direction == Store) && !(now.atomic && other.atomic) && !c.follows(other) {
				return other
			}
			// Without messages, whatever races with this access would race with the earlier core's too.
			covered = covered || other.direction == direction && other.atomic == now.atomic &&
				(c.clock == nil || other.core == now.core && other.time == now.time)
		}
		if now.earlier = 0; direction == Store && !now.atomic {
			*history = shadow{write: r.number(now)}
		} else if !covered {
			now.earlier = history.others
			history.others = r.number(now)
		}
	}
	return nil
}

// recordRow is record for each element of a row in a segment, and reports whether none races. Neighbours mostly have
// one history, and then they have one afterwards too.
func (r *raceDetector) recordRow(c *Core, direction Direction, s *Segment, row tile.Row, size int64) bool {
	if s == c.scratchpad {
		return true
	}
	aligned := size == s.ElemSize && (row.From-s.Base)%size == 0 && row.FromStep%size == 0
	var before, after shadow
	for i, element, step := int64(0), (row.From-s.Base)/size, row.FromStep/size; i < row.Len; i, element = i+1, element+step {
		if aligned {
			history := &s.history()[element]
			if i > 0 && *history == before {
				*history = after
				continue
			}
			before = *history
		}
		if r.record(c, direction, s, row.From+i*row.FromStep, size) != nil {
			return false
		}
		if aligned {
			after = s.shadow[element]
		}
	}
	return true
}

func (s *Segment) history() []shadow {
	if s.shadow == nil {
		s.shadow = make([]shadow, int64(len(s.Data))/s.ElemSize+1)
	}
	return s.shadow
}

func (r *raceDetector) number(a access) int32 {
	if r.accesses[r.last] != a {
		if r.last = r.numbers[a]; r.last == 0 {
			r.last = int32(len(r.accesses))
			r.accesses, r.numbers[a] = append(r.accesses, a), r.last
		}
	}
	return r.last
}

func (c *Core) follows(a *access) bool {
	return a.core == c.ID || c.clock != nil && c.clock[a.core] >= a.time
}

func (d Direction) verb() string {
	if d == Store {
		return "writes"
	}
	return "reads"
}

func (c *Core) failRace(direction Direction, other *access, element string) {
	name := c.Machine.Grid.Name(other.core)
	panic(c.Errorf("race: it %s %s, which %s %s, and nothing orders the two", direction.verb(), element, name, other.direction.verb()).
		Notef(other.op.Loc(), "%s %s it here", name, other.direction.verb()))
}
