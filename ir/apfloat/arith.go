package apfloat

import (
	"math"
	"math/big"
)

// Arithmetic rounds to nearest with ties to even, and takes operands of one format. It returns its first NaN operand,
// or the positive default NaN for an invalid operation, whatever the host does.
//
// Formats narrower than f64 compute in float64: with more than twice their precision, rounding twice does no harm.

// Add returns a + b.
func Add(a, b Float) Float { return binary(a, b, a.proxy()+b.proxy(), (*big.Float).Add) }

// Sub returns a - b.
func Sub(a, b Float) Float { return binary(a, b, a.proxy()-b.proxy(), (*big.Float).Sub) }

// Mul returns a * b.
func Mul(a, b Float) Float { return binary(a, b, a.proxy()*b.proxy(), (*big.Float).Mul) }

// Div returns a / b.
func Div(a, b Float) Float { return binary(a, b, a.proxy()/b.proxy(), (*big.Float).Quo) }

// proxy returns x, except that ±1 stands for the ordinary numbers of wide formats.
// An operation on proxies is invalid exactly when the real one is.
func (x Float) proxy() float64 {
	if x.format.isWide() && x.IsFinite() && !x.IsZero() {
		return math.Copysign(1, x.Float64())
	}
	return x.Float64()
}

func binary(a, b Float, native float64, op func(z, x, y *big.Float) *big.Float) Float {
	switch {
	case math.IsNaN(native):
		return propagate(a, b)
	case a.format.isWide():
		return a.format.apply(op, a.big(), b.big())
	}
	return FromFloat64(a.format, native)
}

func propagate(operands ...Float) Float {
	for _, x := range operands {
		if x.IsNaN() {
			return x.quiet()
		}
	}
	return NaN(operands[0].format, false)
}

// big returns x, which is not NaN, exactly.
func (x Float) big() *big.Float {
	if x.IsInf() {
		return new(big.Float).SetInf(x.sign)
	}
	significand, exp := x.split()
	v := new(big.Float).SetInt(significand.big())
	if x.sign {
		v.Neg(v)
	}
	return v.SetMantExp(v, exp)
}

// workingPrecision exceeds that of every format by enough for a rounding bit and a sticky bit.
const workingPrecision = 128

// apply returns the correctly rounded result of a valid operation.
func (f *Format) apply(op func(z, x, y *big.Float) *big.Float, a, b *big.Float) Float {
	z := op(new(big.Float).SetPrec(workingPrecision).SetMode(big.ToZero), a, b)
	if z.IsInf() {
		return Inf(f, z.Signbit())
	}
	exp := z.MantExp(nil) - workingPrecision
	significand, _ := new(big.Float).SetMantExp(z, -exp).Int(nil)
	return f.roundBig(z.Signbit(), significand, exp, z.Acc() != big.Exact)
}

// FMA returns a * b + c, rounded once.
func FMA(a, b, c Float) Float {
	f, x, y, z := a.format, a.proxy(), b.proxy(), c.proxy()
	sum := math.FMA(x, y, z)
	switch {
	case math.IsNaN(sum):
		return propagate(a, b, c)
	case f.isWide():
		return f.apply((*big.Float).Add, new(big.Float).SetPrec(2*workingPrecision).Mul(a.big(), b.big()), c.big())
	case f != &F64 && !math.IsInf(sum, 0):
		// The product is exact. Moving an inexact sum to its odd neighbour keeps it off the ties of f.
		product := x * y
		part := sum - product
		if lost := (product - (sum - part)) + (z - part); lost != 0 && math.Float64bits(sum)&1 == 0 {
			sum = math.Nextafter(sum, math.Copysign(math.MaxFloat64, lost))
		}
	}
	return FromFloat64(f, sum)
}

// Rem returns the remainder of a / b rounded toward zero, like C's fmod.
func Rem(a, b Float) Float {
	native := math.Mod(a.proxy(), b.proxy())
	switch {
	case math.IsNaN(native):
		return propagate(a, b)
	case b.IsInf():
		return a
	case !a.format.isWide():
		return FromFloat64(a.format, native)
	}
	_, expA := a.split()
	_, expB := b.split()
	exp := min(expA, expB)
	return a.format.roundBig(a.sign, new(big.Int).Rem(a.inUnits(exp), b.inUnits(exp)), exp, false)
}

// inUnits returns |x| / 2^unit, for a unit no greater than the last place of x.
func (x Float) inUnits(unit int) *big.Int {
	significand, exp := x.split()
	return new(big.Int).Lsh(significand.big(), uint(exp-unit))
}

// Sqrt returns the square root of x.
func Sqrt(x Float) Float {
	native := math.Sqrt(x.proxy())
	switch {
	case math.IsNaN(native):
		return propagate(x)
	case !x.format.isWide() || x.IsInf():
		return FromFloat64(x.format, native)
	}
	_, exp := x.split()
	exp = exp>>1 - workingPrecision
	square := x.inUnits(2 * exp)
	root := new(big.Int).Sqrt(square)
	return x.format.roundBig(x.sign, root, exp, new(big.Int).Mul(root, root).Cmp(square) != 0)
}

func (x Float) withSign(negative bool) Float {
	switch {
	case negative && !x.format.HasSign():
		return NaN(x.format, false)
	case x.format.HasNegZero() || !x.magnitude.isZero():
		x.sign = negative
	}
	return x
}

// Neg returns x with the other sign.
func Neg(x Float) Float { return x.withSign(!x.sign) }

// Abs returns x with a positive sign.
func Abs(x Float) Float { return x.withSign(false) }

// CopySign returns a with the sign of b.
func CopySign(a, b Float) Float { return a.withSign(b.sign) }
