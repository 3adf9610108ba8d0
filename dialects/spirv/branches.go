package spirv

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// SuccessorOperands implements ir.Branch.
func (op BranchOp) SuccessorOperands(int) []*ir.Value { return op.Operands() }

// SetSuccessorOperands implements ir.Branch.
func (op BranchOp) SetSuccessorOperands(_ int, values []*ir.Value) { op.SetOperandGroup(0, values...) }

// KnownSuccessor implements ir.Branch. No branch says, since a pass must not take a construct apart.
func (BranchOp) KnownSuccessor([]ir.Attr) *ir.Block { return nil }

// SuccessorOperands implements ir.Branch.
func (op BranchConditionalOp) SuccessorOperands(successor int) []*ir.Value {
	return op.OperandGroup(1 + successor)
}

// SetSuccessorOperands implements ir.Branch.
func (op BranchConditionalOp) SetSuccessorOperands(successor int, values []*ir.Value) {
	op.SetOperandGroup(1+successor, values...)
}

// KnownSuccessor implements ir.Branch.
func (BranchConditionalOp) KnownSuccessor([]ir.Attr) *ir.Block { return nil }

// Verify implements ir.Verifier.
func (op BranchConditionalOp) Verify() error {
	switch weights := op.BranchWeights(); {
	case !op.HasBranchWeights():
	case len(weights) != 2:
		return op.Errorf("must have exactly two branch weights")
	case weights[0] == 0 && weights[1] == 0:
		return op.Errorf("branch weights cannot both be zero")
	}
	return nil
}

// Parse implements asm.OpParser.
func (BranchConditionalOp) Parse(p *asm.Parser, s *ir.State) {
	if s.Group(p.Resolve(p.Operand(), ir.I1)); p.Peek() == '[' {
		s.Prop(0, i32List.Make(asm.ListOf(p, "[]", func() int64 { return parseI32(p) })))
	}
	for range 2 {
		p.Expect(",")
		block, operands, types := p.SuccessorAndOperands()
		s.Targets(block).Group(p.ResolveAll(operands, types)...)
	}
}

// Print implements asm.OpPrinter.
func (op BranchConditionalOp) Print(p *asm.Printer) {
	if p.Put(" ", op.Condition()); op.HasBranchWeights() {
		p.Write(" ")
		p.Ints(op.BranchWeights())
	}
	for i, block := range op.Successors() {
		p.Write(", ")
		p.SuccessorAndOperands(block, op.SuccessorOperands(i))
	}
}

// NewSwitch builds spirv.Switch.
func NewSwitch(site ir.Site, selector *ir.Value, otherwise cf.Edge, cases []cf.Case) SwitchOp {
	return SwitchOp{cf.NewSwitchLike(site, &SwitchKind, selector, otherwise, cases)}
}

// KnownSuccessor implements ir.Branch.
func (SwitchOp) KnownSuccessor([]ir.Attr) *ir.Block { return nil }

// ReturnsEarly implements ir.EarlyReturn.
func (ReturnValueOp) ReturnsEarly() {}

// VerifySymbolUses implements ir.SymbolUser.
func (op FunctionCallOp) VerifySymbolUses(symbols *ir.Symbols) error {
	if !ir.Is[FuncOp](symbols.Resolve(op.Op, op.CallTarget())) {
		return op.Errorf("callee function '%s' not found in nearest symbol table", op.Callee())
	}
	return ir.VerifyCall(op, symbols, &FuncKind)
}

// CallTarget implements ir.Call.
func (op FunctionCallOp) CallTarget() *ir.SymbolRefAttr { return op.Prop(0).(*ir.SymbolRefAttr) }

// CallArgs implements ir.Call.
func (op FunctionCallOp) CallArgs() []*ir.Value { return op.Operands() }

// returnsFromFunction checks a return at any depth in a spirv.func.
func returnsFromFunction(op *ir.Op) error {
	function, ok := ir.Enclosing[FuncOp](op)
	if !ok {
		return nil
	}
	switch results := function.Signature().Results(); {
	case len(results) != len(op.Operands()):
		return op.Errorf("returns %d values but enclosing function requires %d results", len(op.Operands()), len(results))
	case !slices.Equal(results, ir.TypesOf(op.Operands())):
		return op.Errorf("return value's type (%v) mismatch with function's result type (%v)", op.Operand(0).Type(), results[0])
	}
	return nil
}

// Verify implements ir.Verifier.
func (op UnreachableOp) Verify() error {
	if op.Block().IsEntry() {
		return op.Errorf("cannot be used in reachable block")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op EmitMeshTasksEXTOp) Verify() error {
	if op.Payload() != nil && pointerOf(op.Payload()).Class != StorageClassTaskPayloadWorkgroupEXT {
		return op.Errorf("payload must be a variable with a storage class of TaskPayloadWorkgroupEXT")
	}
	return nil
}
