package tt

import (
	"slices"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/ir"
)

func shapeOf(v *ir.Value) []int64 { return ir.ShapeOf(v.Type()) }

func tensorOf(v *ir.Value) *ir.TensorType { return v.Type().(*ir.TensorType) }

func elemOf(v *ir.Value) ir.Type { return ir.ElemOf(v.Type()) }

// A rearrangement gives its one operand's elements another shape.
var rearrangement = ir.OpDef{
	Like:     &pure,
	Operands: []ir.ValueDef{{Name: "src", Type: &anyTensor}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyTensor}},
	Flags:    ir.SameOperandsAndResultElementType,
	Format:   srcToResult,
}

var splatOp = ir.OpDef{
	Name:     "tt.splat",
	Doc:      "Fills a tensor with one scalar, or with the element of a tensor of rank 0.",
	Example:  "%t = tt.splat %x : f32 -> tensor<8xf32>",
	Like:     &rearrangement,
	Operands: []ir.ValueDef{{Name: "src", Type: &anyLike}},
}

// Verify implements ir.Verifier.
func (op SplatOp) Verify() error {
	if len(shapeOf(op.Src())) > 0 {
		return op.Errorf("source must be a scalar or a tensor of rank 0, but got %v", op.Src().Type())
	}
	return nil
}

var unsplatOp = ir.OpDef{
	Name:     "tt.unsplat",
	Doc:      "Gives the only element of a tensor.",
	Example:  "%x = tt.unsplat %t : tensor<1x1xf32>",
	Like:     &pure,
	Operands: []ir.ValueDef{{Name: "src", Type: &anyTensor}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyElem}},
	Format:   "$src attr-dict `:` type($src)",
}

// InferTypes implements ir.TypeInferrer.
func (op UnsplatOp) InferTypes() ([]ir.Type, error) { return []ir.Type{elemOf(op.Src())}, nil }

// Verify implements ir.Verifier.
func (op UnsplatOp) Verify() error {
	if ir.NumElements(shapeOf(op.Src())) != 1 {
		return ir.Errorf(op.Loc(), "source tensor must have exactly one element")
	}
	return nil
}

var makeRangeOp = ir.OpDef{
	Name:    "tt.make_range",
	Doc:     "Gives the integers from start up to, but not including, end.",
	Example: "%r = tt.make_range {end = 8 : i32, start = 0 : i32} : tensor<8xi32>",
	Like:    &pure,
	Results: []ir.ValueDef{{Name: "result", Type: &intTensor}},
	Props:   []ir.PropDef{{Name: "start", Attr: &ir.I32Prop}, {Name: "end", Attr: &ir.I32Prop}},
	Format:  "attr-dict `:` type($result)",
}

// Verify implements ir.Verifier.
func (op MakeRangeOp) Verify() error {
	switch start, end, shape := op.Start(), op.End(), shapeOf(op.Out()); {
	case start >= end:
		return op.Errorf("start must be less than end")
	case len(shape) != 1:
		return op.Errorf("return type must be a 1D tensor")
	case shape[0] != end-start:
		return op.Errorf("number of elements in returned tensor, %d, must match size of range [%d, %d), which has %d elements", shape[0], start, end, end-start)
	case elemOf(op.Out()) != ir.I32:
		return op.Errorf("returned tensor must have i32 elements")
	}
	return nil
}

var expandDimsOp = ir.OpDef{
	Name:    "tt.expand_dims",
	Doc:     "Inserts a dimension of size 1.",
	Example: "%column = tt.expand_dims %t {axis = 1 : i32} : tensor<8xf32> -> tensor<8x1xf32>",
	Like:    &rearrangement,
	Props:   []ir.PropDef{{Name: "axis", Attr: &ir.I32Prop}},
}

// InferTypes implements ir.TypeInferrer.
func (op ExpandDimsOp) InferTypes() ([]ir.Type, error) {
	src, axis := tensorOf(op.Src()), op.Axis()
	if axis < 0 || axis > int64(src.Rank()) {
		return nil, op.Errorf("axis %d is out of bounds for operand rank %d", axis, src.Rank())
	}
	return []ir.Type{src.WithShape(slices.Insert(slices.Clip(src.Shape()), int(axis), 1))}, nil
}

var broadcastOp = ir.OpDef{
	Name:    "tt.broadcast",
	Doc:     "Repeats a tensor along its dimensions of size 1.",
	Example: "%rows = tt.broadcast %row : tensor<1x8xf32> -> tensor<4x8xf32>",
	Like:    &rearrangement,
}

// Verify implements ir.Verifier.
func (op BroadcastOp) Verify() error {
	from, to := shapeOf(op.Src()), shapeOf(op.Out())
	if len(from) != len(to) {
		return ir.Errorf(op.Loc(), "rank of source must be same as rank of result")
	}
	for i, size := range from {
		if size != 1 && size != to[i] {
			return ir.Errorf(op.Loc(), "Different dimensions at index %d between source and result.  Broadcast requires the source dimension to be 1.", i)
		}
	}
	return nil
}

var reshapeOp = ir.OpDef{
	Name:    "tt.reshape",
	Doc:     "Gives the elements another shape, in row-major order unless allow_reorder permits any.",
	Example: "%flat = tt.reshape %t allow_reorder : tensor<4x8xf32> -> tensor<32xf32>",
	Like:    &rearrangement,
	Props: []ir.PropDef{
		{Name: "allow_reorder", Attr: &ir.UnitProp, Optional: true},
		{Name: "efficient_layout", Attr: &ir.UnitProp, Optional: true},
	},
	Format: "$src (`allow_reorder` $allow_reorder^)? (`efficient_layout` $efficient_layout^)? attr-dict `:` type($src) `->` type($result)",
}

// Verify implements ir.Verifier.
func (op ReshapeOp) Verify() error {
	if ir.NumElements(shapeOf(op.Src())) != ir.NumElements(shapeOf(op.Out())) {
		return ir.Errorf(op.Loc(), "number of src and dst elements of reshape must be the same")
	}
	return nil
}

var transOp = ir.OpDef{
	Name:    "tt.trans",
	Doc:     "Permutes dimensions: the result's dimension i is the source's dimension order[i].",
	Example: "%u = tt.trans %t {order = array<i32: 1, 0>} : tensor<4x8xf32> -> tensor<8x4xf32>",
	Like:    &rearrangement,
	Props:   []ir.PropDef{{Name: "order", Attr: &ir.I32Array}},
}

func (op TransOp) permutedShape() ([]int64, error) {
	from, order := shapeOf(op.Src()), op.Order()
	if len(order) != len(from) {
		return nil, ir.Errorf(op.Loc(), "order must have the same size as the rank of the operand and result")
	}
	shape := make([]int64, len(order))
	for i, dim := range order {
		if dim < 0 || dim >= int64(len(from)) || slices.Contains(order[:i], dim) {
			return nil, ir.Errorf(op.Loc(), "order must be a permutation of [0, ..., rank - 1]")
		}
		shape[i] = from[dim]
	}
	return shape, nil
}

// InferTypes implements ir.TypeInferrer.
func (op TransOp) InferTypes() ([]ir.Type, error) {
	shape, err := op.permutedShape()
	return []ir.Type{tensorOf(op.Src()).WithShape(shape)}, err
}

// Verify implements ir.Verifier.
func (op TransOp) Verify() error {
	shape, err := op.permutedShape()
	if err == nil && !slices.Equal(shape, shapeOf(op.Out())) {
		return ir.Errorf(op.Loc(), "result shape must match the permutation of the source shape")
	}
	return err
}

var pairing = ir.OpDef{
	Like:     &bounded,
	Operands: []ir.ValueDef{{Name: "lhs", Type: &anyTensor}, {Name: "rhs", Type: &anyTensor}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyTensor}},
	Flags:    ir.NoEffect | ir.SameTypeOperands,
	Format:   "$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)",
}

var joinOp = ir.OpDef{
	Name:    "tt.join",
	Doc:     "Pairs two tensors along a new last dimension.",
	Example: "%pairs = tt.join %a, %b : tensor<8xf32> -> tensor<8x2xf32>",
	Like:    &pairing,
	Flags:   ir.Speculatable,
}

// Verify implements ir.Verifier.
func (op JoinOp) Verify() error {
	if want, got := append(slices.Clip(shapeOf(op.Lhs())), 2), shapeOf(op.Out()); !slices.Equal(want, got) {
		return op.Errorf("result shape must be (%s), but got %s", commaSeparated(want), commaSeparated(got))
	}
	if elemOf(op.Lhs()) != elemOf(op.Out()) {
		return op.Errorf("result element type must match the input element type")
	}
	return nil
}

func commaSeparated(numbers []int64) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.FormatInt(n, 10)
	}
	return strings.Join(words, ", ")
}

var catOp = ir.OpDef{
	Name:    "tt.cat",
	Doc:     "Gives all the elements of two tensors, in any order. Strata puts the first tensor's first.",
	Example: "%both = tt.cat %a, %b : tensor<8xf32> -> tensor<16xf32>",
	Like:    &pairing,
	Flags:   ir.SameOperandsAndResultElementType,
}

var splitOp = ir.OpDef{
	Name:     "tt.split",
	Doc:      "Separates a tensor along its last dimension, which has size 2.",
	Example:  "%a, %b = tt.split %pairs : tensor<8x2xf32> -> tensor<8xf32>",
	Like:     &pure,
	Operands: []ir.ValueDef{{Name: "src", Type: &anyTensor}},
	Results:  []ir.ValueDef{{Name: "outLHS", Type: &anyTensor}, {Name: "outRHS", Type: &anyTensor}},
	Traits:   []ir.Trait{ir.SameType{"outLHS", "outRHS"}},
	Format:   "$src attr-dict `:` type($src) `->` type($outLHS)",
}

// InferTypes implements ir.TypeInferrer.
func (op SplitOp) InferTypes() ([]ir.Type, error) {
	src := tensorOf(op.Src())
	last := src.Rank() - 1
	if last < 0 || src.Shape()[last] != 2 {
		return nil, ir.Errorf(op.Loc(), "last dimension of input tensor must be 2")
	}
	half := src.WithShape(src.Shape()[:last])
	return []ir.Type{half, half}, nil
}

var gatherOp = ir.OpDef{
	Name:     "tt.gather",
	Doc:      "Picks elements along one axis, at the positions that a tensor of indices gives.",
	Example:  "%picked = tt.gather %t[%i] {axis = 0 : i32} : (tensor<8xf32>, tensor<4xi32>) -> tensor<4xf32>",
	Like:     &pure,
	Operands: []ir.ValueDef{{Name: "src", Type: &anyTensor}, {Name: "indices", Type: &intTensor}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyTensor}},
	Props:    []ir.PropDef{{Name: "axis", Attr: &ir.I32Prop}, {Name: "efficient_layout", Attr: &ir.UnitProp, Optional: true}},
	Format:   "$src `[` $indices `]` attr-dict `:` functional-type(operands, results)",
}

// InferTypes implements ir.TypeInferrer.
func (op GatherOp) InferTypes() ([]ir.Type, error) {
	return []ir.Type{tensorOf(op.Indices()).WithElem(elemOf(op.Src()))}, nil
}

// Verify implements ir.Verifier.
func (op GatherOp) Verify() error {
	src, indices, axis := shapeOf(op.Src()), shapeOf(op.Indices()), op.Axis()
	switch {
	case !slices.Equal(indices, shapeOf(op.Out())):
		return op.Errorf("indices and output shapes must match")
	case elemOf(op.Src()) != elemOf(op.Out()):
		return op.Errorf("input and output element types must match")
	case len(src) != len(indices):
		return op.Errorf("input and indices ranks must match")
	case axis < 0 || axis >= int64(len(src)):
		return op.Errorf("gather dimension must be less than the input rank")
	}
	for dim, size := range indices {
		if int64(dim) != axis && size != src[dim] {
			return op.Errorf("indices dimension %d must match the corresponding input dimension", dim)
		}
	}
	return nil
}

var histogramOp = ir.OpDef{
	Name:     "tt.histogram",
	Doc:      "Counts, for each position k of the result, the unmasked elements that equal k.",
	Example:  "%counts = tt.histogram %t, %mask : tensor<64xi32> -> tensor<8xi32>",
	Like:     &pure,
	Operands: []ir.ValueDef{{Name: "src", Type: &intTensor}, {Name: "mask", Type: &boolLike, Arity: ir.Optional}},
	Results:  []ir.ValueDef{{Name: "result", Type: &intTensor}},
	Traits:   []ir.Trait{ir.TypeFrom{To: "mask", From: "src", Derive: ir.BoolLike, Summary: "mask type matches src type"}},
	Format:   "$src (`,` $mask^)? attr-dict `:` type($src) `->` type($result)",
}
