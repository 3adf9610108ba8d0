package affine

import (
	"slices"

	"github.com/strata-compiler/strata/ir/checked"
)

// A Linear is a weighted sum of variables, plus a constant. Coefficients past the end are zero.
type Linear struct {
	Coeffs []int64
	Const  int64
}

// Coeff returns the coefficient of variable i.
func (l Linear) Coeff(i int) int64 {
	if i < len(l.Coeffs) {
		return l.Coeffs[i]
	}
	return 0
}

// AddScaled returns l + other * factor, and whether it fits.
func (l Linear) AddScaled(other Linear, factor int64) (sum Linear, ok bool) {
	ok = true
	combine := func(a, b int64) int64 {
		product, productFits := checked.Mul(b, factor)
		v, sumFits := checked.Add(a, product)
		ok = ok && productFits && sumFits
		return v
	}
	sum = Linear{make([]int64, max(len(l.Coeffs), len(other.Coeffs))), combine(l.Const, other.Const)}
	for i := range sum.Coeffs {
		sum.Coeffs[i] = combine(l.Coeff(i), other.Coeff(i))
	}
	return sum, ok
}

// Unit returns variable i alone.
func Unit(i int) Linear { return Linear{Coeffs: append(make([]int64, i, i+1), 1)} }

// reduce divides the fraction l / divisor by the greatest factor common to all its numbers.
func (l Linear) reduce(divisor int64) (Linear, int64) {
	gcd := checked.GCD(divisor, l.Const)
	for _, c := range l.Coeffs {
		gcd = checked.GCD(gcd, c)
	}
	return Linear{each(l.Coeffs, func(c int64) int64 { return c / gcd }), l.Const / gcd}, divisor / gcd
}

// A Local is a variable that stands for a term that is not linear.
type Local struct {
	Expr Expr
	// The local is Dividend floordiv Divisor, over earlier variables. Divisor is zero for a semi-affine term.
	Dividend Linear
	Divisor  int64
}

// A Flattener turns expressions into linear forms over the dimensions, the symbols and the locals, in that order.
// The expressions given to one Flattener share their locals.
type Flattener struct {
	NumDims, NumSymbols int
	Locals              []Local
}

// MaxFlattenSize is the greatest Size of an expression that can be flattened or simplified.
const MaxFlattenSize = 1 << 14

// Flatten returns e in linear form. It fails on overflow, a constant divisor below one, or too large an expression.
func (f *Flattener) Flatten(e Expr) (Linear, bool) {
	switch {
	case e.size > MaxFlattenSize:
		return Linear{}, false
	case e.kind == KindConst:
		return Linear{Const: e.value}, true
	case !e.IsBinary():
		return Unit(f.column(e)), true
	}
	a, aOK := f.Flatten(e.lhs)
	// A long sum of inputs grows in place, since nothing else has the form of its left part.
	if column := f.column(e.rhs); aOK && e.kind == KindAdd && e.lhs.kind == KindAdd && column >= len(a.Coeffs) {
		a.Coeffs = append(append(a.Coeffs, make([]int64, column-len(a.Coeffs))...), 1)
		return a, true
	}
	b, bOK := f.Flatten(e.rhs)
	switch {
	case !aOK || !bOK:
		return Linear{}, false
	case e.kind == KindAdd:
		return a.AddScaled(b, 1)
	case e.rhs.kind != KindConst:
		return f.local(Local{Expr: Binary(e.kind, f.Expr(a), f.Expr(b))})
	case e.kind == KindMul:
		return Linear{}.AddScaled(a, b.Const)
	case b.Const < 1:
		return Linear{}, false
	case e.kind == KindMod:
		quotient, quotientOK := f.divide(KindFloorDiv, a, b.Const)
		remainder, ok := a.AddScaled(quotient, -b.Const)
		return remainder, ok && quotientOK
	}
	return f.divide(e.kind, a, b.Const)
}

func (f *Flattener) divide(kind Kind, dividend Linear, divisor int64) (Linear, bool) {
	if dividend, divisor = dividend.reduce(divisor); divisor == 1 {
		return dividend, true
	}
	quotient := Binary(kind, f.Expr(dividend), Const(divisor))
	if kind == KindCeilDiv {
		var ok bool
		if dividend.Const, ok = checked.Add(dividend.Const, divisor-1); !ok {
			return Linear{}, false
		}
	}
	return f.local(Local{quotient, dividend, divisor})
}

func (f *Flattener) local(local Local) (Linear, bool) {
	i := slices.IndexFunc(f.Locals, func(known Local) bool { return known.Expr == local.Expr })
	if i < 0 {
		i, f.Locals = len(f.Locals), append(f.Locals, local)
	}
	return Unit(f.NumDims + f.NumSymbols + i), local.Expr.size <= MaxFlattenSize
}

// variable returns the expression that variable i stands for.
func (f *Flattener) variable(i int) Expr {
	switch {
	case i < f.NumDims:
		return Dim(i)
	case i < f.NumDims+f.NumSymbols:
		return Symbol(i - f.NumDims)
	}
	return f.Locals[i-f.NumDims-f.NumSymbols].Expr
}

// Expr returns the expression for a linear form, with its terms in the order of the variables.
func (f *Flattener) Expr(l Linear) Expr { return f.sum(l, l.support()) }

// support returns the variables that have a coefficient.
func (l Linear) support() (variables []int) {
	for i, c := range l.Coeffs {
		if c != 0 {
			variables = append(variables, i)
		}
	}
	return variables
}

func (f *Flattener) sum(l Linear, order []int) Expr {
	sum := Const(0)
	for _, i := range order {
		sum = Add(sum, Mul(f.variable(i), Const(l.Coeffs[i])))
	}
	return Add(sum, Const(l.Const))
}

// column returns that of a dimension or symbol, and -1 for anything else.
func (f *Flattener) column(e Expr) int {
	switch e.kind {
	case KindDim:
		return e.Position()
	case KindSymbol:
		return f.NumDims + e.Position()
	}
	return -1
}
