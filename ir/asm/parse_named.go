package asm

import (
	"sync"

	"github.com/strata-compiler/strata/ir"
)

// definitions remembers what each name stands for within one text, which may be read in parallel.
type definitions struct {
	mu     sync.Mutex
	byName map[string]definition
}

type definition struct {
	value  ir.Attr
	offset int
}

// Define records that a name stands for a type or attribute throughout the text, and reports whether that agrees with
// what came before the offset. The name should begin with that of its dialect.
func (p *Parser) Define(name string, value ir.Attr, offset int) bool {
	d := &p.definitions
	d.mu.Lock()
	defer d.mu.Unlock()
	first, known := d.byName[name]
	if known && (first.offset < offset || p.speculative && first.value != value) {
		return first.value == value
	}
	if d.byName == nil {
		d.byName = map[string]definition{}
	}
	d.byName[name] = definition{value, offset}
	return true
}

// Nested runs read one level deeper. Syntax that recurses by itself calls it, so that MaxDepth holds.
func (p *Parser) Nested(read func()) {
	p.enter()
	read()
	p.leave()
}
