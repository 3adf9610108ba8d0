package vec

import "math"

const (
	signBit      = 1 << 31
	infinityBits = 0x7f800000
)

func isNaN(bits uint32) bool { return bits&^signBit > infinityBits }

// FromBrain returns the value of a bf16.
func FromBrain(b uint16) float32 { return math.Float32frombits(uint32(b) << 16) }

// ToBrain returns the nearest bf16. It undoes FromBrain.
func ToBrain(x float32) uint16 {
	bits := math.Float32bits(x)
	switch {
	case !isNaN(bits):
		bits += 0x7fff + bits>>16&1
	case bits&0x7f0000 == 0:
		bits |= 0x400000
	}
	return uint16(bits >> 16)
}

// FromBrains is FromBrain for each element.
func FromBrains(dst []float32, src []uint16) { Map(dst, src, FromBrain) }

// ToBrains is ToBrain for each element.
func ToBrains(dst []uint16, src []float32) { Map(dst, src, ToBrain) }

// RoundToBrains rounds each element to bf16.
func RoundToBrains(x []float32) { Map(x, x, func(x float32) float32 { return FromBrain(ToBrain(x)) }) }

// RoundToOdd returns x if it is a float32, and otherwise the neighbour whose last bit is set. Rounding that to a
// narrower format gives what rounding x would.
func RoundToOdd(x float64) float32 {
	near := float32(x)
	bits := math.Float32bits(near)
	switch {
	case float64(near) == x || isNaN(bits) || bits&1 == 1:
		return near
	case math.Abs(float64(near)) > math.Abs(x):
		return math.Float32frombits(bits - 1)
	}
	return math.Float32frombits(bits + 1)
}

// FMAToOdd returns a * b + c, for values that float32 holds, rounded to odd so that a second rounding is harmless.
func FMAToOdd(a, b, c float64) float64 {
	product := a * b // Exact.
	sum := product + c
	part := sum - product
	lost := (product - (sum - part)) + (c - part)
	if math.Abs(lost) > 0 && math.Float64bits(sum)&1 == 0 {
		return math.Nextafter(sum, math.Copysign(math.Inf(1), lost))
	}
	return sum
}
