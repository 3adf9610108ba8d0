package rewrite

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A worklist is a stack of distinct ops. It builds its index only once something changes, which in most sweeps is never.
type worklist struct {
	ops     []*ir.Op
	queued  ir.Table[ir.Op, bool]
	indexed bool
}

// pushFresh is push for an op that only an earlier push can have added.
func (w *worklist) pushFresh(op *ir.Op) {
	if w.indexed {
		w.push(op)
	} else {
		w.ops = append(w.ops, op)
	}
}

func (w *worklist) push(op *ir.Op) {
	if !w.indexed {
		w.indexed = true
		for _, waiting := range w.ops {
			w.queued.Set(waiting, true)
		}
	}
	if queued := w.queued.Slot(op); !*queued {
		*queued, w.ops = true, append(w.ops, op)
	}
}

// pop skips the ops that have been erased. It returns nil at the end.
func (w *worklist) pop() *ir.Op {
	for last := len(w.ops) - 1; last >= 0; last-- {
		op := w.ops[last]
		w.ops[last], w.ops = nil, w.ops[:last]
		if op.IsErased() {
			continue
		}
		if w.indexed {
			*w.queued.Find(op) = false
		}
		return op
	}
	return nil
}

func (w *worklist) reverse() { slices.Reverse(w.ops) }

func (w *worklist) clear() {
	clear(w.ops)
	w.queued.Clear()
	w.ops, w.indexed = w.ops[:0], false
}
