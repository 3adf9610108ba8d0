package main

import (
	"go/ast"

	"github.com/strata-compiler/strata/ir"
)

// readOpDef rebuilds as much of a declaration as the generated code depends on, so that package ir can say what
// follows from it.
func readOpDef(e expr) *ir.OpDef {
	def := &ir.OpDef{
		Name: e.field("Name").text(), Doc: e.field("Doc").text(),
		Operands: readValues(e.field("Operands")), Results: readValues(e.field("Results")),
	}
	if like := e.field("Like"); like.Expr != nil {
		def.Like = readOpDef(like)
	}
	if embed := e.field("Embed"); embed.Expr != nil {
		literal, scope := embed.literal()
		def.Embed = scope.with(literal.Type)
	}
	for _, prop := range e.field("Props").items() {
		def.Props = append(def.Props, readProp(prop))
	}
	for _, region := range e.field("Regions").items() {
		def.Regions = append(def.Regions, ir.RegionDef{Name: region.field("Name").text(), Arity: readArity(region)})
	}
	for _, successor := range e.field("Successors").items() {
		def.Successors = append(def.Successors, ir.SuccessorDef{Name: successor.field("Name").text(), Arity: readArity(successor)})
	}
	for name, flag := range map[string]ir.Flags{
		"SameOperandsAndResultType": ir.SameOperandsAndResultType, "SameVariadicSize": ir.SameVariadicSize,
	} {
		if e.field("Flags").mentions(name) {
			def.Flags |= flag
		}
	}
	for _, trait := range e.field("Traits").items() {
		switch lastName(trait.resolve().Expr) {
		case "SameType":
			var names ir.SameType
			for _, name := range trait.items() {
				names = append(names, name.text())
			}
			def.Traits = append(def.Traits, names)
		case "TypeFrom":
			def.Traits = append(def.Traits, ir.TypeFrom{To: trait.field("To").text(), From: trait.field("From").text()})
		}
	}
	return def
}

func readArity(e expr) ir.Arity {
	return map[string]ir.Arity{"Optional": ir.Optional, "Variadic": ir.Variadic}[lastName(e.field("Arity").Expr)]
}

func readValues(list expr) (defs []ir.ValueDef) {
	if list.Expr != nil {
		defs = []ir.ValueDef{}
	}
	for _, value := range list.items() {
		def := ir.ValueDef{Name: value.field("Name").text(), Arity: readArity(value)}
		if constraint := value.field("Type"); constraint.Expr != nil && constraint.field("Exactly").Expr != nil {
			def.Type = &ir.TypeConstraint{Exactly: ir.None}
		}
		defs = append(defs, def)
	}
	return defs
}

// A propKind stands in for a property's constraint.
type propKind struct {
	ir.AttrKind[ir.Attr]
	variable, goType expr
	hasDefault       bool
}

func (k *propKind) isUnit() bool {
	_, name := k.variable.reference()
	return name == "UnitProp"
}

func readProp(e expr) ir.PropDef {
	variable := e.field("Attr")
	literal, scope := variable.literal()
	var goType ast.Expr
	switch kind := literal.Type.(type) {
	case *ast.IndexExpr:
		goType = kind.Index
	case *ast.SelectorExpr: // A record.Def, whose values are *record.Attr.
		goType = &ast.StarExpr{X: &ast.SelectorExpr{X: kind.X, Sel: ast.NewIdent("Attr")}}
	}
	if owner, _ := variable.reference(); goType == nil || owner == nil {
		variable.failf("Attr must be the address of an ir.AttrKind, ir.Enum or record.Def variable")
	}
	return ir.PropDef{
		Name: e.field("Name").text(), Optional: e.field("Optional").mentions("true"),
		Attr: &propKind{variable: variable, goType: scope.with(goType), hasDefault: e.field("Default").Expr != nil},
	}
}
