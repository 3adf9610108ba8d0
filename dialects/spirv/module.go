package spirv

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// lookup returns the symbol of that name in the table around op, or nil.
func lookup(symbols *ir.Symbols, op *ir.Op, name string) *ir.Op {
	return symbols.In(ir.EnclosingWith(op, ir.SymbolTable), name)
}

// BuildRegions gives a new module its block.
func (op ModuleOp) BuildRegions(ir.Site) { op.Body().AddBlock() }

// Parse implements asm.OpParser.
func (ModuleOp) Parse(p *asm.Parser, s *ir.State) {
	if p.Peek() == '@' {
		s.SetAttr(ir.SymbolNameAttr, ir.String(p.SymbolName()))
	}
	s.Prop(0, AddressingModelEnum.Make(keyword(p, &AddressingModelEnum))).Prop(1, MemoryModelEnum.Make(keyword(p, &MemoryModelEnum)))
	if p.Accept("requires") {
		s.Prop(2, asm.AttrAs[*VCEAttr](p))
	}
	p.AttrDictWithKeyword(s)
	p.BodyOf(s)
}

// Print implements asm.OpPrinter.
func (op ModuleOp) Print(p *asm.Printer) {
	if op.HasSymName() {
		p.Write(" ")
		p.Symbol(op.SymName())
	}
	if p.Put(" ", op.AddressingModel().String(), " ", op.MemoryModel().String()); op.HasVceTriple() {
		p.Put(" requires ", op.VceTriple())
	}
	p.AttrDictWithKeyword(op.Op, "addressing_model", "memory_model", "vce_triple", ir.SymbolNameAttr)
	p.Write(" ")
	p.Region(op.Body(), 0)
}

// VerifyRegions implements ir.RegionVerifier.
func (op ModuleOp) VerifyRegions() error {
	var symbols ir.Symbols
	entryPoints := map[[2]ir.Attr]bool{}
	for member := range op.Body().Entry().Ops() {
		if member.Kind().Dialect != (Dialect{}) {
			return ir.Errorf(member.Loc(), "'spirv.module' can only contain spirv.* ops")
		}
		if entry, ok := ir.As[EntryPointOp](member); ok {
			if err := entry.verifyInModule(&symbols); err != nil {
				return err
			}
			key := [2]ir.Attr(member.Props())
			if entryPoints[key] {
				return member.Errorf("is a duplicate of a previous spirv.EntryPoint")
			}
			entryPoints[key] = true
		}
	}
	return nil
}

func (op EntryPointOp) verifyInModule(symbols *ir.Symbols) error {
	if !ir.Is[FuncOp](lookup(symbols, op.Op, op.Fn())) {
		return ir.Errorf(op.Loc(), "function '%s' not found in 'spirv.module'", op.Fn())
	}
	for _, name := range op.Interface() {
		if !ir.Is[GlobalVariableOp](lookup(symbols, op.Op, name)) {
			return ir.Errorf(op.Loc(), "expected spirv.GlobalVariable symbol reference instead of '@%s'", name)
		}
	}
	return nil
}

// Parse implements asm.OpParser.
func (EntryPointOp) Parse(p *asm.Parser, s *ir.State) {
	s.Prop(0, ExecutionModelEnum.Make(quotedEnum(p, &ExecutionModelEnum))).Prop(1, asm.AttrAs[*ir.SymbolRefAttr](p))
	parseInterface(p, s)
}

// Print implements asm.OpPrinter.
func (op EntryPointOp) Print(p *asm.Printer) {
	p.Write(" ")
	printQuotedEnum(p, &ExecutionModelEnum, op.ExecutionModel())
	printEntryPoint(p, op.Fn(), op.Interface())
}

// Parse implements asm.OpParser.
func (GraphEntryPointARMOp) Parse(p *asm.Parser, s *ir.State) {
	parseInterface(p, s.Prop(0, ir.SymbolRef(p.SymbolName())))
}

// Print implements asm.OpPrinter.
func (op GraphEntryPointARMOp) Print(p *asm.Printer) { printEntryPoint(p, op.Fn(), op.Interface()) }

// Parse implements asm.OpParser.
func (ExecutionModeOp) Parse(p *asm.Parser, s *ir.State) {
	s.Prop(0, ir.SymbolRef(p.SymbolName())).Prop(1, ExecutionModeEnum.Make(quotedEnum(p, &ExecutionModeEnum)))
	var values []int64
	for p.Accept(",") {
		values = append(values, parseI32(p))
	}
	s.Prop(2, i32List.Make(values))
}

// Print implements asm.OpPrinter.
func (op ExecutionModeOp) Print(p *asm.Printer) {
	p.Put(" ", op.Prop(0), " ")
	printQuotedEnum(p, &ExecutionModeEnum, op.ExecutionMode())
	for _, value := range op.Values() {
		p.Put(", ", value)
	}
}

func parseFunction(p *asm.Parser, s *ir.State, afterSignature func()) {
	s.SetAttr(ir.SymbolNameAttr, ir.String(p.SymbolName()))
	args := p.Signature(s)
	afterSignature()
	if p.AttrDictWithKeyword(s); p.Peek() == '{' && !p.At("{-#") {
		p.BodyOf(s, args...)
	} else {
		s.EmptyRegions(1)
	}
}

func printFunction(p *asm.Printer, op ir.FunctionOp, afterSignature func()) {
	name, _ := ir.SymbolName(op.Op)
	p.Write(" ")
	p.Symbol(name)
	p.FunctionSignature(op)
	afterSignature()
	p.AttrDictWithKeyword(op.Op, ir.SymbolNameAttr, ir.FunctionTypeAttr, ir.ArgAttrsAttr, ir.ResAttrsAttr, "function_control")
	if !op.Body().IsEmpty() {
		p.Write(" ")
		p.Region(op.Body(), asm.NoEntryArgs)
	}
}

// Parse implements asm.OpParser.
func (FuncOp) Parse(p *asm.Parser, s *ir.State) {
	parseFunction(p, s, func() { s.SetAttr("function_control", FunctionControlEnum.Make(quotedEnum(p, &FunctionControlEnum))) })
}

// Print implements asm.OpPrinter.
func (op FuncOp) Print(p *asm.Printer) {
	printFunction(p, op.FunctionOp, func() {
		p.Write(" ")
		printQuotedEnum(p, &FunctionControlEnum, op.FunctionControl())
	})
}

// Verify implements ir.Verifier.
func (op FuncOp) Verify() error {
	if len(op.Signature().Results()) > 1 {
		return op.Errorf("cannot have more than one result")
	}
	if err := op.VerifyAgainst(op.Signature()); err != nil {
		return err
	}
	for i, t := range op.Signature().Inputs() {
		var either []Decoration
		switch pointer, isPointer := t.(*PointerType); {
		case isPointer && isPhysicalBuffer(pointer.Pointee) && !ir.Isa[*ArrayType](pointer.Pointee):
			either = []Decoration{DecorationAliasedPointer, DecorationRestrictPointer}
		case isPointer && (isPhysicalBuffer(pointer) || isPhysicalBuffer(pointer.Pointee)):
			either = []Decoration{DecorationAliased, DecorationRestrict}
		default:
			continue
		}
		if given := ir.AttrsAt(op.Op, ir.ArgAttrsAttr, i).Get(DecorationName); !slices.Contains(either, DecorationEnum.Get(given)) {
			return op.Errorf("argument #%d leads to a physical buffer, so it must be decorated either '%v' or '%v'", i, either[0], either[1])
		}
	}
	return nil
}

// VerifyRegions implements ir.RegionVerifier.
func (op FuncOp) VerifyRegions() error {
	if op.Parent().Kind() != &ModuleKind {
		return nil
	}
	if op.Body().IsEmpty() && (!op.HasLinkageAttributes() || op.LinkageAttributes().Linkage != LinkageTypeImport) {
		return ir.Errorf(op.Loc(), "'spirv.module' cannot contain external functions without 'Import' linkage_attributes")
	}
	for block := range op.Body().Blocks() {
		for inner := range block.Ops() {
			if _, ok := inner.Kind().Dialect.(Dialect); !ok {
				return ir.Errorf(inner.Loc(), "functions in 'spirv.module' can only contain spirv.* ops")
			}
		}
	}
	return nil
}

// Parse implements asm.OpParser.
func (GraphARMOp) Parse(p *asm.Parser, s *ir.State) { parseFunction(p, s, func() {}) }

// Print implements asm.OpPrinter.
func (op GraphARMOp) Print(p *asm.Printer) { printFunction(p, op.FunctionOp, func() {}) }

// Verify implements ir.Verifier.
func (op GraphARMOp) Verify() error {
	if len(op.Signature().Results()) == 0 {
		return op.Errorf("there should be at least one result")
	}
	for _, t := range slices.Concat(op.Signature().Inputs(), op.Signature().Results()) {
		if !ir.Isa[*TensorARMType](t) {
			return op.Errorf("arguments and results must be of type !spirv.arm.tensor, but got %v", t)
		}
	}
	return op.VerifyAgainst(op.Signature())
}
