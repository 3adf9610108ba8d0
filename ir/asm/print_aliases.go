package asm

import (
	"encoding/binary"
	"io"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
)

// A visitLog lists the attributes that may get aliases, in the order that decides their numbers. It may repeat some.
type visitLog struct {
	order []visit
	seen  ir.Table[ir.Key, bool] // Whether every visit so far was late.
}

type visit struct {
	attr ir.Aliased
	late bool // Used only as ops' locations, so its definition may follow the ops.
}

func (l *visitLog) add(attr ir.Aliased, late bool) {
	if wasLate := l.seen.Find(ir.KeyOf(attr)); wasLate == nil || *wasLate && !late {
		l.seen.Set(ir.KeyOf(attr), late)
		l.order = ir.Push(l.order, visit{attr, late})
	}
}

// aliases names the visited attributes, and writes the file: definitions, pieces with their holes filled, resources.
type aliases struct {
	out       ir.Printer
	byAttr    ir.Table[ir.Key, *aliasDef]
	families  []*aliasFamily
	defs      []*aliasDef // Those that have a family.
	resources []*ir.Resource
	seen      ir.Table[ir.Resource, bool]
	wholeFile bool

	scout ir.Printer     // Writes an attribute only to learn which others it holds.
	inner []ir.Reference // A stack of what the scout found.
}

// An aliasFamily is the aliases that differ only in their number.
type aliasFamily struct {
	sigil, name string
	size        int32
	byDepth     [][]*aliasDef
}

type aliasDef struct {
	visit
	family *aliasFamily // Nil if the attribute has no alias.
	number int32
	depth  int32 // One more than that of the deepest alias inside. Definitions go from shallow to deep.
}

func newAliases(options *PrintOptions, visits []visit, wholeFile bool) *aliases {
	a := &aliases{wholeFile: wholeFile}
	a.out.Elides, a.out.Defer = options.Elides, a.fill
	a.scout.Elides, a.scout.Defer = options.Elides, func(ref ir.Reference) { a.inner = append(a.inner, ref) }
	if wholeFile {
		for _, v := range visits {
			a.discover(v)
		}
		a.number()
	}
	return a
}

// discover notes an attribute and those inside it. It goes inside again only to make early what was late.
func (a *aliases) discover(v visit) *aliasDef {
	slot := a.byAttr.Slot(ir.KeyOf(v.attr))
	def, isNew := *slot, *slot == nil
	switch {
	case isNew:
		def = &aliasDef{visit: v, family: a.familyOf(v.attr)}
		if *slot = def; def.family != nil {
			def.depth, a.defs = 1, ir.Push(a.defs, def)
		}
	case def.late && !v.late:
		def.late = false
	default:
		return def
	}
	start := len(a.inner)
	a.scout.Buf = a.scout.Buf[:0]
	a.scout.InFull(v.attr, ir.Plain)
	depth := def.depth
	for _, ref := range a.inner[start:] {
		if child := a.discover(visit{ref.Attr, v.late}); child.depth > 0 {
			depth = max(depth, child.depth+int32(ref.Depth))
		}
	}
	if a.inner = a.inner[:start]; isNew {
		def.depth = depth
	}
	return def
}

func (a *aliases) familyOf(attr ir.Aliased) *aliasFamily {
	sigil, name := "#", attr.AliasName()
	if name == "" {
		return nil
	}
	if _, isType := attr.(ir.Type); isType {
		sigil = "!"
	}
	i := slices.IndexFunc(a.families, func(f *aliasFamily) bool { return f.name == name && f.sigil == sigil })
	if i < 0 {
		i, a.families = len(a.families), append(a.families, &aliasFamily{sigil: sigil, name: name})
	}
	return a.families[i]
}

// number sorts the definitions by depth and then by family, types first, and numbers each family's in that order.
func (a *aliases) number() {
	depths := 0
	for _, def := range a.defs {
		f, depth := def.family, int(def.depth)
		for len(f.byDepth) <= depth {
			f.byDepth = append(f.byDepth, nil)
		}
		f.byDepth[depth], depths = ir.Push(f.byDepth[depth], def), max(depths, depth+1)
	}
	slices.SortFunc(a.families, func(f, g *aliasFamily) int { return strings.Compare(f.sigil+f.name, g.sigil+g.name) })
	a.defs = a.defs[:0]
	for depth := range depths {
		for _, f := range a.families {
			if depth >= len(f.byDepth) {
				continue
			}
			for _, def := range f.byDepth[depth] {
				def.number, a.defs = f.size, append(a.defs, def)
				f.size++
			}
		}
	}
}

func (a *aliases) writeName(def *aliasDef) {
	name := def.family.name
	a.out.Write(def.family.sigil)
	if a.out.Write(name); def.number == 0 {
		return
	}
	if classes[name[len(name)-1]]&classDigit != 0 {
		a.out.Write("_")
	}
	a.out.Int(int64(def.number))
}

// fill writes an attribute's alias, or else its text.
func (a *aliases) fill(ref ir.Reference) {
	if def := a.byAttr.Get(ir.KeyOf(ref.Attr)); def != nil && def.family != nil {
		a.writeName(def)
		return
	}
	if dense, ok := ref.Attr.(*ir.DenseResourceAttr); ok && dense.Resource.Data != nil && !a.seen.Has(dense.Resource) {
		a.seen.Set(dense.Resource, true)
		a.resources = append(a.resources, dense.Resource)
	}
	a.out.InFull(ref.Attr, ref.Style)
}

func (a *aliases) write(w io.Writer, pieces []textPiece) (err error) {
	flush := func(more []byte) {
		for _, text := range [...][]byte{a.out.Buf, more} {
			if err == nil {
				_, err = w.Write(text)
			}
		}
		a.out.Buf = a.out.Buf[:0]
	}
	a.definitions(false, flush)
	for _, piece := range pieces {
		done := 0
		for _, hole := range piece.holes {
			a.out.Buf = append(a.out.Buf, piece.text[done:hole.offset]...)
			a.fill(hole.Reference)
			done = hole.offset
		}
		flush(piece.text[done:])
	}
	if a.definitions(true, flush); a.wholeFile && len(a.resources) > 0 {
		a.resourceSection()
	}
	flush(nil)
	return err
}

func (a *aliases) definitions(late bool, flush func([]byte)) {
	for _, def := range a.defs {
		if def.late == late {
			a.writeName(def)
			a.out.Write(" = ")
			a.out.InFull(def.attr, ir.Plain)
			if a.out.Write("\n"); len(a.out.Buf) > pieceSize {
				flush(nil)
			}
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
