package llvm

import (
	"math"
	"slices"
	"strconv"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/intern"
)

// ParseType implements asm.TypeParser.
func (Dialect) ParseType(p *asm.Parser, mnemonic string) ir.Type {
	switch mnemonic {
	case "ptr":
		if !p.Accept("<") {
			return Ptr
		}
		t := Pointer(parseUint32(p))
		p.Expect(">")
		return t
	case "array":
		p.Expect("<")
		length := p.Dim()
		if length == ir.Dynamic || !p.AcceptX() {
			p.Failf(p.Pos(), "expected a length and 'x'")
		}
		t := Array(length, parseInnerType(p, "array element", canBeMember))
		p.Expect(">")
		return t
	case "func":
		return parseFunctionType(p)
	case "struct":
		return parseStructType(p)
	case "target":
		return parseTargetType(p)
	}
	for _, t := range [...]*KeywordType{Void, Token, Label, Metadata, PPCFP128, X86AMX} {
		if t.Keyword() == mnemonic {
			return t
		}
	}
	return nil
}

func parseUint32(p *asm.Parser) int64 {
	start, n := p.Pos(), p.Int()
	if n < 0 || n > math.MaxUint32 {
		p.Failf(start, "integer value too large")
	}
	return n
}

// parseInnerType reads a type within another, where "!llvm." may be left out.
func parseInnerType(p *asm.Parser, role string, allowed func(ir.Type) bool) ir.Type {
	start, t := p.Pos(), p.OptionalType()
	if t == nil {
		keyword := p.Keyword()
		if p.Nested(func() { t = Dialect{}.ParseType(p, keyword) }); t == nil {
			p.Failf(start, "unknown LLVM type: %s", keyword)
		}
	}
	if !allowed(t) {
		p.Failf(start, "invalid %s type: %v", role, t)
	}
	return t
}

func canBeParam(t ir.Type) bool { return t != ir.Type(Void) && !ir.Isa[*FunctionType](t) }

func canBeResult(t ir.Type) bool {
	return t != ir.Type(Label) && t != ir.Type(Metadata) && !ir.Isa[*FunctionType](t)
}

func canBeMember(t ir.Type) bool { return canBeParam(t) && canBeResult(t) && t != ir.Type(Token) }

func parseFunctionType(p *asm.Parser) ir.Type {
	p.Expect("<")
	result := parseInnerType(p, "function result", canBeResult)
	var params []ir.Type
	variadic := false
	p.List("()", func() {
		if variadic {
			p.Expected("')'")
		}
		if variadic = p.Accept("..."); !variadic {
			params = append(params, parseInnerType(p, "function argument", canBeParam))
		}
	})
	p.Expect(">")
	return Function(result, params, variadic)
}

func parseStructType(p *asm.Parser) ir.Type {
	p.Expect("<")
	start := p.Pos()
	if p.At("opaque") {
		p.Failf(start, "only identified structs can be opaque")
	}
	if p.Peek() != '"' {
		return parseStructBody(p, literalStruct, "")
	}
	name := p.StringLit()
	switch encloses := slices.Contains(p.Defining, name); {
	case encloses && p.Accept(">"):
		return newStruct(selfReference, name, false, nil)
	case encloses:
		p.Failf(start, "identifier already used for an enclosing struct")
	case p.At(">"):
		p.Failf(start, "struct without a body only allowed in a recursive struct")
	}
	p.Expect(",")
	var t *StructType
	if p.Accept("opaque") {
		p.Expect(">")
		t = OpaqueStruct(name)
	} else {
		p.Defining = append(p.Defining, name)
		t = parseStructBody(p, namedStruct, name)
		p.Defining = p.Defining[:len(p.Defining)-1]
	}
	if !p.Define("llvm.struct "+name, mapNamedStructs(t, byName), start) {
		p.Failf(start, "identified type already used with a different body")
	}
	if !t.compatible {
		return withForeignReferences(t, name)
	}
	return t
}

// mapNamedStructs returns t with each named struct that lies strictly inside it replaced.
func mapNamedStructs(t ir.Type, replace func(*StructType) ir.Type) ir.Type {
	inner := func(t ir.Type) ir.Type {
		if named, ok := t.(*StructType); ok && named.form != literalStruct {
			return replace(named)
		}
		return mapNamedStructs(t, replace)
	}
	switch t := t.(type) {
	case *ArrayType:
		return Array(t.length, inner(t.elem))
	case *StructType:
		fields := slices.Clone(t.Fields())
		for i, field := range fields {
			fields[i] = inner(field)
		}
		return newStruct(t.form, t.name, t.packed, fields)
	}
	return t
}

// byName reduces a struct to its name. Structs that mention each other are spelled differently depending on which is
// outermost, but their bodies agree once those inside are reduced.
func byName(t *StructType) ir.Type { return newStruct(selfReference, t.name, false, nil) }

// withForeignReferences marks the references within a struct that holds a type foreign to LLVM as being foreign too.
func withForeignReferences(t ir.Type, name string) ir.Type {
	return mapNamedStructs(t, func(inner *StructType) ir.Type {
		if inner.form == selfReference && inner.name == name {
			return intern.Value(StructType{name: name, form: selfReference})
		}
		return withForeignReferences(inner, name)
	})
}

func parseStructBody(p *asm.Parser, form structForm, name string) *StructType {
	packed := p.Accept("packed")
	fields := asm.ListOf(p, "()", func() ir.Type { return parseInnerType(p, "LLVM structure element", canBeMember) })
	p.Expect(">")
	return newStruct(form, name, packed, fields)
}

func parseTargetType(p *asm.Parser) ir.Type {
	p.Expect("<")
	name := p.StringLit()
	var types []ir.Type
	var ints []int64
	for p.Accept(",") {
		if len(ints) > 0 || p.AtNumber() {
			ints = append(ints, parseUint32(p))
		} else {
			types = append(types, parseInnerType(p, "parameter", func(ir.Type) bool { return true }))
		}
	}
	p.Expect(">")
	return Target(name, types, ints)
}

func printInnerTypes(p *ir.Printer, types ...ir.Type) {
	for i, t := range types {
		p.Comma(i)
		if named, ok := t.(ir.DialectAttr); ok && IsCompatible(t) && t != ir.Type(PPCFP128) {
			p.Write(named.QualifiedName()[len("llvm."):])
			t.Print(p)
		} else {
			p.Type(t)
		}
	}
}

// Print implements ir.Attr.
func (*KeywordType) Print(*ir.Printer) {}

// Print implements ir.Attr.
func (t *PointerType) Print(p *ir.Printer) {
	if t.space != 0 {
		p.Write("<")
		p.Int(t.space)
		p.Write(">")
	}
}

// Print implements ir.Attr.
func (t *ArrayType) Print(p *ir.Printer) {
	p.Buf = strconv.AppendUint(append(p.Buf, '<'), uint64(t.length), 10)
	p.Write(" x ")
	printInnerTypes(p, t.elem)
	p.Write(">")
}

// Print implements ir.Attr.
func (t *FunctionType) Print(p *ir.Printer) {
	p.Write("<")
	printInnerTypes(p, t.Result())
	p.Write(" (")
	if printInnerTypes(p, t.Params()...); t.variadic {
		p.Comma(len(t.Params()))
		p.Write("...")
	}
	p.Write(")>")
}

// Print implements ir.Attr.
func (t *StructType) Print(p *ir.Printer) {
	if p.Write("<"); t.form != literalStruct {
		if p.Quoted(t.name); t.form != selfReference {
			p.Write(", ")
		}
	}
	if t.packed {
		p.Write("packed ")
	}
	if t.form == opaqueStruct {
		p.Write("opaque")
	} else if t.form != selfReference {
		p.Write("(")
		printInnerTypes(p, t.Fields()...)
		p.Write(")")
	}
	p.Write(">")
}

// Print implements ir.Attr.
func (t *TargetType) Print(p *ir.Printer) {
	p.Write("<")
	p.Quoted(t.name)
	for _, param := range t.types.Items() {
		p.Write(", ")
		p.Type(param)
	}
	for _, n := range t.ints.Items() {
		p.Write(", ")
		p.Int(n)
	}
	p.Write(">")
}
