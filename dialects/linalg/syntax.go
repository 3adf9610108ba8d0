package linalg

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// parseOperands reads "<{props}> {attrs} ins(...) outs(...)", of which every part is optional.
func parseOperands(p *asm.Parser, s *ir.State) (inits []*ir.Value) {
	if p.Peek() == '<' {
		p.PropDict(s)
	}
	p.AttrDict(s)
	for _, keyword := range [...]string{"ins", "outs"} {
		if inits = nil; p.Accept(keyword) {
			p.Expect("(")
			operands := p.Operands()
			p.Expect(":")
			inits = p.ResolveAll(operands, p.Types())
			p.Expect(")")
		}
		s.Group(inits...)
	}
	return inits
}

func (op StructuredOp) printOperands(p *asm.Printer) {
	for group, opening := range [...]string{" ins(", " outs("} {
		if values := op.OperandGroup(group); len(values) > 0 {
			p.Write(opening)
			p.TypedOperands(values)
			p.Write(")")
		}
	}
}

func (op StructuredOp) printResults(p *asm.Printer) { p.OptionalArrowTypes(ir.TypesOf(op.Results())) }

var genericHeader = []string{"doc", "indexing_maps", "iterator_types", "library_call"}

// Parse implements asm.OpParser.
func (GenericOp) Parse(p *asm.Parser, s *ir.State) {
	start := p.Pos()
	for _, entry := range asm.AttrAs[*ir.DictAttr](p).Entries() {
		s.SetAttr(entry.Name, entry.Value)
	}
	keywords, ok := s.Attr("iterator_types").(*ir.ArrayAttr)
	if !ok {
		p.OpFailf(start, `expected "iterator_types" array attribute`)
	}
	s.SetAttr("iterator_types", ir.ArrayOf(keywords.Items(), func(item ir.Attr) ir.Attr {
		if keyword, ok := item.(*ir.StringAttr); ok {
			if loop, known := iteratorType.Def().Lookup(keyword.Value); known {
				return iteratorType.Def().Attr(loop)
			}
		}
		p.OpFailf(p.Pos(), "unexpected iterator_type (%v)", item)
		return nil
	}))
	parseOperands(p, s)
	if p.Accept("attrs") {
		p.Expect("=")
		p.AttrDict(s)
	}
	s.Regions = append(s.Regions, p.Region())
	s.Returns(p.OptionalArrowTypes()...)
}

// Print implements asm.OpPrinter.
func (op GenericOp) Print(p *asm.Printer) {
	header := make([]ir.NamedAttr, 0, 4)
	for _, name := range genericHeader {
		a := op.Attr(name)
		if name == "iterator_types" {
			a = ir.ArrayOf(op.IteratorTypes(), func(loop IteratorType) ir.Attr { return ir.String(loop.String()) })
		}
		if a != nil {
			header = append(header, ir.Named(name, a))
		}
	}
	p.Write(" ")
	p.Entries(header)
	op.printOperands(p)
	if op.Attrs() != nil {
		p.Write(" attrs = ")
		p.AttrDict(op.Op, genericHeader...)
	}
	p.Write(" ")
	p.Region(op.Region(), 0)
	op.printResults(p)
}

func (op StructuredOp) argName(buf []byte, arg *ir.Value, initName string) []byte {
	if arg.Index() < len(op.Inputs()) {
		return append(buf, "in"...)
	}
	return append(buf, initName...)
}

// AppendArgName implements asm.ArgNamer.
func (op GenericOp) AppendArgName(buf []byte, arg *ir.Value) []byte {
	return op.argName(buf, arg, "out")
}

// AppendArgName implements asm.ArgNamer.
func (op MapOp) AppendArgName(buf []byte, arg *ir.Value) []byte { return op.argName(buf, arg, "init") }

// AppendArgName implements asm.ArgNamer.
func (op ReduceOp) AppendArgName(buf []byte, arg *ir.Value) []byte {
	return op.argName(buf, arg, "init")
}

// Parse implements asm.OpParser.
func (NamedOp) Parse(p *asm.Parser, s *ir.State) {
	def, start := s.Kind.Def(), p.Pos()
	if s.Kind == &ElementwiseKind {
		p.Expect("kind", "=")
		if s.SetAttr("kind", p.Attr()); !elementwiseKind.Accepts(s.Attr("kind")) {
			p.OpFailf(start, "expected an elementwise kind")
		}
	}
	if def.PropIndex("indexing_maps") >= 0 && p.Accept("indexing_maps") {
		p.Expect("=")
		s.SetAttr("indexing_maps", asm.AttrAs[*ir.ArrayAttr](p))
	} else if s.Kind == &ContractKind {
		p.OpFailf(p.Pos(), "expected 'indexing_maps' attribute")
	}
	parseOperands(p, s)
	p.AttrDict(s)
	s.Returns(p.OptionalArrowTypes()...)
	setDefaultMaps(s)
	body := definitionOf(s.Kind).configured(func(name string) ir.Attr {
		if def.PropIndex(name) < 0 {
			return nil
		}
		return s.Attr(name)
	})
	if problem := body.build(p.Builder(), impliedRegion(p, s), s.Operands); problem != "" {
		if len(s.Operands) != body.numInputs()+1 {
			start = p.Pos() // MLIR reports a wrong count after the op.
		}
		p.OpFailf(start, "%s", problem)
	}
}

// impliedRegion gives the op an empty region, whose ops will have its location.
func impliedRegion(p *asm.Parser, s *ir.State) *ir.Region {
	p.Builder().Loc, s.Regions = s.Loc, append(s.Regions, new(ir.Region))
	return s.Regions[0]
}

// Print implements asm.OpPrinter.
func (op NamedOp) Print(p *asm.Printer) {
	if kind := op.prop("kind"); kind != nil {
		p.Put(" kind=", kind)
	}
	omitted := []string{memoizedMapsName, "indexing_maps", "kind"}
	if maps := op.prop("indexing_maps"); maps != nil {
		implied := definitionOf(op.Kind()).indexing
		if op.Kind() == &ElementwiseKind {
			implied = identityMaps(op.Operands())
		}
		if !slices.Equal(op.IndexingMaps(), implied) {
			p.Put(" indexing_maps = ", maps)
		}
	}
	p.AttrDict(op.Op, slices.DeleteFunc(omitted, func(name string) bool { return name != memoizedMapsName && op.prop(name) == nil })...)
	op.printOperands(p)
	op.printResults(p)
}

// parseWithList reads the operands, then "name = [...]" if the op has a property, then attributes.
func parseWithList(p *asm.Parser, s *ir.State) {
	s.Returns(ResultTypes(parseOperands(p, s)...)...)
	if props := s.Kind.Def().Props; len(props) > 0 {
		p.Expect(props[0].Name, "=")
		s.Prop(0, ir.I64Array.Make(p.Ints()))
	}
	p.AttrDict(s)
}

func (op StructuredOp) printWithList(p *asm.Printer) {
	op.printOperands(p)
	if len(op.Props()) == 0 {
		p.AttrDict(op.Op)
		return
	}
	name := op.Def().Props[0].Name
	p.Put(" ", name, " = [")
	op.Prop(0).(*ir.DenseArrayAttr).PrintValues(&p.Printer)
	p.Write("] ")
	p.AttrDict(op.Op, name)
}

// Parse implements asm.OpParser.
func (Rearrangement) Parse(p *asm.Parser, s *ir.State) {
	parseWithList(p, s)
	addBody(p.Builder(), impliedRegion(p, s), s.Operands, firstArg)
}

// Print implements asm.OpPrinter.
func (op Rearrangement) Print(p *asm.Printer) { op.printWithList(p) }

// payloadOperands returns what the one op of a short body, such as "{ arith.addf }", is given: the inputs of a map,
// and the last init of a reduction before its other operands.
func payloadOperands(kind *ir.OpKind, args []*ir.Value) []*ir.Value {
	last := len(args) - 1
	if kind == &ReduceKind {
		return slices.Concat(args[last:], args[:last])
	}
	return args[:last]
}

// parseWithBody reads a map or a reduction, whose body is either the name of one op or in full at the end.
func parseWithBody(p *asm.Parser, s *ir.State) {
	var payload ir.State
	if p.Accept("{") {
		payload.Reset(p.OpName(), s.Loc)
		p.AttrDict(&payload)
		p.Expect("}")
	}
	parseWithList(p, s)
	switch {
	case payload.Kind == nil:
		args := asm.ListOf(p, "()", func() asm.Argument { return p.TypedArgument(true) })
		s.Regions = append(s.Regions, p.Region(args...))
	case len(s.Operands) == 0:
		s.EmptyRegions(1)
	default:
		addBody(p.Builder(), impliedRegion(p, s), s.Operands, func(args []*ir.Value) []*ir.Value {
			payload.Operands, payload.Types = payloadOperands(s.Kind, args), []ir.Type{args[len(args)-1].Type()}
			return p.Builder().Create(&payload).Results()
		})
	}
}

// shortBody returns the one op that the short form would imply, or nil if the body is anything else.
func (op StructuredOp) shortBody() *ir.Op {
	body := op.Body()
	payload, yield := body.First(), body.Last()
	short := payload.Next() == yield && len(payload.Operands()) > 0 && len(payload.Regions()) == 0 && yield.Attrs() == nil &&
		len(payload.Results()) == 1 && slices.Equal(yield.Operands(), payload.Results()) &&
		slices.Equal(payload.Operands(), payloadOperands(op.Kind(), body.Args()))
	if !short {
		return nil
	}
	return payload
}

func (op StructuredOp) printWithBody(p *asm.Printer) {
	if payload := op.shortBody(); payload != nil {
		p.Put(" { ", payload.Name())
		if payload.Attr("fastmath") == arith.FastMath.Make(0) {
			p.AttrDict(payload, "fastmath")
		} else {
			p.AttrDict(payload)
		}
		p.Write(" }")
		op.printWithList(p)
		return
	}
	op.printWithList(p)
	p.Indented(func() {
		p.Newline()
		p.Write("(")
		for i, arg := range op.Body().Args() {
			p.Comma(i)
			p.TypedArgument(arg, nil)
		}
		p.Write(") ")
		p.Region(op.Regions()[0], asm.NoEntryArgs)
	})
}

// Parse implements asm.OpParser.
func (MapOp) Parse(p *asm.Parser, s *ir.State) { parseWithBody(p, s) }

// Print implements asm.OpPrinter.
func (op MapOp) Print(p *asm.Printer) { op.printWithBody(p) }

// Parse implements asm.OpParser.
func (ReduceOp) Parse(p *asm.Parser, s *ir.State) {
	start := p.Pos()
	if parseWithBody(p, s); s.OperandSizes[0] != s.OperandSizes[1] {
		p.OpFailf(start, "expected as many outputs as inputs")
	}
}

// Print implements asm.OpPrinter.
func (op ReduceOp) Print(p *asm.Printer) { op.printWithBody(p) }
