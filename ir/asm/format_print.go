package asm

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

func (f *format) print(p *Printer, op *ir.Op, elements []element) {
	for i := range elements {
		e := &elements[i]
		if len(e.printed) == 1 {
			p.Buf = append(p.Buf, e.printed[0])
		} else if e.printed != "" {
			p.Write(e.printed)
		}
		switch e.kind {
		case literalElement:
		case spaceElement:
			if e.text == "\n" {
				p.writeIndent()
			}
		case operandElement:
			if e.field < f.plainOperands {
				p.Operand(op.Operand(int(e.field)))
			} else {
				p.Operands(f.values(op, e))
			}
		case typeElement:
			if values := f.values(op, e); len(values) == 1 && e.arity != ir.Variadic && isStripped(e) {
				p.StrippedAttr(values[0].Type())
			} else {
				p.TypesOf(values)
			}
		case propElement:
			printProp(p, e, ir.PropOrDefault(op, f.propIndex(e)))
		case attrDictElement:
			if op.Attrs() != nil || !f.spellsAllProps {
				p.attrDict(op, e.text, func(prop int) bool { return f.propDict || f.omits(op, prop) }, nil)
			}
		case groupElement:
			if f.isPresent(op, e.anchor) == (len(e.otherwise) == 0 || !slices.ContainsFunc(e.otherwise, isAnchor)) {
				f.print(p, op, e.children)
			} else {
				f.print(p, op, e.otherwise)
			}
		default:
			f.printRare(p, op, e)
		}
	}
}

func isAnchor(e element) bool { return e.isAnchor }

func (f *format) printRare(p *Printer, op *ir.Op, e *element) {
	switch e.kind {
	case regionElement:
		for i, region := range f.regions(op, e) {
			p.Comma(i)
			p.Region(region, ImplicitTerminator)
		}
	case successorElement:
		for i, block := range f.successors(op, e) {
			p.Comma(i)
			p.Successor(block)
		}
	case functionalTypeElement:
		p.SignatureOf(f.values(op, &e.children[0]), f.values(op, &e.children[1]))
	case propDictElement:
		p.propDict(op, func(prop int) bool { return f.omits(op, prop) })
	case customElement:
		f.printCustom(p, op, e)
	default:
		f.print(p, op, e.children)
	}
}

// printCustom takes its fields from a stack, since a directive may write a region.
func (f *format) printCustom(p *Printer, op *ir.Op, e *element) {
	start, end := p.fieldsInUse, p.fieldsInUse+len(e.children)
	for len(p.fields) < end {
		p.fields = append(p.fields, new(Field))
	}
	args := p.fields[start:end:end]
	for i, arg := range args {
		*arg = Field{}
		f.fillField(op, &e.children[i], arg)
	}
	p.fieldsInUse = end
	e.directive.Print(p, op, args)
	p.fieldsInUse = start
}

func (f *format) fillField(op *ir.Op, e *element, field *Field) {
	switch e.kind {
	case operandElement:
		field.Values = f.values(op, e)
	case typeElement:
		field.Types = ir.TypesOf(f.values(op, e))
	case propElement:
		field.Attr = op.Prop(f.propIndex(e))
	case regionElement:
		field.Regions = f.regions(op, e)
	default:
		field.Blocks = f.successors(op, e)
	}
}

func (f *format) propIndex(e *element) int { return int(e.field) - f.def.NumValueFields() }

// omits reports whether a dictionary leaves a property out, because the format shows it or it has its default.
func (f *format) omits(op *ir.Op, prop int) bool {
	return f.spelled[prop] || op.Prop(prop) == op.Kind().Default(prop)
}

func (f *format) values(op *ir.Op, e *element) []*ir.Value {
	switch operands := len(f.def.Operands); {
	case int(e.field) < operands:
		return op.OperandGroup(int(e.field))
	case e.field == f.allOperands:
		return op.Operands()
	case e.field == f.allResults:
		return op.Results()
	default:
		return op.ResultGroup(int(e.field) - operands)
	}
}

func (f *format) regions(op *ir.Op, e *element) []*ir.Region {
	return members(op.Regions(), e.field-f.firstRegion, e.arity)
}

func (f *format) successors(op *ir.Op, e *element) []*ir.Block {
	return members(op.Successors(), e.field-f.firstSuccessor, e.arity)
}

func members[T any](all []T, first ir.Field, arity ir.Arity) []T {
	if arity == ir.Variadic {
		return all[first:]
	}
	return all[first : first+1]
}

// isPresent reports whether an anchor has anything to show.
func (f *format) isPresent(op *ir.Op, e *element) bool {
	switch e.kind {
	case operandElement, typeElement:
		return len(f.values(op, e)) > 0
	case propElement:
		a := op.Prop(f.propIndex(e))
		return a != nil && a != op.Kind().Default(f.propIndex(e))
	case regionElement:
		regions := f.regions(op, e)
		return len(regions) > 0 && (e.arity == ir.Variadic || !regions[0].IsEmpty())
	case successorElement:
		return len(f.successors(op, e)) > 0
	}
	for i := range e.children {
		if f.isPresent(op, &e.children[i]) {
			return true
		}
	}
	return false
}

func printProp(p *Printer, e *element, a ir.Attr) {
	switch spelling := &e.spelling; {
	case a == nil || spelling.Unit:
	case spelling.SymbolName:
		p.Symbol(a.(*ir.StringAttr).Value)
	case spelling.Enum != nil && spelling.Name == "":
		p.EnumValue(spelling.Enum, spelling.Enum.ValueOf(a))
	case spelling.Name != "" && !e.qualified:
		p.StrippedAttr(a)
	case spelling.ArrayOf != nil:
		p.Write("[")
		a.(*ir.DenseArrayAttr).PrintValues(&p.Printer)
		p.Write("]")
	case spelling.Type != nil:
		p.UntypedAttr(a)
	default:
		p.Attr(a)
	}
}

// EnumValue writes an enum's keyword, in quotes if it needs them.
func (p *Printer) EnumValue(enum *ir.EnumDef, value uint64) {
	start := len(p.Buf)
	p.Buf = enum.Append(p.Buf, value)
	if keyword := string(p.Buf[start:]); !enum.Unquoted && !ir.IsIdentifier(keyword) {
		p.Buf = p.Buf[:start]
		p.Quoted(keyword)
	}
}
