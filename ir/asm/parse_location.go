package asm

import (
	"math"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/intern"
	"github.com/strata-compiler/strata/ir/parallel"
)

// A locAlias is a use of loc(#name) on an op or argument, where the definition may come later in the file.
type locAlias struct {
	origin     ir.Origin
	start, end int32 // Of the name.
}

// trailingLoc reads the optional loc(...) after something that started at offset.
func (p *Parser) trailingLoc(offset int) ir.Loc {
	if !p.Accept("loc") {
		return p.LocAt(offset)
	}
	p.Expect("(")
	var origin *ir.Origin
	if name := p.text[p.pos:p.endOf(min(p.pos+1, len(p.text)), classSuffix)]; p.Peek() == '#' && !strings.Contains(name, ".") {
		use := &locAlias{*p.origin, int32(p.pos), int32(p.pos + len(name))}
		origin, p.locAliases = &use.origin, ir.Push(p.locAliases, use)
		p.advanceTo(p.pos + len(name))
	} else {
		origin = &ir.Origin{Source: p.source, Given: p.location()}
	}
	p.Expect(")")
	return origin.At(offset)
}

func (p *Parser) resolveLocAliases() {
	all := append(p.adoptedLocs, p.locAliases)
	firstBad := make([]int, len(all))
	parallel.For(len(all), func(_, i int) {
		firstBad[i] = math.MaxInt
		for _, use := range all[i] {
			if a := p.aliases.find(p.text[use.start:use.end]); a != nil {
				use.origin.Given, _ = a.value.(ir.Location)
			}
			if use.origin.Given == nil {
				firstBad[i] = min(firstBad[i], int(use.start))
			}
		}
	})
	if bad := slices.Min(firstBad); bad != math.MaxInt {
		p.Failf(bad, "operation location alias was never defined as a location")
	}
}

// location reads what goes inside loc(...).
func (p *Parser) location() ir.Location {
	p.enter()
	defer p.leave()
	switch start := p.pos; {
	case p.Peek() == '"':
		return p.namedLocation(p.StringLit())
	case p.Peek() == '#':
		location, ok := p.extendedAttr(nil).(ir.Location)
		if !ok {
			p.Failf(start, "expected location attribute")
		}
		return location
	case p.Accept("unknown"):
		return ir.NoLocation
	case p.Accept("callsite"):
		return inBrackets(p, "()", func() ir.Location {
			callee := p.location()
			p.Expect("at")
			return ir.CallSite(callee, p.location())
		})
	case p.Accept("fused"):
		var metadata ir.Attr
		if p.Peek() == '<' {
			metadata = inBrackets(p, "<>", p.Attr)
		}
		return ir.Fused(metadata, ListOf(p, "[]", p.location)...)
	}
	p.Expected("location instance")
	return nil
}

func (p *Parser) namedLocation(name string) ir.Location {
	if !p.Accept(":") {
		child := ir.Location(ir.NoLocation)
		if p.Peek() == '(' {
			child = inBrackets(p, "()", p.location)
		}
		return intern.Value(ir.NameLocation{Name: name, Child: child})
	}
	file := ir.FileLocation{File: name, Line: p.lineOrColumn()}
	if p.Accept(":") {
		file.Col = p.lineOrColumn()
	}
	file.EndLine, file.EndCol = file.Line, file.Col
	if p.Accept("to") {
		if p.Peek() != ':' {
			file.EndLine = p.lineOrColumn()
		}
		p.Expect(":")
		file.EndCol = p.lineOrColumn()
	}
	return intern.Value(file)
}

func (p *Parser) lineOrColumn() uint32 {
	if p.isAt(p.pos, classDigit) {
		if n := p.Int(); n <= math.MaxUint32 {
			return uint32(n)
		}
	}
	p.Expected("integer line or column number in FileLineColRange")
	return 0
}
