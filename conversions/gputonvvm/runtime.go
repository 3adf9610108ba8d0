package gputonvvm

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// lowerPrintf calls vprintf with the address of a struct that holds the arguments.
func (m *module) lowerPrintf(rw *llvmtypes.Rewriter, op gpu.PrintfOp) bool {
	if slices.ContainsFunc(op.Args(), func(v *ir.Value) bool { return ir.BitWidth(v.Type()) > 64 }) || llvmtypes.HasForeignFloat(op.Op) {
		return rw.Refuse("printf has no format for such a number")
	}
	vprintf := llvm.Function(ir.I32, []ir.Type{llvm.Ptr, llvm.Ptr}, false)
	if m.declare(rw, op.Op, "vprintf", vprintf, true) == nil {
		return false
	}
	format, args := m.cString(rw, op.Op, "printfFormat_", op.Format()), rw.ConvertedAll(op.Args()...)
	for i, arg := range args { // C's promotions.
		switch t := op.Args()[i].Type(); {
		case ir.IsFloat(t) && t != ir.F64:
			args[i] = llvm.NewFPExt(rw, ir.F64, arg).Out()
		case ir.BitWidth(arg.Type()) >= 32:
		case t == ir.I1 || ir.IsUnsignedInt(t):
			args[i] = llvm.NewZExt(rw, ir.I32, arg).Out()
		default:
			args[i] = llvm.NewSExt(rw, ir.I32, arg).Out()
		}
	}
	packed := llvm.Struct(ir.TypesOf(args)...)
	memory := llvm.NewAlloca(rw, llvm.Ptr, llvmtypes.IndexConstant(rw, ir.I64, 1), packed).Out()
	for i, arg := range args {
		llvm.NewStore(rw, arg, llvm.NewGEP(rw, llvm.Ptr, packed, memory, ir.MixedInts(0, int64(i))...).Out())
	}
	llvm.NewCall(rw, "vprintf", vprintf, format, memory)
	return rw.With(op)
}

// lowerAssert calls __assertfail, which stops the kernel, unless the condition holds.
func (m *module) lowerAssert(rw *llvmtypes.Rewriter, op cf.AssertOp) bool {
	if parent := op.Parent(); !ir.Is[ir.Callable](parent) && !ir.Is[scf.ExecuteRegionOp](parent) {
		return rw.Refuse("it needs branches, which '%s' cannot hold; run convert-scf-to-cf first", parent.Name())
	}
	t := llvm.Function(llvm.Void, []ir.Type{llvm.Ptr, llvm.Ptr, ir.I32, llvm.Ptr, ir.I64}, false)
	declaration := m.declare(rw, op.Op, "__assertfail", t, true)
	if declaration == nil {
		return false
	}
	declaration.SetAttr("passthrough", ir.Array(ir.String("noreturn")))
	file, function, line := sourceOf(op.Loc().Attr())
	before, holds := op.Block(), rw.Converted(op.Arg())
	failed := rw.SplitBlock(ir.Before(op.Op))
	after := rw.SplitBlock(ir.After(op.Op))
	rw.SetPoint(ir.AtEnd(before))
	llvm.NewCondBr(rw, holds, nil, nil, after, failed)
	rw.SetPoint(ir.AtEnd(failed))
	message := m.cString(rw, op.Op, "assert_message_", op.Msg())
	fileName, functionName := m.cString(rw, op.Op, "assert_file_", file), m.cString(rw, op.Op, "assert_func_", function)
	lineNumber, charSize := llvm.NewInt(rw, ir.I32, line).Out(), llvm.NewInt(rw, ir.I64, 1).Out()
	llvm.NewCall(rw, "__assertfail", t, message, fileName, lineNumber, functionName, charSize)
	llvm.NewBr(rw, nil, after)
	return rw.With(op)
}

func sourceOf(location ir.Location) (file, function string, line int64) {
	switch location := location.(type) {
	case *ir.CallSiteLocation:
		return sourceOf(location.Callee)
	case *ir.NameLocation:
		file, _, line = sourceOf(location.Child)
		return file, location.Name, line
	case *ir.FileLocation:
		return location.File, "(unknown)", int64(location.Line)
	}
	return "(unknown)", "(unknown)", 0
}
