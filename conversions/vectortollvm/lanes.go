package vectortollvm

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/transforms/lowervector"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

func lowerBitCast(rw *llvmtypes.Rewriter, op vector.BitCastOp) bool {
	from, to := rw.Type(op.Source().Type()), rw.Type(op.Type())
	if !isLine(op.Out()) || rw.Layout.BitSize(from) != rw.Layout.BitSize(to) { // An index may be narrower than it was.
		return false
	}
	return rw.With(op, llvm.NewBitcast(rw, to, rw.Converted(op.Source())).Out())
}

func lowerFma(rw *llvmtypes.Rewriter, op vector.FmaOp) bool {
	return isLine(op.Out()) && rw.Lower(op.Op, &llvm.FMulAddKind)
}

// lowerBroadcast puts a scalar in the first lane, and shuffles it into the others.
func lowerBroadcast(rw *llvmtypes.Rewriter, op vector.BroadcastOp) bool {
	dims := vector.DimsOf(op.Type())
	if ir.Isa[*ir.VectorType](op.Source().Type()) || !canList(dims) {
		return false
	}
	scalar, t := rw.Converted(op.Source()), rw.Type(op.Type())
	result := llvm.NewPoison(rw, t).Out()
	empty := result
	if len(dims) > 1 {
		empty = llvm.NewPoison(rw, rw.Type(vector.DropLeadingDims(vector.TypeOf(op.Out()), len(dims)-1))).Out()
	}
	line := llvm.NewInsertElement(rw, empty, scalar, llvm.NewInt(rw, ir.I32, 0).Out()).Out()
	first := make([]int64, ir.ShapeOf(line.Type())[0])
	switch {
	case len(dims) > 1:
		line = llvm.NewShuffleVector(rw, line, line, first).Out()
		llvmtypes.EachMember(t, func(_ ir.Type, position []int64) { result = llvm.NewInsertValue(rw, result, line, position...).Out() })
		return rw.With(op, result)
	case len(first) > 1 || isScalable(line):
		line = llvm.NewShuffleVector(rw, line, empty, first).Out()
	}
	return rw.With(op, line)
}

// canList reports whether the rows of a vector, and the lanes of one row, are few enough to write out.
func canList(dims []vector.Dim) bool {
	last := len(dims) - 1
	return last < 0 || lowervector.CanUnroll(dims[:last]) && lowervector.CanUnroll([]vector.Dim{{Size: dims[last].Size}})
}

// lowerShuffle moves one lane or row at a time, unless the operands are lines of one length, as LLVM's shuffle needs.
func lowerShuffle(rw *llvmtypes.Rewriter, op vector.ShuffleOp) bool {
	v1, v2 := rw.Converted(op.V1()), rw.Converted(op.V2())
	if isLine(op.V1()) && v1.Type() == v2.Type() {
		return rw.With(op, llvm.NewShuffleVector(rw, v1, v2, op.Mask()).Out())
	}
	result, length := llvm.NewPoison(rw, rw.Type(op.Type())).Out(), vector.TypeOf(op.V1()).Shape()[0]
	for to, from := range op.Mask() {
		source := v1
		if from >= length {
			source, from = v2, from-length
		}
		if isLine(op.V1()) {
			element := llvm.NewExtractElement(rw, source, rw.Int(from)).Out()
			result = llvm.NewInsertElement(rw, result, element, rw.Int(int64(to))).Out()
		} else if from != vector.PoisonIndex {
			result = llvm.NewInsertValue(rw, result, llvm.NewExtractValue(rw, source, from).Out(), int64(to)).Out()
		}
	}
	return rw.With(op, result)
}

// lanesBy returns a shuffle's mask for a result as long as v.
func lanesBy(v *ir.Value, sourceOf func(lane int64) int64) []int64 {
	mask := make([]int64, vector.TypeOf(v).Shape()[0])
	for i := range mask {
		mask[i] = sourceOf(int64(i))
	}
	return mask
}

func lowerInterleave(rw *llvmtypes.Rewriter, op vector.InterleaveOp) bool {
	if !isLine(op.Out()) || !canList(vector.DimsOf(op.Type())) {
		return false
	}
	lhs, rhs := rw.Converted(op.Lhs()), rw.Converted(op.Rhs())
	if isScalable(lhs) {
		return rw.With(op, llvm.NewVectorInterleave2(rw, rw.Type(op.Type()), lhs, rhs).Out())
	}
	length := vector.TypeOf(lhs).Shape()[0]
	return rw.With(op, llvm.NewShuffleVector(rw, lhs, rhs, lanesBy(op.Out(), func(i int64) int64 { return i%2*length + i/2 })).Out())
}

func lowerDeinterleave(rw *llvmtypes.Rewriter, op vector.DeinterleaveOp) bool {
	if !isLine(op.Source()) || !canList(vector.DimsOf(op.Source().Type())) {
		return false
	}
	source := rw.Converted(op.Source())
	if isScalable(source) {
		pair := llvm.NewVectorDeinterleave2(rw, rw.Struct(op.Res1().Type(), op.Res2().Type()), source).Out()
		return rw.With(op, llvm.NewExtractValue(rw, pair, 0).Out(), llvm.NewExtractValue(rw, pair, 1).Out())
	}
	unused := llvm.NewPoison(rw, source.Type()).Out()
	half := func(first int64) *ir.Value {
		return llvm.NewShuffleVector(rw, source, unused, lanesBy(op.Res1(), func(i int64) int64 { return first + 2*i })).Out()
	}
	return rw.With(op, half(0), half(1))
}

func lowerVscale(rw *llvmtypes.Rewriter, op vector.VscaleOp) bool {
	return rw.With(op, llvm.NewVscale(rw, rw.Index).Out())
}

// lowerStep leaves a fixed step, which is better as a constant.
func lowerStep(rw *llvmtypes.Rewriter, op vector.StepOp) bool {
	return isScalable(op.Out()) && rw.With(op, llvm.NewStepVector(rw, rw.Type(op.Type())).Out())
}

// lowerCreateMask compares the lanes' numbers with the bound of a scalable mask.
func (opts Options) lowerCreateMask(rw *llvmtypes.Rewriter, op vector.CreateMaskOp) bool {
	if !isLine(op.Out()) || !isScalable(op.Out()) {
		return false
	}
	lane := ir.Type(ir.I64)
	if opts.NarrowIndices {
		lane = ir.I32
	}
	numbers := llvm.NewStepVector(rw, ir.WithElem(op.Type(), lane)).Out()
	bound := vector.NewBroadcast(rw, numbers.Type(), arith.NewIndexCast(rw, lane, op.Operand(0)).Out()).Out()
	return rw.With(op, arith.NewCmpI(rw, numbers, bound, arith.CmpIPredicateSlt).Out())
}
