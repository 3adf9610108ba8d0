// Package vector declares the ops that build, rearrange, reduce, load and store n-dimensional vectors.
package vector

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
)

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the vector dialect.
type Dialect struct{}

// MaterializeConstant implements ir.ConstantMaterializer.
func (Dialect) MaterializeConstant(b *ir.Builder, value ir.Attr, t ir.Type) *ir.Op {
	return arith.Dialect{}.MaterializeConstant(b, value, t)
}

// PoisonIndex is the position that makes the result of an extract, an insert or a shuffle poison.
const PoisonIndex = -1

var combiningKinds = ir.Enum[CombiningKind]{Name: "vector.kind", Cases: []ir.EnumCase{
	{Keyword: "add"}, {Keyword: "mul", Value: 1}, {Keyword: "minui", Value: 2}, {Keyword: "minsi", Value: 3},
	{Keyword: "minnumf", Value: 4}, {Keyword: "maxui", Value: 5}, {Keyword: "maxsi", Value: 6}, {Keyword: "maxnumf", Value: 7},
	{Keyword: "and", Value: 8}, {Keyword: "or", Value: 9}, {Keyword: "xor", Value: 10},
	{Keyword: "minimumf", Value: 11}, {Keyword: "maximumf", Value: 12},
}}

var iteratorType = ir.Enum[IteratorType]{Name: "vector.iterator_type", Cases: []ir.EnumCase{
	{Keyword: "parallel"}, {Keyword: "reduction", Value: 1},
}}

var iteratorList = ir.AttrKind[[]IteratorType]{
	Summary: "Iterator type should be an enum.",
	Is:      func(a ir.Attr) bool { return ir.IsArrayOf(a, iteratorType.Accepts) },
	Decode:  func(a ir.Attr) []IteratorType { return ir.DecodeArray(a, iteratorType.Get) },
	Encode:  func(v []IteratorType) ir.Attr { return ir.ArrayOf(v, iteratorType.Make) },
}

var punctuations = ir.Enum[Punctuation]{Name: "vector.punctuation", Cases: []ir.EnumCase{
	{Keyword: "no_punctuation", Go: "None"}, {Keyword: "newline", Value: 1}, {Keyword: "comma", Value: 2},
	{Keyword: "open", Value: 3}, {Keyword: "close", Value: 4},
}}

var (
	vectorWithDims = ir.TypeConstraint{Summary: "vector of any type values", In: ir.InVector, Is: hasDims}
	fixedVector    = ir.TypeConstraint{Summary: "fixed-length vector of any type values", In: ir.InVector, Is: isFixed}
	floatVector    = ir.TypeConstraint{Summary: "vector of floating-point values", In: ir.InVector, Elem: &ir.AnyFloat}
	boolVector     = ir.TypeConstraint{Summary: "vector of 1-bit signless integer values", In: ir.InVector, Elem: &ir.OnlyI1}
	maskVector     = ir.TypeConstraint{Summary: "vector of 1-bit signless integer values", In: ir.InVector, Elem: &ir.OnlyI1, Is: hasDims}
)

func hasDims(t ir.Type) bool { return len(ir.ShapeOf(t)) > 0 }
func isFixed(t ir.Type) bool { return !isScalable(t) }

func isScalable(t ir.Type) bool {
	vector, ok := t.(*ir.VectorType)
	return ok && vector.IsScalable()
}

func isVector(v *ir.Value) bool { return ir.Isa[*ir.VectorType](v.Type()) }

// TypeOf returns the type of a value that is a vector.
func TypeOf(v *ir.Value) *ir.VectorType { return v.Type().(*ir.VectorType) }

// rankOf returns the rank of a shaped value, and 0 for a scalar.
func rankOf(v *ir.Value) int { return len(ir.ShapeOf(v.Type())) }

// A Dim is one dimension of a vector.
type Dim struct {
	Size     int64
	Scalable bool
}

// UnitDim is a fixed dimension of one element.
var UnitDim = Dim{Size: 1}

// DimsOf returns a fresh list of a vector's dimensions, and nil for any other type.
func DimsOf(t ir.Type) []Dim {
	vector, ok := t.(*ir.VectorType)
	if !ok {
		return nil
	}
	dims := make([]Dim, vector.Rank())
	for i, size := range vector.Shape() {
		dims[i] = Dim{size, vector.IsScalable() && vector.ScalableDims()[i]}
	}
	return dims
}

// OfDims returns the vector type with the given dimensions.
func OfDims(dims []Dim, elem ir.Type) *ir.VectorType {
	shape, scalable := make([]int64, len(dims)), make([]bool, len(dims))
	for i, d := range dims {
		shape[i], scalable[i] = d.Size, d.Scalable
	}
	return ir.ScalableVector(shape, scalable, elem)
}

// vectorOrScalar is OfDims, but gives elem itself for no dimensions.
func vectorOrScalar(dims []Dim, elem ir.Type) ir.Type {
	if len(dims) == 0 {
		return elem
	}
	return OfDims(dims, elem)
}

// DropLeadingDims returns t without its first n dimensions.
func DropLeadingDims(t *ir.VectorType, n int) *ir.VectorType {
	return OfDims(DimsOf(t)[n:], t.Elem())
}

func sameShape(a, b *ir.Value) bool { return slices.Equal(ir.ShapeOf(a.Type()), ir.ShapeOf(b.Type())) }

func allEqual[T comparable](items []T, want T) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return item != want })
}
