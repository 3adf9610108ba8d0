package ir

import "slices"

// Dominance answers which definitions reach which uses, in constant time per level of nesting. It builds the tree of
// a region with several blocks on first use. The zero Dominance is ready to use, by one goroutine; it is stale once
// a branch changes.
type Dominance struct {
	built Table[Region, struct{}]
	nodes Table[Block, *domNode] // Only the reachable blocks.

	walk postOrderWalk
	slab slab[domNode]
}

// reset forgets every tree, and keeps the storage.
func (d *Dominance) reset() {
	d.built.Clear()
	d.nodes.Clear()
	clear(d.slab.chunk[:d.slab.used])
	d.slab.used = 0
}

type domNode struct {
	block       *Block
	parent      *domNode
	child, next *domNode // The first child, and the next of the parent's, in reverse post-order.
	postOrder   int
	size        int // Of the subtree.
	enter, exit int // The node's interval in a depth-first walk of the tree.
}

// ValueDominates reports whether op may use v.
func (d *Dominance) ValueDominates(v *Value, op *Op) bool {
	def := v.Block()
	for op != nil && op.block != nil && op.block.region != def.region {
		op = op.Parent()
	}
	switch {
	case op == nil || op.block == nil:
		return false
	case op.block != def:
		return d.blockDominates(def, op.block)
	}
	return v.op == nil || def.region != nil && def.region.IsGraph() || v.op.IsBefore(op)
}

// Dominates reports whether a is b, contains it, or runs before it on every path.
func (d *Dominance) Dominates(a, b *Op) bool {
	if a.block == b.block {
		return a == b || a.block.region.IsGraph() || a.IsBefore(b)
	}
	if inBlock := a.block.Ancestor(b); inBlock != nil {
		return d.Dominates(a, inBlock)
	}
	return d.BlockDominates(a.block, b.block)
}

// BlockDominates reports whether every path to b, which may be nested deeper, passes through a.
func (d *Dominance) BlockDominates(a, b *Block) bool {
	for b != nil && b.region != a.region {
		parent := b.Parent()
		if parent == nil {
			return false
		}
		b = parent.block
	}
	return b != nil && (a == b || d.blockDominates(a, b))
}

func (d *Dominance) blockDominates(a, b *Block) bool {
	if a.prev == nil && a.region == b.region {
		return true
	}
	x, y := d.node(a), d.node(b)
	return y == nil || x != nil && x.enter <= y.enter && y.exit <= x.exit
}

// IsReachable reports whether some path from its region's entry leads to b.
func (d *Dominance) IsReachable(b *Block) bool { return b.prev == nil || d.node(b) != nil }

// Children returns the blocks that a reachable block immediately dominates.
func (d *Dominance) Children(b *Block) (children []*Block) {
	if b.region.HasOneBlock() {
		return nil
	}
	for child := d.node(b).child; child != nil; child = child.next {
		children = append(children, child.block)
	}
	return children
}

// Immediate returns the nearest other block that dominates b, or nil for an entry or unreachable block.
func (d *Dominance) Immediate(b *Block) *Block {
	if b.prev == nil || d.node(b) == nil {
		return nil
	}
	return d.node(b).parent.block
}

func (d *Dominance) node(b *Block) *domNode {
	if !d.built.Has(b.region) {
		d.built.Set(b.region, struct{}{})
		d.build(b.region)
	}
	return d.nodes.Get(b)
}

// build uses the iterative algorithm of Cooper, Harvey and Kennedy.
func (d *Dominance) build(region *Region) {
	blocks := d.walk.of(region)
	nodes := d.slab.take(len(blocks))
	for i, block := range blocks {
		nodes[i] = domNode{block: block, postOrder: i}
		d.nodes.Set(block, &nodes[i])
	}
	entry := &nodes[len(nodes)-1]
	entry.parent = entry
	for changed := true; changed; {
		changed = false
		for i := len(nodes) - 2; i >= 0; i-- {
			var parent *domNode
			for edge := range nodes[i].block.Predecessors() {
				if pred := d.nodes.Get(edge.owner.block); pred != nil && pred.parent != nil {
					parent = commonDominator(parent, pred)
				}
			}
			changed = changed || parent != nodes[i].parent
			nodes[i].parent = parent
		}
	}
	// A parent is later in post-order than its children: sum the sizes upward, then share out the intervals downward.
	for i := range nodes {
		node := &nodes[i]
		if node.size++; node != entry {
			node.parent.size += node.size
			node.next, node.parent.child = node.parent.child, node
		}
	}
	for i := range slices.Backward(nodes) {
		node := &nodes[i]
		if node != entry {
			node.enter = node.parent.exit + 1
			node.parent.exit += node.size
		}
		node.exit = node.enter
	}
}

func commonDominator(a, b *domNode) *domNode {
	for a != nil && a != b {
		if a.postOrder < b.postOrder {
			a = a.parent
		} else {
			b = b.parent
		}
	}
	return b
}

// PostOrder returns a region's reachable blocks, each after its successors except around loops.
func PostOrder(region *Region) []*Block {
	if region.first == region.last {
		return NoneOrOne(region.first)
	}
	return new(postOrderWalk).of(region)
}

// UnreachableBlocks returns, in order, the blocks of a region that is not empty to which no path from its entry leads.
func UnreachableBlocks(region *Region) (unreachable []*Block) {
	var walk postOrderWalk
	walk.of(region)
	for block := range region.Blocks() {
		if !walk.seen.Has(block) {
			unreachable = append(unreachable, block)
		}
	}
	return unreachable
}

// A postOrderWalk keeps its storage, so each result lasts only until the next.
type postOrderWalk struct {
	order []*Block
	seen  Table[Block, struct{}]
	stack []blockVisit
}

type blockVisit struct {
	block *Block
	next  int // The successor to look at.
}

func (w *postOrderWalk) of(region *Region) []*Block {
	w.seen.Clear()
	w.seen.Set(region.first, struct{}{})
	w.order, w.stack = w.order[:0], append(w.stack, blockVisit{block: region.first})
	for len(w.stack) > 0 {
		top := &w.stack[len(w.stack)-1]
		successors := top.block.Successors()
		if top.next == len(successors) {
			w.order, w.stack = Push(w.order, top.block), w.stack[:len(w.stack)-1]
			continue
		}
		successor := successors[top.next]
		if top.next++; !w.seen.Has(successor) && successor.region == region {
			w.seen.Set(successor, struct{}{})
			w.stack = Push(w.stack, blockVisit{block: successor})
		}
	}
	return w.order
}
