package affine

import (
	"slices"

	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/checked"
)

// A bound is a number, if known.
type bound struct {
	n     int64
	known bool
}

func (b bound) apply(operation func(a, b int64) (int64, bool), other bound) bound {
	n, fits := operation(b.n, other.n)
	return bound{n, fits && b.known && other.known}
}

// A span holds the least and the greatest value of an expression.
type span struct{ low, high bound }

func exactly(n int64) span { return span{bound{n, true}, bound{n, true}} }

func (s span) asConst() (int64, bool) { return s.low.n, s.low.known && s.low == s.high }

// isBelow reports whether the span lies within [0, limit).
func (s span) isBelow(limit int64) bool {
	return s.low.known && s.high.known && s.low.n >= 0 && s.high.n < limit
}

func (s span) apply(operation func(a, b int64) (int64, bool), n int64) span {
	return span{s.low.apply(operation, bound{n, true}), s.high.apply(operation, bound{n, true})}
}

// loopOf returns the loop whose induction variable an expression is.
func (a Application) loopOf(e affine.Expr) (ForOp, bool) {
	if v := a.ValueOf(e); v != nil {
		return ForOfInductionVar(v)
	}
	return ForOp{}, false
}

// spanOf returns what the constant bounds of loops say about an expression.
func (a Application) spanOf(e affine.Expr) span {
	if !e.IsBinary() || e.Kind() == affine.KindAdd || e.Kind() == affine.KindMul {
		return a.linearSpan(e)
	}
	divisor, ok := e.RHS().AsConst()
	if !ok || divisor < 1 {
		return span{}
	}
	dividend := a.spanOf(e.LHS())
	switch e.Kind() {
	case affine.KindFloorDiv:
		return dividend.apply(checked.FloorDiv, divisor)
	case affine.KindCeilDiv:
		return dividend.apply(checked.CeilDiv, divisor)
	default:
		if _, samePeriod := dividend.apply(checked.FloorDiv, divisor).asConst(); samePeriod {
			return dividend.apply(checked.Mod, divisor)
		}
		return span{bound{0, true}, bound{divisor - 1, true}}
	}
}

func (a Application) linearSpan(e affine.Expr) (s span) {
	switch e.Kind() {
	case affine.KindConst:
		return exactly(e.Value())
	case affine.KindAdd:
		x, y := a.linearSpan(e.LHS()), a.linearSpan(e.RHS())
		return span{x.low.apply(checked.Add, y.low), x.high.apply(checked.Add, y.high)}
	case affine.KindMul:
		if factor, ok := e.RHS().AsConst(); ok {
			if s = a.linearSpan(e.LHS()).apply(checked.Mul, factor); factor < 0 {
				s.low, s.high = s.high, s.low
			}
		}
	default:
		if loop, ok := a.loopOf(e); ok {
			s = loop.span()
		}
	}
	return s
}

func (op ForOp) span() (s span) {
	s.low.n, s.low.known = op.LowerBound().AsConst()
	s.high.n, s.high.known = op.UpperBound().AsConst()
	if trips, known := op.TripCount(); known && trips > 0 {
		return span{s.low, bound{s.low.n + int64(trips-1)*op.Step(), true}}
	}
	return span{s.low, s.high.apply(checked.Sub, bound{1, true})}
}

// divisorOf returns a number of which an expression is always a multiple.
func (a Application) divisorOf(e affine.Expr) int64 {
	loop, ok := a.loopOf(e)
	if !ok {
		return e.LargestKnownDivisor()
	}
	divisor := loop.Step()
	for _, start := range loop.LowerBoundMap().Results() {
		divisor = checked.GCD(divisor, start.LargestKnownDivisor())
	}
	return divisor
}

// Narrowed returns the application without the divisions and remainders that the bounds and steps of loops decide.
func (a Application) Narrowed() Application {
	if !slices.ContainsFunc(a.Map.Results(), affine.Expr.IsBinary) {
		return a
	}
	results := slices.Clone(a.Map.Results())
	for i, e := range results {
		results[i] = a.narrow(e)
	}
	return a.withResults(results)
}

func (a Application) narrow(e affine.Expr) affine.Expr {
	if !e.IsBinary() {
		return e
	}
	if x, y := a.narrow(e.LHS()), a.narrow(e.RHS()); x != e.LHS() || y != e.RHS() {
		e = affine.Binary(e.Kind(), x, y)
	}
	if !e.IsBinary() || e.Kind() == affine.KindAdd || e.Kind() == affine.KindMul {
		return e
	}
	divisor, ok := e.RHS().AsConst()
	if !ok || divisor < 1 {
		return e
	}
	x, isMod := e.LHS(), e.Kind() == affine.KindMod
	if n, known := a.spanOf(e).asConst(); known && !isMod {
		return affine.Const(n)
	}
	if isMod && a.spanOf(x).isBelow(divisor) {
		return x
	}
	switch multiple, rest, unit := a.splitMultiple(x); {
	case unit > 0 && e.Kind() == affine.KindFloorDiv && divisor%unit == 0:
		return affine.FloorDiv(multiple, e.RHS())
	case unit > 0 && isMod && unit%divisor == 0:
		return affine.Mod(rest, e.RHS())
	case unit == 0 && isMod && a.divisorOf(x)%divisor == 0:
		return affine.Const(0)
	}
	return e
}

// splitMultiple splits a sum into a multiple of some unit, and a rest in [0, unit). The unit is zero if it cannot.
func (a Application) splitMultiple(e affine.Expr) (multiple, rest affine.Expr, unit int64) {
	if e.Kind() == affine.KindAdd {
		for _, terms := range [...][2]affine.Expr{{e.LHS(), e.RHS()}, {e.RHS(), e.LHS()}} {
			if unit := a.divisorOf(terms[0]); !terms[1].IsBinary() && a.spanOf(terms[1]).isBelow(unit) {
				return terms[0], terms[1], unit
			}
		}
	}
	return nil, nil, 0
}

// withoutRedundant drops the results that the bounds of loops show never to be the only greatest, or the only least.
func (a Application) withoutRedundant(greatest bool) Application {
	if len(a.Operands) == 0 {
		return a
	}
	spans := make([]span, a.Map.NumResults())
	for i, e := range a.Map.Results() {
		spans[i] = a.spanOf(e)
	}
	beats := func(winner, loser span) bool {
		if !greatest {
			winner, loser = loser, winner
		}
		return winner.low.known && loser.high.known && winner.low.n >= loser.high.n
	}
	var kept []affine.Expr
	for i, e := range a.Map.Results() {
		if n, known := spans[i].asConst(); known {
			e = affine.Const(n)
		}
		redundant := false
		for j := range spans {
			redundant = redundant || j != i && beats(spans[j], spans[i]) && (j < i || !beats(spans[i], spans[j]))
		}
		if !redundant {
			kept = append(kept, e)
		}
	}
	if len(kept) == 0 {
		return a // The spans of a loop that never runs are in no order.
	}
	return a.withResults(kept)
}
