package latency

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/math"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

func (m *Model) simd(weight float64) Cost { return Cost{SIMD: weight / m.SIMDWidth, SIMDFlops: 1} }

// elementRate returns the cost of each element of an op's result. Integer arithmetic is free on scalars, where it
// computes addresses.
func (m *Model) elementRate(op *ir.Op) (rate Cost, freeOnScalars bool) {
	switch op.Kind() {
	case &arith.ConstantKind, &arith.BitcastKind, &arith.IndexCastKind, &arith.IndexCastUIKind,
		&arith.ExtSIKind, &arith.ExtUIKind, &arith.TruncIKind, &arith.ExtFKind, &arith.TruncFKind,
		&arith.SIToFPKind, &arith.UIToFPKind, &arith.FPToSIKind, &arith.FPToUIKind:
		return Cost{}, false
	case &arith.SelectKind, &math.AbsFKind, &math.AbsIKind, &math.CeilKind, &math.FloorKind, &math.FmaKind,
		&math.TruncKind, &math.RoundKind, &math.RoundEvenKind, &math.CopySignKind, &math.ClampFKind,
		&math.IsFiniteKind, &math.IsInfKind, &math.IsNaNKind, &math.IsNormalKind:
		return m.simd(1), false
	}
	_, isArith := op.Kind().Dialect.(arith.Dialect)
	_, isMath := op.Kind().Dialect.(math.Dialect)
	switch {
	case !isArith && !isMath:
		return Cost{}, false
	case !ir.IsFloat(ir.ElemOf(op.Operand(0).Type())):
		return m.simd(1), true
	case isMath:
		return m.simd(m.Penalty), false
	}
	return m.simd(1), false
}

// bodyRate returns the cost of running once each op inside another, and each function that those call.
func (m *Model) bodyRate(c *exec.Compiler, holder *ir.Op) (sum Cost) {
	for work, i := []*ir.Op{holder}, 0; i < len(work); i++ {
		ir.Walk(work[i], func(op *ir.Op) {
			rate, _ := m.elementRate(op)
			sum.add(rate, 1)
			if call, ok := ir.As[ir.Call](op); ok && call.CallTarget() != nil {
				if callee := c.Resolve(op, call.CallTarget()); !slices.Contains(work, callee) {
					work = append(work, callee)
				}
			}
		})
	}
	return sum
}

// structuredRate returns a cost, and what counts how many times an op is about to incur it.
func (m *Model) structuredRate(c *exec.Compiler, op linalg.Structured) (rate Cost, times func() float64) {
	operands, sources := c.Regs(op.Operation().Operands()), linalg.LoopSources(op.IndexingMaps())
	points := func() float64 {
		product := 1.0
		for _, source := range sources {
			product *= float64(shapeOf(operands[source.Operand])[source.Dim])
		}
		return product
	}
	switch kind := op.Operation().Kind(); {
	case kind == &linalg.GenericKind && len(op.Inits()) > 0:
		return m.simd(1), func() float64 { return elements(operands[len(op.Inputs())]) }
	case kind != &linalg.ReduceKind && slices.Contains(op.IteratorTypes(), linalg.IteratorTypeReduction) && multiplies(op.Body()):
		return Cost{Systolic: 2 / m.systolicPeak(), SystolicFlops: 2}, points
	}
	return m.bodyRate(c, op.Operation()), points
}

func multiplies(body *ir.Block) bool {
	return slices.ContainsFunc(exec.Ops(body), func(op *ir.Op) bool { return op.Kind() == &arith.MulFKind || op.Kind() == &arith.MulIKind })
}

// softmaxRate is that of a maximum, a subtraction, a sum and a division, and of exp.
func (m *Model) softmaxRate() Cost {
	rate := m.simd(m.Penalty)
	rate.add(m.simd(1), 4)
	return rate
}

func shapeOf(v *tile.Value) []int64 {
	if v.Elem == nil {
		return machine.ViewOf(v).Sizes
	}
	return v.Shape
}

func elements(v *tile.Value) float64 { return float64(ir.NumElements(shapeOf(v))) }
