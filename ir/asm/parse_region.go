package asm

import "github.com/strata-compiler/strata/ir"

// An Argument is an entry block's argument that an op's syntax names before the region.
type Argument struct {
	Name  Operand
	Type  ir.Type
	Attrs *ir.DictAttr
	Loc   ir.Loc
}

// Argument reads "%name loc(...)", for an argument whose type the syntax gives elsewhere.
func (p *Parser) Argument(t ir.Type) Argument {
	name := p.valueName()
	return Argument{Name: name, Type: t, Loc: p.trailingLoc(name.Pos())}
}

// TypedArgument reads "%name: type {attrs} loc(...)".
func (p *Parser) TypedArgument(allowAttrs bool) Argument {
	arg := Argument{Name: p.valueName(), Type: p.ColonType()}
	if allowAttrs && p.Peek() == '{' {
		arg.Attrs = p.Dict()
	}
	arg.Loc = p.trailingLoc(arg.Name.Pos())
	return arg
}

// Assignments reads "(%arg = %init, ...)". The arguments' types are left for the caller to set.
func (p *Parser) Assignments() (args []Argument, inits []Operand) {
	p.List("()", func() {
		args = append(args, p.Argument(nil))
		p.Expect("=")
		inits = append(inits, p.Operand())
	})
	return args, inits
}

type blockName struct {
	block    *ir.Block
	firstUse int
}

// Region reads a region. Any arguments become those of its entry block, which then has no label.
func (p *Parser) Region(args ...Argument) *ir.Region {
	p.Expect("{")
	region := new(ir.Region)
	if len(args) == 0 && p.Accept("}") {
		return region
	}
	p.enter()
	outerValues, outerBlocks := len(p.values.defined), p.blocks
	p.blocks = textTable[blockName]{}
	if p.Peek() != '^' {
		entry := region.AddBlock()
		for _, arg := range args {
			if uses := p.values.forward[arg.Name.name]; len(uses) > 0 {
				p.Fail(ir.Errorf(p.LocAt(arg.Name.Pos()), "region entry argument '%s' is already in use", p.values.spelling(arg.Name.name)).
					Notef(p.LocAt(uses[0].Pos()), "previously referenced here"))
			}
			p.defineArg(entry, arg)
		}
		p.blockBody(entry)
	} else if len(args) > 0 {
		p.Failf(p.pos, "invalid block name in region with named arguments")
	}
	for !p.Accept("}") {
		p.blockBody(p.blockHeader(region))
	}
	p.checkBlocksDefined()
	p.values.undefineSince(outerValues)
	p.blocks = outerBlocks
	p.leave()
	return region
}

// BodyOf reads a region of the op that s describes, adds it to s, and completes what the op's declaration lets
// the text leave out: its one block, and that block's implicit terminator.
func (p *Parser) BodyOf(s *ir.State, args ...Argument) *ir.Region {
	region := p.Region(args...)
	p.complete(region, s)
	s.Regions = append(s.Regions, region)
	return region
}

func (p *Parser) complete(region *ir.Region, s *ir.State) {
	def := s.Kind.Def()
	if def.Flags&ir.SingleBlock != 0 && region.IsEmpty() {
		region.AddBlock()
	}
	if kind := ir.TerminatorOf(def); kind != nil {
		if block := region.Last(); block.Last() == nil || !block.Last().Has(ir.Terminator) {
			p.builder.Loc = s.Loc
			p.builder.SetPoint(ir.AtEnd(block))
			ir.Begin(&p.builder, kind).Finish()
		}
	}
}

func (p *Parser) defineArg(block *ir.Block, arg Argument) {
	block.AddArg(arg.Type, arg.Loc)
	p.define(arg.Name, block.Args()[len(block.Args())-1:])
}

func (p *Parser) blockHeader(region *ir.Region) *ir.Block {
	start := p.pos
	block := p.Successor()
	if block.Region() != nil {
		p.Failf(start, "redefinition of block '%s'", p.text[start:p.lastEnd])
	}
	region.Insert(block, nil)
	p.OptionalList("()", func() { p.defineArg(block, p.TypedArgument(false)) })
	p.Expect(":")
	return block
}

func (p *Parser) blockBody(block *ir.Block) {
	for c := p.Peek(); c != '^' && c != '}'; c = p.Peek() {
		p.nextOps(block)
	}
}

// Successor reads ^name.
func (p *Parser) Successor() *ir.Block {
	if p.Peek() != '^' {
		p.Expected("block name")
	}
	start := p.pos
	name := slotOf(&p.blocks, p.take(p.sigilEnd()))
	if name.block == nil {
		*name = blockName{new(ir.Block), start}
	}
	return name.block
}

// SuccessorAndOperands reads "^name" or "^name(%a, %b : types)".
func (p *Parser) SuccessorAndOperands() (block *ir.Block, operands []Operand, types []ir.Type) {
	if block = p.Successor(); p.Accept("(") {
		operands, types = p.Operands(), p.OptionalColonTypes()
		p.Expect(")")
	}
	return block, operands, types
}

func (p *Parser) checkBlocksDefined() {
	for name := range p.blocks.entries.all() {
		if name.value.block.Region() == nil && !p.AllowUndefined {
			p.Failf(name.value.firstUse, "reference to an undefined block")
		}
	}
}
