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

// MaxUnrolledOps bounds the ops that unrolling may make.
const MaxUnrolledOps = 1 << 22

// Unroll makes each iteration of a loop do the work of factor, and adds a second loop for any that are left over.
// It leaves a loop that is too short, or whose remainder has no affine bound.
func Unroll(rw *rewrite.Rewriter, loop affine.ForOp, factor int64) (changed bool, err error) {
	if factor == 1 {
		return Promote(rw, loop), nil
	}
	n, known := TripCount(loop)
	step, fits := checked.Mul(loop.Step(), factor)
	if loop.Body().First() == loop.Body().Last() || known && n < factor || !fits {
		return false, nil
	}
	var size int64
	ir.WalkRegion(loop.Region(), func(*ir.Op) { size++ })
	if factor > MaxUnrolledOps/size {
		return false, loop.Errorf("is too large to unroll %d times", factor)
	}
	if !TripsDivideBy(loop, factor) && !splitRemainder(rw, loop, factor) {
		return false, nil
	}
	repeatBody(rw, loop, factor)
	Promote(rw, loop.SetStep(step))
	return true, nil
}

// splitRemainder leaves a loop a multiple of factor iterations, and gives the rest to a copy after it.
func splitRemainder(rw *rewrite.Rewriter, loop affine.ForOp, factor int64) bool {
	counts, ok := Trips(loop)
	if !ok || loop.UpperBoundMap().NumResults() != 1 {
		return false
	}
	split := Combine(loop.LowerBound(), counts, func(first, n algebra.Expr) algebra.Expr {
		whole := algebra.Sub(n, algebra.Mod(n, algebra.Const(factor)))
		return algebra.Add(first, algebra.Mul(whole, algebra.Const(loop.Step())))
	}).Composed().Canonical()

	rw.At(loop.Op)
	rw.SetPoint(ir.After(loop.Op))
	rest, _ := ir.As[affine.ForOp](rw.Clone(loop.Op, nil))
	for i, result := range loop.Results() {
		result.ReplaceAllUsesWith(rest.Result(i))
	}
	rest.SetOperandGroup(2, loop.Results()...)
	if _, isConst := counts.AsConst(); isConst || dependence.NeverCrossed(loop.Op, affine.Constant(0), counts) {
		rest.SetLowerBound(split)
	} else {
		// A negative count rounds down, to a start before the loop's own.
		rest.SetLowerBound(affine.Join(split, loop.LowerBound()).Canonical())
	}
	Promote(rw, rest)
	loop.SetUpperBound(split)
	return true
}

// repeatBody appends to a loop's body copies for its next factor-1 iterations.
func repeatBody(rw *rewrite.Rewriter, loop affine.ForOp, factor int64) {
	yield, iv := loop.Body().Last(), loop.InductionVar()
	original := slices.Collect(loop.Body().Ops())
	original = original[:len(original)-1]
	carried := slices.Clone(yield.Operands())
	var mapping ir.Mapping
	rw.At(yield)
	for i := int64(1); i < factor; i++ {
		mapping.Clear()
		mapping.MapAll(loop.RegionIterArgs(), carried)
		if iv.HasUses() {
			rw.Loc = loop.Loc()
			mapping.Map(iv, Offset(affine.OfDims(iv), i*loop.Step()).Apply(rw))
		}
		for _, op := range original {
			rw.Clone(op, &mapping)
		}
		carried = mapping.Values(yield.Operands())
	}
	yield.SetOperands(carried)
}
