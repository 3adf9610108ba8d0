package rewritepointers

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
)

// lanes describes a mask. A lane is live if it lies in the box, and both when and rest hold.
type lanes struct {
	box  []interval
	when *ir.Value // A scalar, or nil.
	rest *ir.Value // A mask with extent 1 on the dims along which it is constant, or nil.
}

// An interval is the positions from low up to high: i32 numbers between 0 and the extent of their dim.
type interval struct{ low, high number }

func allLanes(shape []int64) lanes {
	box := make([]interval, len(shape))
	for dim, extent := range shape {
		box[dim].high = constant(extent)
	}
	return lanes{box: box}
}

// lanesOf describes a tensor of i1.
func (a *analysis) lanesOf(mask *ir.Value) lanes {
	if known := a.masks.Find(mask); known != nil {
		return *known
	}
	var l lanes
	found := false
	if op := mask.DefiningOp(); op != nil {
		a.beside(mask, func() { l, found = a.deriveLanes(op) })
	}
	if !found {
		l = allLanes(shapeOf(mask))
		if f := a.formOf(mask); f.scattered != nil {
			l.rest = mask
		} else if !is(f.offset(), -1) {
			a.at(ir.AfterValue(mask), mask.Loc(), func() { l.when = a.value(ir.I1, f.offset()) })
		}
	}
	a.masks.Set(mask, l)
	return l
}

func (a *analysis) deriveLanes(op *ir.Op) (lanes, bool) {
	if m, ok := moveOf(op); ok {
		old, l := a.lanesOf(op.Operand(0)), allLanes(m.shape)
		for dim, from := range m.from {
			if from != newDim {
				l.box[dim] = old.box[from]
			}
		}
		l.when, l.rest = old.when, a.moved(old.rest, m)
		return l, true
	}
	switch op.Kind() {
	case &arith.AndIKind, &arith.MulIKind:
		return a.intersection(shapeOf(op.Out()), a.lanesOf(op.Operand(0)), a.lanesOf(op.Operand(1))), true
	case &arith.CmpIKind:
		return a.comparison(arith.CmpIOp{Op: op}, arith.CmpIOp{Op: op}.Predicate())
	case &arith.XOrIKind:
		if negated, ok := ir.DefinedBy[arith.CmpIOp](op.Operand(0)); ok && ir.IsOne(ir.ConstantOf(op.Operand(1))) {
			return a.comparison(negated, negated.Predicate().Inverse())
		}
	}
	return lanes{}, false
}

func (e emitter) intersection(shape []int64, x, y lanes) lanes {
	l := lanes{slices.Clone(x.box), e.both(x.when, y.when), e.both(x.rest, y.rest)}
	for dim, other := range y.box {
		own := &l.box[dim]
		own.low = tighter(e, own.low, other.low, 0, arith.NewMaxSI)
		own.high = tighter(e, own.high, other.high, shape[dim], arith.NewMinSI)
	}
	return l
}

// tighter returns whichever bound is further from loosest.
func tighter[Op ir.View](e emitter, x, y number, loosest int64, pick func(ir.Site, *ir.Value, *ir.Value) Op) number {
	switch {
	case is(x, loosest):
		return y
	case is(y, loosest), x == y:
		return x
	}
	return numberOf(pick(e, e.value(ir.I32, x), e.value(ir.I32, y)).Operation().Out())
}

// longestRamp bounds how far a compared range may climb. Steeper ones are hashes, which are meant to wrap around.
const longestRamp = 1 << 21

// comparison describes a comparison of which one side climbs steadily along one dim.
func (a *analysis) comparison(op arith.CmpIOp, predicate arith.CmpIPredicate) (lanes, bool) {
	if width := ir.BitWidth(elemOf(op.Lhs())); width != 32 && width != 64 {
		return lanes{}, false
	}
	x, y := a.formOf(op.Lhs()), a.formOf(op.Rhs())
	t, l := x.elem, allLanes(x.shape)
	if x.isUniform() && y.isUniform() {
		l.when = arith.NewCmpI(a, a.value(t, x.offset()), a.value(t, y.offset()), predicate).Out()
		return l, true
	}
	dim, step, ok := soleSlope(x, y)
	if !ok {
		return lanes{}, false
	}
	start, limit, extent := x.offset(), y.offset(), x.shape[dim]
	// An unsigned test against a constant is two signed ones.
	if predicate == arith.CmpIPredicateUlt && step > 0 && y.isUniform() && limit.Value == nil && limit.Static >= 0 {
		l.box[dim] = interval{a.countBelow(t, start, constant(0), step, extent), a.countBelow(t, start, limit, step, extent)}
		return l, true
	}
	less := predicate == arith.CmpIPredicateSlt || predicate == arith.CmpIPredicateSle
	if step < 0 {
		start, limit, step, less = limit, start, -step, !less
	}
	below := func() number { return a.countBelow(t, start, limit, step, extent) }
	upTo := func() number { return a.countUpTo(t, start, limit, step, extent) }
	switch live := &l.box[dim]; predicate {
	case arith.CmpIPredicateEq:
		*live = interval{below(), upTo()}
	case arith.CmpIPredicateSlt, arith.CmpIPredicateSgt:
		if less {
			live.high = below()
		} else {
			live.low = upTo()
		}
	case arith.CmpIPredicateSle, arith.CmpIPredicateSge:
		if less {
			live.high = upTo()
		} else {
			live.low = below()
		}
	default:
		return lanes{}, false
	}
	return l, true
}

// soleSlope returns the one dim along which x - y changes, and the constant by which it does.
func soleSlope(x, y form) (dim int, step int64, ok bool) {
	if x.scattered != nil || y.scattered != nil {
		return 0, 0, false
	}
	for k, extent := range x.shape {
		left, right := x.strides()[k], y.strides()[k]
		if !isGentle(left, extent) || !isGentle(right, extent) || step != 0 && left != right {
			return 0, 0, false
		}
		if left != right {
			dim, step = k, left.Static-right.Static
		}
	}
	return dim, step, step != 0
}

func isGentle(stride number, extent int64) bool {
	return stride.Value == nil && -longestRamp/extent <= stride.Static && stride.Static <= longestRamp/extent
}

// countBelow returns, as an i32, for how many p from 0 up to extent it holds that start + p*step < limit.
func (e emitter) countBelow(t ir.Type, start, limit number, step, extent int64) number {
	if areStatic(start, limit) {
		gap := min(uint64(max(start.Static, limit.Static)-start.Static), uint64(extent*step))
		return constant((int64(gap) + step - 1) / step)
	}
	// The gap may exceed the signed range, but is right as an unsigned number.
	gap := e.sub(t, numberOf(arith.NewMaxSI(e, e.value(t, limit), e.value(t, start)).Out()), start)
	count := arith.NewMinUI(e, gap.Value, arith.ConstInt(e, t, extent*step)).Out()
	if step > 1 {
		count = arith.NewCeilDivUI(e, count, arith.ConstInt(e, t, step)).Out()
	}
	return e.resize(ir.I32, numberOf(count))
}

// countUpTo is countBelow for start + p*step <= limit. It adjusts neither side, as either may be extreme.
func (e emitter) countUpTo(t ir.Type, start, limit number, step, extent int64) number {
	later := e.countBelow(t, e.add(t, start, constant(step-1)), limit, step, extent-1)
	if areStatic(start, limit) {
		if start.Static > limit.Static {
			return constant(0)
		}
		return constant(later.Static + 1)
	}
	first := arith.NewCmpI(e, e.value(t, start), e.value(t, limit), arith.CmpIPredicateSle).Out()
	return e.add(ir.I32, later, numberOf(arith.NewExtUI(e, ir.I32, first).Out()))
}

// maskOf returns the lanes as a mask of the given shape, but for the box on its dims of extent 1; or nil if all are live.
func (e emitter) maskOf(l lanes, shape []int64) *ir.Value {
	mask := l.rest
	if l.when != nil {
		mask = e.both(mask, tt.NewSplat(e, ir.Tensor(shape, ir.I1), l.when).Out())
	}
	for dim, live := range l.box {
		bound := func(limit number, loosest int64, predicate arith.CmpIPredicate) {
			if shape[dim] > 1 && !is(limit, loosest) {
				positions := e.iota(shape, dim)
				mask = e.both(mask, arith.NewCmpI(e, positions, e.like(positions, limit), predicate).Out())
			}
		}
		bound(live.low, 0, arith.CmpIPredicateSge)
		bound(live.high, shape[dim], arith.CmpIPredicateSlt)
	}
	if mask == nil {
		return nil
	}
	return e.broadcast(mask, shape)
}
