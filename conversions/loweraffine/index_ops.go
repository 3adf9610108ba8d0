package loweraffine

import (
	"cmp"
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

const noSignedWrap = arith.IntegerOverflowFlagsNsw

// IndexPatterns returns the patterns that expand affine.delinearize_index and affine.linearize_index.
func IndexPatterns() []rewrite.Pattern {
	return []rewrite.Pattern{rewrite.On(lowerDelinearize), rewrite.On(lowerLinearize)}
}

// stridesOf builds the stride of each index but the last, given the sizes of each but the first.
func stridesOf(site ir.Site, sizes []ir.Mixed, nonNegative bool) []*ir.Value {
	flags := noSignedWrap
	if nonNegative {
		flags |= arith.IntegerOverflowFlagsNuw
	}
	times := func(x, y *ir.Value) *ir.Value {
		if x == nil {
			return y
		}
		return arith.NewMulI(site, x, y).SetOverflowFlags(flags).Out()
	}
	var dynamic *ir.Value
	static, strides := int64(1), make([]*ir.Value, len(sizes))
	for i, size := range slices.Backward(sizes) {
		if size.Value != nil {
			dynamic = times(dynamic, size.Value)
		} else {
			static *= size.Static
		}
		if strides[i] = dynamic; dynamic == nil || static != 1 {
			strides[i] = times(dynamic, arith.ConstIndex(site, static))
		}
	}
	return strides
}

func lowerDelinearize(rw *rewrite.Rewriter, op affine.DelinearizeIndexOp) bool {
	position := op.LinearIndex()
	if n := len(op.Results()); n <= 1 {
		rw.Replace(op, slices.Repeat([]*ir.Value{position}, n)...)
		return true
	}
	strides, zero := stridesOf(rw, op.PaddedBasis()[1:], true), arith.ConstIndex(rw, 0)
	indices := []*ir.Value{arith.NewFloorDivSI(rw, position, strides[0]).Out()}
	for i, stride := range strides {
		index := nonNegative(rw, arith.NewRemSI(rw, position, stride).Out(), stride, zero, noSignedWrap)
		if i+1 < len(strides) {
			index = arith.NewDivSI(rw, index, strides[i+1]).Out()
		}
		indices = append(indices, index)
	}
	rw.Replace(op, indices...)
	return true
}

// lowerLinearize adds first the terms that the most loops leave unchanged, so that their sums can be hoisted.
func lowerLinearize(rw *rewrite.Rewriter, op affine.LinearizeIndexOp) bool {
	indices := op.MultiIndex()
	if len(indices) == 0 {
		rw.Replace(op, arith.ConstIndex(rw, 0))
		return true
	}
	type term struct {
		value *ir.Value
		loops int
	}
	strides, terms := stridesOf(rw, op.PaddedBasis()[1:], op.Disjoint()), make([]term, len(indices))
	for i, index := range indices {
		if terms[i] = (term{index, invariantLoops(op.Op, index)}); i < len(strides) {
			terms[i].value = arith.NewMulI(rw, index, strides[i]).SetOverflowFlags(noSignedWrap).Out()
		}
	}
	slices.SortStableFunc(terms, func(a, b term) int { return cmp.Compare(b.loops, a.loops) })
	sum := terms[0].value
	for _, t := range terms[1:] {
		sum = arith.NewAddI(rw, sum, t.value).SetOverflowFlags(noSignedWrap).Out()
	}
	rw.Replace(op, sum)
	return true
}

// invariantLoops counts the loops around op that v is defined outside of.
func invariantLoops(op *ir.Op, v *ir.Value) (n int) {
	for loop, ok := ir.Enclosing[ir.Loop](op); ok && !loop.Operation().Contains(v.Block().Parent()); n++ {
		loop, ok = ir.Enclosing[ir.Loop](loop.Operation())
	}
	return n
}
