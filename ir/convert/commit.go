package convert

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// commit erases the replaced ops, hands their remaining uses over, and settles the casts.
func (d *driver) commit() {
	for _, op := range d.doomedOps {
		op.Erase()
	}
	for _, first := range d.order {
		v := first.from
		if entry := d.replacementOf(v); entry != nil && v.HasUses() && (!entry.moved || isDetached(v)) {
			v.ReplaceAllUsesWith(d.sourceOf(v))
		}
	}
	if len(d.casts) > 0 {
		d.settleCasts()
	}
	for _, op := range d.doomedOps {
		for _, result := range op.Results() {
			if d.err == nil && result.HasUses() {
				for user := range result.Users() {
					d.err = ir.Errorf(op.Loc(), "failed to legalize operation '%s': it was erased, but '%s' still uses it", op.Name(), user.Name())
				}
			}
		}
	}
}

func isDetached(v *ir.Value) bool {
	if op := v.DefiningOp(); op != nil {
		return op.IsErased()
	}
	args := v.Block().Args()
	return v.Block().Region() == nil || v.Index() >= len(args) || args[v.Index()] != v
}

// sourceOf returns a value of v's own type that stands for it.
func (d *driver) sourceOf(v *ir.Value) *ir.Value {
	var few [4]*ir.Value
	latest, types := d.appendLatest(few[:0], v), []ir.Type{v.Type()}
	if haveTypes(latest, types) {
		return latest[0]
	}
	if len(latest) == 0 {
		entry := d.replacementOf(v)
		for entry.start < entry.end {
			entry = d.replacementOf(d.valuesOf(entry)[0])
		}
		latest = append(latest, d.pool[entry.end])
	}
	// Starting from an existing cast shares the work of a materialisation, such as packing a descriptor.
	for !haveTypes(latest, types) {
		op := d.findCast(latest, types)
		if op == nil {
			op = d.findCast(latest, nil)
		}
		if op == nil && slices.ContainsFunc(latest, isDetached) {
			return v
		}
		if op == nil {
			op = d.newCast(afterAll(latest), v.Loc(), latest, types, nil)
		}
		latest = op.Results()
	}
	return latest[0]
}

func (d *driver) settleCasts() {
	d.ops = emptied(d.ops)
	for _, c := range d.casts {
		d.ops = append(d.ops, c.op)
	}
	ReconcileCasts(d.ops)
	types := d.rw.Types
	if types == nil {
		return
	}
	for _, c := range d.casts {
		if c.op.IsErased() {
			continue
		}
		var values []*ir.Value
		if d.caster.At(c.op); c.original == nil && types.ToSource != nil {
			values = ir.NoneOrOne(types.ToSource(&d.caster, c.op.Type(), c.op.Operands()))
		} else if c.original != nil && types.ToTarget != nil {
			values = types.ToTarget(&d.caster, ir.TypesOf(c.op.Results()), c.op.Operands(), c.original)
		}
		if len(values) > 0 {
			forward(c.op, values)
			c.op.Erase()
		}
	}
}

// A CastChecker is a dialect whose ops care what defines their operands, so that a cast may not do.
type CastChecker interface {
	// CheckCastUser returns an error if one of the dialect's ops cannot use the cast that it has been given.
	CheckCastUser(user *ir.Op) error
}

func (d *driver) checkCasts() error {
	for _, c := range d.casts {
		if c.op.IsErased() || c.original != nil {
			continue
		}
		for user := range c.op.Result(0).Users() {
			if checker, ok := user.Kind().Dialect.(CastChecker); ok {
				if err := checker.CheckCastUser(user); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
