package ops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

// soleMonoid returns the op that a block yields, if that is all it does and it commutes on the two arguments.
func soleMonoid(block *ir.Block) *ir.Op {
	op, args := block.First(), block.Args()
	if len(args) == 2 && op.Next() == block.Last() && isCommutativeMonoid(op) && block.Last().Operand(0) == op.Out() &&
		slices.Contains(op.Operands(), args[0]) && slices.Contains(op.Operands(), args[1]) {
		return op
	}
	return nil
}

func compileReduce(c *exec.Compiler, op tt.ReduceOp) exec.Step {
	in, outs, axis, shape := c.Regs(op.Srcs()), c.Regs(op.Results()), int(op.Axis()), ir.ShapeOf(op.Type())
	var r *reducer
	if monoid := soleMonoid(op.Body()); monoid != nil {
		r = monoidReducer(c, monoid)
	} else {
		r = newReducer(c.BlockLanes(op.Body()), nil)
	}
	return func() {
		outer, n, inner := tile.Around(in[0].Shape, axis)
		if n == 0 {
			tile.Failf("there are no elements to combine")
		}
		for i, total := range r.reduce(in, outer, n, inner) {
			outs[i].Alias(total, shape)
		}
	}
}

func compileScan(c *exec.Compiler, op tt.ScanOp) exec.Step {
	in, outs, body := c.Regs(op.Srcs()), c.Regs(op.Results()), c.BlockLanes(op.Body())
	outer, n, inner := tile.Around(ir.ShapeOf(op.Type()), int(op.Axis()))
	lanes := []int64{outer, inner}
	dense, strides := tile.Dense(lanes), []int64{n * inner, 1}
	first, step := int64(0), inner
	if op.Reverse() {
		first, step = (n-1)*inner, -inner
	}
	return func() {
		exec.SetAll(outs, in)
		for k := int64(1); k < n; k++ {
			at := tile.Layout{Offset: first + k*step, Strides: strides}
			for i, out := range outs {
				out.Writable()
				body.In[i].Read(out, tile.Layout{Offset: at.Offset - step, Strides: strides}, lanes)
				body.In[len(in)+i].Read(in[i], at, lanes)
			}
			body.Run(lanes)
			for i, out := range outs {
				tile.Copy(out, at, body.Out[i], dense, lanes)
			}
		}
	}
}

func compileMapElementwise(c *exec.Compiler, op tt.MapElementwiseOp) exec.Step {
	in, outs, pack, region := c.Regs(op.Srcs()), c.Regs(op.Results()), int(op.Pack()), op.ScalarOp()
	if region.HasOneBlock() && pack == 1 {
		body := c.BlockLanes(region.Entry())
		return func() {
			exec.SetAll(body.In, in)
			body.Run(in[0].Shape)
			exec.SetAll(outs, body.Out)
		}
	}
	var yielded []*tile.Value
	for i := range len(outs) * pack {
		yielded = append(yielded, tile.New(outs[i/pack].Elem))
	}
	perElement := c.PerElement
	c.PerElement = true
	args, body := c.Regs(region.Args()), c.Region(region, yielded)
	c.PerElement = perElement
	return func() {
		for _, out := range outs {
			out.Resize(in[0].Shape)
		}
		last := in[0].Len() - 1 // It also fills a pack that is short.
		for start := 0; start <= last; start += pack {
			for i, arg := range args {
				arg.SetElement(0, in[i/pack], min(start+i%pack, last))
			}
			body()
			for i, v := range yielded {
				if start+i%pack <= last {
					outs[i/pack].SetElement(start+i%pack, v, 0)
				}
			}
		}
	}
}
