package memref

import (
	"slices"
	"strconv"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
)

func castError(op *ir.Op) error {
	return op.Errorf("operand type %v and result type %v are cast incompatible", op.Operand(0).Type(), op.Type())
}

// Verify implements ir.Verifier.
func (op CastOp) Verify() error {
	if !AreCastCompatible(op.Source().Type(), op.Type()) {
		return castError(op.Op)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op MemorySpaceCastOp) Verify() error {
	from, fromRanked := op.Source().Type().(*ir.MemRefType)
	to, toRanked := op.Type().(*ir.MemRefType)
	if fromRanked != toRanked || fromRanked && (from.Layout() != to.Layout() || !slices.Equal(from.Shape(), to.Shape())) {
		return castError(op.Op)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op AssumeAlignmentOp) Verify() error {
	if !isPowerOfTwo(op.Alignment()) {
		return op.Errorf("alignment must be power of 2")
	}
	return nil
}

// ViewSource implements ir.ViewLike.
func (op SubViewOp) ViewSource() *ir.Value { return op.Source() }

// DroppedDims says which of the source's dimensions the result lacks.
func (op SubViewOp) DroppedDims() []bool {
	source := TypeOf(op.Source())
	if source.Rank() == TypeOf(op.Out()).Rank() {
		return make([]bool, source.Rank())
	}
	full, result := SubViewType(source, op.Slice()), TypeOf(op.Out())
	dropped, _ := droppedDims(full, result)
	if other := surplusDims(source, full.Shape(), result); WithoutDims(full, other) == WithoutDims(full, dropped) {
		return other
	}
	return dropped
}

// surplusDims is MLIR's choice, which is not always a valid one: the first unit dimensions whose strides the source has
// more often than the result.
func surplusDims(source *ir.MemRefType, sizes []int64, result *ir.MemRefType) []bool {
	strides, _, _ := source.StridesAndOffset()
	kept, _, _ := result.StridesAndOffset()
	dropped, kept := make([]bool, len(sizes)), slices.Clone(kept)
	for i, stride := range slices.Backward(strides) {
		if at := slices.Index(kept, stride); at >= 0 && sizes[i] != 1 {
			kept = slices.Delete(kept, at, at+1)
		}
	}
	for i, stride := range slices.Backward(strides) {
		if at := slices.Index(kept, stride); at >= 0 && sizes[i] == 1 {
			kept = slices.Delete(kept, at, at+1)
		} else {
			dropped[i] = sizes[i] == 1
		}
	}
	return dropped
}

// Verify implements ir.Verifier.
func (op SubViewOp) Verify() error {
	source, result := TypeOf(op.Source()), TypeOf(op.Out())
	if err := op.VerifyLists(source.Rank(), source.Rank()); err != nil {
		return err
	}
	if err := verifySameSpace(op.Op); err != nil {
		return err
	}
	if !IsStrided(source) {
		return op.Errorf("base type %v is not strided", source)
	}
	full := SubViewType(source, op.Slice())
	if err := shaping.VerifyRankReduced(op.Op, full, result); err != nil {
		return err
	}
	if full != result {
		_, wantOffset, _ := full.StridesAndOffset()
		_, offset, _ := result.StridesAndOffset()
		if _, ok := droppedDims(full, result); !ok || offset != wantOffset {
			return op.Errorf("expected result type to be %v or a rank-reduced version. (mismatch of result layout)", full)
		}
	}
	return op.VerifyInBounds(source.Shape())
}

// ViewSource implements ir.ViewLike.
func (op ReinterpretCastOp) ViewSource() *ir.Value { return op.Source() }

// Verify implements ir.Verifier.
func (op ReinterpretCastOp) Verify() error {
	result := TypeOf(op.Out())
	if err := op.VerifyLists(1, result.Rank()); err != nil {
		return err
	}
	if err := verifySameSpace(op.Op); err != nil {
		return err
	}
	if err := verifySameElem(op.Op); err != nil {
		return err
	}
	strides, offset, _ := result.StridesAndOffset()
	names := [...]string{"offset", "size", "stride"}
	for list, claimed := range [...][]int64{{offset}, result.Shape(), strides} {
		for dim, given := range ir.I64Array.Get(op.Prop(list)) {
			if claimed[dim] != ir.Dynamic && claimed[dim] != given {
				return op.Errorf("expected result type with %s = %s instead of %d in dim = %d", names[list], spell(given), claimed[dim], dim)
			}
		}
	}
	return nil
}

func spell(n int64) string {
	if n == ir.Dynamic {
		return "dynamic"
	}
	return strconv.FormatInt(n, 10)
}

// InferTypes implements ir.TypeInferrer.
func (op ExtractStridedMetadataOp) InferTypes() ([]ir.Type, error) {
	source := TypeOf(op.Source())
	types := slices.Repeat([]ir.Type{ir.Index}, 2+2*source.Rank())
	types[0] = ir.MemRefWith(nil, source.Elem(), nil, source.Space())
	return types, nil
}

// Verify implements ir.Verifier.
func (op CollapseShapeOp) Verify() error {
	source, result, groups := TypeOf(op.Src()), TypeOf(op.Out()), op.Reassociation()
	if err := groups.Verify(op.Op, source, result); err != nil {
		return err
	}
	want := CollapsedType(source, groups)
	if want == nil {
		return op.Errorf("invalid source layout map or collapsing non-contiguous dims")
	}
	if want != result {
		return op.Errorf("expected collapsed type to be %v but found %v", want, result)
	}
	return nil
}

// MixedOutputShape returns the result's sizes.
func (op ExpandShapeOp) MixedOutputShape() []ir.Mixed {
	return ir.JoinMixed(op.StaticOutputShape(), op.OutputShape())
}

// Verify implements ir.Verifier.
func (op ExpandShapeOp) Verify() error {
	source, result, groups := TypeOf(op.Src()), TypeOf(op.Out()), op.Reassociation()
	if err := groups.Verify(op.Op, result, source); err != nil {
		return err
	}
	if want := ExpandedType(source, result.Shape(), groups); want != result {
		return op.Errorf("expected expanded type to be %v but found %v", want, result)
	}
	if err := shaping.VerifyOutputShape(op.Op, op.StaticOutputShape(), op.OutputShape()); err != nil {
		return err
	}
	for i, size := range result.Shape() {
		if size != ir.Dynamic && size != op.StaticOutputShape()[i] {
			return op.Errorf("invalid output shape provided at pos %d", i)
		}
	}
	return nil
}

// Verify implements ir.Verifier.
func (op ReshapeOp) Verify() error {
	if ir.ElemOf(op.Source().Type()) != ir.ElemOf(op.Type()) {
		return op.Errorf("element types of source and destination memref types should be the same")
	}
	if source, ok := op.Source().Type().(*ir.MemRefType); ok && source.Layout() != nil {
		return op.Errorf("source memref type should have identity affine map")
	}
	result, ranked := op.Type().(*ir.MemRefType)
	switch rank := TypeOf(op.Shape()).Shape()[0]; {
	case !ranked:
	case result.Layout() != nil:
		return op.Errorf("result memref type should have identity affine map")
	case rank == ir.Dynamic:
		return op.Errorf("cannot use shape operand with dynamic length to reshape to statically-ranked memref type")
	case rank != int64(result.Rank()):
		return op.Errorf("length of shape operand differs from the result's memref rank")
	}
	return nil
}

// Order returns, for each of the result's dimensions, which of the source's it is.
func (op TransposeOp) Order() []int64 {
	order := make([]int64, op.Permutation().NumResults())
	for i, dim := range op.Permutation().Results() {
		order[i] = int64(dim.Position())
	}
	return order
}

// Verify implements ir.Verifier.
func (op TransposeOp) Verify() error {
	source, result := TypeOf(op.In()), TypeOf(op.Out())
	if !op.Permutation().IsPermutation() {
		return op.Errorf("expected a permutation map")
	}
	if op.Permutation().NumDims() != source.Rank() {
		return op.Errorf("expected a permutation map of same rank as the input")
	}
	strides, offset, _ := result.StridesAndOffset()
	if want := TransposedType(source, op.Order()); want != withStrides(result, result.Shape(), strides, offset) {
		return op.Errorf("result type %v is not equivalent to the canonical transposed input type %v", result, want)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op ViewOp) Verify() error {
	if err := verifyPlainAlike(op.Op, "base"); err != nil {
		return err
	}
	if len(op.Sizes()) != ir.CountDynamic(ir.ShapeOf(op.Type())) {
		return op.Errorf("incorrect number of size operands for type %v", op.Type())
	}
	return nil
}

// DeclaredSizes returns a buffer's sizes if the op that defines it is an allocation or a view that lists them; or nil.
func DeclaredSizes(buffer *ir.Value) []ir.Mixed {
	def := buffer.DefiningOp()
	if ir.Is[AllocOp](def) || ir.Is[AllocaOp](def) {
		return ir.JoinMixed(ir.ShapeOf(buffer.Type()), def.OperandGroup(0))
	}
	if view, ok := ir.As[ViewOp](def); ok {
		return ir.JoinMixed(ir.ShapeOf(buffer.Type()), view.Sizes())
	}
	if subview, ok := ir.As[SubViewOp](def); ok {
		return shaping.Without(subview.MixedSizes(), subview.DroppedDims())
	}
	return nil
}
