package vec

import (
	"math"
	"sync"
	"unsafe"

	"github.com/x448/float16"
)

// These are the bits of float32s: the least normal f16, and the least value that rounds to an infinite one.
const leastNormalHalf, halfOverflow = 0x38800000, 0x477ff000

// both repeats a constant in each half of a word, so that one integer instruction works on two floats.
const both = 1<<32 + 1

// FromHalf returns the value of an f16. A NaN keeps its payload, even if it is signalling.
func FromHalf(h uint16) float32 {
	if h&0x7c00 == 0x7c00 {
		return math.Float32frombits(uint32(h&0x8000)<<16 | infinityBits | uint32(h&0x3ff)<<13)
	}
	return float16.Frombits(h).Float32()
}

// ToHalf returns the nearest f16. It undoes FromHalf.
func ToHalf(x float32) uint16 {
	if bits := math.Float32bits(x); isNaN(bits) && bits>>13&0x3ff != 0 {
		return uint16(bits>>16&0x8000 | 0x7c00 | bits>>13&0x3ff)
	}
	return float16.Fromfloat32(x).Bits()
}

// halves has the value of every f16.
var halves struct {
	once   sync.Once
	values [1 << 16]float32
}

// FromHalves is FromHalf for each element.
func FromHalves(dst []float32, src []uint16) {
	halves.once.Do(func() {
		for h := range halves.values {
			halves.values[h] = FromHalf(uint16(h))
		}
	})
	for table := &halves.values; len(dst) >= 4 && len(src) >= 4; dst, src = dst[4:], src[4:] {
		dst[0], dst[1], dst[2], dst[3] = table[src[0]], table[src[1]], table[src[2]], table[src[3]]
	}
	Map(dst, src, FromHalf)
}

// pairs returns the floats two to a word, less any odd one.
func pairs(x []float32) []uint64 {
	return unsafe.Slice((*uint64)(unsafe.Pointer(unsafe.SliceData(x))), len(x)/2)
}

// areNormalHalves reports whether both floats of a pair round to normal f16s.
func areNormalHalves(pair uint64) bool {
	magnitudes := pair &^ (signBit * both)
	return (magnitudes+(signBit-leastNormalHalf)*both)&^(magnitudes+(signBit-halfOverflow)*both)&(signBit*both) == signBit*both
}

func roundNormalHalves(pair uint64) uint64 {
	return (pair + 0xfff*both + pair>>13&both) &^ (0x1fff * both)
}

// ToHalves is ToHalf for each element.
func ToHalves(dst []uint16, src []float32) {
	src = src[:len(dst)]
	for i, pair := range pairs(src) {
		if !areNormalHalves(pair) {
			dst[2*i], dst[2*i+1] = ToHalf(src[2*i]), ToHalf(src[2*i+1])
			continue
		}
		const rebias = (127 - 15) << 23
		packed := (roundNormalHalves(pair)&^(signBit*both)-rebias*both)>>13 | pair>>16&(0x8000*both)
		dst[2*i], dst[2*i+1] = uint16(packed), uint16(packed>>32)
	}
	Map(dst[len(dst)&^1:], src[len(dst)&^1:], ToHalf)
}

// RoundToHalves rounds each element to f16.
func RoundToHalves(x []float32) {
	words := pairs(x)
	for i := 0; i < len(words); i++ {
		if i += roundWhileNormal(words[i:]); i < len(words) {
			x[2*i], x[2*i+1] = roundToHalf(x[2*i]), roundToHalf(x[2*i+1])
		}
	}
	if len(x)%2 == 1 {
		x[len(x)-1] = roundToHalf(x[len(x)-1])
	}
}

// roundWhileNormal returns how many pairs it has rounded. It calls nothing, so its constants stay in registers.
func roundWhileNormal(words []uint64) int {
	for i, pair := range words {
		if !areNormalHalves(pair) {
			return i
		}
		words[i] = roundNormalHalves(pair)
	}
	return len(words)
}

func roundToHalf(x float32) float32 {
	switch bits := math.Float32bits(x); {
	case bits&^signBit < leastNormalHalf: // The float32s next to one half are as far apart as the subnormal f16s.
		return math.Float32frombits(math.Float32bits(float32(math.Float32frombits(bits&^signBit)+0.5)-0.5) | bits&signBit)
	case bits&^signBit < halfOverflow:
		return math.Float32frombits(uint32(roundNormalHalves(uint64(bits))))
	}
	return FromHalf(ToHalf(x))
}
