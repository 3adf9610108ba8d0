package vector

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A Maskable op may lie in a vector.mask.
type Maskable interface {
	ir.View
	// ExpectedMaskType returns the type that the mask must have.
	ExpectedMaskType() *ir.VectorType
}

func maskLike(v *ir.Value) *ir.VectorType { return TypeOf(v).WithElem(ir.I1).(*ir.VectorType) }

// ExpectedMaskType implements Maskable.
func (op ContractOp) ExpectedMaskType() *ir.VectorType { return OfDims(op.space(), ir.I1) }

// ExpectedMaskType implements Maskable.
func (op GatherOp) ExpectedMaskType() *ir.VectorType { return maskLike(op.Indices()) }

// ExpectedMaskType implements Maskable.
func (op MultiReductionOp) ExpectedMaskType() *ir.VectorType { return maskLike(op.Source()) }

// ExpectedMaskType implements Maskable.
func (op OuterProductOp) ExpectedMaskType() *ir.VectorType { return maskLike(op.Result()) }

// ExpectedMaskType implements Maskable.
func (op ReductionOp) ExpectedMaskType() *ir.VectorType { return maskLike(op.Vector()) }

// MaskAround returns the vector.mask in which an op lies.
func MaskAround(op ir.View) (MaskOp, bool) {
	if parent := op.Operation().Parent(); parent != nil {
		return ir.As[MaskOp](parent)
	}
	return MaskOp{}, false
}

// IsMasked reports whether an op lies in a vector.mask.
func IsMasked(op ir.View) bool {
	_, masked := MaskAround(op)
	return masked
}

// Masked returns the op under the mask, or nil if the region only yields.
func (op MaskOp) Masked() *ir.Op { return op.yield().Prev() }

func (op MaskOp) yield() *ir.Op { return op.MaskRegion().Entry().Last() }

// Verify implements ir.Verifier.
func (op MaskOp) Verify() error {
	masked := op.Masked()
	switch {
	case masked != nil && masked.Prev() != nil:
		return op.Errorf("expects only one operation to mask")
	case len(op.yield().Operands()) != len(op.Results()):
		return op.Errorf("expects number of results to match mask region yielded values")
	case masked != nil && !ir.Is[Maskable](masked):
		return op.Errorf("expects a MaskableOpInterface within the mask region")
	case masked != nil && !slices.Equal(masked.Results(), op.yield().Operands()):
		return op.Errorf("expects all the results from the MaskableOpInterface to match all the values returned by the terminator")
	case !ir.SameTypes(op.yield().Operands(), op.Results()):
		return op.Errorf("expects result type to match maskable operation result type")
	case op.Passthru() == nil:
		return nil
	case masked != nil && !ir.Is[TransferReadOp](masked):
		return op.Errorf("doesn't expect a passthru argument for this maskable operation")
	case len(op.Results()) != 1 || op.Passthru().Type() != op.Type():
		return op.Errorf("expects passthru type to match result type")
	}
	return nil
}

// VerifyRegions implements ir.RegionVerifier.
func (op MaskOp) VerifyRegions() error {
	if masked := op.Masked(); masked != nil {
		if maskable, _ := ir.As[Maskable](masked); maskable.ExpectedMaskType() != op.Mask().Type() {
			return op.Errorf("expects a %v mask for the maskable operation", maskable.ExpectedMaskType())
		}
	}
	return nil
}

// Verify implements ir.Verifier.
func (op CreateMaskOp) Verify() error {
	switch rank := rankOf(op.Result()); {
	case len(op.Operands()) == max(1, rank):
		return nil
	case rank == 0:
		return op.Errorf("must specify exactly one operand for 0-D create_mask")
	}
	return op.Errorf("must specify an operand for each result vector dimension")
}

// maskDims returns the dimensions that a mask's bounds refer to. A 0-d mask has one bound.
func maskDims(t ir.Type) []Dim {
	if dims := DimsOf(t); len(dims) > 0 {
		return dims
	}
	return []Dim{UnitDim}
}

// Verify implements ir.Verifier.
func (op ConstantMaskOp) Verify() error {
	dims, sizes := maskDims(op.Type()), op.MaskDimSizes()
	if len(sizes) != len(dims) {
		return op.Errorf("must specify array attr of size equal vector result rank, or of length 1 for 0-D vectors")
	}
	for i, size := range sizes {
		if size < 0 || size > dims[i].Size {
			return op.Errorf("array attr of size out of bounds of vector result dimension size")
		}
		if dims[i].Scalable && size != 0 && size != dims[i].Size {
			return op.Errorf("only supports 'none set' or 'all set' scalable dimensions")
		}
	}
	if slices.Contains(sizes, 0) && !allEqual(sizes, 0) {
		return op.Errorf("expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim")
	}
	return nil
}
