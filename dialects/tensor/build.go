package tensor

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
)

func shapeOf(v *ir.Value) []int64 { return ir.ShapeOf(v.Type()) }

// reshaped returns v's type with another shape.
func reshaped(v *ir.Value, shape []int64) ir.Shaped { return v.Type().(ir.Shaped).WithShape(shape) }

// Empty builds a tensor.empty of a static shape.
func Empty(b ir.Site, shape []int64, elem ir.Type) *ir.Value {
	return NewEmpty(b, ir.Tensor(shape, elem), nil).Out()
}

// EmptyOfSizes builds a tensor.empty whose sizes may be values.
func EmptyOfSizes(b ir.Site, sizes []ir.Mixed, elem ir.Type) *ir.Value {
	shape, dynamic := ir.SplitMixed(sizes)
	return NewEmpty(b, ir.Tensor(shape, elem), dynamic).Out()
}

// CastTo returns v as a tensor of type t, through a tensor.cast unless it has that type already.
func CastTo(b ir.Site, t ir.Type, v *ir.Value) *ir.Value {
	if v.Type() == t {
		return v
	}
	return NewCast(b, t, v).Out()
}

// FromElements builds the tensor of rank 1 that holds the elements, of which there is at least one.
func FromElements(b ir.Site, elements ...*ir.Value) *ir.Value {
	return NewFromElements(b, ir.Tensor([]int64{int64(len(elements))}, elements[0].Type()), elements).Out()
}

// NewExtractSlice builds tensor.extract_slice. A nil result type keeps every dimension.
func NewExtractSlice(b ir.Site, result ir.Type, source *ir.Value, slice shaping.Slice) (op ExtractSliceOp) {
	if result == nil {
		result = reshaped(source, shaping.Statics(slice.Sizes))
	}
	op.Op = slice.AddTo(ir.Begin(b, &ExtractSliceKind).Returns(result).Group(source)).Finish()
	return op
}

// NewInsertSlice builds tensor.insert_slice.
func NewInsertSlice(b ir.Site, source, dest *ir.Value, slice shaping.Slice) (op InsertSliceOp) {
	op.Op = slice.AddTo(ir.Begin(b, &InsertSliceKind).Returns(dest.Type()).Group(source).Group(dest)).Finish()
	return op
}

// NewParallelInsertSlice builds tensor.parallel_insert_slice.
func NewParallelInsertSlice(b ir.Site, source, dest *ir.Value, slice shaping.Slice) (op ParallelInsertSliceOp) {
	op.Op = slice.AddTo(ir.Begin(b, &ParallelInsertSliceKind).Group(source).Group(dest)).Finish()
	return op
}

// CollapseShape builds a tensor.collapse_shape, and works out its type.
func CollapseShape(b ir.Site, src *ir.Value, groups shaping.Reassociation) *ir.Value {
	return NewCollapseShape(b, reshaped(src, groups.Collapse(shapeOf(src))), src, groups).Out()
}

// ExpandShape builds a tensor.expand_shape to the given sizes; ir.MixedInts makes them from a static shape.
func ExpandShape(b ir.Site, src *ir.Value, groups shaping.Reassociation, sizes []ir.Mixed) *ir.Value {
	shape, dynamic := ir.SplitMixed(sizes)
	return NewExpandShape(b, reshaped(src, shape), src, dynamic, groups, shape).Out()
}

// Concat builds a tensor.concat, and works out its type.
func Concat(b ir.Site, dim int64, inputs ...*ir.Value) *ir.Value {
	shape, _ := concatShape(dim, inputs)
	return NewConcat(b, ir.Tensor(shape, ir.ElemOf(inputs[0].Type())), inputs, dim).Out()
}

// An ElementFunc builds the ops that compute an element from its indices.
type ElementFunc func(indices []*ir.Value) *ir.Value

// Generate builds a tensor.generate with its body.
func Generate(b ir.Site, t ir.Type, dynamicSizes []*ir.Value, element ElementFunc) GenerateOp {
	op := NewGenerate(b, t, dynamicSizes)
	buildBody(b, op.Op, element)
	return op
}

// NewPad builds a tensor.pad with no body yet. A nil result type is worked out.
func NewPad(b ir.Site, result ir.Type, source *ir.Value, low, high []ir.Mixed) PadOp {
	staticLow, dynamicLow := ir.SplitMixed(low)
	staticHigh, dynamicHigh := ir.SplitMixed(high)
	if result == nil {
		result = ir.Tensor(paddedShape(shapeOf(source), staticLow, staticHigh), ir.ElemOf(source.Type()))
	}
	return newPad(b, result, source, dynamicLow, dynamicHigh, staticLow, staticHigh)
}

// Pad builds a tensor.pad that adds copies of one value. A nil result type is worked out.
func Pad(b ir.Site, result ir.Type, source *ir.Value, low, high []ir.Mixed, padding *ir.Value) PadOp {
	op := NewPad(b, result, source, low, high)
	buildBody(b, op.Op, func([]*ir.Value) *ir.Value { return padding })
	return op
}

func buildBody(site ir.Site, op *ir.Op, element ElementFunc) {
	body := op.Regions()[0].AddBlock(slices.Repeat([]ir.Type{ir.Index}, len(shapeOf(op.Out())))...)
	ir.BuilderOf(site).Within(ir.AtEnd(body), func() { NewYield(site, element(body.Args())) })
}
