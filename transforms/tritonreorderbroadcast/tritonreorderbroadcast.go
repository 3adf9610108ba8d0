// Package tritonreorderbroadcast moves splats and broadcasts after the element-wise ops that use them, so that those
// ops compute each value once.
package tritonreorderbroadcast

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Pass is --triton-reorder-broadcast.
var Pass = pass.Def[struct{}]{
	Name:     "triton-reorder-broadcast",
	Doc:      "Does element-wise work before a splat or broadcast rather than after it.",
	Scope:    pass.Local,
	Patterns: &patterns,
}

var patterns = rewrite.Set{List: Patterns}

// Patterns returns the pass's rewrites.
func Patterns() []rewrite.Pattern {
	return []rewrite.Pattern{
		rewrite.CanonicalizerOf[tt.BroadcastOp](),
		rewrite.CanonicalizerOf[tt.ExpandDimsOp](),
		rewrite.On(computeOnce).Where(func(kind *ir.OpKind) bool { return kind.Def().Flags&ir.Elementwise != 0 }),
	}
}

// computeOnce rewrites f(splat(x), splat(y)) to splat(f(x, y)), and f(broadcast(x), splat(y)) to broadcast(f(x, splat(y))).
func computeOnce(rw *rewrite.Rewriter, op *ir.Op) bool {
	var source *ir.TensorType // What the broadcasts repeat, or nil if all the operands are uniform.
	for _, operand := range op.Operands() {
		if broadcast, ok := ir.DefinedBy[tt.BroadcastOp](operand); ok {
			own := broadcast.Src().Type().(*ir.TensorType)
			if source != nil && !slices.Equal(own.Shape(), source.Shape()) {
				return false
			}
			source = own
		} else if !isUniform(operand) {
			return false
		}
	}
	if !mayShrink(op) {
		return false
	}
	operands := make([]*ir.Value, 0, 4)
	for _, operand := range op.Operands() {
		operands = append(operands, shrunk(rw, operand, source))
	}
	state := ir.BeginLike(rw, op)
	copy(state.Operands, operands)
	for _, result := range op.Results() {
		state.Types = append(state.Types, shrunkType(result, source))
	}
	results := operands[:0]
	for i, small := range state.Finish().Results() {
		if source == nil {
			results = append(results, tt.NewSplat(rw, op.Result(i).Type(), small).Out())
		} else {
			results = append(results, tt.NewBroadcast(rw, op.Result(i).Type(), small).Out())
		}
	}
	rw.Replace(op, results...)
	return true
}

func isUniform(v *ir.Value) bool {
	if splat, ok := ir.DefinedBy[tt.SplatOp](v); ok {
		return !ir.IsTensor(splat.Src().Type())
	}
	dense, ok := ir.ConstantOf(v).(*ir.DenseAttr)
	return ok && dense.IsSplat()
}

// mayShrink reports whether op means the same on fewer elements, and tt can repeat its results.
func mayShrink(op *ir.Op) bool {
	if asm, ok := ir.As[tt.ElementwiseInlineAsmOp](op); ok && asm.PackedElement() != 1 {
		return false
	}
	return len(op.Operands()) > 0 && len(op.Regions()) == 0 && ir.IsEffectFree(op) &&
		!slices.ContainsFunc(op.Results(), func(v *ir.Value) bool { return !tt.IsTensor(v.Type()) })
}

// shrunkType returns v's elements in the shape of source, or as a scalar if that is nil.
func shrunkType(v *ir.Value, source *ir.TensorType) ir.Type {
	if source == nil {
		return ir.ElemOf(v.Type())
	}
	return source.WithElem(ir.ElemOf(v.Type()))
}

// shrunk returns a broadcast or uniform value as a value of its shrunkType.
func shrunk(rw *rewrite.Rewriter, v *ir.Value, source *ir.TensorType) *ir.Value {
	if dense, ok := ir.ConstantOf(v).(*ir.DenseAttr); ok {
		return arith.Const(rw, ir.Uniform(shrunkType(v, source), dense.Element(0).(ir.TypedAttr)))
	}
	repeated := v.DefiningOp().Operand(0)
	if source != nil && ir.Is[tt.SplatOp](v.DefiningOp()) {
		return tt.NewSplat(rw, shrunkType(v, source), repeated).Out()
	}
	return repeated
}
