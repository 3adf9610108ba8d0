package functollvm

import (
	"cmp"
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

// callees holds the signatures of the functions whose attributes may change how they are called.
// It is made first, since functions are replaced in parallel.
type callees map[callee]signature

func calleesIn(c *llvmtypes.Converter) callees {
	found := callees{}
	ir.WalkPre(c.Root, func(op *ir.Op) ir.WalkAction {
		if op.Has(ir.SymbolTable) {
			return ir.Advance
		}
		if function, ok := ir.As[funcs.FuncOp](op); ok && (op.Attrs() != nil || function.HasArgAttrs()) {
			found[callee{op.Parent(), function.SymName()}], _ = signatureOf(c, function)
		}
		return ir.Skip
	})
	return found
}

func (all callees) lowerCall(rw *llvmtypes.Rewriter, op funcs.CallOp) bool {
	s := all[callee{ir.EnclosingWith(op.Op, ir.SymbolTable), op.Callee()}]
	return lowerAnyCall(rw, op, rw.BarePointers || s.bare, func(result ir.Type, args []*ir.Value) llvm.CallOp {
		rest := args
		for i, pointee := range s.pointees {
			if pointee != nil {
				rest[0] = rw.Spill(rest[0])
			}
			rest = rest[len(s.params[i]):]
		}
		return llvm.NewCall(rw, op.Callee(), cmp.Or(s.t, llvm.Function(result, ir.TypesOf(args), false)), args...).SetNoInline(op.NoInline())
	})
}

// lowerConstant takes the address only of a function that is lowered too, and as an indirect call would expect.
func (all callees) lowerConstant(rw *llvmtypes.Rewriter, op funcs.ConstantOp) bool {
	t := op.Type().(*ir.FunctionType)
	s, isSpecial := all[callee{ir.EnclosingWith(op.Op, ir.SymbolTable), op.Value()}]
	if isSpecial && s.t == nil || rw.PackedResults(t.Inputs(), rw.BarePointers) == nil || rw.PackedResults(t.Results(), rw.BarePointers) == nil {
		return rw.Refuse("%v cannot be passed in LLVM's types", t)
	}
	passesBare := s.bare && !rw.BarePointers && slices.ContainsFunc(slices.Concat(t.Inputs(), t.Results()), ir.IsMemRef)
	if passesBare || slices.ContainsFunc(s.pointees, func(pointee ir.Type) bool { return pointee != nil }) {
		return rw.Fail(op.Errorf("takes the address of @%s, whose attributes change how it is called in a way that an indirect call cannot know", op.Value()))
	}
	address := llvm.NewAddressOf(rw, llvm.Ptr, op.Value())
	llvmtypes.CopyAttrs(op, address)
	return rw.With(op, address.Out())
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
	converted := ir.Is[llvm.FuncOp](op.Parent())
	if !converted && slices.ContainsFunc(op.Operands(), func(v *ir.Value) bool { return ir.Isa[*ir.UnrankedMemRefType](v.Type()) }) {
		return rw.Refuse("only the callers of an llvm.func free a returned descriptor")
	}
	bare := converted && usesBarePointers(rw.Converter, op.Parent())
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
		result = llvmtypes.NewStruct(rw, llvm.Struct(ir.TypesOf(values)...), values...)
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
