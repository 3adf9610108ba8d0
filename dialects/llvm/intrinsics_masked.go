package llvm

import "github.com/strata-compiler/strata/ir"

var maskedLoadOp = ir.OpDef{
	Name:    "llvm.intr.masked.load",
	Doc:     "Reads the lanes that a mask selects.",
	Example: "%v = llvm.intr.masked.load %p, %m {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>",
	Operands: []ir.ValueDef{
		{Name: "data", Type: &AnyPointer},
		{Name: "mask", Type: &boolVector},
		{Name: "pass_thru", Type: &AnyVector, Arity: ir.Optional},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyVector}},
	Props:   []ir.PropDef{{Name: "alignment", Attr: &ir.I32Prop}, {Name: "nontemporal", Attr: &ir.UnitProp}},
	Traits:  []ir.Trait{Intrinsic{Args: "data mask pass_thru", Overloads: "res data", Aligned: "data"}},
	Format:  "operands attr-dict `:` functional-type(operands, results)",
}

var maskedStoreOp = ir.OpDef{
	Name:    "llvm.intr.masked.store",
	Doc:     "Writes the lanes that a mask selects.",
	Example: "llvm.intr.masked.store %v, %p, %m {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr",
	Operands: []ir.ValueDef{
		{Name: "value", Type: &AnyVector},
		{Name: "data", Type: &AnyPointer},
		{Name: "mask", Type: &boolVector},
	},
	Props:  []ir.PropDef{{Name: "alignment", Attr: &ir.I32Prop}},
	Traits: []ir.Trait{Intrinsic{Overloads: "value data", Aligned: "data"}},
	Format: "$value `,` $data `,` $mask attr-dict `:` type($value) `,` type($mask) `into` type($data)",
}

var maskedGatherOp = ir.OpDef{
	Name:    "llvm.intr.masked.gather",
	Doc:     "Reads through the pointers that a mask selects.",
	Example: "%v = llvm.intr.masked.gather %p, %m {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>",
	Operands: []ir.ValueDef{
		{Name: "ptrs", Type: &pointerVector},
		{Name: "mask", Type: &boolVector},
		{Name: "pass_thru", Type: &AnyVector, Arity: ir.Variadic},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyVector}},
	Props:   []ir.PropDef{{Name: "alignment", Attr: &ir.I32Prop}},
	Traits:  []ir.Trait{Intrinsic{Args: "ptrs mask pass_thru", Overloads: "res ptrs", Aligned: "ptrs"}},
	Format:  "operands attr-dict `:` functional-type(operands, results)",
}

var maskedScatterOp = ir.OpDef{
	Name:    "llvm.intr.masked.scatter",
	Doc:     "Writes through the pointers that a mask selects.",
	Example: "llvm.intr.masked.scatter %v, %p, %m {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>",
	Operands: []ir.ValueDef{
		{Name: "value", Type: &AnyVector},
		{Name: "ptrs", Type: &pointerVector},
		{Name: "mask", Type: &boolVector},
	},
	Props:  []ir.PropDef{{Name: "alignment", Attr: &ir.I32Prop}},
	Traits: []ir.Trait{Intrinsic{Overloads: "value ptrs", Aligned: "ptrs"}},
	Format: "$value `,` $ptrs `,` $mask attr-dict `:` type($value) `,` type($mask) `into` type($ptrs)",
}

var maskedExpandLoadOp = ir.OpDef{
	Name:    "llvm.intr.masked.expandload",
	Doc:     "Reads adjacent elements into the lanes that a mask selects.",
	Example: `%v = "llvm.intr.masked.expandload"(%p, %m, %w) : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>`,
	Operands: []ir.ValueDef{
		{Name: "ptr", Type: &AnyPointer},
		{Name: "mask", Type: &boolVector},
		{Name: "passthru", Type: &AnyVector},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Props: []ir.PropDef{
		{Name: "arg_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "res_attrs", Attr: &ir.DictArray, Optional: true},
	},
	Traits: []ir.Trait{Intrinsic{Overloads: "res"}},
}

var maskedCompressStoreOp = ir.OpDef{
	Name:    "llvm.intr.masked.compressstore",
	Doc:     "Writes the lanes that a mask selects next to each other.",
	Example: `"llvm.intr.masked.compressstore"(%v, %p, %m) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()`,
	Operands: []ir.ValueDef{
		{Name: "value", Type: &AnyVector},
		{Name: "ptr", Type: &AnyPointer},
		{Name: "mask", Type: &boolVector},
	},
	Props: []ir.PropDef{
		{Name: "arg_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "res_attrs", Attr: &ir.DictArray, Optional: true},
	},
	Traits: []ir.Trait{Intrinsic{Overloads: "value"}},
}

var matrixColumnMajorLoadOp = ir.OpDef{
	Name:     "llvm.intr.matrix.column.major.load",
	Doc:      "Reads a matrix by columns.",
	Example:  "%m = llvm.intr.matrix.column.major.load %p, <stride = %s> {isVolatile = false, rows = 2 : i32, columns = 2 : i32} : vector<4xf32> from !llvm.ptr stride i64",
	Operands: []ir.ValueDef{{Name: "data", Type: &AnyPointer}, {Name: "stride", Type: &ir.AnySignlessInt}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyVector}},
	Props: []ir.PropDef{
		{Name: "isVolatile", Attr: &ir.BoolProp},
		{Name: "rows", Attr: &ir.I32Prop},
		{Name: "columns", Attr: &ir.I32Prop},
	},
	Traits: []ir.Trait{Intrinsic{Args: "data stride isVolatile rows columns", Overloads: "res stride", Aligned: "data"}},
	Format: "$data `,` `<` `stride` `=` $stride `>` attr-dict `:` type($res) `from` type($data) `stride` type($stride)",
}

var matrixColumnMajorStoreOp = ir.OpDef{
	Name:    "llvm.intr.matrix.column.major.store",
	Doc:     "Writes a matrix by columns.",
	Example: "llvm.intr.matrix.column.major.store %m, %p, <stride = %s> {isVolatile = false, rows = 2 : i32, columns = 2 : i32} : vector<4xf32> to !llvm.ptr stride i64",
	Operands: []ir.ValueDef{
		{Name: "matrix", Type: &AnyVector},
		{Name: "data", Type: &AnyPointer},
		{Name: "stride", Type: &ir.AnySignlessInt},
	},
	Props: []ir.PropDef{
		{Name: "isVolatile", Attr: &ir.BoolProp},
		{Name: "rows", Attr: &ir.I32Prop},
		{Name: "columns", Attr: &ir.I32Prop},
	},
	Traits: []ir.Trait{Intrinsic{Args: "matrix data stride isVolatile rows columns", Overloads: "matrix stride", Aligned: "data"}},
	Format: "$matrix `,` $data `,` `<` `stride` `=` $stride `>` attr-dict `:` type($matrix) `to` type($data) " +
		"`stride` type($stride)",
}

var matrixMultiplyOp = ir.OpDef{
	Name:     "llvm.intr.matrix.multiply",
	Doc:      "Multiplies matrices.",
	Example:  "%m = llvm.intr.matrix.multiply %a, %b {lhs_rows = 2 : i32, lhs_columns = 2 : i32, rhs_columns = 2 : i32} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>",
	Operands: []ir.ValueDef{{Name: "lhs", Type: &AnyVector}, {Name: "rhs", Type: &AnyVector}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyVector}},
	Props: []ir.PropDef{
		{Name: "lhs_rows", Attr: &ir.I32Prop},
		{Name: "lhs_columns", Attr: &ir.I32Prop},
		{Name: "rhs_columns", Attr: &ir.I32Prop},
	},
	Traits: []ir.Trait{Intrinsic{Args: "lhs rhs lhs_rows lhs_columns rhs_columns", Overloads: "res lhs rhs"}},
	Format: "$lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type($res)",
}

var matrixTransposeOp = ir.OpDef{
	Name:     "llvm.intr.matrix.transpose",
	Doc:      "Transposes a matrix.",
	Example:  "%t = llvm.intr.matrix.transpose %m {rows = 2 : i32, columns = 2 : i32} : vector<4xf32> into vector<4xf32>",
	Operands: []ir.ValueDef{{Name: "matrix", Type: &AnyVector}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyVector}},
	Props:    []ir.PropDef{{Name: "rows", Attr: &ir.I32Prop}, {Name: "columns", Attr: &ir.I32Prop}},
	Traits:   []ir.Trait{Intrinsic{Args: "matrix rows columns", Overloads: "res"}},
	Format:   "$matrix attr-dict `:` type($matrix) `into` type($res)",
}
