package affine

import (
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// Directive implements asm.DirectiveProvider.
func (Dialect) Directive(name string) *asm.Directive {
	switch name {
	case "Applied":
		return &applied
	case "LooselyApplied":
		return &looselyApplied
	case "Subscripts":
		return &subscripts
	case "Basis":
		return &basis
	}
	return memref.Dialect{}.Directive(name)
}

// applied is "#map(%dims)[%symbols]".
var applied = asm.Directive{
	Parse: func(p *asm.Parser, args []*asm.Field) {
		m := asm.AttrAs[*ir.AffineMapAttr](p)
		args[0].Attr, args[1].Operands = m, parseInputs(p, m.Map.NumDims(), m.Map.NumSymbols())
	},
	Print: printApplied,
}

// looselyApplied does not mind which operands are in which brackets.
var looselyApplied = asm.Directive{
	Parse: func(p *asm.Parser, args []*asm.Field) {
		args[0].Attr = asm.AttrAs[*ir.AffineMapAttr](p)
		args[1].Operands = append(p.OperandsIn("()"), parseSymbols(p)...)
	},
	Print: printApplied,
}

func printApplied(p *asm.Printer, _ *ir.Op, args []*asm.Field) {
	p.Attr(args[0].Attr)
	printInputs(p, ir.MapProp.Get(args[0].Attr).NumDims(), args[1].Values)
}

// parseInputs reads "(%dims)[%symbols]".
func parseInputs(p *asm.Parser, numDims, numSymbols int) []asm.Operand {
	start, dims, symbols := p.Pos(), p.OperandsIn("()"), parseSymbols(p)
	if len(dims) != numDims {
		p.OpFailf(start, "dim operand count and affine map dim count must match")
	}
	if len(symbols) != numSymbols {
		p.OpFailf(start, "symbol operand count and affine map symbol count must match")
	}
	return append(dims, symbols...)
}

func parseSymbols(p *asm.Parser) []asm.Operand {
	if p.At("[") {
		return p.OperandsIn("[]")
	}
	return nil
}

func printInputs(p *asm.Printer, numDims int, operands []*ir.Value) {
	p.Write("(")
	p.Operands(operands[:numDims])
	if p.Write(")"); len(operands) > numDims {
		p.Write("[")
		p.Operands(operands[numDims:])
		p.Write("]")
	}
}

// subscripts is "[%i + 1, symbol(%n)]".
var subscripts = asm.Directive{
	Parse: func(p *asm.Parser, args []*asm.Field) {
		m, operands := p.AffineMapOfOperands("[]")
		args[0].Attr, args[1].Operands = ir.AffineMap(m), operands
	},
	Print: func(p *asm.Printer, _ *ir.Op, args []*asm.Field) {
		p.AffineMapOfOperands("[]", ir.MapProp.Get(args[0].Attr), args[1].Values)
	},
}

// basis is "(4, %n)".
var basis = asm.Directive{
	Parse: func(p *asm.Parser, args []*asm.Field) {
		static, dynamic := p.MixedList("()")
		args[0].Operands, args[1].Attr = dynamic, ir.I64Array.Make(static)
	},
	Print: func(p *asm.Printer, _ *ir.Op, args []*asm.Field) {
		p.MixedList("()", ir.I64Array.Get(args[1].Attr), args[0].Values)
	},
}
