package properties

import (
	"fmt"
	"slices"
	"strings"
)

const affineBuffer = "memref<8x8xi64>"

// An affineWriter writes a random program of affine loops. Its indices stay within [1, 7), so that a subscript may be
// one more or less.
type affineWriter struct {
	*writer
	buffers []string
	// plain programs have only simple loops and subscripts, so that more of them can be transformed.
	plain bool
}

// rarely returns the first option, or sometimes another.
func (w *affineWriter) rarely(options ...string) string {
	if w.plain && w.IntN(8) > 0 || w.IntN(2) > 0 {
		return options[0]
	}
	return pick(w.writer, options...)
}

func (w *affineWriter) element(ivs []string) string {
	var subscripts [2]string
	for dim := range subscripts {
		i, j := w.rarely(ivs[min(dim, len(ivs)-1)], pick(w.writer, ivs...)), pick(w.writer, ivs...)
		subscripts[dim] = w.rarely(i, i+" + 1", i+" - 1", "3", "7 - "+i, i+" floordiv 2", "("+i+" + "+j+") mod 8")
	}
	return fmt.Sprintf("%s[%s, %s] : %s", pick(w.writer, w.buffers...), subscripts[0], subscripts[1], affineBuffer)
}

// mix returns a value that depends on both others, and on their order.
func (w *affineWriter) mix(a, b string) string {
	scaled, sum := w.name(), w.name()
	w.line("%s = arith.muli %s, %%three : i64\n%s = arith.addi %[1]s, %[4]s : i64", scaled, a, sum, b)
	return sum
}

func (w *affineWriter) load(ivs []string) string {
	v := w.name()
	w.line("%s = affine.load %s", v, w.element(ivs))
	return v
}

func (w *affineWriter) bounds(ivs []string) string {
	lower, upper := []string{"1", "2", "max affine_map<()[n] -> (1, n - 2)>()[%n]"}, []string{"7", "6", "2", "min affine_map<()[n] -> (7, n)>()[%n]", "%n"}
	if len(ivs) > 0 {
		outer := "affine_map<(i) -> (i)>(" + pick(w.writer, ivs...) + ")"
		lower, upper = append(lower, outer), append(upper, outer)
	}
	return w.rarely(lower...) + " to " + w.rarely(upper...) + w.rarely("", "", " step 2", " step 3")
}

func (w *affineWriter) statement(ivs []string) {
	switch kind := w.rarely("store", "store", "if", "reduce", "reduce", "call"); kind {
	case "if":
		w.line("affine.if affine_set<(i, j) : (%s)>(%s, %s) {", pick(w.writer, "i - 3 >= 0", "i - j == 0", "i - 2 >= 0, 4 - j >= 0"), pick(w.writer, ivs...), pick(w.writer, ivs...))
		w.statement(ivs)
		w.line("} else {")
		w.statement(ivs)
		w.line("}")
	case "reduce":
		result, iv, carried, next := w.name(), w.name(), w.name(), w.name()
		w.line("%s = affine.for %s = %s iter_args(%s = %%three) -> i64 {", result, iv, w.bounds(ivs), carried)
		w.line("%s = %s %s, %s : i64", next, pick(w.writer, "arith.addi", "arith.subi"), carried, w.load(append(slices.Clip(ivs), iv)))
		w.line("affine.yield %s : i64\n}\naffine.store %s, %s", next, result, w.element(ivs))
	case "call":
		w.line("func.call @bump(%s) : (%s) -> ()", pick(w.writer, w.buffers...), affineBuffer)
	default:
		v := w.load(ivs)
		if w.IntN(2) == 0 {
			v = w.mix(v, w.load(ivs))
		}
		w.line("affine.store %s, %s", w.mix(v, "%three"), w.element(ivs))
	}
}

func (w *affineWriter) loop(ivs []string, depth int) {
	iv := w.name()
	w.line("affine.for %s = %s {", iv, w.bounds(ivs))
	ivs = append(slices.Clip(ivs), iv)
	for _, part := range w.rarely("L", "SL", "LS", "LL", "SLS") {
		if part == 'L' && depth > 1 {
			w.loop(ivs, depth-1)
		} else {
			w.statement(ivs)
		}
	}
	w.line("}")
}

// temporary allocates a buffer and fills it from another.
func (w *affineWriter) temporary() {
	buffer, v := w.name(), w.name()
	w.line("%s = memref.alloc() : %s\naffine.for %%i = 0 to 8 {\naffine.for %%j = 0 to 8 {", buffer, affineBuffer)
	w.line("%s = affine.load %s[%s] : %s", v, pick(w.writer, w.buffers...), w.rarely("%i, %j", "%j, %i", "%i, 2", "7 - %i, %j"), affineBuffer)
	w.line("affine.store %s, %s[%s] : %s\n}\n}", w.mix(v, "%three"), buffer, w.rarely("%i, %j", "%j, %i"), affineBuffer)
	w.buffers = append(w.buffers, buffer)
}

// affineProgram returns a module whose @main takes two buffers, a bound of at most 7, and a tile size.
func affineProgram(base *writer) string {
	w := &affineWriter{writer: base, buffers: []string{"%a", "%b"}, plain: base.seed%2 == 0}
	w.line("func.func @kernel(%%a: T, %%b: T, %%n: index, %%size: index) {\n%%three = arith.constant 3 : i64")
	for range 2 + w.IntN(3) {
		if w.IntN(3) == 0 {
			w.temporary()
		} else {
			w.loop(nil, []int{1, 2, 2, 2, 3}[w.IntN(5)])
		}
	}
	w.line(`return
}
func.func @bump(%%a: T) {
%%old = affine.load %%a[3, 3] : T
%%new = arith.muli %%old, %%old : i64
affine.store %%new, %%a[3, 3] : T
return
}
func.func @main(%%a: T, %%b: T, %%n: index, %%size: index) {
func.call @kernel(%%a, %s, %%n, %%size) : (T, T, index, index) -> ()
return
}`, pick(w.writer, "%b", "%b", "%b", "%b", "%a"))
	return strings.ReplaceAll(w.text.String(), "T", affineBuffer)
}
