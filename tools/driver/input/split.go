package input

import (
	"strings"

	"github.com/strata-compiler/strata/ir"
)

// SplitMarker is what separates the pieces of a test file, unless a user names another.
const SplitMarker = "// -----"

// Split cuts a text at each marker. The pieces keep the file's line numbers. It warns of a marker that is a little short.
func Split(source *ir.Source, marker string, warn func(*ir.Diagnostic)) []*ir.Source {
	if marker == SplitMarker {
		warnOfNearMisses(source, warn)
	}
	var pieces []*ir.Source
	lines := source.LinesBefore
	for text := range strings.SplitSeq(source.Text, marker) {
		pieces = append(pieces, &ir.Source{Name: source.Name, Text: text, LinesBefore: lines})
		lines += strings.Count(text, "\n")
	}
	return pieces
}

func warnOfNearMisses(source *ir.Source, warn func(*ir.Diagnostic)) {
	origin := &ir.Origin{Source: source}
	offset := 0
	for line := range strings.Lines(source.Text) {
		if text := strings.TrimSpace(line); text == "// ---" || text == "// ----" {
			at := origin.At(offset + strings.Index(line, text))
			warn(&ir.Diagnostic{Severity: ir.SeverityWarning, Loc: at, Message: "near miss with file split marker"})
		}
		offset += len(line)
	}
}
