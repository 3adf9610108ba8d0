package memref

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Canonicalize makes constant sizes static, and erases a buffer that is never read.
func (op allocation) Canonicalize(rw *rewrite.Rewriter) bool {
	t := TypeOf(op.Out())
	shape, sizes, changed := shaping.FoldShape(t.Shape(), op.OperandGroup(0))
	if !changed {
		return eraseIfUnread(rw, op.Op)
	}
	static := ir.Begin(rw, op.Kind()).Returns(t.WithShape(shape)).Group(sizes...).Group(op.OperandGroup(1)...).Prop(0, op.Prop(0)).Finish()
	replaceWithCast(rw, op, static)
	return true
}

func replaceWithCast(rw *rewrite.Rewriter, op, with ir.View) {
	rw.ReplaceWithOp(op, NewCast(rw, op.Operation().Type(), with.Operation().Out()))
}

// Canonicalize erases a buffer that is never read.
func (op ReallocOp) Canonicalize(rw *rewrite.Rewriter) bool { return eraseIfUnread(rw, op.Op) }

func eraseIfUnread(rw *rewrite.Rewriter, alloc *ir.Op) bool {
	for use := range alloc.Out().Uses() {
		if user := use.Owner(); !ir.Is[DeallocOp](user) && (!ir.Is[StoreOp](user) || use.Index() == 0) {
			return false
		}
	}
	for user := range alloc.Out().Users() {
		if ir.Is[ReallocOp](alloc) && ir.Is[DeallocOp](user) {
			// The old buffer must still be freed.
			rw.SetOperand(user, 0, alloc.Operand(0))
		} else {
			rw.Erase(user)
		}
	}
	rw.Erase(alloc)
	return true
}

// Canonicalize implements rewrite.Canonicalizer.
func (op AllocaScopeOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, inlineScope, hoistAllocas)
}

// endsRegion reports whether nothing but a terminator can run after op in its region.
func endsRegion(op *ir.Op) bool {
	return op.Next() == op.Block().Terminator() && op.Block().Region().HasOneBlock()
}

// inlineScope removes a scope that allocates nothing, or that ends where another does.
func inlineScope(rw *rewrite.Rewriter, op AllocaScopeOp) bool {
	mayAllocate := ir.WalkPre(op.Op, func(inner *ir.Op) ir.WalkAction {
		switch {
		case ir.Is[AllocaOp](inner) || !inner.Has(ir.RecursiveEffects) && ir.EffectsOf(inner)&ir.UnknownEffect != 0:
			return ir.Stop
		case inner != op.Op && inner.Has(ir.AllocationScope):
			return ir.Skip
		}
		return ir.Advance
	})
	if mayAllocate && (!op.Parent().Has(ir.AllocationScope) || !endsRegion(op.Op)) {
		return false
	}
	rw.ReplaceWithBody(op, op.Body())
	return true
}

// hoistAllocas moves allocations up to the next scope, if that ends when this one does.
func hoistAllocas(rw *rewrite.Rewriter, op AllocaScopeOp) bool {
	outermost, region := op.Op, (*ir.Region)(nil)
	for ; outermost.Parent() != nil && endsRegion(outermost) && !outermost.Parent().Has(ir.AllocationScope); outermost = outermost.Parent() {
		region = outermost.Block().Region()
	}
	if region == nil || outermost.Parent() == nil || !endsRegion(outermost) {
		return false
	}
	allocas := slices.DeleteFunc(ir.Collect[AllocaOp](op.Op), func(alloca AllocaOp) bool {
		return slices.ContainsFunc(alloca.Operands(), region.Defines)
	})
	for _, alloca := range allocas {
		rw.Move(alloca, ir.Before(outermost))
	}
	return len(allocas) > 0
}
