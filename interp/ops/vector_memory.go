package ops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

func compileVectorMemory(c *exec.Compiler, op *ir.Op) exec.Step {
	switch op := view(op).(type) {
	case vector.LoadOp:
		return vectorAccess(c, machine.Load, op.Base(), c.Ints(op.Indices()), c.Reg(op.Out()), ir.ShapeOf(op.Type()))
	case vector.StoreOp:
		return vectorAccess(c, machine.Store, op.Base(), c.Ints(op.Indices()), c.Reg(op.ValueToStore()), ir.ShapeOf(op.ValueToStore().Type()))
	case vector.MaskedLoadOp:
		return laneAccess{base: op.Base(), corner: op.Indices(), mask: op.Mask(), passThru: op.PassThru()}.compile(c, op.Op)
	case vector.MaskedStoreOp:
		return laneAccess{base: op.Base(), corner: op.Indices(), mask: op.Mask(), stored: op.ValueToStore()}.compile(c, op.Op)
	case vector.ExpandLoadOp:
		return laneAccess{base: op.Base(), corner: op.Indices(), mask: op.Mask(), passThru: op.PassThru(), packed: true}.compile(c, op.Op)
	case vector.CompressStoreOp:
		return laneAccess{base: op.Base(), corner: op.Indices(), mask: op.Mask(), stored: op.ValueToStore(), packed: true}.compile(c, op.Op)
	case vector.GatherOp:
		return laneAccess{base: op.Base(), corner: op.Offsets(), mask: op.Mask(), passThru: op.PassThru(), offsets: op.Indices()}.compile(c, op.Op)
	case vector.ScatterOp:
		return laneAccess{base: op.Base(), corner: op.Offsets(), mask: op.Mask(), stored: op.ValueToStore(), offsets: op.Indices()}.compile(c, op.Op)
	case vector.TransferReadOp:
		return compileTransfer(c, op, machine.Load, op.Padding())
	case vector.TransferWriteOp:
		return compileTransfer(c, op, machine.Store, nil)
	case vector.TypeCastOp:
		_, lanes := memoryElem(op.Type())
		return derive(c, op.Op, func(v, source *machine.View) {
			v.Base += source.Scalars().Offset * v.Elem.Size
			v.Vector, v.Sizes = lanes, append(v.Sizes[:0], ir.ShapeOf(op.Type())...)
			v.SetDense(v.Sizes)
		})
	}
	return unsupported()
}

// A vectorBase is the tensor or memref to or from which an op moves lanes. A place counts its scalars.
type vectorBase struct {
	core      *machine.Core
	direction machine.Direction
	register  *tile.Value
	// renew, if set, makes register the copy of a tensor that the op changes and returns.
	renew exec.Step

	// These are set by open. sizes and layout end with the dimensions of any vector elements.
	view          *machine.View
	sizes, scaled []int64
	layout        tile.Layout
}

func newVectorBase(c *exec.Compiler, direction machine.Direction, base *ir.Value, op *ir.Op) *vectorBase {
	b := &vectorBase{core: c.Core, direction: direction, register: c.Reg(base)}
	if direction == machine.Store && b.register.Elem != nil {
		b.register = c.Reg(op.Out())
		b.renew = inOrder(c.Copier(b.register, op, base), b.register.Writable)
	}
	return b
}

// open readies b for one execution, and returns the place of a corner.
func (b *vectorBase) open(value *tile.Value, corner []int64) int64 {
	if b.renew != nil {
		b.renew()
	}
	if b.register.Elem != nil {
		b.sizes = b.register.Shape
		b.layout.SetDense(b.sizes)
	} else {
		b.view = ordinaryView(b.register).Scalars()
		b.sizes, b.layout = b.view.Sizes, b.view.Layout
		checkElem(b.view, value)
	}
	return tile.Layout{Offset: b.layout.Offset, Strides: b.layout.Strides[:len(corner)]}.At(corner)
}

// lastStrides returns the strides of a shape that runs along the last dimensions of b, and is dense beyond those.
func (b *vectorBase) lastStrides(shape []int64) []int64 {
	strides := tile.Dense(shape).Strides
	n := min(len(shape), len(b.sizes))
	copy(strides[len(shape)-n:], b.layout.Strides[len(b.sizes)-n:])
	return strides
}

// move loads or stores a box of lanes. It checks only that the places exist, so a row may run on into the next.
func (b *vectorBase) move(value *tile.Value, lanes, places tile.Layout, shape []int64) {
	if b.view != nil {
		size := b.view.Elem.Size
		b.scaled = b.scaled[:0]
		for _, stride := range places.Strides {
			b.scaled = append(b.scaled, stride*size)
		}
		bytes := tile.Layout{Offset: b.view.Base + places.Offset*size, Strides: b.scaled}
		b.core.Transfer(b.direction, value, &machine.Box{Segment: b.view.Segment, Shape: shape, Elements: lanes, Bytes: bytes})
		return
	}
	switch low, high, ok := places.Span(shape); {
	case !ok || low < 0 || high >= int64(b.register.Len()):
		tile.Failf("out of bounds: the access at position %d leaves the shape %s", places.Offset, machine.Coordinates(b.sizes))
	case b.direction == machine.Load:
		tile.Copy(value, lanes, b.register, places, shape)
	default:
		tile.Copy(b.register, places, value, lanes, shape)
	}
}

// vectorAccess returns the step that moves a whole vector along the last dimensions of a memref.
func vectorAccess(c *exec.Compiler, direction machine.Direction, buffer *ir.Value, at func() []int64, value *tile.Value, shape []int64) exec.Step {
	base, lanes := newVectorBase(c, direction, buffer, nil), tile.Dense(shape)
	return func() {
		corner := at()
		first := base.open(value, corner)
		for k, index := range corner {
			if index < 0 || index >= base.sizes[k] {
				base.view.Refuse(corner)
			}
		}
		if direction == machine.Load {
			value.Resize(shape)
		}
		base.move(value, lanes, tile.Layout{Offset: first, Strides: base.lastStrides(shape)}, shape)
	}
}

// A laneAccess loads, or if it has something to store stores, the lanes that are on in a mask.
type laneAccess struct {
	base, mask, passThru, stored *ir.Value
	corner                       []*ir.Value
	// Lanes lie at their offsets from the corner, or if packed next to one another, or else at their own coordinates.
	offsets *ir.Value
	packed  bool
}

func (a laneAccess) compile(c *exec.Compiler, op *ir.Op) exec.Step {
	direction, value := machine.Store, c.Reg(a.stored)
	if a.stored == nil {
		direction, value = machine.Load, c.Reg(op.Out())
	}
	base, corner, passThru, offsets := newVectorBase(c, direction, a.base, op), c.Ints(a.corner), c.Reg(a.passThru), c.Reg(a.offsets)
	mask, outerMask, shape := c.Reg(a.mask), maskAround(c, view(op).(ir.View)), ir.ShapeOf(a.mask.Type())
	point := make([]int64, len(shape))
	return func() {
		if passThru != nil {
			value.Set(passThru)
			value.Writable()
		}
		first := base.open(value, corner())
		own, step, moved := tile.Layout{Offset: first, Strides: base.lastStrides(shape)}, base.lastStrides([]int64{1})[0], int64(0)
		for lane := range int64(value.Len()) {
			place := own.At(point)
			if tile.Next(point, shape); !isOn(mask, lane) || !isOn(outerMask, lane) {
				continue
			}
			if offsets != nil {
				place = first + offsets.Bits(int(lane)).Int64()*step
			} else if a.packed {
				place = first + moved*step
			}
			base.move(value, tile.Layout{Offset: lane}, tile.Layout{Offset: place}, nil)
			moved++
		}
	}
}

// A transfer is a vector.transfer_read or write. It moves one element of the base for each point of its outer shape,
// and an element has the inner shape.
type transfer struct {
	base          *vectorBase
	value         *tile.Value
	dims          []int64 // The dimension of the base along which each outer one runs, or -1.
	inBounds      []bool
	outer, inner  []int64
	maskLanes     tile.Layout
	masks         [2]*tile.Value
	point, target []int64
}

func compileTransfer(c *exec.Compiler, op vector.Transfer, direction machine.Direction, padding *ir.Value) exec.Step {
	dims, shape := dimsOf(op.PermutationMap()), ir.ShapeOf(op.Vector().Type())
	t := &transfer{
		base: newVectorBase(c, direction, op.Base(), op.Operation()), value: c.Reg(op.Vector()), dims: dims, inBounds: op.InBounds(),
		outer: shape[:len(dims)], inner: shape[len(dims):], masks: [2]*tile.Value{c.Reg(op.Mask()), maskAround(c, op)}, point: make([]int64, len(dims)),
	}
	// A mask has its dimensions in the order of the base.
	for _, dim := range dims {
		stride := min(dim+1, 1)
		for k, other := range dims {
			if other > dim {
				stride *= shape[k]
			}
		}
		t.maskLanes.Strides = append(t.maskLanes.Strides, stride)
	}
	corner, pad := c.Ints(op.Indices()), c.Reg(padding)
	var passThru *tile.Value
	if around, ok := vector.MaskAround(op); ok {
		passThru = c.Reg(around.Passthru())
	}
	return func() {
		if pad != nil {
			t.value.Resize(shape)
			repeats := []int64{int64(t.value.Len() / pad.Len()), int64(pad.Len())}
			tile.Copy(t.value, tile.Dense(repeats), pad, tile.Layout{Strides: []int64{0, 1}}, repeats)
		}
		t.run(corner(), passThru)
	}
}

func (t *transfer) run(corner []int64, passThru *tile.Value) {
	places := tile.Layout{Offset: t.base.open(t.value, corner), Strides: make([]int64, len(t.dims))}
	for k, dim := range t.dims {
		if t.point[k] = t.outer[k] - 1; dim >= 0 {
			places.Strides[k] = t.base.layout.Strides[dim]
		}
	}
	lastIsInside := t.locate(corner)
	clear(t.point)
	inner, length := tile.Dense(t.inner), int64(tile.Count(t.inner))
	if t.masks == [2]*tile.Value{} && lastIsInside && t.locate(corner) {
		places.Strides = append(places.Strides, inner.Strides...)
		t.base.move(t.value, tile.Dense(t.value.Shape), places, t.value.Shape)
		return
	}
	for lane, more := int64(0), true; more; lane, more = lane+length, tile.Next(t.point, t.outer) {
		switch masked := t.maskLanes.At(t.point); {
		case passThru != nil && !isOn(t.masks[1], masked):
			t.value.SetElement(int(lane), passThru, int(lane))
		case !isOn(t.masks[0], masked) || !isOn(t.masks[1], masked):
		case t.locate(corner):
			t.base.move(t.value, tile.Layout{Offset: lane, Strides: inner.Strides}, tile.Layout{Offset: places.At(t.point), Strides: inner.Strides}, t.inner)
		case !t.isExcused():
			failOutside(t.target, t.base.sizes[:len(corner)])
		}
	}
}

// locate sets the target to the coordinates of the current point in the base, and reports whether they are inside.
func (t *transfer) locate(corner []int64) bool {
	t.target = append(t.target[:0], corner...)
	for k, dim := range t.dims {
		if dim >= 0 {
			t.target[dim] += t.point[k]
		}
	}
	return slices.EqualFunc(t.target, t.base.sizes[:len(corner)], isBelow)
}

func isBelow(index, size int64) bool { return index >= 0 && index < size }

// isExcused reports whether the target is outside on a dimension that is not promised to be in bounds.
func (t *transfer) isExcused() bool {
	for k, dim := range t.dims {
		if dim >= 0 && !t.inBounds[k] && !isBelow(t.target[dim], t.base.sizes[dim]) {
			return true
		}
	}
	return false
}
