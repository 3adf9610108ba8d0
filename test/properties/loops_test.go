package structured

import (
	"fmt"
	"strings"
	"testing"
)

// inputs has an upper bound, a lower bound and a tile size. Some loops are empty, and some sizes absurd.
var inputs = [][3]int{{7, -2, 2}, {-1, 3, 3}, {8, 0, 0}, {5, 1, 1 << 62}}

// element names an element near the given indices.
func (w *writer) element(ivs []string) string {
	subscripts := make([]string, 2)
	for i := range subscripts {
		iv := ivs[min(i, len(ivs)-1)]
		if w.IntN(5) == 0 {
			iv = w.pick(ivs...)
		}
		subscripts[i] = w.def("arith.addi %s, %s : index", iv, w.constant(20+w.IntN(3)*w.IntN(2)))
	}
	return fmt.Sprintf("%s[%s] : %s", w.pick("%A", "%B"), strings.Join(subscripts, ", "), buffer)
}

// update changes an element in a way that depends on the order of updates.
func (w *writer) update(ivs []string, extra string) {
	target := w.element(ivs)
	old, other := w.def("memref.load %s", target), w.def("memref.load %s", w.element(ivs))
	sum := w.def("arith.addi %s, %s : i32", w.def("arith.muli %s, %s : i32", old, w.def("arith.constant 3 : i32")), other)
	w.line("memref.store %s, %s", w.def("arith.addi %s, %s : i32", sum, w.def("arith.index_cast %s : index to i32", extra)), target)
}

func (w *writer) bound(plain string, ivs []string) string {
	if len(ivs) == 0 || w.IntN(2) == 0 {
		return w.pick(plain, w.constant(w.IntN(4)+map[string]int{"%x": 5, "%y": -2}[plain]))
	}
	formula := w.pick("apply affine_map<(i)[n] -> (i + 1)>", "apply affine_map<(i)[n] -> (4 - i)>", "apply affine_map<(i)[n] -> (i floordiv 2)>",
		"apply affine_map<(i)[n] -> (i mod 3)>", "min affine_map<(i)[n] -> (i + 3, n)>", "max affine_map<(i)[n] -> (i - 2, n)>")
	return w.def("affine.%s(%s)[%s]", formula, w.pick(ivs...), plain)
}

func (w *writer) nest(depth int, ivs []string, extra string) {
	lb, ub, step, iv := w.bound("%y", ivs), w.bound("%x", ivs), w.constant(1+w.IntN(3)), w.name()
	w.line("scf.for %s = %s to %s step %s {", iv, lb, ub, step)
	ivs = append(ivs, iv)
	switch w.IntN(5) {
	case 0:
		extra = w.def("arith.index_cast %s : i32 to index", w.def("memref.load %s", w.element(ivs)))
	case 1, 2:
		extra = w.def("affine.min affine_map<(i, n, step) -> (step, n - i)>(%s, %s, %s)", iv, ub, step)
	}
	if depth == 1 || w.IntN(4) == 0 {
		w.update(ivs, extra)
	}
	if depth > 1 {
		if w.nest(depth-1, ivs, extra); w.IntN(4) == 0 {
			w.update(ivs, extra)
		}
	}
	w.line("}")
}

func randomNest(seed int) string {
	w := newWriter(seed)
	w.nest(1+seed%3, nil, "%x")
	return w.function()
}

func TestOrderPreservingPasses(t *testing.T) {
	for seed := range 40 {
		for _, pipeline := range []string{
			"scf-for-loop-peeling", "scf-for-loop-peeling{skip-partial=false}", "scf-for-loop-peeling{peel-front}",
			"scf-for-loop-canonicalization", "scf-for-strip-mine{size=arg4}", "scf-for-to-while", "canonicalize,lower-affine,convert-scf-to-cf",
		} {
			if text := randomNest(seed); !keepsMeaning(t, text, pipeline, inputs...) {
				t.Fatalf("%s refused\n%s", pipeline, text)
			}
		}
	}
}

func TestTiling(t *testing.T) {
	tiled := 0
	for seed := range 600 {
		if seed%3 > 0 && keepsMeaning(t, randomNest(seed), "scf-for-tile{sizes=3,arg4,2}", inputs...) {
			tiled++
		}
	}
	if tiled < 100 || tiled == 400 {
		t.Errorf("tiled %d of 400 nests, want many but not all", tiled)
	}
}

func TestProcessorsShareALoop(t *testing.T) {
	shared := 0
	for seed := range 100 {
		const pipeline = "scf-for-map-to-processors{ids=0,arg4 counts=1,3}"
		if after, refusal := compile(t, randomNest(seed), pipeline); refusal == nil {
			requireSame(t, randomNest(seed), pipeline, [3]int{8, -2}, after, [3]int{8, -2, 2}, [3]int{8, -2, 1}, [3]int{8, -2, 0})
			shared++
		}
	}
	if shared < 25 || shared == 100 {
		t.Errorf("shared %d of 100 loops, want many but not all", shared)
	}
}

func TestNarrowLoops(t *testing.T) {
	for _, sign := range []string{"", "unsigned"} {
		w := newWriter(0)
		lb, ub := w.def("arith.index_cast %%y : index to i8"), w.def("arith.index_cast %%x : index to i8")
		step, zero := w.def("arith.constant 7 : i8"), w.constant(0)
		sum := w.def("scf.for %s %%i = %s to %s step %s iter_args(%%h = %s) -> i32 : i8 {", sign, lb, ub, step, w.def("arith.constant 1 : i32"))
		w.line("scf.yield %s : i32 }", w.def("arith.addi %s, %s : i32", w.def("arith.addi %%h, %%h : i32"), w.def("arith.extsi %%i : i8 to i32")))
		w.line("memref.store %s, %%A[%s, %[2]s] : %s", sum, zero, buffer)
		for _, pipeline := range []string{"scf-for-loop-peeling", "scf-for-loop-peeling{peel-front}", "scf-for-strip-mine{size=arg4}"} {
			if !keepsMeaning(t, w.function(), pipeline, [3]int{120, -120, 30}, [3]int{-128, 125, 2}, [3]int{-20, 3, 9}) {
				t.Errorf("%s refused a loop on i8", pipeline)
			}
		}
	}
}

func TestParallelLoops(t *testing.T) {
	for seed := range 60 {
		w := newWriter(seed)
		controls := fmt.Sprintf("(%s, %s) to (%s, %s) step (%s, %s)",
			w.bound("%y", nil), w.bound("%y", nil), w.bound("%x", nil), w.bound("%x", nil), w.constant(1+w.IntN(2)), w.constant(1+w.IntN(3)))
		for _, buffers := range [][2]string{{"%A", "%B"}, {"%B", "%A"}} {
			w.line("scf.parallel (%%i, %%j) = %s {", controls)
			near := func(iv string) string { return w.def("arith.addi %s, %s : index", iv, w.constant(20+w.IntN(6)/5)) }
			loaded := w.def("memref.load %s[%s, %s] : %s", buffers[0], near("%i"), near("%j"), buffer)
			w.line("memref.store %s, %s[%s, %s] : %s\n}", w.def("arith.muli %s, %[1]s : i32", loaded), buffers[1], near("%i"), near("%j"), buffer)
		}
		const tiling = "scf-parallel-loop-tiling{parallel-loop-tile-sizes=2,3"
		for _, pipeline := range []string{"scf-parallel-loop-fusion", tiling + "}", tiling + " no-min-max-bounds}", "scf-parallel-for-to-nested-fors"} {
			if !keepsMeaning(t, w.function(), pipeline, inputs[:2]...) {
				t.Fatalf("%s refused\n%s", pipeline, w.function())
			}
		}
	}
}
