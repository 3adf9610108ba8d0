// Package checked implements int64 arithmetic that reports overflow and division by zero.
package checked

import (
	"math"
	"math/bits"
)

// Add returns a + b, and whether it fits.
func Add(a, b int64) (int64, bool) {
	sum := a + b
	return sum, (sum > a) == (b > 0)
}

// Sub returns a - b, and whether it fits.
func Sub(a, b int64) (int64, bool) {
	difference := a - b
	return difference, (difference < a) == (b > 0)
}

// Mul returns a * b, and whether it fits.
func Mul(a, b int64) (int64, bool) {
	hi, lo := bits.Mul64(uint64(a), uint64(b))
	return int64(lo), int64(hi)-a>>63&b-b>>63&a == int64(lo)>>63
}

// FloorDiv returns a / b rounded down, and whether it exists and fits.
func FloorDiv(a, b int64) (int64, bool) {
	if b == 0 || a == math.MinInt64 && b == -1 {
		return 0, false
	}
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1, true
	}
	return a / b, true
}

// CeilDiv returns a / b rounded up, and whether it exists and fits.
func CeilDiv(a, b int64) (int64, bool) {
	q, ok := FloorDiv(a, b)
	if ok && a%b != 0 {
		q++
	}
	return q, ok
}

// Mod returns the residue of a in [0, b). It fails unless b is positive.
func Mod(a, b int64) (int64, bool) {
	if b < 1 {
		return 0, false
	}
	r := a % b
	return r + r>>63&b, true
}

// GCD returns the greatest common divisor that fits an int64. It is never negative, and zero only if a and b are.
func GCD(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	if a == math.MinInt64 {
		return 1 << 62
	}
	return max(a, -a)
}
