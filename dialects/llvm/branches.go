package llvm

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// segment returns one of the lists into which sizes divide values.
func segment(values []*ir.Value, sizes []int64, i int) []*ir.Value {
	start := sum(sizes[:i])
	return values[start : start+sizes[i] : start+sizes[i]]
}

func sum(numbers []int64) (total int64) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// setSegment replaces one of the lists into which the named property divides the op's last group of operands.
func setSegment(op *ir.Op, property string, i int, values []*ir.Value) {
	group, sizes := len(op.Def().Operands)-1, slices.Clone(ir.I32Array.Get(op.Attr(property)))
	old, start := op.OperandGroup(group), sum(sizes[:i])
	op.SetOperandGroup(group, slices.Concat(old[:start], values, old[start+sizes[i]:])...)
	sizes[i] = int64(len(values))
	op.SetAttr(property, ir.I32Array.Make(sizes))
}

func verifySegments(op *ir.Op, property string, count int) error {
	sizes, values := ir.I32Array.Get(op.Attr(property)), op.OperandGroup(len(op.Def().Operands)-1)
	if len(sizes) != count || sum(sizes) != int64(len(values)) || count > 0 && slices.Min(sizes) < 0 {
		return op.Errorf("'%s' must divide %d operands into %d lists", property, len(values), count)
	}
	return nil
}

func verifyWeights(op *ir.Op, weights []int64) error {
	if len(weights) > 0 && len(weights) != len(op.Successors()) {
		return op.Errorf("expects number of branch weights to match number of successors: %d vs %d", len(weights), len(op.Successors()))
	}
	return nil
}

// parseEdge reads a successor, and returns its operands.
func parseEdge(p *asm.Parser, s *ir.State) []*ir.Value {
	block, operands, types := p.SuccessorAndOperands()
	s.Targets(block)
	return p.ResolveAll(operands, types)
}

// opaqueBranch is the part of ir.Branch that is the same for all: constants choose no successor.
type opaqueBranch struct{ *ir.Op }

// KnownSuccessor implements ir.Branch.
func (opaqueBranch) KnownSuccessor([]ir.Attr) *ir.Block { return nil }

// SuccessorOperands implements ir.Branch.
func (op opaqueBranch) SuccessorOperands(i int) []*ir.Value { return op.OperandGroup(1 + i) }

// SetSuccessorOperands implements ir.Branch.
func (op opaqueBranch) SetSuccessorOperands(i int, values []*ir.Value) {
	op.SetOperandGroup(1+i, values...)
}

// SuccessorOperands implements ir.Branch.
func (op BrOp) SuccessorOperands(int) []*ir.Value { return op.Operands() }

// SetSuccessorOperands implements ir.Branch.
func (op BrOp) SetSuccessorOperands(_ int, values []*ir.Value) { op.SetOperandGroup(0, values...) }

// Verify implements ir.Verifier.
func (op CondBrOp) Verify() error { return verifyWeights(op.Op, op.BranchWeights()) }

// NewSwitch builds llvm.switch. values is nil if there are no cases.
func NewSwitch(site ir.Site, flag *ir.Value, otherwise *ir.Block, otherwiseOperands []*ir.Value,
	values *ir.DenseAttr, cases []*ir.Block, caseOperands [][]*ir.Value,
) SwitchOp {
	sizes := make([]int64, len(cases))
	for i, operands := range caseOperands {
		sizes[i] = int64(len(operands))
	}
	return newSwitch(site, flag, otherwiseOperands, slices.Concat(caseOperands...), sizes, otherwise, cases).SetCaseValues(values)
}

// SuccessorOperands implements ir.Branch.
func (op SwitchOp) SuccessorOperands(i int) []*ir.Value {
	if i == 0 {
		return op.DefaultOperands()
	}
	if len(op.CaseOperands()) == 0 {
		return nil
	}
	return segment(op.CaseOperands(), op.CaseOperandSegments(), i-1)
}

// SetSuccessorOperands implements ir.Branch.
func (op SwitchOp) SetSuccessorOperands(i int, values []*ir.Value) {
	if i == 0 {
		op.SetOperandGroup(1, values...)
	} else {
		setSegment(op.Op, "case_operand_segments", i-1, values)
	}
}

// Verify implements ir.Verifier.
func (op SwitchOp) Verify() error {
	cases, values := len(op.CaseDestinations()), op.CaseValues()
	switch {
	case values == nil && cases > 0 || values != nil && values.Len() != int64(cases):
		return op.Errorf("expects number of case values to match number of case destinations")
	case values != nil && values.ShapedType().Elem() != op.Value().Type():
		return op.Errorf("expects case value type to match condition value type")
	}
	if err := verifySegments(op.Op, "case_operand_segments", cases); err != nil {
		return err
	}
	return verifyWeights(op.Op, op.BranchWeights())
}

// Parse implements asm.OpParser.
func (SwitchOp) Parse(p *asm.Parser, s *ir.State) {
	flag := p.Operand()
	p.Expect(":")
	t := asm.TypeAs[*ir.IntegerType](p)
	p.Expect(",")
	otherwise := parseEdge(p, s)
	var values []byte
	var operands []*ir.Value
	sizes := asm.ListOf(p, "[]", func() int64 {
		values = ir.AppendElement(values, p.Scalar(ir.Int(max(64, t.Width()))).SResize(t.Width()))
		p.Expect(":")
		edge := parseEdge(p, s)
		operands = append(operands, edge...)
		return int64(len(edge))
	})
	if len(sizes) > 0 {
		s.SetAttr("case_values", ir.DenseFromBytes(ir.Vector([]int64{int64(len(sizes))}, t), string(values)))
	}
	s.Group(p.Resolve(flag, t)).Group(otherwise...)
	p.AttrDict(s.Group(operands...).SetAttr("case_operand_segments", ir.I32Array.Make(sizes)))
}

// Print implements asm.OpPrinter.
func (op SwitchOp) Print(p *asm.Printer) {
	p.Put(" ", op.Value(), " : ", op.Value().Type(), ", ")
	p.SuccessorAndOperands(op.DefaultDestination(), op.DefaultOperands())
	p.Write(" [")
	for i, block := range op.CaseDestinations() {
		p.Write(keywordIf(i > 0, ","))
		p.Newline()
		p.Buf = append(op.CaseValues().Int(int64(i)).AppendDecimal(append(p.Buf, "  "...), true), ": "...)
		p.SuccessorAndOperands(block, op.SuccessorOperands(i+1))
	}
	p.Newline()
	p.Write("]")
	p.AttrDict(op.Op, "case_values", "case_operand_segments")
}

const indirectSegmentsName = "indbr_operand_segments"

// SuccessorOperands implements ir.Branch.
func (op IndirectBrOp) SuccessorOperands(i int) []*ir.Value {
	return segment(op.SuccOperands(), op.IndbrOperandSegments(), i)
}

// SetSuccessorOperands implements ir.Branch.
func (op IndirectBrOp) SetSuccessorOperands(i int, values []*ir.Value) {
	setSegment(op.Op, indirectSegmentsName, i, values)
}

// Verify implements ir.Verifier.
func (op IndirectBrOp) Verify() error {
	return verifySegments(op.Op, indirectSegmentsName, len(op.Successors()))
}

// Parse implements asm.OpParser.
func (IndirectBrOp) Parse(p *asm.Parser, s *ir.State) {
	s.Group(p.Resolve(p.Operand(), p.ColonType()))
	p.Expect(",")
	var operands []*ir.Value
	sizes := asm.ListOf(p, "[]", func() int64 {
		edge := parseEdge(p, s)
		operands = append(operands, edge...)
		return int64(len(edge))
	})
	p.AttrDict(s.Group(operands...).SetAttr(indirectSegmentsName, ir.I32Array.Make(sizes)))
}

// Print implements asm.OpPrinter.
func (op IndirectBrOp) Print(p *asm.Printer) {
	p.Put(" ", op.Addr(), " : ", op.Addr().Type(), ", [")
	for i, block := range op.Successors() {
		p.Write(keywordIf(i > 0, ","))
		p.Newline()
		p.SuccessorAndOperands(block, op.SuccessorOperands(i))
	}
	if len(op.Successors()) > 0 {
		p.Newline()
	}
	p.Write("]")
	p.AttrDict(op.Op, indirectSegmentsName)
}
