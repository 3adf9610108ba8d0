package properties

import (
	"fmt"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
)

const buffer = "memref<40x40xi32>"

// onBuffers returns the property of functions that take two buffers, %A and %B, and three indices, %x, %y and %z.
// By default those are an upper bound, a lower bound and a tile size. Some loops are empty, and some sizes absurd.
func onBuffers(programs int, body func(*writer), pipelines ...string) property {
	return property{
		programs: programs, pipelines: pipelines,
		arrays:  []*interp.Array{interp.Random(ir.I32, []int64{40, 40}, 1, 0, 1000), interp.Random(ir.I32, []int64{40, 40}, 2, 0, 1000)},
		numbers: [][]any{{7, -2, 2}, {-1, 3, 3}, {8, 0, 0}, {5, 1, 1 << 62}},
		generate: func(w *writer) string {
			body(w)
			return w.function("@main(%A: "+buffer+" {llvm.noalias}, %B: "+buffer+", %x: index, %y: index, %z: index)", nil, nil)
		},
	}
}

// element names an element near the given indices.
func (w *writer) element(ivs []string) string {
	subscripts := make([]string, 2)
	for i := range subscripts {
		iv := ivs[min(i, len(ivs)-1)]
		if w.IntN(5) == 0 {
			iv = pick(w, ivs...)
		}
		subscripts[i] = w.def("arith.addi %s, %s : index", iv, w.constant(20+w.IntN(3)*w.IntN(2)))
	}
	return fmt.Sprintf("%s[%s] : %s", pick(w, "%A", "%B"), strings.Join(subscripts, ", "), buffer)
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
		return pick(w, plain, w.constant(w.IntN(4)+map[string]int{"%x": 5, "%y": -2}[plain]))
	}
	formula := pick(w, "apply affine_map<(i)[n] -> (i + 1)>", "apply affine_map<(i)[n] -> (4 - i)>", "apply affine_map<(i)[n] -> (i floordiv 2)>",
		"apply affine_map<(i)[n] -> (i mod 3)>", "min affine_map<(i)[n] -> (i + 3, n)>", "max affine_map<(i)[n] -> (i - 2, n)>")
	return w.def("affine.%s(%s)[%s]", formula, pick(w, ivs...), plain)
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

func anyNest(w *writer) { w.nest(1+w.seed%3, nil, "%x") }

func TestOrderPreservingLoopPasses(t *testing.T) {
	t.Parallel()
	onBuffers(40, anyNest, "scf-for-loop-peeling", "scf-for-loop-peeling{skip-partial=false}", "scf-for-loop-peeling{peel-front}",
		"scf-for-loop-canonicalization", "scf-for-strip-mine{size=arg4}", "scf-for-to-while", "canonicalize,lower-affine,convert-scf-to-cf").check(t)
}

func TestLoopTiling(t *testing.T) {
	t.Parallel()
	p := onBuffers(300, func(w *writer) { w.nest(2+w.seed%2, nil, "%x") }, "scf-for-tile{sizes=3,arg4,2}")
	p.refusal = "cannot be"
	p.check(t)
}

func TestProcessorsShareALoop(t *testing.T) {
	t.Parallel()
	p := onBuffers(100, anyNest, "scf-for-map-to-processors{ids=0,arg4 counts=1,3}")
	p.refusal, p.numbers = "cannot be", [][]any{{8, -2, 0}}
	p.runs = func(n []any) [][]any { return [][]any{{n[0], n[1], 2}, {n[0], n[1], 1}, {n[0], n[1], 0}} }
	p.check(t)
}

func TestNarrowLoops(t *testing.T) {
	p := onBuffers(2, func(w *writer) {
		lb, ub := w.def("arith.index_cast %%y : index to i8"), w.def("arith.index_cast %%x : index to i8")
		step, zero := w.def("arith.constant 7 : i8"), w.constant(0)
		sum := w.def("scf.for %s %%i = %s to %s step %s iter_args(%%h = %s) -> i32 : i8 {", []string{"", "unsigned"}[w.seed%2], lb, ub, step, w.def("arith.constant 1 : i32"))
		w.line("scf.yield %s : i32 }", w.def("arith.addi %s, %s : i32", w.def("arith.addi %%h, %%h : i32"), w.def("arith.extsi %%i : i8 to i32")))
		w.line("memref.store %s, %%A[%s, %[2]s] : %s", sum, zero, buffer)
	}, "scf-for-loop-peeling", "scf-for-loop-peeling{peel-front}", "scf-for-strip-mine{size=arg4}")
	p.numbers = [][]any{{120, -120, 30}, {-128, 125, 2}, {-20, 3, 9}}
	p.check(t)
}

func TestParallelLoops(t *testing.T) {
	t.Parallel()
	const tiling = "scf-parallel-loop-tiling{parallel-loop-tile-sizes=2,3"
	p := onBuffers(60, func(w *writer) {
		controls := fmt.Sprintf("(%s, %s) to (%s, %s) step (%s, %s)",
			w.bound("%y", nil), w.bound("%y", nil), w.bound("%x", nil), w.bound("%x", nil), w.constant(1+w.IntN(2)), w.constant(1+w.IntN(3)))
		for _, buffers := range [][2]string{{"%A", "%B"}, {"%B", "%A"}} {
			w.line("scf.parallel (%%i, %%j) = %s {", controls)
			near := func(iv string) string { return w.def("arith.addi %s, %s : index", iv, w.constant(20+w.IntN(6)/5)) }
			loaded := w.def("memref.load %s[%s, %s] : %s", buffers[0], near("%i"), near("%j"), buffer)
			w.line("memref.store %s, %s[%s, %s] : %s\n}", w.def("arith.muli %s, %[1]s : i32", loaded), buffers[1], near("%i"), near("%j"), buffer)
		}
	}, "scf-parallel-loop-fusion", tiling+"}", tiling+" no-min-max-bounds}", "scf-parallel-for-to-nested-fors")
	p.numbers = p.numbers[:2]
	p.check(t)
}
