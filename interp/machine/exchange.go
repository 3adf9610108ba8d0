package machine

import (
	"slices"
	"sync"

	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

// A Slot names what one core publishes on one execution of an op.
type Slot struct {
	Op    *ir.Op
	Round int
	From  int64
}

type message struct {
	values []*tile.Value
	clock  []int32
}

// An exchange holds what cores have published, and decides which of them run.
type exchange struct {
	lock     sync.Mutex
	messages map[Slot]*message
	cores    []coreState
	running  int
	limit    int // Of running cores.
	deadlock *ir.Diagnostic
}

type coreState struct {
	status status
	core   *Core
	awaits Slot
	turn   chan struct{}
}

type status uint8

const (
	ready status = iota
	running
	waiting
	finished
)

func (e *exchange) start(size int64, serial bool) {
	e.messages, e.cores, e.limit = map[Slot]*message{}, make([]coreState, size), int(size)
	if serial {
		e.limit = 1
	}
	for i := range e.cores {
		e.cores[i].turn = make(chan struct{}, 1)
	}
	e.schedule()
}

// schedule gives ready cores their turn. If none can run, it records the deadlock and lets the waiting ones unwind.
func (e *exchange) schedule() {
	for i := range e.cores {
		if state := &e.cores[i]; state.status == ready && e.running < e.limit {
			state.status = running
			e.running++
			state.turn <- struct{}{}
		}
	}
	if e.running > 0 || e.deadlock != nil {
		return
	}
	for i := range e.cores {
		if state := &e.cores[i]; state.status == waiting {
			if e.deadlock == nil {
				e.deadlock = e.explain(state)
			}
			close(state.turn)
		}
	}
}

func (e *exchange) explain(state *coreState) *ir.Diagnostic {
	source := &e.cores[state.awaits.From]
	name := state.core.Machine.Grid.Name(state.awaits.From)
	if source.status == finished {
		return state.core.Errorf("deadlock: it waits for %s, which finished without producing", name)
	}
	return state.core.Errorf("deadlock: it waits for %s, which is waiting too", name).
		Notef(source.core.At.Loc(), "%s waits here for %s", name, state.core.Machine.Grid.Name(source.awaits.From))
}

// await blocks until it is the core's turn, and reports whether that came.
func (e *exchange) await(c *Core) bool {
	_, ok := <-e.cores[c.ID].turn
	return ok
}

func (e *exchange) leave(c *Core) {
	e.lock.Lock()
	defer e.lock.Unlock()
	if e.deadlock == nil {
		e.pause(c, finished)
	}
}

func (e *exchange) pause(c *Core, next status) {
	e.cores[c.ID].status, e.cores[c.ID].core = next, c
	e.running--
	e.schedule()
}

// Publish offers copies of values to the other cores, without waiting.
func (c *Core) Publish(op *ir.Op, round int, values []*tile.Value) {
	sent := &message{clock: slices.Clone(c.clock)}
	for _, v := range values {
		kept := tile.New(v.Elem)
		kept.Set(v)
		kept.Writable() // Readers on other threads must find nothing left to compute.
		sent.values = append(sent.values, kept)
	}
	if c.clock != nil {
		c.clock[c.ID]++
	}
	e, slot := &c.Machine.exchange, Slot{op, round, c.ID}
	e.lock.Lock()
	defer e.lock.Unlock()
	e.messages[slot] = sent
	for i := range e.cores {
		if state := &e.cores[i]; state.status == waiting && state.awaits == slot {
			state.status = ready
		}
	}
	e.schedule()
}

// Receive waits until a slot is published, and copies its values.
func (c *Core) Receive(slot Slot, into []*tile.Value) {
	e := &c.Machine.exchange
	if slot.From < 0 || slot.From >= int64(len(e.cores)) {
		tile.Failf("deadlock: it waits for core %d, but the grid has %d cores", slot.From, len(e.cores))
	}
	e.lock.Lock()
	for e.messages[slot] == nil {
		e.cores[c.ID].awaits = slot
		e.pause(c, waiting)
		e.lock.Unlock()
		if !e.await(c) {
			panic(stopped{})
		}
		e.lock.Lock()
	}
	received := e.messages[slot]
	e.lock.Unlock()
	for i, v := range into {
		v.Set(received.values[i])
	}
	for i, time := range received.clock {
		c.clock[i] = max(c.clock[i], time)
	}
}
