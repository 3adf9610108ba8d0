package vec

import (
	"math"
	"slices"

	"github.com/tphakala/simd/f32"
)

// Greatest returns the greatest element, with -0 below +0. It fails if there may be a NaN.
func Greatest(a []float32) (best float32, ok bool) { return extreme(a, f32.Max, 0) }

// Least is like Greatest.
func Least(a []float32) (best float32, ok bool) { return extreme(a, f32.Min, signBit) }

// extreme settles the two cases in which what find gives depends on the processor: a NaN, which any sum reveals, and
// zeros of both signs, of which the one with the given bits wins.
func extreme(a []float32, find func([]float32) float32, zero uint32) (best float32, ok bool) {
	if sum := f32.Sum(a); sum != sum {
		return 0, false
	}
	if best = find(a); best == 0 && slices.ContainsFunc(a, func(x float32) bool { return math.Float32bits(x) == zero }) {
		best = math.Float32frombits(zero)
	}
	return best, true
}

// Prefetch asks for the cache lines of a short slice in order, which a processor foresees better than it does two
// halves that are read side by side. The result only keeps the loads alive.
//
//go:noinline
func Prefetch(a []float32) (sum uint32) {
	const perLine, longest = 16, 1 << 13
	if len(a) <= longest {
		for i := 0; i < len(a); i += perLine {
			sum += math.Float32bits(a[i])
		}
	}
	return sum
}
