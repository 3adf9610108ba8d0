package arithexpand

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
)

// Positions in an f32.
const (
	fractionBits = 23
	exponentBias = 127
)

func (opts Options) castExpansion(op *ir.Op) expansion {
	if arith.RoundingModes.Get(op.Attr("roundingmode")) != arith.RoundingModeToNearestEven || !takesConstants(op.Type()) {
		return nil
	}
	switch from, to := arith.FormatOf(op.Operand(0)), arith.FormatOf(op.Out()); {
	case opts.IncludeBF16 && from == &apfloat.BF16 && to == &apfloat.F32:
		return extendBF16
	case opts.IncludeBF16 && from == &apfloat.F32 && to == &apfloat.BF16:
		return truncateToBF16
	case opts.IncludeF4E2M1 && from == &apfloat.F4E2M1FN:
		return extendF4
	case opts.IncludeF4E2M1 && to == &apfloat.F4E2M1FN && from.HasInf():
		return truncateToF4
	case opts.IncludeF8E8M0 && from == &apfloat.F8E8M0FNU && to.Width() > from.Width():
		return extendScale
	case opts.IncludeF8E8M0 && to == &apfloat.F8E8M0FNU:
		return truncateToScale
	}
	return nil
}

func takesConstants(t ir.Type) bool {
	shaped, ok := t.(ir.Shaped)
	return !ok || ir.HasStaticShape(shaped)
}

func bitcast(site ir.Site, v *ir.Value, elem ir.Type) *ir.Value {
	return arith.NewBitcast(site, ir.WithElem(v.Type(), elem), v).Out()
}

func bitsOf(site ir.Site, v *ir.Value) *ir.Value {
	return bitcast(site, v, ir.Int(arith.FormatOf(v).Width()))
}

func widenBits(site ir.Site, bits *ir.Value) *ir.Value {
	return arith.NewExtUI(site, ir.WithElem(bits.Type(), ir.I32), bits).Out()
}

func narrowBits(site ir.Site, bits *ir.Value, width int) *ir.Value {
	return arith.NewTruncI(site, ir.WithElem(bits.Type(), ir.Int(width)), bits).Out()
}

// withConstant builds f(v, n) for that kind of integer op.
func withConstant(site ir.Site, kind *ir.OpKind, v *ir.Value, n int64) *ir.Value {
	return arith.NewBinary(site, kind, v, arith.ConstInt(site, v.Type(), n))
}

// substitute gives the constant n where bits equal code, and otherwise v.
func substitute(site ir.Site, bits *ir.Value, code, n int64, v *ir.Value) *ir.Value {
	matches := compare(site, arith.CmpIPredicateEq, bits, arith.ConstInt(site, bits.Type(), code))
	return choose(site, matches, arith.ConstInt(site, v.Type(), n), v)
}

// convertLike casts v to another float type, with the fastmath flags of op.
func convertLike(site ir.Site, op *ir.Op, v *ir.Value, elem ir.Type) *ir.Value {
	var cast *ir.Op
	switch from, to := arith.FormatOf(v), elem.(*ir.FloatType).Format(); {
	case from == to:
		return v
	case from.Width() < to.Width():
		cast = arith.NewExtF(site, ir.WithElem(v.Type(), elem), v).Op
	case from.Width() > to.Width():
		cast = arith.NewTruncF(site, ir.WithElem(v.Type(), elem), v).Op
	default:
		return convertLike(site, op, convertLike(site, op, v, ir.F32), elem)
	}
	cast.SetAttr("fastmath", op.Attr("fastmath"))
	return cast.Out()
}

func scaleAs(site ir.Site, op *ir.Op, scale *ir.Value, t ir.Type) *ir.Value {
	return convertLike(site, op, convertLike(site, op, scale, ir.Float(&apfloat.F8E8M0FNU)), ir.ElemOf(t))
}

func scalingExtF(site ir.Site, op *ir.Op, x []*ir.Value) *ir.Value {
	scale := scaleAs(site, op, x[1], op.Type())
	in := convertLike(site, op, x[0], ir.ElemOf(op.Type()))
	return arith.NewMulF(site, in, scale).SetFastmath(fastmathOf(op)).Out()
}

func scalingTruncF(site ir.Site, op *ir.Op, x []*ir.Value) *ir.Value {
	scaled := arith.NewDivF(site, x[0], scaleAs(site, op, x[1], x[0].Type())).SetFastmath(fastmathOf(op)).Out()
	result := convertLike(site, op, scaled, ir.ElemOf(op.Type()))
	result.DefiningOp().SetAttr("roundingmode", op.Attr("roundingmode"))
	return result
}

func fastmathOf(op *ir.Op) arith.FastMathFlags { return arith.FastMath.Get(op.Attr("fastmath")) }

// A bf16 is the high half of an f32.
func extendBF16(site ir.Site, _ *ir.Op, x []*ir.Value) *ir.Value {
	return bitcast(site, withConstant(site, &arith.ShLIKind, widenBits(site, bitsOf(site, x[0])), 16), ir.F32)
}

// truncateToBF16 adds just under half a unit, or just half if that unit is odd. A carry moves into the exponent.
func truncateToBF16(site ir.Site, _ *ir.Op, x []*ir.Value) *ir.Value {
	isNaN := arith.NewCmpF(site, x[0], x[0], arith.CmpFPredicateUne).Out()
	wide := ir.WithElem(x[0].Type(), ir.I32)
	underHalf, quietNaN := arith.ConstInt(site, wide, 0x7FFF), arith.ConstInt(site, ir.WithElem(wide, ir.Int(16)), 0x7FC0)
	dropped, one := arith.ConstInt(site, wide, 16), arith.ConstInt(site, wide, 1)
	bits := bitsOf(site, x[0])
	isOdd := arith.NewAndI(site, arith.NewShRUI(site, bits, dropped).Out(), one).Out()
	biased := arith.NewAddI(site, bits, arith.NewAddI(site, isOdd, underHalf).Out()).Out()
	return bitcast(site, choose(site, isNaN, quietNaN, narrowBits(site, arith.NewShRUI(site, biased, dropped).Out(), 16)), ir.BF16)
}

// An f8E8M0FNU is the exponent of an f32, except that 0 is the subnormal 2^-127 and 255 is NaN.
func extendScale(site ir.Site, op *ir.Op, x []*ir.Value) *ir.Value {
	const topFractionBit = 1 << (fractionBits - 1)
	code := bitsOf(site, x[0])
	bits := withConstant(site, &arith.ShLIKind, widenBits(site, code), fractionBits)
	bits = substitute(site, code, 0, topFractionBit, substitute(site, code, 255, 255<<fractionBits|topFractionBit, bits))
	return convertLike(site, op, bitcast(site, bits, ir.F32), ir.ElemOf(op.Type()))
}

// truncateToScale rounds to the nearest power of two, with ties going up. What is negative or too large gives NaN.
func truncateToScale(site ir.Site, op *ir.Op, x []*ir.Value) *ir.Value {
	v := x[0]
	if width := arith.FormatOf(v).Width(); width < 32 {
		v = convertLike(site, op, v, ir.F32)
	} else if width > 64 {
		v = convertLike(site, op, v, ir.Float(&apfloat.F128))
	}
	format := arith.FormatOf(v)
	halves := withConstant(site, &arith.ShRUIKind, bitsOf(site, v), int64(format.Precision()-2))
	exponent := withConstant(site, &arith.ShRUIKind, withConstant(site, &arith.AddIKind, halves, 1), 1)
	code := withConstant(site, &arith.AddIKind, narrowBits(site, exponent, 8), int64(exponentBias-format.MaxExponent()))
	unless := func(predicate arith.CmpFPredicate, bound float64, instead int64) {
		beyond := arith.NewCmpF(site, v, arith.ConstFloat(site, v.Type(), bound), predicate).Out()
		code = choose(site, beyond, arith.ConstInt(site, code.Type(), instead), code)
	}
	unless(arith.CmpFPredicateOlt, 0x1.8p-127, 0)
	unless(arith.CmpFPredicateOlt, 0, 255)
	unless(arith.CmpFPredicateUge, 0x1.8p127, 255)
	return bitcast(site, code, ir.Float(&apfloat.F8E8M0FNU))
}

// From 1 up, the magnitude of an f4E2M1FN lines up with the exponent and first fraction bit of an f32.
func extendF4(site ir.Site, op *ir.Op, x []*ir.Value) *ir.Value {
	const half = (exponentBias - 1) << fractionBits
	code := widenBits(site, bitsOf(site, x[0]))
	magnitude := withConstant(site, &arith.AndIKind, code, 7)
	bits := withConstant(site, &arith.AddIKind, withConstant(site, &arith.ShLIKind, magnitude, fractionBits-1), half)
	bits = substitute(site, magnitude, 0, 0, substitute(site, magnitude, 1, half, bits))
	sign := withConstant(site, &arith.ShLIKind, withConstant(site, &arith.AndIKind, code, 8), 28)
	return convertLike(site, op, bitcast(site, arith.NewOrI(site, bits, sign).Out(), ir.F32), ir.ElemOf(op.Type()))
}

// truncateToF4 finds the last midpoint that the magnitude passes. Reaching one is enough if the next code is even.
func truncateToF4(site ir.Site, _ *ir.Op, x []*ir.Value) *ir.Value {
	from, bits := arith.FormatOf(x[0]), bitsOf(site, x[0])
	codes := ir.WithElem(bits.Type(), ir.Int(4))
	magnitude := withConstant(site, &arith.ShRUIKind, withConstant(site, &arith.ShLIKind, bits, 1), 1)
	code := arith.ConstInt(site, codes, 0)
	for next := uint64(1); next < 8; next++ {
		midpoint := apfloat.FromFloat64(from, (apfloat.F4E2M1FN.Decode(next-1)+apfloat.F4E2M1FN.Decode(next))/2)
		passes := [...]arith.CmpIPredicate{arith.CmpIPredicateUge, arith.CmpIPredicateUgt}[next%2]
		passed := compare(site, passes, magnitude, arith.ConstBits(site, bits.Type(), midpoint.Bits()))
		code = choose(site, passed, arith.ConstInt(site, codes, int64(next)), code)
	}
	isPositive := compare(site, arith.CmpIPredicateEq, bits, magnitude)
	return bitcast(site, choose(site, isPositive, code, withConstant(site, &arith.OrIKind, code, 8)), ir.Float(&apfloat.F4E2M1FN))
}
