package convert

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
)

// replacements is the part of the driver that notes what stands for what, until commit carries it out.
type replacements struct {
	replaced   ir.Table[ir.Value, int32] // One more than an index into order.
	order      []replacement
	pool       []*ir.Value // Backs the replacements' values.
	doomed     ir.Table[ir.Op, struct{}]
	doomedOps  []*ir.Op
	doomedDeep bool // Some doomed op holds others.

	casts      []cast
	latestCast ir.Table[ir.Value, int] // By first input, one more than an index into casts.
	caster     ir.Builder              // Unlike the rewriter's, its ops are not legalised.
}

// A replacement's values are pool[start:end]. For a value that became none, a cast from nothing follows there.
type replacement struct {
	from       *ir.Value
	start, end int32
	moved      bool // The uses went over at once.
}

// replacementOf returns the latest, or nil. It is valid until the next is made.
func (r *replacements) replacementOf(v *ir.Value) *replacement {
	if i := r.replaced.Get(v); i > 0 {
		return &r.order[i-1]
	}
	return nil
}

func (r *replacements) valuesOf(entry *replacement) []*ir.Value { return r.pool[entry.start:entry.end] }

type cast struct {
	op       *ir.Op
	original ir.Type // For a cast to converted types, the type that they stand for; else nil.
	previous int     // Like latestCast.
}

func (r *replacements) reset() {
	r.replaced.Clear()
	r.doomed.Clear()
	r.latestCast.Clear()
	r.order, r.pool, r.doomedOps, r.casts = emptied(r.order), emptied(r.pool), emptied(r.doomedOps), emptied(r.casts)
	r.doomedDeep = false
}

// DeferReplace implements rewrite.Deferrer.
func (r *replacements) DeferReplace(from, to *ir.Value, moved bool) {
	if from == to {
		return
	}
	var few [4]*ir.Value
	if slices.Contains(r.appendLatest(few[:0], to), from) {
		r.replaced.Delete(to)
	}
	r.replace(from, []*ir.Value{to}, moved)
}

func (r *replacements) replace(from *ir.Value, to []*ir.Value, moved bool) {
	entry := replacement{from, int32(len(r.pool)), int32(len(r.pool) + len(to)), moved}
	for _, v := range to {
		r.pool = ir.Push(r.pool, v)
	}
	if len(to) == 0 {
		r.pool = ir.Push(r.pool, r.newCast(ir.AfterValue(from), from.Loc(), nil, []ir.Type{from.Type()}, nil).Out())
	}
	r.order = ir.Push(r.order, entry)
	r.replaced.Set(from, int32(len(r.order)))
}

// DeferErase implements rewrite.Deferrer. No pattern can come across an op with no result or region, so that goes at once.
func (r *replacements) DeferErase(op *ir.Op) bool {
	if len(op.Results())+len(op.Regions()) == 0 {
		return false
	}
	r.doomed.Set(op, struct{}{})
	r.doomedOps, r.doomedDeep = ir.Push(r.doomedOps, op), r.doomedDeep || len(op.Regions()) > 0
	return true
}

func (r *replacements) isGone(op *ir.Op) bool {
	if op.IsErased() || r.doomed.Has(op) {
		return true
	}
	return r.doomedDeep && op.Parent() != nil && r.isGone(op.Parent())
}

// appendLatest appends the values that now stand for v, whatever their types.
func (r *replacements) appendLatest(latest []*ir.Value, v *ir.Value) []*ir.Value {
	entry := r.replacementOf(v)
	if entry == nil {
		return append(latest, v)
	}
	for _, next := range r.valuesOf(entry) {
		latest = r.appendLatest(latest, next)
	}
	return latest
}

// appendAs appends values of the given types that stand for v, casting the latest ones if it must.
func (r *replacements) appendAs(values []*ir.Value, v *ir.Value, types []ir.Type, loc ir.Loc) []*ir.Value {
	if len(types) == 0 {
		return values
	}
	start := len(values)
	values = r.appendLatest(values, v)
	latest := values[start:]
	if haveTypes(latest, types) {
		return values
	}
	// A value that was replaced in turn is as good, since commit will replace it.
	for entry := r.replacementOf(v); entry != nil && len(r.valuesOf(entry)) > 0; entry = r.replacementOf(r.valuesOf(entry)[0]) {
		if haveTypes(r.valuesOf(entry), types) && !entry.moved {
			return append(values[:start], r.valuesOf(entry)...)
		} else if len(r.valuesOf(entry)) > 1 {
			break
		}
	}
	if len(latest) == 0 {
		latest = []*ir.Value{v}
	}
	op := r.findCast(latest, types)
	if op == nil {
		op = r.newCast(afterAll(latest), loc, latest, types, v.Type())
	}
	return append(values[:start], op.Results()...)
}

func haveTypes(values []*ir.Value, types []ir.Type) bool {
	return slices.EqualFunc(values, types, func(v *ir.Value, t ir.Type) bool { return v.Type() == t })
}

// findCast returns the newest cast of the inputs to the types, or to any if those are nil.
func (r *replacements) findCast(inputs []*ir.Value, types []ir.Type) *ir.Op {
	for i := r.latestCast.Get(inputs[0]); i > 0; i = r.casts[i-1].previous {
		op := r.casts[i-1].op
		if !op.IsErased() && slices.Equal(op.Operands(), inputs) && (types == nil || haveTypes(op.Results(), types)) {
			return op
		}
	}
	return nil
}

func (r *replacements) newCast(at ir.Point, loc ir.Loc, inputs []*ir.Value, types []ir.Type, original ir.Type) *ir.Op {
	r.caster.SetPoint(at)
	r.caster.Loc = loc
	c := cast{op: builtin.NewUnrealizedConversionCast(&r.caster, types, inputs).Op, original: original}
	if len(inputs) > 0 {
		latest := r.latestCast.Slot(inputs[0])
		c.previous, *latest = *latest, len(r.casts)+1
	}
	r.casts = ir.Push(r.casts, c)
	return c.op
}

// dropCasts erases the casts made for a pattern that did not apply.
func (r *replacements) dropCasts(from int) {
	for _, c := range slices.Backward(r.casts[from:]) {
		if inputs := c.op.Operands(); len(inputs) > 0 && !c.op.IsErased() {
			r.latestCast.Set(inputs[0], c.previous) // Or each later search would pass over it.
		}
		c.op.Erase()
	}
}

// afterAll returns the first point at which all the values are defined.
func afterAll(values []*ir.Value) ir.Point {
	last := values[0]
	for _, v := range values[1:] {
		if v.Block() != last.Block() {
			if new(ir.Dominance).BlockDominates(last.Block(), v.Block()) {
				last = v
			}
		} else if !v.IsBlockArg() && (last.IsBlockArg() || last.DefiningOp().IsBefore(v.DefiningOp())) {
			last = v
		}
	}
	return ir.AfterValue(last)
}
