package arith

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/ub"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
)

// FoldConstants folds an op of one result whose operands are all constants, unless some element would be undefined.
// One poison operand is enough to give poison.
func FoldConstants(op Evaluator, consts []ir.Attr) ir.Folded {
	return ir.FoldToAttr(mapConstants(op.Operation().Type(), consts, op.Eval, op))
}

// MapConstants returns the constant of type t whose elements eval computes from those of consts, or nil if one is not
// a constant or eval refuses. Splats give a splat, at the cost of one element.
func MapConstants(t ir.Type, consts []ir.Attr, eval func(Bits) (apint.Int, bool)) ir.Attr {
	return mapConstants(t, consts, eval, nil)
}

// mapConstants may share out the elements if eval is the method of an op. To hand eval itself to other threads would
// make every fold allocate it.
func mapConstants(t ir.Type, consts []ir.Attr, eval func(Bits) (apint.Int, bool), shared Evaluator) ir.Attr {
	if slices.ContainsFunc(consts, ub.IsPoison) {
		return ub.Poison
	}
	if slices.Contains(consts, nil) {
		return nil
	}
	var x Bits
	var lists []elementList
	count := int64(1)
	for i, constant := range consts {
		switch constant := constant.(type) {
		case *ir.IntegerAttr, *ir.FloatAttr:
			x[i] = ir.BitsOf(constant)
		case *ir.DenseAttr:
			if !ir.IsNumber(constant.ShapedType().Elem()) {
				return nil
			}
			if elem := constant.ShapedType().Elem(); constant.IsSplat() {
				x[i] = constant.Int(0)
			} else {
				count, lists = constant.Len(), append(lists, elementList{i, ir.BitWidth(elem), ir.StorageSize(elem), constant.Bytes()})
			}
		default:
			return nil
		}
	}
	shaped, isShaped := t.(ir.Shaped)
	if !isShaped {
		if bits, ok := eval(x); ok {
			return ir.ScalarOf(t, bits)
		}
		return nil
	}
	if !ir.HasStaticShape(shaped) {
		return nil
	}
	return mapElements(shaped, int(count), x, lists, eval, shared)
}

// foldBoth is FoldConstants for an op of two results.
func foldBoth(op PairEvaluator, consts []ir.Attr) ir.Folded {
	results := op.Operation().Results()
	return foldToPair(
		ir.FoldResult{Attr: MapConstants(results[0].Type(), consts, op.Eval)},
		ir.FoldResult{Attr: MapConstants(results[1].Type(), consts, op.EvalSecond)})
}

func foldToPair(first, second ir.FoldResult) ir.Folded {
	if first == (ir.FoldResult{}) || second == (ir.FoldResult{}) {
		return ir.Folded{}
	}
	return ir.Folded{Many: []ir.FoldResult{first, second}}
}

// foldOr folds to v if there is one, and otherwise tries the constants.
func foldOr(v *ir.Value, op Evaluator, consts []ir.Attr) ir.Folded {
	if v != nil {
		return ir.FoldTo(v)
	}
	return FoldConstants(op, consts)
}

// foldIdentity folds to the first operand if the second leaves it as it is, and otherwise tries the constants.
func foldIdentity(isIdentity bool, op Evaluator, consts []ir.Attr) ir.Folded {
	if isIdentity {
		return ir.FoldTo(op.Operation().Operand(0))
	}
	return FoldConstants(op, consts)
}

// uniform returns n in every element of type t, or nil if t's shape is not known.
func uniform(t ir.Type, n int64) ir.TypedAttr {
	if shaped, ok := t.(ir.Shaped); ok && !ir.HasStaticShape(shaped) {
		return nil
	}
	return ir.Uniform(t, ir.Integer(ir.ElemOf(t), n))
}

func foldToZero(v *ir.Value) ir.Folded { return ir.FoldToAttr(uniform(v.Type(), 0)) }

func foldToBool(v *ir.Value, b bool) ir.Folded {
	return ir.FoldToAttr(uniform(v.Type(), apint.FromBool(b).Int64()))
}

// isInt reports whether a is an integer, or a splat of one, that passes the test.
func isInt(a ir.Attr, test func(apint.Int) bool) bool {
	value, ok := ir.UniformInt(a)
	return ok && test(value)
}

func isAllOnes(v *ir.Value) bool { return isInt(ir.ConstantOf(v), apint.Int.IsAllOnes) }

// madeBy returns the op that defines v if it is of that kind, or nil.
func madeBy(v *ir.Value, kind *ir.OpKind) *ir.Op {
	if op := v.DefiningOp(); op != nil && op.Kind() == kind {
		return op
	}
	return nil
}

// sourceOf returns x if v is f(x) for that kind of op, or nil.
func sourceOf(v *ir.Value, kind *ir.OpKind) *ir.Value {
	if op := madeBy(v, kind); op != nil {
		return op.Operand(0)
	}
	return nil
}

// leftOf returns x if v is f(x, rhs) for that kind of op, or nil.
func leftOf(v *ir.Value, kind *ir.OpKind, rhs *ir.Value) *ir.Value {
	if op := madeBy(v, kind); op != nil && op.Operand(1) == rhs {
		return op.Operand(0)
	}
	return nil
}

// partnerOf returns x if v is f(x, one) or f(one, x) for that kind of op, or nil.
func partnerOf(v *ir.Value, kind *ir.OpKind, one *ir.Value) *ir.Value {
	if op := madeBy(v, kind); op != nil && op.Operand(0) == one {
		return op.Operand(1)
	}
	return leftOf(v, kind, one)
}

// withAllOnes returns x if v is f(x, -1) for that kind of op, or nil.
func withAllOnes(v *ir.Value, kind *ir.OpKind) *ir.Value {
	if op := madeBy(v, kind); op != nil && isAllOnes(op.Operand(1)) {
		return op.Operand(0)
	}
	return nil
}
