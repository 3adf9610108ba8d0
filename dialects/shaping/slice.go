// Package shaping holds what the ops that slice and reshape tensors and memrefs have in common.
package shaping

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/checked"
)

// SliceSyntax is the part of a format that reads "[offsets] [sizes] [strides]" straight after an operand.
const SliceSyntax = " `` custom<DynamicIndexList>($offsets, $static_offsets) custom<DynamicIndexList>($sizes, $static_sizes)" +
	" custom<DynamicIndexList>($strides, $static_strides) "

// SliceFamily is for the OpDef.Like of an op whose last operand groups are [Offsets], [Sizes] and [Strides].
var SliceFamily = ir.OpDef{
	Embed: SliceOp{},
	Props: []ir.PropDef{
		{Name: "static_offsets", Attr: &ir.I64Array},
		{Name: "static_sizes", Attr: &ir.I64Array},
		{Name: "static_strides", Attr: &ir.I64Array},
	},
}

// The operand groups of a slice's dynamic parts.
var (
	Offsets = ir.ValueDef{Name: "offsets", Type: &ir.OnlyIndex, Arity: ir.Variadic}
	Sizes   = ir.ValueDef{Name: "sizes", Type: &ir.OnlyIndex, Arity: ir.Variadic}
	Strides = ir.ValueDef{Name: "strides", Type: &ir.OnlyIndex, Arity: ir.Variadic}
)

// A Slice selects a strided box of elements.
type Slice struct{ Offsets, Sizes, Strides []ir.Mixed }

// Box returns the slice with unit strides.
func Box(offsets, sizes []ir.Mixed) Slice { return Slice{offsets, sizes, Repeat(1, len(sizes))} }

// Repeat returns a list of n static entries.
func Repeat(value int64, n int) []ir.Mixed { return slices.Repeat([]ir.Mixed{ir.MixedInt(value)}, n) }

// AddTo gives a new op of the SliceFamily, whose other operands it has already, the slice.
func (s Slice) AddTo(state *ir.State) *ir.State {
	for i, list := range [...][]ir.Mixed{s.Offsets, s.Sizes, s.Strides} {
		static, dynamic := ir.SplitMixed(list)
		state.Group(dynamic...).Prop(i, ir.I64Array.Make(static))
	}
	return state
}

// FitsIn reports whether what is static of the slice lies within a shape.
func (s Slice) FitsIn(shape []int64) bool {
	return outOfBounds(shape, Statics(s.Offsets), Statics(s.Sizes), Statics(s.Strides)) == ""
}

// A Slicer is an op of the SliceFamily.
type Slicer interface {
	ir.View
	Slice() Slice
}

// SliceOp is embedded in the views of the SliceFamily.
type SliceOp struct{ *ir.Op }

const (
	offsetList = iota
	sizeList
	strideList
	numLists
)

func (op SliceOp) static(list int) []int64 { return op.Prop(list).(*ir.DenseArrayAttr).Ints() }
func (op SliceOp) group(list int) int      { return len(op.Def().Operands) - numLists + list }
func (op SliceOp) mixed(list int) []ir.Mixed {
	return ir.JoinMixed(op.static(list), op.OperandGroup(op.group(list)))
}

// MixedOffsets returns where the slice starts in each dimension.
func (op SliceOp) MixedOffsets() []ir.Mixed { return op.mixed(offsetList) }

// MixedSizes returns how many elements the slice has in each dimension.
func (op SliceOp) MixedSizes() []ir.Mixed { return op.mixed(sizeList) }

// MixedStrides returns the step between the slice's elements in each dimension.
func (op SliceOp) MixedStrides() []ir.Mixed { return op.mixed(strideList) }

// Slice implements Slicer.
func (op SliceOp) Slice() Slice { return Slice{op.MixedOffsets(), op.MixedSizes(), op.MixedStrides()} }

// SliceOperands returns the dynamic offsets, sizes and strides.
func (op SliceOp) SliceOperands() []*ir.Value {
	return op.Operands()[op.OperandGroupStart(op.group(offsetList)):]
}

// SameSliceAs reports whether two ops have the same static entries and the same operands for the others.
func (op SliceOp) SameSliceAs(other SliceOp) bool {
	return slices.Equal(op.Props()[:numLists], other.Props()[:numLists]) && slices.Equal(op.SliceOperands(), other.SliceOperands())
}

// HasUnitStrides reports whether every stride is known to be 1.
func (op SliceOp) HasUnitStrides() bool { return op.all(strideList, func(int) int64 { return 1 }) }

// HasZeroOffsets reports whether every offset is known to be 0.
func (op SliceOp) HasZeroOffsets() bool { return op.all(offsetList, func(int) int64 { return 0 }) }

// Covers reports whether the slice is known to be all of a static shape.
func (op SliceOp) Covers(shape []int64) bool {
	return op.all(sizeList, func(i int) int64 { return shape[i] }) && op.HasZeroOffsets() && op.HasUnitStrides()
}

func (op SliceOp) all(list int, want func(i int) int64) bool {
	dynamic := op.OperandGroup(op.group(list))
	for i, n := range op.static(list) {
		if n == ir.Dynamic {
			var known bool
			if n, known = ir.ConstInt64(dynamic[0]); !known {
				return false
			}
			dynamic = dynamic[1:]
		}
		if n != want(i) {
			return false
		}
	}
	return true
}

// FoldedSlice returns the slice with its constant operands made static, if there are any. It leaves those that the
// verifier would refuse as they are, and fails if the result would lie outside the shape, which may be nil.
func (op SliceOp) FoldedSlice(shape []int64) (Slice, bool) {
	if !AnyConstant(op.SliceOperands()) {
		return Slice{}, false
	}
	s := op.Slice()
	offsets, sizes, strides := FoldMixed(s.Offsets, 0), FoldMixed(s.Sizes, 0), FoldMixed(s.Strides, ir.Dynamic+1)
	return s, (offsets || sizes || strides) && s.FitsIn(shape)
}

// VerifyLists checks that there are so many offsets, so many sizes and strides, and an operand for each dynamic one.
func (op SliceOp) VerifyLists(numOffsets, rank int) error {
	offsets, sizes, strides := op.static(offsetList), op.static(sizeList), op.static(strideList)
	if len(offsets) != len(sizes) && (len(offsets) != 1 || numOffsets != 1) {
		return op.Errorf("expected mixed offsets rank to match mixed sizes rank (%d vs %d)", len(offsets), len(sizes))
	}
	if len(sizes) != len(strides) {
		return op.Errorf("expected mixed sizes rank to match mixed strides rank (%d vs %d)", len(sizes), len(strides))
	}
	for list, name := range [...]string{"offset", "size", "stride"} {
		static, want := op.static(list), [...]int{numOffsets, rank, rank}[list]
		if len(static) != want {
			return op.Errorf("expected %d %s values, got %d", want, name, len(static))
		}
		if dynamic := ir.CountDynamic(static); dynamic != len(op.OperandGroup(op.group(list))) {
			return op.Errorf("expected %d dynamic %s values", dynamic, name)
		}
		for _, n := range static {
			if n < 0 && n != ir.Dynamic && list != strideList {
				return op.Errorf("expected %ss to be non-negative, but got %d", name, n)
			}
		}
	}
	return nil
}

// VerifyInBounds checks what is static of the slice against the shape that it is taken from.
func (op SliceOp) VerifyInBounds(shape []int64) error {
	if problem := outOfBounds(shape, op.static(offsetList), op.static(sizeList), op.static(strideList)); problem != "" {
		return op.Errorf("%s", problem)
	}
	return nil
}

// FitsIn reports whether VerifyInBounds would succeed.
func (op SliceOp) FitsIn(shape []int64) bool { return op.VerifyInBounds(shape) == nil }

func outOfBounds(shape, offsets, sizes, strides []int64) (problem string) {
	for i, extent := range shape {
		if extent == ir.Dynamic || offsets[i] == ir.Dynamic {
			continue
		}
		if offsets[i] >= extent {
			return ir.Sprintf("offset %d is out-of-bounds: %d >= %d", i, offsets[i], extent)
		}
		if sizes[i] == ir.Dynamic || strides[i] == ir.Dynamic {
			continue
		}
		span, spanFits := checked.Mul(sizes[i]-1, strides[i])
		if last, fits := checked.Add(offsets[i], span); !spanFits || !fits {
			return ir.Sprintf("slice along dimension %d runs out-of-bounds: its last position overflows", i)
		} else if last >= extent {
			return ir.Sprintf("slice along dimension %d runs out-of-bounds: %d >= %d", i, last, extent)
		}
	}
	return ""
}

// SizesShape returns the static sizes, which are the slice's shape before any dimension is left out.
func (op SliceOp) SizesShape() []int64 { return op.static(sizeList) }
