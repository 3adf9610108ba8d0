package cf

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/asm"
)

// A Case is one arm of a switch.
type Case struct {
	Value apint.Int
	Edge
}

// NewSwitch builds cf.switch.
func NewSwitch(site ir.Site, flag *ir.Value, otherwise Edge, cases []Case) SwitchOp {
	return SwitchOp{describeSwitch(ir.Begin(site, &SwitchKind), flag, otherwise, cases).Finish()}
}

func describeSwitch(s *ir.State, flag *ir.Value, otherwise Edge, cases []Case) *ir.State {
	var operands []*ir.Value
	var values []byte
	sizes := make([]int64, len(cases))
	s.Targets(otherwise.Block)
	for i, c := range cases {
		operands, values, sizes[i] = append(operands, c.Operands...), ir.AppendElement(values, c.Value), int64(len(c.Operands))
		s.Targets(c.Block)
	}
	if len(cases) > 0 {
		s.SetAttr("case_values", ir.DenseFromBytes(ir.Vector([]int64{int64(len(cases))}, flag.Type()), string(values)))
	}
	return s.SetAttr("case_operand_segments", ir.I32Array.Make(sizes)).Group(flag).Group(otherwise.Operands...).Group(operands...)
}

// Cases returns the arms other than the default.
func (op SwitchOp) Cases() []Case {
	cases, operands := make([]Case, len(op.CaseDestinations())), op.CaseOperands()
	for i, size := range op.CaseOperandSegments() {
		cases[i], operands = Case{op.CaseValues().Int(int64(i)), Edge{op.CaseDestinations()[i], operands[:size:size]}}, operands[size:]
	}
	return cases
}

func (op SwitchOp) caseBounds(i int) (start, end int64) {
	for _, size := range op.CaseOperandSegments()[:i+1] {
		start, end = end, end+size
	}
	return start, end
}

// SuccessorOperands implements ir.Branch.
func (op SwitchOp) SuccessorOperands(successor int) []*ir.Value {
	if successor == 0 {
		return op.DefaultOperands()
	}
	start, end := op.caseBounds(successor - 1)
	return op.CaseOperands()[start:end:end]
}

// SetSuccessorOperands implements ir.Branch.
func (op SwitchOp) SetSuccessorOperands(successor int, values []*ir.Value) {
	if successor == 0 {
		op.SetOperandGroup(1, values...)
		return
	}
	start, end := op.caseBounds(successor - 1)
	op.SetOperandGroup(2, slices.Concat(op.CaseOperands()[:start], values, op.CaseOperands()[end:])...)
	sizes := slices.Clone(op.CaseOperandSegments())
	sizes[successor-1] = int64(len(values))
	op.SetCaseOperandSegments(sizes)
}

// successorFor returns the successor that a value of the flag selects.
func (op SwitchOp) successorFor(flag apint.Int) int {
	return 1 + slices.IndexFunc(op.Cases(), func(c Case) bool { return c.Value == flag })
}

// KnownSuccessor implements ir.Branch.
func (op SwitchOp) KnownSuccessor(consts []ir.Attr) *ir.Block {
	if flag, known := ir.UniformInt(consts[0]); known || !op.HasCaseValues() {
		return op.Successors()[op.successorFor(flag)]
	}
	return nil
}

// Verify implements ir.Verifier.
func (op SwitchOp) Verify() error {
	values, total := int64(0), int64(0)
	if op.HasCaseValues() {
		if values = op.CaseValues().Len(); op.CaseValues().ShapedType().Elem() != op.Flag().Type() {
			return op.Errorf("'flag' type (%v) should match case value type (%v)", op.Flag().Type(), op.CaseValues().ShapedType().Elem())
		}
	}
	if cases := len(op.CaseDestinations()); values != int64(cases) {
		return op.Errorf("number of case values (%d) should match number of case destinations (%d)", values, cases)
	}
	sizes := op.CaseOperandSegments()
	for _, size := range sizes {
		total += size
	}
	if int64(len(sizes)) != values || total != int64(len(op.CaseOperands())) || len(sizes) > 0 && slices.Min(sizes) < 0 {
		return op.Errorf("'case_operand_segments' must divide the case operands among the cases")
	}
	return nil
}

// Parse implements asm.OpParser.
func (SwitchOp) Parse(p *asm.Parser, s *ir.State) {
	edge := func() Edge {
		p.Expect(":")
		block, operands, types := p.SuccessorAndOperands()
		return Edge{block, p.ResolveAll(operands, types)}
	}
	flag := p.Operand()
	p.Expect(":")
	flagType := asm.TypeAs[*ir.IntegerType](p)
	p.Expect(",", "[", "default")
	otherwise := edge()
	var cases []Case
	for p.Accept(",") {
		cases = append(cases, Case{p.Scalar(ir.Int(flagType.Width())), edge()})
	}
	p.Expect("]")
	p.AttrDict(describeSwitch(s, p.Resolve(flag, flagType), otherwise, cases))
}

// Print implements asm.OpPrinter.
func (op SwitchOp) Print(p *asm.Printer) {
	p.Put(" ", op.Flag(), " : ", op.Flag().Type(), ", [")
	p.Newline()
	p.Write("  default: ")
	p.SuccessorAndOperands(op.DefaultDestination(), op.DefaultOperands())
	for _, c := range op.Cases() {
		p.Write(",")
		p.Newline()
		p.Write("  ")
		p.Buf = c.Value.AppendDecimal(p.Buf, false)
		p.Write(": ")
		p.SuccessorAndOperands(c.Block, c.Operands)
	}
	if op.HasCaseValues() {
		p.Newline()
	}
	p.Write("]")
	p.AttrDict(op.Op, "case_values", "case_operand_segments")
}
