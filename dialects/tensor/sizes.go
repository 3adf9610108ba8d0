package tensor

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

func sum(rw *rewrite.Rewriter, terms ...ir.Mixed) ir.Mixed {
	total := terms[0]
	for _, term := range terms[1:] {
		if total.Value == nil && term.Value == nil {
			total.Static += term.Static
		} else {
			total = ir.MixedValue(rw.Folded(arith.NewAddI(rw, arith.Materialize(rw, total), arith.Materialize(rw, term))))
		}
	}
	return total
}

// AddEach returns the sum of each pair of entries.
func AddEach(rw *rewrite.Rewriter, a, b []ir.Mixed) []ir.Mixed {
	sums := make([]ir.Mixed, len(a))
	for i := range sums {
		sums[i] = sum(rw, a[i], b[i])
	}
	return sums
}

// ResultSizes implements shaping.Sizer.
func (op PadOp) ResultSizes(rw *rewrite.Rewriter, _ int) []ir.Mixed {
	low, high := op.MixedLow(), op.MixedHigh()
	return sizesWhereDynamic(op.Out(), func(dim int) ir.Mixed { return sum(rw, SizeOf(rw, op.Source(), dim), low[dim], high[dim]) })
}

// sizesWhereDynamic returns the sizes of v, asking only for those that its type does not give.
func sizesWhereDynamic(v *ir.Value, size func(dim int) ir.Mixed) []ir.Mixed {
	sizes := make([]ir.Mixed, len(shapeOf(v)))
	for dim, static := range shapeOf(v) {
		if sizes[dim] = ir.MixedInt(static); static == ir.Dynamic {
			sizes[dim] = size(dim)
		}
	}
	return sizes
}
