package linalg

import (
	"cmp"
	"slices"

	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// SizeOf returns the size of one dimension of a ranked tensor or memref.
func SizeOf(rw *rewrite.Rewriter, operand *ir.Value, dim int) ir.Mixed {
	if isBuffer(operand) && OperandShape(operand)[dim] == ir.Dynamic {
		return ir.MixedValue(rw.Folded(memref.Dim(rw, operand, dim).DefiningOp()))
	}
	return tensor.SizeOf(rw, operand, dim)
}

// Positions returns the linalg.index ops that refer to op's loops, at any depth.
func Positions(op Structured) (positions []IndexOp) {
	for inner := range op.Body().Ops() {
		positions = AppendPositions(positions, inner)
	}
	return positions
}

// AppendPositions appends each linalg.index within root, save those that belong to a structured op there.
func AppendPositions(positions []IndexOp, root *ir.Op) []IndexOp {
	ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
		if op.Kind() == &IndexKind {
			positions = append(positions, IndexOp{op})
		} else if len(op.Regions()) > 0 && ir.Is[Structured](op) {
			return ir.Skip
		}
		return ir.Advance
	})
	return positions
}

// Overwrites reports whether the loops are sure to reach every element of an operand.
func Overwrites(op Structured, operand int) bool {
	indexing := op.IndexingMaps()[operand]
	if indexing.IsPermutation() {
		return true
	}
	trips, shape := StaticLoopRanges(op), OperandShape(op.Operation().Operand(operand))
	for loop := range trips {
		uses := 0
		for _, index := range indexing.Results() {
			if index.UsesDim(loop) {
				uses++
			}
		}
		if uses > 1 || uses == 0 && trips[loop] < 1 {
			return false
		}
	}
	for dim, index := range indexing.Results() {
		if _, direct := index.AsDim(); !direct && !countsTo(shape[dim], index, trips) {
			return false
		}
	}
	return true
}

// countsTo reports whether an index such as 4*i + j takes every value below size.
func countsTo(size int64, index affine.Expr, trips []int64) bool {
	type term struct{ factor, trips int64 }
	var terms []term
	sum := affine.Const(0)
	for loop := range trips {
		if !index.UsesDim(loop) {
			continue
		}
		unit := make([]int64, len(trips))
		unit[loop] = 1
		factor, _ := index.Eval(unit, nil)
		terms, sum = append(terms, term{factor, trips[loop]}), affine.Add(sum, affine.Mul(affine.Dim(loop), affine.Const(factor)))
	}
	slices.SortFunc(terms, func(a, b term) int { return cmp.Compare(a.factor, b.factor) })
	reached := int64(1)
	for _, t := range terms {
		if t.factor < 1 || t.factor > reached || t.trips < 1 {
			return false
		}
		reached += t.factor * (t.trips - 1)
	}
	return reached == size && affine.Sub(index, sum).Simplify(len(trips), 0).IsConst(0)
}

// AreProjections reports whether each map only picks and reorders loops.
func AreProjections(maps []*affine.Map) bool {
	return !slices.ContainsFunc(maps, func(m *affine.Map) bool { return !m.IsProjectedPermutation(false) })
}
