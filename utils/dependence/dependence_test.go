package dependence_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/utils/dependence"
)

const nestFormat = `func.func @f(%%a: memref<?xf32>, %%x: f32) {
  affine.for %%i = %d to %d step %d {
    affine.for %%j = max affine_map<(i) -> (i - 2, 1)>(%%i) to %d step %d {
      affine.if affine_set<(i, j) : (i + j - %d >= 0, 5 - j >= 0)>(%%i, %%j) {
        affine.store %%x, %%a[%s] : memref<?xf32>
      } else {
        %%0 = affine.load %%a[%s] : memref<?xf32>
      }
    }
  }
  return
}`

func subscript(random *rand.Rand) string {
	return fmt.Sprintf("(%%i * %d + %%j * %d + %d) %s", random.IntN(17)-4, random.IntN(5)-1, random.IntN(9),
		[]string{"* 2", "floordiv 2", "mod 23", "ceildiv 3", "+ 1"}[random.IntN(5)])
}

// TestCarriesIsExact compares the analysis with an enumeration of every access that a nest makes.
func TestCarriesIsExact(t *testing.T) {
	random, answers := rand.New(rand.NewPCG(1, 2)), map[bool]int{}
	for range 1000 {
		first, end, step := random.Int64N(3), 2+random.Int64N(7), 1+random.Int64N(3)
		innerEnd, innerStep, threshold := 2+random.Int64N(7), 1+random.Int64N(3), random.Int64N(8)
		text := fmt.Sprintf(nestFormat, first, end, step, innerEnd, innerStep, threshold, subscript(random), subscript(random))
		loop := firstLoop(t, text)
		accesses := dependence.Accesses(loop.Op)

		type touch struct {
			i      int64
			writes bool
		}
		touches, want := map[int64][]touch{}, false
		for i := first; i < end; i += step {
			for j := max(i-2, 1); j < innerEnd; j += innerStep {
				a := accesses[1]
				if i+j >= threshold && j <= 5 {
					a = accesses[0]
				}
				element, _ := a.Subscripts.Map.Result(0).Eval([]int64{i, j}, nil)
				for _, earlier := range touches[element] {
					want = want || earlier.i != i && (earlier.writes || a.Writes)
				}
				touches[element] = append(touches[element], touch{i, a.Writes})
			}
		}
		if got := new(dependence.Analysis).Carries(loop, accesses); got != want {
			t.Fatalf("got %v, want %v, for\n%s", got, want, text)
		}
		answers[want]++
	}
	if answers[true] < 100 || answers[false] < 100 {
		t.Errorf("the nests are too one-sided: %v", answers)
	}
}

// TestLongBodiesAreExact compares the answer for many accesses, which go by families, with an enumeration.
func TestLongBodiesAreExact(t *testing.T) {
	const trips = 3
	type element [2]int
	random, answers := rand.New(rand.NewPCG(3, 4)), map[bool]int{}
	for range 500 {
		text := fmt.Sprintf("func.func @f(%%a: memref<?x?xf32>, %%x: f32) {\naffine.for %%i = 0 to %d {\n", trips)
		readers, writers := map[element][]int{}, map[element][]int{}
		for n := range 9 + random.IntN(8) {
			factor, row, column := 1+random.IntN(2), random.IntN(12)-3, random.IntN(8)
			op, touches := fmt.Sprintf("%%%d = affine.load", n), readers
			if random.IntN(3) == 0 {
				op, touches = "affine.store %x,", writers
			}
			text += fmt.Sprintf("%s %%a[%%i * %d + %d, %d] : memref<?x?xf32>\n", op, factor, row, column)
			for i := range trips {
				at := element{i*factor + row, column}
				touches[at] = append(touches[at], i)
			}
		}
		want := false
		for at, when := range writers {
			want = want || slices.ContainsFunc(slices.Concat(when, readers[at]), func(i int) bool { return i != when[0] })
		}
		loop := firstLoop(t, text+"}\nreturn\n}")
		if got := new(dependence.Analysis).Carries(loop, dependence.Accesses(loop.Op)); got != want {
			t.Fatalf("got %v, want %v, for\n%s", got, want, text)
		}
		answers[want]++
	}
	if answers[true] < 50 || answers[false] < 50 {
		t.Errorf("the loops are too one-sided: %v", answers)
	}
}

func TestALongChainOfViewsAliasesItsBuffer(t *testing.T) {
	const views = 2000
	var text strings.Builder
	text.WriteString("func.func @f() {\n%v0 = memref.alloc() : memref<9xf32>\n")
	for i := range views {
		fmt.Fprintf(&text, "%%v%d = memref.cast %%v%d : memref<9xf32> to memref<9xf32>\n", i+1, i)
	}
	fmt.Fprintf(&text, `affine.for %%i = 0 to 8 {
		  %%x = affine.load %%v0[%%i] : memref<9xf32>
		  affine.store %%x, %%v%d[%%i + 1] : memref<9xf32>
		}
		return }`, views)
	if new(dependence.Analysis).IsParallel(firstLoop(t, text.String())) {
		t.Error("a loop that reads what its last trip wrote is taken to be parallel")
	}
}

func firstLoop(t *testing.T, text string) affine.ForOp {
	t.Helper()
	module, err := asm.Parse(&ir.Source{Text: text}, asm.Config{Dialects: ir.Registry{affine.Dialect{}, funcs.Dialect{}, memref.Dialect{}}})
	if err != nil {
		t.Fatal(err)
	}
	return ir.Collect[affine.ForOp](module)[0]
}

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
