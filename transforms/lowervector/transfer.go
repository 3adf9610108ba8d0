package lowervector

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// TransferPatterns lower contiguous transfers of at most one dimension to loads and stores, masked where need be.
func TransferPatterns() []rewrite.Pattern {
	return []rewrite.Pattern{rewrite.On(readToLoad), rewrite.On(writeToStore), rewrite.On(maskOutOfBounds)}
}

// isPlainLine reports whether a transfer of at most one dimension can be one load or store of a vector of type t.
func isPlainLine(op vector.Transfer, t *ir.VectorType) bool {
	buffer, ok := op.Base().Type().(*ir.MemRefType)
	return ok && t.Rank() <= 1 && vector.HasUnitInnerStride(buffer) && (buffer.Elem() == t || buffer.Elem() == t.Elem()) &&
		!op.MayBeOutOfBounds() && !vector.IsMasked(op) && (op.Mask() == nil || t.Rank() == 1) &&
		(op.PermutationMap().IsMinorIdentity() || op.HasBroadcastDim())
}

func readToLoad(rw *rewrite.Rewriter, op vector.TransferReadOp) bool {
	t := vector.TypeOf(op.Out())
	if op.HasBroadcastDim() && t.Rank() == 1 {
		t = withDims(op.Out(), vector.UnitDim)
	}
	if !isPlainLine(op, t) {
		return false
	}
	var loaded *ir.Value
	if op.Mask() == nil {
		loaded = vector.NewLoad(rw, t, op.Base(), op.Indices()).Out()
	} else {
		loaded = vector.NewMaskedLoad(rw, t, op.Base(), op.Indices(), op.Mask(), vector.NewBroadcast(rw, t, op.Padding()).Out()).Out()
	}
	rw.Replace(op, rw.Folded(vector.NewBroadcast(rw, op.Type(), loaded)))
	return true
}

func writeToStore(rw *rewrite.Rewriter, op vector.TransferWriteOp) bool {
	switch {
	case !isPlainLine(op, vector.TypeOf(op.Vector())):
		return false
	case op.Mask() == nil:
		rw.ReplaceWithOp(op, vector.NewStore(rw, op.Vector(), op.Base(), op.Indices()))
	default:
		rw.ReplaceWithOp(op, vector.NewMaskedStore(rw, op.Base(), op.Indices(), op.Mask(), op.Vector()))
	}
	return true
}

// maskOutOfBounds masks off the lanes of a one-dimensional transfer that lie past the end of its base.
func maskOutOfBounds(rw *rewrite.Rewriter, op vector.Transfer) bool {
	if rankOf(op.Vector()) != 1 || !op.MayBeOutOfBounds() || op.HasBroadcastDim() || !vector.MovesPlainElements(op) || vector.IsMasked(op) {
		return false
	}
	d, _ := op.PermutationMap().Result(0).AsDim()
	left := arith.NewSubI(rw, vector.BaseSize(rw, op.Base(), d), op.Indices()[d])
	mask := bothMasks(rw, vector.NewCreateMask(rw, op.ExpectedMaskType(), left.Results()).Out(), op.Mask())
	rw.Modify(op, func() {
		op.SetMask(mask)
		op.Operation().SetAttr("in_bounds", ir.BoolList.Make([]bool{true}))
	})
	return true
}
