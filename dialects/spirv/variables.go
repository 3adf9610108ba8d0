package spirv

import (
	"fmt"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// Verify implements ir.Verifier.
func (op VariableOp) Verify() error {
	pointer := pointerOf(op.Out())
	switch initial := op.Initializer(); {
	case op.StorageClass() != StorageClassFunction:
		return op.Errorf("can only be used to model function-level variables. Use spirv.GlobalVariable for module-level variables")
	case pointer.Class != StorageClassFunction:
		return op.Errorf("storage class must match result pointer's storage class")
	case initial != nil && !IsConstant(initial) && !ir.Is[AddressOfOp](initial.DefiningOp()):
		return op.Errorf("initializer must be the result of a constant or spirv.GlobalVariable op")
	case initial != nil && initial.Type() != pointer.Pointee:
		return op.Errorf("initializer must have the type %v, not %v", pointer.Pointee, initial.Type())
	}
	for _, name := range [...]string{"descriptor_set", "binding", "built_in"} {
		if op.Attrs().Get(name) != nil {
			return op.Errorf("cannot have '%s' attribute (only allowed in spirv.GlobalVariable)", name)
		}
	}
	if isPhysicalBuffer(pointer.Pointee) && (op.Attr("aliased_pointer") == nil) == (op.Attr("restrict_pointer") == nil) {
		return op.Errorf("with physical buffer pointer must be decorated either 'AliasedPointer' or 'RestrictPointer', and not both")
	}
	return nil
}

// isPhysicalBuffer reports whether t is a pointer into a physical storage buffer, or an array of them.
func isPhysicalBuffer(t ir.Type) bool {
	if array, ok := t.(*ArrayType); ok {
		t = array.Elem
	}
	pointer, ok := t.(*PointerType)
	return ok && pointer.Class == StorageClassPhysicalStorageBuffer
}

func parsePointerType(p *asm.Parser) *PointerType {
	p.Expect(":")
	start := p.Pos()
	pointer, ok := p.Type().(*PointerType)
	if !ok {
		p.OpFailf(start, "expected spirv.ptr type")
	}
	return pointer
}

// Parse implements asm.OpParser.
func (VariableOp) Parse(p *asm.Parser, s *ir.State) {
	var initial []asm.Operand
	inParens(p, "init", func() { initial = append(initial, p.Operand()) })
	parseVariableAttrs(p, s)
	pointer := parsePointerType(p)
	s.Group(p.ResolveEach(initial, pointer.Pointee)...).Returns(pointer).Prop(0, StorageClassEnum.Make(pointer.Class))
}

// Print implements asm.OpPrinter.
func (op VariableOp) Print(p *asm.Printer) {
	if op.Initializer() != nil {
		p.Put(" init(", op.Initializer(), ")")
	}
	printVariableAttrs(p, op.Op, "storage_class")
	p.Put(" : ", op.Type())
}

func parseVariableAttrs(p *asm.Parser, s *ir.State) {
	inParens(p, "bind", func() {
		s.SetAttr("descriptor_set", p.AttrOfType(ir.I32))
		p.Expect(",")
		s.SetAttr("binding", p.AttrOfType(ir.I32))
	})
	inParens(p, "built_in", func() { s.SetAttr("built_in", ir.String(p.StringLit())) })
	p.AttrDict(s)
}

func printVariableAttrs(p *asm.Printer, op *ir.Op, omitted ...string) {
	if set, binding := op.Attr("descriptor_set"), op.Attr("binding"); set != nil && binding != nil {
		p.Put(" bind(", ir.DecodeInt(set), ", ", ir.DecodeInt(binding), ")")
		omitted = append(omitted, "descriptor_set", "binding")
	}
	if builtIn := op.Attr("built_in"); builtIn != nil {
		p.Put(" built_in(", builtIn, ")")
	}
	p.AttrDict(op, append(omitted, "built_in")...)
}

// PointerType returns the type of the variable's address.
func (op GlobalVariableOp) PointerType() *PointerType { return op.TypeProp().(*PointerType) }

// Verify implements ir.Verifier.
func (op GlobalVariableOp) Verify() error {
	switch pointer, ok := op.TypeProp().(*PointerType); {
	case !ok:
		return op.Errorf("result must be of a !spirv.ptr type")
	case pointer.Class == StorageClassGeneric || pointer.Class == StorageClassFunction:
		return op.Errorf("storage class cannot be '%v'", pointer.Class)
	case op.HasInitializer() && op.HasLinkageAttributes() && op.LinkageAttributes().Linkage == LinkageTypeImport:
		return op.Errorf("with Import linkage type must not have an initializer")
	}
	return nil
}

// VerifySymbolUses implements ir.SymbolUser.
func (op GlobalVariableOp) VerifySymbolUses(symbols *ir.Symbols) error {
	if op.HasInitializer() && SpecConstantType(lookup(symbols, op.Op, op.Initializer())) == nil {
		return op.Errorf("initializer must be result of a spirv.SpecConstant or spirv.SpecConstantComposite op")
	}
	return nil
}

// Parse implements asm.OpParser.
func (GlobalVariableOp) Parse(p *asm.Parser, s *ir.State) {
	s.SetAttr(ir.SymbolNameAttr, ir.String(p.SymbolName()))
	inParens(p, "initializer", func() { s.SetAttr("initializer", ir.SymbolRef(p.SymbolName())) })
	parseVariableAttrs(p, s)
	s.SetAttr("type", parsePointerType(p))
}

// Print implements asm.OpPrinter.
func (op GlobalVariableOp) Print(p *asm.Printer) {
	p.Write(" ")
	if p.Symbol(op.SymName()); op.HasInitializer() {
		p.Put(" initializer(", op.Attr("initializer"), ")")
	}
	printVariableAttrs(p, op.Op, ir.SymbolNameAttr, "initializer", "type")
	p.Put(" : ", op.TypeProp())
}

// VerifySymbolUses implements ir.SymbolUser.
func (op AddressOfOp) VerifySymbolUses(symbols *ir.Symbols) error {
	switch variable, ok := ir.As[GlobalVariableOp](lookup(symbols, op.Op, op.Variable())); {
	case !ok:
		return op.Errorf("expected spirv.GlobalVariable symbol")
	case variable.TypeProp() != op.Type():
		return op.Errorf("result type mismatch with the referenced global variable's type")
	}
	return nil
}

// AppendResultName implements asm.ResultNamer. A symbol may hold any bytes, and a value's name may not.
func (op AddressOfOp) AppendResultName(buf []byte, _ int) []byte {
	for i, c := range []byte(op.Variable()) {
		switch isDigit := c >= '0' && c <= '9'; {
		case isDigit && i == 0:
			buf = append(buf, '_', c)
		case isDigit || c|0x20 >= 'a' && c|0x20 <= 'z' || c == '_' || c == '$' || c == '.' || c == '-':
			buf = append(buf, c)
		case c == ' ':
			buf = append(buf, '_')
		case i == 0:
			buf = fmt.Appendf(buf, "_%X", c)
		default:
			buf = fmt.Appendf(buf, "%X", c)
		}
	}
	return append(buf, "_addr"...)
}
