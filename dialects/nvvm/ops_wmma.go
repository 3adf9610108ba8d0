package nvvm

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

var wmmaLoadOp = ir.OpDef{
	Name: "nvvm.wmma.load",
	Doc:  "Loads the warp's fragment of a matrix.",
	Example: "%r = nvvm.wmma.load %ptr, %stride {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<row>, " +
		"eltype = #nvvm.mma_type<f64>, frag = #nvvm.mma_frag<a>} : (!llvm.ptr) -> f64",
	Operands: []ir.ValueDef{{Name: "ptr", Type: &llvm.AnyPointer}, {Name: "stride", Type: &ir.OnlyI32}},
	Results:  []ir.ValueDef{{Name: "res", Type: &llvm.AnyType}},
	Props: []ir.PropDef{
		{Name: "m", Attr: &ir.I32Prop}, {Name: "n", Attr: &ir.I32Prop}, {Name: "k", Attr: &ir.I32Prop},
		{Name: "layout", Attr: &layoutEnum}, {Name: "eltype", Attr: &elemEnum}, {Name: "frag", Attr: &fragmentEnum},
	},
	Format: "$ptr `,` $stride attr-dict `:` functional-type($ptr, $res)",
}

var wmmaStoreOp = ir.OpDef{
	Name: "nvvm.wmma.store",
	Doc:  "Stores the warp's fragment of a matrix.",
	Example: "nvvm.wmma.store %ptr, %stride, %d, %d {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<row>, " +
		"eltype = #nvvm.mma_type<f64>} : !llvm.ptr, f64, f64",
	Operands: []ir.ValueDef{
		{Name: "ptr", Type: &llvm.AnyPointer}, {Name: "args", Type: &llvm.AnyType, Arity: ir.Variadic},
		{Name: "stride", Type: &ir.OnlyI32},
	},
	Props: []ir.PropDef{
		{Name: "m", Attr: &ir.I32Prop}, {Name: "n", Attr: &ir.I32Prop}, {Name: "k", Attr: &ir.I32Prop},
		{Name: "layout", Attr: &layoutEnum}, {Name: "eltype", Attr: &elemEnum},
	},
	Format: "$ptr `,` $stride `,` $args attr-dict `:` qualified(type($ptr)) `,` type($args)",
}

var wmmaMmaOp = ir.OpDef{
	Name: "nvvm.wmma.mma",
	Doc:  "Computes A * B + C on fragments.",
	Example: "%r = nvvm.wmma.mma %d, %d, %d, %d {m = 8 : i32, n = 8 : i32, k = 4 : i32, layoutA = #nvvm.mma_layout<row>, " +
		"layoutB = #nvvm.mma_layout<col>, eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>} : (f64, f64, " +
		"f64, f64) -> !llvm.struct<(f64, f64)>",
	Operands: []ir.ValueDef{{Name: "args", Type: &llvm.AnyType, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "res", Type: &llvm.AnyStruct}},
	Props: []ir.PropDef{
		{Name: "m", Attr: &ir.I32Prop}, {Name: "n", Attr: &ir.I32Prop}, {Name: "k", Attr: &ir.I32Prop},
		{Name: "layoutA", Attr: &layoutEnum}, {Name: "layoutB", Attr: &layoutEnum}, {Name: "eltypeA", Attr: &elemEnum},
		{Name: "eltypeB", Attr: &elemEnum},
	},
	Format: "$args attr-dict `:` functional-type($args, $res)",
}

var ldMatrixOp = ir.OpDef{
	Name: "nvvm.ldmatrix",
	Doc:  "Loads 1, 2 or 4 small matrices from shared memory, for mma.",
	Example: "%r = nvvm.ldmatrix %shared {num = 1 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m " +
		"= 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : (!llvm.ptr<3>) -> i32",
	Operands: []ir.ValueDef{{Name: "ptr", Type: &sharedPtr}},
	Results:  []ir.ValueDef{{Name: "res"}},
	Props: []ir.PropDef{
		{Name: "num", Attr: &ir.I32Prop}, {Name: "layout", Attr: &layoutEnum}, {Name: "shape", Attr: &MatrixShape},
		{Name: "eltType", Attr: &matrixElemEnum},
	},
	Format: "$ptr attr-dict `:` functional-type($ptr, $res)",
}

var stMatrixOp = ir.OpDef{
	Name: "nvvm.stmatrix",
	Doc:  "Stores 1, 2 or 4 small matrices to shared memory.",
	Example: "nvvm.stmatrix %shared, %x, %y {layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = " +
		"8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : !llvm.ptr<3>, i32, i32",
	Operands: []ir.ValueDef{{Name: "ptr", Type: &sharedPtr}, {Name: "sources", Type: &ir.OnlyI32, Arity: ir.Variadic}},
	Props: []ir.PropDef{
		{Name: "layout", Attr: &layoutEnum}, {Name: "shape", Attr: &MatrixShape}, {Name: "eltType", Attr: &matrixElemEnum},
	},
	Format: "$ptr `,` $sources attr-dict `:` type(operands)",
}
