package ops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/bufferization"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

func compileBufferization(c *exec.Compiler, op *ir.Op) exec.Step {
	switch op := view(op).(type) {
	case bufferization.AllocTensorOp:
		if op.Copy() != nil {
			return c.Copier(c.Reg(op.Out()), op.Op, op.Copy())
		}
		return compileEmpty(c.Reg(op.Out()), c.Mixed(ir.JoinMixed(ir.ShapeOf(op.Type()), op.DynamicSizes())))
	case bufferization.CloneOp, bufferization.ToBufferOp:
		return copyToNewBuffer(c, op.(ir.View).Operation())
	case bufferization.ToTensorOp:
		buffer, out := c.Reg(op.Buffer()), c.Reg(op.Out())
		return func() { c.Core.Whole(machine.Load, out, machine.ViewOf(buffer)) }
	case bufferization.MaterializeInDestinationOp:
		source, dest := c.Reg(op.Source()), c.Reg(op.Dest())
		if op.Result() == nil {
			return func() { c.Core.Whole(machine.Store, source, machine.ViewOf(dest)) }
		}
		return checkingShapes(op.Op, []*tile.Value{source, dest}, alias(c, op.Op))
	case bufferization.DeallocOp:
		return compileDealloc(c, op)
	case bufferization.DeallocTensorOp:
		return nil
	}
	return unsupported()
}

func copyToNewBuffer(c *exec.Compiler, op *ir.Op) exec.Step {
	source, out := contents(c, op.Operand(0)), c.Reg(op.Out())
	_, lanes := memoryElem(op.Type())
	return func() {
		elements := source()
		sizes := elements.Shape[:len(elements.Shape)-len(lanes)]
		t, isRanked := op.Type().(*ir.MemRefType)
		if !isRanked {
			t = ir.MemRef(sizes, ir.ElemOf(op.Type()))
		}
		buffer := allocate("an allocation", t, sizes)
		c.Core.Whole(machine.Store, elements, buffer)
		out.Ref = buffer
	}
}

// compileDealloc frees, once each, the owned buffers that no retained one shares. A retained one inherits their ownership.
func compileDealloc(c *exec.Compiler, op bufferization.DeallocOp) exec.Step {
	buffers, conditions, retained, owned := c.Regs(op.Memrefs()), c.Regs(op.Conditions()), c.Regs(op.Retained()), c.Regs(op.Results())
	var settled []*machine.Segment
	return func() {
		settled = settled[:0]
		for i, register := range retained {
			kept := machine.ViewOf(register).Segment
			settled = append(settled, kept)
			owned[i].SetInt(0)
			for k, buffer := range buffers {
				if conditions[k].Int() != 0 && machine.ViewOf(buffer).Segment == kept {
					owned[i].SetInt(1)
				}
			}
		}
		for k, buffer := range buffers {
			if v := machine.ViewOf(buffer); conditions[k].Int() != 0 && !slices.Contains(settled, v.Segment) {
				settled = append(settled, v.Segment)
				machine.Free(v)
			}
		}
	}
}
