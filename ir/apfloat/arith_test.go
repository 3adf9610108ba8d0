package apfloat

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/strata-compiler/strata/ir/apint"
)

// samples returns every value of a format of up to 8 bits, or else n values, most of them near one.
func samples(f *Format, n int) (values []Float) {
	if f.Width() <= 8 {
		for raw := range uint64(1) << f.Width() {
			values = append(values, FromBits(f, apint.FromUint(f.Width(), raw)))
		}
		return values
	}
	rng := rand.New(rand.NewPCG(1, 2))
	values = []Float{Zero(f, false), Zero(f, true), Inf(f, true), NaN(f, false), Largest(f, false), {f, one(), false}}
	for len(values) < n {
		x := Float{f, uint128{rng.Uint64(), rng.Uint64()}.and(f.allOnes()), rng.IntN(2) == 0}
		if rng.IntN(8) > 0 {
			x.magnitude = uint128{lo: uint64(f.bias + rng.IntN(20) - 10)}.shl(f.fraction()).or(x.fraction())
		}
		values = append(values, x)
	}
	return values
}

// exactly returns an accumulator wide enough for any sum or product in f, and to keep a quotient off its ties.
func exactly(f *Format) *big.Float {
	return new(big.Float).SetPrec(uint(4 * (f.bias + f.precision + 16)))
}

// roundsTo reports whether got is what the mode makes of want, by comparing it with its neighbours.
func roundsTo(want *big.Float, got Float, mode Rounding) bool {
	f, size := got.format, new(big.Float).Abs(want)
	if want.Signbit() && want.Sign() != 0 && !f.HasSign() {
		return got.IsNaN()
	}
	at := func(magnitude uint128) *big.Float {
		significand, exp := Float{format: f, magnitude: magnitude}.split()
		v := new(big.Float).SetInt(significand.big())
		return v.SetMantExp(v, exp)
	}
	magnitude := got.magnitude
	if !got.IsFinite() {
		magnitude = f.maxFinite().add(one())
	} else if got.sign != want.Signbit() && (f.HasNegZero() || !magnitude.isZero()) {
		return false
	}
	order := size.Cmp(at(magnitude))
	other := magnitude.add(one())
	switch {
	case order >= 0 && !got.IsFinite():
		return !mode.truncates(want.Signbit())
	case order == 0, order < 0 && magnitude.isZero(), order > 0 && magnitude == f.maxFinite() && !f.HasNaN():
		return true
	case order < 0:
		other = magnitude.sub(one())
	}
	if mode.truncates(want.Signbit()) {
		return order > 0 && (magnitude == f.maxFinite() || size.Cmp(at(other)) < 0)
	}
	if mode != NearestEven && mode != NearestAway {
		return order < 0 && size.Cmp(at(other)) > 0
	}
	past := new(big.Float).SetMantExp(size, 1).Cmp(new(big.Float).SetPrec(256).Add(at(magnitude), at(other))) * order
	if past == 0 && (mode == NearestAway || f.precision == 1) {
		return order < 0
	}
	return past < 0 || past == 0 && magnitude.lo&1 == 0
}

func TestArithmeticRoundsCorrectly(t *testing.T) {
	for _, f := range Formats {
		values := samples(f, 24)
		for i, a := range values {
			if !a.IsFinite() {
				continue
			}
			if !a.sign && !roundsTo(new(big.Float).SetPrec(400).Sqrt(a.big()), Sqrt(a), NearestEven) {
				t.Fatalf("%s: Sqrt(%v) = %v", f.name, a, Sqrt(a))
			}
			for j, b := range values {
				if c := values[(7*i+3*j)%len(values)]; b.IsFinite() && c.IsFinite() && (len(values) < 256 || (i+j)%7 == 0) {
					checkArithmetic(t, a, b, c)
				}
			}
		}
	}
}

func checkArithmetic(t *testing.T, a, b, c Float) {
	f, x, y := a.format, a.big(), b.big()
	expect := func(name string, got Float, want *big.Float) {
		if !roundsTo(want, got, NearestEven) {
			t.Fatalf("%s: %s(%v, %v, %v) = %v", f.name, name, a, b, c, got)
		}
	}
	expect("Add", Add(a, b), exactly(f).Add(x, y))
	expect("Sub", Sub(a, b), exactly(f).Sub(x, y))
	expect("Mul", Mul(a, b), exactly(f).Mul(x, y))
	expect("FMA", FMA(a, b, c), exactly(f).Add(exactly(f).Mul(x, y), c.big()))
	if Compare(a, b) != Ordering(x.Cmp(y)) {
		t.Fatalf("%s: Compare(%v, %v) = %v", f.name, a, b, Compare(a, b))
	}
	if !b.IsZero() {
		quotient := exactly(f).Quo(x, y)
		expect("Div", Div(a, b), quotient)
		whole, _ := quotient.Int(nil)
		rest := exactly(f).Sub(x, exactly(f).Mul(y, new(big.Float).SetInt(whole)))
		if rest.Signbit() != a.sign {
			rest.Neg(rest)
		}
		expect("Rem", Rem(a, b), rest)
	}
}

func TestFMARoundsOnce(t *testing.T) {
	a, tiny := FromFloat64(&F32, 1+0x1p-12), FromFloat64(&F32, 0x1p-100)
	if got := FMA(a, a, tiny).Float64(); got != 1+0x1p-11+0x1p-23 {
		t.Errorf("got %x", got)
	}
}

func TestConvert(t *testing.T) {
	for _, from := range []*Format{&F8E5M2, &F8E4M3FNUZ, &F8E8M0FNU, &F16, &F32, &F64, &F80, &F128} {
		for _, x := range samples(from, 100) {
			if FromBits(from, x.Bits()) != x {
				t.Fatalf("%s: %v does not survive its bits", from.name, x)
			}
			for _, to := range Formats {
				for mode := range NearestAway + 1 {
					got, exact := x.Convert(to, mode)
					if x.IsFinite() && !roundsTo(x.big(), got, mode) || mode == NearestEven && !from.isWide() &&
						!x.IsNaN() && got != FromFloat64(to, x.Float64()) {
						t.Fatalf("%v : %s to %s in mode %d = %v", x, from.name, to.name, mode, got)
					}
					if !x.IsNaN() && exact != (!got.IsNaN() && got.sign == x.sign && got.big().Cmp(x.big()) == 0) {
						t.Fatalf("%v : %s to %s: exact = %v", x, from.name, to.name, exact)
					}
				}
			}
		}
	}
}

func TestIntegers(t *testing.T) {
	modes := [...]func(float64) float64{math.RoundToEven, math.Floor, math.Ceil, math.Trunc, math.Round}
	for _, x := range samples(&F16, 2000) {
		v := x.Float64()
		for mode, round := range modes {
			if got := RoundToIntegral(x, Rounding(mode)); got != FromFloat64(&F16, round(v)) {
				t.Fatalf("RoundToIntegral(%v, %d) = %v", x, mode, got)
			}
		}
		for signed, least := range [...]float64{0, -128} {
			got, ok := x.ToInt(8, signed == 1)
			if ok != (v > least-1 && v < least+256) || ok && got != apint.New(8, int64(v)) {
				t.Fatalf("%v.ToInt(8, %d) = %v, %v", x, signed, got, ok)
			}
		}
	}
	// The lowest bit breaks a tie far above it.
	v, _ := new(big.Int).SetString("-100000000000008000000000000000000000000001", 16)
	if got := FromInt(&F64, apint.FromBig(200, v), true); !roundsTo(new(big.Float).SetInt(v), got, NearestEven) {
		t.Errorf("FromInt = %v", got)
	}
}

func TestSpecialValues(t *testing.T) {
	for _, f := range []*Format{&F16, &F32, &F64, &F80, &F128} {
		zero, negZero, inf, nan, two := Zero(f, false), Zero(f, true), Inf(f, false), NaN(f, false), FromFloat64(f, 2)
		for i, pair := range [][2]Float{
			{Sub(inf, inf), nan}, {Mul(zero, inf), nan}, {Div(zero, zero), nan}, {Rem(two, zero), nan}, {Sqrt(Neg(two)), nan},
			{Div(two, negZero), Neg(inf)}, {Div(two, inf), zero}, {Rem(two, inf), two}, {Sqrt(negZero), negZero},
			{Add(two, Neg(nan)), Neg(nan)}, {FMA(two, two, inf), inf}, {CopySign(two, negZero), Neg(two)},
			{Minimum(zero, negZero), negZero}, {Maximum(two, nan), nan}, {MinNum(nan, two), two}, {MaxNum(two, nan), two},
		} {
			if pair[0] != pair[1] {
				t.Errorf("%s: case %d gives %v, want %v", f.name, i, pair[0], pair[1])
			}
		}
	}
}
