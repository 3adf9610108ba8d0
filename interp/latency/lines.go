package latency

import (
	"strings"

	"github.com/strata-compiler/strata/ir"
)

// A position is a line of a file. The zero position is unknown.
type position struct {
	file string
	line int
}

// lineOf returns the index in m.lines of the line that an op came from: of Python if it names one, or else of the input.
func (m *Meter) lineOf(loc ir.Loc) int {
	var at position
	source, offset := loc.Source()
	if given := ownLine(loc.Given()); given != nil {
		at = position{given.File, int(given.Line)}
	} else if source != nil {
		at.file = source.Name
		at.line, _ = source.Position(offset)
	}
	index, ok := m.lineAt[at]
	if !ok {
		line := Line{File: at.file, Line: at.line}
		line.quote(func(string) *ir.Source { return source })
		index, m.lines = len(m.lines), append(m.lines, line)
		m.lineAt[at] = index
	}
	return index
}

// ownLine returns the innermost place that is in the kernel's own file, so that a call of a library is charged to the caller.
func ownLine(location ir.Location) *ir.FileLocation {
	switch l := location.(type) {
	case *ir.NameLocation:
		return ownLine(l.Child)
	case *ir.CallSiteLocation:
		callee, caller := ownLine(l.Callee), ownLine(l.Caller)
		if callee != nil && (caller == nil || callee.File == caller.File) {
			return callee
		}
		return caller
	}
	return ir.FileOf(location)
}

// quote fills in the line's text, if it has none and open gives its file.
func (l *Line) quote(open func(path string) *ir.Source) {
	const longest = 200
	if l.Text != "" || open == nil {
		return
	}
	if source := open(l.File); source != nil && source.Name == l.File {
		text, _ := source.Line(l.Line)
		l.Text = shorten(strings.TrimSpace(text), longest)
	}
}

func shorten(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-3]) + "..."
	}
	return text
}
