package gputospirv

import (
	gomath "math"

	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/utils/spirvtypes"
)

func groupPatterns(c *spirvtypes.Converter) []convert.Pattern {
	return []convert.Pattern{
		spirvtypes.On(c, lowerBarrier),
		spirvtypes.On(c, lowerShuffle),
		spirvtypes.On(c, lowerRotate),
		spirvtypes.On(c, lowerAllReduce),
		spirvtypes.On(c, lowerSubgroupReduce),
	}
}

func lowerBarrier(rw *spirvtypes.Rewriter, op gpu.BarrierOp) bool {
	spirv.NewControlBarrier(rw, spirv.ScopeWorkgroup, spirv.ScopeWorkgroup, spirv.MemorySemanticsWorkgroupMemory|spirv.MemorySemanticsAcquireRelease)
	return rw.With(op)
}

func laneID(rw *spirvtypes.Rewriter) *ir.Value {
	return rw.BuiltIn(spirv.BuiltInSubgroupLocalInvocationId, ir.I32)
}

func lowerShuffle(rw *spirvtypes.Rewriter, op gpu.ShuffleOp) bool {
	if width, ok := ir.ConstInt64(op.Width()); !ok || width != rw.Target.Limits.SubgroupSize || rw.Module() == nil {
		return rw.Refuse("its width must be the subgroup's size, %d", rw.Target.Limits.SubgroupSize)
	}
	value, offset := rw.Converted(op.Value()), rw.Converted(op.Offset())
	switch op.Mode() {
	case gpu.ShuffleModeXor:
		return rw.With(op, spirv.NewGroupNonUniformShuffleXor(rw, value, offset, spirv.ScopeSubgroup).Out(), rw.Number(ir.I1, 1))
	case gpu.ShuffleModeUp:
		return rw.With(op, spirv.NewGroupNonUniformShuffleUp(rw, value, offset, spirv.ScopeSubgroup).Out(),
			rw.Test(&spirv.SGreaterThanEqualKind, rw.Apply(&spirv.ISubKind, laneID(rw), offset), rw.Number(ir.I32, 0)))
	case gpu.ShuffleModeDown:
		return rw.With(op, spirv.NewGroupNonUniformShuffleDown(rw, value, offset, spirv.ScopeSubgroup).Out(),
			rw.Test(&spirv.ULessThanKind, rw.Apply(&spirv.IAddKind, laneID(rw), offset), rw.Converted(op.Width())))
	}
	return rw.With(op, spirv.NewGroupNonUniformShuffle(rw, value, offset, spirv.ScopeSubgroup).Out(), rw.Number(ir.I1, 1))
}

func lowerRotate(rw *spirvtypes.Rewriter, op gpu.RotateOp) bool {
	size := rw.Target.Limits.SubgroupSize
	if op.Width() > size || rw.Module() == nil {
		return rw.Refuse("its width must be at most the subgroup's size, %d", size)
	}
	offset, width := rw.Number(ir.I32, op.Offset()), rw.Number(ir.I32, op.Width())
	rotated := spirv.NewGroupNonUniformRotateKHR(rw, rw.Converted(op.Value()), offset, width, spirv.ScopeSubgroup).Out()
	if op.Width() == size {
		return rw.With(op, rotated, rw.Number(ir.I1, 1))
	}
	return rw.With(op, rotated, rw.Test(&spirv.ULessThanKind, laneID(rw), width))
}

// A reducer is the op for when all invocations take part, if there is one, and that for when only some may.
type reducer struct{ uniform, nonUniform *ir.OpKind }

var reducers = [...]struct{ ints, floats reducer }{
	gpu.ReductionAdd: {
		reducer{&spirv.GroupIAddKind, &spirv.GroupNonUniformIAddKind}, reducer{&spirv.GroupFAddKind, &spirv.GroupNonUniformFAddKind},
	},
	gpu.ReductionMul: {
		reducer{&spirv.GroupIMulKHRKind, &spirv.GroupNonUniformIMulKind}, reducer{&spirv.GroupFMulKHRKind, &spirv.GroupNonUniformFMulKind},
	},
	gpu.ReductionMinSI:    {ints: reducer{&spirv.GroupSMinKind, &spirv.GroupNonUniformSMinKind}},
	gpu.ReductionMinUI:    {ints: reducer{&spirv.GroupUMinKind, &spirv.GroupNonUniformUMinKind}},
	gpu.ReductionMaxSI:    {ints: reducer{&spirv.GroupSMaxKind, &spirv.GroupNonUniformSMaxKind}},
	gpu.ReductionMaxUI:    {ints: reducer{&spirv.GroupUMaxKind, &spirv.GroupNonUniformUMaxKind}},
	gpu.ReductionAnd:      {ints: reducer{nil, &spirv.GroupNonUniformBitwiseAndKind}},
	gpu.ReductionOr:       {ints: reducer{nil, &spirv.GroupNonUniformBitwiseOrKind}},
	gpu.ReductionXor:      {ints: reducer{nil, &spirv.GroupNonUniformBitwiseXorKind}},
	gpu.ReductionMinNumF:  {floats: reducer{&spirv.GroupFMinKind, &spirv.GroupNonUniformFMinKind}},
	gpu.ReductionMaxNumF:  {floats: reducer{&spirv.GroupFMaxKind, &spirv.GroupNonUniformFMaxKind}},
	gpu.ReductionMinimumF: {floats: reducer{&spirv.GroupFMinKind, &spirv.GroupNonUniformFMinKind}},
	gpu.ReductionMaximumF: {floats: reducer{&spirv.GroupFMaxKind, &spirv.GroupNonUniformFMaxKind}},
}

// A group is the invocations that reduce together. cluster is nil unless they are only part of the scope.
type group struct {
	scope     spirv.Scope
	isUniform bool
	cluster   *ir.Value
}

func lowerAllReduce(rw *spirvtypes.Rewriter, op gpu.AllReduceOp) bool {
	if !op.HasOpProp() {
		return rw.Refuse("SPIR-V cannot reduce with a region")
	}
	return group{spirv.ScopeWorkgroup, op.Uniform(), nil}.lower(rw, op.Op, op.OpProp())
}

func lowerSubgroupReduce(rw *spirvtypes.Rewriter, op gpu.SubgroupReduceOp) bool {
	g := group{spirv.ScopeSubgroup, op.Uniform(), nil}
	if op.ClusterStride() > 1 {
		return rw.Refuse("SPIR-V has no strided clusters")
	} else if op.HasClusterSize() {
		g.isUniform, g.cluster = false, rw.Number(ir.I32, op.ClusterSize())
	}
	return g.lower(rw, op.Op, op.OpProp())
}

func (g group) lower(rw *spirvtypes.Rewriter, op *ir.Op, how gpu.Reduction) bool {
	if !rw.IsElementwise(op) {
		return false
	}
	value, t := rw.Converted(op.Operand(0)), rw.Type(op.Type())
	if !ir.IsFloat(ir.ElemOf(t)) {
		value = rw.Widen(value, op.Type(), how == gpu.ReductionMinSI || how == gpu.ReductionMaxSI)
		return rw.With(op, rw.Narrow(g.reduce(rw, reducers[how].ints, value), t))
	}
	result := g.reduce(rw, reducers[how].floats, value)
	if how == gpu.ReductionMinimumF || how == gpu.ReductionMaximumF {
		// SPIR-V's extremes pass over a NaN, where these must return it.
		isNaN := rw.Widen(rw.Test(&spirv.IsNanKind, value), ir.I1, false)
		anyNaN := rw.Narrow(g.reduce(rw, reducers[gpu.ReductionMaxUI].ints, isNaN), ir.BoolLike(t))
		result = rw.Select(anyNaN, rw.Real(t, gomath.NaN()), result)
	}
	return rw.With(op, result)
}

func (g group) reduce(rw *spirvtypes.Rewriter, r reducer, value *ir.Value) *ir.Value {
	kind, operation := r.nonUniform, spirv.GroupOperationReduce
	if g.isUniform && r.uniform != nil && (rw.IsKernel() || rw.Target.Has(spirv.CapabilityGroups)) {
		kind = r.uniform
	}
	if g.cluster != nil {
		operation = spirv.GroupOperationClusteredReduce
	}
	s := ir.Begin(rw, kind).Returns(value.Type()).Prop(0, spirv.ScopeEnum.Make(g.scope)).Prop(1, spirv.GroupOperationEnum.Make(operation))
	s.Operands = append(append(s.Operands, value), ir.NoneOrOne(g.cluster)...)
	return s.Finish().Out()
}
