package asm

import (
	"cmp"
	"encoding/binary"
	"io"
	"slices"
	"strconv"

	"github.com/strata-compiler/strata/ir"
)

// A visitLog lists the attributes that may get aliases, in the order that decides their numbers.
type visitLog struct {
	order []visit
	index map[ir.Aliased]int
}

type visit struct {
	attr ir.Aliased
	late bool // Used only as ops' locations, so its definition may follow the ops.
}

func (l *visitLog) add(attr ir.Aliased, late bool) {
	if i, seen := l.index[attr]; seen {
		l.order[i].late = l.order[i].late && late
		return
	}
	if l.index == nil {
		l.index = map[ir.Aliased]int{}
	}
	l.index[attr] = len(l.order)
	l.order = append(l.order, visit{attr, late})
}

// aliases names the visited attributes, and writes the file: definitions, pieces with their holes filled, resources.
type aliases struct {
	out       ir.Printer
	byAttr    map[ir.Aliased]*aliasDef
	defs      []*aliasDef
	resources []*ir.Resource
	seen      ir.Table[ir.Resource, bool]
	wholeFile bool
}

type aliasDef struct {
	visit
	base, name string
	depth      int // One more than that of the deepest alias inside. Definitions go from shallow to deep.
	children   []*aliasDef
}

func newAliases(options *PrintOptions, visits []visit, wholeFile bool) *aliases {
	a := &aliases{wholeFile: wholeFile}
	a.out.Elides, a.out.Defer = options.Elides, a.fill
	if !wholeFile || len(visits) == 0 {
		return a
	}
	a.byAttr = make(map[ir.Aliased]*aliasDef, len(visits))
	for _, v := range visits {
		a.discover(v)
	}
	a.defs = slices.DeleteFunc(a.defs, func(def *aliasDef) bool { return def.base == "" })
	slices.SortStableFunc(a.defs, func(x, y *aliasDef) int {
		return cmp.Or(cmp.Compare(x.depth, y.depth), cmp.Compare(x.base, y.base))
	})
	uses := map[string]int{}
	for _, def := range a.defs {
		if def.name = def.base; uses[def.base] > 0 {
			if classes[def.base[len(def.base)-1]]&classDigit != 0 {
				def.name += "_"
			}
			def.name += strconv.Itoa(uses[def.base])
		}
		uses[def.base]++
	}
	return a
}

func (a *aliases) discover(v visit) *aliasDef {
	if def := a.byAttr[v.attr]; def != nil {
		if !v.late {
			def.makeEarly()
		}
		return def
	}
	def := &aliasDef{visit: v}
	if name := v.attr.AliasName(); name != "" {
		// The sigil also sorts types before attributes.
		if def.base, def.depth = "#"+name, 1; ir.Isa[ir.Type](v.attr) {
			def.base = "!" + name
		}
	}
	a.byAttr[v.attr], a.defs = def, append(a.defs, def)
	var inner []ir.Reference
	scout := ir.Printer{Buf: a.out.Buf[:0], Elides: a.out.Elides, Defer: func(ref ir.Reference) { inner = append(inner, ref) }}
	scout.InFull(v.attr, ir.Plain)
	a.out.Buf = scout.Buf[:0]
	for _, ref := range inner {
		child := a.discover(visit{ref.Attr, v.late})
		if def.children = append(def.children, child); child.depth > 0 {
			def.depth = max(def.depth, child.depth+ref.Depth)
		}
	}
	return def
}

func (def *aliasDef) makeEarly() {
	if def.late {
		def.late = false
		for _, child := range def.children {
			child.makeEarly()
		}
	}
}

// fill writes an attribute's alias, or else its text.
func (a *aliases) fill(ref ir.Reference) {
	if def := a.byAttr[ref.Attr]; def != nil && def.name != "" {
		a.out.Write(def.name)
		return
	}
	if dense, ok := ref.Attr.(*ir.DenseResourceAttr); ok && dense.Resource.Data != nil && !a.seen.Has(dense.Resource) {
		a.seen.Set(dense.Resource, true)
		a.resources = append(a.resources, dense.Resource)
	}
	a.out.InFull(ref.Attr, ref.Style)
}

func (a *aliases) write(w io.Writer, pieces []textPiece) error {
	a.definitions(false)
	for _, piece := range pieces {
		done := 0
		for _, hole := range piece.holes {
			a.out.Buf = append(a.out.Buf, piece.text[done:hole.offset]...)
			a.fill(hole.Reference)
			done = hole.offset
		}
		for _, text := range [...][]byte{a.out.Buf, piece.text[done:]} {
			if _, err := w.Write(text); err != nil {
				return err
			}
		}
		a.out.Buf = a.out.Buf[:0]
	}
	if a.definitions(true); a.wholeFile && len(a.resources) > 0 {
		a.resourceSection()
	}
	_, err := w.Write(a.out.Buf)
	return err
}

func (a *aliases) definitions(late bool) {
	for _, def := range a.defs {
		if def.late == late {
			a.out.Write(def.name)
			a.out.Write(" = ")
			a.out.InFull(def.attr, ir.Plain)
			a.out.Write("\n")
		}
	}
}

func (a *aliases) resourceSection() {
	a.out.Write("\n{-#\n  dialect_resources: {\n    builtin: {\n")
	for i, resource := range a.resources {
		if i > 0 {
			a.out.Write(",\n")
		}
		a.out.Write("      ")
		a.out.Name(resource.Name)
		a.out.Write(": ")
		a.out.Hex(string(append(binary.LittleEndian.AppendUint32(nil, resource.Alignment), resource.Data...)))
	}
	a.out.Write("\n    }\n  }\n#-}\n")
}
