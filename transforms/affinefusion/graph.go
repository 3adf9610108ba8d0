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
	*dependence.Analysis
	block   *ir.Block
	nodes   []*node
	updates int
	nodeOf  ir.Table[ir.Op, *node]
	buffers ir.Table[ir.Value, *users]
	// exposed lists the buffers that can be reached in other ways than by their views, and foreign those of them that
	// are not new allocations.
	exposed, foreign []*ir.Value
}

// users are the usages of a root.
type users struct {
	all, writers []*usage
	// aliases holds while there are as many exposed buffers as seen.
	aliases []*ir.Value
	seen    int
}

func newGraph(an *dependence.Analysis, block *ir.Block) *graph {
	g := &graph{Analysis: an, block: block}
	for op := range block.Ops() {
		if op.IsUsed() || ir.Is[affine.ForOp](op) || !ir.IsEffectFree(op) {
			g.nodes = append(g.nodes, &node{id: len(g.nodes), op: op})
			g.update(g.nodes[len(g.nodes)-1])
		}
	}
	return g
}

func (g *graph) usersOf(root *ir.Value) *users {
	u := g.buffers.Get(keyOf(root))
	if u == nil {
		u = &users{aliases: []*ir.Value{root}, seen: -1}
		if g.buffers.Set(keyOf(root), u); g.MayAlias(root, nil) {
			if g.exposed, u.seen = append(g.exposed, root), 0; !isFresh(root) {
				g.foreign = append(g.foreign, root)
			}
		}
	}
	return u
}

// update follows any change to a node, its erasure included.
func (g *graph) update(n *node) {
	for _, u := range n.usages {
		g.forget(u)
	}
	n.usages, n.open = nil, nil
	n.byRoot.Clear()
	_, n.fusible = n.nest()
	var accesses []access
	if n.counted = true; !n.op.IsErased() {
		g.nodeOf.Set(n.op, n)
		n.inspect(n.op)
		accesses = dependence.Accesses(n.op)
	}
	g.prepend(n, accesses)
}

func (g *graph) forget(u *usage) {
	users, isOwn := g.usersOf(u.root), func(other *usage) bool { return other == u }
	users.all, users.writers = slices.DeleteFunc(users.all, isOwn), slices.DeleteFunc(users.writers, isOwn)
	u.backward, u.distinct, u.writes = nil, nil, false
}

// prepend gives a node more accesses, which come before all those that it has to the same roots.
func (g *graph) prepend(n *node, accesses []access) {
	g.updates++
	n.version = g.updates
	for _, group := range dependence.GroupBy(accesses, access.Root) {
		root := group[0].Root()
		u, users := n.byRoot.Get(keyOf(root)), g.usersOf(root)
		if u == nil {
			u = &usage{node: n, root: root}
			n.usages = append(n.usages, u)
			n.byRoot.Set(keyOf(root), u)
		}
		if u.distinct == nil {
			users.all = append(users.all, u)
		}
		if !u.writes && slices.ContainsFunc(group, writes) {
			u.writes, users.writers = true, append(users.writers, u)
		}
		u.distinct = dependence.Distinct(slices.Concat(group, u.distinct))
		slices.Reverse(group)
		u.backward = append(u.backward, group...)
		u.reopen()
		users.all[0].reopen()
	}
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
	var accesses []access
	for op := body.First(); op != end; op = op.Next() {
		n.inspect(op)
		accesses = append(accesses, dependence.Accesses(op)...)
	}
	g.prepend(n, accesses)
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
		u.isOpen = u.distinct != nil && (users.seen >= 0 || len(users.all) > 1)
		return !u.isOpen
	})
	return n.open
}

func isFresh(root *ir.Value) bool { return root != nil && dependence.IsFresh(root) }

// aliases returns the buffers in use that may overlap a root.
func (g *graph) aliases(root *ir.Value) []*ir.Value {
	u := g.usersOf(root)
	if u.seen >= 0 && u.seen < len(g.exposed) {
		overlaps := func(other *ir.Value) bool { return g.MayAlias(root, other) }
		if u.seen = len(g.exposed); isFresh(root) {
			u.aliases = append(where(g.foreign, overlaps), root)
		} else {
			u.aliases = where(g.exposed, overlaps)
		}
	}
	return u.aliases
}

// anyAliasing reports whether an access of n that may fall on a buffer matches.
func (g *graph) anyAliasing(n *node, buffer *ir.Value, matches func(access) bool) bool {
	return slices.ContainsFunc(g.aliases(dependence.Root(buffer)), func(alias *ir.Value) bool { return slices.ContainsFunc(n.under(alias), matches) })
}
