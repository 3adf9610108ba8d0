package arith

import (
	"cmp"

	"github.com/strata-compiler/strata/dialects/ub"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
)

// The driver moves the lone constant of a commutative op to the right, so these folds look for it only there.

// Fold simplifies x + 0, (a - b) + b and b + (a - b).
func (op AddIOp) Fold(consts []ir.Attr) ir.Folded {
	if ir.IsZero(consts[1]) {
		return ir.FoldTo(op.Lhs())
	}
	return foldOr(cmp.Or(leftOf(op.Lhs(), &SubIKind, op.Rhs()), leftOf(op.Rhs(), &SubIKind, op.Lhs())), op, consts)
}

// Fold simplifies x - x, x - 0, (a + b) - b and (a + b) - a.
func (op SubIOp) Fold(consts []ir.Attr) ir.Folded {
	if op.Lhs() == op.Rhs() {
		return foldToZero(op.Out())
	}
	if ir.IsZero(consts[1]) {
		return ir.FoldTo(op.Lhs())
	}
	return foldOr(partnerOf(op.Lhs(), &AddIKind, op.Rhs()), op, consts)
}

// Fold simplifies x * 0 and x * 1.
func (op MulIOp) Fold(consts []ir.Attr) ir.Folded {
	if ir.IsZero(consts[1]) {
		return ir.FoldTo(op.Rhs())
	}
	return foldIdentity(ir.IsOne(consts[1]), op, consts)
}

// Fold simplifies x + 0.
func (op AddUIExtendedOp) Fold(consts []ir.Attr) ir.Folded {
	if ir.IsZero(consts[1]) {
		return foldToPair(ir.FoldResult{Value: op.Lhs()}, foldToZero(op.Overflow()).One)
	}
	return foldBoth(op, consts)
}

// Fold simplifies x * 0.
func (op MulSIExtendedOp) Fold(consts []ir.Attr) ir.Folded { return foldExtendedProduct(op, consts) }

// Fold simplifies x * 0 and x * 1.
func (op MulUIExtendedOp) Fold(consts []ir.Attr) ir.Folded {
	if ir.IsOne(consts[1]) {
		return foldToPair(ir.FoldResult{Value: op.Lhs()}, foldToZero(op.High()).One)
	}
	return foldExtendedProduct(op, consts)
}

func foldExtendedProduct(op PairEvaluator, consts []ir.Attr) ir.Folded {
	if zero := (ir.FoldResult{Attr: consts[1]}); ir.IsZero(zero.Attr) {
		return foldToPair(zero, zero)
	}
	return foldBoth(op, consts)
}

// Fold simplifies x / 1, and (a * b) / b if the product has nuw.
func (op DivUIOp) Fold(consts []ir.Attr) ir.Folded {
	return foldDivision(op, consts, IntegerOverflowFlagsNuw)
}

// Fold simplifies x / 1, and (a * b) / b if the product has nsw.
func (op DivSIOp) Fold(consts []ir.Attr) ir.Folded {
	return foldDivision(op, consts, IntegerOverflowFlagsNsw)
}

func foldDivision(op Evaluator, consts []ir.Attr, noWrap IntegerOverflowFlags) ir.Folded {
	dividend, divisor := op.Operation().Operand(0), op.Operation().Operand(1)
	if ir.IsOne(consts[1]) {
		return ir.FoldTo(dividend)
	}
	if factor := partnerOf(dividend, &MulIKind, divisor); factor != nil && overflowOf(dividend.DefiningOp())&noWrap != 0 {
		return ir.FoldTo(factor)
	}
	return FoldConstants(op, consts)
}

// overflowOf returns the flags of an op that has them.
func overflowOf(op *ir.Op) IntegerOverflowFlags { return Overflow.Get(op.Prop(0)) }

// Fold simplifies x / 1.
func (op CeilDivUIOp) Fold(consts []ir.Attr) ir.Folded {
	return foldIdentity(ir.IsOne(consts[1]), op, consts)
}

// Fold simplifies x / 1.
func (op CeilDivSIOp) Fold(consts []ir.Attr) ir.Folded {
	return foldIdentity(ir.IsOne(consts[1]), op, consts)
}

// Fold simplifies x / 1.
func (op FloorDivSIOp) Fold(consts []ir.Attr) ir.Folded {
	return foldIdentity(ir.IsOne(consts[1]), op, consts)
}

// Fold simplifies x % 1.
func (op RemUIOp) Fold(consts []ir.Attr) ir.Folded { return foldRemainder(op, consts) }

// Fold simplifies x % 1.
func (op RemSIOp) Fold(consts []ir.Attr) ir.Folded { return foldRemainder(op, consts) }

func foldRemainder(op Evaluator, consts []ir.Attr) ir.Folded {
	if ir.IsOne(consts[1]) {
		return foldToZero(op.Operation().Out())
	}
	return FoldConstants(op, consts)
}

// Fold simplifies a shift by 0.
func (op ShLIOp) Fold(consts []ir.Attr) ir.Folded {
	return foldIdentity(ir.IsZero(consts[1]), op, consts)
}

// Fold simplifies a shift by 0.
func (op ShRUIOp) Fold(consts []ir.Attr) ir.Folded {
	return foldIdentity(ir.IsZero(consts[1]), op, consts)
}

// Fold simplifies a shift by 0.
func (op ShRSIOp) Fold(consts []ir.Attr) ir.Folded {
	return foldIdentity(ir.IsZero(consts[1]), op, consts)
}

// Fold simplifies x & 0, x & -1, x & ~x and a & (a & b).
func (op AndIOp) Fold(consts []ir.Attr) ir.Folded {
	switch lhs, rhs := op.Lhs(), op.Rhs(); {
	case complementMask(lhs, rhs) != nil:
		return foldToZero(op.Out())
	case partnerOf(lhs, &AndIKind, rhs) != nil:
		return ir.FoldTo(lhs)
	case partnerOf(rhs, &AndIKind, lhs) != nil:
		return ir.FoldTo(rhs)
	}
	return foldLattice(op, consts, apint.Int.IsAllOnes, apint.Int.IsZero)
}

// Fold simplifies x | 0, x | -1 and x | ~x.
func (op OrIOp) Fold(consts []ir.Attr) ir.Folded {
	if allOnes := complementMask(op.Lhs(), op.Rhs()); allOnes != nil {
		return ir.FoldTo(allOnes)
	}
	return foldLattice(op, consts, apint.Int.IsZero, apint.Int.IsAllOnes)
}

// complementMask returns the constant -1 if one of the values is the other xor that.
func complementMask(a, b *ir.Value) *ir.Value {
	switch {
	case withAllOnes(a, &XOrIKind) == b:
		return a.DefiningOp().Operand(1)
	case withAllOnes(b, &XOrIKind) == a:
		return b.DefiningOp().Operand(1)
	}
	return nil
}

// Fold simplifies x ^ 0, x ^ x and (a ^ b) ^ b in any order.
func (op XOrIOp) Fold(consts []ir.Attr) ir.Folded {
	lhs, rhs := op.Lhs(), op.Rhs()
	switch {
	case ir.IsZero(consts[1]):
		return ir.FoldTo(lhs)
	case lhs == rhs:
		return foldToZero(op.Out())
	}
	return foldOr(cmp.Or(partnerOf(lhs, &XOrIKind, rhs), partnerOf(rhs, &XOrIKind, lhs)), op, consts)
}

// Fold simplifies max(x, x), and an operand at either end of the range.
func (op MaxSIOp) Fold(consts []ir.Attr) ir.Folded {
	return foldLattice(op, consts, apint.Int.IsMinSigned, apint.Int.IsMaxSigned)
}

// Fold simplifies max(x, x), and an operand at either end of the range.
func (op MaxUIOp) Fold(consts []ir.Attr) ir.Folded {
	return foldLattice(op, consts, apint.Int.IsZero, apint.Int.IsAllOnes)
}

// Fold simplifies min(x, x), and an operand at either end of the range.
func (op MinSIOp) Fold(consts []ir.Attr) ir.Folded {
	return foldLattice(op, consts, apint.Int.IsMaxSigned, apint.Int.IsMinSigned)
}

// Fold simplifies min(x, x), and an operand at either end of the range.
func (op MinUIOp) Fold(consts []ir.Attr) ir.Folded {
	return foldLattice(op, consts, apint.Int.IsAllOnes, apint.Int.IsZero)
}

// foldLattice folds an op for which f(x, x) = x, given the constant that never wins and the one that always does.
func foldLattice(op Evaluator, consts []ir.Attr, isIdentity, absorbs func(apint.Int) bool) ir.Folded {
	lhs, rhs := op.Operation().Operand(0), op.Operation().Operand(1)
	// ir.Fold does f(x, x) for an idempotent op, after the constants. That is MLIR's order, and shows in the order of constants.
	if lhs == rhs && !op.Operation().Has(ir.Idempotent) || isInt(consts[1], absorbs) {
		return ir.FoldTo(rhs)
	}
	return foldIdentity(isInt(consts[1], isIdentity), op, consts)
}

// Fold compares x with itself, sees through tests of a boolean, and moves a lone constant to the right.
func (op CmpIOp) Fold(consts []ir.Attr) ir.Folded {
	lhs, rhs, predicate := op.Lhs(), op.Rhs(), op.Predicate()
	if lhs == rhs {
		return foldToBool(op.Out(), predicate.IsReflexive())
	}
	if predicate == CmpIPredicateNe && ir.IsZero(consts[1]) {
		if tested := cmp.Or(sourceOf(lhs, &ExtSIKind), sourceOf(lhs, &ExtUIKind), lhs); tested.Type() == op.Type() {
			return ir.FoldTo(tested)
		}
	}
	switch {
	case predicate == CmpIPredicateEq && lhs.Type() == op.Type() && ir.IsOne(consts[1]):
		return ir.FoldTo(lhs)
	case consts[0] == nil:
		return ir.Folded{}
	case consts[1] == nil:
		op.SetPredicate(predicate.Swapped())
		op.SetOperand(0, rhs)
		op.SetOperand(1, lhs)
		return ir.FoldInPlace(true)
	}
	return FoldConstants(op, consts)
}

// Fold simplifies a known condition, equal or poison arms, and a choice between two values that were just compared.
func (op SelectOp) Fold(consts []ir.Attr) ir.Folded {
	condition, yes, no := op.Condition(), op.TrueValue(), op.FalseValue()
	switch {
	case yes == no || ir.IsOne(consts[0]):
		return ir.FoldTo(yes)
	case ir.IsZero(consts[0]) || ub.IsPoison(consts[1]):
		return ir.FoldTo(no)
	case ub.IsPoison(consts[2]):
		return ir.FoldTo(yes)
	case op.Type() == ir.I1 && ir.IsOne(consts[1]) && ir.IsZero(consts[2]):
		return ir.FoldTo(condition)
	}
	if partnerOf(condition, &CmpIKind, yes) == no {
		switch predicate := (CmpIOp{condition.DefiningOp()}).Predicate(); {
		case predicate == CmpIPredicateEq:
			return ir.FoldTo(no)
		case predicate == CmpIPredicateNe:
			return ir.FoldTo(yes)
		}
	}
	if ir.Isa[*ir.DenseAttr](consts[0]) {
		return FoldConstants(op, consts)
	}
	return ir.Folded{}
}
