package vectortoscf

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// A slot is an element of a buffer of vectors.
type slot struct {
	buffer  *ir.Value
	indices []*ir.Value
}

// newSlot allocates room for a vector at the start of the allocation scope around op.
func newSlot(rw *rewrite.Rewriter, op *ir.Op, t ir.Type) (s slot) {
	for !op.Parent().Has(ir.AllocationScope) {
		op = op.Parent()
	}
	rw.Within(ir.AtStart(op.Block().Region().Entry()), func() { s.buffer = memref.NewAlloca(rw, ir.MemRef(nil, t), nil, nil).Out() })
	return s
}

func (s slot) load(site ir.Site) *ir.Value     { return memref.NewLoad(site, s.buffer, s.indices).Out() }
func (s slot) store(site ir.Site, v *ir.Value) { memref.NewStore(site, v, s.buffer, s.indices) }
func (s slot) at(i *ir.Value) slot             { return slot{s.buffer, append(slices.Clip(s.indices), i)} }

// asRows views the buffer with the vectors' leading dimension as its own last one.
func (s slot) asRows(site ir.Site) slot {
	t := memref.TypeOf(s.buffer)
	elem := t.Elem().(*ir.VectorType)
	rows := ir.MemRef(slices.Concat(t.Shape(), elem.Shape()[:1]), vector.DropLeadingDims(elem, 1))
	return slot{vector.NewTypeCast(site, rows, s.buffer).Out(), s.indices}
}

// loopOverRows passes the vector and the mask through buffers, since only those can be indexed by a loop.
func (opts Options) loopOverRows(rw *rewrite.Rewriter, op vector.Transfer) {
	a := accessOf(rw, op)
	var mask slot
	if a.mask != nil {
		mask = newSlot(rw, op.Operation(), a.mask.Type())
		mask.store(rw, a.mask)
		a.mask = mask.load(rw)
	}
	data := newSlot(rw, op.Operation(), a.t)
	if a.isRead() {
		opts.loop(a, data, mask)
		rw.Replace(op, data.load(rw))
	} else {
		data.store(rw, op.Vector())
		rw.Replace(op, opts.loop(a, data, mask)...)
	}
}

func (opts Options) loop(a access, data, mask slot) []*ir.Value {
	rw := a.rw
	data = data.asRows(rw)
	if a.maskHasRows() {
		mask = mask.asRows(rw)
	}
	return forEach(rw, vector.DimsOf(a.t)[0], a.updated(), func(i *ir.Value, state []*ir.Value) []*ir.Value {
		data := data.at(i)
		return a.ifActive(i, state, func() []*ir.Value {
			row := a.row(i)
			if len(state) > 0 {
				row.base = state[0]
			}
			var stored *ir.Value
			if !a.isRead() && !opts.splits(row.t) {
				stored = data.load(rw)
			}
			if a.maskHasRows() {
				mask = mask.at(i)
			}
			if a.maskHasRows() || row.mask != nil {
				row.mask = mask.load(rw)
			}
			switch {
			case opts.splits(row.t):
				return opts.loop(row, data, mask)
			case a.isRead():
				data.store(rw, row.read())
				return nil
			}
			return row.write(stored)
		}, func() []*ir.Value {
			if a.isRead() {
				data.store(rw, a.padded(vector.DropLeadingDims(a.t, 1)))
			}
			return state
		})
	})
}

func (opts Options) unroll(rw *rewrite.Rewriter, op vector.Transfer) {
	a := accessOf(rw, op)
	state := a.updated()
	if a.isRead() {
		state = []*ir.Value{a.padded(a.t)}
	}
	rw.Replace(op, opts.unrollAt(a, op.Vector(), nil, state)...)
}

// unrollAt transfers the part of the whole vector at a position. The state is the vector so far, for a read, or else
// any tensor that is written.
func (opts Options) unrollAt(a access, whole *ir.Value, position []int64, state []*ir.Value) []*ir.Value {
	rw := a.rw
	for n := range a.t.Shape()[0] {
		i, at := arith.ConstIndex(rw, n), append(slices.Clip(position), n)
		state = a.ifActive(i, state, func() []*ir.Value {
			row := a.row(i)
			var stored *ir.Value
			if !a.isRead() && len(state) > 0 {
				row.base = state[0]
			}
			if !a.isRead() && !opts.splits(row.t) {
				stored = rw.Folded(vector.NewBroadcast(rw, row.t, vector.ExtractAt(rw, whole, at...)))
			}
			if a.maskHasRows() {
				row.mask = vector.ExtractAt(rw, a.mask, n)
			}
			switch {
			case opts.splits(row.t):
				return opts.unrollAt(row, whole, at, state)
			case !a.isRead():
				return row.write(stored)
			}
			part := row.read()
			if row.t.Rank() == 0 {
				part = vector.ExtractAt(rw, part)
			}
			return []*ir.Value{vector.InsertAt(rw, part, state[0], at...)}
		}, nil)
	}
	return state
}
