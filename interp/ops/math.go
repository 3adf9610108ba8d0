package ops

import (
	gomath "math"

	"github.com/strata-compiler/strata/dialects/math"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/interp/vec"
	"github.com/strata-compiler/strata/ir"
	"github.com/tphakala/simd/f32"
	"github.com/tphakala/simd/f64"
)

func compileMath(c *exec.Compiler, op *ir.Op) exec.Step {
	if op.Kind() == &math.FmaKind && c.Reg(op.Out()).Elem.Class != tile.Wide {
		return compileFMA(c, op)
	}
	return elementwise(c, op, mathKernel(op.Kind(), c.Reg(op.Out()).Elem))
}

// mathKernel returns the kernel for a kind of math op whose result has type e, or nil if there is no fast one.
func mathKernel(kind *ir.OpKind, e *tile.Elem) kernel {
	f := math.Float64Func(kind)
	switch kind {
	case &math.AbsFKind:
		return onFloats(e, func(dst, a, _ []float32) { vec.Abs(dst, a) }, func(dst, a, _ []float64) { vec.Map(dst, a, gomath.Abs) })
	case &math.SqrtKind:
		return onFloats(e, func(dst, a, _ []float32) { f32.Sqrt(dst, a) }, func(dst, a, _ []float64) { f64.Sqrt(dst, a) })
	case &math.ExpKind:
		if e.Type == ir.F32 || e.Type == ir.F16 || e.Type == ir.BF16 {
			return onSlices(func(dst, a, _ []float32) { vec.Exp(dst, a, e.Type != ir.F32) })
		}
	case &math.RsqrtKind:
		f = func(x float64) float64 { return 1 / gomath.Sqrt(x) }
	case &math.FloorKind:
		f = gomath.Floor
	case &math.CeilKind:
		f = gomath.Ceil
	case &math.TruncKind:
		f = gomath.Trunc
	case &math.RoundKind:
		f = gomath.Round
	case &math.RoundEvenKind:
		f = gomath.RoundToEven
	case &math.PowFKind:
		return viaFloat64Pairs(e, gomath.Pow)
	case &math.Atan2Kind:
		return viaFloat64Pairs(e, gomath.Atan2)
	}
	if f == nil {
		return nil
	}
	return viaFloat64(e, f)
}

func viaFloat64Pairs(e *tile.Elem, f func(x, y float64) float64) kernel {
	if e.Class == tile.Wide {
		return nil
	}
	return func(out, a, b *tile.Value) {
		out.Resize(a.Shape)
		for i := range out.Len() {
			out.SetFloat64(i, f(a.Float64(i), b.Float64(i)))
		}
	}
}

func compileFMA(c *exec.Compiler, op *ir.Op) exec.Step {
	in, out := c.Regs(op.Operands()), c.Reg(op.Out())
	fma := vec.FMAToOdd
	if out.Elem.Class == tile.Double {
		fma = gomath.FMA
	}
	return checkingShapes(op, in, func() {
		out.Resize(in[0].Shape)
		for i := range out.Len() {
			out.SetFloat64(i, fma(in[0].Float64(i), in[1].Float64(i), in[2].Float64(i)))
		}
	})
}
