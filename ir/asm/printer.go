package asm

import (
	"io"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/parallel"
)

// PrintOptions are mlir-opt's --mlir-print-* flags.
type PrintOptions struct {
	Generic   bool
	DebugInfo bool
	// LocalScope writes every attribute in full, with no aliases. An op that has a parent is always written so.
	LocalScope bool
	// Elides, if set, says whether an elements attribute of that size is left out.
	Elides func(elements int64) bool
}

// A Printer writes ops. Its output is complete only once the aliases are known, so it keeps pieces of text with holes.
type Printer struct {
	ir.Printer
	options        *PrintOptions
	names          *nameTable
	indent         int
	defaultDialect string

	aliases     *aliases // Only in the Printer whose pieces are in their final order.
	pieces      []textPiece
	holes       []hole // In Buf.
	blobs       []blob // Likewise.
	visits      visitLog
	muted       bool // References leave holes but are not visited, because they will be in another order.
	entries     []ir.NamedAttr
	fields      []*Field
	fieldsInUse int
	syntaxes    ir.Table[ir.OpKind, *syntax]
}

type textPiece struct {
	text   []byte
	holes  []hole
	blobs  []blob
	visits []visit
}

// A hole is a place for an attribute's alias, or else for its text.
type hole struct {
	offset int
	attr   ir.Aliased
	style  ir.Style
}

// A blob is a place for long data, whose digits go to the output a little at a time.
type blob struct {
	offset, holesBefore int
	data                string
}

const pieceSize = 128 << 10

// Print writes an op, which must be valid unless the form is generic, and a newline.
func Print(w io.Writer, op *ir.Op, options PrintOptions) error {
	p := newPrinter(&options)
	p.defaultDialect, p.names = "builtin", &nameTable{unique: options.Generic}
	p.aliases = newAliases(&options, !options.LocalScope && op.Block() == nil)
	p.names.nameRoot(p, op)
	p.op(op)
	p.seal(0)
	p.aliases.catchUp(p.pieces, 0)
	p.aliases.number()
	return writeFile(w, p.aliases, p.pieces)
}

func newPrinter(options *PrintOptions) *Printer {
	p := &Printer{options: options}
	p.Buf, p.Elides = make([]byte, 0, 2048), options.Elides
	p.Defer = func(ref ir.Reference) {
		if p.holes = ir.Push(p.holes, hole{len(p.Buf), ref.Attr, ref.Style}); !p.muted {
			p.visits.add(ref.Attr, false)
		}
	}
	p.DeferHex = func(data string) { p.blobs = append(p.blobs, blob{len(p.Buf), len(p.holes), data}) }
	return p
}

// seal ends the current piece, and starts one with room for so many bytes.
func (p *Printer) seal(room int) {
	p.pieces = append(p.pieces, textPiece{p.Buf, p.holes, p.blobs, p.visits.order})
	p.blobs = nil
	expected := func(last int) int { return min(last+last/8, room) }
	p.Buf, p.holes, p.visits.order = make([]byte, 0, room), make([]hole, 0, expected(len(p.holes))), make([]visit, 0, expected(len(p.visits.order)))
}

// ops writes the ops from first up to end, each on its own line.
func (p *Printer) ops(first, end *ir.Op) {
	for op := first; op != end; op = op.Next() {
		// A piece ends before it is full, so that it is seldom copied.
		if p.op(op); len(p.Buf) > min(pieceSize, cap(p.Buf)-cap(p.Buf)/16) {
			p.seal(min(2*cap(p.Buf), pieceSize))
		}
	}
}

// A link is an op or a block.
type link[T any] interface {
	comparable
	Next() T
}

// shareOut calls write for the items from first up to end: for runs of them in parallel, if there are at least minItems.
func shareOut[T link[T]](p *Printer, first, end T, minItems int, write func(p *Printer, first, end T)) {
	count := 0
	for item := first; item != end && count < minItems; item = item.Next() {
		count++
	}
	if count < minItems || parallel.Workers() == 1 {
		write(p, first, end)
		return
	}
	bounds := append(runStarts(first, end), end)
	runs := make([]*Printer, len(bounds)-1)
	p.seal(0)
	written := parallel.InOrder(len(runs), func(i int) {
		if p.pieces = append(p.pieces, runs[i].pieces...); p.aliases != nil {
			p.aliases.catchUp(p.pieces, len(runs)-1-i)
		}
	})
	parallel.For(len(runs), func(_, i int) {
		run := newPrinter(p.options)
		run.indent, run.defaultDialect = p.indent, p.defaultDialect
		run.names = &nameTable{outer: p.names, unique: p.names.unique}
		write(run, bounds[i], bounds[i+1])
		run.seal(0)
		runs[i] = run
		written(i)
	})
}

// runStarts divides items into a few runs of one length for each worker. It walks them only once.
func runStarts[T link[T]](first, end T) (starts []T) {
	const runsPerWorker = 6
	runs, length := runsPerWorker*parallel.Workers(), 1
	for i, item := 0, first; item != end; i, item = i+1, item.Next() {
		if i == 2*runs*length {
			for j := range runs {
				starts[j] = starts[2*j]
			}
			starts, length = starts[:runs], 2*length
		}
		if i == len(starts)*length {
			starts = append(starts, item)
		}
	}
	return starts
}

func (p *Printer) syntaxOf(op *ir.Op) *syntax {
	s := p.syntaxes.Get(op.Kind())
	if s == nil {
		s = syntaxOf(op.Kind())
		p.syntaxes.Set(op.Kind(), s)
	}
	return s
}

func (p *Printer) writeIndent() {
	const spaces = "                                "
	for n := p.indent; n > 0; n -= len(spaces) {
		p.Write(spaces[:min(n, len(spaces))])
	}
}

// Newline starts a new line at the op's indentation.
func (p *Printer) Newline() {
	p.Write("\n")
	p.writeIndent()
}

// Indented runs write with the indentation one level deeper.
func (p *Printer) Indented(write func()) {
	p.indent += 2
	write()
	p.indent -= 2
}

// Put writes each part by its Go type: a string as it is, an integer, an attribute, a type, a value or a block's name;
// or a slice of values or types, between commas.
func (p *Printer) Put(parts ...any) {
	for _, part := range parts {
		switch part := part.(type) {
		case string:
			p.Write(part)
		case *ir.Value:
			p.Operand(part)
		case []*ir.Value:
			p.Operands(part)
		case ir.Attr:
			p.Attr(part)
		case []ir.Type:
			p.Types(part)
		case *ir.Block:
			p.Successor(part)
		case int:
			p.Int(int64(part))
		default:
			p.Int(part.(int64))
		}
	}
}
