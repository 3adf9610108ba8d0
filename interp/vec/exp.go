package vec

import (
	"math"
	"sync"
)

const expSteps = 512

// powers has the bits of 2^(i/expSteps).
var powers struct {
	once sync.Once
	bits [expSteps]uint64
}

// Exp sets dst, which must not be a, to what rounding math.Exp of a would give. With toOdd, the result is right to
// round again to a format of at most 11 bits of precision.
func Exp(dst, a []float32, toOdd bool) {
	powers.once.Do(func() {
		for i := range powers.bits {
			powers.bits[i] = math.Float64bits(math.Exp2(float64(i) / expSteps))
		}
	})
	tieBits := uint32(math.MaxUint32) // A result with none of these may be a tie for the second rounding.
	if toOdd {
		tieBits = 0xfff
	}
	for i := 0; i < len(dst); i++ {
		if i += expWhileSure(dst[i:], a[i:], tieBits); i == len(dst) {
			break
		}
		if y := math.Exp(float64(a[i])); toOdd {
			dst[i] = RoundToOdd(y)
		} else {
			dst[i] = float32(y)
		}
	}
}

// expWhileSure returns how many elements it has set. It splits x into k steps of ln(2)/expSteps and a rest, whose
// exponential is a cubic to within 2^-46, and stops where that could change the rounding.
func expWhileSure(dst, a []float32, tieBits uint32) int {
	const (
		toInteger = 3 << 51 // Adding it leaves the nearest integer in the low bits.
		step      = math.Ln2 / expSteps
		limit     = 0x42ae0000 // 87, within which the results are normal.
		half      = 1 << 28    // Of a float32's last place, in those of a float64.
		margin    = 1 << 10
	)
	table := &powers.bits
	for i, x := range a[:len(dst)] {
		if math.Float32bits(x)&^signBit > limit {
			if x < -104 {
				dst[i] = 0
				continue
			}
			return i
		}
		steps := float64(x) * (1 / step)
		shifted := float64(steps) + toInteger
		k, rest := math.Float64bits(shifted), steps-(shifted-toInteger)
		scale := math.Float64frombits(table[k%expSteps] + k/expSteps<<52)
		y := scale * (1 + rest*step + rest*rest*(step*step/2+rest*(step*step*step/6)))
		rounded := float32(y)
		if (math.Float64bits(y)-half+margin)%(2*half) < 2*margin || math.Float32bits(rounded)&tieBits == 0 {
			return i
		}
		dst[i] = rounded
	}
	return len(dst)
}
