package scf

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// CreateWhile builds a loop whose blocks have their arguments and no ops, not even terminators.
func CreateWhile(site ir.Site, types []ir.Type, inits []*ir.Value) WhileOp {
	op := NewWhile(site, types, inits)
	op.Before().AddBlock(ir.TypesOf(inits)...)
	op.After().AddBlock(types...)
	return op
}

// BuildWhile builds a loop. Each function runs with the site inside its region, and returns its terminator's operands.
func BuildWhile(site ir.Site, types []ir.Type, inits []*ir.Value,
	before func(args []*ir.Value) (condition *ir.Value, forwarded []*ir.Value), after func(args []*ir.Value) []*ir.Value,
) WhileOp {
	op := CreateWhile(site, types, inits)
	ir.BuilderOf(site).Within(ir.AtEnd(op.BeforeBody()), func() {
		condition, forwarded := before(op.BeforeArgs())
		NewCondition(site, condition, forwarded)
	})
	fill(site, op.AfterBody(), func() []*ir.Value { return after(op.AfterArgs()) })
	return op
}

// BeforeBody returns the block that ends in the condition.
func (op WhileOp) BeforeBody() *ir.Block { return op.Before().Entry() }

// AfterBody returns the block that runs while the condition holds.
func (op WhileOp) AfterBody() *ir.Block { return op.After().Entry() }

// BeforeArgs returns the arguments that receive the initial and the yielded values.
func (op WhileOp) BeforeArgs() []*ir.Value { return op.Before().Args() }

// AfterArgs returns the arguments that receive what the condition forwards.
func (op WhileOp) AfterArgs() []*ir.Value { return op.After().Args() }

// ConditionOp returns the terminator of BeforeBody.
func (op WhileOp) ConditionOp() ConditionOp { return ConditionOp{op.BeforeBody().Last()} }

// Yield returns the terminator of AfterBody.
func (op WhileOp) Yield() YieldOp { return YieldOp{op.AfterBody().Last()} }

// LoopRegions implements ir.Loop.
func (op WhileOp) LoopRegions() []*ir.Region { return op.Regions() }

// Flows implements ir.RegionFlow.
func (op WhileOp) Flows(from *ir.Op, consts []ir.Attr, visit func(ir.Flow)) {
	condition, isCondition := ir.As[ConditionOp](from)
	if !isCondition {
		if from == nil {
			from = op.Op
		}
		visit(ir.Flow{To: op.Before(), Values: from.Operands(), Inputs: op.BeforeArgs()})
		return
	}
	holds, known := knownBool(consts)
	if !known || holds {
		visit(ir.Flow{To: op.After(), Values: condition.Args(), Inputs: op.AfterArgs()})
	}
	if !holds {
		visit(ir.Flow{Values: condition.Args(), Inputs: op.Results()})
	}
}

// Parse implements asm.OpParser.
func (WhileOp) Parse(p *asm.Parser, s *ir.State) {
	var args []asm.Argument
	var inits []asm.Operand
	if p.At("(") {
		args, inits = p.Assignments()
	}
	p.Expect(":")
	start := p.Pos()
	signature := p.FunctionType()
	if len(signature.Inputs()) != len(inits) {
		p.OpFailf(start, "expected as many input types as operands (expected %d got %d)", len(inits), len(signature.Inputs()))
	}
	s.Group(p.ResolveAll(inits, signature.Inputs())...).Returns(signature.Results()...)
	for i, t := range signature.Inputs() {
		args[i].Type = t
	}
	before := p.Region(args...)
	p.Expect("do")
	s.Regions = append(s.Regions, before, p.Region())
	p.AttrDictWithKeyword(s)
}

// Print implements asm.OpPrinter.
func (op WhileOp) Print(p *asm.Printer) {
	if len(op.Inits()) > 0 {
		p.Write(" ")
		p.Assignments(op.BeforeArgs(), op.Inits())
	}
	p.Write(" : ")
	p.SignatureOf(op.Inits(), op.Results())
	p.Write(" ")
	p.Region(op.Before(), asm.NoEntryArgs)
	p.Write(" do ")
	p.Region(op.After(), 0)
	p.AttrDictWithKeyword(op.Op)
}

// Verify implements ir.Verifier.
func (op WhileOp) Verify() error {
	if !ir.Is[ConditionOp](op.BeforeBody().Last()) {
		return op.Errorf("expects the 'before' region to terminate with 'scf.condition'")
	}
	if !ir.Is[YieldOp](op.AfterBody().Last()) {
		return op.Errorf("expects the 'after' region to terminate with 'scf.yield'")
	}
	return nil
}

// VerifyRegions implements ir.RegionVerifier.
func (op WhileOp) VerifyRegions() error { return ir.VerifyFlows(op) }
