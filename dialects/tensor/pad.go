package tensor

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Crops reports whether some padding is known to be negative, which removes elements.
func (op PadOp) Crops() bool {
	return slices.ContainsFunc(append(op.MixedLow(), op.MixedHigh()...), func(m ir.Mixed) bool {
		n, known := m.Const()
		return known && n < 0
	})
}

// Fold removes padding that changes no size.
func (op PadOp) Fold([]ir.Attr) ir.Folded {
	if op.Nofold() || op.Source().Type() != op.Type() || isDynamic(op.Out()) || op.Crops() {
		return ir.Folded{}
	}
	return ir.FoldTo(op.Source())
}

// Canonicalize implements rewrite.Canonicalizer.
func (op PadOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, padNothing, padOfCast, castOfPad, padOfOtherDims, padByConstants, padOfPad)
}

func padNothing(rw *rewrite.Rewriter, op PadOp) bool {
	ok := !op.Nofold() && shaping.AllEqual(op.MixedLow(), 0) && shaping.AllEqual(op.MixedHigh(), 0) && CanCast(op.Source().Type(), op.Type())
	if ok {
		rw.ReplaceWithOp(op, NewCast(rw, op.Type(), op.Source()))
	}
	return ok
}

// refinedType returns the result's type with the sizes that follow from the arguments, or nil if they contradict it.
func (op PadOp) refinedType(source *ir.Value, low, high []int64) ir.Type {
	shape, declared := paddedShape(shapeOf(source), low, high), shapeOf(op.Out())
	for i, size := range shape {
		if size == ir.Dynamic {
			shape[i] = declared[i]
		} else if size < 0 || declared[i] != ir.Dynamic && declared[i] != size {
			return nil
		}
	}
	return reshaped(op.Out(), shape)
}

// padOfCast pads first, and forgets sizes afterwards.
func padOfCast(rw *rewrite.Rewriter, op PadOp) bool {
	source := Uncast(op.Source())
	if source == op.Source() {
		return false
	}
	t := op.refinedType(source, op.StaticLow(), op.StaticHigh())
	if t != nil {
		rw.SetOperand(op, 0, source)
		Retype(rw, op.Out(), t)
	}
	return t != nil
}

// castOfPad gives the result the sizes that its only user, a cast, makes known.
func castOfPad(rw *rewrite.Rewriter, op PadOp) bool {
	cast, ok := ir.As[CastOp](op.Out().OnlyUser())
	if ok = ok && cast.AddsSizes(); ok {
		rw.Modify(op, func() { op.Out().SetType(cast.Type()) })
		rw.Replace(cast, op.Out())
	}
	return ok
}

// padByConstants makes constant operands static, if that makes a size of the result known.
func padByConstants(rw *rewrite.Rewriter, op PadOp) bool {
	if !shaping.AnyConstant(op.Operands()[1:]) {
		return false
	}
	low, high := op.MixedLow(), op.MixedHigh()
	shaping.FoldMixed(low, ir.Dynamic+1)
	shaping.FoldMixed(high, ir.Dynamic+1)
	t := op.refinedType(op.Source(), shaping.Statics(low), shaping.Statics(high))
	if t == nil || t == op.Type() {
		return false
	}
	op.repad(rw, op.Source(), low, high)
	Retype(rw, op.Out(), t)
	return true
}

// repad changes the op's source and amounts in place.
func (op PadOp) repad(rw *rewrite.Rewriter, source *ir.Value, low, high []ir.Mixed) {
	rw.Modify(op, func() {
		op.SetOperand(0, source)
		for i, list := range [...][]ir.Mixed{low, high} {
			static, dynamic := ir.SplitMixed(list)
			op.SetOperandGroup(1+i, dynamic...)
			op.SetProp(i, ir.I64Array.Make(static))
		}
	})
}

// padOfPad adds up two paddings with one value.
func padOfPad(rw *rewrite.Rewriter, op PadOp) bool {
	inner, ok := ir.DefinedBy[PadOp](op.Source())
	if !ok || op.Nofold() || inner.Nofold() || op.ConstantPadding() == nil || op.ConstantPadding() != inner.ConstantPadding() || inner.Crops() {
		return false
	}
	high := AddEach(rw, op.MixedHigh(), inner.MixedHigh())
	low := AddEach(rw, op.MixedLow(), inner.MixedLow())
	op.repad(rw, inner.Source(), low, high)
	if t := op.refinedType(op.Source(), op.StaticLow(), op.StaticHigh()); t != nil {
		Retype(rw, op.Out(), t)
	}
	return true
}

// padOfOtherDims rewrites pad(slice(pad(slice(x)))) to pad(slice(x)), if each pair works on dimensions of its own and
// adds the same constant at their ends.
func padOfOtherDims(rw *rewrite.Rewriter, op PadOp) bool {
	slice, ok := op.slicedAtEnds()
	if !ok {
		return false
	}
	first, ok := ir.DefinedBy[PadOp](slice.Source())
	if !ok || first.Nofold() {
		return false
	}
	firstSlice, ok := first.slicedAtEnds()
	if !ok || ir.ConstantOf(first.ConstantPadding()) != ir.ConstantOf(op.ConstantPadding()) {
		return false
	}
	isZero := func(m ir.Mixed) bool { return shaping.SameMixed(m, ir.MixedInt(0)) }
	merged, earlier, high, earlierHigh := slice.Slice(), firstSlice.Slice(), op.MixedHigh(), first.MixedHigh()
	for dim, size := range shapeOf(first.Out()) {
		switch untouched := isZero(high[dim]) && isZero(merged.Offsets[dim]); {
		case untouched && isZero(earlierHigh[dim]):
			merged.Offsets[dim] = earlier.Offsets[dim]
		case untouched && shaping.SameMixed(merged.Sizes[dim], ir.MixedInt(size)):
			merged.Offsets[dim], merged.Sizes[dim], high[dim] = earlier.Offsets[dim], earlier.Sizes[dim], earlierHigh[dim]
		case !isZero(earlierHigh[dim]) || !isZero(earlier.Offsets[dim]):
			return false
		}
	}
	op.repad(rw, NewExtractSlice(rw, nil, firstSlice.Source(), merged).Out(), op.MixedLow(), high)
	return true
}

// slicedAtEnds returns the source, if it is a plain box of the same rank, and the op only appends a constant to it.
func (op PadOp) slicedAtEnds() (ExtractSliceOp, bool) {
	slice, ok := ir.DefinedBy[ExtractSliceOp](op.Source())
	return slice, ok && len(slice.SizesShape()) == len(shapeOf(op.Out())) && slice.HasUnitStrides() &&
		shaping.AllEqual(op.MixedLow(), 0) && op.ConstantPadding() != nil && ir.ConstantOf(op.ConstantPadding()) != nil
}
