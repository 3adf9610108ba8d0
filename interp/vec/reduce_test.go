package vec

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// Short and long slices, and their ends, take different paths through the vector instructions.
func TestExtremesAreExact(t *testing.T) {
	inf, negativeZero := float32(math.Inf(1)), math.Float32frombits(signBit)
	special := []float32{0, negativeZero, 1, -1, inf, -inf, math.SmallestNonzeroFloat32, float32(math.NaN()), math.Float32frombits(0xffc00000)}
	random := rand.New(rand.NewPCG(1, 2))
	pick := func() float32 { return special[random.IntN(len(special))] }
	for range 20000 {
		a := slices.Repeat([]float32{pick()}, 1+random.IntN(150))
		a[random.IntN(len(a))], a[random.IntN(len(a))] = pick(), pick()
		check := func(name string, find func([]float32) (float32, bool), want float32) {
			got, ok := find(a)
			if ok && (want != want || math.Float32bits(got) != math.Float32bits(want)) {
				t.Fatalf("%s(%v) = %v, want %v", name, a, got, want)
			}
			if !ok && want == want && !(slices.Contains(a, inf) && slices.Contains(a, -inf)) {
				t.Fatalf("%s(%v) failed", name, a)
			}
		}
		check("Greatest", Greatest, slices.Max(a))
		check("Least", Least, slices.Min(a))
	}
}
