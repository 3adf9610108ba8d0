package ops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/interp/vec"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/tphakala/simd/f32"
	"github.com/tphakala/simd/f64"
)

// A kernel computes an element-wise op on whole values. b is nil if there is one operand.
type kernel func(out, a, b *tile.Value)

// elementwise returns the step for an op that runs a kernel or, if that is nil, its dialect's exact scalar semantics.
func elementwise(c *exec.Compiler, op *ir.Op, k kernel) exec.Step {
	in, out := c.Regs(op.Operands()), c.Reg(op.Out())
	var step exec.Step
	switch {
	case k == nil || lacksNaN(out.Elem) && ir.Is[arith.Evaluator](op):
		step = evaluate(c, op)
	case len(in) == 1:
		return func() { k(out, in[0], nil) }
	default:
		a, b := in[0], in[1]
		step = func() { k(out, a, b) }
	}
	return checkingShapes(op, in, step)
}

// lacksNaN reports whether a NaN would become a number of type e, whose sign would then depend on the host.
func lacksNaN(e *tile.Elem) bool { return e.Format != nil && !e.Format.HasNaN() }

// checkingShapes returns step, preceded by a check that the operands' shapes agree unless their types say so.
func checkingShapes(op *ir.Op, in []*tile.Value, step exec.Step) exec.Step {
	if t, ok := op.Type().(ir.Shaped); !ok || ir.HasStaticShape(t) {
		return step
	}
	return func() {
		for _, v := range in[1:] {
			if !slices.Equal(v.Shape, in[0].Shape) {
				tile.Failf("the operands have the shapes %s and %s", machine.Coordinates(in[0].Shape), machine.Coordinates(v.Shape))
			}
		}
		step()
	}
}

func evaluate(c *exec.Compiler, op *ir.Op) exec.Step {
	evaluator, ok := ir.As[arith.Evaluator](op)
	if !ok {
		return unsupported()
	}
	evals := []func(arith.Bits) (apint.Int, bool){evaluator.Eval}
	if pair, ok := evaluator.(arith.PairEvaluator); ok {
		evals = append(evals, pair.EvalSecond)
	}
	in, outs := c.Regs(op.Operands()), c.Regs(op.Results())
	return func() {
		for i, out := range outs {
			evaluateAll(out, in, evals[i])
		}
	}
}

// evaluateAll gives zero where eval gives poison: a lane that a mask will discard must not stop the run.
func evaluateAll(out *tile.Value, in []*tile.Value, eval func(arith.Bits) (apint.Int, bool)) {
	out.Resize(in[0].Shape)
	for i := range out.Len() {
		var x arith.Bits
		for k, v := range in {
			x[k] = v.Bits(i)
		}
		bits, ok := eval(x)
		if !ok {
			bits = apint.Zero(out.Elem.Bits)
		}
		out.SetBits(i, bits)
	}
}

// onSlices returns the kernel that runs a loop over the storage of its operands, then wraps or rounds the result.
func onSlices[D, A any](loop func(dst []D, a, b []A)) kernel {
	return func(out, a, b *tile.Value) {
		out.Resize(a.Shape)
		if b == nil {
			b = a
		}
		loop(tile.Elements[D](out), tile.Elements[A](a), tile.Elements[A](b))
		out.Normalize()
	}
}

// onFloats is onSlices for whichever loop suits an element type. It is nil for one that hardware lacks.
func onFloats[S, D any](e *tile.Elem, single func(dst []S, a, b []float32), double func(dst []D, a, b []float64)) kernel {
	switch e.Class {
	case tile.Single:
		return onSlices(single)
	case tile.Double:
		return onSlices(double)
	}
	return nil
}

// viaFloat64 returns the kernel that computes f in float64, and rounds that once to the element type e.
func viaFloat64(e *tile.Elem, f func(float64) float64) kernel {
	return onFloats(e, func(dst, a, _ []float32) {
		if e.Type == ir.F32 {
			vec.Map(dst, a, func(x float32) float32 { return float32(f(float64(x))) })
		} else {
			vec.Map(dst, a, func(x float32) float32 { return vec.RoundToOdd(f(float64(x))) })
		}
	}, func(dst, a, _ []float64) { vec.Map(dst, a, f) })
}

// floatLoops returns the loops for a kind of arith op on two floats, or nil. Each rounds as IEEE 754 says, so vector
// instructions change no result. In float32 each is also exact for the narrower formats, which have less than half
// its precision.
func floatLoops(kind *ir.OpKind) (single func(dst, a, b []float32), double func(dst, a, b []float64)) {
	switch kind {
	case &arith.AddFKind:
		return f32.Add, f64.Add
	case &arith.SubFKind:
		return f32.Sub, f64.Sub
	case &arith.MulFKind:
		return f32.Mul, f64.Mul
	case &arith.DivFKind:
		return f32.Div, f64.Div
	case &arith.MaximumFKind:
		return vec.Max, vec.Max
	case &arith.MinimumFKind:
		return vec.Min, vec.Min
	case &arith.MaxNumFKind:
		return vec.MaxNum, vec.MaxNum
	case &arith.MinNumFKind:
		return vec.MinNum, vec.MinNum
	}
	return nil, nil
}

// intLoop returns the loop for a kind of arith op on two integers of type e, or nil. Poison is zero.
// Extending by sign keeps the unsigned order.
func intLoop(kind *ir.OpKind, e *tile.Elem) func(dst, a, b []int64) {
	each := func(f func(x, y int64) int64) func(dst, a, b []int64) {
		return func(dst, a, b []int64) { vec.Zip(dst, a, b, f) }
	}
	dividing := func(f func(x, y int64) int64) func(dst, a, b []int64) {
		return each(func(x, y int64) int64 {
			if y == 0 {
				return 0
			}
			return f(x, y)
		})
	}
	switch kind {
	case &arith.AddIKind:
		return vec.Add
	case &arith.SubIKind:
		return vec.Sub
	case &arith.MulIKind:
		return vec.Mul
	case &arith.MaxSIKind:
		return vec.Max[int64]
	case &arith.MinSIKind:
		return vec.Min[int64]
	case &arith.AndIKind:
		return func(dst, a, b []int64) { vec.Zip(dst, a, b, func(x, y int64) int64 { return x & y }) }
	case &arith.OrIKind:
		return func(dst, a, b []int64) { vec.Zip(dst, a, b, func(x, y int64) int64 { return x | y }) }
	case &arith.XOrIKind:
		return func(dst, a, b []int64) { vec.Zip(dst, a, b, func(x, y int64) int64 { return x ^ y }) }
	case &arith.MaxUIKind:
		return each(func(x, y int64) int64 { return int64(max(uint64(x), uint64(y))) })
	case &arith.MinUIKind:
		return each(func(x, y int64) int64 { return int64(min(uint64(x), uint64(y))) })
	case &arith.ShLIKind:
		return each(func(x, y int64) int64 { return x << uint64(y) })
	case &arith.ShRSIKind:
		return each(func(x, y int64) int64 { return x >> uint64(y) })
	case &arith.ShRUIKind:
		return each(func(x, y int64) int64 { return int64(e.Unsigned(x) >> uint64(y)) })
	case &arith.DivSIKind:
		return dividing(func(x, y int64) int64 { return x / y })
	case &arith.RemSIKind:
		return dividing(func(x, y int64) int64 { return x % y })
	case &arith.DivUIKind:
		return dividing(func(x, y int64) int64 { return int64(e.Unsigned(x) / e.Unsigned(y)) })
	case &arith.RemUIKind:
		return dividing(func(x, y int64) int64 { return int64(e.Unsigned(x) % e.Unsigned(y)) })
	}
	return nil
}

// binaryKernel returns the kernel for a kind of arith op on two operands of type e, or nil if there is no fast one.
func binaryKernel(kind *ir.OpKind, e *tile.Elem) kernel {
	if single, double := floatLoops(kind); single != nil {
		return onFloats(e, single, double)
	}
	if loop := intLoop(kind, e); loop != nil && e.Class == tile.Int {
		return orFormula(binaryFormula(kind), onSlices(loop))
	}
	return nil
}

// combiner is binaryKernel for the ops that name their arithmetic, and so have no scalar semantics to fall back on.
// It takes the kind that suits e.
func combiner(e *tile.Elem, onInts, onFloats *ir.OpKind) kernel {
	kind := onInts
	if e.Format != nil {
		kind = onFloats
	}
	k := binaryKernel(kind, e)
	if k == nil {
		tile.Failf("cannot combine elements of type %v in this way", e.Type)
	}
	return k
}

// ordered returns the outcomes for which a comparison holds.
func ordered(holds func(apfloat.Ordering) bool) (wanted vec.Outcomes) {
	for i, order := range [...]apfloat.Ordering{apfloat.Unordered, apfloat.Less, apfloat.Greater, apfloat.Equal} {
		if holds(order) {
			wanted |= 1 << i
		}
	}
	return wanted
}

func compareFloats(e *tile.Elem, predicate arith.CmpFPredicate) kernel {
	wanted := ordered(predicate.Holds)
	return onFloats(e,
		func(dst []int64, a, b []float32) { vec.Compare(dst, a, b, wanted) },
		func(dst []int64, a, b []float64) { vec.Compare(dst, a, b, wanted) })
}

func compareInts(e *tile.Elem, predicate arith.CmpIPredicate) kernel {
	if e.Class != tile.Int {
		return nil
	}
	wanted := ordered(func(order apfloat.Ordering) bool {
		return predicate.Holds(apint.New(8, 1+int64(order)), apint.New(8, 1))
	})
	if !predicate.IsUnsigned() {
		return orFormula(compareFormula(wanted, false), onSlices(func(dst, a, b []int64) { vec.Compare(dst, a, b, wanted) }))
	}
	return orFormula(compareFormula(wanted, true), onSlices(func(dst, a, b []int64) { vec.CompareUnsigned(dst, a, b, wanted) }))
}
