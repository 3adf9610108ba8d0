package ownershipdealloc

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// liveness knows which buffers from other blocks of its region each block needs, or may lead to one that does.
type liveness struct {
	in      ir.Table[ir.Block, []*ir.Value]
	renamed ir.Table[ir.Value, *ir.Value]
}

func (l *liveness) reset() {
	l.in.Clear()
	l.renamed.Clear()
}

// rename notes that another value has replaced one, which happens at most once.
func (l *liveness) rename(old, replacement *ir.Value) { l.renamed.Set(old, replacement) }

// into returns the buffers that are live at the start of a block.
func (l *liveness) into(block *ir.Block) []*ir.Value {
	in := l.in.Get(block)
	for i, v := range in {
		if replacement := l.renamed.Get(v); replacement != nil {
			in[i] = replacement
		}
	}
	return in
}

// add follows each buffer of a region from its uses back to its definition.
func (l *liveness) add(region *ir.Region) {
	if region.Entry() == region.Last() {
		return
	}
	for block := range region.Blocks() {
		l.follow(block.Args())
	}
	for block := range region.Blocks() {
		for op := range block.Ops() {
			l.follow(op.Results())
		}
	}
}

func (l *liveness) follow(values []*ir.Value) {
	for _, v := range buffersOf(values) {
		var work []*ir.Block
		for user := range v.Users() {
			for user.Block().Region() != v.Block().Region() {
				user = user.Parent()
			}
			work = append(work, user.Block())
		}
		for ; len(work) > 0; work = work[1:] {
			block := work[0]
			if in := l.in.Get(block); block != v.Block() && (len(in) == 0 || in[len(in)-1] != v) {
				l.in.Set(block, append(in, v))
				for edge := range block.Predecessors() {
					work = append(work, edge.Owner().Block())
				}
			}
		}
	}
}

func isBuffer(v *ir.Value) bool { return ir.IsMemRef(v.Type()) }

func buffersOf(values []*ir.Value) (buffers []*ir.Value) {
	for _, v := range values {
		if isBuffer(v) {
			buffers = append(buffers, v)
		}
	}
	return buffers
}

// definitionOrder returns a region's blocks, each after those that dominate it, and the unreachable ones last.
func definitionOrder(region *ir.Region) []*ir.Block {
	if region.Entry() == region.Last() {
		return ir.NoneOrOne(region.Entry())
	}
	blocks := ir.PostOrder(region)
	slices.Reverse(blocks)
	var dominance ir.Dominance
	for block := range region.Blocks() {
		if !dominance.IsReachable(block) {
			blocks = append(blocks, block)
		}
	}
	return blocks
}
