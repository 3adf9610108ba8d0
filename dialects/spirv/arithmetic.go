package spirv

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// An extendedOp gives a struct of two values of its operands' type.
type extendedOp struct{ *ir.Op }

// Verify implements ir.Verifier.
func (op extendedOp) Verify() error {
	pair, t := op.Type().(*StructType), op.Operand(0).Type()
	if pair.Len() != 2 {
		return op.Errorf("expected result struct type containing two members")
	}
	if op.Operand(1).Type() != t || pair.Member(0) != t || pair.Member(1) != t {
		return op.Errorf("expected all operand types and struct member types are the same")
	}
	return nil
}

// Parse implements asm.OpParser.
func (extendedOp) Parse(p *asm.Parser, s *ir.State) {
	p.AttrDict(s)
	operands := p.Operands()
	start := p.Pos()
	pair, ok := p.ColonType().(*StructType)
	if !ok || pair.Len() != 2 {
		p.OpFailf(start, "expected spirv.struct type with two members")
	}
	s.Group(p.ResolveEach(operands, pair.Member(0))...).Returns(pair)
}

// Print implements asm.OpPrinter.
func (op extendedOp) Print(p *asm.Printer) {
	p.AttrDict(op.Op)
	p.Put(" ", op.Operands(), " : ", op.Type())
}

func (op DotOp) addNeeds(n *Needs) {
	if op.Type() == ir.BF16 {
		n.capability(CapabilityBFloat16DotProductKHR)
		n.extension(ExtensionKHRBfloat16)
	}
}

// An integerDotOp multiplies vectors of integers, or words into which they are packed.
type integerDotOp struct{ *ir.Op }

// Verify implements ir.Verifier.
func (op integerDotOp) Verify() error {
	factor, isPacked := op.Operand(0).Type(), op.Prop(0) != nil
	switch {
	case ir.IsInt(factor) && !isPacked:
		return op.Errorf("requires Packed Vector Format attribute for integer vector operands")
	case ir.IsInt(factor) && !isWord(factor):
		return op.Errorf("with a Packed Vector Format requires integer vector operands to be 32-bits wide")
	case !ir.IsInt(factor) && isPacked:
		return op.Errorf("with invalid format attribute for vector operands of type %v", factor)
	case totalBits(op.Type()) < totalBits(factor):
		return op.Errorf("result type has insufficient bit-width (%d bits) for the specified vector operand type (%d bits)",
			totalBits(op.Type()), totalBits(factor))
	}
	return nil
}

func (op integerDotOp) addNeeds(n *Needs) {
	switch factor := op.Operand(0).Type(); {
	case op.Prop(0) != nil:
		n.capability(CapabilityDotProductInput4x8BitPacked)
	case isSizedVector(factor, 4, isInt) && totalBits(factor) == 32:
		n.capability(CapabilityDotProductInput4x8Bit)
	default:
		n.capability(CapabilityDotProductInputAll)
	}
}

// Verify implements ir.Verifier.
func (op SelectOp) Verify() error {
	if condition := op.Condition().Type(); condition != ir.I1 && components(condition) != components(op.Type()) {
		return op.Errorf("result should be a vector with as many elements as the condition when the condition is a vector")
	}
	return nil
}

func (op SelectOp) addNeeds(n *Needs) {
	if op.Condition().Type() == ir.I1 && IsComposite(op.Type()) {
		n.MinVersion = max(n.MinVersion, Version14)
	}
}

// Verify implements ir.Verifier.
func (op GLFrexpStructOp) Verify() error {
	switch pair, x := op.Type().(*StructType), op.Operand().Type(); {
	case pair.Len() != 2:
		return op.Errorf("result type must be a struct type with two members")
	case pair.Member(0) != x:
		return op.Errorf("member zero of the resulting struct type must be the same type as the operand")
	case !isOneOrMany(pair.Member(1), isWord):
		return op.Errorf("member one of the resulting struct type must be a scalar or vector of 32 bit integer type")
	case components(pair.Member(1)) != components(x):
		return op.Errorf("member one of the resulting struct type must have the same number of components as the operand type")
	}
	return nil
}
