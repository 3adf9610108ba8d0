package linalgdecompose

import (
	gomath "math"
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/math"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/floats"
)

// decomposeSoftmax goes along each row three times: for its maximum m, the sum s of exp(x - m), and exp(x - m) / s.
// It computes narrow floats in f32, since a long sum of them would stall.
func decomposeSoftmax(rw *rewrite.Rewriter, op linalg.SoftmaxOp) bool {
	in, out, along := op.Input(), op.Output(), int(op.Dimension())
	elem, onTensors := ir.ElemOf(in.Type()), ir.IsTensor(in.Type())
	if !ir.IsFloat(elem) || elem != ir.ElemOf(out.Type()) || onTensors != ir.IsTensor(out.Type()) || onTensors != (len(op.Results()) == 1) {
		return false
	}
	wide := elem
	if ir.BitWidth(elem) < 32 {
		wide = ir.F32
	}
	var sizes []*ir.Value
	for dim := range ir.ShapeOf(in.Type()) {
		if onTensors {
			sizes = append(sizes, arith.Materialize(rw, tensor.SizeOf(rw, in, dim)))
		} else {
			sizes = append(sizes, memref.Dim(rw, in, dim))
		}
	}
	zero, one, length := arith.ConstIndex(rw, 0), arith.ConstIndex(rw, 1), sizes[along]
	sizes[along] = one
	var carried []*ir.Value
	if onTensors {
		carried = append(carried, out)
	}
	lows, steps := slices.Repeat([]*ir.Value{zero}, len(sizes)), slices.Repeat([]*ir.Value{one}, len(sizes))
	_, results := scf.BuildLoopNest(rw, lows, sizes, steps, carried, func(row, carried []*ir.Value) []*ir.Value {
		at := slices.Clone(row)
		sweep := func(inits []*ir.Value, step func(x *ir.Value, state []*ir.Value) []*ir.Value) []*ir.Value {
			return scf.BuildFor(rw, zero, length, one, inits, func(i *ir.Value, state []*ir.Value) []*ir.Value {
				at[along] = i
				return step(floats.Resize(rw, read(rw, in, at), wide), state)
			}).Results()
		}
		most := sweep([]*ir.Value{arith.ConstFloat(rw, wide, gomath.Inf(-1))}, func(x *ir.Value, most []*ir.Value) []*ir.Value {
			return arith.NewMaximumF(rw, most[0], x).Results()
		})[0]
		weight := func(x *ir.Value) *ir.Value { return math.NewExp(rw, arith.NewSubF(rw, x, most).Out()).Out() }
		sum := sweep([]*ir.Value{arith.ConstFloat(rw, wide, 0)}, func(x *ir.Value, sum []*ir.Value) []*ir.Value {
			return arith.NewAddF(rw, sum[0], weight(x)).Results()
		})[0]
		return sweep(carried, func(x *ir.Value, carried []*ir.Value) []*ir.Value {
			share := floats.Resize(rw, arith.NewDivF(rw, weight(x), sum).Out(), elem)
			if onTensors {
				return tensor.NewInsert(rw, share, carried[0], at).Results()
			}
			return memref.NewStore(rw, share, out, at).Results()
		})
	})
	if onTensors && results[0].Type() != op.Type() {
		results = tensor.NewCast(rw, op.Type(), results[0]).Results()
	}
	rw.Replace(op, results...)
	return true
}

func read(site ir.Site, from *ir.Value, indices []*ir.Value) *ir.Value {
	if ir.IsTensor(from.Type()) {
		return tensor.NewExtract(site, from, indices).Out()
	}
	return memref.NewLoad(site, from, indices).Out()
}
