package asm

import (
	"errors"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
)

// MaxErrors bounds the errors that Parse reports for one text.
const MaxErrors = 20

// withOtherErrors adds to a text's first error one for each other function that has any, in its syntax or else in what
// it says.
func withOtherErrors(first error, source *ir.Source, config Config) error {
	all, broken := syntaxErrors(first, source, config)
	if len(broken) > 0 && len(all) < MaxErrors {
		all = append(all, verifyOthers(broken, source, config)...)
		slices.SortStableFunc(all, func(a, b error) int { return offsetOf(a) - offsetOf(b) })
	}
	if len(all) == 1 {
		return first
	}
	return errors.Join(all[:min(len(all), MaxErrors)]...)
}

// syntaxErrors also returns where the functions that have them start. A function needs nothing from outside but
// aliases, so each that starts a line is read again by itself, and no error follows from another.
func syntaxErrors(first error, source *ir.Source, config Config) (all []error, broken []int) {
	all = []error{first}
	f := newFile(source, config)
	p := newParser(f, 0)
	for !p.atEnd() && len(all) < MaxErrors {
		start := p.pos
		switch {
		case p.atAliasDefinition():
			if p.try(p.aliasDefinition) != nil {
				return all, nil
			}
		case p.atFunction():
			err := p.try(func() { p.op(new(ir.Block)); p.checkValuesDefined() })
			if err == nil {
				continue
			}
			if broken = append(broken, start); offsetOf(err) != offsetOf(first) {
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
	return all, broken
}

// verifyOthers reads the text with the broken functions blanked out, so that the others have their true surroundings.
// It verifies those one by one, which leaves out their uses of symbols.
func verifyOthers(broken []int, source *ir.Source, config Config) (all []error) {
	text := []byte(source.Text)
	for _, start := range broken {
		for i, end := start, functionEnd(source.Text, start); i < end; i++ {
			if text[i] != '\n' {
				text[i] = ' '
			}
		}
	}
	_ = run(&ir.Source{Name: source.Name, Text: string(text)}, config, func(p *Parser) {
		ir.WalkPre(p.topLevel(), func(op *ir.Op) ir.WalkAction {
			if !isFunction(op.Kind()) {
				return ir.Advance
			}
			if err := ir.Verify(op, config.Dialects...); err != nil {
				all = append(all, err)
			}
			return ir.Skip
		})
	})
	return all
}

// functionEnd goes by indentation, since the brackets of a broken function may not match.
func functionEnd(text string, start int) (end int) {
	column := start - strings.LastIndexByte(text[:start], '\n') - 1
	end = start
	for line := range strings.Lines(text[start:]) {
		content := strings.TrimLeft(line, " \t\r\n")
		indent := len(line) - len(content)
		if end > start && indent <= column && content != "" && content[0] != '^' && content[0] != '/' {
			if indent == column && content[0] == '}' {
				end += len(line)
			}
			break
		}
		end += len(line)
	}
	return end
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
	return op != nil && isFunction(op.kind)
}

func isFunction(kind *ir.OpKind) bool {
	_, callable := ir.Implements[ir.Callable](kind)
	return callable && kind.Def().Flags&ir.IsolatedFromAbove != 0
}
