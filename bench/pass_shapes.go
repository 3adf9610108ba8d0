package main

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A program is a function whose middle can be repeated. $n names a function or a unit, and $p what comes before the
// unit; in the tail, $p names the last unit. $s is one more than the number of units, and $[TEXT]$ lists a text for
// each of them.
type program struct {
	head, unit, tail string
	// carried lists what a unit passes to the next, as "x: f32; y: i32" for %x$n and %y$n.
	carried string
	// units is how many make a large input.
	units int
	// loop is the dialect of the loops that shapes put around units, if not scf.
	loop string
	// attributes, if set, are those of a module around everything.
	attributes string
	// only, if set, lists the shapes that suit the program.
	only string
}

// takes reports whether the program can be arranged in a shape.
func (p *program) takes(s shape) bool {
	if p.only != "" {
		return slices.Contains(strings.Fields(p.only), s.name)
	}
	return s.name != "wide" || p.carried != ""
}

// A shape arranges so many units of a program.
type shape struct {
	name    string
	arrange func(p *program, w io.Writer, units int)
}

var shapes = []shape{
	{"many", (*program).writeMany},
	{"long", (*program).writeLong},
	{"deep", (*program).writeDeep},
	{"wide", (*program).writeWide},
	{"blocks", (*program).writeBlocks},
}

func (s shape) write(p *program, w io.Writer, units int) {
	if p.attributes != "" {
		fmt.Fprintf(w, "module attributes {%s} {\n", p.attributes)
		defer fmt.Fprintln(w, "}")
	}
	s.arrange(p, w, units)
}

func emit(w io.Writer, text string, n, previous any) {
	fmt.Fprintln(w, strings.ReplaceAll(strings.ReplaceAll(text, "$n", fmt.Sprint(n)), "$p", fmt.Sprint(previous)))
}

var listed = regexp.MustCompile(`\$\[.*?\]\$`)

func (p *program) writeFunction(w io.Writer, number, units int) {
	whole := func(text string) string {
		text = listed.ReplaceAllStringFunc(text, func(item string) string { return each(units, item[len("$["):len(item)-len("]$")]) })
		return strings.ReplaceAll(text, "$s", strconv.Itoa(units+1))
	}
	emit(w, whole(p.head), number, 0)
	unit := whole(p.unit)
	for u := range units {
		emit(w, unit, u+1, u)
	}
	emit(w, whole(p.tail), 0, units)
}

// writeMany writes short functions.
func (p *program) writeMany(w io.Writer, units int) {
	const unitsPerFunction = 2
	for f := range units / unitsPerFunction {
		p.writeFunction(w, f, unitsPerFunction)
	}
}

// writeLong writes one block, in which chains of values and lists of uses are as long.
func (p *program) writeLong(w io.Writer, units int) { p.writeFunction(w, 0, units) }

// writeHead gives the function the arguments that control the loops and branches of a shape.
func (p *program) writeHead(w io.Writer, number int) {
	emit(w, strings.Replace(p.head, "@f$n(", "@f$n(%go: i1, %from: i32, %until: i32, %by: i32, ", 1), number, 0)
}

// list writes each carried value by a format, which is given its name and type.
func (p *program) list(format string) string {
	var items []string
	for item := range strings.SplitSeq(p.carried, "; ") {
		if name, t, ok := strings.Cut(item, ": "); ok {
			items = append(items, strings.NewReplacer("NAME", "%"+name, "TYPE", t).Replace(format))
		}
	}
	return strings.Join(items, ", ")
}

// each joins a text for every unit.
func each(units int, text string) string {
	var all strings.Builder
	for u := range units {
		if u > 0 {
			all.WriteString(", ")
		}
		emit(&all, text, u+1, cmp.Or(u, units))
	}
	return all.String()
}

// loopText returns the first and last lines of a loop, with the lists of its results, arguments, types and yields.
func (p *program) loopText(results, args, types, yields string) (opening, closing string) {
	bounds, index := "scf.for %level$n = %from to %until step %by", " : i32"
	if p.loop == "affine" {
		bounds, index = "affine.for %level$n = 0 to 8", ""
	}
	if p.carried == "" {
		return bounds + index + " {", "}"
	}
	return fmt.Sprintf("%s = %s iter_args(%s) -> (%s)%s {", results, bounds, args, types, index),
		fmt.Sprintf("%s.yield %s : %s\n}", cmp.Or(p.loop, "scf"), yields, types)
}

// writeDeep writes nests with a unit at each level. Their number is fixed, so that they deepen as the input grows.
func (p *program) writeDeep(w io.Writer, units int) {
	const largeDepth = 200
	functions := max(1, p.units/largeDepth)
	depth := max(1, units/functions)
	opening, closing := p.loopText(p.list("NAME_out$n"), p.list("NAME_in$n = NAME$p"), p.list("TYPE"), p.list("NAME$p"))
	for f := range functions {
		p.writeHead(w, f)
		for u := range depth {
			emit(w, opening, u+1, u)
			emit(w, p.unit, u+1, "_in"+strconv.Itoa(u+1))
		}
		last := strconv.Itoa(depth)
		for u := depth; u > 0; u-- {
			emit(w, closing, u, last)
			last = "_out" + strconv.Itoa(u)
		}
		emit(w, p.tail, 0, last)
	}
}

// writeWide writes one loop that carries values for every unit, each of which feeds the next unit in the next trip.
func (p *program) writeWide(w io.Writer, units int) {
	opening, closing := p.loopText(each(units, p.list("NAME_out$n")), each(units, p.list("NAME_in$n = NAME0")),
		each(units, p.list("TYPE")), each(units, p.list("NAME$p")))
	p.writeHead(w, 0)
	emit(w, opening, 0, 0)
	for u := range units {
		emit(w, p.unit, u+1, "_in"+strconv.Itoa(u+1))
	}
	emit(w, closing, 0, 0)
	emit(w, p.tail, 0, "_out1")
}

// writeBlocks gives each unit a block, which may go on to the next or leave.
func (p *program) writeBlocks(w io.Writer, units int) {
	passed, taken := "", ""
	if p.carried != "" {
		passed, taken = "("+p.list("NAME$p")+" : "+p.list("TYPE")+")", "("+p.list("NAME_in$n: TYPE")+")"
	}
	p.writeHead(w, 0)
	for u := range units {
		emit(w, "cf.cond_br %go, ^unit$n"+passed+", ^exit"+passed+"\n^unit$n"+taken+":", u+1, u)
		emit(w, p.unit, u+1, "_in"+strconv.Itoa(u+1))
	}
	emit(w, "cf.br ^exit"+passed+"\n^exit"+taken+":", 0, units)
	emit(w, p.tail, 0, "_in0")
}
