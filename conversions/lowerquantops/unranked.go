package lowerquantops

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/quant"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
)

// castUnranked works on a flat view of the tensor: of rank 1, or of rank 3 with the channels in the middle.
func (c caster) castUnranked(input *ir.Value) *ir.Value {
	rw := c.rw
	zero, one, rank := arith.ConstIndex(rw, 0), arith.ConstIndex(rw, 1), tensor.NewRank(rw, input).Out()
	count := func(from, to *ir.Value) *ir.Value {
		return scf.BuildFor(rw, from, to, one, []*ir.Value{one}, func(dim *ir.Value, product []*ir.Value) []*ir.Value {
			return []*ir.Value{arith.NewMulI(rw, product[0], tensor.NewDim(rw, input, dim).Out()).Out()}
		}).Out()
	}
	flatten := func(shape []int64, sizes ...*ir.Value) *ir.Value {
		return tensor.NewReshape(rw, ir.Tensor(shape, ir.ElemOf(input.Type())), input, tensor.FromElements(rw, sizes...)).Out()
	}

	var flat *ir.Value
	if t, ok := c.t.(*quant.PerAxisType); ok {
		channels := int64(len(t.Params()))
		before, after := count(zero, arith.ConstIndex(rw, t.Axis())), count(arith.ConstIndex(rw, t.Axis()+1), rank)
		flat = c.castAlong(flatten([]int64{ir.Dynamic, channels, ir.Dynamic}, before, arith.ConstIndex(rw, channels), after), 1)
	} else {
		flat = c.cast(flatten([]int64{ir.Dynamic}, count(zero, rank)))
	}
	shape := tensor.Generate(rw, ir.Tensor([]int64{ir.Dynamic}, ir.Index), []*ir.Value{rank}, func(dim []*ir.Value) *ir.Value {
		return tensor.NewDim(rw, input, dim[0]).Out()
	})
	return tensor.NewReshape(rw, ir.WithElem(input.Type(), c.to), flat, shape.Out()).Out()
}
