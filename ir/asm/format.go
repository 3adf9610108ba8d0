package asm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
)

// A format is an op's assembly format, compiled on first use. The language is MLIR's, less its C++ escapes:
//
//	`literal`  ``  ` `  `\n`             keywords, punctuation and spacing
//	$name  operands  regions  successors   what the declaration names
//	type(x)  qualified(x)  functional-type(x, y)  results
//	attr-dict  attr-dict-with-keyword  prop-dict
//	(a b^ c)?  (a^) : (b)?  oilist(`a` $a | `b` $b)
//	custom<Name>(args)  ref(x)             a [Directive]
type format struct {
	def      *ir.OpDef
	elements []element
	// Fields are numbered as ir.Field does, then the regions, the successors, and the lists of all operands and results.
	firstRegion, firstSuccessor, allOperands, allResults, numFields ir.Field

	plainOperands                           ir.Field // How many single operands come before any group.
	spellsAllProps                          bool
	plan                                    []ir.TypeStep
	flatTypes, flatResults                  bool
	inferResults, propDict, segmentOperands bool
	spelled                                 []bool // The properties that attr-dict leaves to other elements.
}

type elementKind uint8

const (
	literalElement elementKind = iota
	spaceElement
	operandElement
	propElement
	regionElement
	successorElement
	typeElement
	functionalTypeElement
	attrDictElement
	propDictElement
	customElement
	groupElement
	oilistElement
)

type element struct {
	kind       elementKind
	text       string // A literal, or attr-dict's keyword.
	printed    string // The literal and any space before it, or the space before any other element.
	field      ir.Field
	arity      ir.Arity
	constraint *ir.TypeConstraint
	spelling   ir.Spelling
	qualified  bool
	isRef      bool
	isAnchor   bool
	directive  *Directive
	children   []element // A group's elements, an oilist's clauses, or a directive's arguments.
	otherwise  []element
	anchor     *element
}

// A formatCompiler panics on a bad format, which is a bug in a declaration.
type formatCompiler struct {
	*format
	kind   *ir.OpKind
	tokens []string
	typed  []bool
}

func compileFormat(kind *ir.OpKind, infers bool) *format {
	def := kind.Def()
	f := &format{def: def, spelled: make([]bool, len(def.Props))}
	f.firstRegion = ir.Field(def.NumValueFields() + len(def.Props))
	f.firstSuccessor = f.firstRegion + ir.Field(len(def.Regions))
	f.allOperands = f.firstSuccessor + ir.Field(len(def.Successors))
	f.allResults, f.numFields = f.allOperands+1, f.allOperands+2
	f.segmentOperands = def.PropIndex(ir.OperandSegmentsName) >= 0

	c := formatCompiler{format: f, kind: kind, tokens: tokenizeFormat(def.Format), typed: make([]bool, def.NumValueFields())}
	if f.elements = c.sequence(); len(c.tokens) > 0 {
		c.fail("unexpected " + c.tokens[0])
	}
	(&spacer{wantsSpace: true}).place(f.elements)
	for int(f.plainOperands) < len(def.Operands) && def.Operands[f.plainOperands].Arity == ir.Single {
		f.plainOperands++
	}
	f.spellsAllProps = !slices.Contains(f.spelled, false)
	f.plan = def.PlanTypes(c.typed)
	if i := slices.Index(c.typed, false); i >= len(def.Operands) && infers {
		f.inferResults = true
	} else if i >= 0 {
		c.fail("nothing gives the type of $" + def.ValueDef(ir.Field(i)).Name)
	}
	return f
}

func tokenizeFormat(text string) []string {
	tokens := make([]string, 0, 32)
	for text = strings.TrimSpace(text); text != ""; {
		length := 1
		if text[0] == '`' {
			length = 2 + strings.IndexByte(text[1:], '`')
		}
		for classes[text[0]]&classSuffix != 0 && length < len(text) && classes[text[length]]&classSuffix != 0 {
			length++
		}
		tokens, text = append(tokens, text[:length]), strings.TrimSpace(text[length:])
	}
	return tokens
}

func (c *formatCompiler) fail(problem string) {
	panic(fmt.Sprintf("asm: the format of %s is wrong: %s", c.def.Name, problem))
}

func (c *formatCompiler) next() string {
	if len(c.tokens) == 0 {
		c.fail("it ends too soon")
	}
	token := c.tokens[0]
	c.tokens = c.tokens[1:]
	return token
}

func (c *formatCompiler) accept(token string) bool {
	return len(c.tokens) > 0 && c.tokens[0] == token && c.next() != ""
}

func (c *formatCompiler) expect(token string) {
	if !c.accept(token) {
		c.fail("expected " + token)
	}
}

func (c *formatCompiler) sequence() (elements []element) {
	for len(c.tokens) > 0 && c.tokens[0] != ")" && c.tokens[0] != "|" {
		e := c.element()
		e.isAnchor = c.accept("^")
		elements = append(elements, e)
	}
	return elements
}

func (c *formatCompiler) arguments() (args []element) {
	for c.expect("("); !c.accept(")"); c.accept(",") {
		args = append(args, c.element())
	}
	return args
}

func (c *formatCompiler) element() element {
	switch token := c.next(); token {
	case "``", "` `", "`\\n`", "`\n`":
		return element{kind: spaceElement, text: strings.ReplaceAll(token[1:len(token)-1], `\n`, "\n")}
	case "attr-dict":
		return element{kind: attrDictElement}
	case "attr-dict-with-keyword":
		return element{kind: attrDictElement, text: " attributes"}
	case "prop-dict":
		c.propDict = true
		return element{kind: propDictElement}
	case "operands":
		return element{kind: operandElement, field: c.allOperands, arity: ir.Variadic}
	case "results":
		return element{kind: operandElement, field: c.allResults, arity: ir.Variadic}
	case "regions":
		return c.variable(c.def.Regions[0].Name)
	case "successors":
		return c.variable(c.def.Successors[0].Name)
	case "type":
		return c.typeOf(c.arguments()[0])
	case "functional-type":
		args := c.arguments()
		return element{kind: functionalTypeElement, children: []element{c.typeOf(args[0]), c.typeOf(args[1])}}
	case "qualified", "ref":
		e := c.arguments()[0]
		e.qualified, e.isRef = token == "qualified", token == "ref"
		return e
	case "custom":
		c.expect("<")
		directive := c.directive(c.next())
		c.expect(">")
		return element{kind: customElement, directive: directive, children: c.arguments()}
	case "oilist":
		return c.oilist()
	case "(":
		return c.group()
	default:
		if token[0] == '`' {
			return element{kind: literalElement, text: token[1 : len(token)-1]}
		}
		return c.variable(strings.TrimPrefix(token, "$"))
	}
}

func (c *formatCompiler) variable(name string) element {
	field := c.def.Field(name)
	if i := int(field) - c.def.NumValueFields(); i >= 0 {
		prop := &c.def.Props[i]
		c.spelled[i] = true
		e := element{kind: propElement, field: field, spelling: prop.Attr.Spelling()}
		if prop.Optional {
			e.arity = ir.Optional
		}
		return e
	}
	if field != ir.NoField {
		def := c.def.ValueDef(field)
		return element{kind: operandElement, field: field, arity: def.Arity, constraint: def.Type}
	}
	if i := slices.IndexFunc(c.def.Regions, func(r ir.RegionDef) bool { return r.Name == name }); i >= 0 {
		return element{kind: regionElement, field: c.firstRegion + ir.Field(i), arity: c.def.Regions[i].Arity}
	}
	if i := slices.IndexFunc(c.def.Successors, func(s ir.SuccessorDef) bool { return s.Name == name }); i >= 0 {
		return element{kind: successorElement, field: c.firstSuccessor + ir.Field(i), arity: c.def.Successors[i].Arity}
	}
	c.fail(name + " is not declared")
	return element{}
}

func (c *formatCompiler) typeOf(e element) element {
	typed := c.typed
	switch operands := len(c.def.Operands); e.field {
	case c.allOperands:
		c.flatTypes, typed = true, typed[:operands]
	case c.allResults:
		c.flatResults, typed = true, typed[operands:]
	default:
		typed = typed[e.field : e.field+1]
	}
	for i := range typed {
		typed[i] = true
	}
	e.kind = typeElement
	return e
}

func (c *formatCompiler) group() element {
	e := element{kind: groupElement, children: c.sequence()}
	if c.expect(")"); c.accept(":") {
		c.expect("(")
		e.otherwise = c.sequence()
		c.expect(")")
	}
	c.expect("?")
	for _, branch := range [...][]element{e.children, e.otherwise} {
		if i := slices.IndexFunc(branch, func(e element) bool { return e.isAnchor }); i >= 0 {
			e.anchor = &branch[i]
		}
	}
	if e.anchor == nil {
		c.fail("an optional group has no ^")
	}
	return e
}

// oilist compiles each clause as a group that is its own anchor.
func (c *formatCompiler) oilist() element {
	e := element{kind: oilistElement}
	for c.expect("("); !c.accept(")"); c.accept("|") {
		e.children = append(e.children, element{kind: groupElement, children: c.sequence()})
	}
	for i := range e.children {
		e.children[i].anchor = &e.children[i]
	}
	return e
}

func (c *formatCompiler) directive(name string) *Directive {
	if provider, ok := c.kind.Dialect.(DirectiveProvider); ok {
		if directive := provider.Directive(name); directive != nil {
			return directive
		}
	}
	if name != "DynamicIndexList" {
		c.fail("its dialect has no directive " + name)
	}
	return &dynamicIndexList
}

// A spacer decides where spaces go. As in MLIR, that depends on the format alone, not on which optional parts print.
type spacer struct{ wantsSpace, afterPunctuation bool }

func (s *spacer) place(elements []element) {
	for i := range elements {
		switch e := &elements[i]; {
		case e.kind == literalElement:
			s.literal(e)
		case e.kind == spaceElement:
			e.printed, s.wantsSpace, s.afterPunctuation = e.text, false, e.text == ""
		case e.kind == attrDictElement || e.kind == propDictElement:
			s.afterPunctuation = false
		case e.kind == groupElement || e.kind == oilistElement:
			s.place(e.children)
			s.place(e.otherwise)
		case !e.spelling.Unit:
			if s.wantsSpace || !s.afterPunctuation {
				e.printed = " "
			}
			s.wantsSpace, s.afterPunctuation = true, false
		}
	}
}

func (s *spacer) literal(e *element) {
	clinging := "<>(){}[],"
	if s.afterPunctuation {
		clinging = ">)}],"
	}
	if e.printed = e.text; s.wantsSpace && (len(e.text) > 1 || !strings.Contains(clinging, e.text)) {
		e.printed = " " + e.text
	}
	s.wantsSpace = len(e.text) > 1 || !strings.Contains("<({[", e.text)
	s.afterPunctuation = classes[e.text[0]]&classLetter == 0
}
