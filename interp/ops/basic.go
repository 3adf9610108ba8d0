package ops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/ub"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/builtin"
)

// compileBasic covers the builtin, cf, func and ub dialects.
func compileBasic(c *exec.Compiler, op *ir.Op) exec.Step {
	switch op := view(op).(type) {
	case builtin.UnrealizedConversionCastOp:
		return compileBridge(c, op.Op)
	case cf.AssertOp:
		return assertion(c, op.Arg(), op.Msg())
	case cf.BranchOp:
		return func() { c.Successor = 0 }
	case cf.CondBranchOp:
		condition := c.Reg(op.Condition())
		return func() { c.Successor = int(1 + condition.Int()) }
	case cf.SwitchOp:
		return compileSwitch(c, op)
	case funcs.CallOp:
		return compileCall(c, op)
	case funcs.CallIndirectOp:
		callee, args, results := c.Reg(op.Callee()), c.Regs(op.CalleeOperands()), c.Regs(op.Results())
		return func() {
			function, ok := callee.Ref.(*exec.Function)
			if !ok {
				tile.Failf("the callee is no function")
			}
			function.Call(args, results)
		}
	case funcs.ConstantOp:
		c.Reg(op.Out()).Ref = c.Function(c.Resolve(op.Op, ir.SymbolRef(op.Value())))
		return nil
	case funcs.ReturnOp:
		return nil
	case ub.PoisonOp:
		if out := c.Reg(op.Out()); out.Elem != nil {
			out.Poison(anyShapeOf(op.Type()))
			out.Pin()
		}
		return nil
	case ub.UnreachableOp:
		return func() { tile.Failf("it was reached") }
	}
	return unsupported()
}

// anyShapeOf returns a shape that a value of type t may have.
func anyShapeOf(t ir.Type) []int64 {
	shape := slices.Clone(ir.ShapeOf(t))
	for k := range shape {
		shape[k] = max(shape[k], 0)
	}
	return shape
}

func assertion(c *exec.Compiler, condition *ir.Value, message string) exec.Step {
	holds := c.Reg(condition)
	return func() {
		switch i := slices.Index(holds.Ints(), 0); {
		case i >= 0 && len(holds.Shape) > 0:
			tile.Failf("assertion failed at element %s: %s", machine.Coordinates(tile.PointOf(int64(i), holds.Shape)), message)
		case i >= 0:
			tile.Failf("assertion failed: %s", message)
		}
	}
}

func compileSwitch(c *exec.Compiler, op cf.SwitchOp) exec.Step {
	flag := c.Reg(op.Flag())
	values := make([]apint.Int, len(op.CaseDestinations()))
	for i := range values {
		values[i] = op.CaseValues().Int(int64(i))
	}
	return func() { c.Successor = 1 + slices.Index(values, flag.Bits(0)) }
}

func isDeclaration(op *ir.Op) bool {
	function, ok := ir.As[ir.Callable](op)
	return ok && function.Body().IsEmpty()
}

func compileCall(c *exec.Compiler, call ir.Call) exec.Step {
	op := call.Operation()
	callee := c.Resolve(op, call.CallTarget())
	if isDeclaration(callee) {
		name, _ := ir.SymbolName(callee)
		if step := compileRunnerCall(c, name, call.CallArgs(), op.Results()); step != nil {
			return step
		}
	}
	function, args, results := c.Function(callee), c.Regs(call.CallArgs()), c.Regs(op.Results())
	return func() {
		c.Core.Poll()
		function.Call(args, results)
	}
}
