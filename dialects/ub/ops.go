// Package ub is the dialect of undefined behaviour.
package ub

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the ub dialect.
type Dialect struct{}

// PoisonAttr is the constant of a poison value. Its one instance is Poison.
type PoisonAttr struct{ _ byte }

// Poison is #ub.poison.
var Poison = &PoisonAttr{}

// QualifiedName implements ir.DialectAttr.
func (*PoisonAttr) QualifiedName() string { return "ub.poison" }

// Print implements ir.Attr.
func (*PoisonAttr) Print(*ir.Printer) {}

// IsPoison reports whether a constant is poison.
func IsPoison(a ir.Attr) bool { return a == ir.Attr(Poison) }

// ParseAttr implements asm.AttrParser.
func (Dialect) ParseAttr(_ *asm.Parser, mnemonic string) ir.Attr {
	if mnemonic == "poison" {
		return Poison
	}
	return nil
}

// MaterializeConstant implements ir.ConstantMaterializer.
func (Dialect) MaterializeConstant(b *ir.Builder, value ir.Attr, t ir.Type) *ir.Op {
	if IsPoison(value) {
		return NewPoison(b, t).Op
	}
	return nil
}

var poisonProp = ir.AttrKind[*PoisonAttr]{Summary: "PoisonAttrInterface instance"}

var poisonOp = ir.OpDef{
	Name:    "ub.poison",
	Doc:     "Gives a value that spoils every result computed from it.",
	Example: "%p = ub.poison : i32",
	Results: []ir.ValueDef{{Name: "result"}},
	Props:   []ir.PropDef{{Name: "value", Attr: &poisonProp, Default: func() ir.Attr { return Poison }}},
	Flags:   ir.Pure | ir.ConstantLike,
	Format:  "attr-dict (`<` $value^ `>`)? `:` type($result)",
}

var unreachableOp = ir.OpDef{
	Name:    "ub.unreachable",
	Doc:     "Ends a block that must never run.",
	Example: "ub.unreachable",
	Flags:   ir.Terminator,
	Format:  "attr-dict",
}

// Fold implements ir.Folder.
func (PoisonOp) Fold([]ir.Attr) ir.Folded { return ir.FoldToAttr(Poison) }
