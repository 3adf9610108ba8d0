// Package arith declares constants, and integer and float arithmetic on scalars, vectors and tensors.
package arith

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the arith dialect.
type Dialect struct{}

const (
	elementwise      = ir.NoEffect | ir.Elementwise | ir.Mappable
	boolLikeOperands = "result type has i1 element type and same shape as operands"
)

var comparison = ir.OpDef{
	Results: []ir.ValueDef{{Name: "result", Type: &ir.AnyBoolLike}},
	Flags:   elementwise | ir.Speculatable | ir.SameTypeOperands,
	Traits:  []ir.Trait{ir.TypeFrom{To: "result", From: "lhs", Derive: ir.BoolLike, Summary: boolLikeOperands}},
}

var constantOp = ir.OpDef{
	Name:    "arith.constant",
	Doc:     "Gives a number, or a vector or tensor of numbers.",
	Example: "%c42_i32 = arith.constant 42 : i32",
	Results: []ir.ValueDef{{Name: "result"}},
	Props:   []ir.PropDef{{Name: "value", Attr: &ir.AnyTyped}},
	Flags:   ir.Pure | ir.ConstantLike,
	Traits:  []ir.Trait{ir.SameType{"value", "result"}},
	Format:  "attr-dict $value",
}

var selectOp = ir.OpDef{
	Name:     "arith.select",
	Doc:      "Chooses between two values: as a whole if the condition is an i1, or else element by element.",
	Example:  "%r = arith.select %c, %a, %b : i32",
	Operands: []ir.ValueDef{{Name: "condition", Type: &ir.AnyBoolLike}, {Name: "true_value"}, {Name: "false_value"}},
	Results:  []ir.ValueDef{{Name: "result"}},
	Flags:    elementwise | ir.Speculatable,
	Traits:   []ir.Trait{ir.SameType{"true_value", "false_value", "result"}, ir.Check(verifyConditionShape)},
}

// Parse reads the operands, the condition's type unless it is i1, and the result's.
func (SelectOp) Parse(p *asm.Parser, s *ir.State) {
	var operands [3]asm.Operand
	for i := range operands {
		if i > 0 {
			p.Expect(",")
		}
		operands[i] = p.Operand()
	}
	p.AttrDict(s)
	condition, result := ir.Type(ir.I1), p.ColonType()
	if p.Accept(",") {
		condition, result = result, p.Type()
	}
	s.Group(p.Resolve(operands[0], condition), p.Resolve(operands[1], result), p.Resolve(operands[2], result)).Returns(result)
}

// Print writes what Parse reads.
func (op SelectOp) Print(p *asm.Printer) {
	p.Write(" ")
	p.Operands(op.Operands())
	p.AttrDict(op.Op)
	p.Write(" : ")
	if condition := op.Condition().Type(); condition != ir.I1 {
		p.Type(condition)
		p.Write(", ")
	}
	p.Type(op.Type())
}

func verifyConditionShape(op *ir.Op) error {
	condition := op.Operand(0).Type()
	if condition == ir.I1 || ir.Isa[ir.Shaped](op.Type()) && slices.Equal(ir.ShapeOf(condition), ir.ShapeOf(op.Type())) {
		return nil
	}
	return op.Errorf("failed to verify that condition is signless i1 or has matching shape")
}

// Verify implements ir.Verifier.
func (op SelectOp) Verify() error {
	condition := op.Condition().Type()
	if condition == ir.I1 {
		return nil
	}
	if want := ir.BoolLike(op.Type()); condition != want {
		return op.Errorf("expected condition type to have the same shape as the result type, expected %v, but got %v", want, condition)
	}
	return nil
}
