package quant

import (
	"errors"
	"fmt"
	"slices"

	"github.com/strata-compiler/strata/ir"
)

func verifySameShape(op *ir.Op) error {
	from, to := op.Operand(0).Type(), op.Type()
	fromContainer, _ := ir.ContainerOf(from)
	toContainer, _ := ir.ContainerOf(to)
	if fromContainer != toContainer || !slices.Equal(ir.ShapeOf(from), ir.ShapeOf(to)) {
		return op.Errorf("failed to verify that input and result are both scalars or both tensors with matching shape")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op QuantizeCastOp) Verify() error { return verifyExpressed(op.Op, op.Type(), op.Input().Type()) }

// Verify implements ir.Verifier.
func (op DequantizeCastOp) Verify() error {
	return verifyExpressed(op.Op, op.Input().Type(), op.Type())
}

func verifyExpressed(op *ir.Op, quantized, float ir.Type) error {
	if Of(quantized).Expressed() != ir.ElemOf(float) {
		return ir.Errorf(op.Loc(), "expressed type in quantized type expected to match float type")
	}
	return verifyLayout(op, quantized)
}

// Verify implements ir.Verifier.
func (op StorageCastOp) Verify() error {
	quantized, integer := op.Input().Type(), op.Type()
	if Of(quantized) == nil {
		quantized, integer = integer, quantized
	}
	if Of(quantized) == nil || Of(integer) != nil {
		return op.Errorf("failed to verify that input must be integer and result must be quantized, or vice versa")
	}
	if StorageTypeOf(quantized) != ir.WithElem(quantized, ir.ElemOf(integer)) {
		return ir.Errorf(op.Loc(), "storage type in quantized type expected to match integer type")
	}
	return verifyLayout(op.Op, quantized)
}

// StorageTypeOf returns the scalar or tensor type of the integers that hold a quantised one, or nil if there is none.
func StorageTypeOf(t ir.Type) ir.Type {
	if !quantizedLike.Accepts(t) || Of(t).Storage().Bits == 0 {
		return nil
	}
	return ir.WithElem(t, Of(t).Storage().Type())
}

func verifyLayout(op *ir.Op, t ir.Type) error {
	if err := CheckLayout(t); err != nil {
		return ir.Errorf(op.Loc(), "%v", err)
	}
	return nil
}

// CheckLayout checks that a quantised scalar or tensor type has a scale for each of its elements, as casts require.
func CheckLayout(t ir.Type) error {
	switch quantized := Of(t).(type) {
	case *PerAxisType:
		return quantized.checkFits(t)
	case *SubChannelType:
		return quantized.checkFits(t)
	}
	return nil
}

func (t *PerAxisType) checkFits(container ir.Type) error {
	switch shape := ir.ShapeOf(container); {
	case !ir.IsTensor(container):
		return errors.New("scalar types may not use per-axis quantization")
	case !ir.Isa[*ir.TensorType](container):
	case t.axis >= int64(len(shape)):
		return errors.New("quantized dimension must be less than tensor rank")
	case shape[t.axis] != ir.Dynamic && shape[t.axis] != int64(len(t.params.Items())):
		return errors.New("quantized dimension size does not match number of scales")
	}
	return nil
}

func (t *SubChannelType) checkFits(container ir.Type) error {
	if !ir.IsTensor(container) {
		return errors.New("scalar types may not use sub-channel quantization")
	}
	if !ir.Isa[*ir.TensorType](container) {
		return errors.New("tensor containing the sub-channel quantized type must be ranked")
	}
	shape := ir.ShapeOf(container)
	counts := slices.Repeat([]int64{1}, len(shape))
	for _, block := range t.Blocks() {
		switch {
		case block.Axis >= int64(len(shape)):
			return fmt.Errorf("quantized dimension %d must be less than tensor rank %d", block.Axis, len(shape))
		case shape[block.Axis] == ir.Dynamic:
			counts[block.Axis] = ir.Dynamic
		case shape[block.Axis]%block.Size != 0:
			return fmt.Errorf("tensor dimension size %d at axis %d must be divisible by the corresponding block size %d",
				shape[block.Axis], block.Axis, block.Size)
		default:
			counts[block.Axis] = shape[block.Axis] / block.Size
		}
	}
	if slices.Contains(shape, 0) {
		return errors.New("tensor dimension size of zero is not allowed with sub-channel quantization")
	}
	if len(t.ParamsShape()) != len(shape) {
		return fmt.Errorf("rank of scales %d must match the rank of the tensor %d", len(t.ParamsShape()), len(shape))
	}
	for axis, given := range t.ParamsShape() {
		if counts[axis] != ir.Dynamic && counts[axis] != given {
			return fmt.Errorf("dimension size %d of scales tensor at axis %d should match (tensor dimension at axis / block sizes at axis) = %d",
				given, axis, counts[axis])
		}
	}
	return nil
}
