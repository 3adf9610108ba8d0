// Package nvvmir extends the translation to LLVM IR with the nvvm dialect.
//
// An op that is always the same intrinsic says so with [llvm.Intrinsic]. For the others, a table of rules spells out
// the intrinsic's name and arguments from the op's attributes and operands.
package nvvmir

import (
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/nvvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/targets/llvmir"
)

// Extension is the [llvmir.Extension] for the nvvm dialect.
type Extension struct{}

// TranslateOp implements llvmir.Extension.
func (Extension) TranslateOp(w *llvmir.Writer, op *ir.Op) bool {
	if _, ours := op.Kind().Dialect.(nvvm.Dialect); !ours {
		return false
	}
	if nvvm.NeedsInlinePTX(op) {
		w.Failf("'%s' has no intrinsic in this form: lower it with --convert-nvvm-to-llvm first", op.Name())
	}
	if op.Kind() == &nvvm.Tcgen05MmaSmemDescKind {
		w.Define(op.Out(), packDescriptor(w, op))
		return true
	}
	for _, plan := range *ir.Memo(op.Kind(), plansFor) {
		if plan.applies(op) {
			plan.translate(w, op)
			return true
		}
	}
	return false
}

// packDescriptor puts each operand of nvvm.tcgen05.mma_smem_desc in its bits.
func packDescriptor(w *llvmir.Writer, op *ir.Op) llvmir.Value {
	const versionBit = 46
	packed := llvmir.Int(ir.I64, 0)
	for i, field := range [...]struct{ start, width int64 }{{0, 14}, {16, 14}, {32, 14}, {49, 3}, {52, 1}, {61, 3}} {
		if i == 3 {
			packed = w.Binary("or", packed, llvmir.Int(ir.I64, 1<<versionBit))
		}
		bits := w.Binary("and", w.Cast("zext", w.Value(op.Operand(i)), ir.I32), llvmir.Int(ir.I32, 1<<field.width-1))
		packed = w.Binary("or", packed, w.Binary("shl", w.Cast("zext", bits, ir.I64), llvmir.Int(ir.I64, field.start)))
	}
	return packed
}

// AmendHeader implements llvmir.HeaderAmender.
func (Extension) AmendHeader(_ *llvmir.Writer, function llvm.FuncOp, header *llvmir.Header) {
	for _, attr := range function.Attrs().Entries() {
		switch attr.Name {
		case nvvm.KernelAttr:
			header.CConv = llvm.CConvPtxKernelcc
		case nvvm.ClusterMaxBlocksAttr:
			header.Attrs = append(header.Attrs, llvmir.StringAttr("nvvm.maxclusterrank", numbers(attr.Value)))
		case nvvm.MaxThreadsAttr, nvvm.RequiredThreadsAttr, nvvm.ClusterDimAttr, nvvm.MinBlocksAttr, nvvm.MaxRegistersAttr,
			nvvm.BlocksAreClustersAttr:
			header.Attrs = append(header.Attrs, llvmir.StringAttr(attr.Name, numbers(attr.Value)))
		}
	}
	for i := range header.Params {
		if ir.AttrsAt(function.Op, ir.ArgAttrsAttr, i).Get(nvvm.GridConstantAttr) != nil {
			header.Params[i] = append(header.Params[i], llvmir.StringAttr(nvvm.GridConstantAttr, ""))
		}
	}
}

// numbers returns the integers in an attribute, between commas.
func numbers(a ir.Attr) string {
	var texts []string
	switch a := a.(type) {
	case *ir.IntegerAttr:
		return strconv.FormatInt(a.Int64(), 10)
	case *ir.DenseArrayAttr:
		for _, n := range a.Ints() {
			texts = append(texts, strconv.FormatInt(n, 10))
		}
	}
	return strings.Join(texts, ",")
}
