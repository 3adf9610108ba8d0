package affine

import (
	"cmp"
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/ub"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// MaterializeConstant implements ir.ConstantMaterializer.
func (Dialect) MaterializeConstant(b *ir.Builder, value ir.Attr, t ir.Type) *ir.Op {
	return arith.Dialect{}.MaterializeConstant(b, value, t)
}

// isPlain reports whether the results are only distinct loop indices, all of the operands, as most subscripts are.
func (a Application) isPlain() bool {
	for i, v := range a.Operands {
		if i >= a.Map.NumDims() || !IsInductionVar(v) || slices.Index(a.Operands, v) != i || !a.Map.UsesDim(i) {
			return false
		}
	}
	return !slices.ContainsFunc(a.Map.Results(), affine.Expr.IsBinary)
}

// simplify composes and narrows the application of an op whose map is its first property.
func simplify(rw *rewrite.Rewriter, op *ir.Op, a Application) bool {
	return !a.isPlain() && reapply(rw, op, a, a.Composed().Canonical().Narrowed())
}

// reapply replaces op with one that has another application, unless that is the same.
func reapply(rw *rewrite.Rewriter, op *ir.Op, old, a Application) bool {
	if a.Equal(old) {
		return false
	}
	s := ir.BeginLike(rw, op).Prop(0, ir.AffineMap(a.Map))
	s.Operands, s.Attrs = append(s.Operands[:len(s.Operands)-len(old.Operands)], a.Operands...), nil
	for _, result := range op.Results() {
		s.Types = append(s.Types, result.Type())
	}
	rw.ReplaceWithOp(op, s.Finish())
	return true
}

// Fold gives an operand or a constant, or poison for a division by zero.
func (op ApplyOp) Fold([]ir.Attr) ir.Folded {
	a := op.Application()
	if v := a.ValueOf(a.Map.Result(0)); v != nil {
		return ir.FoldTo(v)
	}
	switch n, known, defined := a.constantValue(a.Map.Result(0)); {
	case !defined:
		return ir.FoldToAttr(ub.Poison)
	case known:
		return ir.FoldToAttr(ir.Integer(ir.Index, n))
	}
	return ir.Folded{}
}

// Canonicalize implements rewrite.Canonicalizer.
func (op ApplyOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return simplify(rw, op.Op, op.Application())
}

// Canonicalize implements rewrite.Canonicalizer.
func (op access) Canonicalize(rw *rewrite.Rewriter) bool {
	return simplify(rw, op.Op, op.Application())
}

// Fold skips a cast of the buffer, and reads from a constant global.
func (op LoadOp) Fold([]ir.Attr) ir.Folded {
	contents := memref.ConstantContents(op.Memref())
	if contents == nil || contents.Len() == 0 {
		return ir.FoldInPlace(memref.SkipCasts(op.Op, 0))
	}
	var position int64
	if !contents.IsSplat() {
		for i, size := range contents.ShapedType().Shape() {
			index, known := op.Map().Result(i).AsConst()
			if !known || index < 0 || index >= size {
				return ir.Folded{}
			}
			position = position*size + index
		}
	}
	return ir.FoldToAttr(contents.Element(position))
}

// Fold skips a cast of the buffer, but not one of the value that is stored.
func (op StoreOp) Fold([]ir.Attr) ir.Folded { return ir.FoldInPlace(memref.SkipCasts(op.Op, 1)) }

// Fold skips a cast of the buffer.
func (op PrefetchOp) Fold([]ir.Attr) ir.Folded { return ir.FoldInPlace(memref.SkipCasts(op.Op, 0)) }

// Fold skips casts of the buffers.
func (op dma) Fold([]ir.Attr) ir.Folded { return ir.FoldInPlace(memref.SkipCasts(op.Op, 0)) }

// Fold evaluates the results whose operands are constants.
func (op extremum) Fold([]ir.Attr) ir.Folded {
	a := op.Application()
	if n, known := a.constantExtremum(op.Kind() == &MaxKind); known {
		return ir.FoldToAttr(ir.Integer(ir.Index, n))
	}
	if first := a.Map.Result(0); a.Map.NumResults() == 1 && first.Kind() == affine.KindSymbol {
		return ir.FoldTo(a.ValueOf(first))
	}
	results := slices.Clone(a.Map.Results())
	for i, e := range results {
		if n, known, _ := a.constantValue(e); known {
			results[i] = affine.Const(n)
		}
	}
	op.SetProp(0, ir.AffineMap(a.Map.WithResults(results...)))
	return ir.FoldInPlace(!slices.Equal(results, a.Map.Results()))
}

// Canonicalize implements rewrite.Canonicalizer.
func (op extremum) Canonicalize(rw *rewrite.Rewriter) bool {
	a := op.Application()
	if a.Map.NumResults() == 1 {
		rw.Replace(op, a.Legal().Apply(rw))
		return true
	}
	return reapply(rw, op.Op, a, a.withoutRepeats()) || reapply(rw, op.Op, a, a.flattened(op.Kind())) ||
		simplify(rw, op.Op, a) || reapply(rw, op.Op, a, a.sorted())
}

func (a Application) withoutRepeats() Application {
	var distinct []affine.Expr
	for _, e := range a.Map.Results() {
		if !slices.Contains(distinct, e) {
			distinct = append(distinct, e)
		}
	}
	return a.withResults(distinct)
}

// flattened replaces each result that is itself an op of the given kind with that op's results.
func (a Application) flattened(kind *ir.OpKind) Application {
	in := inputs{a.Dims(), a.Symbols()}
	var own, nested []affine.Expr
	for _, e := range a.Map.Results() {
		if v := a.ValueOf(e); v != nil && !v.IsBlockArg() && v.DefiningOp().Kind() == kind {
			nested = append(nested, in.adopt(extremum{v.DefiningOp()}.Application())...)
		} else {
			own = append(own, e)
		}
	}
	if nested == nil {
		return a
	}
	return in.apply(append(own, nested...)...)
}

// sorted orders linear results by their coefficients.
func (a Application) sorted() Application {
	flattener := affine.Flattener{NumDims: a.Map.NumDims(), NumSymbols: a.Map.NumSymbols()}
	forms := make([]affine.Linear, a.Map.NumResults())
	for i, e := range a.Map.Results() {
		var ok bool
		if forms[i], ok = flattener.Flatten(e); !ok || len(flattener.Locals) > 0 {
			return a
		}
	}
	compare := func(x, y affine.Linear) int {
		for i := range a.Operands {
			if order := cmp.Compare(x.Coeff(i), y.Coeff(i)); order != 0 {
				return order
			}
		}
		return cmp.Compare(x.Const, y.Const)
	}
	if slices.IsSortedFunc(forms, compare) {
		return a
	}
	slices.SortFunc(forms, compare)
	results := make([]affine.Expr, len(forms))
	for i, form := range forms {
		results[i] = flattener.Expr(form)
	}
	return a.withResults(results)
}
