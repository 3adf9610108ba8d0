package arith

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
)

// Bits holds one element of each operand of an op. A float is its encoding, and an index has 64 bits.
type Bits [3]apint.Int

// An Evaluator is an element-wise op that gives its meaning on one element, for folds and the interpreter alike.
// Every op of arith, math and index that has operands is one.
type Evaluator interface {
	ir.View
	// Eval returns the element of the first result, or false if it is undefined or poison. It ignores the flags that
	// only permit poison, such as nsw, exact and nnan.
	Eval(x Bits) (apint.Int, bool)
}

// A PairEvaluator is an Evaluator with two results.
type PairEvaluator interface {
	Evaluator
	// EvalSecond is Eval for the second result.
	EvalSecond(x Bits) (apint.Int, bool)
}

// FormatOf returns the format of v's elements, which are floats.
func FormatOf(v *ir.Value) *apfloat.Format { return ir.ElemOf(v.Type()).(*ir.FloatType).Format() }

// Float returns element i, given that operand i of op holds floats.
func (x Bits) Float(op ir.View, i int) apfloat.Float {
	return apfloat.FromBits(FormatOf(op.Operation().Operand(i)), x[i])
}

// Floats applies f to the first two elements, given that op's operands hold floats.
func (x Bits) Floats(op ir.View, f func(a, b apfloat.Float) apfloat.Float) (apint.Int, bool) {
	return f(x.Float(op, 0), x.Float(op, 1)).Bits(), true
}

func widthOf(v *ir.Value) int { return ir.BitWidth(ir.ElemOf(v.Type())) }

// Eval implements Evaluator.
func (AddIOp) Eval(x Bits) (apint.Int, bool) { return apint.Add(x[0], x[1]), true }

// Eval implements Evaluator.
func (SubIOp) Eval(x Bits) (apint.Int, bool) { return apint.Sub(x[0], x[1]), true }

// Eval implements Evaluator.
func (MulIOp) Eval(x Bits) (apint.Int, bool) { return apint.Mul(x[0], x[1]), true }

// Eval implements Evaluator.
func (AndIOp) Eval(x Bits) (apint.Int, bool) { return apint.And(x[0], x[1]), true }

// Eval implements Evaluator.
func (OrIOp) Eval(x Bits) (apint.Int, bool) { return apint.Or(x[0], x[1]), true }

// Eval implements Evaluator.
func (XOrIOp) Eval(x Bits) (apint.Int, bool) { return apint.Xor(x[0], x[1]), true }

// Eval implements Evaluator.
func (MaxSIOp) Eval(x Bits) (apint.Int, bool) { return apint.SMax(x[0], x[1]), true }

// Eval implements Evaluator.
func (MaxUIOp) Eval(x Bits) (apint.Int, bool) { return apint.UMax(x[0], x[1]), true }

// Eval implements Evaluator.
func (MinSIOp) Eval(x Bits) (apint.Int, bool) { return apint.SMin(x[0], x[1]), true }

// Eval implements Evaluator.
func (MinUIOp) Eval(x Bits) (apint.Int, bool) { return apint.UMin(x[0], x[1]), true }

// Eval implements Evaluator.
func (DivUIOp) Eval(x Bits) (apint.Int, bool) { return apint.UDiv(x[0], x[1]) }

// Eval implements Evaluator.
func (DivSIOp) Eval(x Bits) (apint.Int, bool) { return apint.SDiv(x[0], x[1]) }

// Eval implements Evaluator.
func (CeilDivUIOp) Eval(x Bits) (apint.Int, bool) { return apint.UCeilDiv(x[0], x[1]) }

// Eval implements Evaluator.
func (CeilDivSIOp) Eval(x Bits) (apint.Int, bool) { return apint.SCeilDiv(x[0], x[1]) }

// Eval implements Evaluator.
func (FloorDivSIOp) Eval(x Bits) (apint.Int, bool) { return apint.SFloorDiv(x[0], x[1]) }

// Eval implements Evaluator.
func (RemUIOp) Eval(x Bits) (apint.Int, bool) { return apint.URem(x[0], x[1]) }

// Eval implements Evaluator.
func (RemSIOp) Eval(x Bits) (apint.Int, bool) { return apint.SRem(x[0], x[1]) }

// Eval implements Evaluator.
func (ShLIOp) Eval(x Bits) (apint.Int, bool) { return apint.Shl(x[0], x[1]) }

// Eval implements Evaluator.
func (ShRUIOp) Eval(x Bits) (apint.Int, bool) { return apint.LShr(x[0], x[1]) }

// Eval implements Evaluator.
func (ShRSIOp) Eval(x Bits) (apint.Int, bool) { return apint.AShr(x[0], x[1]) }

// Eval implements Evaluator.
func (AddUIExtendedOp) Eval(x Bits) (apint.Int, bool) { return apint.Add(x[0], x[1]), true }

// EvalSecond implements PairEvaluator.
func (AddUIExtendedOp) EvalSecond(x Bits) (apint.Int, bool) {
	return apint.FromBool(apint.UAddOverflows(x[0], x[1])), true
}

// Eval implements Evaluator.
func (MulSIExtendedOp) Eval(x Bits) (apint.Int, bool) { return apint.Mul(x[0], x[1]), true }

// EvalSecond implements PairEvaluator.
func (MulSIExtendedOp) EvalSecond(x Bits) (apint.Int, bool) { return apint.SMulHigh(x[0], x[1]), true }

// Eval implements Evaluator.
func (MulUIExtendedOp) Eval(x Bits) (apint.Int, bool) { return apint.Mul(x[0], x[1]), true }

// EvalSecond implements PairEvaluator.
func (MulUIExtendedOp) EvalSecond(x Bits) (apint.Int, bool) { return apint.UMulHigh(x[0], x[1]), true }

// Eval implements Evaluator.
func (op NegFOp) Eval(x Bits) (apint.Int, bool) { return apfloat.Neg(x.Float(op, 0)).Bits(), true }

// Eval implements Evaluator.
func (op AddFOp) Eval(x Bits) (apint.Int, bool) { return x.Floats(op, apfloat.Add) }

// Eval implements Evaluator.
func (op SubFOp) Eval(x Bits) (apint.Int, bool) { return x.Floats(op, apfloat.Sub) }

// Eval implements Evaluator.
func (op MulFOp) Eval(x Bits) (apint.Int, bool) { return x.Floats(op, apfloat.Mul) }

// Eval implements Evaluator.
func (op DivFOp) Eval(x Bits) (apint.Int, bool) { return x.Floats(op, apfloat.Div) }

// Eval implements Evaluator.
func (op RemFOp) Eval(x Bits) (apint.Int, bool) { return x.Floats(op, apfloat.Rem) }

// Eval implements Evaluator.
func (op MaximumFOp) Eval(x Bits) (apint.Int, bool) { return x.Floats(op, apfloat.Maximum) }

// Eval implements Evaluator.
func (op MinimumFOp) Eval(x Bits) (apint.Int, bool) { return x.Floats(op, apfloat.Minimum) }

// Eval implements Evaluator.
func (op MaxNumFOp) Eval(x Bits) (apint.Int, bool) { return x.Floats(op, apfloat.MaxNum) }

// Eval implements Evaluator.
func (op MinNumFOp) Eval(x Bits) (apint.Int, bool) { return x.Floats(op, apfloat.MinNum) }

// Eval implements Evaluator.
func (op CmpIOp) Eval(x Bits) (apint.Int, bool) {
	return apint.FromBool(op.Predicate().Holds(x[0], x[1])), true
}

// Eval implements Evaluator.
func (op CmpFOp) Eval(x Bits) (apint.Int, bool) {
	return apint.FromBool(op.Predicate().Holds(apfloat.Compare(x.Float(op, 0), x.Float(op, 1)))), true
}

// Eval implements Evaluator.
func (SelectOp) Eval(x Bits) (apint.Int, bool) {
	if x[0].IsZero() {
		return x[2], true
	}
	return x[1], true
}

// Eval implements Evaluator.
func (op ExtUIOp) Eval(x Bits) (apint.Int, bool) { return x[0].ZExt(widthOf(op.Out())), true }

// Eval implements Evaluator.
func (op ExtSIOp) Eval(x Bits) (apint.Int, bool) { return x[0].SExt(widthOf(op.Out())), true }

// Eval implements Evaluator.
func (op TruncIOp) Eval(x Bits) (apint.Int, bool) { return x[0].Trunc(widthOf(op.Out())), true }

// Eval implements Evaluator.
func (op IndexCastOp) Eval(x Bits) (apint.Int, bool) { return x[0].SResize(widthOf(op.Out())), true }

// Eval implements Evaluator.
func (op IndexCastUIOp) Eval(x Bits) (apint.Int, bool) { return x[0].ZResize(widthOf(op.Out())), true }

// Eval implements Evaluator.
func (BitcastOp) Eval(x Bits) (apint.Int, bool) { return x[0], true }

// Eval implements Evaluator.
func (op UIToFPOp) Eval(x Bits) (apint.Int, bool) {
	return roundedTo(FormatOf(op.Out()), x[0], false), true
}

// Eval implements Evaluator.
func (op FPToUIOp) Eval(x Bits) (apint.Int, bool) {
	return x.Float(op, 0).ToInt(widthOf(op.Out()), false)
}

// Eval implements Evaluator.
func (op SIToFPOp) Eval(x Bits) (apint.Int, bool) {
	return roundedTo(FormatOf(op.Out()), x[0], true), true
}

func roundedTo(format *apfloat.Format, n apint.Int, signed bool) apint.Int {
	// An f64 holds such an integer exactly, so the processor can do the one rounding.
	if value := n.Int64(); n.Width() <= 64 && (signed || value >= 0) && -1<<53 <= value && value <= 1<<53 {
		return apfloat.FromFloat64(format, float64(value)).Bits()
	}
	return apfloat.FromInt(format, n, signed).Bits()
}

// Eval implements Evaluator.
func (op FPToSIOp) Eval(x Bits) (apint.Int, bool) {
	return x.Float(op, 0).ToInt(widthOf(op.Out()), true)
}

// Eval implements Evaluator.
func (op ExtFOp) Eval(x Bits) (apint.Int, bool) {
	return convert(x.Float(op, 0), op.Out(), RoundingModeToNearestEven).Bits(), true
}

// Eval implements Evaluator.
func (op TruncFOp) Eval(x Bits) (apint.Int, bool) {
	return convert(x.Float(op, 0), op.Out(), op.Roundingmode()).Bits(), true
}

// Eval implements Evaluator.
func (op ScalingExtFOp) Eval(x Bits) (apint.Int, bool) {
	in := convert(x.Float(op, 0), op.Out(), RoundingModeToNearestEven)
	return apfloat.Mul(in, scaleAs(x.Float(op, 1), op.Out())).Bits(), true
}

// Eval implements Evaluator.
func (op ScalingTruncFOp) Eval(x Bits) (apint.Int, bool) {
	scaled := apfloat.Div(x.Float(op, 0), scaleAs(x.Float(op, 1), op.In()))
	return convert(scaled, op.Out(), op.Roundingmode()).Bits(), true
}

func convert(x apfloat.Float, like *ir.Value, mode RoundingMode) apfloat.Float {
	converted, _ := x.Convert(FormatOf(like), apfloat.Rounding(mode))
	return converted
}

// scaleAs returns the power of two that a scale stands for.
func scaleAs(scale apfloat.Float, like *ir.Value) apfloat.Float {
	power, _ := scale.Convert(&apfloat.F8E8M0FNU, apfloat.NearestEven)
	return convert(power, like, RoundingModeToNearestEven)
}
