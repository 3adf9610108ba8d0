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

// A part is a stretch of the file: some alias definitions, some data in hexadecimal, or else some of the ops' text.
type part struct {
	definitions []*aliasDef
	late        bool // Which of them to write.
	data        string
	text        []byte
	start       int // In text.
	holes       []hole
	inFull      bool // Whether the holes take no alias, as one in that alias's own definition must not.
}

// A filler writes parts, once the aliases are known.
type filler struct {
	ir.Printer
	aliases   *aliases
	resources []*ir.Resource
	seen      ir.Table[ir.Resource, bool]
	// One that works ahead leaves holes for what depends on all the text before it: a distinct attribute's number, or a
	// resource's place.
	isAhead bool
	left    []hole
}

func newFiller(a *aliases, isAhead bool) *filler {
	f := &filler{aliases: a, isAhead: isAhead}
	f.Elides, f.Defer = a.scout.Elides, f.fill
	return f
}

// writeFile writes definitions, pieces with their holes filled, and resources.
func writeFile(w io.Writer, a *aliases, pieces []textPiece) error {
	if !a.wholeFile && a.expandsTooFar(pieces) {
		return fmt.Errorf("without aliases, the text would expand past the limit of %d bytes", MaxAliasSize)
	}
	out := partWriter{w: w, inOrder: newFiller(a, false), ahead: make([]*filler, 4*parallel.Workers())}
	if out.writeAll(a.parts(pieces)); a.wholeFile && len(out.inOrder.resources) > 0 {
		out.writeAll(resourceSection(out.inOrder.resources))
	}
	return out.err
}

// A partWriter fills a long file's parts in parallel, a few at a time.
type partWriter struct {
	w       io.Writer
	err     error
	inOrder *filler
	ahead   []*filler
}

func (out *partWriter) writeAll(all []part) {
	if len(all) < len(out.ahead) || parallel.Workers() == 1 {
		for i := 0; i < len(all) && out.err == nil; i++ {
			out.finish(&all[i])
		}
		return
	}
	for parts := range slices.Chunk(all, len(out.ahead)) {
		if out.err != nil {
			return
		}
		filled := parallel.InOrder(len(parts), func(i int) {
			out.finish(&part{text: out.ahead[i].Buf, holes: out.ahead[i].left, inFull: true})
			out.write(parts[i].afterHoles())
		})
		parallel.Now(len(parts), func(_, i int) {
			if out.ahead[i] == nil {
				out.ahead[i] = newFiller(out.inOrder.aliases, true)
			}
			out.ahead[i].part(&parts[i])
			filled(i)
		})
	}
}

func (out *partWriter) finish(p *part) {
	out.inOrder.part(p)
	out.write(out.inOrder.Buf)
	out.write(p.afterHoles())
}

func (out *partWriter) write(text []byte) {
	if out.err == nil && len(text) > 0 {
		_, out.err = out.w.Write(text)
	}
}

func (a *aliases) parts(pieces []textPiece) (parts []part) {
	const definitionsPerPart = 2048
	definitions := func(late bool) {
		for defs := range slices.Chunk(a.defs, definitionsPerPart) {
			parts = append(parts, part{definitions: defs, late: late})
		}
	}
	definitions(false)
	for i := range pieces {
		parts = pieces[i].appendParts(parts)
	}
	definitions(true)
	return parts
}

func (t *textPiece) appendParts(parts []part) []part {
	const bytesPerPart = 256 << 10
	var last blob
	for _, b := range t.blobs {
		parts = append(parts, part{text: t.text[:b.offset], start: last.offset, holes: t.holes[last.holesBefore:b.holesBefore]})
		for i := 0; i < len(b.data); i += bytesPerPart {
			parts = append(parts, part{data: b.data[i:min(i+bytesPerPart, len(b.data))]})
		}
		last = b
	}
	return append(parts, part{text: t.text, start: last.offset, holes: t.holes[last.holesBefore:]})
}

func (p *part) afterHoles() []byte {
	if len(p.holes) == 0 {
		return p.text[p.start:]
	}
	return p.text[p.holes[len(p.holes)-1].offset:]
}

// part replaces the buffer with a part's text, as far as its last hole.
func (f *filler) part(part *part) {
	f.Buf, f.left = f.Buf[:0], f.left[:0]
	for _, def := range part.definitions {
		if def.late == part.late {
			f.MakeRoom()
			f.name(def)
			f.Write(" = ")
			f.inFull(def.attr, ir.Plain)
			f.Write("\n")
		}
	}
	f.HexDigits(part.data)
	done := part.start
	for _, hole := range part.holes {
		f.MakeRoom()
		f.Buf = append(f.Buf, part.text[done:hole.offset]...)
		if part.inFull {
			f.inFull(hole.attr, hole.style)
		} else {
			f.fill(ir.Reference{Attr: hole.attr, Style: hole.style})
		}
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
	dense, isResource := attr.(*ir.DenseResourceAttr)
	if f.isAhead && (isResource || ir.Isa[*ir.DistinctAttr](attr)) {
		f.left = append(f.left, hole{len(f.Buf), attr, style})
		return
	}
	if isResource && dense.Resource.Data != nil && !f.seen.Has(dense.Resource) {
		f.seen.Set(dense.Resource, true)
		f.resources = append(f.resources, dense.Resource)
	}
	f.InFull(attr, style)
}

func resourceSection(resources []*ir.Resource) []part {
	p := newPrinter(new(PrintOptions))
	p.Write("\n{-#\n  dialect_resources: {\n    builtin: {\n")
	for i, resource := range resources {
		if i > 0 {
			p.Write(",\n")
		}
		p.Write("      ")
		p.Name(resource.Name)
		p.Write(`: "0x`)
		p.HexDigits(string(binary.LittleEndian.AppendUint32(nil, resource.Alignment)))
		p.DeferHex(unsafe.String(unsafe.SliceData(resource.Data), len(resource.Data)))
		p.Write(`"`)
	}
	p.Write("\n    }\n  }\n#-}\n")
	p.seal(0)
	return p.pieces[0].appendParts(nil)
}
