package spirv

import "github.com/strata-compiler/strata/ir"

var cLAcosOp = ir.OpDef{
	Name: "spirv.CL.acos", Like: &floatUnary, Doc: "Gives the arc cosine.",
	Example: "%r = spirv.CL.acos %x : f32",
}

var cLAcoshOp = ir.OpDef{
	Name: "spirv.CL.acosh", Like: &floatUnary, Doc: "Gives the inverse hyperbolic cosine.",
	Example: "%r = spirv.CL.acosh %x : f32",
}

var cLAsinOp = ir.OpDef{
	Name: "spirv.CL.asin", Like: &floatUnary, Doc: "Gives the arc sine.",
	Example: "%r = spirv.CL.asin %x : f32",
}

var cLAsinhOp = ir.OpDef{
	Name: "spirv.CL.asinh", Like: &floatUnary, Doc: "Gives the inverse hyperbolic sine.",
	Example: "%r = spirv.CL.asinh %x : f32",
}

var cLAtanOp = ir.OpDef{
	Name: "spirv.CL.atan", Like: &floatUnary, Doc: "Gives the arc tangent.",
	Example: "%r = spirv.CL.atan %x : f32",
}

var cLAtanhOp = ir.OpDef{
	Name: "spirv.CL.atanh", Like: &floatUnary, Doc: "Gives the inverse hyperbolic tangent.",
	Example: "%r = spirv.CL.atanh %x : f32",
}

var cLCeilOp = ir.OpDef{
	Name: "spirv.CL.ceil", Like: &floatUnary, Doc: "Rounds up to a whole number.",
	Example: "%r = spirv.CL.ceil %x : f32",
}

var cLCosOp = ir.OpDef{
	Name: "spirv.CL.cos", Like: &floatUnary, Doc: "Gives the cosine.",
	Example: "%r = spirv.CL.cos %x : f32",
}

var cLCoshOp = ir.OpDef{
	Name: "spirv.CL.cosh", Like: &floatUnary, Doc: "Gives the hyperbolic cosine.",
	Example: "%r = spirv.CL.cosh %x : f32",
}

var cLErfOp = ir.OpDef{
	Name: "spirv.CL.erf", Like: &floatUnary, Doc: "Gives the error function.",
	Example: "%r = spirv.CL.erf %x : f32",
}

var cLExpOp = ir.OpDef{
	Name: "spirv.CL.exp", Like: &floatUnary, Doc: "Raises e to a power.",
	Example: "%r = spirv.CL.exp %x : f32",
}

var cLFAbsOp = ir.OpDef{
	Name: "spirv.CL.fabs", Like: &floatUnary, Doc: "Gives the magnitude of a float.",
	Example: "%r = spirv.CL.fabs %x : f32",
}

var cLFloorOp = ir.OpDef{
	Name: "spirv.CL.floor", Like: &floatUnary, Doc: "Rounds down to a whole number.",
	Example: "%r = spirv.CL.floor %x : f32",
}

var cLLogOp = ir.OpDef{
	Name: "spirv.CL.log", Like: &floatUnary, Doc: "Gives the natural logarithm.",
	Example: "%r = spirv.CL.log %x : f32",
}

var cLRintOp = ir.OpDef{
	Name: "spirv.CL.rint", Like: &floatUnary, Doc: "Rounds to the nearest whole number, with ties to even.",
	Example: "%r = spirv.CL.rint %x : f32",
}

var cLRsqrtOp = ir.OpDef{
	Name: "spirv.CL.rsqrt", Like: &floatUnary, Doc: "Gives 1 / sqrt(x).",
	Example: "%r = spirv.CL.rsqrt %x : f32",
}

var cLSinOp = ir.OpDef{
	Name: "spirv.CL.sin", Like: &floatUnary, Doc: "Gives the sine.",
	Example: "%r = spirv.CL.sin %x : f32",
}

var cLSinhOp = ir.OpDef{
	Name: "spirv.CL.sinh", Like: &floatUnary, Doc: "Gives the hyperbolic sine.",
	Example: "%r = spirv.CL.sinh %x : f32",
}

var cLSqrtOp = ir.OpDef{
	Name: "spirv.CL.sqrt", Like: &floatUnary, Doc: "Gives the square root.",
	Example: "%r = spirv.CL.sqrt %x : f32",
}

var cLTanOp = ir.OpDef{
	Name: "spirv.CL.tan", Like: &floatUnary, Doc: "Gives the tangent.",
	Example: "%r = spirv.CL.tan %x : f32",
}

var cLTanhOp = ir.OpDef{
	Name: "spirv.CL.tanh", Like: &floatUnary, Doc: "Gives the hyperbolic tangent.",
	Example: "%r = spirv.CL.tanh %x : f32",
}

var cLRoundOp = ir.OpDef{
	Name: "spirv.CL.round", Like: &floatUnary, Doc: "Rounds to the nearest whole number, with ties away from zero.",
	Example: "%r = spirv.CL.round %x : f32",
}

var cLAtan2Op = ir.OpDef{
	Name: "spirv.CL.atan2", Like: &floatPair, Doc: "Gives the angle of a point, from y and x.",
	Example: "%r = spirv.CL.atan2 %a, %b : f32",
}

var cLFMaxOp = ir.OpDef{
	Name: "spirv.CL.fmax", Like: &floatPair, Doc: "Gives the greater float.",
	Example: "%r = spirv.CL.fmax %a, %b : f32",
}

var cLFMinOp = ir.OpDef{
	Name: "spirv.CL.fmin", Like: &floatPair, Doc: "Gives the lesser float.",
	Example: "%r = spirv.CL.fmin %a, %b : f32",
}

var cLPowOp = ir.OpDef{
	Name: "spirv.CL.pow", Like: &floatPair, Doc: "Raises a float to a power.",
	Example: "%r = spirv.CL.pow %a, %b : f32",
}

var cLFmaOp = ir.OpDef{
	Name: "spirv.CL.fma", Like: &floatTernary, Doc: "Gives x * y + z.",
	Example: "%r = spirv.CL.fma %x, %y, %z : f32",
}

var cLMixOp = ir.OpDef{
	Name: "spirv.CL.mix", Like: &floatTernary, Doc: "Gives x + (y - x) * z.",
	Example: "%r = spirv.CL.mix %x, %y, %z : f32",
}

var cLSAbsOp = ir.OpDef{
	Name: "spirv.CL.s_abs", Like: &intUnary, Doc: "Gives the magnitude of a signed integer.",
	Example: "%r = spirv.CL.s_abs %x : i32",
}

var cLSMaxOp = ir.OpDef{
	Name: "spirv.CL.s_max", Like: &intPair, Doc: "Gives the greater signed integer.",
	Example: "%r = spirv.CL.s_max %a, %b : i32",
}

var cLSMinOp = ir.OpDef{
	Name: "spirv.CL.s_min", Like: &intPair, Doc: "Gives the lesser signed integer.",
	Example: "%r = spirv.CL.s_min %a, %b : i32",
}

var cLUMaxOp = ir.OpDef{
	Name: "spirv.CL.u_max", Like: &intPair, Doc: "Gives the greater unsigned integer.",
	Example: "%r = spirv.CL.u_max %a, %b : i32",
}

var cLUMinOp = ir.OpDef{
	Name: "spirv.CL.u_min", Like: &intPair, Doc: "Gives the lesser unsigned integer.",
	Example: "%r = spirv.CL.u_min %a, %b : i32",
}

var cLPrintfOp = ir.OpDef{
	Name:     "spirv.CL.printf",
	Doc:      "Prints values by a format, and gives 0 if it could.",
	Example:  "%r = spirv.CL.printf %format %x : !spirv.ptr<i8, UniformConstant>, i32 -> i32",
	Operands: []ir.ValueDef{{Name: "format", Type: &anyPointer}, {Name: "arguments", Type: &anyType, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "result", Type: &oneInt}},
	Format:   "$format ($arguments^)? attr-dict `:` type($format) (`,` type($arguments)^)? `->` type($result)",
}
