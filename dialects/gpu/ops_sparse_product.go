package gpu

import "github.com/strata-compiler/strata/ir"

var (
	modeA       = ir.PropDef{Name: "modeA", Attr: &transposeEnum, Default: "NON_TRANSPOSE"}
	modeB       = ir.PropDef{Name: "modeB", Attr: &transposeEnum, Default: "NON_TRANSPOSE"}
	computeType = ir.PropDef{Name: "computeType", Attr: &ir.AnyType}
)

var spMVBufferSizeOp = ir.OpDef{
	Name:    "gpu.spmv_buffer_size",
	Doc:     "Gives the bytes of scratch memory that gpu.spmv needs.",
	Example: "%bytes = gpu.spmv_buffer_size %a, %x, %y into f32",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "spmatA", Type: &sparseMatrix},
		{Name: "dnX", Type: &denseTensor},
		{Name: "dnY", Type: &denseTensor},
	},
	Results: []ir.ValueDef{{Name: "bufferSz", Type: &ir.OnlyIndex}, token},
	Props:   []ir.PropDef{modeA, computeType},
	Format:  async + "$spmatA (`{` $modeA^ `}`)? `,` $dnX `,` $dnY attr-dict `into` $computeType",
}

var spMVOp = ir.OpDef{
	Name:    "gpu.spmv",
	Doc:     "Adds the product of a sparse matrix and a dense vector to a dense vector.",
	Example: "gpu.spmv %a{TRANSPOSE}, %x, %y, %scratch : memref<?xi8> into f32",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "spmatA", Type: &sparseMatrix},
		{Name: "dnX", Type: &denseTensor},
		{Name: "dnY", Type: &denseTensor},
		{Name: "buffer", Type: &ir.AnyRankedMemRef},
	},
	Results: []ir.ValueDef{token},
	Props:   []ir.PropDef{modeA, computeType},
	Format:  async + "$spmatA (`{` $modeA^ `}`)? `,` $dnX `,` $dnY `,` $buffer attr-dict `:` type($buffer) `into` $computeType",
}

var spMMBufferSizeOp = ir.OpDef{
	Name:    "gpu.spmm_buffer_size",
	Doc:     "Gives the bytes of each scratch buffer that gpu.spmm needs.",
	Example: "%bytes = gpu.spmm_buffer_size %a, %b, %c : index into f32",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "spmatA", Type: &sparseMatrix},
		{Name: "dnmatB", Type: &denseTensor},
		{Name: "dnmatC", Type: &denseTensor},
	},
	Results: []ir.ValueDef{{Name: "bufferSzs", Type: &ir.OnlyIndex, Arity: ir.Variadic}, token},
	Props:   []ir.PropDef{modeA, modeB, computeType},
	Format: async + "$spmatA (`{` $modeA^ `}`)? `,` $dnmatB (`{` $modeB^ `}`)? `,` $dnmatC " +
		"attr-dict `:` type($bufferSzs) `into` $computeType",
}

var spMMOp = ir.OpDef{
	Name:    "gpu.spmm",
	Doc:     "Adds the product of a sparse and a dense matrix to a dense matrix.",
	Example: "gpu.spmm %a, %b, %c, %scratch : memref<?xi8> into f32",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "spmatA", Type: &sparseMatrix},
		{Name: "dnmatB", Type: &denseTensor},
		{Name: "dnmatC", Type: &denseTensor},
		{Name: "buffers", Type: &ir.AnyRankedMemRef, Arity: ir.Variadic},
	},
	Results: []ir.ValueDef{token},
	Props:   []ir.PropDef{modeA, modeB, computeType},
	Format: async + "$spmatA (`{` $modeA^ `}`)? `,` $dnmatB (`{` $modeB^ `}`)? `,` $dnmatC `,` $buffers " +
		"attr-dict `:` type($buffers) `into` $computeType",
}

var sddmmBufferSizeOp = ir.OpDef{
	Name:    "gpu.sddmm_buffer_size",
	Doc:     "Gives the bytes of scratch memory that gpu.sddmm needs.",
	Example: "%bytes = gpu.sddmm_buffer_size %a, %b, %c into f32",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "dnmatA", Type: &denseTensor},
		{Name: "dnmatB", Type: &denseTensor},
		{Name: "spmatC", Type: &sparseMatrix},
	},
	Results: []ir.ValueDef{{Name: "bufferSz", Type: &ir.OnlyIndex}, token},
	Props:   []ir.PropDef{modeA, modeB, computeType},
	Format:  async + "$dnmatA (`{` $modeA^ `}`)? `,` $dnmatB (`{` $modeB^ `}`)? `,` $spmatC attr-dict `into` $computeType",
}

var sddmmOp = ir.OpDef{
	Name:    "gpu.sddmm",
	Doc:     "Multiplies two dense matrices, only where a sparse matrix stores a value.",
	Example: "gpu.sddmm %a, %b, %c, %scratch : memref<?xi8> into f32",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "dnmatA", Type: &denseTensor},
		{Name: "dnmatB", Type: &denseTensor},
		{Name: "spmatC", Type: &sparseMatrix},
		{Name: "buffer", Type: &ir.AnyRankedMemRef},
	},
	Results: []ir.ValueDef{token},
	Props:   []ir.PropDef{modeA, modeB, computeType},
	Format: async + "$dnmatA (`{` $modeA^ `}`)? `,` $dnmatB (`{` $modeB^ `}`)? `,` $spmatC `,` $buffer " +
		"attr-dict `:` type($buffer) `into` $computeType",
}

var spGEMMCreateDescrOp = ir.OpDef{
	Name:     "gpu.spgemm_create_descr",
	Doc:      "Makes the state of a product of two sparse matrices.",
	Example:  "%state = gpu.spgemm_create_descr",
	Operands: []ir.ValueDef{dependencies},
	Results:  []ir.ValueDef{{Name: "desc", Type: &spGEMMDescriptor}, token},
	Format:   async + "attr-dict",
}

var spGEMMDestroyDescrOp = ir.OpDef{
	Name:     "gpu.spgemm_destroy_descr",
	Doc:      "Releases the state of a product of two sparse matrices.",
	Example:  "gpu.spgemm_destroy_descr %state",
	Operands: []ir.ValueDef{dependencies, {Name: "desc", Type: &spGEMMDescriptor}},
	Results:  []ir.ValueDef{token},
	Format:   async + "$desc attr-dict",
}

var spGEMMWorkEstimationOrComputeOp = ir.OpDef{
	Name:    "gpu.spgemm_work_estimation_or_compute",
	Doc:     "Runs one phase of a product of two sparse matrices, and gives the bytes of scratch memory that it needs.",
	Example: "%bytes = gpu.spgemm_work_estimation_or_compute {COMPUTE} %a, %b, %c, %state, %size, %scratch : f32 into memref<?xi8>",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "desc", Type: &spGEMMDescriptor},
		{Name: "spmatA", Type: &sparseMatrix},
		{Name: "spmatB", Type: &sparseMatrix},
		{Name: "spmatC", Type: &sparseMatrix},
		{Name: "bufferSz", Type: &ir.OnlyIndex},
		{Name: "buffer", Type: &ir.AnyRankedMemRef},
	},
	Results: []ir.ValueDef{{Name: "bufferSzNew", Type: &ir.OnlyIndex}, token},
	Props:   []ir.PropDef{modeA, modeB, computeType, {Name: "kind", Attr: &phaseEnum}},
	Format: async + "`{` $kind `}` $spmatA (`{` $modeA^ `}`)? `,` $spmatB (`{` $modeB^ `}`)? `,` $spmatC `,` $desc `,` $bufferSz `,` $buffer " +
		"attr-dict `:` $computeType `into` type($buffer)",
}

var spGEMMCopyOp = ir.OpDef{
	Name:    "gpu.spgemm_copy",
	Doc:     "Stores the finished product of two sparse matrices in a third.",
	Example: "gpu.spgemm_copy %a, %b, %c, %state : f32",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "desc", Type: &spGEMMDescriptor},
		{Name: "spmatA", Type: &sparseMatrix},
		{Name: "spmatB", Type: &sparseMatrix},
		{Name: "spmatC", Type: &sparseMatrix},
	},
	Results: []ir.ValueDef{token},
	Props:   []ir.PropDef{modeA, modeB, computeType},
	Format: async + "$spmatA (`{` $modeA^ `}`)? `,` $spmatB (`{` $modeB^ `}`)? `,` $spmatC `,` $desc " +
		"attr-dict `:` $computeType",
}
