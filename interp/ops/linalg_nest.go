package ops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
)

// A nest is the loops of a structured op, and its operands as they see them.
type nest struct {
	c        *exec.Compiler
	op       linalg.Structured
	operands []*nestOperand
	outputs  []*nestOperand // The last of operands.
	sources  []linalg.OperandDim
	ranges   []int64
	// indices are the body's linalg.index ops.
	indices []linalg.IndexOp
	// wide are the loops whose iterations write different elements of every output, and serial are the others.
	wide, serial []int
	isMeasured   bool
}

// A nestOperand is a tensor, a scalar, or a memref whose elements are loaded for the length of the op.
type nestOperand struct {
	value    *tile.Value
	register *tile.Value
	isMemRef bool
	isRead   bool
	indexing *affine.Map
	// dims has each result of the map as a layout over the loops. It is nil unless all are linear.
	dims []tile.Layout
	// layout sends a point of the loops to an element of value. part is scratch space for over.
	layout, part tile.Layout
	measured     []int64 // The shape for which layout holds.
}

func newNest(c *exec.Compiler, op linalg.Structured) *nest {
	maps := op.IndexingMaps()
	n := &nest{c: c, op: op, sources: linalg.LoopSources(maps), ranges: make([]int64, len(op.IteratorTypes()))}
	for i, v := range op.Operation().Operands() {
		o := &nestOperand{value: c.Reg(v), register: c.Reg(v), isMemRef: ir.IsMemRef(v.Type()), isRead: op.ReadsOperand(i), indexing: maps[i], dims: linearResults(maps[i])}
		if o.isMemRef {
			o.value = tile.New(storedElem(ir.ElemOf(v.Type())))
		}
		n.operands = append(n.operands, o)
	}
	n.outputs = n.operands[len(op.Inputs()):]
	for loop := range n.ranges {
		if slices.ContainsFunc(n.outputs, func(o *nestOperand) bool { return !slices.Contains(o.indexing.Results(), affine.Dim(loop)) }) {
			n.serial = append(n.serial, loop)
		} else {
			n.wide = append(n.wide, loop)
		}
	}
	for inner := range op.Body().Ops() {
		if index, ok := ir.As[linalg.IndexOp](inner); ok {
			n.indices = append(n.indices, index)
		}
	}
	return n
}

func linearResults(m *affine.Map) []tile.Layout {
	dims, origin := []tile.Layout{}, make([]int64, m.NumDims())
	for _, e := range m.Results() {
		factors, ok := machine.DimFactors(e, m.NumDims(), 0)
		if !ok {
			return nil
		}
		dims = append(dims, tile.Layout{Offset: machine.Eval(e, origin, nil), Strides: factors})
	}
	return dims
}

func (o *nestOperand) shape() []int64 {
	if o.isMemRef {
		return machine.ViewOf(o.register).Sizes
	}
	return o.register.Shape
}

// measure finds the trip counts and the layouts, and reports whether there is any iteration.
func (n *nest) measure() bool {
	if n.isMeasured && !slices.ContainsFunc(n.operands, func(o *nestOperand) bool { return !slices.Equal(o.shape(), o.measured) }) {
		return !slices.Contains(n.ranges, 0)
	}
	n.isMeasured = false
	for loop, source := range n.sources {
		n.ranges[loop] = n.operands[source.Operand].shape()[source.Dim]
	}
	runs := !slices.Contains(n.ranges, 0)
	for i, o := range n.operands {
		o.layout = tile.Layout{Strides: tile.Zeros(o.layout.Strides, len(n.ranges))}
		shape, stride := o.shape(), int64(1)
		for k, dim := range slices.Backward(o.dims) {
			if loop, direct := o.indexing.Result(k).AsDim(); direct && shape[k] != n.ranges[loop] {
				tile.Failf("dimension %d of operand %d has size %d, but its loop runs %d times", k, i, shape[k], n.ranges[loop])
			} else if !direct && runs {
				if low, high, ok := dim.Span(n.ranges); !ok || low < 0 || high >= shape[k] {
					tile.Failf("out of bounds: dimension %d of operand %d has size %d, but is indexed from %d to %d", k, i, shape[k], low, high)
				}
			}
			o.layout.Offset += dim.Offset * stride
			for loop, factor := range dim.Strides {
				o.layout.Strides[loop] += factor * stride
			}
			stride *= shape[k]
		}
		o.measured = append(o.measured[:0], shape...)
	}
	n.isMeasured = true
	return runs
}

// pick appends the items at some positions.
func pick(list, items []int64, positions []int) []int64 {
	for _, k := range positions {
		list = append(list, items[k])
	}
	return list
}

// over returns the operand's layout over some of the loops, from a point at which those are 0. It lasts until the next call.
func (o *nestOperand) over(loops []int, point []int64) tile.Layout {
	o.part = tile.Layout{Offset: o.layout.Offset, Strides: pick(o.part.Strides[:0], o.layout.Strides, loops)}
	if point != nil {
		o.part.Offset = o.layout.At(point)
	}
	return o.part
}

// lanes compiles some of the body's ops. Its inputs are the body's arguments and then the indices.
func (n *nest) lanes(ops []*ir.Op, outputs []*ir.Value) *exec.Lanes {
	inputs := slices.Clone(n.op.Body().Args())
	for _, index := range n.indices {
		inputs = append(inputs, index.Out())
	}
	return n.c.Lanes(ops, inputs, outputs)
}

// setIndices gives linalg.index its values, over some of the loops and from a point, which may be nil for the origin.
func (n *nest) setIndices(body *exec.Lanes, loops []int, point, shape []int64) {
	for i, index := range n.indices {
		in := body.In[len(n.operands)+i]
		if axis := slices.Index(loops, int(index.Dim())); axis >= 0 {
			setCoordinates(in, shape, axis, 0)
		} else {
			in.SplatInt(point[index.Dim()], shape)
		}
	}
}

func compileStructured(c *exec.Compiler, op linalg.Structured) exec.Step {
	n, results := newNest(c, op), c.Regs(op.Operation().Results())
	isLinear := !slices.ContainsFunc(n.operands, func(o *nestOperand) bool { return o.dims == nil })
	body := n.lanes(exec.Ops(op.Body()), op.Body().Last().Operands())
	overwrites := isLinear && len(n.serial) == 0 && !slices.ContainsFunc(n.outputs, func(o *nestOperand) bool { return !o.indexing.IsIdentity() })
	var starts []exec.Step
	for i, o := range n.outputs {
		if !o.isMemRef && len(starts) < len(results) {
			o.value = results[len(starts)]
			starts = append(starts, c.Copier(o.value, op.Operation(), op.Inits()[i]))
		} else if !o.isMemRef {
			return unsupported()
		}
	}
	start, byPoints := inOrder(starts...), n.byPoints(body)
	whole := inOrder(start, n.byLanes(body))
	if overwrites {
		whole = n.atOnce(body)
	} else if isLinear {
		whole = n.orReduction(start, whole)
	}
	hasMemRefs := slices.ContainsFunc(n.operands, func(o *nestOperand) bool { return o.isMemRef })
	touchesMemory := hasMemRefs && slices.ContainsFunc(exec.Ops(op.Body()), func(inner *ir.Op) bool { return len(inner.Regions()) > 0 || ir.EffectsOf(inner) != 0 })
	return func() {
		switch {
		case !n.measure():
			start()
		case !isLinear || touchesMemory || hasMemRefs && n.mayOverlap():
			start()
			byPoints()
		case hasMemRefs:
			n.inMemory(whole, overwrites)
		default:
			whole()
		}
	}
}

// mayOverlap reports whether one iteration could see another's writes through a different element of some operand.
func (n *nest) mayOverlap() bool {
	for _, out := range n.outputs {
		if !out.isMemRef {
			continue
		}
		written := machine.ViewOf(out.register)
		if !written.IsInjective() {
			return true
		}
		for _, o := range n.operands {
			if o != out && o.isMemRef {
				other := machine.ViewOf(o.register)
				if written.MayOverlap(other) && (len(n.serial) > 0 || o.indexing != out.indexing || !written.SamePlaces(other)) {
					return true
				}
			}
		}
	}
	return false
}

// inMemory runs a step on copies of the memrefs.
func (n *nest) inMemory(step exec.Step, overwrites bool) {
	for i, o := range n.operands {
		if o.isMemRef && (o.isRead || i >= len(n.operands)-len(n.outputs) && !overwrites) {
			n.c.Core.Whole(machine.Load, o.value, machine.ViewOf(o.register))
		}
	}
	step()
	for _, o := range n.outputs {
		if o.isMemRef {
			n.c.Core.Whole(machine.Store, o.value, machine.ViewOf(o.register))
		}
	}
}

// atOnce is for a body that computes every element of the outputs once, in their own order.
func (n *nest) atOnce(body *exec.Lanes) exec.Step {
	return func() {
		for i, o := range n.operands {
			switch {
			case !o.isRead:
			case o.isMemRef:
				body.In[i].Read(o.value, o.layout, n.ranges)
			default:
				body.In[i].Read(o.register, o.layout, n.ranges)
			}
		}
		n.setIndices(body, n.wide, nil, n.ranges)
		body.Run(n.ranges)
		for i, o := range n.outputs {
			if len(n.outputs) == 1 && !o.isMemRef {
				o.value.Adopt(body.Out[i])
			} else {
				o.value.Set(body.Out[i])
			}
		}
	}
}

// byLanes runs the serial loops in order, and the wide ones at once.
func (n *nest) byLanes(body *exec.Lanes) exec.Step {
	point, counter, yielded := make([]int64, len(n.ranges)), make([]int64, len(n.serial)), body.Out
	if len(yielded) > 1 { // One may be an alias of another's output.
		yielded = n.c.Temps(n.op.Body().Last().Operands())
	}
	var shape, counts []int64
	var dense tile.Layout
	return func() {
		shape, counts = pick(shape[:0], n.ranges, n.wide), pick(counts[:0], n.ranges, n.serial)
		dense.SetDense(shape)
		for more := true; more; more = tile.Next(counter, counts) {
			for k, loop := range n.serial {
				point[loop] = counter[k]
			}
			for i, o := range n.operands {
				if o.isRead {
					body.In[i].Read(o.value, o.over(n.wide, point), shape)
				}
			}
			n.setIndices(body, n.wide, point, shape)
			body.Run(shape)
			exec.SetAll(yielded, body.Out)
			for i, o := range n.outputs {
				o.value.Writable()
				tile.Copy(o.value, o.over(n.wide, point), yielded[i], dense, shape)
			}
			n.c.Core.Poll()
		}
	}
}

// byPoints is the op's definition: one iteration after another, on the memrefs themselves.
func (n *nest) byPoints(body *exec.Lanes) exec.Step {
	point := make([]int64, len(n.ranges))
	var at []int64
	transfer := func(direction machine.Direction, o *nestOperand, scalar *tile.Value) {
		at = at[:0]
		for _, e := range o.indexing.Results() {
			at = append(at, machine.Eval(e, point, nil))
		}
		if o.isMemRef {
			n.c.Core.Element(direction, scalar, 0, machine.ViewOf(o.register), at)
			return
		}
		position := int64(0)
		for k, extent := range o.value.Shape {
			if position = position*extent + at[k]; at[k] < 0 || at[k] >= extent {
				failOutside(at, o.value.Shape)
			}
		}
		if direction == machine.Load {
			scalar.SetElement(0, o.value, int(position))
		} else {
			o.value.Writable()
			o.value.SetElement(int(position), scalar, 0)
		}
	}
	return func() {
		for more := true; more; more = tile.Next(point, n.ranges) {
			for i, o := range n.operands {
				if o.isRead {
					body.In[i].Resize(nil)
					transfer(machine.Load, o, body.In[i])
				}
			}
			n.setIndices(body, nil, point, nil)
			body.Run(nil)
			for i, o := range n.outputs {
				transfer(machine.Store, o, body.Out[i])
			}
			n.c.Core.Poll()
		}
	}
}
