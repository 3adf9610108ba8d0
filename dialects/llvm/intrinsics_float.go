package llvm

import "github.com/strata-compiler/strata/ir"

var unaryFloatIntrinsic = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "in", Type: &Floats}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Props:    []ir.PropDef{{Name: "fastmathFlags", Attr: &fastmathEnum, Default: "none"}},
	Flags:    ir.Pure | ir.SameOperandsAndResultType,
	Traits:   []ir.Trait{Intrinsic{Overloads: "in"}},
	Format:   "`(` operands `)` attr-dict `:` functional-type(operands, results)",
}

var expOp = ir.OpDef{
	Name: "llvm.intr.exp", Like: &unaryFloatIntrinsic, Doc: "Gives e to a power.",
	Example: "%r = llvm.intr.exp(%a) : (f32) -> f32",
}

var exp2Op = ir.OpDef{
	Name: "llvm.intr.exp2", Like: &unaryFloatIntrinsic, Doc: "Gives 2 to a power.",
	Example: "%r = llvm.intr.exp2(%a) : (f32) -> f32",
}

var exp10Op = ir.OpDef{
	Name: "llvm.intr.exp10", Like: &unaryFloatIntrinsic, Doc: "Gives 10 to a power.",
	Example: "%r = llvm.intr.exp10(%a) : (f32) -> f32",
}

var logOp = ir.OpDef{
	Name: "llvm.intr.log", Like: &unaryFloatIntrinsic, Doc: "Gives the natural logarithm.",
	Example: "%r = llvm.intr.log(%a) : (f32) -> f32",
}

var log2Op = ir.OpDef{
	Name: "llvm.intr.log2", Like: &unaryFloatIntrinsic, Doc: "Gives the logarithm to base 2.",
	Example: "%r = llvm.intr.log2(%a) : (f32) -> f32",
}

var log10Op = ir.OpDef{
	Name: "llvm.intr.log10", Like: &unaryFloatIntrinsic, Doc: "Gives the logarithm to base 10.",
	Example: "%r = llvm.intr.log10(%a) : (f32) -> f32",
}

var fAbsOp = ir.OpDef{
	Name: "llvm.intr.fabs", Like: &unaryFloatIntrinsic, Doc: "Gives the magnitude.",
	Example: "%r = llvm.intr.fabs(%a) : (f32) -> f32",
}

var sqrtOp = ir.OpDef{
	Name: "llvm.intr.sqrt", Like: &unaryFloatIntrinsic, Doc: "Gives the square root.",
	Example: "%r = llvm.intr.sqrt(%a) : (f32) -> f32",
}

var ceilOp = ir.OpDef{
	Name: "llvm.intr.ceil", Like: &unaryFloatIntrinsic, Doc: "Gives the nearest integer above.",
	Example: "%r = llvm.intr.ceil(%a) : (f32) -> f32",
}

var floorOp = ir.OpDef{
	Name: "llvm.intr.floor", Like: &unaryFloatIntrinsic, Doc: "Gives the nearest integer below.",
	Example: "%r = llvm.intr.floor(%a) : (f32) -> f32",
}

var fTruncOp = ir.OpDef{
	Name: "llvm.intr.trunc", Like: &unaryFloatIntrinsic, Doc: "Gives the nearest integer towards zero.",
	Example: "%r = llvm.intr.trunc(%a) : (f32) -> f32",
}

var roundOp = ir.OpDef{
	Name: "llvm.intr.round", Like: &unaryFloatIntrinsic, Doc: "Gives the nearest integer, with ties away from zero.",
	Example: "%r = llvm.intr.round(%a) : (f32) -> f32",
}

var roundEvenOp = ir.OpDef{
	Name: "llvm.intr.roundeven", Like: &unaryFloatIntrinsic, Doc: "Gives the nearest integer, with ties to even.",
	Example: "%r = llvm.intr.roundeven(%a) : (f32) -> f32",
}

var rintOp = ir.OpDef{
	Name: "llvm.intr.rint", Like: &unaryFloatIntrinsic, Doc: "Gives an integer by the current rounding mode.",
	Example: "%r = llvm.intr.rint(%a) : (f32) -> f32",
}

var nearbyintOp = ir.OpDef{
	Name: "llvm.intr.nearbyint", Like: &unaryFloatIntrinsic, Doc: "Gives an integer by the current rounding mode, raising no exception.",
	Example: "%r = llvm.intr.nearbyint(%a) : (f32) -> f32",
}

var sinOp = ir.OpDef{
	Name: "llvm.intr.sin", Like: &unaryFloatIntrinsic, Doc: "Gives the sine.",
	Example: "%r = llvm.intr.sin(%a) : (f32) -> f32",
}

var cosOp = ir.OpDef{
	Name: "llvm.intr.cos", Like: &unaryFloatIntrinsic, Doc: "Gives the cosine.",
	Example: "%r = llvm.intr.cos(%a) : (f32) -> f32",
}

var tanOp = ir.OpDef{
	Name: "llvm.intr.tan", Like: &unaryFloatIntrinsic, Doc: "Gives the tangent.",
	Example: "%r = llvm.intr.tan(%a) : (f32) -> f32",
}

var asinOp = ir.OpDef{
	Name: "llvm.intr.asin", Like: &unaryFloatIntrinsic, Doc: "Gives the inverse sine.",
	Example: "%r = llvm.intr.asin(%a) : (f32) -> f32",
}

var acosOp = ir.OpDef{
	Name: "llvm.intr.acos", Like: &unaryFloatIntrinsic, Doc: "Gives the inverse cosine.",
	Example: "%r = llvm.intr.acos(%a) : (f32) -> f32",
}

var atanOp = ir.OpDef{
	Name: "llvm.intr.atan", Like: &unaryFloatIntrinsic, Doc: "Gives the inverse tangent.",
	Example: "%r = llvm.intr.atan(%a) : (f32) -> f32",
}

var sinhOp = ir.OpDef{
	Name: "llvm.intr.sinh", Like: &unaryFloatIntrinsic, Doc: "Gives the hyperbolic sine.",
	Example: "%r = llvm.intr.sinh(%a) : (f32) -> f32",
}

var coshOp = ir.OpDef{
	Name: "llvm.intr.cosh", Like: &unaryFloatIntrinsic, Doc: "Gives the hyperbolic cosine.",
	Example: "%r = llvm.intr.cosh(%a) : (f32) -> f32",
}

var tanhOp = ir.OpDef{
	Name: "llvm.intr.tanh", Like: &unaryFloatIntrinsic, Doc: "Gives the hyperbolic tangent.",
	Example: "%r = llvm.intr.tanh(%a) : (f32) -> f32",
}

var binaryFloatIntrinsic = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "a", Type: &Floats}, {Name: "b", Type: &Floats}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Props:    []ir.PropDef{{Name: "fastmathFlags", Attr: &fastmathEnum, Default: "none"}},
	Flags:    ir.Pure | ir.SameOperandsAndResultType,
	Traits:   []ir.Trait{Intrinsic{Overloads: "a"}},
	Format:   "`(` operands `)` attr-dict `:` functional-type(operands, results)",
}

var copySignOp = ir.OpDef{
	Name: "llvm.intr.copysign", Like: &binaryFloatIntrinsic, Doc: "Gives one magnitude with another sign.",
	Example: "%r = llvm.intr.copysign(%a, %b) : (f32, f32) -> f32",
}

var powOp = ir.OpDef{
	Name: "llvm.intr.pow", Like: &binaryFloatIntrinsic, Doc: "Gives a float to a power.",
	Example: "%r = llvm.intr.pow(%a, %b) : (f32, f32) -> f32",
}

var atan2Op = ir.OpDef{
	Name: "llvm.intr.atan2", Like: &binaryFloatIntrinsic, Doc: "Gives the angle of a point.",
	Example: "%r = llvm.intr.atan2(%a, %b) : (f32, f32) -> f32",
}

var maxNumOp = ir.OpDef{
	Name: "llvm.intr.maxnum", Like: &binaryFloatIntrinsic, Doc: "Gives the greater float, ignoring a NaN.",
	Example: "%r = llvm.intr.maxnum(%a, %b) : (f32, f32) -> f32",
}

var minNumOp = ir.OpDef{
	Name: "llvm.intr.minnum", Like: &binaryFloatIntrinsic, Doc: "Gives the lesser float, ignoring a NaN.",
	Example: "%r = llvm.intr.minnum(%a, %b) : (f32, f32) -> f32",
}

var maximumOp = ir.OpDef{
	Name: "llvm.intr.maximum", Like: &binaryFloatIntrinsic, Doc: "Gives the greater float, or a NaN.",
	Example: "%r = llvm.intr.maximum(%a, %b) : (f32, f32) -> f32",
}

var minimumOp = ir.OpDef{
	Name: "llvm.intr.minimum", Like: &binaryFloatIntrinsic, Doc: "Gives the lesser float, or a NaN.",
	Example: "%r = llvm.intr.minimum(%a, %b) : (f32, f32) -> f32",
}

var ternaryFloatIntrinsic = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "a", Type: &Floats}, {Name: "b", Type: &Floats}, {Name: "c", Type: &Floats}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Props:    []ir.PropDef{{Name: "fastmathFlags", Attr: &fastmathEnum, Default: "none"}},
	Flags:    ir.Pure | ir.SameOperandsAndResultType,
	Traits:   []ir.Trait{Intrinsic{Overloads: "a"}},
	Format:   "`(` operands `)` attr-dict `:` functional-type(operands, results)",
}

var fMAOp = ir.OpDef{
	Name: "llvm.intr.fma", Like: &ternaryFloatIntrinsic, Doc: "Gives a * b + c, rounded once.",
	Example: "%r = llvm.intr.fma(%a, %b, %c) : (f32, f32, f32) -> f32",
}

var fMulAddOp = ir.OpDef{
	Name: "llvm.intr.fmuladd", Like: &ternaryFloatIntrinsic, Doc: "Gives a * b + c, rounded once or twice.",
	Example: "%r = llvm.intr.fmuladd(%a, %b, %c) : (f32, f32, f32) -> f32",
}

var scalingIntrinsic = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "val", Type: &Floats}, {Name: "power", Type: &ir.AnySignlessInt}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Props:    []ir.PropDef{{Name: "fastmathFlags", Attr: &fastmathEnum, Default: "none"}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{Intrinsic{Overloads: "val power"}},
	Format:   "`(` operands `)` attr-dict `:` functional-type(operands, results)",
}

var ldexpOp = ir.OpDef{
	Name: "llvm.intr.ldexp", Like: &scalingIntrinsic, Doc: "Multiplies by a power of 2.",
	Example: "%r = llvm.intr.ldexp(%a, %n) : (f32, i32) -> f32",
}

var powIOp = ir.OpDef{
	Name: "llvm.intr.powi", Like: &scalingIntrinsic, Doc: "Raises a float to an integer power.",
	Example: "%r = llvm.intr.powi(%a, %n) : (f32, i32) -> f32",
}

var roundingIntrinsic = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "val", Type: &Floats}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{Intrinsic{Overloads: "res val"}},
	Format:   "`(` operands `)` attr-dict `:` functional-type(operands, results)",
}

var lroundOp = ir.OpDef{
	Name: "llvm.intr.lround", Like: &roundingIntrinsic, Doc: "Rounds to a long, with ties away from zero.",
	Example: "%r = llvm.intr.lround(%a) : (f32) -> i64",
}

var lrintOp = ir.OpDef{
	Name: "llvm.intr.lrint", Like: &roundingIntrinsic, Doc: "Rounds to a long, by the current mode.",
	Example: "%r = llvm.intr.lrint(%a) : (f32) -> i64",
}

var llrintOp = ir.OpDef{
	Name: "llvm.intr.llrint", Like: &roundingIntrinsic, Doc: "Rounds to a long long, by the current mode.",
	Example: "%r = llvm.intr.llrint(%a) : (f32) -> i64",
}

var llroundOp = ir.OpDef{
	Name:     "llvm.intr.llround",
	Doc:      "Rounds to a long long, with ties away from zero.",
	Example:  "%r = llvm.intr.llround(%a) : (f32) -> i64",
	Operands: []ir.ValueDef{{Name: "val", Type: &AnyFloat}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{Intrinsic{Overloads: "res val"}},
	Format:   "`(` operands `)` attr-dict `:` functional-type(operands, results)",
}

var frexpOp = ir.OpDef{
	Name:     "llvm.intr.frexp",
	Doc:      "Splits a float into fraction and exponent.",
	Example:  "%r = llvm.intr.frexp(%a) : (f32) -> !llvm.struct<(f32, i32)>",
	Operands: []ir.ValueDef{{Name: "val", Type: &Floats}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Props:    []ir.PropDef{{Name: "fastmathFlags", Attr: &fastmathEnum, Default: "none"}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{Intrinsic{Overloads: "res.0 res.1"}},
	Format:   "`(` operands `)` attr-dict `:` functional-type(operands, results)",
}

var sincosOp = ir.OpDef{
	Name:     "llvm.intr.sincos",
	Doc:      "Gives the sine and the cosine.",
	Example:  "%r = llvm.intr.sincos(%a) : (f32) -> !llvm.struct<(f32, f32)>",
	Operands: []ir.ValueDef{{Name: "val", Type: &Floats}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Props:    []ir.PropDef{{Name: "fastmathFlags", Attr: &fastmathEnum, Default: "none"}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{Intrinsic{Overloads: "val"}},
	Format:   "`(` operands `)` attr-dict `:` functional-type(operands, results)",
}

var isFPClassOp = ir.OpDef{
	Name:     "llvm.intr.is.fpclass",
	Doc:      "Tests whether a float is in one of a set of classes.",
	Example:  `%r = "llvm.intr.is.fpclass"(%a) <{bit = 3 : i32}> : (f32) -> i1`,
	Operands: []ir.ValueDef{{Name: "in", Type: &Floats}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Props:    []ir.PropDef{{Name: "bit", Attr: &ir.I32Prop}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{Intrinsic{Args: "in bit", Overloads: "in"}},
}

var constrainedIntrinsic = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "arg_0", Type: &AnyType}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Props: []ir.PropDef{
		{Name: "roundingmode", Attr: &roundingEnum},
		{Name: "fpExceptionBehavior", Attr: &fpExceptionsEnum},
	},
	Flags:  ir.Pure,
	Traits: []ir.Trait{Intrinsic{Args: "arg_0 roundingmode fpExceptionBehavior", Overloads: "res arg_0"}},
	Format: "$arg_0 $roundingmode $fpExceptionBehavior attr-dict `:` type($arg_0) `to` type(results)",
}

var constrainedUIToFPOp = ir.OpDef{
	Name: "llvm.intr.experimental.constrained.uitofp", Like: &constrainedIntrinsic, Doc: "Converts an unsigned integer, with a given rounding mode.",
	Example: "%r = llvm.intr.experimental.constrained.uitofp %a tonearest strict : i32 to f32",
}

var constrainedSIToFPOp = ir.OpDef{
	Name: "llvm.intr.experimental.constrained.sitofp", Like: &constrainedIntrinsic, Doc: "Converts a signed integer, with a given rounding mode.",
	Example: "%r = llvm.intr.experimental.constrained.sitofp %a tonearest strict : i32 to f32",
}

var constrainedFPTruncOp = ir.OpDef{
	Name: "llvm.intr.experimental.constrained.fptrunc", Like: &constrainedIntrinsic, Doc: "Narrows a float, with a given rounding mode.",
	Example: "%r = llvm.intr.experimental.constrained.fptrunc %a tonearest strict : f64 to f32",
}

var constrainedFPExtOp = ir.OpDef{
	Name:     "llvm.intr.experimental.constrained.fpext",
	Doc:      "Widens a float, with a given treatment of exceptions.",
	Example:  "%r = llvm.intr.experimental.constrained.fpext %a strict : f32 to f64",
	Operands: []ir.ValueDef{{Name: "arg_0", Type: &AnyType}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Props:    []ir.PropDef{{Name: "fpExceptionBehavior", Attr: &fpExceptionsEnum}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{Intrinsic{Args: "arg_0 fpExceptionBehavior", Overloads: "res arg_0"}},
	Format:   "$arg_0 $fpExceptionBehavior attr-dict `:` type($arg_0) `to` type(results)",
}
