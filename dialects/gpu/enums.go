package gpu

import "github.com/strata-compiler/strata/ir"

// AddressSpaces are the memory spaces of a memref.
var AddressSpaces = ir.Enum[AddressSpace]{Name: "gpu.address_space", Cases: []ir.EnumCase{
	{Keyword: "global", Value: 1}, {Keyword: "workgroup", Value: 2}, {Keyword: "private", Value: 3},
}}

var dimensionEnum = ir.Enum[Dimension]{Name: "gpu.dim", Bare: true, Cases: []ir.EnumCase{
	{Keyword: "x"}, {Keyword: "y", Value: 1}, {Keyword: "z", Value: 2},
}}

var reductionEnum = ir.Enum[Reduction]{Name: "gpu.all_reduce_op", Bare: true, Cases: []ir.EnumCase{
	{Keyword: "add"}, {Keyword: "mul", Value: 1}, {Keyword: "minui", Value: 2, Go: "MinUI"},
	{Keyword: "minsi", Value: 3, Go: "MinSI"}, {Keyword: "minnumf", Value: 4, Go: "MinNumF"},
	{Keyword: "maxui", Value: 5, Go: "MaxUI"}, {Keyword: "maxsi", Value: 6, Go: "MaxSI"},
	{Keyword: "maxnumf", Value: 7, Go: "MaxNumF"}, {Keyword: "and", Value: 8}, {Keyword: "or", Value: 9},
	{Keyword: "xor", Value: 10}, {Keyword: "minimumf", Value: 11, Go: "MinimumF"},
	{Keyword: "maximumf", Value: 12, Go: "MaximumF"},
}}

var shuffleModeEnum = ir.Enum[ShuffleMode]{Name: "gpu.shuffle_mode", Bare: true, Cases: []ir.EnumCase{
	{Keyword: "xor"}, {Keyword: "down", Value: 1}, {Keyword: "up", Value: 2}, {Keyword: "idx", Value: 3},
}}

var broadcastEnum = ir.Enum[Broadcast]{Name: "gpu.broadcast", Bare: true, Cases: []ir.EnumCase{
	{Keyword: "first_active_lane"}, {Keyword: "specific_lane", Value: 1},
}}

var elementwiseEnum = ir.Enum[Elementwise]{Name: "gpu.mma_element_wise", Bare: true, Cases: []ir.EnumCase{
	{Keyword: "addf", Go: "AddF"}, {Keyword: "mulf", Value: 1, Go: "MulF"}, {Keyword: "subf", Value: 2, Go: "SubF"},
	{Keyword: "maxf", Value: 3, Go: "MaxF"}, {Keyword: "minf", Value: 4, Go: "MinF"},
	{Keyword: "divf", Value: 5, Go: "DivF"}, {Keyword: "addi", Value: 6, Go: "AddI"},
	{Keyword: "muli", Value: 7, Go: "MulI"}, {Keyword: "subi", Value: 8, Go: "SubI"},
	{Keyword: "divs", Value: 9, Go: "DivS"}, {Keyword: "divu", Value: 10, Go: "DivU"},
	{Keyword: "negatef", Value: 11, Go: "NegateF"}, {Keyword: "negates", Value: 12, Go: "NegateS"},
	{Keyword: "extf", Value: 13, Go: "ExtF"},
}}

var pruningEnum = ir.Enum[Pruning]{Name: "gpu.prune_2to4_spmat_flag", Bare: true, Cases: []ir.EnumCase{
	{Keyword: "NONE", Go: "None"}, {Keyword: "PRUNE_ONLY", Value: 1, Go: "PruneOnly"},
	{Keyword: "PRUNE_AND_CHECK", Value: 2, Go: "PruneAndCheck"},
}}

var transposeEnum = ir.Enum[TransposeMode]{Name: "gpu.mat_transpose_mode", Bare: true, Cases: []ir.EnumCase{
	{Keyword: "NON_TRANSPOSE", Go: "NonTranspose"}, {Keyword: "TRANSPOSE", Value: 1, Go: "Transpose"},
	{Keyword: "CONJUGATE_TRANSPOSE", Value: 2, Go: "ConjugateTranspose"},
}}

var phaseEnum = ir.Enum[SpGEMMPhase]{Name: "gpu.spgemm_work_estimation_or_compute_kind", Bare: true, Cases: []ir.EnumCase{
	{Keyword: "WORK_ESTIMATION", Go: "WorkEstimation"}, {Keyword: "COMPUTE", Value: 1, Go: "Compute"},
}}

var objectFormatEnum = ir.Enum[ObjectFormat]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "offload", Value: 1}, {Keyword: "assembly", Value: 2}, {Keyword: "bin", Value: 3},
	{Keyword: "fatbin", Value: 4},
}}

var mappingIDEnum = ir.Enum[MappingID]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "x"}, {Keyword: "y", Value: 1}, {Keyword: "z", Value: 2}, {Keyword: "linear_dim_0", Value: 3},
	{Keyword: "linear_dim_1", Value: 4}, {Keyword: "linear_dim_2", Value: 5}, {Keyword: "linear_dim_3", Value: 6},
	{Keyword: "linear_dim_4", Value: 7}, {Keyword: "linear_dim_5", Value: 8}, {Keyword: "linear_dim_6", Value: 9},
	{Keyword: "linear_dim_7", Value: 10}, {Keyword: "linear_dim_8", Value: 11}, {Keyword: "linear_dim_9", Value: 12},
}}

var processorEnum = ir.Enum[Processor]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "block_x"}, {Keyword: "block_y", Value: 1}, {Keyword: "block_z", Value: 2}, {Keyword: "thread_x", Value: 3},
	{Keyword: "thread_y", Value: 4}, {Keyword: "thread_z", Value: 5}, {Keyword: "sequential", Value: 6},
}}
