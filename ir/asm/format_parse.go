package asm

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
)

// parse reads an op's custom form into the frame's state, and reports whether its result types are yet to be inferred.
func (f *format) parse(p *Parser, frame *frame) (infer bool) {
	start := p.lastEnd
	frame.fields = slices.Grow(frame.fields[:0], int(f.numFields))[:f.numFields]
	for i := range frame.fields {
		field := &frame.fields[i]
		field.Operands, field.Types, field.repeats = field.Operands[:0], field.Types[:0], false
		if ir.Field(i) >= f.firstRegion {
			field.Regions, field.Blocks = field.Regions[:0], field.Blocks[:0]
		}
	}
	f.parseAll(p, frame, f.elements)
	if f.flatTypes || f.flatResults || len(frame.fields[f.allOperands].Operands) > 0 {
		f.distribute(p, frame.fields, start)
	}
	for i := range f.plan {
		f.applyStep(p, frame, &f.plan[i], start)
	}
	f.fillState(p, frame)
	return f.inferResults
}

func (f *format) parseAll(p *Parser, frame *frame, elements []element) {
	for i := range elements {
		e := &elements[i]
		switch field := &frame.fields[e.field]; e.kind {
		case literalElement:
			if !p.Accept(e.text) {
				p.Expect(e.text)
			}
		case operandElement:
			if e.arity == ir.Variadic {
				field.Operands = p.appendOperands(field.Operands)
			} else if e.arity == ir.Single || isNext(p, e) {
				field.Operands = append(field.Operands, p.Operand())
			}
		case typeElement:
			parseTypes(p, e, field)
		case propElement:
			if e.arity == ir.Single || e.isAnchor || isNext(p, e) {
				f.setProp(p, &frame.state, e.field, parseProp(p, e))
			}
		case attrDictElement:
			if e.text == "" {
				p.AttrDict(&frame.state)
			} else {
				p.AttrDictWithKeyword(&frame.state)
			}
		case groupElement:
			if isNext(p, e) {
				f.parseAll(p, frame, e.children)
			} else {
				f.parseAll(p, frame, e.otherwise)
			}
		case spaceElement:
		default:
			f.parseRare(p, frame, e)
		}
	}
}

func (f *format) parseRare(p *Parser, frame *frame, e *element) {
	field := &frame.fields[e.field]
	each := func(parse func()) {
		if e.arity != ir.Variadic {
			parse()
		} else if isNext(p, e) {
			p.CommaList(parse)
		}
	}
	switch e.kind {
	case regionElement:
		each(func() {
			region := p.Region()
			p.complete(region, &frame.state)
			field.Regions = append(field.Regions, region)
		})
	case successorElement:
		each(func() { field.Blocks = append(field.Blocks, p.Successor()) })
	case functionalTypeElement:
		inputs, results := &frame.fields[e.children[0].field], &frame.fields[e.children[1].field]
		inputs.Types, results.Types = p.signature(inputs.Types, results.Types)
	case propDictElement:
		if p.Peek() == '<' {
			p.PropDict(&frame.state)
		}
	case customElement:
		f.parseCustom(p, frame, e)
	default:
		f.parseOilist(p, frame, e)
	}
}

func (f *format) parseCustom(p *Parser, frame *frame, e *element) {
	args := make([]*Field, len(e.children))
	for i := range e.children {
		arg := &e.children[i]
		if args[i] = &frame.fields[arg.field]; arg.kind == propElement {
			args[i].Attr = frame.state.Props[int(arg.field)-f.def.NumValueFields()]
		}
	}
	e.directive.Parse(p, args)
	for i := range e.children {
		if arg := &e.children[i]; arg.kind == propElement && !arg.isRef {
			frame.state.Props[int(arg.field)-f.def.NumValueFields()] = args[i].Attr
		}
	}
}

func (f *format) parseOilist(p *Parser, frame *frame, e *element) {
	for seen := uint64(0); ; {
		i := slices.IndexFunc(e.children, func(clause element) bool { return p.At(clause.children[0].text) })
		if i < 0 {
			return
		}
		clause := e.children[i].children
		if seen&(1<<i) != 0 {
			p.OpFailf(p.pos, "`%s` clause can appear at most once in the expansion of the oilist directive", clause[0].text)
		}
		seen |= 1 << i
		f.parseAll(p, frame, clause)
	}
}

// isNext reports whether the text of an element that may be absent comes next.
func isNext(p *Parser, e *element) bool {
	switch e.kind {
	case literalElement:
		return p.At(e.text)
	case operandElement:
		return p.AtOperand() && !p.atNextOp()
	case regionElement:
		return p.Peek() == '{'
	case successorElement:
		return p.Peek() == '^'
	case typeElement:
		return p.Peek() == '<' && isStripped(e) || p.wouldRead(func() bool { return p.OptionalType() != nil })
	case customElement:
		return e.directive.IsNext(p)
	case groupElement:
		first := 0
		for e.children[first].kind == spaceElement {
			first++
		}
		return isNext(p, &e.children[first])
	}
	switch spelling := &e.spelling; {
	case spelling.Unit:
		return true
	case spelling.Starts != "":
		return strings.IndexByte(spelling.Starts, p.Peek()) >= 0 && !p.At("->")
	case spelling.Enum != nil && (spelling.Name == "" || spelling.Enum.Bare):
		_, known := spelling.Enum.Lookup(p.PeekKeyword())
		return known || p.Peek() == '#' && spelling.Name != ""
	case spelling.Name != "":
		return p.Peek() == '<' || p.Peek() == '#'
	}
	return p.Peek() != '{' && p.wouldRead(func() bool { return p.OptionalAttr(e.spelling.Type) != nil })
}

// wouldRead tries a parse, and then goes back.
func (p *Parser) wouldRead(parse func() bool) bool {
	saved := p.scanner
	defer func() { p.scanner = saved }()
	return parse()
}

func isStripped(e *element) bool {
	return e.constraint != nil && e.constraint.Name != "" && !e.qualified
}

// The builtin types that a constraint can pin down, by the names that MLIR's parser gives them.
var containerNames = [...]string{ir.InVector: "vector", ir.InRankedTensor: "tensor", ir.InRankedMemRef: "memref"}

func parseTypes(p *Parser, e *element, field *Field) {
	switch {
	case e.arity == ir.Single && isStripped(e):
		field.Types = append(field.Types, p.StrippedType(e.constraint.Name))
	case e.arity == ir.Single:
		start := p.pos
		t := p.Type()
		if c := e.constraint; c != nil && int(c.In) < len(containerNames) && containerNames[c.In] != "" {
			if container, _ := ir.ContainerOf(t); container != c.In {
				p.OpFailf(start, "invalid kind of type specified: expected builtin.%s, but found %v", containerNames[c.In], t)
			}
		}
		field.Types = append(field.Types, t)
	case p.Peek() == '<' && isStripped(e):
		field.Types = append(field.Types, p.StrippedType(e.constraint.Name))
	default:
		if t := p.OptionalType(); t != nil {
			if field.Types = append(field.Types, t); e.arity == ir.Variadic && p.Accept(",") {
				field.Types = p.appendTypes(field.Types)
			}
		}
	}
}

func parseProp(p *Parser, e *element) ir.Attr {
	switch spelling := &e.spelling; {
	case spelling.Unit:
		return ir.Unit
	case spelling.SymbolName:
		return ir.String(p.SymbolName())
	case spelling.Enum != nil && p.Peek() != '#':
		return p.enumAttr(spelling.Enum)
	case spelling.Name != "":
		return p.StrippedAttr(spelling.Name)
	case spelling.ArrayOf != nil && p.Peek() == '[':
		var words []int64
		p.List("[]", func() { words = ir.AppendArrayWords(words, p.Scalar(spelling.ArrayOf)) })
		return ir.DenseArray(spelling.ArrayOf, words)
	default:
		return p.AttrOfType(spelling.Type)
	}
}

func (f *format) setProp(p *Parser, s *ir.State, field ir.Field, a ir.Attr) {
	i := int(field) - f.def.NumValueFields()
	if s.Props[i] != nil {
		p.Failf(p.lastEnd, "attribute '%s' occurs more than once in the attribute list", f.def.Props[i].Name)
	}
	s.Props[i] = a
}

// distribute shares out the lists of all operands, all their types and all result types among the declared groups.
func (f *format) distribute(p *Parser, fields []Field, start int) {
	operands, results := fields[:len(f.def.Operands)], fields[len(f.def.Operands):]
	all := &fields[f.allOperands]
	if rest := all.Operands; len(rest) > 0 {
		for i, size := range groupSizes(p, start, "operands", f.def.Operands, len(rest)) {
			operands[i].Operands, rest = append(operands[i].Operands, rest[:size]...), rest[size:]
		}
	}
	if rest := all.Types; f.flatTypes {
		total := 0
		for i := range operands {
			total += len(operands[i].Operands)
		}
		if total != len(rest) {
			p.OpFailf(start, "number of operands and types do not match: got %d operands and %d types", total, len(rest))
		}
		for i := range operands {
			size := len(operands[i].Operands)
			operands[i].Types, rest = append(operands[i].Types, rest[:size]...), rest[size:]
		}
	}
	if rest := fields[f.allResults].Types; f.flatResults {
		for i, size := range groupSizes(p, start, "results", f.def.Results, len(rest)) {
			results[i].Types, rest = append(results[i].Types, rest[:size]...), rest[size:]
		}
	}
}

func groupSizes(p *Parser, start int, what string, defs []ir.ValueDef, total int) []int {
	sizes, variable := make([]int, len(defs)), 0
	for _, def := range defs {
		if def.Arity != ir.Single {
			variable++
		}
	}
	spare := total - (len(defs) - variable)
	if spare < 0 || variable == 0 && spare > 0 || variable > 0 && spare%variable != 0 {
		p.OpFailf(start, "has the wrong number of %s: %d", what, total)
	}
	for i, def := range defs {
		if sizes[i] = 1; def.Arity != ir.Single {
			sizes[i] = spare / variable
		}
	}
	return sizes
}

func (f *format) applyStep(p *Parser, frame *frame, step *ir.TypeStep, start int) {
	to := &frame.fields[step.To]
	if step.Fixed != nil {
		to.Types, to.repeats = append(to.Types, step.Fixed), true
		return
	}
	from := f.def.ValueDef(step.From)
	if source := frame.fields[step.From].Types; from != nil && from.Arity == ir.Single && step.Derive == nil && len(source) == 1 {
		to.Types, to.repeats = append(to.Types, source[0]), true
		return
	}
	if from == nil {
		i := int(step.From) - f.def.NumValueFields()
		if to.Types = ir.AppendTypeOf(to.Types, frame.state.Props[i]); len(to.Types) == 0 {
			p.OpFailf(start, "attribute '%s' must have a type", f.def.Props[i].Name)
		}
	} else {
		to.Types = append(to.Types, frame.fields[step.From].Types...)
	}
	if to.repeats = from == nil || from.Arity != ir.Variadic || f.def.ValueDef(step.To).Arity == ir.Single; to.repeats {
		to.Types = to.Types[:min(1, len(to.Types))]
	}
	for i := 0; step.Derive != nil && i < len(to.Types); i++ {
		source := to.Types[i]
		if from != nil && !from.Type.Accepts(source) {
			p.OpFailf(start, "'%s' must be %s, but got %v", from.Name, from.Type.Summary, source)
		}
		if to.Types[i] = step.Derive(source); to.Types[i] == nil {
			p.OpFailf(start, "cannot derive the type of '%s' from %v", f.def.ValueDef(step.To).Name, source)
		}
	}
}

func (f *format) fillState(p *Parser, frame *frame) {
	s := &frame.state
	for i := range f.def.Operands {
		field := &frame.fields[i]
		if field.repeats && len(field.Types) == 1 {
			for _, operand := range field.Operands {
				s.Operands = append(s.Operands, p.Resolve(operand, field.Types[0]))
			}
		} else {
			s.Operands = p.appendResolved(s.Operands, field.Operands, field.Types)
		}
		if f.segmentOperands {
			s.OperandSizes = append(s.OperandSizes, int64(len(field.Operands)))
		}
	}
	for i := 0; i < len(f.def.Results) && !f.inferResults; i++ {
		s.Returns(frame.fields[len(f.def.Operands)+i].Types...)
	}
	for i, def := range f.def.Regions {
		regions := frame.fields[int(f.firstRegion)+i].Regions
		if s.Regions = append(s.Regions, regions...); len(regions) == 0 && def.Arity != ir.Variadic {
			s.EmptyRegions(1)
		}
	}
	for i := range f.def.Successors {
		s.Targets(frame.fields[int(f.firstSuccessor)+i].Blocks...)
	}
}
