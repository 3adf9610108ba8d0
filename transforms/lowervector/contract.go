package lowervector

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// ContractPatterns lower contractions and outer products to arithmetic and reductions. The strategy, which is
// "dot", "llvmintr", "outerproduct" or "parallelarith", applies once enough dimensions are unrolled for it to fit.
func ContractPatterns(strategy string) []rewrite.Pattern {
	preferred := (*contraction).asDotProducts
	switch strategy {
	case "llvmintr":
		preferred = (*contraction).asMatrixIntrinsic
	case "outerproduct":
		preferred = (*contraction).asOuterProducts
	case "parallelarith":
		preferred = (*contraction).asElementwise
	}
	lowerContract := func(rw *rewrite.Rewriter, op vector.ContractOp) bool {
		if !multiplies(op.Lhs().Type(), op.Type(), op.KindProp()) {
			return false
		}
		root, mask := vector.Unmask(rw, op)
		c := contractionOf(rw, op, mask)
		for _, lower := range []func(*contraction) *ir.Value{(*contraction).widened, preferred, (*contraction).unrolled, (*contraction).asOuterProducts} {
			if result := lower(c); result != nil {
				rw.Replace(root, result)
				return true
			}
		}
		return false
	}
	return []rewrite.Pattern{rewrite.On(lowerContract).Named("lowerContract"), rewrite.On(unrollOuterProduct)}
}

// multiplies reports whether arith can multiply the elements of operands and combine them into those of a result.
func multiplies(operands, result ir.Type, kind vector.CombiningKind) bool {
	from, to := ir.ElemOf(operands), ir.ElemOf(result)
	widens := ir.BitWidth(from) < ir.BitWidth(to) && (ir.IsFloat(from) && ir.IsFloat(to) || ir.IsSignlessInt(from) && ir.IsSignlessInt(to))
	return kind.ArithKind(to) != nil && (from == to || widens)
}

// A term is an operand of a contraction, with the iterator that runs along each of its dimensions.
type term struct {
	value *ir.Value
	along []int64
}

func (t term) dimOf(iterator int64) int { return slices.Index(t.along, iterator) }
func (t term) has(iterator int64) bool  { return t.dimOf(iterator) >= 0 }

// in builds the term with its dimensions in the order of the given iterators.
func (t term) in(site ir.Site, iterators ...int64) *ir.Value {
	if slices.Equal(t.along, iterators) {
		return t.value
	}
	order := make([]int64, len(iterators))
	for i, iterator := range iterators {
		order[i] = int64(t.dimOf(iterator))
	}
	return transposed(site, t.value, order)
}

// A contraction's lowerings each return its result, or nil and build nothing if they do not fit.
type contraction struct {
	rw                  *rewrite.Rewriter
	lhs, rhs, acc, mask term // The mask's value may be nil.
	iterators           []vector.IteratorType
	space               []vector.Dim
	kind                vector.CombiningKind
}

func contractionOf(rw *rewrite.Rewriter, op vector.ContractOp, mask *ir.Value) *contraction {
	c := &contraction{rw: rw, iterators: op.IteratorTypes(), space: vector.DimsOf(op.ExpectedMaskType()), kind: op.KindProp()}
	c.mask = term{mask, count(0, int64(len(c.space)))}
	for i, t := range []*term{&c.lhs, &c.rhs, &c.acc} {
		t.value = op.Operand(i)
		for _, result := range op.IndexingMaps()[i].Results() {
			d, _ := result.AsDim()
			t.along = append(t.along, int64(d))
		}
	}
	return c
}

func (c *contraction) build() *ir.Value {
	var maps []*affine.Map
	for _, t := range []term{c.lhs, c.rhs, c.acc} {
		maps = append(maps, affine.Projection(len(c.iterators), t.along))
	}
	op := vector.NewContract(c.rw, c.lhs.value, c.rhs.value, c.acc.value, maps, c.iterators).SetKindProp(c.kind)
	return vector.Under(c.rw, c.mask.value, op).Out()
}

// widened extends the factors to the accumulator's element type.
func (c *contraction) widened() *ir.Value {
	elem := ir.ElemOf(c.acc.value.Type())
	if ir.ElemOf(c.lhs.value.Type()) == elem {
		return nil
	}
	for _, t := range []*term{&c.lhs, &c.rhs} {
		if wide := ir.WithElem(t.value.Type(), elem); ir.IsFloat(elem) {
			t.value = arith.NewExtF(c.rw, wide, t.value).Out()
		} else {
			t.value = arith.NewExtSI(c.rw, wide, t.value).Out()
		}
	}
	return c.build()
}

// nextIterator picks one to unroll: a batch dimension, else one that only one factor has, else a shared reduction.
func (c *contraction) nextIterator() (int64, bool) {
	shared := func(i int64) bool { return c.lhs.has(i) && c.rhs.has(i) }
	batches := slices.DeleteFunc(slices.Clone(c.mask.along), func(i int64) bool { return !shared(i) || !c.acc.has(i) })
	candidates := slices.Concat(batches, slices.DeleteFunc(slices.Concat(c.lhs.along, c.rhs.along), shared))
	reductions := slices.DeleteFunc(slices.Clone(c.mask.along), func(i int64) bool { return !shared(i) || c.acc.has(i) })
	if len(reductions) > 1 && vector.HaveAtMost(c.space, 1<<16) {
		candidates = append(candidates, reductions...)
	} else if len(reductions) > 1 {
		// This leaves matrix products, where MLIR's order would transpose a large factor again for each row.
		candidates = slices.Concat(batches, reductions, candidates)
	}
	for _, i := range candidates {
		if !slices.ContainsFunc([]term{c.lhs, c.rhs, c.acc, c.mask}, func(t term) bool {
			return t.value != nil && !CanUnroll(dimsOf(t.value)[:t.dimOf(i)+1])
		}) {
			return i, true
		}
	}
	return 0, false
}

// unrolled builds a smaller contraction for each step of one iterator, or a reduction if that is the last.
func (c *contraction) unrolled() *ir.Value {
	rw, result := c.rw, c.acc.value
	if len(c.space) == 1 {
		products := multiply(rw, c.lhs.value, c.rhs.value)
		return vector.Under(rw, c.mask.value, vector.NewReduction(rw, result.Type(), products, result, c.kind)).Out()
	}
	iterator, ok := c.nextIterator()
	if !ok {
		return nil
	}
	parallel := c.acc.has(iterator)
	if parallel {
		result = zeros(rw, result.Type())
	}
	for step := range c.space[iterator].Size {
		inner := *c
		inner.iterators = slices.Delete(slices.Clone(c.iterators), int(iterator), int(iterator)+1)
		for _, t := range []*term{&inner.lhs, &inner.rhs, &inner.acc, &inner.mask} {
			*t = t.at(rw, iterator, step)
		}
		if parallel {
			result = withLayer(rw, result, c.acc.dimOf(iterator), step, inner.build())
		} else {
			inner.acc.value = result
			result = inner.build()
		}
	}
	return result
}

// at builds the term for one step of an iterator, in the space without it.
func (t term) at(site ir.Site, iterator, step int64) term {
	rest := term{value: t.value}
	if t.has(iterator) && t.value != nil {
		rest.value = layer(site, t.value, t.dimOf(iterator), step)
	}
	for _, i := range t.along {
		if i < iterator {
			rest.along = append(rest.along, i)
		} else if i > iterator {
			rest.along = append(rest.along, i-1)
		}
	}
	return rest
}

// layer builds the part of v whose index along one dimension is given.
func layer(site ir.Site, v *ir.Value, dim int, index int64) *ir.Value {
	if dim == 0 {
		return row(site, v, index)
	}
	t := withDims(v, slices.Delete(dimsOf(v), dim, dim+1)...)
	return fillRows(site, zeros(site, t), func(i int64) *ir.Value { return layer(site, row(site, v, i), dim-1, index) })
}

// withLayer builds v with such a part replaced.
func withLayer(site ir.Site, v *ir.Value, dim int, index int64, part *ir.Value) *ir.Value {
	if dim == 0 {
		return vector.InsertAt(site, part, v, index)
	}
	for i := range shapeOf(v)[0] {
		v = vector.InsertAt(site, withLayer(site, row(site, v, i), dim-1, index, row(site, part, i)), v, i)
	}
	return v
}
