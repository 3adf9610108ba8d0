package rewrite

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A worklist is a stack of distinct ops. It is ready once cleared.
type worklist struct {
	ops []*ir.Op
	// wide ops wait until the stack is empty.
	wide   []*ir.Op
	queued *ir.Mark
}

// maxNarrow is the most operands that an op can have and be revisited at once. Visiting a wider one after the change of
// each operand would take quadratic time.
const maxNarrow = 64

// requeue is push for an op that a rewrite has affected.
func (w *worklist) requeue(op *ir.Op) {
	if len(op.Operands()) <= maxNarrow {
		w.push(op)
	} else if w.queued.Add(op) {
		w.wide = append(w.wide, op)
	}
}

func (w *worklist) push(op *ir.Op) {
	if w.queued.Add(op) {
		w.ops = ir.Push(w.ops, op)
	}
}

// pop skips the ops that have been erased. It returns nil at the end.
func (w *worklist) pop() *ir.Op {
	for last := len(w.ops) - 1; last >= 0; last-- {
		op := w.ops[last]
		w.ops[last], w.ops = nil, w.ops[:last]
		if !op.IsErased() {
			w.queued.Remove(op)
			return op
		}
	}
	if len(w.wide) == 0 {
		return nil
	}
	w.ops, w.wide = append(w.ops, w.wide...), nil
	return w.pop()
}

func (w *worklist) reverse() { slices.Reverse(w.ops) }

func (w *worklist) clear() {
	clear(w.ops)
	w.ops, w.wide, w.queued = w.ops[:0], nil, new(ir.Mark)
}
