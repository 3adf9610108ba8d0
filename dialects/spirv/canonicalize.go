package spirv

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Canonicalize joins a chain with the chain that gives its base.
func (op AccessChainOp) Canonicalize(rw *rewrite.Rewriter) bool {
	inner, ok := ir.DefinedBy[AccessChainOp](op.BasePtr())
	if ok {
		rw.ReplaceWithOp(op, newAccessChain(rw, op.Type(), inner.BasePtr(), slices.Concat(inner.Indices(), op.Indices())))
	}
	return ok
}

// Canonicalize rewrites !(a == b) to a != b, and the reverse.
func (op LogicalNotOp) Canonicalize(rw *rewrite.Rewriter) bool {
	test := op.Operand().DefiningOp()
	for _, opposites := range [...][2]*ir.OpKind{{&IEqualKind, &INotEqualKind}, {&LogicalEqualKind, &LogicalNotEqualKind}} {
		if test != nil && slices.Contains(opposites[:], test.Kind()) {
			opposite := opposites[1-slices.Index(opposites[:], test.Kind())]
			rw.ReplaceWithOp(op, ir.Begin(rw, opposite).Group(test.Operands()...).FinishInferred())
			return true
		}
	}
	return false
}

// Canonicalize rewrites (x % a) % b to x % b, if b divides a.
func (op UModOp) Canonicalize(rw *rewrite.Rewriter) bool {
	inner, ok := ir.DefinedBy[UModOp](op.Operand1())
	ok = ok && ir.IsZero(evaluate(op.Type(), ir.ConstantOf(inner.Operand2()), ir.ConstantOf(op.Operand2()), apint.URem))
	if ok {
		rw.ReplaceWithOp(op, NewUMod(rw, inner.Operand1(), op.Operand2()))
	}
	return ok
}

// Canonicalize gives (x, 0) for x + 0, and adds constants.
func (op IAddCarryOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if ir.IsZero(ir.ConstantOf(op.Operand2())) {
		rw.ReplaceWithOp(op, NewCompositeConstruct(rw, op.Type(), op.Operands()))
		return true
	}
	return op.evaluateHalves(rw, apint.Add, func(a, b apint.Int) apint.Int { return apint.FromBool(apint.UAddOverflows(a, b)).ZExt(a.Width()) })
}

// Canonicalize gives (0, 0) for x * 0, and multiplies constants.
func (op SMulExtendedOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return op.simplifyProduct(rw, apint.SMulHigh)
}

// Canonicalize gives (0, 0) for x * 0 and (x, 0) for x * 1, and multiplies constants.
func (op UMulExtendedOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if op.simplifyProduct(rw, apint.UMulHigh) {
		return true
	}
	x, byOne := op.Operand1(), ir.IsOne(ir.ConstantOf(op.Operand2()))
	if byOne {
		rw.ReplaceWithOp(op, NewCompositeConstruct(rw, op.Type(), []*ir.Value{x, NewConstantInt(rw, x.Type(), 0).Out()}))
	}
	return byOne
}

func (op extendedOp) simplifyProduct(rw *rewrite.Rewriter, high func(a, b apint.Int) apint.Int) bool {
	if factor := op.Operand(1); ir.IsZero(ir.ConstantOf(factor)) {
		zero := NewConstantInt(rw, factor.Type(), 0).Out()
		rw.ReplaceWithOp(op, NewCompositeConstruct(rw, op.Type(), []*ir.Value{zero, zero}))
		return true
	}
	return op.evaluateHalves(rw, apint.Mul, high)
}

func (op extendedOp) evaluateHalves(rw *rewrite.Rewriter, low, high func(a, b apint.Int) apint.Int) bool {
	t, a, b := op.Operand(0).Type(), ir.ConstantOf(op.Operand(0)), ir.ConstantOf(op.Operand(1))
	first := evaluate(t, a, b, total(low))
	if first == nil {
		return false
	}
	halves := [...]ConstantOp{NewConstant(rw, t, first), NewConstant(rw, t, evaluate(t, a, b, total(high)))}
	pair := NewUndef(rw, op.Type()).Out()
	for i, half := range halves {
		pair = NewCompositeInsert(rw, half.Out(), pair, []int64{int64(i)}).Out()
	}
	rw.Replace(op, pair)
	return true
}

// Canonicalize rewrites `if c { *p = a } else { *p = b }` to `*p = c ? a : b`.
func (op SelectionOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if op.Body().IsEmpty() || len(op.Results()) > 0 {
		return false
	}
	branch, ok := ir.As[BranchConditionalOp](op.HeaderBlock().First())
	if !ok || op.HeaderBlock().Next().Next() != op.MergeBlock().Prev() || branch.TrueTarget() == branch.FalseTarget() {
		return false
	}
	var stores [2]StoreOp
	for i, block := range branch.Successors() {
		stores[i], ok = ir.As[StoreOp](block.First())
		if !ok || len(block.Args()) > 0 || !ir.Is[BranchOp](stores[i].Next()) || block.Successors()[0] != op.MergeBlock() {
			return false
		}
	}
	if stores[0].Ptr() != stores[1].Ptr() || !stores[0].SameShapeAs(stores[1].Op) || !anyScalars.Accepts(stores[0].Value().Type()) {
		return false
	}
	chosen := NewSelect(rw, branch.Condition(), stores[0].Value(), stores[1].Value())
	rw.Clone(stores[0].Op, nil).SetOperand(1, chosen.Out())
	rw.Erase(op)
	return true
}
