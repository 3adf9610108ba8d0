// Package arithtospirv lowers the arith dialect to the spirv dialect.
package arithtospirv

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/spirvtypes"
)

// Pass is convert-arith-to-spirv.
var Pass = pass.Def[spirvtypes.EmulationOptions]{
	Name:         "convert-arith-to-spirv",
	Doc:          "Lowers arith ops on scalars and vectors to the spirv dialect.",
	Defaults:     spirvtypes.EmulationOptions{Narrow: true, SmallFloats: true},
	ConversionAt: conversion,
	Apply:        spirvtypes.Run,
}

func conversion(root *ir.Op, opts spirvtypes.EmulationOptions) *convert.Conversion {
	c := spirvtypes.NewConverter(root, opts.Types())
	return c.Conversion(Patterns(c), arith.Dialect{})
}

// As a signed number, true is -1.
var direct = []spirvtypes.Mapping{
	{From: &arith.AddIKind, To: &spirv.IAddKind, Bool: &spirv.LogicalNotEqualKind},
	{From: &arith.SubIKind, To: &spirv.ISubKind, Bool: &spirv.LogicalNotEqualKind},
	{From: &arith.MulIKind, To: &spirv.IMulKind, Bool: &spirv.LogicalAndKind},
	{From: &arith.AndIKind, To: &spirv.BitwiseAndKind, Bool: &spirv.LogicalAndKind},
	{From: &arith.OrIKind, To: &spirv.BitwiseOrKind, Bool: &spirv.LogicalOrKind},
	{From: &arith.XOrIKind, To: &spirv.BitwiseXorKind, Bool: &spirv.LogicalNotEqualKind},
	{From: &arith.DivSIKind, To: &spirv.SDivKind, Reads: spirvtypes.Signed},
	{From: &arith.DivUIKind, To: &spirv.UDivKind, Reads: spirvtypes.Unsigned},
	{From: &arith.RemUIKind, To: &spirv.UModKind, Reads: spirvtypes.Unsigned},
	{From: &arith.ShLIKind, To: &spirv.ShiftLeftLogicalKind, Reads: spirvtypes.ShiftAmount},
	{From: &arith.ShRSIKind, To: &spirv.ShiftRightArithmeticKind, Reads: spirvtypes.Signed},
	{From: &arith.ShRUIKind, To: &spirv.ShiftRightLogicalKind, Reads: spirvtypes.Unsigned},
	{From: &arith.MaxSIKind, To: &spirv.GLSMaxKind, CL: &spirv.CLSMaxKind, Bool: &spirv.LogicalAndKind, Reads: spirvtypes.Signed},
	{From: &arith.MinSIKind, To: &spirv.GLSMinKind, CL: &spirv.CLSMinKind, Bool: &spirv.LogicalOrKind, Reads: spirvtypes.Signed},
	{From: &arith.MaxUIKind, To: &spirv.GLUMaxKind, CL: &spirv.CLUMaxKind, Bool: &spirv.LogicalOrKind, Reads: spirvtypes.Unsigned},
	{From: &arith.MinUIKind, To: &spirv.GLUMinKind, CL: &spirv.CLUMinKind, Bool: &spirv.LogicalAndKind, Reads: spirvtypes.Unsigned},
	{From: &arith.SIToFPKind, To: &spirv.ConvertSToFKind, Reads: spirvtypes.Signed},
	{From: &arith.NegFKind, To: &spirv.FNegateKind},
	{From: &arith.AddFKind, To: &spirv.FAddKind},
	{From: &arith.SubFKind, To: &spirv.FSubKind},
	{From: &arith.MulFKind, To: &spirv.FMulKind},
	{From: &arith.DivFKind, To: &spirv.FDivKind},
	{From: &arith.RemFKind, To: &spirv.FRemKind},
}

// Patterns lower every arith op but the scaling casts, which arith-expand removes.
func Patterns(c *spirvtypes.Converter) []convert.Pattern {
	return []convert.Pattern{
		spirvtypes.Direct(c, direct),
		spirvtypes.On(c, lowerConstant),
		spirvtypes.On(c, lowerSelect),
		spirvtypes.On(c, lowerBitcast),
		spirvtypes.On(c, lowerAddExtended),
		spirvtypes.On(c, func(rw *spirvtypes.Rewriter, op arith.MulSIExtendedOp) bool { return lowerMulExtended(rw, op.Op, true) }),
		spirvtypes.On(c, func(rw *spirvtypes.Rewriter, op arith.MulUIExtendedOp) bool {
			return lowerMulExtended(rw, op.Op, false)
		}),
		spirvtypes.Elementwise(c, Remainder, &arith.RemSIKind),
		spirvtypes.Elementwise(c, lowerCmpI, &arith.CmpIKind),
		spirvtypes.Elementwise(c, lowerCmpF, &arith.CmpFKind),
		spirvtypes.Elementwise(c, lowerExtreme, &arith.MaximumFKind, &arith.MinimumFKind, &arith.MaxNumFKind, &arith.MinNumFKind),
		spirvtypes.Elementwise(c, lowerExtension, &arith.ExtSIKind, &arith.ExtUIKind),
		spirvtypes.Elementwise(c, lowerIndexCast, &arith.IndexCastKind, &arith.IndexCastUIKind),
		spirvtypes.Elementwise(c, lowerTruncI, &arith.TruncIKind),
		spirvtypes.Elementwise(c, lowerFloatCast, &arith.ExtFKind, &arith.TruncFKind),
		spirvtypes.Elementwise(c, lowerUIToFP, &arith.UIToFPKind),
		spirvtypes.Elementwise(c, lowerFloatToInt, &arith.FPToSIKind, &arith.FPToUIKind),
		spirvtypes.Elementwise(c, lowerRoundedDivision, &arith.CeilDivSIKind, &arith.CeilDivUIKind, &arith.FloorDivSIKind),
		spirvtypes.On(c, lowerTensorCast).Only(&arith.IndexCastKind, &arith.IndexCastUIKind, &arith.TruncIKind, &arith.ExtFKind, &arith.TruncFKind),
	}
}

// lowerTensorCast drops a cast that leaves the array as it is. SPIR-V has no op that could change its elements.
func lowerTensorCast(rw *spirvtypes.Rewriter, op *ir.Op) bool {
	source, in := op.Operand(0).Type(), rw.Converted(op.Operand(0))
	keepsBits := rw.Width(source) >= rw.Width(op.Type())
	if ir.IsFloat(ir.ElemOf(source)) {
		keepsBits = ir.IsFloat(rw.Type(ir.ElemOf(source))) && op.Attr("roundingmode") == nil
	}
	return ir.Isa[*spirv.ArrayType](in.Type()) && in.Type() == rw.Type(op.Type()) && keepsBits && rw.With(op, in)
}

// Combine builds what an arith op with which vectors can be reduced gives for a and b, which stand for values of the
// source type.
func Combine(rw *spirvtypes.Rewriter, kind *ir.OpKind, flags arith.FastMathFlags, source ir.Type, a, b *ir.Value) *ir.Value {
	if i := slices.IndexFunc(direct, func(m spirvtypes.Mapping) bool { return m.From == kind }); i >= 0 {
		return rw.Map(&direct[i], source, a.Type(), []*ir.Value{a, b})
	}
	return extreme(rw, kind, flags, a, b)
}

func lowerSelect(rw *spirvtypes.Rewriter, op arith.SelectOp) bool {
	condition, t := rw.Converted(op.Condition()), rw.Type(op.Type())
	if condition.Type() == ir.I1 && spirv.IsVector(t) && rw.Target.VCE.Version < spirv.Version14 {
		condition = rw.Splat(ir.BoolLike(t), condition)
	}
	return rw.With(op, rw.Select(condition, rw.Converted(op.TrueValue()), rw.Converted(op.FalseValue())))
}

func lowerConstant(rw *spirvtypes.Rewriter, op arith.ConstantOp) bool {
	t := rw.Type(op.Type())
	shaped, ok := op.Type().(ir.Shaped)
	if !ok {
		return rw.With(op, rw.ScalarConstant(op.Value(), t))
	}
	dense := denseOf(op.Value())
	if dense == nil || ir.IsMemRef(shaped) {
		return rw.Refuse("its elements are not at hand")
	}
	elem := rw.Type(shaped.Elem())
	if dense.Len() == 1 {
		return rw.With(op, rw.ScalarConstant(dense.Element(0), elem))
	}
	flat := shaped.WithShape([]int64{dense.Len()}).WithElem(elem)
	if elem == shaped.Elem() {
		return rw.With(op, spirv.NewConstant(rw, t, dense.WithType(flat)).Out())
	}
	var scalars []ir.Attr
	for i := int64(0); i < dense.Len() && (i == 0 || !dense.IsSplat()); i++ {
		scalar := spirvtypes.Scalar(dense.Element(i), elem)
		if scalar == nil {
			return rw.Refuse("%v does not fit in %v", dense.Element(i), elem)
		}
		scalars = append(scalars, scalar)
	}
	return rw.With(op, spirv.NewConstant(rw, t, ir.Dense(flat, scalars...)).Out())
}

func denseOf(value ir.Attr) *ir.DenseAttr {
	if blob, ok := value.(*ir.DenseResourceAttr); ok {
		if t := blob.ShapedType(); int64(len(blob.Resource.Data)) == blob.Len()*int64(ir.StorageSize(t.Elem())) {
			return ir.DenseFromBytes(t, string(blob.Resource.Data))
		}
	}
	dense, _ := value.(*ir.DenseAttr)
	return dense
}
