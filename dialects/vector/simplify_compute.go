package vector

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// CanonicalPatterns implements rewrite.CanonicalDialect.
func (Dialect) CanonicalPatterns() []rewrite.Pattern {
	return []rewrite.Pattern{
		rewrite.On(accumulateAddend[arith.AddIOp]), rewrite.On(accumulateAddend[arith.AddFOp]), rewrite.On(writeIntoSlice),
	}
}

// CleanupPatterns are the canonical patterns that undo no lowering, so that they can run beside any.
func CleanupPatterns() []rewrite.Pattern {
	return []rewrite.Pattern{
		rewrite.CanonicalizerOf[CreateMaskOp](), rewrite.CanonicalizerOf[MaskedLoadOp](), rewrite.CanonicalizerOf[MaskedStoreOp](),
		rewrite.CanonicalizerOf[ExpandLoadOp](), rewrite.CanonicalizerOf[CompressStoreOp](),
		rewrite.On(gatherNothing), rewrite.On(scatterNothing), rewrite.On(sliceConstantMask), rewrite.On(mergeTransposes),
	}
}

// accumulateAddend rewrites contract(a, b, 0) + c to contract(a, b, c).
func accumulateAddend[Add ir.View](rw *rewrite.Rewriter, add Add) bool {
	operands := add.Operation().Operands()
	for i, operand := range operands {
		contract, ok := ir.DefinedBy[ContractOp](operand)
		if !ok || contract.KindProp() != CombiningKindAdd {
			continue
		}
		if acc := ir.ConstantOf(contract.Acc()); acc != nil && acc == ir.ZeroOf(contract.Type()) {
			merged := rw.Clone(contract.Op, new(ir.Mapping))
			rw.SetOperand(merged, 2, operands[1-i])
			rw.ReplaceWithOp(add, merged)
			return true
		}
	}
	return false
}

// Accumulate builds the combination of two values. Where a mask is given and is false, the result is acc,
// which should be one of them.
func Accumulate(rw *rewrite.Rewriter, kind CombiningKind, lhs, rhs, mask, acc *ir.Value) *ir.Value {
	return SelectIfMasked(rw, mask, rw.Folded(Combine(rw, kind, lhs, rhs, 0)), acc)
}

// SelectIfMasked builds a select, or returns on if mask is nil.
func SelectIfMasked(site ir.Site, mask, on, off *ir.Value) *ir.Value {
	if mask == nil {
		return on
	}
	return arith.NewSelect(site, mask, on, off).Out()
}

// squeeze builds the elements of v, if it is not nil, in the shape of like, which may be a scalar.
func squeeze(site ir.Site, v *ir.Value, like ir.Type) *ir.Value {
	switch {
	case v == nil:
		return nil
	case ir.Isa[*ir.VectorType](like):
		return NewShapeCast(site, ir.WithElem(like, TypeOf(v).Elem()), v).Out()
	}
	return ExtractAt(site, v, make([]int64, rankOf(v))...)
}

// Canonicalize makes the reduction of one element scalar arithmetic.
func (op ReductionOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if !isSmall(op.Vector(), 1) || op.Acc() == nil && IsMasked(op) || op.Acc() != nil && op.KindProp().ArithKind(op.Type()) == nil {
		return false
	}
	root, mask := Unmask(rw, op)
	mask = squeeze(rw, mask, op.Type())
	result := squeeze(rw, op.Vector(), op.Type())
	if op.Acc() != nil {
		result = SelectIfMasked(rw, mask, rw.Folded(Combine(rw, op.KindProp(), result, op.Acc(), op.Fastmath())), op.Acc())
	}
	rw.Replace(root, result)
	return true
}

// Canonicalize makes a reduction along only unit dimensions elementwise.
func (op MultiReductionOp) Canonicalize(rw *rewrite.Rewriter) bool {
	dims := DimsOf(op.Source().Type())
	if slices.ContainsFunc(op.ReductionDims(), func(d int64) bool { return dims[d] != UnitDim }) || op.KindProp().ArithKind(ir.ElemOf(op.Type())) == nil {
		return false
	}
	root, mask := Unmask(rw, op)
	mask = squeeze(rw, mask, op.Type())
	rw.Replace(root, Accumulate(rw, op.KindProp(), op.Acc(), squeeze(rw, op.Source(), op.Type()), mask, op.Acc()))
	return true
}
