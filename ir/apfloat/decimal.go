package apfloat

import (
	"math/bits"
	"strconv"
)

// A decimal is the number digits * 10^exp, with the most significant digit first.
type decimal struct {
	digits []byte
	exp    int
}

// An expansion holds the leading digits of a float's exact decimal form.
//
// MLIR does not round that form correctly. It first drops digits, as many as it estimates from the size of the form in
// bits, then rounds half up on what remains. Printing the same bytes takes the same two steps.
type expansion struct {
	decimal
	size    int // Bits in the integer that all the digits make.
	dropped int // Digits that are already gone.
}

// The ratio log10Num / log10Den is MLIR's estimate of decimal digits per bit.
const log10Num, log10Den = 59, 196

// surplus returns how many digits go before rounding to the given precision.
func surplus(size, precision int) int {
	needed := (precision*log10Den + log10Num - 1) / log10Num
	return max(size-needed, 0) * log10Num / log10Den
}

// expand returns enough digits of finite, nonzero x for any precision up to the given one. It stores them in scratch.
func expand(x Float, precision int, scratch []byte) expansion {
	significand, exp := x.split()
	zeros := significand.trailingZeros()
	significand, exp = significand.shr(zeros), exp+zeros

	var words [8]uint64
	n := append(natural(words[:0]), significand.lo, significand.hi).trim()
	for left := exp; left > 0; left -= 63 {
		n = n.mul(1 << min(left, 63))
	}
	for left := -exp; left > 0; left -= maxPowerOfFive {
		n = n.mul(powersOfFive[min(left, maxPowerOfFive)])
	}
	size := 64*(len(n)-1) + bits.Len64(n[len(n)-1])
	dropped := surplus(size, precision)
	for left := dropped; left > 0; left -= digitsPerWord {
		n, _ = n.div(powerOfTen(min(left, digitsPerWord)))
	}
	return expansion{decimal{n.appendDigits(scratch), min(exp, 0) + dropped}, size, dropped}
}

// round returns at most precision digits, without trailing zeros. It stores them in scratch.
func (e expansion) round(precision int, scratch []byte) decimal {
	available := len(e.digits) - (surplus(e.size, precision) - e.dropped)
	n := min(available, precision)
	up, trailing := n < available && e.digits[n] >= '5', byte('0')
	if up {
		trailing = '9'
	}
	for n > 0 && e.digits[n-1] == trailing {
		n--
	}
	d := decimal{append(scratch, e.digits[:n]...), e.exp + len(e.digits) - n}
	if n == 0 {
		d.digits = append(d.digits, '1')
	} else if up {
		d.digits[n-1]++
	}
	return d
}

// A natural is a positive integer, least significant word first. Unlike a big.Int it can live on the stack.
type natural []uint64

const (
	maxPowerOfFive = 27
	digitsPerWord  = 19
)

var powersOfFive = [maxPowerOfFive + 1]uint64{
	1, 5, 25, 125, 625, 3125, 15625, 78125, 390625, 1953125, 9765625, 48828125, 244140625, 1220703125, 6103515625,
	30517578125, 152587890625, 762939453125, 3814697265625, 19073486328125, 95367431640625, 476837158203125,
	2384185791015625, 11920928955078125, 59604644775390625, 298023223876953125, 1490116119384765625,
	7450580596923828125,
}

func powerOfTen(n int) uint64 { return powersOfFive[n] << n }

func (n natural) trim() natural {
	if n[len(n)-1] == 0 {
		return n[:len(n)-1]
	}
	return n
}

func (n natural) mul(factor uint64) natural {
	var carry uint64
	for i, word := range n {
		hi, lo := bits.Mul64(word, factor)
		n[i], carry = bits.Add64(lo, carry, 0)
		carry += hi
	}
	return append(n, carry).trim()
}

func (n natural) div(divisor uint64) (quotient natural, remainder uint64) {
	for i := len(n) - 1; i >= 0; i-- {
		n[i], remainder = bits.Div64(remainder, n[i], divisor)
	}
	return n.trim(), remainder
}

// appendDigits appends n, which has at most twice digitsPerWord digits.
func (n natural) appendDigits(buf []byte) []byte {
	if len(n) == 1 {
		return strconv.AppendUint(buf, n[0], 10)
	}
	n, low := n.div(powerOfTen(digitsPerWord))
	buf = strconv.AppendUint(buf, n[0], 10)
	for i := digitsPerWord - 1; i >= 0; i-- {
		buf = append(buf, '0'+byte(low/powerOfTen(i)%10))
	}
	return buf
}
