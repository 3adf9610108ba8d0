// Package libdevice knows which functions of the GPU math libraries are one arith or math op.
package libdevice

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/math"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
)

// An equivalent computes a library function with one op.
type equivalent struct {
	name string
	kind *ir.OpKind
	// operands has f for a float and i for an integer. The op's result has the first one's type, or is a truth value.
	operands string
	// constant, unless zero, is one more operand of the op, which comes first.
	constant float64
}

// equivalents are named as in libdevice, less its prefix and its suffixes for precision and nearest rounding.
var equivalents = [...]equivalent{
	{"abs", &math.AbsIKind, "i", 0}, {"llabs", &math.AbsIKind, "i", 0},
	{"clz", &math.CountLeadingZerosKind, "i", 0}, {"clzll", &math.CountLeadingZerosKind, "i", 0},
	{"popc", &math.CtPopKind, "i", 0}, {"popcll", &math.CtPopKind, "i", 0},
	{"min", &arith.MinSIKind, "ii", 0}, {"llmin", &arith.MinSIKind, "ii", 0},
	{"max", &arith.MaxSIKind, "ii", 0}, {"llmax", &arith.MaxSIKind, "ii", 0},
	{"umin", &arith.MinUIKind, "ii", 0}, {"ullmin", &arith.MinUIKind, "ii", 0},
	{"umax", &arith.MaxUIKind, "ii", 0}, {"ullmax", &arith.MaxUIKind, "ii", 0},
	{"mulhi", &arith.MulSIExtendedKind, "ii", 0}, {"mul64hi", &arith.MulSIExtendedKind, "ii", 0},
	{"umulhi", &arith.MulUIExtendedKind, "ii", 0}, {"umul64hi", &arith.MulUIExtendedKind, "ii", 0},

	{"fabs", &math.AbsFKind, "f", 0}, {"copysign", &math.CopySignKind, "ff", 0},
	{"ceil", &math.CeilKind, "f", 0}, {"floor", &math.FloorKind, "f", 0}, {"trunc", &math.TruncKind, "f", 0},
	{"round", &math.RoundKind, "f", 0}, {"rint", &math.RoundEvenKind, "f", 0}, {"nearbyint", &math.RoundEvenKind, "f", 0},
	{"fmin", &arith.MinNumFKind, "ff", 0}, {"fmax", &arith.MaxNumFKind, "ff", 0}, {"fmod", &arith.RemFKind, "ff", 0},
	{"fadd", &arith.AddFKind, "ff", 0}, {"dadd", &arith.AddFKind, "ff", 0},
	{"fsub", &arith.SubFKind, "ff", 0}, {"dsub", &arith.SubFKind, "ff", 0},
	{"fmul", &arith.MulFKind, "ff", 0}, {"dmul", &arith.MulFKind, "ff", 0}, {"fma", &math.FmaKind, "fff", 0},
	{"fdiv", &arith.DivFKind, "ff", 0}, {"ddiv", &arith.DivFKind, "ff", 0}, {"fdivide", &arith.DivFKind, "ff", 0},
	{"frcp", &arith.DivFKind, "f", 1}, {"drcp", &arith.DivFKind, "f", 1},

	{"sqrt", &math.SqrtKind, "f", 0}, {"fsqrt", &math.SqrtKind, "f", 0}, {"dsqrt", &math.SqrtKind, "f", 0},
	{"rsqrt", &math.RsqrtKind, "f", 0}, {"frsqrt", &math.RsqrtKind, "f", 0}, {"cbrt", &math.CbrtKind, "f", 0},
	{"pow", &math.PowFKind, "ff", 0}, {"powi", &math.FPowIKind, "fi", 0}, {"pown", &math.FPowIKind, "fi", 0},
	{"exp", &math.ExpKind, "f", 0}, {"exp2", &math.Exp2Kind, "f", 0}, {"exp10", &math.PowFKind, "f", 10}, {"expm1", &math.ExpM1Kind, "f", 0},
	{"log", &math.LogKind, "f", 0}, {"log2", &math.Log2Kind, "f", 0}, {"log10", &math.Log10Kind, "f", 0}, {"log1p", &math.Log1pKind, "f", 0},
	{"erf", &math.ErfKind, "f", 0}, {"erfc", &math.ErfcKind, "f", 0},

	{"sin", &math.SinKind, "f", 0}, {"cos", &math.CosKind, "f", 0}, {"tan", &math.TanKind, "f", 0},
	{"asin", &math.AsinKind, "f", 0}, {"acos", &math.AcosKind, "f", 0}, {"atan", &math.AtanKind, "f", 0}, {"atan2", &math.Atan2Kind, "ff", 0},
	{"sinh", &math.SinhKind, "f", 0}, {"cosh", &math.CoshKind, "f", 0}, {"tanh", &math.TanhKind, "f", 0},
	{"asinh", &math.AsinhKind, "f", 0}, {"acosh", &math.AcoshKind, "f", 0}, {"atanh", &math.AtanhKind, "f", 0},

	{"isnan", &math.IsNaNKind, "f", 0}, {"isinf", &math.IsInfKind, "f", 0},
	{"finite", &math.IsFiniteKind, "f", 0}, {"isfinite", &math.IsFiniteKind, "f", 0},
}

// equivalentOf looks up a symbol of NVIDIA's libdevice, such as __nv_fast_expf, or of AMD's, such as __ocml_exp_f32.
func equivalentOf(symbol string) *equivalent {
	var names []string
	if name, ok := strings.CutPrefix(symbol, "__nv_"); ok {
		name = strings.TrimSuffix(strings.TrimPrefix(name, "fast_"), "_rn")
		names = []string{name, strings.TrimSuffix(name, "f"), strings.TrimSuffix(name, "d")}
	} else if name, ok := strings.CutPrefix(symbol, "__ocml_"); ok {
		names = []string{strings.TrimSuffix(name, "_f16"), strings.TrimSuffix(name, "_f32"), strings.TrimSuffix(name, "_f64")}
	}
	for _, name := range names {
		if i := slices.IndexFunc(equivalents[:], func(e equivalent) bool { return e.name == name }); i >= 0 {
			return &equivalents[i]
		}
	}
	return nil
}

func (e *equivalent) isPredicate() bool {
	return e.kind == &math.IsNaNKind || e.kind == &math.IsInfKind || e.kind == &math.IsFiniteKind
}

func (e *equivalent) fits(op tt.ExternElementwiseOp) bool {
	srcs := op.Srcs()
	if len(srcs) != len(e.operands) {
		return false
	}
	for i, src := range srcs {
		class, first := e.operands[i], srcs[strings.IndexByte(e.operands, e.operands[i])]
		if src.Type() != ir.WithElem(op.Type(), elemOf(first)) || class == 'f' && !ir.IsFloat(elemOf(src)) || class == 'i' && !ir.IsInt(elemOf(src)) {
			return false
		}
	}
	if e.isPredicate() || e.operands[0] == 'i' {
		return ir.IsInt(elemOf(op.Out()))
	}
	return op.Type() == srcs[0].Type()
}

func elemOf(v *ir.Value) ir.Type { return ir.ElemOf(v.Type()) }

// Expand builds what an op computes from operands of its types. It builds nothing, and returns nil, for an unknown function.
func Expand(site ir.Site, op tt.ExternElementwiseOp, operands []*ir.Value) *ir.Value {
	e := equivalentOf(op.Symbol())
	if e == nil || !e.fits(op) {
		return nil
	}
	if e.constant != 0 {
		operands = append([]*ir.Value{arith.ConstFloat(site, op.Type(), e.constant)}, operands...)
	}
	results := build(site, e.kind, operands).FinishInferred().Results()
	result := results[len(results)-1] // The high half, for the extended products.
	if result.Type() == op.Type() {
		return result
	}
	resize := &arith.ExtUIKind // Truth values and bit counts come as i32.
	if ir.BitWidth(elemOf(result)) > ir.BitWidth(elemOf(op.Out())) {
		resize = &arith.TruncIKind
	}
	return build(site, resize, []*ir.Value{result}).Returns(op.Type()).Finish().Out()
}

func build(site ir.Site, kind *ir.OpKind, operands []*ir.Value) *ir.State {
	state := ir.Begin(site, kind)
	for _, operand := range operands {
		state.Group(operand)
	}
	return state
}
