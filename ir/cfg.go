package ir

import (
	"slices"
	"sync"
)

// A cfg is what follows from a region's branches: the blocks' numbers, their post-order and the dominator tree. The
// region keeps it until a branch changes, so that the verifier and the passes between its runs share one.
type cfg struct {
	nodes     []cfgNode // In the order of the text.
	postOrder []int32   // Only the reachable blocks.
	stale     bool
}

// A cfgNode refers to others by their numbers. The entry is nobody's child, so 0 can stand for none.
type cfgNode struct {
	block       *Block
	parent      int32
	child, next int32 // The first child, and the next of the parent's, in reverse post-order.
	enter, exit int32 // The node's interval in a depth-first walk of the tree, from 1; or 0 if it is unreachable.
}

func (r *Region) branchesChanged() {
	if r != nil && r.cfg != nil && !r.cfg.stale {
		r.cfg.stale = true
	}
}

func (r *Region) currentCFG() *cfg {
	if r.cfg == nil {
		r.cfg = &cfg{stale: true}
	}
	if r.cfg.stale {
		builder := cfgBuilders.Get().(*cfgBuilder)
		builder.build(r)
		cfgBuilders.Put(builder)
	}
	return r.cfg
}

// reachable returns a block's node, or nil if the block is unreachable or newer than g.
func (g *cfg) reachable(b *Block) *cfgNode {
	if int(b.number) < len(g.nodes) && g.nodes[b.number].block == b && g.nodes[b.number].enter > 0 {
		return &g.nodes[b.number]
	}
	return nil
}

// Index returns the block's position in its region. It takes constant time while no branch changes.
func (b *Block) Index() int {
	if b.prev == nil {
		return 0
	}
	b.region.currentCFG()
	return int(b.number)
}

// PostOrder returns a region's reachable blocks, each after its successors except around loops.
func PostOrder(region *Region) []*Block {
	if region.first == region.last {
		return NoneOrOne(region.first)
	}
	g := region.currentCFG()
	blocks := make([]*Block, len(g.postOrder))
	for i, number := range g.postOrder {
		blocks[i] = g.nodes[number].block
	}
	return blocks
}

// UnreachableBlocks returns, in order, the blocks of a region to which no path from its entry leads.
func UnreachableBlocks(region *Region) (unreachable []*Block) {
	if region.first == region.last {
		return nil
	}
	for _, node := range region.currentCFG().nodes {
		if node.enter == 0 {
			unreachable = append(unreachable, node.block)
		}
	}
	return unreachable
}

// A cfgBuilder works on a dense copy of the branches, since following the IR's own pointers misses the cache.
type cfgBuilder struct {
	vertices []vertex // By block number, and one more that ends the last block's edges.
	edges    []cfgEdge
	preOrder []int32
	path     []int32
}

var cfgBuilders = sync.Pool{New: func() any { return new(cfgBuilder) }}

type vertex struct {
	out, unwalked int32 // Its first edge, and the first that the search has not taken.
	in            int32 // One more than its last incoming edge, or 0.
	rank          int32 // Its place in pre-order, from 1.
	ancestor      int32 // At first its parent in the search.
	semi, least   int32 // The rank of its semidominator, and the least such on the way up to its ancestor.
}

type cfgEdge struct {
	from, to int32
	in       int32 // Like a vertex's: the edge before this one into the same block.
}

func (c *cfgBuilder) build(region *Region) {
	g := region.cfg
	clear(g.nodes)
	g.nodes, g.stale = g.nodes[:0], false
	count := int32(0)
	for block := region.first; block != nil; block = block.next {
		block.number = count
		count++
	}
	g.nodes, g.postOrder = slices.Grow(g.nodes, int(count)), slices.Grow(g.postOrder[:0], int(count))
	c.vertices, c.edges = append(c.vertices[:0], make([]vertex, count+1)...), slices.Grow(c.edges[:0], 2*int(count))
	for block := region.first; block != nil; block = block.next {
		g.nodes = append(g.nodes, cfgNode{block: block})
		c.addEdges(block)
	}
	c.search(g)
	c.findDominators(g)
	g.link()
}

func (c *cfgBuilder) addEdges(block *Block) {
	for _, successor := range block.Successors() {
		if successor.region == block.region {
			to := &c.vertices[successor.number]
			c.edges = Push(c.edges, cfgEdge{block.number, successor.number, to.in})
			to.in = int32(len(c.edges))
		}
	}
	next := &c.vertices[block.number+1]
	next.out, next.unwalked = int32(len(c.edges)), int32(len(c.edges))
}

// search goes depth first from the entry, and leaves its tree in the nodes' parents.
func (c *cfgBuilder) search(g *cfg) {
	c.preOrder, c.vertices[0].rank = append(slices.Grow(c.preOrder[:0], len(g.nodes)), 0), 1
	for at := int32(0); ; {
		v := &c.vertices[at]
		if v.unwalked == c.vertices[at+1].out {
			if g.postOrder = append(g.postOrder, at); at == 0 {
				return
			}
			at = v.ancestor
			continue
		}
		to := c.edges[v.unwalked].to
		if v.unwalked++; c.vertices[to].rank == 0 {
			c.preOrder = append(c.preOrder, to)
			c.vertices[to].rank, c.vertices[to].ancestor, g.nodes[to].parent = int32(len(c.preOrder)), at, at
			at = to
		}
	}
}

// findDominators is Georgiadis's Semi-NCA, which unlike iteration stays fast on long chains of early exits.
func (c *cfgBuilder) findDominators(g *cfg) {
	for _, number := range slices.Backward(c.preOrder[1:]) {
		v := &c.vertices[number]
		v.semi = v.rank
		for in := v.in; in > 0; in = c.edges[in-1].in {
			switch from := c.edges[in-1].from; {
			case c.vertices[from].rank > v.rank:
				v.semi = min(v.semi, c.leastAbove(from, v.rank))
			case c.vertices[from].rank > 0:
				v.semi = min(v.semi, c.vertices[from].rank)
			}
		}
		v.least = v.semi
	}
	for _, number := range c.preOrder[1:] {
		for node := &g.nodes[number]; c.vertices[node.parent].rank > c.vertices[number].semi; {
			node.parent = g.nodes[node.parent].parent
		}
	}
}

// leastAbove returns the least semidominator of a vertex and of its ancestors past a rank, and shortens the path.
func (c *cfgBuilder) leastAbove(number, rank int32) int32 {
	c.path = c.path[:0]
	for at := number; c.vertices[c.vertices[at].ancestor].rank > rank; at = c.vertices[at].ancestor {
		c.path = Push(c.path, at)
	}
	for _, at := range slices.Backward(c.path) {
		v := &c.vertices[at]
		above := &c.vertices[v.ancestor]
		v.ancestor, v.least = above.ancestor, min(v.least, above.least)
	}
	return c.vertices[number].least
}

// link completes the tree from its parents. A parent is later in post-order than its children, so it sums the
// subtrees' sizes upward, in enter, and then shares out the intervals downward.
func (g *cfg) link() {
	belowEntry := g.postOrder[:len(g.postOrder)-1]
	for _, number := range belowEntry {
		node := &g.nodes[number]
		parent := &g.nodes[node.parent]
		node.enter++
		parent.enter += node.enter
		node.next, parent.child = parent.child, number
	}
	g.nodes[0].enter, g.nodes[0].exit = 1, 1
	for _, number := range slices.Backward(belowEntry) {
		node := &g.nodes[number]
		parent, size := &g.nodes[node.parent], node.enter
		node.enter, node.exit = parent.exit+1, parent.exit+1
		parent.exit += size
	}
}
