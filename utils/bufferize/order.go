package bufferize

import (
	"math/rand/v2"
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// ordered returns the nodes in the order in which their operands are decided.
func (a *Analysis) ordered() []*node {
	nodes := append(a.queue[:0], a.nodes...)
	switch a.Order {
	case BottomUp:
		slices.Reverse(nodes)
	case Shuffled:
		rand.New(rand.NewPCG(a.Seed, 0)).Shuffle(len(nodes), func(i, j int) { nodes[i], nodes[j] = nodes[j], nodes[i] })
	case FromTerminators:
		nodes = a.yieldedFirst(nodes[:0])
	case TopDown:
	}
	a.queue = nodes
	return nodes
}

// yieldedFirst starts with the ops that lead to each terminator's operands, so that copies fall on the others.
func (a *Analysis) yieldedFirst(nodes []*node) []*node {
	for _, terminator := range a.nodes {
		if !terminator.op.Has(ir.Terminator) || len(terminator.op.Successors()) > 0 {
			continue
		}
		terminator.queued, nodes = true, append(nodes, terminator)
		var work []*value
		for i := range terminator.uses {
			work = append(work, terminator.uses[i].value)
		}
		for len(work) > 0 {
			v := work[len(work)-1]
			work = work[:len(work)-1]
			if v.IsBlockArg() || v.owner.queued {
				continue
			}
			v.owner.queued, nodes = true, append(nodes, v.owner)
			for l := v.sources; l != nil && terminator.parent.contains(v.owner.span); l = l.next {
				work = append(work, l.from.value)
			}
		}
	}
	rest := len(nodes)
	for _, n := range a.nodes {
		if !n.queued {
			nodes = append(nodes, n)
		}
	}
	slices.SortFunc(nodes[rest:], func(m, n *node) int { return int(n.start - m.start) })
	return nodes
}
