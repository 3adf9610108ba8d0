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

// slicer returns a function that narrows the layout of a shape to an op's slice of it, and returns the slice's sizes.
func slicer(c *exec.Compiler, op shaping.SliceOp) func(layout *tile.Layout, shape []int64) []int64 {
	offsets, sizes, strides := c.Mixed(op.MixedOffsets()), c.Mixed(op.MixedSizes()), c.Mixed(op.MixedStrides())
	return func(layout *tile.Layout, shape []int64) []int64 {
		offset, size, stride := offsets(), sizes(), strides()
		if tile.Count(size) > 0 {
			for k, extent := range shape {
				low, high, ok := tile.Layout{Offset: offset[k], Strides: stride[k : k+1]}.Span(size[k : k+1])
				if !ok || low < 0 || high >= extent {
					tile.Failf("out of bounds: the slice at %s of sizes %s and strides %s leaves the shape %s",
						machine.Coordinates(offset), machine.Coordinates(size), machine.Coordinates(stride), machine.Coordinates(shape))
				}
			}
		}
		layout.Offset = layout.At(offset)
		for k := range shape {
			layout.Strides[k] *= stride[k]
		}
		return size
	}
}

// appendKept appends the items that are not dropped.
func appendKept(list, items []int64, dropped []bool) []int64 {
	for k, item := range items {
		if !dropped[k] {
			list = append(list, item)
		}
	}
	return list
}

func compileExtractSlice(c *exec.Compiler, op tensor.ExtractSliceOp) exec.Step {
	in, out, slice, dropped := c.Reg(op.Source()), c.Reg(op.Out()), slicer(c, op.SliceOp), op.DroppedDims()
	var from tile.Layout
	var shape []int64
	return func() {
		from.SetDense(in.Shape)
		shape = appendKept(shape[:0], slice(&from, in.Shape), dropped)
		from.Strides = appendKept(from.Strides[:0], from.Strides, dropped)
		out.Read(in, from, shape)
	}
}

// insertSlice returns the step that overwrites a slice of dest.
func insertSlice(c *exec.Compiler, op shaping.SliceOp, source, dest *tile.Value) exec.Step {
	slice, dropped := slicer(c, op), tensor.Insertion{SliceOp: op}.DroppedDims()
	var to, from tile.Layout
	var shape []int64
	return func() {
		to.SetDense(dest.Shape)
		sizes := slice(&to, dest.Shape)
		if shape = appendKept(shape[:0], sizes, dropped); !slices.Equal(shape, source.Shape) {
			tile.Failf("the slice has sizes %s, but the source has the shape %s", machine.Coordinates(sizes), machine.Coordinates(source.Shape))
		}
		from.SetDense(sizes)
		dest.Writable()
		tile.Copy(dest, to, source, from, sizes)
	}
}

// eachWindow visits the part of whole that each row of indices picks, and the place of that part in a list of them.
func eachWindow(whole, indices *tile.Value, dims []int64, visit func(inWhole, inList tile.Layout, window []int64)) {
	window := slices.Clone(whole.Shape)
	for _, dim := range dims {
		window[dim] = 1
	}
	inWhole, inList, corner := tile.Dense(whole.Shape), tile.Dense(window), make([]int64, len(window))
	for row := range slices.Chunk(indices.Ints(), len(dims)) {
		for i, dim := range dims {
			if corner[dim] = row[i]; row[i] < 0 || row[i] >= whole.Shape[dim] {
				failOutside(corner, whole.Shape)
			}
		}
		visit(tile.Layout{Offset: inWhole.At(corner), Strides: inWhole.Strides}, inList, window)
		inList.Offset += int64(tile.Count(window))
	}
}

// listShape returns the shape of the list of windows, given its rank, which tells whether it keeps the indexed dims.
func listShape(whole, indices *tile.Value, dims []int64, rank int) []int64 {
	shape := slices.Clone(indices.Shape[:len(indices.Shape)-1])
	keeps := len(shape)+len(whole.Shape) == rank
	for k, extent := range whole.Shape {
		if !slices.Contains(dims, int64(k)) {
			shape = append(shape, extent)
		} else if keeps {
			shape = append(shape, 1)
		}
	}
	return shape
}

func compileGather(c *exec.Compiler, op tensor.GatherOp) exec.Step {
	source, indices, out, dims := c.Reg(op.Source()), c.Reg(op.Indices()), c.Reg(op.Out()), op.GatherDims()
	return func() {
		out.Resize(listShape(source, indices, dims, len(ir.ShapeOf(op.Type()))))
		eachWindow(source, indices, dims, func(inWhole, inList tile.Layout, window []int64) { tile.Copy(out, inList, source, inWhole, window) })
	}
}

func compileScatter(c *exec.Compiler, op tensor.ScatterOp) exec.Step {
	source, indices, out, dims := c.Reg(op.Source()), c.Reg(op.Indices()), c.Reg(op.Out()), op.ScatterDims()
	start := c.Copier(out, op.Op, op.Dest())
	return func() {
		start()
		out.Writable()
		checkShape(source.Shape, ir.Tensor(listShape(out, indices, dims, len(source.Shape)), source.Elem.Type))
		eachWindow(out, indices, dims, func(inWhole, inList tile.Layout, window []int64) { tile.Copy(out, inWhole, source, inList, window) })
	}
}
