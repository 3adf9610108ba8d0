package spirv

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// A constructOp is a selection or a loop. Its body is empty, or ends in the merge block.
type constructOp struct{ *ir.Op }

func isConstruct(op *ir.Op) bool { return op.Kind() == &SelectionKind || op.Kind() == &LoopKind }

// MergeBlock returns the block in which control leaves the construct.
func (op constructOp) MergeBlock() *ir.Block { return op.Regions()[0].Last() }

// HeaderBlock returns the block that chooses a case.
func (op SelectionOp) HeaderBlock() *ir.Block { return op.Body().Entry() }

// HeaderBlock returns the block that starts each iteration.
func (op LoopOp) HeaderBlock() *ir.Block { return op.Body().Entry().Next() }

// ContinueBlock returns the block that jumps back to the header.
func (op LoopOp) ContinueBlock() *ir.Block { return op.MergeBlock().Prev() }

// Parse implements asm.OpParser.
func (constructOp) Parse(p *asm.Parser, s *ir.State) {
	enum, control := s.Kind.Def().Props[0].Attr.Spelling().Enum, uint64(0)
	inParens(p, "control", func() { control = p.EnumValue(enum) })
	if s.Prop(0, enum.Attr(control)); p.Accept("->") {
		s.Returns(p.Types()...)
	}
	p.BodyOf(s)
}

// Print implements asm.OpPrinter.
func (op constructOp) Print(p *asm.Printer) {
	if control := op.Prop(0).(*ir.EnumAttr); control.Value != 0 {
		p.Write(" control(")
		p.Buf = append(control.Enum.Append(p.Buf, control.Value), ')')
	}
	if len(op.Results()) > 0 {
		p.Write(" -> ")
		p.TypesOf(op.Results())
	}
	p.Write(" ")
	p.Region(op.Regions()[0], asm.NoEntryArgs)
}

func (op constructOp) verifyMerge() error {
	merge := op.MergeBlock().First()
	if merge.Kind() != &MergeKind {
		return op.Errorf("last block must be the merge block with only one 'spirv.mlir.merge' op")
	}
	for block := range op.Regions()[0].Blocks() {
		if block != op.MergeBlock() && block.Last().Kind() == &MergeKind {
			return op.Errorf("should not have 'spirv.mlir.merge' op outside the merge block")
		}
	}
	if !ir.SameTypes(merge.Operands(), op.Results()) {
		return op.Errorf("has results %v, but its merge block gives %v", ir.TypesOf(op.Results()), ir.TypesOf(merge.Operands()))
	}
	if len(op.Regions()[0].Args()) > 0 {
		return op.Errorf("region should have no arguments")
	}
	return nil
}

// VerifyRegions implements ir.RegionVerifier.
func (op SelectionOp) VerifyRegions() error {
	if op.Body().IsEmpty() {
		return nil
	}
	if err := op.verifyMerge(); err != nil {
		return err
	}
	if op.Body().HasOneBlock() {
		return op.Errorf("must have a selection header block")
	}
	return nil
}

// VerifyRegions implements ir.RegionVerifier.
func (op LoopOp) VerifyRegions() error {
	if op.Body().IsEmpty() {
		return nil
	}
	if err := op.verifyMerge(); err != nil {
		return err
	}
	entry, header := op.Body().Entry(), op.HeaderBlock()
	switch {
	case header == nil:
		return op.Errorf("must have an entry block branching to the loop header block")
	case header == op.MergeBlock():
		return op.Errorf("must have a loop header block branched from the entry block")
	case entry.First().Kind() != &BranchKind || entry.Successors()[0] != header:
		return op.Errorf("entry block must only have one 'spirv.Branch' op to the second block")
	case header == op.ContinueBlock():
		return op.Errorf("requires a loop continue block branching to the loop header block")
	case !slices.Contains(op.ContinueBlock().Successors(), header):
		return op.Errorf("second to last block must be the loop continue block that branches to the loop header block")
	}
	for edge := range header.Predecessors() {
		if from := edge.Owner().Block(); from != entry && from != op.ContinueBlock() {
			return op.Errorf("can only have the entry and loop continue block branching to the loop header block")
		}
	}
	return nil
}
