// Package convertttirfunctions turns Triton's functions into those of the func dialect, and its pointers into KTIR's
// addresses: indices that count elements.
package convertttirfunctions

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
)

// Pass is --convert-ttir-functions.
var Pass = pass.Def[pass.NoOptions]{
	Name:       "convert-ttir-functions",
	Doc:        "Converts tt functions, calls and returns to the func dialect, and pointers to element addresses.",
	Scope:      pass.LocalReplacing,
	Conversion: conversion,
}

// Patterns returns the pass's patterns. They need [NewTypeConverter], and convert.AllStructure for control flow.
func Patterns() []convert.Pattern {
	return append([]convert.Pattern{
		convert.On(convertFunc),
		convert.On(convertCall),
		convert.OneToOne[tt.ReturnOp, funcs.ReturnOp](),
	}, pointerPatterns()...)
}

func convertFunc(rw *convert.Rewriter, op tt.FuncOp) bool {
	converted := funcs.FuncOp{}
	converted.Op = rw.Rebuild(op, &funcs.FuncKind)
	converted.SetAttr(ir.FunctionTypeAttr, rw.Types.Signature(op.Signature()))
	if ir.Visibility(op.Op) == "public" {
		converted.SetAttr("sym_visibility", nil)
	}
	converted.SetAttr(tt.NoInlineAttr, nil)
	converted.SetNoInline(op.ForbidsInlining())
	tt.DropHints(converted.Op)
	return true
}

func convertCall(rw *convert.Rewriter, op tt.CallOp) bool {
	tt.DropHints(rw.Rebuild(op, &funcs.CallKind))
	return true
}

func conversion(pass.NoOptions) *convert.Conversion {
	return convert.New(convert.Config{
		Target: convert.Target{
			IllegalOps: []*ir.OpKind{&tt.FuncKind, &tt.CallKind, &tt.ReturnKind, &tt.AddPtrKind, &tt.IntToPtrKind, &tt.PtrToIntKind},
			Dynamic:    []convert.Rule{convert.LegalIf(isConvertedFunction), convert.LegalIf(isConverted)},
		},
		Types:      NewTypeConverter(),
		Patterns:   Patterns(),
		Structural: convert.AllStructure,
	})
}

func isConvertedFunction(function ir.Callable) bool {
	signature := function.Signature()
	return !hasPointers(function.Operation()) && !slices.ContainsFunc(signature.Inputs(), isPointerType) &&
		!slices.ContainsFunc(signature.Results(), isPointerType)
}

// isConverted lets the tt ops that have no pattern keep their pointers, through casts, for a later pass to lower or report.
func isConverted(op *ir.Op) bool {
	return !hasPointers(op) || op.Kind().Dialect == tt.Dialect{} && op.Kind() != &tt.BitcastKind
}

func hasPointers(op *ir.Op) bool {
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			if slices.ContainsFunc(block.Args(), isPointer) {
				return true
			}
		}
	}
	return slices.ContainsFunc(op.Operands(), isPointer) || slices.ContainsFunc(op.Results(), isPointer)
}
