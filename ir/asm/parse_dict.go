package asm

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
)

// A dictionary is sorted entries, which become an attribute only if someone wants them all.
type dictionary struct {
	entries []ir.NamedAttr
	whole   *ir.DictAttr
}

func (d *dictionary) attr() *ir.DictAttr {
	if d.whole == nil {
		d.whole = ir.Dict(d.entries...)
	}
	return d.whole
}

// Dict reads a dictionary.
func (p *Parser) Dict() *ir.DictAttr { return p.dictionary().attr() }

// dictionary reads one, which is valid until the next is read.
func (p *Parser) dictionary() *dictionary {
	start := p.pos
	end := start + 1 + strings.IndexByte(p.text[start:min(len(p.text), start+longestRecent)], '}')
	slot, found := p.dicts.recall(p, end)
	if found {
		return &slot.value
	}
	var entries []ir.NamedAttr
	if p.readAfresh(end, func() { entries = p.sortedEntries() }) && slot != nil {
		*slot = reading[dictionary]{p.text[start:end], dictionary{entries: append(slot.value.entries[:0], entries...)}}
		return &slot.value
	}
	p.lastDict = dictionary{entries: entries}
	return &p.lastDict
}

func (p *Parser) sortedEntries() (read []ir.NamedAttr) {
	start, first := p.scanner, len(p.entries)
	p.List("{}", func() {
		entry := p.entry()
		p.entries = ir.Push(p.entries, entry)
	})
	read, p.entries = p.entries[first:], p.entries[:first]
	slices.SortFunc(read, func(a, b ir.NamedAttr) int { return strings.Compare(a.Name, b.Name) })
	for i := 1; i < len(read); i++ {
		if read[i].Name == read[i-1].Name {
			p.scanner = start
			p.failAtRepeatedKey()
		}
	}
	return read
}

func (p *Parser) entry() ir.NamedAttr {
	start := p.pos
	if p.Peek() != '"' && !p.isAt(start, classLetter) {
		p.Expected("attribute name")
	}
	entry := ir.Named(p.KeywordOrString(), ir.Unit)
	if entry.Name == "" {
		p.Failf(start, "expected valid attribute name")
	}
	if p.Accept("=") {
		entry.Value = p.Attr()
	}
	return entry
}

func (p *Parser) failAtRepeatedKey() {
	seen := map[string]bool{}
	p.List("{}", func() {
		start, name := p.pos, p.entry().Name
		if seen[name] {
			p.Failf(start, "duplicate key '%s' in dictionary attribute", name)
		}
		seen[name] = true
	})
}

// PropDict reads <{name = value, ...}> into the properties of s. As in MLIR, names that are no property are dropped.
func (p *Parser) PropDict(s *ir.State) {
	p.Expect("<")
	def := s.Kind.Def()
	if def.Flags&ir.Unregistered != 0 {
		s.Props[0] = p.Attr()
	} else {
		for _, entry := range p.dictionary().entries {
			if i := propIndex(def, entry.Name); i >= 0 {
				s.Props[i] = entry.Value
			}
		}
	}
	p.Expect(">")
}

func propIndex(def *ir.OpDef, name string) int {
	switch name {
	case "operand_segment_sizes":
		name = ir.OperandSegmentsName
	case "result_segment_sizes":
		name = ir.ResultSegmentsName
	}
	return def.PropIndex(name)
}

// AttrDict reads a dictionary, if one is next, into the properties and discardable attributes of s.
func (p *Parser) AttrDict(s *ir.State) {
	if p.Peek() != '{' || p.At("{-#") {
		return
	}
	start, def := p.pos, s.Kind.Def()
	dict, props := p.dictionary(), 0
	for _, entry := range dict.entries {
		if s.Attr(entry.Name) != nil {
			p.Failf(start, "attribute '%s' occurs more than once in the attribute list", entry.Name)
		}
		if i := propIndex(def, entry.Name); i >= 0 {
			s.Props[i] = entry.Value
			props++
		}
	}
	switch {
	case props == len(dict.entries):
	case props == 0 && s.Attrs == nil:
		s.Attrs = dict.attr()
	default:
		discardable := slices.DeleteFunc(slices.Clone(dict.entries), func(entry ir.NamedAttr) bool { return propIndex(def, entry.Name) >= 0 })
		s.Attrs = ir.Dict(append(discardable, s.Attrs.Entries()...)...)
	}
}

// AttrDictWithKeyword reads "attributes {...}", if that keyword is next.
func (p *Parser) AttrDictWithKeyword(s *ir.State) {
	if p.Accept("attributes") {
		if p.Peek() != '{' {
			p.Expected("'{' in attribute dictionary")
		}
		p.AttrDict(s)
	}
}
