// Package funcs is the func dialect: functions, calls and returns.
package funcs

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the func dialect.
type Dialect struct{}

var funcOp = ir.OpDef{
	Name:    "func.func",
	Doc:     "Defines a function, or declares one if it has no body.",
	Example: "func.func @identity(%x: f32) -> f32 {\n  return %x : f32\n}",
	Like:    &asm.Function,
	Props: []ir.PropDef{
		{Name: "sym_name", Attr: &ir.SymbolNameProp},
		{Name: "function_type", Attr: &ir.FunctionTypeProp},
		{Name: "sym_visibility", Attr: &ir.StringProp, Optional: true},
		{Name: "arg_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "res_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "no_inline", Attr: &ir.UnitProp},
	},
	DefaultDialect: "func",
}

var returnOp = ir.OpDef{
	Name:     "func.return",
	Doc:      "Returns its operands from the function.",
	Example:  "func.return %x : f32",
	Operands: []ir.ValueDef{{Name: "operands", Arity: ir.Variadic}},
	Flags:    ir.Pure | ir.Terminator | ir.ReturnLike,
	Traits:   []ir.Trait{ir.HasParent{"func.func"}, ir.ReturnsFromParent{}},
	Format:   "attr-dict ($operands^ `:` type($operands))?",
}

var callOp = ir.OpDef{
	Name:     "func.call",
	Doc:      "Calls a function by name.",
	Example:  "%y = func.call @identity(%x) : (f32) -> f32",
	Operands: []ir.ValueDef{{Name: "operands", Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "results", Arity: ir.Variadic}},
	Props: []ir.PropDef{
		{Name: "callee", Attr: &ir.FlatSymbolRefProp},
		{Name: "arg_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "res_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "no_inline", Attr: &ir.UnitProp},
	},
	Format: "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)",
}

var anyFunction = ir.TypeConstraint{Summary: "function type", Is: func(t ir.Type) bool { return ir.Isa[*ir.FunctionType](t) }}

var callIndirectOp = ir.OpDef{
	Name:     "func.call_indirect",
	Doc:      "Calls a value of function type.",
	Example:  "%y = func.call_indirect %f(%x) : (f32) -> f32",
	Operands: []ir.ValueDef{{Name: "callee", Type: &anyFunction}, {Name: "callee_operands", Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "results", Arity: ir.Variadic}},
	Props: []ir.PropDef{
		{Name: "arg_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "res_attrs", Attr: &ir.DictArray, Optional: true},
	},
}

var constantOp = ir.OpDef{
	Name:    "func.constant",
	Doc:     "Gives a function as a value.",
	Example: "%f = func.constant @identity : (f32) -> f32",
	Results: []ir.ValueDef{{Name: "result", PrintAs: "f"}},
	Props:   []ir.PropDef{{Name: "value", Attr: &ir.FlatSymbolRefProp}},
	Flags:   ir.Pure | ir.ConstantLike,
	Format:  "attr-dict $value `:` type(results)",
}
