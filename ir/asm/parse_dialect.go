package asm

import (
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/intern"
)

// A TypeParser is a dialect that has types.
type TypeParser interface {
	// ParseType reads what follows "!dialect.mnemonic". It returns nil for a mnemonic that it does not know.
	ParseType(p *Parser, mnemonic string) ir.Type
}

// An AttrParser is a dialect that has attributes besides enums.
type AttrParser interface {
	// ParseAttr reads what follows "#dialect.mnemonic". It returns nil for a mnemonic that it does not know.
	ParseAttr(p *Parser, mnemonic string) ir.Attr
}

func (p *Parser) extendedType() ir.Type {
	return p.extended("type", func(dialect, body string) ir.Attr {
		return intern.Value(ir.OpaqueType{Dialect: dialect, Body: body})
	}).(ir.Type)
}

func (p *Parser) extendedAttr(t ir.Type) ir.Attr {
	return p.extended("attribute", func(dialect, body string) ir.Attr { return ir.Opaque(dialect, body, p.trailingType(t)) })
}

// extended reads an alias, sigil dialect.mnemonic<body>, or sigil dialect<mnemonic body>.
func (p *Parser) extended(what string, opaque func(dialect, body string) ir.Attr) ir.Attr {
	start, nameEnd := p.pos, p.sigilEnd()
	prefix, mnemonic, dotted := strings.Cut(p.text[start+1:nameEnd], ".")
	hasBody := p.byteAt(nameEnd) == '<'
	if !dotted && !hasBody {
		value := p.useAlias(p.take(nameEnd))
		if value == nil {
			p.Failf(start, "undefined symbol alias id '%s'", prefix)
		}
		return value
	}
	if p.Dialects.Dialect(prefix) != nil {
		if p.advanceTo(nameEnd); dotted {
			return p.dialectBody(start, what, prefix, mnemonic)
		}
		return inBrackets(p, "<>", func() ir.Attr { return p.dialectBody(start, what, prefix, p.Keyword()) })
	}
	if !ir.IsIdentifier(prefix) {
		p.Failf(start, "invalid dialect namespace '%s'", prefix)
	}
	if !p.AllowUnregistered {
		p.Failf(start, "%s of the unregistered dialect '%s'; pass --allow-unregistered-dialect to keep it as text", what, prefix)
	}
	end := nameEnd
	if hasBody {
		end = p.balancedEnd(nameEnd)
	}
	from, to := nameEnd+1, end-1
	if p.advanceTo(end); dotted {
		from, to = nameEnd-len(mnemonic), end
	}
	return opaque(prefix, withUnixLines(p.text[from:to]))
}

// withUnixLines drops the carriage returns before each newline. Any other may be part of a string.
func withUnixLines(text string) string {
	if !strings.Contains(text, "\r\n") {
		return text
	}
	lines := strings.Split(text, "\n")
	for i := range len(lines) - 1 {
		lines[i] = strings.TrimRight(lines[i], "\r")
	}
	return strings.Join(lines, "\n")
}

// dialectBody reads what follows the name of a dialect's type or attribute.
func (p *Parser) dialectBody(start int, what, prefix, mnemonic string) ir.Attr {
	dialect := p.Dialects.Dialect(prefix)
	// What goes wrong in here is the type's or attribute's fault, not that of the op around it.
	defer func(op string) { p.currentOp = op }(p.currentOp)
	p.currentOp = ""
	if parser, ok := dialect.(TypeParser); ok && what == "type" {
		if t := parser.ParseType(p, mnemonic); t != nil {
			return t
		}
	}
	if dialect != nil && what == "attribute" {
		for _, enum := range dialect.Enums() {
			if len(enum.Name) == len(prefix)+len(".")+len(mnemonic) && enum.Name[len(prefix)+1:] == mnemonic {
				return p.enumAttr(enum)
			}
		}
		if parser, ok := dialect.(AttrParser); ok {
			if a := parser.ParseAttr(p, mnemonic); a != nil {
				return a
			}
		}
	}
	p.Failf(start, "dialect '%s' has no %s '%s'", prefix, what, mnemonic)
	return nil
}

// StrippedType reads the named dialect type, such as "tt.ptr", with or without that prefix.
func (p *Parser) StrippedType(name string) ir.Type {
	return p.stripped("type", name, func() ir.Attr { return p.Type() }).(ir.Type)
}

// StrippedAttr reads the named dialect attribute, with or without that prefix.
func (p *Parser) StrippedAttr(name string) ir.Attr { return p.stripped("attribute", name, p.Attr) }

func (p *Parser) stripped(what, name string, inFull func() ir.Attr) ir.Attr {
	start := p.pos
	if c := p.Peek(); c == '<' || what == "attribute" && c != '#' {
		prefix, mnemonic, _ := strings.Cut(name, ".")
		p.enter()
		defer p.leave()
		return p.dialectBody(start, what, prefix, mnemonic)
	}
	a := inFull()
	if named, ok := a.(ir.DialectAttr); !ok || named.QualifiedName() != name {
		p.OpFailf(start, "invalid kind of %s specified: expected %s, but found %v", what, name, a)
	}
	return a
}
