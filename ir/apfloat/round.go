package apfloat

import (
	"math/big"

	"github.com/strata-compiler/strata/ir/apint"
)

// A Rounding says which neighbour stands for a value that a format lacks.
type Rounding uint8

// The rounding modes of IEEE 754, numbered as in the arith dialect.
const (
	NearestEven Rounding = iota
	TowardNegative
	TowardPositive
	TowardZero
	NearestAway
)

// truncates reports whether the mode never increases a magnitude of the given sign.
func (mode Rounding) truncates(negative bool) bool {
	return mode == TowardZero || mode == TowardNegative && !negative || mode == TowardPositive && negative
}

// shift returns the magnitude v / 2^n, rounded to an integer.
func (mode Rounding) shift(negative bool, v uint128, n int) (rounded uint128, exact bool) {
	if n <= 0 {
		return v.shl(-n), true
	}
	rounded, zeros := v.shr(n), v.trailingZeros()
	if zeros >= n || v.isZero() {
		return rounded, true
	}
	up := v.shr(n-1).lo&1 != 0
	switch mode {
	case NearestEven:
		up = up && (zeros < n-1 || rounded.lo&1 != 0)
	case TowardNegative, TowardPositive, TowardZero:
		up = !mode.truncates(negative)
	}
	if up {
		rounded = rounded.add(one())
	}
	return rounded, false
}

// round returns ±significand * 2^exp in the format f.
func (f *Format) round(negative bool, significand uint128, exp int, mode Rounding) (x Float, exact bool) {
	if significand.isZero() {
		x = Zero(f, negative)
		return x, f.HasZero() && x.sign == negative
	}
	if negative && !f.HasSign() {
		return NaN(f, false), false
	}
	top := max(exp+significand.bitLen()-1, f.MinExponent())
	significand, exact = mode.shift(negative, significand, top-f.fraction()-exp)
	if significand.isZero() {
		return Zero(f, negative), false
	}
	// The leading one adds itself to the exponent field, as does a carry out of the rounding.
	field := min(top+f.bias, 1<<f.exponent)
	magnitude := uint128{lo: uint64(field)}.sub(one()).shl(f.fraction()).add(significand)
	switch {
	case magnitude.cmp(f.maxFinite()) <= 0:
		return Float{f, magnitude, negative}, exact
	case mode.truncates(negative):
		return Largest(f, negative), false
	}
	return Inf(f, negative), false
}

// roundBig returns ±|v| * 2^exp to nearest. If truncated, v has more bits than any format and stands for a little more.
func (f *Format) roundBig(negative bool, v *big.Int, exp int, truncated bool) Float {
	excess := max(v.BitLen()-128, 0)
	kept := new(big.Int).Abs(v)
	significand := fromInt(apint.FromBig(128, kept.Rsh(kept, uint(excess))))
	if truncated || int(v.TrailingZeroBits()) < excess {
		significand = significand.or(one())
	}
	x, _ := f.round(negative, significand, exp+excess, NearestEven)
	return x
}

// Convert returns x in another format, and whether that kept its value, or for a NaN its payload.
// What overflows a format without infinities becomes NaN, or saturates if there is no NaN either.
func (x Float) Convert(to *Format, mode Rounding) (converted Float, exact bool) {
	from := x.format
	switch {
	case from == to:
		return x, true
	case x.IsFinite():
		significand, exp := x.split()
		return to.round(x.sign, significand, exp, mode)
	case x.IsInf():
		return Inf(to, x.sign), to.HasInf()
	case from.specials != ieee:
		return NaN(to, x.sign && from.HasNegZero()), to.HasNaN()
	case to.specials != ieee:
		return NaN(to, x.sign), false
	}
	payload, exact := TowardZero.shift(false, x.fraction(), from.precision-to.precision)
	converted = NaN(to, x.sign)
	converted.magnitude = converted.magnitude.or(payload)
	return converted, exact
}

// FromInt returns v, rounded to nearest with ties to even.
func FromInt(f *Format, v apint.Int, signed bool) Float {
	negative := signed && v.IsNegative()
	if negative {
		v = apint.Neg(v)
	}
	if !v.FitsUint64() {
		return f.roundBig(negative, v.Big(false), 0, false)
	}
	x, _ := f.round(negative, fromInt(v), 0, NearestEven)
	return x
}

// ToInt returns x without its fraction. It fails if x is not finite or the integer does not fit.
func (x Float) ToInt(width int, signed bool) (v apint.Int, ok bool) {
	significand, exp := x.split()
	if exp < 0 {
		significand, exp = significand.shr(-exp), 0
	}
	if !x.IsFinite() || significand.bitLen()+exp > width {
		return apint.Zero(width), false
	}
	if significand.isZero() {
		return apint.Zero(width), true
	}
	v, _ = apint.Shl(significand.toInt(width), apint.New(width, int64(exp)))
	if x.sign {
		v = apint.Neg(v)
	}
	if x.sign != (signed && v.IsNegative()) {
		return apint.Zero(width), false
	}
	return v, true
}

// RoundToIntegral returns x, rounded to a whole number.
func RoundToIntegral(x Float, mode Rounding) Float {
	significand, exp := x.split()
	if !x.IsFinite() || exp >= 0 {
		return x.quiet()
	}
	significand, _ = mode.shift(x.sign, significand, -exp)
	x, _ = x.format.round(x.sign, significand, 0, mode)
	return x
}

// quiet returns x, made quiet if it is a signalling NaN.
func (x Float) quiet() Float {
	if x.format.specials == ieee && x.IsNaN() {
		x.magnitude = x.magnitude.or(x.format.quietBit())
	}
	return x
}
