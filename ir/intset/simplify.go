package intset

import (
	"slices"

	"github.com/strata-compiler/strata/ir/affine"
)

// Simplify returns the canonical empty set if set has no point. Otherwise it divides out common factors, drops the
// inequalities that are trivial or that a parallel one implies, and puts equalities first.
// A set that it cannot analyze is returned unchanged.
func Simplify(set *affine.Set) *affine.Set {
	s, err := FromSet(set)
	if err != nil {
		return set
	}
	if empty, _ := s.IsEmpty(); empty {
		return affine.EmptySet(set.NumDims(), set.NumSymbols())
	}
	// Flattening again, in the same order, names the locals of s.
	f := affine.Flattener{NumDims: set.NumDims(), NumSymbols: set.NumSymbols()}
	for _, c := range set.Constraints() {
		f.Flatten(c.Expr)
	}
	sv, rows := s.solver()
	defer sv.release()
	// MLIR spells each local as a floordiv, and lists the two bounds that define it last, the upper one first.
	ineqs := slices.Clone(rows.ineqs[2*len(f.Locals):])
	for i, local := range f.Locals {
		f.Locals[i].Expr = affine.FloorDiv(f.Expr(local.Dividend), affine.Const(local.Divisor))
		ineqs = append(ineqs, rows.ineqs[2*i+1], rows.ineqs[2*i])
	}
	var constraints []affine.Constraint
	for _, r := range rows.eqs {
		r, _ = sv.tighten(r)
		constraints = append(constraints, affine.Constraint{Expr: f.Expr(r.form()), IsEq: true})
	}
	var kept []row
	for _, r := range ineqs {
		r, _ = sv.tighten(r)
		twin := slices.IndexFunc(kept, func(k row) bool { return slices.Equal(k.coeffs(), r.coeffs()) })
		switch {
		case twin >= 0 && r.constant() < kept[twin].constant():
			kept = append(slices.Delete(kept, twin, twin+1), r)
		case twin < 0 && r.leading() != 0:
			kept = append(kept, r)
		}
	}
	for _, r := range kept {
		constraints = append(constraints, affine.Constraint{Expr: f.Expr(r.form())})
	}
	if len(constraints) == 0 {
		constraints = append(constraints, affine.Constraint{Expr: affine.Const(0), IsEq: true})
	}
	return affine.NewSet(set.NumDims(), set.NumSymbols(), constraints...)
}
