package affineloops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	algebra "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/checked"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/dependence"
)

// IsRectangular reports whether no loop of a perfect nest carries values, or has a bound that uses another's index.
func IsRectangular(nest []affine.ForOp) bool {
	return !slices.ContainsFunc(nest, func(loop affine.ForOp) bool {
		return len(loop.Results()) > 0 ||
			slices.ContainsFunc(loop.Operands(), func(v *ir.Value) bool { return nest[0].Contains(v.Block().Parent()) })
	})
}

// CanNest reports whether the loops of a perfect nest carry no values, and come after those that their bounds use.
func CanNest(order []affine.ForOp) bool {
	for i, loop := range order {
		if len(loop.Results()) > 0 || BoundsUse(loop, order[i+1:]) {
			return false
		}
	}
	return true
}

// BoundsUse reports whether the index of one of the others is an operand of a loop.
func BoundsUse(loop affine.ForOp, others []affine.ForOp) bool {
	return slices.ContainsFunc(others, func(other affine.ForOp) bool { return slices.Contains(loop.Operands(), other.InductionVar()) })
}

// Permute replaces a perfect nest with one that has the same loops in an order that CanNest, and returns the
// outermost. The caller checks the dependences.
func Permute(rw *rewrite.Rewriter, nest, order []affine.ForOp) affine.ForOp {
	rw.At(nest[0].Op)
	permuted := make([]affine.ForOp, len(order))
	for i, loop := range order {
		rw.Loc = loop.Loc()
		permuted[i] = emptyLoop(rw, loop.LowerBound(), loop.UpperBound(), loop.Step())
		permuted[i].SetAttrs(loop.Attrs())
		loop.InductionVar().ReplaceAllUsesWith(permuted[i].InductionVar())
	}
	MoveBody(nest[len(nest)-1].Body(), permuted[len(nest)-1].Body())
	rw.Erase(nest[0])
	return permuted[0]
}

// tileOf returns the position of the tile that holds the current iteration of a nest.
func tileOf(nest []affine.ForOp, strides []int64) affine.Application {
	tiles := make([]affine.Application, len(nest))
	for i, loop := range nest {
		tiles[i] = Combine(loop.LowerBound(), affine.OfDims(loop.InductionVar()), func(first, index algebra.Expr) algebra.Expr {
			return algebra.FloorDiv(algebra.Sub(index, first), algebra.Const(strides[i]))
		})
	}
	return affine.Join(tiles...)
}

// reorders reports whether tiling a rectangular nest may put a sink in an earlier tile than its source.
func reorders(an *dependence.Analysis, nest []affine.ForOp, strides []int64) bool {
	swaps := func(source, sink dependence.Access) bool {
		if !an.GoesBack(source, sink, nest) {
			return false
		}
		tile := tileOf(nest, strides)
		if tile.Map.NumResults() > len(nest) {
			return true // Some tiles start at the greatest of several bounds.
		}
		if slices.EqualFunc(nest, strides, func(loop affine.ForOp, stride int64) bool { return loop.Step() == stride }) {
			return false // Tiles of one point keep the order.
		}
		p := dependence.NewPair(source, sink, nest[0].Block())
		defer p.Release()
		p.AssumeCarried(nest)
		p.AssumeBefore(p.Sink.Results(tile), p.Source.Results(tile))
		return p.MayHold()
	}
	return an.AnyConflict(dependence.Accesses(nest[0].Op), func(a, b dependence.Access) bool { return swaps(a, b) || swaps(b, a) })
}

// TileBand replaces a rectangular, perfect nest with loops over tiles of constant, positive sizes, around loops over
// the points of a tile, and returns the latter. It returns nil, and changes nothing, if the nest is not
// rectangular or the new order could break a dependence. Tile takes any nest and any sizes.
func TileBand(rw *rewrite.Rewriter, an *dependence.Analysis, nest []affine.ForOp, sizes []int64) (points []affine.ForOp) {
	strides := make([]int64, len(nest))
	for i, loop := range nest {
		var fits bool
		if strides[i], fits = checked.Mul(loop.Step(), sizes[i]); !fits || leavesNoRoom(loop.LowerBound(), loop.UpperBound()) {
			return nil
		}
	}
	if !IsRectangular(nest) || len(nest) > 1 && reorders(an, nest, strides) {
		return nil
	}
	rw.At(nest[0].Op)
	starts := make([]affine.Application, len(nest))
	for i, loop := range nest {
		starts[i] = affine.OfDims(emptyLoop(rw, loop.LowerBound(), loop.UpperBound(), strides[i]).InductionVar())
	}
	for i, loop := range nest {
		end := Offset(starts[i], strides[i])
		if n, known := TripCount(loop); known && n < sizes[i] {
			end = Offset(starts[i], n*loop.Step())
		} else if !TripsDivideBy(loop, sizes[i]) {
			end = affine.Join(loop.UpperBound(), end)
			results, last := end.Map.Results(), end.Map.NumResults()-1
			end = end.WithResults(slices.Concat(results[last:], results[:last])...)
		}
		points = append(points, emptyLoop(rw, starts[i], end, loop.Step()))
		loop.InductionVar().ReplaceAllUsesWith(points[i].InductionVar())
	}
	MoveBody(nest[len(nest)-1].Body(), points[len(nest)-1].Body())
	rw.Erase(nest[0])
	return points
}

// SeparateFullTiles gives the point loops from TileBand a copy with constant trip counts, which runs instead of them
// where the whole tile lies within the bounds.
func SeparateFullTiles(rw *rewrite.Rewriter, points []affine.ForOp) {
	var room []affine.Application
	for _, loop := range points {
		if end := loop.UpperBound(); end.Map.NumResults() > 1 {
			room = append(room, Combine(end.WithResults(end.Map.Results()[1:]...), end.WithResults(end.Map.Result(0)), algebra.Sub))
		}
	}
	if len(room) == 0 {
		return
	}
	condition := affine.Join(room...).Composed().Canonical()
	var constraints []algebra.Constraint
	for _, e := range condition.Map.Results() {
		constraints = append(constraints, algebra.Constraint{Expr: e})
	}
	rw.At(points[0].Op)
	branch := affine.NewIf(rw, nil, condition.Operands, algebra.NewSet(condition.Map.NumDims(), condition.Map.NumSymbols(), constraints...))
	rw.AddBlock(branch.ThenRegion(), nil)
	full, _ := ir.As[affine.ForOp](rw.Clone(points[0].Op, nil))
	affine.NewYield(rw, nil)
	for _, loop := range PerfectNest(full)[:len(points)] {
		loop.SetUpperBound(loop.UpperBound().WithResults(loop.UpperBoundMap().Result(0)).Canonical())
	}
	rw.AddBlock(branch.ElseRegion(), nil)
	rw.Move(points[0], ir.Before(affine.NewYield(rw, nil).Op))
}
