package affinefusion

import (
	"iter"
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/dependence"
)

// outwards yields usages that are all after a node, or all before it, with their distance from the nearest.
func outwards(usages []*usage, after bool) iter.Seq2[int, *usage] {
	return func(yield func(int, *usage) bool) {
		for i := range usages {
			at := i
			if !after {
				at = len(usages) - 1 - i
			}
			if !yield(i, usages[at]) {
				return
			}
		}
	}
}

// rivals returns the usages of an alias, after a usage or before it, that conflict with it by their buffers alone.
func (g *graph) rivals(u *usage, alias *ir.Value, after bool) []*usage {
	others := g.usersOf(alias).writers
	if u.writes {
		others = g.usersOf(alias).all
	}
	earlier, later := split(others, u.node)
	if after {
		return later
	}
	return earlier
}

// untilOverwritten returns how many of some writers, from the nearest, it takes to write all that the accesses of a node
// touch; or their number if that is not plain. No node beyond them can come next to that one and share those elements.
func (g *graph) untilOverwritten(accesses []access, writers []*usage, after bool) int {
	for i, u := range outwards(writers, after) {
		left := len(accesses)
		accesses = slices.DeleteFunc(accesses, func(a access) bool {
			return slices.ContainsFunc(u.distinct, func(w access) bool {
				return w.Writes && w.Memref == a.Memref && !dependence.PlainlyApart(w, a) && covers(w, a, g.block)
			})
		})
		if len(accesses) == 0 {
			return i + 1
		} else if len(accesses) == left {
			break
		}
	}
	return len(writers)
}

// dependsOn reports whether another node has an access that must keep its order with one of a usage.
func (g *graph) dependsOn(u *usage, other *node) bool {
	return g.anyAliasing(other, u.root, func(b access) bool {
		return slices.ContainsFunc(u.distinct, func(a access) bool { return g.Overlap(a, b, g.block) })
	})
}

func (g *graph) areOrdered(n, other *node) bool {
	if len(g.shared(other)) < len(g.shared(n)) {
		n, other = other, n
	}
	return slices.ContainsFunc(n.open, func(u *usage) bool { return g.dependsOn(u, other) })
}

// anyNeighbour reports whether a node matches that is after n, or before it, and must stay so because of a buffer.
func (g *graph) anyNeighbour(n *node, buffer *ir.Value, after bool, matches func(*node) bool) bool {
	u := n.byRoot.Get(keyOf(access{Memref: buffer}.Root()))
	if u == nil {
		return false
	}
	for _, alias := range g.aliases(u.root, u.writes) {
		for _, rival := range outwards(g.rivals(u, alias, after), after) {
			if g.dependsOn(u, rival.node) && matches(rival.node) {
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
	// search returns the nearest rival that matches.
	search := func(matches func(*node) bool) (best *node) {
		for _, u := range g.shared(n) {
			for _, alias := range g.aliases(u.root, u.writes) {
				for _, rival := range outwards(g.rivals(u, alias, after), after) {
					if best != nil && (rival.node == best || rival.node.op.IsBefore(best.op) != after) {
						break
					} else if matches(rival.node) {
						best = rival.node
					}
				}
			}
		}
		return best
	}
	isOrdered := func(other *node) bool { return g.areOrdered(n, other) }
	// It is usually the nearest of all, which spares going far along the users of some other buffer.
	found := search(func(*node) bool { return true })
	if found != nil && !isOrdered(found) {
		found = search(isOrdered)
	}
	if found == nil {
		return nil
	}
	return found.op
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
	isOwn := buffer.Block() == g.block
	sees := func(user *ir.Op) bool {
		use, ok := ir.As[affine.Access](user)
		return !ok || use.Stored() == buffer ||
			use.Stored() == nil && use.Memref() == buffer && (!isOwn || g.block.Ancestor(user) == nil) && !g.isOverwrittenFor(dependence.AccessOf(use))
	}
	// Fusion only copies users within the block, so it cannot let out a buffer of the block's own.
	known := g.usersOf(buffer)
	if known.confined || known.witness != nil && !known.witness.IsErased() && sees(known.witness) {
		return !known.confined
	}
	for user := range buffer.Users() {
		if sees(user) {
			known.witness = user
			return true
		}
	}
	known.confined = isOwn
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
