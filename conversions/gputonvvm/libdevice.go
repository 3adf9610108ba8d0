package gputonvvm

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/math"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// A routine is what NVIDIA's libdevice has for an op. Its names lack the prefix __nv_.
type routine struct {
	op             *ir.OpKind
	single, double string
	// hasFast says that there is an approximate version for f32.
	hasFast bool
}

var routines = [...]routine{
	{&arith.RemFKind, "fmodf", "fmod", false},
	{&arith.MaxNumFKind, "fmaxf", "fmax", false},
	{&arith.MinNumFKind, "fminf", "fmin", false},
	{&math.AbsFKind, "fabsf", "fabs", false},
	{&math.AcosKind, "acosf", "acos", false},
	{&math.AcoshKind, "acoshf", "acosh", false},
	{&math.AsinKind, "asinf", "asin", false},
	{&math.AsinhKind, "asinhf", "asinh", false},
	{&math.AtanKind, "atanf", "atan", false},
	{&math.Atan2Kind, "atan2f", "atan2", false},
	{&math.AtanhKind, "atanhf", "atanh", false},
	{&math.CbrtKind, "cbrtf", "cbrt", false},
	{&math.CeilKind, "ceilf", "ceil", false},
	{&math.CopySignKind, "copysignf", "copysign", false},
	{&math.CosKind, "cosf", "cos", true},
	{&math.CoshKind, "coshf", "cosh", false},
	{&math.ErfKind, "erff", "erf", false},
	{&math.ErfcKind, "erfcf", "erfc", false},
	{&math.ExpKind, "expf", "exp", true},
	{&math.Exp2Kind, "exp2f", "exp2", false},
	{&math.ExpM1Kind, "expm1f", "expm1", false},
	{&math.FloorKind, "floorf", "floor", false},
	{&math.FmaKind, "fmaf", "fma", false},
	{&math.FPowIKind, "powif", "powi", false},
	{&math.IsFiniteKind, "finitef", "isfinited", false},
	{&math.IsInfKind, "isinff", "isinfd", false},
	{&math.IsNaNKind, "isnanf", "isnand", false},
	{&math.LogKind, "logf", "log", true},
	{&math.Log10Kind, "log10f", "log10", true},
	{&math.Log1pKind, "log1pf", "log1p", false},
	{&math.Log2Kind, "log2f", "log2", true},
	{&math.PowFKind, "powf", "pow", true},
	{&math.RoundKind, "roundf", "round", false},
	{&math.RoundEvenKind, "rintf", "rint", false},
	{&math.RsqrtKind, "rsqrtf", "rsqrt", false},
	{&math.SinKind, "sinf", "sin", true},
	{&math.SinhKind, "sinhf", "sinh", false},
	{&math.SqrtKind, "sqrtf", "sqrt", false},
	{&math.TanKind, "tanf", "tan", true},
	{&math.TanhKind, "tanhf", "tanh", false},
}

var sincos = routine{&math.SincosKind, "sincosf", "sincos", true}

func routineFor(kind *ir.OpKind) *routine {
	for i := range routines {
		if routines[i].op == kind {
			return &routines[i]
		}
	}
	return nil
}

// choose returns the function for an op, and the float type that it works on; or no name if there is none.
func (r *routine) choose(op *ir.Op) (name string, float ir.Type) {
	switch elem := ir.ElemOf(op.Operand(0).Type()); {
	case elem == ir.F64:
		return "__nv_" + r.double, ir.F64
	case elem != ir.F32 && elem != ir.F16 && elem != ir.BF16:
		return "", nil
	case r.hasFast && arith.FastMath.Get(op.Attr("fastmath"))&arith.FastMathFlagsAfn != 0:
		return "__nv_fast_" + r.single, ir.F32
	}
	return "__nv_" + r.single, ir.F32
}

// isCallable reports whether calls on single elements can stand for op.
func isCallable(op *ir.Op) bool {
	vector, isVector := op.Type().(*ir.VectorType)
	_, inFunction := ir.Enclosing[ir.Callable](op)
	return inFunction && (!isVector || !vector.IsScalable())
}

func (m *module) lowerMath(rw *llvmtypes.Rewriter, op *ir.Op) bool {
	name, float := routineFor(op.Kind()).choose(op)
	if name == "" || !isCallable(op) {
		return false
	}
	params, result := slices.Repeat([]ir.Type{float}, len(op.Operands())), float
	if ir.Is[math.FPowIOp](op) {
		if params[1] = ir.I32; ir.BitWidth(ir.ElemOf(op.Operand(1).Type())) > 32 {
			return false
		}
	} else if ir.ElemOf(op.Type()) == ir.I1 {
		result = ir.I32
	}
	return m.callOnElements(rw, op, name, llvm.Function(result, params, false))
}

func (m *module) lowerAbs(rw *llvmtypes.Rewriter, op math.AbsIOp) bool {
	return ir.ElemOf(op.Type()) == ir.I32 && isCallable(op.Op) &&
		m.callOnElements(rw, op.Op, "__nv_abs", llvm.Function(ir.I32, []ir.Type{ir.I32}, false))
}

func (m *module) callOnElements(rw *llvmtypes.Rewriter, op *ir.Op, name string, t *llvm.FunctionType) bool {
	call := func(result ir.Type, args []*ir.Value) *ir.Value {
		for i, param := range t.Params() {
			args[i] = widen(rw, args[i], param)
		}
		return narrow(rw, llvm.NewCall(rw, name, t, args...).Out(), result)
	}
	return m.declare(rw, op, name, t, false) != nil && rw.Elementwise(op, func(result ir.Type, operands []*ir.Value) *ir.Value {
		args := slices.Clone(operands)
		if !ir.Isa[*ir.VectorType](result) {
			return call(result, args)
		}
		vector := llvm.NewPoison(rw, result).Out()
		for i := range ir.ShapeOf(result)[0] {
			position := llvm.NewInt(rw, rw.Index, i).Out()
			for j, operand := range operands {
				args[j] = llvm.NewExtractElement(rw, operand, position).Out()
			}
			vector = llvm.NewInsertElement(rw, vector, call(ir.ElemOf(result), args), position).Out()
		}
		return vector
	})
}

func widen(site ir.Site, v *ir.Value, t ir.Type) *ir.Value {
	switch {
	case v.Type() == t:
		return v
	case ir.IsFloat(t):
		return llvm.NewFPExt(site, t, v).Out()
	}
	return llvm.NewSExt(site, t, v).Out()
}

func narrow(site ir.Site, v *ir.Value, t ir.Type) *ir.Value {
	switch {
	case v.Type() == t:
		return v
	case ir.IsFloat(t):
		return llvm.NewFPTrunc(site, t, v).Out()
	}
	return llvm.NewICmp(site, v, llvm.NewInt(site, v.Type(), 0).Out(), llvm.IntPredicateNE).Out()
}

// lowerSincos gets the two results through memory, which it allocates once, at the start of the function.
func (m *module) lowerSincos(rw *llvmtypes.Rewriter, op math.SincosOp) bool {
	name, float := sincos.choose(op.Op)
	if name == "" || !ir.IsFloat(op.Type()) || !isCallable(op.Op) {
		return false
	}
	t := llvm.Function(llvm.Void, []ir.Type{float, llvm.Ptr, llvm.Ptr}, false)
	if m.declare(rw, op.Op, name, t, false) == nil {
		return false
	}
	var sine, cosine *ir.Value
	function, _ := ir.Enclosing[ir.Callable](op.Op)
	rw.Within(ir.AtStart(function.Body().Entry()), func() {
		one := llvm.NewInt(rw, ir.I32, 1).Out()
		sine, cosine = llvm.NewAlloca(rw, llvm.Ptr, one, float).Out(), llvm.NewAlloca(rw, llvm.Ptr, one, float).Out()
	})
	llvm.NewCall(rw, name, t, widen(rw, rw.Converted(op.Op.Operand(0)), float), sine, cosine)
	sine, cosine = llvm.NewLoad(rw, float, sine).Out(), llvm.NewLoad(rw, float, cosine).Out()
	return rw.With(op, narrow(rw, sine, op.Type()), narrow(rw, cosine, op.Type()))
}
