package asm

import (
	"strings"

	"github.com/strata-compiler/strata/ir"
)

// Attr reads an attribute.
func (p *Parser) Attr() ir.Attr { return p.AttrOfType(nil) }

// AttrOfType reads an attribute whose ": type" is left out because it is t. A nil t implies nothing.
func (p *Parser) AttrOfType(t ir.Type) ir.Attr {
	a := p.OptionalAttr(t)
	if a == nil {
		p.Expected("attribute value")
	}
	return a
}

// AttrAs reads an attribute that must be a T.
func AttrAs[T ir.Attr](p *Parser) T {
	start := p.pos
	typed, ok := p.Attr().(T)
	if !ok {
		p.OpFailf(start, "invalid kind of attribute specified")
	}
	return typed
}

// OptionalAttr is AttrOfType, but returns nil if no attribute is next.
func (p *Parser) OptionalAttr(t ir.Type) ir.Attr {
	if p.AtNumber() {
		return p.numberAttr(t)
	}
	p.enter()
	a := p.compoundAttr(t)
	p.leave()
	return a
}

func (p *Parser) compoundAttr(t ir.Type) ir.Attr {
	switch p.Peek() {
	case '"':
		return ir.TypedString(p.StringLit(), p.trailingType(t))
	case '[':
		return ir.Array(ListOf(p, "[]", p.Attr)...)
	case '{':
		return p.Dict()
	case '@':
		return p.symbolRef()
	case '#':
		return p.extendedAttr(t)
	}
	switch {
	case p.Accept("dense"):
		return p.denseAttr(t)
	case p.Accept("loc"):
		return inBrackets(p, "()", p.location)
	case p.Accept("true"):
		return ir.Bool(true)
	case p.Accept("false"):
		return ir.Bool(false)
	case p.Accept("unit"):
		return ir.Unit
	case p.Accept("array"):
		return p.denseArray()
	case p.Accept("affine_map"):
		return inBrackets(p, "<>", func() ir.Attr { return ir.AffineMap(p.AffineMap()) })
	case p.Accept("affine_set"):
		return inBrackets(p, "<>", func() ir.Attr { return ir.IntegerSet(p.IntegerSet()) })
	case p.Accept("strided"):
		return inBrackets(p, "<>", p.stridedLayout)
	case p.Accept("sparse"):
		return p.sparseAttr(t)
	case p.Accept("dense_resource"):
		resource := p.resource(inBrackets(p, "<>", p.KeywordOrString))
		return ir.DenseResource(p.elementsType(t), resource)
	case p.Accept("distinct"):
		return p.distinctAttr()
	}
	if t := p.OptionalType(); t != nil {
		return t
	}
	return nil
}

func inBrackets[T any](p *Parser, brackets string, parse func() T) T {
	p.Expect(brackets[:1])
	value := parse()
	p.Expect(brackets[1:])
	return value
}

// trailingType returns t, or else the type after a colon, or else None.
func (p *Parser) trailingType(t ir.Type) ir.Type {
	switch {
	case t != nil:
		return t
	case p.Accept(":"):
		return p.Type()
	}
	return ir.None
}

func (p *Parser) symbolRef() ir.Attr {
	root := p.SymbolName()
	var nested []string
	for p.Accept("::") {
		nested = append(nested, p.SymbolName())
	}
	return ir.SymbolRef(root, nested...)
}

func (p *Parser) stridedLayout() ir.Attr {
	strides, offset := ListOf(p, "[]", p.Size), int64(0)
	if p.Accept(",") {
		p.Expect("offset", ":")
		offset = p.Size()
	}
	return ir.StridedLayout(strides, offset)
}

func (p *Parser) distinctAttr() ir.Attr {
	start := p.pos
	id := inBrackets(p, "[]", p.Int)
	referenced := ir.Attr(ir.Unit)
	if p.Expect("<"); !p.Accept(">") {
		referenced = p.Attr()
		p.Expect(">")
	}
	a := shared(p.file, &p.distinct, id, &ir.DistinctAttr{Referenced: referenced})
	if a.Referenced != referenced {
		p.Failf(start, "referenced attribute does not match previous definition: %v", a.Referenced)
	}
	return a
}

func (p *Parser) resource(name string) *ir.Resource {
	return shared(p.file, &p.resources, name, &ir.Resource{Name: name})
}

// shared returns the entry of one of a file's tables, which is fresh if it had none.
func shared[K comparable, V any](f *file, table *map[K]*V, key K, fresh *V) *V {
	f.mu.Lock()
	defer f.mu.Unlock()
	if *table == nil {
		*table = map[K]*V{}
	}
	if (*table)[key] == nil {
		(*table)[key] = fresh
	}
	return (*table)[key]
}

// EnumValue reads the keyword of an enum, or the keywords of a set, without brackets.
func (p *Parser) EnumValue(enum *ir.EnumDef) (value uint64) {
	separator := strings.TrimSpace(enum.Separator)
	for more := true; more; more = separator != "" && p.Accept(separator) {
		start, keywords := p.pos, ""
		if p.Peek() == '"' || p.PeekKeyword() != "" {
			keywords = p.KeywordOrString()
		}
		for keyword := range strings.SplitSeq(keywords, "|") {
			part, ok := enum.Lookup(strings.TrimSpace(keyword))
			if !ok {
				p.OpFailf(start, "expected one of %s", enum.Keywords())
			}
			value |= part
		}
	}
	return value
}

// enumAttr reads an enum as a format spells it.
func (p *Parser) enumAttr(enum *ir.EnumDef) ir.Attr {
	if enum.Name == "" || enum.Bare {
		return enum.Attr(p.EnumValue(enum))
	}
	p.Expect("<")
	value := p.EnumValue(enum)
	p.Expect(">")
	return enum.Attr(value)
}
