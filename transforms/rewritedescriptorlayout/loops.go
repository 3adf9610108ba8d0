package rewritedescriptorlayout

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/ranges"
)

// stickIndex returns start / width. Where start is a multiple of a loop's variable, the loop is made to count sticks.
func (r *rewriter) stickIndex(start *ir.Value, width int64) *ir.Value {
	product := start
	if cast, ok := ir.DefinedBy[arith.IndexCastOp](start); ok {
		product = cast.In()
	}
	iv, factor := asMultiple(product.DefiningOp())
	loop, isLoop := scf.ForOp{}, false
	if factor > 0 && factor%width == 0 {
		loop, isLoop = scf.ForOfInductionVar(iv)
	}
	switch {
	case !isLoop || !r.scalesSafely(loop, factor) || factor > width && !r.rescale(loop, factor/width):
		return arith.NewDivSI(r, start, arith.ConstIndex(r, width)).Out()
	case iv.Type() == ir.Index:
		return iv
	default:
		return arith.NewIndexCast(r, ir.Index, iv).Out()
	}
}

// asMultiple matches x * factor for a constant factor, which is 0 if op is anything else.
func asMultiple(op *ir.Op) (x *ir.Value, factor int64) {
	if product, ok := ir.As[arith.MulIOp](op); ok {
		if factor, ok := ir.ConstInt64(product.Rhs()); ok {
			return product.Lhs(), factor
		}
	}
	return nil, 0
}

func controls(loop scf.ForOp) []*ir.Value { return loop.Operands()[:3] }

// scalesSafely reports whether factor times the loop's variable cannot wrap around, even one step past the end.
func (r *rewriter) scalesSafely(loop scf.ForOp, factor int64) bool {
	limit := ranges.Any(loop.InductionVar().Type()).Max / factor / 2
	return !slices.ContainsFunc(controls(loop), func(v *ir.Value) bool {
		bounds := r.ranges.Of(v)
		return bounds.Min < 0 || bounds.Max > limit
	})
}

// rescale multiplies a loop's variable by scale, if each of its users is a product that can make up for that.
func (r *rewriter) rescale(loop scf.ForOp, scale int64) bool {
	iv := loop.InductionVar()
	for user := range iv.Users() {
		if _, factor := asMultiple(user); factor == 0 || factor%scale != 0 {
			return false
		}
	}
	r.Within(ir.Before(loop.Op), func() {
		r.At(loop.Op)
		by := arith.ConstInt(r, iv.Type(), scale)
		for i, control := range controls(loop) {
			loop.SetOperand(i, arith.NewMulI(r, control, by).Out())
		}
		for user := range iv.Users() {
			_, factor := asMultiple(user)
			r.At(user)
			user.SetOperand(1, arith.ConstInt(r, iv.Type(), factor/scale))
		}
	})
	r.ranges.Reset()
	return true
}
