package memref

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// Directive implements asm.DirectiveProvider.
func (Dialect) Directive(name string) *asm.Directive {
	switch name {
	case "Contents":
		return &contents
	case "Hints":
		return &hints
	case "BareMap":
		return &bareMap
	}
	return nil
}

// contents is a global's type, and "= uninitialized" or "= elements" if it is defined here.
var contents = asm.Directive{
	Parse: func(p *asm.Parser, args []*asm.Field) {
		start, t := p.Pos(), p.Type()
		if !staticMemRef.Accepts(t) {
			p.OpFailf(start, "type should be static shaped memref, but got %v", t)
		}
		if args[0].Attr = t; !p.Accept("=") {
			return
		}
		if p.Accept("uninitialized") {
			args[1].Attr = ir.Unit
		} else if args[1].Attr = p.AttrOfType(ir.Tensor(ir.ShapeOf(t), ir.ElemOf(t))); !ir.Isa[ir.ElementsAttr](args[1].Attr) {
			p.OpFailf(start, "initial value should be a unit or elements attribute")
		}
	},
	Print: func(p *asm.Printer, _ *ir.Op, args []*asm.Field) {
		if p.Attr(args[0].Attr); args[1].Attr == ir.Unit {
			p.Write(" = uninitialized")
		} else if args[1].Attr != nil {
			p.Write(" = ")
			p.UntypedAttr(args[1].Attr)
		}
	},
}

// hints is a prefetch's "read, locality<3>, data".
var hints = asm.Directive{
	Parse: func(p *asm.Parser, args []*asm.Field) {
		either := func(what, no, yes string) ir.Attr {
			if !p.At(no) && !p.At(yes) {
				p.OpFailf(p.Pos(), "%s has to be '%s' or '%s'", what, no, yes)
			}
			return ir.Bool(p.Keyword() == yes)
		}
		args[0].Attr = either("rw specifier", "read", "write")
		p.Expect(",", "locality", "<")
		args[1].Attr = p.AttrOfType(ir.I32)
		p.Expect(">", ",")
		args[2].Attr = either("cache type", "instr", "data")
	},
	Print: func(p *asm.Printer, _ *ir.Op, args []*asm.Field) {
		access, cache := "read", "instr"
		if ir.BoolProp.Get(args[0].Attr) {
			access = "write"
		}
		if ir.BoolProp.Get(args[2].Attr) {
			cache = "data"
		}
		p.Put(access, ", locality<", ir.DecodeInt(args[1].Attr), ">, ", cache)
	},
}

// bareMap is an affine map without "affine_map<>".
var bareMap = asm.Directive{
	Parse: func(p *asm.Parser, args []*asm.Field) { args[0].Attr = ir.AffineMap(p.AffineMap()) },
	Print: func(p *asm.Printer, _ *ir.Op, args []*asm.Field) { p.Write(ir.MapProp.Get(args[0].Attr).String()) },
}
