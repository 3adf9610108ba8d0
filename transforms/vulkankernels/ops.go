package vulkankernels

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/math"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// adaptOps makes each barrier order buffers as well as workgroup memory, and counts bits in words.
func adaptOps(kernel gpu.FuncOp) (err error) {
	var rw rewrite.Rewriter
	ir.Walk(kernel.Op, func(op *ir.Op) {
		if reason := obstacle(op); reason != "" && err == nil {
			err = op.Errorf("cannot be in a Vulkan shader: %s", reason)
		}
		switch rw.At(op); op.Kind() {
		case &gpu.BarrierKind:
			rw.ReplaceWithOp(op, spirv.NewControlBarrier(&rw, spirv.ScopeWorkgroup, spirv.ScopeWorkgroup, spirv.MemorySemanticsAcquireRelease|orderedMemory))
		case &math.CtPopKind, &math.CountLeadingZerosKind, &math.CountTrailingZerosKind:
			countInWords(&rw, op)
		}
	})
	return err
}

// obstacle says why Vulkan would reject an op that converts to SPIR-V, or returns "".
func obstacle(op *ir.Op) string {
	givesBuffer := slices.ContainsFunc(op.Results(), func(v *ir.Value) bool { return ir.IsMemRef(v.Type()) })
	switch {
	case op.Kind() == &gpu.AllReduceKind:
		return "only subgroups can reduce; use workgroup memory and barriers"
	case op.Kind() == &gpu.PrintfKind:
		return "only OpenCL can print"
	case ir.Is[ir.Call](op):
		return "its callee must be inlined, so it needs a body and no recursion"
	case len(op.Successors()) > 0:
		return "control flow must be structured, as that of scf is"
	case givesBuffer && (len(op.Regions()) > 0 || op.Kind() == &arith.SelectKind):
		return "a buffer cannot be chosen at run time"
	}
	return ""
}

// countInWords rewrites a count of bits to work on i32, the only type in which Vulkan counts them.
func countInWords(rw *rewrite.Rewriter, op *ir.Op) {
	const wordBits = 32
	x, t := op.Operand(0), op.Type()
	word, width := ir.WithElem(t, ir.I32), int64(ir.BitWidth(ir.ElemOf(t)))
	count := func(v *ir.Value) *ir.Value { return ir.Begin(rw, op.Kind()).Group(v).Returns(word).Finish().Out() }
	switch {
	case width < wordBits:
		wide := arith.NewExtUI(rw, word, x).Out()
		if op.Kind() == &math.CountTrailingZerosKind {
			wide = arith.NewBinary(rw, &arith.OrIKind, wide, arith.ConstInt(rw, word, 1<<width))
		}
		n := count(wide)
		if op.Kind() == &math.CountLeadingZerosKind {
			n = arith.NewSubI(rw, n, arith.ConstInt(rw, word, wordBits-width)).Out()
		}
		rw.ReplaceWithOp(op, arith.NewTruncI(rw, t, n))
	case width == 2*wordBits && ir.ElemOf(t) != ir.Index:
		high := arith.NewBinary(rw, &arith.ShRUIKind, x, arith.ConstInt(rw, t, wordBits))
		first, second := count(arith.NewTruncI(rw, word, x).Out()), count(arith.NewTruncI(rw, word, high).Out())
		if op.Kind() == &math.CountLeadingZerosKind {
			first, second = second, first
		}
		n := arith.NewAddI(rw, first, second).Out()
		if op.Kind() != &math.CtPopKind { // A run of zeros goes on only if it fills the first word.
			goesOn := arith.NewCmpI(rw, first, arith.ConstInt(rw, word, wordBits), arith.CmpIPredicateEq).Out()
			n = arith.NewSelect(rw, goesOn, n, first).Out()
		}
		rw.ReplaceWithOp(op, arith.NewExtUI(rw, t, n))
	}
}
