package nvvm

import "github.com/strata-compiler/strata/ir"

var tensorProduct = ir.OpDef{
	Embed: tensorProductView{},
	Props: []ir.PropDef{
		{Name: "kind", Attr: &tensorFamilyEnum}, {Name: "ctaGroup", Attr: &groupEnum},
		{Name: "collectorOp", Attr: &collectorEnum, Default: "discard"}, {Name: "aShift", Attr: &ir.UnitProp},
	},
	Traits: []ir.Trait{onlyOn{100, 110}},
}

var tcgen05MmaOp = ir.OpDef{
	Name: "nvvm.tcgen05.mma",
	Doc:  "Starts D += A * B, with D in tensor memory.",
	Example: "nvvm.tcgen05.mma %tmem, %descA, %descB, %idesc, %p {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = " +
		"#nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1)",
	Like: &tensorProduct,
	Operands: []ir.ValueDef{
		{Name: "matrixD", Type: &tensorPtr}, {Name: "matrixA", Type: &matrixAddress}, {Name: "matrixB", Type: &ir.OnlyI64},
		{Name: "idesc", Type: &ir.OnlyI32}, {Name: "enableInputD", Type: &ir.OnlyI1},
		{Name: "scaleInputD", Type: &ir.OnlyI64, Arity: ir.Optional},
		{Name: "disableOutputLane", Type: &laneMask, Arity: ir.Optional},
	},
	Format: "$matrixD `,` $matrixA `,` $matrixB `,` $idesc `,` $enableInputD (`scale` `=` $scaleInputD^)? (`mask` `=` " +
		"$disableOutputLane^)? attr-dict `:` `(` type(operands) `)`",
}

var tcgen05MmaSparseOp = ir.OpDef{
	Name: "nvvm.tcgen05.mma.sp",
	Doc:  "Starts D += A * B, with a sparse A.",
	Example: "nvvm.tcgen05.mma.sp %tmem, %descA, %descB, %idesc, %p, %tmem {kind = #nvvm.tcgen05_mma_kind<i8>, ctaGroup = " +
		"#nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>)",
	Like: &tensorProduct,
	Operands: []ir.ValueDef{
		{Name: "matrixD", Type: &tensorPtr}, {Name: "matrixA", Type: &matrixAddress}, {Name: "matrixB", Type: &ir.OnlyI64},
		{Name: "idesc", Type: &ir.OnlyI32}, {Name: "enableInputD", Type: &ir.OnlyI1},
		{Name: "sparseMetadata", Type: &tensorPtr}, {Name: "scaleInputD", Type: &ir.OnlyI64, Arity: ir.Optional},
		{Name: "disableOutputLane", Type: &laneMask, Arity: ir.Optional},
	},
	Format: "$matrixD `,` $matrixA `,` $matrixB `,` $idesc `,` $enableInputD `,` $sparseMetadata (`scale` `=` " +
		"$scaleInputD^)? (`mask` `=` $disableOutputLane^)? attr-dict `:` `(` type(operands) `)`",
}

var scaledTensorProduct = ir.OpDef{
	Embed: scaledTensorProductView{},
	Props: []ir.PropDef{
		{Name: "kind", Attr: &scaledFamilyEnum}, {Name: "ctaGroup", Attr: &groupEnum},
		{Name: "blockScale", Attr: &scalingEnum, Default: "default"},
		{Name: "collectorOp", Attr: &collectorEnum, Default: "discard"},
	},
	Traits: []ir.Trait{onlyOn{100, 110}},
}

var tcgen05MmaBlockScaleOp = ir.OpDef{
	Name: "nvvm.tcgen05.mma.block_scale",
	Doc:  "Starts D += A * B, with a scale for each block of A and B.",
	Example: "nvvm.tcgen05.mma.block_scale %tmem, %descA, %descB, %idesc, %p, %tmem, %tmem {kind = " +
		"#nvvm.block_scale_kind<mxf4>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, " +
		"!llvm.ptr<6>, !llvm.ptr<6>)",
	Like: &scaledTensorProduct,
	Operands: []ir.ValueDef{
		{Name: "matrixD", Type: &tensorPtr}, {Name: "matrixA", Type: &matrixAddress}, {Name: "matrixB", Type: &ir.OnlyI64},
		{Name: "idesc", Type: &ir.OnlyI32}, {Name: "enableInputD", Type: &ir.OnlyI1}, {Name: "scaleA", Type: &tensorPtr},
		{Name: "scaleB", Type: &tensorPtr},
	},
	Format: "$matrixD `,` $matrixA `,` $matrixB `,` $idesc `,` $enableInputD `,` $scaleA `,` $scaleB attr-dict `:` `(` " +
		"type(operands) `)`",
}

var tcgen05MmaSparseBlockScaleOp = ir.OpDef{
	Name: "nvvm.tcgen05.mma.sp.block_scale",
	Doc:  "Starts D += A * B, with a sparse A and a scale for each block.",
	Example: "nvvm.tcgen05.mma.sp.block_scale %tmem, %descA, %descB, %idesc, %p, %tmem, %tmem, %tmem {kind = " +
		"#nvvm.block_scale_kind<mxf4nvf4>, ctaGroup = #nvvm.cta_group<cta_1>, blockScale = " +
		"#nvvm.tcgen05_mma_block_scale<block16>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, " +
		"!llvm.ptr<6>)",
	Like: &scaledTensorProduct,
	Operands: []ir.ValueDef{
		{Name: "matrixD", Type: &tensorPtr}, {Name: "matrixA", Type: &matrixAddress}, {Name: "matrixB", Type: &ir.OnlyI64},
		{Name: "idesc", Type: &ir.OnlyI32}, {Name: "enableInputD", Type: &ir.OnlyI1},
		{Name: "sparseMetadata", Type: &tensorPtr}, {Name: "scaleA", Type: &tensorPtr}, {Name: "scaleB", Type: &tensorPtr},
	},
	Format: "$matrixD `,` $matrixA `,` $matrixB `,` $idesc `,` $enableInputD `,` $sparseMetadata `,` $scaleA `,` $scaleB " +
		"attr-dict `:` `(` type(operands) `)`",
}

var stationaryProduct = ir.OpDef{
	Props: []ir.PropDef{
		{Name: "kind", Attr: &tensorFamilyEnum}, {Name: "collectorBBuffer", Attr: &bufferEnum, Default: "b0"},
		{Name: "collectorOp", Attr: &collectorEnum, Default: "discard"},
	},
	Traits: []ir.Trait{onlyOn{100, 110}},
}

var tcgen05MmaWsOp = ir.OpDef{
	Name: "nvvm.tcgen05.mma.ws",
	Doc:  "Starts D += A * B, keeping B in a buffer for later products.",
	Example: "nvvm.tcgen05.mma.ws %tmem, %descA, %descB, %idesc, %p, %wide {kind = #nvvm.tcgen05_mma_kind<f16>} : " +
		"(!llvm.ptr<6>, i64, i64, i32, i1, i64)",
	Like: &stationaryProduct,
	Operands: []ir.ValueDef{
		{Name: "matrixD", Type: &tensorPtr}, {Name: "matrixA", Type: &matrixAddress}, {Name: "matrixB", Type: &ir.OnlyI64},
		{Name: "idesc", Type: &ir.OnlyI32}, {Name: "enableInputD", Type: &ir.OnlyI1},
		{Name: "zeroColMask", Type: &ir.OnlyI64, Arity: ir.Optional},
	},
	Format: "$matrixD `,` $matrixA `,` $matrixB `,` $idesc `,` $enableInputD (`,` $zeroColMask^)? attr-dict `:` `(` " +
		"type(operands) `)`",
}

var tcgen05MmaWsSparseOp = ir.OpDef{
	Name: "nvvm.tcgen05.mma.ws.sp",
	Doc:  "Starts D += A * B with a sparse A, keeping B in a buffer.",
	Example: "nvvm.tcgen05.mma.ws.sp %tmem, %descA, %descB, %idesc, %p, %tmem {kind = #nvvm.tcgen05_mma_kind<f8f6f4>, " +
		"collectorBBuffer = #nvvm.tcgen05_mma_collectorb<b2>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>)",
	Like: &stationaryProduct,
	Operands: []ir.ValueDef{
		{Name: "matrixD", Type: &tensorPtr}, {Name: "matrixA", Type: &matrixAddress}, {Name: "matrixB", Type: &ir.OnlyI64},
		{Name: "idesc", Type: &ir.OnlyI32}, {Name: "enableInputD", Type: &ir.OnlyI1},
		{Name: "sparseMetadata", Type: &tensorPtr}, {Name: "zeroColMask", Type: &ir.OnlyI64, Arity: ir.Optional},
	},
	Format: "$matrixD `,` $matrixA `,` $matrixB `,` $idesc `,` $enableInputD `,` $sparseMetadata (`,` $zeroColMask^)? " +
		"attr-dict `:` `(` type(operands) `)`",
}
