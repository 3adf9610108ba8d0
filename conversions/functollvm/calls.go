package functollvm

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

type callee struct {
	table *ir.Op
	name  string
}

// callees holds the attributes of the functions that have any. It is made first, since functions are replaced in parallel.
type callees map[callee]*ir.DictAttr

func calleesIn(root *ir.Op) callees {
	found := callees{}
	ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
		if op.Has(ir.SymbolTable) {
			return ir.Advance
		}
		if name, ok := ir.SymbolName(op); ok && op.Attrs() != nil {
			found[callee{op.Parent(), name}] = op.Attrs()
		}
		return ir.Skip
	})
	return found
}

func (all callees) lowerCall(rw *llvmtypes.Rewriter, op funcs.CallOp) bool {
	attrs := all[callee{ir.EnclosingWith(op.Op, ir.SymbolTable), op.Callee()}]
	bare, variadic := rw.BarePointers || attrs.Get(BarePointersAttr) != nil, attrs.Get(variadicAttr) == ir.Attr(ir.Bool(true))
	return lowerAnyCall(rw, op, bare, func(result ir.Type, args []*ir.Value) llvm.CallOp {
		return llvm.NewCall(rw, op.Callee(), llvm.Function(result, ir.TypesOf(args), variadic), args...).SetNoInline(op.NoInline())
	})
}

func lowerIndirectCall(rw *llvmtypes.Rewriter, op funcs.CallIndirectOp) bool {
	return lowerAnyCall(rw, op, rw.BarePointers, func(result ir.Type, args []*ir.Value) llvm.CallOp {
		return llvm.NewIndirectCall(rw, rw.Converted(op.Callee()), llvm.Function(result, ir.TypesOf(args), false), args...)
	})
}

func lowerAnyCall(rw *llvmtypes.Rewriter, view ir.Call, bare bool, build func(result ir.Type, args []*ir.Value) llvm.CallOp) bool {
	op, inputs := view.Operation(), view.CallArgs()
	packed := rw.PackedResults(ir.TypesOf(op.Results()), bare)
	if packed == nil || rw.PackedResults(ir.TypesOf(inputs), bare) == nil {
		return rw.Refuse("a bare pointer needs a static shape and layout")
	}
	call := build(packed, rw.Arguments(inputs, bare))
	llvmtypes.CopyAttrs(op, call)
	if op.Attr(ir.ArgAttrsAttr) != nil || op.Attr(ir.ResAttrsAttr) != nil {
		params := make([][]ir.Type, len(inputs))
		for i, input := range inputs {
			params[i] = rw.ParamTypes(input.Type(), bare)
		}
		passAttrs(rw.Converter, op, call.Op, len(op.Results()), params)
	}
	results := slices.Clone(call.Results())
	if len(op.Results()) > 1 {
		results = llvmtypes.Members(rw, call.Out())
	}
	for i, result := range op.Results() {
		switch t := result.Type().(type) {
		case *ir.UnrankedMemRefType:
			results[i] = rw.MoveToStack(t, results[i])
		case *ir.MemRefType:
			if bare {
				results[i] = rw.Pack(rw, t, results[i:i+1])
			}
		}
	}
	return rw.With(op, results...)
}

func lowerReturn(rw *llvmtypes.Rewriter, op funcs.ReturnOp) bool {
	bare := ir.Is[llvm.FuncOp](op.Parent()) && usesBarePointers(rw.Converter, op.Parent())
	packed := rw.PackedResults(ir.TypesOf(op.Operands()), bare)
	if packed == nil {
		return rw.Refuse("a bare pointer needs a static shape and layout")
	}
	values := rw.ConvertedAll(op.Operands()...)
	for i, v := range op.Operands() {
		switch t := v.Type().(type) {
		case *ir.UnrankedMemRefType:
			values[i] = rw.MoveToHeap(t, values[i])
		case *ir.MemRefType:
			if bare {
				values[i] = barePointer(rw, v)
			}
		}
	}
	result := ir.FirstOrNil(values)
	if len(values) > 1 {
		result = llvmtypes.NewStruct(rw, packed, values...)
	}
	llvmtypes.CopyAttrs(op, llvm.NewReturn(rw, result))
	return rw.With(op)
}

// barePointer returns the address of the data. It reads it as MLIR does, from the field of the pointer to free,
// only where the two are sure to be equal.
func barePointer(rw *llvmtypes.Rewriter, buffer *ir.Value) *ir.Value {
	if startsItsAllocation(rw, buffer) {
		return rw.Descriptor(buffer).Allocated()
	}
	return rw.Descriptor(buffer).Aligned()
}

// startsItsAllocation reports whether a buffer was made from one bare pointer, or by a malloc with no padding.
func startsItsAllocation(rw *llvmtypes.Rewriter, buffer *ir.Value) bool {
	if alloc, ok := ir.DefinedBy[memref.AllocOp](buffer); ok {
		elem := ir.ElemOf(buffer.Type())
		return !alloc.HasAlignment() && (ir.IsSignlessInt(elem) || ir.IsFloat(elem))
	}
	if buffer.IsBlockArg() {
		return llvm.IsPointer(rw.Latest(buffer)[0].Type())
	}
	return rw.BarePointers && ir.Is[funcs.CallOp](buffer.DefiningOp())
}
