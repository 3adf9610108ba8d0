package nvvm

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// A label names the brackets that start at an operand. Those without one are inside the brackets before them.
type label struct{ operand, keyword string }

var operandLabels = [...]label{
	{"operandA", "A"}, {"operandB", "B"}, {"operandC", "C"},
	{"sparseMetadata", "sparseMetadata"}, {"sparsitySelector", "selector"}, {"scaleAData", "scaleA"}, {"scaleBData", "scaleB"},
}

// labelAt returns the keyword before an operand, or "".
func labelAt(def *ir.OpDef, i int) string {
	for _, label := range operandLabels {
		if label.operand == def.Operands[i].Name {
			return label.keyword
		}
	}
	return ""
}

func closesBrackets(def *ir.OpDef, i int) bool {
	return i+1 == len(def.Operands) || labelAt(def, i+1) != ""
}

// Parse implements asm.OpParser.
func (Product) Parse(p *asm.Parser, s *ir.State) {
	def := s.Kind.Def()
	groups := make([][]asm.Operand, len(def.Operands))
	for i := range groups {
		if keyword := labelAt(def, i); keyword != "" {
			p.Expect(keyword, "[")
		} else {
			p.Expect(",")
		}
		if groups[i] = []asm.Operand{p.Operand()}; i < 3 && p.Accept(",") {
			groups[i] = append(groups[i], p.Operands()...)
		}
		if closesBrackets(def, i) {
			p.Expect("]")
		}
	}
	p.AttrDict(s)
	if s.Kind == &MmaSpBlockScaleKind {
		s.SetAttr("orderedMetadata", ir.UnitProp.Make(true)) // It has no other form.
	}
	p.Expect(":")
	start, signature := p.Pos(), p.FunctionType()
	types := signature.Inputs()
	if len(types) != 3 || len(signature.Results()) != 1 {
		p.OpFailf(start, "expected one type for each of A, B, C and the result")
	}
	for i, group := range groups {
		if i < len(types) {
			s.Group(p.ResolveEach(group, types[i])...)
		} else {
			s.Group(p.ResolveEach(group, def.Operands[i].Type.Exactly)...)
		}
	}
	s.Returns(signature.Results()...)
	for i, name := range factorProps {
		if elem, implied := impliedElem(types[i], false); s.Attr(name) == nil && implied {
			s.SetAttr(name, elemEnum.Make(elem))
		} else if s.Attr(name) == nil {
			p.OpFailf(start, "attribute %s is not provided explicitly and cannot be inferred", name)
		}
	}
}

// Print implements asm.OpPrinter.
func (op Product) Print(p *asm.Printer) {
	def := op.Def()
	for i := range def.Operands {
		if keyword := labelAt(def, i); keyword != "" {
			p.Put(" ", keyword, "[", op.OperandGroup(i))
		} else {
			p.Put(", ", op.OperandGroup(i))
		}
		if closesBrackets(def, i) {
			p.Write("]")
		}
		if len(def.Operands) == 3 {
			p.Write(" ") // As in MLIR, for nvvm.mma.sync alone.
		}
	}
	typeOf := func(group int) ir.Type { return op.OperandGroup(group)[0].Type() }
	var omitted []string
	for i, name := range factorProps {
		if elem, implied := impliedElem(typeOf(i), false); implied && elem == op.factor(i) {
			omitted = append(omitted, name)
		}
	}
	p.AttrDict(op.Op, omitted...)
	p.Put(" : (", typeOf(0), ", ", typeOf(1), ", ", typeOf(2), ") -> ", op.Type())
}
