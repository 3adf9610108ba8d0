package asm

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// RegionStyle says what the syntax around a region lets it leave out. The zero style writes an entry block's label
// only if it has arguments.
type RegionStyle uint8

// The styles combine with |.
const (
	// NoEntryArgs is for an op that has written the entry block's arguments itself.
	NoEntryArgs RegionStyle = 1 << iota
	// NoTerminator leaves out the entry block's terminator.
	NoTerminator
	// ImplicitTerminator leaves it out only if the op declares one, and it has no operands or attributes.
	ImplicitTerminator
	// ShowEmptyBlock writes the label of an entry block that has no ops.
	ShowEmptyBlock
)

// Region writes a region in braces.
func (p *Printer) Region(region *ir.Region, style RegionStyle) {
	p.Write("{\n")
	outerDialect, parent := p.defaultDialect, region.Parent()
	p.defaultDialect = parent.Def().DefaultDialect
	if entry := region.Entry(); entry != nil {
		if style&NoEntryArgs == 0 && len(entry.Args()) > 0 || style&ShowEmptyBlock != 0 && entry.First() == nil {
			p.blockHeader(entry)
		}
		var end *ir.Op
		if last := entry.Last(); last != nil && last.Has(ir.Terminator) {
			if style&NoTerminator != 0 || style&ImplicitTerminator != 0 && isImplied(last) {
				end = last
			}
		}
		p.blockBody(entry, end)
		shareOut(p, entry.Next(), nil, manyBlocks, (*Printer).blocks)
	}
	p.defaultDialect = outerDialect
	p.writeIndent()
	p.Write("}")
}

// So many repay writing them in parallel.
const manySymbols, manyBlocks, manyOps = 16, 1024, 4096

func (p *Printer) blocks(first, end *ir.Block) {
	for block := first; block != end; block = block.Next() {
		p.blockHeader(block)
		p.blockBody(block, nil)
	}
}

func (p *Printer) blockBody(block *ir.Block, end *ir.Op) {
	many := manyOps
	if block.Parent().Has(ir.SymbolTable) {
		many = manySymbols
	}
	p.indent += 2
	shareOut(p, block.First(), end, many, (*Printer).ops)
	p.indent -= 2
}

func isImplied(terminator *ir.Op) bool {
	return terminator.Kind() == ir.TerminatorOf(terminator.Parent().Def()) && len(terminator.Operands()) == 0 && terminator.Attrs() == nil
}

func (p *Printer) blockHeader(block *ir.Block) {
	p.writeIndent()
	if p.Successor(block); len(block.Args()) > 0 {
		p.Write("(")
		for i, arg := range block.Args() {
			p.Comma(i)
			p.TypedArgument(arg, nil)
		}
		p.Write(")")
	}
	p.Write(":")
	preds := make([]int, 0, 8)
	for edge := range block.Predecessors() {
		preds = append(preds, edge.Owner().Block().Index())
	}
	switch slices.Sort(preds); {
	case len(preds) > 1:
		p.Put("  // ", len(preds), " preds: ")
	case len(preds) == 1:
		p.Write("  // pred: ")
	case !block.IsEntry():
		p.Write("  // no predecessors")
	}
	for i, number := range preds {
		p.Comma(i)
		p.Write("^bb")
		p.Int(int64(number))
	}
	p.Write("\n")
}

// TypedArgument writes "%name: type {attrs}", and the argument's location if those are wanted. attrs may be nil.
func (p *Printer) TypedArgument(arg *ir.Value, attrs *ir.DictAttr) {
	p.Operand(arg)
	p.Write(": ")
	if p.Type(arg.Type()); len(attrs.Entries()) > 0 {
		// As in MLIR, these attributes use the aliases that others give rise to, but give rise to none.
		wasMuted := p.muted
		p.muted = true
		p.Write(" ")
		p.Entries(attrs.Entries())
		p.muted = wasMuted
	}
	if p.options.DebugInfo {
		location := arg.Loc().Attr()
		p.visits.add(location, false)
		p.Write(" ")
		p.InFull(location, ir.Plain)
	}
}

func (p *Printer) typeAndAttrs(t ir.Type, attrs *ir.DictAttr) {
	if p.Type(t); len(attrs.Entries()) > 0 {
		p.Write(" ")
		p.Entries(attrs.Entries())
	}
}

// Assignments writes "(%arg = %init, ...)".
func (p *Printer) Assignments(args, inits []*ir.Value) {
	p.Write("(")
	for i, arg := range args {
		p.Comma(i)
		p.Operand(arg)
		p.Write(" = ")
		p.Operand(inits[i])
	}
	p.Write(")")
}

// Successor writes a block's name.
func (p *Printer) Successor(block *ir.Block) {
	p.Write("^bb")
	p.Int(int64(block.Index()))
}

// SuccessorAndOperands writes what [Parser.SuccessorAndOperands] reads.
func (p *Printer) SuccessorAndOperands(block *ir.Block, operands []*ir.Value) {
	if p.Successor(block); len(operands) > 0 {
		p.Write("(")
		p.TypedOperands(operands)
		p.Write(")")
	}
}
