// Package vec has the loops over flat slices of numbers in which the interpreter spends its time.
// The operands of each are at least as long as its destination, and may be the destination itself.
package vec

import "math"

// Float is the type of a float that hardware has.
type Float interface{ float32 | float64 }

// Number is the type of an element that hardware has.
type Number interface{ int64 | Float }

// Map sets each element of dst to f of that of a. It is inlined, and so is a literal f.
func Map[D, A any](dst []D, a []A, f func(A) D) {
	for i, x := range a[:len(dst)] {
		dst[i] = f(x)
	}
}

// Zip is Map for two operands.
func Zip[D, A any](dst []D, a, b []A, f func(A, A) D) {
	b = b[:len(dst)]
	for i, x := range a[:len(dst)] {
		dst[i] = f(x, b[i])
	}
}

// Add sets dst to a + b.
func Add(dst, a, b []int64) {
	for i := 0; i+8 <= len(dst); i += 8 {
		d, x, y := eight(dst, i), eight(a, i), eight(b, i)
		d[0], d[1], d[2], d[3] = x[0]+y[0], x[1]+y[1], x[2]+y[2], x[3]+y[3]
		d[4], d[5], d[6], d[7] = x[4]+y[4], x[5]+y[5], x[6]+y[6], x[7]+y[7]
	}
	for i := len(dst) &^ 7; i < len(dst); i++ {
		dst[i] = a[i] + b[i]
	}
}

// Sub sets dst to a - b.
func Sub(dst, a, b []int64) {
	for i := 0; i+8 <= len(dst); i += 8 {
		d, x, y := eight(dst, i), eight(a, i), eight(b, i)
		d[0], d[1], d[2], d[3] = x[0]-y[0], x[1]-y[1], x[2]-y[2], x[3]-y[3]
		d[4], d[5], d[6], d[7] = x[4]-y[4], x[5]-y[5], x[6]-y[6], x[7]-y[7]
	}
	for i := len(dst) &^ 7; i < len(dst); i++ {
		dst[i] = a[i] - b[i]
	}
}

// Mul sets dst to a * b.
func Mul(dst, a, b []int64) {
	for i := 0; i+8 <= len(dst); i += 8 {
		d, x, y := eight(dst, i), eight(a, i), eight(b, i)
		d[0], d[1], d[2], d[3] = x[0]*y[0], x[1]*y[1], x[2]*y[2], x[3]*y[3]
		d[4], d[5], d[6], d[7] = x[4]*y[4], x[5]*y[5], x[6]*y[6], x[7]*y[7]
	}
	for i := len(dst) &^ 7; i < len(dst); i++ {
		dst[i] = a[i] * b[i]
	}
}

// eight serves the loops that are unrolled by hand, because their own cost would be more than that of their arithmetic.
func eight(items []int64, start int) *[8]int64 { return (*[8]int64)(items[start : start+8 : start+8]) }

// Max sets dst to the greater of a and b, with -0 below +0, or to NaN if either is.
func Max[T Number](dst, a, b []T) { Zip(dst, a, b, func(x, y T) T { return max(x, y) }) }

// Min is like Max.
func Min[T Number](dst, a, b []T) { Zip(dst, a, b, func(x, y T) T { return min(x, y) }) }

// MaxNum is Max, but ignores a lone NaN.
func MaxNum[T Float](dst, a, b []T) {
	Zip(dst, a, b, func(x, y T) T { return numberOr(max(x, y), x, y) })
}

// MinNum is Min, but ignores a lone NaN.
func MinNum[T Float](dst, a, b []T) {
	Zip(dst, a, b, func(x, y T) T { return numberOr(min(x, y), x, y) })
}

// numberOr returns the first of three that is no NaN, or the last.
func numberOr[T Float](x, y, z T) T {
	switch {
	case x == x:
		return x
	case y == y:
		return y
	}
	return z
}

// Outcomes is a set of the ways in which two numbers may compare.
type Outcomes uint8

// The outcomes of a comparison.
const (
	Unordered Outcomes = 1 << iota
	Less
	Greater
	Equal
)

// Compare sets each element of dst to -1 if the outcome for those of a and b is among the wanted, and to 0 if not.
func Compare[T Number](dst []int64, a, b []T, wanted Outcomes) {
	Zip(dst, a, b, func(x, y T) int64 { return holds(wanted, x, y) })
}

func bit(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}

// CompareUnsigned is Compare for integers that are read without a sign.
func CompareUnsigned(dst, a, b []int64, wanted Outcomes) {
	Zip(dst, a, b, func(x, y int64) int64 { return holds(wanted, uint64(x), uint64(y)) })
}

func holds[T Number | uint64](wanted Outcomes, x, y T) int64 {
	return -int64(wanted >> (bit(x <= y) | bit(x >= y)<<1) & 1)
}

// Abs sets dst to the magnitude of a.
func Abs(dst, a []float32) {
	Map(dst, a, func(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ signBit) })
}
