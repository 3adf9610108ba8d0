package asm

import (
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/spelling"
)

// An OpParser is a view that reads its own custom syntax. The method is called on the zero view.
type OpParser interface {
	// Parse reads what follows the op's name into s, whose kind and location are set. Result types that it leaves out
	// are inferred, if the op can do that.
	Parse(p *Parser, s *ir.State)
}

// An OpUpgrader is a view whose op was once written with parts that it no longer has.
type OpUpgrader interface {
	// Upgrade adjusts what was read, in either form, before the op is made. The method is called on the zero view.
	Upgrade(s *ir.State)
}

// A syntax is how one kind of op is read and written.
type syntax struct {
	kind     *ir.OpKind
	format   *format    // Nil if the op has none.
	parser   OpParser   // Nil if the view is none.
	upgrader OpUpgrader // Likewise.
	infers   bool
	printAs  []string // The name of each group of results, or nil if all are numbered.
}

func syntaxOf(kind *ir.OpKind) *syntax { return ir.Memo(kind, compileSyntax) }

func compileSyntax(kind *ir.OpKind) *syntax {
	s, def := &syntax{kind: kind}, kind.Def()
	s.parser, _ = ir.Implements[OpParser](kind)
	s.upgrader, _ = ir.Implements[OpUpgrader](kind)
	_, s.infers = ir.Implements[ir.TypeInferrer](kind)
	s.infers = s.infers || kind.DerivesResultTypes() && len(def.Results) > 0
	if def.Format != "" {
		s.format = compileFormat(kind, s.infers)
	}
	for _, result := range def.Results {
		if result.PrintAs != "" {
			s.printAs = append(s.printAs, result.PrintAs)
		} else if len(def.Results) > 1 {
			s.printAs = append(s.printAs, result.Name)
		}
	}
	return s
}

// A frame holds the parts of the op being read at one level of nesting. Frames are reused, so that reading an op
// allocates only the op.
type frame struct {
	state    ir.State
	names    []resultName
	fields   []Field
	operands []Operand
	types    []ir.Type
}

type resultName struct {
	Operand
	count int
}

func (p *Parser) op(block *ir.Block) {
	if p.opDepth == len(p.frames) {
		p.frames = append(p.frames, new(frame))
	}
	f := p.frames[p.opDepth]
	p.opDepth++
	named := p.resultNames(f)
	start, infer := p.pos, false
	outerDialect, outerOp := p.defaultDialect, p.currentOp
	if p.Peek() == '"' {
		p.genericOp(f)
	} else {
		infer = p.customOp(f)
	}
	p.defaultDialect, p.currentOp = outerDialect, outerOp
	if upgrader := syntaxOf(f.state.Kind).upgrader; upgrader != nil {
		upgrader.Upgrade(&f.state)
	}
	f.state.Loc = p.trailingLoc(start)
	p.builder.SetPoint(ir.AtEnd(block))
	results := p.create(&f.state, infer).Results()
	if named > 0 && len(results) == 0 {
		p.Failf(f.names[0].Pos(), "cannot name an operation with no results")
	}
	if named > 0 && named != len(results) {
		p.Failf(f.names[0].Pos(), "operation defines %d results but was provided %d to bind", len(results), named)
	}
	for _, name := range f.names {
		p.define(name.Operand, results[:name.count])
		results = results[name.count:]
	}
	p.opDepth--
}

// GenericOp reads an op in the generic form, whose results have no names, to the end of a block.
func (p *Parser) GenericOp(block *ir.Block) *ir.Op {
	if p.Peek() != '"' {
		p.Expected("operation name in quotes")
	}
	p.enter()
	p.op(block)
	p.leave()
	return block.Last()
}

func (p *Parser) create(s *ir.State, infer bool) *ir.Op {
	if !infer {
		return p.builder.Create(s)
	}
	op, err := p.builder.CreateInferred(s)
	if err != nil {
		p.Fail(err)
	}
	return op
}

// NamesResults reports whether the text gives names to the results of the op that is being read.
func (p *Parser) NamesResults() bool { return len(p.frames[p.opDepth-1].names) > 0 }

func (p *Parser) resultNames(f *frame) (total int) {
	f.names = f.names[:0]
	if !p.AtOperand() {
		return 0
	}
	for more := true; more; more = p.Accept(",") {
		name := resultName{p.valueName(), 1}
		if p.Accept(":") {
			if count := p.Int(); count < 1 || count > MaxSourceSize {
				p.Failf(name.Pos(), "expected named operation to have at least 1 result")
			} else {
				name.count = int(count)
			}
		}
		f.names, total = append(f.names, name), total+name.count
	}
	p.Expect("=")
	return total
}

// lookup returns the syntax of a registered op, or nil.
func (p *Parser) lookup(name string) *syntax {
	found := slotOf(&p.kinds, name)
	if *found == nil {
		*found = &unknownSyntax
		if kind := p.Dialects.Op(name); kind != nil {
			*found = syntaxOf(kind)
		}
	}
	if *found == &unknownSyntax {
		return nil
	}
	return *found
}

var unknownSyntax syntax

// OpName reads the name of an op, as a keyword, and returns its kind.
func (p *Parser) OpName() *ir.OpKind {
	start := p.pos
	return p.genericKind(start, p.Keyword())
}

func (p *Parser) customOp(f *frame) (infer bool) {
	start, name := p.pos, p.PeekKeyword()
	if name == "" {
		p.Expected("operation name in quotes")
	}
	op := p.lookup(name)
	if op == nil && !strings.Contains(name, ".") && p.defaultDialect != "" {
		op = p.lookup(p.defaultDialect + "." + name)
	}
	if op == nil {
		if p.scalarType(name) != nil {
			p.Expected("operation name in quotes") // The type is left over from the op before.
		}
		p.Failf(start, "custom op '%s' is unknown%s", name, p.unknownOpHint(name))
	}
	p.advanceTo(start + len(name))
	s := &f.state
	s.Reset(op.kind, p.LocAt(start))
	def := op.kind.Def()
	p.defaultDialect, p.currentOp = def.DefaultDialect, def.Name
	switch {
	case op.parser != nil:
		op.parser.Parse(p, s)
		return op.infers && len(s.Types) == 0
	case op.format != nil:
		return op.format.parse(p, f)
	}
	p.Failf(start, "'%s' has no custom assembly form; write it in the generic form", def.Name)
	return false
}

func (p *Parser) unknownOpHint(name string) string {
	prefix, _, dotted := strings.Cut(name, ".")
	if dialect, ok := p.Dialects.Dialect(prefix).(ir.OpRefuser); ok && dialect.RefusedOp(name) != "" {
		return ": " + dialect.RefusedOp(name)
	}
	var names []string
	for _, dialect := range p.Dialects {
		for _, kind := range dialect.Ops() {
			names = append(names, kind.Name())
		}
	}
	if !dotted {
		name = "func." + name
	}
	if hint := spelling.Hint(name, names); hint != "" || !dotted || p.Dialects.Dialect(prefix) != nil {
		return hint
	}
	return ": there is no dialect '" + prefix + "' here; write the op in the generic form and pass --allow-unregistered-dialect"
}

func (p *Parser) genericOp(f *frame) {
	start := p.pos
	s := &f.state
	s.Reset(p.genericKind(start, p.StringLit()), p.LocAt(start))
	p.Expect("(")
	f.operands = p.appendOperands(f.operands[:0])
	p.Expect(")")
	if p.Accept("[") {
		p.CommaList(func() { s.Targets(p.Successor()) })
		p.Expect("]")
	}
	if p.Peek() == '<' {
		p.PropDict(s)
	}
	if p.Accept("(") {
		p.CommaList(func() { s.Regions = append(s.Regions, p.Region()) })
		p.Expect(")")
	}
	p.AttrDict(s)
	p.Expect(":")
	typeStart := p.pos
	f.types, s.Types = p.signature(f.types[:0], s.Types)
	if len(f.types) != len(f.operands) {
		p.Failf(typeStart, "expected %d operand types but had %d", len(f.operands), len(f.types))
	}
	s.Operands = p.appendResolved(s.Operands, f.operands, f.types)
}

func (p *Parser) genericKind(start int, name string) *ir.OpKind {
	if op := p.lookup(name); op != nil {
		return op.kind
	}
	known := slotOf(&p.unregistered, name)
	if *known != nil {
		return *known
	}
	switch prefix, _, _ := strings.Cut(name, "."); {
	case name == "":
		p.Failf(start, "empty operation name is invalid")
	case strings.Contains(name, "\x00"):
		p.Failf(start, "null character not allowed in operation name")
	case p.Dialects.Dialect(prefix) != nil && prefix != name:
		p.Failf(start, "dialect '%s' has no op '%s'%s", prefix, name, p.unknownOpHint(name))
	case !p.AllowUnregistered:
		p.Failf(start, "op '%s' belongs to an unregistered dialect; pass --allow-unregistered-dialect to keep it as it is", name)
	}
	*known = ir.UnregisteredKind(name)
	return *known
}
