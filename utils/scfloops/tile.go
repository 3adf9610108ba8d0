package scfloops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Tile makes a nest run tile by tile, inside a new loop for each of its own, which it returns outermost first.
// Each loop of the nest lies directly in the one before, and has a size as for [StripMine].
//
// Bounds may depend linearly on outer indices, as in a triangle. Ops may stand before and after an inner loop: they run
// in its first and last tile. Tile refuses a nest if the new order could change what any op reads or leaves in memory.
func Tile(rw *rewrite.Rewriter, nest []scf.ForOp, sizes []ir.Mixed) ([]scf.ForOp, error) {
	if len(nest) == 1 && len(sizes) == 1 {
		strips, err := StripMine(rw, nest[0], sizes[0])
		return []scf.ForOp{strips}, err
	}
	t := tiler{hull: hull{nest: nest}}
	if err := t.check(sizes); err != nil {
		return nil, err
	}
	t.buildTileLoops(rw, sizes)
	for depth, loop := range nest {
		t.clip(rw, loop, t.tiles[depth])
	}
	for depth, around := range t.levels {
		guard(rw, around.before, t.tiles[depth+1:], isFirstTile)
		guard(rw, around.after, t.tiles[depth+1:], isLastTile)
	}
	return t.tiles, nil
}

type tiler struct {
	hull
	// levels has an entry for each loop but the innermost.
	levels []level
	tiles  []scf.ForOp
}

// A level sorts the ops that stand beside an inner loop.
type level struct {
	// repeated ops come before the loop and compute what it, or an op after it, uses. They run in each of its tiles.
	repeated, before, after []*ir.Op
}

func levelAround(inner scf.ForOp) (l level) {
	block := inner.Block()
	var stays ir.Table[ir.Op, bool]
	for op := inner.Prev(); op != nil; op = op.Prev() {
		for _, result := range op.Results() {
			for user := range result.Users() {
				if holder := block.Ancestor(user); !holder.IsBefore(inner.Op) || stays.Has(holder) {
					stays.Set(op, true)
				}
			}
		}
		if stays.Has(op) {
			l.repeated = append(l.repeated, op)
		} else {
			l.before = append(l.before, op)
		}
	}
	slices.Reverse(l.before)
	for op := inner.Next(); op != block.Last(); op = op.Next() {
		l.after = append(l.after, op)
	}
	return l
}

func hasEffects(ops []*ir.Op) bool {
	return slices.ContainsFunc(ops, func(op *ir.Op) bool { return !ir.IsEffectFree(op) })
}

// buildTileLoops moves the nest into loops that cover the hull of its bounds.
func (t *tiler) buildTileLoops(rw *rewrite.Rewriter, sizes []ir.Mixed) {
	rw.At(t.nest[0].Op)
	mustRun := false
	for depth, loop := range t.nest {
		lb, ub := t.of(rw, loop.LowerBound())[0], t.of(rw, loop.UpperBound())[1]
		if mustRun {
			// Ops beside an empty loop still need a tile to run in.
			ub = rw.Folded(arith.NewMaxSI(rw, ub, add(rw, lb, arith.ConstIndex(rw, 1))))
		}
		extent := mul(rw, t.of(rw, loop.Step())[0], tileSize(rw, sizes[depth]))
		tile := scf.BuildFor(rw, lb, ub, extent, nil, func(*ir.Value, []*ir.Value) []*ir.Value { return nil })
		t.tiles = append(t.tiles, tile)
		rw.SetPoint(ir.Before(tile.Yield().Op))
		if depth < len(t.levels) {
			last := sub(rw, arith.NewMinSI(rw, tileEnd(rw, tile), ub).Out(), arith.ConstIndex(rw, 1))
			t.extremes.Set(loop.InductionVar(), [2]*ir.Value{tile.InductionVar(), last})
			mustRun = mustRun || hasEffects(t.levels[depth].before) || hasEffects(t.levels[depth].after)
		}
	}
	rw.Move(t.nest[0], rw.Point())
}

func tileEnd(rw *rewrite.Rewriter, tile scf.ForOp) *ir.Value {
	return add(rw, tile.InductionVar(), tile.Step())
}

// clip makes a loop run only the iterations that lie in a tile.
func (t *tiler) clip(rw *rewrite.Rewriter, loop, tile scf.ForOp) {
	rw.At(loop.Op)
	lb, start := loop.LowerBound(), tile.InductionVar()
	if t.variations.Get(lb) == bounded {
		start = arith.NewMaxSI(rw, start, lb).Out()
		if step := loop.Step(); !ir.IsOne(ir.ConstantOf(step)) {
			start = add(rw, lb, mul(rw, arith.NewCeilDivSI(rw, sub(rw, start, lb), step).Out(), step))
		}
	}
	rw.SetOperand(loop, lowerBound, start)
	rw.SetOperand(loop, upperBound, arith.NewMinSI(rw, tileEnd(rw, tile), loop.UpperBound()).Out())
}

func isFirstTile(rw *rewrite.Rewriter, tile scf.ForOp) *ir.Value {
	return arith.NewCmpI(rw, tile.InductionVar(), tile.LowerBound(), arith.CmpIPredicateEq).Out()
}

func isLastTile(rw *rewrite.Rewriter, tile scf.ForOp) *ir.Value {
	return arith.NewCmpI(rw, tileEnd(rw, tile), tile.UpperBound(), arith.CmpIPredicateSge).Out()
}

// guard makes ops run only where a test holds of all the tile loops.
func guard(rw *rewrite.Rewriter, ops []*ir.Op, tiles []scf.ForOp, test func(*rewrite.Rewriter, scf.ForOp) *ir.Value) {
	if !hasEffects(ops) {
		return
	}
	rw.At(ops[len(ops)-1])
	condition := test(rw, tiles[0])
	for _, tile := range tiles[1:] {
		condition = arith.NewAndI(rw, condition, test(rw, tile)).Out()
	}
	scf.BuildIf(rw, nil, condition, func() []*ir.Value {
		for _, op := range ops {
			rw.Move(op, rw.Point())
		}
		return nil
	}, nil)
}
