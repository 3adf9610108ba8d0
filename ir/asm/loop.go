package asm

import "github.com/strata-compiler/strata/ir"

// CarriedValues reads a loop's "(%arg = %init, ...) -> (types)". It appends the arguments to args, and makes the types
// those of the results.
func (p *Parser) CarriedValues(s *ir.State, args []Argument) ([]Argument, []Operand) {
	carried, inits := p.Assignments()
	if !p.At("->") {
		p.Expect("->")
	}
	types := p.OptionalArrowTypes()
	if len(types) != len(carried) {
		p.Fail(ir.Errorf(s.Loc, "custom op '%s' mismatch in number of loop-carried values and defined values", s.Kind.Name()))
	}
	for i, t := range types {
		carried[i].Type = t
	}
	s.Returns(types...)
	return append(args, carried...), inits
}

// CarriedValues writes a keyword and what [Parser.CarriedValues] reads, unless there are none.
func (p *Printer) CarriedValues(keyword string, args, inits []*ir.Value) {
	if len(inits) > 0 {
		p.Write(keyword)
		p.Assignments(args, inits)
		p.ArrowTypesOf(inits)
	}
}

// ArrowTypesOf writes " -> (types)", always in parentheses, unless there are no values.
func (p *Printer) ArrowTypesOf(values []*ir.Value) {
	if len(values) > 0 {
		p.Write(" -> (")
		p.TypesOf(values)
		p.Write(")")
	}
}

// Body writes a space and a region whose arguments the op has written. It leaves out the terminator if the op has
// no results.
func (p *Printer) Body(region *ir.Region) {
	style := NoEntryArgs
	if len(region.Parent().Results()) == 0 {
		style |= NoTerminator
	}
	p.Write(" ")
	p.Region(region, style)
}

// Branches reads what follows a conditional's condition: "-> types { then } else { otherwise } {attributes}".
func (p *Parser) Branches(s *ir.State) {
	if p.BodyOf(s.Returns(p.OptionalArrowTypes()...)); p.Accept("else") {
		p.BodyOf(s)
	} else {
		s.EmptyRegions(1)
	}
	p.AttrDict(s)
}

// Branches writes what [Parser.Branches] reads after the types, less the named attributes.
func (p *Printer) Branches(op *ir.Op, omitted ...string) {
	if p.Body(op.Regions()[0]); !op.Regions()[1].IsEmpty() {
		p.Write(" else")
		p.Body(op.Regions()[1])
	}
	p.AttrDict(op, omitted...)
}
