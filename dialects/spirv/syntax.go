package spirv

import (
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// quotedEnum reads "Keyword", or "One|Other" for a set.
func quotedEnum[T ~uint64](p *asm.Parser, enum *ir.Enum[T]) (value T) {
	start := p.Pos()
	if p.Peek() != '"' {
		p.OpFailf(start, "expected the %s, as a string", enumNoun(enum.Def()))
	}
	text := p.StringLit()
	for rest, more := text, true; more; {
		var keyword string
		keyword, rest, more = strings.Cut(rest, "|")
		part, ok := enum.Def().Lookup(strings.TrimSpace(keyword))
		if !ok || enum.Separator == "" && more {
			p.OpFailf(start, "invalid %s: %q", enumNoun(enum.Def()), text)
		}
		value |= T(part)
	}
	return value
}

func printQuotedEnum[T ~uint64](p *asm.Printer, enum *ir.Enum[T], value T) {
	p.Buf = append(enum.Def().Append(append(p.Buf, '"'), uint64(value)), '"')
}

// inParens reads "keyword(...)", if the keyword is next.
func inParens(p *asm.Parser, keyword string, inside func()) {
	if p.Accept(keyword) {
		p.Expect("(")
		inside()
		p.Expect(")")
	}
}

func parseI32(p *asm.Parser) int64 { return p.Scalar(ir.I32).Int64() }

// parseInterface reads ", @a, @b".
func parseInterface(p *asm.Parser, s *ir.State) {
	var names []string
	for p.Accept(",") {
		names = append(names, p.SymbolName())
	}
	s.SetAttr("interface", symbolList.Make(names))
}

func printEntryPoint(p *asm.Printer, function string, variables []string) {
	p.Write(" ")
	p.Symbol(function)
	for _, name := range variables {
		p.Write(", ")
		p.Symbol(name)
	}
}

// Directive implements asm.DirectiveProvider.
func (Dialect) Directive(name string) *asm.Directive {
	switch name {
	case "ImageOperands":
		return &imageOperandsDirective
	case "Symbols":
		return &symbolsDirective
	}
	return nil
}

var imageOperandsDirective = asm.Directive{
	Parse: func(p *asm.Parser, args []*asm.Field) {
		if p.Accept("[") {
			args[0].Attr = ImageOperandsEnum.Make(quotedEnum(p, &ImageOperandsEnum))
			p.Expect("]")
		}
	},
	Print: func(p *asm.Printer, _ *ir.Op, args []*asm.Field) {
		if args[0].Attr != nil {
			p.Write("[")
			printQuotedEnum(p, &ImageOperandsEnum, ImageOperandsEnum.Get(args[0].Attr))
			p.Write("]")
		}
	},
}

var symbolsDirective = asm.Directive{
	Parse: func(p *asm.Parser, args []*asm.Field) {
		var names []string
		if p.Peek() != ')' {
			p.CommaList(func() { names = append(names, p.SymbolName()) })
		}
		args[0].Attr = symbolList.Make(names)
	},
	Print: func(p *asm.Printer, _ *ir.Op, args []*asm.Field) {
		for i, name := range symbolList.Get(args[0].Attr) {
			p.Comma(i)
			p.Symbol(name)
		}
	},
}
