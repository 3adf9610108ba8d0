package docgen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
)

func (s site) addDialects(dialects ir.Registry) {
	var rows [][]string
	for _, dialect := range dialects {
		name := dialect.Name()
		rows = append(rows, []string{link(code(name), name+".md"), strconv.Itoa(len(dialect.Ops()))})
		p := s.newPage("dialects/"+name+".md", code(name))
		byName := func(a, b *ir.OpKind) int { return cmp.Compare(a.Name(), b.Name()) }
		for _, kind := range slices.SortedFunc(slices.Values(dialect.Ops()), byName) {
			p.op(kind)
		}
		p.enums(dialect.Enums())
	}
	index := s.newPage("dialects/index.md", "Dialects")
	index.table([]string{"Dialect", "Ops"}, rows)
}

func (p *page) op(kind *ir.OpKind) {
	def := kind.Def()
	p.heading(2, code(def.Name))
	p.paragraph(prose(def.Doc))
	if def.Example != "" {
		p.block("mlir", "", def.Example)
	}
	var rows [][]string
	add := func(name, role string, arity ir.Arity, holds string) {
		role = [...]string{ir.Single: role, ir.Optional: "optional " + role, ir.Variadic: role + "s"}[arity]
		rows = append(rows, []string{code(name), role, holds})
	}
	values := func(role string, defs []ir.ValueDef) {
		for _, value := range defs {
			holds := "any type"
			if value.Type != nil {
				holds = prose(value.Type.Summary)
			}
			add(value.Name, role, value.Arity, holds)
		}
	}
	values("operand", def.Operands)
	for i, prop := range def.Props {
		arity, holds := ir.Single, prose(prop.Attr.Describe())
		if value := kind.Default(i); value != nil {
			holds += "; by default " + code(ir.Text(value))
		} else if prop.Optional {
			arity = ir.Optional
		}
		add(prop.Name, "property", arity, holds)
	}
	values("result", def.Results)
	for _, region := range def.Regions {
		add(region.Name, "region", region.Arity, "")
	}
	for _, successor := range def.Successors {
		add(successor.Name, "successor", successor.Arity, "")
	}
	p.table([]string{"Name", "Is", "Holds"}, rows)
}

func (p *page) enums(enums []*ir.EnumDef) {
	var rows [][]string
	for _, enum := range enums {
		var keywords []string
		for _, c := range enum.Cases {
			keywords = append(keywords, code(c.Keyword))
		}
		if enum.Name != "" {
			rows = append(rows, []string{code("#" + enum.Name), strings.Join(keywords, ", ")})
		}
	}
	if rows != nil {
		p.heading(2, "Enum attributes")
		p.table([]string{"Attribute", "Keywords"}, rows)
	}
}

// addPasses gives each pass a page, with the examples that run it and are not among the patterns.
func (s site) addPasses(passes []pass.Entry, examples []*example) {
	var pipelineRows, passRows [][]string
	byName := func(a, b pass.Entry) int { return cmp.Compare(a.Info().Name, b.Info().Name) }
	for _, entry := range slices.SortedFunc(slices.Values(passes), byName) {
		info := entry.Info()
		if row := []string{link(code(info.Name), info.Name+".md"), prose(info.Doc)}; info.IsPipeline {
			pipelineRows = append(pipelineRows, row)
		} else {
			passRows = append(passRows, row)
		}

		p := s.newPage("passes/"+info.Name+".md", code(info.Name))
		p.paragraph(prose(info.Doc))
		for _, alias := range info.Aliases {
			p.paragraph("Also named " + code(alias) + ".")
		}
		var options [][]string
		for _, option := range entry.Options() {
			options = append(options, []string{code(option.Name), code(option.Type), code(option.Value), prose(option.Help)})
		}
		p.table([]string{"Option", "Takes", "Default", "Meaning"}, options)
		for _, e := range examples {
			if len(e.tags) == 0 && e.runs(info.Name) {
				p.example(2, e)
			}
		}
	}
	index := s.newPage("passes/index.md", "Passes")
	index.table([]string{"Pipeline", "What it does"}, pipelineRows)
	index.table([]string{"Pass", "What it does"}, passRows)
}

func (e *example) runs(passName string) bool {
	words := strings.FieldsFunc(e.command, func(r rune) bool { return strings.ContainsRune(` ='"(){},`, r) })
	return slices.ContainsFunc(words, func(word string) bool { return strings.TrimLeft(word, "-") == passName })
}
