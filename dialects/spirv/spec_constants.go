package spirv

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// SpecIDName is the attribute that holds the number by which the host sets a specialisation constant.
const SpecIDName = "spec_id"

// SpecConstantType returns the type of the specialisation constant that an op declares, or nil. op may be nil.
func SpecConstantType(op *ir.Op) ir.Type {
	switch {
	case op == nil:
	case op.Kind() == &SpecConstantKind:
		return SpecConstantOp{op}.DefaultValue().Type()
	case op.Kind() == &SpecConstantCompositeKind || op.Kind() == &SpecConstantCompositeReplicateEXTKind:
		return op.Prop(0).(ir.Type)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op SpecConstantOp) Verify() error {
	switch id, ok := op.Attr(SpecIDName).(*ir.IntegerAttr); {
	case ok && id.Value.IsNegative():
		return op.Errorf("SpecId cannot be negative")
	case !ir.Isa[*ir.IntegerAttr](op.DefaultValue()) && !ir.Isa[*ir.FloatAttr](op.DefaultValue()):
		return op.Errorf("default value can only be a bool, integer, or float scalar")
	case !IsScalar(op.DefaultValue().Type()):
		return op.Errorf("default value bitwidth disallowed")
	}
	return nil
}

// Parse implements asm.OpParser.
func (SpecConstantOp) Parse(p *asm.Parser, s *ir.State) {
	s.Prop(0, ir.String(p.SymbolName()))
	inParens(p, SpecIDName, func() { s.SetAttr(SpecIDName, asm.AttrAs[*ir.IntegerAttr](p)) })
	p.Expect("=")
	s.Prop(1, p.Attr())
}

// Print implements asm.OpPrinter.
func (op SpecConstantOp) Print(p *asm.Printer) {
	p.Write(" ")
	p.Symbol(op.SymName())
	if id, ok := op.Attr(SpecIDName).(*ir.IntegerAttr); ok {
		p.Put(" spec_id(", id.Int64(), ")")
	}
	p.Put(" = ", op.DefaultValue())
}

// Verify implements ir.Verifier.
func (op SpecConstantCompositeOp) Verify() error {
	switch t := op.TypeProp(); {
	case !IsComposite(t):
		return op.Errorf("result type must be a composite type, but provided %v", t)
	case NumElements(t) == ir.Dynamic:
		return op.Errorf("unsupported composite type %v", t)
	case NumElements(t) != int64(len(op.Constituents())):
		return op.Errorf("has incorrect number of operands: expected %d, but provided %d", NumElements(t), len(op.Constituents()))
	}
	return nil
}

// VerifySymbolUses implements ir.SymbolUser.
func (op SpecConstantCompositeOp) VerifySymbolUses(symbols *ir.Symbols) error {
	return verifyConstituents(op.Op, symbols, op.Constituents()...)
}

// Verify implements ir.Verifier.
func (op SpecConstantCompositeReplicateEXTOp) Verify() error {
	if t := op.TypeProp(); !IsComposite(t) || NumElements(t) == 0 {
		return op.Errorf("result type must be a composite type, but provided %v", t)
	}
	return nil
}

// VerifySymbolUses implements ir.SymbolUser.
func (op SpecConstantCompositeReplicateEXTOp) VerifySymbolUses(symbols *ir.Symbols) error {
	return verifyConstituents(op.Op, symbols, op.Constituent())
}

func verifyConstituents(op *ir.Op, symbols *ir.Symbols, names ...string) error {
	for i, name := range names {
		switch given, want := SpecConstantType(lookup(symbols, op, name)), ElementType(SpecConstantType(op), int64(i)); {
		case given == nil:
			return op.Errorf("constituent @%s is no specialization constant", name)
		case given != want:
			return op.Errorf("has incorrect types of operands: expected %v, but provided %v", want, given)
		}
	}
	return nil
}

// VerifySymbolUses implements ir.SymbolUser.
func (op ReferenceOfOp) VerifySymbolUses(symbols *ir.Symbols) error {
	switch t := SpecConstantType(lookup(symbols, op.Op, op.SpecConst())); t {
	case nil:
		return op.Errorf("expected spirv.SpecConstant or spirv.SpecConstantComposite symbol")
	case op.Type():
		return nil
	}
	return op.Errorf("result type mismatch with the referenced specialization constant's type")
}

// The instructions that a specialisation constant may compute.
var specializable = [...]Opcode{
	OpSConvert, OpUConvert, OpFConvert, OpSNegate, OpNot, OpIAdd, OpISub, OpIMul, OpUDiv, OpSDiv, OpUMod, OpSRem, OpSMod,
	OpShiftRightLogical, OpShiftRightArithmetic, OpShiftLeftLogical, OpBitwiseOr, OpBitwiseXor, OpBitwiseAnd,
	OpVectorShuffle, OpCompositeExtract, OpCompositeInsert, OpLogicalOr, OpLogicalAnd, OpLogicalNot, OpLogicalEqual,
	OpLogicalNotEqual, OpSelect, OpIEqual, OpINotEqual, OpULessThan, OpSLessThan, OpUGreaterThan, OpSGreaterThan,
	OpULessThanEqual, OpSLessThanEqual, OpUGreaterThanEqual, OpSGreaterThanEqual,
}

// Wrapped returns the op that computes the constant.
func (op SpecConstantOperationOp) Wrapped() *ir.Op { return op.Body().Entry().First() }

// isWrapped reports whether op must stay as it is, because it is all that a SpecConstantOperation holds.
func isWrapped(op *ir.Op) bool {
	parent := op.Parent()
	return parent != nil && parent.Kind() == &SpecConstantOperationKind
}

// VerifyRegions implements ir.RegionVerifier.
func (op SpecConstantOperationOp) VerifyRegions() error {
	wrapped, yield := op.Wrapped(), op.Body().Entry().Last()
	switch instruction := InstructionOf(wrapped.Kind()); {
	case wrapped.Next() != yield || yield.Kind() != &YieldKind:
		return op.Errorf("expected exactly 2 nested ops")
	case instruction == nil || instruction.Set != Core || !slices.Contains(specializable[:], instruction.Opcode):
		return op.Errorf("invalid enclosed op")
	case slices.ContainsFunc(wrapped.Operands(), func(v *ir.Value) bool { return !IsConstant(v) }):
		return op.Errorf("invalid operand, must be defined by a constant operation")
	case wrapped.Type() != op.Type():
		return op.Errorf("must have the type of the op that it wraps")
	}
	return nil
}

// Parse implements asm.OpParser.
func (SpecConstantOperationOp) Parse(p *asm.Parser, s *ir.State) {
	p.Expect("wraps")
	start, body := p.Pos(), new(ir.Region)
	block := body.AddBlock()
	wrapped := p.GenericOp(block)
	if len(wrapped.Results()) != 1 {
		p.OpFailf(start, "must wrap an op that has one result")
	}
	b := p.Builder()
	b.Within(ir.AtEnd(block), func() {
		b.Loc = wrapped.Loc()
		NewYield(b, wrapped.Out())
	})
	s.Regions = append(s.Regions, body)
	p.AttrDict(s.Returns(wrapped.Type()))
}

// Print implements asm.OpPrinter.
func (op SpecConstantOperationOp) Print(p *asm.Printer) {
	p.Write(" wraps ")
	p.GenericOp(op.Wrapped())
}
