package tensor

import (
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
)

// Insertion is embedded in the views of tensor.insert_slice and tensor.parallel_insert_slice.
type Insertion struct{ shaping.SliceOp }

func (op Insertion) source() *ir.Value { return op.Operand(0) }
func (op Insertion) dest() *ir.Value   { return op.Operand(1) }

// DroppedDims says which dimensions of the slice the source's type leaves out.
func (op Insertion) DroppedDims() []bool { return droppedDims(op.SliceOp, op.source()) }

// DroppedDims says which dimensions of the slice the result's type leaves out.
func (op ExtractSliceOp) DroppedDims() []bool { return droppedDims(op.SliceOp, op.Out()) }

// droppedDims matches dimensions from the last, so that where there is a choice the first are left out.
func droppedDims(op shaping.SliceOp, part *ir.Value) []bool {
	sizes, kept := op.SizesShape(), shapeOf(part)
	dropped := make([]bool, len(sizes))
	for i := len(sizes) - 1; i >= 0; i-- {
		if last := len(kept) - 1; last >= 0 && kept[last] == sizes[i] {
			kept = kept[:last]
		} else {
			dropped[i] = true
		}
	}
	return dropped
}

// DestinationInits implements ir.DestinationStyle.
func (op InsertSliceOp) DestinationInits() []*ir.Value { return op.Operands()[1:2] }

// DestinationInits implements ir.DestinationStyle.
func (op InsertOp) DestinationInits() []*ir.Value { return op.Operands()[1:2] }

// MixedSizes returns the size of each dimension.
func (op EmptyOp) MixedSizes() []ir.Mixed { return ir.JoinMixed(shapeOf(op.Out()), op.DynamicSizes()) }

// MixedOutputShape returns the size of each dimension of the result.
func (op ExpandShapeOp) MixedOutputShape() []ir.Mixed {
	return ir.JoinMixed(op.StaticOutputShape(), op.OutputShape())
}

// MixedLow returns how many elements are added before each dimension.
func (op PadOp) MixedLow() []ir.Mixed { return ir.JoinMixed(op.StaticLow(), op.Low()) }

// MixedHigh returns how many elements are added after each dimension.
func (op PadOp) MixedHigh() []ir.Mixed { return ir.JoinMixed(op.StaticHigh(), op.High()) }

// ConstantPadding returns the value of every added element, or nil if it depends on the indices.
// A constant that it returns may lie inside the body.
func (op PadOp) ConstantPadding() *ir.Value {
	body := op.Region().Entry()
	if padding := body.Last().Operand(0); padding.Block() != body || ir.ConstantOf(padding) != nil {
		return padding
	}
	return nil
}

// ConstantIndex returns the dimension that is measured, if it is a constant within the source's rank.
func (op DimOp) ConstantIndex() (int, bool) {
	dim, known := ir.ConstInt64(op.Index())
	return int(dim), known && dim >= 0 && dim < int64(len(shapeOf(op.Source())))
}

// IsSpeculatable implements ir.ConditionallySpeculatable.
func (op DimOp) IsSpeculatable() bool {
	_, inRange := op.ConstantIndex()
	return inRange
}
