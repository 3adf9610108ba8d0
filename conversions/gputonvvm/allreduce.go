package gputonvvm

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// expandAllReduces rewrites each uniform reduction over a block: every warp reduces its lanes by shuffling, and leaves
// the result in shared memory, where the first warp reduces those in turn.
func expandAllReduces(rw *rewrite.Rewriter, function gpu.FuncOp) bool {
	reductions := slices.DeleteFunc(ir.Collect[gpu.AllReduceOp](function.Op), func(op gpu.AllReduceOp) bool {
		return !op.Uniform() || op.Parent() != function.Op
	})
	buffers := make([]*ir.Value, len(reductions))
	for i, op := range reductions {
		t := ir.MemRefWith([]int64{warpSize}, op.Type(), nil, gpu.AddressSpaces.Make(gpu.AddressSpaceWorkgroup))
		buffers[i] = function.AddWorkgroupBuffer(t, op.Loc())
	}
	for i, op := range slices.Backward(reductions) { // So that no split of a block moves the same ops again.
		mayRepeat := !op.Block().IsEntry()
		rw.At(op.Op)
		total := reducer{rw, op}.overBlock(buffers[i])
		if mayRepeat { // The next round must not overwrite the result before every thread has read it.
			gpu.NewBarrier(rw)
		}
		rw.Replace(op, total)
	}
	return len(reductions) > 0
}

// A reducer builds the code for one op.
type reducer struct {
	*rewrite.Rewriter
	op gpu.AllReduceOp
}

func (r reducer) int(n int64) *ir.Value { return arith.ConstInt(r, ir.I32, n) }

func (r reducer) less(a, b *ir.Value) *ir.Value {
	return arith.NewCmpI(r, a, b, arith.CmpIPredicateSlt).Out()
}

func (r reducer) slot(position *ir.Value) []*ir.Value {
	return []*ir.Value{arith.NewIndexCast(r, ir.Index, position).Out()}
}

// position returns the thread's number in its block, and how many threads that has.
func (r reducer) position() (thread, threads *ir.Value) {
	read := func(kind *ir.OpKind) (along [3]*ir.Value) {
		for i := range along {
			along[i] = arith.NewIndexCast(r, ir.I32, gpu.NewIndex(r, kind, gpu.Dimension(i)).Out()).Out()
		}
		return along
	}
	size, id := read(&gpu.BlockDimKind), read(&gpu.ThreadIDKind)
	row := arith.NewAddI(r, arith.NewMulI(r, id[2], size[1]).Out(), id[1]).Out()
	rowStart, plane := arith.NewMulI(r, row, size[0]).Out(), arith.NewMulI(r, size[0], size[1]).Out()
	return arith.NewAddI(r, rowStart, id[0]).Out(), arith.NewMulI(r, plane, size[2]).Out()
}

func (r reducer) overBlock(buffer *ir.Value) *ir.Value {
	thread, threads := r.position()
	lastLane := r.int(warpSize - 1)
	lane := arith.NewAndI(r, thread, lastLane).Out()
	leads := arith.NewCmpI(r, lane, r.int(0), arith.CmpIPredicateEq).Out()
	remaining := arith.NewSubI(r, threads, arith.NewSubI(r, thread, lane).Out()).Out()
	partial := r.overWarp(remaining, r.op.Value())
	nothing := func() *ir.Value { return nil }
	r.choose(leads, func() *ir.Value {
		memref.NewStore(r, partial, buffer, r.slot(arith.NewDivSI(r, thread, r.int(warpSize)).Out()))
		return nil
	}, nothing)
	gpu.NewBarrier(r)
	warps := arith.NewDivSI(r, arith.NewAddI(r, threads, lastLane).Out(), r.int(warpSize)).Out()
	gathers, first := r.less(thread, warps), []*ir.Value{arith.ConstIndex(r, 0)}
	r.choose(gathers, func() *ir.Value {
		memref.NewStore(r, r.overWarp(warps, memref.NewLoad(r, buffer, r.slot(thread)).Out()), buffer, first)
		return nil
	}, nothing)
	gpu.NewBarrier(r)
	return memref.NewLoad(r, buffer, first).Out()
}

// overWarp reduces the values of the warp's first lanes, or of all if there are enough. The first lane has the result.
func (r reducer) overWarp(lanes, value *ir.Value) *ir.Value {
	full := r.int(warpSize)
	butterfly := func(width *ir.Value) func() *ir.Value {
		return func() *ir.Value {
			sum := value
			for distance := int64(1); distance < warpSize; distance *= 2 {
				other := gpu.NewShuffle(r, sum, r.int(distance), width, gpu.ShuffleModeXor)
				if width == full {
					sum = r.combine(sum, other.Out())
				} else {
					sum = r.choose(other.Valid(), func() *ir.Value { return r.combine(sum, other.Out()) }, func() *ir.Value { return sum })
				}
			}
			return sum
		}
	}
	return r.choose(r.less(lanes, full), butterfly(lanes), butterfly(full))
}

// split ends the current block at the insertion point, and returns it and the block that holds the rest.
func (r reducer) split() (head, rest *ir.Block) {
	head = r.Point().Block
	rest = r.SplitBlock(r.Point())
	r.SetPoint(ir.AtEnd(head))
	return head, rest
}

// choose builds a branch to two arms, which each give a value or both nil, and goes on after they join.
func (r reducer) choose(condition *ir.Value, then, otherwise func() *ir.Value) *ir.Value {
	head, join := r.split()
	var arms [2]*ir.Block
	var value *ir.Value
	for i, build := range [...]func() *ir.Value{then, otherwise} {
		arms[i] = r.AddBlock(head.Region(), join)
		value = build()
		cf.NewBranch(r, ir.NoneOrOne(value), join)
	}
	r.SetPoint(ir.AtEnd(head))
	cf.NewCondBranch(r, condition, nil, nil, arms[0], arms[1])
	if r.SetPoint(ir.AtStart(join)); value == nil {
		return nil
	}
	return join.AddArg(value.Type(), r.Loc)
}

// combiners holds the op for each reduction, on integers and on floats.
var combiners = [...][2]*ir.OpKind{
	gpu.ReductionAdd: {&arith.AddIKind, &arith.AddFKind}, gpu.ReductionMul: {&arith.MulIKind, &arith.MulFKind},
	gpu.ReductionAnd: {&arith.AndIKind}, gpu.ReductionOr: {&arith.OrIKind}, gpu.ReductionXor: {&arith.XOrIKind},
	gpu.ReductionMinUI: {&arith.MinUIKind}, gpu.ReductionMinSI: {&arith.MinSIKind},
	gpu.ReductionMaxUI: {&arith.MaxUIKind}, gpu.ReductionMaxSI: {&arith.MaxSIKind},
	gpu.ReductionMinNumF: {1: &arith.MinNumFKind}, gpu.ReductionMinimumF: {1: &arith.MinimumFKind},
	gpu.ReductionMaxNumF: {1: &arith.MaxNumFKind}, gpu.ReductionMaximumF: {1: &arith.MaximumFKind},
}

func (r reducer) combine(a, b *ir.Value) *ir.Value {
	if r.op.Body().IsEmpty() {
		kind := combiners[gpu.ReductionOf(r.op)][0]
		if ir.IsFloat(a.Type()) {
			kind = combiners[gpu.ReductionOf(r.op)][1]
		}
		return ir.Begin(r, kind).Returns(a.Type()).Group(a).Group(b).Finish().Out()
	}
	head, join := r.split()
	var copies ir.Mapping
	copies.MapAll(r.op.Body().Args(), []*ir.Value{a, b})
	r.CloneRegion(r.op.Body(), head.Region(), join, &copies)
	cf.NewBranch(r, nil, head.Next())
	for block := head.Next(); block != join; block = block.Next() {
		if yield := block.Last(); ir.Is[gpu.YieldOp](yield) {
			r.SetPoint(ir.Before(yield))
			r.ReplaceWithOp(yield, cf.NewBranch(r, yield.Operands(), join))
		}
	}
	r.SetPoint(ir.AtStart(join))
	return join.AddArg(a.Type(), r.Loc)
}
