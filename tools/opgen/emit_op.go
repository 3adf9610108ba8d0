package main

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/strata-compiler/strata/ir"
)

type opEmitter struct {
	*emitter
	base string // AddI, for the declaration addIOp.
	def  *ir.OpDef
}

// has reports whether the view has a hand-written method, or takes one from its family.
func (o opEmitter) has(method string) bool {
	if family, ok := o.def.Embed.(expr); ok {
		if owner, name := family.reference(); owner.hasMethod(name, method) {
			return true
		}
	}
	return o.methods[o.base+"Op."+method]
}

// op writes everything for one op, and returns the name of its kind.
func (g *emitter) op(variable string, value expr) string {
	base, ok := strings.CutSuffix(camel(variable), "Op")
	if !ok || variable[0] < 'a' {
		value.failf("name the declaration like addIOp, not %s", variable)
	}
	kind := &ir.OpKind{Decl: readOpDef(value)}
	o := opEmitter{g, base, kind.Def()}
	embedded, infers := "*ir.Op", kind.DerivesResultTypes() || o.has("InferTypes")
	if family, ok := o.def.Embed.(expr); ok {
		embedded = g.code(family)
	}
	summary, _, _ := strings.Cut(o.def.Doc, "\n")
	g.printf("\n// %sOp is %s. %s\ntype %[1]sOp struct{ %[4]s }\n", base, o.def.Name, summary, embedded)
	g.printf("\n// %sKind identifies %s.\nvar %[1]sKind = ir.OpKind{Decl: &%[3]s, Dialect: Dialect{}, ", base, o.def.Name, variable)
	g.printf("View: func(op *ir.Op) any { var view %sOp; view.Op = op; return view }}\n", base)
	o.constructor(infers)
	g.printf("\nfunc (%sOp) OpKind() *ir.OpKind { return &%[1]sKind }\n", base)
	o.values(o.def.Operands, "Operand")
	o.values(o.def.Results, "Result")
	o.props()
	for i, region := range o.def.Regions {
		o.member(region.Name, region.Arity, "*ir.Region", "Regions", i)
	}
	for i, successor := range o.def.Successors {
		o.member(successor.Name, successor.Arity, "*ir.Block", "Successors", i)
	}
	return base + "Kind"
}

// accessorName avoids hiding a method of *ir.Op, except Operand(i) and Result(i), which a view has no need of.
func accessorName(declared, suffix string) string {
	name := camel(declared)
	if _, taken := reflect.TypeFor[*ir.Op]().MethodByName(name); (taken || name == "Op") && name != "Operand" && name != "Result" {
		return name + suffix
	}
	return name
}

// method writes one method, unless the package has its own.
func (o opEmitter) method(name, signature, body string, args ...any) {
	if !o.methods[o.base+"Op."+name] {
		o.printf("func (op %sOp) %s%s { %s }\n", o.base, name, signature, fmt.Sprintf(body, args...))
	}
}

func (o opEmitter) values(defs []ir.ValueDef, what string) {
	fixedPosition := true
	for i, def := range defs {
		if len(defs) == 1 && camel(def.Name) == what+"s" {
			return
		}
		switch name := accessorName(def.Name, "Group"); {
		case def.Arity == ir.Variadic:
			o.method(name, "() []*ir.Value", "return op.%sGroup(%d)", what, i)
		case def.Arity == ir.Single && fixedPosition:
			o.method(name, "() *ir.Value", "return op.Op.%s(%d)", what, i)
		default:
			o.method(name, "() *ir.Value", "return ir.FirstOrNil(op.%sGroup(%d))", what, i)
		}
		fixedPosition = fixedPosition && def.Arity == ir.Single
	}
}

func (o opEmitter) props() {
	for i, prop := range o.def.Props {
		kind, declared := prop.Attr.(*propKind)
		if !declared || isSegmentSizes(prop) {
			continue
		}
		name, goType, variable := accessorName(prop.Name, "Prop"), o.code(kind.goType), o.code(kind.variable)
		if prop.Optional && kind.hasDefault {
			o.method(name, "() "+goType, "return %s.Get(ir.PropOrDefault(op.Op, %d))", variable, i)
		} else {
			o.method(name, "() "+goType, "return %s.Get(op.Prop(%d))", variable, i)
		}
		if prop.Optional && !kind.hasDefault && !kind.isUnit() {
			o.method("Has"+name, "() bool", "return op.Prop(%d) != nil", i)
		}
		o.method("Set"+name, fmt.Sprintf("(v %s) %sOp", goType, o.base), "op.SetProp(%d, %s.Make(v)); return op", i, variable)
	}
}

func isSegmentSizes(prop ir.PropDef) bool {
	return prop.Name == ir.OperandSegmentsName || prop.Name == ir.ResultSegmentsName
}

func (o opEmitter) member(declared string, arity ir.Arity, goType, list string, i int) {
	if name := accessorName(declared, "Group"); arity == ir.Variadic {
		o.method(name, "() []"+goType, "return op.Op.%s()[%d:]", list, i)
	} else {
		o.method(name, "() "+goType, "return op.Op.%s()[%d]", list, i)
	}
}

// constructor writes NewX, which takes the result types that cannot be inferred, the operands, the properties that
// have no default, and the successors. Regions start empty, unless the view has a method
// BuildRegions(ir.Site). If the package has its own NewX, this one is newX.
func (o opEmitter) constructor(infers bool) {
	for _, prop := range o.def.Props {
		if kind, ok := prop.Attr.(*propKind); ok && !isSegmentSizes(prop) {
			o.code(kind.variable) // Imports its package now, so that no parameter hides it.
		}
	}
	var params, steps strings.Builder
	group := func(name string, arity ir.Arity, goType, method string) {
		argument := name
		switch arity {
		case ir.Variadic:
			goType, argument = "[]"+goType, name+"..."
		case ir.Optional:
			argument = "ir.NoneOrOne(" + name + ")..."
		case ir.Single:
		}
		fmt.Fprintf(&params, ", %s %s", name, goType)
		fmt.Fprintf(&steps, ".%s(%s)", method, argument)
	}
	finish := "FinishInferred"
	if !infers || len(o.def.Results) == 0 {
		finish = "Finish"
		for _, result := range o.def.Results {
			group(o.parameter(result.Name+"Type"), result.Arity, "ir.Type", "Returns")
		}
	}
	for _, operand := range o.def.Operands {
		group(o.parameter(operand.Name), operand.Arity, "*ir.Value", "Group")
	}
	for i, prop := range o.def.Props {
		if kind, ok := prop.Attr.(*propKind); ok && !prop.Optional && !kind.hasDefault && !kind.isUnit() && !isSegmentSizes(prop) {
			fmt.Fprintf(&params, ", %s %s", o.parameter(prop.Name), o.code(kind.goType))
			fmt.Fprintf(&steps, ".Prop(%d, %s.Make(%s))", i, o.code(kind.variable), o.parameter(prop.Name))
		}
	}
	for _, successor := range o.def.Successors {
		group(o.parameter(successor.Name), successor.Arity, "*ir.Block", "Targets")
	}
	if n := len(o.def.Regions); n > 0 && o.def.Regions[n-1].Arity == ir.Variadic {
		params.WriteString(", numRegions int")
		steps.WriteString(".EmptyRegions(numRegions)")
	} else if n > 0 {
		fmt.Fprintf(&steps, ".EmptyRegions(%d)", n)
	}
	name := "New" + o.base
	if o.methods[name] {
		name = "new" + o.base
	}
	o.printf("\n// %s builds %s.\nfunc %[1]s(site ir.Site%[3]s) (view %[4]sOp) {\n", name, o.def.Name, &params, o.base)
	o.printf("view.Op = ir.Begin(site, &%sKind)%s.%s()\n", o.base, &steps, finish)
	if o.has("BuildRegions") {
		o.printf("view.BuildRegions(site)\n")
	}
	o.printf("return view\n}\n")
}
