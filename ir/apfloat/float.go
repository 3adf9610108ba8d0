package apfloat

import (
	"math"

	"github.com/strata-compiler/strata/ir/apint"
)

// A Float is an immutable value of some format. Two Floats are == when they have the same format and bits.
type Float struct {
	format    *Format
	magnitude uint128 // The exponent field, then the fraction. The explicit leading one of f80 is left out.
	sign      bool
}

// Zero returns a zero, or the nearest value that the format has.
func Zero(f *Format, negative bool) Float { return Float{format: f, sign: negative && f.HasNegZero()} }

// Largest returns the finite value of the greatest magnitude.
func Largest(f *Format, negative bool) Float { return Float{f, f.maxFinite(), negative && f.HasSign()} }

// Inf returns an infinity. In a format that has none, it returns what NaN does.
func Inf(f *Format, negative bool) Float {
	if !f.HasInf() {
		return NaN(f, negative)
	}
	return Float{f, f.infinity(), negative}
}

// NaN returns the default quiet NaN. In a format that has none, it returns what Largest does.
func NaN(f *Format, negative bool) Float {
	switch f.specials {
	case ieee:
		return Float{f, f.infinity().or(f.quietBit()), negative}
	case nanNegZero:
		return Float{format: f, sign: true}
	}
	return Float{f, f.allOnes(), negative && f.HasSign()}
}

// FromBits returns the value with the given encoding. The invalid encodings of f80 become NaN.
func FromBits(f *Format, encoding apint.Int) Float {
	raw, sign := fromInt(encoding), f.HasSign() && encoding.Bit(f.Width()-1)
	if f != &F80 {
		return Float{f, raw.and(f.allOnes()), sign}
	}
	field := raw.shr(64).and(ones(f.exponent))
	switch leadingOne := encoding.Bit(63); {
	case leadingOne && field.isZero():
		field = one()
	case !leadingOne && !field.isZero():
		return NaN(f, sign)
	}
	return Float{f, field.shl(63).or(raw.and(ones(63))), sign}
}

// fromRaw is FromBits for a format of at most 64 bits.
func (f *Format) fromRaw(raw uint64) Float {
	signBit := uint64(1) << uint(f.exponent+f.fraction())
	return Float{f, uint128{lo: raw & (signBit - 1)}, raw&signBit != 0 && f.HasSign()}
}

// Format returns the format of x.
func (x Float) Format() *Format { return x.format }

// Bits returns the encoding of x.
func (x Float) Bits() apint.Int { return x.raw().toInt(x.format.Width()) }

func (x Float) raw() uint128 {
	raw := x.magnitude
	if x.format == &F80 {
		significand, _ := x.split()
		raw = uint128{raw.shr(63).lo, significand.lo}
	}
	if x.sign {
		raw = raw.or(one().shl(x.format.Width() - 1))
	}
	return raw
}

// split returns the magnitude of finite x as significand * 2^exp.
func (x Float) split() (significand uint128, exp int) {
	f := x.format
	field := int(x.magnitude.shr(f.fraction()).lo)
	if field == 0 && f.HasZero() {
		return x.magnitude, f.MinExponent() - f.fraction()
	}
	return x.fraction().or(one().shl(f.fraction())), field - f.bias - f.fraction()
}

func (x Float) fraction() uint128 { return x.magnitude.and(ones(x.format.fraction())) }

// IsZero reports whether x is a zero of either sign.
func (x Float) IsZero() bool { return x.magnitude.isZero() && x.format.HasZero() && !x.IsNaN() }

// IsNegative reports whether the sign bit is set.
func (x Float) IsNegative() bool { return x.sign }

// IsInf reports whether x is an infinity.
func (x Float) IsInf() bool { return x.format.HasInf() && x.magnitude == x.format.infinity() }

// IsNaN reports whether x is not a number.
func (x Float) IsNaN() bool { return !x.IsFinite() && !x.IsInf() }

// IsFinite reports whether x is neither infinite nor NaN.
func (x Float) IsFinite() bool {
	if x.format.specials == nanNegZero {
		return !x.sign || !x.magnitude.isZero()
	}
	return x.magnitude.cmp(x.format.maxFinite()) <= 0
}

// IsNormal reports whether x is finite, and neither zero nor subnormal.
func (x Float) IsNormal() bool {
	significand, _ := x.split()
	return x.IsFinite() && significand.bitLen() == x.format.precision
}

// FromFloat64 returns v, rounded to the nearest value of f with ties to even.
func FromFloat64(f *Format, v float64) Float {
	if f.isWide() {
		x, _ := F64.fromRaw(math.Float64bits(v)).Convert(f, NearestEven)
		return x
	}
	return f.fromRaw(f.Encode(v))
}

// Float64 returns x, rounded to nearest if its format is wider than f64.
func (x Float) Float64() float64 {
	if x.format.isWide() {
		x, _ = x.Convert(&F64, NearestEven)
	}
	return x.format.Decode(x.raw().lo)
}

// Encode returns the bits of v, rounded to nearest with ties to even. The format must have at most 64 bits.
func (f *Format) Encode(v float64) uint64 {
	raw := math.Float64bits(v)
	switch {
	case f == &F64 || raw == 0:
		return raw
	case f == &F32 && !math.IsNaN(v):
		return uint64(math.Float32bits(float32(v)))
	}
	// Between the lowest and the highest two exponents, every format has the same layout.
	const signBit = 1 << 63
	magnitude := raw&^signBit - uint64(1023-f.bias)<<52
	if field := int(magnitude >> 52); field > 0 && field < 1<<f.exponent-2 && f.HasSign() {
		dropped := uint(53 - f.precision)
		magnitude += 1<<(dropped-1) - 1 + magnitude>>dropped&1
		return magnitude>>dropped | raw>>63<<uint(f.exponent+f.fraction())
	}
	x, _ := F64.fromRaw(raw).Convert(f, NearestEven)
	return x.raw().lo
}

// Decode returns the value of the given bits. The format must have at most 64 bits.
func (f *Format) Decode(raw uint64) float64 {
	if f == &F64 || raw == 0 && f.HasZero() {
		return math.Float64frombits(raw)
	}
	top := uint64(1)<<uint(f.exponent) - 1
	if field := raw >> uint(f.fraction()) & top; field != 0 && field != top && f.HasSign() {
		signAt := uint(f.exponent + f.fraction())
		magnitude := raw&(1<<signAt-1)<<uint(53-f.precision) + uint64(1023-f.bias)<<52
		return math.Float64frombits(magnitude | raw>>signAt<<63)
	}
	x, _ := f.fromRaw(raw).Convert(&F64, NearestEven)
	return math.Float64frombits(x.raw().lo)
}
