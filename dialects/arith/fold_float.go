package arith

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
)

// isFloat reports whether a is a float, or a splat of one, that passes the test.
func isFloat(a ir.Attr, test func(apfloat.Float) bool) bool {
	value, ok := ir.UniformFloat(a)
	return ok && test(value)
}

func isPlusZero(x apfloat.Float) bool  { return x.IsZero() && !x.IsNegative() }
func isMinusZero(x apfloat.Float) bool { return x.IsZero() && x.IsNegative() }
func isPlusInf(x apfloat.Float) bool   { return x.IsInf() && !x.IsNegative() }
func isMinusInf(x apfloat.Float) bool  { return x.IsInf() && x.IsNegative() }
func isPlusOne(x apfloat.Float) bool   { return x == apfloat.FromFloat64(x.Format(), 1) }

// Fold simplifies -(-x).
func (op NegFOp) Fold(consts []ir.Attr) ir.Folded {
	return foldOr(sourceOf(op.Operand(), &NegFKind), op, consts)
}

// Fold simplifies x + -0. Adding +0 would change -0.
func (op AddFOp) Fold(consts []ir.Attr) ir.Folded {
	return foldIdentity(isFloat(consts[1], isMinusZero), op, consts)
}

// Fold simplifies x - +0.
func (op SubFOp) Fold(consts []ir.Attr) ir.Folded {
	return foldIdentity(isFloat(consts[1], isPlusZero), op, consts)
}

// Fold simplifies x * 1, and x * 0 if neither NaN nor the sign of zero matters.
func (op MulFOp) Fold(consts []ir.Attr) ir.Folded {
	const needed = FastMathFlagsNnan | FastMathFlagsNsz
	if isFloat(consts[1], apfloat.Float.IsZero) && op.Fastmath()&needed == needed {
		return ir.FoldTo(op.Rhs())
	}
	return foldIdentity(isFloat(consts[1], isPlusOne), op, consts)
}

// Fold simplifies x / 1.
func (op DivFOp) Fold(consts []ir.Attr) ir.Folded {
	return foldIdentity(isFloat(consts[1], isPlusOne), op, consts)
}

// Fold implements ir.Folder.
func (op RemFOp) Fold(consts []ir.Attr) ir.Folded { return FoldConstants(op, consts) }

// Fold simplifies max(x, x) and max(x, -inf).
func (op MaximumFOp) Fold(consts []ir.Attr) ir.Folded { return foldExtreme(op, consts, isMinusInf) }

// Fold simplifies min(x, x) and min(x, +inf).
func (op MinimumFOp) Fold(consts []ir.Attr) ir.Folded { return foldExtreme(op, consts, isPlusInf) }

// Fold simplifies max(x, x) and max(x, NaN).
func (op MaxNumFOp) Fold(consts []ir.Attr) ir.Folded {
	return foldExtreme(op, consts, apfloat.Float.IsNaN)
}

// Fold simplifies min(x, x) and min(x, NaN).
func (op MinNumFOp) Fold(consts []ir.Attr) ir.Folded {
	return foldExtreme(op, consts, apfloat.Float.IsNaN)
}

func foldExtreme(op Evaluator, consts []ir.Attr, neverWins func(apfloat.Float) bool) ir.Folded {
	operands := op.Operation().Operands()
	return foldIdentity(operands[0] == operands[1] || isFloat(consts[1], neverWins), op, consts)
}

// Fold compares scalar constants, and any scalar with NaN. Like MLIR, it leaves vectors and tensors alone.
func (op CmpFOp) Fold(consts []ir.Attr) ir.Folded {
	switch {
	case op.Type() != ir.I1:
		return ir.Folded{}
	case isFloat(consts[0], apfloat.Float.IsNaN) || isFloat(consts[1], apfloat.Float.IsNaN):
		return foldToBool(op.Out(), op.Predicate().Holds(apfloat.Unordered))
	case ir.Isa[*ir.FloatAttr](consts[0]) && ir.Isa[*ir.FloatAttr](consts[1]):
		return FoldConstants(op, consts)
	}
	return ir.Folded{}
}
