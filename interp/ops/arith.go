package ops

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/index"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/interp/vec"
	"github.com/strata-compiler/strata/ir"
)

func compileArith(c *exec.Compiler, op *ir.Op) exec.Step {
	switch op := view(op).(type) {
	case arith.ConstantOp:
		return constant(c, op.Op, op.Value())
	case arith.SelectOp:
		return compileSelect(c, op)
	case arith.CmpIOp:
		return elementwise(c, op.Op, compareInts(c.Reg(op.Lhs()).Elem, op.Predicate()))
	case arith.CmpFOp:
		return elementwise(c, op.Op, compareFloats(c.Reg(op.Lhs()).Elem, op.Predicate()))
	case arith.NegFOp:
		return elementwise(c, op.Op, onFloats(c.Reg(op.Out()).Elem, negate[float32], negate[float64]))
	case arith.TruncFOp:
		if op.Roundingmode() != arith.RoundingModeToNearestEven {
			return elementwise(c, op.Op, nil)
		}
	}
	switch kind := op.Kind(); kind {
	case &arith.ExtSIKind, &arith.TruncIKind, &arith.IndexCastKind:
		return castInts(c, op, false)
	case &arith.ExtUIKind, &arith.IndexCastUIKind:
		return castInts(c, op, true)
	case &arith.ExtFKind, &arith.TruncFKind:
		return cast(c, op, convertFloats)
	case &arith.SIToFPKind, &arith.UIToFPKind:
		return cast(c, op, func(from, to *tile.Elem) kernel { return intsToFloats(from, to, kind == &arith.UIToFPKind) })
	case &arith.FPToSIKind:
		return cast(c, op, floatsToSigned)
	case &arith.BitcastKind:
		return cast(c, op, reinterpret)
	}
	return compileBinary(c, op, op.Kind())
}

func negate[T vec.Float](dst, a, _ []T) { vec.Map(dst, a, func(x T) T { return -x }) }

// compileBinary runs an op as the given kind of arith op.
func compileBinary(c *exec.Compiler, op *ir.Op, kind *ir.OpKind) exec.Step {
	step := elementwise(c, op, binaryKernel(kind, c.Reg(op.Out()).Elem))
	if out := c.Reg(op.Out()); !c.PerElement && len(op.Operands()) == 2 && out.Elem.Class == tile.Int && ir.IsIntOrIndex(op.Type()) {
		switch a, b := c.Reg(op.Operand(0)), c.Reg(op.Operand(1)); kind { // Addresses and counters are mostly these.
		case &arith.AddIKind:
			return func() { out.SetInt(a.Int() + b.Int()) }
		case &arith.SubIKind:
			return func() { out.SetInt(a.Int() - b.Int()) }
		case &arith.MulIKind:
			return func() { out.SetInt(a.Int() * b.Int()) }
		}
	}
	switch kind {
	case &arith.DivSIKind, &arith.DivUIKind, &arith.RemSIKind, &arith.RemUIKind,
		&arith.CeilDivSIKind, &arith.CeilDivUIKind, &arith.FloorDivSIKind:
		// Lanes that a mask will discard often divide by zero, so only scalars are held to the rule.
		if divisor := c.Reg(op.Operand(1)); !c.PerElement && ir.IsIntOrIndex(op.Type()) {
			return func() {
				if divisor.Bits(0).IsZero() {
					tile.Failf("division by zero")
				}
				step()
			}
		}
	}
	return step
}

func compileSelect(c *exec.Compiler, op arith.SelectOp) exec.Step {
	condition, a, b, out := c.Reg(op.Condition()), c.Reg(op.TrueValue()), c.Reg(op.FalseValue()), c.Reg(op.Out())
	step := func() {
		switch choice, isUniform := condition.Uniform(); {
		case !isUniform:
			out.Select(condition, a, b)
		case choice != 0:
			out.Alias(a, a.Shape)
		default:
			out.Alias(b, b.Shape)
		}
	}
	if op.Condition().Type() == ir.I1 {
		return step
	}
	return checkingShapes(op.Op, c.Regs(op.Operands()), step)
}

// constant sets an op's result once and for all.
func constant(c *exec.Compiler, op *ir.Op, value ir.Attr) exec.Step {
	out := c.Reg(op.Out())
	setConstant(out, value)
	out.Pin()
	return nil
}

func setConstant(v *tile.Value, value ir.Attr) {
	switch value := value.(type) {
	case *ir.IntegerAttr, *ir.FloatAttr:
		v.SetBits(0, ir.BitsOf(value))
	case *ir.DenseAttr:
		if shape := value.ShapedType().Shape(); value.IsSplat() {
			scalar := tile.New(v.Elem)
			scalar.SetBits(0, value.Int(0))
			v.Splat(scalar, shape)
		} else {
			v.Resize(shape)
			for i := range v.Len() {
				v.SetBits(i, value.Int(int64(i)))
			}
		}
	case *ir.DenseResourceAttr:
		v.Resize(value.ShapedType().Shape())
		if int64(len(value.Resource.Data)) != int64(v.Len())*v.Elem.Size {
			tile.Failf("the resource '%s' does not hold the elements of %v", value.Resource.Name, value.Type())
		}
		v.Decode(value.Resource.Data, v.Whole())
	case *ir.SparseAttr:
		shape, given := value.ShapedType().Shape(), tile.New(v.Elem)
		setConstant(given, value.Values)
		v.Zero(shape)
		points, layout := value.Indices.Ints(), tile.Dense(shape)
		for i := range given.Len() {
			v.SetElement(int(layout.At(points[i*len(shape):])), given, i)
		}
	default:
		tile.Failf("the interpreter has no constants such as %v", value)
	}
}

func compileIndex(c *exec.Compiler, op *ir.Op) exec.Step {
	switch op := view(op).(type) {
	case index.ConstantOp, index.BoolConstantOp:
		return constant(c, op.(ir.View).Operation(), op.(ir.View).Operation().Prop(0))
	case index.SizeOfOp:
		return constant(c, op.Op, ir.Integer(ir.Index, ir.IndexWidth))
	case index.CmpOp:
		return elementwise(c, op.Op, compareInts(c.Reg(op.Lhs()).Elem, op.Pred().Arith()))
	case interface {
		ir.View
		ArithKind() *ir.OpKind
	}:
		return compileBinary(c, op.Operation(), op.ArithKind())
	}
	return castInts(c, op, op.Kind() == &index.CastUKind)
}
