// Package apfloat implements correctly rounded arithmetic and text for every float type of MLIR.
package apfloat

// A Format is a binary floating-point encoding. Formats are compared by address.
type Format struct {
	name      string
	exponent  int // Bits in the exponent field.
	precision int // Bits in the significand, with the leading one.
	bias      int
	specials  specials
}

// specials says which encodings do not stand for ordinary numbers.
type specials uint8

const (
	ieee       specials = iota // The top exponent holds infinities and NaNs.
	nanAllOnes                 // The top magnitude is NaN.
	nanNegZero                 // Negative zero is NaN.
	finiteOnly
)

// The formats, named as in MLIR.
var (
	F4E2M1FN      = Format{"f4E2M1FN", 2, 2, 1, finiteOnly}
	F6E2M3FN      = Format{"f6E2M3FN", 2, 4, 1, finiteOnly}
	F6E3M2FN      = Format{"f6E3M2FN", 3, 3, 3, finiteOnly}
	F8E5M2        = Format{"f8E5M2", 5, 3, 15, ieee}
	F8E4M3        = Format{"f8E4M3", 4, 4, 7, ieee}
	F8E4M3FN      = Format{"f8E4M3FN", 4, 4, 7, nanAllOnes}
	F8E5M2FNUZ    = Format{"f8E5M2FNUZ", 5, 3, 16, nanNegZero}
	F8E4M3FNUZ    = Format{"f8E4M3FNUZ", 4, 4, 8, nanNegZero}
	F8E4M3B11FNUZ = Format{"f8E4M3B11FNUZ", 4, 4, 11, nanNegZero}
	F8E3M4        = Format{"f8E3M4", 3, 5, 3, ieee}
	F8E8M0FNU     = Format{"f8E8M0FNU", 8, 1, 127, nanAllOnes}
	BF16          = Format{"bf16", 8, 8, 127, ieee}
	F16           = Format{"f16", 5, 11, 15, ieee}
	TF32          = Format{"tf32", 8, 11, 127, ieee}
	F32           = Format{"f32", 8, 24, 127, ieee}
	F64           = Format{"f64", 11, 53, 1023, ieee}
	F80           = Format{"f80", 15, 64, 16383, ieee}
	F128          = Format{"f128", 15, 113, 16383, ieee}
)

// Formats lists every format, narrowest first.
var Formats = [...]*Format{
	&F4E2M1FN, &F6E2M3FN, &F6E3M2FN, &F8E5M2, &F8E4M3, &F8E4M3FN, &F8E5M2FNUZ, &F8E4M3FNUZ, &F8E4M3B11FNUZ, &F8E3M4,
	&F8E8M0FNU, &BF16, &F16, &TF32, &F32, &F64, &F80, &F128,
}

// Name returns MLIR's keyword for the type.
func (f *Format) Name() string { return f.name }

// Width returns the number of bits in an encoding.
func (f *Format) Width() int {
	switch f {
	case &F8E8M0FNU:
		return 8
	case &F80:
		return 80
	}
	return f.exponent + f.precision
}

// Precision returns the number of bits in the significand, with the leading one.
func (f *Format) Precision() int { return f.precision }

// HasInf reports whether the format has infinities.
func (f *Format) HasInf() bool { return f.specials == ieee }

// HasNaN reports whether the format has a NaN.
func (f *Format) HasNaN() bool { return f.specials != finiteOnly }

// HasSign reports whether the format has negative numbers.
func (f *Format) HasSign() bool { return f != &F8E8M0FNU }

// HasZero reports whether the format has a zero.
func (f *Format) HasZero() bool { return f != &F8E8M0FNU }

// HasNegZero reports whether the format has a negative zero.
func (f *Format) HasNegZero() bool { return f.HasZero() && f.specials != nanNegZero }

// MinExponent returns the binary exponent of the least normal number.
func (f *Format) MinExponent() int {
	if !f.HasZero() {
		return -f.bias
	}
	return 1 - f.bias
}

// MaxExponent returns the binary exponent of the greatest finite number.
func (f *Format) MaxExponent() int { return int(f.maxFinite().shr(f.fraction()).lo) - f.bias }

// fraction returns the number of significand bits after the leading one.
func (f *Format) fraction() int { return f.precision - 1 }

// isWide reports whether the format has values that a float64 lacks.
func (f *Format) isWide() bool { return f.precision > F64.precision }

func (f *Format) allOnes() uint128 { return ones(f.exponent + f.fraction()) }

func (f *Format) infinity() uint128 { return ones(f.exponent).shl(f.fraction()) }

func (f *Format) quietBit() uint128 { return one().shl(f.fraction() - 1) }

func (f *Format) maxFinite() uint128 {
	switch f.specials {
	case ieee:
		return f.infinity().sub(one())
	case nanAllOnes:
		return f.allOnes().sub(one())
	}
	return f.allOnes()
}
