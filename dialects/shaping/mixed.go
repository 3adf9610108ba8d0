package shaping

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// AnyConstant reports whether a constant op defines any of the values.
func AnyConstant(values []*ir.Value) bool {
	return slices.ContainsFunc(values, func(v *ir.Value) bool { return v.DefiningOp() != nil && v.DefiningOp().Has(ir.ConstantLike) })
}

// FoldMixed makes static, in place, each entry whose value is a constant of at least least. It reports whether any was.
func FoldMixed(list []ir.Mixed, least int64) (changed bool) {
	for i, m := range list {
		if n, known := m.Const(); m.Value != nil && known && n >= least {
			list[i], changed = ir.MixedInt(n), true
		}
	}
	return changed
}

// FoldShape returns a shape and its dynamic sizes with those that are constant, and not negative, made static.
func FoldShape(shape []int64, dynamic []*ir.Value) (_ []int64, _ []*ir.Value, changed bool) {
	if AnyConstant(dynamic) {
		sizes := ir.JoinMixed(shape, dynamic)
		changed = FoldMixed(sizes, 0)
		shape, dynamic = ir.SplitMixed(sizes)
	}
	return shape, dynamic, changed
}

// Statics returns the static entries, with ir.Dynamic for each value.
func Statics(list []ir.Mixed) []int64 {
	static := make([]int64, len(list))
	for i, m := range list {
		static[i] = m.Static
	}
	return static
}

// MixedValues returns a dynamic entry for each value.
func MixedValues(values []*ir.Value) []ir.Mixed {
	list := make([]ir.Mixed, len(values))
	for i, v := range values {
		list[i] = ir.MixedValue(v)
	}
	return list
}

// SameMixed reports whether two entries are one value, or equal constants.
func SameMixed(a, b ir.Mixed) bool {
	x, xKnown := a.Const()
	y, yKnown := b.Const()
	return a == b || xKnown && yKnown && x == y
}

// AllEqual reports whether every entry is known to be n.
func AllEqual(list []ir.Mixed, n int64) bool {
	return !slices.ContainsFunc(list, func(m ir.Mixed) bool { return !SameMixed(m, ir.MixedInt(n)) })
}

// DynamicIndex returns the position among a shape's dynamic sizes of dimension dim.
func DynamicIndex(shape []int64, dim int) int { return ir.CountDynamic(shape[:dim]) }

// IsPermutation reports whether order holds each of 0 to len(order)-1.
func IsPermutation(order []int64) bool { return AreDistinctDims(order, len(order)) }

// AreDistinctDims reports whether dims are dimensions of the given rank, with no repeats.
func AreDistinctDims(dims []int64, rank int) bool {
	seen := make([]bool, rank)
	for _, dim := range dims {
		if dim < 0 || dim >= int64(rank) || seen[dim] {
			return false
		}
		seen[dim] = true
	}
	return true
}

// Permute returns the list whose entry i is items[order[i]].
func Permute[T any](items []T, order []int64) []T {
	permuted := make([]T, len(order))
	for i, from := range order {
		permuted[i] = items[from]
	}
	return permuted
}

// InvertPermutation returns the permutation that undoes order.
func InvertPermutation(order []int64) []int64 {
	inverse := make([]int64, len(order))
	for i, from := range order {
		inverse[from] = int64(i)
	}
	return inverse
}
