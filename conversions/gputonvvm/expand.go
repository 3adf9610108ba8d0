package gputonvvm

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/index"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

var expansions = rewrite.Set{List: Expansions}

// Expansions rewrite the gpu ops that have no instruction in terms of those that have.
func Expansions() []rewrite.Pattern {
	return []rewrite.Pattern{rewrite.On(expandAllReduces), rewrite.On(expandGlobalID), rewrite.On(resizeShuffle)}
}

// expandGlobalID rewrites global_id to thread_id + block_id * block_dim.
func expandGlobalID(rw *rewrite.Rewriter, op gpu.GlobalIDOp) bool {
	before := index.NewMul(rw, gpu.NewBlockID(rw, op.Along()).Out(), gpu.NewBlockDim(rw, op.Along()).Out()).Out()
	rw.ReplaceWithOp(op, index.NewAdd(rw, gpu.NewThreadID(rw, op.Along()).Out(), before))
	return true
}

// resizeShuffle shuffles a narrow number as an i32, and one of 64 bits as two.
func resizeShuffle(rw *rewrite.Rewriter, op gpu.ShuffleOp) bool {
	value, t := op.Value(), op.Value().Type()
	bits := ir.Int(ir.BitWidth(t))
	if width := bits.Width(); width == 0 || width >= 32 && width != 64 {
		return false
	}
	if ir.IsFloat(t) {
		value = arith.NewBitcast(rw, bits, value).Out()
	}
	shuffle := func(part *ir.Value) gpu.ShuffleOp {
		return gpu.NewShuffle(rw, part, op.Offset(), op.Width(), op.Mode())
	}
	var first, second gpu.ShuffleOp
	if bits != ir.I64 {
		first = shuffle(arith.NewExtUI(rw, ir.I32, value).Out())
		value = arith.NewTruncI(rw, bits, first.Out()).Out()
	} else {
		low, half := arith.NewTruncI(rw, ir.I32, value).Out(), arith.ConstInt(rw, bits, 32)
		high := arith.NewTruncI(rw, ir.I32, arith.NewShRUI(rw, value, half).Out()).Out()
		first, second = shuffle(low), shuffle(high)
		low, high = arith.NewExtUI(rw, bits, first.Out()).Out(), arith.NewExtUI(rw, bits, second.Out()).Out()
		value = arith.NewOrI(rw, arith.NewShLI(rw, high, half).Out(), low).Out()
	}
	if ir.IsFloat(t) {
		value = arith.NewBitcast(rw, t, value).Out()
	}
	valid := first.Valid()
	if second.Op != nil {
		valid = arith.NewAndI(rw, valid, second.Valid()).Out()
	}
	rw.Replace(op, value, valid)
	return true
}
