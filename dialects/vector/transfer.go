package vector

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
)

// A Transfer is a vector.transfer_read or a vector.transfer_write.
type Transfer interface {
	Maskable
	Base() *ir.Value
	Indices() []*ir.Value
	// Vector returns the value that is read or written.
	Vector() *ir.Value
	// Mask returns the op's own mask, or nil. A vector.mask may lie around an op that has none.
	Mask() *ir.Value
	SetMask(mask *ir.Value)
	// PermutationMap gives, for each dimension of the vector, that of the base along which it runs, or 0 to broadcast.
	PermutationMap() *affine.Map
	InBounds() []bool
	MayBeOutOfBounds() bool
	HasBroadcastDim() bool
}

type transfer struct{ *ir.Op }

var transferBase = ir.TypeConstraint{In: ir.InRankedMemRef | ir.InRankedTensor}

func (op transfer) permutation() *affine.Map { return ir.MapProp.Get(op.Prop(0)) }
func (op transfer) inBounds() []bool         { return ir.BoolList.Get(op.Prop(1)) }

// SetMask gives the op a mask of its own, or none if mask is nil.
func (op transfer) SetMask(mask *ir.Value) {
	op.SetOperandGroup(len(op.Def().Operands)-1, ir.NoneOrOne(mask)...)
}

// MayBeOutOfBounds reports whether some dimension is not promised to stay inside the base.
func (op transfer) MayBeOutOfBounds() bool { return slices.Contains(op.inBounds(), false) }

// HasBroadcastDim reports whether the vector repeats along some dimension.
func (op transfer) HasBroadcastDim() bool {
	return slices.ContainsFunc(op.permutation().Results(), isBroadcast)
}

func isBroadcast(e affine.Expr) bool { return e.IsConst(0) }

func onTensor(op Transfer) bool { return ir.IsTensor(op.Base().Type()) }

// MinorIdentityMap returns the permutation map that lays a vector over the last dimensions of base, or nil if it has too few.
func MinorIdentityMap(base ir.Shaped, vector *ir.VectorType) *affine.Map {
	baseRank, rank := len(base.Shape()), vector.Rank()-len(ir.ShapeOf(base.Elem()))
	switch {
	case baseRank == 0 && rank == 1 && slices.Equal(vector.Shape(), []int64{1}):
		return affine.ConstantMap(0)
	case rank < 0 || rank > baseRank:
		return nil
	}
	return affine.MinorIdentity(baseRank, rank)
}

// TransferMaskType returns the type of a transfer's mask, whose dimensions are in the order of the base's.
func TransferMaskType(vector *ir.VectorType, permutation *affine.Map) *ir.VectorType {
	var mask []Dim
	dims := DimsOf(vector)
	for d := range permutation.NumDims() {
		if i := slices.Index(permutation.Results(), affine.Dim(d)); i >= 0 {
			mask = append(mask, dims[i])
		}
	}
	if mask == nil {
		mask = []Dim{UnitDim}
	}
	return OfDims(mask, ir.I1)
}

// Vector implements Transfer.
func (op TransferWriteOp) Vector() *ir.Value { return op.ValueToStore() }

// ExpectedMaskType implements Maskable.
func (op TransferReadOp) ExpectedMaskType() *ir.VectorType {
	return TransferMaskType(TypeOf(op.Vector()), op.PermutationMap())
}

// ExpectedMaskType implements Maskable.
func (op TransferWriteOp) ExpectedMaskType() *ir.VectorType {
	return TransferMaskType(TypeOf(op.Vector()), op.PermutationMap())
}

// DestinationInits implements ir.DestinationStyle.
func (TransferReadOp) DestinationInits() []*ir.Value { return nil }

// DestinationInits implements ir.DestinationStyle.
func (op TransferWriteOp) DestinationInits() []*ir.Value { return op.Operands()[1:2] }

// IsSpeculatable implements ir.ConditionallySpeculatable.
func (op TransferReadOp) IsSpeculatable() bool { return onTensor(op) }

// IsSpeculatable implements ir.ConditionallySpeculatable.
func (op TransferWriteOp) IsSpeculatable() bool { return onTensor(op) }

// ReportEffects implements ir.EffectReporter.
func (op TransferReadOp) ReportEffects(report func(ir.Effect, *ir.Value)) {
	if !onTensor(op) {
		report(ir.Read, op.Base())
	}
}

// ReportEffects implements ir.EffectReporter.
func (op TransferWriteOp) ReportEffects(report func(ir.Effect, *ir.Value)) {
	if !onTensor(op) {
		report(ir.Write, op.Base())
	}
}

// Verify implements ir.Verifier.
func (op TransferReadOp) Verify() error {
	if err := verifyTransfer(op); err != nil {
		return err
	}
	if op.Padding().Type() != ir.ElemOf(op.Base().Type()) {
		return op.Errorf("requires formal padding and source of the same elemental type")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op TransferWriteOp) Verify() error {
	if err := verifyTransfer(op); err != nil {
		return err
	}
	if op.HasBroadcastDim() {
		return op.Errorf("should not have broadcast dimensions")
	}
	return verifyUpdatedTensor(op.Op, op.Base())
}

// verifyUpdatedTensor checks that an op which writes to base has a result just if that is a tensor.
func verifyUpdatedTensor(op *ir.Op, base *ir.Value) error {
	if result := ir.FirstOrNil(op.Results()); ir.IsTensor(base.Type()) != (result != nil) || result != nil && result.Type() != base.Type() {
		return op.Errorf("expected a result of the type of its base if that is a tensor, and otherwise none")
	}
	return nil
}

func verifyTransfer(view Transfer) error {
	op, permutation := view.Operation(), view.PermutationMap()
	switch rank := rankOf(view.Base()); {
	case !transferBase.Accepts(view.Base().Type()):
		return op.Errorf("requires source to be a memref or ranked tensor type")
	case len(view.Indices()) != rank:
		return op.Errorf("requires %d indices", rank)
	case op.Attrs().Get("masked") != nil:
		return op.Errorf("masked attribute has been removed. Use in_bounds instead")
	}
	if err := verifyTransferElements(view); err != nil {
		return err
	}
	switch {
	case permutation.NumSymbols() != 0:
		return op.Errorf("requires permutation_map without symbols")
	case permutation.NumDims() != rankOf(view.Base()):
		return op.Errorf("requires a permutation_map with input dims of the same rank as the source type")
	case view.Mask() != nil && view.Mask().Type() != view.ExpectedMaskType():
		return op.Errorf("inferred mask type (%v) and mask operand type (%v) don't match", view.ExpectedMaskType(), view.Mask().Type())
	case len(view.InBounds()) != permutation.NumResults():
		return op.Errorf("expects the in_bounds attr of same rank as permutation_map results: %v vs inBounds of size: %d",
			ir.AffineMap(permutation), len(view.InBounds()))
	}
	for i, result := range permutation.Results() {
		if _, isDim := result.AsDim(); !isDim && !isBroadcast(result) {
			return op.Errorf("requires a projected permutation_map (at most one dim or the zero constant can appear in each result)")
		} else if isDim && slices.Contains(permutation.Results()[:i], result) {
			return op.Errorf("requires a permutation_map that is a permutation (found one dim used more than once)")
		}
	}
	return nil
}

func verifyTransferElements(view Transfer) error {
	op, vector, elem := view.Operation(), TypeOf(view.Vector()), ir.ElemOf(view.Base().Type())
	nested := ir.Isa[*ir.VectorType](elem)
	switch unit, rank := rowBits(elem), vector.Rank()-len(ir.ShapeOf(elem)); {
	case ir.Isa[*ir.ComplexType](elem) || ir.Isa[ir.Shaped](elem) && !nested:
		return op.Errorf("requires source to have a valid vector element type, or a vector of one")
	case unit != 0 && rowBits(vector)%unit != 0:
		return op.Errorf("requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of %s",
			[...]string{"the source element type", "the minor 1-D vector of the source"}[min(1, len(ir.ShapeOf(elem)))])
	case rank < 0:
		return op.Errorf("requires source vector element and vector result ranks to match")
	case view.PermutationMap().NumResults() != rank:
		return op.Errorf("requires a permutation_map with result dims of the same rank as the vector type")
	case nested && view.Mask() != nil:
		return op.Errorf("does not support masks with vector element type")
	}
	return nil
}

// rowBits returns the width of a scalar, or of a vector's innermost row. It is 0 where only a target could tell.
func rowBits(t ir.Type) int64 {
	bits := int64(ir.BitWidth(ir.ElemOf(t)))
	if shape := ir.ShapeOf(t); len(shape) > 0 {
		bits *= shape[len(shape)-1]
	}
	return bits
}
