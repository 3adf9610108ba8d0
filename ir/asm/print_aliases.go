package asm

import (
	"slices"
	"strings"
	"unsafe"

	"github.com/strata-compiler/strata/ir"
)

// A visitLog lists the attributes that may get aliases, in the order that decides their numbers. It may repeat some.
type visitLog struct {
	order  []visit
	recent []visit // A small cache, which drops most repeats.
}

type visit struct {
	attr ir.Aliased
	late bool // Used only as ops' locations, so its definition may follow the ops.
}

func (l *visitLog) add(attr ir.Aliased, late bool) {
	const cached = 61
	if l.recent == nil {
		l.recent = make([]visit, cached)
	}
	slot := &l.recent[uintptr(unsafe.Pointer(ir.KeyOf(attr)))/16%cached]
	if slot.attr != attr || slot.late && !late {
		*slot = visit{attr, late}
		l.order = ir.Push(l.order, *slot)
	}
}

// aliases names the visited attributes.
type aliases struct {
	byAttr    ir.Table[ir.Key, *aliasDef]
	families  []*aliasFamily
	found     []*[defsPerSlab]aliasDef // In the order of discovery.
	defs      []*aliasDef              // Those that have a family, sorted.
	wholeFile bool

	piecesSeen, lastGain int

	scout ir.Printer     // Writes an attribute only to learn which others it holds.
	inner []ir.Reference // A stack of what the scout found.
}

// An aliasFamily is the aliases that differ only in their number.
type aliasFamily struct {
	sigil, name string
	size        int32
	byDepth     []aliasRun
}

// An aliasRun is the definitions of one family and depth, which stand together.
type aliasRun struct{ count, place, number int32 }

const defsPerSlab = 64

type aliasDef struct {
	attr   ir.Aliased
	family *aliasFamily // Nil if the attribute has no alias.
	late   bool
	number int32
	depth  int32 // One more than that of the deepest alias inside. Definitions go from shallow to deep.
}

func newAliases(options *PrintOptions, wholeFile bool) *aliases {
	a := &aliases{wholeFile: wholeFile}
	a.scout.Elides, a.scout.Defer = options.Elides, func(ref ir.Reference) { a.inner = append(a.inner, ref) }
	return a
}

// catchUp discovers what is in the pieces that it has not seen. So many more calls are to follow for runs of the same
// length, which tells how much room to make.
func (a *aliases) catchUp(pieces []textPiece, runsLeft int) {
	if !a.wholeFile {
		return
	}
	known := a.byAttr.Len()
	for ; a.piecesSeen < len(pieces); a.piecesSeen++ {
		for _, v := range pieces[a.piecesSeen].visits {
			a.discover(v)
		}
	}
	gain := a.byAttr.Len() - known
	a.byAttr.Reserve(a.byAttr.Len() + runsLeft*min(gain, a.lastGain)) // One run may reach all that the others share.
	a.lastGain = gain
}

// discover notes an attribute and those inside it. It goes inside again only to make early what was late.
func (a *aliases) discover(v visit) *aliasDef {
	slot := a.byAttr.Slot(ir.KeyOf(v.attr))
	def, isNew := *slot, *slot == nil
	switch {
	case isNew:
		place := (a.byAttr.Len() - 1) % defsPerSlab
		if place == 0 {
			a.found = ir.Push(a.found, new([defsPerSlab]aliasDef))
		}
		def = &a.found[len(a.found)-1][place]
		*def = aliasDef{attr: v.attr, family: a.familyOf(v.attr), late: v.late}
		if *slot = def; def.family != nil {
			def.depth = 1
		}
	case def.late && !v.late:
		def.late = false
	default:
		return def
	}
	start := len(a.inner)
	a.pushInner(v.attr)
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

// pushInner finds what an attribute holds. The commonest are locations, whose text it need not write to know that.
func (a *aliases) pushInner(attr ir.Aliased) {
	switch attr := attr.(type) {
	case *ir.FileLocation:
	case *ir.NameLocation:
		if attr.Child != ir.Location(ir.NoLocation) {
			a.inner = append(a.inner, ir.Reference{Attr: attr.Child, Depth: 1})
		}
	case *ir.CallSiteLocation:
		a.inner = append(a.inner, ir.Reference{Attr: attr.Callee, Depth: 1}, ir.Reference{Attr: attr.Caller, Depth: 1})
	default:
		a.scout.Buf = a.scout.Buf[:0]
		a.scout.InFull(attr, ir.Plain)
	}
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
	for def := range a.named {
		f, depth := def.family, int(def.depth)
		for len(f.byDepth) <= depth {
			f.byDepth = append(f.byDepth, aliasRun{})
		}
		f.byDepth[depth].count++
		depths = max(depths, depth+1)
	}
	slices.SortFunc(a.families, func(f, g *aliasFamily) int { return strings.Compare(f.sigil+f.name, g.sigil+g.name) })
	place := int32(0)
	for depth := range depths {
		for _, f := range a.families {
			if depth < len(f.byDepth) {
				run := &f.byDepth[depth]
				run.place, run.number = place, f.size
				place, f.size = place+run.count, f.size+run.count
			}
		}
	}
	a.defs = make([]*aliasDef, place)
	for def := range a.named {
		run := &def.family.byDepth[def.depth]
		a.defs[run.place], def.number = def, run.number
		run.place++
		run.number++
	}
}

// named yields the definitions that have a family.
func (a *aliases) named(yield func(*aliasDef) bool) {
	for _, slab := range a.found {
		for i := range slab {
			if slab[i].family != nil && !yield(&slab[i]) {
				return
			}
		}
	}
}

// expandsTooFar reports whether attributes that hold others, written in full, would dwarf the rest of the text.
func (a *aliases) expandsTooFar(pieces []textPiece) bool {
	const ratio = 256
	var sizes ir.Table[ir.Key, float64]
	excess := 0.0
	var measure func(attr ir.Aliased) float64
	measure = func(attr ir.Aliased) float64 {
		size := sizes.Get(ir.KeyOf(attr))
		if size == 0 {
			start := len(a.inner)
			a.scout.Buf = a.scout.Buf[:0]
			a.scout.InFull(attr, ir.Plain)
			size = float64(len(a.scout.Buf))
			excess -= ratio * size
			for _, ref := range a.inner[start:] {
				size += measure(ref.Attr)
			}
			a.inner = a.inner[:start]
			sizes.Set(ir.KeyOf(attr), size)
		}
		return size
	}
	for _, piece := range pieces {
		excess -= ratio * float64(len(piece.text))
		for _, hole := range piece.holes {
			size := measure(hole.attr)
			excess += size
		}
	}
	return excess > MaxAliasSize
}
