package lowercomputeops

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/math"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
)

func elementwisePatterns() []convert.Pattern {
	return []convert.Pattern{
		convert.OneToOne[tt.PreciseSqrtOp, math.SqrtOp](),
		convert.OneToOne[tt.PreciseDivFOp, arith.DivFOp](),
		convert.On(lowerBitcast),
		replacing(lowerFpToFp),
		replacing(lowerClamp),
		replacing(lowerMulhi),
	}
}

// lowerBitcast leaves pointers for the pass that makes them addresses.
func lowerBitcast(rw *convert.Rewriter, op tt.BitcastOp) bool {
	if tt.IsPointerLike(op.Type()) {
		return false
	}
	rw.Replace(op, arith.NewBitcast(rw, op.Type(), op.Src()).Out())
	return true
}

func lowerFpToFp(b ir.Site, op tt.FpToFpOp) *ir.Value {
	converted := convertFloat(b, op.Src(), elemOf(op.Out()))
	if narrowing, ok := ir.DefinedBy[arith.TruncFOp](converted); ok && converted != op.Src() &&
		op.HasRounding() && op.Rounding() == tt.RoundingTowardZero {
		narrowing.SetRoundingmode(arith.RoundingModeTowardZero)
	}
	return converted
}

// convertFloat rounds to the nearest value of another float type. Formats of one width meet in f32, which holds both.
func convertFloat(b ir.Site, v *ir.Value, elem ir.Type) *ir.Value {
	switch from, to := ir.BitWidth(elemOf(v)), ir.BitWidth(elem); {
	case elemOf(v) == elem:
		return v
	case from < to:
		return arith.NewExtF(b, ir.WithElem(v.Type(), elem), v).Out()
	case from == to:
		v = convertFloat(b, v, ir.F32)
	}
	return arith.NewTruncF(b, ir.WithElem(v.Type(), elem), v).Out()
}

func lowerClamp(b ir.Site, op tt.ClampFOp) *ir.Value {
	if op.PropagateNan() == tt.PropagateNaNAll {
		return arith.NewMinimumF(b, arith.NewMaximumF(b, op.X(), op.Min()).Out(), op.Max()).Out()
	}
	return arith.NewMinNumF(b, arith.NewMaxNumF(b, op.X(), op.Min()).Out(), op.Max()).Out()
}

func lowerMulhi(b ir.Site, op tt.MulhiUIOp) *ir.Value {
	return arith.NewMulUIExtended(b, op.X(), op.Y()).High()
}
