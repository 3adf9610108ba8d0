package llvm

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// Parse implements asm.OpParser.
func (LandingpadOp) Parse(p *asm.Parser, s *ir.State) {
	s.SetAttr("cleanup", ir.UnitProp.Make(p.Accept("cleanup")))
	var clauses []*ir.Value
	for p.Accept("(") {
		if !p.Accept("filter") {
			p.Expect("catch")
		}
		clauses = append(clauses, p.Resolve(p.Operand(), p.ColonType()))
		p.Expect(")")
	}
	p.AttrDict(s)
	s.Group(clauses...).Returns(p.ColonType())
}

// Print implements asm.OpPrinter.
func (op LandingpadOp) Print(p *asm.Printer) {
	p.Put(keywordIf(op.Cleanup(), " cleanup"), " ")
	for _, clause := range op.Clauses() {
		p.Put("(", ClauseKeyword(clause), " ", clause, " : ", clause.Type(), ") ")
	}
	p.AttrDict(op.Op, "cleanup")
	p.Put(": ", op.Type())
}

// ClauseKeyword returns whether an operand of a landing pad is a "catch" or a "filter".
func ClauseKeyword(clause *ir.Value) string {
	if ir.Isa[*ArrayType](clause.Type()) {
		return "filter"
	}
	return "catch"
}

// Verify implements ir.Verifier.
func (op LandingpadOp) Verify() error {
	if function, ok := ir.Enclosing[FuncOp](op.Op); ok && !function.HasPersonality() {
		return op.Errorf("needs to be in a function with a personality")
	}
	if !op.Cleanup() && len(op.Clauses()) == 0 {
		return op.Errorf("expects at least one clause or cleanup attribute")
	}
	for i, clause := range op.Clauses() {
		source := clause.DefiningOp()
		if cast, ok := ir.As[BitcastOp](source); ok {
			source = cast.Arg().DefiningOp()
		}
		if ClauseKeyword(clause) == "catch" && !ir.Is[AddressOfOp](source) && !ir.Is[ZeroOp](source) {
			return op.Errorf("clause #%d is not a known constant - null, addressof, bitcast", i)
		}
	}
	return nil
}
