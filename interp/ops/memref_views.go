package ops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

// compileMemRefView covers the ops that touch no element.
func compileMemRefView(c *exec.Compiler, op *ir.Op) exec.Step {
	if len(op.Operands()) == 0 || len(op.Results()) == 0 {
		return unsupported()
	}
	in, out := c.Reg(op.Operand(0)), c.Reg(op.Result(0))
	switch op := view(op).(type) {
	case memref.DimOp:
		dim := c.Reg(op.Index())
		return func() { out.SetInt(dimOf(machine.ViewOf(in).Sizes, dim.Int())) }
	case memref.RankOp:
		return func() { out.SetInt(int64(len(machine.ViewOf(in).Sizes))) }
	case memref.ExtractAlignedPointerAsIndexOp:
		return func() { out.SetInt(c.Core.Machine.Pointer(ordinaryView(in))) }
	case memref.ExtractStridedMetadataOp:
		return compileMetadata(c, op)
	case memref.DistinctObjectsOp:
		sources, results := c.Regs(op.Operands()), c.Regs(op.Results())
		return func() { exec.SetAll(results, sources) }
	case memref.MemorySpaceCastOp, memref.AssumeAlignmentOp:
		return func() { out.Ref = in.Ref }
	case memref.CastOp:
		to, isRanked := op.Type().(*ir.MemRefType)
		return func() {
			v := machine.ViewOf(in)
			out.Ref = v
			checkShape(v.Sizes, op.Type())
			// The type of a ktdp view does not state its strides.
			if isRanked && v.Owned == nil && v.Parts == nil && !HasLayout(to, v.Layout, v.Sizes) {
				tile.Failf("the strides %s and the offset %d do not fit the type %v", machine.Coordinates(v.Strides), v.Offset, to)
			}
		}
	case memref.SubViewOp:
		slice, dropped := slicer(c, op.SliceOp), op.DroppedDims()
		return derive(c, op.Op, func(v, source *machine.View) {
			v.Sizes = appendKept(v.Sizes[:0], slice(&v.Layout, source.Sizes), dropped)
			v.Strides = appendKept(v.Strides[:0], v.Strides, dropped)
		})
	case memref.ReinterpretCastOp:
		offset, sizes, strides := c.Mixed(op.MixedOffsets()), c.Mixed(op.MixedSizes()), c.Mixed(op.MixedStrides())
		return derive(c, op.Op, func(v, _ *machine.View) {
			v.Offset, v.Sizes, v.Strides = offset()[0], append(v.Sizes[:0], sizes()...), append(v.Strides[:0], strides()...)
		})
	case memref.TransposeOp:
		order := op.Order()
		return derive(c, op.Op, func(v, source *machine.View) {
			for k, dim := range order {
				v.Sizes[k], v.Strides[k] = source.Sizes[dim], source.Strides[dim]
			}
		})
	case memref.CollapseShapeOp:
		return derive(c, op.Op, collapser(op.Reassociation(), len(ir.ShapeOf(op.Type()))))
	case memref.ExpandShapeOp:
		return derive(c, op.Op, expander(op.Reassociation(), c.Mixed(op.MixedOutputShape())))
	case memref.ReshapeOp:
		shape := contents(c, op.Shape())
		return derive(c, op.Op, func(v, source *machine.View) {
			if v.Sizes = append(v.Sizes[:0], shape().Ints()...); tile.Count(v.Sizes) != tile.Count(source.Sizes) {
				tile.Failf("cannot give the shape %s to %d elements", machine.Coordinates(v.Sizes), tile.Count(source.Sizes))
			}
			v.SetDense(v.Sizes)
			v.Offset = source.Offset
		})
	case memref.ViewOp:
		shift, sizes := c.Reg(op.ByteShift()), c.Mixed(ir.JoinMixed(ir.ShapeOf(op.Type()), op.Sizes()))
		elem, lanes := memoryElem(op.Type())
		return derive(c, op.Op, func(v, source *machine.View) {
			v.Elem, v.Vector, v.Base, v.Sizes = elem, lanes, source.Base+source.Offset+shift.Int(), append(v.Sizes[:0], sizes()...)
			v.SetDense(v.Sizes)
		})
	}
	return unsupported()
}

// ordinaryView returns a view that has strides of its own.
func ordinaryView(register *tile.Value) *machine.View {
	v := machine.ViewOf(register)
	if v.Parts != nil {
		tile.Failf("a distributed view has no strides of its own")
	}
	return v
}

// derive returns the step for an op whose first result is its first operand after a change.
func derive(c *exec.Compiler, op *ir.Op, change func(v, source *machine.View)) exec.Step {
	in, v, t := c.Reg(op.Operand(0)), newView(c, op.Result(0)), op.Result(0).Type()
	return func() {
		source := ordinaryView(in)
		v.Set(source)
		v.Owned = nil
		change(v, source)
		if slices.ContainsFunc(v.Sizes, func(size int64) bool { return size < 0 }) {
			tile.Failf("the shape %s has a negative size", machine.Coordinates(v.Sizes))
		}
		checkShape(v.Sizes, t)
	}
}

func compileMetadata(c *exec.Compiler, op memref.ExtractStridedMetadataOp) exec.Step {
	offset, sizes, strides := c.Reg(op.Offset()), c.Regs(op.Sizes()), c.Regs(op.Strides())
	return derive(c, op.Op, func(v, source *machine.View) {
		offset.SetInt(source.Offset)
		for k := range sizes {
			sizes[k].SetInt(source.Sizes[k])
			strides[k].SetInt(source.Strides[k])
		}
		v.Offset, v.Sizes, v.Strides = 0, v.Sizes[:0], v.Strides[:0]
	})
}

func collapser(groups shaping.Reassociation, rank int) func(v, source *machine.View) {
	return func(v, source *machine.View) {
		v.Sizes, v.Strides = v.Sizes[:rank], v.Strides[:rank]
		for k := range rank {
			sizes, strides := shaping.Group(groups, k, source.Sizes), shaping.Group(groups, k, source.Strides)
			v.Sizes[k], v.Strides[k] = 1, strides[len(strides)-1]
			for i, size := range slices.Backward(sizes) {
				switch {
				case size == 1:
				case v.Sizes[k] == 1:
					v.Strides[k] = strides[i]
				case strides[i] != v.Strides[k]*v.Sizes[k] && !slices.Contains(source.Sizes, 0):
					tile.Failf("cannot join dimensions of sizes %s and strides %s", machine.Coordinates(sizes), machine.Coordinates(strides))
				}
				v.Sizes[k] *= size
			}
		}
	}
}

func expander(groups shaping.Reassociation, shape func() []int64) func(v, source *machine.View) {
	return func(v, source *machine.View) {
		v.Sizes = append(v.Sizes[:0], shape()...)
		v.SetDense(v.Sizes)
		v.Offset = source.Offset
		for k, stride := range source.Strides {
			sizes, strides, count := shaping.Group(groups, k, v.Sizes), shaping.Group(groups, k, v.Strides), int64(1)
			for i, size := range slices.Backward(sizes) {
				strides[i] = stride * count
				count *= size
			}
			if count != source.Sizes[k] {
				tile.Failf("cannot split a dimension of size %d into %s", source.Sizes[k], machine.Coordinates(sizes))
			}
		}
	}
}
