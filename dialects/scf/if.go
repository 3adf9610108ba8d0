package scf

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// CreateIf builds a conditional whose blocks have no ops, not even terminators.
func CreateIf(site ir.Site, types []ir.Type, condition *ir.Value, withElse bool) IfOp {
	op := NewIf(site, types, condition)
	op.ThenRegion().AddBlock()
	if withElse {
		op.ElseRegion().AddBlock()
	}
	return op
}

// BuildIf builds a conditional. Each function runs with the site inside its region, and returns the values to yield.
// otherwise may be nil if there are no results.
func BuildIf(site ir.Site, types []ir.Type, condition *ir.Value, then, otherwise func() []*ir.Value) IfOp {
	op := CreateIf(site, types, condition, otherwise != nil)
	fill(site, op.ThenBlock(), then)
	if otherwise != nil {
		fill(site, op.ElseBlock(), otherwise)
	}
	return op
}

// ThenBlock returns the block that runs if the condition holds.
func (op IfOp) ThenBlock() *ir.Block { return op.ThenRegion().Entry() }

// ElseBlock returns the block that runs otherwise, or nil.
func (op IfOp) ElseBlock() *ir.Block { return op.ElseRegion().Entry() }

// ThenYield returns the terminator of ThenBlock.
func (op IfOp) ThenYield() YieldOp { return YieldOp{op.ThenBlock().Last()} }

// ElseYield returns the terminator of ElseBlock, which must exist.
func (op IfOp) ElseYield() YieldOp { return YieldOp{op.ElseBlock().Last()} }

// knownBool returns the first operand's constant.
func knownBool(consts []ir.Attr) (value, known bool) {
	if len(consts) == 0 {
		return false, false
	}
	constant, known := ir.UniformInt(consts[0])
	return known && !constant.IsZero(), known
}

// Flows implements ir.RegionFlow.
func (op IfOp) Flows(from *ir.Op, consts []ir.Attr, visit func(ir.Flow)) {
	if from != nil {
		visit(ir.Flow{Values: from.Operands(), Inputs: op.Results()})
		return
	}
	holds, known := knownBool(consts)
	if !known || holds {
		visit(ir.Flow{To: op.ThenRegion()})
	}
	if !holds && op.ElseBlock() == nil {
		visit(ir.Flow{})
	} else if !holds {
		visit(ir.Flow{To: op.ElseRegion()})
	}
}

// Parse implements asm.OpParser.
func (IfOp) Parse(p *asm.Parser, s *ir.State) {
	p.Branches(s.Group(p.Resolve(p.Operand(), ir.I1)))
}

// Print implements asm.OpPrinter.
func (op IfOp) Print(p *asm.Printer) {
	p.Put(" ", op.Condition())
	p.ArrowTypesOf(op.Results())
	p.Branches(op.Op)
}

// Verify implements ir.Verifier.
func (op IfOp) Verify() error {
	if len(op.Results()) > 0 && op.ElseBlock() == nil {
		return op.Errorf("must have an else block if defining values")
	}
	return nil
}

// VerifyRegions implements ir.RegionVerifier.
func (op IfOp) VerifyRegions() error {
	results := op.Results()
	if ir.SameTypes(op.ThenYield().Operands(), results) && (op.ElseBlock() == nil || ir.SameTypes(op.ElseYield().Operands(), results)) {
		return nil
	}
	return ir.VerifyFlows(op)
}
