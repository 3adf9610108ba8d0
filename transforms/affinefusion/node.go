package affinefusion

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/affineloops"
	"github.com/strata-compiler/strata/utils/dependence"
)

type access = dependence.Access

// A node is an op of the block. A nest may absorb thousands of others, so taking in a slice costs only the slice's size.
type node struct {
	id int
	// version is unique to the node as it now is, and raised is the last whose parallel loops were moved outwards.
	version, raised int
	op              *ir.Op
	byRoot          ir.Table[ir.Value, *usage]
	// usages has one for each buffer that the accesses fall on. open has at least those that other nodes may touch.
	usages, open []*usage
	// fusible says that the op is a nest without results or affine conditionals, and counted that every trip count in it
	// is a constant.
	fusible, counted bool
	// outlined says that the usages have only the op's outline, and that the two above may yet prove false.
	outlined bool
	// absorbed are the nodes that still stand, and of which this one holds a slice.
	absorbed         []*node
	leader, follower bound
}

// A usage is what a node does to one buffer and its views.
type usage struct {
	node *node
	// root is nil for effects that may fall anywhere.
	root *ir.Value
	// backward has every access, the last first. distinct has the first of each sort, in the order of the text.
	backward, distinct []access
	writes, isOpen     bool
	// added is how many of backward are not yet in distinct.
	added int
}

// nest returns the node's loop, if it is one that fusion can work on.
func (n *node) nest() (affine.ForOp, bool) {
	loop, ok := ir.As[affine.ForOp](n.op)
	return loop, ok && !n.op.IsErased() && len(loop.Results()) == 0
}

// inspect takes note of the loops and conditionals in a new part of the node.
func (n *node) inspect(part *ir.Op) {
	n.counted = n.counted && isCounted(part)
	ir.Walk(part, func(op *ir.Op) { n.fusible = n.fusible && !ir.Is[affine.IfOp](op) })
}

// isCounted reports whether op, if it is a loop, and the loops directly in it all have constant trip counts.
func isCounted(op *ir.Op) bool {
	loop, ok := ir.As[affine.ForOp](op)
	if !ok {
		return true
	}
	_, known := affineloops.TripCount(loop)
	for inner := range loop.Body().Ops() {
		known = known && isCounted(inner)
	}
	return known
}

func isAffine(a access) bool { return a.IsAffine() && ir.Is[affine.Access](a.Op) }

func writes(a access) bool { return a.Writes }

func reads(a access) bool { return a.Reads }

func where[T any](all []T, keep func(T) bool) (kept []T) {
	for _, item := range all {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// under returns the node's distinct accesses that fall on a root.
func (n *node) under(root *ir.Value) []access {
	if u := n.byRoot.Get(keyOf(root)); u != nil {
		return u.distinct
	}
	return nil
}

// anywhere stands for a nil root in tables.
var anywhere ir.Value

func keyOf(root *ir.Value) *ir.Value {
	if root == nil {
		return &anywhere
	}
	return root
}

// accessesOf returns a node's distinct ones, until the graph is next changed or asked for some.
func (g *graph) accessesOf(n *node) []access {
	g.listed = g.listed[:0]
	for _, u := range n.usages {
		g.listed = append(g.listed, u.distinct...)
	}
	return g.listed
}

// anyAccess reports whether one of the distinct accesses matches.
func (n *node) anyAccess(matches func(access) bool) bool {
	return slices.ContainsFunc(n.usages, func(u *usage) bool { return slices.ContainsFunc(u.distinct, matches) })
}

// on returns the node's distinct affine accesses to any of the buffers.
func (n *node) on(buffers ...*ir.Value) (found []access) {
	for _, buffer := range buffers {
		for _, a := range n.under(dependence.Root(buffer)) {
			if a.Memref == buffer && isAffine(a) {
				found = append(found, a)
			}
		}
	}
	return found
}

// allOn is on with the repeats.
func (n *node) allOn(buffers ...*ir.Value) (found []access) {
	for _, buffer := range buffers {
		if u := n.byRoot.Get(dependence.Root(buffer)); u != nil {
			for _, a := range slices.Backward(u.backward) {
				if a.Memref == buffer && isAffine(a) {
					found = append(found, a)
				}
			}
		}
	}
	return found
}

// has reports whether an affine access to a buffer is of the given sort.
func (n *node) has(sort func(access) bool, buffer *ir.Value) bool {
	return slices.ContainsFunc(n.under(dependence.Root(buffer)), func(a access) bool { return a.Memref == buffer && sort(a) && isAffine(a) })
}

// buffersOf returns those of the affine accesses that match, in the order of the text.
func buffersOf(usages []*usage, matches func(access) bool) (buffers []*ir.Value) {
	var firsts []access
	for _, u := range usages {
		start := len(firsts)
		for _, a := range u.distinct {
			if isAffine(a) && matches(a) && !slices.ContainsFunc(firsts[start:], func(b access) bool { return a.Memref == b.Memref }) {
				firsts = append(firsts, a)
			}
		}
	}
	slices.SortStableFunc(firsts, func(a, b access) int { return compareOps(a.Op, b.Op) })
	for _, a := range firsts {
		buffers = append(buffers, a.Memref)
	}
	return buffers
}

// compareOps orders two ops of a region as the text does. Those in different regions of one op are equal.
func compareOps(a, b *ir.Op) int {
	for a.Block().Ancestor(b) == nil {
		a = a.Parent()
	}
	switch b = a.Block().Ancestor(b); {
	case a == b:
		return 0
	case a.IsBefore(b):
		return -1
	}
	return 1
}
