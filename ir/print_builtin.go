package ir

import (
	"strings"

	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
)

// This file gives the builtin types, attributes and locations their text.

func (t *IntegerType) Print(p *Printer) {
	p.Write([...]string{"i", "si", "ui"}[t.sign])
	p.Int(int64(t.width))
}

func (t *FloatType) Print(p *Printer)    { p.Write(t.format.Name()) }
func (t *KeywordType) Print(p *Printer)  { p.Write(t.keyword) }
func (t *FunctionType) Print(p *Printer) { p.Signature(t.Inputs(), t.Results()) }
func (t *OpaqueType) Print(p *Printer)   { p.opaque("!", t.Dialect, t.Body) }

func (t *ComplexType) Print(p *Printer)        { p.container("complex<", nil, t.elem, nil, nil) }
func (t *TensorType) Print(p *Printer)         { p.container("tensor<", t.Shape(), t.elem, t.encoding, nil) }
func (t *UnrankedTensorType) Print(p *Printer) { p.container("tensor<*x", nil, t.elem, nil, nil) }
func (t *MemRefType) Print(p *Printer)         { p.container("memref<", t.Shape(), t.elem, t.layout, t.space) }
func (t *UnrankedMemRefType) Print(p *Printer) { p.container("memref<*x", nil, t.elem, nil, t.space) }

func (p *Printer) container(open string, shape []int64, elem Type, extra, space Attr) {
	p.Write(open)
	p.Dims(shape)
	p.Type(elem)
	if extra != nil {
		p.Write(", ")
		p.Attr(extra)
	}
	if space != nil {
		p.Write(", ")
		p.briefAttr(space)
	}
	p.Write(">")
}

func (t *VectorType) Print(p *Printer) {
	p.Write("vector<")
	for i, size := range t.Shape() {
		if t.IsScalable() && t.scalable.Items()[i] {
			p.Write("[")
			p.Int(size)
			p.Write("]x")
		} else {
			p.Int(size)
			p.Write("x")
		}
	}
	p.Type(t.elem)
	p.Write(">")
}

func (t *TupleType) Print(p *Printer) {
	p.Write("tuple<")
	p.Types(t.Types())
	p.Write(">")
}

// AliasName implements Aliased: only long tuples have an alias.
func (t *TupleType) AliasName() string {
	if len(t.Types()) > 16 {
		return "tuple"
	}
	return ""
}

func (p *Printer) opaque(sigil, dialect, body string) {
	p.Write(sigil)
	p.Write(dialect)
	name, _, bracketed := strings.Cut(body, "<")
	if IsIdentifier(name) && name[0] != '_' && !strings.Contains(name, "$") && (!bracketed || strings.HasSuffix(body, ">")) {
		p.Write(".")
		p.Write(body)
	} else {
		p.Write("<")
		p.Write(body)
		p.Write(">")
	}
}

// Scalar appends the bits of an integer or a float of type t, without the type.
func (p *Printer) Scalar(t Type, bits apint.Int) {
	switch float, isFloat := t.(*FloatType); {
	case isFloat:
		p.Buf, _ = apfloat.FromBits(float.format, bits).Append(p.Buf)
	case t != I1:
		p.Buf = bits.AppendDecimal(p.Buf, !IsUnsignedInt(t))
	case bits.IsZero():
		p.Write("false")
	default:
		p.Write("true")
	}
}

func (p *Printer) colonType(t Type) {
	if t != None && !p.untyped {
		p.Write(" : ")
		p.Type(t)
	}
}

// briefAttr leaves out the type of a number if the parser would assume it.
func (p *Printer) briefAttr(a Attr) {
	if float, ok := a.(*FloatAttr); ok && float.Type() == F64 {
		var hex bool
		if p.Buf, hex = float.Value.Append(p.Buf); hex {
			p.colonType(F64)
		}
	} else if isI64(a) {
		p.UntypedAttr(a)
	} else {
		p.Attr(a)
	}
}

func (*UnitAttr) Print(p *Printer)   { p.Write("unit") }
func (d *DictAttr) Print(p *Printer) { p.Entries(d.Entries()) }

func (a *IntegerAttr) Print(p *Printer) {
	if p.Scalar(a.typ, a.Value); a.typ != I1 {
		p.colonType(a.typ)
	}
}

func (a *FloatAttr) Print(p *Printer) {
	p.UntypedAttr(a)
	p.colonType(a.Type())
}

func (a *StringAttr) Print(p *Printer) {
	p.Quoted(a.Value)
	p.colonType(a.typ)
}

func (a *OpaqueAttr) Print(p *Printer) {
	p.opaque("#", a.Dialect, a.Body)
	p.colonType(a.typ)
}

func (a *ArrayAttr) Print(p *Printer) {
	p.Write("[")
	for i, item := range a.Items() {
		p.Comma(i)
		p.briefAttr(item)
	}
	p.Write("]")
}

func (a *SymbolRefAttr) Print(p *Printer) {
	p.Symbol(a.Root)
	for _, name := range a.Nested() {
		p.Write("::")
		p.Symbol(name)
	}
}

func (*AffineMapAttr) AliasName() string { return "map" }
func (a *AffineMapAttr) Print(p *Printer) {
	p.Write("affine_map<")
	p.Buf = append(a.Map.Append(p.Buf), '>')
}

func (*IntegerSetAttr) AliasName() string { return "set" }
func (a *IntegerSetAttr) Print(p *Printer) {
	p.Write("affine_set<")
	p.Buf = append(a.Set.Append(p.Buf), '>')
}

func (a *StridedLayoutAttr) Print(p *Printer) {
	p.Write("strided<[")
	for i, stride := range a.Strides() {
		p.Comma(i)
		p.Size(stride)
	}
	if p.Write("]"); a.offset != 0 {
		p.Write(", offset: ")
		p.Size(a.offset)
	}
	p.Write(">")
}

func (a *DistinctAttr) AliasName() string {
	if a.Referenced == Attr(Unit) {
		return ""
	}
	return "distinct"
}

func (a *DistinctAttr) Print(p *Printer) {
	if p.distinct == nil {
		p.distinct = map[*DistinctAttr]int{}
	}
	if _, numbered := p.distinct[a]; !numbered {
		p.distinct[a] = len(p.distinct)
	}
	p.Write("distinct[")
	p.Int(int64(p.distinct[a]))
	if p.Write("]<"); a.Referenced != Attr(Unit) {
		p.Attr(a.Referenced)
	}
	p.Write(">")
}

func (*UnknownLocation) AliasName() string  { return "loc" }
func (*FileLocation) AliasName() string     { return "loc" }
func (*NameLocation) AliasName() string     { return "loc" }
func (*CallSiteLocation) AliasName() string { return "loc" }
func (*FusedLocation) AliasName() string    { return "loc" }

func (l *UnknownLocation) Print(p *Printer)  { p.location(l) }
func (l *FileLocation) Print(p *Printer)     { p.location(l) }
func (l *NameLocation) Print(p *Printer)     { p.location(l) }
func (l *CallSiteLocation) Print(p *Printer) { p.location(l) }
func (l *FusedLocation) Print(p *Printer)    { p.location(l) }

func (p *Printer) location(l Location) {
	p.Write("loc(")
	l.printBody(p)
	p.Write(")")
}

func (*UnknownLocation) printBody(p *Printer) { p.Write("unknown") }

func (l *FileLocation) printBody(p *Printer) {
	p.Quoted(l.File)
	p.Write(":")
	p.Int(int64(l.Line))
	p.Write(":")
	p.Int(int64(l.Col))
	if l.EndLine != l.Line || l.EndCol != l.Col {
		if p.Write(" to "); l.EndLine != l.Line {
			p.Int(int64(l.EndLine))
		}
		p.Write(":")
		p.Int(int64(l.EndCol))
	}
}

func (l *NameLocation) printBody(p *Printer) {
	if p.Quoted(l.Name); l.Child != Location(NoLocation) {
		p.Write("(")
		p.StrippedAttr(l.Child)
		p.Write(")")
	}
}

func (l *CallSiteLocation) printBody(p *Printer) {
	p.Write("callsite(")
	p.StrippedAttr(l.Callee)
	p.Write(" at ")
	p.StrippedAttr(l.Caller)
	p.Write(")")
}

func (l *FusedLocation) printBody(p *Printer) {
	if p.Write("fused"); l.Metadata != nil {
		p.Write("<")
		p.Attr(l.Metadata)
		p.Write(">")
	}
	p.Write("[")
	for i, part := range l.Parts() {
		p.Comma(i)
		p.StrippedAttr(part)
	}
	p.Write("]")
}
