package arithtospirv

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/spirvtypes"
)

var comparisons = [...]*ir.OpKind{
	arith.CmpFPredicateOeq: &spirv.FOrdEqualKind, arith.CmpFPredicateOne: &spirv.FOrdNotEqualKind,
	arith.CmpFPredicateOgt: &spirv.FOrdGreaterThanKind, arith.CmpFPredicateOge: &spirv.FOrdGreaterThanEqualKind,
	arith.CmpFPredicateOlt: &spirv.FOrdLessThanKind, arith.CmpFPredicateOle: &spirv.FOrdLessThanEqualKind,
	arith.CmpFPredicateUeq: &spirv.FUnordEqualKind, arith.CmpFPredicateUne: &spirv.FUnordNotEqualKind,
	arith.CmpFPredicateUgt: &spirv.FUnordGreaterThanKind, arith.CmpFPredicateUge: &spirv.FUnordGreaterThanEqualKind,
	arith.CmpFPredicateUlt: &spirv.FUnordLessThanKind, arith.CmpFPredicateUle: &spirv.FUnordLessThanEqualKind,
	arith.CmpFPredicateOrd: &spirv.OrderedKind, arith.CmpFPredicateUno: &spirv.UnorderedKind,
}

func lowerCmpF(rw *spirvtypes.Rewriter, op *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
	compare := arith.CmpFOp{Op: op}
	predicate, hasNoNaN := compare.Predicate(), compare.Fastmath()&arith.FastMathFlagsNnan != 0
	switch {
	case predicate == arith.CmpFPredicateFalse:
		return rw.Number(t, 0)
	case predicate == arith.CmpFPredicateTrue:
		return rw.Number(t, 1)
	case predicate != arith.CmpFPredicateOrd && predicate != arith.CmpFPredicateUno || rw.IsKernel():
		return rw.Test(comparisons[predicate], x...)
	case hasNoNaN && predicate == arith.CmpFPredicateOrd:
		return rw.Number(t, 1)
	case hasNoNaN:
		return rw.Number(t, 0)
	}
	unordered := rw.Apply(&spirv.LogicalOrKind, rw.Test(&spirv.IsNanKind, x[0]), rw.Test(&spirv.IsNanKind, x[1]))
	if predicate == arith.CmpFPredicateOrd {
		return rw.Apply(&spirv.LogicalNotKind, unordered)
	}
	return unordered
}

func lowerExtreme(rw *spirvtypes.Rewriter, op *ir.Op, _ ir.Type, x []*ir.Value) *ir.Value {
	return extreme(rw, op.Kind(), arith.FastMath.Get(op.Attr("fastmath")), x[0], x[1])
}

// extreme builds a minimum or maximum. Given a NaN, GL's may return either operand, and CL's returns the other.
func extreme(rw *spirvtypes.Rewriter, kind *ir.OpKind, flags arith.FastMathFlags, a, b *ir.Value) *ir.Value {
	instruction := rw.Extended(&spirv.GLFMinKind, &spirv.CLFMinKind)
	if kind == &arith.MaximumFKind || kind == &arith.MaxNumFKind {
		instruction = rw.Extended(&spirv.GLFMaxKind, &spirv.CLFMaxKind)
	}
	result, avoidsNaN := rw.Apply(instruction, a, b), kind == &arith.MaxNumFKind || kind == &arith.MinNumFKind
	if flags&arith.FastMathFlagsNnan != 0 || avoidsNaN && rw.IsKernel() {
		return result
	}
	aIsNaN, bIsNaN := rw.Test(&spirv.IsNanKind, a), rw.Test(&spirv.IsNanKind, b)
	if avoidsNaN {
		a, b = b, a
	}
	return rw.Select(bIsNaN, b, rw.Select(aIsNaN, a, result))
}

var roundings = [...]spirv.FPRoundingMode{
	arith.RoundingModeToNearestEven: spirv.FPRoundingModeRTE, arith.RoundingModeTowardZero: spirv.FPRoundingModeRTZ,
	arith.RoundingModeDownward: spirv.FPRoundingModeRTN, arith.RoundingModeUpward: spirv.FPRoundingModeRTP,
}

// lowerFloatCast leaves an emulated float with more precision than it needs, as arithmetic on one does.
func lowerFloatCast(rw *spirvtypes.Rewriter, op *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
	trunc, rounds := ir.As[arith.TruncFOp](op)
	rounds = rounds && trunc.HasRoundingmode()
	switch {
	case rounds && (trunc.Roundingmode() == arith.RoundingModeToNearestAway || ir.ElemOf(t) != ir.ElemOf(op.Type())):
		rw.Refuse("the target cannot round %v to %v", trunc.Roundingmode(), op.Type())
		return nil
	case x[0].Type() == t:
		return x[0]
	}
	result := rw.Build(&spirv.FConvertKind, t, x[0])
	if rounds {
		result.DefiningOp().SetAttr("fp_rounding_mode", spirv.FPRoundingModeEnum.Make(roundings[trunc.Roundingmode()]))
	}
	return result
}

func lowerUIToFP(rw *spirvtypes.Rewriter, op *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
	if ir.ElemOf(x[0].Type()) == ir.I1 {
		return rw.FromBool(x[0], t, false)
	}
	return rw.Build(&spirv.ConvertUToFKind, t, rw.Widen(x[0], op.Operand(0).Type(), false))
}

func lowerFloatToInt(rw *spirvtypes.Rewriter, op *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
	switch {
	case ir.ElemOf(t) == ir.I1:
		return rw.Narrow(rw.Build(&spirv.ConvertFToSKind, ir.WithElem(t, ir.I32), x[0]), t)
	case op.Kind() == &arith.FPToSIKind:
		return rw.Build(&spirv.ConvertFToSKind, t, x[0])
	}
	return rw.Build(&spirv.ConvertFToUKind, t, x[0])
}

func lowerBitcast(rw *spirvtypes.Rewriter, op arith.BitcastOp) bool {
	in, t := rw.Converted(op.In()), rw.Type(op.Type())
	from, to := ir.ElemOf(in.Type()), ir.ElemOf(t)
	switch {
	case !spirv.IsScalar(to):
		return rw.Refuse("SPIR-V cannot compute with %v", op.Type())
	case ir.IsFloat(from) && from != ir.ElemOf(op.In().Type()), ir.IsFloat(to) && to != ir.ElemOf(op.Type()):
		return rw.Refuse("a float that is held in an f32 has other bits")
	case from == to:
		return rw.With(op, in)
	}
	return rw.With(op, rw.Build(&spirv.BitcastKind, t, in))
}
