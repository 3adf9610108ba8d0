// Package cftospirv lowers the cf dialect to the spirv dialect.
package cftospirv

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/spirvtypes"
)

// Pass is convert-cf-to-spirv.
var Pass = pass.Def[spirvtypes.EmulationOptions]{
	Name:         "convert-cf-to-spirv",
	Doc:          "Lowers branches to the spirv dialect.",
	Defaults:     spirvtypes.EmulationOptions{Narrow: true, SmallFloats: true},
	ConversionAt: conversion,
	Apply:        spirvtypes.Run,
}

func conversion(root *ir.Op, opts spirvtypes.EmulationOptions) *convert.Conversion {
	c := spirvtypes.NewConverter(root, opts.Types())
	return c.ConversionFoldingCasts(Patterns(c))
}

// Patterns lower cf.br and cf.cond_br, with the arguments of the blocks to which they jump.
func Patterns(c *spirvtypes.Converter) []convert.Pattern {
	return []convert.Pattern{spirvtypes.On(c, lowerBranch), spirvtypes.On(c, lowerCondBranch)}
}

func lowerBranch(rw *spirvtypes.Rewriter, op cf.BranchOp) bool {
	if !convertSuccessors(rw, op.Op) {
		return false
	}
	spirv.NewBranch(rw, rw.ConvertedAll(op.DestOperands()...), op.Dest())
	rw.Erase(op)
	return true
}

func lowerCondBranch(rw *spirvtypes.Rewriter, op cf.CondBranchOp) bool {
	if !convertSuccessors(rw, op.Op) {
		return false
	}
	spirv.NewBranchConditional(rw, rw.Converted(op.Condition()),
		rw.ConvertedAll(op.TrueDestOperands()...), rw.ConvertedAll(op.FalseDestOperands()...), op.TrueDest(), op.FalseDest())
	rw.Erase(op)
	return true
}

// convertSuccessors also converts what every other branch passes to those blocks, since it may have no pattern.
func convertSuccessors(rw *spirvtypes.Rewriter, op *ir.Op) bool {
	blocks := slices.DeleteFunc(slices.Clone(op.Successors()), func(b *ir.Block) bool { return rw.AreLegal(b.Args()) })
	for _, block := range blocks {
		for edge := range block.Predecessors() {
			if !ir.Is[ir.Branch](edge.Owner()) {
				return rw.Refuse("'%s' jumps to the same block", edge.Owner().Name())
			}
		}
	}
	for _, block := range blocks {
		rw.ConvertBlock(block)
		for edge := range block.Predecessors() {
			branch, _ := ir.As[ir.Branch](edge.Owner())
			branch.SetSuccessorOperands(edge.Index(), rw.ConvertedAll(branch.SuccessorOperands(edge.Index())...))
		}
	}
	return true
}
