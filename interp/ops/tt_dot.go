package ops

import (
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
)

// multiplyInto returns the step that sets a dot's result to its accumulator plus a times b, which have its class.
func multiplyInto(c *exec.Compiler, op *ir.Op, accumulator *ir.Value, a, b *tile.Value) exec.Step {
	out := c.Reg(op.Out())
	start := c.Copier(out, op, accumulator)
	return func() {
		start()
		rank := len(out.Shape)
		addProducts(out, a, b, tile.Count(out.Shape[:rank-2]), int(out.Shape[rank-2]), int(out.Shape[rank-1]), int(a.Shape[rank-1]))
	}
}

func compileDot(c *exec.Compiler, op tt.DotOp) exec.Step {
	to := c.Reg(op.Out()).Elem
	var steps []exec.Step
	factors := c.Regs(op.Operands()[:2])
	for i, factor := range factors {
		from, convert := factor.Elem, kernel(nil)
		switch {
		case from.Class == to.Class && (from.Bits < to.Bits || from == to):
			continue
		case from.Format != nil && to.Format != nil:
			convert = convertFloats(from, to)
		case to.Format != nil:
			convert = intsToFloats(from, to, false)
		case from.Format == nil:
			convert = convertInts(from, to, false)
		}
		if convert == nil {
			tile.Failf("cannot accumulate products of %v in %v", from.Type, to.Type)
		}
		widened := tile.New(to)
		factors[i], steps = widened, append(steps, func() { convert(widened, factor, nil) })
	}
	return inOrder(append(steps, multiplyInto(c, op.Op, op.C(), factors[0], factors[1]))...)
}

func compileDotScaled(c *exec.Compiler, op tt.DotScaledOp) exec.Step {
	wide := tile.ElemOf(ir.F32)
	if e := c.Reg(op.Out()).Elem; e.Class == tile.Double {
		wide = e
	}
	a, b := tile.New(wide), tile.New(wide)
	aShape, bShape := op.UnpackedShapes()
	last := len(aShape) - 1
	return inOrder(
		unscaler(a, aShape, c.Reg(op.A()), c.Reg(op.AScale()), op.AElemType(), last),
		unscaler(b, bShape, c.Reg(op.B()), c.Reg(op.BScale()), op.BElemType(), last-1),
		multiplyInto(c, op.Op, op.C(), a, b))
}

func scaledFormat(t tt.Scaled) *apfloat.Format {
	return [...]*apfloat.Format{
		tt.ScaledE4M3: &apfloat.F8E4M3FN, tt.ScaledE5M2: &apfloat.F8E5M2, tt.ScaledE2M3: &apfloat.F6E2M3FN,
		tt.ScaledE3M2: &apfloat.F6E3M2FN, tt.ScaledE2M1: &apfloat.F4E2M1FN, tt.ScaledBF16: &apfloat.BF16, tt.ScaledFP16: &apfloat.F16,
	}[t]
}

// unscaler returns the step that gives out the values that a microscaled matrix stands for. kAxis is the summed axis.
func unscaler(out *tile.Value, shape []int64, packed, scales *tile.Value, t tt.Scaled, kAxis int) exec.Step {
	format, point, stored := scaledFormat(t), make([]int64, len(shape)), make([]int64, len(shape))
	otherAxis := 2*len(shape) - 3 - kAxis
	return func() {
		out.Resize(shape)
		layout := tile.Dense(packed.Shape)
		for i := range out.Len() {
			nibble := 0
			for k := range point {
				if stored[k] = point[k]; packed.Shape[k] != shape[k] {
					stored[k], nibble = point[k]/2, int(point[k]%2)
				}
			}
			x := decodeScaled(packed, int(layout.At(stored)), format, 4*nibble)
			if scales != nil {
				blocks := int64(1)
				if len(scales.Shape) > 0 {
					blocks = scales.Shape[len(scales.Shape)-1]
				}
				row := int64(i)/(shape[kAxis]*shape[otherAxis])*shape[otherAxis] + point[otherAxis]
				x *= decodeScaled(scales, int(row*blocks+point[kAxis]*blocks/shape[kAxis])%scales.Len(), &apfloat.F8E8M0FNU, 0)
			}
			out.SetFloat64(i, x)
			tile.Next(point, shape)
		}
	}
}

// decodeScaled returns a float as it is, and reads some bits of an integer in the given format.
func decodeScaled(v *tile.Value, i int, format *apfloat.Format, shift int) float64 {
	if v.Elem.Format != nil {
		return v.Float64(i)
	}
	return format.Decode(uint64(v.Ints()[i]) >> shift & (1<<format.Width() - 1))
}
