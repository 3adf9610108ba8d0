package report

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxLine    = 200
	maxMessage = 4000
)

// excerpt returns a line, trimmed around the byte column if it is long, with a caret beneath.
func excerpt(line string, col int) string {
	caret := min(col-1, len(line))
	if col < 1 { // Only the line is known.
		caret = len(line) - len(strings.TrimLeft(line, " \t"))
	}
	caret = runeStart(line, caret)
	before, after := line[:caret], line[caret:]
	if len(line) > maxLine {
		if len(before) > maxLine/2 {
			before = "..." + before[runeStart(before, len(before)-maxLine/2):]
		}
		after = shorten(after, maxLine-len(before))
	}
	before = printable(before)
	return before + printable(after) + "\n" + strings.Repeat(" ", utf8.RuneCountInString(before)) + "^\n"
}

// runeStart steps back from i to the start of the character there.
func runeStart(text string, i int) int {
	for limit := max(0, i-utf8.UTFMax); i > limit && i < len(text) && !utf8.RuneStart(text[i]); {
		i--
	}
	return i
}

func shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return text[:runeStart(text, limit)] + "..."
}

// printable spells out whatever a terminal would act on rather than show.
func printable(text string) string {
	var out strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == '\t':
			out.WriteString("    ")
		case size == 1 && (r == utf8.RuneError || !unicode.IsGraphic(r)):
			fmt.Fprintf(&out, `\x%02X`, text[0])
		case !unicode.IsGraphic(r):
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			out.WriteRune(r)
		}
		text = text[size:]
	}
	return out.String()
}

// printableMessage indents any further lines, so that none can pass for another diagnostic.
func printableMessage(message string) string {
	lines := strings.Split(shorten(message, maxMessage), "\n")
	for i, line := range lines {
		lines[i] = printable(line)
	}
	return strings.Join(lines, "\n  ")
}
