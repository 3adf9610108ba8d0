// Package math declares the elementary functions and the bit counts, on scalars, vectors and tensors.
package math

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
)

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the math dialect.
type Dialect struct{}

// MaterializeConstant implements ir.ConstantMaterializer.
func (Dialect) MaterializeConstant(b *ir.Builder, value ir.Attr, t ir.Type) *ir.Op {
	return arith.Dialect{}.MaterializeConstant(b, value, t)
}

var floatOperand = []ir.ValueDef{{Name: "operand", Type: &ir.AnyFloatLike}}

// The families, besides those of arith.
var (
	elementaryFunction = ir.OpDef{Like: &arith.FloatUnary, Embed: elementary{}}
	intFamily          = ir.OpDef{
		Results: []ir.ValueDef{{Name: "result", Type: &ir.AnyIntOrIndexLike}},
		Flags:   ir.Pure | ir.Elementwise | ir.Mappable | ir.SameOperandsAndResultType,
	}
	intUnary = ir.OpDef{
		Like:     &intFamily,
		Operands: []ir.ValueDef{{Name: "operand", Type: &ir.AnyIntOrIndexLike}},
		Format:   "$operand attr-dict `:` type($result)",
	}
	classification = ir.OpDef{
		Like: &arith.FloatFamily, Operands: floatOperand,
		Results: []ir.ValueDef{{Name: "result", Type: &ir.AnyBoolLike}},
		Traits: []ir.Trait{ir.TypeFrom{
			To: "result", From: "operand", Derive: ir.BoolLike,
			Summary: "result type has i1 element type and same shape as operands",
		}},
		Format: "$operand attr-dict `:` type($operand)",
	}
)

var (
	absFOp = ir.OpDef{
		Name: "math.absf", Like: &arith.FloatUnary,
		Doc:     "Gives a float with a positive sign.",
		Example: "%r = math.absf %a : f32",
	}
	ceilOp = ir.OpDef{
		Name: "math.ceil", Like: &arith.FloatUnary,
		Doc:     "Rounds up to a whole number.",
		Example: "%r = math.ceil %a : f32",
	}
	floorOp = ir.OpDef{
		Name: "math.floor", Like: &arith.FloatUnary,
		Doc:     "Rounds down to a whole number.",
		Example: "%r = math.floor %a : f32",
	}
	truncOp = ir.OpDef{
		Name: "math.trunc", Like: &arith.FloatUnary,
		Doc:     "Rounds toward zero to a whole number.",
		Example: "%r = math.trunc %a : f32",
	}
	roundOp = ir.OpDef{
		Name: "math.round", Like: &arith.FloatUnary,
		Doc:     "Rounds to the nearest whole number, with ties away from zero.",
		Example: "%r = math.round %a : f32",
	}
	roundEvenOp = ir.OpDef{
		Name: "math.roundeven", Like: &arith.FloatUnary,
		Doc:     "Rounds to the nearest whole number, with ties to even.",
		Example: "%r = math.roundeven %a : f32",
	}
	sqrtOp = ir.OpDef{
		Name: "math.sqrt", Like: &arith.FloatUnary,
		Doc:     "Gives the square root.",
		Example: "%r = math.sqrt %a : f32",
	}
	rsqrtOp = ir.OpDef{
		Name: "math.rsqrt", Like: &arith.FloatUnary,
		Doc:     "Gives one over the square root.",
		Example: "%r = math.rsqrt %a : f32",
	}
	cbrtOp = ir.OpDef{
		Name: "math.cbrt", Like: &arith.FloatUnary,
		Doc:     "Gives the cube root.",
		Example: "%r = math.cbrt %a : f32",
	}
	expOp = ir.OpDef{
		Name: "math.exp", Like: &elementaryFunction,
		Doc:     "Raises e to a power.",
		Example: "%r = math.exp %a : f32",
	}
	exp2Op = ir.OpDef{
		Name: "math.exp2", Like: &elementaryFunction,
		Doc:     "Raises 2 to a power.",
		Example: "%r = math.exp2 %a : f32",
	}
	expM1Op = ir.OpDef{
		Name: "math.expm1", Like: &elementaryFunction,
		Doc:     "Gives exp(x) - 1, accurately near zero.",
		Example: "%r = math.expm1 %a : f32",
	}
	logOp = ir.OpDef{
		Name: "math.log", Like: &elementaryFunction,
		Doc:     "Gives the natural logarithm.",
		Example: "%r = math.log %a : f32",
	}
	log2Op = ir.OpDef{
		Name: "math.log2", Like: &elementaryFunction,
		Doc:     "Gives the logarithm in base 2.",
		Example: "%r = math.log2 %a : f32",
	}
	log10Op = ir.OpDef{
		Name: "math.log10", Like: &elementaryFunction,
		Doc:     "Gives the logarithm in base 10.",
		Example: "%r = math.log10 %a : f32",
	}
	log1pOp = ir.OpDef{
		Name: "math.log1p", Like: &elementaryFunction,
		Doc:     "Gives log(1 + x), accurately near zero.",
		Example: "%r = math.log1p %a : f32",
	}
	erfOp = ir.OpDef{
		Name: "math.erf", Like: &elementaryFunction,
		Doc:     "Gives the error function.",
		Example: "%r = math.erf %a : f32",
	}
	erfcOp = ir.OpDef{
		Name: "math.erfc", Like: &elementaryFunction,
		Doc:     "Gives 1 - erf(x), accurately for large x.",
		Example: "%r = math.erfc %a : f32",
	}
	sinOp = ir.OpDef{
		Name: "math.sin", Like: &elementaryFunction,
		Doc:     "Gives the sine.",
		Example: "%r = math.sin %a : f32",
	}
	cosOp = ir.OpDef{
		Name: "math.cos", Like: &elementaryFunction,
		Doc:     "Gives the cosine.",
		Example: "%r = math.cos %a : f32",
	}
	tanOp = ir.OpDef{
		Name: "math.tan", Like: &elementaryFunction,
		Doc:     "Gives the tangent.",
		Example: "%r = math.tan %a : f32",
	}
	asinOp = ir.OpDef{
		Name: "math.asin", Like: &elementaryFunction,
		Doc:     "Gives the inverse sine.",
		Example: "%r = math.asin %a : f32",
	}
	acosOp = ir.OpDef{
		Name: "math.acos", Like: &elementaryFunction,
		Doc:     "Gives the inverse cosine.",
		Example: "%r = math.acos %a : f32",
	}
	atanOp = ir.OpDef{
		Name: "math.atan", Like: &elementaryFunction,
		Doc:     "Gives the inverse tangent.",
		Example: "%r = math.atan %a : f32",
	}
	sinhOp = ir.OpDef{
		Name: "math.sinh", Like: &elementaryFunction,
		Doc:     "Gives the hyperbolic sine.",
		Example: "%r = math.sinh %a : f32",
	}
	coshOp = ir.OpDef{
		Name: "math.cosh", Like: &elementaryFunction,
		Doc:     "Gives the hyperbolic cosine.",
		Example: "%r = math.cosh %a : f32",
	}
	tanhOp = ir.OpDef{
		Name: "math.tanh", Like: &elementaryFunction,
		Doc:     "Gives the hyperbolic tangent.",
		Example: "%r = math.tanh %a : f32",
	}
	asinhOp = ir.OpDef{
		Name: "math.asinh", Like: &elementaryFunction,
		Doc:     "Gives the inverse hyperbolic sine.",
		Example: "%r = math.asinh %a : f32",
	}
	acoshOp = ir.OpDef{
		Name: "math.acosh", Like: &elementaryFunction,
		Doc:     "Gives the inverse hyperbolic cosine.",
		Example: "%r = math.acosh %a : f32",
	}
	atanhOp = ir.OpDef{
		Name: "math.atanh", Like: &elementaryFunction,
		Doc:     "Gives the inverse hyperbolic tangent.",
		Example: "%r = math.atanh %a : f32",
	}
	sincosOp = ir.OpDef{
		Name: "math.sincos", Like: &arith.FloatFamily,
		Doc:      "Gives both the sine and the cosine.",
		Example:  "%sin, %cos = math.sincos %a : f32",
		Operands: floatOperand,
		Results:  []ir.ValueDef{{Name: "sin", Type: &ir.AnyFloatLike}, {Name: "cos", Type: &ir.AnyFloatLike}},
		Flags:    ir.SameOperandsAndResultShape,
		Traits:   []ir.Trait{ir.SameType{"operand", "sin", "cos"}},
		Format:   "$operand" + arith.FastMathFormat + "attr-dict `:` type($operand)",
	}
	atan2Op = ir.OpDef{
		Name: "math.atan2", Like: &arith.FloatBinary,
		Doc:     "Gives the angle of the point whose y is lhs and whose x is rhs.",
		Example: "%r = math.atan2 %a, %b : f32",
	}
	copySignOp = ir.OpDef{
		Name: "math.copysign", Like: &arith.FloatBinary,
		Doc:     "Gives lhs with the sign of rhs.",
		Example: "%r = math.copysign %a, %b : f32",
	}
	powFOp = ir.OpDef{
		Name: "math.powf", Like: &arith.FloatBinary,
		Doc:     "Raises a float to a float power.",
		Example: "%r = math.powf %a, %b : f32",
	}
	fPowIOp = ir.OpDef{
		Name: "math.fpowi", Like: &arith.FloatFamily,
		Doc:      "Raises a float to a signed integer power.",
		Example:  "%r = math.fpowi %a, %n : f32, i32",
		Operands: []ir.ValueDef{{Name: "lhs", Type: &ir.AnyFloatLike}, {Name: "rhs", Type: &ir.AnyIntOrIndexLike}},
		Flags:    ir.SameOperandsAndResultShape,
		Traits:   []ir.Trait{ir.SameType{"lhs", "result"}},
		Format:   "$lhs `,` $rhs" + arith.FastMathFormat + "attr-dict `:` type($lhs) `,` type($rhs)",
	}
	fmaOp = ir.OpDef{
		Name: "math.fma", Like: &arith.FloatUnary,
		Doc:     "Gives a * b + c, rounded once.",
		Example: "%r = math.fma %a, %b, %c : f32",
		Operands: []ir.ValueDef{
			{Name: "a", Type: &ir.AnyFloatLike}, {Name: "b", Type: &ir.AnyFloatLike}, {Name: "c", Type: &ir.AnyFloatLike},
		},
		Format: "$a `,` $b `,` $c" + arith.FastMathFormat + "attr-dict `:` type($result)",
	}
	clampFOp = ir.OpDef{
		Name: "math.clampf", Like: &arith.FloatUnary,
		Doc:     "Limits a float to a range.",
		Example: "%r = math.clampf %a to [%lo, %hi] : f32",
		Operands: []ir.ValueDef{
			{Name: "value", Type: &ir.AnyFloatLike}, {Name: "min", Type: &ir.AnyFloatLike}, {Name: "max", Type: &ir.AnyFloatLike},
		},
		Format: "$value `to` ` ` `[` $min `,` $max `]`" + arith.FastMathFormat + "attr-dict `:` type($result)",
	}
	isFiniteOp = ir.OpDef{
		Name: "math.isfinite", Like: &classification,
		Doc:     "Tells whether a float is neither infinite nor NaN.",
		Example: "%r = math.isfinite %a : f32",
	}
	isInfOp = ir.OpDef{
		Name: "math.isinf", Like: &classification,
		Doc:     "Tells whether a float is an infinity.",
		Example: "%r = math.isinf %a : f32",
	}
	isNaNOp = ir.OpDef{
		Name: "math.isnan", Like: &classification,
		Doc:     "Tells whether a float is NaN.",
		Example: "%r = math.isnan %a : f32",
	}
	isNormalOp = ir.OpDef{
		Name: "math.isnormal", Like: &classification,
		Doc:     "Tells whether a float is finite, and neither zero nor subnormal.",
		Example: "%r = math.isnormal %a : f32",
	}
	absIOp = ir.OpDef{
		Name: "math.absi", Like: &intUnary,
		Doc:     "Gives the magnitude of a signed integer. The least value gives itself.",
		Example: "%r = math.absi %a : i32",
	}
	countLeadingZerosOp = ir.OpDef{
		Name: "math.ctlz", Like: &intUnary,
		Doc:     "Counts the clear bits above the highest set bit.",
		Example: "%r = math.ctlz %a : i32",
	}
	countTrailingZerosOp = ir.OpDef{
		Name: "math.cttz", Like: &intUnary,
		Doc:     "Counts the clear bits below the lowest set bit.",
		Example: "%r = math.cttz %a : i32",
	}
	ctPopOp = ir.OpDef{
		Name: "math.ctpop", Like: &intUnary,
		Doc:     "Counts the set bits.",
		Example: "%r = math.ctpop %a : i32",
	}
	iPowIOp = ir.OpDef{
		Name: "math.ipowi", Like: &intFamily,
		Doc:      "Raises a signed integer to a signed power, rounding toward zero.",
		Example:  "%r = math.ipowi %a, %b : i32",
		Operands: []ir.ValueDef{{Name: "lhs", Type: &ir.AnyIntOrIndexLike}, {Name: "rhs", Type: &ir.AnyIntOrIndexLike}},
		Format:   "$lhs `,` $rhs attr-dict `:` type($result)",
	}
)
