package apfloat

import (
	"errors"
	"math"
	"math/big"
	"strconv"
)

// Parse reads a decimal literal with an optional sign as MLIR does: it rounds to f64, then to the format.
func Parse(f *Format, decimal string) (Float, error) {
	v, err := strconv.ParseFloat(decimal, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return Float{}, errors.New("invalid floating point literal")
	}
	if v < 0 && !f.HasSign() {
		return Float{}, errors.New(f.name + " has no negative values")
	}
	return FromFloat64(f, v), nil
}

const (
	shortDigits = 6 // Significant digits in the short form.
	maxPadding  = 3 // The long form takes an exponent rather than more zeros than this.
	maxDigits   = 2 * digitsPerWord
)

// Append appends x as MLIR prints it in an attribute, and reports whether it took the hexadecimal form of its bits.
// Unlike MLIR it also takes that form for a value that f64 lacks, which no decimal literal can give back.
func (x Float) Append(buf []byte) (out []byte, hex bool) {
	if !x.IsFinite() || x.format.isWide() && FromFloat64(x.format, x.Float64()) != x {
		return x.appendHex(buf), true
	}
	out = buf
	if x.sign {
		out = append(out, '-')
	}
	if x.IsZero() {
		return append(out, "0.000000e+00"...), false
	}
	var exact, rounded [maxDigits]byte
	precision := max(2+x.format.precision*log10Num/log10Den, shortDigits)
	e := expand(x, precision, exact[:0])
	if d := e.round(shortDigits, rounded[:0]); precision == shortDigits || d.identifies(x) {
		return d.appendScientific(out, shortDigits, 'e', 2), false
	}
	d := e.round(precision, rounded[:0])
	switch whole := len(d.digits) + d.exp; {
	case d.exp > maxPadding || whole > precision || whole <= -maxPadding:
		return d.appendScientific(out, 1, 'E', 1), false
	case d.exp >= 0: // It would read as an integer.
		return x.appendHex(buf), true
	case whole > 0:
		return append(append(append(out, d.digits[:whole]...), '.'), d.digits[whole:]...), false
	default:
		return append(append(out, "0.00"[:2-whole]...), d.digits...), false
	}
}

// String returns what Append appends.
func (x Float) String() string {
	text, _ := x.Append(nil)
	return string(text)
}

// identifies reports whether d, which is short, rounds to the magnitude of x.
func (d decimal) identifies(x Float) bool {
	var n int64
	for _, digit := range d.digits {
		n = 10*n + int64(digit-'0')
	}
	const maxExactPowerOfTen = 22
	var v float64
	switch {
	case x.format.isWide():
		scale := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(d.exp, -d.exp))), nil)
		op := (*big.Float).Mul
		if d.exp < 0 {
			op = (*big.Float).Quo
		}
		return x.format.apply(op, new(big.Float).SetInt64(n), new(big.Float).SetInt(scale)).magnitude == x.magnitude
	case max(d.exp, -d.exp) > maxExactPowerOfTen:
		var text [16]byte
		v, _ = strconv.ParseFloat(string(d.appendScientific(text[:0], 1, 'e', 1)), 64) // Overflow gives infinity.
	case d.exp < 0:
		v = float64(n) / math.Pow10(-d.exp)
	default:
		v = float64(n) * math.Pow10(d.exp)
	}
	return x.format.Encode(v) == x.magnitude.lo
}

// appendScientific appends d with at least the given numbers of digits after the point and in the exponent.
func (d decimal) appendScientific(buf []byte, fractionDigits int, marker byte, exponentDigits int) []byte {
	buf = append(append(buf, d.digits[0], '.'), d.digits[1:]...)
	for range fractionDigits - len(d.digits) + 1 {
		buf = append(buf, '0')
	}
	exp, sign := d.exp+len(d.digits)-1, byte('+')
	if exp < 0 {
		exp, sign = -exp, '-'
	}
	buf = append(buf, marker, sign)
	if exp < 10 && exponentDigits > 1 {
		buf = append(buf, '0')
	}
	return strconv.AppendInt(buf, int64(exp), 10)
}

func (x Float) appendHex(buf []byte) []byte {
	raw := x.raw()
	buf = append(buf, "0x"...)
	for shift := (raw.bitLen() - 1) &^ 3; shift >= 0; shift -= 4 {
		buf = append(buf, "0123456789ABCDEF"[raw.shr(shift).lo&15])
	}
	return buf
}
