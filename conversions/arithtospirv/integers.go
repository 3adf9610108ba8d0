package arithtospirv

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/spirvtypes"
)

func lowerCmpI(rw *spirvtypes.Rewriter, op *ir.Op, _ ir.Type, x []*ir.Value) *ir.Value {
	return rw.Compare(arith.CmpIOp{Op: op}.Predicate(), op.Operand(0).Type(), x[0], x[1])
}

// Remainder lowers a signed remainder by way of magnitudes, since Vulkan leaves SRem undefined for negative operands.
func Remainder(rw *spirvtypes.Rewriter, op *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
	abs, a, b := rw.Extended(&spirv.GLSAbsKind, &spirv.CLSAbsKind), rw.Widen(x[0], op.Type(), true), rw.Widen(x[1], op.Type(), true)
	absA := rw.Apply(abs, a)
	magnitude := rw.Apply(&spirv.UModKind, absA, rw.Apply(abs, b))
	var keepsSign *ir.Value
	if rw.Padding(a, op.Type()) > 0 || isCount(op.Operand(0)) || isPowerOfTwo(b) {
		// MLIR's test. It fails only for the least number, which here cannot occur or leaves no remainder.
		keepsSign = rw.Test(&spirv.IEqualKind, a, absA)
	} else {
		keepsSign = rw.Test(&spirv.SGreaterThanEqualKind, a, rw.Number(a.Type(), 0))
	}
	return rw.Narrow(rw.Select(keepsSign, magnitude, rw.Apply(&spirv.SNegateKind, magnitude)), t)
}

// isCount reports whether v is one of a launch's sizes or ids.
func isCount(v *ir.Value) bool { return ir.Is[interface{ Dimension() gpu.Dimension }](v.DefiningOp()) }

func isPowerOfTwo(v *ir.Value) bool {
	n, ok := ir.UniformInt(ir.ConstantOf(v))
	return ok && n.IsPowerOfTwo()
}

func lowerIndexCast(rw *spirvtypes.Rewriter, op *ir.Op, _ ir.Type, x []*ir.Value) *ir.Value {
	return rw.CastInt(x[0], op.Operand(0).Type(), op.Type(), op.Kind() == &arith.IndexCastKind)
}

func lowerExtension(rw *spirvtypes.Rewriter, op *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
	source, signed := op.Operand(0).Type(), op.Kind() == &arith.ExtSIKind
	if x[0].Type() == t {
		return rw.Extend(x[0], source, signed)
	}
	return rw.CastInt(x[0], source, op.Type(), signed)
}

func lowerTruncI(rw *spirvtypes.Rewriter, op *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
	switch {
	case ir.ElemOf(t) == ir.I1:
		// The select changes nothing, but MLIR has it.
		bit, no := rw.Narrow(x[0], t), rw.Number(t, 0)
		return rw.Select(bit, rw.Number(t, 1), no)
	case x[0].Type() == t:
		return rw.Extend(x[0], op.Type(), false)
	}
	return rw.Resize(x[0], t, true)
}

// pairOf builds an op that gives a struct of two values of its operands' type, and returns those.
func pairOf(rw *spirvtypes.Rewriter, kind *ir.OpKind, a, b *ir.Value) (first, second *ir.Value) {
	pair := rw.Build(kind, spirv.Struct(a.Type(), a.Type()), a, b)
	return rw.Element(pair, 0), rw.Element(pair, 1)
}

// widenedOperands also reports whether they have room for a whole product, as any that were widened do.
func widenedOperands(rw *spirvtypes.Rewriter, op *ir.Op, signed bool) (a, b *ir.Value, haveRoom bool) {
	source := op.Operand(0).Type()
	a, b = rw.Widen(rw.Converted(op.Operand(0)), source, signed), rw.Widen(rw.Converted(op.Operand(1)), source, signed)
	return a, b, rw.Padding(a, source) > 0
}

func lowerAddExtended(rw *spirvtypes.Rewriter, op arith.AddUIExtendedOp) bool {
	if !rw.IsElementwise(op.Op) {
		return false
	}
	a, b, haveRoom := widenedOperands(rw, op.Op, false)
	if source := op.Operand(0).Type(); haveRoom {
		sum := rw.Apply(&spirv.IAddKind, a, b)
		carry := rw.Test(&spirv.UGreaterThanEqualKind, sum, rw.Number(a.Type(), 1<<rw.Width(source)))
		return rw.With(op, rw.Narrow(sum, rw.Type(source)), carry)
	}
	sum, carry := pairOf(rw, &spirv.IAddCarryKind, a, b)
	return rw.With(op, sum, rw.Test(&spirv.IEqualKind, carry, rw.Number(a.Type(), 1)))
}

func lowerMulExtended(rw *spirvtypes.Rewriter, op *ir.Op, signed bool) bool {
	if !rw.IsElementwise(op) {
		return false
	}
	a, b, haveRoom := widenedOperands(rw, op, signed)
	if source := op.Operand(0).Type(); haveRoom {
		product := rw.Apply(&spirv.IMulKind, a, b)
		high := rw.Apply(&spirv.ShiftRightLogicalKind, product, rw.Number(a.Type(), int64(rw.Width(source))))
		return rw.With(op, rw.Narrow(product, rw.Type(source)), rw.Narrow(high, rw.Type(source)))
	}
	kind := &spirv.UMulExtendedKind
	if signed {
		kind = &spirv.SMulExtendedKind
	}
	low, high := pairOf(rw, kind, a, b)
	return rw.With(op, low, high)
}

// lowerRoundedDivision moves an inexact quotient by one, unless truncation already took it the right way.
func lowerRoundedDivision(rw *spirvtypes.Rewriter, op *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
	divide, sign, step := &spirv.SDivKind, &spirv.SGreaterThanEqualKind, int64(1)
	switch op.Kind() {
	case &arith.CeilDivUIKind:
		divide, sign = &spirv.UDivKind, nil
	case &arith.FloorDivSIKind:
		sign, step = &spirv.SLessThanKind, -1
	}
	a, b := rw.Widen(x[0], op.Type(), sign != nil), rw.Widen(x[1], op.Type(), sign != nil)
	quotient := rw.Apply(divide, a, b)
	moves := rw.Test(&spirv.INotEqualKind, rw.Apply(&spirv.IMulKind, quotient, b), a)
	if sign != nil {
		moves = rw.Apply(&spirv.LogicalAndKind, moves, rw.Test(sign, rw.Apply(&spirv.BitwiseXorKind, a, b), rw.Number(a.Type(), 0)))
	}
	return rw.Narrow(rw.Select(moves, rw.Apply(&spirv.IAddKind, quotient, rw.Number(a.Type(), step)), quotient), t)
}
