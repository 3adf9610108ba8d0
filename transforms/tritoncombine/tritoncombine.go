// Package tritoncombine merges neighbouring TTIR ops into one.
package tritoncombine

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/ir/rewrite/match"
	"github.com/strata-compiler/strata/utils/chains"
)

// Pass is --triton-combine.
var Pass = pass.Def[struct{}]{
	Name:  "triton-combine",
	Doc:   "Merges adds into dots, pointer offsets into one, selects into masked loads, and reshapes into descriptor loads.",
	Scope: pass.Local,
	Run: func(ctx *pass.Context, root *ir.Op, _ struct{}) error {
		ctx.SetChanged(chains.Greedy[tt.AddPtrOp](root, &patterns))
		return nil
	},
}

var patterns = rewrite.Set{List: Patterns}

// Patterns returns the pass's rewrites.
func Patterns() []rewrite.Pattern {
	return []rewrite.Pattern{
		rewrite.On(accumulateInDot[arith.AddFOp]),
		rewrite.On(accumulateInDot[arith.AddIOp]),
		rewrite.On(mergeOffsets),
		rewrite.On(selectInLoad),
		rewrite.On(sumOfProductsAsDot),
		rewrite.On(allowReorder),
		rewrite.On(reduceLoadRank),
	}
}

// accumulator is the position of c among the operands of tt.dot and tt.dot_scaled.
const accumulator = 2

func isDot(op *ir.Op) bool { return ir.Is[tt.DotOp](op) || ir.Is[tt.DotScaledOp](op) }

// accumulateInDot rewrites dot(a, b, 0) + y to dot(a, b, y).
func accumulateInDot[Add ir.View](rw *rewrite.Rewriter, view Add) bool {
	add := view.Operation()
	addend, product := add.Operand(0), add.Operand(1)
	if !isDot(product.DefiningOp()) {
		addend, product = product, addend
	}
	dot := product.DefiningOp()
	if !isDot(dot) || !product.HasOneUse() || !isZero(dot.Operand(accumulator)) {
		return false
	}
	// The add is exact, and must not become part of an imprecise accumulation.
	if plain, ok := ir.As[tt.DotOp](dot); ok && ir.Is[arith.AddFOp](add) && plain.MaxNumImpreciseAcc() != 0 {
		return false
	}
	rw.Move(dot, ir.Before(add))
	rw.SetOperand(dot, accumulator, addend)
	rw.Replace(add, product)
	return true
}

func isZero(v *ir.Value) bool {
	value, isFloat := ir.UniformFloat(ir.ConstantOf(v))
	return isFloat && value.IsZero() || match.Zero(v)
}

// mergeOffsets rewrites addptr(addptr(p, a), b) to addptr(p, a + b), where that sum cannot wrap before it is widened.
func mergeOffsets(rw *rewrite.Rewriter, outer tt.AddPtrOp) bool {
	var inner tt.AddPtrOp
	if !match.Def(outer.Ptr(), &inner) || inner.Offset().Type() != outer.Offset().Type() {
		return false
	}
	var a, b apint.Int
	fits := ir.ElemOf(outer.Offset().Type()) == ir.I64 ||
		match.Int(inner.Offset(), &a) && match.Int(outer.Offset(), &b) && !apint.SAddOverflows(a, b)
	if !fits {
		return false
	}
	merged := tt.NewAddPtr(rw, inner.Ptr(), arith.NewAddI(rw, inner.Offset(), outer.Offset()).Out())
	for _, hint := range [...]string{tt.DivisibilityHint, tt.ContiguityHint, tt.ConstancyHint, tt.PointeeTypeHint} {
		if value := outer.Attrs().Get(hint); value != nil {
			merged.SetAttr(hint, value)
		}
	}
	rw.ReplaceWithOp(outer, merged)
	return true
}

// selectInLoad rewrites select(c, load(p, splat(c)), y) to load(p, splat(c), y).
func selectInLoad(rw *rewrite.Rewriter, op arith.SelectOp) bool {
	var load tt.LoadOp
	var mask tt.SplatOp
	if !match.Def(op.TrueValue(), &load) || load.Mask() == nil || !match.Def(load.Mask(), &mask) ||
		mask.Src() != op.Condition() || load.IsVolatile() || mayBeWrittenBetween(load.Op, op.Op) {
		return false
	}
	merged := tt.NewLoad(rw, load.Ptr(), load.Mask(), op.FalseValue()).SetCache(load.Cache()).SetEvict(load.Evict())
	merged.SetAttrs(load.Attrs())
	rw.ReplaceWithOp(op, merged)
	return true
}

// maxLoadDistance bounds how far a load moves, which keeps the pass linear in a block's length.
const maxLoadDistance = 256

func mayBeWrittenBetween(first, last *ir.Op) bool {
	op := first.Next()
	for distance := 0; op != nil && op != last && distance < maxLoadDistance && ir.EffectsOf(op)&^ir.Read == 0; distance++ {
		op = op.Next()
	}
	return op != last
}

// minDotSize is the least M and N for which a dot is worth making.
const minDotSize = 16

// sumOfProductsAsDot rewrites sum(a[:, :, None] * b[None, :, :], axis=1) to dot(a, b, 0).
func sumOfProductsAsDot(rw *rewrite.Rewriter, op tt.ReduceOp) bool {
	var product arith.MulFOp
	if len(op.Srcs()) != 1 || op.Axis() != 1 || !match.Def(op.Srcs()[0], &product) || !isFloatSum(op.Body()) {
		return false
	}
	shape := ir.ShapeOf(product.Type())
	if len(shape) != 3 || shape[0] < minDotSize || shape[2] < minDotSize {
		return false
	}
	a, b := repeatedAlong(product.Lhs(), 2, shape[:2]), repeatedAlong(product.Rhs(), 0, shape[1:])
	if a == nil || b == nil {
		return false
	}
	rw.ReplaceWithOp(op, tt.NewDot(rw, a, b, arith.Const(rw, ir.ZeroOf(op.Type()))))
	return true
}

// isFloatSum reports whether a combiner only adds its two arguments, which are floats of at most 32 bits.
func isFloatSum(body *ir.Block) bool {
	var add arith.AddFOp
	return match.Op(body.First(), &add) && add.Next() == body.Last() && body.Last().Operand(0) == add.Out() &&
		ir.BitWidth(add.Type()) <= 32 && add.Lhs() != add.Rhs() && add.Lhs().Block() == body && add.Rhs().Block() == body
}

// repeatedAlong returns the x of that shape for which v is broadcast(expand_dims(x, axis)), or nil.
func repeatedAlong(v *ir.Value, axis int64, shape []int64) *ir.Value {
	var broadcast tt.BroadcastOp
	var expand tt.ExpandDimsOp
	if match.Def(v, &broadcast) && match.Def(broadcast.Src(), &expand) && expand.Axis() == axis &&
		slices.Equal(ir.ShapeOf(expand.Src().Type()), shape) {
		return expand.Src()
	}
	return nil
}

// allowReorder frees the order of a flattened tensor whose users are indifferent to it.
func allowReorder(rw *rewrite.Rewriter, op tt.ReshapeOp) bool {
	if op.AllowReorder() || len(ir.ShapeOf(op.Type())) != 1 {
		return false
	}
	for user := range op.Out().Users() {
		// A second operand, such as argmax's indices or a mask, is paired with this one by position.
		if len(user.Operands()) != 1 || !ir.Is[tt.ReduceOp](user) && !ir.Is[tt.HistogramOp](user) {
			return false
		}
	}
	rw.Modify(op, func() { op.SetAllowReorder(true) })
	return true
}

// reduceLoadRank makes a descriptor load drop the leading unit dims that its only user would.
func reduceLoadRank(rw *rewrite.Rewriter, op tt.ReshapeOp) bool {
	var load tt.DescriptorLoadOp
	if !match.Sole(op.Src(), &load) {
		return false
	}
	from, to := ir.ShapeOf(load.Type()), ir.ShapeOf(op.Type())
	if len(to) >= len(from) || !slices.Equal(from[len(from)-len(to):], to) {
		return false
	}
	rw.Modify(load, func() { load.Out().SetType(op.Type()) })
	rw.ReplaceWithOp(op, load)
	return true
}
