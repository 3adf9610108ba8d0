package tensor

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/checked"
)

// CanCast reports whether a tensor.cast may go from one type to the other.
func CanCast(from, to ir.Type) bool {
	return ir.IsTensor(from) && ir.IsTensor(to) && ir.ElemOf(from) == ir.ElemOf(to) && ir.CompatiblyShaped(from, to)
}

func verifyCast(op *ir.Op, compatible bool) error {
	if !compatible {
		return op.Errorf("operand type %v and result type %v are cast incompatible", op.Operand(0).Type(), op.Type())
	}
	return nil
}

// Verify implements ir.Verifier.
func (op CastOp) Verify() error { return verifyCast(op.Op, CanCast(op.Source().Type(), op.Type())) }

// Verify implements ir.Verifier.
func (op BitcastOp) Verify() error {
	from, to := op.Source().Type(), op.Type()
	return verifyCast(op.Op, ir.BitWidth(ir.ElemOf(from)) == ir.BitWidth(ir.ElemOf(to)) && ir.CompatiblyShaped(from, to))
}

func verifyReshape(op *ir.Op, groups shaping.Reassociation, expanded, collapsed *ir.Value) error {
	wide, narrow := expanded.Type().(ir.Shaped), collapsed.Type().(ir.Shaped)
	if err := groups.Verify(op, wide, narrow); err != nil {
		return err
	}
	if wide.Elem() != narrow.Elem() {
		return op.Errorf("expected collapsed type to be %v, but got %v", narrow.WithElem(wide.Elem()), narrow)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op CollapseShapeOp) Verify() error {
	return verifyReshape(op.Op, op.Reassociation(), op.Src(), op.Out())
}

// Verify implements ir.Verifier.
func (op ExpandShapeOp) Verify() error {
	if err := shaping.VerifyOutputShape(op.Op, op.StaticOutputShape(), op.OutputShape()); err != nil {
		return err
	}
	return verifyReshape(op.Op, op.Reassociation(), op.Out(), op.Src())
}

// addSizes is Dynamic if either size is, or if the sum overflows.
func addSizes(a, b int64) int64 {
	if sum, fits := checked.Add(a, b); fits && a != ir.Dynamic && b != ir.Dynamic {
		return sum
	}
	return ir.Dynamic
}

// concatShape returns what the inputs' types say of the result's shape, and a dimension in which they clash or -1.
func concatShape(dim int64, inputs []*ir.Value) (shape []int64, clash int) {
	shape = slices.Clone(shapeOf(inputs[0]))
	for _, input := range inputs[1:] {
		for i, size := range shapeOf(input) {
			switch {
			case i == int(dim):
				shape[i] = addSizes(shape[i], size)
			case shape[i] == ir.Dynamic:
				shape[i] = size
			case size != ir.Dynamic && size != shape[i]:
				return shape, i
			}
		}
	}
	return shape, -1
}

// Verify implements ir.Verifier.
func (op ConcatOp) Verify() error {
	inputs, result := op.Inputs(), op.Type().(*ir.TensorType)
	switch {
	case len(inputs) == 0:
		return op.Errorf("requires at least one input")
	case slices.ContainsFunc(inputs, func(v *ir.Value) bool { return len(shapeOf(v)) != result.Rank() }):
		return op.Errorf("rank of concatenated inputs must match result rank")
	case slices.ContainsFunc(inputs, func(v *ir.Value) bool { return ir.ElemOf(v.Type()) != result.Elem() }):
		return op.Errorf("inputs and result element type must match")
	case op.Dim() < 0 || op.Dim() >= int64(result.Rank()):
		return op.Errorf("concatenation dim must be less than the tensor rank")
	}
	shape, clash := concatShape(op.Dim(), inputs)
	if clash >= 0 {
		return op.Errorf("static concatenation size mismatch along non-concatenated dimension %d", clash)
	}
	if !ir.CompatibleShapes(shape, result.Shape()) {
		return op.Errorf("result type %v does not match inferred shape %v static sizes", result, ir.Tensor(shape, result.Elem()))
	}
	return nil
}

// verifyDynamicSizes checks an op that takes a size for each dynamic dimension of its result.
func verifyDynamicSizes(op *ir.Op, sizes []*ir.Value) error {
	if want := ir.CountDynamic(shapeOf(op.Out())); len(sizes) != want {
		return op.Errorf("incorrect number of dynamic sizes, has %d, expected %d", len(sizes), want)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op EmptyOp) Verify() error { return verifyDynamicSizes(op.Op, op.DynamicSizes()) }

// Verify implements ir.Verifier.
func (op SplatOp) Verify() error { return verifyDynamicSizes(op.Op, op.DynamicSizes()) }

// Verify implements ir.Verifier.
func (op GenerateOp) Verify() error { return verifyDynamicSizes(op.Op, op.DynamicExtents()) }

func verifyIndices(op *ir.Op, tensor *ir.Value, indices []*ir.Value) error {
	if rank := len(shapeOf(tensor)); len(indices) != rank {
		return op.Errorf("incorrect number of indices, has %d, expected %d", len(indices), rank)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op ExtractOp) Verify() error { return verifyIndices(op.Op, op.Tensor(), op.Indices()) }

// Verify implements ir.Verifier.
func (op InsertOp) Verify() error { return verifyIndices(op.Op, op.Dest(), op.Indices()) }

// Verify implements ir.Verifier.
func (op FromElementsOp) Verify() error {
	if want := ir.NumElements(shapeOf(op.Out())); int64(len(op.Elements())) != want {
		return op.Errorf("number of operands and types do not match: got %d operands and %d types", len(op.Elements()), want)
	}
	return nil
}

func verifySlice(op shaping.SliceOp, whole, part *ir.Value) error {
	shape := shapeOf(whole)
	if err := op.VerifyLists(len(shape), len(shape)); err != nil {
		return err
	}
	if err := shaping.VerifyRankReduced(op.Op, reshaped(whole, op.SizesShape()), part.Type().(ir.Shaped)); err != nil {
		return err
	}
	return op.VerifyInBounds(shape)
}

// Verify implements ir.Verifier.
func (op ExtractSliceOp) Verify() error { return verifySlice(op.SliceOp, op.Source(), op.Out()) }

// Verify implements ir.Verifier.
func (op InsertSliceOp) Verify() error { return verifySlice(op.SliceOp, op.Dest(), op.Source()) }

// Verify implements ir.Verifier.
func (op ParallelInsertSliceOp) Verify() error {
	if parent := op.Parent(); parent == nil || parent.Name() != "scf.forall.in_parallel" {
		return ir.Errorf(op.Loc(), "expected InParallelOpInterface parent")
	}
	return verifySlice(op.SliceOp, op.Dest(), op.Source())
}

// verifyGathering checks that picked has the type of the parts of whole at the coordinates.
func verifyGathering(op *ir.Op, verb string, dims []int64, whole, coordinates, picked *ir.Value) error {
	shape, batch := shapeOf(whole), shapeOf(coordinates)
	switch {
	case len(dims) == 0:
		return op.Errorf("%s_dims must be non-empty", verb)
	case len(dims) > len(shape):
		return op.Errorf("%s_dims overflow the tensor's rank", verb)
	case len(batch) == 0 || batch[len(batch)-1] != int64(len(dims)):
		return op.Errorf("%s_dims length must match the size of last dimension of indices", verb)
	case !shaping.AreDistinctDims(dims, len(shape)) || !slices.IsSorted(dims):
		return op.Errorf("%s_dims values must be strictly increasing dimensions of the tensor", verb)
	}
	batch = batch[:len(batch)-1]
	units, indexed := slices.Clone(shape), make([]bool, len(shape))
	for _, dim := range dims {
		units[dim], indexed[dim] = 1, true
	}
	full, reduced := reshaped(whole, slices.Concat(batch, units)), reshaped(whole, slices.Concat(batch, shaping.Without(shape, indexed)))
	if t := picked.Type(); t != full && t != reduced {
		return op.Errorf("type mismatch: expected %v or its rank-reduced variant %v (got: %v)", full, reduced, t)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op GatherOp) Verify() error {
	return verifyGathering(op.Op, "gather", op.GatherDims(), op.Source(), op.Indices(), op.Out())
}

// Verify implements ir.Verifier.
func (op ScatterOp) Verify() error {
	if !op.Unique() {
		return op.Errorf("requires 'unique' attribute to be set")
	}
	return verifyGathering(op.Op, "scatter", op.ScatterDims(), op.Dest(), op.Indices(), op.Source())
}

// Verify implements ir.Verifier.
func (op ReshapeOp) Verify() error {
	source, result := op.Source().Type().(ir.Shaped), op.Type().(ir.Shaped)
	switch length := shapeOf(op.Shape())[0]; {
	case source.Elem() != result.Elem():
		return op.Errorf("element types of source and destination tensor types should be the same")
	case !result.HasRank():
		return nil
	case ir.HasStaticShape(source) && ir.HasStaticShape(result) && ir.NumElements(source.Shape()) != ir.NumElements(result.Shape()):
		return op.Errorf("source and destination tensor should have the same number of elements")
	case length == ir.Dynamic:
		return op.Errorf("cannot use shape operand with dynamic length to reshape to statically-ranked tensor type")
	case length != int64(len(result.Shape())):
		return op.Errorf("length of shape operand differs from the result's tensor rank")
	}
	return nil
}

func paddedShape(shape, low, high []int64) []int64 {
	padded := make([]int64, len(shape))
	for i, size := range shape {
		padded[i] = addSizes(addSizes(size, low[i]), high[i])
	}
	return padded
}

// Verify implements ir.Verifier.
func (op PadOp) Verify() error {
	source, result, low, high := op.Source().Type().(*ir.TensorType), shapeOf(op.Out()), op.StaticLow(), op.StaticHigh()
	if len(low) != source.Rank() || len(high) != source.Rank() || ir.CountDynamic(low) != len(op.Low()) || ir.CountDynamic(high) != len(op.High()) {
		return op.Errorf("expected a low and a high padding for each dimension of %v", source)
	}
	shape := paddedShape(source.Shape(), low, high)
	if !slices.EqualFunc(shape, result, func(want, got int64) bool { return want == got || want == ir.Dynamic }) {
		return op.Errorf("specified type %v does not match the inferred type %v", op.Type(), source.WithShape(shape))
	}
	return nil
}

// verifyElementBody checks a body that computes an element of the op's result from its indices.
func verifyElementBody(op *ir.Op) error {
	body, result := op.Regions()[0].Entry(), op.Type().(*ir.TensorType)
	switch {
	case len(body.Args()) != result.Rank():
		return op.Errorf("expected the block to have %d arguments", result.Rank())
	case slices.ContainsFunc(body.Args(), func(arg *ir.Value) bool { return arg.Type() != ir.Index }):
		return op.Errorf("all body arguments must be index")
	case body.Last().Operand(0).Type() != result.Elem():
		return op.Errorf("expected yield type to match shape element type")
	}
	return nil
}

// VerifyRegions implements ir.RegionVerifier.
func (op GenerateOp) VerifyRegions() error { return verifyElementBody(op.Op) }

// VerifyRegions implements ir.RegionVerifier.
func (op PadOp) VerifyRegions() error { return verifyElementBody(op.Op) }
