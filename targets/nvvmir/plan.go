package nvvmir

import (
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/nvvm"
	"github.com/strata-compiler/strata/dialects/record"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/targets/llvmir"
)

// A rule turns an op into a call. Of those for one kind of op, the first that applies is used.
//
// Rules name fields, which are operands and properties. A field's word is what [wordOf] returns.
type rule struct {
	kind *ir.OpKind
	// when limits the rule to ops whose field has a word ("x"), or a given one ("x=cta").
	when string
	// name follows "llvm.nvvm.". In it {x} is the word of x, {x?text} is the text if x has a word, and
	// {x:cta=text,gpu=text} is the text for that word, or nothing.
	name string
	// args lists the fields to pass, and defaults to all operands. "x?" is whether x is present, "x|1" is 1 if it is
	// absent, and "x!" must be a constant.
	args string
	// returns is the intrinsic's result type, if that is not the op's.
	returns ir.Type
	// adjust does what the rest cannot say.
	adjust func(*call)
}

// A call is an intrinsic's, before it is written.
type call struct {
	*llvmir.Writer
	op      *ir.Op
	name    string
	args    []llvmir.Value
	returns ir.Type
}

// A plan is a rule, parsed.
type plan struct {
	*rule
	condition choice
	parts     []part
	arguments []argument
}

// A part of a name is some text, and what a field adds to it.
type part struct {
	text    string
	field   ir.Field
	choices []choice
}

// A choice gives a text if its field has the word; or, without one, any word.
type choice struct {
	field      ir.Field
	word, text string
}

type argument struct {
	field    ir.Field
	modifier byte
	fallback int64
}

func plansFor(kind *ir.OpKind) *[]plan {
	def, plans := kind.Def(), []plan{}
	if _, ok := ir.Implements[register](kind); ok {
		name := strings.Replace(strings.TrimPrefix(def.Name, "nvvm."), ".smem.size", "_smem_size", 1)
		plans = append(plans, parseRule(def, &rule{name: name, adjust: checkWidth}))
	}
	for i := range rules {
		if rules[i].kind == kind {
			plans = append(plans, parseRule(def, &rules[i]))
		}
	}
	return &plans
}

func parseRule(def *ir.OpDef, r *rule) plan {
	fieldOf := func(name string) ir.Field {
		field := def.Field(name)
		if field == ir.NoField && name != "" {
			panic("nvvmir: " + def.Name + " has no " + name)
		}
		return field
	}
	name, word, _ := strings.Cut(r.when, "=")
	p := plan{rule: r, condition: choice{field: fieldOf(name), word: word}}
	for piece := range strings.SplitSeq(r.name, "}") {
		text, hole, _ := strings.Cut(piece, "{")
		name, rest, _ := strings.Cut(strings.Replace(hole, "?", ":=", 1), ":")
		next := part{text: text, field: fieldOf(name)}
		for item := range strings.FieldsFuncSeq(rest, func(r rune) bool { return r == ',' }) {
			word, text, _ := strings.Cut(item, "=")
			next.choices = append(next.choices, choice{next.field, word, text})
		}
		p.parts = append(p.parts, next)
	}
	for item := range strings.FieldsSeq(r.args) {
		end := strings.IndexAny(item+" ", "?|! ")
		next := argument{field: fieldOf(item[:end]), modifier: (item + " ")[end]}
		if next.modifier == '|' {
			next.fallback, _ = strconv.ParseInt(item[end+1:], 10, 64)
		}
		p.arguments = append(p.arguments, next)
	}
	return p
}

func (c choice) holds(op *ir.Op) bool {
	word := wordOf(op, c.field)
	return word != "" && (c.word == "" || c.word == word)
}

func (p *plan) applies(op *ir.Op) bool { return p.when == "" || p.condition.holds(op) }

// wordOf returns the word of a field, which is "" if that is absent or false. That of an enum is its keyword, of a
// pointer its memory, of another value its type, of several values their count, and of a shape "m8n8".
func wordOf(op *ir.Op, field ir.Field) string {
	def, i := op.Def(), int(field)
	if i >= def.NumValueFields() {
		return propertyWord(ir.PropOrDefault(op, i-def.NumValueFields()))
	}
	switch values := op.OperandGroup(i); {
	case len(values) == 0:
		return ""
	case def.Operands[i].Arity == ir.Variadic:
		return strconv.Itoa(len(values))
	case llvm.IsPointer(values[0].Type()):
		return nvvm.SpaceOf(values[0]).String()
	default:
		return ir.Text(values[0].Type())
	}
}

func propertyWord(a ir.Attr) string {
	switch a := a.(type) {
	case nil:
		return ""
	case *ir.EnumAttr:
		return strings.TrimPrefix(string(a.Enum.Append(nil, a.Value)), "shape_")
	case *record.Attr:
		word := ""
		for _, field := range a.Def.Fields {
			word += field.Name + propertyWord(a.Field(field.Name))
		}
		return word
	case ir.Type:
		return nvvm.NarrowName(a)
	case *ir.IntegerAttr:
		if a.Type() != ir.Type(ir.I1) {
			return strconv.FormatInt(a.Int64(), 10)
		}
		if ir.IsZero(a) {
			return ""
		}
	}
	return "true"
}

func (p *plan) nameFor(op *ir.Op) string {
	name := append(make([]byte, 0, 96), "llvm.nvvm."...)
	for _, part := range p.parts {
		if name = append(name, part.text...); part.field != ir.NoField && part.choices == nil {
			name = append(name, wordOf(op, part.field)...)
		}
		for _, choice := range part.choices {
			if choice.holds(op) {
				name = append(name, choice.text...)
				break
			}
		}
	}
	return string(name)
}

func (p *plan) translate(w *llvmir.Writer, op *ir.Op) {
	c := call{Writer: w, op: op, name: p.nameFor(op), returns: p.returns}
	if c.returns == nil && len(op.Results()) > 0 {
		c.returns = op.Type()
	}
	if p.args == "" {
		c.args = w.Values(op.Operands())
	} else {
		c.args = make([]llvmir.Value, 0, len(op.Operands())+len(p.arguments))
	}
	for _, arg := range p.arguments {
		c.pass(arg)
	}
	if p.adjust != nil {
		p.adjust(&c)
	}
	if result := w.CallFor(op, c.name, c.returns, c.args...); len(op.Results()) > 0 {
		w.Define(op.Out(), c.fit(result, op.Type()))
	}
}

func (c *call) pass(arg argument) {
	def, i := c.op.Def(), int(arg.field)
	if i >= def.NumValueFields() {
		i -= def.NumValueFields()
		c.args = append(c.args, c.immediate(def.Props[i].Attr, ir.PropOrDefault(c.op, i)))
		return
	}
	operands := c.op.OperandGroup(i)
	if arg.modifier == '?' {
		c.args = append(c.args, llvmir.Bool(len(operands) > 0))
		return
	}
	if arg.modifier == '|' && len(operands) == 0 {
		c.args = append(c.args, llvmir.Int(def.Operands[i].Type.Exactly, arg.fallback))
	}
	for _, operand := range operands {
		value := c.Value(operand)
		if _, constant := value.Int64(); arg.modifier == '!' && !constant {
			c.Failf("'%s' needs a constant for its operand '%s'", c.op.Name(), def.Operands[i].Name)
		}
		c.args = append(c.args, value)
	}
}

// limit checks an operand, if the op has it, that a rule has marked as a constant.
func (c *call) limit(name string, low, high int64) {
	if operand := nvvm.OperandNamed(c.op, name); operand != nil {
		if n, _ := c.Value(operand).Int64(); n < low || n > high {
			c.Failf("'%s' needs its operand '%s' to be from %d to %d, but it is %d", c.op.Name(), name, low, high, n)
		}
	}
}

func (c *call) immediate(kind ir.AttrConstraint, a ir.Attr) llvmir.Value {
	spelling := kind.Spelling()
	switch {
	case spelling.Unit:
		return llvmir.Bool(a != nil)
	case spelling.Enum == nil:
		return c.Constant(a, spelling.Type)
	case spelling.Name == "nvvm.cta_group" && a != nil: // LLVM takes the number of blocks, or 0 for none stated.
		return llvmir.Int(ir.I32, int64(spelling.Enum.ValueOf(a))+1)
	}
	return llvmir.Int(ir.I32, int64(spelling.Enum.ValueOf(a)))
}

// fit converts between the type that an op has for some bits and the type that its intrinsic has. Of a pair, the op
// wants the second; and it may want a struct of one.
func (c *call) fit(v llvmir.Value, to ir.Type) llvmir.Value {
	switch {
	case v.Type == to:
		return v
	case llvm.IsAggregate(v.Type):
		return c.ExtractValue(v, 1)
	case llvm.IsAggregate(to):
		return c.InsertValue(llvmir.Poison(to), v, 0)
	case llvm.IsPointer(to):
		return c.Cast("addrspacecast", v, to)
	case llvm.BitSize(v.Type) < llvm.BitSize(to):
		return c.Cast("zext", v, to)
	case llvm.BitSize(v.Type) > llvm.BitSize(to):
		return c.Cast("trunc", v, to)
	}
	return c.Cast("bitcast", v, to)
}
