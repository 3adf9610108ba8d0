package scf

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// trivialDims says whether some dimension of a loop has no iterations, and else which have one; nil if none has.
func trivialDims(rank int, tripCount func(dim int) (uint64, bool)) (empty bool, single []bool) {
	for dim := range rank {
		if trips, known := tripCount(dim); known && trips == 0 {
			return true, nil
		} else if known && trips == 1 {
			if single == nil {
				single = make([]bool, rank)
			}
			single[dim] = true
		}
	}
	return false, single
}

// moveBody moves a loop's ops to the empty body of another. Each argument that has no value yet gets the next of that
// body's.
func moveBody(rw *rewrite.Rewriter, from, to *ir.Block, values []*ir.Value) {
	rest := to.Args()
	for i, v := range values {
		if v == nil {
			values[i], rest = rest[0], rest[1:]
		}
	}
	rw.MergeBlocks(from, to, values)
}

// Canonicalize implements rewrite.Canonicalizer.
func (op ParallelOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, dropTrivialParallelDims, joinNestedParallels)
}

func dropTrivialParallelDims(rw *rewrite.Rewriter, op ParallelOp) bool {
	lbs, ubs, steps := op.LowerBound(), op.UpperBound(), op.Step()
	switch empty, single := trivialDims(len(lbs), func(i int) (uint64, bool) { return TripCount(lbs[i], ubs[i], steps[i], false) }); {
	case empty:
		rw.Replace(op, op.InitVals()...)
	case single == nil:
		return false
	case !slices.Contains(single, false):
		reduce, results := op.Reduce(), slices.Clone(op.InitVals())
		rw.InlineBlock(op.Body(), ir.Before(op.Op), lbs)
		for i, region := range reduce.Reductions() {
			results[i] = rw.InlineBody(region.Entry(), op, results[i], reduce.Operand(i))[0]
		}
		rw.Erase(reduce)
		rw.Replace(op, results...)
	default:
		smaller := CreateParallel(rw, shaping.Without(lbs, single), shaping.Without(ubs, single), shaping.Without(steps, single), op.InitVals())
		ivs := make([]*ir.Value, len(lbs))
		for dim, lb := range lbs {
			if single[dim] {
				ivs[dim] = lb
			}
		}
		moveBody(rw, op.Body(), smaller.Body(), ivs)
		rw.ReplaceWithOp(op, smaller)
	}
	return true
}

// joinNestedParallels makes one loop of a perfect, rectangular nest of two that reduce nothing.
func joinNestedParallels(rw *rewrite.Rewriter, op ParallelOp) bool {
	inner, ok := ir.As[ParallelOp](op.Body().First())
	if !ok || inner.Next() != op.Body().Last() || len(op.Results())+len(inner.Results()) > 0 ||
		slices.ContainsFunc(inner.Operands(), op.Region().Defines) {
		return false
	}
	both := func(group int) []*ir.Value { return slices.Concat(op.OperandGroup(group), inner.OperandGroup(group)) }
	joined := CreateParallel(rw, both(0), both(1), both(2), nil)
	for i, iv := range op.InductionVars() {
		rw.ReplaceAllUses(iv, joined.InductionVars()[i])
	}
	rw.MergeBlocks(inner.Body(), joined.Body(), joined.InductionVars()[len(op.Step()):])
	rw.Erase(op)
	return true
}

// CanonicalPatterns implements rewrite.CanonicalDialect.
func (Dialect) CanonicalPatterns() []rewrite.Pattern {
	return []rewrite.Pattern{rewrite.On(measureOutput)}
}

// measureOutput takes the size of a forall's result from the tensor that it starts as.
func measureOutput(rw *rewrite.Rewriter, dim tensor.DimOp) bool {
	loop, ok := ir.DefinedBy[ForallOp](dim.Source())
	if ok {
		rw.SetOperand(dim, 0, loop.Outputs()[dim.Source().Index()])
	}
	return ok
}

// Canonicalize implements rewrite.Canonicalizer.
func (op ForallOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, shareUncast, foldControls, dropIdleOutputs, dropTrivialForallDims)
}

// shareUncast shares each tensor with the type that it had before it was cast.
func shareUncast(rw *rewrite.Rewriter, op ForallOp) bool {
	if !slices.ContainsFunc(op.Outputs(), func(v *ir.Value) bool { return tensor.Uncast(v).Type() != v.Type() }) {
		return false
	}
	outputs := slices.Clone(op.Outputs())
	for i, output := range outputs {
		outputs[i] = tensor.Uncast(output)
	}
	loop := ForallOp{rw.Retyped(op, ir.TypesOf(outputs))}
	loop.SetOperandGroup(3, outputs...)
	for i, arg := range slices.Backward(loop.RegionIterArgs()) {
		if arg.Type() != outputs[i].Type() {
			retypeArg(rw, arg, outputs[i].Type())
		}
	}
	rw.SetPoint(ir.After(loop.Op))
	for i, result := range loop.Results() {
		outputs[i] = tensor.CastTo(rw, op.Result(i).Type(), result)
	}
	rw.Replace(op, outputs...)
	return true
}

// foldControls makes constant bounds and steps static.
func foldControls(rw *rewrite.Rewriter, op ForallOp) (changed bool) {
	for i := range 3 {
		if !shaping.AnyConstant(op.OperandGroup(i)) {
			continue
		}
		if list := ir.JoinMixed(ir.I64Array.Get(op.Prop(i)), op.OperandGroup(i)); shaping.FoldMixed(list, ir.Dynamic+1) {
			static, dynamic := ir.SplitMixed(list)
			op.SetProp(i, ir.I64Array.Make(static))
			rw.Modify(op, func() { op.SetOperandGroup(i, dynamic...) })
			changed = true
		}
	}
	return changed
}

// isWrite reports whether a use of a shared tensor is as the destination of one of the loop's combining ops.
func isWrite(use *ir.Use) bool {
	combiner, ok := ir.As[ParallelCombiner](use.Owner())
	return ok && ir.Is[InParallelOp](use.Owner().Parent()) && combiner.Dest() == use.Value()
}

// dropIdleOutputs stops sharing each tensor that is never written, or whose result is unused.
func dropIdleOutputs(rw *rewrite.Rewriter, op ForallOp) bool {
	args := op.RegionIterArgs()
	isIdle := func(result *ir.Value) bool {
		for use := range args[result.Index()].Uses() {
			if isWrite(use) {
				return !result.HasUses()
			}
		}
		return true
	}
	if !slices.ContainsFunc(op.Results(), isIdle) {
		return false
	}
	idle := make([]bool, len(args))
	for i, result := range op.Results() {
		idle[i] = isIdle(result)
	}
	for write := range op.InParallel().Body().Ops() {
		if combiner, _ := ir.As[ParallelCombiner](write); idle[combiner.Dest().Index()-op.Rank()] {
			rw.Erase(write)
		}
	}
	for i, output := range op.Outputs() {
		if idle[i] {
			rw.ReplaceAllUses(args[i], output)
			rw.ReplaceAllUses(op.Result(i), output)
		}
	}
	op.Body().EraseArgs(func(arg *ir.Value) bool { return arg.Index() >= op.Rank() && idle[arg.Index()-op.Rank()] })
	op.SetOperandGroup(3, shaping.Without(op.Outputs(), idle)...)
	rw.EraseResults(op, idle)
	return true
}

// dropTrivialForallDims removes dimensions of at most one iteration. In a loop that is mapped to processors, it only
// makes their induction variables constant.
func dropTrivialForallDims(rw *rewrite.Rewriter, op ForallOp) (changed bool) {
	lbs, ubs, steps := op.MixedLowerBound(), op.MixedUpperBound(), op.MixedStep()
	empty, single := trivialDims(len(lbs), func(i int) (uint64, bool) { return MixedTripCount(lbs[i], ubs[i], steps[i]) })
	mapped := len(op.Mapping().Items()) > 0
	if empty && !mapped {
		rw.Replace(op, op.Outputs()...)
		return true
	}
	if single == nil && len(lbs) > 0 {
		return false
	}
	values := make([]*ir.Value, len(op.Body().Args()))
	for dim, iv := range op.InductionVars() {
		if single[dim] && (!mapped || iv.HasUses()) {
			values[dim], changed = arith.Materialize(rw, lbs[dim]), true
			rw.ReplaceAllUses(iv, values[dim])
		}
	}
	switch {
	case mapped:
		return changed
	case !slices.Contains(single, false):
		return op.Promote(rw, values[:len(lbs)])
	}
	smaller := CreateForall(rw, shaping.Without(lbs, single), shaping.Without(ubs, single), shaping.Without(steps, single), op.Outputs())
	smaller.SetMapping(op.Mapping()).SetAttrs(op.Attrs())
	moveBody(rw, op.Body(), smaller.Body(), values)
	rw.ReplaceWithOp(op, smaller)
	return true
}

// Promote replaces the loop with the one iteration at the given point. It fails, changing nothing, unless the
// combining ops all insert slices.
func (op ForallOp) Promote(rw *rewrite.Rewriter, ivs []*ir.Value) bool {
	terminator := op.InParallel()
	var targets []int
	for write := range terminator.Body().Ops() {
		insert, ok := ir.As[tensor.ParallelInsertSliceOp](write)
		if !ok {
			return false
		}
		targets = append(targets, insert.Dest().Index()-op.Rank())
	}
	results := slices.Clone(op.Outputs())
	rw.InlineBlock(op.Body(), ir.Before(op.Op), slices.Concat(ivs, results))
	rw.At(op.Op)
	write := terminator.Body().First()
	for _, target := range targets {
		insert, _ := ir.As[tensor.ParallelInsertSliceOp](write)
		results[target], write = tensor.NewInsertSlice(rw, insert.Source(), results[target], insert.Slice()).Out(), write.Next()
	}
	rw.Erase(terminator)
	rw.Replace(op, results...)
	return true
}
