package rewritedescriptorlayout

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
)

// A contraction is a matmul or a reduce, to be rebuilt from single sticks of its inputs.
// Its loops are one for each dim of the result, in order, and then the contracted one.
type contraction struct {
	op     *ir.Op
	inputs []input
	loops  []stickLoop
}

// An input is a twin, or a logical tensor, whose axes name loops rather than dims.
type input struct {
	physical
	order []int64 // The loops that index the rebuilt op's operand.
}

// A stickLoop goes over a dim in count steps of width elements. The width is 0 if no input splits the dim.
type stickLoop struct {
	count, width int64
	index        *ir.Value // Set inside the loop, if there is more than one step.
}

// spreadToContraction rebuilds op if an input is split. The result keeps its logical shape.
func (r *rewriter) spreadToContraction(op *ir.Op) error {
	c := r.contractionOf(op)
	if c == nil {
		return nil
	}
	if err := r.restrictContraction(c); err != nil {
		return err
	}
	r.Replace(op, r.overSlabs(c, 0, op.Operand(len(c.inputs))))
	return nil
}

// contractionOf returns nil if op is better left to work on logical values.
func (r *rewriter) contractionOf(op *ir.Op) *contraction {
	indexing := loopsOfInputs(op)
	if indexing == nil || slices.ContainsFunc(op.Operands(), func(v *ir.Value) bool { return !isStatic(v) }) {
		return nil
	}
	c := &contraction{op: op, loops: slices.Repeat([]stickLoop{{count: 1}}, len(ir.ShapeOf(op.Type()))+1)}
	isSplit := false
	for i, loops := range indexing {
		in := input{r.twins.Get(op.Operand(i)), loops}
		if in.value == nil {
			in.value = op.Operand(i)
			for dim := range loops {
				in.layout = append(in.layout, axis{dim: int64(dim)})
			}
		}
		in.layout = in.layout.renumbered(loops)
		if op.Kind() == &linalg.ReduceKind {
			in.order = slices.Sorted(slices.Values(loops))
		}
		for k, a := range in.layout {
			if a.part != stick {
				continue
			}
			if other := c.loops[a.dim].width; other != 0 && other != a.width {
				return nil
			}
			c.loops[a.dim], isSplit = stickLoop{count: ir.ShapeOf(in.value.Type())[k], width: a.width}, true
		}
		c.inputs = append(c.inputs, in)
	}
	if !isSplit {
		return nil
	}
	return c
}

// loopsOfInputs returns the loop that indexes each dim of each input, or nil if op is no simple contraction.
func loopsOfInputs(op *ir.Op) [][]int64 {
	if len(op.Results()) != 1 {
		return nil
	}
	if reduce, ok := ir.As[linalg.ReduceOp](op); ok {
		if len(reduce.Dimensions()) != 1 {
			return nil
		}
		kept := make([]int64, len(ir.ShapeOf(op.Type())))
		for dim := range kept {
			kept[dim] = int64(dim)
		}
		return [][]int64{slices.Insert(kept, int(reduce.Dimensions()[0]), int64(len(kept)))}
	}
	switch matmul, _ := ir.As[interface{ HasDefaultMaps() bool }](op); {
	case !matmul.HasDefaultMaps():
		return nil
	case op.Kind() == &linalg.MatmulKind:
		return [][]int64{{0, 2}, {2, 1}}
	default:
		return [][]int64{{0, 1, 3}, {0, 3, 2}}
	}
}

// overSlabs builds the loops from the given one inwards, each of which updates a slab of the accumulator.
func (r *rewriter) overSlabs(c *contraction, dim int, acc *ir.Value) *ir.Value {
	loop := &c.loops[dim]
	if dim == len(c.loops)-1 {
		return r.repeat(loop.count, acc, func(i, acc *ir.Value) *ir.Value {
			loop.index = i
			return r.contractSticks(c, acc)
		})
	}
	if loop.count == 1 {
		return r.overSlabs(c, dim+1, acc)
	}
	return r.repeat(loop.count, acc, func(i, acc *ir.Value) *ir.Value {
		loop.index = i
		slab := r.wholeBox(acc)
		r.narrow(slab, dim, loop)
		return tensor.NewInsertSlice(r, r.overSlabs(c, dim+1, r.slice(acc, slab, nil)), acc, slab).Out()
	})
}

// contractSticks builds the op on the sticks at which the loops stand.
func (r *rewriter) contractSticks(c *contraction, acc *ir.Value) *ir.Value {
	var operands []*ir.Value
	for _, in := range c.inputs {
		box, dropped := r.wholeBox(in.value), make([]bool, len(in.layout))
		for k, a := range in.layout {
			dropped[k] = a.part == stick
			switch loop := &c.loops[a.dim]; {
			case loop.count == 1:
			case a.part == stick:
				box.Offsets[k], box.Sizes[k] = ir.MixedValue(loop.index), ir.MixedInt(1)
			case a.part == whole:
				r.narrow(box, k, loop)
			}
		}
		dims, order := in.layout.sliceDims(), make([]int64, len(in.order))
		for k, loop := range in.order {
			order[k] = int64(slices.Index(dims, loop))
		}
		operands = append(operands, r.transpose(r.slice(in.value, box, dropped), order))
	}
	op := r.rebuild(c.op, append(operands, acc)...)
	if reduce, ok := ir.As[linalg.ReduceOp](op); ok {
		reduce.SetDimensions([]int64{int64(len(c.loops) - 1)})
	}
	return op.Out()
}

func (r *rewriter) wholeBox(v *ir.Value) shaping.Slice {
	sizes := r.sizesOf(v)
	return shaping.Box(shaping.Repeat(0, len(sizes)), sizes)
}

// narrow limits a dim of a box to the elements of the loop's current step.
func (r *rewriter) narrow(box shaping.Slice, dim int, loop *stickLoop) {
	offset := arith.NewMulI(r, loop.index, arith.ConstIndex(r, loop.width))
	box.Offsets[dim], box.Sizes[dim] = ir.MixedValue(offset.Out()), ir.MixedInt(loop.width)
}
