package asm

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/ir"
)

// An Operand is a use of a value's name, whose type the syntax has not yet given.
type Operand struct {
	name   int32 // An index into valueScope.numbered, or the complement of one into named.
	number int32 // Which result: %name#number.
	pos    int32
}

// Pos returns the offset of the name.
func (o Operand) Pos() int { return int(o.pos) }

// Same reports whether two operands name the same value.
func (o Operand) Same(other Operand) bool { return o.name == other.name && o.number == other.number }

// A valueScope gives each spelling of a name a binding for good, and sets and clears it as regions open and close.
type valueScope struct {
	numbered []*[namesPerPage]binding // For %0, %1, ..., of which a worker may see only some runs.
	named    textTable[binding]
	defined  []int32                // The names that are set, innermost last.
	forward  map[int32][]forwardUse // For the names that have been used but not yet defined.
}

const namesPerPage = 128

// A binding is a block's argument, or a run of an op's results.
type binding struct {
	first      *ir.Value
	count, pos int32 // The count is 0 while the name is undefined.
}

func (b *binding) value(number int32) *ir.Value {
	if number == 0 {
		return b.first
	}
	return b.first.DefiningOp().Result(b.first.Index() + int(number))
}

// A forwardUse stands in for a value until its definition is read.
type forwardUse struct {
	Operand
	placeholder *ir.Value
}

// smallNumber returns the value of a short run of digits with no leading zero.
func smallNumber(digits string) (n int, ok bool) {
	if len(digits) == 0 || len(digits) > 6 || digits[0] == '0' && len(digits) > 1 {
		return 0, false
	}
	for i := range len(digits) {
		if digits[i]-'0' > 9 {
			return 0, false
		}
		n = 10*n + int(digits[i]-'0')
	}
	return n, true
}

func (s *valueScope) lookup(name string) int32 {
	n, ok := smallNumber(name[1:])
	if !ok {
		return ^indexOf(&s.named, name)
	}
	page := n / namesPerPage
	for page >= len(s.numbered) {
		s.numbered = append(s.numbered, nil)
	}
	if s.numbered[page] == nil {
		s.numbered[page] = new([namesPerPage]binding)
	}
	return int32(n)
}

func (s *valueScope) binding(name int32) *binding {
	if name < 0 {
		return &s.named.entries.at(^name).value
	}
	return &s.numbered[uint32(name)/namesPerPage][uint32(name)%namesPerPage]
}

func (s *valueScope) spelling(name int32) string {
	if name < 0 {
		return s.named.entries.at(^name).key
	}
	return "%" + strconv.Itoa(int(name))
}

// undefineSince clears the bindings that were set after the first n.
func (s *valueScope) undefineSince(n int) {
	for _, name := range s.defined[n:] {
		*s.binding(name) = binding{}
	}
	s.defined = s.defined[:n]
}

func (p *Parser) valueName() Operand {
	if p.Peek() != '%' {
		p.Expected("SSA operand")
	}
	start := p.pos
	return Operand{name: p.values.lookup(p.take(p.sigilEnd())), pos: int32(start)}
}

// AtOperand reports whether a value's name is next.
func (p *Parser) AtOperand() bool { return p.Peek() == '%' }

// Operand reads %name or %name#2.
func (p *Parser) Operand() Operand {
	operand := p.valueName()
	if p.Peek() == '#' && p.isAt(p.pos+1, classDigit) {
		number, err := strconv.ParseInt(p.take(p.sigilEnd())[1:], 10, 32)
		if err != nil {
			p.Failf(operand.Pos(), "invalid SSA value result number")
		}
		operand.number = int32(number)
	}
	return operand
}

// Operands reads any number of operands between commas.
func (p *Parser) Operands() []Operand { return p.appendOperands(nil) }

func (p *Parser) appendOperands(operands []Operand) []Operand {
	for more := p.AtOperand(); more; more = p.Accept(",") {
		operands = ir.Push(operands, p.Operand())
	}
	return operands
}

// OperandsIn reads any number of operands inside a pair of brackets such as "()".
func (p *Parser) OperandsIn(brackets string) []Operand { return ListOf(p, brackets, p.Operand) }

// Resolve returns the value that an operand names, which must have type t.
func (p *Parser) Resolve(operand Operand, t ir.Type) *ir.Value {
	b := p.values.binding(operand.name)
	var v *ir.Value
	priorPos := b.pos
	switch {
	case operand.number < b.count:
		v = b.value(operand.number)
	case b.count > 0:
		p.Failf(operand.Pos(), "reference to invalid result number")
	default:
		use := p.values.useForward(operand, t)
		v, priorPos = use.placeholder, use.pos
	}
	if v.Type() != t {
		p.Fail(ir.Errorf(p.LocAt(operand.Pos()), "use of value '%s' expects different type than prior uses: %v vs %v",
			p.values.spelling(operand.name), t, v.Type()).
			Notef(p.LocAt(int(priorPos)), "prior use here"))
	}
	return v
}

// useForward returns the first use of a value that is not yet defined.
func (s *valueScope) useForward(operand Operand, t ir.Type) forwardUse {
	uses := s.forward[operand.name]
	if i := slices.IndexFunc(uses, func(use forwardUse) bool { return use.Same(operand) }); i >= 0 {
		return uses[i]
	}
	if s.forward == nil {
		s.forward = map[int32][]forwardUse{}
	}
	use := forwardUse{operand, ir.Placeholder(t)}
	s.forward[operand.name] = append(uses, use)
	return use
}

// TypeOf returns the type of the value that an operand names, or nil if the text has not yet defined it.
func (p *Parser) TypeOf(operand Operand) ir.Type {
	if b := p.values.binding(operand.name); operand.number < b.count {
		return b.value(operand.number).Type()
	}
	return nil
}

// ResolveAll is Resolve for each operand and the type at its position.
func (p *Parser) ResolveAll(operands []Operand, types []ir.Type) []*ir.Value {
	return p.appendResolved(make([]*ir.Value, 0, len(operands)), operands, types)
}

func (p *Parser) appendResolved(values []*ir.Value, operands []Operand, types []ir.Type) []*ir.Value {
	if len(operands) != len(types) {
		at := p.lastEnd
		if len(operands) > 0 {
			at = operands[0].Pos()
		}
		p.OpFailf(at, "number of operands and types do not match: got %d operands and %d types", len(operands), len(types))
	}
	values = slices.Grow(values, len(operands))
	for i, operand := range operands {
		values = append(values, p.Resolve(operand, types[i]))
	}
	return values
}

// ResolveEach is Resolve for operands that all have type t.
func (p *Parser) ResolveEach(operands []Operand, t ir.Type) []*ir.Value {
	values := make([]*ir.Value, len(operands))
	for i, operand := range operands {
		values[i] = p.Resolve(operand, t)
	}
	return values
}

// define binds a name to one or more values, until the current region ends.
func (p *Parser) define(name Operand, values []*ir.Value) {
	b := p.values.binding(name.name)
	if b.count > 0 {
		p.Fail(ir.Errorf(p.LocAt(name.Pos()), "redefinition of SSA value '%s'", p.values.spelling(name.name)).
			Notef(p.LocAt(int(b.pos)), "previously defined here"))
	}
	*b = binding{values[0], int32(len(values)), name.pos}
	p.values.defined = ir.Push(p.values.defined, name.name)
	if len(p.values.forward) == 0 {
		return
	}
	for _, use := range p.values.forward[name.name] {
		if int(use.number) >= len(values) {
			p.Failf(use.Pos(), "reference to invalid result number")
		}
		v := values[use.number]
		if v.Type() != use.placeholder.Type() {
			p.Fail(ir.Errorf(p.LocAt(name.Pos()), "definition of SSA value '%s#%d' has type %v", p.values.spelling(name.name), use.number, v.Type()).
				Notef(p.LocAt(use.Pos()), "previously used here with type %v", use.placeholder.Type()))
		}
		use.placeholder.ReplaceAllUsesWith(v)
	}
	delete(p.values.forward, name.name)
}

func (p *Parser) checkValuesDefined() {
	if len(p.values.forward) == 0 || p.AllowUndefined {
		return
	}
	first, name := math.MaxInt, ""
	for _, uses := range p.values.forward {
		if uses[0].Pos() < first {
			first, name = uses[0].Pos(), p.values.spelling(uses[0].name)
		}
	}
	p.Failf(first, "use of undeclared SSA value name '%s'", name)
}

// atNextOp reports whether a line starts here with the names of results. An op that ends in an optional operand must not
// take the first for its own.
func (p *Parser) atNextOp() bool {
	if strings.IndexByte(p.text[p.lastEnd:p.pos], '\n') < 0 {
		return false
	}
	return p.wouldRead(func() bool {
		for more := true; more && p.AtOperand(); more = p.Accept(",") {
			if p.advanceTo(p.sigilEnd()); p.Accept(":") {
				p.advanceTo(p.endOf(p.pos, classDigit))
			}
		}
		return p.At("=")
	})
}
