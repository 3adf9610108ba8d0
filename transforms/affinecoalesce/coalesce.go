// Package affinecoalesce is the affine-loop-coalescing pass.
package affinecoalesce

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Pass is --affine-loop-coalescing.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "affine-loop-coalescing",
	Doc:   "Merges perfectly nested affine.for or scf.for loops, whose bounds do not depend on one another, into one.",
	On:    pass.OpNamed("func.func"),
	Scope: pass.Local,
	Run:   run,
}

// A loop is an affine.for or an scf.for. Its last operands are the initial values.
type loop interface {
	ir.View
	Body() *ir.Block
	InductionVar() *ir.Value
	RegionIterArgs() []*ir.Value
	YieldedValues() []*ir.Value
}

func split(l loop) (control, inits []*ir.Value) {
	operands := l.Operation().Operands()
	n := len(operands) - len(l.RegionIterArgs())
	return operands[:n], operands[n:]
}

// onlyInner returns the loop that is all that outer holds, if outer only hands its carried values in and out.
func onlyInner[L loop](outer L) (L, bool) {
	inner, ok := ir.As[L](outer.Body().First())
	if !ok || inner.Operation().Next() != outer.Body().Last() {
		return inner, false
	}
	_, inits := split(inner)
	return inner, slices.Equal(inits, outer.RegionIterArgs()) && slices.Equal(inner.Operation().Results(), outer.YieldedValues()) &&
		!slices.ContainsFunc(inits, func(v *ir.Value) bool { return !v.HasOneUse() })
}

// isIndependent reports whether the bounds of all the loops are defined outside the first.
func isIndependent[L loop](band []L) bool {
	return !slices.ContainsFunc(band, func(l L) bool {
		control, _ := split(l)
		return slices.ContainsFunc(control, func(v *ir.Value) bool { return band[0].Operation().Contains(v.Block().Parent()) })
	})
}

// coalesceNest merges the longest bands of a perfect nest, from the innermost out.
func coalesceNest[L loop](rw *rewrite.Rewriter, outer L, merge func(*rewrite.Rewriter, []L) bool) (changed bool) {
	var nest []L
	for ok := true; ok; outer, ok = onlyInner(outer) {
		nest = append(nest, outer)
	}
	for end := len(nest); end > 1; end-- {
		for start := range end - 1 {
			if isIndependent(nest[start:end]) {
				changed, end = merge(rw, nest[start:end]) || changed, start+1
				break
			}
		}
	}
	return changed
}

// flatten gives the outermost loop the body of the innermost, with other values for the induction variables.
func flatten[L loop](rw *rewrite.Rewriter, band []L, indices []*ir.Value) {
	for i := len(band) - 1; i > 0; i-- {
		_, inits := split(band[i])
		rw.ReplaceWithBody(band[i], band[i].Body(), append([]*ir.Value{indices[i]}, inits...)...)
	}
}

// usesOf returns the present uses of a value, so that they can be moved once there are more.
func usesOf(v *ir.Value) []*ir.Use { return slices.Collect(v.Uses()) }

func moveUses(uses []*ir.Use, to *ir.Value) {
	for _, use := range uses {
		use.Set(to)
	}
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	rw, changed := pass.Scratch[rewrite.Rewriter](ctx), false
	for _, l := range ir.Collect[loop](root) {
		if l.Operation().IsErased() {
			continue
		}
		switch l := l.(type) {
		case affine.ForOp:
			changed = coalesceNest(rw, l, mergeAffine) || changed
		case scf.ForOp:
			changed = coalesceNest(rw, l, mergeSCF) || changed
		}
	}
	ctx.SetChanged(changed)
	return nil
}
