package properties

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
)

// A writer makes up the text of a program.
type writer struct {
	*rand.Rand
	seed  int
	text  strings.Builder
	names int
	// values are the names in scope, by type.
	values map[string][]string
}

func newWriter(seed int) *writer {
	return &writer{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), seed: seed, values: map[string][]string{}}
}

func pick[T any](w *writer, choices ...T) T { return choices[w.IntN(len(choices))] }

// word picks one word of a list.
func (w *writer) word(list string) string { return pick(w, strings.Fields(list)...) }

func (w *writer) oneIn(n int) bool { return w.IntN(n) == 0 }

func (w *writer) line(format string, args ...any) { fmt.Fprintf(&w.text, format+"\n", args...) }

func (w *writer) name() string {
	w.names++
	return fmt.Sprintf("%%v%d", w.names)
}

// def writes an op, and returns the name of its result.
func (w *writer) def(format string, args ...any) string {
	name := w.name()
	w.line("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (w *writer) constant(n int) string { return w.def("arith.constant %d : index", n) }

// index returns a number as a constant, or hidden from the passes behind the argument %z, which must be 0.
func (w *writer) index(n int64) string {
	if w.oneIn(2) {
		return w.constant(int(n))
	}
	return w.def("arith.addi %%z, %s : index", w.constant(int(n)))
}

// hide returns numbers of which some are dynamic.
func (w *writer) hide(numbers []int64) []int64 {
	return each(numbers, func(n int64) int64 { return pick(w, n, n, ir.Dynamic) })
}

// offer puts a name in scope as a value of type t.
func (w *writer) offer(t, name string) string {
	w.values[t] = append(w.values[t], name)
	return name
}

// param returns a new name, which is in scope from now on.
func (w *writer) param(t string) string { return w.offer(t, w.name()) }

// value is def for a result that later ops may use.
func (w *writer) value(t, format string, args ...any) string {
	return w.offer(t, w.def(format, args...))
}

// some favours recent values, so that chains form.
func (w *writer) some(t string) string {
	all := w.values[t]
	return all[len(all)-1-w.IntN(min(len(all), 2+w.IntN(4)))]
}

func (w *writer) scoped(body func()) {
	outer := w.values
	w.values = maps.Clone(outer)
	for t, names := range outer {
		w.values[t] = slices.Clip(names)
	}
	body()
	w.values = outer
}

// captured returns the text that body writes, in place of writing it.
func (w *writer) captured(body func()) string {
	before := w.text.String()
	w.text.Reset()
	body()
	text := w.text.String()
	w.text.Reset()
	w.text.WriteString(before)
	return text
}

// function returns a function whose body is all that was written, and starts afresh.
func (w *writer) function(head string, results, types []string) string {
	if len(results) > 0 {
		head += " -> (" + list(types) + ")"
		w.line("return %s : %s", list(results), list(types))
	} else {
		w.line("return")
	}
	defer w.text.Reset()
	return fmt.Sprintf("func.func %s {\n%s}\n", head, &w.text)
}

func list[T any](items []T) string {
	return strings.Join(each(items, func(item T) string { return fmt.Sprint(item) }), ", ")
}

func each[From, To any](items []From, f func(From) To) []To {
	results := make([]To, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}
