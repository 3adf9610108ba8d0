// Package loweraffine lowers the affine dialect to arith, scf, memref and vector.
package loweraffine

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Pass is lower-affine.
var Pass = pass.Def[pass.NoOptions]{
	Name:       "lower-affine",
	Doc:        "Lowers affine loops, conditionals and accesses to scf, memref and vector ops, and their maps to arithmetic.",
	Scope:      pass.Local,
	Conversion: conversion,
}

func conversion(pass.NoOptions) *convert.Conversion {
	return convert.New(convert.Config{
		Target: convert.Target{
			Legal:   []ir.Dialect{arith.Dialect{}, memref.Dialect{}, scf.Dialect{}, vector.Dialect{}},
			Illegal: []ir.Dialect{affine.Dialect{}},
		},
		Patterns: Patterns(),
	})
}

// Patterns returns a pattern for each affine op.
func Patterns() []rewrite.Pattern {
	return append(IndexPatterns(),
		on(lowerApply), on(lowerMin), on(lowerMax), on(lowerFor), on(lowerParallel), on(lowerIf), on(lowerYield),
		on(lowerAccess), on(lowerPrefetch), on(lowerDmaStart), on(lowerDmaWait))
}

// on returns the pattern that replaces each T with the values that lower builds.
func on[T ir.View](lower func(rw *rewrite.Rewriter, op T) []*ir.Value) rewrite.Pattern {
	return convert.On(func(rw *convert.Rewriter, op T) bool {
		for _, a := range affine.ApplicationsOf(op.Operation()) {
			if !Expandable(a.Map) {
				return rw.Refuse("division or modulo by a non-positive value is not supported")
			}
		}
		if loop, ok := ir.As[affine.ParallelOp](op.Operation()); ok && slices.Contains(loop.Reductions(), arith.AtomicRMWKindAssign) {
			return rw.Refuse("an assignment is no reduction")
		}
		rw.Replace(op, lower(&rw.Rewriter, op)...)
		return true
	}).Named(lower)
}

func lowerApply(rw *rewrite.Rewriter, op affine.ApplyOp) []*ir.Value {
	return Expand(rw, op.Application())
}

func lowerMin(rw *rewrite.Rewriter, op affine.MinOp) []*ir.Value {
	return []*ir.Value{Least(rw, op.Application())}
}

func lowerMax(rw *rewrite.Rewriter, op affine.MaxOp) []*ir.Value {
	return []*ir.Value{Greatest(rw, op.Application())}
}

func lowerFor(rw *rewrite.Rewriter, op affine.ForOp) []*ir.Value {
	lb, ub := Greatest(rw, op.LowerBound()), Least(rw, op.UpperBound())
	loop := scf.NewFor(rw, ir.TypesOf(op.Results()), lb, ub, arith.ConstIndex(rw, op.Step()), op.Inits())
	rw.InlineRegion(op.Region(), loop.Region(), nil)
	return loop.Results()
}

func lowerParallel(rw *rewrite.Rewriter, op affine.ParallelOp) []*ir.Value {
	var lbs, ubs, inits []*ir.Value
	upper, kinds := op.UpperBounds(), op.Reductions()
	for i, lower := range op.LowerBounds() {
		lbs, ubs = append(lbs, Greatest(rw, lower)), append(ubs, Least(rw, upper[i]))
	}
	steps := arith.MaterializeAll(rw, ir.MixedInts(op.Steps()...))
	if len(steps) == 0 {
		// An scf.parallel needs a dimension, so this one gets a single iteration.
		lbs, ubs = []*ir.Value{arith.ConstIndex(rw, 0)}, []*ir.Value{arith.ConstIndex(rw, 1)}
		steps = ubs
		op.Body().AddArg(ir.Index, op.Loc())
	}
	for i, kind := range kinds {
		inits = append(inits, arith.Const(rw, kind.Identity(op.Result(i).Type())))
	}
	loop, yield := scf.NewParallel(rw, ir.TypesOf(inits), lbs, ubs, steps, inits), op.Body().Last()
	rw.InlineRegion(op.Region(), loop.Region(), nil)
	rw.SetPoint(ir.Before(yield))
	scf.BuildReduce(rw, yield.Operands(), func(i int, x, y *ir.Value) *ir.Value { return arith.NewBinary(rw, kinds[i].Combiner(), x, y) })
	rw.Erase(yield)
	return loop.Results()
}

func lowerIf(rw *rewrite.Rewriter, op affine.IfOp) []*ir.Value {
	a, zero := op.Application(), arith.ConstIndex(rw, 0)
	var holds *ir.Value
	for _, constraint := range op.Condition().Constraints() {
		predicate := arith.CmpIPredicateSge
		if constraint.IsEq {
			predicate = arith.CmpIPredicateEq
		}
		if test := arith.NewCmpI(rw, expand(rw, a, constraint.Expr), zero, predicate).Out(); holds == nil {
			holds = test
		} else {
			holds = arith.NewAndI(rw, holds, test).Out()
		}
	}
	branch := scf.NewIf(rw, ir.TypesOf(op.Results()), holds)
	rw.InlineRegion(op.ThenRegion(), branch.ThenRegion(), nil)
	rw.InlineRegion(op.ElseRegion(), branch.ElseRegion(), nil)
	return branch.Results()
}

func lowerYield(rw *rewrite.Rewriter, op affine.YieldOp) []*ir.Value {
	return scf.NewYield(rw, op.Operands()).Results()
}

func lowerAccess(rw *rewrite.Rewriter, op affine.Access) []*ir.Value {
	switch old, indices := op.Operation(), Expand(rw, op.Application()); old.Kind() {
	case &affine.LoadKind:
		return memref.NewLoad(rw, op.Memref(), indices).Results()
	case &affine.StoreKind:
		return memref.NewStore(rw, op.Stored(), op.Memref(), indices).Results()
	case &affine.VectorLoadKind:
		return vector.NewLoad(rw, old.Type(), op.Memref(), indices).Results()
	default:
		return vector.NewStore(rw, op.Stored(), op.Memref(), indices).Results()
	}
}

func lowerPrefetch(rw *rewrite.Rewriter, op affine.PrefetchOp) []*ir.Value {
	return memref.NewPrefetch(rw, op.Memref(), Expand(rw, op.Application()), op.IsWrite(), op.LocalityHint(), op.IsDataCache()).Results()
}

func lowerDmaStart(rw *rewrite.Rewriter, op affine.DmaStartOp) []*ir.Value {
	var parts [3][]*ir.Value
	for i, element := range op.Elements() {
		parts[i] = append([]*ir.Value{element.Memref}, Expand(rw, element.Subscripts)...)
	}
	return memref.NewDmaStart(rw, slices.Concat(parts[0], parts[1], op.Counts()[:1], parts[2], op.Counts()[1:])).Results()
}

func lowerDmaWait(rw *rewrite.Rewriter, op affine.DmaWaitOp) []*ir.Value {
	tag := op.Elements()[0]
	return memref.NewDmaWait(rw, tag.Memref, Expand(rw, tag.Subscripts), op.Counts()[0]).Results()
}
