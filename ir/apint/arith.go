package apint

import (
	"cmp"
	"math/big"
	"math/bits"
)

// wide applies op to the values of a and b, and wraps the result.
func wide(op func(z, x, y *big.Int) *big.Int, a, b Int, signed bool) Int {
	return FromBig(a.width, op(new(big.Int), a.Big(signed), b.Big(signed)))
}

// Add returns a + b, wrapping around.
func Add(a, b Int) Int {
	if a.width > 64 {
		return wide((*big.Int).Add, a, b, false)
	}
	return FromUint(a.width, a.low+b.low)
}

// Sub returns a - b, wrapping around.
func Sub(a, b Int) Int {
	if a.width > 64 {
		return wide((*big.Int).Sub, a, b, false)
	}
	return FromUint(a.width, a.low-b.low)
}

// Mul returns a * b, wrapping around.
func Mul(a, b Int) Int {
	if a.width > 64 {
		return wide((*big.Int).Mul, a, b, true)
	}
	return FromUint(a.width, a.low*b.low)
}

// And returns a & b.
func And(a, b Int) Int {
	if a.width > 64 {
		return wide((*big.Int).And, a, b, false)
	}
	return FromUint(a.width, a.low&b.low)
}

// Or returns a | b.
func Or(a, b Int) Int {
	if a.width > 64 {
		return wide((*big.Int).Or, a, b, false)
	}
	return FromUint(a.width, a.low|b.low)
}

// Xor returns a ^ b.
func Xor(a, b Int) Int {
	if a.width > 64 {
		return wide((*big.Int).Xor, a, b, false)
	}
	return FromUint(a.width, a.low^b.low)
}

// Neg returns -a, wrapping around.
func Neg(a Int) Int { return Sub(Zero(a.width), a) }

// Not returns a with every bit flipped.
func Not(a Int) Int { return Xor(a, AllOnes(a.width)) }

// Abs returns the magnitude of signed a, as an unsigned value.
func Abs(a Int) Int {
	if a.IsNegative() {
		return Neg(a)
	}
	return a
}

// UCmp returns -1, 0 or 1 as unsigned a is less than, equal to or greater than b.
func UCmp(a, b Int) int {
	if a.high != b.high {
		return a.Big(false).Cmp(b.Big(false))
	}
	return cmp.Compare(a.low, b.low)
}

// SCmp returns -1, 0 or 1 as signed a is less than, equal to or greater than b.
func SCmp(a, b Int) int {
	if a.IsNegative() != b.IsNegative() {
		return UCmp(b, a)
	}
	return UCmp(a, b)
}

func pick(first bool, a, b Int) Int {
	if first {
		return a
	}
	return b
}

// SMin returns the lesser signed value.
func SMin(a, b Int) Int { return pick(SCmp(a, b) < 0, a, b) }

// SMax returns the greater signed value.
func SMax(a, b Int) Int { return pick(SCmp(a, b) > 0, a, b) }

// UMin returns the lesser unsigned value.
func UMin(a, b Int) Int { return pick(UCmp(a, b) < 0, a, b) }

// UMax returns the greater unsigned value.
func UMax(a, b Int) Int { return pick(UCmp(a, b) > 0, a, b) }

// UMulHigh returns the high half of the double-width unsigned product.
func UMulHigh(a, b Int) Int {
	if a.width > 64 {
		product := a.Big(false)
		return FromBig(a.width, product.Rsh(product.Mul(product, b.Big(false)), uint(a.width)))
	}
	hi, lo := bits.Mul64(a.low, b.low)
	return FromUint(a.width, hi<<(64-a.width)|lo>>a.width)
}

// SMulHigh returns the high half of the double-width signed product.
func SMulHigh(a, b Int) Int {
	// Read as unsigned, a negative factor is too great by 2^width, which adds the other factor to the high half.
	high := UMulHigh(a, b)
	if a.IsNegative() {
		high = Sub(high, b)
	}
	if b.IsNegative() {
		high = Sub(high, a)
	}
	return high
}

// UDiv returns unsigned a / b. It fails if b is zero.
func UDiv(a, b Int) (Int, bool) {
	switch {
	case b.IsZero():
		return b, false
	case a.width > 64:
		return wide((*big.Int).Quo, a, b, false), true
	}
	return FromUint(a.width, a.low/b.low), true
}

// URem returns unsigned a % b. It fails if b is zero.
func URem(a, b Int) (Int, bool) {
	switch {
	case b.IsZero():
		return b, false
	case a.width > 64:
		return wide((*big.Int).Rem, a, b, false), true
	}
	return FromUint(a.width, a.low%b.low), true
}

// SDiv returns signed a / b, rounded toward zero. It fails if b is zero or the quotient overflows.
func SDiv(a, b Int) (Int, bool) {
	switch {
	case b.IsZero() || b.IsAllOnes() && a.IsMinSigned():
		return Zero(a.width), false
	case a.width > 64:
		return wide((*big.Int).Quo, a, b, true), true
	}
	return New(a.width, a.Int64()/b.Int64()), true
}

// SRem returns signed a % b, which has the sign of a. It fails if b is zero. The least value modulo -1 is zero.
func SRem(a, b Int) (Int, bool) {
	switch {
	case b.IsZero():
		return b, false
	case a.width > 64:
		return wide((*big.Int).Rem, a, b, true), true
	}
	return New(a.width, a.Int64()%b.Int64()), true
}

// UCeilDiv returns unsigned a / b, rounded up. It fails if b is zero.
func UCeilDiv(a, b Int) (Int, bool) {
	q, ok := UDiv(a, b)
	if ok && Mul(q, b) != a {
		q = Add(q, New(a.width, 1))
	}
	return q, ok
}

// SCeilDiv returns signed a / b, rounded up. It fails where SDiv does.
func SCeilDiv(a, b Int) (Int, bool) {
	q, ok := SDiv(a, b)
	if ok && a.IsNegative() == b.IsNegative() && Mul(q, b) != a {
		q = Add(q, New(a.width, 1))
	}
	return q, ok
}

// SFloorDiv returns signed a / b, rounded down. It fails where SDiv does.
func SFloorDiv(a, b Int) (Int, bool) {
	q, ok := SDiv(a, b)
	if ok && a.IsNegative() != b.IsNegative() && Mul(q, b) != a {
		q = Sub(q, New(a.width, 1))
	}
	return q, ok
}

func validShift(a, amount Int) bool { return amount.FitsUint64() && amount.low < uint64(a.width) }

// Shl returns a << b. It fails unless unsigned b is less than the width.
func Shl(a, b Int) (Int, bool) {
	switch {
	case !validShift(a, b):
		return Zero(a.width), false
	case a.width > 64:
		return FromBig(a.width, new(big.Int).Lsh(a.Big(false), uint(b.low))), true
	}
	return FromUint(a.width, a.low<<b.low), true
}

// LShr returns a >> b, shifting in zeros. It fails unless unsigned b is less than the width.
func LShr(a, b Int) (Int, bool) { return shiftRight(a, b, false) }

// AShr returns a >> b, shifting in the sign. It fails unless unsigned b is less than the width.
func AShr(a, b Int) (Int, bool) { return shiftRight(a, b, true) }

func shiftRight(a, b Int, signed bool) (Int, bool) {
	switch {
	case !validShift(a, b):
		return Zero(a.width), false
	case a.width > 64:
		return FromBig(a.width, new(big.Int).Rsh(a.Big(signed), uint(b.low))), true
	case signed:
		return New(a.width, a.Int64()>>b.low), true
	}
	return FromUint(a.width, a.low>>b.low), true
}
