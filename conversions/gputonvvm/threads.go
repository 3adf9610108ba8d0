package gputonvvm

import (
	"cmp"
	gomath "math"

	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/nvvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

const warpSize = 32

// A register is what holds the value of a [gpu.IndexOp].
type register struct {
	op *ir.OpKind
	// along holds the op that reads it, for each dimension.
	along [3]*ir.OpKind
	// limit names the attribute of a function that bounds it.
	limit string
	// least is 0 for a position, and 1 for a size.
	least int64
}

var registers = [...]register{
	{&gpu.ThreadIDKind, [3]*ir.OpKind{&nvvm.ThreadIDXKind, &nvvm.ThreadIDYKind, &nvvm.ThreadIDZKind}, gpu.KnownBlockSizeAttr, 0},
	{&gpu.BlockDimKind, [3]*ir.OpKind{&nvvm.BlockDimXKind, &nvvm.BlockDimYKind, &nvvm.BlockDimZKind}, gpu.KnownBlockSizeAttr, 1},
	{&gpu.BlockIDKind, [3]*ir.OpKind{&nvvm.BlockIDXKind, &nvvm.BlockIDYKind, &nvvm.BlockIDZKind}, gpu.KnownGridSizeAttr, 0},
	{&gpu.GridDimKind, [3]*ir.OpKind{&nvvm.GridDimXKind, &nvvm.GridDimYKind, &nvvm.GridDimZKind}, gpu.KnownGridSizeAttr, 1},
	{&gpu.ClusterIDKind, [3]*ir.OpKind{&nvvm.ClusterIDXKind, &nvvm.ClusterIDYKind, &nvvm.ClusterIDZKind}, "", 0},
	{&gpu.ClusterDimKind, [3]*ir.OpKind{&nvvm.ClusterDimXKind, &nvvm.ClusterDimYKind, &nvvm.ClusterDimZKind}, "", 1},
	{
		&gpu.ClusterBlockIDKind, [3]*ir.OpKind{&nvvm.BlockInClusterIDXKind, &nvvm.BlockInClusterIDYKind, &nvvm.BlockInClusterIDZKind},
		gpu.KnownClusterSizeAttr, 0,
	},
	{
		&gpu.ClusterDimBlocksKind, [3]*ir.OpKind{&nvvm.ClusterDimBlocksXKind, &nvvm.ClusterDimBlocksYKind, &nvvm.ClusterDimBlocksZKind},
		gpu.KnownClusterSizeAttr, 1,
	},
}

func registerFor(kind *ir.OpKind) *register {
	for i := range registers {
		if registers[i].op == kind {
			return &registers[i]
		}
	}
	return nil
}

func lowerIndex(rw *llvmtypes.Rewriter, op *ir.Op) bool {
	r, dimension, size := registerFor(op.Kind()), gpu.IndexOp{Op: op}.Along(), int64(0)
	if bound := op.Attr("upper_bound"); bound != nil {
		size = ir.DecodeInt(bound)
	} else if function, ok := ir.Enclosing[ir.Callable](op); ok {
		if sizes := ir.I32Array.Get(function.Operation().Attrs().Get(r.limit)); len(sizes) == 3 {
			size = sizes[dimension]
		}
	}
	return rw.With(op, readRegister(rw, r.along[dimension], r.least, size))
}

// readRegister builds an index, and promises that it is one of count numbers from least, unless that says nothing.
func readRegister(rw *llvmtypes.Rewriter, kind *ir.OpKind, least, count int64) *ir.Value {
	s := ir.Begin(rw, kind).Returns(ir.I32)
	if count > 0 && count <= gomath.MaxInt32 {
		s.SetAttr("range", llvm.ConstantRange.New(ir.Integer(ir.I32, least), ir.Integer(ir.I32, least+count)))
	}
	switch value := s.Finish().Out(); {
	case rw.IndexWidth > 32:
		return llvm.NewSExt(rw, rw.Index, value).Out()
	case rw.IndexWidth < 32:
		return llvm.NewTrunc(rw, rw.Index, value).Out()
	default:
		return value
	}
}

func lowerLaneID(rw *llvmtypes.Rewriter, op gpu.LaneIDOp) bool {
	return rw.With(op, readRegister(rw, &nvvm.LaneIDKind, 0, cmp.Or(op.UpperBound(), warpSize)))
}

func lowerSubgroupSize(rw *llvmtypes.Rewriter, op gpu.SubgroupSizeOp) bool {
	return rw.With(op, rw.Int(warpSize))
}

func lowerBarrier(rw *llvmtypes.Rewriter, op gpu.BarrierOp) bool {
	nvvm.NewBarrier0(rw)
	return rw.With(op)
}

var shuffles = [...]nvvm.Shuffle{
	gpu.ShuffleModeXor: nvvm.ShuffleBfly, gpu.ShuffleModeDown: nvvm.ShuffleDown,
	gpu.ShuffleModeUp: nvvm.ShuffleUp, gpu.ShuffleModeIdx: nvvm.ShuffleIdx,
}

func lowerShuffle(rw *llvmtypes.Rewriter, op gpu.ShuffleOp) bool {
	t := op.Value().Type()
	if t != ir.I32 && t != ir.F32 {
		return rw.Refuse("only a number of up to 64 bits can be shuffled")
	}
	width := rw.Converted(op.Width())
	one, all := llvm.NewInt(rw, ir.I32, 1).Out(), llvm.NewInt(rw, ir.I32, -1).Out()
	idle := llvm.NewSub(rw, llvm.NewInt(rw, ir.I32, warpSize).Out(), width).Out()
	members := llvm.NewLShr(rw, all, idle).Out()
	// The limit is the last lane that may be read from, or for a shuffle up the first, which is 0.
	limit := idle
	if op.Mode() != gpu.ShuffleModeUp {
		limit = llvm.NewSub(rw, width, one).Out()
	} else if n, _ := ir.ConstInt64(op.Width()); n != warpSize {
		limit = llvm.NewInt(rw, ir.I32, 0).Out()
	}
	tells := op.Valid().HasUses()
	if tells {
		t = llvm.Struct(t, ir.I1)
	}
	shuffle := nvvm.NewShfl(rw, t, members, rw.Converted(op.Value()), rw.Converted(op.Offset()), limit, shuffles[op.Mode()])
	if shuffle.SetReturnValueAndIsValid(tells); tells {
		return rw.With(op, llvmtypes.Members(rw, shuffle.Out())...)
	}
	return rw.With(op, shuffle.Out(), nil)
}

var reducers = [...]struct {
	from gpu.Reduction
	to   nvvm.Reducer
}{
	{gpu.ReductionAdd, nvvm.ReducerAdd}, {gpu.ReductionAnd, nvvm.ReducerAnd}, {gpu.ReductionOr, nvvm.ReducerOr},
	{gpu.ReductionXor, nvvm.ReducerXor}, {gpu.ReductionMinSI, nvvm.ReducerMin}, {gpu.ReductionMaxSI, nvvm.ReducerMax},
	{gpu.ReductionMinUI, nvvm.ReducerUmin}, {gpu.ReductionMaxUI, nvvm.ReducerUmax},
}

func (opts Options) lowerSubgroupReduce(rw *llvmtypes.Rewriter, op gpu.SubgroupReduceOp) bool {
	if !opts.HasRedux {
		return rw.Refuse("it needs a chip with redux.sync, and the option has-redux")
	}
	for _, r := range reducers {
		if r.from == gpu.ReductionOf(op) && op.Type() == ir.I32 && op.Uniform() && !op.HasClusterSize() {
			return rw.With(op, nvvm.NewRedux(rw, rw.Converted(op.Value()), llvm.NewInt(rw, ir.I32, -1).Out(), r.to).Out())
		}
	}
	return rw.Refuse("redux.sync needs an i32 from every lane of the warp, and cannot multiply")
}

// refuseAllReduce says why [expandAllReduces] left an op.
func refuseAllReduce(rw *llvmtypes.Rewriter, _ gpu.AllReduceOp) bool {
	return rw.Refuse("it must be uniform, and lie directly in a gpu.func")
}
