package lowervector

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

func multiply(site ir.Site, a, b *ir.Value) *ir.Value {
	return vector.Combine(site, vector.CombiningKindMul, a, b, 0).Out()
}

// multiplyInto builds a * b, combined with any accumulator where any mask is true.
func multiplyInto(rw *rewrite.Rewriter, kind vector.CombiningKind, a, b, acc, mask *ir.Value) *ir.Value {
	switch {
	case acc == nil:
		return multiply(rw, a, b)
	case kind == vector.CombiningKindAdd && isVector(acc) && ir.IsFloat(ir.ElemOf(acc.Type())):
		return vector.SelectIfMasked(rw, mask, vector.NewFma(rw, a, b, acc).Out(), acc)
	}
	return vector.Accumulate(rw, kind, multiply(rw, a, b), acc, mask, acc)
}

// asMatrixProduct recognises a matrix times a matrix or a vector. It returns the factor that gives the result's
// rows, the other one, and the iterator that they share.
func (c *contraction) asMatrixProduct() (left, right term, shared int64, ok bool) {
	rank := len(c.acc.along)
	if rank == 0 || rank > 2 || len(c.space) != rank+1 {
		return left, right, 0, false
	}
	if left, right = c.lhs, c.rhs; !left.has(c.acc.along[0]) {
		left, right = right, left
	}
	shared = int64(slices.Index(c.iterators, vector.IteratorTypeReduction))
	return left, right, shared, len(left.along) == 2 && len(right.along) == rank && !right.has(c.acc.along[0]) && left.has(shared) && right.has(shared)
}

// asDotProducts builds one reduction for each element of the result.
func (c *contraction) asDotProducts() *ir.Value {
	rw, acc := c.rw, c.acc.value
	left, right, shared, ok := c.asMatrixProduct()
	if !ok || int(shared) != len(c.space)-1 || c.mask.value != nil || c.kind != vector.CombiningKindAdd || !CanUnroll(dimsOf(acc)) {
		return nil
	}
	rows, columns := left.in(rw, c.acc.along[0], shared), right.in(rw, slices.Concat(c.acc.along[1:], []int64{shared})...)
	result := zeros(rw, acc.Type())
	var line *ir.Value
	var extracted []*ir.Value
	width := ir.NumElements(shapeOf(acc)[1:])
	for i, position := range vector.Positions(shapeOf(acc)) {
		if i%width == 0 {
			line = row(rw, rows, position[0])
		}
		if i < width {
			extracted = append(extracted, row(rw, columns, position[1:]...))
		}
		sum := vector.NewReduction(rw, ir.ElemOf(acc.Type()), multiply(rw, line, extracted[i%width]), nil, c.kind)
		result = vector.InsertAt(rw, sum.Out(), result, position...)
	}
	return vector.Combine(rw, c.kind, result, acc, 0).Out()
}

// asOuterProducts builds one outer product for each step of the reduction.
func (c *contraction) asOuterProducts() *ir.Value {
	rw, result := c.rw, c.acc.value
	left, right, shared, ok := c.asMatrixProduct()
	// An outer product's rows can be scalable only if its columns are.
	if dims := dimsOf(result); !ok || !CanUnroll(c.space[shared:][:1]) || dims[0].Scalable && !dims[len(dims)-1].Scalable {
		return nil
	}
	order := slices.Concat([]int64{shared}, c.acc.along)
	a, b, mask := left.in(rw, order[:2]...), right.in(rw, slices.Concat(order[:1], order[2:])...), c.mask.in(rw, order...)
	for k := range c.space[shared].Size {
		x, y, lanes := row(rw, a, k), row(rw, b, k), row(rw, mask, k)
		result = vector.Under(rw, lanes, vector.NewOuterProduct(rw, result.Type(), x, y, result).SetKindProp(c.kind)).Out()
	}
	return result
}

// asElementwise handles a contraction whose reductions have one step each.
func (c *contraction) asElementwise() *ir.Value {
	if c.mask.value != nil || slices.ContainsFunc(c.mask.along, func(i int64) bool { return !c.acc.has(i) && c.space[i] != vector.UnitDim }) {
		return nil
	}
	return multiplyInto(c.rw, c.kind, c.spread(c.lhs), c.spread(c.rhs), c.acc.value, nil)
}

// spread builds a factor, whose reduced dimensions have size 1, in the shape of the result.
func (c *contraction) spread(t term) *ir.Value {
	reduced := slices.DeleteFunc(slices.Clone(t.along), c.acc.has)
	along := slices.Concat(slices.DeleteFunc(slices.Clone(c.acc.along), t.has), t.along)
	whole := vector.NewBroadcast(c.rw, withDims(t.value, shaping.Permute(c.space, along)...), t.value)
	return row(c.rw, term{whole.Out(), along}.in(c.rw, slices.Concat(reduced, c.acc.along)...), make([]int64, len(reduced))...)
}

func unrollOuterProduct(rw *rewrite.Rewriter, op vector.OuterProductOp) bool {
	lhs, rhs, kind := op.Lhs(), op.Rhs(), op.KindProp()
	if !multiplies(lhs.Type(), op.Type(), kind) || isVector(rhs) && !hasRows(op.Out()) {
		return false
	}
	root, mask := vector.Unmask(rw, op)
	if !isVector(rhs) {
		rw.Replace(root, multiplyInto(rw, kind, lhs, vector.NewBroadcast(rw, lhs.Type(), rhs).Out(), op.Acc(), mask))
		return true
	}
	rw.Replace(root, fillRows(rw, zeros(rw, op.Type()), func(i int64) *ir.Value {
		return multiplyInto(rw, kind, vector.NewBroadcast(rw, rhs.Type(), row(rw, lhs, i)).Out(), rhs, row(rw, op.Acc(), i), row(rw, mask, i))
	}))
	return true
}
