package asm

import "math/bits"

// A recent remembers what some short texts were read as, since programs spell the same few types and dictionaries
// again and again. A text takes the place of any other with its hash, so the table stays in the processor's cache.
type recent[V any] struct{ slots []reading[V] }

type reading[V any] struct {
	text  string
	value V
}

const longestRecent = 512

// recall returns the slot for the text from the next token up to end, and moves past that text if the slot has it.
// The slot is nil for a text that is not to be kept: one with no end, one whose aliases count towards those of a
// definition, or one that may mention the type around it.
func (r *recent[V]) recall(p *Parser, end int) (slot *reading[V], found bool) {
	if end <= p.pos || p.opDepth == 0 || len(p.Defining) > 0 {
		return nil, false
	}
	if r.slots == nil {
		const textPerSlot = 256
		r.slots = make([]reading[V], min(1<<bits.Len(uint(len(p.text)/textPerSlot)), 1024))
	}
	text := p.text[p.pos:end]
	if slot = &r.slots[hashText(0, text)&uint32(len(r.slots)-1)]; slot.text != text {
		return slot, false
	}
	p.advanceTo(end)
	return slot, true
}

// readAfresh calls read, and reports whether that took the text up to end, and no alias that must be paid for each time.
func (p *Parser) readAfresh(end int, read func()) (repeatable bool) {
	charged := p.aliasedBytes
	read()
	return p.lastEnd == end && p.aliasedBytes == charged
}
