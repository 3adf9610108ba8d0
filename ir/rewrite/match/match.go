// Package match tests the shape of IR and binds its parts, so that a tree of ops and its constraints are one condition:
//
//	var inner arith.AddIOp // (x + a) + b
//	var a, b apint.Int
//	if match.Def(op.Lhs(), &inner) && match.Int(inner.Rhs(), &a) && match.Int(op.Rhs(), &b) && !a.IsZero() {
//
// Nothing here allocates. What a failed match leaves in its variables is unspecified.
package match

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
)

// Op matches an op, which may be nil, that is a T. It reaches ops with no result: match.Op(op.Next(), &store).
func Op[T any](op *ir.Op, view *T) (ok bool) {
	*view, ok = ir.As[T](op)
	return ok
}

// Def matches any result of a T.
func Def[T any](v *ir.Value, view *T) bool { return Op(v.DefiningOp(), view) }

// Result matches result i of a T.
func Result[T any](v *ir.Value, i int, view *T) bool { return v.Index() == i && Def(v, view) }

// Sole matches a result of a T that has no other use.
func Sole[T any](v *ir.Value, view *T) bool { return v.HasOneUse() && Def(v, view) }

// User matches a value whose one use is by a T.
func User[T any](v *ir.Value, view *T) bool { return Op(v.OnlyUser(), view) }

// Either matches a binary op of which a T defines one operand, trying the left one first, and binds the other.
func Either[T any](op ir.View, view *T, other **ir.Value) bool {
	operands := op.Operation().Operands()
	for i := range 2 {
		if Def(operands[i], view) {
			*other = operands[1-i]
			return true
		}
	}
	return false
}

// Const matches a constant whose attribute is an A.
func Const[A any](v *ir.Value, value *A) (ok bool) {
	*value, ok = ir.ConstantOf(v).(A)
	return ok
}

// Int matches an integer constant, or a splat of one.
func Int(v *ir.Value, value *apint.Int) (ok bool) {
	*value, ok = ir.ConstInt(v)
	return ok
}

// Int64 matches a scalar integer constant that fits, extended by sign.
func Int64(v *ir.Value, value *int64) (ok bool) {
	*value, ok = ir.ConstInt64(v)
	return ok
}

// Float matches a float constant, or a splat of one.
func Float(v *ir.Value, value *apfloat.Float) (ok bool) {
	*value, ok = ir.UniformFloat(ir.ConstantOf(v))
	return ok
}

// Zero matches the integer 0, or a splat of it.
func Zero(v *ir.Value) bool { return ir.IsZero(ir.ConstantOf(v)) }

// One matches the integer 1, or a splat of it.
func One(v *ir.Value) bool { return ir.IsOne(ir.ConstantOf(v)) }
