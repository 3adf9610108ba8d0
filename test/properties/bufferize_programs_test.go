package properties

import (
	"fmt"
	"strings"
)

const (
	whole = "tensor<8xi32>"
	half  = "tensor<4xi32>"
)

// A reuseWriter makes up functions on tensors of two sizes that reuse their values as much as they can.
type reuseWriter struct {
	*writer
	functions int
}

func (w *reuseWriter) ops(depth, n int) {
	for range n {
		if depth > 0 && w.IntN(4) == 0 {
			w.control(depth - 1)
		} else {
			w.plain()
		}
	}
}

func (w *reuseWriter) plain() {
	i, x, t, u, h := w.some("index"), w.some("i32"), w.some(whole), w.some(whole), w.some(half)
	switch w.IntN(16) {
	case 0, 1:
		w.value(whole, "tensor.insert %s into %s[%s] : %s", x, t, i, whole)
	case 2:
		w.value(half, "tensor.insert %s into %s[%s] : %s", x, h, i, half)
	case 3:
		w.value("i32", "arith.addi %s, %s : i32", x, w.value("i32", "tensor.extract %s[%s] : %s", t, i, whole))
	case 4:
		w.value(half, "tensor.extract_slice %s[%s] [4] [1] : %s to %s", t, i, whole, half)
	case 5:
		w.value(whole, "tensor.insert_slice %s into %s[%s] [4] [1] : %s into %s", h, t, i, half, whole)
	case 6:
		part := w.value(half, "tensor.extract_slice %s[%s] [4] [1] : %s to %s", t, i, whole, half)
		changed := w.value(half, "linalg.add ins(%s, %s : %s, %[3]s) outs(%[1]s : %[3]s) -> %[3]s", part, h, half)
		w.ops(0, w.IntN(2))
		w.value(whole, "tensor.insert_slice %s into %s[%s] [4] [1] : %s into %s", changed, t, i, half, whole)
	case 7:
		w.value(whole, "linalg.fill ins(%s : i32) outs(%s : %s) -> %[3]s", x, []string{t, "%empty"}[w.IntN(2)], whole)
	case 8:
		w.value(whole, "linalg.sub ins(%s, %s : %s, %[3]s) outs(%s : %[3]s) -> %[3]s", t, u, whole, w.some(whole))
	case 9:
		w.generic(t, whole, "7 - d", u, "d")
	case 10:
		w.generic(h, half, "d", t, "d * 2")
	case 11:
		w.value(whole, "arith.select %s, %s, %s : %s", w.some("i1"), t, u, whole)
	case 12:
		w.value(whole, "tensor.concat dim(0) %s, %s : (%s, %[3]s) -> %s", h, w.some(half), half, whole)
	case 13:
		w.value(whole, "tensor.pad %s low[1] high[3] {\n^bb0(%s: index):\ntensor.yield %s : i32\n} : %s to %s", h, w.name(), x, half, whole)
	case 14:
		rows := w.value("rows", "tensor.expand_shape %s [[0, 1]] output_shape [2, 4] : %s into tensor<2x4xi32>", t, whole)
		column := w.value("columns", "tensor.extract_slice %s[0, 1] [2, 2] [1, 1] : tensor<2x4xi32> to tensor<2x2xi32>", rows)
		w.value(half, "tensor.collapse_shape %s [[0, 1]] : tensor<2x2xi32> into %s", column, half)
	case 15:
		if w.functions > 0 {
			w.pair("func.call @f%d(%%k, %s, %s) : (index, %s, %[4]s) -> (%[4]s, %[4]s)", w.IntN(w.functions), t, u, whole)
		}
	}
}

func (w *reuseWriter) generic(input, inputType, from, init, to string) {
	w.value(whole, `linalg.generic {indexing_maps = [affine_map<(d) -> (%s)>, affine_map<(d) -> (%s)>], iterator_types = ["parallel"]}
		ins(%s : %s) outs(%s : %s) { ^bb0(%%a: i32, %%b: i32): linalg.yield %%a : i32 } -> %[6]s`, from, to, input, inputType, init, whole)
}

// pair writes an op that has two results.
func (w *reuseWriter) pair(format string, args ...any) {
	w.line("%s, %s = %s", w.param(whole), w.param(whole), fmt.Sprintf(format, args...))
}

// region returns the text of a block that ends by passing on two tensors. start declares its arguments.
func (w *reuseWriter) region(depth int, terminator string, start func() string) string {
	body := func() {
		w.line("%s", start())
		w.ops(depth, w.IntN(4))
		w.line("%s %s, %s : %s, %[4]s }", terminator, w.some(whole), w.some(whole), whole)
	}
	return w.captured(func() { w.scoped(body) })
}

func (w *reuseWriter) control(depth int) {
	const both = "(" + whole + ", " + whole + ")"
	t, u := w.some(whole), w.some(whole)
	branch := func() string { return w.region(depth, "scf.yield", func() string { return "{" }) }
	switch w.IntN(6) {
	case 0:
		w.pair("scf.if %s -> %s %s else %s", w.some("i1"), both, branch(), branch())
	case 1:
		w.pair("scf.index_switch %s -> %s, %[2]s case 1 %s default %s", w.some("index"), whole, branch(), branch())
	case 2, 3:
		trips := w.some("index")
		w.pair("scf.for %s", w.region(depth, "scf.yield", func() string {
			return fmt.Sprintf("%s = %%c0 to %s step %%c1 iter_args(%s = %s, %s = %s) -> %s {", w.param("index"), trips, w.param(whole), t, w.param(whole), u, both)
		}))
	case 4:
		w.while(depth, t, u)
	case 5:
		w.forall(t)
	}
}

func (w *reuseWriter) while(depth int, t, u string) {
	const types = "index, " + whole + ", " + whole
	count, more, next, after := w.name(), w.name(), w.name(), w.name()
	head := w.region(depth, fmt.Sprintf("scf.condition(%s) %s,", more, count), func() string {
		return fmt.Sprintf("(%s = %%c0, %s = %s, %s = %s) : (%s) -> (%[6]s) {\n%s = arith.cmpi ult, %[1]s, %%k : index",
			count, w.param(whole), t, w.param(whole), u, types, more)
	})
	tail := w.region(depth, "scf.yield "+next+",", func() string {
		return fmt.Sprintf("{\n^bb0(%s: index, %s: %s, %s: %[3]s):\n%[5]s = arith.addi %[1]s, %%c1 : index", after, w.param(whole), whole, w.param(whole), next)
	})
	counted := func(text string) string { return strings.TrimSuffix(text, whole+", "+whole+" }\n") + types + " }" }
	w.line("%s, %s, %s = scf.while %s do %s", w.name(), w.param(whole), w.param(whole), counted(head), counted(tail))
}

func (w *reuseWriter) forall(init string) {
	result, i, shared := w.name(), w.name(), w.name()
	w.line("%s = scf.forall (%s) = (0) to (8) step (4) shared_outs(%s = %s) -> (%s) {", result, i, shared, init, whole)
	w.scoped(func() {
		w.value(half, "tensor.extract_slice %s[%s] [4] [1] : %s to %s", shared, i, whole, half)
		w.ops(0, w.IntN(3))
		w.line("scf.forall.in_parallel { tensor.parallel_insert_slice %s into %s[%s] [4] [1] : %s into %s } }", w.some(half), shared, i, half, whole)
	})
	w.values[whole] = append(w.values[whole], result)
}

// blocks writes a diamond or a loop of branches.
func (w *reuseWriter) blocks() {
	label := func() string { return "^" + w.name()[1:] }
	first, second, exit := label(), label(), label()
	if w.IntN(2) == 0 {
		w.line("cf.cond_br %s, %s, %s", w.some("i1"), first, second)
		for _, arm := range []string{first, second} {
			w.scoped(func() {
				w.line("%s:", arm)
				w.ops(1, w.IntN(3))
				w.line("cf.br %s(%s : %s)", exit, w.some(whole), whole)
			})
		}
		w.line("%s(%s: %s):", exit, w.param(whole), whole)
		return
	}
	count := w.name()
	w.line("cf.br %s(%%c0, %s : index, %s)", first, w.some(whole), whole)
	w.line("%s(%s: index, %s: %s):", first, count, w.param(whole), whole)
	w.ops(1, w.IntN(4))
	more, next := w.value("more", "arith.cmpi ult, %s, %%k : index", count), w.value("next", "arith.addi %s, %%c1 : index", count)
	w.line("cf.cond_br %s, %s(%s, %s : index, %s), %s\n%[6]s:", more, first, next, w.some(whole), whole, exit)
}

func (w *reuseWriter) start(signature string) {
	w.values = map[string][]string{"index": {"%c1", "%k"}, "i32": {"%seven"}, "i1": {"%odd"}}
	w.line(`%s {
		%%c0 = arith.constant 0 : index
		%%c1 = arith.constant 1 : index
		%%c8 = arith.constant 8 : index
		%%seven = arith.constant 7 : i32
		%%odd = arith.index_cast %%k : index to i1
		%%empty = tensor.empty() : %s`, signature, whole)
	w.value(whole, "arith.constant dense<[1, 2, 3, 4, 5, 6, 7, %d]> : %s", 10+w.IntN(3), whole)
	w.value(half, "tensor.from_elements %%seven, %%seven, %s, %%seven : %s", w.value("i32", "arith.index_cast %%k : index to i32"), half)
}

func (w *reuseWriter) body(size int) {
	w.ops(2, w.IntN(size))
	if w.IntN(3) == 0 {
		w.blocks()
		w.ops(1, w.IntN(3))
	}
}

// reusingProgram returns some functions, of which @main takes an index below 4 and returns a hash of its last few tensors.
func reusingProgram(base *writer) string {
	w := &reuseWriter{writer: base}
	for ; w.functions < w.seed%3; w.functions++ {
		w.start(fmt.Sprintf("func.func private @f%d(%%k: index, %%t: %s, %%u: %[2]s) -> (%[2]s, %[2]s)", w.functions, whole))
		w.values[whole] = append(w.values[whole], "%t", "%u")
		w.body(4)
		w.line("return %s, %s : %s, %[3]s\n}", w.some(whole), w.some(whole), whole)
	}
	w.start("func.func @main(%k: index) -> i32")
	w.value(whole, "tensor.generate {\n^bb0(%%i: index):\n%%n = arith.index_cast %%i : index to i32\ntensor.yield %%n : i32\n} : %s", whole)
	w.body(10)
	w.line("%%hash = scf.for %%i = %%c0 to %%c8 step %%c1 iter_args(%%sum = %s) -> i32 {", w.some("i32"))
	sum := "%sum"
	for range 3 {
		scaled := w.value("i32", "arith.muli %s, %%seven : i32", sum)
		sum = w.value("i32", "arith.addi %s, %s : i32", scaled, w.value("i32", "tensor.extract %s[%%i] : %s", w.some(whole), whole))
	}
	w.line("scf.yield %s : i32\n}\nreturn %%hash : i32\n}", sum)
	return w.text.String()
}
