package rewrite

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A WideBranch may have so many successors that changing them one at a time would take quadratic time.
type WideBranch interface {
	ir.Branch
	// SetAllSuccessorOperands is SetSuccessorOperands for every successor.
	SetAllSuccessorOperands(values [][]*ir.Value)
}

// incoming returns the values that an edge passes to its block, if it is known to pass one for each argument.
func incoming(edge *ir.Use) ([]*ir.Value, bool) {
	branch, ok := ir.ViewOf(edge.Owner()).(ir.Branch)
	if !ok {
		return nil, false
	}
	values := branch.SuccessorOperands(edge.Index())
	return values, len(values) == len(edge.Owner().Successors()[edge.Index()].Args())
}

// hasFreeArgs reports whether the block's arguments may change: it is no entry, and every edge into it is understood.
func hasFreeArgs(block *ir.Block) bool {
	for edge := range block.Predecessors() {
		if _, ok := incoming(edge); !ok {
			return false
		}
	}
	return !block.IsEntry()
}

// An edgeEditor changes what edges pass, each at most once. A wide branch stays as it was until it is settled.
type edgeEditor struct {
	wide    []*ir.Op
	pending ir.Table[ir.Op, [][]*ir.Value]
}

func (e *edgeEditor) set(edge *ir.Use, values []*ir.Value) {
	op := edge.Owner()
	wide, ok := ir.ViewOf(op).(WideBranch)
	if !ok {
		ir.ViewOf(op).(ir.Branch).SetSuccessorOperands(edge.Index(), values)
		return
	}
	all := e.pending.Slot(op)
	if *all == nil {
		*all, e.wide = make([][]*ir.Value, len(op.Successors())), append(e.wide, op)
		for i := range *all {
			(*all)[i] = wide.SuccessorOperands(i)
		}
	}
	(*all)[edge.Index()] = values
}

func (e *edgeEditor) settle(op *ir.Op) {
	if all := e.pending.Get(op); all != nil && !op.IsErased() {
		e.pending.Delete(op)
		ir.ViewOf(op).(WideBranch).SetAllSuccessorOperands(all)
	}
}

func (e *edgeEditor) settleAll() {
	for _, op := range e.wide {
		e.settle(op)
	}
	e.wide = e.wide[:0]
}

// eraseArgs erases the arguments that match, with the values that edges pass to them, and reports whether any did.
func (e *edgeEditor) eraseArgs(block *ir.Block, matches func(*ir.Value) bool) bool {
	args := block.Args()
	if !slices.ContainsFunc(args, matches) {
		return false
	}
	for edge := range block.Predecessors() {
		values, _ := incoming(edge)
		var kept []*ir.Value
		for i, v := range values {
			if !matches(args[i]) {
				kept = append(kept, v)
			}
		}
		e.set(edge, kept)
	}
	block.EraseArgs(matches)
	return true
}

// EraseBlockArgs erases the arguments that match, with the values that branches pass to them, and reports whether any
// did. Each edge into the block must be an [ir.Branch] that passes every argument.
func EraseBlockArgs(block *ir.Block, matches func(*ir.Value) bool) bool {
	var edges edgeEditor
	defer edges.settleAll()
	return edges.eraseArgs(block, matches)
}
