package llvm

import "github.com/strata-compiler/strata/ir"

var assumeOp = ir.OpDef{
	Name:    "llvm.intr.assume",
	Doc:     "Promises that a condition holds.",
	Example: "llvm.intr.assume %c : i1",
	Operands: []ir.ValueDef{
		{Name: "cond", Type: &ir.OnlyI1},
		{Name: "op_bundle_operands", Type: &AnyType, Arity: ir.Variadic},
	},
	Props: []ir.PropDef{
		{Name: "op_bundle_sizes", Attr: &ir.I32Array},
		{Name: "op_bundle_tags", Attr: &ir.AnyArray, Optional: true},
	},
	Traits: []ir.Trait{Intrinsic{}},
}

var sSACopyOp = ir.OpDef{
	Name:     "llvm.intr.ssa.copy",
	Doc:      "Gives its operand.",
	Example:  "%b = llvm.intr.ssa.copy %a : i32",
	Operands: []ir.ValueDef{{Name: "operand"}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:    ir.Pure | ir.SameOperandsAndResultType,
	Traits:   []ir.Trait{Intrinsic{Overloads: "operand"}},
	Format:   "$operand attr-dict `:` type($operand)",
}

var isConstantOp = ir.OpDef{
	Name:     "llvm.intr.is.constant",
	Doc:      "Says whether the optimiser knows a value.",
	Example:  `%b = "llvm.intr.is.constant"(%a) : (i32) -> i1`,
	Operands: []ir.ValueDef{{Name: "val", Type: &AnyType}},
	Results:  []ir.ValueDef{{Name: "res", Type: &ir.OnlyI1}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{Intrinsic{Overloads: "val"}},
}

var expectOp = ir.OpDef{
	Name:     "llvm.intr.expect",
	Doc:      "Gives a value, and says what it usually is.",
	Example:  "%b = llvm.intr.expect %a, %usual : i32",
	Operands: []ir.ValueDef{{Name: "val", Type: &ir.AnySignlessInt}, {Name: "expected", Type: &ir.AnySignlessInt}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:    ir.Pure | ir.SameOperandsAndResultType,
	Traits:   []ir.Trait{Intrinsic{Overloads: "val"}},
	Format:   "$val `,` $expected attr-dict `:` type($val)",
}

var expectWithProbabilityOp = ir.OpDef{
	Name:     "llvm.intr.expect.with.probability",
	Doc:      "Gives a value, and says how often it equals another.",
	Example:  "%b = llvm.intr.expect.with.probability %a, %usual, 0.75 : i32",
	Operands: []ir.ValueDef{{Name: "val", Type: &ir.AnySignlessInt}, {Name: "expected", Type: &ir.AnySignlessInt}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Props:    []ir.PropDef{{Name: "prob", Attr: &f64Prop}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"val", "expected", "res"}, Intrinsic{Args: "val expected prob", Overloads: "val"}},
	Format:   "$val `,` $expected `,` $prob attr-dict `:` type($val)",
}

var varAnnotationOp = ir.OpDef{
	Name:    "llvm.intr.var.annotation",
	Doc:     "Attaches a text to a variable.",
	Example: `"llvm.intr.var.annotation"(%p, %s, %s, %line, %s) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()`,
	Operands: []ir.ValueDef{
		{Name: "val", Type: &AnyPointer},
		{Name: "annotation", Type: &AnyPointer},
		{Name: "fileName", Type: &AnyPointer},
		{Name: "line", Type: &ir.OnlyI32},
		{Name: "attr", Type: &AnyPointer},
	},
	Traits: []ir.Trait{ir.SameType{"annotation", "fileName", "attr"}, Intrinsic{Overloads: "val annotation"}},
}

var ptrAnnotationOp = ir.OpDef{
	Name:    "llvm.intr.ptr.annotation",
	Doc:     "Attaches a text to a pointer.",
	Example: `%q = "llvm.intr.ptr.annotation"(%p, %s, %s, %line, %s) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr`,
	Operands: []ir.ValueDef{
		{Name: "ptr", Type: &AnyPointer},
		{Name: "annotation", Type: &AnyPointer},
		{Name: "fileName", Type: &AnyPointer},
		{Name: "line", Type: &ir.OnlyI32},
		{Name: "attr", Type: &AnyPointer},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyPointer}},
	Traits: []ir.Trait{
		ir.SameType{"res", "ptr"},
		ir.SameType{"annotation", "fileName", "attr"},
		Intrinsic{Overloads: "res fileName"},
	},
}

var annotationOp = ir.OpDef{
	Name:    "llvm.intr.annotation",
	Doc:     "Attaches a text to an integer.",
	Example: `%b = "llvm.intr.annotation"(%a, %s, %s, %line) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32`,
	Operands: []ir.ValueDef{
		{Name: "integer", Type: &ir.AnySignlessInt},
		{Name: "annotation", Type: &AnyPointer},
		{Name: "fileName", Type: &AnyPointer},
		{Name: "line", Type: &ir.OnlyI32},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &ir.AnySignlessInt}},
	Traits: []ir.Trait{
		ir.SameType{"res", "integer"},
		ir.SameType{"annotation", "fileName"},
		Intrinsic{Overloads: "res fileName"},
	},
}

var trapOp = ir.OpDef{
	Name:    "llvm.intr.trap",
	Doc:     "Stops the program.",
	Example: "llvm.intr.trap",
	Traits:  []ir.Trait{Intrinsic{}},
	Format:  "attr-dict",
}

var debugTrapOp = ir.OpDef{
	Name:    "llvm.intr.debugtrap",
	Doc:     "Stops in the debugger.",
	Example: "llvm.intr.debugtrap",
	Traits:  []ir.Trait{Intrinsic{}},
	Format:  "attr-dict",
}

var uBSanTrapOp = ir.OpDef{
	Name:    "llvm.intr.ubsantrap",
	Doc:     "Stops the program, with a code for the undefined behaviour.",
	Example: "llvm.intr.ubsantrap <{failureKind = 1 : i8}>",
	Props:   []ir.PropDef{{Name: "failureKind", Attr: &i8Prop}},
	Traits:  []ir.Trait{Intrinsic{Args: "failureKind"}},
	Format:  "prop-dict attr-dict",
}

var ehTypeidForOp = ir.OpDef{
	Name:     "llvm.intr.eh.typeid.for",
	Doc:      "Gives the number of an exception's type.",
	Example:  "%n = llvm.intr.eh.typeid.for %p : (!llvm.ptr) -> i32",
	Operands: []ir.ValueDef{{Name: "type_info", Type: &AnyPointer}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Traits:   []ir.Trait{Intrinsic{Overloads: "type_info"}},
	Format:   "$type_info attr-dict `:` functional-type(operands, results)",
}

var dbgDeclareOp = ir.OpDef{
	Name:     "llvm.intr.dbg.declare",
	Doc:      "Tells the debugger where a variable lives.",
	Example:  `llvm.intr.dbg.declare #llvm.di_local_variable<scope = #llvm.di_file<"a.c" in "">> = %p : !llvm.ptr`,
	Operands: []ir.ValueDef{{Name: "addr", Type: &AnyPointer}},
	Props: []ir.PropDef{
		{Name: "varInfo", Attr: &DILocalVariable},
		{Name: "locationExpr", Attr: &DIExpression, Default: "<>"},
	},
	Format: "qualified($varInfo) (qualified($locationExpr)^)? `=` $addr `:` type($addr) attr-dict",
}

var dbgValueOp = ir.OpDef{
	Name:     "llvm.intr.dbg.value",
	Doc:      "Tells the debugger a variable's value.",
	Example:  `llvm.intr.dbg.value #llvm.di_local_variable<scope = #llvm.di_file<"a.c" in "">> = %v : i32`,
	Operands: []ir.ValueDef{{Name: "value", Type: &AnyType}},
	Props: []ir.PropDef{
		{Name: "varInfo", Attr: &DILocalVariable},
		{Name: "locationExpr", Attr: &DIExpression, Default: "<>"},
	},
	Format: "qualified($varInfo) (qualified($locationExpr)^)? `=` $value `:` type($value) attr-dict",
}

var dbgLabelOp = ir.OpDef{
	Name:    "llvm.intr.dbg.label",
	Doc:     "Tells the debugger where a label is.",
	Example: `llvm.intr.dbg.label #llvm.di_label<scope = #llvm.di_file<"a.c" in "">>`,
	Props:   []ir.PropDef{{Name: "label", Attr: &DILabel}},
	Format:  "$label attr-dict",
}
