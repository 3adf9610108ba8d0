package checked_test

import (
	"math"
	"math/big"
	"testing"

	"github.com/strata-compiler/strata/ir/checked"
)

func TestAgainstBig(t *testing.T) {
	floor := func(z, a, b *big.Int) *big.Int {
		q := new(big.Rat).SetFrac(a, b)
		return z.Div(q.Num(), q.Denom())
	}
	ops := []struct {
		name     string
		got      func(a, b int64) (int64, bool)
		want     func(z, a, b *big.Int) *big.Int
		excluded func(b int64) bool
	}{
		{"Add", checked.Add, (*big.Int).Add, nil},
		{"Sub", checked.Sub, (*big.Int).Sub, nil},
		{"Mul", checked.Mul, (*big.Int).Mul, nil},
		{"Mod", checked.Mod, (*big.Int).Mod, func(b int64) bool { return b < 1 }},
		{"FloorDiv", checked.FloorDiv, floor, func(b int64) bool { return b == 0 }},
		{"CeilDiv", checked.CeilDiv, func(z, a, b *big.Int) *big.Int { return z.Neg(floor(z, a.Neg(a), b)) }, func(b int64) bool { return b == 0 }},
	}
	values := []int64{math.MinInt64, math.MinInt64 + 1, -1 << 32, -7, -2, -1, 0, 1, 2, 7, 1 << 31, 1 << 32, math.MaxInt64}
	for _, op := range ops {
		for _, a := range values {
			for _, b := range values {
				got, ok := op.got(a, b)
				want := new(big.Int)
				defined := (op.excluded == nil || !op.excluded(b)) && op.want(want, big.NewInt(a), big.NewInt(b)).IsInt64()
				if ok != defined || ok && got != want.Int64() {
					t.Errorf("%s(%d, %d) = %d, %v; want %v, %v", op.name, a, b, got, ok, want, defined)
				}
			}
		}
	}
}
