package scfloops

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// CountTrips makes a loop count its trips from 0 and compute its index from the count, if stepping the index could wrap
// around. It assumes nothing of an unknown index, and only 32 bits of a known one.
func CountTrips(rw *rewrite.Rewriter, loop scf.ForOp) (changed bool) {
	lb, ub, step := loop.LowerBound(), loop.UpperBound(), loop.Step()
	if ir.IsOne(ir.ConstantOf(step)) || step.Type() == ir.Index && areSmall(ub, step) && !loop.UnsignedCmp() || step.Type() != ir.Index && !loop.LastStepMayWrap() {
		return false
	}
	rw.At(loop.Op)
	count(rw, loop.Op, 0, 1, loop.InBounds(rw, lb))
	loop.SetUnsignedCmp(true) // The count may need the sign bit.
	return true
}

// CountPoints is [CountTrips] for each dimension of a parallel loop. Afterwards, its tiles cannot wrap around either.
func CountPoints(rw *rewrite.Rewriter, loop scf.ParallelOp) (changed bool) {
	for i, step := range loop.Step() {
		lb, ub := loop.LowerBound()[i], loop.UpperBound()[i]
		if ir.IsZero(ir.ConstantOf(lb)) && ir.IsOne(ir.ConstantOf(step)) || areSmall(lb, ub, step) {
			continue
		}
		rw.At(loop.Op)
		count(rw, loop.Op, i, len(loop.Step()), arith.NewCmpI(rw, lb, ub, arith.CmpIPredicateSlt).Out())
		changed = true
	}
	return changed
}

// areSmall reports whether values are constants of which a thousand add up to less than 2^31.
func areSmall(values ...*ir.Value) bool {
	const limit = 1 << 21
	for _, v := range values {
		if n, ok := ir.ConstInt64(v); !ok || n < -limit || n > limit {
			return false
		}
	}
	return true
}

// leavesNoRoom reports whether a constant bound or step is so large that a tile's end or step may wrap around.
func leavesNoRoom(lb, ub, step *ir.Value) bool {
	beyond := func(v *ir.Value, limit int64) bool {
		n, ok := ir.ConstInt64(v)
		return ok && (n >= limit || n <= -limit)
	}
	return beyond(lb, 1<<62) || beyond(ub, 1<<62) || beyond(step, 1<<62/maxTileSize)
}

// count rewrites one dimension of a loop whose operands start with its lower bounds, upper bounds and steps.
func count(rw *rewrite.Rewriter, loop *ir.Op, dim, rank int, runs *ir.Value) {
	lb, ub, step := loop.Operand(lowerBound*rank+dim), loop.Operand(upperBound*rank+dim), loop.Operand(stepSize*rank+dim)
	zero, one := arith.ConstInt(rw, lb.Type(), 0), arith.ConstInt(rw, lb.Type(), 1)
	reach := rw.Folded(arith.NewSubI(rw, rw.Folded(arith.NewSubI(rw, ub, lb)), one))
	divisor := rw.Folded(arith.NewMaxUI(rw, step, one)) // A loop that never runs may have a step of 0.
	trips := rw.Folded(arith.NewAddI(rw, rw.Folded(arith.NewDivUI(rw, reach, divisor)), one))
	rw.SetOperand(loop, lowerBound*rank+dim, zero)
	rw.SetOperand(loop, upperBound*rank+dim, rw.Folded(arith.NewSelect(rw, runs, trips, zero)))
	rw.SetOperand(loop, stepSize*rank+dim, one)

	body := loop.Regions()[0].Entry()
	counter := body.Args()[dim]
	rw.SetPoint(ir.AtStart(body))
	offset := arith.NewMulI(rw, one, step)
	rw.ReplaceAllUses(counter, arith.NewAddI(rw, offset.Out(), lb).Out())
	rw.SetOperand(offset, 0, counter)
}
