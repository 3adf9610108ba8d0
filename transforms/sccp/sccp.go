// Package sccp is sparse conditional constant propagation: it assumes that no code runs and that every value is
// constant until shown otherwise, so it finds constants that survive loops, branches and calls.
package sccp

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Pass is --sccp.
var Pass = pass.Def[pass.NoOptions]{
	Name: "sccp",
	Doc:  "Replaces the values that are constant on every path that can run, through loops, branches and calls.",
	Run:  run,
}

// A pool holds the constants that have been made at the start of an isolated region.
type pool struct {
	entry *ir.Block
	made  ir.Table[ir.Key, []*ir.Value]
}

type replacer struct {
	*solver
	rw      rewrite.Rewriter
	pending []pendingBlock
	changed bool
}

type pendingBlock struct {
	*ir.Block
	pool *pool
}

func (r *replacer) constant(in *pool, known fact, t ir.Type) *ir.Value {
	made := in.made.Slot(ir.KeyOf(known.value))
	for _, v := range *made {
		if v.Type() == t && r.facts.Get(v).dialect == known.dialect {
			return v
		}
	}
	r.rw.SetPoint(ir.AtStart(in.entry))
	v := r.rw.Constant(known.dialect, known.value, t)
	if v == nil {
		return nil
	}
	// Several dialects may make their constants with one op.
	for _, earlier := range *made {
		if earlier.Type() == t && earlier.DefiningOp().Kind() == v.DefiningOp().Kind() {
			v.DefiningOp().Erase()
			return earlier
		}
	}
	*made = append(*made, v)
	r.facts.Set(v, known)
	return v
}

// replace gives each constant among the values a pooled op, and reports whether all were.
func (r *replacer) replace(in *pool, values []*ir.Value) (all bool) {
	all = len(values) > 0
	for _, v := range values {
		var constant *ir.Value
		if known := r.facts.Get(v); known.value != nil {
			constant = r.constant(in, known, v.Type())
		}
		if constant == nil {
			all = false
		} else {
			v.ReplaceAllUsesWith(constant)
			r.changed = true
		}
	}
	return all
}

func (r *replacer) enter(op *ir.Op, in *pool) {
	for _, region := range op.Regions() {
		inner := in
		if in == nil || op.MayHave(ir.IsolatedFromAbove) {
			inner = &pool{entry: region.Entry()}
		}
		for block := region.Last(); block != nil; block = block.Prev() {
			r.pending = append(r.pending, pendingBlock{block, inner})
		}
	}
}

// run visits blocks in MLIR's order, which decides the order of the constants.
func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	r := replacer{solver: solve(root)}
	for r.enter(root, nil); len(r.pending) > 0; {
		block := r.pending[len(r.pending)-1]
		r.pending = r.pending[:len(r.pending)-1]
		for op := range block.Ops() {
			if r.replace(block.pool, op.Results()) && ir.WouldBeDead(op) {
				op.Erase()
			} else {
				// Like MLIR, this folds no op with regions.
				r.changed = len(op.Regions()) == 0 && r.rw.FoldPart(op) || r.changed
				r.enter(op, block.pool)
			}
		}
		r.replace(block.pool, block.Args())
	}
	ctx.SetChanged(r.changed)
	return nil
}
