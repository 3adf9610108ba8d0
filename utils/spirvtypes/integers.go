package spirvtypes

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
)

// Width returns the number of bits that matter in an element of a source type.
func (c *Converter) Width(source ir.Type) int {
	if elem := ir.ElemOf(source); elem != ir.Index {
		return ir.BitWidth(elem)
	}
	return ir.BitWidth(c.Index)
}

// Padding returns the number of unspecified bits in each element of v, which stands for a value of the source type.
func (c *Converter) Padding(v *ir.Value, source ir.Type) int {
	return ir.BitWidth(ir.ElemOf(v.Type())) - c.Width(source)
}

// Widen returns an integer all of whose bits are those of the signed or unsigned number that v stands for.
// A boolean becomes an i32, and a float stays as it is.
func (rw *Rewriter) Widen(v *ir.Value, source ir.Type, signed bool) *ir.Value {
	if ir.IsInt(ir.ElemOf(v.Type())) && rw.Padding(v, source) > 0 && isWide(v, rw.Width(source), signed) {
		return v
	}
	return rw.Extend(v, source, signed)
}

// isWide reports whether what made v has already filled the bits above a number of the given width.
func isWide(v *ir.Value, width int, signed bool) bool {
	if n, ok := ir.ConstInt(v); ok && signed {
		return n == n.Trunc(width).SExt(n.Width())
	} else if ok {
		return n.BitLen() <= width
	}
	op := v.DefiningOp()
	if !ir.Is[spirv.BitwiseAndOp](op) && !ir.Is[spirv.ShiftRightArithmeticOp](op) {
		return false
	}
	switch n, ok := ir.ConstInt(op.Operand(1)); {
	case !ok:
		return false
	case op.Kind() == &spirv.BitwiseAndKind:
		return n.BitLen() < width || n.BitLen() == width && !signed
	default:
		return signed && n.Int64() >= int64(n.Width()-width)
	}
}

// Extend is [Rewriter.Widen] without regard to what made v, as MLIR has it for the ops that change a width.
func (rw *Rewriter) Extend(v *ir.Value, source ir.Type, signed bool) *ir.Value {
	switch t := v.Type(); {
	case ir.ElemOf(t) == ir.I1:
		return rw.FromBool(v, ir.WithElem(t, ir.I32), signed)
	case ir.IsFloat(ir.ElemOf(t)) || rw.Padding(v, source) == 0:
		return v
	case signed:
		padding := rw.Number(t, int64(rw.Padding(v, source)))
		return rw.Apply(&spirv.ShiftRightArithmeticKind, rw.Apply(&spirv.ShiftLeftLogicalKind, v, padding), padding)
	default:
		return rw.Apply(&spirv.BitwiseAndKind, v, rw.Number(t, 1<<rw.Width(source)-1))
	}
}

// FromBool returns a boolean as a number of type t: 0 for false, and for true 1, or -1 if it is signed.
func (rw *Rewriter) FromBool(v *ir.Value, t ir.Type, signed bool) *ir.Value {
	if signed {
		return rw.Select(v, rw.Number(t, -1), rw.Number(t, 0))
	}
	zero := rw.Number(t, 0)
	return rw.Select(v, rw.Number(t, 1), zero)
}

// Narrow undoes [Rewriter.Widen] for a value of converted type t. Only a boolean needs any work.
func (rw *Rewriter) Narrow(v *ir.Value, t ir.Type) *ir.Value {
	if ir.ElemOf(t) != ir.I1 {
		return v
	}
	one := rw.Number(v.Type(), 1)
	return rw.Test(&spirv.IEqualKind, rw.Apply(&spirv.BitwiseAndKind, v, one), one)
}

// Resize returns the integer v, all of whose bits count, with type t.
func (rw *Rewriter) Resize(v *ir.Value, t ir.Type, signed bool) *ir.Value {
	switch {
	case v.Type() == t:
		return v
	case ir.BitWidth(ir.ElemOf(v.Type())) == ir.BitWidth(ir.ElemOf(t)):
		return rw.Build(&spirv.BitcastKind, t, v)
	case signed:
		return rw.Build(&spirv.SConvertKind, t, v)
	}
	return rw.Build(&spirv.UConvertKind, t, v)
}

// CastInt extends or truncates v, which stands for an integer of one source type, to stand for one of another.
func (rw *Rewriter) CastInt(v *ir.Value, from, to ir.Type, signed bool) *ir.Value {
	switch t := rw.Type(to); {
	case ir.ElemOf(from) == ir.I1 && ir.ElemOf(to) == ir.I1:
		return v
	case ir.ElemOf(from) == ir.I1:
		return rw.FromBool(v, t, signed)
	case ir.ElemOf(to) == ir.I1:
		return rw.Narrow(v, t)
	case rw.Width(from) < rw.Width(to):
		return rw.Resize(rw.Widen(v, from, signed), t, signed)
	default:
		return rw.Resize(v, t, signed)
	}
}

var comparisons = [...]*ir.OpKind{
	arith.CmpIPredicateEq: &spirv.IEqualKind, arith.CmpIPredicateNe: &spirv.INotEqualKind,
	arith.CmpIPredicateSlt: &spirv.SLessThanKind, arith.CmpIPredicateSle: &spirv.SLessThanEqualKind,
	arith.CmpIPredicateSgt: &spirv.SGreaterThanKind, arith.CmpIPredicateSge: &spirv.SGreaterThanEqualKind,
	arith.CmpIPredicateUlt: &spirv.ULessThanKind, arith.CmpIPredicateUle: &spirv.ULessThanEqualKind,
	arith.CmpIPredicateUgt: &spirv.UGreaterThanKind, arith.CmpIPredicateUge: &spirv.UGreaterThanEqualKind,
}

// Compare compares a and b, which stand for integers of the source type.
func (rw *Rewriter) Compare(predicate arith.CmpIPredicate, source ir.Type, a, b *ir.Value) *ir.Value {
	switch onBools := ir.ElemOf(source) == ir.I1; {
	case onBools && predicate == arith.CmpIPredicateEq:
		return rw.Test(&spirv.LogicalEqualKind, a, b)
	case onBools && predicate == arith.CmpIPredicateNe:
		return rw.Test(&spirv.LogicalNotEqualKind, a, b)
	}
	signed := predicate >= arith.CmpIPredicateSlt && predicate <= arith.CmpIPredicateSge
	return rw.Test(comparisons[predicate], rw.Widen(a, source, signed), rw.Widen(b, source, signed))
}

// Scalar returns a scalar constant as one of converted type t, or nil if it does not fit.
func Scalar(value ir.Attr, t ir.Type) ir.TypedAttr {
	switch value := value.(type) {
	case *ir.IntegerAttr:
		width := ir.BitWidth(t)
		if n := value.Int64(); value.Type() == ir.Index && width < 64 && (n < -1<<(width-1) || n >= 1<<width) {
			return nil
		}
		return ir.IntegerOf(t, value.Resized(width))
	case *ir.FloatAttr:
		if value.Type() == t {
			return value
		} else if ir.IsFloat(t) {
			return ir.FloatNear(t, value.Value.Float64())
		}
		return ir.IntegerOf(t, value.Value.Bits().ZResize(ir.BitWidth(t)))
	}
	return nil
}

// ScalarConstant builds what [Scalar] returns, or gives the reason for refusing and returns nil.
func (rw *Rewriter) ScalarConstant(value ir.Attr, t ir.Type) *ir.Value {
	if converted := Scalar(value, t); converted != nil {
		return spirv.NewConstantOf(rw, converted).Out()
	}
	rw.Refuse("%v does not fit in %v", value, t)
	return nil
}
