package lowervector

import (
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// SlicePatterns lower strided slices to extracts, inserts and shuffles.
func SlicePatterns() []rewrite.Pattern {
	return []rewrite.Pattern{rewrite.On(unrollInsertSlice), rewrite.On(unrollExtractSlice)}
}

func unrollInsertSlice(rw *rewrite.Rewriter, op vector.InsertStridedSliceOp) bool {
	part, dest, offsets := op.ValueToStore(), op.Dest(), op.Offsets()
	switch outer := rankOf(dest) - rankOf(part); {
	case outer > 0:
		inner := vector.InsertSlice(rw, part, row(rw, dest, offsets[:outer]...), offsets[outer:])
		rw.Replace(op, vector.InsertAt(rw, inner.Out(), dest, offsets[:outer]...))
	case hasRows(part):
		result := dest
		for i := range shapeOf(part)[0] {
			inner := vector.InsertSlice(rw, row(rw, part, i), row(rw, dest, offsets[0]+i), offsets[1:])
			result = vector.InsertAt(rw, inner.Out(), result, offsets[0]+i)
		}
		rw.Replace(op, result)
	case rankOf(dest) == 1 && CanUnroll(dimsOf(dest)):
		// Targets shuffle only vectors of one length, so the part is first stretched to that of dest.
		lanes, length := count(0, shapeOf(part)[0]), shapeOf(dest)[0]
		stretch, blend := make([]int64, ir.Expansion(rw, length)), count(length, length)
		copy(stretch, lanes)
		copy(blend[offsets[0]:], lanes)
		rw.ReplaceWithOp(op, vector.NewShuffle(rw, vector.NewShuffle(rw, part, part, stretch).Out(), dest, blend))
	default:
		return false
	}
	return true
}

func unrollExtractSlice(rw *rewrite.Rewriter, op vector.ExtractStridedSliceOp) bool {
	source, offsets, sizes := op.Source(), op.Offsets(), op.Sizes()
	switch {
	case len(offsets) == 0 || !CanUnroll(dimsOf(op.Out())[:1]):
		return false
	case len(offsets) == 1 && !vector.TypeOf(source).IsScalable():
		rw.ReplaceWithOp(op, vector.NewShuffle(rw, source, source, count(offsets[0], sizes[0])))
	case len(offsets) == 1 && rankOf(source) > 1:
		rows := make([]*ir.Value, sizes[0])
		for i := range rows {
			rows[i] = row(rw, source, offsets[0]+int64(i))
		}
		rw.Replace(op, fillRows(rw, blank(rw, op.Type()), func(i int64) *ir.Value { return rows[i] }))
	default:
		rw.Replace(op, fillRows(rw, blank(rw, op.Type()), func(i int64) *ir.Value {
			return vector.ExtractSlice(rw, row(rw, source, offsets[0]+i), offsets[1:], sizes[1:]).Out()
		}))
	}
	return true
}
