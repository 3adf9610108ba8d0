package ops

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/interp/vec"
	"github.com/strata-compiler/strata/ir"
)

func ttMemory(c *exec.Compiler, op *ir.Op) (exec.Step, bool) {
	switch op := view(op).(type) {
	case tt.LoadOp:
		c.Reg(op.Out()).AllowShowing()
		if block := tt.BlockOf(op.Ptr().Type()); block != nil {
			return blockAccess(c, machine.Load, op.Ptr(), op.Out(), op.BoundaryCheck(), op.Padding() == tt.PaddingNaN), true
		}
		return pointerAccess(c, machine.Load, op.Ptr(), op.Out(), op.Mask(), op.Other()), true
	case tt.StoreOp:
		if block := tt.BlockOf(op.Ptr().Type()); block != nil {
			return blockAccess(c, machine.Store, op.Ptr(), op.Value(), op.BoundaryCheck(), false), true
		}
		return pointerAccess(c, machine.Store, op.Ptr(), op.Value(), op.Mask(), nil), true
	case tt.AtomicRMWOp:
		return compileAtomicRMW(c, op), true
	case tt.AtomicCASOp:
		expected, value := c.Reg(op.Cmp()), c.Reg(op.Val())
		return atomically(c, op.Op, nil, func(updated, old *tile.Value, i int) {
			if updated.Set(old); old.Bits(0) == expected.Bits(i) {
				updated.SetElement(0, value, i)
			}
		}), true
	case tt.MakeTensorDescOp:
		return describe(c, op.Op, op.Shape(), op.Strides(), nil, op.Padding() == tt.PaddingNaN), true
	case tt.MakeTensorPtrOp:
		return describe(c, op.Op, op.Shape(), op.Strides(), op.Offsets(), false), true
	case tt.AdvanceOp:
		in, deltas, moved := c.Reg(op.Ptr()), c.Ints(op.Offsets()), newView(c, op.Out())
		return func() {
			moved.Set(machine.ViewOf(in))
			checkRank(moved, len(op.Offsets()))
			vec.Add(moved.Position, moved.Position, deltas())
		}, true
	case tt.DescriptorLoadOp:
		c.Reg(op.Out()).AllowShowing()
		return descriptorAccess(c, machine.Load, op.Desc(), op.Indices(), c.Reg(op.Out()), ir.ShapeOf(op.Type())), true
	case tt.DescriptorStoreOp:
		return descriptorAccess(c, machine.Store, op.Desc(), op.Indices(), c.Reg(op.Src()), nil), true
	case tt.DescriptorReduceOp:
		return compileDescriptorReduce(c, op), true
	case tt.DescriptorGatherOp:
		return rowsAccess(c, machine.Load, op.Desc(), op.XOffsets(), op.YOffset(), op.Out()), true
	case tt.DescriptorScatterOp:
		return rowsAccess(c, machine.Store, op.Desc(), op.XOffsets(), op.YOffset(), op.Src()), true
	}
	return nil, false
}

// pointerAccess loads zero where the mask is false and there is no other value.
func pointerAccess(c *exec.Compiler, direction machine.Direction, pointer, data, mask, other *ir.Value) exec.Step {
	pointers, value, enabled, fallback := c.Reg(pointer), c.Reg(data), c.Reg(mask), c.Reg(other)
	shape := ir.ShapeOf(data.Type())
	box := machine.Box{Shape: shape, Elements: tile.Dense(shape)}
	return func() {
		all, isUniform := int64(-1), true
		if enabled != nil {
			all, isUniform = enabled.Uniform()
		}
		unmasked := isUniform && all != 0
		switch {
		case direction == machine.Store:
		case unmasked:
			value.Resize(shape)
		case fallback != nil:
			value.Set(fallback)
			value.Writable()
		default:
			value.Zero(shape)
		}
		var isLinear bool
		switch box.Bytes, isLinear = pointers.Linear(); {
		case unmasked && isLinear:
			c.Core.Transfer(direction, value, &box)
		case unmasked:
			transferEach(c.Core, direction, value, pointers.Ints(), nil)
		case !isUniform:
			transferEach(c.Core, direction, value, pointers.Ints(), enabled.Ints())
		}
	}
}

// transferEach takes neighbours in memory together.
func transferEach(core *machine.Core, direction machine.Direction, value *tile.Value, addresses, mask []int64) {
	size := value.Elem.Size
	for start := 0; start < len(addresses); {
		if mask != nil && mask[start] == 0 {
			start++
			continue
		}
		end := start + 1
		for end < len(addresses) && addresses[end] == addresses[end-1]+size && (mask == nil || mask[end] != 0) {
			end++
		}
		row := tile.Row{To: int64(start), From: addresses[start], Len: int64(end - start), ToStep: 1, FromStep: size}
		if row.Len == 1 || !core.TryRow(direction, value, nil, row) {
			for i := start; i < end; i++ {
				core.TransferOne(direction, value, int64(i), nil, addresses[i], nil)
			}
		}
		start = end
	}
}

// atomically replaces each unmasked element that op's first operand points to. Cores take turns in a program that
// has such an op, so it needs no lock.
func atomically(c *exec.Compiler, op *ir.Op, mask *ir.Value, update func(updated, old *tile.Value, i int)) exec.Step {
	pointers, enabled, out, core := c.Reg(op.Operand(0)), c.Reg(mask), c.Reg(op.Out()), c.Core
	old, updated := tile.New(out.Elem), tile.New(out.Elem)
	return func() {
		out.Zero(pointers.Shape)
		core.Atomic = true
		for i, address := range pointers.Ints() {
			if enabled == nil || enabled.Ints()[i] != 0 {
				core.TransferOne(machine.Load, out, int64(i), nil, address, nil)
				old.SetElement(0, out, i)
				update(updated, old, i)
				core.TransferOne(machine.Store, updated, 0, nil, address, nil)
			}
		}
		core.Atomic = false
	}
}

func compileAtomicRMW(c *exec.Compiler, op tt.AtomicRMWOp) exec.Step {
	values := c.Reg(op.Val())
	e, operand := values.Elem, tile.New(values.Elem)
	combine := kernel(func(out, _, b *tile.Value) { out.Set(b) })
	switch op.AtomicRmwOp() {
	case tt.RMWAnd:
		combine = combiner(e, &arith.AndIKind, nil)
	case tt.RMWOr:
		combine = combiner(e, &arith.OrIKind, nil)
	case tt.RMWXor:
		combine = combiner(e, &arith.XOrIKind, nil)
	case tt.RMWAdd, tt.RMWFAdd:
		combine = combiner(e, &arith.AddIKind, &arith.AddFKind)
	case tt.RMWMax:
		combine = combiner(e, &arith.MaxSIKind, &arith.MaxNumFKind)
	case tt.RMWMin:
		combine = combiner(e, &arith.MinSIKind, &arith.MinNumFKind)
	case tt.RMWUMax:
		combine = combiner(e, &arith.MaxUIKind, nil)
	case tt.RMWUMin:
		combine = combiner(e, &arith.MinUIKind, nil)
	}
	return atomically(c, op.Op, op.Mask(), func(updated, old *tile.Value, i int) {
		operand.SetElement(0, values, i)
		combine(updated, old, operand)
	})
}
