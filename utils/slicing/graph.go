// Package slicing finds the ops that feed an op, and those that it feeds.
//
// Slices follow values, not memory. They go through loops and branches one carried value at a time, take in the bounds
// and conditions that decide which value arrives, and stop at a function's arguments and at its returns.
package slicing

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A node is a value, an op as far as it is more than a way for values to pass, or else the branches on some way.
type node struct {
	op            *ir.Op
	value         *ir.Value
	inputs, users []*node
}

// A Graph holds the dependences among the ops inside a root. It is stale once they change.
type Graph struct {
	root      *ir.Op
	ops       ir.Table[ir.Op, *node]
	values    ir.Table[ir.Value, *node]
	ways      map[way]*node
	dominance ir.Dominance
}

type way struct{ from, to *ir.Block }

// NewGraph returns the graph of the ops inside root, which is usually a function.
func NewGraph(root *ir.Op) *Graph {
	g := &Graph{root: root, ways: map[way]*node{}}
	ir.Walk(root, g.add)
	return g
}

func (g *Graph) op(op *ir.Op) *node {
	slot := g.ops.Slot(op)
	if *slot == nil {
		*slot = &node{op: op}
	}
	return *slot
}

func (g *Graph) value(v *ir.Value) *node {
	slot := g.values.Slot(v)
	if *slot == nil {
		*slot = &node{value: v}
	}
	return *slot
}

func link(from, to *node) { from.users, to.inputs = append(from.users, to), append(to.inputs, from) }

// isBoundary reports whether slices stay on their side of an op's regions.
func (g *Graph) isBoundary(op *ir.Op) bool { return op == g.root || ir.Is[ir.Callable](op) }

func (g *Graph) add(op *ir.Op) {
	if g.isBoundary(op) {
		return
	}
	self, passed := g.op(op), make([]bool, len(op.Operands()))
	pass := func(values, inputs []*ir.Value) {
		for i := range min(len(values), len(inputs)) {
			link(g.value(values[i]), g.value(inputs[i]))
			if first := ir.IndexIn(op.Operands(), values); first >= 0 {
				passed[first+i] = true
			}
		}
	}
	passFlow := func(flow ir.Flow) { pass(flow.Values, flow.Inputs) }
	if flowing, ok := ir.As[ir.RegionFlow](op); ok {
		flowing.Flows(nil, nil, passFlow)
	}
	if branch, ok := ir.As[ir.Branch](op); ok {
		for i, successor := range op.Successors() {
			pass(branch.SuccessorOperands(i), successor.Args())
		}
	} else if parent := op.Parent(); op.Next() == nil && op.MayHave(ir.Terminator) && len(op.Successors()) == 0 && !g.isBoundary(parent) {
		if flowing, ok := ir.As[ir.RegionFlow](parent); ok {
			flowing.Flows(op, nil, passFlow)
		}
		link(self, g.op(parent))
		if !parent.Regions()[0].HasOneBlock() {
			g.addChoices(op.Block(), nil, self)
		}
	}
	for i, operand := range op.Operands() {
		if !passed[i] {
			link(g.value(operand), self)
		}
	}
	g.decides(self, op.Results())
	for _, region := range op.Regions() {
		g.decides(self, region.Args())
	}
	for _, successor := range op.Successors() {
		g.decides(self, successor.Args())
		if len(successor.Args()) > 0 && successor.SinglePredecessor() == nil {
			g.addChoices(op.Block(), g.dominance.Immediate(successor), self)
		}
	}
}

func (g *Graph) decides(n *node, values []*ir.Value) {
	for _, v := range values {
		link(n, g.value(v))
	}
}

// addChoices makes a block's terminator depend on the branches that lead to it from a dominator, or from the entry.
func (g *Graph) addChoices(block, dominator *ir.Block, terminator *node) {
	// Many blocks may lead to one, so they share the nodes for the ways into the blocks before them.
	var work []*ir.Block
	waysInto := func(block *ir.Block) *node {
		key := way{dominator, block}
		if g.ways[key] == nil {
			g.ways[key], work = new(node), append(work, block)
		}
		return g.ways[key]
	}
	for link(waysInto(block), terminator); len(work) > 0; work = work[1:] {
		if work[0] == dominator {
			continue
		}
		for edge := range work[0].Predecessors() {
			link(g.op(edge.Owner()), waysInto(work[0]))
			link(waysInto(edge.Owner().Block()), waysInto(work[0]))
		}
	}
}

// Backward returns the other ops on which the seeds depend, in the order of the text.
func (g *Graph) Backward(seeds ...*ir.Op) []*ir.Op {
	var start []*node
	for _, seed := range seeds {
		start = append(start, g.op(seed))
		for _, v := range slices.Concat(seed.Operands(), seed.Results()) {
			start = append(start, g.value(v))
		}
	}
	return g.slice(seeds, start, false)
}

// Forward returns the other ops that depend on the seeds, in the order of the text.
func (g *Graph) Forward(seeds ...*ir.Op) []*ir.Op {
	start := make([]*node, len(seeds))
	for i, seed := range seeds {
		start[i] = g.op(seed)
	}
	return g.slice(seeds, start, true)
}

func (g *Graph) slice(seeds []*ir.Op, work []*node, forward bool) (ops []*ir.Op) {
	var seen ir.Table[node, bool]
	var members ir.Table[ir.Op, bool]
	for ; len(work) > 0; work = work[1:] {
		n := work[0]
		if seen.Has(n) {
			continue
		}
		seen.Set(n, true)
		if forward {
			work = append(work, n.users...)
		} else {
			work = append(work, n.inputs...)
		}
		if n.op != nil {
			members.Set(n.op, true)
		} else if forward && n.value != nil {
			if !n.value.IsBlockArg() {
				members.Set(n.value.DefiningOp(), true)
			}
			for user := range n.value.Users() {
				members.Set(user, true)
			}
		}
	}
	for _, seed := range seeds {
		members.Delete(seed)
	}
	ir.WalkPre(g.root, func(op *ir.Op) ir.WalkAction {
		if members.Has(op) {
			ops = append(ops, op)
		}
		return ir.Advance
	})
	return ops
}
