package asm

import (
	"strings"
	"sync/atomic"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/parallel"
)

type alias struct {
	value         ir.Attr
	size          uint32 // With depth and places, its aliasCost, which the limits keep small.
	depth, places uint32
	// While aliases are read ahead: where the definition starts, and how far it has got.
	start int32
	state atomic.Uint32
}

const (
	undefined uint32 = iota
	announced
	storing
	defined
)

// aliasCost measures the text for which aliases stand, so that a short file cannot describe an endless one.
type aliasCost struct {
	size, depth int
	places      int // The locations, each of which a reader of the whole must visit.
}

// largeAlias is the size up to which an alias may be used without limit, since a text can have only so many uses.
const largeAlias = 4 << 10

func (p *Parser) aliasDefinition() {
	start := p.pos
	name := p.take(p.sigilEnd())
	a := slotOf(&p.aliases, name)
	if a.value != nil {
		p.Failf(start, "redefinition of alias '%s'", name)
	}
	a.store(p.aliasBody(name, start))
}

func (p *Parser) aliasBody(name string, start int) (value ir.Attr, cost aliasCost) {
	if strings.Contains(name, ".") {
		p.Failf(start, "names with a '.' are reserved for dialect-defined names")
	}
	p.Expect("=")
	p.aliasUse = aliasCost{}
	charged := p.aliasedBytes
	if name[0] == '!' {
		value = p.Type()
	} else {
		value = p.Attr()
	}
	cost = aliasCost{p.aliasUse.size + p.lastEnd - start, p.aliasUse.depth + 1, 0}
	if p.aliasUse.size > MaxAliasSize || cost.depth > MaxDepth {
		p.Failf(start, "alias '%s' expands past the limit of %d bytes or %d levels", name, MaxAliasSize, MaxDepth)
	}
	if _, isLocation := value.(ir.Location); isLocation {
		if cost.places = p.aliasUse.places + 1; cost.places > MaxPlaces {
			p.Failf(start, "alias '%s' expands past the limit of %d locations", name, MaxPlaces)
		}
	}
	if p.aliasedBytes != charged {
		if !staysShared(value) {
			p.aliasedBytes = charged // Its uses pay.
		}
		p.checkAliasedBytes(start)
	}
	return value, cost
}

// staysShared reports whether outputs spell a value out only once, as they do maps, locations and debug information.
func staysShared(value ir.Attr) bool {
	shared, ok := value.(ir.Aliased)
	return ok && shared.AliasName() != "" && !ir.Isa[ir.Type](value)
}

// checkAliasedBytes always stops a Parser that reads ahead, since only one that goes in order knows the total.
func (p *Parser) checkAliasedBytes(offset int) {
	if p.speculative || p.aliasedBytes-MaxAliasSize > 16*len(p.text) {
		p.Failf(offset, "the uses of aliases expand past the limit of %d bytes", MaxAliasSize)
	}
}

func (a *alias) store(value ir.Attr, cost aliasCost) {
	a.value, a.size, a.depth, a.places = value, uint32(cost.size), uint32(cost.depth), uint32(cost.places)
	a.state.Store(defined)
}

// useAlias returns what a name stands for, or nil.
func (p *Parser) useAlias(name string) (value ir.Attr) {
	var cost aliasCost
	switch a := p.aliases.find(name); {
	case a == nil || int(a.start) > p.pos:
	case a.state.Load() == defined:
		value, cost = a.value, aliasCost{int(a.size), int(a.depth), int(a.places)}
	case a.state.Load() != undefined && int(a.start) < p.aliasStart:
		other := newParser(p.file, 0)
		other.depth = p.depth + 1
		value, cost = other.announcedAlias(a)
	}
	p.aliasUse = aliasCost{p.aliasUse.size + cost.size, max(p.aliasUse.depth, cost.depth), p.aliasUse.places + cost.places}
	if cost.size > largeAlias && !staysShared(value) {
		if p.aliasedBytes += cost.size; p.opDepth > 0 {
			p.checkAliasedBytes(p.lastEnd - len(name))
		}
	}
	return value
}

// Debug information is mostly a long run of aliases, one to a line. Its names are announced in order, and then its
// definitions are read in parallel. A worker that needs one which is not yet read reads it too. After any surprise the
// run is read again in order.

const aliasesPerPiece = 2048

// nextAliases reads one alias definition, or many if it can read ahead.
func (p *Parser) nextAliases() {
	if first := p.aliases.entries.len; p.pos >= p.triedAliases && first >= aliasesPerPiece && parallel.Workers() > 1 {
		if p.triedAliases == 0 {
			p.aliases.reserve(strings.Count(p.text[p.pos:], "\n#"))
		}
		end := p.announceAliases()
		if p.readAnnounced(first, end.pos) {
			p.scanner = end
		} else {
			for i := first; i < p.aliases.entries.len; i++ {
				p.aliases.entries.at(i).value = alias{}
			}
		}
	}
	p.aliasDefinition()
}

// announceAliases takes each line that starts with a new name and is followed by another, and returns where it stopped.
func (p *Parser) announceAliases() scanner {
	s := p.scanner
	for s.Peek() == '#' {
		next, length := s, strings.IndexByte(s.text[s.pos:], '\n')
		if next.advanceTo(s.pos + max(length, 0)); length < 0 || next.Peek() != '#' {
			break
		}
		known := p.aliases.entries.len
		i := indexOf(&p.aliases, s.text[s.pos:s.endOf(s.pos+1, classSuffix)])
		if i < known {
			break
		}
		a := &p.aliases.entries.at(i).value
		a.start = int32(s.pos)
		a.state.Store(announced)
		s = next
	}
	p.triedAliases = s.pos
	return s
}

// readAnnounced reports whether each definition from the first on is good, and ends where the next starts.
func (p *Parser) readAnnounced(first int32, end int) bool {
	entries := &p.aliases.entries
	var failed atomic.Bool
	parallel.For(int(entries.len-first+aliasesPerPiece-1)/aliasesPerPiece, func(_, piece int) {
		worker, from := newParser(p.file, 0), first+int32(piece)*aliasesPerPiece
		err := worker.try(func() {
			for i := from; i < min(from+aliasesPerPiece, entries.len) && !failed.Load(); i++ {
				entry, next := entries.at(i), end
				if i+1 < entries.len {
					next = int(entries.at(i + 1).value.start)
				}
				if worker.announcedAlias(&entry.value); worker.pos != next {
					failed.Store(true)
				}
			}
		})
		if err != nil {
			failed.Store(true)
		}
	})
	return !failed.Load()
}

func (p *Parser) announcedAlias(a *alias) (value ir.Attr, cost aliasCost) {
	p.aliasStart, p.speculative = int(a.start), true
	p.advanceTo(p.aliasStart)
	if value, cost = p.aliasBody(p.take(p.sigilEnd()), p.aliasStart); a.state.CompareAndSwap(announced, storing) {
		a.store(value, cost)
	}
	return value, cost
}
