package tt

import "github.com/strata-compiler/strata/ir"

var cacheModifier = ir.Enum[Cache]{Type: ir.I32, Cases: []ir.EnumCase{
	{Keyword: "none", Value: 1},
	{Keyword: "ca", Value: 2},
	{Keyword: "cg", Value: 3},
	{Keyword: "wb", Value: 4},
	{Keyword: "cs", Value: 5},
	{Keyword: "wt", Value: 6},
	{Keyword: "cv", Value: 7},
}}

var evictionPolicy = ir.Enum[Evict]{Type: ir.I32, Cases: []ir.EnumCase{
	{Keyword: "evict_normal", Value: 1, Go: "Normal"},
	{Keyword: "evict_first", Value: 2, Go: "First"},
	{Keyword: "evict_last", Value: 3, Go: "Last"},
}}

var paddingOption = ir.Enum[Padding]{Type: ir.I32, Cases: []ir.EnumCase{
	{Keyword: "zero", Value: 1},
	{Keyword: "nan", Value: 2, Go: "NaN"},
}}

var memSemantic = ir.Enum[Semantic]{Type: ir.I32, Cases: []ir.EnumCase{
	{Keyword: "relaxed", Value: 1},
	{Keyword: "acquire", Value: 2},
	{Keyword: "release", Value: 3},
	{Keyword: "acq_rel", Value: 4},
}}

var memSyncScope = ir.Enum[Scope]{Type: ir.I32, Cases: []ir.EnumCase{
	{Keyword: "gpu", Value: 1, Go: "GPU"},
	{Keyword: "cta", Value: 2, Go: "CTA"},
	{Keyword: "sys", Value: 3},
}}

var rmwKind = ir.Enum[RMW]{Type: ir.I32, Cases: []ir.EnumCase{
	{Keyword: "and", Value: 1},
	{Keyword: "or", Value: 2},
	{Keyword: "xor", Value: 3},
	{Keyword: "add", Value: 4},
	{Keyword: "fadd", Value: 5, Go: "FAdd"},
	{Keyword: "max", Value: 6},
	{Keyword: "min", Value: 7},
	{Keyword: "umax", Value: 8, Go: "UMax"},
	{Keyword: "umin", Value: 9, Go: "UMin"},
	{Keyword: "exch", Value: 10},
}}

var descriptorReduction = ir.Enum[Reduction]{Type: ir.I32, Cases: []ir.EnumCase{
	{Keyword: "add", Value: 1},
	{Keyword: "min", Value: 2},
	{Keyword: "max", Value: 3},
	{Keyword: "inc", Value: 4},
	{Keyword: "dec", Value: 5},
	{Keyword: "and", Value: 6},
	{Keyword: "or", Value: 7},
	{Keyword: "xor", Value: 8},
}}

var programAxis = ir.Enum[Axis]{Type: ir.I32, Cases: []ir.EnumCase{
	{Keyword: "x", Value: 0},
	{Keyword: "y", Value: 1},
	{Keyword: "z", Value: 2},
}}

var roundingMode = ir.Enum[Rounding]{Type: ir.I32, Cases: []ir.EnumCase{
	{Keyword: "rtz", Value: 0, Go: "TowardZero"},
	{Keyword: "rtne", Value: 1, Go: "NearestEven"},
}}

var nanPropagation = ir.Enum[PropagateNaN]{Type: ir.I32, Cases: []ir.EnumCase{
	{Keyword: "none", Value: 0},
	{Keyword: "all", Value: 65535},
}}

var dotPrecision = ir.Enum[Precision]{Type: ir.I32, Cases: []ir.EnumCase{
	{Keyword: "tf32", Value: 0, Go: "TF32"},
	{Keyword: "tf32x3", Value: 1, Go: "TF32x3"},
	{Keyword: "ieee", Value: 2, Go: "IEEE"},
	{Keyword: "bf16x3", Value: 3, Go: "BF16x3"},
	{Keyword: "bf16x6", Value: 4, Go: "BF16x6"},
}}

var scaledElement = ir.Enum[Scaled]{Type: ir.I32, Cases: []ir.EnumCase{
	{Keyword: "e4m3", Value: 0, Go: "E4M3"},
	{Keyword: "e5m2", Value: 1, Go: "E5M2"},
	{Keyword: "e2m3", Value: 2, Go: "E2M3"},
	{Keyword: "e3m2", Value: 3, Go: "E3M2"},
	{Keyword: "e2m1", Value: 4, Go: "E2M1"},
	{Keyword: "bf16", Value: 5, Go: "BF16"},
	{Keyword: "fp16", Value: 6, Go: "FP16"},
}}
