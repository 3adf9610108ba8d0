package spirv

import "github.com/strata-compiler/strata/ir"

var extendedSetBinary = ir.OpDef{
	Flags:  ir.Pure,
	Traits: []ir.Trait{ir.SameType{"lhs", "rhs", "result"}},
	Format: "$lhs `,` $rhs attr-dict `:` type($result)",
}

var intPair = ir.OpDef{
	Like:     &extendedSetBinary,
	Operands: []ir.ValueDef{{Name: "lhs", Type: &ints}, {Name: "rhs", Type: &ints}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ints}},
}

var floatPair = ir.OpDef{
	Like:     &extendedSetBinary,
	Operands: []ir.ValueDef{{Name: "lhs", Type: &floats}, {Name: "rhs", Type: &floats}},
	Results:  []ir.ValueDef{{Name: "result", Type: &floats}},
}

var ternary = ir.OpDef{
	Flags:  ir.Pure,
	Traits: []ir.Trait{ir.SameType{"x", "y", "z", "result"}},
	Format: "$x `,` $y `,` $z attr-dict `:` type($result)",
}

var intTernary = ir.OpDef{
	Like:     &ternary,
	Operands: []ir.ValueDef{{Name: "x", Type: &ints}, {Name: "y", Type: &ints}, {Name: "z", Type: &ints}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ints}},
}

var floatTernary = ir.OpDef{
	Like:     &ternary,
	Operands: []ir.ValueDef{{Name: "x", Type: &floats}, {Name: "y", Type: &floats}, {Name: "z", Type: &floats}},
	Results:  []ir.ValueDef{{Name: "result", Type: &floats}},
}

var repacking = ir.OpDef{Flags: ir.Pure, Format: "attr-dict $operand `:` type($operand) `->` type($result)"}

var gLAcosOp = ir.OpDef{
	Name: "spirv.GL.Acos", Like: &shortFloatUnary, Doc: "Gives the arc cosine.",
	Example: "%r = spirv.GL.Acos %x : f32",
}

var gLAcoshOp = ir.OpDef{
	Name: "spirv.GL.Acosh", Like: &shortFloatUnary, Doc: "Gives the inverse hyperbolic cosine.",
	Example: "%r = spirv.GL.Acosh %x : f32",
}

var gLAsinOp = ir.OpDef{
	Name: "spirv.GL.Asin", Like: &shortFloatUnary, Doc: "Gives the arc sine.",
	Example: "%r = spirv.GL.Asin %x : f32",
}

var gLAsinhOp = ir.OpDef{
	Name: "spirv.GL.Asinh", Like: &shortFloatUnary, Doc: "Gives the inverse hyperbolic sine.",
	Example: "%r = spirv.GL.Asinh %x : f32",
}

var gLAtanOp = ir.OpDef{
	Name: "spirv.GL.Atan", Like: &shortFloatUnary, Doc: "Gives the arc tangent.",
	Example: "%r = spirv.GL.Atan %x : f32",
}

var gLAtanhOp = ir.OpDef{
	Name: "spirv.GL.Atanh", Like: &shortFloatUnary, Doc: "Gives the inverse hyperbolic tangent.",
	Example: "%r = spirv.GL.Atanh %x : f32",
}

var gLCosOp = ir.OpDef{
	Name: "spirv.GL.Cos", Like: &shortFloatUnary, Doc: "Gives the cosine.",
	Example: "%r = spirv.GL.Cos %x : f32",
}

var gLCoshOp = ir.OpDef{
	Name: "spirv.GL.Cosh", Like: &shortFloatUnary, Doc: "Gives the hyperbolic cosine.",
	Example: "%r = spirv.GL.Cosh %x : f32",
}

var gLExpOp = ir.OpDef{
	Name: "spirv.GL.Exp", Like: &shortFloatUnary, Doc: "Raises e to a power.",
	Example: "%r = spirv.GL.Exp %x : f32",
}

var gLExp2Op = ir.OpDef{
	Name: "spirv.GL.Exp2", Like: &shortFloatUnary, Doc: "Raises 2 to a power.",
	Example: "%r = spirv.GL.Exp2 %x : f32",
}

var gLLogOp = ir.OpDef{
	Name: "spirv.GL.Log", Like: &shortFloatUnary, Doc: "Gives the natural logarithm.",
	Example: "%r = spirv.GL.Log %x : f32",
}

var gLLog2Op = ir.OpDef{
	Name: "spirv.GL.Log2", Like: &shortFloatUnary, Doc: "Gives the logarithm to base 2.",
	Example: "%r = spirv.GL.Log2 %x : f32",
}

var gLSinOp = ir.OpDef{
	Name: "spirv.GL.Sin", Like: &shortFloatUnary, Doc: "Gives the sine.",
	Example: "%r = spirv.GL.Sin %x : f32",
}

var gLSinhOp = ir.OpDef{
	Name: "spirv.GL.Sinh", Like: &shortFloatUnary, Doc: "Gives the hyperbolic sine.",
	Example: "%r = spirv.GL.Sinh %x : f32",
}

var gLTanOp = ir.OpDef{
	Name: "spirv.GL.Tan", Like: &shortFloatUnary, Doc: "Gives the tangent.",
	Example: "%r = spirv.GL.Tan %x : f32",
}

var gLTanhOp = ir.OpDef{
	Name: "spirv.GL.Tanh", Like: &shortFloatUnary, Doc: "Gives the hyperbolic tangent.",
	Example: "%r = spirv.GL.Tanh %x : f32",
}

var gLCeilOp = ir.OpDef{
	Name: "spirv.GL.Ceil", Like: &floatUnary, Doc: "Rounds up to a whole number.",
	Example: "%r = spirv.GL.Ceil %x : f32",
}

var gLFAbsOp = ir.OpDef{
	Name: "spirv.GL.FAbs", Like: &floatUnary, Doc: "Gives the magnitude of a float.",
	Example: "%r = spirv.GL.FAbs %x : f32",
}

var gLFSignOp = ir.OpDef{
	Name: "spirv.GL.FSign", Like: &floatUnary, Doc: "Gives -1, 0 or 1 by the sign of a float.",
	Example: "%r = spirv.GL.FSign %x : f32",
}

var gLFloorOp = ir.OpDef{
	Name: "spirv.GL.Floor", Like: &floatUnary, Doc: "Rounds down to a whole number.",
	Example: "%r = spirv.GL.Floor %x : f32",
}

var gLFractOp = ir.OpDef{
	Name: "spirv.GL.Fract", Like: &floatUnary, Doc: "Gives x - floor(x).",
	Example: "%r = spirv.GL.Fract %x : f32",
}

var gLInverseSqrtOp = ir.OpDef{
	Name: "spirv.GL.InverseSqrt", Like: &floatUnary, Doc: "Gives 1 / sqrt(x).",
	Example: "%r = spirv.GL.InverseSqrt %x : f32",
}

var gLNormalizeOp = ir.OpDef{
	Name: "spirv.GL.Normalize", Like: &floatUnary, Doc: "Scales a vector to length 1.",
	Example: "%r = spirv.GL.Normalize %x : f32",
}

var gLRoundEvenOp = ir.OpDef{
	Name: "spirv.GL.RoundEven", Like: &floatUnary, Doc: "Rounds to the nearest whole number, with ties to even.",
	Example: "%r = spirv.GL.RoundEven %x : f32",
}

var gLSqrtOp = ir.OpDef{
	Name: "spirv.GL.Sqrt", Like: &floatUnary, Doc: "Gives the square root.",
	Example: "%r = spirv.GL.Sqrt %x : f32",
}

var gLRoundOp = ir.OpDef{
	Name: "spirv.GL.Round", Like: &floatUnary, Doc: "Rounds to the nearest whole number; a tie may go either way.",
	Example: "%r = spirv.GL.Round %x : f32",
}

var gLSAbsOp = ir.OpDef{
	Name: "spirv.GL.SAbs", Like: &intUnary, Doc: "Gives the magnitude of a signed integer.",
	Example: "%r = spirv.GL.SAbs %x : i32",
}

var gLSSignOp = ir.OpDef{
	Name: "spirv.GL.SSign", Like: &intUnary, Doc: "Gives -1, 0 or 1 by the sign of an integer.",
	Example: "%r = spirv.GL.SSign %x : i32",
}

var gLFindILsbOp = ir.OpDef{
	Name: "spirv.GL.FindILsb", Like: &intUnary, Doc: "Finds the lowest set bit, or gives -1.",
	Example: "%r = spirv.GL.FindILsb %x : i32",
}

var gLFindSMsbOp = ir.OpDef{
	Name: "spirv.GL.FindSMsb", Like: &i32Unary, Doc: "Finds the highest bit that differs from the sign, or gives -1.",
	Example: "%r = spirv.GL.FindSMsb %x : i32",
}

var gLFindUMsbOp = ir.OpDef{
	Name: "spirv.GL.FindUMsb", Like: &i32Unary, Doc: "Finds the highest set bit, or gives -1.",
	Example: "%r = spirv.GL.FindUMsb %x : i32",
}

var gLFMaxOp = ir.OpDef{
	Name: "spirv.GL.FMax", Like: &floatPair, Doc: "Gives the greater float.",
	Example: "%r = spirv.GL.FMax %a, %b : f32",
}

var gLFMinOp = ir.OpDef{
	Name: "spirv.GL.FMin", Like: &floatPair, Doc: "Gives the lesser float.",
	Example: "%r = spirv.GL.FMin %a, %b : f32",
}

var gLCrossOp = ir.OpDef{
	Name: "spirv.GL.Cross", Like: &floatPair, Doc: "Gives the cross product.",
	Example: "%r = spirv.GL.Cross %a, %b : vector<3xf32>",
}

var gLReflectOp = ir.OpDef{
	Name: "spirv.GL.Reflect", Like: &floatPair, Doc: "Reflects a direction in the plane that has a given normal.",
	Example: "%r = spirv.GL.Reflect %a, %b : vector<3xf32>",
}

var gLSMaxOp = ir.OpDef{
	Name: "spirv.GL.SMax", Like: &intPair, Doc: "Gives the greater signed integer.",
	Example: "%r = spirv.GL.SMax %a, %b : i32",
}

var gLSMinOp = ir.OpDef{
	Name: "spirv.GL.SMin", Like: &intPair, Doc: "Gives the lesser signed integer.",
	Example: "%r = spirv.GL.SMin %a, %b : i32",
}

var gLUMaxOp = ir.OpDef{
	Name: "spirv.GL.UMax", Like: &intPair, Doc: "Gives the greater unsigned integer.",
	Example: "%r = spirv.GL.UMax %a, %b : i32",
}

var gLUMinOp = ir.OpDef{
	Name: "spirv.GL.UMin", Like: &intPair, Doc: "Gives the lesser unsigned integer.",
	Example: "%r = spirv.GL.UMin %a, %b : i32",
}

var gLFClampOp = ir.OpDef{
	Name: "spirv.GL.FClamp", Like: &floatTernary, Doc: "Limits a float to a range, whose bounds must be in order.",
	Example: "%r = spirv.GL.FClamp %x, %y, %z : f32",
}

var gLFmaOp = ir.OpDef{
	Name: "spirv.GL.Fma", Like: &floatTernary, Doc: "Gives x * y + z.",
	Example: "%r = spirv.GL.Fma %x, %y, %z : f32",
}

var gLSClampOp = ir.OpDef{
	Name: "spirv.GL.SClamp", Like: &intTernary, Doc: "Limits a signed integer to a range, whose bounds must be in order.",
	Example: "%r = spirv.GL.SClamp %x, %low, %high : i32",
}

var gLUClampOp = ir.OpDef{
	Name: "spirv.GL.UClamp", Like: &intTernary, Doc: "Limits an unsigned integer to a range, whose bounds must be in order.",
	Example: "%r = spirv.GL.UClamp %x, %low, %high : i32",
}
