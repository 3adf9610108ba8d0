package asm

import (
	"errors"
	"strings"

	"github.com/strata-compiler/strata/ir"
)

// MaxErrors bounds the errors that Parse reports for one text.
const MaxErrors = 20

// withOtherErrors adds to a text's first error one for each other function that has any. A function needs nothing from
// outside but aliases, so each that starts a line is read again by itself, and no error follows from another.
func withOtherErrors(first error, source *ir.Source, config Config) error {
	all := []error{first}
	f := newFile(source, config)
	p := newParser(f, 0)
	for !p.atEnd() && len(all) < MaxErrors {
		start := p.pos
		switch {
		case p.atAliasDefinition():
			if p.try(p.aliasDefinition) != nil {
				return joined(all)
			}
		case p.atFunction():
			err := p.try(func() { p.op(new(ir.Block)); p.checkValuesDefined() })
			if err == nil {
				continue
			}
			if offsetOf(err) != offsetOf(first) {
				all = append(all, err)
			}
			// The next function may be the very token that was not expected.
			if p = newParser(f, max(start, p.lastEnd)); p.pos == start || !p.atFunction() {
				p.skipLine()
			}
		default:
			p.skipLine()
		}
	}
	return joined(all)
}

func joined(all []error) error {
	if len(all) == 1 {
		return all[0]
	}
	return errors.Join(all...)
}

func offsetOf(err error) int {
	_, offset := ir.Diagnostics(err, ir.Loc{})[0].Loc.Source()
	return offset
}

func (p *Parser) skipLine() {
	line, _, _ := strings.Cut(p.text[p.pos:], "\n")
	p.advanceTo(p.pos + len(line))
}

func (p *Parser) atAliasDefinition() bool {
	return (p.Peek() == '#' || p.Peek() == '!') &&
		strings.HasPrefix(strings.TrimLeft(p.text[p.endOf(p.pos+1, classSuffix):], " \t"), "=")
}

func (p *Parser) atFunction() bool {
	name := p.PeekKeyword()
	if p.Peek() == '"' {
		name = p.text[p.pos+1 : p.endOf(p.pos+1, classSuffix)]
	}
	op := p.lookup(name)
	if op == nil || op.kind.Def().Flags&ir.IsolatedFromAbove == 0 {
		return false
	}
	_, isFunction := ir.Implements[ir.Callable](op.kind)
	return isFunction
}
