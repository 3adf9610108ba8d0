package asm

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// Function is the family of function-like ops, for OpDef.Like.
var Function = ir.OpDef{
	Embed: FunctionOp{},
	Props: []ir.PropDef{
		{Name: "sym_name", Attr: &ir.SymbolNameProp},
		{Name: "function_type", Attr: &ir.FunctionTypeProp},
		{Name: "sym_visibility", Attr: &ir.StringProp, Optional: true},
		{Name: "arg_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "res_attrs", Attr: &ir.DictArray, Optional: true},
	},
	Regions: []ir.RegionDef{{Name: "body"}},
	Flags:   ir.Symbol | ir.IsolatedFromAbove | ir.AffineScope | ir.AllocationScope,
}

// FunctionOp adds to ir.FunctionOp the syntax "private @name(%arg: type) -> type attributes {...} { body }".
type FunctionOp struct{ ir.FunctionOp }

// Parse implements OpParser.
func (FunctionOp) Parse(p *Parser, s *ir.State) {
	if visibility := p.PeekKeyword(); visibility == "public" || visibility == "private" || visibility == "nested" {
		s.SetAttr(ir.SymbolVisibilityAttr, ir.String(p.Keyword()))
	}
	s.SetAttr(ir.SymbolNameAttr, ir.String(p.SymbolName()))
	args := p.Signature(s)
	visibility, dictStart := s.Attr(ir.SymbolVisibilityAttr), p.pos
	if p.AttrDictWithKeyword(s); s.Attr(ir.SymbolVisibilityAttr) != visibility {
		p.OpFailf(dictStart, "'sym_visibility' is an inferred attribute and should not be specified in the explicit attribute dictionary")
	}
	if start := p.pos; p.Peek() != '{' || p.At("{-#") {
		s.EmptyRegions(1)
	} else if p.BodyOf(s, args...).IsEmpty() {
		p.OpFailf(start, "expected non-empty function body")
	}
}

// Signature reads a function's parameters and results into its properties, and returns the parameters that have names.
func (p *Parser) Signature(s *ir.State) (named []Argument) { return p.VariadicSignature(s, nil) }

// VariadicSignature is Signature, but lets the parameters end in "...", and then sets *variadic.
func (p *Parser) VariadicSignature(s *ir.State, variadic *bool) (named []Argument) {
	inputs, results := p.inputs.emptied(), p.results.emptied()
	p.List("()", func() {
		if variadic != nil && *variadic {
			p.OpFailf(p.pos, "variadic arguments must be in the end of the argument list")
		}
		if variadic != nil && p.Accept("...") {
			*variadic = true
			return
		}
		if len(inputs.types) > 0 && p.AtOperand() != (len(named) > 0) {
			p.OpFailf(p.pos, "expected either a name for every argument or for none")
		}
		if p.AtOperand() {
			arg := p.TypedArgument(true)
			named = ir.Push(named, arg)
			inputs.add(arg.Type, arg.Attrs)
		} else {
			inputs.read(p)
			p.trailingLoc(p.pos)
		}
	})
	if p.Accept("->") && !p.OptionalList("()", func() { results.read(p) }) {
		results.add(p.Type(), nil)
	}
	s.SetAttr(ir.FunctionTypeAttr, ir.Function(inputs.types, results.types))
	s.SetAttr(ir.ArgAttrsAttr, ir.AttrsList(inputs.attrs)).SetAttr(ir.ResAttrsAttr, ir.AttrsList(results.attrs))
	return named
}

type signatureSide struct {
	types []ir.Type
	attrs []*ir.DictAttr
}

// emptied keeps the room, since signatures do not nest.
func (side *signatureSide) emptied() *signatureSide {
	side.types, side.attrs = side.types[:0], side.attrs[:0]
	return side
}

func (side *signatureSide) add(t ir.Type, attrs *ir.DictAttr) {
	side.types, side.attrs = ir.Push(side.types, t), ir.Push(side.attrs, attrs)
}

func (side *signatureSide) read(p *Parser) {
	if t := p.Type(); p.Peek() == '{' {
		side.add(t, p.Dict())
	} else {
		side.add(t, nil)
	}
}

// Print implements OpPrinter.
func (op FunctionOp) Print(p *Printer) {
	p.Write(" ")
	if visibility, ok := op.Attr(ir.SymbolVisibilityAttr).(*ir.StringAttr); ok {
		p.Put(visibility.Value, " ")
	}
	name, _ := ir.SymbolName(op.Op)
	p.Symbol(name)
	p.FunctionSignature(op)
	p.AttrDictWithKeyword(op.Op, ir.SymbolNameAttr, ir.SymbolVisibilityAttr, ir.FunctionTypeAttr, ir.ArgAttrsAttr, ir.ResAttrsAttr)
	if !op.Body().IsEmpty() {
		p.Write(" ")
		p.Region(op.Body(), NoEntryArgs)
	}
}

// FunctionSignature writes what [Parser.Signature] reads.
func (p *Printer) FunctionSignature(function ir.Callable) { p.VariadicSignature(function, false) }

// VariadicSignature writes what [Parser.VariadicSignature] reads.
func (p *Printer) VariadicSignature(function ir.Callable, variadic bool) {
	op, signature := function.Operation(), function.Signature()
	p.Write("(")
	for i, t := range signature.Inputs() {
		if p.Comma(i); function.Body().IsEmpty() {
			p.typeAndAttrs(t, ir.AttrsAt(op, ir.ArgAttrsAttr, i))
		} else {
			p.TypedArgument(function.Body().Args()[i], ir.AttrsAt(op, ir.ArgAttrsAttr, i))
		}
	}
	if variadic {
		p.Comma(len(signature.Inputs()))
		p.Write("...")
	}
	p.Write(")")
	resultAttrs, _ := op.Attr(ir.ResAttrsAttr).(*ir.ArrayAttr)
	if !slices.ContainsFunc(resultAttrs.Items(), func(a ir.Attr) bool { return a != ir.Attr(ir.Dict()) }) {
		p.OptionalArrowTypes(signature.Results())
		return
	}
	p.Write(" -> (")
	for i, t := range signature.Results() {
		p.Comma(i)
		p.typeAndAttrs(t, ir.AttrsAt(op, ir.ResAttrsAttr, i))
	}
	p.Write(")")
}
