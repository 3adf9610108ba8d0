package memref

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
)

func verifyIndices(op *ir.Op, buffer *ir.Value, indices []*ir.Value) error {
	if rank := TypeOf(buffer).Rank(); len(indices) != rank {
		return op.Errorf("incorrect number of indices, expected %d but got %d", rank, len(indices))
	}
	return nil
}

// Verify implements ir.Verifier.
func (op LoadOp) Verify() error { return verifyIndices(op.Op, op.Memref(), op.Indices()) }

// Verify implements ir.Verifier.
func (op StoreOp) Verify() error { return verifyIndices(op.Op, op.Memref(), op.Indices()) }

// Verify implements ir.Verifier.
func (op PrefetchOp) Verify() error { return verifyIndices(op.Op, op.Memref(), op.Indices()) }

// Verify implements ir.Verifier.
func (op DmaWaitOp) Verify() error { return verifyIndices(op.Op, op.TagMemRef(), op.TagIndices()) }

// KindAccepts reports whether an atomic update or reduction of this kind applies to a type.
func KindAccepts(kind arith.AtomicRMWKind, t ir.Type) bool {
	switch kind {
	case arith.AtomicRMWKindAssign:
		return true
	case arith.AtomicRMWKindAddf, arith.AtomicRMWKindMulf, arith.AtomicRMWKindMaximumf, arith.AtomicRMWKindMinimumf,
		arith.AtomicRMWKindMaxnumf, arith.AtomicRMWKindMinnumf:
		return ir.IsFloat(t)
	default:
		return ir.IsInt(t)
	}
}

// Verify implements ir.Verifier.
func (op AtomicRMWOp) Verify() error {
	if !KindAccepts(op.KindProp(), op.Type()) {
		if ir.IsInt(op.Type()) {
			return op.Errorf("with kind '%v' expects a floating-point type", op.KindProp())
		}
		return op.Errorf("with kind '%v' expects an integer type", op.KindProp())
	}
	return verifyIndices(op.Op, op.Memref(), op.Indices())
}

// CurrentValue returns the body's argument.
func (op GenericAtomicRMWOp) CurrentValue() *ir.Value { return op.AtomicBody().Args()[0] }

// Verify implements ir.Verifier.
func (op GenericAtomicRMWOp) Verify() error {
	if len(op.AtomicBody().Args()) != 1 {
		return op.Errorf("expected single number of entry block arguments")
	}
	if op.CurrentValue().Type() != op.Type() {
		return op.Errorf("expected block argument of the same type result type")
	}
	return verifyIndices(op.Op, op.Memref(), op.Indices())
}

// VerifyRegions implements ir.RegionVerifier.
func (op GenericAtomicRMWOp) VerifyRegions() (err error) {
	ir.WalkRegion(op.AtomicBody(), func(inner *ir.Op) {
		if err == nil && !ir.IsEffectFree(inner) {
			err = ir.Errorf(inner.Loc(), "body of 'memref.generic_atomic_rmw' should contain only operations with no side effects")
		}
	})
	return err
}

// Verify implements ir.Verifier.
func (op AtomicYieldOp) Verify() error {
	if t := op.Result().Type(); t != op.Parent().Type() {
		return op.Errorf("types mismatch between yield op: %v and its parent: %v", t, op.Parent().Type())
	}
	return nil
}

// ConstantIndex returns the dimension, if it is known and the buffer has it.
func (op DimOp) ConstantIndex() (int, bool) {
	dim, ok := ir.ConstInt64(op.Index())
	return int(dim), ok && dim >= 0 && dim < int64(len(ir.ShapeOf(op.Source().Type())))
}

// IsSpeculatable implements ir.ConditionallySpeculatable.
func (op DimOp) IsSpeculatable() bool {
	_, ok := op.ConstantIndex()
	return ok
}

// InferTypes implements ir.TypeInferrer.
func (op DistinctObjectsOp) InferTypes() ([]ir.Type, error) { return ir.TypesOf(op.Operands()), nil }

// Verify implements ir.Verifier.
func (op DistinctObjectsOp) Verify() error {
	if len(op.Operands()) == 0 {
		return op.Errorf("expected at least one operand")
	}
	return nil
}
