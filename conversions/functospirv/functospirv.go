// Package functospirv lowers the func dialect to the spirv dialect.
package functospirv

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/spirvtypes"
)

// Pass is convert-func-to-spirv.
var Pass = pass.Def[spirvtypes.EmulationOptions]{
	Name:         "convert-func-to-spirv",
	Doc:          "Lowers functions with at most one result, their calls and their returns to the spirv dialect.",
	Defaults:     spirvtypes.EmulationOptions{Narrow: true, SmallFloats: true},
	ConversionAt: conversion,
	Apply:        spirvtypes.Run,
}

func conversion(root *ir.Op, opts spirvtypes.EmulationOptions) *convert.Conversion {
	c := spirvtypes.NewConverter(root, opts.Types())
	return c.ConversionFoldingCasts(Patterns(c))
}

// Patterns lower functions, calls and returns.
func Patterns(c *spirvtypes.Converter) []convert.Pattern {
	return []convert.Pattern{
		spirvtypes.On(c, func(rw *spirvtypes.Rewriter, op funcs.FuncOp) bool { return Function(rw, op).Op != nil }),
		spirvtypes.On(c, lowerCall),
		convert.On(func(rw *convert.Rewriter, op funcs.ConstantOp) bool {
			return rw.Fail(op.Errorf("cannot be lowered: SPIR-V has no function pointers"))
		}),
		spirvtypes.On(c, func(rw *spirvtypes.Rewriter, op funcs.ReturnOp) bool { return Return(rw, op.Op) }),
	}
}

// Function replaces a function with a spirv.func that has its body and attributes. The view is empty if it cannot.
func Function(rw *spirvtypes.Rewriter, callable ir.Callable) (lowered spirv.FuncOp) {
	op, signature := callable.Operation(), rw.Signature(callable.Signature())
	switch {
	case len(callable.Signature().Results()) > 1:
		rw.Refuse("a SPIR-V function has at most one result")
		return lowered
	case signature == nil || !rw.CanConvert(callable.Body().Args()):
		rw.Refuse("the target has no types for %v", callable.Signature())
		return lowered
	}
	if !slices.Equal(signature.Results(), callable.Signature().Results()) {
		if returns := ir.Collect[spirv.ReturnValueOp](op); len(returns) > 0 {
			ret := returns[0]
			rw.Fail(ret.Errorf("returns %v, which the target lacks; use the function's own return op", ret.Operand(0).Type()))
			return lowered
		}
	}
	name, _ := ir.SymbolName(op)
	lowered = spirv.NewFunc(rw, name, signature, spirv.FunctionControlNone)
	copyAttr := func(name string, value ir.Attr) {
		if value != nil && name != ir.FunctionTypeAttr {
			lowered.SetAttr(name, value)
		}
	}
	for i, value := range op.Props() {
		copyAttr(op.Def().Props[i].Name, value)
	}
	for _, attr := range op.Attrs().Entries() {
		copyAttr(attr.Name, attr.Value)
	}
	if slices.ContainsFunc(signature.Inputs(), spirvtypes.IsPhysicalPointer) {
		AddArgAttr(lowered, spirv.DecorationName, mayAlias)
	}
	if rw.InlineRegion(callable.Body(), lowered.Body(), nil); !lowered.Body().IsEmpty() {
		rw.ConvertBlock(lowered.Body().Entry())
	}
	rw.Erase(op)
	if err := checkAffine(lowered); err != nil {
		rw.Fail(err)
		return spirv.FuncOp{}
	}
	return lowered
}

// checkAffine finds an op that took its dims or symbols from the old function, since a spirv.func is no affine scope.
func checkAffine(function spirv.FuncOp) (err error) {
	ir.Walk(function.Op, func(op *ir.Op) {
		if err == nil && op.Kind().Dialect == ir.Dialect(affine.Dialect{}) {
			err = affine.Dialect{}.CheckCastUser(op)
		}
	})
	return err
}

func mayAlias(_ int, t ir.Type) ir.Attr {
	if spirvtypes.IsPhysicalPointer(t) {
		return spirv.DecorationEnum.Make(spirv.DecorationAliased)
	}
	return nil
}

// AddArgAttr gives each argument that lacks the named attribute the one that valueOf returns, unless that is nil.
func AddArgAttr(function spirv.FuncOp, name string, valueOf func(i int, t ir.Type) ir.Attr) {
	dicts := make([]*ir.DictAttr, len(function.FunctionType().Inputs()))
	for i, t := range function.FunctionType().Inputs() {
		dicts[i] = ir.AttrsAt(function.Op, ir.ArgAttrsAttr, i)
		if value := valueOf(i, t); value != nil && dicts[i].Get(name) == nil {
			dicts[i] = dicts[i].With(name, value)
		}
	}
	function.SetAttr(ir.ArgAttrsAttr, ir.AttrsList(dicts))
}

// lowerCall applies exactly when the callee is lowered too, which is why it does not ask the target.
func lowerCall(rw *spirvtypes.Rewriter, op funcs.CallOp) bool {
	if len(op.Results()) > 1 {
		return rw.Refuse("a SPIR-V function has at most one result")
	}
	var t ir.Type
	if len(op.Results()) == 1 {
		t = rw.Type(op.Type())
	}
	call := spirv.NewFunctionCall(rw, t, rw.ConvertedAll(op.Operands()...), op.Callee())
	call.SetAttrs(op.Attrs())
	rw.ReplaceWithOp(op, call)
	return true
}

// Return lowers an op that returns its operands from a function.
func Return(rw *spirvtypes.Rewriter, op *ir.Op) bool {
	switch len(op.Operands()) {
	case 0:
		spirv.NewReturn(rw)
	case 1:
		value := rw.Converted(op.Operand(0))
		if !ir.Is[spirv.FuncOp](op.Parent()) && (value.Type() != op.Operand(0).Type() || !rw.Target.AllowsType(value.Type(), spirv.NoStorageClass)) {
			return rw.Refuse("its function keeps a type that the target lacks")
		}
		spirv.NewReturnValue(rw, value)
	default:
		return rw.Refuse("a SPIR-V function has at most one result")
	}
	rw.Erase(op)
	return true
}
