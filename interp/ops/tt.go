package ops

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/math"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/interp/vec"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
)

func compileTT(c *exec.Compiler, op *ir.Op) exec.Step {
	switch op := view(op).(type) {
	case tt.GetProgramIDOp:
		out, axis := c.Reg(op.Out()), op.Axis()
		return func() { out.SetInt(c.Core.Machine.Grid.Position(c.Core.ID)[axis]) }
	case tt.GetNumProgramsOp:
		return constant(c, op.Op, ir.Integer(ir.I32, c.Core.Machine.Grid[op.Axis()]))
	case tt.CallOp:
		return compileCall(c, op)
	case tt.AssertOp:
		return assertion(c, op.Condition(), op.Message())
	case tt.PrintOp:
		return compilePrint(c, op)
	case tt.ReturnOp, tt.ReduceReturnOp, tt.ScanReturnOp, tt.MapElementwiseReturnOp, tt.SpyreTensorLayoutOp:
		return nil
	case tt.DotOp:
		return compileDot(c, op)
	case tt.DotScaledOp:
		return compileDotScaled(c, op)
	case tt.ReduceOp:
		return compileReduce(c, op)
	case tt.ScanOp:
		return compileScan(c, op)
	case tt.MapElementwiseOp:
		return compileMapElementwise(c, op)
	case tt.InterTileReduceOp:
		return compileTileReduce(c, op)
	}
	for _, family := range [...]func(*exec.Compiler, *ir.Op) (exec.Step, bool){ttElementwise, ttShape, ttMemory} {
		if step, ok := family(c, op); ok {
			return step
		}
	}
	return unsupported()
}

func ttElementwise(c *exec.Compiler, op *ir.Op) (exec.Step, bool) {
	if !op.Has(ir.Elementwise) || len(op.Results()) != 1 {
		return nil, false
	}
	out := c.Reg(op.Out())
	switch op := view(op).(type) {
	case tt.IntToPtrOp, tt.PtrToIntOp, tt.BitcastOp:
		return cast(c, op.(ir.View).Operation(), reinterpret), true
	case tt.AddPtrOp:
		size := tt.ByteSize(ir.ElemOf(op.Type()).(*tt.PointerType).Pointee())
		return elementwise(c, op.Op, orFormula(sumFormula(size), onSlices(func(dst, a, b []int64) {
			vec.Zip(dst, a, b, func(address, offset int64) int64 { return address + offset*size })
		}))), true
	case tt.FpToFpOp:
		if !op.HasRounding() || op.Rounding() == tt.RoundingNearestEven {
			return cast(c, op.Op, convertFloats), true
		}
		return exactly(c, op.Op, func(x arith.Bits) (apint.Int, bool) {
			converted, _ := x.Float(op, 0).Convert(out.Elem.Format, apfloat.TowardZero)
			return converted.Bits(), true
		}), true
	case tt.ClampFOp:
		raise, lower := binaryKernel(&arith.MaxNumFKind, out.Elem), binaryKernel(&arith.MinNumFKind, out.Elem)
		if op.PropagateNan() == tt.PropagateNaNAll {
			raise, lower = binaryKernel(&arith.MaximumFKind, out.Elem), binaryKernel(&arith.MinimumFKind, out.Elem)
		}
		in := c.Regs(op.Operands())
		return func() {
			raise(out, in[0], in[1])
			lower(out, out, in[2])
		}, true
	case tt.PreciseSqrtOp:
		return elementwise(c, op.Op, mathKernel(&math.SqrtKind, out.Elem)), true
	case tt.PreciseDivFOp:
		return compileBinary(c, op.Op, &arith.DivFKind), true
	case tt.MulhiUIOp:
		return exactly(c, op.Op, func(x arith.Bits) (apint.Int, bool) { return apint.UMulHigh(x[0], x[1]), true }), true
	case tt.ExternElementwiseOp:
		return compileExtern(c, op), true
	}
	return nil, false
}

func exactly(c *exec.Compiler, op *ir.Op, eval func(arith.Bits) (apint.Int, bool)) exec.Step {
	in, out := c.Regs(op.Operands()), c.Reg(op.Out())
	return func() { evaluateAll(out, in, eval) }
}

func ttShape(c *exec.Compiler, op *ir.Op) (exec.Step, bool) {
	if len(op.Results()) == 0 {
		return nil, false
	}
	in, out, shape := c.Regs(op.Operands()), c.Reg(op.Out()), ir.ShapeOf(op.Type())
	switch op := view(op).(type) {
	case tt.SplatOp:
		return func() { out.Splat(in[0], shape) }, true
	case tt.MakeRangeOp:
		setCoordinates(out, shape, 0, op.Start())
		out.Pin()
		return nil, true
	case tt.UnsplatOp, tt.ExpandDimsOp, tt.ReshapeOp:
		return func() { out.Alias(in[0], shape) }, true
	case tt.BroadcastOp:
		dims := make([]int64, len(shape))
		for k := range dims {
			dims[k] = int64(k)
		}
		return func() { out.Rearrange(in[0], dims, shape) }, true
	case tt.TransOp:
		order := op.Order()
		return func() { out.Rearrange(in[0], order, shape) }, true
	case tt.JoinOp:
		return func() {
			out.Resize(shape)
			for i, half := range in {
				tile.Copy(out, tile.Layout{Offset: int64(i), Strides: []int64{2}}, half, tile.Layout{Strides: []int64{1}}, []int64{int64(half.Len())})
			}
		}, true
	case tt.SplitOp:
		halves, from := c.Regs(op.Results()), tile.Dense(ir.ShapeOf(op.Src().Type())).Strides[:len(shape)]
		return func() {
			for i, half := range halves {
				half.Read(in[0], tile.Layout{Offset: int64(i), Strides: from}, shape)
			}
		}, true
	case tt.CatOp:
		if len(ir.ShapeOf(op.Lhs().Type())) == 0 {
			return nil, false
		}
		both := tile.New(out.Elem)
		return inOrder(concat(both, in, 0), func() { out.Alias(both, shape) }), true
	case tt.GatherOp:
		return gatherAlong(out, in[0], in[1], int(op.Axis())), true
	case tt.HistogramOp:
		return histogram(out, in[0], c.Reg(op.Mask()), shape), true
	}
	return nil, false
}

func gatherAlong(out, source, indices *tile.Value, axis int) exec.Step {
	var positions []int64
	return func() {
		_, n, inner := tile.Around(source.Shape, axis)
		positions = append(positions[:0], indices.Ints()...)
		for i, index := range positions {
			if index < 0 || index >= n {
				point := tile.PointOf(int64(i), indices.Shape)
				point[axis] = index
				failOutside(point, source.Shape)
			}
			positions[i] = (int64(i)/inner/indices.Shape[axis]*n+index)*inner + int64(i)%inner
		}
		out.Gather(source, positions, indices.Shape)
	}
}

func histogram(out, source, mask *tile.Value, shape []int64) exec.Step {
	return func() {
		out.Zero(shape)
		counts := out.Ints()
		for i, bin := range source.Ints() {
			if bin >= 0 && bin < int64(len(counts)) && (mask == nil || mask.Ints()[i] != 0) {
				counts[bin]++
			}
		}
		out.Normalize()
	}
}

func compilePrint(c *exec.Compiler, op tt.PrintOp) exec.Step {
	args, signed, core := c.Regs(op.Args()), op.IsSigned(), c.Core
	return func() {
		line := []byte(core.Machine.Grid.Name(core.ID) + ": " + op.Prefix())
		for i, arg := range args {
			if i > 0 {
				line = append(line, ", "...)
			}
			style := tile.Style{Hex: op.Hex(), Unsigned: i < len(signed) && signed[i] == 0}
			line = arg.AppendText(line, style)
		}
		write(core, append(line, '\n'))
	}
}
