package memref

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/checked"
)

// TypeOf returns the type of a value that is a ranked memref.
func TypeOf(v *ir.Value) *ir.MemRefType { return v.Type().(*ir.MemRefType) }

// SpaceOf returns the memory space of a ranked or unranked memref type.
func SpaceOf(t ir.Type) ir.Attr { return t.(interface{ Space() ir.Attr }).Space() }

// IsStrided reports whether t is a ranked memref whose layout has a strided form.
func IsStrided(t ir.Type) bool {
	memref, ok := t.(*ir.MemRefType)
	if ok && ir.Isa[*ir.AffineMapAttr](memref.Layout()) {
		_, _, ok = memref.StridesAndOffset()
	}
	return ok
}

// withStrides returns a type with the elements and space of t.
func withStrides(t *ir.MemRefType, shape, strides []int64, offset int64) *ir.MemRefType {
	return ir.MemRefWith(shape, t.Elem(), ir.StridedLayout(strides, offset), t.Space())
}

// times and plus give Dynamic for what is not known, or does not fit.
func times(a, b int64) int64 {
	if a == 0 || b == 0 {
		return 0
	}
	return orDynamic(checked.Mul, a, b)
}

func plus(a, b int64) int64 { return orDynamic(checked.Add, a, b) }

func orDynamic(operation func(a, b int64) (int64, bool), a, b int64) int64 {
	if result, fits := operation(a, b); fits && a != ir.Dynamic && b != ir.Dynamic {
		return result
	}
	return ir.Dynamic
}

// mayEqual reports whether two sizes, strides or offsets could be equal at run time.
func mayEqual(a, b int64) bool { return a == b || a == ir.Dynamic || b == ir.Dynamic }

// SubViewType returns the type of a subview of a strided buffer that keeps every dimension.
func SubViewType(source *ir.MemRefType, slice shaping.Slice) *ir.MemRefType {
	sourceStrides, offset, _ := source.StridesAndOffset()
	strides := make([]int64, len(sourceStrides))
	for i, stride := range sourceStrides {
		offset, strides[i] = plus(offset, times(slice.Offsets[i].Static, stride)), times(stride, slice.Strides[i].Static)
	}
	return withStrides(source, shaping.Statics(slice.Sizes), strides, offset)
}

// WithoutDims returns a strided type less some dimensions.
func WithoutDims(t *ir.MemRefType, dropped []bool) *ir.MemRefType {
	strides, offset, _ := t.StridesAndOffset()
	return withStrides(t, shaping.Without(t.Shape(), dropped), shaping.Without(strides, dropped), offset)
}

// RankReducedSubViewType returns the type of a subview that has the given shape, which must be the slice's sizes less
// some that are 1.
func RankReducedSubViewType(shape []int64, source *ir.MemRefType, slice shaping.Slice) *ir.MemRefType {
	full := SubViewType(source, slice)
	if dropped, ok := shaping.DroppedDims(full.Shape(), shape); ok {
		return WithoutDims(full, dropped)
	}
	return full
}

// droppedDims says which unit dimensions of full are left out of reduced, going by sizes and strides alike. Where there
// is a choice, it keeps the last.
func droppedDims(full, reduced *ir.MemRefType) ([]bool, bool) {
	fullStrides, _, _ := full.StridesAndOffset()
	strides, _, ok := reduced.StridesAndOffset()
	dropped, next := make([]bool, full.Rank()), reduced.Rank()-1
	for i, size := range slices.Backward(full.Shape()) {
		if ok && next >= 0 && size == reduced.Shape()[next] && fullStrides[i] == strides[next] {
			next--
		} else {
			dropped[i], ok = true, ok && size == 1
		}
	}
	return dropped, ok && next < 0
}

// ExpandedType returns the type of a strided buffer that is expanded to a shape.
func ExpandedType(source *ir.MemRefType, shape []int64, groups shaping.Reassociation) *ir.MemRefType {
	if source.Layout() == nil {
		return ir.MemRefWith(shape, source.Elem(), nil, source.Space())
	}
	sourceStrides, offset, _ := source.StridesAndOffset()
	strides := slices.Repeat([]int64{1}, len(shape))
	for i, stride := range sourceStrides {
		for _, dim := range slices.Backward(groups[i]) {
			strides[dim], stride = stride, times(stride, shape[dim])
		}
	}
	return withStrides(source, shape, strides, offset)
}

// CollapsedType returns the type of a strided buffer that is collapsed, or nil if some group is known to have gaps.
func CollapsedType(source *ir.MemRefType, groups shaping.Reassociation) *ir.MemRefType {
	return collapsedType(source, groups, mayEqual)
}

// IsCollapsible reports whether every group of a buffer's dimensions is known to be contiguous.
func IsCollapsible(source *ir.MemRefType, groups shaping.Reassociation) bool {
	return IsStrided(source) && collapsedType(source, groups, func(a, b int64) bool { return a == b && a != ir.Dynamic }) != nil
}

func collapsedType(source *ir.MemRefType, groups shaping.Reassociation, agree func(a, b int64) bool) *ir.MemRefType {
	shape := source.Shape()
	if source.Layout() == nil {
		return ir.MemRefWith(groups.Collapse(shape), source.Elem(), nil, source.Space())
	}
	sourceStrides, offset, _ := source.StridesAndOffset()
	strides := make([]int64, len(groups))
	for i, group := range groups {
		// The stride of a dimension of size 1 means nothing, and a dynamic size may turn out to be 1.
		last := len(group) - 1
		for last > 0 && shape[group[last]] == 1 {
			last--
		}
		if strides[i] = sourceStrides[group[last]]; last > 0 && shape[group[last]] == ir.Dynamic {
			strides[i] = ir.Dynamic
		}
		stride := strides[i]
		for _, dim := range slices.Backward(group[1 : last+1]) {
			if stride = times(stride, shape[dim]); shape[dim-1] != 1 && !agree(stride, sourceStrides[dim-1]) {
				return nil
			}
		}
	}
	return withStrides(source, groups.Collapse(shape), strides, offset)
}

// TransposedType returns the type of a strided buffer whose dimension i is the source's order[i].
func TransposedType(source *ir.MemRefType, order []int64) *ir.MemRefType {
	strides, offset, _ := source.StridesAndOffset()
	return withStrides(source, shaping.Permute(source.Shape(), order), shaping.Permute(strides, order), offset)
}

// AreCastCompatible reports whether memref.cast may turn one type into the other.
func AreCastCompatible(from, to ir.Type) bool {
	if !ir.IsMemRef(from) || !ir.IsMemRef(to) || ir.ElemOf(from) != ir.ElemOf(to) || SpaceOf(from) != SpaceOf(to) {
		return false
	}
	a, aRanked := from.(*ir.MemRefType)
	b, bRanked := to.(*ir.MemRefType)
	if !aRanked || !bRanked {
		return aRanked || bRanked
	}
	if compatible := ir.CompatibleShapes(a.Shape(), b.Shape()); !compatible || a.Layout() == b.Layout() {
		return compatible
	}
	aStrides, aOffset, aStrided := a.StridesAndOffset()
	bStrides, bOffset, bStrided := b.StridesAndOffset()
	return aStrided && bStrided && mayEqual(aOffset, bOffset) && slices.EqualFunc(aStrides, bStrides, mayEqual)
}

// Refines reports whether one strided type says everything about sizes, strides and offset that another does.
func Refines(precise, vague ir.Type) bool {
	if !IsStrided(precise) || !IsStrided(vague) {
		return false
	}
	a, b := precise.(*ir.MemRefType), vague.(*ir.MemRefType)
	aStrides, aOffset, _ := a.StridesAndOffset()
	bStrides, bOffset, _ := b.StridesAndOffset()
	knows := func(x, y int64) bool { return x == y || y == ir.Dynamic }
	return slices.EqualFunc(a.Shape(), b.Shape(), knows) && slices.EqualFunc(aStrides, bStrides, knows) && knows(aOffset, bOffset)
}
