package properties

import (
	"strings"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

// A monitor notices what the interpreter lets pass.
type monitor struct {
	// undefined is set by a division that may trap, which no pass may add. poisoned is set by any other op whose result
	// the IR does not fix, which a pass may add as long as nothing comes of it.
	undefined, poisoned bool
	// buffers counts those allocated and not yet freed.
	buffers int
	steps   int
}

// maxSteps ends a loop that a pass has made endless.
const maxSteps = 1 << 17

func (*monitor) Start(machine.Grid) error { return nil }

func (m *monitor) Observe(c *exec.Compiler, op *ir.Op, step exec.Step) exec.Step {
	step = m.inspect(c, op, step)
	return func() {
		if m.steps++; m.steps > maxSteps {
			tile.Failf("the program does not end")
		}
		step()
	}
}

func (m *monitor) inspect(c *exec.Compiler, op *ir.Op, step exec.Step) exec.Step {
	switch op.Kind() {
	case &memref.AllocKind:
		return func() { step(); m.buffers++ }
	case &memref.DeallocKind:
		return func() { step(); m.buffers-- }
	case &scf.ForKind: // One with an empty body takes no steps that could be counted.
		controls, elem, unsigned := c.Ints(op.Operands()[:3]), c.Reg(op.Operand(0)).Elem, op.Attr("unsignedCmp") != nil
		return func() {
			n := controls()
			if runs := !unsigned && n[0] < n[1] || unsigned && uint64(n[0]) < uint64(n[1]); runs && elem.Unsigned(n[1]-n[0])/maxSteps > elem.Unsigned(n[2]) {
				tile.Failf("the loop does not end")
			}
			step()
		}
	case &arith.MaxNumFKind, &arith.MinNumFKind: // Either may give either of two zeros.
		a, b := c.Reg(op.Operand(0)), c.Reg(op.Operand(1))
		return watch(step, a, &m.poisoned, func(i int) bool { return a.Float64(i) == b.Float64(i) && a.Bits(i) != b.Bits(i) })
	}
	evaluator, ok := ir.As[arith.Evaluator](op)
	if !ok || len(op.Operands()) == 0 || op.Kind() == &arith.SelectKind {
		return step
	}
	flag, in := &m.poisoned, c.Regs(op.Operands())
	if strings.Contains(op.Name(), "div") || strings.Contains(op.Name(), "rem") {
		flag = &m.undefined
	}
	return watch(step, in[0], flag, func(i int) bool {
		var x arith.Bits
		for k, v := range in {
			x[k] = v.Bits(i)
		}
		_, defined := evaluator.Eval(x)
		return !defined
	})
}

// watch returns a step that first sets a flag if a condition holds at any lane of a value.
func watch(step exec.Step, v *tile.Value, flag *bool, holds func(lane int) bool) exec.Step {
	return func() {
		for i := range v.Len() {
			*flag = *flag || holds(i)
		}
		step()
	}
}
