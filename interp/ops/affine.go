package ops

import (
	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/ir"
	affinemap "github.com/strata-compiler/strata/ir/affine"
)

func compileAffine(c *exec.Compiler, op *ir.Op) exec.Step {
	switch op := view(op).(type) {
	case affine.ApplyOp:
		return compileExtremum(c, op.Op, op.Map(), false)
	case affine.MinOp:
		return compileExtremum(c, op.Op, op.Map(), false)
	case affine.MaxOp:
		return compileExtremum(c, op.Op, op.Map(), true)
	}
	return unsupported()
}

// compileExtremum gives the least or the greatest result of a map, for each lane of the operands.
func compileExtremum(c *exec.Compiler, op *ir.Op, m *affinemap.Map, greatest bool) exec.Step {
	in, out, inputs := c.Regs(op.Operands()), c.Reg(op.Out()), make([]int64, len(op.Operands()))
	dims, symbols := inputs[:m.NumDims()], inputs[m.NumDims():]
	return func() {
		if len(in) > 0 {
			out.Resize(in[0].Shape)
		} else {
			out.Resize(nil)
		}
		results := out.Ints()
		for lane := range results {
			for k, v := range in {
				inputs[k] = v.Ints()[lane]
			}
			for k, e := range m.Results() {
				if n := machine.Eval(e, dims, symbols); k == 0 || n > results[lane] == greatest {
					results[lane] = n
				}
			}
		}
	}
}
