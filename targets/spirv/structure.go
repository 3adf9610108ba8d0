package spirv

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
)

// A construct is a selection or a loop, as its merge instruction declares it.
type construct struct {
	in            instruction
	header, merge *ir.Block
	latch         *ir.Block // The continue target; nil for a selection.
	control       uint64
}

// A structurer moves the blocks of each construct into an op, innermost first. The op goes at the start of the merge
// block, which takes the header's place.
type structurer struct {
	b    *ir.Builder
	body *ir.Region
	// exits counts the constructs, not yet made, that merge or continue at a block. No inner construct extends past one.
	exits   ir.Table[ir.Block, int]
	nesting ir.Table[ir.Block, int] // How deep the constructs that were made in a block go.
}

func (s *structurer) run(constructs []construct) {
	constructs = s.withoutDeadCode(constructs)
	for _, c := range constructs {
		if *s.exits.Slot(c.merge)++; c.latch != nil {
			*s.exits.Slot(c.latch)++
		}
	}
	for i := range constructs {
		s.isolateHeader(&constructs[i])
	}
	// A block follows those that dominate it, so an inner construct follows those around it.
	for _, c := range slices.Backward(constructs) {
		s.build(c)
	}
}

// withoutDeadCode erases the blocks to which nothing leads, since they may jump into any construct.
func (s *structurer) withoutDeadCode(constructs []construct) []construct {
	var live ir.Table[ir.Block, bool]
	var headed ir.Table[ir.Block, *construct]
	for i := range constructs {
		headed.Set(constructs[i].header, &constructs[i])
	}
	for stack := []*ir.Block{s.body.Entry()}; len(stack) > 0; {
		block := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; block == nil || live.Has(block) {
			continue
		}
		live.Set(block, true)
		if stack = append(stack, block.Successors()...); headed.Has(block) {
			stack = append(stack, headed.Get(block).merge, headed.Get(block).latch)
		}
	}
	for block := range s.body.Blocks() {
		if !live.Has(block) {
			block.Erase()
		}
	}
	return slices.DeleteFunc(constructs, func(c construct) bool { return !live.Has(c.header) })
}

// isolateHeader gives a construct a header that plays no other part. A selection's holds only its branch.
func (s *structurer) isolateHeader(c *construct) {
	header := c.header
	s.b.Loc = header.Last().Loc()
	if c.latch == header {
		// The dialect wants a continue block of its own.
		*s.exits.Slot(header)--
		c.latch = header.SplitBefore(header.Last())
		s.exits.Set(c.latch, 1)
		s.jump(header, c.latch, nil)
	}
	isShared := s.exits.Get(header) > 0
	switch {
	case c.latch == nil && (isShared || header.IsEntry() || header.First() != header.Last() || len(header.Args()) > 0):
		c.header = header.SplitBefore(header.Last())
		s.jump(header, c.header, nil)
	case c.latch != nil && isShared:
		c.header = header.SplitBefore(header.First())
		for _, arg := range header.Args() {
			arg.ReplaceAllUsesWith(c.header.AddArg(arg.Type(), arg.Loc()))
		}
		blocks := blocksOf(*c, func(block *ir.Block) bool { return block == header })
		for _, edge := range slices.Collect(header.Predecessors()) {
			if slices.Contains(blocks, edge.Owner().Block()) {
				edge.Owner().SetSuccessor(edge.Index(), c.header)
			}
		}
		s.jump(header, c.header, header.Args())
	}
}

func (s *structurer) jump(from, to *ir.Block, operands []*ir.Value) {
	s.b.SetPoint(ir.AtEnd(from))
	spirv.NewBranch(s.b, operands, to)
}

// blocksOf lists what can be reached from a construct's header and its latch, breadth first, without entering a block
// for which stops holds.
func blocksOf(c construct, stops func(*ir.Block) bool) []*ir.Block {
	var seen ir.Table[ir.Block, bool]
	var blocks []*ir.Block
	add := func(block *ir.Block) {
		if !seen.Has(block) {
			seen.Set(block, true)
			blocks = append(blocks, block)
		}
	}
	add(c.header)
	for i := 0; i < len(blocks); i++ {
		for _, next := range blocks[i].Successors() {
			if next != c.merge && !stops(next) {
				add(next)
			}
		}
		if i == len(blocks)-1 && c.latch != nil {
			add(c.latch)
		}
	}
	return blocks
}

func (s *structurer) build(c construct) {
	if *s.exits.Slot(c.merge)--; c.latch != nil {
		*s.exits.Slot(c.latch)--
	}
	blocks := blocksOf(c, func(block *ir.Block) bool { return s.exits.Get(block) > 0 })
	depth := 0
	for _, block := range append(blocks[:len(blocks):len(blocks)], c.merge) {
		if block.Region() != s.body || s.exits.Get(block) > 0 && block != c.merge || c.header == c.merge || c.latch == c.merge {
			c.in.failf("declares a construct that overlaps another")
		}
		if block != c.merge {
			depth = max(depth, s.nesting.Get(block)+1)
		}
	}
	if s.nesting.Set(c.merge, max(depth, s.nesting.Get(c.merge))); depth > maxNesting {
		c.in.failf("has constructs more than %d levels deep inside it", maxNesting)
	}

	region := new(ir.Region)
	for _, block := range blocks {
		region.Insert(block, nil)
	}
	exit, after := region.AddBlock(), c.merge
	for _, edge := range slices.Collect(after.Predecessors()) {
		if edge.Owner().Block().Region() != region {
			c.in.failf("has a merge block that is also reached from outside the construct")
		}
		edge.Owner().SetSuccessor(edge.Index(), exit)
	}
	for _, arg := range after.Args() {
		arg.ReplaceAllUsesWith(exit.AddArg(arg.Type(), arg.Loc()))
	}
	after.EraseArgs(func(*ir.Value) bool { return true })
	for _, edge := range slices.Collect(c.header.Predecessors()) {
		if edge.Owner().Block().Region() != region {
			edge.Owner().SetSuccessor(edge.Index(), after)
		}
	}
	s.b.Loc = c.header.Last().Loc()
	kind, control := &spirv.SelectionKind, spirv.SelectionControlEnum.Def().Attr(c.control)
	if c.latch != nil {
		kind, control = &spirv.LoopKind, spirv.LoopControlEnum.Def().Attr(c.control)
		for _, arg := range c.header.Args() {
			after.AddArg(arg.Type(), arg.Loc())
		}
		s.arrangeLoop(c, region)
	}
	s.wrap(kind, control, region, after)
}

// arrangeLoop adds a loop's entry block, and puts the block that jumps back just before the merge block.
func (s *structurer) arrangeLoop(c construct, region *ir.Region) {
	// A continue statement must still lead to that block, so it takes in the straight code before it.
	for latch := c.latch; latch.HasPredecessors() && latch.SinglePredecessor() == nil && ir.Is[spirv.BranchOp](latch.Last()); {
		branch, next := latch.Last(), latch.Successors()[0]
		if next == c.header || next == region.Last() || next.Region() != region || next.SinglePredecessor() == nil {
			break
		}
		for i, arg := range next.Args() {
			arg.ReplaceAllUsesWith(branch.Operand(i))
		}
		branch.Erase()
		latch.TakeOps(next, nil)
		next.Erase()
	}
	for edge := range c.header.Predecessors() {
		if back := edge.Owner().Block(); back != c.header {
			region.Insert(back, region.Last())
		}
	}
	entry := new(ir.Block)
	region.Insert(entry, c.header)
	s.jump(entry, c.header, c.merge.Args())
}
