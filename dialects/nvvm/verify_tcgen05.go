package nvvm

import "github.com/strata-compiler/strata/ir"

// Verify implements ir.Verifier.
func (op Tcgen05CpOp) Verify() error {
	shape, multicast := op.Shape(), op.Multicast()
	switch {
	case shape == CopyShape64x128b && multicast != MulticastWarpx20123 && multicast != MulticastWarpx20213:
		return op.Errorf("Shape 64x128b requires multicast warpx2_01_23 or warpx2_02_13 for tcgen05.cp Op")
	case shape == CopyShape32x128b && multicast != MulticastWarpx4:
		return op.Errorf("Shape 32x128b requires multicast warpx4 for tcgen05.cp Op")
	case shape != CopyShape64x128b && shape != CopyShape32x128b && multicast != MulticastNone:
		return op.Errorf("Invalid multicast type for tcgen05.cp Op")
	}
	return nil
}

// Repeats returns how many accesses of this shape it takes to move registers of type t.
func (shape Access) Repeats(t ir.Type) int64 {
	registers := ir.NumElements(ir.ShapeOf(t))
	if shape == AccessShape16x128b {
		return registers / 2
	}
	if shape == AccessShape16x256b {
		return registers / 4
	}
	return registers
}

func verifyAccess(op *ir.Op, shape Access, registers, offset *ir.Value) error {
	switch {
	case shape == AccessShape16x32bx2 && offset == nil:
		return op.Errorf("shape 16x32bx2 requires offset argument")
	case shape != AccessShape16x32bx2 && offset != nil:
		return op.Errorf("offset argument is only supported for shape 16x32bx2")
	case shape.Repeats(registers.Type()) == 0:
		return op.Errorf("%v is too short for %s", registers.Type(), shape)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op Tcgen05LdOp) Verify() error {
	return verifyAccess(op.Op, op.Shape(), op.Res(), op.Offset())
}

// Verify implements ir.Verifier.
func (op Tcgen05StOp) Verify() error {
	return verifyAccess(op.Op, op.Shape(), op.Val(), op.Offset())
}

type tensorProductView struct{ *ir.Op }

// Verify implements ir.Verifier.
func (op tensorProductView) Verify() error {
	mask, group := OperandNamed(op.Op, "disableOutputLane"), groupEnum.Get(op.Attr("ctaGroup"))
	shifts, collector := op.Attr("aShift") != nil, collectorEnum.Get(op.Attr("collectorOp"))
	switch {
	case mask != nil && (lengthOf(mask.Type(), ir.I32) == 8) != (group == GroupCta2):
		return op.Errorf("Disable Output Lane of length %d is incompatible with %s", lengthOf(mask.Type(), ir.I32), group)
	case shifts && OperandNamed(op.Op, "matrixA").Type() == ir.Type(ir.I64):
		return op.Errorf("A-shift can be applied only when matrix A is in tensor memory")
	case shifts && (collector == CollectorFill || collector == CollectorUse):
		return op.Errorf("Cannot use collector buffer operation fill or use with ashift")
	}
	return nil
}

type scaledTensorProductView struct{ *ir.Op }

// Verify implements ir.Verifier.
func (op scaledTensorProductView) Verify() error {
	family, scaling := scaledFamilyEnum.Get(op.Attr("kind")), scalingEnum.Get(op.Attr("blockScale"))
	switch {
	case family == ScaledFamilyMxf4nvf4 && scaling == ScalingDefault:
		return op.Errorf("mxf4nvf4 requires block scale attribute")
	case family != ScaledFamilyMxf4nvf4 && scaling == ScalingBlock16:
		return op.Errorf("%s kind does not support block16 attribute", family)
	}
	return nil
}
