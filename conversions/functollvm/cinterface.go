package functollvm

import (
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// declareCInterface builds _mlir_ciface_NAME, which takes each descriptor by address. C and LLVM disagree on how to
// return a struct, so that goes to an address too, which comes first.
func declareCInterface(rw *llvmtypes.Rewriter, op funcs.FuncOp, result ir.Type) (function llvm.FuncOp, byAddress bool) {
	var params []ir.Type
	var attrs []*ir.DictAttr
	if byAddress = ir.Isa[*llvm.StructType](result); byAddress {
		params, attrs, result = append(params, llvm.Ptr), append(attrs, nil), llvm.Void
	}
	for i, t := range op.FunctionType().Inputs() {
		if ir.IsMemRef(t) {
			t = llvm.Ptr
		}
		params, attrs = append(params, rw.Type(t)), append(attrs, ir.AttrsAt(op.Op, ir.ArgAttrsAttr, i))
	}
	function = declareLike(rw, op, "_mlir_ciface_"+op.SymName(), llvm.Function(result, params, false))
	function.SetAttr(ir.ArgAttrsAttr, ir.AttrsList(attrs))
	if !byAddress {
		function.SetAttr(ir.ResAttrsAttr, op.Attr(ir.ResAttrsAttr))
	}
	return function, byAddress
}

// offerCInterface lets C call a function that is defined here.
func offerCInterface(rw *llvmtypes.Rewriter, op funcs.FuncOp, lowered llvm.FuncOp) {
	wrapper, byAddress := declareCInterface(rw, op, lowered.FunctionType().Result())
	entry, inputs := wrapper.AddEntry(), op.FunctionType().Inputs()
	rw.SetPoint(ir.AtEnd(entry))
	var args []*ir.Value
	for i, param := range entry.Args()[len(entry.Args())-len(inputs):] {
		if ir.IsMemRef(inputs[i]) {
			args = llvmtypes.AppendFields(rw, args, llvm.NewLoad(rw, rw.Type(inputs[i]), param).Out())
		} else {
			args = append(args, param)
		}
	}
	result := ir.FirstOrNil(llvm.NewCall(rw, lowered.SymName(), lowered.FunctionType(), args...).Results())
	if byAddress {
		llvm.NewStore(rw, result, entry.Args()[0])
		result = nil
	}
	llvm.NewReturn(rw, result)
}

// callCInterface gives a function that is defined in C a body that calls it.
func callCInterface(rw *llvmtypes.Rewriter, op funcs.FuncOp, lowered llvm.FuncOp, s signature) {
	callee, byAddress := declareCInterface(rw, op, s.t.Result())
	entry := lowered.SetLinkage(llvm.LinkagePrivate).AddEntry()
	rw.SetPoint(ir.AtEnd(entry))
	var args []*ir.Value
	if byAddress {
		args = append(args, llvm.NewAlloca(rw, llvm.Ptr, rw.Int(1), s.t.Result()).Out())
	}
	params := entry.Args()
	for i, t := range op.FunctionType().Inputs() {
		if count := len(s.params[i]); ir.IsMemRef(t) {
			args, params = append(args, rw.Spill(rw.Pack(rw, t, params[:count]))), params[count:]
		} else {
			args, params = append(args, params[0]), params[1:]
		}
	}
	result := ir.FirstOrNil(llvm.NewCall(rw, callee.SymName(), callee.FunctionType(), args...).Results())
	if byAddress {
		result = llvm.NewLoad(rw, s.t.Result(), args[0]).Out()
	}
	llvm.NewReturn(rw, result)
}
