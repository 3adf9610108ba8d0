package ir

import (
	"slices"
	"strconv"
	"strings"
)

// A Printer appends the text of types and attributes to a buffer. Package asm builds the printing of ops on it.
// The zero Printer writes everything in full.
type Printer struct {
	Buf []byte
	// Elides, if set, says whether an elements attribute of that size is left out.
	Elides func(elements int64) bool
	// Defer, if set, takes over each attribute whose text depends on the rest of the file.
	Defer func(ref Reference)
	// DeferHex, if set, takes over the digits of long data.
	DeferHex func(data string)

	room     int // If positive, the bytes after which attributes are left out.
	depth    int
	untyped  bool
	distinct map[*DistinctAttr]int
}

// An Aliased attribute or type may be printed through an alias, such as #map1.
type Aliased interface {
	Attr
	// AliasName returns the alias without sigil or number, or "" for none.
	AliasName() string
}

// A Reference is one occurrence of an Aliased attribute.
type Reference struct {
	Attr Aliased
	// Depth is how many other attributes and types enclose it.
	Depth int
	Style Style
}

// A Style is a way to write an attribute in full.
type Style uint8

// Stripped leaves out a dialect attribute's name, or the loc(...) around a location. Untyped leaves out the
// type after elements.
const (
	Plain Style = iota
	Stripped
	Untyped
)

// Text returns the text of an attribute or type.
func Text(a Attr) string {
	if a == nil {
		return "<<NULL>>"
	}
	var p Printer
	p.Attr(a)
	return string(p.Buf)
}

// briefText is Text for a message.
func briefText(a Attr) string {
	if a == nil {
		return Text(a)
	}
	p := Printer{room: 16 << 10}
	if p.Attr(a); len(p.Buf) > p.room {
		return string(p.Buf[:p.room]) + "..."
	}
	return string(p.Buf)
}

// Write appends text as it is.
func (p *Printer) Write(text string) { p.Buf = append(p.Buf, text...) }

// Int appends a decimal number.
func (p *Printer) Int(n int64) {
	if uint64(n) < 10 {
		p.Buf = append(p.Buf, byte('0'+n))
	} else {
		p.Buf = strconv.AppendInt(p.Buf, n, 10)
	}
}

// Size appends a number, or ? for Dynamic.
func (p *Printer) Size(n int64) {
	if n == Dynamic {
		p.Write("?")
	} else {
		p.Int(n)
	}
}

// Dims appends each dimension followed by an x, ready for the element type.
func (p *Printer) Dims(shape []int64) {
	for _, size := range shape {
		p.Size(size)
		p.Write("x")
	}
}

// Comma appends ", " unless i is 0.
func (p *Printer) Comma(i int) {
	if i > 0 {
		p.Write(", ")
	}
	if i >= longList {
		p.MakeRoom()
	}
}

const longList = 1024

// MakeRoom doubles the buffer before append would add a mere quarter. Call it for each item of a long list.
func (p *Printer) MakeRoom() {
	if cap(p.Buf)-len(p.Buf) < longList {
		p.Buf = slices.Grow(p.Buf, len(p.Buf))
	}
}

// Ints appends [1, 2, 3].
func (p *Printer) Ints(values []int64) {
	p.Write("[")
	for i, n := range values {
		p.Comma(i)
		p.Int(n)
	}
	p.Write("]")
}

const upperHex = "0123456789ABCDEF"

// Quoted appends a string literal.
func (p *Printer) Quoted(s string) {
	buf, plain := append(slices.Grow(p.Buf, len(s)+2), '"'), 0
	for i := range len(s) {
		if c := s[i]; c-' ' > '~'-' ' || c == '"' || c == '\\' {
			if buf, plain = append(buf, s[plain:i]...), i+1; c == '\\' {
				buf = append(buf, `\\`...)
			} else {
				buf = append(buf, '\\', upperHex[c>>4], upperHex[c&15])
			}
		}
	}
	p.Buf = append(append(buf, s[plain:]...), '"')
}

// Name appends an identifier, in quotes if it needs them.
func (p *Printer) Name(name string) {
	if IsIdentifier(name) {
		p.Write(name)
	} else {
		p.Quoted(name)
	}
}

// IsIdentifier reports whether name can be written without quotes.
func IsIdentifier(name string) bool {
	for i := range len(name) {
		c := name[i]
		letter := c|0x20 >= 'a' && c|0x20 <= 'z' || c == '_'
		if !letter && (i == 0 || (c < '0' || c > '9') && c != '$' && c != '.') {
			return false
		}
	}
	return name != ""
}

// Symbol appends @name.
func (p *Printer) Symbol(name string) {
	p.Write("@")
	p.Name(name)
}

// Type appends a type.
func (p *Printer) Type(t Type) {
	switch t := t.(type) {
	case *IntegerType:
		t.Print(p)
	case *FloatType:
		t.Print(p)
	case *KeywordType:
		t.Print(p)
	default:
		p.styled(t, Plain)
	}
}

// Types appends types between commas.
func (p *Printer) Types(types []Type) {
	for i, t := range types {
		p.Comma(i)
		p.Type(t)
	}
}

// Attr appends an attribute.
func (p *Printer) Attr(a Attr) { p.styled(a, Plain) }

// StrippedAttr appends a dialect's attribute or type without its name, as in <f16> for !tt.ptr<f16>.
func (p *Printer) StrippedAttr(a Attr) { p.styled(a, Stripped) }

// UntypedAttr appends an attribute without the ": type" of a number, a string or elements.
func (p *Printer) UntypedAttr(a Attr) {
	switch a := a.(type) {
	case *IntegerAttr:
		p.Scalar(a.typ, a.Value)
	case *FloatAttr:
		p.Buf, _ = a.Value.Append(p.Buf)
	case *StringAttr:
		p.Quoted(a.Value)
	case ElementsAttr:
		p.styled(a, Untyped)
	default:
		p.Attr(a)
	}
}

func (p *Printer) styled(a Attr, style Style) {
	if p.Defer != nil {
		if aliased, ok := a.(Aliased); ok {
			p.Defer(Reference{aliased, p.depth, style})
			return
		}
	}
	p.InFull(a, style)
}

// InFull appends an attribute even if it has an alias. Those inside it may still use theirs.
func (p *Printer) InFull(a Attr, style Style) {
	if p.room > 0 && len(p.Buf) > p.room {
		return
	}
	p.depth++
	if named, ok := a.(DialectAttr); ok {
		p.dialectAttr(named, style)
	} else if location, ok := a.(Location); ok && style == Stripped {
		location.printBody(p)
	} else {
		p.untyped = style == Untyped
		a.Print(p)
		p.untyped = false
	}
	p.depth--
}

func (p *Printer) dialectAttr(a DialectAttr, style Style) {
	start := len(p.Buf)
	if style == Stripped {
		if a.Print(p); len(p.Buf) > start {
			return
		}
	}
	if _, isType := a.(Type); isType {
		p.Write("!")
	} else {
		p.Write("#")
	}
	name := a.QualifiedName()
	p.Write(name)
	body := len(p.Buf)
	// Only name<...> may follow the dialect's dot. Anything else goes inside dialect<...>.
	if a.Print(p); len(p.Buf) > body && (p.Buf[body] != '<' || p.Buf[len(p.Buf)-1] != '>') {
		p.Buf[start+1+strings.IndexByte(name, '.')] = '<'
		p.Write(">")
	}
}

// ArrowTypes appends "-> " and result types, in parentheses unless there is one that needs none.
func (p *Printer) ArrowTypes(results []Type) {
	if len(results) == 1 && !Isa[*FunctionType](results[0]) {
		p.Write("-> ")
		p.Type(results[0])
		return
	}
	p.Write("-> (")
	p.Types(results)
	p.Write(")")
}

// Signature appends (inputs) -> results.
func (p *Printer) Signature(inputs, results []Type) {
	p.Write("(")
	p.Types(inputs)
	p.Write(") ")
	p.ArrowTypes(results)
}

// Entries appends {name = value, ...}.
func (p *Printer) Entries(entries []NamedAttr) {
	p.Write("{")
	for i, entry := range entries {
		p.Comma(i)
		if p.Name(entry.Name); entry.Value != Attr(Unit) {
			p.Write(" = ")
			p.Attr(entry.Value)
		}
	}
	p.Write("}")
}
