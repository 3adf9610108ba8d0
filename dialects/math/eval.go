package math

import (
	gomath "math"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
)

// An elementary op is a function of one float that is computed to the precision of f64 at most.
type elementary struct{ *ir.Op }

// Float64Func returns a quick form of the elementary function that a kind of op computes, or nil if it computes none.
// It may be off in the last places of an f64, where Eval is not.
func Float64Func(kind *ir.OpKind) func(float64) float64 {
	switch kind {
	case &CbrtKind:
		return gomath.Cbrt
	case &ExpKind:
		return gomath.Exp
	case &Exp2Kind:
		return gomath.Exp2
	case &ExpM1Kind:
		return gomath.Expm1
	case &LogKind:
		return gomath.Log
	case &Log2Kind:
		return gomath.Log2
	case &Log10Kind:
		return log10
	case &Log1pKind:
		return gomath.Log1p
	case &ErfKind:
		return gomath.Erf
	case &ErfcKind:
		return gomath.Erfc
	case &SinKind:
		return gomath.Sin
	case &CosKind:
		return gomath.Cos
	case &TanKind:
		return gomath.Tan
	case &AsinKind:
		return gomath.Asin
	case &AcosKind:
		return gomath.Acos
	case &AtanKind:
		return gomath.Atan
	case &SinhKind:
		return gomath.Sinh
	case &CoshKind:
		return gomath.Cosh
	case &TanhKind:
		return gomath.Tanh
	case &AsinhKind:
		return gomath.Asinh
	case &AcoshKind:
		return gomath.Acosh
	case &AtanhKind:
		return gomath.Atanh
	}
	return nil
}

// rounded returns y in the type of op's result. Go's NaN has a payload, which would otherwise show in the IR.
func rounded(op *ir.Op, y float64) (apint.Int, bool) {
	format := arith.FormatOf(op.Out())
	if gomath.IsNaN(y) {
		return apfloat.NaN(format, false).Bits(), true
	}
	return apfloat.FromFloat64(format, y).Bits(), true
}

// log10 is exact at the powers of ten, so that a count of digits comes out right.
func log10(x float64) float64 {
	y := gomath.Log10(x)
	if whole := gomath.Round(y); isOrdinary(x) && gomath.Abs(y-whole) < 1e-9 && gomath.Pow10(int(whole)) == x {
		return whole
	}
	return y
}

// needsPrecision reports whether op's result has too many bits for Go's functions.
func needsPrecision(op *ir.Op) bool {
	return arith.FormatOf(op.Out()).Precision() > apfloat.F32.Precision()
}

func apply(op *ir.Op, x arith.Bits, function *ir.OpKind) (apint.Int, bool) {
	if needsPrecision(op) {
		return rounded(op, preciseElementary(function, x.Float(op, 0).Float64()))
	}
	return rounded(op, Float64Func(function)(x.Float(op, 0).Float64()))
}

func apply2(op *ir.Op, x arith.Bits, quick, precise func(a, b float64) float64) (apint.Int, bool) {
	if needsPrecision(op) {
		quick = precise
	}
	return rounded(op, quick(x.Float(op, 0).Float64(), x.Float(op, 1).Float64()))
}

func integral(x apfloat.Float, mode apfloat.Rounding) (apint.Int, bool) {
	return apfloat.RoundToIntegral(x, mode).Bits(), true
}

func count(x apint.Int, n int) (apint.Int, bool) { return apint.New(x.Width(), int64(n)), true }

// Eval implements arith.Evaluator.
func (op elementary) Eval(x arith.Bits) (apint.Int, bool) {
	return apply(op.Op, x, op.Kind())
}

// Eval implements arith.Evaluator.
func (op CbrtOp) Eval(x arith.Bits) (apint.Int, bool) { return apply(op.Op, x, &CbrtKind) }

// Eval implements arith.Evaluator.
func (op RsqrtOp) Eval(x arith.Bits) (apint.Int, bool) {
	return rounded(op.Op, 1/gomath.Sqrt(x.Float(op, 0).Float64()))
}

// Eval implements arith.Evaluator.
func (op SincosOp) Eval(x arith.Bits) (apint.Int, bool) { return apply(op.Op, x, &SinKind) }

// EvalSecond implements arith.PairEvaluator.
func (op SincosOp) EvalSecond(x arith.Bits) (apint.Int, bool) { return apply(op.Op, x, &CosKind) }

// Eval implements arith.Evaluator.
func (op Atan2Op) Eval(x arith.Bits) (apint.Int, bool) {
	return apply2(op.Op, x, gomath.Atan2, preciseAtan2)
}

// Eval implements arith.Evaluator.
func (op PowFOp) Eval(x arith.Bits) (apint.Int, bool) {
	return apply2(op.Op, x, gomath.Pow, precisePow)
}

// Eval implements arith.Evaluator.
func (op FPowIOp) Eval(x arith.Bits) (apint.Int, bool) {
	base, power := x.Float(op, 0).Float64(), apfloat.FromInt(&apfloat.F64, x[1], true).Float64()
	y := gomath.Pow(gomath.Abs(base), power)
	if x[1].Bit(0) { // A large power loses its parity as a float.
		y = gomath.Copysign(y, base)
	}
	return rounded(op.Op, y)
}

// Eval implements arith.Evaluator.
func (op AbsFOp) Eval(x arith.Bits) (apint.Int, bool) {
	return apfloat.Abs(x.Float(op, 0)).Bits(), true
}

// Eval implements arith.Evaluator.
func (op SqrtOp) Eval(x arith.Bits) (apint.Int, bool) {
	return apfloat.Sqrt(x.Float(op, 0)).Bits(), true
}

// Eval implements arith.Evaluator.
func (op CopySignOp) Eval(x arith.Bits) (apint.Int, bool) { return x.Floats(op, apfloat.CopySign) }

// Eval implements arith.Evaluator.
func (op FmaOp) Eval(x arith.Bits) (apint.Int, bool) {
	return apfloat.FMA(x.Float(op, 0), x.Float(op, 1), x.Float(op, 2)).Bits(), true
}

// Eval implements arith.Evaluator.
func (op ClampFOp) Eval(x arith.Bits) (apint.Int, bool) {
	low, high := x.Float(op, 1), x.Float(op, 2)
	return apfloat.Maximum(apfloat.Minimum(x.Float(op, 0), high), low).Bits(), apfloat.Compare(low, high) != apfloat.Greater
}

// Eval implements arith.Evaluator.
func (op CeilOp) Eval(x arith.Bits) (apint.Int, bool) {
	return integral(x.Float(op, 0), apfloat.TowardPositive)
}

// Eval implements arith.Evaluator.
func (op FloorOp) Eval(x arith.Bits) (apint.Int, bool) {
	return integral(x.Float(op, 0), apfloat.TowardNegative)
}

// Eval implements arith.Evaluator.
func (op TruncOp) Eval(x arith.Bits) (apint.Int, bool) {
	return integral(x.Float(op, 0), apfloat.TowardZero)
}

// Eval implements arith.Evaluator.
func (op RoundOp) Eval(x arith.Bits) (apint.Int, bool) {
	return integral(x.Float(op, 0), apfloat.NearestAway)
}

// Eval implements arith.Evaluator.
func (op RoundEvenOp) Eval(x arith.Bits) (apint.Int, bool) {
	return integral(x.Float(op, 0), apfloat.NearestEven)
}

// Eval implements arith.Evaluator.
func (op IsFiniteOp) Eval(x arith.Bits) (apint.Int, bool) {
	return apint.FromBool(x.Float(op, 0).IsFinite()), true
}

// Eval implements arith.Evaluator.
func (op IsInfOp) Eval(x arith.Bits) (apint.Int, bool) {
	return apint.FromBool(x.Float(op, 0).IsInf()), true
}

// Eval implements arith.Evaluator.
func (op IsNaNOp) Eval(x arith.Bits) (apint.Int, bool) {
	return apint.FromBool(x.Float(op, 0).IsNaN()), true
}

// Eval implements arith.Evaluator.
func (op IsNormalOp) Eval(x arith.Bits) (apint.Int, bool) {
	return apint.FromBool(x.Float(op, 0).IsNormal()), true
}

// Eval implements arith.Evaluator.
func (AbsIOp) Eval(x arith.Bits) (apint.Int, bool) { return apint.Abs(x[0]), true }

// Eval implements arith.Evaluator.
func (CountLeadingZerosOp) Eval(x arith.Bits) (apint.Int, bool) {
	return count(x[0], x[0].LeadingZeros())
}

// Eval implements arith.Evaluator.
func (CountTrailingZerosOp) Eval(x arith.Bits) (apint.Int, bool) {
	return count(x[0], x[0].TrailingZeros())
}

// Eval implements arith.Evaluator.
func (CtPopOp) Eval(x arith.Bits) (apint.Int, bool) { return count(x[0], x[0].PopCount()) }

// Eval implements arith.Evaluator.
func (IPowIOp) Eval(x arith.Bits) (apint.Int, bool) {
	base, power := x[0], x[1]
	if power.IsNegative() && !apint.Abs(base).IsOne() {
		return apint.Zero(base.Width()), !base.IsZero()
	}
	// Of a negative power, only the parity is left to matter.
	result := apint.New(base.Width(), 1)
	for bit := range power.BitLen() {
		if power.Bit(bit) {
			result = apint.Mul(result, base)
		}
		base = apint.Mul(base, base)
	}
	return result, true
}
