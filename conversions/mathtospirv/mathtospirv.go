// Package mathtospirv lowers the math dialect to the spirv dialect.
package mathtospirv

import (
	gomath "math"

	"github.com/strata-compiler/strata/dialects/math"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/spirvtypes"
)

// Pass is convert-math-to-spirv.
var Pass = pass.Def[spirvtypes.NoOptions]{
	Name:         "convert-math-to-spirv",
	Doc:          "Lowers math ops on scalars and vectors to the GL or CL instructions of the spirv dialect.",
	ConversionAt: conversion,
	Apply:        spirvtypes.Run,
}

func conversion(root *ir.Op, opts spirvtypes.NoOptions) *convert.Conversion {
	c := spirvtypes.NewConverter(root, opts.Types())
	return c.Conversion(Patterns(c))
}

var direct = []spirvtypes.Mapping{
	{From: &math.AbsFKind, To: &spirv.GLFAbsKind, CL: &spirv.CLFAbsKind},
	{From: &math.AbsIKind, To: &spirv.GLSAbsKind, CL: &spirv.CLSAbsKind, Reads: spirvtypes.Signed},
	{From: &math.AcosKind, To: &spirv.GLAcosKind, CL: &spirv.CLAcosKind},
	{From: &math.AcoshKind, To: &spirv.GLAcoshKind, CL: &spirv.CLAcoshKind},
	{From: &math.AsinKind, To: &spirv.GLAsinKind, CL: &spirv.CLAsinKind},
	{From: &math.AsinhKind, To: &spirv.GLAsinhKind, CL: &spirv.CLAsinhKind},
	{From: &math.AtanKind, To: &spirv.GLAtanKind, CL: &spirv.CLAtanKind},
	{From: &math.AtanhKind, To: &spirv.GLAtanhKind, CL: &spirv.CLAtanhKind},
	{From: &math.CeilKind, To: &spirv.GLCeilKind, CL: &spirv.CLCeilKind},
	{From: &math.CosKind, To: &spirv.GLCosKind, CL: &spirv.CLCosKind},
	{From: &math.CoshKind, To: &spirv.GLCoshKind, CL: &spirv.CLCoshKind},
	{From: &math.ExpKind, To: &spirv.GLExpKind, CL: &spirv.CLExpKind},
	{From: &math.FloorKind, To: &spirv.GLFloorKind, CL: &spirv.CLFloorKind},
	{From: &math.FmaKind, To: &spirv.GLFmaKind, CL: &spirv.CLFmaKind},
	{From: &math.LogKind, To: &spirv.GLLogKind, CL: &spirv.CLLogKind},
	{From: &math.SinKind, To: &spirv.GLSinKind, CL: &spirv.CLSinKind},
	{From: &math.SinhKind, To: &spirv.GLSinhKind, CL: &spirv.CLSinhKind},
	{From: &math.SqrtKind, To: &spirv.GLSqrtKind, CL: &spirv.CLSqrtKind},
	{From: &math.TanKind, To: &spirv.GLTanKind, CL: &spirv.CLTanKind},
	{From: &math.TanhKind, To: &spirv.GLTanhKind, CL: &spirv.CLTanhKind},
	{From: &math.RoundEvenKind, To: &spirv.GLRoundEvenKind, CL: &spirv.CLRintKind},
	{From: &math.RsqrtKind, To: &spirv.GLInverseSqrtKind, CL: &spirv.CLRsqrtKind},
	{From: &math.Exp2Kind, To: &spirv.GLExp2Kind},
	{From: &math.Atan2Kind, CL: &spirv.CLAtan2Kind},
	{From: &math.ErfKind, CL: &spirv.CLErfKind},
	{From: &math.PowFKind, CL: &spirv.CLPowKind},
	{From: &math.RoundKind, CL: &spirv.CLRoundKind},
	{From: &math.CtPopKind, To: &spirv.BitCountKind, Reads: spirvtypes.Unsigned},
	{From: &math.IsFiniteKind, To: &spirv.IsFiniteKind},
	{From: &math.IsInfKind, To: &spirv.IsInfKind},
	{From: &math.IsNaNKind, To: &spirv.IsNanKind},
}

// Patterns lower the math ops that the target has an instruction for, or a short sequence.
func Patterns(c *spirvtypes.Converter) []convert.Pattern {
	return []convert.Pattern{
		spirvtypes.Direct(c, direct),
		spirvtypes.Elementwise(c, lowerCopySign, &math.CopySignKind),
		spirvtypes.Elementwise(c, lowerExpM1, &math.ExpM1Kind),
		spirvtypes.Elementwise(c, lowerLog1p, &math.Log1pKind),
		spirvtypes.Elementwise(c, lowerScaledLog, &math.Log2Kind, &math.Log10Kind),
		spirvtypes.Elementwise(c, lowerPow, &math.PowFKind),
		spirvtypes.Elementwise(c, lowerRound, &math.RoundKind),
		spirvtypes.Elementwise(c, lowerTrunc, &math.TruncKind),
		spirvtypes.Elementwise(c, lowerIsFinite, &math.IsFiniteKind),
		spirvtypes.Elementwise(c, lowerLeadingZeros, &math.CountLeadingZerosKind),
		spirvtypes.Elementwise(c, lowerTrailingZeros, &math.CountTrailingZerosKind),
	}
}

func lowerCopySign(rw *spirvtypes.Rewriter, _ *ir.Op, _ ir.Type, x []*ir.Value) *ir.Value {
	return copySign(rw, x[0], x[1])
}

func copySign(rw *spirvtypes.Rewriter, magnitude, sign *ir.Value) *ir.Value {
	t := magnitude.Type()
	width := ir.BitWidth(ir.ElemOf(t))
	signBit, rest := rw.Number(ir.Int(width), -1<<(width-1)), rw.Number(ir.Int(width), 1<<(width-1)-1)
	asInt := ir.WithElem(t, ir.Int(width))
	signBit, rest = rw.Splat(asInt, signBit), rw.Splat(asInt, rest)
	magnitude, sign = rw.Build(&spirv.BitcastKind, asInt, magnitude), rw.Build(&spirv.BitcastKind, asInt, sign)
	joined := rw.Apply(&spirv.BitwiseOrKind, rw.Apply(&spirv.BitwiseAndKind, magnitude, rest), rw.Apply(&spirv.BitwiseAndKind, sign, signBit))
	return rw.Build(&spirv.BitcastKind, t, joined)
}

func log(rw *spirvtypes.Rewriter, x *ir.Value) *ir.Value {
	return rw.Apply(rw.Extended(&spirv.GLLogKind, &spirv.CLLogKind), x)
}

func lowerExpM1(rw *spirvtypes.Rewriter, _ *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
	return rw.Apply(&spirv.FSubKind, rw.Apply(rw.Extended(&spirv.GLExpKind, &spirv.CLExpKind), x[0]), rw.Number(t, 1))
}

func lowerLog1p(rw *spirvtypes.Rewriter, _ *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
	return log(rw, rw.Apply(&spirv.FAddKind, rw.Number(t, 1), x[0]))
}

func lowerScaledLog(rw *spirvtypes.Rewriter, op *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
	scale := gomath.Log10E
	if op.Kind() == &math.Log2Kind {
		scale = gomath.Log2E
	}
	factor := rw.Real(t, scale)
	return rw.Apply(&spirv.FMulKind, log(rw, x[0]), factor)
}

// lowerPow raises the magnitude, since GL leaves a negative base undefined, and restores the sign for an odd power.
func lowerPow(rw *spirvtypes.Rewriter, _ *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
	base, power, zero := x[0], x[1], rw.Number(t, 0)
	isNegative := rw.Test(&spirv.FOrdLessThanKind, base, zero)
	isFraction := rw.Test(&spirv.FOrdNotEqualKind, rw.Apply(&spirv.FRemKind, power, rw.Number(t, 1)), zero)
	hasNoValue := rw.Apply(&spirv.LogicalAndKind, isFraction, isNegative)
	magnitude := rw.Apply(&spirv.GLFAbsKind, rw.Select(hasNoValue, notANumber(rw, t), base))
	isOdd := rw.Narrow(rw.Build(&spirv.ConvertFToSKind, ir.WithElem(t, ir.I32), power), isNegative.Type())
	result := rw.Apply(&spirv.GLPowKind, magnitude, power)
	negated := rw.Apply(&spirv.FNegateKind, result)
	return rw.Select(rw.Apply(&spirv.LogicalAndKind, isNegative, isOdd), negated, result)
}

func notANumber(rw *spirvtypes.Rewriter, t ir.Type) *ir.Value {
	return spirv.NewConstantOf(rw, ir.Uniform(t, ir.FloatOf(apfloat.NaN(ir.ElemOf(t).(*ir.FloatType).Format(), false)))).Out()
}

// lowerRound rounds halves away from zero, where GL's Round may go either way.
func lowerRound(rw *spirvtypes.Rewriter, _ *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
	zero, one, half := rw.Number(t, 0), rw.Number(t, 1), rw.Real(t, 0.5)
	magnitude := rw.Apply(&spirv.GLFAbsKind, x[0])
	whole := rw.Apply(&spirv.GLFloorKind, magnitude)
	goesUp := rw.Test(&spirv.FOrdGreaterThanEqualKind, rw.Apply(&spirv.FSubKind, magnitude, whole), half)
	return copySign(rw, rw.Apply(&spirv.FAddKind, whole, rw.Select(goesUp, one, zero)), x[0])
}

func lowerTrunc(rw *spirvtypes.Rewriter, _ *ir.Op, _ ir.Type, x []*ir.Value) *ir.Value {
	magnitude := rw.Apply(rw.Extended(&spirv.GLFAbsKind, &spirv.CLFAbsKind), x[0])
	return copySign(rw, rw.Apply(rw.Extended(&spirv.GLFloorKind, &spirv.CLFloorKind), magnitude), x[0])
}

// lowerIsFinite serves targets that lack the instruction.
func lowerIsFinite(rw *spirvtypes.Rewriter, _ *ir.Op, _ ir.Type, x []*ir.Value) *ir.Value {
	return rw.Apply(&spirv.LogicalNotKind, rw.Apply(&spirv.LogicalOrKind, rw.Test(&spirv.IsNanKind, x[0]), rw.Test(&spirv.IsInfKind, x[0])))
}

// lowerLeadingZeros avoids FindUMsb for 0 and 1, which some drivers get wrong.
func lowerLeadingZeros(rw *spirvtypes.Rewriter, op *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
	v, width := rw.Widen(x[0], op.Type(), false), int64(rw.Width(op.Type()))
	if ir.ElemOf(v.Type()) != ir.I32 {
		rw.Refuse("GL finds bits only in 32-bit integers")
		return nil
	}
	one, highest, all := rw.Number(v.Type(), 1), rw.Number(v.Type(), width-1), rw.Number(v.Type(), width)
	usual := rw.Apply(&spirv.ISubKind, highest, rw.Apply(&spirv.GLFindUMsbKind, v))
	small := rw.Apply(&spirv.ISubKind, all, v)
	return rw.Narrow(rw.Select(rw.Test(&spirv.ULessThanEqualKind, v, one), small, usual), t)
}

// lowerTrailingZeros counts the ones in ^v & (v - 1).
func lowerTrailingZeros(rw *spirvtypes.Rewriter, op *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
	if ir.ElemOf(t) == ir.I1 {
		return rw.Apply(&spirv.LogicalNotKind, x[0])
	}
	below := rw.Apply(&spirv.BitwiseAndKind, rw.Apply(&spirv.NotKind, x[0]), rw.Apply(&spirv.ISubKind, x[0], rw.Number(t, 1)))
	return rw.Apply(&spirv.BitCountKind, rw.Widen(below, op.Type(), false))
}
