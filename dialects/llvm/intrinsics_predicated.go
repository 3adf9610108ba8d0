package llvm

import "github.com/strata-compiler/strata/ir"

var predicatedInt = ir.OpDef{
	Operands: []ir.ValueDef{
		{Name: "lhs", Type: &intVector},
		{Name: "rhs", Type: &intVector},
		{Name: "mask", Type: &boolVector},
		{Name: "evl", Type: &ir.OnlyI32},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:   ir.Pure,
	Traits:  []ir.Trait{Intrinsic{Overloads: "res"}},
}

var vpAddOp = ir.OpDef{
	Name: "llvm.intr.vp.add", Like: &predicatedInt, Doc: "Does llvm.add on the active lanes.",
	Example: `%r = "llvm.intr.vp.add"(%a, %b, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var vpSubOp = ir.OpDef{
	Name: "llvm.intr.vp.sub", Like: &predicatedInt, Doc: "Does llvm.sub on the active lanes.",
	Example: `%r = "llvm.intr.vp.sub"(%a, %b, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var vpMulOp = ir.OpDef{
	Name: "llvm.intr.vp.mul", Like: &predicatedInt, Doc: "Does llvm.mul on the active lanes.",
	Example: `%r = "llvm.intr.vp.mul"(%a, %b, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var vpSdivOp = ir.OpDef{
	Name: "llvm.intr.vp.sdiv", Like: &predicatedInt, Doc: "Does llvm.sdiv on the active lanes.",
	Example: `%r = "llvm.intr.vp.sdiv"(%a, %b, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var vpUdivOp = ir.OpDef{
	Name: "llvm.intr.vp.udiv", Like: &predicatedInt, Doc: "Does llvm.udiv on the active lanes.",
	Example: `%r = "llvm.intr.vp.udiv"(%a, %b, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var vpSremOp = ir.OpDef{
	Name: "llvm.intr.vp.srem", Like: &predicatedInt, Doc: "Does llvm.srem on the active lanes.",
	Example: `%r = "llvm.intr.vp.srem"(%a, %b, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var vpUremOp = ir.OpDef{
	Name: "llvm.intr.vp.urem", Like: &predicatedInt, Doc: "Does llvm.urem on the active lanes.",
	Example: `%r = "llvm.intr.vp.urem"(%a, %b, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var vpAshrOp = ir.OpDef{
	Name: "llvm.intr.vp.ashr", Like: &predicatedInt, Doc: "Does llvm.ashr on the active lanes.",
	Example: `%r = "llvm.intr.vp.ashr"(%a, %b, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var vpLshrOp = ir.OpDef{
	Name: "llvm.intr.vp.lshr", Like: &predicatedInt, Doc: "Does llvm.lshr on the active lanes.",
	Example: `%r = "llvm.intr.vp.lshr"(%a, %b, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var vpShlOp = ir.OpDef{
	Name: "llvm.intr.vp.shl", Like: &predicatedInt, Doc: "Does llvm.shl on the active lanes.",
	Example: `%r = "llvm.intr.vp.shl"(%a, %b, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var vpOrOp = ir.OpDef{
	Name: "llvm.intr.vp.or", Like: &predicatedInt, Doc: "Does llvm.or on the active lanes.",
	Example: `%r = "llvm.intr.vp.or"(%a, %b, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var vpAndOp = ir.OpDef{
	Name: "llvm.intr.vp.and", Like: &predicatedInt, Doc: "Does llvm.and on the active lanes.",
	Example: `%r = "llvm.intr.vp.and"(%a, %b, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var vpXorOp = ir.OpDef{
	Name: "llvm.intr.vp.xor", Like: &predicatedInt, Doc: "Does llvm.xor on the active lanes.",
	Example: `%r = "llvm.intr.vp.xor"(%a, %b, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var vpSmaxOp = ir.OpDef{
	Name: "llvm.intr.vp.smax", Like: &predicatedInt, Doc: "Does llvm.intr.smax on the active lanes.",
	Example: `%r = "llvm.intr.vp.smax"(%a, %b, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var vpSminOp = ir.OpDef{
	Name: "llvm.intr.vp.smin", Like: &predicatedInt, Doc: "Does llvm.intr.smin on the active lanes.",
	Example: `%r = "llvm.intr.vp.smin"(%a, %b, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var vpUmaxOp = ir.OpDef{
	Name: "llvm.intr.vp.umax", Like: &predicatedInt, Doc: "Does llvm.intr.umax on the active lanes.",
	Example: `%r = "llvm.intr.vp.umax"(%a, %b, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var vpUminOp = ir.OpDef{
	Name: "llvm.intr.vp.umin", Like: &predicatedInt, Doc: "Does llvm.intr.umin on the active lanes.",
	Example: `%r = "llvm.intr.vp.umin"(%a, %b, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var predicatedFloat = ir.OpDef{
	Operands: []ir.ValueDef{
		{Name: "lhs", Type: &floatVector},
		{Name: "rhs", Type: &floatVector},
		{Name: "mask", Type: &boolVector},
		{Name: "evl", Type: &ir.OnlyI32},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:   ir.Pure,
	Traits:  []ir.Trait{Intrinsic{Overloads: "res"}},
}

var vpFaddOp = ir.OpDef{
	Name: "llvm.intr.vp.fadd", Like: &predicatedFloat, Doc: "Does llvm.fadd on the active lanes.",
	Example: `%r = "llvm.intr.vp.fadd"(%a, %b, %m, %n) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>`,
}

var vpFsubOp = ir.OpDef{
	Name: "llvm.intr.vp.fsub", Like: &predicatedFloat, Doc: "Does llvm.fsub on the active lanes.",
	Example: `%r = "llvm.intr.vp.fsub"(%a, %b, %m, %n) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>`,
}

var vpFmulOp = ir.OpDef{
	Name: "llvm.intr.vp.fmul", Like: &predicatedFloat, Doc: "Does llvm.fmul on the active lanes.",
	Example: `%r = "llvm.intr.vp.fmul"(%a, %b, %m, %n) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>`,
}

var vpFdivOp = ir.OpDef{
	Name: "llvm.intr.vp.fdiv", Like: &predicatedFloat, Doc: "Does llvm.fdiv on the active lanes.",
	Example: `%r = "llvm.intr.vp.fdiv"(%a, %b, %m, %n) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>`,
}

var vpFremOp = ir.OpDef{
	Name: "llvm.intr.vp.frem", Like: &predicatedFloat, Doc: "Does llvm.frem on the active lanes.",
	Example: `%r = "llvm.intr.vp.frem"(%a, %b, %m, %n) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>`,
}

var vpFnegOp = ir.OpDef{
	Name:    "llvm.intr.vp.fneg",
	Doc:     "Does llvm.fneg on the active lanes.",
	Example: `%r = "llvm.intr.vp.fneg"(%a, %m, %n) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>`,
	Operands: []ir.ValueDef{
		{Name: "op", Type: &floatVector},
		{Name: "mask", Type: &boolVector},
		{Name: "evl", Type: &ir.OnlyI32},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:   ir.Pure,
	Traits:  []ir.Trait{Intrinsic{Overloads: "res"}},
}

var predicatedTernary = ir.OpDef{
	Operands: []ir.ValueDef{
		{Name: "op1", Type: &floatVector},
		{Name: "op2", Type: &floatVector},
		{Name: "op3", Type: &floatVector},
		{Name: "mask", Type: &boolVector},
		{Name: "evl", Type: &ir.OnlyI32},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:   ir.Pure,
	Traits:  []ir.Trait{Intrinsic{Overloads: "res"}},
}

var vpFmuladdOp = ir.OpDef{
	Name: "llvm.intr.vp.fmuladd", Like: &predicatedTernary, Doc: "Does llvm.intr.fmuladd on the active lanes.",
	Example: `%r = "llvm.intr.vp.fmuladd"(%a, %b, %c, %m, %n) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>`,
}

var vpFmaOp = ir.OpDef{
	Name: "llvm.intr.vp.fma", Like: &predicatedTernary, Doc: "Does llvm.intr.fma on the active lanes.",
	Example: `%r = "llvm.intr.vp.fma"(%a, %b, %c, %m, %n) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>`,
}
