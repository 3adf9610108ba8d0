package tensor

import (
	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	expr "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// A Sizer can tell the sizes of its one result, a ranked tensor, from its operands alone.
type Sizer interface {
	ResultSizes(rw *rewrite.Rewriter) []ir.Mixed
}

// SizesFromOperands returns the sizes of a ranked tensor without using it, if the op that defines it allows that.
func SizesFromOperands(rw *rewrite.Rewriter, result *ir.Value) ([]ir.Mixed, bool) {
	if op, ok := ir.DefinedBy[Sizer](result); ok {
		return op.ResultSizes(rw), true
	}
	if op, ok := ir.DefinedBy[ir.DestinationStyle](result); ok {
		return SizesOf(rw, TiedInit(op, result.Index())), true
	}
	return nil, false
}

func sum(b ir.Site, terms ...ir.Mixed) ir.Mixed {
	total := expr.Dim(0)
	for i := 1; i < len(terms); i++ {
		total = expr.Add(total, expr.Dim(i))
	}
	return affine.Evaluate(b, total, terms, nil)
}

// AddEach returns the sum of each pair of entries.
func AddEach(site ir.Site, a, b []ir.Mixed) []ir.Mixed {
	sums := make([]ir.Mixed, len(a))
	for i := range sums {
		sums[i] = sum(site, a[i], b[i])
	}
	return sums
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

// ResultSizes implements Sizer.
func (op PadOp) ResultSizes(rw *rewrite.Rewriter) []ir.Mixed {
	low, high := op.MixedLow(), op.MixedHigh()
	return sizesWhereDynamic(op.Out(), func(dim int) ir.Mixed { return sum(rw, SizeOf(rw, op.Source(), dim), low[dim], high[dim]) })
}

// ResultSizes implements Sizer.
func (op ConcatOp) ResultSizes(rw *rewrite.Rewriter) []ir.Mixed {
	known, _ := concatShape(op.Dim(), op.Inputs())
	return sizesWhereDynamic(op.Out(), func(dim int) ir.Mixed {
		if known[dim] != ir.Dynamic {
			return ir.MixedInt(known[dim])
		}
		if dim != int(op.Dim()) {
			return SizeOf(rw, op.Operand(0), dim)
		}
		parts := make([]ir.Mixed, len(op.Inputs()))
		for i, input := range op.Inputs() {
			parts[i] = SizeOf(rw, input, dim)
		}
		return sum(rw, parts...)
	})
}

// ResultSizes implements Sizer.
func (op CollapseShapeOp) ResultSizes(rw *rewrite.Rewriter) []ir.Mixed {
	groups := op.Reassociation()
	return sizesWhereDynamic(op.Out(), func(dim int) ir.Mixed {
		total, factors := expr.Const(1), make([]ir.Mixed, len(groups[dim]))
		for i, from := range groups[dim] {
			total, factors[i] = expr.Mul(total, expr.Symbol(i)), SizeOf(rw, op.Src(), int(from))
		}
		return affine.Evaluate(rw, total, nil, factors)
	})
}

// ResultSizes implements Sizer.
func (op ExpandShapeOp) ResultSizes(*rewrite.Rewriter) []ir.Mixed { return op.MixedOutputShape() }

// ResultSizes implements Sizer.
func (op ExtractSliceOp) ResultSizes(*rewrite.Rewriter) []ir.Mixed {
	return shaping.Without(op.MixedSizes(), op.DroppedDims())
}

// ResultSizes implements Sizer.
func (op EmptyOp) ResultSizes(*rewrite.Rewriter) []ir.Mixed { return op.MixedSizes() }

// ResultSizes implements Sizer.
func (op GenerateOp) ResultSizes(*rewrite.Rewriter) []ir.Mixed {
	return ir.JoinMixed(shapeOf(op.Out()), op.DynamicExtents())
}

// ResultSizes implements Sizer.
func (op SplatOp) ResultSizes(*rewrite.Rewriter) []ir.Mixed {
	return ir.JoinMixed(shapeOf(op.Out()), op.DynamicSizes())
}
