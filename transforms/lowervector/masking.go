package lowervector

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// MaskingPatterns remove each vector.mask whose op can take a mask as an operand, and each that does nothing.
func MaskingPatterns() []rewrite.Pattern {
	return []rewrite.Pattern{rewrite.On(passMaskInwards), rewrite.CanonicalizerOf[vector.MaskOp]()}
}

func passMaskInwards(rw *rewrite.Rewriter, op vector.MaskOp) bool {
	if op.Masked() == nil {
		return false
	}
	switch masked := ir.ViewOf(op.Masked()).(type) {
	case vector.TransferReadOp:
		t, permutation := vector.TypeOf(masked.Out()), masked.PermutationMap()
		if op.Passthru() != nil && (masked.HasBroadcastDim() || !vector.MovesPlainElements(masked) || t.Rank() == 0) || !takesMask(masked) {
			return false
		}
		mask := bothMasks(rw, op.Mask(), masked.Mask())
		read := vector.NewTransferRead(rw, t, masked.Base(), masked.Indices(), masked.Padding(), mask, permutation, masked.InBounds()).Out()
		if op.Passthru() != nil {
			lanes := rw.Folded(vector.Transpose(rw, op.Mask(), shaping.InvertPermutation(baseOrder(permutation))))
			read = arith.NewSelect(rw, lanes, read, op.Passthru()).Out()
		}
		rw.Replace(op, read)
	case vector.TransferWriteOp:
		if !takesMask(masked) {
			return false
		}
		mask := bothMasks(rw, op.Mask(), masked.Mask())
		rw.ReplaceWithOp(op, vector.TransferWrite(rw, masked.Vector(), masked.Base(), masked.Indices(), mask, masked.PermutationMap(), masked.InBounds()))
	case vector.GatherOp:
		mask := bothMasks(rw, op.Mask(), masked.Mask())
		rw.ReplaceWithOp(op, vector.NewGather(rw, masked.Type(), masked.Base(), masked.Offsets(), masked.Indices(), mask, masked.PassThru()))
	default:
		return false
	}
	return true
}

func takesMask(op vector.Transfer) bool { return !ir.Isa[*ir.VectorType](ir.ElemOf(op.Base().Type())) }

func bothMasks(site ir.Site, outer, own *ir.Value) *ir.Value {
	if own == nil || vector.IsAllTrue(own) {
		return outer
	}
	return arith.NewAndI(site, outer, own).Out()
}
