// Package indextollvm lowers the index dialect to the llvm dialect.
package indextollvm

import (
	"github.com/strata-compiler/strata/dialects/index"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// Pass is convert-index-to-llvm.
var Pass = pass.Def[llvmtypes.IndexOptions]{
	Name:       "convert-index-to-llvm",
	Doc:        "Lowers index ops to the llvm dialect.",
	Scope:      pass.Local,
	Validate:   llvmtypes.IndexOptions.Validate,
	Conversion: conversion,
}

func conversion(opts llvmtypes.IndexOptions) *convert.Conversion {
	c := opts.Converter(nil)
	config := c.Config(Patterns(c))
	config.Target.Illegal, config.Target.LegalOps = []ir.Dialect{index.Dialect{}}, nil
	return convert.New(config)
}

var direct = []llvmtypes.Pair{
	{From: &index.AddKind, To: &llvm.AddKind},
	{From: &index.SubKind, To: &llvm.SubKind},
	{From: &index.MulKind, To: &llvm.MulKind},
	{From: &index.DivSKind, To: &llvm.SDivKind},
	{From: &index.DivUKind, To: &llvm.UDivKind},
	{From: &index.RemSKind, To: &llvm.SRemKind},
	{From: &index.RemUKind, To: &llvm.URemKind},
	{From: &index.MaxSKind, To: &llvm.SMaxKind},
	{From: &index.MaxUKind, To: &llvm.UMaxKind},
	{From: &index.MinSKind, To: &llvm.SMinKind},
	{From: &index.MinUKind, To: &llvm.UMinKind},
	{From: &index.ShlKind, To: &llvm.ShlKind},
	{From: &index.ShrSKind, To: &llvm.AShrKind},
	{From: &index.ShrUKind, To: &llvm.LShrKind},
	{From: &index.AndKind, To: &llvm.AndKind},
	{From: &index.OrKind, To: &llvm.OrKind},
	{From: &index.XOrKind, To: &llvm.XorKind},
}

// Patterns lower every index op.
func Patterns(c *llvmtypes.Converter) []convert.Pattern {
	return []convert.Pattern{
		llvmtypes.Direct(c, direct),
		llvmtypes.OnKinds(c, lowerCast, &index.CastSKind, &index.CastUKind),
		llvmtypes.On(c, lowerCmp),
		llvmtypes.On(c, lowerCeilDivU),
		llvmtypes.On(c, lowerCeilDivS),
		llvmtypes.On(c, lowerFloorDivS),
		llvmtypes.On(c, func(rw *llvmtypes.Rewriter, op index.SizeOfOp) bool {
			return rw.With(op, number(rw, int64(rw.IndexWidth)))
		}),
		llvmtypes.On(c, func(rw *llvmtypes.Rewriter, op index.ConstantOp) bool { return rw.With(op, number(rw, op.Value())) }),
		llvmtypes.On(c, func(rw *llvmtypes.Rewriter, op index.BoolConstantOp) bool {
			return rw.With(op, llvm.NewConstant(rw, ir.I1, ir.Bool(op.Value())).Out())
		}),
	}
}

func number(rw *llvmtypes.Rewriter, n int64) *ir.Value { return llvm.NewInt(rw, rw.Index, n).Out() }

func compare(rw *llvmtypes.Rewriter, a *ir.Value, predicate llvm.IntPredicate, b *ir.Value) *ir.Value {
	return llvm.NewICmp(rw, a, b, predicate).Out()
}

func lowerCast(rw *llvmtypes.Rewriter, op *ir.Op) bool {
	return rw.With(op, llvmtypes.Resize(rw, rw.Type(op.Type()), rw.Converted(op.Operand(0)), op.Kind() == &index.CastSKind))
}

// The two dialects number their predicates alike.
func lowerCmp(rw *llvmtypes.Rewriter, op index.CmpOp) bool {
	return rw.With(op, compare(rw, rw.Converted(op.Lhs()), llvm.IntPredicate(op.Pred()), rw.Converted(op.Rhs())))
}

// lowerCeilDivU builds n == 0 ? 0 : (n - 1) / m + 1.
func lowerCeilDivU(rw *llvmtypes.Rewriter, op index.CeilDivUOp) bool {
	n, m, zero, one := rw.Converted(op.Lhs()), rw.Converted(op.Rhs()), number(rw, 0), number(rw, 1)
	rounded := llvm.NewAdd(rw, llvm.NewUDiv(rw, llvm.NewSub(rw, n, one).Out(), m).Out(), one).Out()
	return rw.With(op, llvm.NewSelect(rw, compare(rw, n, llvm.IntPredicateEQ, zero), zero, rounded).Out())
}

func lowerCeilDivS(rw *llvmtypes.Rewriter, op index.CeilDivSOp) bool {
	return rw.With(op, roundedQuotient(rw, op.Op, llvm.IntPredicateSGE, 1))
}

func lowerFloorDivS(rw *llvmtypes.Rewriter, op index.FloorDivSOp) bool {
	return rw.With(op, roundedQuotient(rw, op.Op, llvm.IntPredicateSLT, -1))
}

// roundedQuotient adds step to an inexact quotient whose sign compares so with 0. Nothing in it can overflow.
func roundedQuotient(rw *llvmtypes.Rewriter, op *ir.Op, sign llvm.IntPredicate, step int64) *ir.Value {
	n, m, zero := rw.Converted(op.Operand(0)), rw.Converted(op.Operand(1)), number(rw, 0)
	quotient := llvm.NewSDiv(rw, n, m).Out()
	inexact := compare(rw, llvm.NewMul(rw, quotient, m).Out(), llvm.IntPredicateNE, n)
	moves := llvm.NewAnd(rw, inexact, compare(rw, llvm.NewXor(rw, n, m).Out(), sign, zero)).Out()
	return llvm.NewSelect(rw, moves, llvm.NewAdd(rw, quotient, number(rw, step)).Out(), quotient).Out()
}
