package lowerquantops

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/quant"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
)

// elements builds arithmetic on scalars, or on tensors of one shape.
type elements struct {
	site         ir.Site
	t            quant.Linear
	shape        ir.Type
	dynamicSizes []*ir.Value
}

func (opts Options) quantize(e elements, input, scale, zeroPoint *ir.Value) *ir.Value {
	shifted := arith.NewDivF(e.site, input, e.spread(scale)).Out()
	if !ir.IsZero(ir.ConstantOf(zeroPoint)) {
		shifted = arith.NewAddF(e.site, shifted, e.toFloat(e.spread(zeroPoint))).Out()
	}
	storage := e.t.Storage()
	convert, atLeast, atMost := &arith.FPToUIKind, &arith.MaxUIKind, &arith.MinUIKind
	if storage.Signed {
		convert, atLeast, atMost = &arith.FPToSIKind, &arith.MaxSIKind, &arith.MinSIKind
	}
	stored := e.convert(convert, storage.Type(), shifted)
	if opts.Saturate {
		return e.saturate(stored, shifted)
	}
	if storage.IsFullRange() {
		return stored
	}
	least, most := arith.ConstInt(e.site, storage.Type(), storage.Min), arith.ConstInt(e.site, storage.Type(), storage.Max)
	least, most = e.spread(least), e.spread(most)
	return arith.NewBinary(e.site, atMost, arith.NewBinary(e.site, atLeast, stored, least), most)
}

// saturate replaces the conversion of a float that is out of range, or NaN. It selects among integers, since the float
// type may not hold the bounds.
func (e elements) saturate(stored, float *ir.Value) *ir.Value {
	storage := e.t.Storage()
	where := func(predicate arith.CmpFPredicate, other *ir.Value, n int64) {
		replacement := e.uniform(ir.Integer(storage.Type(), n))
		stored = arith.NewSelect(e.site, arith.NewCmpF(e.site, float, other, predicate).Out(), replacement, stored).Out()
	}
	beyond := func(bound int64, strictly, orAt arith.CmpFPredicate, outwards float64) {
		nearest := ir.FloatNear(e.t.Expressed(), float64(bound))
		if (nearest.Value.Float64()-float64(bound))*outwards > 0 {
			strictly = orAt
		}
		where(strictly, e.uniform(nearest), bound)
	}
	beyond(storage.Min, arith.CmpFPredicateOlt, arith.CmpFPredicateOle, -1)
	beyond(storage.Max, arith.CmpFPredicateOgt, arith.CmpFPredicateOge, 1)
	where(arith.CmpFPredicateUno, float, min(max(0, storage.Min), storage.Max))
	return stored
}

func dequantize(e elements, input, scale, zeroPoint *ir.Value) *ir.Value {
	scale = e.spread(scale)
	steps := e.toFloat(input)
	if !ir.IsZero(ir.ConstantOf(zeroPoint)) {
		steps = arith.NewSubF(e.site, steps, e.toFloat(e.spread(zeroPoint))).Out()
	}
	return arith.NewMulF(e.site, steps, scale).Out()
}

// uniform spreads a constant, in one op where the shape allows.
func (e elements) uniform(scalar ir.TypedAttr) *ir.Value {
	if len(e.dynamicSizes) > 0 {
		return e.spread(arith.Const(e.site, scalar))
	}
	return arith.Const(e.site, ir.Uniform(ir.WithElem(e.shape, scalar.Type()), scalar))
}

func (e elements) spread(scalar *ir.Value) *ir.Value {
	if !ir.IsTensor(e.shape) {
		return scalar
	}
	return tensor.NewSplat(e.site, ir.WithElem(e.shape, scalar.Type()), scalar, e.dynamicSizes).Out()
}

// toFloat converts stored integers, or zero points, which are signed if they are wider.
func (e elements) toFloat(v *ir.Value) *ir.Value {
	if storage := e.t.Storage(); !storage.Signed && ir.ElemOf(v.Type()) == storage.Type() {
		return e.convert(&arith.UIToFPKind, e.t.Expressed(), v)
	}
	return e.convert(&arith.SIToFPKind, e.t.Expressed(), v)
}

func (e elements) convert(kind *ir.OpKind, elem ir.Type, v *ir.Value) *ir.Value {
	return ir.Begin(e.site, kind).Returns(ir.WithElem(e.shape, elem)).Group(v).Finish().Out()
}
