package affine

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

// randomTree returns an unsimplified expression over two dimensions and two symbols.
func randomTree(rng *rand.Rand, depth int) Expr {
	if depth == 0 {
		return []Expr{Dim(rng.IntN(2)), Symbol(rng.IntN(2)), Const(rng.Int64N(13) - 4)}[rng.IntN(3)]
	}
	kind, a := Kind(rng.IntN(7)%5), randomTree(rng, depth-1)
	if kind == KindAdd || rng.IntN(8) == 0 {
		return node(kind, a, randomTree(rng, rng.IntN(depth)))
	}
	return node(kind, a, []Expr{Symbol(rng.IntN(2)), Const(rng.Int64N(9) - 2)}[rng.IntN(2)])
}

func rebuild(e Expr) Expr {
	if !e.IsBinary() {
		return e
	}
	return Binary(e.kind, rebuild(e.lhs), rebuild(e.rhs))
}

func TestSimplificationKeepsValues(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		tree := randomTree(rng, 1+rng.IntN(5))
		built := rebuild(tree)
		forms := []Expr{built, built.Simplify(2, 2)}
		for range 6 {
			dims, symbols := []int64{rng.Int64N(41) - 20, rng.Int64N(41) - 20}, []int64{1 + rng.Int64N(6), 1 + rng.Int64N(6)}
			want, defined := tree.Eval(dims, symbols)
			for _, e := range forms {
				got, ok := e.Eval(dims, symbols)
				if defined && (!ok || got != want || !Const(want).IsMultipleOf(e.LargestKnownDivisor())) {
					t.Fatalf("at %v%v, %v is %d, but %v is %d, %v", dims, symbols, tree, want, e, got, ok)
				}
			}
		}
	}
}

func TestText(t *testing.T) {
	d0, d1, s0, c := Dim(0), Dim(1), Symbol(0), Const
	m := NewMap(2, 1, Add(d0, s0), Mul(d1, c(4)))
	rotate := Permutation([]int64{1, 2, 0})
	for _, test := range []struct {
		got  fmt.Stringer
		want string
	}{
		{Add(Add(c(2), d1), Sub(s0, c(5))), "d1 + s0 - 5 + 2"},
		{Add(d1, d0), "d0 + d1"},
		{Sub(d0, Add(d1, s0)), "d0 - (d1 + s0)"},
		{Sub(Neg(d0), Mul(Mod(d1, c(3)), c(2))), "-d0 - (d1 mod 3) * 2"},
		{Sub(d0, Mul(FloorDiv(d0, c(4)), c(4))), "d0 mod 4"},
		{FloorDiv(Add(Mul(d0, c(8)), d1), c(4)), "d0 * 2 + d1 floordiv 4"},
		{FloorDiv(c(1), c(0)), "1 floordiv 0"},
		{Add(Add(d0, c(math.MaxInt64)), c(1)), "d0 + 9223372036854775807 + 1"},
		{Mul(Mul(d0, c(1<<62)), c(4)), "(d0 * 4611686018427387904) * 4"},
		{Sub(Mul(Add(d0, d1), c(2)), d0).Simplify(2, 0), "d0 + d1 * 2"},
		{FloorDiv(Add(Mul(d0, s0), s0), s0).Simplify(1, 1), "d0 + 1"},
		// MLIR doubles one of these terms and drops the other.
		{Add(Add(Mod(d0, s0), FloorDiv(d0, s0)), d0).Simplify(1, 1), "d0 + d0 mod s0 + d0 floordiv s0"},
		{m.Compose(m), "(d0, d1)[s0, s1] -> (d0 + s1 + s0, d1 * 16)"},
		{Concat(m.SubMap(0), m.DropResults(1)), "(d0, d1)[s0, s1] -> (d0 + s0, d0 + s1)"},
		{m.SubMap(1).CompressUnusedDims().CompressUnusedSymbols(), "(d0) -> (d0 * 4)"},
		{m.PartialFold(func(i int) (int64, bool) { return 3, i > 0 }), "(d0, d1)[s0] -> (d0 + s0, 12)"},
		{rotate.InversePermutation(), "(d0, d1, d2) -> (d2, d0, d1)"},
		{MinorIdentity(3, 1).InverseWithZeros(), "(d0) -> (0, 0, d0)"},
		{ConstantMap(), "() -> ()"},
		{NewSet(1, 1, Constraint{Sub(d0, s0), false}, Constraint{s0, true}), "(d0)[s0] : (d0 - s0 >= 0, s0 == 0)"},
	} {
		if got := test.got.String(); got != test.want {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}

func TestMapShapes(t *testing.T) {
	for m, want := range map[*Map][5]bool{
		Identity(2):                    {true, true, true, true, true},
		MinorIdentity(3, 2):            {false, true, false, true, true},
		Permutation([]int64{1, 0}):     {false, false, true, true, true},
		NewMap(2, 0, Const(0), Dim(0)): {false, false, false, false, true},
		NewMap(2, 0, Dim(1), Dim(1)):   {},
	} {
		got := [5]bool{m.IsIdentity(), m.IsMinorIdentity(), m.IsPermutation(), m.IsProjectedPermutation(false), m.IsProjectedPermutation(true)}
		if got != want || (m.InversePermutation() != nil) != m.IsPermutation() {
			t.Errorf("%v: got %v, want %v", m, got, want)
		}
	}
}
