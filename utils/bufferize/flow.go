package bufferize

import "github.com/strata-compiler/strata/ir"

// flow answers which op can run after which.
type flow struct {
	dominance ir.Dominance
	cyclic    ir.Table[ir.Region, bool]
	reached   ir.Table[ir.Block, struct{}]
	// stretches has, for each block among several, a span around it from beyond which no branch leads back into it.
	stretches ir.Table[ir.Block, span]
}

// coverCycles widens the stretches of a region's blocks, which start as their own spans. Whatever path leads from one
// block to another then lies between the start of the first's stretch and the end of the second's.
func (f *flow) coverCycles(region *ir.Region) {
	var merged []span
	for block := range region.Blocks() {
		stretch := f.stretches.Get(block)
		for _, next := range block.Successors() {
			stretch.start = min(stretch.start, f.stretches.Get(next).start)
		}
		for ; len(merged) > 0 && merged[len(merged)-1].overlaps(stretch); merged = merged[:len(merged)-1] {
			stretch = stretch.join(merged[len(merged)-1])
		}
		merged = append(merged, stretch)
	}
	for block := range region.Blocks() {
		if !merged[0].overlaps(f.stretches.Get(block)) {
			merged = merged[1:]
		}
		f.stretches.Set(block, merged[0])
	}
}

// siblings returns the ops around or at m and n that have the same parent. They are equal if one holds the other.
func siblings(m, n *node) (_, _ *node) {
	for !m.parent.contains(n.span) {
		m = m.parent
	}
	if m.parent == n {
		return n, n
	}
	for n.parent != m.parent {
		n = n.parent
	}
	return m, n
}

// precedes reports whether m is over before n starts, on every path to n.
func (f *flow) precedes(m, n *node) bool {
	m, n = siblings(m, n)
	first, second := m.op.Block(), n.op.Block()
	if first == second {
		return m.end < n.start
	}
	return first.Region() == second.Region() && f.dominance.BlockDominates(first, second)
}

// areExclusive reports whether m and n are in different branches of one conditional.
func areExclusive(m, n *node) bool {
	m, n = siblings(m, n)
	return m != n && m.op.Block().Region() != n.op.Block().Region() && m.parent.repeat == AtMostOnce
}

// alternate reports whether branches can lead from each of m and n to the other without defining v anew.
func (f *flow) alternate(m, n *node, v *value) bool {
	if m.branching == nil {
		return false
	}
	for m, n = siblings(m, n); m.op != nil; m, n = m.parent, n.parent {
		first, second := m.op.Block(), n.op.Block()
		if first == nil || first.Region() != second.Region() || !f.hasCycle(first.Region()) {
			continue
		}
		if barrier := blockIn(first.Region(), v.Block()); f.reaches(first, second, barrier) && f.reaches(second, first, barrier) {
			return true
		}
	}
	return false
}

// comesBetween reports whether a write outside the block of an argument can follow it and come before a read.
func (f *flow) comesBetween(arg *value, write, read *node) bool {
	home := arg.Block()
	writing, reading := blockIn(home.Region(), write.op.Block()), blockIn(home.Region(), read.op.Block())
	return writing != nil && reading != nil && f.reaches(home, writing, home) && (writing == reading || f.reaches(writing, reading, home))
}

// blockIn returns the block of a region that is or holds the given one, or nil.
func blockIn(region *ir.Region, block *ir.Block) *ir.Block {
	for block != nil && block.Region() != region {
		block = block.Parent().Block()
	}
	return block
}

func (f *flow) hasCycle(region *ir.Region) bool {
	if !hasBranches(region) {
		return false
	}
	if known := f.cyclic.Find(region); known != nil {
		return *known
	}
	f.reached.Clear()
	cyclic := false
	for _, block := range ir.PostOrder(region) {
		for _, next := range block.Successors() {
			cyclic = cyclic || !f.reached.Has(next)
		}
		f.reached.Set(block, struct{}{})
	}
	f.cyclic.Set(region, cyclic)
	return cyclic
}

// reaches reports whether one or more branches lead from one block to another without entering barrier.
func (f *flow) reaches(from, to, barrier *ir.Block) bool {
	f.reached.Clear()
	end := f.stretches.Get(to).end
	for work := []*ir.Block{from}; len(work) > 0 && to != barrier; work = work[1:] {
		for _, next := range work[0].Successors() {
			if next == to {
				return true
			}
			if next != barrier && !f.reached.Has(next) && f.stretches.Get(next).start <= end {
				f.reached.Set(next, struct{}{})
				work = append(work, next)
			}
		}
	}
	return false
}
