package ir

import (
	"strings"

	"github.com/strata-compiler/strata/ir/intern"
)

// An EnumDef is an [Enum] without its Go type.
type EnumDef struct {
	// Name is that of the dialect attribute, such as "arith.fastmath". Without one, values are IntegerAttrs of Type.
	Name string
	Type Type
	// Bare drops the angle brackets around a dialect attribute's keyword.
	Bare bool
	// Separator joins the keywords of a set of bits. It is empty for a plain enum.
	Separator string
	// Unquoted lets a format write a set of bits without quotes, although it is no identifier.
	Unquoted bool
	// Cases are in order of printing. A case of several bits is preferred to its parts.
	Cases []EnumCase
}

// An EnumCase is a keyword and its number. Go is the suffix of the generated constant, if not the keyword in camel case.
type EnumCase struct {
	Keyword string
	Value   uint64
	Go      string
}

// An Enum is an AttrConstraint for a choice of keywords, or a set of them. tools/opgen declares T and its constants.
type Enum[T ~uint64] EnumDef

// EnumAttr is a value of an enum that is a dialect attribute.
type EnumAttr struct {
	Enum  *EnumDef
	Value uint64
}

// QualifiedName implements DialectAttr.
func (a *EnumAttr) QualifiedName() string { return a.Enum.Name }

// Print implements Attr.
func (a *EnumAttr) Print(p *Printer) {
	if a.Enum.Bare {
		p.Write(" ")
		p.Buf = a.Enum.Append(p.Buf, a.Value)
	} else if a.Enum.Separator == "" {
		p.Write("<")
		p.Name(string(a.Enum.Append(nil, a.Value)))
		p.Write(">")
	} else {
		p.Write("<")
		p.Buf = append(a.Enum.Append(p.Buf, a.Value), '>')
	}
}

// Def returns the enum without its Go type.
func (e *Enum[T]) Def() *EnumDef { return (*EnumDef)(e) }

// Get returns a's value, or 0 if a is nil.
func (e *Enum[T]) Get(a Attr) T { return T(e.Def().ValueOf(a)) }

// Make returns the attribute for a value.
func (e *Enum[T]) Make(value T) Attr { return e.Def().Attr(uint64(value)) }

// Accepts implements AttrConstraint.
func (e *Enum[T]) Accepts(a Attr) bool {
	if e.Name == "" {
		return IsIntegerOf(a, e.Type) && e.Def().Allows(e.Def().ValueOf(a))
	}
	enum, ok := a.(*EnumAttr)
	return ok && enum.Enum == e.Def()
}

// Describe implements AttrConstraint.
func (e *Enum[T]) Describe() string { return "one of " + e.Def().Keywords() }

// Spelling implements AttrConstraint.
func (e *Enum[T]) Spelling() Spelling { return Spelling{Name: e.Name, Enum: e.Def()} }

// FromLiteral implements AttrConstraint.
func (e *Enum[T]) FromLiteral(literal any) Attr {
	value, ok := e.Def().Lookup(literal.(string))
	if !ok {
		panic("ir: the default " + literal.(string) + " is none of " + e.Def().Keywords())
	}
	return e.Def().Attr(value)
}

// Attr returns the attribute for a value.
func (e *EnumDef) Attr(value uint64) Attr {
	if e.Name == "" {
		return Integer(e.Type, int64(value))
	}
	return intern.Value(EnumAttr{e, value})
}

// ValueOf returns a's value, or 0 if a is nil.
func (e *EnumDef) ValueOf(a Attr) uint64 {
	switch a := a.(type) {
	case *EnumAttr:
		return a.Value
	case *IntegerAttr:
		return a.Value.Uint64()
	}
	return 0
}

// Lookup returns the value of a keyword.
func (e *EnumDef) Lookup(keyword string) (uint64, bool) {
	for i := range e.Cases {
		if e.Cases[i].Keyword == keyword {
			return e.Cases[i].Value, true
		}
	}
	return 0, false
}

// Keywords lists the cases, for messages.
func (e *EnumDef) Keywords() string {
	keywords := make([]string, len(e.Cases))
	for i, c := range e.Cases {
		keywords[i] = c.Keyword
	}
	return "[" + strings.Join(keywords, ", ") + "]"
}

// Allows reports whether a number is a case, or for a set a union of cases.
func (e *EnumDef) Allows(value uint64) bool {
	var known uint64
	for _, c := range e.Cases {
		if c.Value == value {
			return true
		}
		known |= c.Value
	}
	return e.Separator != "" && value&^known == 0
}

// Append appends the keyword of a value, or the keywords of a set.
func (e *EnumDef) Append(buf []byte, value uint64) []byte {
	for i := range e.Cases {
		if e.Cases[i].Value == value {
			return append(buf, e.Cases[i].Keyword...)
		}
	}
	start := len(buf)
	for _, groups := range [...]bool{true, false} {
		for _, c := range e.Cases {
			if c.Value != 0 && value&c.Value == c.Value && groups == (c.Value&(c.Value-1) != 0) {
				if len(buf) > start {
					buf = append(buf, e.Separator...)
				}
				buf, value = append(buf, c.Keyword...), value&^c.Value
			}
		}
	}
	return buf
}
