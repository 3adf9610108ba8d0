package arith

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/ir/rewrite/match"
)

// Canonicalize merges the constants of two sums or differences, and rewrites x + y * -1 to x - y.
func (op AddIOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if mergeOffsets(rw, op.Op) {
		return true
	}
	for _, i := range [...]int{1, 0} {
		if negated := withAllOnes(op.Operand(i), &MulIKind); negated != nil {
			rw.ReplaceWithOp(op, NewSubI(rw, op.Operand(1-i), negated))
			return true
		}
	}
	return false
}

// Canonicalize merges the constants of two sums or differences, and rewrites (a - b) - a to 0 - b.
func (op SubIOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if mergeOffsets(rw, op.Op) {
		return true
	}
	inner := madeBy(op.Lhs(), &SubIKind)
	if inner == nil || inner.Operand(0) != op.Rhs() {
		return false
	}
	zero := uniform(op.Type(), 0)
	if zero != nil {
		rw.ReplaceWithOp(op, NewSubI(rw, Const(rw, zero), inner.Operand(1)).SetOverflowFlags(op.OverflowFlags()&overflowOf(inner)))
	}
	return zero != nil
}

// An offset is x + c, x - c or c - x, for a scalar constant c.
type offset struct {
	x                  *ir.Value
	c                  *ir.IntegerAttr
	negatesX, negatesC bool
}

func offsetOf(op *ir.Op) (o offset, ok bool) {
	subtracts := op != nil && op.Kind() == &SubIKind
	switch {
	case op == nil || !subtracts && op.Kind() != &AddIKind:
		return o, false
	case match.Const(op.Operand(1), &o.c):
		o.x, o.negatesC = op.Operand(0), subtracts
	case subtracts && match.Const(op.Operand(0), &o.c):
		o.x, o.negatesX = op.Operand(1), true
	}
	return o, o.x != nil
}

// mergeOffsets rewrites an offset of an offset to one. A flag survives if both ops have it and the new constant is
// exact, since the new op then has the same unbounded result.
func mergeOffsets(rw *rewrite.Rewriter, op *ir.Op) bool {
	outer, ok := offsetOf(op)
	if !ok {
		return false
	}
	innerOp := outer.x.DefiningOp()
	inner, ok := offsetOf(innerOp)
	if !ok || innerOp == op {
		return false
	}
	added, other, otherNegated := outer.c.Value, inner.c.Value, inner.negatesC != outer.negatesX
	bothNegated := outer.negatesC && otherNegated
	if outer.negatesC {
		added, other, otherNegated = other, added, !bothNegated
	}
	c, wraps := apint.Add(added, other), wrapsOf(added, other, apint.SAddOverflows, apint.UAddOverflows)
	if otherNegated {
		c, wraps = apint.Sub(added, other), wrapsOf(added, other, apint.SSubOverflows, apint.USubOverflows)
	}
	if (innerOp.Kind() == &SubIKind) == outer.negatesC {
		// Both steps go the same way, so if their sum breaks nuw then they were poison for every x.
		wraps &^= IntegerOverflowFlagsNuw
	}
	constant, flags := ConstBits(rw, op.Type(), c), overflowOf(op)&overflowOf(innerOp)&^wraps
	switch {
	case inner.negatesX != outer.negatesX:
		rw.ReplaceWithOp(op, NewSubI(rw, constant, inner.x).SetOverflowFlags(flags))
	case bothNegated:
		rw.ReplaceWithOp(op, NewSubI(rw, inner.x, constant).SetOverflowFlags(flags))
	default:
		rw.ReplaceWithOp(op, NewAddI(rw, inner.x, constant).SetOverflowFlags(flags))
	}
	return true
}

// wrapsOf returns the flags whose promise an operation on a and b breaks.
func wrapsOf(a, b apint.Int, signed, unsigned func(a, b apint.Int) bool) (wraps IntegerOverflowFlags) {
	if signed(a, b) {
		wraps |= IntegerOverflowFlagsNsw
	}
	if unsigned(a, b) {
		wraps |= IntegerOverflowFlagsNuw
	}
	return wraps
}

// Canonicalize rewrites (x * a) * b to x * (a * b) for scalar constants a and b.
func (op MulIOp) Canonicalize(rw *rewrite.Rewriter) bool {
	var a, b *ir.IntegerAttr
	inner := madeBy(op.Lhs(), &MulIKind)
	if inner == nil || inner == op.Op || !match.Const(inner.Operand(1), &a) || !match.Const(op.Rhs(), &b) {
		return false
	}
	flags := op.OverflowFlags() & overflowOf(inner) &^ wrapsOf(a.Value, b.Value, apint.SMulOverflows, apint.UMulOverflows)
	product := ConstBits(rw, op.Type(), apint.Mul(a.Value, b.Value))
	rw.ReplaceWithOp(op, NewMulI(rw, inner.Operand(0), product).SetOverflowFlags(flags))
	return true
}

// Canonicalize drops an unused carry.
func (op AddUIExtendedOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return dropSecond(rw, op.Op, &AddIKind)
}

// Canonicalize drops an unused high half.
func (op MulUIExtendedOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return dropSecond(rw, op.Op, &MulIKind)
}

// Canonicalize drops an unused high half, and gives x * 1 the sign of x for one. An i1 has no 1, only -1.
func (op MulSIExtendedOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if dropSecond(rw, op.Op, &MulIKind) {
		return true
	}
	x := op.Lhs()
	if !match.One(op.Rhs()) || widthOf(x) == 1 || ir.ElemOf(x.Type()) == ir.Index {
		return false
	}
	rw.Replace(op, x, NewExtSI(rw, x.Type(), NewCmpI(rw, x, ConstInt(rw, x.Type(), 0), CmpIPredicateSlt).Out()).Out())
	return true
}

func dropSecond(rw *rewrite.Rewriter, op *ir.Op, plain *ir.OpKind) bool {
	if op.Result(1).HasUses() {
		return false
	}
	rw.Replace(op, NewBinary(rw, plain, op.Operand(0), op.Operand(1)), nil)
	return true
}

// NewBinary builds an op of that kind, which has two operands and a result of one type.
func NewBinary(site ir.Site, kind *ir.OpKind, lhs, rhs *ir.Value) *ir.Value {
	return ir.Begin(site, kind).Returns(lhs.Type()).Group(lhs, rhs).Finish().Out()
}

// sourcesOf returns x and y if op is g(f(x), f(y)) for that kind of f, and they have one type.
func sourcesOf(op *ir.Op, kind *ir.OpKind) (x, y *ir.Value, ok bool) {
	x, y = sourceOf(op.Operand(0), kind), sourceOf(op.Operand(1), kind)
	return x, y, x != nil && y != nil && x.Type() == y.Type()
}

var extensions = [...]*ir.OpKind{&ExtUIKind, &ExtSIKind}

// extendLast rewrites f(ext(x), ext(y)) to ext(f(x, y)) for a bitwise f.
func extendLast(rw *rewrite.Rewriter, op *ir.Op) bool {
	for _, extension := range extensions {
		if x, y, ok := sourcesOf(op, extension); ok {
			return recast(rw, op, extension, NewBinary(rw, op.Kind(), x, y))
		}
	}
	return false
}

// Canonicalize moves extensions after the op.
func (op AndIOp) Canonicalize(rw *rewrite.Rewriter) bool { return extendLast(rw, op.Op) }

// Canonicalize moves extensions after the op.
func (op OrIOp) Canonicalize(rw *rewrite.Rewriter) bool { return extendLast(rw, op.Op) }

// Canonicalize inverts a scalar comparison, and moves extensions after the op.
func (op XOrIOp) Canonicalize(rw *rewrite.Rewriter) bool {
	var compare CmpIOp
	if op.Type() == ir.I1 && match.Def(op.Lhs(), &compare) && match.One(op.Rhs()) {
		rw.ReplaceWithOp(op, NewCmpI(rw, compare.Lhs(), compare.Rhs(), compare.Predicate().Inverse()))
		return true
	}
	return extendLast(rw, op.Op)
}

// Canonicalize tests two values for equality before they are extended.
func (op CmpIOp) Canonicalize(rw *rewrite.Rewriter) bool {
	for _, extension := range extensions {
		if x, y, ok := sourcesOf(op.Op, extension); ok && op.Predicate().IsEquality() {
			rw.ReplaceWithOp(op, NewCmpI(rw, x, y, op.Predicate()))
			return true
		}
	}
	return false
}

// Canonicalize rewrites -x * -y to x * y.
func (op MulFOp) Canonicalize(rw *rewrite.Rewriter) bool { return cancelSigns(rw, op.Op) }

// Canonicalize rewrites -x / -y to x / y.
func (op DivFOp) Canonicalize(rw *rewrite.Rewriter) bool { return cancelSigns(rw, op.Op) }

func cancelSigns(rw *rewrite.Rewriter, op *ir.Op) bool {
	x, y, ok := sourcesOf(op, &NegFKind)
	if ok {
		rw.ReplaceWithOp(op, ir.Begin(rw, op.Kind()).Returns(op.Type()).Group(x, y).Prop(0, op.Prop(0)).Finish())
	}
	return ok
}

// Canonicalize compares an integer with a constant before it is converted to a float.
func (op CmpFOp) Canonicalize(rw *rewrite.Rewriter) bool {
	var bound *ir.FloatAttr
	x, signed := sourceOf(op.Lhs(), &SIToFPKind), true
	if x == nil {
		x, signed = sourceOf(op.Lhs(), &UIToFPKind), false
	}
	if x == nil || !match.Const(op.Rhs(), &bound) || !roundingIsHarmless(bound.Value, widthOf(x), signed) {
		return false
	}
	whole := apfloat.RoundToIntegral(bound.Value, apfloat.TowardZero)
	n, inRange := whole.ToInt(widthOf(x), signed)
	holdsFor := op.Predicate().outcomes() &^ unordered
	// Where does n itself lie from the bound?
	side := apfloat.Compare(whole, bound.Value)
	switch below := bound.Value.IsNegative(); {
	case below && (!inRange || !signed && side != apfloat.Equal):
		holdsFor = everyOutcomeIf(holdsFor&greater != 0)
	case !inRange:
		holdsFor = everyOutcomeIf(holdsFor&less != 0)
	default:
		holdsFor = holdsFor&^equal | everyOutcomeIf(holdsFor.has(side))&equal
	}
	if holdsFor == 0 || holdsFor == everyOutcomeIf(true) {
		rw.Replace(op, ConstBool(rw, holdsFor != 0))
	} else {
		rw.ReplaceWithOp(op, NewCmpI(rw, x, ConstBits(rw, x.Type(), n), intPredicate(holdsFor, signed)))
	}
	return true
}

func everyOutcomeIf(holds bool) outcomes {
	if holds {
		return less | equal | greater
	}
	return 0
}

// roundingIsHarmless reports whether every integer of that width lies on the same side of the bound once converted.
func roundingIsHarmless(bound apfloat.Float, width int, signed bool) bool {
	format := bound.Format()
	switch {
	case bound.IsNaN() || !format.HasZero():
		return false
	case holdsInts(format, width, signed):
		return true
	case !format.HasInf():
		return false
	case bound.IsInf():
		return width <= format.MaxExponent()
	}
	// Small integers are exact, and none is rounded to more than 2^width.
	_, isSmall := apfloat.Abs(bound).ToInt(format.Precision(), false)
	_, isNear := apfloat.Abs(bound).ToInt(width+1, false)
	return isSmall || !isNear && width <= format.MaxExponent()
}

// Canonicalize removes a second test of the condition, a negated condition, and a choice between 0 and 1.
func (op SelectOp) Canonicalize(rw *rewrite.Rewriter) bool {
	condition, yes, no := op.Condition(), op.TrueValue(), op.FalseValue()
	if inner := madeBy(no, &SelectKind); inner != nil && inner != op.Op && inner.Operand(0) == condition {
		no = inner.Operand(2)
	} else if inner := madeBy(yes, &SelectKind); inner != nil && inner != op.Op && inner.Operand(0) == condition {
		yes = inner.Operand(1)
	} else if negated := withAllOnes(condition, &XOrIKind); negated != nil && negated != condition {
		condition, yes, no = negated, no, yes
	} else {
		return selectBit(rw, op)
	}
	rw.ReplaceWithOp(op, NewSelect(rw, condition, yes, no))
	return true
}

func selectBit(rw *rewrite.Rewriter, op SelectOp) bool {
	if !ir.IsSignlessInt(op.Type()) {
		return false
	}
	bit := op.Condition()
	if match.Zero(op.TrueValue()) && match.One(op.FalseValue()) {
		bit = NewXOrI(rw, bit, ConstBool(rw, true)).Out()
	} else if !match.One(op.TrueValue()) || !match.Zero(op.FalseValue()) {
		return false
	}
	if op.Type() != ir.I1 {
		bit = NewExtUI(rw, op.Type(), bit).Out()
	}
	rw.Replace(op, bit)
	return true
}
