package scfloops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	maps "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// A variation says how a value changes within a nest.
type variation uint8

const (
	fixed variation = iota
	// bounded values have extremes that follow from those of the nest's indices.
	bounded
	opaque
)

// A hull bounds the values that a nest computes from its indices, over one tile.
type hull struct {
	nest       []scf.ForOp
	variations ir.Table[ir.Value, variation]
	// extremes holds the least and the greatest of each value that has been built. A tiler adds the indices.
	extremes ir.Table[ir.Value, [2]*ir.Value]
}

// formulaOf returns what an op computes as the one result of an affine.apply, or the results of a min or a max.
func formulaOf(op *ir.Op) (kind *ir.OpKind, a affine.Application) {
	x, y := maps.Symbol(0), maps.Symbol(1)
	binary := func(results ...maps.Expr) affine.Application {
		return affine.Application{Map: maps.NewMap(0, 2, results...), Operands: op.Operands()}.Canonical()
	}
	switch op.Kind() {
	case &affine.ApplyKind, &affine.MinKind, &affine.MaxKind:
		return op.Kind(), affine.ApplicationsOf(op)[0].Canonical()
	case &arith.AddIKind:
		return &affine.ApplyKind, binary(maps.Add(x, y))
	case &arith.SubIKind:
		return &affine.ApplyKind, binary(maps.Sub(x, y))
	case &arith.MulIKind:
		return &affine.ApplyKind, binary(maps.Mul(x, y))
	case &arith.MinSIKind:
		return &affine.MinKind, binary(x, y)
	case &arith.MaxSIKind:
		return &affine.MaxKind, binary(x, y)
	}
	return nil, a
}

func (h *hull) variationOf(v *ir.Value) variation {
	if !h.nest[0].Region().Defines(v) {
		return fixed
	}
	if !h.variations.Has(v) {
		h.variations.Set(v, h.classify(v))
	}
	return h.variations.Get(v)
}

func (h *hull) classify(v *ir.Value) (most variation) {
	if slices.ContainsFunc(h.nest, func(loop scf.ForOp) bool { return loop.InductionVar() == v }) {
		return bounded
	}
	def := v.DefiningOp()
	if def == nil || len(def.Regions()) > 0 || !ir.IsPure(def) {
		return opaque
	}
	for _, operand := range def.Operands() {
		most = max(most, h.variationOf(operand))
	}
	if most == bounded {
		if kind, a := formulaOf(def); kind == nil || !a.Map.IsPureAffine() {
			return opaque
		}
	}
	return most
}

// of builds the least and the greatest of a value that is not opaque. They are one value if it is fixed.
func (h *hull) of(rw *rewrite.Rewriter, v *ir.Value) (extremes [2]*ir.Value) {
	if !h.nest[0].Region().Defines(v) {
		return [2]*ir.Value{v, v}
	}
	if h.extremes.Has(v) {
		return h.extremes.Get(v)
	}
	if def := v.DefiningOp(); h.variationOf(v) == fixed {
		var hoisted ir.Mapping
		for _, operand := range def.Operands() {
			hoisted.Map(operand, h.of(rw, operand)[0])
		}
		copied := rw.Clone(def, &hoisted).Result(v.Index())
		extremes = [2]*ir.Value{copied, copied}
	} else {
		extremes = [2]*ir.Value{h.extreme(rw, def, 0), h.extreme(rw, def, 1)}
	}
	h.extremes.Set(v, extremes)
	return extremes
}

// extreme builds the least of an op's result for side 0, and the greatest for side 1.
func (h *hull) extreme(rw *rewrite.Rewriter, op *ir.Op, side int) *ir.Value {
	kind, a := formulaOf(op)
	var dims []*ir.Value
	var bound func(e maps.Expr, side int) maps.Expr
	bound = func(e maps.Expr, side int) maps.Expr {
		switch v := a.ValueOf(e); {
		case v != nil:
			dims = append(dims, h.of(rw, v)[side])
			return maps.Dim(len(dims) - 1)
		case !e.IsBinary():
			return e
		case e.Kind() == maps.KindAdd:
			return maps.Add(bound(e.LHS(), side), bound(e.RHS(), side))
		case e.Kind() == maps.KindMod:
			return maps.Const(int64(side) * (e.RHS().Value() - 1))
		case e.RHS().Value() < 0:
			side = 1 - side
		}
		return maps.Binary(e.Kind(), bound(e.LHS(), side), e.RHS())
	}
	results := slices.Clone(a.Map.Results())
	for i, e := range results {
		results[i] = bound(e, side)
	}
	switch over := (affine.Application{Map: maps.NewMap(len(dims), 0, results...), Operands: dims}); kind {
	case &affine.MinKind:
		return arith.Materialize(rw, over.FoldedMin(rw))
	case &affine.MaxKind:
		return arith.Materialize(rw, over.FoldedMax(rw))
	default:
		return arith.Materialize(rw, over.FoldedApply(rw, 0))
	}
}
