package pass

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/spelling"
)

// maxNesting bounds the depth of a textual pipeline.
const maxNesting = 100

// Lookup returns the pass or pipeline with that name or alias, or nil.
func (m *Manager) Lookup(name string) Entry {
	for _, entry := range m.Passes {
		if info := entry.Info(); info.Name == name || slices.Contains(info.Aliases, name) {
			return entry
		}
	}
	return nil
}

// Find is Lookup, but fails with the nearest name.
func (m *Manager) Find(name string) (Entry, error) {
	if entry := m.Lookup(name); entry != nil {
		return entry, nil
	}
	return nil, fmt.Errorf("'%s' does not refer to a registered pass or pass pipeline%s", name, didYouMean(name, m.Names()))
}

// Names returns the names and aliases of every pass and pipeline.
func (m *Manager) Names() (names []string) {
	for _, entry := range m.Passes {
		info := entry.Info()
		names = append(append(names, info.Name), info.Aliases...)
	}
	return names
}

// ParsePipeline reads a pipeline that names the op it runs on, or [AnyOp]: "builtin.module(func.func(cse))".
func (m *Manager) ParsePipeline(text string) (opName string, steps []Step, err error) {
	p := newParser(m, text)
	if steps, err = p.all(); err != nil {
		return "", nil, err
	}
	if len(steps) != 1 || !steps[0].isNest() {
		return "", nil, p.errorf(0, "expected pass pipeline to be wrapped with the anchor operation type, e.g. 'builtin.module(...)'")
	}
	opName, steps = steps[0].Nested()
	return opName, steps, nil
}

// ParseSteps reads a list of passes, named pipelines and nests: "cse,func.func(canonicalize{top-down=false})".
func (m *Manager) ParseSteps(text string) ([]Step, error) { return newParser(m, text).all() }

type parser struct {
	manager *Manager
	text    string
	pos     int
}

func newParser(m *Manager, text string) *parser { return &parser{manager: m, text: text} }

func (p *parser) errorf(pos int, format string, args ...any) error {
	origin := ir.Origin{Source: &ir.Source{Name: "<pipeline>", Text: p.text}}
	return ir.Errorf(origin.At(pos), format, args...)
}

// peek skips spaces, and returns the next byte, or 0 at the end.
func (p *parser) peek() byte {
	if p.pos = len(p.text) - len(strings.TrimLeft(p.text[p.pos:], " \t\r\n")); p.pos == len(p.text) {
		return 0
	}
	return p.text[p.pos]
}

func (p *parser) all() ([]Step, error) {
	steps, err := p.list(AnyOp, 0)
	switch {
	case err != nil:
		return nil, err
	case p.peek() == ')':
		return nil, p.errorf(p.pos, "encountered extra closing ')' creating unbalanced parentheses while parsing pipeline")
	case p.pos < len(p.text):
		return nil, p.errorf(p.pos, "expected ',' after parsing pipeline")
	}
	return steps, nil
}

func (p *parser) list(anchor string, depth int) (steps []Step, err error) {
	if next := p.peek(); next == ')' || next == 0 {
		return nil, nil
	}
	for {
		step, err := p.step(anchor, depth)
		if err != nil {
			return nil, err
		}
		if steps = append(steps, step); p.peek() != ',' {
			return steps, nil
		}
		p.pos++
	}
}

func (p *parser) step(anchor string, depth int) (Step, error) {
	p.peek()
	start := p.pos
	for p.pos < len(p.text) && strings.IndexByte(",(){} \t\r\n", p.text[p.pos]) < 0 {
		p.pos++
	}
	name, options := p.text[start:p.pos], ""
	if name == "" {
		return Step{}, p.errorf(start, "expected the name of a pass or an op")
	}
	switch p.peek() {
	case '(':
		return p.nest(name, start, depth+1)
	case '{':
		end := closing(p.text, p.pos)
		if end < 0 {
			return Step{}, p.errorf(p.pos, "missing closing '}' while processing pass options")
		}
		options, p.pos = p.text[p.pos+1:end], end+1
	}
	entry, err := p.manager.Find(name)
	if err != nil {
		return Step{}, p.errorf(start, "%v", err)
	}
	step, err := entry.Configure(options)
	if err != nil {
		return Step{}, p.errorf(start, "%v", err)
	}
	if only, named := step.on.(OpNamed); named && anchor != AnyOp && string(only) != anchor {
		return Step{}, p.errorf(start, "pass '%s' is restricted to '%s', not '%s'; did you intend to nest, as in %[2]s(%[1]s)?", name, only, anchor)
	}
	return step, nil
}

func (p *parser) nest(name string, start, depth int) (Step, error) {
	if depth > maxNesting {
		return Step{}, p.errorf(start, "the pipeline nests more than %d deep", maxNesting)
	}
	if name != AnyOp {
		kind := p.manager.Dialects.Op(name)
		if kind == nil {
			return Step{}, p.errorf(start, "'%s' does not refer to a registered op%s", name, didYouMean(name, p.anchors()))
		}
		if !isAnchor(kind) {
			return Step{}, p.errorf(start, "passes cannot run on '%s', which is not isolated from above", name)
		}
	}
	open := p.pos
	p.pos++
	steps, err := p.list(name, depth)
	switch next := p.peek(); {
	case err != nil:
		return Step{}, err
	case next == 0:
		return Step{}, p.errorf(open, "encountered unbalanced parentheses while parsing pipeline")
	case next != ')':
		return Step{}, p.errorf(p.pos, "expected ',' after parsing pipeline")
	}
	p.pos++
	return Nest(name, steps...), nil
}

func isAnchor(kind *ir.OpKind) bool { return kind.Def().Flags&ir.IsolatedFromAbove != 0 }

func (p *parser) anchors() []string {
	names := []string{AnyOp}
	for _, dialect := range p.manager.Dialects {
		for _, kind := range dialect.Ops() {
			if isAnchor(kind) {
				names = append(names, kind.Name())
			}
		}
	}
	return names
}

func didYouMean(word string, candidates []string) string {
	if nearest := spelling.Nearest(word, candidates); nearest != "" {
		return "; did you mean '" + nearest + "'?"
	}
	return ""
}
