package nvvm

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

var warpProduct = ir.OpDef{
	Embed:   Product{},
	Results: []ir.ValueDef{{Name: "res", Type: &llvm.AnyStruct}},
}

var mmaOp = ir.OpDef{
	Name: "nvvm.mma.sync",
	Doc:  "Computes A * B + C across a warp.",
	Example: "%r = nvvm.mma.sync A[%d] B[%d] C[%d, %d] {shape = #nvvm.shape<m = 8, n = 8, k = 4>, layoutA = " +
		"#nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>} : (f64, f64, f64) -> !llvm.struct<(f64, f64)>",
	Like: &warpProduct,
	Operands: []ir.ValueDef{
		{Name: "operandA", Type: &llvm.AnyType, Arity: ir.Variadic},
		{Name: "operandB", Type: &llvm.AnyType, Arity: ir.Variadic},
		{Name: "operandC", Type: &llvm.AnyType, Arity: ir.Variadic},
	},
	Props: []ir.PropDef{
		{Name: "shape", Attr: &Shape}, {Name: "b1Op", Attr: &bitOpEnum, Optional: true},
		{Name: "intOverflowBehavior", Attr: &overflowEnum, Optional: true}, {Name: "layoutA", Attr: &layoutEnum},
		{Name: "layoutB", Attr: &layoutEnum}, {Name: "multiplicandAPtxType", Attr: &elemEnum, Optional: true},
		{Name: "multiplicandBPtxType", Attr: &elemEnum, Optional: true},
	},
}

var mmaSpOp = ir.OpDef{
	Name: "nvvm.mma.sp.sync",
	Doc:  "Computes A * B + C across a warp, where half of A is zero and left out.",
	Example: "%r = nvvm.mma.sp.sync A[%h, %h] B[%h, %h] C[%a, %a, %a, %a] sparseMetadata[%x] selector[%c0] {shape = " +
		"#nvvm.shape<m = 16, n = 8, k = 16>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, " +
		"f32)>",
	Like: &warpProduct,
	Operands: []ir.ValueDef{
		{Name: "operandA", Type: &llvm.AnyType, Arity: ir.Variadic},
		{Name: "operandB", Type: &llvm.AnyType, Arity: ir.Variadic},
		{Name: "operandC", Type: &llvm.AnyType, Arity: ir.Variadic}, {Name: "sparseMetadata", Type: &ir.OnlyI32},
		{Name: "sparsitySelector", Type: &ir.OnlyI32},
	},
	Props: []ir.PropDef{
		{Name: "shape", Attr: &Shape}, {Name: "intOverflowBehavior", Attr: &overflowEnum, Optional: true},
		{Name: "multiplicandAPtxType", Attr: &elemEnum, Optional: true},
		{Name: "multiplicandBPtxType", Attr: &elemEnum, Optional: true}, {Name: "orderedMetadata", Attr: &ir.UnitProp},
		{Name: "kind", Attr: &mmaFamilyEnum, Optional: true},
	},
}

var scaledProduct = ir.OpDef{
	Embed:   Product{},
	Results: []ir.ValueDef{{Name: "res", Type: &llvm.AnyStruct}},
}

var mmaBlockScaleOp = ir.OpDef{
	Name: "nvvm.mma.block_scale",
	Doc:  "Computes A * B + C across a warp, with a scale for each block of A and B.",
	Example: "%r = nvvm.mma.block_scale A[%x, %x, %x, %x] B[%y, %y] C[%a, %a, %a, %a] scaleA[%x, %step, %step] scaleB[%y, " +
		"%step, %step] {shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, " +
		"multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = " +
		"#nvvm.block_scale_format<ue4m3>, kind = #nvvm.block_scale_kind<mxf4nvf4>} : (i32, i32, f32) -> " +
		"!llvm.struct<(f32, f32, f32, f32)>",
	Like: &scaledProduct,
	Operands: []ir.ValueDef{
		{Name: "operandA", Type: &llvm.AnyType, Arity: ir.Variadic},
		{Name: "operandB", Type: &llvm.AnyType, Arity: ir.Variadic},
		{Name: "operandC", Type: &llvm.AnyType, Arity: ir.Variadic}, {Name: "scaleAData", Type: &ir.OnlyI32},
		{Name: "byteIdA", Type: &onlyI16}, {Name: "threadIdA", Type: &onlyI16}, {Name: "scaleBData", Type: &ir.OnlyI32},
		{Name: "byteIdB", Type: &onlyI16}, {Name: "threadIdB", Type: &onlyI16},
	},
	Props: []ir.PropDef{
		{Name: "shape", Attr: &Shape}, {Name: "multiplicandAPtxType", Attr: &elemEnum, Optional: true},
		{Name: "multiplicandBPtxType", Attr: &elemEnum, Optional: true}, {Name: "scaleVecSize", Attr: &scaleVectorEnum},
		{Name: "blockScaleFormat", Attr: &scaleFormatEnum}, {Name: "kind", Attr: &scaledFamilyEnum},
	},
}

var mmaSpBlockScaleOp = ir.OpDef{
	Name: "nvvm.mma.sp.block_scale",
	Doc:  "Computes A * B + C across a warp, with a sparse A and a scale for each block.",
	Example: "%r = nvvm.mma.sp.block_scale A[%x, %x, %x, %x] B[%y, %y, %y, %y] C[%a, %a, %a, %a] sparseMetadata[%x] " +
		"selector[%c0] scaleA[%x, %step, %step] scaleB[%y, %step, %step] {shape = #nvvm.shape<m = 16, n = 8, k = 64>, " +
		"multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = " +
		"#nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = " +
		"#nvvm.block_scale_kind<mxf8f6f4>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>",
	Like: &scaledProduct,
	Operands: []ir.ValueDef{
		{Name: "operandA", Type: &llvm.AnyType, Arity: ir.Variadic},
		{Name: "operandB", Type: &llvm.AnyType, Arity: ir.Variadic},
		{Name: "operandC", Type: &llvm.AnyType, Arity: ir.Variadic}, {Name: "sparseMetadata", Type: &ir.OnlyI32},
		{Name: "sparsitySelector", Type: &ir.OnlyI32}, {Name: "scaleAData", Type: &ir.OnlyI32},
		{Name: "byteIdA", Type: &onlyI16}, {Name: "threadIdA", Type: &onlyI16}, {Name: "scaleBData", Type: &ir.OnlyI32},
		{Name: "byteIdB", Type: &onlyI16}, {Name: "threadIdB", Type: &onlyI16},
	},
	Props: []ir.PropDef{
		{Name: "shape", Attr: &Shape}, {Name: "multiplicandAPtxType", Attr: &elemEnum, Optional: true},
		{Name: "multiplicandBPtxType", Attr: &elemEnum, Optional: true}, {Name: "scaleVecSize", Attr: &scaleVectorEnum},
		{Name: "blockScaleFormat", Attr: &scaleFormatEnum}, {Name: "kind", Attr: &scaledFamilyEnum},
		{Name: "orderedMetadata", Attr: &ir.UnitProp},
	},
}
