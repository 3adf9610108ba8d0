package asm

import (
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/parallel"
)

// The functions of a large module are read in parallel, speculatively. The text is cut wherever a line starts like the
// current one, which is usually where a sibling op starts. A piece is kept only if the piece before it ended exactly
// at its start, and it needed nothing from outside; all else, errors included, is read again in order.

const (
	minPieceSize    = 32 << 10
	piecesPerWorker = 8
	// Only a file's top level and the modules directly in it hold enough siblings to be worth cutting.
	maxCutDepth = 2
)

type piece struct {
	start, limit int
	end          scanner
	ops          ir.Block
	locAliases   []*locAlias
	ok           bool
}

// nextOps reads one op into a block, or many if it can read ahead.
func (p *Parser) nextOps(block *ir.Block) {
	if p.opDepth > maxCutDepth || p.speculative || p.pos < p.triedReading || !p.readAhead(block) {
		p.op(block)
	}
}

func (p *Parser) readAhead(block *ir.Block) (progressed bool) {
	if len(p.text)-p.pos < 2*minPieceSize || len(p.values.defined)+len(p.values.forward) > 0 || parallel.Workers() == 1 {
		return false
	}
	pieces := p.cut()
	if len(pieces) < 2 {
		return false
	}
	p.triedReading = len(p.text)
	parsers := make([]*Parser, parallel.Workers())
	parallel.Now(len(pieces), func(worker, i int) {
		if parsers[worker] == nil {
			parsers[worker] = newParser(p.file, 0)
		}
		if !p.readPiece(parsers[worker], &pieces[i]) {
			parsers[worker] = nil // A failure leaves it in the middle of an op.
		}
	})
	for i := 0; i < len(pieces) && pieces[i].ok && pieces[i].start == p.pos; i++ {
		p.adopt(&pieces[i], block)
		progressed = true
	}
	return progressed
}

// cut divides the rest of the text before lines that begin with the current op's indentation and name.
func (p *Parser) cut() (pieces []piece) {
	name := p.PeekKeyword()
	if p.Peek() == '"' {
		name = p.text[p.pos:p.stringEnd(p.pos)]
	}
	indent := p.pos
	for indent > 0 && (p.text[indent-1] == ' ' || p.text[indent-1] == '\t') {
		indent--
	}
	if name == "" || indent > 0 && p.text[indent-1] != '\n' {
		return nil
	}
	lineStart := "\n" + p.text[indent:p.pos] + name
	size := max(minPieceSize, (len(p.text)-p.pos)/(piecesPerWorker*parallel.Workers()))
	for start := p.pos; start < len(p.text); {
		limit := len(p.text)
		if from := start + size; from < limit {
			if i := strings.Index(p.text[from:], lineStart); i >= 0 {
				limit = from + i + len(lineStart) - len(name)
			}
		}
		pieces, start = append(pieces, piece{start: start, limit: limit}), limit
	}
	// An attempt may search all the rest of the text, so attempts must be few.
	p.triedReading = 2 * p.pos
	return pieces
}

func (p *Parser) readPiece(worker *Parser, piece *piece) bool {
	worker.speculative, worker.defaultDialect, worker.depth = true, p.defaultDialect, p.depth
	worker.locAliases = nil
	worker.advanceTo(piece.start)
	err := worker.try(func() {
		for worker.pos < piece.limit && (worker.Peek() == '"' || worker.PeekKeyword() != "") {
			worker.op(&piece.ops)
		}
	})
	piece.end, piece.locAliases = worker.scanner, worker.locAliases
	piece.ok = err == nil && len(worker.values.forward) == 0 && worker.blocks.entries.len == 0 && piece.ops.First() != nil
	return piece.ok
}

func (p *Parser) adopt(piece *piece, block *ir.Block) {
	block.TakeOps(&piece.ops, nil)
	p.scanner = piece.end
	p.adoptedLocs = append(p.adoptedLocs, piece.locAliases)
}
