package lowervector

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// PermutationMapPatterns move the permutations and leading broadcasts of transfers into ops of their own.
func PermutationMapPatterns() []rewrite.Pattern {
	return []rewrite.Pattern{rewrite.On(unpermuteTransfer), rewrite.On(dropLeadingBroadcasts), rewrite.On(addSkippedDims)}
}

func isRearrangeable(op vector.Transfer) bool {
	rank := op.PermutationMap().NumResults()
	return rank > 0 && rank == rankOf(op.Vector()) && !vector.IsMasked(op)
}

// minorPlaces returns where each result of a map belongs in the minor identity of its rank, with broadcasts in the
// places left over; or nil if it uses an earlier dimension.
func minorPlaces(permutation *affine.Map) []int64 {
	places, taken := make([]int64, permutation.NumResults()), make([]bool, permutation.NumResults())
	for i, result := range permutation.Results() {
		places[i] = -1
		if d, ok := result.AsDim(); ok {
			place := d + len(places) - permutation.NumDims()
			if place < 0 {
				return nil
			}
			places[i], taken[place] = int64(place), true
		}
	}
	for i, place := range places {
		if place < 0 {
			free := slices.Index(taken, false)
			places[i], taken[free] = int64(free), true
		}
	}
	return places
}

// baseOrder returns the permutation that puts a map's results in the order of the base, after any broadcasts.
func baseOrder(permutation *affine.Map) []int64 {
	return sortingOrder(permutation.NumResults(), func(i int64) int {
		if d, ok := permutation.Result(int(i)).AsDim(); ok {
			return d
		}
		return -1
	})
}

func unpermuteTransfer(rw *rewrite.Rewriter, op vector.Transfer) bool {
	return isRearrangeable(op) && reorder(rw, op, shaping.InvertPermutation(minorPlaces(op.PermutationMap())))
}

// AlignWithMask puts the dimensions of a masked transfer's vector in the order of its mask's, if they are not.
func AlignWithMask(rw *rewrite.Rewriter, op vector.Transfer) bool {
	if op.Mask() == nil || !isRearrangeable(op) {
		return false
	}
	order := baseOrder(op.PermutationMap())
	return !slices.IsSorted(order[len(order)-rankOf(op.Mask()):]) && reorder(rw, op, order)
}

// reorder replaces a transfer with a transpose and a transfer whose dimension i was dimension order[i].
func reorder(rw *rewrite.Rewriter, op vector.Transfer, order []int64) bool {
	if slices.IsSorted(order) {
		return false
	}
	permutation := op.PermutationMap().WithResults(shaping.Permute(op.PermutationMap().Results(), order)...)
	inBounds := shaping.Permute(op.InBounds(), order)
	if read, ok := op.(vector.TransferReadOp); ok {
		t := withDims(read.Out(), shaping.Permute(dimsOf(read.Out()), order)...)
		ordered := vector.NewTransferRead(rw, t, op.Base(), op.Indices(), read.Padding(), op.Mask(), permutation, inBounds)
		rw.Replace(op, transposed(rw, ordered.Out(), shaping.InvertPermutation(order)))
	} else {
		rw.ReplaceWithOp(op, vector.TransferWrite(rw, transposed(rw, op.Vector(), order), op.Base(), op.Indices(), op.Mask(), permutation, inBounds))
	}
	return true
}

func dropLeadingBroadcasts(rw *rewrite.Rewriter, op vector.TransferReadOp) bool {
	results := op.PermutationMap().Results()
	n := 0
	for n < len(results) && results[n].IsConst(0) {
		n++
	}
	if n == 0 || !isRearrangeable(op) {
		return false
	}
	rest := op.PermutationMap().WithResults(results[n:]...)
	if places := minorPlaces(rest); places == nil || !slices.IsSorted(places) {
		return false
	}
	t := vector.DropLeadingDims(vector.TypeOf(op.Out()), n)
	read := vector.NewTransferRead(rw, t, op.Base(), op.Indices(), op.Padding(), op.Mask(), rest, op.InBounds()[n:])
	rw.ReplaceWithOp(op, vector.NewBroadcast(rw, op.Type(), read.Out()))
	return true
}

// addSkippedDims gives a write a unit dimension for each inner dimension of the base that its map leaves out.
func addSkippedDims(rw *rewrite.Rewriter, op vector.TransferWriteOp) bool {
	old := op.PermutationMap()
	if !isRearrangeable(op) || minorPlaces(old) != nil {
		return false
	}
	var skipped, used []affine.Expr
	for d, expr := range affine.Dims(old.NumDims()) {
		if old.UsesDim(d) {
			used = append(used, expr)
		} else if used != nil {
			skipped = append(skipped, expr)
		}
	}
	v := withLeadingUnits(rw, op.Vector(), len(skipped))
	mask := transposed(rw, withLeadingUnits(rw, op.Mask(), len(skipped)), baseOrder(old.WithResults(slices.Concat(skipped, used)...)))
	permutation := old.WithResults(slices.Concat(skipped, old.Results())...)
	inBounds := append(slices.Repeat([]bool{true}, len(skipped)), op.InBounds()...)
	rw.ReplaceWithOp(op, vector.TransferWrite(rw, v, op.Base(), op.Indices(), mask, permutation, inBounds))
	return true
}
