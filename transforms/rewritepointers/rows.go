package rewritepointers

import (
	"math"
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
)

// rows is an irregular access, seen as a list of regular tiles that start anywhere.
type rows struct {
	order  []int64   // The access's dims: first those that number the rows, then those within one.
	shape  []int64   // The data's shape, with the dims that number the rows merged.
	starts *ir.Value // Each row's offset from the tile's base.
	live   *ir.Value // A mask of the rows, or nil.
	row    tile
}

// splitIntoRows keeps as many dims within a row as it can.
func (e emitter) splitIntoRows(x access) (r rows) {
	f := x.pointers
	outer := ones(len(f.shape))
	for _, irregular := range []*ir.Value{f.scattered, x.live.rest} {
		if irregular != nil {
			outer, _ = ir.BroadcastShapes(outer, shapeOf(irregular))
		}
	}
	// A row can overhang the start of its first dim only.
	var inner []int64
	overhangs := false
	for dim, extent := range slices.Backward(f.shape) {
		switch starts := !is(x.live.box[dim].low, 0); {
		case outer[dim] > 1, extent == 1, starts && overhangs:
			outer[dim], r.order = extent, slices.Insert(r.order, 0, int64(dim))
		case starts:
			inner, overhangs = slices.Insert(inner, 0, int64(dim)), true
		case overhangs:
			inner = slices.Insert(inner, 1, int64(dim))
		default:
			inner = slices.Insert(inner, 0, int64(dim))
		}
	}
	list := []int64{ir.NumElements(outer)}
	r.order = append(r.order, inner...)
	r.starts = e.reshape(e.absorbed(f.withOffset(constant(0)), outer).scattered, list)
	if mask := e.maskOf(x.live, outer); mask != nil {
		r.live = e.reshape(mask, list)
	}
	if r.row = e.tileOf(x, inner); len(inner) == 0 {
		r.row.addDim(1, constant(1), constant(1), constant(0))
	}
	r.shape = slices.Concat(list, r.row.block)
	return r
}

// A window is the live rows that 32-bit numbers can reach from the lowest.
type window struct {
	desc    *ir.Value
	numbers *ir.Value // -1 for each row that is left out.
	column  *ir.Value
	live    *ir.Value // May be nil.
}

func (e emitter) openWindow(r rows, live *ir.Value) (w window) {
	candidates, elem := r.starts, elemOf(r.starts)
	if live != nil {
		largest := constant(math.MaxInt64 >> (64 - ir.BitWidth(elem)))
		candidates = arith.NewSelect(e, live, r.starts, e.like(r.starts, largest)).Out()
	}
	lowest := numberOf(reduce(e, candidates, arith.NewMinSI))
	w.numbers, w.live = arith.NewSubI(e, r.starts, e.like(r.starts, lowest)).Out(), live
	if elem == ir.I64 {
		inReach := arith.NewCmpI(e, w.numbers, e.like(r.starts, constant(math.MaxInt32)), arith.CmpIPredicateUlt)
		w.numbers, w.live = e.withElem(w.numbers, ir.I32), e.both(live, inReach.Out())
	}
	if w.live != nil {
		w.numbers = arith.NewSelect(e, w.live, w.numbers, e.like(w.numbers, constant(-1))).Out()
	}
	size := e.add(ir.I32, numberOf(reduce(e, w.numbers, arith.NewMaxSI)), constant(1))

	// Gathers move at most 32 bits an element, so a wider one is a pair.
	t := tile{base: e.advance(r.row.base, e.resize(ir.I64, lowest))}
	words := constant(1)
	if r.isPaired() {
		t.base, words = e.repoint(t.base, ir.I32), constant(2)
	}
	t.addDim(1, size, words, constant(0))
	for dim, extent := range r.row.block {
		t.addDim(extent, r.row.sizes[dim], e.mul(ir.I64, r.row.strides[dim], words), constant(0))
	}
	if r.isPaired() {
		t.addDim(2, words, constant(1), constant(0))
	}
	w.desc, w.column = e.descriptor(t).Out(), e.value(ir.I32, r.row.indices[0])
	return w
}

func (r rows) isPaired() bool { return ir.BitWidth(pointeeOf(r.row.base)) == 64 }

// eachWindow visits windows until they have covered the live rows. With 32-bit starts, or less than 2^31 elements
// between them, that takes one. It threads the carried values through the visits.
func (e emitter) eachWindow(r rows, carried []*ir.Value, visit func(w window, carried []*ir.Value) []*ir.Value) []*ir.Value {
	if elemOf(r.starts) != ir.I64 {
		return visit(e.openWindow(r, r.live), nil)
	}
	pending := r.live
	if pending == nil {
		pending = e.splat(r.shape[:1], ir.I1, constant(-1))
	}
	inits := append([]*ir.Value{pending}, carried...)
	loop := scf.BuildWhile(e, ir.TypesOf(inits), inits, func(args []*ir.Value) (*ir.Value, []*ir.Value) {
		w := e.openWindow(r, args[0])
		next := visit(w, args[1:])
		left := arith.NewXOrI(e, args[0], w.live).Out()
		return reduce(e, left, arith.NewOrI), append([]*ir.Value{left}, next...)
	}, func(args []*ir.Value) []*ir.Value { return args })
	return loop.Results()[1:]
}

// gather reads an irregular access. Lanes that are masked off may hold anything.
func (e emitter) gather(x access) *ir.Value {
	r := e.splitIntoRows(x)
	dataType := ir.Tensor(r.shape, pointeeOf(r.row.base))
	data := e.eachWindow(r, []*ir.Value{arith.Const(e, ir.ZeroOf(dataType))}, func(w window, earlier []*ir.Value) []*ir.Value {
		if w.live != nil {
			// Row 0 is live if any is. Reading it in place of the others keeps every row in bounds, which is faster.
			w.numbers = arith.NewMaxSI(e, w.numbers, e.like(w.numbers, constant(0))).Out()
		}
		var data *ir.Value
		if r.isPaired() {
			pairs := ir.Tensor(append(slices.Clone(r.shape), 2), ir.I32)
			data = e.fromPairs(tt.NewDescriptorGather(e, pairs, w.desc, w.numbers, w.column).Out(), dataType)
		} else {
			data = tt.NewDescriptorGather(e, dataType, w.desc, w.numbers, w.column).Out()
		}
		if earlier != nil {
			column := append(r.shape[:1:1], ones(len(r.row.block))...)
			data = arith.NewSelect(e, e.broadcast(e.reshape(w.live, column), r.shape), data, earlier[0]).Out()
		}
		return []*ir.Value{data}
	})[0]
	shape, back := make([]int64, len(r.order)), make([]int64, len(r.order))
	for i, dim := range r.order {
		shape[i], back[dim] = x.pointers.shape[dim], int64(i)
	}
	return e.transpose(e.reshape(data, shape), back)
}

// scatter writes an irregular access. The rows that are masked off are out of bounds, and so are dropped.
func (e emitter) scatter(x access, data *ir.Value) {
	r := e.splitIntoRows(x)
	if data = e.reshape(e.transpose(data, r.order), r.shape); r.isPaired() {
		data = e.toPairs(data)
	}
	e.eachWindow(r, nil, func(w window, _ []*ir.Value) []*ir.Value {
		tt.NewDescriptorScatter(e, w.desc, w.numbers, w.column, data)
		return nil
	})
}

// fromPairs joins pairs of words, the low one first.
func (e emitter) fromPairs(pairs *ir.Value, t ir.Type) *ir.Value {
	halves, wide := tt.NewSplit(e, pairs), ir.WithElem(t, ir.I64)
	high := arith.NewShLI(e, arith.NewExtUI(e, wide, halves.OutRHS()).Out(), arith.ConstInt(e, wide, 32))
	return e.reinterpret(arith.NewOrI(e, high.Out(), arith.NewExtUI(e, wide, halves.OutLHS()).Out()).Out(), t)
}

func (e emitter) toPairs(data *ir.Value) *ir.Value {
	bits := e.reinterpret(data, ir.WithElem(data.Type(), ir.I64))
	high := arith.NewShRUI(e, bits, e.like(bits, constant(32))).Out()
	pairs := ir.Tensor(append(slices.Clone(shapeOf(data)), 2), ir.I32)
	return tt.NewJoin(e, pairs, e.withElem(bits, ir.I32), e.withElem(high, ir.I32)).Out()
}

func (e emitter) reinterpret(v *ir.Value, t ir.Type) *ir.Value {
	if v.Type() == t {
		return v
	}
	return arith.NewBitcast(e, t, v).Out()
}
