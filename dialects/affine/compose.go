package affine

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/checked"
)

// maxComposedSize bounds the nodes of an expression that composing makes, which could double at each step.
const maxComposedSize = 1 << 10

// Composed returns the canonical and simplified application that has the maps of the affine.apply ops that define its
// operands, at any depth, put into its own.
func (a Application) Composed() Application {
	if slices.ContainsFunc(a.Operands, isComposable) {
		c := composer{inputs{slices.Clone(a.Dims()), slices.Clone(a.Symbols())}, slices.Clone(a.Map.Results())}
		for progress := true; progress; {
			progress = c.absorbFirst(false) || c.absorbFirst(true)
		}
		a = c.finish()
	}
	a = a.Canonical()
	return Application{a.Map.Simplify(), a.Operands}
}

func isComposable(v *ir.Value) bool {
	return v != nil && (ir.Is[ApplyOp](v.DefiningOp()) || ir.Is[DelinearizeIndexOp](v.DefiningOp()))
}

// A composer has nil for each input that it has absorbed, so that the others keep their positions.
type composer struct {
	inputs
	results []affine.Expr
}

func (c *composer) absorbFirst(amongSymbols bool) bool {
	values, variable := &c.dims, affine.Dim
	if amongSymbols {
		values, variable = &c.symbols, affine.Symbol
	}
	for i, v := range *values {
		if !isComposable(v) {
			continue
		}
		if split, ok := ir.DefinedBy[DelinearizeIndexOp](v); ok {
			if v.Index() == len(split.Results())-1 && c.rejoin(split) {
				return true
			}
		} else if apply, _ := ir.DefinedBy[ApplyOp](v); c.substitute(variable(i), apply.Application().Canonical()) {
			(*values)[i] = nil
			return true
		}
	}
	return false
}

func (c *composer) substitute(variable affine.Expr, definition Application) bool {
	extended := c.inputs
	replacement, results := extended.adopt(definition)[0], slices.Clone(c.results)
	for i, result := range results {
		results[i] = result.Rewrite(func(e affine.Expr) affine.Expr {
			if e == variable {
				return replacement
			}
			return nil
		})
		if results[i].Size() > maxComposedSize || len(extended.dims)+len(extended.symbols) > maxComposedSize {
			return false
		}
	}
	c.inputs, c.results = extended, results
	return true
}

// rejoin replaces each sum of all the results of a delinearization, times their strides, with its operand.
func (c *composer) rejoin(split DelinearizeIndexOp) bool {
	terms, stride, asSymbol := make([]affine.Expr, len(split.Results())), int64(1), false
	for i, size := range slices.Backward(split.PaddedBasis()) {
		if symbol := slices.Index(c.symbols, split.Result(i)); symbol >= 0 {
			terms[i], asSymbol = affine.Symbol(symbol), true
		} else if dim := slices.Index(c.dims, split.Result(i)); dim >= 0 {
			terms[i] = affine.Dim(dim)
		} else {
			return false
		}
		terms[i] = affine.Mul(terms[i], affine.Const(stride))
		var fits bool
		if stride, fits = checked.Mul(stride, size.Static); !fits || size.Value != nil {
			return false
		}
	}
	extended, changed := c.inputs, false
	whole := extended.add(split.LinearIndex(), asSymbol)
	for i, result := range c.results {
		c.results[i] = result.Rewrite(func(e affine.Expr) affine.Expr {
			if e.Kind() != affine.KindAdd {
				return nil
			}
			rest := addends(e)
			for _, term := range terms {
				at := slices.Index(rest, term)
				if at < 0 {
					return nil
				}
				rest = slices.Delete(rest, at, at+1)
			}
			sum := whole
			for _, term := range rest {
				sum = affine.Add(sum, term)
			}
			changed = true
			return sum
		})
	}
	if changed {
		c.inputs = extended
	}
	return changed
}

func addends(e affine.Expr) []affine.Expr {
	if e.Kind() != affine.KindAdd {
		return []affine.Expr{e}
	}
	return append(addends(e.LHS()), addends(e.RHS())...)
}

func (c *composer) finish() Application {
	var in inputs
	sparse := c.apply(c.results...)
	exprs := make([]affine.Expr, len(sparse.Operands))
	for i, v := range sparse.Operands {
		if exprs[i] = affine.Const(0); v != nil {
			exprs[i] = in.add(v, i >= len(c.dims))
		}
	}
	return in.replace(sparse.Map, exprs)
}

// Apply builds an affine.apply of a map that has one result.
func (a Application) Apply(site ir.Site) *ir.Value { return NewApply(site, a.Operands, a.Map).Out() }

// FoldedApply returns result i of the composed application. It builds an op unless that is a constant or an operand.
func (a Application) FoldedApply(site ir.Site, i int) ir.Mixed {
	a = a.withResults(a.Map.Results()[i : i+1]).Composed()
	if n, ok := a.AsConst(); ok {
		return ir.MixedInt(n)
	}
	if v := a.ValueOf(a.Map.Result(0)); v != nil {
		return foldedValue(v)
	}
	return ir.MixedValue(a.Apply(site))
}

func foldedValue(v *ir.Value) ir.Mixed {
	if n, ok := ir.ConstInt64(v); ok {
		return ir.MixedInt(n)
	}
	return ir.MixedValue(v)
}

// FoldedResults is FoldedApply for each result.
func (a Application) FoldedResults(site ir.Site) []ir.Mixed {
	results := make([]ir.Mixed, a.Map.NumResults())
	for i := range results {
		results[i] = a.FoldedApply(site, i)
	}
	return results
}

// FoldedMin returns the least result of the composed application. It builds an op unless that is a constant.
func (a Application) FoldedMin(site ir.Site) ir.Mixed { return a.foldedExtremum(site, &MinKind) }

// FoldedMax is FoldedMin for the greatest result.
func (a Application) FoldedMax(site ir.Site) ir.Mixed { return a.foldedExtremum(site, &MaxKind) }

func (a Application) foldedExtremum(site ir.Site, kind *ir.OpKind) ir.Mixed {
	var in inputs
	results := make([]affine.Expr, a.Map.NumResults())
	for i := range results {
		results[i] = in.adopt(a.withResults(a.Map.Results()[i : i+1]).Composed())[0]
	}
	a = in.apply(results...).Canonical()
	if n, ok := a.constantExtremum(kind == &MaxKind); ok {
		return ir.MixedInt(n)
	}
	if len(a.Operands) == 1 && len(results) == 1 && a.Map.Result(0).Kind() == affine.KindSymbol {
		return ir.MixedValue(a.Operands[0])
	}
	return ir.MixedValue(ir.Begin(site, kind).Returns(ir.Index).Group(a.Operands...).Prop(0, ir.AffineMap(a.Map)).Finish().Out())
}

// Evaluate returns the value of an expression of some dims and then some symbols, as FoldedApply does.
func Evaluate(site ir.Site, e affine.Expr, dims, symbols []ir.Mixed) ir.Mixed {
	return OfMixed(affine.NewMap(len(dims), len(symbols), e), slices.Concat(dims, symbols)).FoldedApply(site, 0)
}

// EvaluateToValue is Evaluate, but builds a constant if need be.
func EvaluateToValue(site ir.Site, e affine.Expr, dims, symbols []ir.Mixed) *ir.Value {
	return arith.Materialize(site, Evaluate(site, e, dims, symbols))
}
