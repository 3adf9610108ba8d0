package properties

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
)

const (
	intTypes   = "i1 i3 i8 i32 i64 index"
	floatTypes = "f16 bf16 f32 f64"
	cells      = "memref<4xi32>"
)

// A scalarWriter makes up arithmetic on edge values, within every kind of control flow. @main takes two buffers,
// a small index, two integers and two floats.
type scalarWriter struct {
	*writer
	// types are the few that one program uses, so that its ops feed one another. The first is an integer.
	types []string
	// callees has the type that each earlier function takes twice and returns.
	callees []string
	// affine is set where index values may be the dimensions of affine.for and affine.if.
	affine bool
	// smallIndexLoops suits passes that compute on bounds with affine maps, which must not overflow.
	smallIndexLoops bool
}

func widthOf(t string) int {
	width, err := strconv.Atoi(strings.TrimLeft(t, "ibf"))
	if err != nil {
		return 64
	}
	return width
}

func isFloat(t string) bool { return t[0] != 'i' }

// edge returns the text of a number at which arithmetic is likely to go wrong.
func (w *scalarWriter) edge(t string) string {
	top := powerOfTwo(widthOf(t) - 1)
	if !isFloat(t) {
		n := pick(w.writer, top, new(big.Int).Sub(top, big.NewInt(1)), big.NewInt(0), big.NewInt(1), big.NewInt(-1), big.NewInt(2), big.NewInt(w.Int64N(19)-9))
		return asSigned(wrap(n, widthOf(t)), widthOf(t)).String()
	}
	if w.oneIn(3) {
		infinity := map[string]uint64{"f16": 0x7C00, "bf16": 0x7F80, "f32": 0x7F80 << 16, "f64": 0x7FF << 52}[t]
		return fmt.Sprintf("0x%X", pick(w.writer, infinity, infinity|top.Uint64(), infinity|infinity>>1, infinity-1, 1))
	}
	return w.word("0.0 -0.0 0.0 -0.0 1.0 -1.0 2.0 0.5 -2.5 3.0")
}

func (w *scalarWriter) literal(t string, text any) string {
	return w.def("arith.constant %v : %s", text, t)
}

func (w *scalarWriter) operand(t string) string {
	if len(w.values[t]) == 0 || w.oneIn(4) {
		return w.literal(t, w.edge(t))
	}
	return w.some(t)
}

// convert returns v, of one type, as another.
func (w *scalarWriter) convert(v, from, to string) string {
	var op string
	switch {
	case from == to:
		return v
	case isFloat(from) != isFloat(to) && (from == "index" || to == "index"):
		return w.convert(w.convert(v, from, "i64"), "i64", to)
	case from == "index" || to == "index":
		op = w.word("arith.index_cast arith.index_castui index.casts index.castu")
	case isFloat(from) && !isFloat(to):
		op = w.word("arith.fptosi arith.fptoui")
	case isFloat(to) && !isFloat(from):
		op = w.word("arith.sitofp arith.uitofp")
	case widthOf(from) == widthOf(to):
		return w.convert(w.convert(v, from, "f32"), "f32", to)
	case isFloat(to):
		op = map[bool]string{true: "arith.extf", false: "arith.truncf"}[widthOf(from) < widthOf(to)]
	case widthOf(from) < widthOf(to):
		op = w.word("arith.extsi arith.extui")
	default:
		op = "arith.trunci"
	}
	return w.def("%s %s : %s to %s", op, v, from, to)
}

// small returns an integer from -2 to 5, or as near as its type gets.
func (w *scalarWriter) small(t string) string {
	n := "%n"
	if w.IntN(3) > 0 {
		n = w.constant(w.IntN(8) - 2)
	}
	if t == "index" {
		return n
	}
	return w.def("arith.index_cast %s : index to %s", n, t)
}

func (w *scalarWriter) compare(t string) string {
	a, b := w.operand(t), w.operand(t)
	switch {
	case isFloat(t):
		return w.value("i1", "arith.cmpf %s, %s, %s : %s", w.word("false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true"), a, b, t)
	case t == "index" && w.oneIn(2):
		return w.value("i1", "index.cmp %s(%s, %s)", pick(w.writer, intPredicates...), a, b)
	}
	return w.value("i1", "arith.cmpi %s, %s, %s : %s", pick(w.writer, intPredicates...), a, b, t)
}

func (w *scalarWriter) condition() string {
	if w.oneIn(2) {
		return w.operand("i1")
	}
	return w.compare(pick(w.writer, w.types...))
}

func (w *scalarWriter) integerOp(t string) {
	name, a, b := pick(w.writer, intOps...), w.operand(t), w.operand(t)
	if strings.HasPrefix(name, "sh") && !w.oneIn(8) {
		b = w.literal(t, w.IntN(widthOf(t)))
	}
	op := fmt.Sprintf("arith.%s %s, %s : %s", name, a, b, t)
	if t == "index" && w.oneIn(2) {
		op = fmt.Sprintf("index.%s %s, %s", strings.TrimSuffix(name, "i"), a, b)
	}
	if !strings.Contains(name, "div") && !strings.Contains(name, "rem") || w.oneIn(6) {
		w.value(t, "%s", op)
		return
	}
	// A branch or a loop of no trips guards the division, which no pass may then take out of it.
	safe := w.def("arith.cmpi %s, %s, %s : %s", w.word("ne sgt"), b, w.literal(t, 0), t)
	if w.oneIn(2) {
		w.value(t, "scf.if %s -> %s {\n%%r = %s\nscf.yield %%r : %[2]s\n} else {\nscf.yield %[4]s : %[2]s\n}", safe, t, op, a)
	} else {
		trips := w.def("arith.index_castui %s : i1 to index", safe)
		w.value(t, "scf.for %%k = %s to %s step %s iter_args(%%old = %s) -> %s {\n%%r = %s\nscf.yield %%r : %[5]s\n}", w.constant(0), trips, w.constant(1), a, t, op)
	}
}

func (w *scalarWriter) floatOp(t string) {
	if w.oneIn(4) {
		w.value(t, "%s %s : %s", w.word("arith.negf arith.negf math.absf math.floor math.ceil math.roundeven math.trunc math.sqrt"), w.operand(t), t)
	} else {
		w.value(t, "arith.%s %s, %s : %s", w.word("addf subf mulf divf remf maximumf minimumf maxnumf minnumf"), w.operand(t), w.operand(t), t)
	}
}

// pairOp computes on vectors or tensors of two elements, or gives two halves of one result.
func (w *scalarWriter) pairOp(t string) {
	if !isFloat(t) && w.oneIn(3) {
		a, b := w.operand(t), w.operand(t)
		if w.oneIn(3) && t != "index" {
			w.line("%s, %s = arith.addui_extended %s, %s : %s, i1", w.param(t), w.param("i1"), a, b, t)
		} else {
			w.line("%s, %s = arith.mul%si_extended %s, %s : %s", w.param(t), w.param(t), w.word("s u"), a, b, t)
		}
		return
	}
	container := w.word("vector tensor")
	pair := container + "<2x" + t + ">"
	operand := func() string {
		switch w.IntN(3) {
		case 0:
			return w.literal(pair, "dense<"+w.edge(t)+">")
		case 1:
			return w.literal(pair, "dense<["+w.edge(t)+", "+w.edge(t)+"]>")
		}
		return w.def("%s.from_elements %s, %s : %s", container, w.operand(t), w.operand(t), pair)
	}
	name := w.word("addi subi muli andi ori xori minsi maxui " + pick(w.writer, intOps...))
	if isFloat(t) {
		name = w.word("addf subf mulf divf maximumf minimumf")
	}
	result := w.def("arith.%s %s, %s : %s", name, operand(), operand(), pair)
	switch {
	case container == "tensor":
		w.value(t, "tensor.extract %s[%s] : %s", result, w.constant(w.IntN(2)), pair)
	case isFloat(t) && w.oneIn(2):
		w.value(t, "vector.reduction <%s>, %s, %s : %s into %s", w.word("add mul minimumf"), result, w.operand(t), pair, t)
	default:
		w.value(t, "vector.extract %s[%d] : %s from %s", result, w.IntN(2), t, pair)
	}
}

func (w *scalarWriter) expression(depth int, leaves string) string {
	if depth == 0 {
		return w.word(leaves)
	}
	inner, n := w.expression(depth-1, leaves), pick(w.writer, 1, 2, 2, 3, 4, 6, 8)
	switch w.IntN(6) {
	case 0, 1:
		return fmt.Sprintf("(%s %s %s)", inner, w.word("+ -"), w.expression(w.IntN(depth), leaves+" 1 4 6"))
	case 2:
		return fmt.Sprintf("(%s * %d)", inner, n*pick(w.writer, 1, 1, -1))
	}
	return fmt.Sprintf("(%s %s %d)", inner, w.word("mod floordiv ceildiv"), n)
}

// moderate returns an index of either sign that is far from overflowing, as affine ops assume of theirs.
func (w *scalarWriter) moderate() string {
	if w.oneIn(4) {
		return w.small("index")
	}
	return w.some("moderate")
}

func (w *scalarWriter) affineOp() {
	e := func() string { return w.expression(1+w.IntN(3), "d0 d1 s0") }
	size := func() string { return w.word("1 2 3 4 4 6 %three") }
	var result string
	switch w.IntN(6) {
	case 0:
		result = w.def("affine.%s affine_map<(d0, d1)[s0] -> (%s, %s, %s)>(%s, %s)[%%n]", w.word("min max"), e(), e(), w.word("0 3 d0 s0"), w.moderate(), w.moderate())
	case 1:
		result = w.def("affine.linearize_index [%s, %s, %s] by (%s, %s) : index", w.moderate(), w.moderate(), w.moderate(), size(), size())
	case 2:
		parts, basis := []string{w.name(), w.name(), w.name()}, []string{size(), size()}
		w.line("%s = affine.delinearize_index %s into (%s) : index, index, index", list(parts), w.moderate(), list(basis))
		w.values["moderate"] = append(w.values["moderate"], parts...)
		if result = pick(w.writer, parts...); w.oneIn(2) { // The parts go together again, though not always as they were.
			parts[w.IntN(3)], basis[w.IntN(2)] = pick(w.writer, w.moderate(), parts[w.IntN(3)]), pick(w.writer, size(), basis[0], basis[1])
			result = w.def("affine.linearize_index [%s] by (%s) : index", list(parts), list(basis))
		}
	default:
		result = w.def("affine.apply affine_map<(d0, d1)[s0] -> (%s)>(%s, %s)[%%n]", e(), w.moderate(), w.moderate())
	}
	w.offer("index", w.offer("moderate", result))
}

func (w *scalarWriter) memoryOp(t string) {
	cell := fmt.Sprintf("%s[%s] : %s", w.word("%A %A %B %C"), w.constant(w.IntN(2)), cells)
	switch w.IntN(5) {
	case 0, 1:
		w.offer(t, w.convert(w.def("%s.load %s", w.word("memref affine"), cell), "i32", t))
	case 2:
		w.line("vector.print %s : %s", w.operand(w.types[0]), w.types[0])
	default:
		w.line("%s.store %s, %s", w.word("memref affine"), w.convert(w.operand(w.types[0]), w.types[0], "i32"), cell)
	}
}

func (w *scalarWriter) statement(depth int) {
	t := pick(w.writer, w.types...)
	switch choice := w.IntN(18); {
	case choice < 3 && depth > 0:
		w.control(t, depth-1)
	case choice == 3:
		w.value(t, "arith.select %s, %s, %s : %s", w.condition(), w.operand(t), w.operand(t), t)
	case choice == 4:
		if from := pick(w.writer, w.types...); !isFloat(from) || isFloat(t) || w.oneIn(4) {
			w.offer(t, w.convert(w.operand(from), from, t))
		}
	case choice == 5 || choice == 6:
		w.memoryOp(t)
	case choice == 7 && len(w.callees) > 0:
		callee := w.IntN(len(w.callees))
		t = w.callees[callee]
		w.value(t, "func.call @f%d(%s, %%B, %s, %s, %s) : (%s, %[6]s, index, %s, %[7]s) -> %[7]s", callee, w.word("%A %B"), w.small("index"), w.operand(t), w.operand(t), cells, t)
	case choice >= 16:
		w.pairOp(t)
	case choice < 12 && t == "index":
		w.affineOp()
	case isFloat(t):
		w.floatOp(t)
	default:
		w.integerOp(t)
	}
}

func (w *scalarWriter) start() {
	w.values, w.affine = map[string][]string{"moderate": {"%n"}}, true
	w.line("%%C = memref.alloca() : %s\nmemref.copy %%B, %%C : %[1]s to %[1]s\n%%three = arith.constant 3 : index", cells)
}

func (w *scalarWriter) body(size int) {
	for range 1 + w.IntN(size) {
		w.statement(2)
	}
	if w.oneIn(3) {
		w.branches(pick(w.writer, w.types...))
		w.statement(1)
	}
}

func scalarProgram(base *writer, smallIndexLoops bool) (text string) {
	w := &scalarWriter{writer: base, types: []string{base.word(intTypes), base.word(intTypes + " index index"), base.word(floatTypes), base.word(intTypes + " " + floatTypes)}}
	w.types, w.smallIndexLoops = w.types[:1+w.IntN(4)], smallIndexLoops
	const memory = "%A: " + cells + ", %B: " + cells + ", %n: index"
	for i := range w.IntN(3) {
		t := pick(w.writer, w.types...)
		w.start()
		head := fmt.Sprintf("private @f%d(%s, %s: %s, %s: %[4]s)", i, memory, w.param(t), t, w.param(t))
		w.body(4)
		text += w.function(head, []string{w.operand(t)}, []string{t})
		w.callees = append(w.callees, t)
	}
	w.start()
	w.value("moderate", "arith.index_cast %s : i8 to index", w.def("arith.trunci %%x : i64 to i8"))
	for _, t := range w.types {
		from, sources := "i64", []string{"%x", "%y"}
		if isFloat(t) {
			from, sources = "f64", []string{"%p", "%q"}
		}
		for _, source := range sources {
			w.offer(t, w.convert(source, from, t))
		}
	}
	w.body(14)
	var results, types []string
	for _, t := range append(w.types, "i1") {
		for _, v := range w.values[t] {
			if !w.oneIn(3) {
				results, types = append(results, v), append(types, t)
			}
		}
	}
	return text + w.function("@main("+memory+", %x: i64, %y: i64, %p: f64, %q: f64)", results, types)
}
