package dependence_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/dependence"
)

// deepNest returns a function with a few accesses at each level of one nest. Most are reads, and many look alike.
func deepNest(random *rand.Rand, depth int) string {
	var text strings.Builder
	text.WriteString("func.func @f(%a: memref<?x?xf32>, %x: f32, %n: index) {\n")
	for level := range depth {
		fmt.Fprintf(&text, "affine.for %%i%d = %s {\n", level, []string{"0 to 4", "0 to 4", "4 to 8", "0 to %n", "%n to 0"}[random.IntN(5)])
		for k := range 3 {
			index := func() string {
				return []string{fmt.Sprint("%i", level), fmt.Sprint("%i", random.IntN(level+1)), "%i0", "5"}[random.IntN(4)]
			}
			if element := fmt.Sprintf("%%a[%s, %s] : memref<?x?xf32>", index(), index()); random.IntN(12) == 0 {
				fmt.Fprintf(&text, "affine.store %%x, %s\n", element)
			} else {
				fmt.Fprintf(&text, "%%v%d_%d = affine.load %s\n", level, k, element)
			}
		}
	}
	return text.String() + strings.Repeat("}\n", depth) + "return\n}"
}

func TestOutlinesAnswerAsAllAccessesDo(t *testing.T) {
	random, answers, spared := rand.New(rand.NewPCG(5, 6)), map[bool]int{}, 0
	for range 200 {
		text := deepNest(random, 8)
		var an dependence.Analysis
		var forCarries, forOverlap dependence.Outlines
		for _, loop := range slices.Backward(ir.Collect[affine.ForOp](firstLoop(t, text).Parent())) {
			all := dependence.Accesses(loop.Op)
			want := an.Carries(loop, all)
			if answers[want]++; an.CarriesInNest(loop, all, &forCarries) != want {
				t.Fatalf("want %v for the loop with %d accesses in\n%s", want, len(all), text)
			}
			outline := an.Outline(loop.Op, &forOverlap)
			spared += len(all) - len(outline)
			for op := loop.Prev(); op != nil; op = op.Prev() {
				overlaps := func(b dependence.Access) bool { return an.Overlap(dependence.Accesses(op)[0], b, loop.Block()) }
				if slices.ContainsFunc(outline, overlaps) != slices.ContainsFunc(all, overlaps) {
					t.Fatalf("the outline of the loop with %d accesses hides an overlap in\n%s", len(all), text)
				}
			}
		}
	}
	if answers[true] < 100 || answers[false] < 100 || spared < 100 {
		t.Errorf("the nests are too one-sided: %v, and %d accesses spared", answers, spared)
	}
}
