package affinecoalesce

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	algebra "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/checked"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/affineloops"
	"github.com/strata-compiler/strata/utils/dependence"
)

// areSound reports whether the trip counts that are constants are positive, and have a product that fits.
func areSound[L any, N int64 | uint64](band []L, tripCount func(L) (N, bool)) bool {
	product := int64(1)
	for _, l := range band {
		if n, known := tripCount(l); known {
			var fits bool
			if product, fits = checked.Mul(product, int64(n)); !fits || product <= 0 {
				return false
			}
		}
	}
	return true
}

// doubtful returns the positions, but the first, of the extents that may be negative. Two would multiply to a
// positive count for a nest that never runs.
func doubtful(at *ir.Op, extents []affine.Application) (positions []int) {
	for i, extent := range extents {
		if !dependence.NeverCrossed(at, affine.Constant(0), extent) {
			positions = append(positions, i)
		}
	}
	return positions[min(1, len(positions)):]
}

func mergeAffine(rw *rewrite.Rewriter, band []affine.ForOp) bool {
	outer, bounds := band[0], make([]affine.Application, len(band))
	for i, l := range band {
		bounds[i] = l.UpperBound()
		if !affineloops.IsNormal(l) || slices.ContainsFunc(bounds[i].Operands, func(v *ir.Value) bool { return !affine.IsValidSymbolIn(v, affine.ScopeOf(l.Op)) }) {
			return false
		}
	}
	if !areSound(band, affineloops.TripCount) {
		return false
	}
	rw.At(outer.Op)
	apply := func(kind algebra.Kind, x, y *ir.Value) *ir.Value {
		return affine.NewApply(rw, []*ir.Value{x, y}, algebra.NewMap(1, 1, algebra.Binary(kind, algebra.Dim(0), algebra.Symbol(0)))).Out()
	}
	var total *ir.Value
	extents, clamped := make([]*ir.Value, len(band)), doubtful(outer.Op, bounds)
	for i, bound := range bounds {
		if bound.Map.NumResults() == 1 {
			extents[i] = bound.Apply(rw)
		} else {
			extents[i] = affine.NewMin(rw, bound.Operands, bound.Map).Out()
		}
		if slices.Contains(clamped, i) {
			extents[i] = affine.NewMax(rw, extents[i:i+1], algebra.NewMap(0, 1, algebra.Symbol(0), algebra.Const(0))).Out()
		}
		if i == 0 {
			total = extents[0]
		} else {
			total = apply(algebra.KindMul, total, extents[i])
		}
	}
	outer.SetUpperBound(affine.OfSymbol(total))

	rw.SetPoint(ir.AtStart(outer.Body()))
	rest, uses, indices := outer.InductionVar(), usesOf(outer.InductionVar()), make([]*ir.Value, len(band))
	for i := len(band) - 1; i > 0; i-- {
		indices[i] = apply(algebra.KindMod, rest, extents[i])
		rest = apply(algebra.KindFloorDiv, rest, extents[i])
	}
	moveUses(uses, rest)
	flatten(rw, band, indices)
	return true
}

func castTo(rw *rewrite.Rewriter, t ir.Type, v *ir.Value) *ir.Value {
	if v.Type() == t {
		return v
	}
	return rw.Folded(arith.NewIndexCast(rw, t, v))
}

// mergeSCF counts in index, whatever the loops' own types, so that the product cannot overflow a narrow one.
func mergeSCF(rw *rewrite.Rewriter, band []scf.ForOp) bool {
	if !areSound(band, scf.ForOp.TripCount) ||
		slices.ContainsFunc(band, func(l scf.ForOp) bool { return l.UnsignedCmp() || ir.BitWidth(l.Step().Type()) > ir.IndexWidth }) {
		return false
	}
	outer, s := band[0], algebra.Symbols(3)
	rw.At(outer.Op)
	ranges, extents, spans := make([][]ir.Mixed, len(band)), make([]ir.Mixed, len(band)), make([]affine.Application, len(band))
	var control []*ir.Value
	for i, l := range band {
		for _, v := range l.Operands()[:3] {
			ranges[i] = append(ranges[i], ir.MixedValue(castTo(rw, ir.Index, v)))
		}
		spans[i] = affine.OfMixed(algebra.NewMap(0, 2, algebra.Sub(s[1], s[0])), ranges[i][:2])
		extents[i] = affine.Evaluate(rw, algebra.CeilDiv(algebra.Sub(s[1], s[0]), s[2]), nil, ranges[i])
		if normal := arith.MaterializeAll(rw, []ir.Mixed{ir.MixedInt(0), extents[i], ir.MixedInt(1)}); i == 0 {
			control = normal
		}
	}
	total := extents[0]
	for _, extent := range extents[1:] {
		total = affine.Evaluate(rw, algebra.Mul(s[0], s[1]), nil, []ir.Mixed{total, extent})
	}
	control[1] = arith.Materialize(rw, total)
	for _, i := range doubtful(outer.Op, spans) {
		rw.At(outer.Op)
		guard(rw, outer, arith.NewCmpI(rw, arith.Materialize(rw, extents[i]), control[0], arith.CmpIPredicateSgt).Out())
	}

	rw.SetPoint(ir.AtStart(outer.Body()))
	types, uses := make([]ir.Type, len(band)), usesOf(outer.InductionVar())
	for i, l := range band {
		types[i] = l.InductionVar().Type()
	}
	outer.InductionVar().SetType(ir.Index)
	outer.SetOperands(append(control, outer.InitArgs()...))
	indices := slices.Clone(affine.Delinearize(rw, outer.InductionVar(), extents))
	for i, r := range slices.Backward(ranges) {
		first, firstKnown := r[0].Const()
		if step, stepKnown := r[2].Const(); !firstKnown || !stepKnown || first != 0 || step != 1 {
			indices[i] = affine.EvaluateToValue(rw, algebra.Add(algebra.Mul(algebra.Dim(0), s[1]), s[0]), []ir.Mixed{ir.MixedValue(indices[i])}, []ir.Mixed{r[0], r[2]})
		}
		indices[i] = castTo(rw, types[i], indices[i])
	}
	moveUses(uses, indices[0])
	flatten(rw, band, indices)
	return true
}

// guard makes a loop run only if a condition holds.
func guard(rw *rewrite.Rewriter, l scf.ForOp, condition *ir.Value) {
	branch := scf.CreateIf(rw, ir.TypesOf(l.Results()), condition, len(l.Results()) > 0)
	for i, result := range l.Results() {
		result.ReplaceAllUsesWith(branch.Result(i))
	}
	if len(l.Results()) > 0 {
		rw.SetPoint(ir.AtEnd(branch.ElseBlock()))
		scf.NewYield(rw, l.InitArgs())
	}
	rw.SetPoint(ir.AtEnd(branch.ThenBlock()))
	rw.Move(l, ir.Before(scf.NewYield(rw, l.Results()).Op))
}
