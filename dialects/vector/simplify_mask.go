package vector

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// IsAllTrue reports whether every lane of a mask is known to be true.
func IsAllTrue(mask *ir.Value) bool {
	if constant, ok := ir.DefinedBy[ConstantMaskOp](mask); ok {
		return slices.EqualFunc(constant.MaskDimSizes(), maskDims(mask.Type()), func(bound int64, d Dim) bool { return bound == d.Size })
	}
	return ir.IsOne(ir.ConstantOf(mask))
}

// IsAllFalse reports whether every lane of a mask is known to be false.
func IsAllFalse(mask *ir.Value) bool {
	if constant, ok := ir.DefinedBy[ConstantMaskOp](mask); ok {
		return constant.MaskDimSizes()[0] == 0
	}
	if create, ok := ir.DefinedBy[CreateMaskOp](mask); ok {
		return slices.ContainsFunc(create.Operands(), func(v *ir.Value) bool {
			bound, known := ir.ConstInt64(v)
			return known && bound <= 0
		})
	}
	return ir.IsZero(ir.ConstantOf(mask))
}

// Fold gives a splat for a mask whose lanes are all alike.
func (op ConstantMaskOp) Fold([]ir.Attr) ir.Folded {
	if full := IsAllTrue(op.Out()); full || IsAllFalse(op.Out()) {
		return ir.FoldToAttr(ir.Uniform(op.Type(), ir.Bool(full)))
	}
	return ir.Folded{}
}

// clampedMask builds a constant mask from bounds that may lie outside it, and changes them to do so.
func clampedMask(site ir.Site, t ir.Type, bounds []int64) ConstantMaskOp {
	for d, dim := range maskDims(t) {
		bounds[d] = min(max(bounds[d], 0), dim.Size)
	}
	if slices.Contains(bounds, 0) {
		clear(bounds)
	}
	return NewConstantMask(site, t, bounds)
}

// Canonicalize makes a mask with known bounds a vector.constant_mask.
func (op CreateMaskOp) Canonicalize(rw *rewrite.Rewriter) bool {
	bounds := make([]int64, len(op.Operands()))
	for d, dim := range maskDims(op.Type()) {
		bound, known := ir.ConstInt64(op.Operand(d))
		if known {
			known = !dim.Scalable || bound < 0
		} else {
			bound = vscaleMultiple(op.Operand(d))
			known = bound >= dim.Size
		}
		if !known {
			return false
		}
		bounds[d] = bound
	}
	rw.ReplaceWithOp(op, clampedMask(rw, op.Type(), bounds))
	return true
}

// vscaleMultiple returns n if v is n times vscale, and otherwise 0.
func vscaleMultiple(v *ir.Value) (n int64) {
	switch def := v.DefiningOp(); {
	case ir.Is[VscaleOp](def):
		return 1
	case ir.Is[arith.MulIOp](def):
		for i, factor := range def.Operands() {
			if ir.Is[VscaleOp](factor.DefiningOp()) {
				n, _ = ir.ConstInt64(def.Operand(1 - i))
			}
		}
	}
	return n
}

// FoldPart takes the op out of a mask that is all true.
func (op MaskOp) FoldPart(rw *rewrite.Rewriter) bool {
	needless := op.Masked() != nil && IsAllTrue(op.Mask())
	if needless {
		rw.Move(op.Masked(), ir.Before(op.Op))
	}
	return needless
}

// Fold gives what a mask around no op yields.
func (op MaskOp) Fold([]ir.Attr) ir.Folded {
	if op.Masked() == nil && (op.Passthru() == nil || IsAllTrue(op.Mask())) {
		return ir.FoldToValues(op.yield().Operands())
	}
	return ir.Folded{}
}

// Canonicalize makes a mask around no op a select.
func (op MaskOp) Canonicalize(rw *rewrite.Rewriter) bool {
	selects := op.Masked() == nil && op.Passthru() != nil && ir.BoolLike(op.Type()) == op.Mask().Type()
	if selects {
		rw.ReplaceWithOp(op, arith.NewSelect(rw, op.Mask(), op.yield().Operand(0), op.Passthru()))
	}
	return selects
}

// Unmask makes new ops go before the vector.mask around op, if there is one. It returns the op that they are to
// replace, and the mask or nil.
func Unmask(rw *rewrite.Rewriter, op ir.View) (root *ir.Op, mask *ir.Value) {
	around, ok := MaskAround(op)
	if !ok {
		return op.Operation(), nil
	}
	rw.SetPoint(ir.Before(around.Op))
	return around.Op, around.Mask()
}

// Under puts an op that was just built in a vector.mask, unless mask is nil, and returns the outermost op.
func Under(rw *rewrite.Rewriter, mask *ir.Value, view Maskable) *ir.Op {
	op := view.Operation()
	if mask == nil {
		return op
	}
	around := NewMask(rw, ir.TypesOf(op.Results()), mask, nil)
	body := around.MaskRegion().AddBlock()
	rw.Move(op, ir.AtEnd(body))
	rw.Within(ir.AtEnd(body), func() { NewYield(rw, op.Results()) })
	return around.Op
}
