package arith

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
)

// Combiner returns the op that combines two values in a reduction of this kind, or nil for an assignment.
func (k AtomicRMWKind) Combiner() *ir.OpKind {
	return [...]*ir.OpKind{
		AtomicRMWKindAddf: &AddFKind, AtomicRMWKindAddi: &AddIKind, AtomicRMWKindMulf: &MulFKind, AtomicRMWKindMuli: &MulIKind,
		AtomicRMWKindMaximumf: &MaximumFKind, AtomicRMWKindMaxnumf: &MaxNumFKind, AtomicRMWKindMaxs: &MaxSIKind, AtomicRMWKindMaxu: &MaxUIKind,
		AtomicRMWKindMinimumf: &MinimumFKind, AtomicRMWKindMinnumf: &MinNumFKind, AtomicRMWKindMins: &MinSIKind, AtomicRMWKindMinu: &MinUIKind,
		AtomicRMWKindAndi: &AndIKind, AtomicRMWKindOri: &OrIKind, AtomicRMWKindXori: &XOrIKind,
	}[k]
}

// Identity returns the scalar of type t from which a reduction of this kind starts, or nil for an assignment.
func (k AtomicRMWKind) Identity(t ir.Type) ir.TypedAttr {
	switch width := ir.BitWidth(t); k {
	case AtomicRMWKindAssign:
		return nil
	case AtomicRMWKindMulf:
		return ir.FloatNear(t, 1)
	case AtomicRMWKindMuli:
		return ir.Integer(t, 1)
	case AtomicRMWKindAndi, AtomicRMWKindMinu:
		return ir.IntegerOf(t, apint.AllOnes(width))
	case AtomicRMWKindMaxs:
		return ir.IntegerOf(t, apint.MinSigned(width))
	case AtomicRMWKindMins:
		return ir.IntegerOf(t, apint.MaxSigned(width))
	case AtomicRMWKindMaximumf, AtomicRMWKindMinimumf:
		return extremeFloat(t, k == AtomicRMWKindMaximumf, false)
	case AtomicRMWKindMaxnumf, AtomicRMWKindMinnumf:
		return extremeFloat(t, k == AtomicRMWKindMaxnumf, true)
	default:
		return ir.ZeroOf(t)
	}
}

func extremeFloat(t ir.Type, negative, ignoresNaN bool) ir.TypedAttr {
	switch format := t.(*ir.FloatType).Format(); {
	case ignoresNaN && format.HasNaN():
		return ir.FloatOf(apfloat.NaN(format, negative))
	case format.HasInf():
		return ir.FloatOf(apfloat.Inf(format, negative))
	default:
		return ir.FloatOf(apfloat.Largest(format, negative))
	}
}
