package nvvm

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
)

// NarrowName returns what PTX calls a float of at most 8 bits, or "".
func NarrowName(t ir.Type) string {
	float, ok := t.(*ir.FloatType)
	if !ok {
		return ""
	}
	switch float.Format() {
	case &apfloat.F4E2M1FN:
		return "e2m1"
	case &apfloat.F6E2M3FN:
		return "e2m3"
	case &apfloat.F6E3M2FN:
		return "e3m2"
	case &apfloat.F8E4M3FN:
		return "e4m3"
	case &apfloat.F8E5M2:
		return "e5m2"
	case &apfloat.F8E8M0FNU:
		return "ue8m0"
	}
	return ""
}

// narrowTypes is the trait that limits a property to some narrow floats, whose names are between spaces.
type narrowTypes struct{ prop, names string }

// Verify implements ir.Trait.
func (n narrowTypes) Verify(op *ir.Op) error {
	t := ir.AnyType.Get(op.Attr(n.prop))
	if !slices.Contains(strings.Fields(n.names), NarrowName(t)) {
		return op.Errorf("supports only the types %s, but got %v", strings.ReplaceAll(n.names, " ", ", "), t)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op ConvertFloatToTF32Op) Verify() error {
	rounding := op.Rnd()
	switch {
	case rounding != RoundingRn && rounding != RoundingRz && rounding != RoundingRna:
		return op.Errorf("Only {rn,rz,rna} rounding modes supported for ConvertFloatToTF32Op.")
	case rounding == RoundingRna && op.Relu():
		return op.Errorf("Relu not supported with rna rounding mode.")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op ConvertF32x2ToF8x2Op) Verify() error {
	exponents := NarrowName(op.DstTy()) == "ue8m0"
	switch {
	case exponents && op.Rnd() != RoundingRz && op.Rnd() != RoundingRp:
		return op.Errorf("Only RZ and RP rounding modes are supported for conversions from f32x2 to %v", op.DstTy())
	case exponents && op.Relu():
		return op.Errorf("relu not supported for conversions to %v", op.DstTy())
	case !exponents && op.Rnd() != RoundingRn:
		return op.Errorf("Only RN rounding mode is supported for conversions from f32x2 to %v", op.DstTy())
	case !exponents && op.Sat() != SaturationSatfinite:
		return op.Errorf("Only SATFINITE saturation mode is supported for conversions from f32x2 to %v", op.DstTy())
	}
	return nil
}

// Verify implements ir.Verifier.
func (op ConvertBF16x2ToF8x2Op) Verify() error {
	if op.Rnd() != RoundingRz && op.Rnd() != RoundingRp {
		return op.Errorf("Only RZ and RP rounding modes are supported for conversions from bf16x2 to f8x2.")
	}
	return nil
}

type halvingView struct{ *ir.Op }

// Verify implements ir.Verifier.
func (op halvingView) Verify() error {
	rounding, random := roundingEnum.Get(op.Attr("rnd")), OperandNamed(op.Op, "random_bits") != nil
	switch {
	case rounding != RoundingRn && rounding != RoundingRz && rounding != RoundingRs:
		return op.Errorf("Only RN, RZ, and RS rounding modes are supported")
	case rounding == RoundingRs && !random:
		return op.Errorf("random_bits is required for RS rounding mode.")
	case rounding != RoundingRs && random:
		return op.Errorf("random_bits not supported for RN and RZ rounding modes.")
	}
	return nil
}
