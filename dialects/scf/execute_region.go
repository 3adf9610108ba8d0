package scf

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// Flows implements ir.RegionFlow.
func (op ExecuteRegionOp) Flows(from *ir.Op, _ []ir.Attr, visit func(ir.Flow)) {
	if from == nil {
		visit(ir.Flow{To: op.Region()})
	} else if ir.Is[YieldOp](from) {
		visit(ir.Flow{Values: from.Operands(), Inputs: op.Results()})
	}
}

// Parse implements asm.OpParser.
func (ExecuteRegionOp) Parse(p *asm.Parser, s *ir.State) {
	s.Returns(p.OptionalArrowTypes()...).Prop(0, ir.UnitProp.Make(p.Accept("no_inline")))
	p.BodyOf(s)
	p.AttrDict(s)
}

// Print implements asm.OpPrinter.
func (op ExecuteRegionOp) Print(p *asm.Printer) {
	if p.OptionalArrowTypes(ir.TypesOf(op.Results())); op.NoInline() {
		p.Write(" no_inline")
	}
	p.Write(" ")
	p.Region(op.Region(), asm.NoEntryArgs)
	p.AttrDict(op.Op, "no_inline")
}

// Verify implements ir.Verifier.
func (op ExecuteRegionOp) Verify() error {
	if op.Region().IsEmpty() {
		return op.Errorf("region needs to have at least one block")
	}
	if len(op.Region().Args()) > 0 {
		return op.Errorf("region cannot have any arguments")
	}
	return nil
}

// VerifyRegions implements ir.RegionVerifier.
func (op ExecuteRegionOp) VerifyRegions() error { return ir.VerifyFlows(op) }
