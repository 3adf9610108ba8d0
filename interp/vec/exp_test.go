package vec

import (
	"math"
	"testing"
)

func TestExpRoundsAsMathExpDoes(t *testing.T) {
	const count, spacing = 1 << 21, 1<<11 - 1
	x, y := make([]float32, count), make([]float32, count)
	for i := range x {
		x[i] = math.Float32frombits(uint32(i * spacing))
	}
	Exp(y, x, false)
	for i, got := range y {
		if want := float32(math.Exp(float64(x[i]))); math.Float32bits(got) != math.Float32bits(want) {
			t.Fatalf("exp(%v) = %v, want %v", x[i], got, want)
		}
	}
}
