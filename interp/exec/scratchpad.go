package exec

import (
	"slices"

	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

// liveTensors is what occupies the scratchpad at a point of the program. Static shapes are summed while compiling, so
// that a program which fits pays nothing for the check.
type liveTensors struct {
	static  int64
	dynamic []*tile.Value // Never changed in place: checks keep it.
}

func (l *liveTensors) add(c *Compiler, v *ir.Value, sign int64) bool {
	if c.ScratchpadLimit == 0 || !ir.IsTensor(v.Type()) {
		return false
	}
	register := c.Reg(v)
	switch t := v.Type().(ir.Shaped); {
	case register.Elem == nil:
		return false
	case ir.HasStaticShape(t):
		l.static += sign * int64(tile.Count(t.Shape())) * register.Elem.Size
	case sign > 0:
		l.dynamic = append(slices.Clip(l.dynamic), register)
	default:
		l.dynamic = slices.DeleteFunc(slices.Clone(l.dynamic), func(other *tile.Value) bool { return other == register })
	}
	return true
}

func (l *liveTensors) enter(c *Compiler, block *ir.Block) {
	for _, arg := range block.Args() {
		l.add(c, arg, 1)
	}
}

// release frees the tensors whose one use is op, in the block that made them.
func (l *liveTensors) release(c *Compiler, op *ir.Op) {
	for _, operand := range op.Operands() {
		if operand.HasOneUse() && !operand.IsBlockArg() && operand.Block() == op.Block() {
			l.add(c, operand, -1)
		}
	}
}

// charge adds op's results, and returns the step that checks them, if they might not fit.
func (l *liveTensors) charge(c *Compiler, op *ir.Op) Step {
	grew := false
	for _, result := range op.Results() {
		grew = l.add(c, result, 1) || grew
	}
	now, limit := *l, c.ScratchpadLimit
	if !grew || now.static <= limit && len(now.dynamic) == 0 {
		return nil
	}
	return func() {
		total := now.static
		for _, v := range now.dynamic {
			total += int64(v.Len()) * v.Elem.Size
		}
		if total > limit {
			tile.Failf("scratchpad overflow: live tensors take %d bytes, and it holds %d", total, limit)
		}
	}
}
