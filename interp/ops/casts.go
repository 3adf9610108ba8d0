package ops

import (
	gomath "math"
	"slices"

	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/interp/vec"
	"github.com/strata-compiler/strata/ir"
)

// convertInts returns the kernel that truncates or extends integers, or nil if they are wide.
func convertInts(from, to *tile.Elem, unsigned bool) kernel {
	switch {
	case from.Class != tile.Int || to.Class != tile.Int:
		return nil
	case unsigned:
		return onSlices(func(dst, a, _ []int64) { vec.Map(dst, a, func(n int64) int64 { return int64(from.Unsigned(n)) }) })
	}
	return orFormula(sameFormula, onSlices(func(dst, a, _ []int64) { copy(dst, a) }))
}

// convertFloats returns the kernel that rounds floats to the nearest of another type, or nil if either is wide.
func convertFloats(from, to *tile.Elem) kernel {
	switch {
	case from.Class == tile.Wide || to.Class == tile.Wide:
		return nil
	case from.Class == tile.Single && to.Type == ir.F32:
		return func(out, a, _ *tile.Value) { out.Alias(a, a.Shape) }
	case from.Class == tile.Single && to.Class == tile.Single:
		return onSlices(func(dst, a, _ []float32) { copy(dst, a) })
	}
	return func(out, a, _ *tile.Value) {
		out.Resize(a.Shape)
		for i := range out.Len() {
			out.SetFloat64(i, a.Float64(i))
		}
	}
}

// intsToFloats is nil unless float64 holds every integer of the type, or the target is one that hardware has.
func intsToFloats(from, to *tile.Elem, unsigned bool) kernel {
	const exactBits = 53
	switch {
	case from.Class != tile.Int || to.Class == tile.Wide:
		return nil
	case !unsigned && to.Type == ir.F32:
		return onSlices(func(dst []float32, a, _ []int64) { vec.Map(dst, a, func(n int64) float32 { return float32(n) }) })
	case from.Bits > exactBits:
		return nil
	}
	return func(out, a, _ *tile.Value) {
		out.Resize(a.Shape)
		for i, n := range a.Ints() {
			if unsigned {
				n = int64(from.Unsigned(n))
			}
			out.SetFloat64(i, float64(n))
		}
	}
}

func floatsToSigned(from, to *tile.Elem) kernel {
	if to.Class != tile.Int {
		return nil
	}
	return onFloats(from, truncate[float32](to.Bits), truncate[float64](to.Bits))
}

// truncate gives zero for what does not fit, which is poison, rather than whatever the host's instruction does.
func truncate[T vec.Float](bits int) func(dst []int64, a, _ []T) {
	limit := gomath.Ldexp(1, bits-1)
	return func(dst []int64, a, _ []T) {
		vec.Map(dst, a, func(x T) int64 {
			if whole := gomath.Trunc(float64(x)); whole >= -limit && whole < limit {
				return int64(whole)
			}
			return 0
		})
	}
}

// reinterpret returns the kernel that keeps the bits of each element.
func reinterpret(from, to *tile.Elem) kernel {
	if from == to {
		return func(out, a, _ *tile.Value) { out.Alias(a, a.Shape) }
	}
	if from.Bits != to.Bits {
		tile.Failf("cannot read the bits of %v as %v", from.Type, to.Type)
	}
	var bytes []byte
	return func(out, a, _ *tile.Value) {
		size := a.Len() * int(from.Size)
		bytes = slices.Grow(bytes[:0], size)[:size]
		a.Encode(bytes, a.Whole())
		out.Resize(a.Shape)
		out.Decode(bytes, out.Whole())
	}
}

// cast returns the step for an op that converts its operand with the kernel that choose gives.
func cast(c *exec.Compiler, op *ir.Op, choose func(from, to *tile.Elem) kernel) exec.Step {
	from, to := c.Reg(op.Operand(0)).Elem, c.Reg(op.Out()).Elem
	if from == nil { // The same casts apply to memrefs, where they would need memory to change.
		return unsupported()
	}
	return elementwise(c, op, choose(from, to))
}

func castInts(c *exec.Compiler, op *ir.Op, unsigned bool) exec.Step {
	in, out := c.Reg(op.Operand(0)), c.Reg(op.Out())
	if !unsigned && !c.PerElement && ir.IsIntOrIndex(op.Type()) && in.Elem.Class == tile.Int && out.Elem.Class == tile.Int {
		return func() { out.SetInt(in.Int()) }
	}
	return cast(c, op, func(from, to *tile.Elem) kernel { return convertInts(from, to, unsigned) })
}

// compileBridge runs the casts that a half-finished lowering leaves. As an index, a pointer counts elements.
func compileBridge(c *exec.Compiler, op *ir.Op) exec.Step {
	if !op.IsUsed() {
		return nil
	}
	if len(op.Operands()) != 1 || len(op.Results()) != 1 {
		return unsupported()
	}
	in, out := c.Reg(op.Operand(0)), c.Reg(op.Out())
	from, to := ir.ElemOf(op.Operand(0).Type()), ir.ElemOf(op.Type())
	fromPointer, _ := from.(*tt.PointerType)
	toPointer, _ := to.(*tt.PointerType)
	switch {
	case in.Elem == nil && out.Elem == nil:
		return alias(c, op)
	case in.Elem == nil || out.Elem == nil || !ir.CompatiblyShaped(op.Operand(0).Type(), op.Type()):
	case fromPointer != nil && to == ir.Index:
		size := tt.ByteSize(fromPointer.Pointee())
		return elementwise(c, op, onSlices(func(dst, a, _ []int64) {
			vec.Map(dst, a, func(address int64) int64 {
				if address%size != 0 {
					tile.Failf("a pointer to %v is not aligned, so it has no element address", fromPointer.Pointee())
				}
				return address / size
			})
		}))
	case from == ir.Index && toPointer != nil:
		size := tt.ByteSize(toPointer.Pointee())
		return elementwise(c, op, onSlices(func(dst, a, _ []int64) { vec.Map(dst, a, func(n int64) int64 { return n * size }) }))
	case in.Elem == out.Elem:
		return alias(c, op)
	case in.Elem.Class == tile.Int && out.Elem.Class == tile.Int:
		return castInts(c, op, ir.IsUnsignedInt(from))
	}
	tile.Failf("a cast from %v to %v has no meaning at run time", op.Operand(0).Type(), op.Type())
	return nil
}
