package latency

import (
	"fmt"

	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

// MaxCores is the size of the largest grid that a Meter takes.
const MaxCores = machine.MaxCommunicating

// A Meter is the interp.Observer that counts the cycles of one run.
type Meter struct {
	model Model
	grid  machine.Grid
	// costs is indexed by core, then by line. Only the thread that plays a core touches its row.
	costs [][]Cost

	// These change only while ops are compiled, which threads do one at a time.
	lines   []Line
	lineAt  map[position]int
	threads map[*machine.Core]*thread
}

// A thread is what the steps of one thread of the interpreter share.
type thread struct {
	*Meter
	core *machine.Core
	// inBody is set while an op runs whose charge covers all that it does for each element.
	inBody  bool
	traffic traffic
	// indexSticks is what each indirect tile last read from its index views.
	indexSticks ir.Table[ir.Value, *int64]
}

// NewMeter returns a meter for one run.
func NewMeter(model Model) *Meter {
	return &Meter{model: model, lineAt: map[position]int{}, threads: map[*machine.Core]*thread{}}
}

// Start implements interp.Observer.
func (m *Meter) Start(grid machine.Grid) error {
	if grid.Size() > MaxCores {
		return fmt.Errorf("the latency model takes at most %d cores, but the grid has %d", MaxCores, grid.Size())
	}
	m.grid, m.costs = grid, make([][]Cost, grid.Size())
	return nil
}

// Observe implements interp.Observer.
func (m *Meter) Observe(c *exec.Compiler, op *ir.Op, step exec.Step) exec.Step {
	if _, isTriton := op.Kind().Dialect.(tt.Dialect); isTriton {
		tile.Failf("the latency model is for KTIR; compile the kernel with --spyre-ttir-to-ktir")
	}
	if c.PerElement {
		return step
	}
	t := m.threads[c.Core]
	if t == nil {
		t = &thread{Meter: m, core: c.Core}
		m.threads[c.Core] = t
	}
	switch view := ir.ViewOf(op).(type) {
	case linalg.Structured:
		rate, points := m.model.structuredRate(c, view)
		return t.withTraffic(op, t.loopNest(op, rate, points, step))
	case linalg.SoftmaxOp:
		input := c.Reg(view.Input())
		return t.withTraffic(op, t.loopNest(op, m.model.softmaxRate(), func() float64 { return elements(input) }, step))
	case tensor.GenerateOp:
		return t.generate(c, view, step)
	case ktdp.Delivery:
		return t.deliver(c, view, step)
	}
	if rate, freeOnScalars := m.model.elementRate(op); rate != (Cost{}) {
		charge, out := t.account(op), c.Reg(op.Results()[0])
		return func() {
			if step(); out.Len() > 1 || !freeOnScalars {
				charge(rate, float64(out.Len()))
			}
		}
	}
	return t.withTraffic(op, step)
}

// account returns what adds a multiple of a cost to an op's line, on the running core.
func (t *thread) account(op *ir.Op) func(cost Cost, times float64) {
	line := t.lineOf(op.Loc())
	return func(cost Cost, times float64) {
		if t.inBody {
			return
		}
		row := &t.costs[t.core.ID]
		if missing := line + 1 - len(*row); missing > 0 {
			*row = append(*row, make([]Cost, missing)...)
		}
		(*row)[line].add(cost, times)
	}
}

// loopNest counts the points first, since the step may take over its operands.
func (t *thread) loopNest(op *ir.Op, rate Cost, points func() float64, step exec.Step) exec.Step {
	charge, body := t.account(op), t.asBody(step)
	return func() {
		charge(rate, points())
		body()
	}
}

func (t *thread) asBody(step exec.Step) exec.Step {
	return func() {
		outer := t.inBody
		t.inBody = true
		step()
		t.inBody = outer
	}
}

func (t *thread) generate(c *exec.Compiler, op tensor.GenerateOp, step exec.Step) exec.Step {
	charge, body, rate, out := t.account(op.Op), t.asBody(step), t.model.bodyRate(c, op.Op), c.Reg(op.Out())
	return func() {
		body()
		charge(rate, float64(out.Len()))
	}
}

// deliver charges a reduction for a trip round the ring, and a consume for one hop.
func (t *thread) deliver(c *exec.Compiler, delivery ktdp.Delivery, step exec.Step) exec.Step {
	op, hops := delivery.Operation(), 1.0
	if ir.Is[ktdp.InterTileReduceOp](op) {
		hops = float64(t.grid.Size() - 1)
	}
	charge, results, perByte := t.account(op), c.Regs(op.Results()), Cost{Comm: hops / t.model.bytesPerCycle(t.model.RingTBs)}
	return func() {
		step()
		for _, result := range results {
			charge(perByte, float64(int64(result.Len())*result.Elem.Size))
		}
	}
}
