package paralleltogpu

import (
	gomath "math"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	maps "github.com/strata-compiler/strata/ir/affine"
)

// A dimension is one of a loop's, with its mapping.
type dimension struct {
	iv, lb, ub, step *ir.Value
	processor        gpu.Processor
	iteration, bound *maps.Map
}

// dimensionsOf returns nil unless the loop has a well-formed mapping.
func dimensionsOf(loop scf.ParallelOp) (dims []dimension) {
	mapping, _ := loop.Attr(gpu.LoopMappingAttr).(*ir.ArrayAttr)
	if len(mapping.Items()) != len(loop.Step()) || !ir.IsArrayOf(mapping, gpu.LoopDimMap.Accepts) {
		return nil
	}
	isUnary := func(m *maps.Map) bool { return m.NumDims() == 1 && m.NumSymbols() == 0 && m.NumResults() == 1 }
	for i, item := range mapping.Items() {
		entry := gpu.LoopDimMap.Get(item)
		d := dimension{
			iv: loop.InductionVars()[i], lb: loop.LowerBound()[i], ub: loop.UpperBound()[i], step: loop.Step()[i],
			processor: gpu.Processor(entry.Int("processor")),
			iteration: ir.MapProp.Get(entry.Field("map")), bound: ir.MapProp.Get(entry.Field("bound")),
		}
		if dims = append(dims, d); !isUnary(d.iteration) || !isUnary(d.bound) {
			return nil
		}
	}
	return dims
}

// isInvariant reports whether v is known before the nest starts.
func isInvariant(nest scf.ParallelOp, v *ir.Value) bool {
	_, constant := ir.ConstInt64(v)
	return constant || !nest.Region().Defines(v)
}

// maxBoundDepth limits the search for a bound, which could otherwise take exponential time.
const maxBoundDepth = 12

// staticBound finds a constant that the size of a tile does not exceed. Unless site is nil, it also builds it.
func staticBound(site ir.Site, size *ir.Value) (*ir.Value, bool) {
	bound, _, ok := boundWithin(site, size, maxBoundDepth)
	return bound, ok
}

func boundWithin(site ir.Site, size *ir.Value, depth int) (bound *ir.Value, n int64, ok bool) {
	switch op := size.DefiningOp(); {
	case op == nil || depth == 0:
		return nil, 0, false
	case op.Has(ir.ConstantLike):
		n, ok = ir.ConstInt64(size)
		return size, n, ok
	case ir.Is[arith.MinSIOp](op):
		for _, operand := range op.Operands() {
			if _, _, ok = boundWithin(nil, operand, depth-1); ok {
				return boundWithin(site, operand, depth-1)
			}
		}
	case ir.Is[arith.MulIOp](op):
		_, a, aOK := boundWithin(site, op.Operand(0), depth-1)
		_, b, bOK := boundWithin(site, op.Operand(1), depth-1)
		n, ok = a*b, aOK && bOK && min(a, b) >= 0 && max(a, b) <= gomath.MaxInt32
	case ir.Is[affine.MinOp](op):
		terms := ir.MapProp.Get(op.Prop(0))
		for i := 0; i < terms.NumResults() && !ok; i++ {
			var consts []int64
			if consts, ok = terms.SubMap(i).AsConsts(); ok {
				n = consts[0]
			}
		}
	}
	if ok && site != nil {
		bound = arith.ConstIndex(site, n)
	}
	return bound, n, ok
}
