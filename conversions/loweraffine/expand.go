package loweraffine

import (
	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	maps "github.com/strata-compiler/strata/ir/affine"
)

// Expandable reports whether Expand can build a map's results: every constant divisor must be positive.
func Expandable(m *maps.Map) bool {
	ok := true
	for _, result := range m.Results() {
		result.Walk(func(e maps.Expr) {
			if e.IsBinary() && e.Kind() != maps.KindAdd && e.Kind() != maps.KindMul {
				divisor, known := e.RHS().AsConst()
				ok = ok && (!known || divisor > 0)
			}
		})
	}
	return ok
}

// Expand builds each result of an application out of arith ops.
func Expand(site ir.Site, a affine.Application) []*ir.Value {
	values := make([]*ir.Value, a.Map.NumResults())
	for i, e := range a.Map.Results() {
		values[i] = expand(site, a, e)
	}
	return values
}

func expand(site ir.Site, a affine.Application, e maps.Expr) *ir.Value {
	if n, ok := e.AsConst(); ok {
		return arith.ConstIndex(site, n)
	}
	if v := a.ValueOf(e); v != nil {
		return v
	}
	switch x, y := expand(site, a, e.LHS()), expand(site, a, e.RHS()); e.Kind() {
	case maps.KindAdd:
		return arith.NewAddI(site, x, y).Out()
	case maps.KindMul:
		return arith.NewMulI(site, x, y).SetOverflowFlags(arith.IntegerOverflowFlagsNsw).Out()
	case maps.KindFloorDiv:
		return floorDiv(site, x, y)
	case maps.KindCeilDiv:
		return ceilDiv(site, x, y)
	default:
		remainder := arith.NewRemSI(site, x, y).Out()
		return nonNegative(site, remainder, y, arith.ConstIndex(site, 0), arith.IntegerOverflowFlagsNone)
	}
}

// nonNegative is r < 0 ? r + divisor : r.
func nonNegative(site ir.Site, r, divisor, zero *ir.Value, flags arith.IntegerOverflowFlags) *ir.Value {
	negative := arith.NewCmpI(site, r, zero, arith.CmpIPredicateSlt).Out()
	return arith.NewSelect(site, negative, arith.NewAddI(site, r, divisor).SetOverflowFlags(flags).Out(), r).Out()
}

// floorDiv is x < 0 ? -1 - (-1 - x) / y : x / y.
func floorDiv(site ir.Site, x, y *ir.Value) *ir.Value {
	zero, minusOne := arith.ConstIndex(site, 0), arith.ConstIndex(site, -1)
	negative := arith.NewCmpI(site, x, zero, arith.CmpIPredicateSlt).Out()
	mirrored := func(v *ir.Value) *ir.Value {
		return arith.NewSelect(site, negative, arith.NewSubI(site, minusOne, v).Out(), v).Out()
	}
	return mirrored(arith.NewDivSI(site, mirrored(x), y).Out())
}

// ceilDiv is x <= 0 ? -(-x / y) : (x - 1) / y + 1.
func ceilDiv(site ir.Site, x, y *ir.Value) *ir.Value {
	zero, one := arith.ConstIndex(site, 0), arith.ConstIndex(site, 1)
	nonPositive := arith.NewCmpI(site, x, zero, arith.CmpIPredicateSle).Out()
	dividend := arith.NewSelect(site, nonPositive, arith.NewSubI(site, zero, x).Out(), arith.NewSubI(site, x, one).Out()).Out()
	quotient := arith.NewDivSI(site, dividend, y).Out()
	return arith.NewSelect(site, nonPositive, arith.NewSubI(site, zero, quotient).Out(), arith.NewAddI(site, quotient, one).Out()).Out()
}

// Greatest builds the greatest result of an application, which is what a lower bound means.
func Greatest(site ir.Site, a affine.Application) *ir.Value {
	return reduce(site, &arith.MaxSIKind, Expand(site, a))
}

// Least builds the least result of an application, which is what an upper bound means.
func Least(site ir.Site, a affine.Application) *ir.Value {
	return reduce(site, &arith.MinSIKind, Expand(site, a))
}

func reduce(site ir.Site, kind *ir.OpKind, values []*ir.Value) *ir.Value {
	result := values[0]
	for _, v := range values[1:] {
		result = arith.NewBinary(site, kind, result, v)
	}
	return result
}
