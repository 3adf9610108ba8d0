package expandstridedmetadata

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	maps "github.com/strata-compiler/strata/ir/affine"
)

// A layout is a buffer taken apart.
type layout struct {
	base           *ir.Value
	offset         ir.Mixed
	sizes, strides []ir.Mixed
}

// layoutOf builds the layout of an op's buffer. If it cannot, it builds nothing. The base may be nil unless it is needed.
func layoutOf(site ir.Site, def *ir.Op, needsBase bool) (l layout, ok bool) {
	switch op := ir.ViewOf(def).(type) {
	case memref.SubViewOp:
		l = takeApart(site, op.Source()).sliced(site, op)
	case memref.ExpandShapeOp:
		l = takeApart(site, op.Src()).expanded(site, op)
	case memref.CollapseShapeOp:
		l = takeApart(site, op.Src()).collapsed(site, op)
	case memref.AllocOp, memref.AllocaOp, memref.GetGlobalOp:
		if memref.TypeOf(def.Out()).Layout() != nil {
			return l, false
		}
		return contiguous(site, def.Out(), needsBase), true
	case memref.ReinterpretCastOp:
		if !memref.IsStrided(op.Source().Type()) {
			return l, false
		}
		return layout{takeApart(site, op.Source()).base, op.MixedOffsets()[0], op.MixedSizes(), op.MixedStrides()}, true
	case memref.AssumeAlignmentOp:
		return takeApart(site, op.Memref()), true
	case memref.MemorySpaceCastOp:
		if l = takeApart(site, op.Source()); needsBase {
			l.base = memref.NewMemorySpaceCast(site, baseType(def.Out()), l.base).Out()
		}
		return l, true
	case memref.ExtractStridedMetadataOp:
		return layout{base: op.BaseBuffer()}, true
	default:
		return l, false
	}
	return l.statedBy(memref.TypeOf(def.Out())), true
}

func baseType(buffer *ir.Value) *ir.MemRefType {
	t := memref.TypeOf(buffer)
	return ir.MemRefWith(nil, t.Elem(), nil, t.Space())
}

func layoutFrom(base *ir.Value, parts []ir.Mixed) layout {
	rank := len(parts) / 2
	return layout{base, parts[0], parts[1 : 1+rank], parts[1+rank:]}
}

func takeApart(site ir.Site, buffer *ir.Value) layout {
	op := memref.NewExtractStridedMetadata(site, buffer)
	return layoutFrom(op.BaseBuffer(), op.Layout())
}

// statedBy returns the layout with each entry static that a type gives, as a cast to that type requires.
func (l layout) statedBy(t *ir.MemRefType) layout {
	return layoutFrom(l.base, memref.StatedLayout(t, slices.Concat([]ir.Mixed{l.offset}, l.sizes, l.strides)))
}

func evaluate(site ir.Site, e maps.Expr, symbols ...ir.Mixed) ir.Mixed {
	return affine.Evaluate(site, e, nil, symbols)
}

func product(site ir.Site, factors ...ir.Mixed) ir.Mixed {
	e := maps.Const(1)
	for _, factor := range maps.Symbols(len(factors)) {
		e = maps.Mul(e, factor)
	}
	return evaluate(site, e, factors...)
}

// contiguous is the layout of a whole row-major allocation.
func contiguous(site ir.Site, buffer *ir.Value, needsBase bool) layout {
	l := layout{base: buffer, sizes: memref.DeclaredSizes(buffer)}
	if l.sizes == nil {
		l.sizes = ir.MixedInts(ir.ShapeOf(buffer.Type())...)
	}
	l.strides = make([]ir.Mixed, len(l.sizes))
	for i := range slices.Backward(l.sizes) {
		l.strides[i] = product(site, l.sizes[i+1:]...)
	}
	if needsBase && len(l.sizes) > 0 {
		l.base = memref.BuildReinterpretCast(site, baseType(buffer), buffer, ir.MixedInt(0), nil, nil).Out()
	}
	return l
}

func (l layout) sliced(site ir.Site, op memref.SubViewOp) layout {
	slice, dropped := op.Slice(), op.DroppedDims()
	offset, terms, strides := maps.Symbol(0), []ir.Mixed{l.offset}, make([]ir.Mixed, len(l.strides))
	for i, stride := range l.strides {
		strides[i] = product(site, slice.Strides[i], stride)
		offset = maps.Add(offset, maps.Mul(maps.Symbol(len(terms)), maps.Symbol(len(terms)+1)))
		terms = append(terms, slice.Offsets[i], stride)
	}
	return layout{l.base, evaluate(site, offset, terms...), shaping.Without(slice.Sizes, dropped), shaping.Without(strides, dropped)}
}

func (l layout) expanded(site ir.Site, op memref.ExpandShapeOp) layout {
	shape := memref.TypeOf(op.Out()).Shape()
	result := layout{l.base, l.offset, op.MixedOutputShape(), shaping.Repeat(1, len(shape))}
	for i := range op.Reassociation() {
		first := op.Reassociation()[i][0]
		end := first + int64(len(op.Reassociation()[i]))
		split(site, l.sizes[i], l.strides[i], shape[first:end], result.sizes[first:end], result.strides[first:end])
	}
	return result
}

// split fills in the sizes and strides of the dimensions that one becomes. sizes starts as what the op states.
func split(site ir.Site, size, stride ir.Mixed, shape []int64, sizes, strides []ir.Mixed) {
	staticPart := func(shape []int64) int64 {
		return ir.NumElements(slices.DeleteFunc(slices.Clone(shape), func(n int64) bool { return n == ir.Dynamic }))
	}
	// A lone dynamic size follows from the source's, unless another is zero.
	derived, whole := -1, staticPart(shape)
	if ir.CountDynamic(shape) == 1 && whole > 0 {
		derived = slices.Index(shape, ir.Dynamic)
		sizes[derived] = evaluate(site, maps.FloorDiv(maps.Symbol(0), maps.Const(whole)), size)
	}
	for i := range shape {
		if i < derived {
			inner := maps.FloorDiv(maps.Mul(maps.Symbol(0), maps.Const(staticPart(shape[i+1:]))), maps.Const(whole))
			strides[i] = evaluate(site, maps.Mul(inner, maps.Symbol(1)), size, stride)
		} else {
			strides[i] = product(site, append([]ir.Mixed{stride}, sizes[i+1:]...)...)
		}
	}
}

func (l layout) collapsed(site ir.Site, op memref.CollapseShapeOp) layout {
	result, groups := layout{base: l.base, offset: l.offset}, op.Reassociation()
	for i := range groups {
		sizes, strides := shaping.Group(groups, i, l.sizes), shaping.Group(groups, i, l.strides)
		result.sizes = append(result.sizes, product(site, sizes...))
		result.strides = append(result.strides, joinedStride(site, sizes, strides, memref.TypeOf(op.Src()).Layout() == nil))
	}
	return result
}

// joinedStride is the stride of the last dimension whose size is not 1. That of the others means nothing, unless the
// buffer is row-major.
func joinedStride(site ir.Site, sizes, strides []ir.Mixed, rowMajor bool) ir.Mixed {
	one := ir.MixedInt(1)
	first := slices.IndexFunc(sizes, func(size ir.Mixed) bool { return size != one })
	stride := strides[max(first, 0)]
	for i := first + 1; first >= 0 && i < len(sizes); i++ {
		switch size := sizes[i]; {
		case size == one:
		case size.Value == nil || rowMajor || stride == strides[i]:
			stride = strides[i]
		default:
			isOne := arith.NewCmpI(site, size.Value, arith.ConstIndex(site, 1), arith.CmpIPredicateEq).Out()
			stride = ir.MixedValue(arith.NewSelect(site, isOne, arith.Materialize(site, stride), arith.Materialize(site, strides[i])).Out())
		}
	}
	return stride
}
