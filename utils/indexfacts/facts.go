// Package indexfacts proves linear relations between index values, from their definitions and the bounds of loops, and
// uses them to tell whether accesses to memory can meet.
package indexfacts

import (
	"math"
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	maps "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/intset"
)

// maxDefinitions bounds how many definitions one Facts follows. Further values are unknowns.
const maxDefinitions = 48

// Facts are linear constraints that hold wherever all the values that were asked about are defined.
type Facts struct {
	*intset.Set
	forms    ir.Table[ir.Value, maps.Linear]
	followed int
	// An instance has its own values for what scope defines, and takes the rest from outer.
	outer *Facts
	scope *ir.Op
}

// New returns facts about nothing yet.
func New() *Facts { return &Facts{Set: intset.New(0)} }

// instance returns the facts of one execution of something inside scope, which share their constraints with f.
// It is for subscripts, so it takes arithmetic not to wrap around.
func (f *Facts) instance(scope *ir.Op) *Facts { return &Facts{Set: f.Set, outer: f, scope: scope} }

// Of returns the linear form of an index, and adds what its definition says about it.
func (f *Facts) Of(v *ir.Value) maps.Linear {
	if n, ok := ir.ConstInt64(v); ok {
		return maps.Linear{Const: n}
	}
	if f.outer != nil && !f.scope.Contains(v.Block().Parent()) {
		return f.outer.Of(v)
	}
	if !f.forms.Has(v) {
		form := f.AddLocal()
		f.forms.Set(v, form)
		if f.followed++; f.followed <= maxDefinitions && v.Type() == ir.Index {
			f.define(v, form)
		}
	}
	return f.forms.Get(v)
}

func (f *Facts) ofMixed(m ir.Mixed) maps.Linear {
	if m.Value == nil {
		return maps.Linear{Const: m.Static}
	}
	return f.Of(m.Value)
}

// Results returns the form of each result of an application. One that is not linear is an unknown.
func (f *Facts) Results(a affine.Application) []maps.Linear {
	a = a.Canonical()
	inputs, results := make([]maps.Linear, len(a.Operands)), make([]maps.Linear, a.Map.NumResults())
	for i, v := range a.Operands {
		inputs[i] = f.Of(v)
	}
	for i := range results {
		if forms, err := f.AddMap(a.Map.SubMap(i), inputs); err == nil {
			results[i] = forms[0]
		} else {
			results[i] = f.AddLocal()
		}
	}
	return results
}

// Sum returns a + b * factor, or an unknown if that does not fit.
func (f *Facts) Sum(a, b maps.Linear, factor int64) maps.Linear {
	if sum, ok := a.AddScaled(b, factor); ok {
		return sum
	}
	return f.AddLocal()
}

// AtMost reports whether a <= b is proven. Where the facts contradict one another, anything may be.
func (f *Facts) AtMost(a, b maps.Linear) bool {
	if slices.Equal(a.Coeffs, b.Coeffs) {
		return a.Const <= b.Const
	}
	excess, fits := a.AddScaled(b, -1)
	if !fits || excess.Const == math.MinInt64 {
		return false
	}
	excess.Const--
	return isImpossible(f.Set, excess)
}

func isImpossible(set *intset.Set, given ...maps.Linear) bool {
	empty, err := set.Excludes(given...)
	return empty && err == nil
}

func (f *Facts) define(v *ir.Value, form maps.Linear) {
	if v.IsBlockArg() {
		f.defineArgument(v, form)
		return
	}
	switch op := ir.ViewOf(v.DefiningOp()).(type) {
	case affine.ApplyOp:
		f.AddEqual(form, f.Results(op.Application())[0])
	case affine.MinOp:
		for _, result := range f.Results(op.Application()) {
			f.AddLessEq(form, result)
		}
	case affine.MaxOp:
		for _, result := range f.Results(op.Application()) {
			f.AddLessEq(result, form)
		}
	case arith.MinSIOp:
		f.AddLessEq(form, f.Of(op.Lhs()))
		f.AddLessEq(form, f.Of(op.Rhs()))
	case arith.MaxSIOp:
		f.AddLessEq(f.Of(op.Lhs()), form)
		f.AddLessEq(f.Of(op.Rhs()), form)
	case arith.AddIOp:
		f.defineSum(form, op.OverflowFlags(), op.Lhs(), op.Rhs(), 1)
	case arith.SubIOp:
		f.defineSum(form, op.OverflowFlags(), op.Lhs(), op.Rhs(), -1)
	case arith.MulIOp:
		if n, ok := ir.ConstInt64(op.Rhs()); ok {
			f.defineSum(form, op.OverflowFlags(), nil, op.Lhs(), n)
		} else if n, ok := ir.ConstInt64(op.Lhs()); ok {
			f.defineSum(form, op.OverflowFlags(), nil, op.Rhs(), n)
		}
	case memref.DimOp, tensor.DimOp:
		f.AddIneq(form)
	}
}

// defineSum adds that form is a + b * factor, unless that may wrap around. A nil a is 0.
func (f *Facts) defineSum(form maps.Linear, flags arith.IntegerOverflowFlags, a, b *ir.Value, factor int64) {
	if f.outer != nil || flags&arith.IntegerOverflowFlagsNsw != 0 {
		f.AddEqual(form, f.Sum(f.ofMixed(ir.Mixed{Value: a}), f.Of(b), factor))
	}
}

func (f *Facts) defineArgument(v *ir.Value, form maps.Linear) {
	var lb, ub, step ir.Mixed
	i, parent := v.Index(), v.Block().Parent()
	if loop, ok := scf.ForOfInductionVar(v); ok && !loop.UnsignedCmp() {
		lb, ub, step = ir.MixedValue(loop.LowerBound()), ir.MixedValue(loop.UpperBound()), ir.MixedValue(loop.Step())
	} else if loop, ok := ir.As[scf.ParallelOp](parent); ok {
		lb, ub, step = ir.MixedValue(loop.LowerBound()[i]), ir.MixedValue(loop.UpperBound()[i]), ir.MixedValue(loop.Step()[i])
	} else if loop, ok := ir.As[scf.ForallOp](parent); ok && i < loop.Rank() {
		lb, ub, step = loop.MixedLowerBound()[i], loop.MixedUpperBound()[i], loop.MixedStep()[i]
	} else {
		return
	}
	start := f.ofMixed(lb)
	f.AddLessEq(start, form)
	f.AddLess(form, f.ofMixed(ub))
	if n, ok := step.Const(); ok && n > 1 {
		f.AddEqual(form, f.Sum(start, f.AddLocal(), n))
	}
}
