package affine

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/checked"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/ir/rewrite/match"
)

// foldBasis makes constant sizes static. One below 1 stays a value: it is undefined only if the op runs.
func (op basisOp) foldBasis() bool {
	if !shaping.AnyConstant(op.OperandGroup(1)) {
		return false
	}
	sizes := op.MixedBasis()
	changed := shaping.FoldMixed(sizes, 1)
	if changed {
		static, dynamic := ir.SplitMixed(sizes)
		op.SetProp(0, ir.I64Array.Make(static))
		op.SetOperandGroup(1, dynamic...)
	}
	return changed
}

// Fold makes constant sizes static, and splits a constant.
func (op DelinearizeIndexOp) Fold([]ir.Attr) ir.Folded {
	if op.foldBasis() {
		return ir.FoldInPlace(true)
	}
	if op.rank() == 1 {
		return ir.FoldTo(op.LinearIndex())
	}
	rest, known := ir.ConstInt64(op.LinearIndex())
	if !known || len(op.DynamicBasis()) > 0 {
		return ir.Folded{}
	}
	results := make([]ir.FoldResult, op.rank())
	for i, size := range slices.Backward(op.PaddedBasis()) {
		index := rest
		if i > 0 {
			index, _ = checked.Mod(rest, size.Static)
			rest, _ = checked.FloorDiv(rest, size.Static)
		}
		results[i].Attr = ir.Integer(ir.Index, index)
	}
	return ir.Folded{Many: results}
}

// Fold makes constant sizes static, and joins constants.
func (op LinearizeIndexOp) Fold([]ir.Attr) ir.Folded {
	if op.foldBasis() {
		return ir.FoldInPlace(true)
	}
	if op.rank() == 1 {
		return ir.FoldTo(op.Operand(0))
	}
	var position int64
	for i, size := range op.PaddedBasis() {
		index, known := ir.ConstInt64(op.Operand(i))
		if !known || size.Value != nil {
			return ir.Folded{}
		}
		position = position*size.Static + index
	}
	return ir.FoldToAttr(ir.Integer(ir.Index, position))
}

// Canonicalize implements rewrite.Canonicalizer.
func (op DelinearizeIndexOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, cancelCommonTail, dropUnitSizes, splitLastIndex)
}

// cancelCommonTail passes on the last indices of a disjoint linearization, where both bases end alike.
func cancelCommonTail(rw *rewrite.Rewriter, op DelinearizeIndexOp) bool {
	joined, ok := ir.DefinedBy[LinearizeIndexOp](op.LinearIndex())
	if !ok || !joined.Disjoint() {
		return false
	}
	from, to := joined.PaddedBasis(), op.PaddedBasis()
	for len(from) > 0 && len(to) > 0 && from[len(from)-1] == to[len(to)-1] {
		from, to = from[:len(from)-1], to[:len(to)-1]
	}
	if len(to) == op.rank() {
		return false
	}
	var head []*ir.Value
	if len(to) > 0 {
		head = Delinearize(rw, Linearize(rw, joined.MultiIndex()[:len(from)], from, true), to)
	}
	rw.Replace(op, slices.Concat(head, joined.MultiIndex()[len(from):])...)
	return true
}

// dropUnitSizes gives zero for each index whose size is 1.
func dropUnitSizes(rw *rewrite.Rewriter, op DelinearizeIndexOp) bool {
	if !slices.Contains(op.static(), 1) {
		return false
	}
	isUnit := func(size ir.Mixed) bool { return size.Static == 1 }
	results := slices.Repeat([]*ir.Value{arith.ConstIndex(rw, 0)}, op.rank())
	rest := Delinearize(rw, op.LinearIndex(), slices.DeleteFunc(op.PaddedBasis(), isUnit))
	for i, size := range op.PaddedBasis() {
		if !isUnit(size) {
			results[i], rest = rest[0], rest[1:]
		}
	}
	rw.Replace(op, results...)
	return true
}

// splitLastIndex splits the last index of a disjoint linearization by itself, if several results make up just that.
func splitLastIndex(rw *rewrite.Rewriter, op DelinearizeIndexOp) bool {
	joined, ok := ir.DefinedBy[LinearizeIndexOp](op.LinearIndex())
	if !ok || !joined.Disjoint() || len(joined.static()) == 0 {
		return false
	}
	from, to := joined.PaddedBasis(), op.PaddedBasis()
	last, cut, left := len(from)-1, len(to), from[len(from)-1].Static
	for ; left > 1 && cut > 0 && to[cut-1].Static > 0 && left%to[cut-1].Static == 0; cut-- {
		left /= to[cut-1].Static
	}
	if left != 1 || len(to)-cut < 2 {
		return false
	}
	head := Delinearize(rw, Linearize(rw, joined.MultiIndex()[:last], from[:last], true), to[:cut])
	rw.Replace(op, slices.Concat(head, Delinearize(rw, joined.MultiIndex()[last], to[cut:]))...)
	return true
}

// Canonicalize implements rewrite.Canonicalizer.
func (op LinearizeIndexOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, rejoinRuns, dropLeadingZero, dropUnitIndices)
}

func dropLeadingZero(rw *rewrite.Rewriter, op LinearizeIndexOp) bool {
	if op.rank() == 0 || !match.Zero(op.Operand(0)) {
		return false
	}
	rw.Replace(op, Linearize(rw, op.MultiIndex()[1:], op.PaddedBasis()[1:], op.Disjoint()))
	return true
}

// dropUnitIndices drops each index whose size is 1, and which is therefore zero or known to be.
func dropUnitIndices(rw *rewrite.Rewriter, op LinearizeIndexOp) bool {
	if !slices.Contains(op.static(), 1) {
		return false
	}
	sizes, dropped := op.PaddedBasis(), make([]bool, op.rank())
	for i, index := range op.MultiIndex() {
		dropped[i] = sizes[i].Static == 1 && (op.Disjoint() || match.Zero(index))
	}
	if !slices.Contains(dropped, true) {
		return false
	}
	rw.Replace(op, Linearize(rw, shaping.Without(op.MultiIndex(), dropped), shaping.Without(sizes, dropped), op.Disjoint()))
	return true
}

// runAt returns how many indices from position i on are consecutive results of one delinearization with the same sizes.
func (op LinearizeIndexOp) runAt(i int) (split DelinearizeIndexOp, length int) {
	indices := op.MultiIndex()[i:]
	split, ok := ir.DefinedBy[DelinearizeIndexOp](indices[0])
	if !ok {
		return split, 1
	}
	first := indices[0].Index()
	results, own, other := split.Results()[first:], op.PaddedBasis()[i:], split.PaddedBasis()[first:]
	// The first size does not matter if it scales nothing, or if only the disjoint op states it.
	if own[0] != other[0] && (first > 0 || i > 0 && (!op.Disjoint() || other[0] != Unbounded)) {
		return split, 1
	}
	for length = 1; length < min(len(indices), len(results)) && indices[length] == results[length] && own[length] == other[length]; {
		length++
	}
	return split, length
}

// rejoinRuns replaces each run of indices that a delinearization split apart with one index.
func rejoinRuns(rw *rewrite.Rewriter, op LinearizeIndexOp) bool {
	var indices []*ir.Value
	var sizes []ir.Mixed
	var splits []DelinearizeIndexOp
	var replacements [][]*ir.Value
	var length int
	for i, basis := 0, op.PaddedBasis(); i < len(basis); i += length {
		var split DelinearizeIndexOp
		if split, length = op.runAt(i); length == 1 || slices.Contains(splits, split) {
			indices, sizes, length = append(indices, op.Operand(i)), append(sizes, basis[i]), 1
			continue
		}
		index, size, replacement := mergeRun(rw, op, split, op.Operand(i).Index(), basis[i:i+length])
		indices, sizes = append(indices, index), append(sizes, size)
		splits, replacements = append(splits, split), append(replacements, replacement)
	}
	if splits == nil {
		return false
	}
	rw.SetPoint(ir.Before(op.Op))
	rw.Replace(op, Linearize(rw, indices, sizes, op.Disjoint()))
	for i, split := range splits {
		if replacements[i] != nil {
			rw.Replace(split, replacements[i]...)
		}
	}
	return true
}

// mergeRun builds the one index and size that stand for a run of split's results. Unless the run is all of them, it
// also builds a replacement for split, which takes that index apart again.
func mergeRun(rw *rewrite.Rewriter, op LinearizeIndexOp, split DelinearizeIndexOp, first int, run []ir.Mixed) (*ir.Value, ir.Mixed, []*ir.Value) {
	basis, end := split.PaddedBasis(), first+len(run)
	rw.SetPoint(ir.Before(split.Op))
	var size, splitSize ir.Mixed
	if run[0].Value != nil && run[0] != basis[first] {
		// This size may be defined after split, which then goes without one.
		rw.Within(ir.Before(op.Op), func() { size = product(rw, run) })
		run = basis[first:end]
	} else {
		size = product(rw, run)
		splitSize = size
	}
	if len(run) == len(basis) {
		return split.LinearIndex(), size, nil
	}
	coarse := Delinearize(rw, split.LinearIndex(), slices.Concat(basis[:first], []ir.Mixed{splitSize}, basis[end:]))
	return coarse[first], size, slices.Concat(coarse[:first], Delinearize(rw, coarse[first], run), coarse[first+1:])
}

func product(site ir.Site, sizes []ir.Mixed) ir.Mixed {
	if sizes[0] == Unbounded {
		return Unbounded
	}
	var in inputs
	e := affine.Const(1)
	for _, size := range sizes {
		if size.Value == nil {
			e = affine.Mul(e, affine.Const(size.Static))
		} else {
			e = affine.Mul(e, in.add(size.Value, true))
		}
	}
	if n, ok := e.AsConst(); ok {
		return ir.MixedInt(n)
	}
	return ir.MixedValue(in.apply(e).Legal().Apply(site))
}
