package llvm

import "github.com/strata-compiler/strata/ir"

var predicatedIntReduction = ir.OpDef{
	Operands: []ir.ValueDef{
		{Name: "start_value", Type: &ir.AnySignlessInt},
		{Name: "val", Type: &intVector},
		{Name: "mask", Type: &boolVector},
		{Name: "evl", Type: &ir.OnlyI32},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:   ir.Pure,
	Traits:  []ir.Trait{Intrinsic{Overloads: "val"}},
}

var vpReduceAddOp = ir.OpDef{
	Name: "llvm.intr.vp.reduce.add", Like: &predicatedIntReduction, Doc: "Gives the sum of an integer and the active lanes.",
	Example: `%r = "llvm.intr.vp.reduce.add"(%a, %b, %m, %n) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32`,
}

var vpReduceMulOp = ir.OpDef{
	Name: "llvm.intr.vp.reduce.mul", Like: &predicatedIntReduction, Doc: "Gives the product of an integer and the active lanes.",
	Example: `%r = "llvm.intr.vp.reduce.mul"(%a, %b, %m, %n) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32`,
}

var vpReduceAndOp = ir.OpDef{
	Name: "llvm.intr.vp.reduce.and", Like: &predicatedIntReduction, Doc: "Gives the bitwise and of an integer and the active lanes.",
	Example: `%r = "llvm.intr.vp.reduce.and"(%a, %b, %m, %n) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32`,
}

var vpReduceOrOp = ir.OpDef{
	Name: "llvm.intr.vp.reduce.or", Like: &predicatedIntReduction, Doc: "Gives the bitwise or of an integer and the active lanes.",
	Example: `%r = "llvm.intr.vp.reduce.or"(%a, %b, %m, %n) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32`,
}

var vpReduceXorOp = ir.OpDef{
	Name: "llvm.intr.vp.reduce.xor", Like: &predicatedIntReduction, Doc: "Gives the bitwise exclusive or of an integer and the active lanes.",
	Example: `%r = "llvm.intr.vp.reduce.xor"(%a, %b, %m, %n) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32`,
}

var vpReduceSmaxOp = ir.OpDef{
	Name: "llvm.intr.vp.reduce.smax", Like: &predicatedIntReduction, Doc: "Gives the signed maximum of an integer and the active lanes.",
	Example: `%r = "llvm.intr.vp.reduce.smax"(%a, %b, %m, %n) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32`,
}

var vpReduceSminOp = ir.OpDef{
	Name: "llvm.intr.vp.reduce.smin", Like: &predicatedIntReduction, Doc: "Gives the signed minimum of an integer and the active lanes.",
	Example: `%r = "llvm.intr.vp.reduce.smin"(%a, %b, %m, %n) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32`,
}

var vpReduceUmaxOp = ir.OpDef{
	Name: "llvm.intr.vp.reduce.umax", Like: &predicatedIntReduction, Doc: "Gives the unsigned maximum of an integer and the active lanes.",
	Example: `%r = "llvm.intr.vp.reduce.umax"(%a, %b, %m, %n) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32`,
}

var vpReduceUminOp = ir.OpDef{
	Name: "llvm.intr.vp.reduce.umin", Like: &predicatedIntReduction, Doc: "Gives the unsigned minimum of an integer and the active lanes.",
	Example: `%r = "llvm.intr.vp.reduce.umin"(%a, %b, %m, %n) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32`,
}

var predicatedFloatReduction = ir.OpDef{
	Operands: []ir.ValueDef{
		{Name: "start_value", Type: &AnyFloat},
		{Name: "val", Type: &floatVector},
		{Name: "mask", Type: &boolVector},
		{Name: "evl", Type: &ir.OnlyI32},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:   ir.Pure,
	Traits:  []ir.Trait{Intrinsic{Overloads: "val"}},
}

var vpReduceFaddOp = ir.OpDef{
	Name: "llvm.intr.vp.reduce.fadd", Like: &predicatedFloatReduction, Doc: "Gives the sum of a float and the active lanes.",
	Example: `%r = "llvm.intr.vp.reduce.fadd"(%a, %b, %m, %n) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32`,
}

var vpReduceFmulOp = ir.OpDef{
	Name: "llvm.intr.vp.reduce.fmul", Like: &predicatedFloatReduction, Doc: "Gives the product of a float and the active lanes.",
	Example: `%r = "llvm.intr.vp.reduce.fmul"(%a, %b, %m, %n) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32`,
}

var vpReduceFmaxOp = ir.OpDef{
	Name: "llvm.intr.vp.reduce.fmax", Like: &predicatedFloatReduction, Doc: "Gives the maximum of a float and the active lanes.",
	Example: `%r = "llvm.intr.vp.reduce.fmax"(%a, %b, %m, %n) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32`,
}

var vpReduceFminOp = ir.OpDef{
	Name: "llvm.intr.vp.reduce.fmin", Like: &predicatedFloatReduction, Doc: "Gives the minimum of a float and the active lanes.",
	Example: `%r = "llvm.intr.vp.reduce.fmin"(%a, %b, %m, %n) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32`,
}

var predicatedSelect = ir.OpDef{
	Operands: []ir.ValueDef{
		{Name: "cond", Type: &boolVector},
		{Name: "true_val", Type: &AnyVector},
		{Name: "false_val", Type: &AnyVector},
		{Name: "evl", Type: &ir.OnlyI32},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:   ir.Pure,
	Traits:  []ir.Trait{Intrinsic{Overloads: "true_val"}},
}

var vpSelectOp = ir.OpDef{
	Name: "llvm.intr.vp.select", Like: &predicatedSelect, Doc: "Chooses between two vectors lane by lane, up to a length.",
	Example: `%r = "llvm.intr.vp.select"(%m, %a, %b, %n) : (vector<4xi1>, vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>`,
}

var vpMergeOp = ir.OpDef{
	Name: "llvm.intr.vp.merge", Like: &predicatedSelect, Doc: "Chooses between two vectors lane by lane, taking the second past a length.",
	Example: `%r = "llvm.intr.vp.merge"(%m, %a, %b, %n) : (vector<4xi1>, vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>`,
}

var vpLoadOp = ir.OpDef{
	Name:    "llvm.intr.vp.load",
	Doc:     "Reads the active lanes.",
	Example: `%r = "llvm.intr.vp.load"(%a, %m, %n) : (!llvm.ptr, vector<4xi1>, i32) -> vector<4xi32>`,
	Operands: []ir.ValueDef{
		{Name: "ptr", Type: &AnyPointer},
		{Name: "mask", Type: &boolVector},
		{Name: "evl", Type: &ir.OnlyI32},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Traits:  []ir.Trait{Intrinsic{Overloads: "res ptr"}},
}

var vpStoreOp = ir.OpDef{
	Name:    "llvm.intr.vp.store",
	Doc:     "Writes the active lanes.",
	Example: `"llvm.intr.vp.store"(%a, %b, %m, %n) : (vector<4xi32>, !llvm.ptr, vector<4xi1>, i32) -> ()`,
	Operands: []ir.ValueDef{
		{Name: "val", Type: &AnyVector},
		{Name: "ptr", Type: &AnyPointer},
		{Name: "mask", Type: &boolVector},
		{Name: "evl", Type: &ir.OnlyI32},
	},
	Traits: []ir.Trait{Intrinsic{Overloads: "val ptr"}},
}

var vpStridedLoadOp = ir.OpDef{
	Name:    "llvm.intr.experimental.vp.strided.load",
	Doc:     "Reads the active lanes, a stride apart.",
	Example: `%r = "llvm.intr.experimental.vp.strided.load"(%a, %b, %m, %n) : (!llvm.ptr, i64, vector<4xi1>, i32) -> vector<4xi32>`,
	Operands: []ir.ValueDef{
		{Name: "ptr", Type: &AnyPointer},
		{Name: "stride", Type: &ir.AnySignlessInt},
		{Name: "mask", Type: &boolVector},
		{Name: "evl", Type: &ir.OnlyI32},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Traits:  []ir.Trait{Intrinsic{Overloads: "res ptr stride"}},
}

var vpStridedStoreOp = ir.OpDef{
	Name:    "llvm.intr.experimental.vp.strided.store",
	Doc:     "Writes the active lanes, a stride apart.",
	Example: `"llvm.intr.experimental.vp.strided.store"(%a, %b, %c, %m, %n) : (vector<4xi32>, !llvm.ptr, i64, vector<4xi1>, i32) -> ()`,
	Operands: []ir.ValueDef{
		{Name: "val", Type: &AnyVector},
		{Name: "ptr", Type: &AnyPointer},
		{Name: "stride", Type: &ir.AnySignlessInt},
		{Name: "mask", Type: &boolVector},
		{Name: "evl", Type: &ir.OnlyI32},
	},
	Traits: []ir.Trait{Intrinsic{Overloads: "val ptr stride"}},
}

var predicatedIntCast = ir.OpDef{
	Operands: []ir.ValueDef{
		{Name: "src", Type: &intVector},
		{Name: "mask", Type: &boolVector},
		{Name: "evl", Type: &ir.OnlyI32},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:   ir.Pure,
	Traits:  []ir.Trait{Intrinsic{Overloads: "res src"}},
}

var vpTruncOp = ir.OpDef{
	Name: "llvm.intr.vp.trunc", Like: &predicatedIntCast, Doc: "Does llvm.trunc on the active lanes.",
	Example: `%r = "llvm.intr.vp.trunc"(%a, %m, %n) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var vpZextOp = ir.OpDef{
	Name: "llvm.intr.vp.zext", Like: &predicatedIntCast, Doc: "Does llvm.zext on the active lanes.",
	Example: `%r = "llvm.intr.vp.zext"(%a, %m, %n) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>`,
}

var vpSextOp = ir.OpDef{
	Name: "llvm.intr.vp.sext", Like: &predicatedIntCast, Doc: "Does llvm.sext on the active lanes.",
	Example: `%r = "llvm.intr.vp.sext"(%a, %m, %n) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>`,
}

var vpUitofpOp = ir.OpDef{
	Name: "llvm.intr.vp.uitofp", Like: &predicatedIntCast, Doc: "Does llvm.uitofp on the active lanes.",
	Example: `%r = "llvm.intr.vp.uitofp"(%a, %m, %n) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>`,
}

var vpSitofpOp = ir.OpDef{
	Name: "llvm.intr.vp.sitofp", Like: &predicatedIntCast, Doc: "Does llvm.sitofp on the active lanes.",
	Example: `%r = "llvm.intr.vp.sitofp"(%a, %m, %n) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>`,
}

var vpInttoptrOp = ir.OpDef{
	Name: "llvm.intr.vp.inttoptr", Like: &predicatedIntCast, Doc: "Does llvm.inttoptr on the active lanes.",
	Example: `%r = "llvm.intr.vp.inttoptr"(%a, %m, %n) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4x!llvm.ptr>`,
}

var predicatedFloatCast = ir.OpDef{
	Operands: []ir.ValueDef{
		{Name: "src", Type: &floatVector},
		{Name: "mask", Type: &boolVector},
		{Name: "evl", Type: &ir.OnlyI32},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:   ir.Pure,
	Traits:  []ir.Trait{Intrinsic{Overloads: "res src"}},
}

var vpFptruncOp = ir.OpDef{
	Name: "llvm.intr.vp.fptrunc", Like: &predicatedFloatCast, Doc: "Does llvm.fptrunc on the active lanes.",
	Example: `%r = "llvm.intr.vp.fptrunc"(%a, %m, %n) : (vector<4xf64>, vector<4xi1>, i32) -> vector<4xf32>`,
}

var vpFpextOp = ir.OpDef{
	Name: "llvm.intr.vp.fpext", Like: &predicatedFloatCast, Doc: "Does llvm.fpext on the active lanes.",
	Example: `%r = "llvm.intr.vp.fpext"(%a, %m, %n) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf64>`,
}

var vpFptouiOp = ir.OpDef{
	Name: "llvm.intr.vp.fptoui", Like: &predicatedFloatCast, Doc: "Does llvm.fptoui on the active lanes.",
	Example: `%r = "llvm.intr.vp.fptoui"(%a, %m, %n) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var vpFptosiOp = ir.OpDef{
	Name: "llvm.intr.vp.fptosi", Like: &predicatedFloatCast, Doc: "Does llvm.fptosi on the active lanes.",
	Example: `%r = "llvm.intr.vp.fptosi"(%a, %m, %n) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>`,
}

var vpPtrtointOp = ir.OpDef{
	Name:    "llvm.intr.vp.ptrtoint",
	Doc:     "Does llvm.ptrtoint on the active lanes.",
	Example: `%r = "llvm.intr.vp.ptrtoint"(%a, %m, %n) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> vector<4xi64>`,
	Operands: []ir.ValueDef{
		{Name: "src", Type: &pointerVector},
		{Name: "mask", Type: &boolVector},
		{Name: "evl", Type: &ir.OnlyI32},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:   ir.Pure,
	Traits:  []ir.Trait{Intrinsic{Overloads: "res src"}},
}
