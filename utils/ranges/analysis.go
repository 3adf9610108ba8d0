// Package ranges bounds scalar integers, and finds what divides them.
package ranges

import (
	"math"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/checked"
)

// An Analysis works out ranges on demand, and remembers them. The zero Analysis is ready to use.
type Analysis struct {
	// Grid, if set, is the number of programs along each axis.
	Grid []int64

	known ir.Table[ir.Value, Range]
}

// Reset forgets every range, for use on other IR.
func (a *Analysis) Reset() { a.known.Clear() }

// Of returns the range of a scalar integer or index of at most 64 bits.
func (a *Analysis) Of(v *ir.Value) Range {
	if n, ok := ir.ConstInt64(v); ok {
		return Exactly(n)
	}
	if r := a.known.Find(v); r != nil {
		return *r
	}
	r := Any(v.Type())
	a.known.Set(v, r) // In a graph region a value may depend on itself.
	if v.IsBlockArg() {
		r = a.ofArgument(v)
	} else if tracks(v) {
		r = a.ofResult(v)
	}
	r = r.tightened()
	a.known.Set(v, r)
	return r
}

func tracks(v *ir.Value) bool { return ir.IsIntOrIndex(v.Type()) && ir.BitWidth(v.Type()) <= 64 }

func (a *Analysis) programs(axis int) Range {
	switch {
	case a.Grid == nil:
		return Range{1, math.MaxInt32, 1}
	case axis < len(a.Grid):
		return Exactly(a.Grid[axis])
	}
	return Exactly(1)
}

func (a *Analysis) ofResult(v *ir.Value) Range {
	op, t := v.DefiningOp(), v.Type()
	switch op.Kind() {
	case &tt.GetProgramIDKind:
		return Range{0, a.programs(int(tt.GetProgramIDOp{Op: op}.Axis())).Max - 1, 1}
	case &tt.GetNumProgramsKind:
		return a.programs(int(tt.GetNumProgramsOp{Op: op}.Axis()))
	case &arith.SelectKind:
		return a.Of(op.Operand(1)).union(a.Of(op.Operand(2)))
	case &scf.IfKind:
		branch := scf.IfOp{Op: op}
		return a.Of(branch.ThenYield().Operand(v.Index())).union(a.Of(branch.ElseYield().Operand(v.Index())))
	case &arith.IndexCastKind, &arith.ExtSIKind, &arith.TruncIKind, &arith.BitcastKind:
		if tracks(op.Operand(0)) {
			return a.Of(op.Operand(0)).wrapped(t, true)
		}
	case &arith.ExtUIKind, &arith.IndexCastUIKind:
		if source := a.Of(op.Operand(0)); source.Min >= 0 {
			return source.wrapped(t, true)
		}
	}
	if op.Kind().Dialect == (arith.Dialect{}) && len(op.Operands()) == 2 && op.Operand(0).Type() == t {
		return binary(op.Kind(), t, a.Of(op.Operand(0)), a.Of(op.Operand(1)))
	}
	return Any(t)
}

func binary(kind *ir.OpKind, t ir.Type, x, y Range) Range {
	switch kind {
	case &arith.AddIKind:
		return add(t, x, y)
	case &arith.SubIKind:
		return sub(t, x, y)
	case &arith.MulIKind:
		return mul(t, x, y)
	case &arith.DivSIKind:
		return quotient(t, x, y, truncatedDiv)
	case &arith.FloorDivSIKind:
		return quotient(t, x, y, checked.FloorDiv)
	case &arith.CeilDivSIKind:
		return quotient(t, x, y, checked.CeilDiv)
	case &arith.RemSIKind:
		return remainder(t, x, y)
	case &arith.MinSIKind:
		return Range{min(x.Min, y.Min), min(x.Max, y.Max), gcd(x.Divisor, y.Divisor)}
	case &arith.MaxSIKind:
		return Range{max(x.Min, y.Min), max(x.Max, y.Max), gcd(x.Divisor, y.Divisor)}
	}
	if shift, known := y.Const(); known && shift >= 0 && shift < int64(ir.BitWidth(t))-1 {
		switch kind {
		case &arith.ShLIKind:
			return mul(t, x, Exactly(1<<shift))
		case &arith.ShRSIKind:
			return quotient(t, x, Exactly(1<<shift), checked.FloorDiv)
		}
	}
	if x.Min >= 0 && y.Min >= 0 {
		switch kind {
		case &arith.DivUIKind:
			return binary(&arith.DivSIKind, t, x, y)
		case &arith.RemUIKind:
			return binary(&arith.RemSIKind, t, x, y)
		case &arith.AndIKind:
			return Range{0, min(x.Max, y.Max), 1}
		}
	}
	return Any(t)
}

func (a *Analysis) ofArgument(v *ir.Value) Range {
	all, parent := Any(v.Type()), v.Block().Parent()
	if loop, ok := ir.As[scf.ForOp](parent); ok && !loop.UnsignedCmp() && tracks(v) && tracks(loop.Step()) {
		if v.Index() == 0 {
			return a.ofInductionVar(loop)
		}
		return a.ofCarried(loop, v)
	}
	if ir.Is[ir.Callable](parent) && v.Block().IsEntry() {
		if hint, ok := ir.AttrsAt(parent, ir.ArgAttrsAttr, v.Index()).Get("tt.divisibility").(*ir.IntegerAttr); ok {
			all.Divisor = max(1, hint.Int64())
		}
	}
	return all
}

func (a *Analysis) ofInductionVar(loop scf.ForOp) Range {
	low, high, step := a.Of(loop.LowerBound()), a.Of(loop.UpperBound()), a.Of(loop.Step())
	if step.Max <= 0 || high.Max <= low.Min {
		return Any(loop.Step().Type())
	}
	return Range{low.Min, high.Max - 1, gcd(low.Divisor, step.Divisor)}
}

// ofCarried knows a carried value that each iteration adds a constant to.
func (a *Analysis) ofCarried(loop scf.ForOp, v *ir.Value) Range {
	t := v.Type()
	next, ok := ir.DefinedBy[arith.AddIOp](loop.YieldedValues()[v.Index()-1])
	if !ok || next.Lhs() != v {
		return Any(t)
	}
	increment, ok := ir.ConstInt64(next.Rhs())
	if !ok {
		return Any(t)
	}
	iterations := Range{0, math.MaxInt64, 1}
	low, step := a.Of(loop.LowerBound()), a.Of(loop.Step())
	if span, ok := checked.Sub(a.Of(loop.UpperBound()).Max, low.Min); ok && span > 0 && step.Min > 0 {
		iterations.Max = (span - 1) / step.Min
	}
	return add(t, a.Of(loop.InitArgs()[v.Index()-1]), mul(t, iterations, Exactly(increment)))
}

// FitsBelow reports whether start + extent <= limit always holds.
func (a *Analysis) FitsBelow(start *ir.Value, extent int64, limit *ir.Value) bool {
	first, end := a.Of(start), a.Of(limit)
	if last, ok := checked.Add(first.Max, extent); ok && last <= end.Min {
		return true
	}
	// A loop that counts up to the limit leaves at least their common divisor to spare.
	loop, ok := scf.ForOfInductionVar(start)
	return ok && !loop.UnsignedCmp() && loop.UpperBound() == limit && extent <= gcd(first.Divisor, end.Divisor)
}
