package ops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

func compileMemRef(c *exec.Compiler, op *ir.Op) exec.Step {
	switch op := view(op).(type) {
	case memref.AllocOp:
		return compileAlloc(c, op.Op, op.DynamicSizes())
	case memref.AllocaOp:
		return compileAlloc(c, op.Op, op.DynamicSizes())
	case memref.ReallocOp:
		return compileRealloc(c, op)
	case memref.DeallocOp:
		buffer := c.Reg(op.Memref())
		return func() { machine.Free(machine.ViewOf(buffer)) }
	case memref.AllocaScopeOp:
		return c.Region(op.BodyRegion(), c.Regs(op.Results()))
	case memref.GetGlobalOp:
		global, _ := ir.As[memref.GlobalOp](c.Resolve(op.Op, ir.SymbolRef(op.NameProp())))
		c.Reg(op.Out()).Ref = c.Global(global.Op, func() *machine.View { return allocateGlobal(c.Core, global) })
		return nil
	case memref.LoadOp:
		return elementAccess(c, machine.Load, op.Memref(), c.Ints(op.Indices()), c.Reg(op.Out()))
	case memref.StoreOp:
		return elementAccess(c, machine.Store, op.Memref(), c.Ints(op.Indices()), c.Reg(op.Value()))
	case memref.CopyOp:
		source, target := contents(c, op.Source()), c.Reg(op.Target())
		return func() { c.Core.Whole(machine.Store, source(), machine.ViewOf(target)) }
	case memref.AtomicRMWOp:
		return compileMemRefRMW(c, op)
	case memref.GenericAtomicRMWOp:
		current, old, updated := c.Reg(op.CurrentValue()), c.Reg(op.Out()), c.Temp(op.Out())
		return updateElement(c, op.Memref(), op.Indices(), old, updated, inOrder(func() { current.Set(old) }, c.Region(op.AtomicBody(), []*tile.Value{updated})))
	case memref.DmaStartOp:
		t := op.Transfer()
		return compileDMA(c, dmaEnd{t.Source.Memref, c.Ints(t.Source.Indices)}, dmaEnd{t.Dest.Memref, c.Ints(t.Dest.Indices)}, t.NumElements, t.Stride)
	case memref.AllocaScopeReturnOp, memref.AtomicYieldOp, memref.PrefetchOp, memref.DmaWaitOp:
		return nil
	}
	return compileMemRefView(c, op)
}

// HasLayout reports whether a layout of some sizes agrees with what a type states of its strides and offset.
func HasLayout(t *ir.MemRefType, layout tile.Layout, sizes []int64) bool {
	strides, offset, isStrided := t.StridesAndOffset()
	if !isStrided || slices.Contains(sizes, 0) {
		return true
	}
	for k, stride := range strides {
		if stride != ir.Dynamic && stride != layout.Strides[k] && sizes[k] != 1 {
			return false
		}
	}
	return offset == ir.Dynamic || offset == layout.Offset
}

// allocate follows the type's strides and offset. Any other layout cannot be told from the dense one.
func allocate(name string, t *ir.MemRefType, sizes []int64) *machine.View {
	elem, lanes := memoryElem(t)
	layout := tile.Dense(sizes)
	reserve := func(before, count int64) *machine.View {
		v := machine.Allocate(name, elem, append([]int64{before + count}, lanes...))
		v.Base, v.Layout, v.Sizes, v.Vector = before*elem.Size*int64(tile.Count(lanes)), layout, slices.Clone(sizes), lanes
		return v
	}
	if count := tile.Count(sizes); count == 0 || HasLayout(t, layout, sizes) {
		return reserve(0, int64(count))
	}
	strides, offset, _ := t.StridesAndOffset()
	if offset != ir.Dynamic {
		layout.Offset = offset
	}
	for k, stride := range strides {
		if layout.Strides[k] = stride; stride == ir.Dynamic {
			layout.Strides[k] = 0
		}
	}
	low, high, ok := layout.Span(sizes)
	for k, stride := range slices.Backward(strides) {
		if ok && stride == ir.Dynamic {
			layout.Strides[k] = high - low + 1
			low, high, ok = layout.Span(sizes)
		}
	}
	if !ok {
		tile.Failf("the strides of %v are too large", t)
	}
	return reserve(-min(low, 0), high+1)
}

func compileAlloc(c *exec.Compiler, op *ir.Op, dynamic []*ir.Value) exec.Step {
	out, t := c.Reg(op.Out()), memref.TypeOf(op.Out())
	sizes := c.Mixed(ir.JoinMixed(t.Shape(), dynamic))
	return func() { out.Ref = allocate("an allocation", t, sizes()) }
}

func compileRealloc(c *exec.Compiler, op memref.ReallocOp) exec.Step {
	source, out, alloc := c.Reg(op.Source()), c.Reg(op.Out()), compileAlloc(c, op.Op, op.Operands()[1:])
	elem, _ := memoryElem(op.Type())
	kept := tile.New(elem)
	return func() {
		alloc()
		from, to := machine.ViewOf(source).Scalars(), machine.ViewOf(out).Scalars()
		kept.Resize(append([]int64{min(from.Sizes[0], to.Sizes[0])}, from.Sizes[1:]...))
		origin := make([]int64, len(kept.Shape))
		c.Core.Window(machine.Load, kept, tile.Dense(kept.Shape), from, origin, kept.Shape)
		c.Core.Window(machine.Store, kept, tile.Dense(kept.Shape), to, origin, kept.Shape)
		machine.Free(from)
	}
}

func allocateGlobal(core *machine.Core, global memref.GlobalOp) *machine.View {
	if global.IsExternal() {
		tile.Failf("@%s is defined outside the program", global.SymName())
	}
	t := global.TypeProp()
	v := allocate("@"+global.SymName(), t, t.Shape())
	if global.InitialValue() != ir.Unit {
		initial := tile.New(v.Elem)
		setConstant(initial, global.InitialValue())
		// The contents come before every core, so a core of no machine writes them.
		(&machine.Core{Machine: new(machine.Machine), At: core.At}).Whole(machine.Store, initial, v)
	}
	return v
}

func elementAccess(c *exec.Compiler, direction machine.Direction, buffer *ir.Value, at func() []int64, scalar *tile.Value) exec.Step {
	elem, lanes := memoryElem(buffer.Type())
	if scalar.Elem != elem {
		tile.Failf("the interpreter has no elements of type %v", ir.ElemOf(buffer.Type()))
	}
	register, core := c.Reg(buffer), c.Core
	if lanes != nil {
		return vectorAccess(c, direction, buffer, at, scalar, lanes)
	}
	return func() {
		if direction == machine.Load {
			scalar.Resize(nil)
		}
		core.Scalar(direction, scalar, machine.ViewOf(register), at())
	}
}

// updateElement returns the step that loads old, runs update and stores updated, with no other core in between.
func updateElement(c *exec.Compiler, buffer *ir.Value, indices []*ir.Value, old, updated *tile.Value, update exec.Step) exec.Step {
	load, store := elementAccess(c, machine.Load, buffer, c.Ints(indices), old), elementAccess(c, machine.Store, buffer, c.Ints(indices), updated)
	return func() {
		c.Core.Atomic = true
		load()
		update()
		store()
		c.Core.Atomic = false
	}
}

func compileMemRefRMW(c *exec.Compiler, op memref.AtomicRMWOp) exec.Step {
	value, old, updated := c.Reg(op.Value()), c.Reg(op.Out()), c.Temp(op.Out())
	update := func() { updated.Set(value) }
	if kind := op.KindProp().Combiner(); kind != nil {
		combine := combiner(old.Elem, kind, kind)
		update = func() { combine(updated, old, value) }
	}
	return updateElement(c, op.Memref(), op.Indices(), old, updated, update)
}

// A dmaEnd is where a transfer starts to read or to write.
type dmaEnd struct {
	memref *ir.Value
	at     func() []int64
}

// compileDMA finishes the transfer at once. Strides apply to the side in the slower memory space, which has the lower number.
func compileDMA(c *exec.Compiler, source, dest dmaEnd, elements *ir.Value, strides []*ir.Value) exec.Step {
	count, stride, moved := c.Reg(elements), c.Ints(strides), tile.New(storedElem(ir.ElemOf(source.memref.Type())))
	space := func(e dmaEnd) int64 {
		if number, ok := memref.SpaceOf(e.memref.Type()).(*ir.IntegerAttr); ok {
			return number.Int64()
		}
		return 0
	}
	side := func(direction machine.Direction, e dmaEnd, isStrided bool) exec.Step {
		buffer, at := c.Reg(e.memref), e.at
		return func() {
			v, n := ordinaryView(buffer), count.Int()
			checkElem(v, moved)
			spacing, run := n, max(n, 1)
			if s := stride(); len(s) == 2 && isStrided {
				if spacing, run = s[0], s[1]; run <= 0 {
					tile.Failf("there are %d elements for each stride", run)
				}
			}
			for done := int64(0); done < n; done += run {
				bytes := tile.Layout{Offset: v.Address(at()) + done/run*spacing*v.Elem.Size, Strides: []int64{v.Elem.Size}}
				c.Core.Transfer(direction, moved, &machine.Box{
					Segment: v.Segment, Shape: []int64{min(run, n-done)}, Elements: tile.Layout{Offset: done, Strides: []int64{1}}, Bytes: bytes,
				})
			}
		}
	}
	fromSlow := space(source) <= space(dest)
	return inOrder(func() { moved.Resize([]int64{count.Int()}) }, side(machine.Load, source, fromSlow), side(machine.Store, dest, !fromSlow))
}
