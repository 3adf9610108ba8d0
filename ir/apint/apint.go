// Package apint implements two's complement integers of any fixed width.
//
// An Int has no sign of its own: each operation says how it reads the bits. The operands of a binary operation must
// have the same width. Nothing allocates up to 64 bits.
package apint

import (
	"encoding/binary"
	"math/big"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// MaxWidth is the greatest width of an Int.
const MaxWidth = 1 << 24

// An Int is an immutable bit pattern. Two Ints are == when they have the same width and bits.
type Int struct {
	width int
	low   uint64 // Bits past the width are zero.
	high  string // The bits above 64, little endian, without trailing zero bytes.
}

// New returns v, sign-extended or truncated to width.
func New(width int, v int64) Int {
	if width > 64 && v < 0 {
		return FromBig(width, big.NewInt(v))
	}
	return FromUint(width, uint64(v))
}

// FromUint returns v, zero-extended or truncated to width.
func FromUint(width int, v uint64) Int { return Int{width: width, low: v & lowMask(width)} }

// lowMask has the low n bits set, or all of them from 64 up.
func lowMask(n int) uint64 { return 1<<uint(n) - 1 }

// FromBool returns a one-bit integer.
func FromBool(b bool) Int {
	if b {
		return Int{width: 1, low: 1}
	}
	return Int{width: 1}
}

// FromBig returns v modulo 2^width.
func FromBig(width int, v *big.Int) Int {
	if v.IsUint64() {
		return FromUint(width, v.Uint64())
	}
	if v.Sign() < 0 || v.BitLen() > width {
		mask := powerOfTwo(width)
		v = mask.And(v, mask.Sub(mask, big.NewInt(1)))
	}
	data := v.Bytes()
	slices.Reverse(data)
	return FromBytes(width, string(data))
}

func powerOfTwo(n int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(n)) }

// FromBytes returns the integer with the given bytes, zero-extended or truncated to width.
func FromBytes(width int, littleEndian string) Int {
	size := (width + 7) / 8
	data := littleEndian[:min(size, len(littleEndian))]
	if len(data) == 4 {
		return FromUint(width, uint64(data[0])|uint64(data[1])<<8|uint64(data[2])<<16|uint64(data[3])<<24)
	}
	var low uint64
	for i := range min(8, len(data)) {
		low |= uint64(data[i]) << (8 * i)
	}
	x := FromUint(width, low)
	if len(data) > 8 {
		if used := width % 8; used != 0 && len(data) == size && data[size-1]>>used != 0 {
			data = data[:size-1] + string([]byte{data[size-1] & byte(lowMask(used))})
		}
		x.high = strings.TrimRight(data[8:], "\x00")
	}
	return x
}

// Zero returns the integer with no bit set.
func Zero(width int) Int { return Int{width: width} }

// AllOnes returns the integer with every bit set: -1, or the greatest unsigned value.
func AllOnes(width int) Int { return New(width, -1) }

// MinSigned returns the least signed value.
func MinSigned(width int) Int {
	if width > 64 {
		return FromBig(width, powerOfTwo(width-1))
	}
	return FromUint(width, 1<<uint(width-1))
}

// MaxSigned returns the greatest signed value.
func MaxSigned(width int) Int { return Not(MinSigned(width)) }

// Width returns the number of bits.
func (x Int) Width() int { return x.width }

// Int64 returns the low 64 bits of x after sign extension.
func (x Int) Int64() int64 {
	spare := uint(max(64-x.width, 0))
	return int64(x.low<<spare) >> spare
}

// Uint64 returns the low 64 bits of x after zero extension.
func (x Int) Uint64() uint64 { return x.low }

// FitsInt64 reports whether Int64 returns the signed value of x.
func (x Int) FitsInt64() bool { return x.width <= 64 || x == New(x.width, x.Int64()) }

// FitsUint64 reports whether Uint64 returns the unsigned value of x.
func (x Int) FitsUint64() bool { return x.high == "" }

// Big returns the value of x as a new big.Int.
func (x Int) Big(signed bool) *big.Int {
	v := new(big.Int)
	if x.high == "" {
		v.SetUint64(x.low)
	} else {
		data := append(FromUint(64, x.low).AppendBytes(make([]byte, 0, 8+len(x.high))), x.high...)
		slices.Reverse(data)
		v.SetBytes(data)
	}
	if signed && x.IsNegative() {
		v.Sub(v, powerOfTwo(x.width))
	}
	return v
}

// AppendDecimal appends the value of x in base ten.
func (x Int) AppendDecimal(buf []byte, signed bool) []byte {
	switch {
	case signed && x.FitsInt64():
		return strconv.AppendInt(buf, x.Int64(), 10)
	case x.FitsUint64():
		return strconv.AppendUint(buf, x.low, 10)
	}
	return x.Big(signed).Append(buf, 10)
}

// String returns the signed value of x in base ten.
func (x Int) String() string { return string(x.AppendDecimal(nil, true)) }

// AppendBytes appends the ceil(width/8) bytes of x, least significant first.
func (x Int) AppendBytes(buf []byte) []byte {
	size := (x.width + 7) / 8
	switch size {
	case 4:
		return binary.LittleEndian.AppendUint32(buf, uint32(x.low))
	case 8:
		return binary.LittleEndian.AppendUint64(buf, x.low)
	}
	for i := range min(size, 8) {
		buf = append(buf, byte(x.low>>(8*i)))
	}
	if size > 8 {
		buf = append(append(buf, x.high...), make([]byte, size-8-len(x.high))...)
	}
	return buf
}

// Bit reports whether bit i is set. Bits outside the width are not.
func (x Int) Bit(i int) bool {
	if i < 64 {
		return x.low>>uint(i)&1 != 0
	}
	i -= 64
	return i/8 < len(x.high) && x.high[i/8]>>(i%8)&1 != 0
}

// IsZero reports whether no bit is set.
func (x Int) IsZero() bool { return x.low == 0 && x.high == "" }

// IsOne reports whether only the lowest bit is set.
func (x Int) IsOne() bool { return x.low == 1 && x.high == "" }

// IsAllOnes reports whether every bit is set.
func (x Int) IsAllOnes() bool { return x.PopCount() == x.width }

// IsNegative reports whether the highest bit is set.
func (x Int) IsNegative() bool { return x.Bit(x.width - 1) }

// IsMinSigned reports whether only the highest bit is set.
func (x Int) IsMinSigned() bool { return x.IsNegative() && x.IsPowerOfTwo() }

// IsMaxSigned reports whether only the highest bit is clear.
func (x Int) IsMaxSigned() bool { return !x.IsNegative() && x.PopCount() == x.width-1 }

// IsPowerOfTwo reports whether exactly one bit is set.
func (x Int) IsPowerOfTwo() bool { return x.PopCount() == 1 }

// BitLen returns the number of bits that the unsigned value needs.
func (x Int) BitLen() int {
	if last := len(x.high) - 1; last >= 0 {
		return 64 + 8*last + bits.Len8(x.high[last])
	}
	return bits.Len64(x.low)
}

// LeadingZeros returns the number of clear bits above the highest set bit: the width, for zero.
func (x Int) LeadingZeros() int { return x.width - x.BitLen() }

// TrailingZeros returns the number of clear bits below the lowest set bit: the width, for zero.
func (x Int) TrailingZeros() int {
	if x.low != 0 {
		return bits.TrailingZeros64(x.low)
	}
	for i := range len(x.high) {
		if x.high[i] != 0 {
			return 64 + 8*i + bits.TrailingZeros8(x.high[i])
		}
	}
	return x.width
}

// PopCount returns the number of set bits.
func (x Int) PopCount() int {
	count := bits.OnesCount64(x.low)
	for i := range len(x.high) {
		count += bits.OnesCount8(x.high[i])
	}
	return count
}

// Trunc returns the low bits of x.
func (x Int) Trunc(width int) Int { return x.ZResize(width) }

// SExt widens x with copies of its highest bit.
func (x Int) SExt(width int) Int { return x.SResize(width) }

// ZExt widens x with zeros.
func (x Int) ZExt(width int) Int { return x.ZResize(width) }

// SResize sign-extends or truncates x.
func (x Int) SResize(width int) Int {
	if x.width <= 64 || width <= 64 {
		return New(width, x.Int64())
	}
	return FromBig(width, x.Big(true))
}

// ZResize zero-extends or truncates x.
func (x Int) ZResize(width int) Int {
	if x.high == "" || width <= 64 {
		return FromUint(width, x.low)
	}
	return FromBig(width, x.Big(false))
}
