package apfloat

import (
	"cmp"
	"math/big"
	"math/bits"

	"github.com/strata-compiler/strata/ir/apint"
)

// A uint128 holds the significand or the encoding of any format. Shifts by 128 or more give zero.
type uint128 struct{ hi, lo uint64 }

func one() uint128 { return uint128{lo: 1} }

func ones(n int) uint128 { return one().shl(n).sub(one()) }

func fromInt(x apint.Int) uint128 {
	if x.FitsUint64() {
		return uint128{lo: x.Uint64()}
	}
	high, _ := apint.LShr(x, apint.New(x.Width(), 64))
	return uint128{high.Uint64(), x.Uint64()}
}

func (a uint128) toInt(width int) apint.Int {
	if a.hi == 0 {
		return apint.FromUint(width, a.lo)
	}
	return apint.FromBig(width, a.big())
}

func (a uint128) big() *big.Int {
	v := new(big.Int).SetUint64(a.hi)
	return v.Or(v.Lsh(v, 64), new(big.Int).SetUint64(a.lo))
}

func (a uint128) isZero() bool { return a.hi|a.lo == 0 }

func (a uint128) or(b uint128) uint128 { return uint128{a.hi | b.hi, a.lo | b.lo} }

func (a uint128) and(b uint128) uint128 { return uint128{a.hi & b.hi, a.lo & b.lo} }

func (a uint128) add(b uint128) uint128 {
	lo, carry := bits.Add64(a.lo, b.lo, 0)
	return uint128{a.hi + b.hi + carry, lo}
}

func (a uint128) sub(b uint128) uint128 {
	lo, borrow := bits.Sub64(a.lo, b.lo, 0)
	return uint128{a.hi - b.hi - borrow, lo}
}

func (a uint128) shl(n int) uint128 {
	return uint128{a.hi<<uint(n) | a.lo>>uint(64-n) | a.lo<<uint(n-64), a.lo << uint(n)}
}

func (a uint128) shr(n int) uint128 {
	return uint128{a.hi >> uint(n), a.lo>>uint(n) | a.hi<<uint(64-n) | a.hi>>uint(n-64)}
}

func (a uint128) cmp(b uint128) int {
	if a.hi != b.hi {
		return cmp.Compare(a.hi, b.hi)
	}
	return cmp.Compare(a.lo, b.lo)
}

func (a uint128) bitLen() int {
	if a.hi != 0 {
		return 64 + bits.Len64(a.hi)
	}
	return bits.Len64(a.lo)
}

func (a uint128) trailingZeros() int {
	if a.lo == 0 {
		return 64 + bits.TrailingZeros64(a.hi)
	}
	return bits.TrailingZeros64(a.lo)
}
