package vector

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
)

// maskedLoad and maskedStore have the operands base, indices..., mask and a vector.
type (
	maskedLoad  struct{ *ir.Op }
	maskedStore struct{ *ir.Op }
)

// maskedOperands splits the operands of a maskedLoad or a maskedStore.
func maskedOperands(op *ir.Op) (base *ir.Value, indices []*ir.Value, mask, lanes *ir.Value) {
	all, n := op.Operands(), len(op.Operands())
	return all[0], all[1 : n-2], all[n-2], all[n-1]
}

// Verify implements ir.Verifier.
func (op LoadOp) Verify() error {
	return verifyContiguous(op.Op, op.Base(), op.Indices(), op.Result(), "result")
}

// Verify implements ir.Verifier.
func (op StoreOp) Verify() error {
	return verifyContiguous(op.Op, op.Base(), op.Indices(), op.ValueToStore(), "valueToStore")
}

func verifyContiguous(op *ir.Op, base *ir.Value, indices []*ir.Value, lanes *ir.Value, role string) error {
	buffer, vector := memref.TypeOf(base), TypeOf(lanes)
	if (vector.IsScalable() || ir.NumElements(vector.Shape()) != 1) && !HasUnitInnerStride(buffer) {
		return op.Errorf("most minor memref dim must have unit stride")
	}
	if ir.Isa[*ir.VectorType](buffer.Elem()) {
		if buffer.Elem() != vector {
			return op.Errorf("base memref and %s vector types should match", role)
		}
	} else if buffer.Rank() < vector.Rank() {
		return op.Errorf("memref has lower rank than the %s vector", role)
	}
	return verifyAddress(op, base, indices, ir.ElemOf(buffer.Elem()) == vector.Elem(), role)
}

// HasUnitInnerStride reports whether the elements along a buffer's last dimension, if any, are known to be adjacent.
func HasUnitInnerStride(t *ir.MemRefType) bool {
	strides, _, ok := t.StridesAndOffset()
	return ok && (len(strides) == 0 || strides[len(strides)-1] == 1)
}

func verifyAddress(op *ir.Op, base *ir.Value, indices []*ir.Value, sameElem bool, role string) error {
	switch {
	case !sameElem:
		return op.Errorf("base and %s element type should match", role)
	case !base.Type().(ir.Shaped).HasRank():
		return op.Errorf("requires base to be a memref or ranked tensor type")
	case len(indices) != rankOf(base):
		return op.Errorf("requires %d indices", rankOf(base))
	}
	return nil
}

// verifyMasked checks an access to the lanes of a vector, which for a load are those that pass through.
func verifyMasked(op *ir.Op, base *ir.Value, indices []*ir.Value, mask, lanes *ir.Value, isLoad bool) error {
	role := "valueToStore"
	if isLoad {
		if role = "result"; lanes.Type() != op.Type() {
			return op.Errorf("expected pass_thru of same type as result type")
		}
	}
	if err := verifyAddress(op, base, indices, ir.ElemOf(base.Type()) == TypeOf(lanes).Elem(), role); err != nil {
		return err
	}
	// MLIR lets the two ops that pack lanes differ from their mask in all but the first dimension.
	packs := op.Kind() == &ExpandLoadKind || op.Kind() == &CompressStoreKind
	if !sameShape(mask, lanes) && (!packs || TypeOf(mask).Shape()[0] != TypeOf(lanes).Shape()[0]) {
		return op.Errorf("expected %s shape to match mask shape", role)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op maskedLoad) Verify() error {
	base, indices, mask, lanes := maskedOperands(op.Op)
	return verifyMasked(op.Op, base, indices, mask, lanes, true)
}

// Verify implements ir.Verifier.
func (op maskedStore) Verify() error {
	base, indices, mask, lanes := maskedOperands(op.Op)
	return verifyMasked(op.Op, base, indices, mask, lanes, false)
}

// Verify implements ir.Verifier.
func (op GatherOp) Verify() error {
	if !sameShape(op.Result(), op.Indices()) {
		return op.Errorf("expected result dim to match indices dim")
	}
	return verifyMasked(op.Op, op.Base(), op.Offsets(), op.Mask(), op.PassThru(), true)
}

// Verify implements ir.Verifier.
func (op ScatterOp) Verify() error {
	if !sameShape(op.ValueToStore(), op.Indices()) {
		return op.Errorf("expected valueToStore dim to match indices dim")
	}
	if err := verifyMasked(op.Op, op.Base(), op.Offsets(), op.Mask(), op.ValueToStore(), false); err != nil {
		return err
	}
	return verifyUpdatedTensor(op.Op, op.Base())
}

// ViewSource implements ir.ViewLike.
func (op TypeCastOp) ViewSource() *ir.Value { return op.Memref() }

// Verify implements ir.Verifier.
func (op TypeCastOp) Verify() error {
	from, to := memref.TypeOf(op.Memref()), memref.TypeOf(op.Result())
	strides, offset, strided := from.StridesAndOffset()
	switch {
	case !strided || offset != 0 || !slices.Equal(strides, ir.RowMajorStrides(from.Shape())):
		return op.Errorf("expects operand to be a memref with identity layout")
	case to.Layout() != nil:
		return op.Errorf("expects result to be a memref with identity layout")
	case to.Space() != from.Space():
		return op.Errorf("expects result in same memory space")
	case ir.ElemOf(from.Elem()) != ir.ElemOf(to.Elem()):
		return op.Errorf("expects result and operand with same underlying scalar type: %v", to)
	case !slices.Equal(scalarShape(from), scalarShape(to)):
		return op.Errorf("expects concatenated result and operand shapes to be equal: %v", to)
	}
	return nil
}

// scalarShape returns a buffer's dimensions, and then those of its elements.
func scalarShape(t *ir.MemRefType) []int64 { return slices.Concat(t.Shape(), ir.ShapeOf(t.Elem())) }
