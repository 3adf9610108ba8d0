package asm

import "github.com/strata-compiler/strata/ir"

// A Directive is hand-written syntax for part of a format, which names it as custom<Name>(args).
type Directive struct {
	// Parse fills in the arguments.
	Parse func(p *Parser, args []*Field)
	Print func(p *Printer, op *ir.Op, args []*Field)
	// IsNext reports whether the directive's text is next. Only one that opens an optional group needs it.
	IsNext func(p *Parser) bool
}

// A DirectiveProvider is a dialect whose formats use directives of its own.
type DirectiveProvider interface {
	// Directive returns the named directive, or nil.
	Directive(name string) *Directive
}

// A Field is one argument of a directive. $x and type($x) are the same Field when reading.
type Field struct {
	Operands []Operand   // Of $x, when reading.
	Values   []*ir.Value // Of $x, when writing.
	Types    []ir.Type   // Of type($x).
	Attr     ir.Attr     // Of a property.
	Regions  []*ir.Region
	Blocks   []*ir.Block

	repeats bool // The one type is that of every operand.
}

// dynamicIndexList is custom<DynamicIndexList>($values, $static), which every format may use: [%n, 64].
var dynamicIndexList = Directive{
	Parse: func(p *Parser, args []*Field) {
		var static []int64
		static, args[0].Operands = p.MixedList("[]")
		args[1].Attr = ir.DenseArray(ir.I64, static)
	},
	Print: func(p *Printer, _ *ir.Op, args []*Field) {
		p.MixedList("[]", ir.I64Array.Get(args[1].Attr), args[0].Values)
	},
	IsNext: func(p *Parser) bool { return p.At("[") },
}

// MixedList reads integers and operands inside brackets. static has ir.Dynamic for each operand.
func (p *Parser) MixedList(brackets string) (static []int64, dynamic []Operand) {
	p.List(brackets, func() {
		if p.AtOperand() {
			static, dynamic = append(static, ir.Dynamic), append(dynamic, p.Operand())
		} else {
			static = append(static, p.Int())
		}
	})
	return static, dynamic
}

// MixedList writes what [Parser.MixedList] reads.
func (p *Printer) MixedList(brackets string, static []int64, dynamic []*ir.Value) {
	p.Write(brackets[:1])
	for i, n := range static {
		if p.Comma(i); n == ir.Dynamic && len(dynamic) > 0 {
			p.Operand(dynamic[0])
			dynamic = dynamic[1:]
		} else {
			p.Int(n)
		}
	}
	p.Write(brackets[1:])
}
