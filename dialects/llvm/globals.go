package llvm

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// parseLinkage reads the keywords with which every global's syntax starts.
func parseLinkage(p *asm.Parser, s *ir.State) {
	s.SetAttr("linkage", acceptKeyword(p, &linkageEnum, LinkageExternal))
	s.SetAttr("visibility_", acceptKeyword(p, &visibilityEnum, VisibilityDefault))
	parseThreadLocal := func() {
		if s.Kind.Def().PropIndex("thread_local_") >= 0 && p.Accept("thread_local") {
			s.SetAttr("thread_local_", ir.Unit)
		}
	}
	parseThreadLocal()
	s.SetAttr("unnamed_addr", acceptKeyword(p, &unnamedAddrEnum, UnnamedAddrNone))
	parseThreadLocal()
}

func printLinkage(p *asm.Printer, op *ir.Op) {
	printKeywords(p, linkageEnum.Get(op.Attr("linkage")).String(), visibilityEnum.Get(op.Attr("visibility_")).String(),
		keywordIf(op.Attr("thread_local_") != nil, "thread_local"), unnamedAddrEnum.Get(op.Attr("unnamed_addr")).String(),
		keywordIf(op.Kind() == &GlobalKind && GlobalOp{op}.Constant(), "constant"))
	name, _ := ir.SymbolName(op)
	p.Write(" ")
	p.Symbol(name)
}

var spelledInGlobals = []string{
	ir.SymbolNameAttr, "linkage", "visibility_", "thread_local_", "unnamed_addr", "constant", "value", "comdat",
	"global_type", "alias_type", "i_func_type", "resolver", "resolver_type",
}

func parseComdat(p *asm.Parser, s *ir.State) {
	if p.Accept("comdat") {
		p.Expect("(")
		s.SetAttr("comdat", asm.AttrAs[*ir.SymbolRefAttr](p))
		p.Expect(")")
	}
}

func printComdat(p *asm.Printer, comdat *ir.SymbolRefAttr) {
	if comdat != nil {
		p.Put(" comdat(", comdat, ")")
	}
}

func verifyComdat(op *ir.Op, comdat *ir.SymbolRefAttr, symbols *ir.Symbols) error {
	if comdat != nil && !ir.Is[ComdatSelectorOp](symbols.Resolve(op, comdat)) {
		return ir.Errorf(op.Loc(), "expected comdat symbol")
	}
	return nil
}

// Parse implements asm.OpParser.
func (GlobalOp) Parse(p *asm.Parser, s *ir.State) {
	start := p.Pos()
	parseLinkage(p, s)
	s.SetAttr("constant", ir.UnitProp.Make(p.Accept("constant"))).SetAttr(ir.SymbolNameAttr, ir.String(p.SymbolName()))
	if p.Expect("("); !p.Accept(")") {
		s.SetAttr("value", p.Attr())
		p.Expect(")")
	}
	parseComdat(p, s)
	if p.AttrDict(s); p.At(":") {
		s.SetAttr("global_type", p.ColonType())
		parseOptionalBody(p, s)
	} else if text, ok := s.Attr("value").(*ir.StringAttr); ok {
		s.SetAttr("global_type", Array(int64(len(text.Value)), ir.I8)).EmptyRegions(1)
	} else {
		p.OpFailf(start, "type can only be omitted for string globals")
	}
}

// Print implements asm.OpPrinter.
func (op GlobalOp) Print(p *asm.Printer) {
	printLinkage(p, op.Op)
	if p.Write("("); op.HasValue() {
		p.Attr(op.Value())
	}
	p.Write(")")
	printComdat(p, op.Comdat())
	if p.AttrDict(op.Op, spelledInGlobals...); !ir.Isa[*ir.StringAttr](op.Value()) {
		p.Put(" : ", op.GlobalType())
		printOptionalBody(p, op.Initializer())
	}
}

func verifyAtModuleLevel(op *ir.Op) error {
	if parent := op.Parent(); parent != nil && !parent.Has(ir.SymbolTable|ir.IsolatedFromAbove) {
		return op.Errorf("must appear at the module level")
	}
	return nil
}

func verifyGlobalType(op *ir.Op, t ir.Type) error {
	if !isOuterCompatible(t) || !canBeMember(t) && !ir.Isa[*FunctionType](t) {
		return op.Errorf("expects type to be a valid element type for an LLVM global")
	}
	return verifyAtModuleLevel(op)
}

// Verify implements ir.Verifier.
func (op GlobalOp) Verify() error {
	t := op.GlobalType()
	if err := verifyGlobalType(op.Op, t); err != nil {
		return err
	}
	text, isText := op.Value().(*ir.StringAttr)
	target, isTarget := t.(*TargetType)
	switch {
	case isText && t != ir.Type(Array(int64(len(text.Value)), ir.I8)):
		return op.Errorf("requires an i8 array type of the length equal to that of the string attribute")
	case isTarget && !target.isSPIRV():
		return op.Errorf("this target extension type cannot be used in a global")
	case isTarget && op.HasValue():
		return op.Errorf("global with target extension type can only be initialized with zero-initializer")
	case op.Linkage() == LinkageCommon && op.HasValue() && !IsZeroAttr(op.Value()):
		return op.Errorf("expected zero value for 'common' linkage")
	case op.Linkage() == LinkageAppending && !ir.Isa[*ArrayType](t):
		return op.Errorf("expected array type for 'appending' linkage")
	case op.HasAlignment() && !isPowerOfTwo(op.Alignment()):
		return op.Errorf("alignment attribute is not a power of 2")
	}
	return nil
}

func isPowerOfTwo(n int64) bool { return n != 0 && n&(n-1) == 0 }

// IsZeroAttr reports whether every bit of a constant is zero.
func IsZeroAttr(a ir.Attr) bool {
	switch a := a.(type) {
	case *ir.IntegerAttr, *ir.FloatAttr:
		return ir.BitsOf(a).IsZero()
	case *ir.DenseAttr:
		return !slices.ContainsFunc([]byte(a.Bytes()), func(b byte) bool { return b != 0 })
	}
	return Zero.Accepts(a) || ir.IsArrayOf(a, IsZeroAttr)
}

// VerifyRegions implements ir.RegionVerifier.
func (op GlobalOp) VerifyRegions() error {
	if op.Initializer().IsEmpty() {
		return nil
	}
	if op.HasValue() {
		return op.Errorf("cannot have both initializer value and region")
	}
	return verifyInitializer(op.Op, func(t ir.Type) bool { return t == op.GlobalType() })
}

func verifyInitializer(op *ir.Op, fits func(ir.Type) bool) error {
	block := op.Regions()[0].Entry()
	switch last := block.Last(); {
	case last.Kind() != &ReturnKind || len(last.Operands()) == 0:
		return op.Errorf("initializer region must end in an 'llvm.return' of a value")
	case !fits(last.Operand(0).Type()):
		return op.Errorf("initializer region type %v does not match the global", last.Operand(0).Type())
	}
	for inner := range block.Ops() {
		if !ir.IsEffectFree(inner) {
			return ir.Errorf(inner.Loc(), "ops with side effects not allowed in global initializers")
		}
	}
	return nil
}

// VerifySymbolUses implements ir.SymbolUser.
func (op GlobalOp) VerifySymbolUses(symbols *ir.Symbols) error {
	return verifyComdat(op.Op, op.Comdat(), symbols)
}

// Parse implements asm.OpParser.
func (AliasOp) Parse(p *asm.Parser, s *ir.State) {
	parseLinkage(p, s)
	p.AttrDict(s.SetAttr(ir.SymbolNameAttr, ir.String(p.SymbolName())))
	s.SetAttr("alias_type", p.ColonType())
	s.Regions = append(s.Regions, p.Region())
}

// Print implements asm.OpPrinter.
func (op AliasOp) Print(p *asm.Printer) {
	printLinkage(p, op.Op)
	p.AttrDict(op.Op, spelledInGlobals...)
	p.Put(" : ", op.AliasType())
	printOptionalBody(p, op.Initializer())
}

func verifyIndirectLinkage(op *ir.Op, linkage Linkage, forbidden ...Linkage) error {
	if linkage == LinkageAppending || linkage == LinkageExternWeak || linkage == LinkageCommon || slices.Contains(forbidden, linkage) {
		return op.Errorf("'%s' linkage not supported", linkage)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op AliasOp) Verify() error {
	if err := verifyGlobalType(op.Op, op.AliasType()); err != nil {
		return err
	}
	return verifyIndirectLinkage(op.Op, op.Linkage())
}

// VerifyRegions implements ir.RegionVerifier.
func (op AliasOp) VerifyRegions() error { return verifyInitializer(op.Op, IsPointer) }

// Parse implements asm.OpParser.
func (IFuncOp) Parse(p *asm.Parser, s *ir.State) {
	parseLinkage(p, s)
	s.SetAttr(ir.SymbolNameAttr, ir.String(p.SymbolName())).SetAttr("i_func_type", p.ColonType())
	p.Expect(",")
	p.AttrDict(s.SetAttr("resolver_type", p.Type()).SetAttr("resolver", ir.SymbolRef(p.SymbolName())))
}

// Print implements asm.OpPrinter.
func (op IFuncOp) Print(p *asm.Printer) {
	printLinkage(p, op.Op)
	p.Put(" : ", op.IFuncType(), ", ", op.ResolverType(), " ", op.Attr("resolver"))
	p.AttrDict(op.Op, append(slices.Clip(spelledInGlobals), keywordIf(op.AddressSpace() == 0, "address_space"))...)
}

// Verify implements ir.Verifier.
func (op IFuncOp) Verify() error {
	return verifyIndirectLinkage(op.Op, op.Linkage(), LinkageAvailableExternally)
}

// Verify implements ir.Verifier.
func (op LinkerOptionsOp) Verify() error { return verifyAtModuleLevel(op.Op) }

// Verify implements ir.Verifier.
func (op ModuleFlagsOp) Verify() error {
	if !ir.IsArrayOf(op.Flags(), ModuleFlag.Accepts) {
		return op.Errorf("expected a module flag attribute")
	}
	return verifyAtModuleLevel(op.Op)
}

// VerifyRegions implements ir.RegionVerifier.
func (op ComdatOp) VerifyRegions() error {
	for inner := range op.Body().Entry().Ops() {
		if inner.Kind() != &ComdatSelectorKind {
			return ir.Errorf(inner.Loc(), "only comdat selector symbols can appear in a comdat region")
		}
	}
	return nil
}
