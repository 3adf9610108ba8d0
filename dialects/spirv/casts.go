package spirv

import "github.com/strata-compiler/strata/ir"

func keepsContainer(op *ir.Op) error {
	if ir.Isa[*CooperativeMatrixType](op.Operand(0).Type()) != ir.Isa[*CooperativeMatrixType](op.Type()) {
		return op.Errorf("incompatible operand and result types")
	}
	return nil
}

func changesWidth(op *ir.Op) error {
	if from, to := ir.ElemOf(op.Operand(0).Type()), ir.ElemOf(op.Type()); ir.BitWidth(from) == ir.BitWidth(to) {
		return op.Errorf("expected the different bit widths for operand type and result type, but provided %v and %v", from, to)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op BitcastOp) Verify() error {
	switch from, to := op.Operand().Type(), op.Type(); {
	case from == to:
		return op.Errorf("result type must be different from operand type")
	case ir.Isa[*PointerType](from) != ir.Isa[*PointerType](to):
		return op.Errorf("cannot cast between a pointer and a type that is none")
	case totalBits(from) != totalBits(to):
		return op.Errorf("mismatch in result type bitwidth %d and operand type bitwidth %d", totalBits(to), totalBits(from))
	}
	return nil
}

// Verify implements ir.Verifier.
func (op ConvertPtrToUOp) Verify() error { return verifyPhysical(op.Op, "operand", op.Pointer()) }

// Verify implements ir.Verifier.
func (op ConvertUToPtrOp) Verify() error { return verifyPhysical(op.Op, "result", op.Out()) }

func verifyPhysical(op *ir.Op, what string, pointer *ir.Value) error {
	module, ok := ir.Enclosing[ModuleOp](op)
	if !ok {
		return nil
	}
	model, class := module.AddressingModel(), pointerOf(pointer).Class
	if model == AddressingModelLogical || model == AddressingModelPhysicalStorageBuffer64 && class != StorageClassPhysicalStorageBuffer {
		return op.Errorf("%s must be a physical pointer", what)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op PtrCastToGenericOp) Verify() error {
	return verifyGenericCast(op.Op, pointerOf(op.Out()), pointerOf(op.Pointer()))
}

func castsFromGeneric(op *ir.Op) error {
	return verifyGenericCast(op, pointerOf(op.Operand(0)), pointerOf(op.Out()))
}

func verifyGenericCast(op *ir.Op, generic, specific *PointerType) error {
	switch class := specific.Class; {
	case generic.Class != StorageClassGeneric:
		return op.Errorf("%v must be of storage class Generic", generic)
	case class != StorageClassWorkgroup && class != StorageClassCrossWorkgroup && class != StorageClassFunction:
		return op.Errorf("%v must point to the Workgroup, CrossWorkgroup, or Function storage class", specific)
	case generic.Pointee != specific.Pointee:
		return op.Errorf("must keep the pointee type, but casts between %v and %v", generic.Pointee, specific.Pointee)
	}
	return nil
}
