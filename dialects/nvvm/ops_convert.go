package nvvm

import "github.com/strata-compiler/strata/ir"

var convertFloatToTF32Op = ir.OpDef{
	Name:     "nvvm.convert.float.to.tf32",
	Doc:      "Rounds an f32 to tf32.",
	Example:  "%r = nvvm.convert.float.to.tf32 %a {rnd = #nvvm.fp_rnd_mode<rna>}",
	Operands: []ir.ValueDef{{Name: "src", Type: &ir.OnlyF32}},
	Results:  []ir.ValueDef{{Name: "res", Type: &ir.OnlyI32}},
	Props: []ir.PropDef{
		{Name: "rnd", Attr: &roundingEnum, Default: "none"}, {Name: "sat", Attr: &saturationEnum, Default: "none"},
		{Name: "relu", Attr: &ir.BoolProp, Default: false},
	},
	Format: "$src attr-dict",
}

var pairPacking = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "a", Type: &ir.OnlyF32}, {Name: "b", Type: &ir.OnlyF32}},
	Format:   "$a `,` $b attr-dict `:` type($dst) `(` $dstTy `)`",
}

var convertF32x2ToF4x2Op = ir.OpDef{
	Name:    "nvvm.convert.f32x2.to.f4x2",
	Doc:     "Packs two f32 as 4-bit floats.",
	Example: "%r = nvvm.convert.f32x2.to.f4x2 %a, %b : i8 (f4E2M1FN)",
	Like:    &pairPacking,
	Results: []ir.ValueDef{{Name: "dst", Type: &onlyI8}},
	Props:   []ir.PropDef{{Name: "relu", Attr: &ir.BoolProp, Default: false}, {Name: "dstTy", Attr: &ir.AnyType}},
	Traits:  []ir.Trait{narrowTypes{prop: "dstTy", names: "e2m1"}},
}

var convertF32x2ToF6x2Op = ir.OpDef{
	Name:    "nvvm.convert.f32x2.to.f6x2",
	Doc:     "Packs two f32 as 6-bit floats, a byte each.",
	Example: "%r = nvvm.convert.f32x2.to.f6x2 %a, %b : i16 (f6E2M3FN)",
	Like:    &pairPacking,
	Results: []ir.ValueDef{{Name: "dst", Type: &twoBytes}},
	Props:   []ir.PropDef{{Name: "relu", Attr: &ir.BoolProp, Default: false}, {Name: "dstTy", Attr: &ir.AnyType}},
	Traits:  []ir.Trait{narrowTypes{prop: "dstTy", names: "e2m3 e3m2"}},
}

var convertF32x2ToF8x2Op = ir.OpDef{
	Name:    "nvvm.convert.f32x2.to.f8x2",
	Doc:     "Packs two f32 as 8-bit floats.",
	Example: "%r = nvvm.convert.f32x2.to.f8x2 %a, %b {rnd = #nvvm.fp_rnd_mode<rz>} : i16 (f8E8M0FNU)",
	Like:    &pairPacking,
	Results: []ir.ValueDef{{Name: "dst", Type: &twoBytes}},
	Props: []ir.PropDef{
		{Name: "rnd", Attr: &roundingEnum, Default: "none"}, {Name: "sat", Attr: &saturationEnum, Default: "none"},
		{Name: "relu", Attr: &ir.BoolProp, Default: false}, {Name: "dstTy", Attr: &ir.AnyType},
	},
	Traits: []ir.Trait{narrowTypes{prop: "dstTy", names: "e4m3 e5m2 ue8m0"}},
}

var halfPacking = ir.OpDef{
	Results: []ir.ValueDef{{Name: "dst", Type: &twoBytes}},
	Format:  "$a attr-dict `:` type($a) `->` type($dst) `(` $dstTy `)`",
}

var convertF16x2ToF8x2Op = ir.OpDef{
	Name:     "nvvm.convert.f16x2.to.f8x2",
	Doc:      "Packs two f16 as 8-bit floats.",
	Example:  "%r = nvvm.convert.f16x2.to.f8x2 %h : vector<2xf16> -> i16 (f8E5M2)",
	Like:     &halfPacking,
	Operands: []ir.ValueDef{{Name: "a", Type: &f16x2}},
	Props:    []ir.PropDef{{Name: "relu", Attr: &ir.BoolProp, Default: false}, {Name: "dstTy", Attr: &ir.AnyType}},
	Traits:   []ir.Trait{narrowTypes{prop: "dstTy", names: "e4m3 e5m2"}},
}

var convertBF16x2ToF8x2Op = ir.OpDef{
	Name:     "nvvm.convert.bf16x2.to.f8x2",
	Doc:      "Packs two bf16 as 8-bit exponents.",
	Example:  "%r = nvvm.convert.bf16x2.to.f8x2 %brains {rnd = #nvvm.fp_rnd_mode<rz>} : vector<2xbf16> -> i16 (f8E8M0FNU)",
	Like:     &halfPacking,
	Operands: []ir.ValueDef{{Name: "a", Type: &bf16x2}},
	Props: []ir.PropDef{
		{Name: "rnd", Attr: &roundingEnum, Default: "none"}, {Name: "sat", Attr: &saturationEnum, Default: "none"},
		{Name: "dstTy", Attr: &ir.AnyType},
	},
	Traits: []ir.Trait{narrowTypes{prop: "dstTy", names: "ue8m0"}},
}

var widening = ir.OpDef{
	Format: "$src attr-dict `:` type($src) `(` $srcType `)` `->` type($dst)",
}

var convertF8x2ToF16x2Op = ir.OpDef{
	Name:     "nvvm.convert.f8x2.to.f16x2",
	Doc:      "Widens two 8-bit floats to f16.",
	Example:  "%r = nvvm.convert.f8x2.to.f16x2 %pair : vector<2xi8> (f8E4M3FN) -> vector<2xf16>",
	Like:     &widening,
	Operands: []ir.ValueDef{{Name: "src", Type: &i8x2}},
	Results:  []ir.ValueDef{{Name: "dst", Type: &f16x2}},
	Props:    []ir.PropDef{{Name: "relu", Attr: &ir.BoolProp, Default: false}, {Name: "srcType", Attr: &ir.AnyType}},
	Traits:   []ir.Trait{narrowTypes{prop: "srcType", names: "e4m3 e5m2"}},
}

var convertF8x2ToBF16x2Op = ir.OpDef{
	Name:     "nvvm.convert.f8x2.to.bf16x2",
	Doc:      "Widens two 8-bit exponents to bf16.",
	Example:  "%r = nvvm.convert.f8x2.to.bf16x2 %pair : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>",
	Like:     &widening,
	Operands: []ir.ValueDef{{Name: "src", Type: &i8x2}},
	Results:  []ir.ValueDef{{Name: "dst", Type: &bf16x2}},
	Props:    []ir.PropDef{{Name: "srcType", Attr: &ir.AnyType}},
	Traits:   []ir.Trait{narrowTypes{prop: "srcType", names: "ue8m0"}},
}

var convertF6x2ToF16x2Op = ir.OpDef{
	Name:     "nvvm.convert.f6x2.to.f16x2",
	Doc:      "Widens two 6-bit floats to f16.",
	Example:  "%r = nvvm.convert.f6x2.to.f16x2 %pair {relu = true} : vector<2xi8> (f6E2M3FN) -> vector<2xf16>",
	Like:     &widening,
	Operands: []ir.ValueDef{{Name: "src", Type: &i8x2}},
	Results:  []ir.ValueDef{{Name: "dst", Type: &f16x2}},
	Props:    []ir.PropDef{{Name: "relu", Attr: &ir.BoolProp, Default: false}, {Name: "srcType", Attr: &ir.AnyType}},
	Traits:   []ir.Trait{narrowTypes{prop: "srcType", names: "e2m3 e3m2"}},
}

var convertF4x2ToF16x2Op = ir.OpDef{
	Name:     "nvvm.convert.f4x2.to.f16x2",
	Doc:      "Widens two 4-bit floats to f16.",
	Example:  "%r = nvvm.convert.f4x2.to.f16x2 %byte : i8 (f4E2M1FN) -> vector<2xf16>",
	Like:     &widening,
	Operands: []ir.ValueDef{{Name: "src", Type: &onlyI8}},
	Results:  []ir.ValueDef{{Name: "dst", Type: &f16x2}},
	Props:    []ir.PropDef{{Name: "relu", Attr: &ir.BoolProp, Default: false}, {Name: "srcType", Attr: &ir.AnyType}},
	Traits:   []ir.Trait{narrowTypes{prop: "srcType", names: "e2m1"}},
}

var halving = ir.OpDef{
	Embed: halvingView{},
	Operands: []ir.ValueDef{
		{Name: "src_hi", Type: &ir.OnlyF32}, {Name: "src_lo", Type: &ir.OnlyF32},
		{Name: "random_bits", Type: &ir.OnlyI32, Arity: ir.Optional},
	},
	Props: []ir.PropDef{
		{Name: "rnd", Attr: &roundingEnum, Default: "none"}, {Name: "sat", Attr: &saturationEnum, Default: "none"},
		{Name: "relu", Attr: &ir.BoolProp, Default: false},
	},
	Flags:  ir.Pure,
	Format: "$src_hi `,` $src_lo (`,` $random_bits^)? attr-dict `:` type($dst)",
}

var convertF32x2ToF16x2Op = ir.OpDef{
	Name:    "nvvm.convert.f32x2.to.f16x2",
	Doc:     "Packs two f32 as f16.",
	Example: "%r = nvvm.convert.f32x2.to.f16x2 %a, %b {rnd = #nvvm.fp_rnd_mode<rn>} : vector<2xf16>",
	Like:    &halving,
	Results: []ir.ValueDef{{Name: "dst", Type: &f16x2}},
}

var convertF32x2ToBF16x2Op = ir.OpDef{
	Name:    "nvvm.convert.f32x2.to.bf16x2",
	Doc:     "Packs two f32 as bf16.",
	Example: "%r = nvvm.convert.f32x2.to.bf16x2 %a, %b, %random {rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xbf16>",
	Like:    &halving,
	Results: []ir.ValueDef{{Name: "dst", Type: &bf16x2}},
}

var randomPacking = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "src", Type: &f32x4}, {Name: "rbits", Type: &ir.OnlyI32}},
	Props:    []ir.PropDef{{Name: "relu", Attr: &ir.BoolProp, Default: false}, {Name: "dstTy", Attr: &ir.AnyType}},
	Flags:    ir.Pure,
	Format:   "$src `,` $rbits attr-dict `:` type($src) `->` type($dst) `(` $dstTy `)`",
}

var convertF32x4ToF8x4Op = ir.OpDef{
	Name:    "nvvm.convert.f32x4.to.f8x4",
	Doc:     "Packs four f32 as 8-bit floats, rounding at random.",
	Example: "%r = nvvm.convert.f32x4.to.f8x4 %floats, %random : vector<4xf32> -> vector<4xi8> (f8E4M3FN)",
	Like:    &randomPacking,
	Results: []ir.ValueDef{{Name: "dst", Type: &i8x4}},
	Traits:  []ir.Trait{onlyOn{100, 103}, narrowTypes{prop: "dstTy", names: "e4m3 e5m2"}},
}

var convertF32x4ToF6x4Op = ir.OpDef{
	Name:    "nvvm.convert.f32x4.to.f6x4",
	Doc:     "Packs four f32 as 6-bit floats, rounding at random.",
	Example: "%r = nvvm.convert.f32x4.to.f6x4 %floats, %random {relu = true} : vector<4xf32> -> vector<4xi8> (f6E3M2FN)",
	Like:    &randomPacking,
	Results: []ir.ValueDef{{Name: "dst", Type: &i8x4}},
	Traits:  []ir.Trait{onlyOn{100, 103}, narrowTypes{prop: "dstTy", names: "e2m3 e3m2"}},
}

var convertF32x4ToF4x4Op = ir.OpDef{
	Name:    "nvvm.convert.f32x4.to.f4x4",
	Doc:     "Packs four f32 as 4-bit floats, rounding at random.",
	Example: "%r = nvvm.convert.f32x4.to.f4x4 %floats, %random : vector<4xf32> -> i16 (f4E2M1FN)",
	Like:    &randomPacking,
	Results: []ir.ValueDef{{Name: "dst", Type: &onlyI16}},
	Traits:  []ir.Trait{onlyOn{100, 103}, narrowTypes{prop: "dstTy", names: "e2m1"}},
}
