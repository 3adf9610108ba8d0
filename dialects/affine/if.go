package affine

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// ThenBlock returns the block that runs if the condition holds.
func (op IfOp) ThenBlock() *ir.Block { return op.ThenRegion().Entry() }

// ElseBlock returns the block that runs otherwise, or nil.
func (op IfOp) ElseBlock() *ir.Block { return op.ElseRegion().Entry() }

// Application returns the expressions that the condition compares with zero, and their operands.
func (op IfOp) Application() Application { return Application{op.Condition().AsMap(), op.Operands()} }

// Flows implements ir.RegionFlow.
func (op IfOp) Flows(from *ir.Op, _ []ir.Attr, visit func(ir.Flow)) {
	if from != nil {
		visit(ir.Flow{Values: from.Operands(), Inputs: op.Results()})
		return
	}
	if visit(ir.Flow{To: op.ThenRegion()}); op.ElseBlock() == nil {
		visit(ir.Flow{})
	} else {
		visit(ir.Flow{To: op.ElseRegion()})
	}
}

// Parse implements asm.OpParser.
func (IfOp) Parse(p *asm.Parser, s *ir.State) {
	condition := asm.AttrAs[*ir.IntegerSetAttr](p)
	s.Prop(0, condition).Group(p.ResolveEach(parseInputs(p, condition.Set.NumDims(), condition.Set.NumSymbols()), ir.Index)...)
	p.Branches(s)
}

// Print implements asm.OpPrinter.
func (op IfOp) Print(p *asm.Printer) {
	p.Put(" ", op.Prop(0))
	printInputs(p, op.Condition().NumDims(), op.Operands())
	p.OptionalArrowTypes(ir.TypesOf(op.Results()))
	p.Branches(op.Op, "condition")
}

// Verify implements ir.Verifier.
func (op IfOp) Verify() error {
	if len(op.Results()) > 0 && op.ElseBlock() == nil {
		return op.Errorf("must have an else block if defining values")
	}
	return verifyInputs(op.Op, op.Condition().NumDims(), op.Condition().NumSymbols(), op.Operands())
}
