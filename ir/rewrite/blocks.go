package rewrite

import "github.com/strata-compiler/strata/ir"

// AddBlock adds a block to a region, before another or at the end if that is nil, and makes new ops go into it.
func (rw *Rewriter) AddBlock(region *ir.Region, before *ir.Block, argTypes ...ir.Type) *ir.Block {
	block := new(ir.Block)
	for _, t := range argTypes {
		block.AddArg(t, rw.Loc)
	}
	region.Insert(block, before)
	rw.SetPoint(ir.AtEnd(block))
	return block
}

// EraseBlock erases a block and its ops.
func (rw *Rewriter) EraseBlock(block *ir.Block) {
	rw.eraseOps(block)
	block.Erase()
}

// InlineBlock moves all the ops of block, its terminator too, to a point, replaces its arguments with args, and
// erases it. Unused arguments need no value. An insertion point in the block goes with its ops.
func (rw *Rewriter) InlineBlock(block *ir.Block, to ir.Point, args []*ir.Value) {
	for i, arg := range block.Args() {
		if i < len(args) && args[i] != nil {
			rw.ReplaceAllUses(arg, args[i])
		}
	}
	for op := range block.Ops() {
		rw.place(op, to)
	}
	if point := rw.Point(); point.Block == block {
		if point.Before != nil {
			to.Before = point.Before
		}
		rw.SetPoint(to)
	}
	block.Erase()
}

// MergeBlocks is InlineBlock to the end of another block.
func (rw *Rewriter) MergeBlocks(block, into *ir.Block, args []*ir.Value) {
	rw.InlineBlock(block, ir.AtEnd(into), args)
}

// InlineRegion moves the blocks of from to just before a block of another region, or to its end if that is nil.
func (rw *Rewriter) InlineRegion(from, to *ir.Region, before *ir.Block) { to.TakeBlocks(from, before) }

// SplitBlock moves the ops after a point to a new block that follows the point's, and returns it.
// An insertion point before one of those ops goes with it.
func (rw *Rewriter) SplitBlock(at ir.Point) *ir.Block {
	tail := at.Block.SplitBefore(at.Before)
	if before := rw.Point().Before; before != nil {
		rw.SetPoint(ir.Before(before))
	}
	for op := tail.Last(); op != nil; op = op.Prev() {
		rw.moved(op)
	}
	return tail
}
