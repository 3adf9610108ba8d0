package affinefusion

import (
	"iter"
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/dependence"
)

// rivals yields the usages by other nodes that conflict with one, judging only by their buffers.
func (g *graph) rivals(u *usage) iter.Seq[*usage] {
	return func(yield func(*usage) bool) {
		for _, alias := range g.aliases(u.root) {
			others := g.usersOf(alias).writers
			if u.writes {
				others = g.usersOf(alias).all
			}
			for _, other := range slices.Backward(others) {
				if other.node != u.node && !yield(other) {
					return
				}
			}
		}
	}
}

// dependsOn reports whether another node has an access that must keep its order with one of a usage.
func (g *graph) dependsOn(u *usage, other *node) bool {
	for _, alias := range g.aliases(u.root) {
		for _, b := range other.under(alias) {
			if slices.ContainsFunc(u.distinct, func(a access) bool { return g.Overlap(a, b, g.block) }) {
				return true
			}
		}
	}
	return false
}

func (g *graph) areOrdered(n, other *node) bool {
	if len(g.shared(other)) < len(g.shared(n)) {
		n, other = other, n
	}
	return slices.ContainsFunc(n.open, func(u *usage) bool { return g.dependsOn(u, other) })
}

// anyNeighbour reports whether a node matches that is after n, or before it, and must stay so because of a buffer.
func (g *graph) anyNeighbour(n *node, buffer *ir.Value, after bool, matches func(*node) bool) bool {
	if u := n.byRoot.Get(dependence.Root(buffer)); u != nil {
		for rival := range g.rivals(u) {
			if n.op.IsBefore(rival.node.op) == after && g.dependsOn(u, rival.node) && matches(rival.node) {
				return true
			}
		}
	}
	return false
}

// hasSeveralConsumers reports whether two nodes must stay after n because of a buffer.
func (g *graph) hasSeveralConsumers(n *node, buffer *ir.Value) bool {
	var first *node
	return g.anyNeighbour(n, buffer, true, func(other *node) bool {
		if first == nil {
			first = other
		}
		return other != first
	})
}

// hasEarlierWriter reports whether a node before n, other than except, writes what n touches of a buffer.
func (g *graph) hasEarlierWriter(n *node, buffer *ir.Value, except *node) bool {
	return g.anyNeighbour(n, buffer, false, func(other *node) bool { return other != except && g.anyAliasing(other, buffer, writes) })
}

// A bound is the nearest op that a node cannot pass, if any. It holds until the graph's next update.
type bound struct {
	op      *ir.Op
	updates int
}

// nearest returns the op of the nearest node after n, or before it, that must stay so; or nil.
func (g *graph) nearest(n *node, after bool) *ir.Op {
	var rivals []*ir.Op
	for _, u := range g.shared(n) {
		for rival := range g.rivals(u) {
			if n.op.IsBefore(rival.node.op) == after {
				rivals = append(rivals, rival.node.op)
			}
		}
	}
	if len(rivals) == 0 {
		return nil
	}
	nearer := compareOps
	if !after {
		nearer = func(a, b *ir.Op) int { return compareOps(b, a) }
	}
	isOrdered := func(op *ir.Op) bool { return g.areOrdered(n, g.nodeOf.Get(op)) }
	if op := slices.MinFunc(rivals, nearer); isOrdered(op) {
		return op // This is usual, and spares the sorting.
	}
	slices.SortFunc(rivals, nearer)
	if i := slices.IndexFunc(slices.Compact(rivals), isOrdered); i >= 0 {
		return rivals[i]
	}
	return nil
}

// followerOf returns the first op that must come after a node, or nil.
func (g *graph) followerOf(n *node) *ir.Op {
	if n.follower.updates != g.updates {
		n.follower = bound{g.nearest(n, true), g.updates}
	}
	return n.follower.op
}

// leaderOf returns the last op that must come before a node, or nil.
func (g *graph) leaderOf(n *node) *ir.Op {
	if n.leader.updates != g.updates {
		last := g.nearest(n, false)
		ir.Walk(n.op, func(op *ir.Op) {
			for _, v := range op.Operands() {
				if def := v.DefiningOp(); def != nil && def.Block() == g.block && (last == nil || last.IsBefore(def)) {
					last = def
				}
			}
		})
		n.leader = bound{last, g.updates}
	}
	return n.leader.op
}

// meetingPoint returns the op before which two nests can both go: the first that must follow the earlier nest, or else
// the later nest. It returns nil if the later nest cannot come up that far.
func (g *graph) meetingPoint(first, second *node) *ir.Op {
	point := g.followerOf(first)
	if point == nil || !point.IsBefore(second.op) {
		return second.op
	}
	if leader := g.leaderOf(second); leader != nil && !leader.IsBefore(point) {
		return nil
	}
	return point
}

// escapes reports whether anything but the affine accesses of one run of the block can see what it writes to a buffer.
func (g *graph) escapes(buffer *ir.Value) bool {
	if !dependence.IsFresh(buffer) {
		return true
	}
	for user := range buffer.Users() {
		use, ok := ir.As[affine.Access](user)
		if !ok || use.Stored() == buffer {
			return true
		}
		if use.Stored() == nil && (buffer.Block() != g.block || g.block.Ancestor(user) == nil) && !g.isOverwrittenFor(dependence.AccessOf(use)) {
			return true
		}
	}
	return false
}

// isOverwrittenFor reports whether a read, in some block of the region, sees only what that run of its block wrote.
func (g *graph) isOverwrittenFor(read access) bool {
	reader := read.Op
	for reader.Block().Region() != g.block.Region() {
		if reader = reader.Parent(); reader.Block() == nil {
			return false
		}
	}
	block := reader.Block()
	for user := range read.Memref.Users() {
		store, ok := ir.As[affine.Access](user)
		if writer := block.Ancestor(user); ok && store.Stored() != nil && writer != nil && writer.IsBefore(reader) &&
			covers(dependence.AccessOf(store), read, block) {
			return true
		}
	}
	return false
}

// covers reports whether, in one run of a block, a write touches every element that a read does.
func covers(write, read access, block *ir.Block) bool {
	if !write.IsAffine() || !read.IsAffine() {
		return false
	}
	writer, reader := dependence.NewSystem(block).Execution(write.Op), dependence.NewSystem(block).Execution(read.Op)
	defer writer.Release()
	defer reader.Release()
	return dependence.Covers(writer, writer.Element(write), reader, reader.Element(read))
}
