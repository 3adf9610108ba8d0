// Package arithtollvm lowers the arith dialect to the llvm dialect.
package arithtollvm

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/transforms/arithexpand"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// Pass is convert-arith-to-llvm.
var Pass = pass.Def[llvmtypes.IndexOptions]{
	Name:       "convert-arith-to-llvm",
	Doc:        "Lowers arith ops on scalars and vectors to the llvm dialect.",
	Scope:      pass.Local,
	Validate:   llvmtypes.IndexOptions.Validate,
	Conversion: func(opts llvmtypes.IndexOptions) *convert.Conversion { return opts.Converter(nil).Conversion(Patterns) },
}

var direct = []llvmtypes.Pair{
	{From: &arith.AddIKind, To: &llvm.AddKind},
	{From: &arith.SubIKind, To: &llvm.SubKind},
	{From: &arith.MulIKind, To: &llvm.MulKind},
	{From: &arith.DivSIKind, To: &llvm.SDivKind},
	{From: &arith.DivUIKind, To: &llvm.UDivKind},
	{From: &arith.RemSIKind, To: &llvm.SRemKind},
	{From: &arith.RemUIKind, To: &llvm.URemKind},
	{From: &arith.AndIKind, To: &llvm.AndKind},
	{From: &arith.OrIKind, To: &llvm.OrKind},
	{From: &arith.XOrIKind, To: &llvm.XorKind},
	{From: &arith.ShLIKind, To: &llvm.ShlKind},
	{From: &arith.ShRSIKind, To: &llvm.AShrKind},
	{From: &arith.ShRUIKind, To: &llvm.LShrKind},
	{From: &arith.MaxSIKind, To: &llvm.SMaxKind},
	{From: &arith.MaxUIKind, To: &llvm.UMaxKind},
	{From: &arith.MinSIKind, To: &llvm.SMinKind},
	{From: &arith.MinUIKind, To: &llvm.UMinKind},
	{From: &arith.NegFKind, To: &llvm.FNegKind},
	{From: &arith.AddFKind, To: &llvm.FAddKind},
	{From: &arith.SubFKind, To: &llvm.FSubKind},
	{From: &arith.MulFKind, To: &llvm.FMulKind},
	{From: &arith.DivFKind, To: &llvm.FDivKind},
	{From: &arith.RemFKind, To: &llvm.FRemKind},
	{From: &arith.MaximumFKind, To: &llvm.MaximumKind},
	{From: &arith.MinimumFKind, To: &llvm.MinimumKind},
	{From: &arith.MaxNumFKind, To: &llvm.MaxNumKind},
	{From: &arith.MinNumFKind, To: &llvm.MinNumKind},
	{From: &arith.ExtSIKind, To: &llvm.SExtKind},
	{From: &arith.ExtUIKind, To: &llvm.ZExtKind},
	{From: &arith.TruncIKind, To: &llvm.TruncKind},
	{From: &arith.ExtFKind, To: &llvm.FPExtKind},
	{From: &arith.SIToFPKind, To: &llvm.SIToFPKind},
	{From: &arith.UIToFPKind, To: &llvm.UIToFPKind},
	{From: &arith.FPToSIKind, To: &llvm.FPToSIKind},
	{From: &arith.FPToUIKind, To: &llvm.FPToUIKind},
	{From: &arith.SelectKind, To: &llvm.SelectKind},
}

// Patterns lower every arith op but the scaling casts, which arith-expand removes.
func Patterns(c *llvmtypes.Converter) []convert.Pattern {
	return []convert.Pattern{
		llvmtypes.Direct(c, direct),
		llvmtypes.On(c, lowerConstant),
		llvmtypes.On(c, lowerBitcast),
		llvmtypes.On(c, lowerCmpI),
		llvmtypes.On(c, lowerCmpF),
		llvmtypes.On(c, lowerTruncF),
		llvmtypes.On(c, lowerAddExtended),
		llvmtypes.OnKinds(c, lowerMulExtended, &arith.MulSIExtendedKind, &arith.MulUIExtendedKind),
		llvmtypes.OnKinds(c, lowerIndexCast, &arith.IndexCastKind, &arith.IndexCastUIKind),
		arithexpand.DivisionPattern(),
	}
}

func lowerConstant(rw *llvmtypes.Rewriter, op arith.ConstantOp) bool {
	if ir.IsMemRef(op.Type()) {
		return rw.Refuse("a constant buffer must be a memref.global")
	}
	constant := llvm.NewConstant(rw, rw.Type(op.Type()), op.Value())
	constant.SetAttrs(op.Attrs())
	return rw.With(op, constant.Out())
}

func lowerBitcast(rw *llvmtypes.Rewriter, op arith.BitcastOp) bool {
	if in := rw.Converted(op.In()); in.Type() == rw.Type(op.Type()) {
		return rw.With(op, in)
	}
	return rw.Lower(op.Op, &llvm.BitcastKind)
}

// The two dialects number their predicates alike.
func lowerCmpI(rw *llvmtypes.Rewriter, op arith.CmpIOp) bool {
	return rw.Elementwise(op, func(_ ir.Type, x []*ir.Value) *ir.Value {
		return llvm.NewICmp(rw, x[0], x[1], llvm.IntPredicate(op.Predicate())).Out()
	})
}

func lowerCmpF(rw *llvmtypes.Rewriter, op arith.CmpFOp) bool {
	return !llvmtypes.HasForeignFloat(op.Op) && rw.Elementwise(op, func(_ ir.Type, x []*ir.Value) *ir.Value {
		return llvm.NewFCmp(rw, x[0], x[1], llvm.FloatPredicate(op.Predicate())).SetFastmathFlags(llvmtypes.Fastmath(op.Fastmath())).Out()
	})
}

var roundings = [...]llvm.Rounding{
	arith.RoundingModeToNearestEven: llvm.RoundingTonearest,
	arith.RoundingModeDownward:      llvm.RoundingDownward,
	arith.RoundingModeUpward:        llvm.RoundingUpward,
	arith.RoundingModeTowardZero:    llvm.RoundingTowardzero,
	arith.RoundingModeToNearestAway: llvm.RoundingTonearestaway,
}

func lowerTruncF(rw *llvmtypes.Rewriter, op arith.TruncFOp) bool {
	if !op.HasRoundingmode() {
		return rw.Lower(op.Op, &llvm.FPTruncKind)
	}
	return rw.Lower(op.Op, &llvm.ConstrainedFPTruncKind,
		ir.Named("roundingmode", ir.Integer(ir.I64, int64(roundings[op.Roundingmode()]))),
		ir.Named("fpExceptionBehavior", ir.Integer(ir.I64, int64(llvm.ExceptionsIgnore))))
}

func lowerIndexCast(rw *llvmtypes.Rewriter, op *ir.Op) bool {
	in := rw.Converted(op.Operand(0))
	switch from, to := rw.Type(ir.ElemOf(op.Operand(0).Type())), rw.Type(ir.ElemOf(op.Type())); {
	case from == to:
		return rw.With(op, in)
	case ir.IsMemRef(op.Type()):
		return rw.Refuse("a buffer's elements cannot change their width")
	}
	return rw.Elementwise(op, func(t ir.Type, x []*ir.Value) *ir.Value {
		return llvmtypes.Resize(rw, t, x[0], op.Kind() == &arith.IndexCastKind)
	})
}

func lowerAddExtended(rw *llvmtypes.Rewriter, op arith.AddUIExtendedOp) bool {
	return rw.UnrollPair(op.Op, func(x []*ir.Value) []*ir.Value {
		t := llvm.Struct(x[0].Type(), ir.BoolLike(x[0].Type()))
		return llvmtypes.Members(rw, llvm.NewUAddWithOverflow(rw, t, x[0], x[1]).Out())
	})
}

// lowerMulExtended multiplies at twice the width, and takes the halves.
func lowerMulExtended(rw *llvmtypes.Rewriter, op *ir.Op) bool {
	signed, width := op.Kind() == &arith.MulSIExtendedKind, ir.BitWidth(rw.Type(ir.ElemOf(op.Operand(0).Type())))
	return 2*width <= ir.MaxIntWidth && rw.UnrollPair(op, func(x []*ir.Value) []*ir.Value {
		t := x[0].Type()
		wide := ir.WithElem(t, ir.Int(2*width))
		product := llvm.NewMul(rw, llvmtypes.Resize(rw, wide, x[0], signed), llvmtypes.Resize(rw, wide, x[1], signed)).Out()
		low := llvm.NewTrunc(rw, t, product).Out()
		high := llvm.NewLShr(rw, product, llvm.NewInt(rw, wide, int64(width)).Out()).Out()
		return []*ir.Value{low, llvm.NewTrunc(rw, t, high).Out()}
	})
}
