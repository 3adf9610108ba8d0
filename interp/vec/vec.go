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
func Add[T Number](dst, a, b []T) { Zip(dst, a, b, func(x, y T) T { return x + y }) }

// Sub sets dst to a - b.
func Sub[T Number](dst, a, b []T) { Zip(dst, a, b, func(x, y T) T { return x - y }) }

// Mul sets dst to a * b.
func Mul[T Number](dst, a, b []T) { Zip(dst, a, b, func(x, y T) T { return x * y }) }

// Div sets dst to a / b.
func Div[T Float](dst, a, b []T) { Zip(dst, a, b, func(x, y T) T { return x / y }) }

// Max sets dst to the greater of a and b, with -0 below +0, or to NaN if either is.
func Max[T Number](dst, a, b []T) { Zip(dst, a, b, func(x, y T) T { return max(x, y) }) }

// Min is like Max.
func Min[T Number](dst, a, b []T) { Zip(dst, a, b, func(x, y T) T { return min(x, y) }) }

// MaxNum is Max, but ignores a lone NaN.
func MaxNum[T Float](dst, a, b []T) {
	Zip(dst, a, b, func(x, y T) T { return max(numberOr(x, y), numberOr(y, x)) })
}

// MinNum is Min, but ignores a lone NaN.
func MinNum[T Float](dst, a, b []T) {
	Zip(dst, a, b, func(x, y T) T { return min(numberOr(x, y), numberOr(y, x)) })
}

func numberOr[T Float](x, otherwise T) T {
	if x != x {
		return otherwise
	}
	return x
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

// Sqrt sets dst to the square root of a.
func Sqrt(dst, a []float32) {
	Map(dst, a, func(x float32) float32 { return float32(math.Sqrt(float64(x))) })
}
