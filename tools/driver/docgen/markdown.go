package docgen

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
)

// A page is Markdown being written.
type page struct{ bytes.Buffer }

func (p *page) paragraph(markdown string) {
	if markdown != "" {
		p.WriteString(markdown + "\n\n")
	}
}

func (p *page) heading(level int, markdown string) {
	p.paragraph(strings.Repeat("#", level) + " " + markdown)
}

// block writes text verbatim, in a fence that nothing in it can close.
func (p *page) block(language, title, text string) {
	fence := strings.Repeat("`", max(3, longestTicks(text)+1))
	if title != "" {
		language += fmt.Sprintf(" title=%q", title)
	}
	p.paragraph(fence + language + "\n" + strings.Trim(text, "\n") + "\n" + fence)
}

// table writes nothing if there are no rows. Cells are Markdown.
func (p *page) table(header []string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	lines := []string{"| " + strings.Join(header, " | ") + " |", strings.Repeat("|---", len(header)) + "|"}
	for _, row := range rows {
		lines = append(lines, "| "+strings.Join(row, " | ")+" |")
	}
	p.paragraph(strings.Join(lines, "\n"))
}

func longestTicks(text string) int {
	n := 0
	for strings.Contains(text, strings.Repeat("`", n+1)) {
		n++
	}
	return n
}

// code shows text verbatim within a line.
func code(text string) string {
	if text == "" {
		return ""
	}
	ticks := strings.Repeat("`", longestTicks(text)+1)
	if len(ticks) > 1 {
		text = " " + text + " "
	}
	return ticks + text + ticks
}

var (
	codeOrProse = regexp.MustCompile("`[^`\n]+`|[^`]+|`")
	escapeAll   = strings.NewReplacer("<", "&lt;", "&", "&amp;", `\`, `\\`, "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "|", `\|`, "{", `\{`, "\n", " ")
	escapeTags  = strings.NewReplacer("<", "&lt;")
)

// prose shows text as it is, apart from its `code spans`.
func prose(text string) string { return outsideCode(text, escapeAll) }

// withoutHTML keeps Markdown, but shows tags as text.
func withoutHTML(markdown string) string { return outsideCode(markdown, escapeTags) }

func outsideCode(text string, replacer *strings.Replacer) string {
	return codeOrProse.ReplaceAllStringFunc(text, func(piece string) string {
		if piece == "`" {
			return "\\`"
		} else if piece[0] == '`' {
			return piece
		}
		return replacer.Replace(piece)
	})
}

func link(markdown, target string) string { return "[" + markdown + "](" + target + ")" }
