package properties

import "fmt"

// block writes a few statements and a terminator that passes on two values of type t, whose names and types fill in its format.
func (w *scalarWriter) block(t string, depth int, terminator string, args ...string) {
	w.scoped(func() {
		w.values[t] = append(w.values[t], args...)
		for range w.IntN(4) {
			w.statement(depth)
		}
		w.line(terminator, fmt.Sprintf("%s, %s", w.operand(t), w.operand(t)), t+", "+t)
	})
}

// control writes an op with regions and two results of type t.
func (w *scalarWriter) control(t string, depth int) {
	const yield, affineYield = "scf.yield %s : %s }", "affine.yield %s : %s }"
	first, second, i, a, b := w.name(), w.name(), w.name(), w.name(), w.name()
	open := func(format string, args ...any) { w.line("%s, %s = %s", first, second, fmt.Sprintf(format, args...)) }
	both, carried := "("+t+", "+t+")", fmt.Sprintf("%s = %s, %s = %s", a, w.operand(t), b, w.operand(t))
	choice, wasAffine := w.IntN(10), w.affine
	w.affine = wasAffine && choice >= 8
	w.scoped(func() {
		switch {
		case w.affine && choice == 8:
			e := func() string { return w.expression(w.IntN(2), "s0 s0 0 2 5") }
			open("affine.for %s = max affine_map<()[s0] -> (%s, %s)>()[%%n] to min affine_map<()[s0] -> (%s, %s)>()[%[6]s] step %d iter_args(%s) -> %s {",
				w.offer("moderate", i), e(), w.word("-3 0 1"), e(), w.word("0 2 5"), w.small("index"), 1+w.IntN(3), carried, both)
			w.block(t, depth, affineYield, a, b)
		case w.affine:
			e := func() string { return w.expression(w.IntN(3), "d0 s0") + w.word(">=0 >=0 ==0") }
			open("affine.if affine_set<(d0)[s0] : (%s, %s)>(%s)[%%n] -> %s {", e(), e(), w.small("index"), both)
			w.block(t, depth, affineYield+" else {")
			w.block(t, depth, affineYield)
		case choice < 3:
			open("scf.if %s -> %s {", w.condition(), both)
			w.block(t, depth, yield+" else {")
			w.block(t, depth, yield)
		case choice == 3:
			open("scf.index_switch %s -> %s, %[2]s case -1 {", w.small("index"), t)
			w.block(t, depth, yield+" case 2 {")
			w.block(t, depth, yield+" default {")
			w.block(t, depth, yield)
		case choice == 4:
			open("scf.execute_region -> %s {", both)
			if w.oneIn(2) {
				w.branches(t)
			}
			w.block(t, depth, yield)
		case choice == 5:
			count, limit, one := w.name(), w.small("index"), w.constant(1)
			w.line("%s, %s, %s = scf.while (%s = %s, %s) : (index, %s, %[7]s) -> (index, %[7]s, %[7]s) {", w.name(), first, second, count, w.small("index"), carried, t)
			more := w.def("arith.cmpi slt, %s, %s : index", count, limit)
			w.block(t, depth, "scf.condition(%"+more+") %"+count+", %s : index, %s } do {", a, b)
			w.line("^bb0(%s: index, %s: %s, %s: %[3]s):", i, a, t, b)
			w.block(t, depth, "scf.yield %"+w.def("arith.addi %s, %s : index", i, one)+", %s : index, %s }", a, b)
		default:
			counter, controls := w.loopControls(i)
			open("scf.for %s iter_args(%s) -> %s : %s {", controls, carried, both, counter)
			w.offer(counter, i)
			w.block(t, depth, yield, a, b)
		}
	})
	w.affine = wasAffine
	w.values[t] = append(w.values[t], first, second)
}

// loopControls returns the type of a loop's counter, and controls that give it a few trips at most.
func (w *scalarWriter) loopControls(counter string) (t, controls string) {
	if t = w.types[0]; widthOf(t) < 3 {
		t = "index"
	}
	sign, low, high, step := "", w.small(t), w.small(t), w.literal(t, 1+w.IntN(3))
	switch choice := w.IntN(4); {
	case t == "index" && w.smallIndexLoops:
	case choice == 0: // Huge bounds and steps.
		sign, low, high, step = pick(w.writer, "", "unsigned"), w.operand(t), w.operand(t), w.literal(t, pick(w.writer, int64(1), 2, 3)<<(widthOf(t)-3))
	case choice == 1: // A sum that may wrap around, which leaves no trips.
		low = w.operand(t)
		sign, high = pick(w.writer, "", "unsigned"), w.def("arith.addi %s, %s : %s", low, w.literal(t, w.IntN(4)), t)
		if t == "index" { // See the row on last steps in docs/compatibility.md.
			step = w.constant(1)
		}
	}
	return t, fmt.Sprintf("%s %s = %s to %s step %s", sign, counter, low, high, step)
}

// branches writes a switch, a diamond or a loop of blocks, which hands two values of type t to a new block.
func (w *scalarWriter) branches(t string) {
	label := func() string { return "^" + w.name()[1:] }
	first, second, exit, a, b := label(), label(), label(), w.name(), w.name()
	pass := func(to string) string {
		return fmt.Sprintf("%s(%s, %s : %s, %[4]s)", to, w.operand(t), w.operand(t), t)
	}
	arms := []string{first, second}
	switch w.IntN(3) {
	case 0:
		w.line("cf.switch %s : i32, [default: %s, -1: %s, 2: %s, 3: %s]", w.small("i32"), pass(first), pass(second), pass(exit), pass(first))
	case 1:
		w.line("cf.cond_br %s, %s, %s", w.condition(), pass(first), pass(pick(w.writer, first, second, exit)))
	default:
		arms = nil
		count := w.name()
		w.line("cf.br %s(%s, %s, %s : index, %s, %[5]s)", first, w.small("index"), w.operand(t), w.operand(t), t)
		w.line("%s(%s: index, %s: %s, %s: %[4]s):", first, count, w.param(t), t, w.param(t))
		more, next := w.def("arith.cmpi slt, %s, %%n : index", count), w.def("arith.addi %s, %s : index", count, w.constant(1))
		w.block(t, 1, "cf.cond_br %"+more+", "+first+"(%"+next+", %s : index, %s), "+exit+"(%[1]s : %[2]s)")
	}
	for _, arm := range arms {
		x, y := w.name(), w.name()
		w.line("%s(%s: %s, %s: %[3]s):", arm, x, t, y)
		w.block(t, w.IntN(2), "cf.br "+exit+"(%s : %s)", x, y)
	}
	w.line("%s(%s: %s, %s: %[3]s):", exit, w.offer(t, a), t, w.offer(t, b))
}
