package scfloops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	maps "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// TileParallel replaces a loop that has no reductions with one over tiles, around one over a tile's points. Sizes are
// positive, and missing ones are 1. With fixedBounds, every inner loop is as long as a whole tile, and tests its points.
func TileParallel(rw *rewrite.Rewriter, loop scf.ParallelOp, sizes []int64, fixedBounds bool) (tiles, points scf.ParallelOp) {
	for i := range loop.Step() {
		if leavesNoRoom(loop.LowerBound()[i], loop.UpperBound()[i], loop.Step()[i]) {
			CountPoints(rw, loop)
			break
		}
	}
	rw.At(loop.Op)
	rank, zero := len(loop.Step()), arith.ConstIndex(rw, 0)
	sizes = slices.Concat(sizes, slices.Repeat([]int64{1}, rank))[:rank]
	extents := arith.MaterializeAll(rw, ir.MixedInts(sizes...))
	for i, step := range loop.Step() {
		extents[i] = arith.NewMulI(rw, step, extents[i]).Out()
	}
	tiles = scf.BuildParallel(rw, loop.LowerBound(), loop.UpperBound(), extents, func(origins []*ir.Value) {
		needsTest := false
		for i, ub := range loop.UpperBound() {
			trips, known := scf.TripCount(loop.LowerBound()[i], ub, loop.Step()[i], false)
			if ragged := !known || trips%uint64(sizes[i]) != 0; ragged && fixedBounds {
				needsTest = true
			} else if ragged {
				clipped := maps.NewMap(3, 0, maps.Dim(0), maps.Sub(maps.Dim(1), maps.Dim(2)))
				extents[i] = affine.NewMin(rw, []*ir.Value{extents[i], ub, origins[i]}, clipped).Out()
			}
		}
		points = scf.BuildParallel(rw, slices.Repeat([]*ir.Value{zero}, rank), extents, loop.Step(), func(offsets []*ir.Value) {
			indices := make([]*ir.Value, rank)
			for i := range indices {
				indices[i] = arith.NewAddI(rw, offsets[i], origins[i]).Out()
			}
			body := func() []*ir.Value {
				rw.Erase(loop.Reduce())
				rw.InlineBlock(loop.Body(), rw.Point(), indices)
				return nil
			}
			if needsTest {
				scf.BuildIf(rw, nil, inBounds(rw, loop, origins, offsets, indices), body, nil)
			} else {
				body()
			}
		})
	})
	rw.Erase(loop)
	return tiles, points
}

// inBounds tests a point against the upper bounds. It has MLIR's form where that is right: MLIR scales the offset by
// the step a second time, and compares as if no index were negative.
func inBounds(site ir.Site, loop scf.ParallelOp, origins, offsets, indices []*ir.Value) *ir.Value {
	all := arith.ConstBool(site, true)
	for i, index := range indices {
		if step := loop.Step()[i]; ir.IsOne(ir.ConstantOf(step)) {
			index = arith.NewAddI(site, arith.NewMulI(site, offsets[i], step).Out(), origins[i]).Out()
		}
		below := arith.CmpIPredicateSlt
		if lb, ok := ir.ConstInt64(loop.LowerBound()[i]); ok && lb >= 0 {
			below = arith.CmpIPredicateUlt
		}
		all = arith.NewAndI(site, all, arith.NewCmpI(site, index, loop.UpperBound()[i], below).Out()).Out()
	}
	return all
}

// OutermostParallel returns the parallel loops in root that lie in no other.
func OutermostParallel(root *ir.Op) (loops []scf.ParallelOp) {
	ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
		if loop, ok := ir.As[scf.ParallelOp](op); ok {
			loops = append(loops, loop)
			return ir.Skip
		}
		return ir.Advance
	})
	return loops
}
