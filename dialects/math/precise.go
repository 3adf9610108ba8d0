package math

import (
	gomath "math"
	"math/big"

	"github.com/strata-compiler/strata/ir"
)

// Go's functions are good enough to round to f32, but in f64 they are off in the last places, by amounts that depend
// on the host: log10(1000) is not 3. So f64 results are worked out with many more bits, and then rounded.

// A calculator does arithmetic with so many bits.
type calculator uint

// calculatorFor has bits to spare after reducing a huge x, or after a tiny one has cancelled against 1.
func calculatorFor(x float64) calculator {
	_, exponent := gomath.Frexp(x)
	return calculator(192 + max(exponent, -exponent))
}

func (c calculator) of(x float64) *big.Float        { return new(big.Float).SetPrec(uint(c)).SetFloat64(x) }
func (c calculator) add(a, b *big.Float) *big.Float { return c.of(0).Add(a, b) }
func (c calculator) sub(a, b *big.Float) *big.Float { return c.of(0).Sub(a, b) }
func (c calculator) mul(a, b *big.Float) *big.Float { return c.of(0).Mul(a, b) }
func (c calculator) quo(a, b *big.Float) *big.Float { return c.of(0).Quo(a, b) }
func (c calculator) neg(x *big.Float) *big.Float    { return c.of(0).Neg(x) }
func (c calculator) sqrt(x *big.Float) *big.Float   { return c.of(0).Sqrt(x) }

func (c calculator) scaled(x *big.Float, exponent int) *big.Float {
	return c.of(0).SetMantExp(x, exponent)
}

// series adds terms until they no longer matter. Term n is the one before times step * ratio(n).
func (c calculator) series(first, step *big.Float, ratio func(n float64) (over, under float64)) *big.Float {
	sum, term := first, first
	for n := 1.0; term.Sign() != 0 && term.MantExp(nil) > sum.MantExp(nil)-int(c); n++ {
		over, under := ratio(n)
		term = c.quo(c.mul(c.mul(term, step), big.NewFloat(over)), big.NewFloat(under))
		sum = c.add(sum, term)
	}
	return sum
}

// oddPowers sums x^k / k over odd k, given x^2 for atanh or its negation for atan.
func (c calculator) oddPowers(x, square *big.Float) *big.Float {
	return c.series(x, square, func(n float64) (float64, float64) { return 2*n - 1, 2*n + 1 })
}

func (c calculator) exp(x *big.Float) *big.Float {
	const halvings = 20
	if x.Sign() != 0 && x.MantExp(nil) > 12 {
		x = c.of(float64(x.Sign() << 12)) // Already far outside the range of f64.
	}
	y := c.series(c.of(1), c.scaled(x, -halvings), func(n float64) (float64, float64) { return 1, n })
	for range halvings {
		y = c.mul(y, y)
	}
	return y
}

func (c calculator) log(x *big.Float) *big.Float {
	nearOne := func(m *big.Float) *big.Float {
		t := c.quo(c.sub(m, c.of(1)), c.add(m, c.of(1)))
		return c.scaled(c.oddPowers(t, c.mul(t, t)), 1)
	}
	exponent := c.mul(x, c.of(0.75)).MantExp(nil)
	y := nearOne(c.scaled(x, -exponent))
	if exponent != 0 {
		y = c.add(y, c.mul(c.of(float64(exponent)), nearOne(c.of(2))))
	}
	return y
}

func (c calculator) atan(x *big.Float) *big.Float {
	const halvings = 4
	for range halvings {
		x = c.quo(x, c.add(c.of(1), c.sqrt(c.add(c.of(1), c.mul(x, x)))))
	}
	return c.scaled(c.oddPowers(x, c.neg(c.mul(x, x))), halvings)
}

func (c calculator) pi() *big.Float { return c.scaled(c.atan(c.of(1)), 2) }

// atan2 needs a point other than the origin.
func (c calculator) atan2(y, x *big.Float) *big.Float {
	switch {
	case x.Sign() > 0:
		return c.atan(c.quo(y, x))
	case y.Sign() < 0:
		return c.neg(c.atan2(c.neg(y), x))
	case x.Sign() == 0:
		return c.scaled(c.pi(), -1)
	}
	return c.add(c.pi(), c.atan(c.quo(y, x)))
}

func (c calculator) sin(x *big.Float) *big.Float {
	turn := c.scaled(c.pi(), 1)
	turns, _ := c.quo(x, turn).Int(nil)
	x = c.sub(x, c.mul(turn, c.of(0).SetInt(turns)))
	return c.series(x, c.mul(x, x), func(n float64) (float64, float64) { return -1, 2 * n * (2*n + 1) })
}

func (c calculator) cos(x *big.Float) *big.Float { return c.sin(c.add(x, c.scaled(c.pi(), -1))) }

func (c calculator) erf(x *big.Float) *big.Float {
	square := c.mul(x, x)
	sum := c.series(x, square, func(n float64) (float64, float64) { return 2, 2*n + 1 })
	return c.quo(c.scaled(c.mul(sum, c.exp(c.neg(square))), 1), c.sqrt(c.pi()))
}

// elementary computes an op's function at a finite point of its domain, other than a pole.
func (c calculator) elementary(kind *ir.OpKind, at float64) *big.Float {
	const erfSaturates = 28
	x, one := c.of(at), c.of(1)
	switch kind {
	case &CbrtKind:
		return c.mul(c.of(float64(x.Sign())), c.exp(c.quo(c.log(c.of(gomath.Abs(at))), c.of(3))))
	case &ExpKind:
		return c.exp(x)
	case &Exp2Kind:
		return c.exp(c.mul(x, c.log(c.of(2))))
	case &ExpM1Kind:
		return c.sub(c.exp(x), one)
	case &LogKind:
		return c.log(x)
	case &Log2Kind:
		return c.quo(c.log(x), c.log(c.of(2)))
	case &Log10Kind:
		return c.quo(c.log(x), c.log(c.of(10)))
	case &Log1pKind:
		return c.log(c.add(x, one))
	case &ErfKind:
		return c.erf(c.of(max(-erfSaturates, min(at, erfSaturates))))
	case &ErfcKind:
		at = max(-erfSaturates, min(at, erfSaturates))
		c += calculator(1.5 * at * at) // The result is about e^-(x^2).
		return c.sub(one, c.erf(c.of(at)))
	case &SinKind:
		return c.sin(x)
	case &CosKind:
		return c.cos(x)
	case &TanKind:
		return c.quo(c.sin(x), c.cos(x))
	case &AsinKind:
		return c.atan2(x, c.sqrt(c.sub(one, c.mul(x, x))))
	case &AcosKind:
		return c.atan2(c.sqrt(c.sub(one, c.mul(x, x))), x)
	case &AtanKind:
		return c.atan(x)
	case &AsinhKind:
		return c.mul(c.of(float64(x.Sign())), c.log(c.add(c.of(gomath.Abs(at)), c.sqrt(c.add(c.mul(x, x), one)))))
	case &AcoshKind:
		return c.log(c.add(x, c.sqrt(c.sub(c.mul(x, x), one))))
	case &AtanhKind:
		return c.scaled(c.log(c.quo(c.add(one, x), c.sub(one, x))), -1)
	}
	rising, falling := c.exp(x), c.exp(c.neg(x))
	switch kind {
	case &SinhKind:
		return c.scaled(c.sub(rising, falling), -1)
	case &CoshKind:
		return c.scaled(c.add(rising, falling), -1)
	}
	return c.quo(c.sub(rising, falling), c.add(rising, falling))
}

// isOrdinary reports whether x is finite and not zero. Elsewhere the standards fix the result, and Go has it.
func isOrdinary(x float64) bool { return x != 0 && gomath.Abs(x) <= gomath.MaxFloat64 }

func nearest(x *big.Float) float64 {
	y, _ := x.Float64()
	return y
}

// preciseElementary returns the f64 that is nearest to the value of an op's function.
func preciseElementary(kind *ir.OpKind, x float64) float64 {
	estimate := Float64Func(kind)(x)
	if !isOrdinary(x) || gomath.IsNaN(estimate) || gomath.Abs(x) == 1 && !isOrdinary(estimate) {
		return estimate
	}
	return nearest(calculatorFor(x).elementary(kind, x))
}

func preciseAtan2(y, x float64) float64 {
	if c := calculatorFor(1); isOrdinary(y) && isOrdinary(x) {
		return nearest(c.atan2(c.of(y), c.of(x)))
	}
	return gomath.Atan2(y, x)
}

func precisePow(x, y float64) float64 {
	estimate := gomath.Pow(x, y)
	if c := calculatorFor(1); isOrdinary(x) && isOrdinary(y) && !gomath.IsNaN(estimate) {
		return gomath.Copysign(nearest(c.exp(c.mul(c.of(y), c.log(c.of(gomath.Abs(x)))))), estimate)
	}
	return estimate
}
