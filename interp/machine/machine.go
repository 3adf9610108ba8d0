// Package machine models what programs run on: a grid of cores, their global memory and scratchpads, and the messages
// between them.
package machine

import (
	"errors"
	"io"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

// MaxCommunicating is the size of the largest grid whose cores can wait for one another.
const MaxCommunicating = 4096

// A Grid is the number of cores on each axis.
type Grid [3]int64

// Size returns the number of cores.
func (g Grid) Size() int64 { return g[0] * g[1] * g[2] }

// Position returns the coordinates of the core with a linear id.
func (g Grid) Position(id int64) [3]int64 {
	return [3]int64{id % g[0], id / g[0] % g[1], id / (g[0] * g[1])}
}

// Name returns how messages call a core.
func (g Grid) Name(id int64) string {
	if g.Size() == g[0] {
		return ir.Sprintf("core %d", id)
	}
	position, axes := g.Position(id), 3
	if g[2] == 1 {
		axes = 2
	}
	return ir.Sprintf("core %d at %s", id, Coordinates(position[:axes]))
}

// A Machine runs one program once.
type Machine struct {
	Grid   Grid
	Memory Memory
	// Output receives what the program prints.
	Output io.Writer
	// Communicating keeps all cores alive at once, so that they can wait for one another.
	Communicating bool
	// SharedScratchpads lets cores reach one another's scratchpads, which then outlive them.
	SharedScratchpads bool
	// Serial runs one core at a time, in a fixed order.
	Serial bool
	// CheckRaces makes it an error for cores to touch the same memory unordered, unless both read or are atomic.
	CheckRaces bool
	// OnDone, if set, hears that a core has finished. Calls may overlap.
	OnDone func()

	races      *raceDetector
	exchange   exchange
	firstFault atomic.Int64 // The least id of a core that failed.
	lock       sync.Mutex
	fault      error
	addresses  int64 // How many allocations have been given one.
}

// A Core is the state of the running program. Unless cores communicate, one Core plays many in turn.
type Core struct {
	Machine *Machine
	ID      int64
	// At is the op that is running.
	At *ir.Op
	// Atomic is set while an indivisible update runs.
	Atomic bool
	// OnAccess, if set, hears of each row of memory that is loaded or stored.
	OnAccess func(s *Segment, row tile.Row, elemSize int64)

	scratchpad     *Segment
	clock          []int32 // How much of each core's run is known to come before this point.
	point, strides []int64
	showings       []showing
}

// stopped unwinds a core whose outcome no longer matters.
type stopped struct{}

// Run runs every core. prepare is called for each Core, and returns what runs the program on it.
// Of several faults, Run returns that of the first core.
func (m *Machine) Run(prepare func(*Core) func()) error {
	m.firstFault.Store(math.MaxInt64)
	m.SharedScratchpads = m.SharedScratchpads || m.Memory.scratchpads != nil
	if m.CheckRaces {
		m.races, m.Serial = newRaceDetector(), true
	}
	if m.Communicating {
		return m.runTogether(prepare)
	}
	size, workers := m.Grid.Size(), int64(runtime.GOMAXPROCS(0))
	if m.Serial {
		workers = 1
	}
	batch := max(1, min(size/(16*workers), 64))
	var next atomic.Int64
	work := func() {
		core := &Core{Machine: m}
		var run func()
		for {
			first := next.Add(batch) - batch
			for core.ID = first; core.ID < first+batch; core.ID++ {
				if core.ID >= min(size, m.firstFault.Load()) {
					return
				}
				core.play(&run, prepare)
			}
		}
	}
	var others sync.WaitGroup
	for range min(workers, size) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	return m.fault
}

// play runs the program as core c.ID, preparing it first if need be.
func (c *Core) play(run *func(), prepare func(*Core) func()) {
	defer c.recordFault()
	if *run == nil {
		*run = prepare(c)
	}
	if s := c.scratchpad; s != nil {
		clear(s.Data[:s.dirty])
		s.dirty = 0
	}
	(*run)()
	if c.Machine.OnDone != nil {
		c.Machine.OnDone()
	}
}

func (c *Core) recordFault() {
	var err error
	switch cause := recover().(type) {
	case nil, stopped:
		return
	case tile.Fault:
		err = c.Errorf("%s", cause.Message)
	case *ir.Diagnostic:
		err = cause
	default:
		err = c.Errorf("hit a bug in the interpreter: %v", cause)
	}
	m := c.Machine
	m.lock.Lock()
	defer m.lock.Unlock()
	if c.ID < m.firstFault.Load() {
		m.firstFault.Store(c.ID)
		m.fault = err
	}
}

// Errorf returns an error at the running op that names the core.
func (c *Core) Errorf(format string, args ...any) *ir.Diagnostic {
	return c.At.Errorf("on %s: %s", c.Machine.Grid.Name(c.ID), ir.Sprintf(format, args...))
}

// Poll ends the core if an earlier one has failed. Loops call it.
func (c *Core) Poll() {
	if c.Machine.firstFault.Load() < c.ID && !c.Machine.Communicating {
		panic(stopped{})
	}
}

// Scratchpad returns the scratchpad of a core, or of this one if id is negative.
func (c *Core) Scratchpad(id int64) *Segment {
	m := c.Machine
	if !m.SharedScratchpads {
		if c.scratchpad == nil {
			c.scratchpad = newScratchpad("the scratchpad")
		}
		return c.scratchpad
	}
	if id < 0 {
		id = c.ID
	}
	m.lock.Lock()
	defer m.lock.Unlock()
	if len(m.Memory.scratchpads) >= MaxCommunicating {
		tile.Failf("at most %d cores can share their scratchpads", MaxCommunicating)
	}
	return m.Memory.scratchpad(id)
}

func (m *Machine) runTogether(prepare func(*Core) func()) error {
	size := m.Grid.Size()
	if size > MaxCommunicating {
		return errors.New(ir.Sprintf("a grid whose cores communicate has at most %d of them, but this one has %d", MaxCommunicating, size))
	}
	m.exchange.start(size, m.Serial)
	var cores sync.WaitGroup
	for id := range size {
		core := &Core{Machine: m, ID: id}
		if m.CheckRaces {
			core.clock = make([]int32, size)
			core.clock[id] = 1
		}
		cores.Go(func() {
			m.exchange.await(core)
			core.play(new(func()), prepare)
			m.exchange.leave(core)
		})
	}
	cores.Wait()
	if m.fault == nil && m.exchange.deadlock != nil {
		return m.exchange.deadlock
	}
	return m.fault
}
