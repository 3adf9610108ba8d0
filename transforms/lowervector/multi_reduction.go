package lowervector

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// MultiReductionPatterns bring each vector.multi_reduction to two dimensions. Then they reduce each row if
// reduceInner is set, and otherwise combine the rows elementwise.
func MultiReductionPatterns(reduceInner bool) []rewrite.Pattern {
	r := reductionLayout{reduceInner}
	return []rewrite.Pattern{
		rewrite.On(reduceNothing), rewrite.On(r.groupDims), rewrite.On(r.flattenGroups), rewrite.On(addParallelDim), rewrite.On(r.unrollRows),
	}
}

type reductionLayout struct{ reduceInner bool }

// order returns the permutation that gathers the reduced dimensions at their end of the vector.
func (r reductionLayout) order(op vector.MultiReductionOp) []int64 {
	reduced := op.ReducedDims()
	return sortingOrder(len(reduced), func(d int64) int {
		if reduced[d] == r.reduceInner {
			return 1
		}
		return 0
	})
}

// reducedEnd returns the dimensions that are reduced once they are gathered.
func (r reductionLayout) reducedEnd(rank, reduced int) []int64 {
	if r.reduceInner {
		return count(int64(rank-reduced), int64(reduced))
	}
	return count(0, int64(reduced))
}

func hasArithOp(op vector.MultiReductionOp) bool {
	return op.KindProp().ArithKind(ir.ElemOf(op.Type())) != nil
}

func reduceNothing(rw *rewrite.Rewriter, op vector.MultiReductionOp) bool {
	return len(op.ReductionDims()) == 0 && op.Canonicalize(rw)
}

func (r reductionLayout) groupDims(rw *rewrite.Rewriter, op vector.MultiReductionOp) bool {
	order := r.order(op)
	if slices.IsSorted(order) {
		return false
	}
	root, mask := vector.Unmask(rw, op)
	mask = transposed(rw, mask, order)
	dims := r.reducedEnd(len(order), len(op.ReductionDims()))
	rw.ReplaceWithOp(root, vector.Under(rw, mask, vector.NewMultiReduction(rw, transposed(rw, op.Source(), order), op.Acc(), op.KindProp(), dims)))
	return true
}

func (r reductionLayout) flattenGroups(rw *rewrite.Rewriter, op vector.MultiReductionOp) bool {
	dims, isReduced := dimsOf(op.Source()), op.ReducedDims()
	if len(dims) < 2 || len(dims) == 2 && isReduced[0] != isReduced[1] || len(op.ReductionDims()) == 0 {
		return false
	}
	reduced, parallel := vector.UnitDim, vector.UnitDim
	for d, dim := range dims {
		if dim.Scalable && (reduced.Scalable || parallel.Scalable) {
			return false
		}
		group := &parallel
		if isReduced[d] {
			group = &reduced
		}
		group.Size, group.Scalable = group.Size*dim.Size, group.Scalable || dim.Scalable
	}
	flat := []vector.Dim{reduced, parallel}
	if !isVector(op.Acc()) {
		flat = flat[:1]
	} else if r.reduceInner {
		slices.Reverse(flat)
	}
	root, mask := vector.Unmask(rw, op)
	mask = reshaped(rw, mask, flat...)
	source, acc := reshaped(rw, op.Source(), flat...), op.Acc()
	if isVector(acc) {
		acc = reshaped(rw, acc, parallel)
	}
	result := vector.Under(rw, mask, vector.NewMultiReduction(rw, source, acc, op.KindProp(), r.reducedEnd(len(flat), 1))).Out()
	if isVector(result) {
		result = reshaped(rw, result, dimsOf(op.Acc())...)
	}
	rw.Replace(root, result)
	return true
}

func addParallelDim(rw *rewrite.Rewriter, op vector.MultiReductionOp) bool {
	if rankOf(op.Source()) != 1 || isVector(op.Acc()) {
		return false
	}
	root, mask := vector.Unmask(rw, op)
	source := reshaped(rw, op.Source(), vector.UnitDim, dimsOf(op.Source())[0])
	acc := withLeadingUnits(rw, op.Acc(), 1)
	mask = withLeadingUnits(rw, mask, 1)
	rw.Replace(root, row(rw, vector.Under(rw, mask, vector.NewMultiReduction(rw, source, acc, op.KindProp(), []int64{1})).Out(), 0))
	return true
}

func (r reductionLayout) unrollRows(rw *rewrite.Rewriter, op vector.MultiReductionOp) bool {
	dims := dimsOf(op.Source())
	if len(dims) != 2 || !CanUnroll(dims[:1]) || !slices.Equal(op.ReductionDims(), r.reducedEnd(2, 1)) || !hasArithOp(op) {
		return false
	}
	root, mask := vector.Unmask(rw, op)
	result := op.Acc()
	if r.reduceInner {
		result = fillRows(rw, zeros(rw, op.Type()), func(i int64) *ir.Value {
			lanes, acc := row(rw, op.Source(), i), row(rw, op.Acc(), i)
			return vector.Under(rw, row(rw, mask, i), vector.NewReduction(rw, acc.Type(), lanes, acc, op.KindProp())).Out()
		})
	} else {
		for i := range dims[0].Size {
			result = vector.Accumulate(rw, op.KindProp(), row(rw, op.Source(), i), result, row(rw, mask, i), result)
		}
	}
	rw.Replace(root, result)
	return true
}
