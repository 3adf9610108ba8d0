package index

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
)

// ArithKind returns the kind of op in the arith dialect that computes the same.
func (op Binary) ArithKind() *ir.OpKind {
	for i := range twins {
		if twins[i].index == op.Kind() {
			return twins[i].arith
		}
	}
	return nil
}

var twins = [...]struct{ index, arith *ir.OpKind }{
	{&AddKind, &arith.AddIKind},
	{&SubKind, &arith.SubIKind},
	{&MulKind, &arith.MulIKind},
	{&DivSKind, &arith.DivSIKind},
	{&DivUKind, &arith.DivUIKind},
	{&CeilDivSKind, &arith.CeilDivSIKind},
	{&CeilDivUKind, &arith.CeilDivUIKind},
	{&FloorDivSKind, &arith.FloorDivSIKind},
	{&RemSKind, &arith.RemSIKind},
	{&RemUKind, &arith.RemUIKind},
	{&MaxSKind, &arith.MaxSIKind},
	{&MaxUKind, &arith.MaxUIKind},
	{&MinSKind, &arith.MinSIKind},
	{&MinUKind, &arith.MinUIKind},
	{&ShlKind, &arith.ShLIKind},
	{&ShrSKind, &arith.ShRSIKind},
	{&ShrUKind, &arith.ShRUIKind},
	{&AndKind, &arith.AndIKind},
	{&OrKind, &arith.OrIKind},
	{&XOrKind, &arith.XOrIKind},
}

// Eval implements arith.Evaluator, for indices of any width.
func (op Binary) Eval(x arith.Bits) (apint.Int, bool) {
	twin, _ := ir.Implements[arith.Evaluator](op.ArithKind())
	return twin.Eval(x)
}

// Eval implements arith.Evaluator.
func (op caster) Eval(x arith.Bits) (apint.Int, bool) {
	if op.Kind() == &CastSKind {
		return x[0].SResize(ir.BitWidth(op.Type())), true
	}
	return x[0].ZResize(ir.BitWidth(op.Type())), true
}

// Eval implements arith.Evaluator, for indices of any width.
func (op CmpOp) Eval(x arith.Bits) (apint.Int, bool) {
	return apint.FromBool(op.Pred().Arith().Holds(x[0], x[1])), true
}
