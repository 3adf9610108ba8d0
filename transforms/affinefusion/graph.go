package affinefusion

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/dependence"
)

// A graph finds the dependences between the ops of a block when they are asked for, so that it cannot go stale.
type graph struct {
	*functionFuser
	block   *ir.Block
	nodes   []*node
	updates int
	nodeOf  ir.Table[ir.Op, *node]
	buffers ir.Table[ir.Value, *users]
	// exposed lists the buffers that can be reached in other ways than by their views, and foreign the eldest of those
	// that are not distinct. exposures counts each that is new, or newly written.
	exposed, foreign []*ir.Value
	exposures        int
	eldest           ir.Table[ir.Block, *ir.Value]
}

// users are the usages of a root, in the order of the block.
type users struct {
	all, writers []*usage
	overlaps
	// witness is the op by which the root was last found to escape. confined says that it never will.
	witness  *ir.Op
	confined bool
}

func newGraph(f *functionFuser, block *ir.Block) *graph {
	g := &graph{functionFuser: f, block: block}
	for op := range block.Ops() {
		if !op.IsUsed() && !ir.Is[affine.ForOp](op) && ir.IsEffectFree(op) {
			continue
		}
		n := &node{id: len(g.nodes), op: op, outlined: f.deep.Has(op)}
		if g.nodes = append(g.nodes, n); n.outlined {
			g.reset(n)
			g.prepend(n, g.Outline(op, &g.outlines))
		} else {
			g.update(n)
		}
	}
	return g
}

func (g *graph) usersOf(root *ir.Value) *users {
	u := g.buffers.Get(keyOf(root))
	if u == nil {
		u = &users{overlaps: overlaps{eldest: root, aliases: []*ir.Value{root}}}
		if g.buffers.Set(keyOf(root), u); g.MayAlias(root, nil) {
			g.expose(root)
		}
	}
	return u
}

// reset leaves a node without accesses.
func (g *graph) reset(n *node) {
	for _, u := range n.usages {
		g.forget(u)
	}
	n.usages, n.open = nil, nil
	n.byRoot.Clear()
	_, n.fusible = n.nest()
	n.counted = true
	g.nodeOf.Set(n.op, n)
}

// update follows any change inside a node.
func (g *graph) update(n *node) {
	g.reset(n)
	n.inspect(n.op)
	g.listed = dependence.AppendAll(g.listed[:0], n.op)
	g.prepend(n, g.listed)
}

// detail reads nodes in full, as they must be before they change, and reports whether they are all fusible.
func (g *graph) detail(nodes ...*node) bool {
	for _, n := range nodes {
		if n.outlined {
			n.outlined = false
			g.outlines.Forget(n.op)
			g.update(n)
		}
	}
	return !slices.ContainsFunc(nodes, func(n *node) bool { return !n.fusible })
}

// erase erases a node's op.
func (g *graph) erase(n *node) {
	g.reset(n)
	n.op.Erase()
	n.fusible = false
	g.updates++
}

// move puts a node before an op.
func (g *graph) move(n *node, point *ir.Op) {
	for _, u := range g.shared(n) {
		g.usersOf(u.root).remove(u)
	}
	g.block.Insert(n.op, point)
	for _, u := range n.open {
		g.usersOf(u.root).add(u)
	}
	g.updates++
}

// split returns the usages of a list that are before a node, and those after it.
func split(usages []*usage, n *node) (before, after []*usage) {
	i, found := slices.BinarySearchFunc(usages, n, func(u *usage, n *node) int { return compareOps(u.node.op, n.op) })
	if found {
		return usages[:i], usages[i+1:]
	}
	return usages[:i], usages[i:]
}

// put makes a list have, for a node, the given usage or none.
func put(usages []*usage, n *node, u ...*usage) []*usage {
	before, after := split(usages, n)
	return slices.Replace(usages, len(before), len(usages)-len(after), u...)
}

func (all *users) add(u *usage) {
	if all.all = put(all.all, u.node, u); u.writes {
		all.writers = put(all.writers, u.node, u)
	}
}

func (all *users) remove(u *usage) {
	all.all, all.writers = put(all.all, u.node), put(all.writers, u.node)
}

func (g *graph) forget(u *usage) {
	g.usersOf(u.root).remove(u)
	u.backward, u.distinct, u.writes = nil, nil, false
}

// prepend gives a node more accesses, which come before all those that it has to the same roots.
func (g *graph) prepend(n *node, accesses []access) {
	g.updates++
	n.version = g.updates
	touched := make([]*usage, 0, 8)
	for _, a := range accesses {
		u := n.byRoot.Slot(keyOf(a.Root()))
		if *u == nil {
			*u = &usage{node: n, root: a.Root()}
			n.usages = append(n.usages, *u)
		}
		if (*u).added++; (*u).added == 1 {
			touched = append(touched, *u)
		}
	}
	for _, u := range touched {
		u.backward = slices.Grow(u.backward, u.added)
	}
	for _, a := range slices.Backward(accesses) {
		u := n.byRoot.Get(keyOf(a.Root()))
		u.backward, u.writes = append(u.backward, a), u.writes || a.Writes
	}
	for _, u := range touched {
		g.merged = append(g.merged[:0], u.backward[len(u.backward)-u.added:]...)
		slices.Reverse(g.merged)
		g.merged = append(g.merged, u.distinct...)
		u.distinct, u.added = dependence.Distinct(g.merged), 0
		g.enlist(u)
	}
}

// enlist puts a usage, which is new or has grown, among the users of its root.
func (g *graph) enlist(u *usage) {
	users := g.usersOf(u.root)
	if len(users.all) == 1 {
		users.all[0].reopen()
	}
	if users.add(u); u.writes && users.exposed && !users.written {
		users.written = true
		g.exposures++
	}
	u.reopen()
}

func (u *usage) reopen() {
	if !u.isOpen {
		u.isOpen, u.node.open = true, append(u.node.open, u)
	}
}

// absorb follows the insertion of ops, up to end, at the start of a body in n.
func (g *graph) absorb(n *node, body *ir.Block, end *ir.Op) {
	for block := body; block.Parent() != n.op; block = block.Parent().Block() {
		if block.Parent().Prev() != nil {
			g.update(n) // Some accesses may come before the new ones.
			return
		}
	}
	g.listed = g.listed[:0]
	for op := body.First(); op != end; op = op.Next() {
		n.inspect(op)
		g.listed = dependence.AppendAll(g.listed, op)
	}
	g.prepend(n, g.listed)
}

// reread follows the move of some of n's affine accesses from a buffer to a new one.
func (g *graph) reread(n *node, buffer *ir.Value) {
	u := n.byRoot.Get(dependence.Root(buffer))
	accesses := u.backward
	slices.Reverse(accesses)
	for i, a := range accesses {
		if isAffine(a) {
			accesses[i] = dependence.AccessOf(rewrite.ViewOf[affine.Access](a.Op))
		}
	}
	g.forget(u)
	g.prepend(n, accesses)
}

// shared returns the usages of n that other nodes may meet.
func (g *graph) shared(n *node) []*usage {
	n.open = slices.DeleteFunc(n.open, func(u *usage) bool {
		users := g.usersOf(u.root)
		u.isOpen = u.distinct != nil && (users.exposed && len(g.foreign) > 0 || len(users.all) > 1)
		return !u.isOpen
	})
	return n.open
}
