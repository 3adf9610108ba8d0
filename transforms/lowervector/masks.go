package lowervector

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// MaskPatterns lower masks and vector.step to constants and comparisons, of 32-bit numbers if narrow is set.
// They leave the scalable ones that need a target's own instruction.
func MaskPatterns(narrow bool) []rewrite.Pattern {
	lane := ir.Type(ir.I64)
	if narrow {
		lane = ir.I32
	}
	return []rewrite.Pattern{
		rewrite.On(unrollCreateMask), rewrite.On(unrollConstantMask), rewrite.On(listSteps), rewrite.On(broadcastCondition),
		rewrite.On(func(rw *rewrite.Rewriter, op vector.CreateMaskOp) bool { return compareLanes(rw, op, lane) }).Named(compareLanes),
	}
}

func unrollCreateMask(rw *rewrite.Rewriter, op vector.CreateMaskOp) bool {
	if !hasRows(op.Out()) {
		return false
	}
	t := rowType(op.Out())
	on, off := vector.NewCreateMask(rw, t, op.Operands()[1:]).Out(), zeros(rw, t)
	rw.Replace(op, fillRows(rw, zeros(rw, op.Type()), func(i int64) *ir.Value {
		inside := arith.NewCmpI(rw, arith.ConstIndex(rw, i), op.Operand(0), arith.CmpIPredicateSlt)
		return arith.NewSelect(rw, inside.Out(), on, off).Out()
	}))
	return true
}

// unrollConstantMask leaves to the op's fold a mask whose lanes are all alike.
func unrollConstantMask(rw *rewrite.Rewriter, op vector.ConstantMaskOp) bool {
	bounds := op.MaskDimSizes()
	switch {
	case hasRows(op.Out()):
		on, result := vector.NewConstantMask(rw, rowType(op.Out()), bounds[1:]).Out(), zeros(rw, op.Type())
		for i := range bounds[0] {
			result = vector.InsertAt(rw, on, result, i)
		}
		rw.Replace(op, result)
	case rankOf(op.Out()) == 1 && CanUnroll(dimsOf(op.Out())):
		lanes := make([]int64, shapeOf(op.Out())[0])
		for i := range bounds[0] {
			lanes[i] = 1
		}
		rw.Replace(op, arith.Const(rw, ir.DenseInts(vector.TypeOf(op.Out()), lanes...)))
	default:
		return false
	}
	return true
}

func laneNumbers(site ir.Site, t *ir.VectorType) *ir.Value {
	return arith.Const(site, ir.DenseInts(t, count(0, ir.NumElements(t.Shape()))...))
}

func listSteps(rw *rewrite.Rewriter, op vector.StepOp) bool {
	ok := CanUnroll(dimsOf(op.Out()))
	if ok {
		rw.Replace(op, laneNumbers(rw, vector.TypeOf(op.Out())))
	}
	return ok
}

func compareLanes(rw *rewrite.Rewriter, op vector.CreateMaskOp, lane ir.Type) bool {
	if rankOf(op.Out()) > 1 || !CanUnroll(dimsOf(op.Out())) {
		return false
	}
	t := vector.OfDims(dimsOf(op.Out()), lane)
	numbers, bound := laneNumbers(rw, t), vector.NewBroadcast(rw, t, arith.NewIndexCast(rw, lane, op.Operand(0)).Out())
	rw.ReplaceWithOp(op, arith.NewCmpI(rw, numbers, bound.Out(), arith.CmpIPredicateSlt))
	return true
}

// broadcastCondition rewrites select(c, [true], [false]), which a mask with rows of one lane leaves, to [c].
func broadcastCondition(rw *rewrite.Rewriter, op arith.SelectOp) bool {
	ok := op.Type() == ir.Vector([]int64{1}, ir.I1) && !isVector(op.Condition()) &&
		ir.IsOne(ir.ConstantOf(op.TrueValue())) && ir.IsZero(ir.ConstantOf(op.FalseValue()))
	if ok {
		rw.ReplaceWithOp(op, vector.NewBroadcast(rw, op.Type(), op.Condition()))
	}
	return ok
}
