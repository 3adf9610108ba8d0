package cf

import (
	"slices"
	"sync/atomic"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/asm"
)

// A Case is one arm of a switch.
type Case struct {
	Value apint.Int
	Edge
}

// A SwitchLike op has the operands, properties, successors and syntax of cf.switch, under any names.
type SwitchLike struct{ *ir.Op }

func (op SwitchLike) caseValues() *ir.DenseAttr { return ir.AnyDense.Get(op.Prop(0)) }
func (op SwitchLike) caseSizes() []int64        { return ir.I32Array.Get(op.Prop(1)) }

// NewSwitch builds cf.switch.
func NewSwitch(site ir.Site, flag *ir.Value, otherwise Edge, cases []Case) SwitchOp {
	return SwitchOp{NewSwitchLike(site, &SwitchKind, flag, otherwise, cases)}
}

// NewSwitchLike builds a switch of any kind.
func NewSwitchLike(site ir.Site, kind *ir.OpKind, flag *ir.Value, otherwise Edge, cases []Case) SwitchLike {
	return SwitchLike{describeSwitch(ir.Begin(site, kind), flag, otherwise, cases).Finish()}
}

func describeSwitch(s *ir.State, flag *ir.Value, otherwise Edge, cases []Case) *ir.State {
	var operands []*ir.Value
	values, sizes := make([]byte, 0, len(cases)*ir.StorageSize(flag.Type())), make([]int64, len(cases))
	s.Targets(otherwise.Block)
	for i, c := range cases {
		operands, values, sizes[i] = append(operands, c.Operands...), ir.AppendElement(values, c.Value), int64(len(c.Operands))
		s.Targets(c.Block)
	}
	if len(cases) > 0 {
		s.Prop(0, ir.DenseFromBytes(ir.Vector([]int64{int64(len(cases))}, flag.Type()), string(values)))
	}
	return s.Prop(1, ir.I32Array.Make(sizes)).Group(flag).Group(otherwise.Operands...).Group(operands...)
}

// Cases returns the arms other than the default.
func (op SwitchLike) Cases() []Case {
	cases := make([]Case, len(op.Successors())-1)
	for i, c := range op.eachCase {
		cases[i] = c
	}
	return cases
}

func (op SwitchLike) eachCase(yield func(int, Case) bool) {
	values, operands := op.caseValues(), op.OperandGroup(2)
	for i, size := range op.caseSizes() {
		if !yield(i, Case{values.Int(int64(i)), Edge{op.Successors()[1+i], operands[:size:size]}}) {
			return
		}
		operands = operands[size:]
	}
}

// caseEnds are the running totals of a switch's sizes.
type caseEnds struct {
	sizes ir.Attr
	ends  []int64
}

// latestEnds spares a walk over every case of a wide switch from adding up the sizes again for each.
var latestEnds atomic.Pointer[caseEnds]

func (op SwitchLike) caseBounds(i int) (start, end int64) {
	const fewCases = 256
	sizes := op.caseSizes()
	if i < fewCases {
		for _, size := range sizes[:i+1] {
			end += size
		}
		return end - sizes[i], end
	}
	known := latestEnds.Load()
	if known == nil || known.sizes != op.Prop(1) {
		known = &caseEnds{op.Prop(1), slices.Clone(sizes)}
		for j := 1; j < len(sizes); j++ {
			known.ends[j] += known.ends[j-1]
		}
		latestEnds.Store(known)
	}
	return known.ends[i-1], known.ends[i]
}

// SuccessorOperands implements ir.Branch.
func (op SwitchLike) SuccessorOperands(successor int) []*ir.Value {
	if successor == 0 {
		return op.OperandGroup(1)
	}
	start, end := op.caseBounds(successor - 1)
	return op.OperandGroup(2)[start:end:end]
}

// SetSuccessorOperands implements ir.Branch.
func (op SwitchLike) SetSuccessorOperands(successor int, values []*ir.Value) {
	if successor == 0 {
		op.SetOperandGroup(1, values...)
		return
	}
	start, end := op.caseBounds(successor - 1)
	op.SetOperandGroup(2, slices.Concat(op.OperandGroup(2)[:start], values, op.OperandGroup(2)[end:])...)
	sizes := slices.Clone(op.caseSizes())
	sizes[successor-1] = int64(len(values))
	op.SetProp(1, ir.I32Array.Make(sizes))
}

// SetAllSuccessorOperands implements rewrite.WideBranch.
func (op SwitchLike) SetAllSuccessorOperands(values [][]*ir.Value) {
	sizes, operands := make([]int64, len(values)-1), slices.Concat(values[1:]...)
	for i := range sizes {
		sizes[i] = int64(len(values[1+i]))
	}
	op.SetOperandGroup(1, values[0]...)
	op.SetOperandGroup(2, operands...)
	op.SetProp(1, ir.I32Array.Make(sizes))
}

// successorFor returns the successor that a value of the flag selects.
func (op SwitchLike) successorFor(flag apint.Int) int {
	for i, c := range op.eachCase {
		if c.Value == flag {
			return 1 + i
		}
	}
	return 0
}

// KnownSuccessor implements ir.Branch.
func (op SwitchLike) KnownSuccessor(consts []ir.Attr) *ir.Block {
	if flag, known := ir.UniformInt(consts[0]); known || op.caseValues() == nil {
		return op.Successors()[op.successorFor(flag)]
	}
	return nil
}

// Verify implements ir.Verifier.
func (op SwitchLike) Verify() error {
	values, total := int64(0), int64(0)
	if op.caseValues() != nil {
		if values = op.caseValues().Len(); op.caseValues().ShapedType().Elem() != op.Operand(0).Type() {
			return op.Errorf("the selector's type (%v) should match case value type (%v)", op.Operand(0).Type(), op.caseValues().ShapedType().Elem())
		}
	}
	if cases := len(op.Successors()) - 1; values != int64(cases) {
		return op.Errorf("number of case values (%d) should match number of case destinations (%d)", values, cases)
	}
	sizes := op.caseSizes()
	for _, size := range sizes {
		total += size
	}
	if int64(len(sizes)) != values || total != int64(len(op.OperandGroup(2))) || len(sizes) > 0 && slices.Min(sizes) < 0 {
		return op.Errorf("'case_operand_segments' must divide the case operands among the cases")
	}
	return nil
}

// Parse implements asm.OpParser.
func (SwitchLike) Parse(p *asm.Parser, s *ir.State) {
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
		cases = ir.Push(cases, Case{p.Scalar(ir.Int(flagType.Width())), edge()})
	}
	p.Expect("]")
	p.AttrDict(describeSwitch(s, p.Resolve(flag, flagType), otherwise, cases))
}

// Print implements asm.OpPrinter.
func (op SwitchLike) Print(p *asm.Printer) {
	p.Put(" ", op.Operand(0), " : ", op.Operand(0).Type(), ", [")
	p.Newline()
	p.Write("  default: ")
	p.SuccessorAndOperands(op.Successors()[0], op.OperandGroup(1))
	for _, c := range op.eachCase {
		p.Write(",")
		p.Newline()
		p.Write("  ")
		p.Buf = c.Value.AppendDecimal(p.Buf, false)
		p.Write(": ")
		p.SuccessorAndOperands(c.Block, c.Operands)
	}
	if op.caseValues() != nil {
		p.Newline()
	}
	p.Write("]")
	p.AttrDict(op.Op, op.Def().Props[0].Name, op.Def().Props[1].Name)
}
