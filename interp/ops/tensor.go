package ops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

func compileTensor(c *exec.Compiler, op *ir.Op) exec.Step {
	if op.Kind() == &tensor.YieldKind {
		return nil
	}
	out := c.Reg(op.Out())
	sized := func(dynamic []*ir.Value) func() []int64 { return c.Mixed(ir.JoinMixed(ir.ShapeOf(op.Type()), dynamic)) }
	switch op := view(op).(type) {
	case tensor.BitcastOp:
		return cast(c, op.Op, reinterpret)
	case tensor.CastOp:
		return inOrder(alias(c, op.Op), func() { checkShape(out.Shape, op.Type()) })
	case tensor.CollapseShapeOp:
		in, groups, shape := c.Reg(op.Src()), op.Reassociation(), slices.Clone(ir.ShapeOf(op.Type()))
		return reshape(c, op.Op, func() []int64 {
			for k := range shape {
				shape[k] = int64(tile.Count(shaping.Group(groups, k, in.Shape)))
			}
			return shape
		})
	case tensor.ExpandShapeOp:
		return reshape(c, op.Op, c.Mixed(op.MixedOutputShape()))
	case tensor.ReshapeOp:
		return inOrder(reshape(c, op.Op, c.Reg(op.Shape()).Ints), func() { checkShape(out.Shape, op.Type()) })
	case tensor.ConcatOp:
		return concat(out, c.Regs(op.Inputs()), int(op.Dim()))
	case tensor.DimOp:
		in, dim := c.Reg(op.Source()), c.Reg(op.Index())
		return func() { out.SetInt(dimOf(in.Shape, dim.Int())) }
	case tensor.RankOp:
		in := c.Reg(op.Tensor())
		return func() { out.SetInt(int64(len(in.Shape))) }
	case tensor.EmptyOp:
		return compileEmpty(out, sized(op.DynamicSizes()))
	case tensor.SplatOp:
		in, shape := c.Reg(op.Input()), sized(op.DynamicSizes())
		return func() { out.Splat(in, shape()) }
	case tensor.FromElementsOp:
		elements, shape := c.Regs(op.Elements()), ir.ShapeOf(op.Type())
		return func() {
			out.Resize(shape)
			for i, element := range elements {
				out.SetElement(i, element, 0)
			}
		}
	case tensor.GenerateOp:
		generate, shape := generator(c, op.Body().Entry(), out), sized(op.DynamicExtents())
		return func() { generate(shape()) }
	case tensor.PadOp:
		return compilePad(c, op)
	case tensor.ExtractOp:
		in, locate := c.Reg(op.Tensor()), locator(c.Regs(op.Indices()))
		return func() {
			positions, lanes := locate(in.Shape)
			out.Gather(in, positions, lanes)
		}
	case tensor.InsertOp:
		scalar, start, locate := c.Reg(op.Scalar()), c.Copier(out, op.Op, op.Dest()), locator(c.Regs(op.Indices()))
		return func() {
			start()
			positions, _ := locate(out.Shape)
			out.Writable()
			out.SetElement(int(positions[0]), scalar, 0)
		}
	case tensor.ExtractSliceOp:
		return compileExtractSlice(c, op)
	case tensor.InsertSliceOp:
		return inOrder(c.Copier(out, op.Op, op.Dest()), insertSlice(c, op.SliceOp, c.Reg(op.Source()), out))
	case tensor.GatherOp:
		return compileGather(c, op)
	case tensor.ScatterOp:
		return compileScatter(c, op)
	}
	return unsupported()
}

// compileEmpty gives zeros, on which some published kernels rely. Nothing writes to them, so they are written once.
func compileEmpty(out *tile.Value, sizes func() []int64) exec.Step {
	out.Zero(nil)
	return func() {
		if shape := sizes(); !slices.Equal(out.Shape, shape) {
			out.Zero(shape)
		}
		out.Pin()
	}
}

func dimOf(shape []int64, dim int64) int64 {
	if dim < 0 || dim >= int64(len(shape)) {
		tile.Failf("out of bounds: the shape %s has no dimension %d", machine.Coordinates(shape), dim)
	}
	return shape[dim]
}

func failOutside(point, shape []int64) {
	tile.Failf("out of bounds: coordinate %s is outside the shape %s", machine.Coordinates(point), machine.Coordinates(shape))
}

// locator returns a function that gives the row-major positions at some indices, which are scalars or have lanes.
func locator(indices []*tile.Value) func(shape []int64) (positions, lanes []int64) {
	var positions []int64
	return func(shape []int64) (_, lanes []int64) {
		if len(indices) > 0 {
			lanes = indices[0].Shape
		}
		positions = tile.Zeros(positions, tile.Count(lanes))
		for k, index := range indices {
			for lane, at := range index.Ints() {
				if at < 0 || at >= shape[k] {
					point := make([]int64, len(indices))
					for k := range point {
						point[k] = indices[k].Ints()[lane]
					}
					failOutside(point, shape)
				}
				positions[lane] = positions[lane]*shape[k] + at
			}
		}
		return positions, lanes
	}
}

// setCoordinates makes each element of v, which gets the given shape, its own coordinate on an axis plus start.
func setCoordinates(v *tile.Value, shape []int64, axis int, start int64) {
	var storage [8]int64
	form := tile.Layout{Offset: start, Strides: tile.Zeros(storage[:0], len(shape))}
	form.Strides[axis] = 1
	v.SetLinear(shape, form)
}

// generator returns a function that sets out to what a block yields for each point of a shape.
func generator(c *exec.Compiler, block *ir.Block, out *tile.Value) func(shape []int64) {
	body := c.BlockLanes(block)
	return func(shape []int64) {
		for axis, in := range body.In {
			setCoordinates(in, shape, axis, 0)
		}
		body.Run(shape)
		out.Set(body.Out[0])
	}
}

func compilePad(c *exec.Compiler, op tensor.PadOp) exec.Step {
	in, out, lows, highs := c.Reg(op.Source()), c.Reg(op.Out()), c.Mixed(op.MixedLow()), c.Mixed(op.MixedHigh())
	generate := generator(c, op.Region().Entry(), out)
	var shape []int64
	var to, from tile.Layout
	return func() {
		low, high := lows(), highs()
		shape = append(shape[:0], in.Shape...)
		for k := range shape {
			if low[k] < 0 || high[k] < 0 {
				tile.Failf("the padding of dimension %d is negative: %d before and %d after", k, low[k], high[k])
			}
			shape[k] += low[k] + high[k]
		}
		checkShape(shape, op.Type())
		if slices.Equal(shape, in.Shape) {
			out.Alias(in, shape)
			return
		}
		generate(shape)
		out.Writable()
		from.SetDense(in.Shape)
		to.SetDense(shape)
		to.Offset = to.At(low)
		tile.Copy(out, to, in, from, in.Shape)
	}
}

func concat(out *tile.Value, parts []*tile.Value, axis int) exec.Step {
	var shape []int64
	var to, from tile.Layout
	return func() {
		shape = append(shape[:0], parts[0].Shape...)
		for _, part := range parts[1:] {
			if !slices.Equal(part.Shape[:axis], shape[:axis]) || !slices.Equal(part.Shape[axis+1:], shape[axis+1:]) {
				tile.Failf("cannot join the shapes %s and %s", machine.Coordinates(parts[0].Shape), machine.Coordinates(part.Shape))
			}
			shape[axis] += part.Shape[axis]
		}
		out.Resize(shape)
		to.SetDense(shape)
		for _, part := range parts {
			from.SetDense(part.Shape)
			tile.Copy(out, to, part, from, part.Shape)
			to.Offset += part.Shape[axis] * to.Strides[axis]
		}
	}
}
