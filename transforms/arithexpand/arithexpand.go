// Package arithexpand rewrites the arith ops that few targets have in terms of those that all do.
package arithexpand

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
)

// Options are the pass's options.
type Options struct {
	IncludeBF16   bool `opt:"include-bf16" help:"also expand casts between bf16 and f32"`
	IncludeF8E8M0 bool `opt:"include-f8e8m0" help:"also expand casts to and from f8E8M0FNU"`
	IncludeF4E2M1 bool `opt:"include-f4e2m1" help:"also expand casts to and from f4E2M1FN"`
}

// Pass is --arith-expand.
var Pass = pass.Def[Options]{
	Name:       "arith-expand",
	Doc:        "Rewrites rounding divisions, minima, maxima and scaling casts with simpler arith ops.",
	Scope:      pass.Local,
	Conversion: conversion,
}

// An expansion builds the value of an op from its operands.
type expansion func(site ir.Site, op *ir.Op, x []*ir.Value) *ir.Value

func divisionExpansion(op *ir.Op) expansion {
	switch op.Kind() {
	case &arith.CeilDivUIKind:
		return ceilDivUI
	case &arith.CeilDivSIKind:
		return ceilDivSI
	case &arith.FloorDivSIKind:
		return floorDivSI
	}
	return nil
}

// expansionOf returns nil for an op that stays.
func (opts Options) expansionOf(op *ir.Op) expansion {
	switch op.Kind() {
	case &arith.MaxSIKind:
		return intExtreme(arith.CmpIPredicateSgt)
	case &arith.MaxUIKind:
		return intExtreme(arith.CmpIPredicateUgt)
	case &arith.MinSIKind:
		return intExtreme(arith.CmpIPredicateSlt)
	case &arith.MinUIKind:
		return intExtreme(arith.CmpIPredicateUlt)
	case &arith.MaximumFKind, &arith.MinimumFKind, &arith.MaxNumFKind, &arith.MinNumFKind:
		return floatExtreme
	case &arith.ScalingExtFKind:
		return scalingExtF
	case &arith.ScalingTruncFKind:
		return scalingTruncF
	case &arith.ExtFKind, &arith.TruncFKind:
		return opts.castExpansion(op)
	}
	return divisionExpansion(op)
}

func patternFor(expansionOf func(*ir.Op) expansion) convert.Pattern {
	return convert.On(func(rw *convert.Rewriter, op arith.Evaluator) bool {
		old := op.Operation()
		expand := expansionOf(old)
		if expand == nil {
			return false
		}
		if divisionExpansion(old) != nil && !takesConstants(old.Type()) {
			return rw.Refuse("no constant can have the dynamic shape of %v", old.Type())
		}
		// The new ops keep the source's types: a converted integer may be wider, with noise in its high bits.
		rw.Replace(old, expand(rw, old, old.Operands()))
		return true
	}).Named("arithexpand.expand")
}

// DivisionPattern expands ceildivui, ceildivsi and floordivsi, for the lowerings that have no such instructions.
func DivisionPattern() convert.Pattern { return patternFor(divisionExpansion) }

func conversion(opts Options) *convert.Conversion {
	stays := func(op *ir.Op) bool { return opts.expansionOf(op) == nil }
	return convert.New(convert.Config{
		Target:   convert.Target{Dynamic: []convert.Rule{convert.DialectLegalIf(arith.Dialect{}, stays)}, Legal: []ir.Dialect{vector.Dialect{}}},
		Patterns: []convert.Pattern{patternFor(opts.expansionOf)},
	})
}

func compare(site ir.Site, predicate arith.CmpIPredicate, a, b *ir.Value) *ir.Value {
	return arith.NewCmpI(site, a, b, predicate).Out()
}

func choose(site ir.Site, condition, yes, no *ir.Value) *ir.Value {
	return arith.NewSelect(site, condition, yes, no).Out()
}

// ceilDivUI is a == 0 ? 0 : (a - 1) / b + 1.
func ceilDivUI(site ir.Site, _ *ir.Op, x []*ir.Value) *ir.Value {
	zero := arith.ConstInt(site, x[0].Type(), 0)
	isZero := compare(site, arith.CmpIPredicateEq, x[0], zero)
	one := arith.ConstInt(site, x[0].Type(), 1)
	quotient := arith.NewDivUI(site, arith.NewSubI(site, x[0], one).Out(), x[1]).Out()
	return choose(site, isZero, zero, arith.NewAddI(site, quotient, one).Out())
}

// ceilDivSI adds 1 to an inexact quotient that is positive.
func ceilDivSI(site ir.Site, _ *ir.Op, x []*ir.Value) *ir.Value {
	zero, one := arith.ConstInt(site, x[0].Type(), 0), arith.ConstInt(site, x[0].Type(), 1)
	quotient, inexact := divide(site, x)
	roundsUp := arith.NewAndI(site, inexact, compareSigns(site, arith.CmpIPredicateEq, x, zero)).Out()
	return choose(site, roundsUp, arith.NewAddI(site, quotient, one).Out(), quotient)
}

// floorDivSI takes 1 from an inexact quotient that is negative.
func floorDivSI(site ir.Site, _ *ir.Op, x []*ir.Value) *ir.Value {
	quotient, inexact := divide(site, x)
	signsDiffer := compareSigns(site, arith.CmpIPredicateNe, x, arith.ConstInt(site, x[0].Type(), 0))
	roundsDown := arith.NewAndI(site, inexact, signsDiffer).Out()
	return choose(site, roundsDown, arith.NewAddI(site, quotient, arith.ConstInt(site, x[0].Type(), -1)).Out(), quotient)
}

func divide(site ir.Site, x []*ir.Value) (quotient, inexact *ir.Value) {
	quotient = arith.NewDivSI(site, x[0], x[1]).Out()
	return quotient, compare(site, arith.CmpIPredicateNe, x[0], arith.NewMulI(site, quotient, x[1]).Out())
}

func compareSigns(site ir.Site, predicate arith.CmpIPredicate, x []*ir.Value, zero *ir.Value) *ir.Value {
	return compare(site, predicate, compare(site, arith.CmpIPredicateSlt, x[0], zero), compare(site, arith.CmpIPredicateSlt, x[1], zero))
}

func intExtreme(wins arith.CmpIPredicate) expansion {
	return func(site ir.Site, _ *ir.Op, x []*ir.Value) *ir.Value {
		return choose(site, compare(site, wins, x[0], x[1]), x[0], x[1])
	}
}

// floatExtreme gives a NaN on the left to the first comparison, and ties to the right.
func floatExtreme(site ir.Site, op *ir.Op, x []*ir.Value) *ir.Value {
	kind, wins, onTie := op.Kind(), arith.CmpFPredicateUgt, &arith.AndIKind
	isMin := kind == &arith.MinimumFKind || kind == &arith.MinNumFKind
	if isMin {
		wins, onTie = arith.CmpFPredicateUlt, &arith.OrIKind
	}
	result := choose(site, arith.NewCmpF(site, x[0], x[1], wins).Out(), x[0], x[1])
	suspect := x[1]
	if kind == &arith.MaxNumFKind || kind == &arith.MinNumFKind {
		suspect = x[0]
	} else if leftZeroMayWin(op, isMin) {
		// Equal floats differ at most in the sign of zero.
		signed := bitcast(site, arith.NewBinary(site, onTie, bitsOf(site, x[0]), bitsOf(site, x[1])), ir.ElemOf(op.Type()))
		result = choose(site, arith.NewCmpF(site, x[0], x[1], arith.CmpFPredicateOeq).Out(), signed, result)
	}
	return choose(site, arith.NewCmpF(site, suspect, suspect, arith.CmpFPredicateUno).Out(), x[1], result)
}

// leftZeroMayWin reports whether the operands could be max(+0, -0) or min(-0, +0), which compare as equal.
func leftZeroMayWin(op *ir.Op, isMin bool) bool {
	mayBeZero := func(v *ir.Value, negative bool) bool {
		constant, known := ir.UniformFloat(ir.ConstantOf(v))
		return !known || constant == apfloat.Zero(constant.Format(), negative)
	}
	return arith.FormatOf(op.Out()).HasNegZero() && arith.FastMath.Get(op.Prop(0))&arith.FastMathFlagsNsz == 0 &&
		mayBeZero(op.Operand(0), isMin) && mayBeZero(op.Operand(1), !isMin)
}
