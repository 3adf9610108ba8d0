package index

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/ir/rewrite/match"
)

// narrowWidth is the least width that an index has on any target. Constants hold the greatest.
const narrowWidth = 32

// foldPortably folds constants if a target with narrow indices would get the same result.
func foldPortably(op arith.Evaluator, consts []ir.Attr) ir.Folded {
	var wide, narrow arith.Bits
	for i, constant := range consts {
		integer, ok := constant.(*ir.IntegerAttr)
		if !ok {
			return ir.Folded{}
		}
		wide[i], narrow[i] = integer.Value, narrowed(integer.Value, integer.Type())
	}
	t := op.Operation().Type()
	result, defined := op.Eval(wide)
	narrowResult, narrowDefined := op.Eval(narrow)
	// A narrow target may give anything for its least value divided by -1.
	overflows := !narrowDefined && narrow[0].IsMinSigned() && narrow[1].IsAllOnes()
	if !defined || !overflows && (!narrowDefined || narrowed(result, t) != narrowed(narrowResult, t)) {
		return ir.Folded{}
	}
	return ir.FoldToAttr(ir.IntegerOf(t, result))
}

func narrowed(x apint.Int, t ir.Type) apint.Int {
	if t == ir.Index {
		return x.ZResize(narrowWidth)
	}
	return x
}

// Fold implements ir.Folder.
func (op ConstantOp) Fold([]ir.Attr) ir.Folded { return ir.FoldToAttr(op.Prop(0)) }

// Fold implements ir.Folder.
func (op BoolConstantOp) Fold([]ir.Attr) ir.Folded { return ir.FoldToAttr(op.Prop(0)) }

// Fold implements ir.Folder.
func (op caster) Fold(consts []ir.Attr) ir.Folded { return foldPortably(op, consts) }

// Fold also simplifies x + 0, x - 0, x * 1 and x * 0.
func (op Binary) Fold(consts []ir.Attr) ir.Folded {
	if folded := foldPortably(op, consts); folded.Happened() {
		return folded
	}
	switch kind := op.Kind(); {
	case (kind == &AddKind || kind == &SubKind) && ir.IsZero(consts[1]), kind == &MulKind && ir.IsOne(consts[1]):
		return ir.FoldTo(op.Operand(0))
	case kind == &MulKind && ir.IsZero(consts[1]):
		return ir.FoldTo(op.Operand(1))
	}
	return ir.Folded{}
}

// Canonicalize rewrites f(f(x, a), b) to f(x, f(a, b)) for constants a and b.
func (op regrouper) Canonicalize(rw *rewrite.Rewriter) bool {
	inner := op.Operand(0).DefiningOp()
	if inner == nil || inner == op.Op || inner.Kind() != op.Kind() ||
		ir.ConstantOf(inner.Operand(1)) == nil || ir.ConstantOf(op.Operand(1)) == nil {
		return false
	}
	merged := rw.Folded(arith.NewBinary(rw, op.Kind(), op.Operand(1), inner.Operand(1)).DefiningOp())
	rw.Replace(op, arith.NewBinary(rw, op.Kind(), inner.Operand(0), merged))
	return true
}

// Fold also compares x with itself, and a minimum or maximum with a constant that lies beyond its own.
func (op CmpOp) Fold(consts []ir.Attr) ir.Folded {
	predicate := op.Pred().Arith()
	if op.Lhs() == op.Rhs() {
		return ir.FoldToAttr(ir.Bool(predicate.IsReflexive()))
	}
	var limit apint.Int
	var clamp regrouper
	if other, ok := ir.UniformInt(consts[1]); ok && op.Lhs().DefiningOp() != nil {
		if clamp.Op = op.Lhs().DefiningOp(); isClamp(clamp.Kind()) && match.Int(clamp.Operand(1), &limit) {
			wide := compareClamped(predicate, clamp.Binary, limit, other)
			if wide != nil && wide == compareClamped(predicate, clamp.Binary, limit.Trunc(narrowWidth), other.Trunc(narrowWidth)) {
				return ir.FoldToAttr(wide)
			}
		}
	}
	return foldPortably(op, consts)
}

func isClamp(kind *ir.OpKind) bool {
	return kind == &MinSKind || kind == &MinUKind || kind == &MaxSKind || kind == &MaxUKind
}

// compareClamped returns the outcome of comparing clamp(x, limit) with other, or nil if that depends on x. The outcome
// changes only at other and where the signed or the unsigned order wraps, so it is enough to try x around those.
func compareClamped(predicate arith.CmpIPredicate, clamp Binary, limit, other apint.Int) ir.Attr {
	outcome, width := predicate.Holds(limit, other), limit.Width()
	for _, edge := range [...]apint.Int{other, apint.Zero(width), apint.MinSigned(width)} {
		for step := int64(-1); step <= 1; step++ {
			clamped, _ := clamp.Eval(arith.Bits{apint.Add(edge, apint.New(width, step)), limit})
			if predicate.Holds(clamped, other) != outcome {
				return nil
			}
		}
	}
	return ir.Bool(outcome)
}

// Canonicalize rewrites x - y == 0 to x == y. An order is left alone, since the difference may wrap around.
func (op CmpOp) Canonicalize(rw *rewrite.Rewriter) bool {
	var difference SubOp
	switch {
	case !op.Pred().Arith().IsEquality():
		return false
	case match.Zero(op.Rhs()) && match.Def(op.Lhs(), &difference):
		rw.ReplaceWithOp(op, NewCmp(rw, difference.Lhs(), difference.Rhs(), op.Pred()))
	case match.Zero(op.Lhs()) && match.Def(op.Rhs(), &difference):
		rw.ReplaceWithOp(op, NewCmp(rw, difference.Rhs(), difference.Lhs(), op.Pred()))
	default:
		return false
	}
	return true
}
