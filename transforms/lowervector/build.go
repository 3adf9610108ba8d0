package lowervector

import (
	"cmp"
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/ub"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
)

func dimsOf(v *ir.Value) []vector.Dim { return vector.DimsOf(v.Type()) }
func shapeOf(v *ir.Value) []int64     { return ir.ShapeOf(v.Type()) }
func rankOf(v *ir.Value) int          { return len(shapeOf(v)) }
func isVector(v *ir.Value) bool       { return ir.Isa[*ir.VectorType](v.Type()) }

// withDims returns the type of a vector with v's elements and other dimensions.
func withDims(v *ir.Value, dims ...vector.Dim) *ir.VectorType {
	return vector.OfDims(dims, ir.ElemOf(v.Type()))
}

// CanUnroll reports whether the positions in some dimensions are few enough to get an op or a constant each.
func CanUnroll(dims []vector.Dim) bool { return vector.HaveAtMost(dims, 1<<20) }

// hasRows reports whether v can be unrolled to vectors of one dimension fewer.
func hasRows(v *ir.Value) bool { return rankOf(v) > 1 && CanUnroll(dimsOf(v)[:1]) }

func rowType(v *ir.Value) *ir.VectorType { return vector.DropLeadingDims(vector.TypeOf(v), 1) }

func zeros(site ir.Site, t ir.Type) *ir.Value  { return arith.Const(site, ir.ZeroOf(t)) }
func poison(site ir.Site, t ir.Type) *ir.Value { return ub.NewPoison(site, t).Out() }

// The next three pass nil through, so that they serve for an optional mask or accumulator.

func row(site ir.Site, v *ir.Value, position ...int64) *ir.Value {
	if v == nil {
		return nil
	}
	return vector.ExtractAt(site, v, position...)
}

func transposed(site ir.Site, v *ir.Value, order []int64) *ir.Value {
	if v == nil {
		return nil
	}
	return vector.Transpose(site, v, order).Out()
}

func reshaped(site ir.Site, v *ir.Value, dims ...vector.Dim) *ir.Value {
	if v == nil {
		return nil
	}
	return vector.NewShapeCast(site, withDims(v, dims...), v).Out()
}

// withLeadingUnits builds v with n more leading dimensions of size 1.
func withLeadingUnits(site ir.Site, v *ir.Value, n int) *ir.Value {
	if v == nil {
		return nil
	}
	dims := append(slices.Repeat([]vector.Dim{vector.UnitDim}, n), dimsOf(v)...)
	return vector.NewBroadcast(site, withDims(v, dims...), v).Out()
}

// fillRows builds dest with each row, in its leading dimension, replaced.
func fillRows(site ir.Site, dest *ir.Value, rowAt func(i int64) *ir.Value) *ir.Value {
	for i := range shapeOf(dest)[0] {
		dest = vector.InsertAt(site, rowAt(i), dest, i)
	}
	return dest
}

// blank builds a vector whose elements are all yet to be inserted. It is zero where the type has one.
func blank(site ir.Site, t ir.Type) *ir.Value {
	if elem := ir.ElemOf(t); ir.IsFloat(elem) || ir.AnySignlessIntOrIndex.Accepts(elem) {
		return vector.NewBroadcast(site, t, zeros(site, elem)).Out()
	}
	return poison(site, t)
}

// count returns from, from+1 and so on, n numbers in all.
func count(from, n int64) []int64 {
	list := make([]int64, n)
	for i := range list {
		list[i] = from + int64(i)
	}
	return list
}

// sortingOrder returns the stable permutation that sorts the positions 0 to n-1 by a key.
func sortingOrder(n int, key func(i int64) int) []int64 {
	order := count(0, int64(n))
	slices.SortStableFunc(order, func(a, b int64) int { return cmp.Compare(key(a), key(b)) })
	return order
}
