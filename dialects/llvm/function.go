package llvm

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// NewFunc builds the declaration of a function with external linkage. AddEntry gives it a body.
func NewFunc(site ir.Site, name string, t *FunctionType) FuncOp {
	return newFunc(site, name, t).SetUnnamedAddr(UnnamedAddrNone)
}

// AddEntry adds the first block, with an argument for each parameter.
func (op FuncOp) AddEntry() *ir.Block { return op.Body().AddBlock(op.FunctionType().Params()...) }

// Signature implements ir.Callable.
func (op FuncOp) Signature() *ir.FunctionType { return op.FunctionType().signature }

// Parse implements asm.OpParser.
func (FuncOp) Parse(p *asm.Parser, s *ir.State) {
	parseLinkage(p, s)
	s.SetAttr("CConv", acceptKeyword(p, &cconvEnum, CConvC))
	start, variadic := p.Pos(), false
	s.SetAttr(ir.SymbolNameAttr, ir.String(p.SymbolName()))
	args := p.VariadicSignature(s, &variadic)
	s.SetAttr(ir.FunctionTypeAttr, functionTypeOf(p, start, s.Attr(ir.FunctionTypeAttr).(*ir.FunctionType), variadic))
	if p.Accept("vscale_range") {
		p.Expect("(")
		least := ir.Integer(ir.I32, p.Int())
		p.Expect(",")
		s.SetAttr("vscale_range", VScaleRange.New(least, ir.Integer(ir.I32, p.Int())))
		p.Expect(")")
	}
	parseComdat(p, s)
	p.AttrDictWithKeyword(s)
	parseOptionalBody(p, s, args...)
}

func parseOptionalBody(p *asm.Parser, s *ir.State, args ...asm.Argument) {
	if p.Peek() != '{' || p.At("{-#") {
		s.EmptyRegions(1)
	} else {
		s.Regions = append(s.Regions, p.Region(args...))
	}
}

func functionTypeOf(p *asm.Parser, start int, signature *ir.FunctionType, variadic bool) *FunctionType {
	if len(signature.Results()) > 1 {
		p.OpFailf(start, "failed to construct function type: expected zero or one function result")
	}
	var result ir.Type
	if len(signature.Results()) == 1 {
		result = signature.Results()[0]
	}
	t := Function(result, signature.Inputs(), variadic)
	if !t.compatible || slices.ContainsFunc(t.Params(), func(param ir.Type) bool { return !canBeParam(param) }) {
		p.OpFailf(start, "failed to construct function type: expected LLVM types for function arguments and results")
	}
	return t
}

// Print implements asm.OpPrinter.
func (op FuncOp) Print(p *asm.Printer) {
	printKeywords(p, keywordIf(op.Linkage() != LinkageExternal, op.Linkage().String()), op.Visibility().String(),
		op.UnnamedAddr().String(), keywordIf(op.CConv() != CConvC, op.CConv().String()))
	p.Write(" ")
	p.Symbol(op.SymName())
	p.VariadicSignature(op, op.FunctionType().variadic)
	if scale := op.VscaleRange(); scale != nil {
		p.Put(" vscale_range(", scale.Int("minRange"), ", ", scale.Int("maxRange"), ")")
	}
	printComdat(p, op.Comdat())
	p.AttrDictWithKeyword(op.Op, ir.SymbolNameAttr, ir.FunctionTypeAttr, ir.ArgAttrsAttr, ir.ResAttrsAttr,
		"linkage", "CConv", "visibility_", "comdat", "unnamed_addr", "vscale_range")
	printOptionalBody(p, op.Body())
}

func printOptionalBody(p *asm.Printer, body *ir.Region) {
	if !body.IsEmpty() {
		p.Write(" ")
		p.Region(body, asm.NoEntryArgs)
	}
}

// Verify implements ir.Verifier.
func (op FuncOp) Verify() error {
	if err := (ir.FunctionOp{Op: op.Op}).VerifyAgainst(op.Signature()); err != nil {
		return err
	}
	if err := op.verifyParameterAttrs(); err != nil {
		return err
	}
	switch linkage := op.Linkage(); {
	case linkage == LinkageCommon:
		return op.Errorf("functions cannot have 'common' linkage")
	case op.Body().IsEmpty() && linkage != LinkageExternal && linkage != LinkageExternWeak:
		return op.Errorf("external functions must have 'external' or 'extern_weak' linkage")
	case op.Body().IsEmpty():
		return nil
	case op.NoInline() && op.AlwaysInline():
		return op.Errorf("no_inline and always_inline attributes are incompatible")
	case op.OptimizeNone() && !op.NoInline():
		return op.Errorf("with optimize_none must also be no_inline")
	}
	return op.verifyMarkers()
}

// verifyMarkers checks that exceptions have one type throughout the function, and that block tags differ.
func (op FuncOp) verifyMarkers() error {
	var exception ir.Type
	var tags ir.Table[ir.Key, bool]
	for block := range op.Body().Blocks() {
		for inner := block.First(); inner != nil; inner = inner.Next() {
			var values []*ir.Value
			switch inner.Kind() {
			case &LandingpadKind:
				values = inner.Results()
			case &ResumeKind:
				values = inner.Operands()
			case &BlockTagKind:
				if tag := inner.Prop(0); tag != nil {
					if tags.Has(ir.KeyOf(tag)) {
						return ir.Errorf(inner.Loc(), "duplicate block tag %v in the same function", tag)
					}
					tags.Set(ir.KeyOf(tag), true)
				}
			}
			for _, v := range values {
				if exception != nil && exception != v.Type() {
					return op.Errorf("'%s' should have a consistent type inside a function", inner.Name())
				}
				exception = v.Type()
			}
		}
	}
	return nil
}

// VerifyRegions implements ir.RegionVerifier.
func (op FuncOp) VerifyRegions() error {
	for i, arg := range op.Body().Args() {
		if !IsCompatible(arg.Type()) {
			return op.Errorf("entry block argument #%d is not of LLVM type", i)
		}
	}
	return nil
}

// VerifySymbolUses implements ir.SymbolUser.
func (op FuncOp) VerifySymbolUses(symbols *ir.Symbols) error {
	return verifyComdat(op.Op, op.Comdat(), symbols)
}

// Verify implements ir.Verifier.
func (op ReturnOp) Verify() error {
	function, ok := ir.Enclosing[FuncOp](op.Op)
	if !ok {
		return nil
	}
	switch want := function.FunctionType().Results(); {
	case len(want) != len(op.Operands()):
		return op.Errorf("expected %d operands", len(want)).Notef(function.Loc(), "when returning from function")
	case len(want) == 1 && want[0] != op.Arg().Type():
		return op.Errorf("mismatching result types").Notef(function.Loc(), "when returning from function")
	}
	return nil
}
