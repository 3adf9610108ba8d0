package rewrite

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A worklist is a stack of distinct ops. It is ready once cleared.
type worklist struct {
	ops []*ir.Op
	// waiting ops are left until the stack is empty.
	waiting []*ir.Op
	queued  *ir.Mark
}

// Visiting an op after the change of each of its operands, or of each op deep inside it, would take quadratic time. So
// one waits if it has more operands than these, or lies more levels above the change.
const maxPromptOperands, maxPromptLevels = 64, 8

// requeue is push for an op that a rewrite has affected.
func (w *worklist) requeue(op *ir.Op, levels int) {
	if len(op.Operands()) <= maxPromptOperands && levels <= maxPromptLevels {
		w.push(op)
	} else if w.queued.Add(op) {
		w.waiting = append(w.waiting, op)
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
	if len(w.waiting) == 0 {
		return nil
	}
	w.ops, w.waiting = append(w.ops, w.waiting...), nil
	return w.pop()
}

func (w *worklist) reverse() { slices.Reverse(w.ops) }

func (w *worklist) clear() {
	clear(w.ops)
	w.ops, w.waiting, w.queued = w.ops[:0], nil, new(ir.Mark)
}
