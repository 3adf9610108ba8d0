// Package mathtollvm lowers the math dialect to LLVM's intrinsics.
package mathtollvm

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/math"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// Options are those of convert-math-to-llvm.
type Options struct {
	ApproximateLog1p bool `opt:"approximate-log1p" help:"compute log1p(x) as log(1 + x), which loses precision near 0"`
}

// Pass is convert-math-to-llvm.
var Pass = pass.Def[Options]{
	Name:     "convert-math-to-llvm",
	Doc:      "Lowers the math ops for which LLVM has intrinsics to the llvm dialect.",
	Scope:    pass.Local,
	Defaults: Options{ApproximateLog1p: true},
	Conversion: func(opts Options) *convert.Conversion {
		return llvmtypes.NewConverter(nil, llvmtypes.Options{}).Conversion(opts.Patterns)
	},
}

var direct = []llvmtypes.Pair{
	{From: &math.AbsFKind, To: &llvm.FAbsKind},
	{From: &math.CeilKind, To: &llvm.CeilKind},
	{From: &math.FloorKind, To: &llvm.FloorKind},
	{From: &math.TruncKind, To: &llvm.FTruncKind},
	{From: &math.RoundKind, To: &llvm.RoundKind},
	{From: &math.RoundEvenKind, To: &llvm.RoundEvenKind},
	{From: &math.CopySignKind, To: &llvm.CopySignKind},
	{From: &math.FmaKind, To: &llvm.FMAKind},
	{From: &math.SqrtKind, To: &llvm.SqrtKind},
	{From: &math.PowFKind, To: &llvm.PowKind},
	{From: &math.ExpKind, To: &llvm.ExpKind},
	{From: &math.Exp2Kind, To: &llvm.Exp2Kind},
	{From: &math.LogKind, To: &llvm.LogKind},
	{From: &math.Log2Kind, To: &llvm.Log2Kind},
	{From: &math.Log10Kind, To: &llvm.Log10Kind},
	{From: &math.SinKind, To: &llvm.SinKind},
	{From: &math.CosKind, To: &llvm.CosKind},
	{From: &math.TanKind, To: &llvm.TanKind},
	{From: &math.AsinKind, To: &llvm.AsinKind},
	{From: &math.AcosKind, To: &llvm.AcosKind},
	{From: &math.AtanKind, To: &llvm.AtanKind},
	{From: &math.Atan2Kind, To: &llvm.Atan2Kind},
	{From: &math.SinhKind, To: &llvm.SinhKind},
	{From: &math.CoshKind, To: &llvm.CoshKind},
	{From: &math.TanhKind, To: &llvm.TanhKind},
	{From: &math.CtPopKind, To: &llvm.CtPopKind},
}

// Patterns are those of the default options.
func Patterns(c *llvmtypes.Converter) []convert.Pattern {
	return Options{ApproximateLog1p: true}.Patterns(c)
}

// Patterns lower the ops that an intrinsic or two can compute. The others, such as math.erf, stay.
func (opts Options) Patterns(c *llvmtypes.Converter) []convert.Pattern {
	patterns := []convert.Pattern{
		llvmtypes.Direct(c, direct),
		llvmtypes.OnKinds(c, lowerTotal, &math.AbsIKind, &math.CountLeadingZerosKind, &math.CountTrailingZerosKind),
		llvmtypes.OnKinds(c, lowerClassTest, &math.IsNaNKind, &math.IsFiniteKind),
		llvmtypes.OnKinds(c, lowerWithOne, &math.ExpM1Kind, &math.RsqrtKind),
		llvmtypes.On(c, lowerSincos),
		llvmtypes.On(c, lowerFPowI),
	}
	if opts.ApproximateLog1p {
		patterns = append(patterns, llvmtypes.OnKinds(c, lowerWithOne, &math.Log1pKind))
	}
	return patterns
}

// lowerTotal asks the intrinsics to be defined on every input, as the ops are.
func lowerTotal(rw *llvmtypes.Rewriter, op *ir.Op) bool {
	return rw.Elementwise(op, func(t ir.Type, x []*ir.Value) *ir.Value {
		switch op.Kind() {
		case &math.AbsIKind:
			return llvm.NewAbs(rw, t, x[0], false).Out()
		case &math.CountLeadingZerosKind:
			return llvm.NewCtlz(rw, x[0], false).Out()
		}
		return llvm.NewCttz(rw, x[0], false).Out()
	})
}

// The classes of llvm.is.fpclass.
const (
	classNaN    = 0x3
	classFinite = 0x1f8
)

func lowerClassTest(rw *llvmtypes.Rewriter, op *ir.Op) bool {
	class := int64(classFinite)
	if op.Kind() == &math.IsNaNKind {
		class = classNaN
	}
	return !llvmtypes.HasForeignFloat(op) && rw.Elementwise(op, func(t ir.Type, x []*ir.Value) *ir.Value {
		return llvm.NewIsFPClass(rw, t, x[0], class).Out()
	})
}

// lowerWithOne builds exp(x) - 1, log(1 + x) or 1 / sqrt(x).
func lowerWithOne(rw *llvmtypes.Rewriter, op *ir.Op) bool {
	flagged := func(lowered ir.View) *ir.Value {
		llvmtypes.CopyAttrs(op, lowered)
		llvm.SetFastmath(lowered.Operation(), llvmtypes.Fastmath(arith.FastMath.Get(op.Attr("fastmath"))))
		return lowered.Operation().Out()
	}
	return !llvmtypes.HasForeignFloat(op) && rw.Elementwise(op, func(t ir.Type, x []*ir.Value) *ir.Value {
		one := llvm.NewConstant(rw, t, ir.Uniform(t, ir.FloatNear(ir.ElemOf(t), 1))).Out()
		switch op.Kind() {
		case &math.ExpM1Kind:
			return flagged(llvm.NewFSub(rw, flagged(llvm.NewExp(rw, x[0])), one))
		case &math.Log1pKind:
			return flagged(llvm.NewLog(rw, flagged(llvm.NewFAdd(rw, one, x[0]))))
		}
		return flagged(llvm.NewFDiv(rw, one, flagged(llvm.NewSqrt(rw, x[0]))))
	})
}

func lowerSincos(rw *llvmtypes.Rewriter, op math.SincosOp) bool {
	return !llvmtypes.HasForeignFloat(op.Op) && rw.UnrollPair(op.Op, func(x []*ir.Value) []*ir.Value {
		both := llvm.NewSincos(rw, llvm.Struct(x[0].Type(), x[0].Type()), x[0])
		llvm.SetFastmath(both.Op, llvmtypes.Fastmath(op.Fastmath()))
		return llvmtypes.Members(rw, both.Out())
	})
}

// lowerFPowI works lane by lane on a vector, since the intrinsic takes one power for all.
func lowerFPowI(rw *llvmtypes.Rewriter, op math.FPowIOp) bool {
	if !ir.Isa[*ir.VectorType](op.Type()) {
		return rw.Lower(op.Op, &llvm.PowIKind)
	}
	if llvmtypes.HasForeignFloat(op.Op) || llvm.IsScalable(op.Type()) {
		return false
	}
	return rw.Elementwise(op, func(t ir.Type, x []*ir.Value) *ir.Value {
		result := llvm.NewPoison(rw, t).Out()
		for i := range ir.ShapeOf(t)[0] {
			lane := llvm.NewInt(rw, ir.I64, i).Out()
			power := llvm.NewPowI(rw, ir.ElemOf(t), llvm.NewExtractElement(rw, x[0], lane).Out(), llvm.NewExtractElement(rw, x[1], lane).Out())
			llvm.SetFastmath(power.Op, llvmtypes.Fastmath(op.Fastmath()))
			result = llvm.NewInsertElement(rw, result, power.Out(), lane).Out()
		}
		return result
	})
}
