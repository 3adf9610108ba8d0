package ops

import (
	"github.com/strata-compiler/strata/dialects/libdevice"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

// compileExtern runs the equivalent ops, which it builds in a block of their own so that the program stays as it is.
func compileExtern(c *exec.Compiler, op tt.ExternElementwiseOp) exec.Step {
	block, builder := new(ir.Block), &ir.Builder{Loc: op.Loc()}
	for _, src := range op.Srcs() {
		block.AddArg(src.Type(), op.Loc())
	}
	builder.SetPoint(ir.AtEnd(block))
	result := libdevice.Expand(builder, op, block.Args())
	if result == nil {
		tile.Failf("the interpreter does not know the function '%s' on these types", op.Symbol())
	}
	in, args, out := c.Regs(op.Srcs()), c.Regs(block.Args()), c.Reg(op.Out())
	steps := []exec.Step{func() {
		for i, arg := range args {
			arg.Alias(in[i], in[i].Shape)
		}
	}}
	for inner := range block.Ops() {
		if step := c.Compile(c, inner); step != nil {
			steps = append(steps, step)
		}
	}
	computed := c.Reg(result)
	return inOrder(append(steps, func() { out.Adopt(computed) })...)
}
