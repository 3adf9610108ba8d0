package arith

import (
	"strconv"

	"github.com/strata-compiler/strata/dialects/ub"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
)

// Const builds a constant.
func Const(site ir.Site, value ir.TypedAttr) *ir.Value { return NewConstant(site, value).Out() }

// ConstIndex builds the index n.
func ConstIndex(site ir.Site, n int64) *ir.Value { return Const(site, ir.Integer(ir.Index, n)) }

// ConstBool builds true or false.
func ConstBool(site ir.Site, b bool) *ir.Value { return Const(site, ir.Bool(b)) }

// ConstInt builds n in an integer or index type, or a splat of it in a shaped type.
func ConstInt(site ir.Site, t ir.Type, n int64) *ir.Value {
	return Const(site, ir.Uniform(t, ir.Integer(ir.ElemOf(t), n)))
}

// ConstFloat builds the value of a float type that is nearest to x, or a splat of it in a shaped type.
func ConstFloat(site ir.Site, t ir.Type, x float64) *ir.Value {
	return Const(site, ir.Uniform(t, ir.FloatNear(ir.ElemOf(t), x)))
}

// ConstBits builds the number that has the given bits, or a splat of it in a shaped type.
func ConstBits(site ir.Site, t ir.Type, bits apint.Int) *ir.Value {
	return Const(site, ir.Uniform(t, ir.ScalarOf(ir.ElemOf(t), bits)))
}

// Materialize returns m's value, which it builds as an index if m is static.
func Materialize(site ir.Site, m ir.Mixed) *ir.Value {
	if m.Value != nil {
		return m.Value
	}
	return ConstIndex(site, m.Static)
}

// MaterializeAll is Materialize for each of a list.
func MaterializeAll(site ir.Site, list []ir.Mixed) []*ir.Value {
	values := make([]*ir.Value, len(list))
	for i, m := range list {
		values[i] = Materialize(site, m)
	}
	return values
}

// MaterializeConstant implements ir.ConstantMaterializer.
func (Dialect) MaterializeConstant(b *ir.Builder, value ir.Attr, t ir.Type) *ir.Op {
	if !IsBuildable(value, t) {
		return ub.Dialect{}.MaterializeConstant(b, value, t)
	}
	return NewConstant(b, value.(ir.TypedAttr)).Op
}

// IsBuildable reports whether an arith.constant of type t can hold the value.
func IsBuildable(value ir.Attr, t ir.Type) bool {
	typed, ok := value.(ir.TypedAttr)
	return ok && typed.Type() == t && objection(typed) == ""
}

// objection says why no arith.constant can hold the value, if none can.
func objection(value ir.TypedAttr) string {
	if t := value.Type(); ir.IsInt(t) && !ir.IsSignlessInt(t) {
		return "integer return type must be signless"
	}
	switch value := value.(type) {
	case *ir.IntegerAttr, *ir.FloatAttr:
	case ir.ElementsAttr:
		dense, isDense := value.(*ir.DenseAttr)
		if vector, ok := value.Type().(*ir.VectorType); ok && vector.IsScalable() && (!isDense || !dense.IsSplat()) {
			return "initializing scalable vectors with elements attribute is not supported unless it's a vector splat"
		}
	default:
		return "value must be an integer, float, or elements attribute"
	}
	return ""
}

// Verify implements ir.Verifier.
func (op ConstantOp) Verify() error {
	if reason := objection(op.Value()); reason != "" {
		return op.Errorf("%s", reason)
	}
	return nil
}

// Fold implements ir.Folder.
func (op ConstantOp) Fold([]ir.Attr) ir.Folded { return ir.FoldToAttr(op.Prop(0)) }

// AppendResultName implements asm.ResultNamer: %c4, %c4_i32, %true or %cst.
func (op ConstantOp) AppendResultName(buf []byte, _ int) []byte {
	value, ok := op.Prop(0).(*ir.IntegerAttr)
	if !ok {
		return append(buf, "cst"...)
	}
	if value.Type() == ir.I1 {
		return strconv.AppendBool(buf, !value.Value.IsZero())
	}
	buf = value.Value.AppendDecimal(append(buf, 'c'), true)
	if value.Type() == ir.Index {
		return buf
	}
	return strconv.AppendInt(append(buf, "_i"...), int64(value.Value.Width()), 10)
}

// AppendResultName implements asm.ResultNamer: a constant multiple of the vector scale is %c4_vscale.
func (op MulIOp) AppendResultName(buf []byte, _ int) []byte {
	if op.Type() != ir.Index {
		return buf
	}
	for i, operand := range op.Operands() {
		if scale := operand.DefiningOp(); scale != nil && scale.Name() == "vector.vscale" {
			if n, ok := ir.ConstInt64(op.Operand(1 - i)); ok {
				return append(strconv.AppendInt(append(buf, 'c'), n, 10), "_vscale"...)
			}
		}
	}
	return buf
}
