package ops

import (
	"math/big"
	"slices"

	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
)

// compileVector covers the ops that make and rearrange vectors. The scale of a scalable vector is 1.
func compileVector(c *exec.Compiler, op *ir.Op) exec.Step {
	var out *tile.Value
	var shape []int64
	in := c.Regs(op.Operands())
	if len(op.Results()) > 0 {
		out, shape = c.Reg(op.Result(0)), ir.ShapeOf(op.Result(0).Type())
	}
	switch op := view(op).(type) {
	case vector.VscaleOp:
		return constant(c, op.Op, ir.Integer(ir.Index, 1))
	case vector.StepOp:
		return func() { setCoordinates(out, shape, 0, 0) }
	case vector.ConstantMaskOp:
		return boxMask(out, shape, c.Mixed(ir.MixedInts(op.MaskDimSizes()...)))
	case vector.CreateMaskOp:
		return boxMask(out, shape, c.Ints(op.Operands()))
	case vector.ShapeCastOp:
		return func() { out.Alias(in[0], shape) }
	case vector.BitCastOp:
		return func() { regroupBits(out, in[0], shape) }
	case vector.BroadcastOp:
		dims := make([]int64, len(shape))
		for k := range dims {
			dims[k] = int64(k + len(ir.ShapeOf(op.Source().Type())) - len(shape))
		}
		return func() { out.Rearrange(in[0], dims, shape) }
	case vector.TransposeOp:
		order := op.Permutation()
		return func() { out.Rearrange(in[0], order, shape) }
	case vector.FromElementsOp:
		return func() {
			out.Resize(shape)
			for i, element := range in {
				out.SetElement(i, element, 0)
			}
		}
	case vector.ToElementsOp:
		elements := c.Regs(op.Results())
		return func() {
			for i, element := range elements {
				element.Resize(nil)
				element.SetElement(0, in[0], i)
			}
		}
	case vector.ExtractOp:
		return extractPart(out, in[0], shape, c.Mixed(op.Position()))
	case vector.ExtractStridedSliceOp:
		return extractPart(out, in[0], shape, c.Mixed(ir.MixedInts(op.Offsets()...)))
	case vector.ScalableExtractOp:
		return extractPart(out, in[0], shape, c.Mixed(ir.MixedInts(op.Pos())))
	case vector.InsertOp:
		return insertPart(out, in[0], in[1], c.Mixed(op.Position()))
	case vector.InsertStridedSliceOp:
		return insertPart(out, in[0], in[1], c.Mixed(ir.MixedInts(op.Offsets()...)))
	case vector.ScalableInsertOp:
		return insertPart(out, in[0], in[1], c.Mixed(ir.MixedInts(op.Pos())))
	case vector.ShuffleOp:
		return shuffle(out, in[0], in[1], shape, op.Mask())
	case vector.InterleaveOp:
		return func() {
			out.Resize(shape)
			for i, half := range in {
				tile.Copy(out, spaced(i, 2), half, spaced(0, 1), []int64{int64(half.Len())})
			}
		}
	case vector.DeinterleaveOp:
		halves := c.Regs(op.Results())
		return func() {
			for i, half := range halves {
				half.Resize(shape)
				tile.Copy(half, spaced(0, 1), in[0], spaced(i, 2), []int64{int64(half.Len())})
			}
		}
	case vector.MaskOp:
		return compileMask(c, op)
	case vector.PrintOp:
		return compileVectorPrint(c, op)
	case vector.YieldOp:
		return nil
	}
	return compileVectorArithmetic(c, op)
}

func spaced(first int, step int64) tile.Layout {
	return tile.Layout{Offset: int64(first), Strides: []int64{step}}
}

// boxMask returns the step that sets the lanes whose coordinates are all below some ends.
func boxMask(out *tile.Value, shape []int64, ends func() []int64) exec.Step {
	if len(shape) == 0 {
		return func() { out.SetInt(min(max(ends()[0], 0), 1)) }
	}
	point := make([]int64, len(shape))
	return func() {
		out.Zero(shape)
		end := ends()
		for i := range out.Len() {
			if slices.EqualFunc(point, end, func(at, end int64) bool { return at < end }) {
				out.Ints()[i] = -1
			}
			tile.Next(point, shape)
		}
	}
}

// partOf returns where a part lies in the last dimensions of a whole, given the first coordinates of its corner.
func partOf(whole, part, corner []int64) (_ tile.Layout, inside bool) {
	layout, skipped := tile.Dense(whole), max(len(whole)-len(part), 0)
	for k, at := range corner {
		extent := int64(1)
		if k >= skipped {
			extent = part[k-skipped]
		}
		if at < 0 || at > whole[k]-extent {
			return layout, false
		}
		layout.Offset += at * layout.Strides[k]
	}
	layout.Strides = append(layout.Strides[skipped:], make([]int64, max(len(part)-len(whole), 0))...)
	return layout, true
}

func extractPart(out, whole *tile.Value, shape []int64, corner func() []int64) exec.Step {
	return func() {
		if from, inside := partOf(whole.Shape, shape, corner()); inside {
			out.Read(whole, from, shape)
		} else {
			out.Poison(shape)
		}
	}
}

func insertPart(out, part, whole *tile.Value, corner func() []int64) exec.Step {
	return func() {
		if to, inside := partOf(whole.Shape, part.Shape, corner()); inside {
			out.Set(whole)
			out.Writable()
			tile.Copy(out, to, part, tile.Dense(part.Shape), part.Shape)
		} else {
			out.Poison(whole.Shape)
		}
	}
}

func shuffle(out, first, second *tile.Value, shape, rows []int64) exec.Step {
	length := tile.Count(shape[1:])
	return func() {
		out.Poison(shape)
		for i, row := range rows {
			source, start := first, int(row)*length
			if start >= first.Len() {
				source, start = second, start-first.Len()
			}
			if row >= 0 {
				tile.Copy(out, spaced(i*length, 1), source, spaced(start, 1), []int64{int64(length)})
			}
		}
	}
}

// regroupBits cuts the bits of in, least significant first, into the elements of out.
func regroupBits(out, in *tile.Value, shape []int64) {
	out.Resize(shape)
	var pending, next big.Int
	held, read := 0, 0
	for i := range out.Len() {
		for ; held < out.Elem.Bits; held, read = held+in.Elem.Bits, read+1 {
			pending.Or(&pending, next.Lsh(in.Bits(read).Big(false), uint(held)))
		}
		out.SetBits(i, apint.FromBig(out.Elem.Bits, &pending))
		pending.Rsh(&pending, uint(out.Elem.Bits))
		held -= out.Elem.Bits
	}
}

// compileMask leaves the mask to the op under it, which asks maskAround.
func compileMask(c *exec.Compiler, op vector.MaskOp) exec.Step {
	if op.Masked() != nil || op.Passthru() == nil {
		return c.Region(op.MaskRegion(), c.Regs(op.Results()))
	}
	if ir.BoolLike(op.Type()) != op.Mask().Type() {
		tile.Failf("the mask does not have the shape of the result")
	}
	mask, on, off, out := c.Reg(op.Mask()), c.Reg(op.MaskRegion().Entry().Last().Operand(0)), c.Reg(op.Passthru()), c.Reg(op.Out())
	return func() { out.Select(mask, on, off) }
}

// maskAround returns the mask of the vector.mask in which an op lies, or nil.
func maskAround(c *exec.Compiler, op ir.View) *tile.Value {
	if around, ok := vector.MaskAround(op); ok {
		return c.Reg(around.Mask())
	}
	return nil
}

// isOn reports whether a lane is set in a mask, which may be nil for all.
func isOn(mask *tile.Value, lane int64) bool { return mask == nil || mask.Ints()[lane] != 0 }
