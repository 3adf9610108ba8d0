package asm

import (
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
)

// Type reads a type.
func (p *Parser) Type() ir.Type {
	t := p.OptionalType()
	if t == nil {
		p.Expected("non-function type")
	}
	return t
}

// OptionalType reads a type if one is next, and otherwise returns nil.
func (p *Parser) OptionalType() ir.Type {
	switch p.Peek() {
	case '(':
		return p.FunctionType()
	case '!':
		return p.cachedType(p.endOf(p.pos+1, classSuffix), (*Parser).extendedType)
	}
	keyword := p.PeekKeyword()
	if t := p.scalarType(keyword); t != nil {
		p.advanceTo(p.pos + len(keyword))
		return t
	}
	switch keyword {
	case "tensor", "memref", "vector", "complex", "tuple":
		return p.cachedType(p.pos+len(keyword), (*Parser).containerType)
	}
	return nil
}

// TypeAs reads a type that must be a T.
func TypeAs[T ir.Type](p *Parser) T {
	start := p.pos
	t := p.Type()
	typed, ok := t.(T)
	if !ok {
		p.OpFailf(start, "invalid kind of type specified: %v", t)
	}
	return typed
}

// Types reads one or more types between commas.
func (p *Parser) Types() []ir.Type { return p.appendTypes(nil) }

func (p *Parser) appendTypes(types []ir.Type) []ir.Type {
	for types = append(types, p.Type()); p.Accept(","); {
		types = ir.Push(types, p.Type())
	}
	return types
}

func (p *Parser) appendParenTypes(types []ir.Type) []ir.Type {
	if p.Expect("("); !p.Accept(")") {
		p.enter()
		types = p.appendTypes(types)
		p.leave()
		p.Expect(")")
	}
	return types
}

func (p *Parser) appendResultTypes(types []ir.Type) []ir.Type {
	if p.Peek() == '(' {
		return p.appendParenTypes(types)
	}
	return append(types, p.Type())
}

// ColonType reads ": type".
func (p *Parser) ColonType() ir.Type {
	p.Expect(":")
	return p.Type()
}

// OptionalColonTypes reads ": types", if a colon is next.
func (p *Parser) OptionalColonTypes() []ir.Type {
	if p.Accept(":") {
		return p.Types()
	}
	return nil
}

// OptionalArrowTypes reads "-> type" or "-> (types)", if an arrow is next.
func (p *Parser) OptionalArrowTypes() []ir.Type {
	if p.Accept("->") {
		return p.appendResultTypes(nil)
	}
	return nil
}

// FunctionType reads "(inputs) -> results".
func (p *Parser) FunctionType() *ir.FunctionType { return ir.Function(p.signature(nil, nil)) }

// signature appends the two sides of a function type, which may be given by an alias.
func (p *Parser) signature(inputs, results []ir.Type) (_, _ []ir.Type) {
	if start := p.pos; p.Peek() != '(' {
		t, ok := p.Type().(*ir.FunctionType)
		if !ok {
			p.Failf(start, "expected function type")
		}
		return append(inputs, t.Inputs()...), append(results, t.Results()...)
	}
	inputs = p.appendParenTypes(inputs)
	p.Expect("->")
	return inputs, p.appendResultTypes(results)
}

// cachedType reads a type whose name ends at nameEnd, remembering the result for the text up to its closing bracket.
func (p *Parser) cachedType(nameEnd int, parse func(*Parser) ir.Type) (t ir.Type) {
	start, end := p.pos, 0
	if p.byteAt(nameEnd) == '<' {
		text, depth := p.text[:min(len(p.text), start+longestRecent)], 0
		for i := nameEnd; i < len(text) && end == 0; i++ {
			if c := text[i]; c == '<' {
				depth++
			} else if c == '>' && text[i-1] != '-' {
				if depth--; depth == 0 {
					end = i + 1
				}
			}
		}
	} else if p.text[start] == '!' {
		end = nameEnd
	}
	slot, found := p.types.recall(p, end)
	if found {
		return slot.value
	}
	p.enter()
	if p.readAfresh(end, func() { t = parse(p) }) && slot != nil {
		*slot = reading[ir.Type]{p.text[start:end], t}
	}
	p.leave()
	return t
}

func (p *Parser) scalarType(keyword string) ir.Type {
	switch keyword {
	case "":
		return nil
	case "i1":
		return ir.I1
	case "i32":
		return ir.I32
	case "i64":
		return ir.I64
	case "f16":
		return ir.F16
	case "f32":
		return ir.F32
	case "index":
		return ir.Index
	case "none":
		return ir.None
	case "tensor", "memref", "vector":
		return nil
	}
	for sign, prefix := range [...]string{ir.Signless: "i", ir.Signed: "si", ir.Unsigned: "ui"} {
		if digits, ok := strings.CutPrefix(keyword, prefix); ok && digits != "" && p.endOf(p.pos+len(prefix), classDigit) == p.pos+len(keyword) {
			width, err := strconv.Atoi(digits)
			if err != nil || width > ir.MaxIntWidth {
				p.Failf(p.pos, "integer bitwidth is limited to %d bits", ir.MaxIntWidth)
			}
			return ir.IntWithSign(width, ir.Signedness(sign))
		}
	}
	for _, format := range apfloat.Formats {
		if format.Name() == keyword {
			return ir.Float(format)
		}
	}
	return nil
}

func (p *Parser) containerType() (t ir.Type) {
	keyword := p.Keyword()
	if keyword == "tuple" {
		return ir.Tuple(ListOf(p, "<>", p.Type)...)
	}
	p.Expect("<")
	switch keyword {
	case "tensor":
		t = p.tensorType()
	case "memref":
		t = p.memRefType()
	case "vector":
		t = p.vectorType()
	default:
		t = ir.Complex(p.elementType("complex", func(t ir.Type) bool { return ir.IsInt(t) || ir.IsFloat(t) }))
	}
	p.Expect(">")
	return t
}

// elementType reads a type that is allowed, or that belongs to a dialect.
func (p *Parser) elementType(container string, allowed func(ir.Type) bool) ir.Type {
	start := p.pos
	t := p.Type()
	if !allowed(t) && (container == "complex" || !ir.Isa[ir.DialectAttr](t) && (container != "tensor" || !ir.Isa[*ir.OpaqueType](t))) {
		p.Failf(start, "invalid %s element type %v", container, t)
	}
	return t
}

func isTensorElement(t ir.Type) bool {
	return ir.IsNumber(t) || ir.Isa[*ir.ComplexType](t) || ir.Isa[*ir.VectorType](t)
}

// Dims reads dimensions that are each followed by an x, as before an element type.
func (p *Parser) Dims() []int64 { return p.appendDims(nil) }

func (p *Parser) appendDims(shape []int64) []int64 {
	for p.Peek() == '?' || p.isAt(p.pos, classDigit) {
		p.allowAnotherDim(shape)
		shape = append(shape, p.Dim())
		p.expectX()
	}
	return shape
}

func (p *Parser) allowAnotherDim(shape []int64) {
	if len(shape) == MaxRank {
		p.Failf(p.pos, "the rank is above the limit of %d", MaxRank)
	}
}

// Dim reads a decimal size or a ?, leaving any x after it.
func (p *Parser) Dim() int64 {
	if p.Accept("?") {
		return ir.Dynamic
	}
	start := p.pos
	size, err := strconv.ParseInt(p.take(p.endOf(start, classDigit)), 10, 64)
	if err != nil {
		p.Failf(start, "invalid dimension")
	}
	return size
}

// AcceptX reads the x between dimensions, if it is next.
func (p *Parser) AcceptX() bool {
	if p.Peek() != 'x' {
		return false
	}
	p.advanceTo(p.pos + 1)
	return true
}

func (p *Parser) expectX() {
	if !p.AcceptX() {
		p.Expected("'x' in dimension list")
	}
}

func (p *Parser) optionalRank(room []int64) (shape []int64, ranked bool) {
	if p.Accept("*") {
		p.expectX()
		return nil, false
	}
	return p.appendDims(room), true
}

func (p *Parser) tensorType() ir.Type {
	shape, ranked := p.optionalRank(make([]int64, 0, 8))
	elem := p.elementType("tensor", isTensorElement)
	var encoding ir.Attr
	if p.Accept(",") {
		encoding = p.Attr()
	}
	if ranked {
		return ir.EncodedTensor(shape, elem, encoding)
	}
	if encoding != nil {
		p.Failf(p.pos, "cannot apply encoding to unranked tensor")
	}
	return ir.UnrankedTensor(elem)
}

func (p *Parser) memRefType() ir.Type {
	start := p.pos
	shape, ranked := p.optionalRank(make([]int64, 0, 8))
	elem := p.elementType("memref", func(t ir.Type) bool { return isTensorElement(t) || ir.IsMemRef(t) })
	var layout, space ir.Attr
	for p.Accept(",") {
		a, rank := p.Attr(), 0
		switch a := a.(type) {
		case *ir.AffineMapAttr:
			rank = a.Map.NumDims()
		case *ir.StridedLayoutAttr:
			rank = len(a.Strides())
		case *ir.IntegerAttr, *ir.StringAttr, *ir.DictAttr, *ir.OpaqueAttr, ir.DialectAttr:
			if space != nil {
				p.Failf(p.pos, "multiple memory spaces specified in memref type")
			}
			space = a
			continue
		default:
			p.Failf(start, "unsupported memory space Attribute")
		}
		switch layout = a; {
		case !ranked:
			p.Failf(p.pos, "cannot have affine map for unranked memref type")
		case space != nil:
			p.Failf(p.pos, "expected memory space to be last in memref type")
		case rank != len(shape):
			p.Failf(start, "memref layout mismatch between rank and layout: %d != %d", len(shape), rank)
		}
	}
	if ranked {
		return ir.MemRefWith(shape, elem, layout, space)
	}
	return ir.UnrankedMemRef(elem, space)
}

func (p *Parser) vectorType() ir.Type {
	var shape []int64
	var scalable []bool
	for p.Peek() == '[' || p.isAt(p.pos, classDigit) {
		p.allowAnotherDim(shape)
		start, scaled := p.pos, p.Accept("[")
		size := p.Dim()
		if size <= 0 {
			p.Failf(start, "vector types must have positive constant sizes")
		}
		if scaled {
			p.Expect("]")
		}
		p.expectX()
		shape, scalable = append(shape, size), append(scalable, scaled)
	}
	return ir.ScalableVector(shape, scalable, p.elementType("vector", ir.IsNumber))
}
