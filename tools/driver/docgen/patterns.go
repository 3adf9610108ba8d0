package docgen

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// addPatterns gives each tag a page, which holds the examples that name it first, and each fixture a page.
func (s site) addPatterns(examples []*example, all fixtures) {
	byTag := map[string][]*example{}
	for _, e := range examples {
		if len(e.tags) > 0 {
			byTag[e.tags[0]] = append(byTag[e.tags[0]], e)
		}
	}
	var rows [][]string
	for _, tag := range slices.Sorted(maps.Keys(byTag)) {
		title := prose(strings.ToUpper(tag[:1]) + strings.ReplaceAll(tag[1:], "-", " "))
		p := s.newPage("patterns/"+tag+".md", title)
		for _, e := range byTag[tag] {
			p.example(2, e)
			var links []string
			for _, tag := range e.tags {
				links = append(links, link(code(tag), "../fixtures/index.md#"+tag))
			}
			p.paragraph("Whole kernels with the same tag: " + strings.Join(links, ", ") + ".")
		}
		rows = append(rows, []string{link(title, tag+".md"), strconv.Itoa(len(byTag[tag]))})
	}
	index := s.newPage("patterns/index.md", "Patterns")
	index.paragraph("What the compiler makes of each piece of a Triton kernel. Every pattern is a test, shown with its real output.")
	index.table([]string{"Topic", "Patterns"}, rows)
	s.addFixtures(all)
}

func (s site) addFixtures(all fixtures) {
	byTag := map[string][]string{}
	for _, f := range all {
		p := s.newPage("fixtures/"+f.name+".md", code(f.name))
		p.block("mlir", "", f.text)
		for _, tag := range f.tags {
			byTag[tag] = append(byTag[tag], link(code(f.name), f.name+".md"))
		}
	}
	index := s.newPage("fixtures/index.md", "Fixtures")
	index.paragraph("Whole kernels, by tag. The tests compile each one, run it, and compare its numbers with a formula.")
	for _, tag := range slices.Sorted(maps.Keys(byTag)) {
		index.heading(2, prose(tag))
		index.paragraph(strings.Join(byTag[tag], ", "))
	}
}

func (p *page) example(level int, e *example) {
	if e.refused {
		p.heading(level, "Refused: "+prose(e.title))
	} else {
		p.heading(level, prose(e.title))
	}
	if e.spyreOnly {
		p.paragraph("!!! warning \"Spyre only\"\n    This pattern fails on stock Triton.")
	}
	p.paragraph(withoutHTML(strings.TrimSpace(e.text)))
	p.block("mlir", inputName, e.input)
	p.block("sh", "", e.command)
	if e.refused {
		p.block("text", "Error", e.output)
	} else if strings.TrimSpace(e.output) != "" {
		p.block("mlir", "Output", e.output)
	}
}
