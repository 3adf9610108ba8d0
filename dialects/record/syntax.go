package record

import (
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// Parse reads what follows the name of one of the records. It returns nil if none has the mnemonic.
func Parse(p *asm.Parser, mnemonic string, defs []*Def) ir.Attr {
	for _, d := range defs {
		if !strings.HasSuffix(d.Name, mnemonic) || d.mnemonic() != mnemonic {
			continue
		}
		start := p.Pos()
		a := d.New(d.parseValues(p, make([]ir.Attr, 0, usualFields))...)
		if d.Verify != nil {
			if err := d.Verify(a); err != nil {
				p.Failf(start, "%s", err)
			}
		}
		return a
	}
	return nil
}

func (d *Def) parseValues(p *asm.Parser, room []ir.Attr) []ir.Attr {
	if d.Parse != nil {
		return d.Parse(p)
	}
	if d.Bare && p.Peek() != '<' {
		return nil
	}
	values := append(room, make([]ir.Attr, len(d.Fields))...)
	p.Expect("<")
	if d.Separator == "" {
		d.parseNamed(p, values)
	}
	for i := 0; i < len(values) && d.Separator != ""; i++ {
		if d.Fields[i].Optional && p.At(">") {
			break
		}
		if i > 0 {
			p.Expect(strings.TrimSpace(d.Separator))
		}
		values[i], _ = d.Fields[i].parse(p)
	}
	for i, value := range values {
		if field := &d.Fields[i]; value == nil && !field.Optional && field.Default == nil {
			p.Failf(p.Pos(), "struct is missing required parameter: %s", field.Name)
		}
	}
	p.Expect(">")
	return values
}

func (d *Def) parseNamed(p *asm.Parser, values []ir.Attr) {
	for more := !p.At(">"); more; more = more || p.Accept(",") {
		start, name := p.Pos(), p.Keyword()
		i := d.index(name)
		if i < 0 || values[i] != nil {
			p.Failf(start, "duplicate or unknown struct parameter name: %s", name)
		}
		p.Expect("=")
		values[i], more = d.Fields[i].parse(p)
	}
}

// parse reads a field's value. A list without brackets ends only once it has read the comma before the next name.
func (f *Field) parse(p *asm.Parser) (value ir.Attr, readComma bool) {
	switch {
	case !f.List:
		return f.parseItem(p), false
	case f.Brackets != "":
		return ir.Array(asm.ListOf(p, f.Brackets, func() ir.Attr { return f.parseItem(p) })...), false
	}
	items := []ir.Attr{f.parseItem(p)}
	for p.Accept(",") {
		if p.PeekKeyword() != "" {
			return ir.Array(items...), true
		}
		items = append(items, f.parseItem(p))
	}
	return ir.Array(items...), false
}

func (f *Field) parseItem(p *asm.Parser) (a ir.Attr) {
	if keywords, ok := f.Attr.(*Keywords); ok {
		return keywords.Parse(p)
	}
	start := p.Pos()
	switch spelling := f.Attr.Spelling(); {
	case spelling.Enum != nil && p.Peek() != '#' && p.Peek() != '<':
		a = spelling.Enum.Attr(p.EnumValue(spelling.Enum))
	case spelling.Name != "":
		a = p.StrippedAttr(spelling.Name)
	case spelling.Type == ir.Type(ir.None) && p.Peek() == '"':
		a = ir.String(p.StringLit())
	default:
		a = p.AttrOfType(spelling.Type)
	}
	if !f.Attr.Accepts(a) {
		p.Failf(start, "invalid kind of attribute specified: '%s' must be %s", f.Name, f.Attr.Describe())
	}
	return a
}

// Print implements ir.Attr.
func (a *Attr) Print(p *ir.Printer) {
	d := a.Def
	if d.Print != nil {
		d.Print(p, a.Children())
		return
	}
	start, written := len(p.Buf), 0
	p.Write("<")
	for i, value := range a.Children() {
		if value == nil {
			continue
		}
		if d.Separator == "" {
			p.Comma(written)
			p.Write(d.Fields[i].Name)
			p.Write(" = ")
		} else if written > 0 {
			p.Write(d.Separator)
		}
		d.Fields[i].print(p, value)
		written++
	}
	if p.Write(">"); written == 0 && d.Bare {
		p.Buf = p.Buf[:start]
	}
}

func (f *Field) print(p *ir.Printer, value ir.Attr) {
	if !f.List {
		f.printItem(p, value)
		return
	}
	p.Write(f.Brackets[:len(f.Brackets)/2])
	for i, item := range value.(*ir.ArrayAttr).Items() {
		p.Comma(i)
		f.printItem(p, item)
	}
	p.Write(f.Brackets[len(f.Brackets)/2:])
}

func (f *Field) printItem(p *ir.Printer, a ir.Attr) {
	_, isKeyword := f.Attr.(*Keywords)
	switch spelling := f.Attr.Spelling(); {
	case isKeyword:
		p.Write(ir.StringProp.Get(a))
	case f.Attr == ir.AttrConstraint(&Uint):
		p.Buf = strconv.AppendUint(p.Buf, Uint.Get(a), 10)
	case spelling.Enum != nil:
		p.Name(string(spelling.Enum.Append(nil, spelling.Enum.ValueOf(a))))
	case spelling.Name != "":
		p.StrippedAttr(a)
	case spelling.Type != nil:
		p.UntypedAttr(a)
	default:
		p.Attr(a)
	}
}
