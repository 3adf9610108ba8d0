package nvvm

import "github.com/strata-compiler/strata/ir"

var accessEnum = ir.Enum[Access]{Name: "nvvm.tcgen05_ldst_shape", Cases: []ir.EnumCase{
	{Keyword: "shape_16x64b"}, {Keyword: "shape_16x128b", Value: 1}, {Keyword: "shape_16x256b", Value: 2},
	{Keyword: "shape_32x32b", Value: 3}, {Keyword: "shape_16x32bx2", Value: 4},
}}

var awaitedEnum = ir.Enum[Awaited]{Name: "nvvm.tcgen05_wait", Cases: []ir.EnumCase{
	{Keyword: "load"}, {Keyword: "store", Value: 1},
}}

var bitOpEnum = ir.Enum[BitOp]{Name: "nvvm.mma_b1op", Cases: []ir.EnumCase{
	{Keyword: "none"}, {Keyword: "xor_popc", Value: 1}, {Keyword: "and_popc", Value: 2},
}}

var bufferEnum = ir.Enum[Buffer]{Name: "nvvm.tcgen05_mma_collectorb", Cases: []ir.EnumCase{
	{Keyword: "b0"}, {Keyword: "b1", Value: 1}, {Keyword: "b2", Value: 2}, {Keyword: "b3", Value: 3},
}}

var cacheEnum = ir.Enum[Cache]{Name: "nvvm.prefetch_cache_level", Bare: true, Cases: []ir.EnumCase{
	{Keyword: "L1"}, {Keyword: "L2", Value: 1},
}}

var cachingEnum = ir.Enum[Caching]{Name: "nvvm.load_cache_modifier", Bare: true, Cases: []ir.EnumCase{
	{Keyword: "ca"}, {Keyword: "cg", Value: 1}, {Keyword: "cs", Value: 2}, {Keyword: "lu", Value: 3},
	{Keyword: "cv", Value: 4},
}}

var collectorEnum = ir.Enum[Collector]{Name: "nvvm.tcgen05_mma_collectorop", Cases: []ir.EnumCase{
	{Keyword: "discard"}, {Keyword: "lastuse", Value: 1}, {Keyword: "fill", Value: 2}, {Keyword: "use", Value: 3},
}}

var copyEnum = ir.Enum[Copy]{Name: "nvvm.tcgen05_cp_shape", Cases: []ir.EnumCase{
	{Keyword: "shape_128x256b"}, {Keyword: "shape_4x256b", Value: 1}, {Keyword: "shape_128x128b", Value: 2},
	{Keyword: "shape_64x128b", Value: 3}, {Keyword: "shape_32x128b", Value: 4},
}}

var elemEnum = ir.Enum[Elem]{Name: "nvvm.mma_type", Cases: []ir.EnumCase{
	{Keyword: "f16"}, {Keyword: "f32", Value: 1}, {Keyword: "tf32", Value: 2}, {Keyword: "u8", Value: 3},
	{Keyword: "s8", Value: 4}, {Keyword: "s32", Value: 5}, {Keyword: "b1", Value: 6}, {Keyword: "u4", Value: 7},
	{Keyword: "s4", Value: 8}, {Keyword: "bf16", Value: 9}, {Keyword: "f64", Value: 10}, {Keyword: "e4m3", Value: 11},
	{Keyword: "e5m2", Value: 12}, {Keyword: "e3m2", Value: 13}, {Keyword: "e2m3", Value: 14}, {Keyword: "e2m1", Value: 15},
}}

var evictionEnum = ir.Enum[Eviction]{Name: "nvvm.cache_eviction_priority", Bare: true, Cases: []ir.EnumCase{
	{Keyword: "evict_normal"}, {Keyword: "evict_first", Value: 1}, {Keyword: "evict_last", Value: 2},
	{Keyword: "evict_unchanged", Value: 3}, {Keyword: "no_allocate", Value: 4},
}}

var fenceSideEnum = ir.Enum[FenceSide]{Name: "nvvm.tcgen05_fence", Cases: []ir.EnumCase{
	{Keyword: "before"}, {Keyword: "after", Value: 1},
}}

var fragmentEnum = ir.Enum[Fragment]{Name: "nvvm.mma_frag", Cases: []ir.EnumCase{
	{Keyword: "a"}, {Keyword: "b", Value: 1}, {Keyword: "c", Value: 2},
}}

var gridActionEnum = ir.Enum[GridAction]{Name: "nvvm.grid_dep_action", Bare: true, Cases: []ir.EnumCase{
	{Keyword: "wait"}, {Keyword: "launch_dependents", Value: 1},
}}

var groupEnum = ir.Enum[Group]{Name: "nvvm.cta_group", Cases: []ir.EnumCase{
	{Keyword: "cta_1"}, {Keyword: "cta_2", Value: 1},
}}

var inputScaleEnum = ir.Enum[InputScale]{Name: "nvvm.wgmma_scale_in", Cases: []ir.EnumCase{
	{Keyword: "one", Value: 1}, {Keyword: "neg", Value: 2},
}}

var layoutEnum = ir.Enum[Layout]{Name: "nvvm.mma_layout", Cases: []ir.EnumCase{
	{Keyword: "row"}, {Keyword: "col", Value: 1},
}}

var loadModeEnum = ir.Enum[LoadMode]{Name: "nvvm.tma_load_mode", Cases: []ir.EnumCase{
	{Keyword: "tile"}, {Keyword: "im2col", Value: 1}, {Keyword: "im2col_w", Value: 2}, {Keyword: "im2col_w_128", Value: 3},
	{Keyword: "tile_gather4", Value: 4},
}}

var matchEnum = ir.Enum[Match]{Name: "nvvm.match_sync_kind", Bare: true, Cases: []ir.EnumCase{
	{Keyword: "any"}, {Keyword: "all", Value: 1},
}}

var matrixElemEnum = ir.Enum[MatrixElem]{Name: "nvvm.ld_st_matrix_elt_type", Cases: []ir.EnumCase{
	{Keyword: "b16"}, {Keyword: "b8", Value: 1}, {Keyword: "b8x16.b6x16_p32", Value: 2},
	{Keyword: "b8x16.b4x16_p64", Value: 3},
}}

var mmaFamilyEnum = ir.Enum[MmaFamily]{Name: "nvvm.mma_kind", Cases: []ir.EnumCase{
	{Keyword: "f8f6f4"},
}}

var multicastEnum = ir.Enum[Multicast]{Name: "nvvm.tcgen05_cp_multicast", Cases: []ir.EnumCase{
	{Keyword: "none"}, {Keyword: "warpx2_02_13", Value: 1}, {Keyword: "warpx2_01_23", Value: 2}, {Keyword: "warpx4", Value: 3},
}}

var orderEnum = ir.Enum[Order]{Name: "nvvm.mem_order", Cases: []ir.EnumCase{
	{Keyword: "weak"}, {Keyword: "relaxed", Value: 1}, {Keyword: "acquire", Value: 2}, {Keyword: "release", Value: 3},
	{Keyword: "acq_rel", Value: 4}, {Keyword: "sc", Value: 5}, {Keyword: "mmio", Value: 6}, {Keyword: "volatile", Value: 7},
}}

var outputScaleEnum = ir.Enum[OutputScale]{Name: "nvvm.wgmma_scale_out", Cases: []ir.EnumCase{
	{Keyword: "zero"}, {Keyword: "one", Value: 1},
}}

var overflowEnum = ir.Enum[Overflow]{Name: "nvvm.mma_int_overflow", Cases: []ir.EnumCase{
	{Keyword: "wrapped"}, {Keyword: "satfinite", Value: 1},
}}

var permutationEnum = ir.Enum[Permutation]{Name: "nvvm.permute_mode", Cases: []ir.EnumCase{
	{Keyword: "default"}, {Keyword: "f4e", Value: 1}, {Keyword: "b4e", Value: 2}, {Keyword: "rc8", Value: 3},
	{Keyword: "ecl", Value: 4}, {Keyword: "ecr", Value: 5}, {Keyword: "rc16", Value: 6},
}}

var proxyEnum = ir.Enum[Proxy]{Name: "nvvm.proxy_kind", Cases: []ir.EnumCase{
	{Keyword: "alias"}, {Keyword: "async", Value: 1}, {Keyword: "async.global", Value: 2}, {Keyword: "async.shared", Value: 3},
	{Keyword: "tensormap", Value: 4}, {Keyword: "generic", Value: 5},
}}

var queryEnum = ir.Enum[Query]{Name: "nvvm.cluster_launch_control_query_type", Bare: true, Cases: []ir.EnumCase{
	{Keyword: "is_canceled"}, {Keyword: "get_first_cta_id_x", Value: 1}, {Keyword: "get_first_cta_id_y", Value: 2},
	{Keyword: "get_first_cta_id_z", Value: 3},
}}

var reducerEnum = ir.Enum[Reducer]{Name: "nvvm.redux_kind", Bare: true, Cases: []ir.EnumCase{
	{Keyword: "add", Value: 1}, {Keyword: "and", Value: 2}, {Keyword: "max", Value: 3}, {Keyword: "min", Value: 4},
	{Keyword: "or", Value: 5}, {Keyword: "umax", Value: 6}, {Keyword: "umin", Value: 7}, {Keyword: "xor", Value: 8},
	{Keyword: "fmin", Value: 9}, {Keyword: "fmax", Value: 10},
}}

var reductionEnum = ir.Enum[Reduction]{Name: "nvvm.reduction", Cases: []ir.EnumCase{
	{Keyword: "popc"}, {Keyword: "and", Value: 1}, {Keyword: "or", Value: 2},
}}

var registerActionEnum = ir.Enum[RegisterAction]{Name: "nvvm.action", Bare: true, Cases: []ir.EnumCase{
	{Keyword: "increase"}, {Keyword: "decrease", Value: 1},
}}

var roundingEnum = ir.Enum[Rounding]{Name: "nvvm.fp_rnd_mode", Cases: []ir.EnumCase{
	{Keyword: "none"}, {Keyword: "rn", Value: 1}, {Keyword: "rm", Value: 2}, {Keyword: "rp", Value: 3},
	{Keyword: "rz", Value: 4}, {Keyword: "rna", Value: 5}, {Keyword: "rs", Value: 6},
}}

var saturationEnum = ir.Enum[Saturation]{Name: "nvvm.sat_mode", Cases: []ir.EnumCase{
	{Keyword: "none"}, {Keyword: "satfinite", Value: 1},
}}

var scaleFormatEnum = ir.Enum[ScaleFormat]{Name: "nvvm.block_scale_format", Cases: []ir.EnumCase{
	{Keyword: "ue8m0"}, {Keyword: "ue4m3", Value: 1},
}}

var scaleVectorEnum = ir.Enum[ScaleVector]{Name: "nvvm.scale_vec_size", Cases: []ir.EnumCase{
	{Keyword: "x1"}, {Keyword: "x2", Value: 1}, {Keyword: "x4", Value: 2},
}}

var scaledFamilyEnum = ir.Enum[ScaledFamily]{Name: "nvvm.block_scale_kind", Cases: []ir.EnumCase{
	{Keyword: "mxf8f6f4"}, {Keyword: "mxf4", Value: 1}, {Keyword: "mxf4nvf4", Value: 2},
}}

var scalingEnum = ir.Enum[Scaling]{Name: "nvvm.tcgen05_mma_block_scale", Cases: []ir.EnumCase{
	{Keyword: "default"}, {Keyword: "block16", Value: 1}, {Keyword: "block32", Value: 2},
}}

var scopeEnum = ir.Enum[Scope]{Name: "nvvm.mem_scope", Cases: []ir.EnumCase{
	{Keyword: "cta", Go: "CTA"}, {Keyword: "cluster", Value: 1}, {Keyword: "gpu", Value: 2, Go: "GPU"},
	{Keyword: "sys", Value: 3},
}}

var sharedSpaceEnum = ir.Enum[SharedSpace]{Name: "nvvm.shared_space", Cases: []ir.EnumCase{
	{Keyword: "cta", Go: "CTA"}, {Keyword: "cluster", Value: 1},
}}

var shuffleEnum = ir.Enum[Shuffle]{Name: "nvvm.shfl_kind", Bare: true, Cases: []ir.EnumCase{
	{Keyword: "bfly"}, {Keyword: "up", Value: 1}, {Keyword: "down", Value: 2}, {Keyword: "idx", Value: 3},
}}

var signEnum = ir.Enum[Sign]{Name: "nvvm.dot_accumulate_type", Cases: []ir.EnumCase{
	{Keyword: "unsigned"}, {Keyword: "signed", Value: 1},
}}

var sourceFormatEnum = ir.Enum[SourceFormat]{Name: "nvvm.tcgen05_cp_src_fmt", Cases: []ir.EnumCase{
	{Keyword: "b6x16_p32"}, {Keyword: "b4x16_p64", Value: 1},
}}

var spaceEnum = ir.Enum[Space]{Name: "nvvm.memory_space", Cases: []ir.EnumCase{
	{Keyword: "generic"}, {Keyword: "global", Value: 1}, {Keyword: "shared", Value: 3}, {Keyword: "constant", Value: 4},
	{Keyword: "local", Value: 5}, {Keyword: "tensor", Value: 6}, {Keyword: "shared_cluster", Value: 7},
}}

var storeModeEnum = ir.Enum[StoreMode]{Name: "nvvm.tma_store_mode", Cases: []ir.EnumCase{
	{Keyword: "tile"}, {Keyword: "im2col", Value: 1}, {Keyword: "tile_scatter4", Value: 2},
}}

var tensorFamilyEnum = ir.Enum[TensorFamily]{Name: "nvvm.tcgen05_mma_kind", Cases: []ir.EnumCase{
	{Keyword: "f16"}, {Keyword: "tf32", Value: 1}, {Keyword: "f8f6f4", Value: 2}, {Keyword: "i8", Value: 3},
}}

var tensorReducerEnum = ir.Enum[TensorReducer]{Name: "nvvm.tma_redux_kind", Cases: []ir.EnumCase{
	{Keyword: "add"}, {Keyword: "min", Value: 1}, {Keyword: "max", Value: 2}, {Keyword: "inc", Value: 3},
	{Keyword: "dec", Value: 4}, {Keyword: "and", Value: 5}, {Keyword: "or", Value: 6}, {Keyword: "xor", Value: 7},
}}

var voteEnum = ir.Enum[Vote]{Name: "nvvm.vote_sync_kind", Bare: true, Cases: []ir.EnumCase{
	{Keyword: "any"}, {Keyword: "all", Value: 1}, {Keyword: "ballot", Value: 2}, {Keyword: "uni", Value: 3},
}}

var wgmmaElemEnum = ir.Enum[WgmmaElem]{Name: "nvvm.wgmma_type", Cases: []ir.EnumCase{
	{Keyword: "f16"}, {Keyword: "tf32", Value: 1}, {Keyword: "u8", Value: 2}, {Keyword: "s8", Value: 3},
	{Keyword: "b1", Value: 4}, {Keyword: "bf16", Value: 5}, {Keyword: "e4m3", Value: 6}, {Keyword: "e5m2", Value: 7},
	{Keyword: "f32", Value: 8}, {Keyword: "s32", Value: 9},
}}
