// Package ubtospirv lowers the ub dialect to the spirv dialect.
package ubtospirv

import (
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/dialects/ub"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/spirvtypes"
)

// Pass is convert-ub-to-spirv.
var Pass = pass.Def[spirvtypes.NoOptions]{
	Name:         "convert-ub-to-spirv",
	Doc:          "Lowers poison to spirv.Undef.",
	ConversionAt: conversion,
	Apply:        spirvtypes.Run,
}

func conversion(root *ir.Op, opts spirvtypes.NoOptions) *convert.Conversion {
	c := spirvtypes.NewConverter(root, opts.Types())
	return c.Conversion(Patterns(c))
}

// Patterns lower ub.poison.
func Patterns(c *spirvtypes.Converter) []convert.Pattern {
	return []convert.Pattern{spirvtypes.On(c, func(rw *spirvtypes.Rewriter, op ub.PoisonOp) bool {
		return rw.With(op, spirv.NewUndef(rw, rw.Type(op.Type())).Out())
	})}
}
