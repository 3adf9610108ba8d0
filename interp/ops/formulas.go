package ops

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/interp/vec"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
)

// A formula is a kernel for linear tensors, which works on their formulas alone. It returns false if it cannot.
type formula func(out, a, b *tile.Value) bool

func orFormula(f formula, k kernel) kernel {
	if f == nil {
		return k
	}
	return func(out, a, b *tile.Value) {
		if len(a.Shape) == 0 || !f(out, a, b) {
			k(out, a, b)
		}
	}
}

func binaryFormula(kind *ir.OpKind) formula {
	switch kind {
	case &arith.AddIKind:
		return sumFormula(1)
	case &arith.SubIKind:
		return sumFormula(-1)
	case &arith.MulIKind:
		return eitherWay(func(out, a, b *tile.Value) bool {
			factor, ok := b.Uniform()
			return ok && setCombination(out, a, factor, a, 0)
		})
	case &arith.AndIKind:
		return maskFormula(-1)
	case &arith.OrIKind:
		return maskFormula(0)
	case &arith.RemSIKind:
		return func(out, a, b *tile.Value) bool {
			modulus, isUniform := b.Uniform()
			low, high, ok := span(a)
			return ok && isUniform && low >= 0 && high < modulus && sameFormula(out, a, nil)
		}
	}
	return nil
}

func eitherWay(f formula) formula {
	return func(out, a, b *tile.Value) bool { return f(out, a, b) || f(out, b, a) }
}

// sumFormula is for a + b * factor.
func sumFormula(factor int64) formula {
	return func(out, a, b *tile.Value) bool { return setCombination(out, a, 1, b, factor) }
}

// setCombination sets out to a * p + b * q. Overflow does no harm: a formula that fits is right modulo 2^64.
func setCombination(out, a *tile.Value, p int64, b *tile.Value, q int64) bool {
	x, aIsLinear := a.Linear()
	y, bIsLinear := b.Linear()
	if !aIsLinear || !bIsLinear {
		return false
	}
	var storage [8]int64
	sum := tile.Layout{Offset: x.Offset*p + y.Offset*q, Strides: storage[:0]}
	for k, stride := range x.Strides {
		sum.Strides = append(sum.Strides, stride*p+y.Strides[k]*q)
	}
	return out.SetLinear(a.Shape, sum)
}

// maskFormula is for the bitwise op that has the given identity, whose complement absorbs.
func maskFormula(identity int64) formula {
	return eitherWay(func(out, a, b *tile.Value) bool {
		switch n, ok := b.Uniform(); {
		case ok && n == identity:
			out.Set(a)
		case ok && n == ^identity:
			out.SplatInt(n, a.Shape)
		default:
			return false
		}
		return true
	})
}

// sameFormula is for a cast that keeps every value.
func sameFormula(out, a, _ *tile.Value) bool {
	form, ok := a.Linear()
	return ok && out.SetLinear(a.Shape, form)
}

func span(v *tile.Value) (low, high int64, ok bool) {
	if form, isLinear := v.Linear(); isLinear {
		return form.Span(v.Shape)
	}
	return 0, 0, false
}

func compareFormula(wanted vec.Outcomes, unsigned bool) formula {
	return func(out, a, b *tile.Value) bool {
		aLow, aHigh, aOK := span(a)
		bLow, bHigh, bOK := span(b)
		if !aOK || !bOK || unsigned && min(aLow, bLow) < 0 {
			return false
		}
		possible := ordered(func(order apfloat.Ordering) bool {
			return order == apfloat.Less && aLow < bHigh || order == apfloat.Greater && aHigh > bLow ||
				order == apfloat.Equal && aLow <= bHigh && bLow <= aHigh
		})
		switch possible & wanted {
		case possible:
			out.SplatInt(-1, a.Shape)
		case 0:
			out.SplatInt(0, a.Shape)
		default:
			return false
		}
		return true
	}
}
