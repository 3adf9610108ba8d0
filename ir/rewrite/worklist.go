package rewrite

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A worklist is a stack of distinct ops. It is ready once cleared.
type worklist struct {
	ops    []*ir.Op
	queued *ir.Mark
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
	return nil
}

func (w *worklist) reverse() { slices.Reverse(w.ops) }

func (w *worklist) clear() {
	clear(w.ops)
	w.ops, w.queued = w.ops[:0], new(ir.Mark)
}
