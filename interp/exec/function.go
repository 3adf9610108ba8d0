package exec

import (
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

// MaxCallDepth is the most calls that may be in progress.
const MaxCallDepth = 10000

// A Function can be called on its Thread.
type Function struct {
	thread *Thread
	op     ir.Callable
	idle   []*frame // Recursion needs one for each call in progress.
}

type frame struct {
	args, results []*tile.Value
	run           Step
}

// Function returns what calls a function, which is compiled when it is first called.
func (t *Thread) Function(op *ir.Op) *Function {
	slot := t.functions.Slot(op)
	if *slot == nil {
		callable, ok := ir.As[ir.Callable](op)
		if !ok || callable.Body().IsEmpty() {
			name, _ := ir.SymbolName(op)
			tile.Failf("cannot call @%s, which has no body", name)
		}
		*slot = &Function{thread: t, op: callable}
	}
	return *slot
}

// Clone implements tile.Ref, for functions that are values.
func (f *Function) Clone() tile.Ref { return f }

// Call runs the function.
func (f *Function) Call(args, results []*tile.Value) {
	t := f.thread
	if t.depth++; t.depth > MaxCallDepth {
		tile.Failf("calls are nested more than %d deep", MaxCallDepth)
	}
	if len(f.idle) == 0 {
		f.idle = append(f.idle, f.compile())
	}
	frame := f.idle[len(f.idle)-1]
	f.idle = f.idle[:len(f.idle)-1]
	SetAll(frame.args, args)
	frame.run()
	TakeAll(results, frame.results)
	f.idle = append(f.idle, frame)
	t.depth--
}

func (f *Function) compile() *frame {
	f.thread.lock.Lock()
	defer f.thread.lock.Unlock()
	c, body := &Compiler{Thread: f.thread}, f.op.Body()
	results := each(f.op.Signature().Results(), func(t ir.Type) *tile.Value { return tile.New(c.ElemOf(t)) })
	return &frame{args: c.Regs(body.Args()), results: results, run: c.Region(body, results)}
}
