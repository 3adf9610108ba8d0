// Package indextospirv lowers the index dialect to the spirv dialect.
package indextospirv

import (
	"github.com/strata-compiler/strata/conversions/arithtospirv"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/index"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/spirvtypes"
)

// Pass is convert-index-to-spirv.
var Pass = pass.Def[spirvtypes.IndexOptions]{
	Name:         "convert-index-to-spirv",
	Doc:          "Lowers index ops to the spirv dialect.",
	ConversionAt: conversion,
	Apply:        spirvtypes.Run,
}

func conversion(root *ir.Op, opts spirvtypes.IndexOptions) *convert.Conversion {
	c := spirvtypes.NewConverter(root, opts.Types())
	if spirv.LookupTargetEnv(root) == nil {
		// With no target stated, an index may be as wide as the option or a cast asks.
		offers := spirv.VCE(spirv.Version10, []spirv.Capability{spirv.CapabilityShader, spirv.CapabilityInt64}, nil)
		c.Target = spirv.NewTarget(spirv.TargetEnv(offers, spirv.DefaultResourceLimits()))
	}
	return c.Conversion(Patterns(c), index.Dialect{})
}

var direct = []spirvtypes.Mapping{
	{From: &index.AddKind, To: &spirv.IAddKind},
	{From: &index.SubKind, To: &spirv.ISubKind},
	{From: &index.MulKind, To: &spirv.IMulKind},
	{From: &index.DivSKind, To: &spirv.SDivKind},
	{From: &index.DivUKind, To: &spirv.UDivKind},
	{From: &index.RemUKind, To: &spirv.UModKind},
	{From: &index.MaxSKind, To: &spirv.GLSMaxKind, CL: &spirv.CLSMaxKind},
	{From: &index.MaxUKind, To: &spirv.GLUMaxKind, CL: &spirv.CLUMaxKind},
	{From: &index.MinSKind, To: &spirv.GLSMinKind, CL: &spirv.CLSMinKind},
	{From: &index.MinUKind, To: &spirv.GLUMinKind, CL: &spirv.CLUMinKind},
	{From: &index.ShlKind, To: &spirv.ShiftLeftLogicalKind},
	{From: &index.ShrSKind, To: &spirv.ShiftRightArithmeticKind},
	{From: &index.ShrUKind, To: &spirv.ShiftRightLogicalKind},
	{From: &index.AndKind, To: &spirv.BitwiseAndKind},
	{From: &index.OrKind, To: &spirv.BitwiseOrKind},
	{From: &index.XOrKind, To: &spirv.BitwiseXorKind},
}

// Patterns lower every index op.
func Patterns(c *spirvtypes.Converter) []convert.Pattern {
	return []convert.Pattern{
		spirvtypes.Direct(c, direct),
		spirvtypes.Elementwise(c, lowerConstant, &index.ConstantKind, &index.BoolConstantKind),
		spirvtypes.Elementwise(c, lowerSizeOf, &index.SizeOfKind),
		spirvtypes.Elementwise(c, lowerCast, &index.CastSKind, &index.CastUKind),
		spirvtypes.Elementwise(c, lowerCmp, &index.CmpKind),
		spirvtypes.Elementwise(c, lowerRemS, &index.RemSKind),
		spirvtypes.Elementwise(c, lowerCeilDivU, &index.CeilDivUKind),
		spirvtypes.Elementwise(c, lowerCeilDivS, &index.CeilDivSKind),
		spirvtypes.Elementwise(c, lowerFloorDivS, &index.FloorDivSKind),
	}
}

// lowerConstant truncates, as the dialect defines for a narrow index.
func lowerConstant(rw *spirvtypes.Rewriter, op *ir.Op, t ir.Type, _ []*ir.Value) *ir.Value {
	return rw.Number(t, ir.DecodeInt(op.Prop(0)))
}

func lowerSizeOf(rw *spirvtypes.Rewriter, _ *ir.Op, t ir.Type, _ []*ir.Value) *ir.Value {
	return rw.Number(t, int64(ir.BitWidth(t)))
}

func lowerCast(rw *spirvtypes.Rewriter, op *ir.Op, _ ir.Type, x []*ir.Value) *ir.Value {
	return rw.CastInt(x[0], op.Operand(0).Type(), op.Type(), op.Kind() == &index.CastSKind)
}

// The two dialects number their predicates alike.
func lowerCmp(rw *spirvtypes.Rewriter, op *ir.Op, _ ir.Type, x []*ir.Value) *ir.Value {
	return rw.Compare(arith.CmpIPredicate(index.CmpOp{Op: op}.Pred()), ir.Index, x[0], x[1])
}

func lowerRemS(rw *spirvtypes.Rewriter, op *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
	if rw.Target.Has(spirv.CapabilityShader) {
		return arithtospirv.Remainder(rw, op, t, x)
	}
	return rw.Apply(&spirv.SRemKind, x...)
}

// lowerCeilDivU builds n == 0 ? 0 : (n - 1) / m + 1.
func lowerCeilDivU(rw *spirvtypes.Rewriter, _ *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
	n, m, zero, one := x[0], x[1], rw.Number(t, 0), rw.Number(t, 1)
	rounded := rw.Apply(&spirv.IAddKind, rw.Apply(&spirv.UDivKind, rw.Apply(&spirv.ISubKind, n, one), m), one)
	return rw.Select(rw.Test(&spirv.IEqualKind, n, zero), zero, rounded)
}

// lowerCeilDivS builds (n - sign(m)) / m + 1 for a positive quotient, and -(-n / m) for any other.
func lowerCeilDivS(rw *spirvtypes.Rewriter, _ *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
	n, m, zero, one, minusOne := x[0], x[1], rw.Number(t, 0), rw.Number(t, 1), rw.Number(t, -1)
	mAbove := rw.Test(&spirv.SGreaterThanKind, m, zero)
	nearer := rw.Apply(&spirv.IAddKind, n, rw.Select(mAbove, minusOne, one))
	positive := rw.Apply(&spirv.IAddKind, rw.Apply(&spirv.SDivKind, nearer, m), one)
	negated := rw.Apply(&spirv.ISubKind, zero, n)
	negative := rw.Apply(&spirv.ISubKind, zero, rw.Apply(&spirv.SDivKind, negated, m))
	alike := rw.Test(&spirv.LogicalEqualKind, rw.Test(&spirv.SGreaterThanKind, n, zero), mAbove)
	result := rw.Select(rw.Apply(&spirv.LogicalAndKind, alike, rw.Test(&spirv.INotEqualKind, n, zero)), positive, negative)
	// The least n is its own negation, which leaves the quotient with the wrong sign.
	flipped := rw.Apply(&spirv.LogicalAndKind, rw.Test(&spirv.IEqualKind, n, negated), mAbove)
	return rw.Select(flipped, rw.Apply(&spirv.SNegateKind, result), result)
}

// lowerFloorDivS builds -1 - (-sign(m) - n) / m for a negative quotient, and n / m for any other.
func lowerFloorDivS(rw *spirvtypes.Rewriter, _ *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
	n, m, zero, one, minusOne := x[0], x[1], rw.Number(t, 0), rw.Number(t, 1), rw.Number(t, -1)
	mBelow := rw.Test(&spirv.SLessThanKind, m, zero)
	mirrored := rw.Apply(&spirv.ISubKind, rw.Select(mBelow, one, minusOne), n)
	negative := rw.Apply(&spirv.ISubKind, minusOne, rw.Apply(&spirv.SDivKind, mirrored, m))
	positive := rw.Apply(&spirv.SDivKind, n, m)
	unlike := rw.Test(&spirv.LogicalNotEqualKind, rw.Test(&spirv.SLessThanKind, n, zero), mBelow)
	return rw.Select(rw.Apply(&spirv.LogicalAndKind, unlike, rw.Test(&spirv.INotEqualKind, n, zero)), negative, positive)
}
