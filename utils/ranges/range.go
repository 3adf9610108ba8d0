package ranges

import (
	"math"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/checked"
)

// A Range holds every value that an integer may have, read as signed: the multiples of Divisor from Min to Max.
// Divisor is 0 only for the constant 0.
type Range struct{ Min, Max, Divisor int64 }

// Exactly returns the range of a constant.
func Exactly(n int64) Range { return Range{n, n, divisorOf(n)} }

// Any returns the range of every value of an integer type.
func Any(t ir.Type) Range {
	width := min(max(ir.BitWidth(t), 1), 64)
	return Range{math.MinInt64 >> (64 - width), math.MaxInt64 >> (64 - width), 1}
}

// Const returns the only value of the range, if it has just one.
func (r Range) Const() (int64, bool) { return r.Min, r.Min == r.Max }

// IsMultipleOf reports whether n, which is not 0, divides every value.
func (r Range) IsMultipleOf(n int64) bool { return r.Divisor%n == 0 }

func divisorOf(n int64) int64 {
	if n == math.MinInt64 {
		return 1 << 62
	}
	return max(n, -n)
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func (r Range) union(other Range) Range {
	return Range{min(r.Min, other.Min), max(r.Max, other.Max), gcd(r.Divisor, other.Divisor)}
}

// tightened moves the bounds inward to multiples of the divisor.
func (r Range) tightened() Range {
	if r.Divisor > 1 {
		low, lowOK := checked.Add(r.Min, (r.Divisor-r.Min%r.Divisor)%r.Divisor)
		high, highOK := checked.Sub(r.Max, (r.Max%r.Divisor+r.Divisor)%r.Divisor)
		if lowOK && highOK && low <= high {
			r.Min, r.Max = low, high
		}
	}
	return r
}

// wrapped returns the range of a result in type t. Wrapping keeps only the divisor's powers of two.
func (r Range) wrapped(t ir.Type, exact bool) Range {
	all := Any(t)
	if exact && r.Min >= all.Min && r.Max <= all.Max {
		return r
	}
	all.Divisor = max(1, min(r.Divisor&-r.Divisor, all.Max/2+1))
	return all
}

// corners applies an operation that is monotonic in each operand, and reports whether no result overflowed.
func corners(a, b Range, apply func(x, y int64) (int64, bool), divisor int64) (Range, bool) {
	result, exact := Range{math.MaxInt64, math.MinInt64, divisor}, true
	for _, pair := range [...][2]int64{{a.Min, b.Min}, {a.Min, b.Max}, {a.Max, b.Min}, {a.Max, b.Max}} {
		n, ok := apply(pair[0], pair[1])
		result.Min, result.Max, exact = min(result.Min, n), max(result.Max, n), exact && ok
	}
	return result, exact
}

func add(t ir.Type, a, b Range) Range {
	sum, exact := corners(a, b, checked.Add, gcd(a.Divisor, b.Divisor))
	return sum.wrapped(t, exact)
}

func sub(t ir.Type, a, b Range) Range {
	difference, exact := corners(a, b, checked.Sub, gcd(a.Divisor, b.Divisor))
	return difference.wrapped(t, exact)
}

func mul(t ir.Type, a, b Range) Range {
	divisor, ok := checked.Mul(a.Divisor, b.Divisor)
	if !ok {
		divisor = max(a.Divisor, b.Divisor)
	}
	product, exact := corners(a, b, checked.Mul, divisor)
	return product.wrapped(t, exact)
}

// quotient divides by a positive range, rounding as divide does.
func quotient(t ir.Type, a, b Range, divide func(x, y int64) (int64, bool)) Range {
	if b.Min <= 0 {
		return Any(t)
	}
	divisor := int64(1)
	if n, known := b.Const(); known && a.IsMultipleOf(n) {
		divisor = a.Divisor / n
	}
	result, exact := corners(a, b, divide, divisor)
	return result.wrapped(t, exact)
}

func truncatedDiv(x, y int64) (int64, bool) { return x / y, true }

// remainder has the sign of a, and is smaller than a positive b.
func remainder(t ir.Type, a, b Range) Range {
	if b.Min <= 0 {
		return Any(t)
	}
	return Range{max(min(a.Min, 0), 1-b.Max), min(max(a.Max, 0), b.Max-1), gcd(a.Divisor, b.Divisor)}
}
