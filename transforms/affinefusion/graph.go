package affinefusion

import (
	"cmp"
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/dependence"
)

type access = dependence.Access

// A node is an op of the block.
type node struct {
	id int
	// version is unique to the node as it now is.
	version  int
	op       *ir.Op
	accesses []access
	// byRoot groups the accesses by the buffer that they fall on.
	byRoot map[*ir.Value][]access
	roots  []*ir.Value
	// written and read are the buffers of the affine accesses, and loads counts the reads of each.
	written, read []*ir.Value
	loads         ir.Table[ir.Value, int]
	// fusible says that the op is a nest without results or affine conditionals.
	fusible bool
	// absorbed are the nodes of which this one holds a slice.
	absorbed []*node
}

// nest returns the node's loop, if it is one that fusion can work on.
func (n *node) nest() (affine.ForOp, bool) {
	loop, ok := ir.As[affine.ForOp](n.op)
	return loop, ok && !n.op.IsErased() && len(loop.Results()) == 0
}

func isAffine(a access) bool { return a.IsAffine() && ir.Is[affine.Access](a.Op) }

// on returns the node's affine accesses to any of the buffers.
func (n *node) on(buffers ...*ir.Value) (found []access) {
	for _, buffer := range buffers {
		for _, a := range n.byRoot[dependence.Root(buffer)] {
			if a.Memref == buffer && isAffine(a) {
				found = append(found, a)
			}
		}
	}
	return found
}

func where[T any](all []T, keep func(T) bool) (kept []T) {
	for _, item := range all {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func writes(a access) bool { return a.Writes }

func reads(a access) bool { return a.Reads }

// survey takes note of the node's present accesses, which are none once it is erased.
func (n *node) survey() {
	n.accesses, n.roots, n.written, n.read = nil, nil, nil, nil
	clear(n.byRoot)
	n.loads.Clear()
	if _, n.fusible = n.nest(); n.op.IsErased() {
		return
	}
	n.accesses, n.fusible = dependence.Accesses(n.op), n.fusible && len(ir.Collect[affine.IfOp](n.op)) == 0
	if n.byRoot == nil && len(n.accesses) > 0 {
		n.byRoot = map[*ir.Value][]access{}
	}
	for _, group := range dependence.GroupBy(n.accesses, access.Root) {
		n.roots, n.byRoot[group[0].Root()] = append(n.roots, group[0].Root()), group
	}
	var isWritten ir.Table[ir.Value, bool]
	for _, a := range n.accesses {
		switch {
		case !isAffine(a):
		case a.Reads:
			if *n.loads.Slot(a.Memref)++; n.loads.Get(a.Memref) == 1 {
				n.read = append(n.read, a.Memref)
			}
		case !isWritten.Has(a.Memref):
			isWritten.Set(a.Memref, true)
			n.written = append(n.written, a.Memref)
		}
	}
}

// A graph finds the dependences between the ops of a block when they are asked for, so that it cannot go stale.
type graph struct {
	*dependence.Analysis
	block   *ir.Block
	nodes   []*node
	updates int
	nodeOf  ir.Table[ir.Op, *node]
	// users has the nodes that touch each buffer. exposed lists the buffers that can be reached in other ways too, and
	// foreign those of them that are not new allocations.
	users            map[*ir.Value][]*node
	exposed, foreign []*ir.Value
}

func newGraph(an *dependence.Analysis, block *ir.Block) *graph {
	g := &graph{Analysis: an, block: block, users: map[*ir.Value][]*node{}}
	for op := range block.Ops() {
		if op.IsUsed() || ir.Is[affine.ForOp](op) || !ir.IsEffectFree(op) {
			g.nodes = append(g.nodes, &node{id: len(g.nodes), op: op})
			g.update(g.nodes[len(g.nodes)-1])
		}
	}
	return g
}

// update follows a change to a node.
func (g *graph) update(n *node) {
	for _, root := range n.roots {
		g.users[root] = slices.DeleteFunc(g.users[root], func(user *node) bool { return user == n })
	}
	g.updates++
	n.version = g.updates
	n.survey()
	g.nodeOf.Set(n.op, n)
	for _, root := range n.roots {
		if _, known := g.users[root]; !known && g.MayAlias(root, nil) {
			if g.exposed = append(g.exposed, root); !isFresh(root) {
				g.foreign = append(g.foreign, root)
			}
		}
		g.users[root] = append(g.users[root], n)
	}
}

func isFresh(root *ir.Value) bool { return root != nil && dependence.IsFresh(root) }

// aliases returns the buffers in use that may overlap a root.
func (g *graph) aliases(root *ir.Value) []*ir.Value {
	if !g.MayAlias(root, nil) {
		return []*ir.Value{root}
	}
	overlaps := func(other *ir.Value) bool { return g.MayAlias(root, other) }
	if isFresh(root) {
		return append(where(g.foreign, overlaps), root)
	}
	return where(g.exposed, overlaps)
}

// dependsOn reports whether another node has an access that must keep its order with one of n's to a root.
func (g *graph) dependsOn(n *node, root *ir.Value, other *node) bool {
	for _, alias := range g.aliases(root) {
		for _, a := range n.byRoot[root] {
			if slices.ContainsFunc(other.byRoot[alias], func(b access) bool { return g.Overlap(a, b, g.block) }) {
				return true
			}
		}
	}
	return false
}

func (g *graph) areOrdered(n, other *node) bool {
	return slices.ContainsFunc(n.roots, func(root *ir.Value) bool { return g.dependsOn(n, root, other) })
}

// sharers returns the other nodes that match, and may touch what n touches of the given roots, in order of their ids.
func (g *graph) sharers(n *node, roots []*ir.Value, matches func(*node) bool) (found []*node) {
	for _, root := range roots {
		for _, alias := range g.aliases(root) {
			for _, other := range g.users[alias] {
				if other != n && matches(other) {
					found = append(found, other)
				}
			}
		}
	}
	slices.SortFunc(found, byID)
	return slices.Compact(found)
}

func byID(a, b *node) int { return cmp.Compare(a.id, b.id) }

// neighbours returns the nodes after n, or before it, that must stay so because of a buffer.
func (g *graph) neighbours(n *node, buffer *ir.Value, after bool) []*node {
	root := dependence.Root(buffer)
	onSide := g.sharers(n, []*ir.Value{root}, func(other *node) bool { return n.op.IsBefore(other.op) == after })
	return where(onSide, func(other *node) bool { return g.dependsOn(n, root, other) })
}

// hasEarlierWriter reports whether a node before n, other than except, writes what n touches of a buffer.
func (g *graph) hasEarlierWriter(n *node, buffer *ir.Value, except *node) bool {
	return slices.ContainsFunc(g.neighbours(n, buffer, false), func(other *node) bool {
		return other != except && slices.ContainsFunc(other.accesses, func(a access) bool { return a.Writes && g.MayAlias(a.Memref, buffer) })
	})
}

// meetingPoint returns the op before which two nests can both go: the first that must follow the earlier nest, or else
// the later nest. It returns nil if the later nest cannot come up that far.
func (g *graph) meetingPoint(first, second *node) *ir.Op {
	point := second.op
	isBetween := func(n *node) bool { return first.op.IsBefore(n.op) && n.op.IsBefore(second.op) }
	for _, n := range g.sharers(first, first.roots, isBetween) {
		if n.op.IsBefore(point) && g.areOrdered(first, n) {
			point = n.op
		}
	}
	if point == second.op {
		return point
	}
	isPassed := func(op *ir.Op) bool { return !op.IsBefore(point) && op.IsBefore(second.op) }
	blocked := ir.WalkPre(second.op, func(op *ir.Op) ir.WalkAction {
		if slices.ContainsFunc(op.Operands(), func(v *ir.Value) bool { return v.Block() == g.block && !v.IsBlockArg() && isPassed(v.DefiningOp()) }) {
			return ir.Stop
		}
		return ir.Advance
	})
	passed := g.sharers(second, second.roots, func(n *node) bool { return isPassed(n.op) })
	if blocked || slices.ContainsFunc(passed, func(n *node) bool { return g.areOrdered(second, n) }) {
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
	return dependence.Covers(writer, writer.Element(write), reader, reader.Element(read))
}
