package asm

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
)

// An OpPrinter is a view that writes its own custom syntax.
type OpPrinter interface {
	// Print writes what follows the op's name, starting with any space.
	Print(p *Printer)
}

// An AttrDeriver is a view whose generic form shows attributes that follow from the op, and so are not stored.
type AttrDeriver interface {
	// GenericAttrs returns the op's discardable attributes together with the derived ones.
	GenericAttrs() *ir.DictAttr
}

func (p *Printer) op(op *ir.Op) {
	var location ir.Location
	if p.options.DebugInfo {
		location = op.Loc().Attr()
		p.visits.add(location, true)
	}
	p.writeIndent()
	p.resultNames(op)
	p.BareOp(op)
	if location != nil {
		p.Write(" loc(")
		p.holes = ir.Push(p.holes, hole{len(p.Buf), location, ir.Stripped})
		p.Write(")")
	}
	p.Buf = append(p.Buf, '\n')
}

// BareOp writes an op without its results' names and its location.
func (p *Printer) BareOp(op *ir.Op) {
	outerNames := p.names
	if len(op.Regions()) > 0 {
		p.names = p.names.enter(p, op)
	}
	if p.options.Generic {
		p.GenericOp(op)
	} else if custom, ok := ir.ViewOf(op).(OpPrinter); ok {
		p.opName(op)
		custom.Print(p)
	} else if format := p.syntaxOf(op).format; format != nil {
		p.opName(op)
		format.print(p, op, format.elements)
	} else {
		p.GenericOp(op)
	}
	p.names = outerNames
}

func (p *Printer) opName(op *ir.Op) {
	name := op.Name()
	if n := len(p.defaultDialect); n > 0 && len(name) > n && name[n] == '.' && name[:n] == p.defaultDialect && !strings.Contains(name[n+1:], ".") {
		name = name[n+1:]
	}
	p.Write(name)
}

// GenericOp writes an op in the generic form, without its results' names and its location.
func (p *Printer) GenericOp(op *ir.Op) {
	p.Quoted(op.Name())
	p.Write("(")
	p.Operands(op.Operands())
	p.Write(")")
	if len(op.Successors()) > 0 {
		p.Write("[")
		for i, successor := range op.Successors() {
			p.Comma(i)
			p.Successor(successor)
		}
		p.Write("]")
	}
	// MLIR numbers the aliases of a generic op in the order regions, types, attributes.
	holes := len(p.holes)
	p.muted = true
	if !op.Has(ir.Unregistered) {
		p.propDict(op, func(int) bool { return false })
	} else if props := op.Prop(0); props != nil {
		p.Put(" <", props, ">")
	}
	unvisited := len(p.holes) > holes
	p.muted = false
	if len(op.Regions()) > 0 {
		p.Write(" (")
		for i, region := range op.Regions() {
			p.Comma(i)
			p.Region(region, ShowEmptyBlock)
		}
		p.Write(")")
	}
	attrs := op.Attrs()
	if deriver, ok := ir.ViewOf(op).(AttrDeriver); ok {
		attrs = deriver.GenericAttrs()
	}
	if holes = len(p.holes); attrs != nil {
		p.muted = true
		p.Write(" ")
		p.Entries(attrs.Entries())
		p.muted, unvisited = false, unvisited || len(p.holes) > holes
	}
	p.Write(" : ")
	if p.SignatureOf(op.Operands(), op.Results()); unvisited {
		end, holes, blobs := len(p.Buf), len(p.holes), len(p.blobs)
		p.sortedEntries(append(p.propEntries(op, func(int) bool { return op.Has(ir.Unregistered) }), attrs.Entries()...))
		p.Buf, p.holes, p.blobs = p.Buf[:end], p.holes[:holes], p.blobs[:blobs]
	}
}

// AttrDict writes " {...}" with the op's properties and discardable attributes, unless none is left after those that
// are named and the segment sizes.
func (p *Printer) AttrDict(op *ir.Op, omitted ...string) {
	p.attrDict(op, "", func(int) bool { return false }, omitted)
}

// AttrDictWithKeyword is AttrDict, but writes " attributes {...}".
func (p *Printer) AttrDictWithKeyword(op *ir.Op, omitted ...string) {
	p.attrDict(op, " attributes", func(int) bool { return false }, omitted)
}

func (p *Printer) attrDict(op *ir.Op, keyword string, omitsProp func(int) bool, omitted []string) {
	entries := p.propEntries(op, omitsProp)
	if len(entries) == 0 && op.Attrs() == nil {
		return
	}
	p.entries = append(entries, op.Attrs().Entries()...)
	entries = slices.DeleteFunc(p.entries, func(e ir.NamedAttr) bool {
		isSizes := (e.Name == ir.OperandSegmentsName || e.Name == ir.ResultSegmentsName) && op.Attrs().Get(e.Name) == nil
		return isSizes || slices.Contains(omitted, e.Name)
	})
	if len(entries) > 0 {
		p.Write(keyword)
		p.Write(" ")
		p.sortedEntries(entries)
	}
}

func (p *Printer) propDict(op *ir.Op, omits func(int) bool) {
	if entries := p.propEntries(op, omits); len(entries) > 0 {
		p.Write(" <")
		p.sortedEntries(entries)
		p.Write(">")
	}
}

func (p *Printer) propEntries(op *ir.Op, omits func(int) bool) []ir.NamedAttr {
	entries := p.entries[:0]
	for i, a := range op.Props() {
		if a != nil && !omits(i) {
			entries = append(entries, ir.Named(op.Def().Props[i].Name, a))
		}
	}
	return entries
}

func (p *Printer) sortedEntries(entries []ir.NamedAttr) {
	slices.SortFunc(entries, func(a, b ir.NamedAttr) int { return strings.Compare(a.Name, b.Name) })
	p.Entries(entries)
	p.entries = entries
}

// Operands writes values' names between commas.
func (p *Printer) Operands(values []*ir.Value) {
	for i, v := range values {
		p.Comma(i)
		p.Operand(v)
	}
}

// TypesOf writes values' types between commas.
func (p *Printer) TypesOf(values []*ir.Value) {
	for i, v := range values {
		p.Comma(i)
		p.Type(v.Type())
	}
}

// TypedOperands writes "%a, %b : types".
func (p *Printer) TypedOperands(values []*ir.Value) {
	p.Operands(values)
	p.Write(" : ")
	p.TypesOf(values)
}

// SignatureOf writes "(types) -> types" for two lists of values.
func (p *Printer) SignatureOf(inputs, results []*ir.Value) {
	p.Write("(")
	p.TypesOf(inputs)
	p.Write(") ")
	types := make([]ir.Type, 0, 4)
	for _, result := range results {
		types = ir.Push(types, result.Type())
	}
	p.ArrowTypes(types)
}

// OptionalArrowTypes writes " -> types", unless there are none.
func (p *Printer) OptionalArrowTypes(types []ir.Type) {
	if len(types) > 0 {
		p.Write(" ")
		p.ArrowTypes(types)
	}
}

// AffineExpr writes an expression with %v for each dim and symbol(%v) for each symbol.
func (p *Printer) AffineExpr(e affine.Expr, dims, symbols []*ir.Value) {
	p.Buf = e.Append(p.Buf, func(buf []byte, isSymbol bool, position int) []byte {
		if p.Buf = buf; isSymbol {
			p.Put("symbol(", symbols[position], ")")
		} else {
			p.Operand(dims[position])
		}
		return p.Buf
	})
}

// AffineMapOfOperands writes what [Parser.AffineMapOfOperands] reads.
func (p *Printer) AffineMapOfOperands(brackets string, m *affine.Map, operands []*ir.Value) {
	p.Write(brackets[:1])
	for i, e := range m.Results() {
		p.Comma(i)
		p.AffineExpr(e, operands[:m.NumDims()], operands[m.NumDims():])
	}
	p.Write(brackets[1:])
}
