package asm

import (
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"unsafe"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/parallel"
)

// A part is a stretch of the file: some alias definitions, or else a piece of the ops' text.
type part struct {
	definitions []*aliasDef
	late        bool // Which of them to write.
	textPiece
}

// A filler writes parts, once the aliases are known.
type filler struct {
	ir.Printer
	aliases   *aliases
	resources []*ir.Resource
	seen      ir.Table[ir.Resource, bool]
	// ordered is set by what depends on all the text before it: a distinct attribute's number, or a resource's place.
	ordered bool
}

func newFiller(a *aliases) *filler {
	f := &filler{aliases: a}
	f.Elides, f.Defer = a.scout.Elides, f.fill
	return f
}

// writeFile writes definitions, pieces with their holes filled, and resources. It fills a long file's parts in
// parallel, a few at a time, and then again in order if they turn out to need that.
func writeFile(w io.Writer, a *aliases, pieces []textPiece) (err error) {
	if !a.wholeFile && a.expandsTooFar(pieces) {
		return fmt.Errorf("without aliases, the text would expand past the limit of %d bytes", MaxAliasSize)
	}
	write := func(text []byte) {
		if err == nil && len(text) > 0 {
			_, err = w.Write(text)
		}
	}
	inOrder, ahead := newFiller(a), make([]*filler, 4*parallel.Workers())
	for parts := range slices.Chunk(a.parts(pieces), len(ahead)) {
		fillsAhead := len(parts) == len(ahead) && parallel.Workers() > 1
		if fillsAhead {
			parallel.For(len(parts), func(_, i int) {
				if ahead[i] == nil || ahead[i].ordered {
					ahead[i] = newFiller(a)
				}
				ahead[i].part(&parts[i])
			})
		}
		for i := range parts {
			f := ahead[i]
			if !fillsAhead || f.ordered {
				f = inOrder
				f.part(&parts[i])
			}
			write(f.Buf)
			write(parts[i].afterHoles())
		}
		if err != nil {
			return err
		}
	}
	if a.wholeFile && len(inOrder.resources) > 0 {
		inOrder.resourceSection(write)
	}
	return err
}

func (a *aliases) parts(pieces []textPiece) (parts []part) {
	const definitionsPerPart = 4096
	definitions := func(late bool) {
		for defs := range slices.Chunk(a.defs, definitionsPerPart) {
			parts = append(parts, part{definitions: defs, late: late})
		}
	}
	definitions(false)
	for _, piece := range pieces {
		parts = append(parts, part{textPiece: piece})
	}
	definitions(true)
	return parts
}

func (t *textPiece) afterHoles() []byte {
	if len(t.holes) == 0 {
		return t.text
	}
	return t.text[t.holes[len(t.holes)-1].offset:]
}

// part replaces the buffer with a part's text, as far as its last hole.
func (f *filler) part(part *part) {
	f.Buf = f.Buf[:0]
	for _, def := range part.definitions {
		if def.late == part.late {
			f.name(def)
			f.Write(" = ")
			f.inFull(def.attr, ir.Plain)
			f.Write("\n")
		}
	}
	done := 0
	for _, hole := range part.holes {
		f.Buf = append(f.Buf, part.text[done:hole.offset]...)
		f.fill(hole.Reference)
		done = hole.offset
	}
}

func (f *filler) name(def *aliasDef) {
	name := def.family.name
	f.Write(def.family.sigil)
	if f.Write(name); def.number == 0 {
		return
	}
	if classes[name[len(name)-1]]&classDigit != 0 {
		f.Write("_")
	}
	f.Int(int64(def.number))
}

// fill writes an attribute's alias, or else its text.
func (f *filler) fill(ref ir.Reference) {
	if def := f.aliases.byAttr.Get(ir.KeyOf(ref.Attr)); def != nil && def.family != nil {
		f.name(def)
	} else {
		f.inFull(ref.Attr, ref.Style)
	}
}

func (f *filler) inFull(attr ir.Aliased, style ir.Style) {
	switch attr := attr.(type) {
	case *ir.DistinctAttr:
		f.ordered = true
	case *ir.DenseResourceAttr:
		if f.ordered = true; attr.Resource.Data != nil && !f.seen.Has(attr.Resource) {
			f.seen.Set(attr.Resource, true)
			f.resources = append(f.resources, attr.Resource)
		}
	}
	f.InFull(attr, style)
}

func (f *filler) resourceSection(write func([]byte)) {
	f.Buf = append(f.Buf[:0], "\n{-#\n  dialect_resources: {\n    builtin: {\n"...)
	for i, resource := range f.resources {
		if i > 0 {
			f.Write(",\n")
		}
		f.Write("      ")
		f.Name(resource.Name)
		f.Write(`: "0x`)
		f.HexDigits(string(binary.LittleEndian.AppendUint32(nil, resource.Alignment)))
		for data := range slices.Chunk(resource.Data, pieceSize/2) {
			if f.HexDigits(unsafe.String(&data[0], len(data))); len(f.Buf) >= pieceSize {
				write(f.Buf)
				f.Buf = f.Buf[:0]
			}
		}
		f.Write(`"`)
	}
	f.Write("\n    }\n  }\n#-}\n")
	write(f.Buf)
}
