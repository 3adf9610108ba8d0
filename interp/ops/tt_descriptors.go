package ops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/interp/vec"
	"github.com/strata-compiler/strata/ir"
)

// newView returns the view that a result holds from now on, for its op to fill in.
func newView(c *exec.Compiler, result *ir.Value) *machine.View {
	v := new(machine.View)
	c.Reg(result).Ref = v
	return v
}

// describe makes a descriptor or a block pointer.
func describe(c *exec.Compiler, op *ir.Op, shape, strides, position []*ir.Value, padsWithNaN bool) exec.Step {
	base, v := c.Reg(op.Operand(0)), newView(c, op.Out())
	sizesOf, stridesOf, positionOf := c.Ints(shape), c.Ints(strides), c.Ints(position)
	v.Elem, v.PadsWithNaN = storedElem(ir.ElemOf(blockOf(op.Type()))), padsWithNaN
	if len(strides) != len(shape) || position != nil && len(position) != len(shape) {
		tile.Failf("there must be as many strides and offsets as sizes")
	}
	return func() {
		v.Base, v.Sizes, v.Strides, v.Position = base.Int(), sizesOf(), stridesOf(), positionOf()
		if len(shape) == 0 { // Without sizes it describes one dense block.
			v.Sizes = blockOf(op.Type()).Shape()
			v.SetDense(v.Sizes)
		}
	}
}

func blockOf(t ir.Type) *ir.TensorType {
	if descriptor, ok := t.(*tt.TensorDescType); ok {
		return descriptor.Block()
	}
	return tt.BlockOf(t)
}

func checkRank(v *machine.View, rank int) {
	if len(v.Sizes) != rank {
		tile.Failf("the array has %d dimensions, but is accessed with %d", len(v.Sizes), rank)
	}
}

// A clipper loads and stores the part of a block that is inside its array.
type clipper struct {
	core      *machine.Core
	direction machine.Direction
	value     *tile.Value
	block     []int64
	checked   []bool // The dimensions that are clipped; on the others, leaving the array is up to the program.

	elements      tile.Layout
	corner, shape []int64
}

func newClipper(c *exec.Compiler, direction machine.Direction, value *tile.Value, block []int64) *clipper {
	return &clipper{
		core: c.Core, direction: direction, value: value, block: block, checked: slices.Repeat([]bool{true}, len(block)),
		elements: tile.Dense(block), corner: make([]int64, len(block)), shape: make([]int64, len(block)),
	}
}

// transfer pairs the block whose first corner is at with the elements of the value from start on.
func (b *clipper) transfer(v *machine.View, at []int64, start int64, padsWithNaN bool) {
	checkRank(v, len(b.block))
	checkRank(v, len(at))
	checkElem(v, b.value)
	b.elements.Offset = start
	for k, extent := range b.block {
		low, high := at[k], at[k]+extent
		if b.checked[k] {
			low, high = max(low, 0), min(high, v.Sizes[k])
		}
		b.corner[k], b.shape[k] = low, max(high-low, 0)
		b.elements.Offset += (low - at[k]) * b.elements.Strides[k]
	}
	if b.direction == machine.Load && !slices.Equal(b.shape, b.block) {
		b.value.Pad(start, int64(tile.Count(b.block)), padsWithNaN)
	}
	b.core.Strided(b.direction, b.value, b.elements, v, b.corner, b.shape)
}

// descriptorAccess gives a loaded value the given shape, which may differ from the block's.
func descriptorAccess(c *exec.Compiler, direction machine.Direction, descriptor *ir.Value, indices []*ir.Value, value *tile.Value, shape []int64) exec.Step {
	described, at, b := c.Reg(descriptor), c.Ints(indices), newClipper(c, direction, value, blockOf(descriptor.Type()).Shape())
	return func() {
		if direction == machine.Load {
			value.Resize(shape)
		}
		v := machine.ViewOf(described)
		b.transfer(v, at(), 0, v.PadsWithNaN)
	}
}

func blockAccess(c *exec.Compiler, direction machine.Direction, pointer, data *ir.Value, checked []int64, padsWithNaN bool) exec.Step {
	described, value, shape := c.Reg(pointer), c.Reg(data), ir.ShapeOf(data.Type())
	b := newClipper(c, direction, value, shape)
	for k := range b.checked {
		b.checked[k] = slices.Contains(checked, int64(k))
	}
	return func() {
		if direction == machine.Load {
			value.Resize(shape)
		}
		v := machine.ViewOf(described)
		b.transfer(v, v.Position, 0, padsWithNaN)
	}
}

func rowsAccess(c *exec.Compiler, direction machine.Direction, descriptor, rows, column, data *ir.Value) exec.Step {
	described, indices, offset, value := c.Reg(descriptor), c.Reg(rows), c.Reg(column), c.Reg(data)
	block, shape := blockOf(descriptor.Type()).Shape(), ir.ShapeOf(data.Type())
	b, at, size := newClipper(c, direction, value, block), make([]int64, len(block)), int64(tile.Count(block))
	return func() {
		if direction == machine.Load {
			value.Resize(shape)
		}
		v := machine.ViewOf(described)
		for i, row := range indices.Ints() {
			at[0], at[1] = row, offset.Int()
			b.transfer(v, at, int64(i)*size, v.PadsWithNaN)
		}
	}
}

func compileDescriptorReduce(c *exec.Compiler, op tt.DescriptorReduceOp) exec.Step {
	source, total := c.Reg(op.Src()), c.Temp(op.Src())
	load := descriptorAccess(c, machine.Load, op.Desc(), op.Indices(), total, ir.ShapeOf(op.Src().Type()))
	store := descriptorAccess(c, machine.Store, op.Desc(), op.Indices(), total, nil)
	combine := descriptorCombiner(op.KindProp(), source.Elem, ir.IsUnsignedInt(op.DescType().Elem()))
	return func() {
		c.Core.Atomic = true
		load()
		combine(total, total, source)
		store()
		c.Core.Atomic = false
	}
}

func descriptorCombiner(kind tt.Reduction, e *tile.Elem, unsigned bool) kernel {
	least, greatest := &arith.MinSIKind, &arith.MaxSIKind
	if unsigned {
		least, greatest = &arith.MinUIKind, &arith.MaxUIKind
	}
	switch kind {
	case tt.ReductionAdd:
		return combiner(e, &arith.AddIKind, &arith.AddFKind)
	case tt.ReductionMin:
		return combiner(e, least, &arith.MinNumFKind)
	case tt.ReductionMax:
		return combiner(e, greatest, &arith.MaxNumFKind)
	case tt.ReductionAnd:
		return combiner(e, &arith.AndIKind, nil)
	case tt.ReductionOr:
		return combiner(e, &arith.OrIKind, nil)
	case tt.ReductionXor:
		return combiner(e, &arith.XOrIKind, nil)
	}
	if e.Class != tile.Int {
		tile.Failf("only integers can be counted up or down")
	}
	return onSlices(func(dst, a, b []int64) {
		vec.Zip(dst, a, b, func(old, limit int64) int64 {
			switch {
			case kind == tt.ReductionInc && uint64(old) >= uint64(limit):
				return 0
			case kind == tt.ReductionInc:
				return old + 1
			case old == 0 || uint64(old) > uint64(limit):
				return limit
			}
			return old - 1
		})
	})
}
