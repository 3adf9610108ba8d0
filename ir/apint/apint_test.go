package apint_test

import (
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/ir/apint"
)

// A model is a bit pattern as a number in [0, 2^width).
type model struct {
	width    int
	unsigned *big.Int
}

func z() *big.Int { return new(big.Int) }

func power(n int) *big.Int { return z().Lsh(big.NewInt(1), uint(n)) }

func wrap(width int, v *big.Int) model { return model{width, z().Mod(v, power(width))} }

func (m model) signed() *big.Int {
	if m.width > 0 && m.unsigned.Bit(m.width-1) == 1 {
		return z().Sub(m.unsigned, power(m.width))
	}
	return m.unsigned
}

func (m model) value() apint.Int { return apint.FromBig(m.width, m.unsigned) }

// samples returns every value of a small width, or edges and random values of a large one.
func samples(width int) (models []model) {
	if width <= 4 {
		for v := range int64(1) << width {
			models = append(models, wrap(width, big.NewInt(v)))
		}
		return models
	}
	rng := rand.New(rand.NewPCG(1, uint64(width)))
	for _, base := range []*big.Int{z(), power(width - 1), power(width / 2), power(64), big.NewInt(int64(width))} {
		for delta := range int64(3) {
			models = append(models, wrap(width, z().Add(base, big.NewInt(delta-1))))
		}
		random := z()
		for range 4 {
			random.Or(random.Lsh(random, 64), z().SetUint64(rng.Uint64()))
		}
		models = append(models, wrap(width, random))
	}
	return models
}

var widths = []int{0, 1, 2, 4, 8, 33, 63, 64, 65, 71, 128, 200}

func floorDiv(a, b *big.Int) *big.Int {
	q := new(big.Rat).SetFrac(a, b)
	return z().Div(q.Num(), q.Denom())
}

func ceilDiv(a, b *big.Int) *big.Int { return z().Neg(floorDiv(z().Neg(a), b)) }

func TestBinary(t *testing.T) {
	for _, width := range widths {
		for _, a := range samples(width) {
			for _, b := range samples(width) {
				checkBinary(t, a, b)
			}
		}
	}
}

func checkBinary(t *testing.T, a, b model) {
	width, x, y := a.width, a.value(), b.value()
	ua, ub, sa, sb := a.unsigned, b.unsigned, a.signed(), b.signed()
	expect := func(name string, got, want any) {
		if exact, ok := want.(*big.Int); ok {
			want = wrap(width, exact).value()
		}
		if got != want {
			t.Fatalf("i%d: %s(%v, %v) = %v, want %v", width, name, x, y, got, want)
		}
	}
	partial := func(name string, op func(a, b apint.Int) (apint.Int, bool), defined bool, want func() *big.Int) {
		got, ok := op(x, y)
		if expect(name, ok, defined); ok {
			expect(name, got, want())
		}
	}
	wraps := func(name string, op func(a, b apint.Int) apint.Int, s, u func(a, b apint.Int) bool, exact func(z, a, b *big.Int) *big.Int) {
		signed, unsigned := exact(z(), sa, sb), exact(z(), ua, ub)
		expect(name, op(x, y), unsigned)
		expect("S"+name+"Overflows", s(x, y), wrap(width, signed).signed().Cmp(signed) != 0)
		expect("U"+name+"Overflows", u(x, y), wrap(width, unsigned).unsigned.Cmp(unsigned) != 0)
	}
	wraps("Add", apint.Add, apint.SAddOverflows, apint.UAddOverflows, (*big.Int).Add)
	wraps("Sub", apint.Sub, apint.SSubOverflows, apint.USubOverflows, (*big.Int).Sub)
	wraps("Mul", apint.Mul, apint.SMulOverflows, apint.UMulOverflows, (*big.Int).Mul)
	expect("And", apint.And(x, y), z().And(ua, ub))
	expect("Or", apint.Or(x, y), z().Or(ua, ub))
	expect("Xor", apint.Xor(x, y), z().Xor(ua, ub))
	expect("SCmp", apint.SCmp(x, y), sa.Cmp(sb))
	expect("UCmp", apint.UCmp(x, y), ua.Cmp(ub))
	expect("SMulHigh", apint.SMulHigh(x, y), z().Rsh(z().Mul(sa, sb), uint(width)))
	expect("UMulHigh", apint.UMulHigh(x, y), z().Rsh(z().Mul(ua, ub), uint(width)))

	nonzero := ub.Sign() != 0
	fits := nonzero && z().Quo(sa, sb).Cmp(power(width-1)) < 0
	partial("UDiv", apint.UDiv, nonzero, func() *big.Int { return z().Quo(ua, ub) })
	partial("URem", apint.URem, nonzero, func() *big.Int { return z().Rem(ua, ub) })
	partial("SRem", apint.SRem, nonzero, func() *big.Int { return z().Rem(sa, sb) })
	partial("UCeilDiv", apint.UCeilDiv, nonzero, func() *big.Int { return ceilDiv(ua, ub) })
	partial("SDiv", apint.SDiv, fits, func() *big.Int { return z().Quo(sa, sb) })
	partial("SCeilDiv", apint.SCeilDiv, fits, func() *big.Int { return ceilDiv(sa, sb) })
	partial("SFloorDiv", apint.SFloorDiv, fits, func() *big.Int { return floorDiv(sa, sb) })

	inRange, amount := ub.Cmp(big.NewInt(int64(width))) < 0, uint(ub.Uint64())
	partial("Shl", apint.Shl, inRange, func() *big.Int { return z().Lsh(ua, amount) })
	partial("LShr", apint.LShr, inRange, func() *big.Int { return z().Rsh(ua, amount) })
	partial("AShr", apint.AShr, inRange, func() *big.Int { return z().Rsh(sa, amount) })
	expect("UShlOverflows", apint.UShlOverflows(x, y), !inRange || z().Lsh(ua, amount).BitLen() > width)
	expect("SShlOverflows", apint.SShlOverflows(x, y),
		!inRange || wrap(width, z().Lsh(sa, amount)).signed().Cmp(z().Lsh(sa, amount)) != 0)
}

func TestUnary(t *testing.T) {
	for _, width := range widths {
		for _, m := range samples(width) {
			x := m.value()
			pairs := [][2]any{
				{string(x.AppendDecimal(nil, true)), m.signed().String()},
				{string(x.AppendDecimal(nil, false)), m.unsigned.String()},
				{x.Big(true).String(), m.signed().String()},
				{x.FitsInt64(), m.signed().IsInt64()},
				{len(x.AppendBytes(nil)), (width + 7) / 8},
				{apint.FromBytes(width, string(x.AppendBytes(nil))+"\xff"), x},
				{x.LeadingZeros(), width - m.unsigned.BitLen()},
				{x.TrailingZeros(), int(z().Or(m.unsigned, power(width)).TrailingZeroBits())},
				{x.PopCount(), strings.Count(m.unsigned.Text(2), "1")},
				{x.IsMinSigned(), width > 0 && x == apint.MinSigned(width)},
				{x.IsMaxSigned(), width > 0 && x == apint.MaxSigned(width)},
				{apint.Not(x), wrap(width, z().Not(m.unsigned)).value()},
				{apint.Abs(x), wrap(width, z().Abs(m.signed())).value()},
			}
			for _, to := range widths {
				pairs = append(pairs,
					[2]any{x.SResize(to), wrap(to, m.signed()).value()}, [2]any{x.ZResize(to), wrap(to, m.unsigned).value()})
			}
			for i, pair := range pairs {
				if pair[0] != pair[1] {
					t.Fatalf("i%d %v: check %d gives %v, want %v", width, m.unsigned, i, pair[0], pair[1])
				}
			}
		}
	}
}
