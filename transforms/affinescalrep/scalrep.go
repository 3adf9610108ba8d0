// Package affinescalrep is the affine-scalrep pass.
package affinescalrep

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/dependence"
)

// Pass is --affine-scalrep.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "affine-scalrep",
	Doc:   "Forwards affine stores to loads, and erases repeated loads, overwritten stores and buffers that are only written.",
	On:    pass.OpNamed("func.func"),
	Scope: pass.Local,
	Run:   run,
}

// window bounds how many earlier accesses are searched for one to the same element, which keeps the pass linear.
const window = 1 << 10

// An entry is an access that the walk has passed.
type entry struct {
	dependence.Access
	// composed has no map unless the op is an affine load or store.
	composed affine.Application
	// previous is one more than the position of the last entry before it that has the same buffer and a map.
	previous int
}

// moved returns the value that is loaded or stored.
func (e entry) moved() *ir.Value {
	if e.Writes {
		return e.Op.Operand(0)
	}
	return e.Op.Out()
}

// sameElements reports whether two entries are affine loads or stores of the same elements.
func (e entry) sameElements(other entry) bool {
	if e.Memref != other.Memref || other.composed.Map == nil || e.moved().Type() != other.moved().Type() {
		return false
	}
	if slices.Equal(e.composed.Operands, other.composed.Operands) {
		return e.composed.Map == other.composed.Map
	}
	isOwn := func(v *ir.Value) bool { return !slices.Contains(other.composed.Operands, v) }
	if len(e.composed.Operands) != len(other.composed.Operands) || slices.ContainsFunc(e.composed.Operands, isOwn) {
		return false
	}
	both, rank := affine.Join(e.composed, other.composed), e.composed.Map.NumResults()
	results := both.Map.Simplify().Results()
	return slices.Equal(results[:rank], results[rank:])
}

type replacer struct {
	dependence.Analysis
	passed  []entry
	last    ir.Table[ir.Value, int] // Like previous.
	changed bool
	// forwarded are the buffers that may have lost their last load.
	forwarded []*ir.Value
}

// sweep calls visit with each affine load and store in the order of the text, and with the earlier accesses.
func (r *replacer) sweep(root *ir.Op, visit func(e entry) (erased bool)) {
	r.passed = r.passed[:0]
	r.last.Clear()
	var own []dependence.Access
	ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
		if op == root {
			return ir.Advance
		}
		own = dependence.AppendOwn(own[:0], op)
		for _, a := range own {
			e := entry{Access: a}
			if a.IsAffine() && ir.Is[affine.Access](op) {
				if e.composed, e.previous = a.Subscripts.Composed().Canonical(), r.last.Get(a.Memref); visit(e) {
					return ir.Skip
				}
				r.last.Set(a.Memref, len(r.passed)+1)
			}
			r.passed = append(r.passed, e)
		}
		return ir.Advance
	})
}

// reaches reports whether first runs before second on every path, with only ops of known behaviour around second.
func reaches(first, second *ir.Op) bool {
	for second.Block() != first.Block() {
		if second = second.Parent(); second == nil || !second.Has(ir.RecursiveEffects) {
			return false
		}
	}
	return true
}

// latest returns the last entry that matches, is to the elements of e and always runs before it, and those since.
func (r *replacer) latest(e entry, matches func(entry) bool) (found entry, since []entry, ok bool) {
	for i := e.previous - 1; i >= max(0, len(r.passed)-window); i = r.passed[i].previous - 1 {
		if c := r.passed[i]; !c.Op.IsErased() && matches(c) && e.sameElements(c) && reaches(c.Op, e.Op) {
			return c, r.passed[i+1:], true
		}
	}
	return entry{}, nil, false
}

// reuse replaces a load with the value of an earlier store, or of an earlier load, if nothing writes in between.
func (r *replacer) reuse(load entry, fromStore bool) bool {
	if load.Writes {
		return false
	}
	source, since, ok := r.latest(load, func(e entry) bool { return e.Writes == fromStore })
	if !ok {
		return false
	}
	block := source.Op.Block()
	disturbs := func(a dependence.Access) bool { return a.Writes && r.Depends(a, load.Access, block) }
	around := block.Ancestor(load.Op)
	if slices.ContainsFunc(since, func(e entry) bool { return e.Writes && !around.Contains(e.Op) && disturbs(e.Access) }) ||
		around != load.Op && slices.ContainsFunc(dependence.Accesses(around), disturbs) {
		return false
	}
	load.Op.Out().ReplaceAllUsesWith(source.moved())
	load.Op.Erase()
	if r.changed = true; fromStore {
		r.forwarded = append(r.forwarded, load.Memref)
	}
	return true
}

// overwrite erases the last store to the same elements in a store's block, if nothing reads them in between.
func (r *replacer) overwrite(store entry) bool {
	if !store.Writes {
		return false
	}
	block := store.Op.Block()
	dead, since, ok := r.latest(store, func(e entry) bool { return e.Writes && e.Op.Block() == block })
	if ok && !slices.ContainsFunc(since, func(e entry) bool { return e.Reads && r.Overlap(dead.Access, e.Access, block) }) {
		dead.Op.Erase()
		r.changed = true
	}
	return false
}

// eraseIfUnread erases a new buffer that is only written and freed, with the ops that do so.
func eraseIfUnread(buffer *ir.Value) {
	if !dependence.IsFresh(buffer) || buffer.DefiningOp().IsErased() {
		return
	}
	users := slices.Collect(buffer.Users())
	if slices.ContainsFunc(users, func(user *ir.Op) bool {
		access, ok := ir.As[affine.Access](user)
		return !ir.Is[memref.DeallocOp](user) && (!ok || access.Stored() == nil || access.Stored() == buffer)
	}) {
		return
	}
	for _, user := range users {
		user.Erase()
	}
	buffer.DefiningOp().Erase()
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	var r replacer
	r.sweep(root, func(e entry) bool { return r.reuse(e, true) })
	r.sweep(root, r.overwrite)
	for _, buffer := range r.forwarded {
		eraseIfUnread(buffer)
	}
	r.sweep(root, func(e entry) bool { return r.reuse(e, false) })
	ctx.SetChanged(r.changed)
	return nil
}
