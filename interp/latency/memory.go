package latency

import (
	"cmp"
	"slices"

	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

// traffic is the memory that one execution of an op touches.
type traffic struct {
	runs       []stickRun
	localBytes int64
}

// A stickRun is the sticks of global memory from first up to end.
type stickRun struct{ first, end int64 }

func (t *traffic) record(s *machine.Segment, row tile.Row, elemSize int64) {
	switch {
	case s.Kind != machine.Global:
		t.localBytes += row.Len * elemSize
	case max(row.FromStep, -row.FromStep) <= machine.StickSize: // It skips no stick.
		last := row.From + (row.Len-1)*row.FromStep
		t.touch(min(row.From, last), max(row.From, last)+elemSize)
	default:
		for i := range row.Len {
			t.touch(row.From+i*row.FromStep, row.From+i*row.FromStep+elemSize)
		}
	}
}

func (t *traffic) touch(low, high int64) {
	run := stickRun{low / machine.StickSize, (high + machine.StickSize - 1) / machine.StickSize}
	if n := len(t.runs); n > 0 && t.runs[n-1].first <= run.first && run.first <= t.runs[n-1].end {
		t.runs[n-1].end = max(t.runs[n-1].end, run.end)
	} else {
		t.runs = append(t.runs, run)
	}
}

// take returns how many distinct sticks and how many bytes of scratchpad were touched, and forgets them.
func (t *traffic) take() (sticks, localBytes int64) {
	slices.SortFunc(t.runs, func(a, b stickRun) int { return cmp.Compare(a.first, b.first) })
	var counted int64
	for _, run := range t.runs {
		sticks += max(run.end-max(run.first, counted), 0)
		counted = max(counted, run.end)
	}
	localBytes, t.runs, t.localBytes = t.localBytes, t.runs[:0], 0
	return sticks, localBytes
}

// accessesMemory leaves out loops and calls, whose ops are charged one by one.
func accessesMemory(op *ir.Op) bool {
	isLeaf := len(op.Regions()) == 0 && !ir.Is[ir.Call](op) || ir.Is[linalg.Structured](op) || ir.Is[ktdp.ConstructIndirectAccessTileOp](op)
	return isLeaf && ir.EffectsOf(op)&(ir.Read|ir.Write) != 0
}

func isTileAccess(op *ir.Op) bool { return op.Kind() == &ktdp.LoadKind || op.Kind() == &ktdp.StoreKind }

// indexReads returns where an indirect tile leaves the sticks of its indices, for each of its loads and stores to pay.
// It is nil for other values, and for a tile that travels, which pays once itself.
func (t *thread) indexReads(accessTile *ir.Value) *int64 {
	if _, ok := ir.DefinedBy[ktdp.ConstructIndirectAccessTileOp](accessTile); !ok {
		return nil
	}
	if !t.indexSticks.Has(accessTile) {
		t.indexSticks.Set(accessTile, nil)
		if !slices.ContainsFunc(slices.Collect(accessTile.Users()), func(user *ir.Op) bool { return !isTileAccess(user) }) {
			t.indexSticks.Set(accessTile, new(int64))
		}
	}
	return t.indexSticks.Get(accessTile)
}

// withTraffic charges an op for the memory that it touches, if it may touch any.
func (t *thread) withTraffic(op *ir.Op, step exec.Step) exec.Step {
	if !accessesMemory(op) {
		return step
	}
	var deferred, owed *int64
	if isTileAccess(op) {
		owed = t.indexReads(op.Operand(len(op.Operands()) - 1))
	} else if len(op.Results()) == 1 {
		deferred = t.indexReads(op.Out())
	}
	charge, record := t.account(op), t.traffic.record
	global, local := t.globalBandwidth(), t.model.bytesPerCycle(t.model.RingTBs)
	return func() {
		if t.core.OnAccess != nil { // An op around this one is counting.
			step()
			return
		}
		t.core.OnAccess = record
		step()
		t.core.OnAccess = nil
		sticks, localBytes := t.traffic.take()
		if deferred != nil {
			*deferred = sticks
			return
		}
		var cycles float64
		if sticks > 0 { // The scratchpad costs only where a distributed access spans both memories.
			cycles = float64(localBytes) / local
		}
		if owed != nil {
			sticks += *owed
		}
		bytes := float64(sticks * machine.StickSize)
		charge(Cost{Memory: max(cycles, bytes/global), GlobalBytes: bytes}, 1)
	}
}

// globalBandwidth returns one core's share, in bytes per cycle.
func (m *Meter) globalBandwidth() float64 {
	return m.model.bytesPerCycle(m.model.GlobalTBs) / float64(m.grid.Size())
}
