package funcs

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// ForbidsInlining implements ir.InlineOptOut.
func (op FuncOp) ForbidsInlining() bool { return op.NoInline() }

// ForbidsInlining implements ir.InlineOptOut.
func (op CallOp) ForbidsInlining() bool { return op.NoInline() }

// CallTarget implements ir.Call.
func (op CallOp) CallTarget() *ir.SymbolRefAttr { return op.Attr("callee").(*ir.SymbolRefAttr) }

// CallArgs implements ir.Call.
func (op CallOp) CallArgs() []*ir.Value { return op.Operands() }

// VerifySymbolUses implements ir.SymbolUser.
func (op CallOp) VerifySymbolUses(symbols *ir.Symbols) error {
	return ir.VerifyCall(op, symbols, &FuncKind)
}

// CallTarget implements ir.Call.
func (CallIndirectOp) CallTarget() *ir.SymbolRefAttr { return nil }

// CallArgs implements ir.Call.
func (op CallIndirectOp) CallArgs() []*ir.Value { return op.CalleeOperands() }

// Parse implements asm.OpParser.
func (CallIndirectOp) Parse(p *asm.Parser, s *ir.State) {
	callee, args := p.Operand(), p.OperandsIn("()")
	p.AttrDict(s)
	p.Expect(":")
	signature := asm.TypeAs[*ir.FunctionType](p)
	s.Group(p.Resolve(callee, signature)).Group(p.ResolveAll(args, signature.Inputs())...).Returns(signature.Results()...)
}

// Print implements asm.OpPrinter.
func (op CallIndirectOp) Print(p *asm.Printer) {
	p.Put(" ", op.Callee(), "(", op.CalleeOperands(), ")")
	p.AttrDict(op.Op)
	p.Put(" : ", op.Callee().Type())
}

// Verify implements ir.Verifier.
func (op CallIndirectOp) Verify() error {
	signature := op.Callee().Type().(*ir.FunctionType)
	if !slices.Equal(signature.Inputs(), ir.TypesOf(op.CalleeOperands())) {
		return op.Errorf("failed to verify that callee input types match argument types")
	}
	if !slices.Equal(signature.Results(), ir.TypesOf(op.Results())) {
		return op.Errorf("failed to verify that callee result types match result types")
	}
	return nil
}

// Canonicalize rewrites call_indirect(constant @f) to call @f.
func (op CallIndirectOp) Canonicalize(rw *rewrite.Rewriter) bool {
	callee, known := ir.DefinedBy[ConstantOp](op.Callee())
	if known {
		rw.ReplaceWithOp(op, NewCall(rw, ir.TypesOf(op.Results()), op.CalleeOperands(), callee.Value()))
	}
	return known
}

// Fold implements ir.Folder.
func (op ConstantOp) Fold([]ir.Attr) ir.Folded { return ir.FoldToAttr(op.Attr("value")) }

// VerifySymbolUses implements ir.SymbolUser.
func (op ConstantOp) VerifySymbolUses(symbols *ir.Symbols) error {
	function, ok := ir.As[FuncOp](symbols.Resolve(op.Op, ir.SymbolRef(op.Value())))
	if !ok {
		return op.Errorf("reference to undefined function '%s'", op.Value())
	}
	if op.Type() != ir.Type(function.Signature()) {
		return op.Errorf("reference to function with mismatched type")
	}
	return nil
}

// MaterializeConstant implements ir.ConstantMaterializer.
func (Dialect) MaterializeConstant(b *ir.Builder, value ir.Attr, t ir.Type) *ir.Op {
	if ir.FlatSymbolRefProp.Accepts(value) && anyFunction.Accepts(t) {
		return NewConstant(b, t, ir.FlatSymbolRefProp.Get(value)).Op
	}
	return nil
}
