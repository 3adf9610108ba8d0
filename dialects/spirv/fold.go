package spirv

import (
	"github.com/strata-compiler/strata/dialects/ub"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
)

// An intRule computes one element, or reports that the result is undefined.
type intRule func(a, b apint.Int) (apint.Int, bool)

func total(compute func(a, b apint.Int) apint.Int) intRule {
	return func(a, b apint.Int) (apint.Int, bool) { return compute(a, b), true }
}

func elementOf(constant ir.Attr, i int64) (apint.Int, bool) {
	if dense, ok := constant.(*ir.DenseAttr); ok {
		return dense.Int(i), true
	}
	return ir.UniformInt(constant)
}

// evaluate applies a rule to each pair of elements of two constants, and gives a constant of type t or nil.
func evaluate(t ir.Type, a, b ir.Attr, rule intRule) ir.Attr {
	if a == nil || b == nil {
		return nil
	}
	count := components(t)
	if ir.Isa[*CooperativeMatrixType](t) {
		count = 1
	}
	var data []byte
	for i := range count {
		x, xKnown := elementOf(a, i)
		y, yKnown := elementOf(b, i)
		if !xKnown || !yKnown || x.Width() != y.Width() {
			return nil
		}
		result, defined := rule(x, y)
		if !defined {
			return nil
		}
		if ir.IsInt(t) {
			return ir.IntegerOf(t, result)
		}
		data = ir.AppendElement(data, result)
	}
	return ir.DenseFromBytes(t.(ir.Shaped), string(data))
}

// foldInts gives what an identity found, if anything; or else evaluates an op of one or two constants.
func foldInts(op *ir.Op, consts []ir.Attr, identity ir.Folded, rule intRule) ir.Folded {
	switch a, b := consts[0], consts[len(consts)-1]; {
	case isWrapped(op):
		return ir.Folded{}
	case identity.Happened():
		return identity
	case ub.IsPoison(a) || ub.IsPoison(b):
		return ir.FoldToAttr(ub.Poison)
	default:
		return ir.FoldToAttr(evaluate(op.Type(), a, b, rule))
	}
}

// operandIf is the identity op(a, b) = a or b.
func operandIf(holds bool, op *ir.Op, i int) (identity ir.Folded) {
	if holds {
		identity = ir.FoldTo(op.Operand(i))
	}
	return identity
}

// numberIf is the identity op(a, b) = n.
func numberIf(holds bool, op *ir.Op, n int64) (identity ir.Folded) {
	if holds {
		identity = ir.FoldToAttr(ir.Uniform(op.Type(), ir.Integer(ir.ElemOf(op.Type()), n)))
	}
	return identity
}

// undone is the identity op(op(a)) = a.
func undone(op *ir.Op) (identity ir.Folded) {
	if inner := op.Operand(0).DefiningOp(); inner != nil && inner.Kind() == op.Kind() {
		identity = ir.FoldTo(inner.Operand(0))
	}
	return identity
}

func either(first, second ir.Folded) ir.Folded {
	if first.Happened() {
		return first
	}
	return second
}

func sameOperands(op *ir.Op) bool { return op.Operand(0) == op.Operand(1) }

func isAllOnes(constant ir.Attr) bool {
	bits, ok := ir.UniformInt(constant)
	return ok && bits.IsAllOnes()
}

func foldUnary(op *ir.Op, consts []ir.Attr, compute func(apint.Int) apint.Int) ir.Folded {
	return foldInts(op, consts, undone(op), func(a, _ apint.Int) (apint.Int, bool) { return compute(a), true })
}

// foldByZero folds an op for which a right operand of 0 changes nothing.
func foldByZero(op *ir.Op, consts []ir.Attr, rule intRule) ir.Folded {
	return foldInts(op, consts, operandIf(ir.IsZero(consts[1]), op, 0), rule)
}

func foldQuotient(op *ir.Op, consts []ir.Attr, rule intRule) ir.Folded {
	return foldInts(op, consts, operandIf(ir.IsOne(consts[1]), op, 0), rule)
}

func foldRemainder(op *ir.Op, consts []ir.Attr, rule intRule) ir.Folded {
	return foldInts(op, consts, numberIf(ir.IsOne(consts[1]), op, 0), rule)
}

// signedRemainder is undefined where the quotient would be.
func signedRemainder(a, b apint.Int) (apint.Int, bool) {
	if a.IsMinSigned() && b.IsAllOnes() {
		return a, false
	}
	return apint.SRem(a, b)
}

func signedModulus(a, b apint.Int) (apint.Int, bool) {
	r, ok := signedRemainder(a, b)
	if ok && !r.IsZero() && r.IsNegative() != b.IsNegative() {
		r = apint.Add(r, b)
	}
	return r, ok
}

// An outcomes is the set of orders for which a comparison is true.
type outcomes uint8

const (
	less outcomes = 1 << iota
	equal
	greater
)

func foldComparison(op *ir.Op, consts []ir.Attr, compare func(a, b apint.Int) int, holds outcomes) ir.Folded {
	return foldInts(op, consts, numberIf(sameOperands(op), op, int64(holds&equal/equal)), func(a, b apint.Int) (apint.Int, bool) {
		return apint.FromBool(holds&(1<<(compare(a, b)+1)) != 0), true
	})
}

// keepsExtended reports whether v is an integer extended by zeros, all of whose own bits a mask keeps.
func keepsExtended(v *ir.Value, mask ir.Attr) bool {
	extension, isExtension := ir.DefinedBy[UConvertOp](v)
	bits, known := ir.UniformInt(mask)
	return isExtension && known && apint.Not(bits).TrailingZeros() >= ir.BitWidth(ir.ElemOf(extension.Operand().Type()))
}

// foldConnective folds a logical op for which one value of an operand decides the result, and the other leaves it to
// the other operand.
func foldConnective(op *ir.Op, right ir.Attr, decides bool) ir.Folded {
	value, known := ir.UniformInt(right)
	if !known || isWrapped(op) {
		return ir.Folded{}
	}
	if value.IsZero() != decides {
		return ir.FoldToAttr(right)
	}
	return ir.FoldTo(op.Operand(0))
}
