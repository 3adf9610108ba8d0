// Package stripfuncquanttypes is the strip-func-quant-types pass.
package stripfuncquanttypes

import (
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/quant"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
)

// Pass is --strip-func-quant-types.
var Pass = pass.Def[pass.NoOptions]{
	Name:       "strip-func-quant-types",
	Doc:        "Makes functions take and return the stored integers of quantised types, with a quant.scast on each side.",
	Conversion: conversion,
}

func conversion(pass.NoOptions) *convert.Conversion {
	types := &convert.TypeConverter{
		Convert:  stripped,
		ToSource: storageCast,
		ToTarget: func(b *ir.Builder, types []ir.Type, inputs []*ir.Value, _ ir.Type) []*ir.Value {
			return ir.NoneOrOne(storageCast(b, types[0], inputs))
		},
	}
	isStripped := func(op funcs.ConstantOp) bool { return types.IsLegalOp(op.Op) }
	return convert.New(convert.Config{
		Target:     convert.Target{Dynamic: []convert.Rule{convert.LegalIf(isStripped)}},
		Types:      types,
		Patterns:   []convert.Pattern{convert.OneToOne[funcs.ConstantOp, funcs.ConstantOp]()},
		Structural: convert.Signatures | convert.Calls | convert.Returns | convert.Branches,
	})
}

func stripped(t ir.Type) ir.Type {
	if function, ok := t.(*ir.FunctionType); ok {
		return (&convert.TypeConverter{Convert: stripped}).Signature(function)
	}
	if storage := quant.StorageTypeOf(t); storage != nil && quant.CheckLayout(t) == nil {
		return storage
	}
	return t
}

func storageCast(b *ir.Builder, t ir.Type, inputs []*ir.Value) *ir.Value {
	if ir.Isa[*ir.FunctionType](t) {
		return nil
	}
	return quant.NewStorageCast(b, t, inputs[0]).Out()
}
