package ops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

func compileKTDP(c *exec.Compiler, op *ir.Op) exec.Step {
	switch op := view(op).(type) {
	case ktdp.GetComputeTileIDOp:
		outs := c.Regs(op.Results())
		return func() { // Beyond the three axes, the results stay 0.
			position := c.Core.Machine.Grid.Position(c.Core.ID)
			for k, out := range outs[:min(len(outs), len(position))] {
				out.SetInt(position[k])
			}
		}
	case ktdp.RuntimeArgExtractOp:
		switch t := op.RuntimeArg().Type().(*ktdp.RuntimeArgType); op.KindProp() {
		case ktdp.ExtractGranularity:
			return constant(c, op.Op, ir.Integer(ir.Index, t.Granularity))
		case ktdp.ExtractUpperBound:
			return constant(c, op.Op, ir.Integer(ir.Index, t.UpperBound))
		}
		return alias(c, op.Op)
	case ktdp.ConstructMemoryViewOp:
		return compileMemoryView(c, op)
	case ktdp.ConstructDistributedMemoryViewOp:
		return compileDistributedView(c, op)
	case ktdp.ConstructAccessTileOp:
		return compileDirectTile(c, op)
	case ktdp.ConstructIndirectAccessTileOp:
		return compileIndirectTile(c, op)
	case ktdp.LoadOp:
		c.Reg(op.Out()).AllowShowing()
		return tileAccess(c, machine.Load, op.AccessTile(), op.Out())
	case ktdp.StoreOp:
		return tileAccess(c, machine.Store, op.AccessTile(), op.DataTile())
	case ktdp.InterTileProduceOp:
		return compileProduce(c, op)
	case ktdp.Delivery:
		return compileDelivery(c, op)
	case ktdp.YieldPartialOp, ktdp.YieldReducedOp:
		return nil
	}
	return unsupported()
}

func compileMemoryView(c *exec.Compiler, op ktdp.ConstructMemoryViewOp) exec.Step {
	address, v, space := c.Reg(op.Offset()), newView(c, op.Out()), op.MemorySpace()
	sizes, strides, symbols := c.Mixed(op.MixedSizes()), c.Mixed(op.MixedStrides()), c.Ints(op.Sizes())
	if set, rank := op.CoordinateSet(), len(op.StaticSizes()); set.NumDims() != rank {
		tile.Failf("the coordinate set has %d dimensions, but the view has %d", set.NumDims(), rank)
	}
	v.Elem, v.Owned = storedElem(ir.ElemOf(op.Type())), machine.NewDomain(op.CoordinateSet())
	return func() {
		v.Base, v.Sizes, v.Strides = address.Int()*v.Elem.Size, sizes(), strides()
		v.Owned.Bind(symbols())
		if space.IsLocal {
			v.Segment = c.Core.Scratchpad(space.Core)
		}
	}
}

func compileDistributedView(c *exec.Compiler, op ktdp.ConstructDistributedMemoryViewOp) exec.Step {
	parts, v, shape := c.Regs(op.Memrefs()), newView(c, op.Out()), ir.ShapeOf(op.Type())
	v.Elem, v.Parts, v.Sizes = storedElem(ir.ElemOf(op.Type())), make([]*machine.View, len(parts)), slices.Clone(shape)
	v.Strides = make([]int64, len(shape))
	return func() {
		for i, part := range parts {
			v.Parts[i] = machine.ViewOf(part)
		}
		for k, extent := range shape {
			if extent == ir.Dynamic {
				v.Sizes[k] = 0
				for _, part := range v.Parts {
					_, high := part.Bounds(k)
					v.Sizes[k] = max(v.Sizes[k], high)
				}
			}
		}
	}
}

// An accessTile is coordinates into a view: a box, or lines of equal length and direction.
type accessTile struct {
	view  *machine.View
	shape []int64

	isBox           bool
	corner, extents []int64
	elements        tile.Layout // Where the box lies in the tile.

	starts        []int64 // The first point of each line.
	step          []int64
	lines, length int64
}

// Clone implements tile.Ref.
func (t *accessTile) Clone() tile.Ref {
	clone := *t
	clone.view = t.view.Clone().(*machine.View)
	for _, list := range [...]*[]int64{&clone.shape, &clone.corner, &clone.extents, &clone.elements.Strides, &clone.starts, &clone.step} {
		*list = slices.Clone(*list)
	}
	return &clone
}

func checkElem(v *machine.View, value *tile.Value) {
	if v.Elem != value.Elem {
		tile.Failf("the memory holds %v, but is accessed as %v", v.Elem.Type, value.Elem.Type)
	}
}

func tileAccess(c *exec.Compiler, direction machine.Direction, coordinates, data *ir.Value) exec.Step {
	operand, value, core := c.Reg(coordinates), c.Reg(data), c.Core
	return func() {
		t, ok := operand.Ref.(*accessTile)
		if !ok {
			tile.Failf("the operand is no access tile")
		}
		checkElem(t.view, value)
		if direction == machine.Load {
			value.Resize(t.shape)
		} else if !slices.Equal(value.Shape, t.shape) {
			tile.Failf("the data has the shape %s, but the access tile has %s", machine.Coordinates(value.Shape), machine.Coordinates(t.shape))
		}
		if t.isBox {
			core.Window(direction, value, t.elements, t.view, t.corner, t.extents)
			return
		}
		rank := int64(len(t.step))
		for i := range t.lines {
			core.Line(direction, value, tile.Row{To: i * t.length, Len: t.length, ToStep: 1}, t.view, t.starts[i*rank:][:rank], t.step)
		}
	}
}
