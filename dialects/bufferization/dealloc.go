package bufferization

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// InferTypes implements ir.TypeInferrer.
func (op DeallocOp) InferTypes() ([]ir.Type, error) {
	return slices.Repeat([]ir.Type{ir.I1}, len(op.Retained())), nil
}

// SetFreed is the end of a pattern: it changes the buffers and their conditions, and reports whether they differ.
func (op DeallocOp) SetFreed(rw *rewrite.Rewriter, memrefs, conditions []*ir.Value) bool {
	if slices.Equal(memrefs, op.Memrefs()) && slices.Equal(conditions, op.Conditions()) {
		return false
	}
	rw.Modify(op, func() {
		op.SetOperandGroup(0, memrefs...)
		op.SetOperandGroup(1, conditions...)
	})
	return true
}

// KeepFreed is SetFreed with the buffers that keep accepts. It asks in order.
func (op DeallocOp) KeepFreed(rw *rewrite.Rewriter, keep func(buffer, condition *ir.Value) bool) bool {
	var memrefs, conditions []*ir.Value
	for i, buffer := range op.Memrefs() {
		if condition := op.Conditions()[i]; keep(buffer, condition) {
			memrefs, conditions = append(memrefs, buffer), append(conditions, condition)
		}
	}
	return op.SetFreed(rw, memrefs, conditions)
}

// Canonicalize implements rewrite.Canonicalizer.
func (op DeallocOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, mergeFreed, mergeRetained, eraseIdle, dropNeverFreed, freeAllocationItself, dropUnusedAllocations)
}

// mergeFreed lists each buffer once, under any of its conditions.
func mergeFreed(rw *rewrite.Rewriter, op DeallocOp) bool {
	if len(op.Memrefs()) < 2 {
		return false
	}
	var memrefs, conditions []*ir.Value
	var position ir.Table[ir.Value, int]
	for i, buffer := range op.Memrefs() {
		condition := op.Conditions()[i]
		if at := position.Find(buffer); at == nil {
			position.Set(buffer, len(memrefs))
			memrefs, conditions = append(memrefs, buffer), append(conditions, condition)
		} else if conditions[*at] != condition {
			conditions[*at] = arith.NewOrI(rw, conditions[*at], condition).Out()
		}
	}
	return op.SetFreed(rw, memrefs, conditions)
}

// mergeRetained retains each buffer once.
func mergeRetained(rw *rewrite.Rewriter, op DeallocOp) bool {
	if len(op.Retained()) < 2 {
		return false
	}
	var retained []*ir.Value
	var position ir.Table[ir.Value, int]
	for _, buffer := range op.Retained() {
		if !position.Has(buffer) {
			position.Set(buffer, len(retained))
			retained = append(retained, buffer)
		}
	}
	if len(retained) == len(op.Retained()) {
		return false
	}
	merged := NewDealloc(rw, op.Memrefs(), op.Conditions(), retained)
	results := make([]*ir.Value, len(op.Retained()))
	for i, buffer := range op.Retained() {
		results[i] = merged.Results()[position.Get(buffer)]
	}
	rw.Replace(op, results...)
	return true
}

// eraseIdle erases an op that frees nothing, and so passes on no ownership.
func eraseIdle(rw *rewrite.Rewriter, op DeallocOp) bool {
	if len(op.Memrefs()) > 0 {
		return false
	}
	rw.Replace(op, slices.Repeat([]*ir.Value{arith.ConstBool(rw, false)}, len(op.Results()))...)
	return true
}

func dropNeverFreed(rw *rewrite.Rewriter, op DeallocOp) bool {
	return op.KeepFreed(rw, func(_, condition *ir.Value) bool { return !ir.IsZero(ir.ConstantOf(condition)) })
}

// freeAllocationItself rewrites dealloc(base(alloc)) to dealloc(alloc).
func freeAllocationItself(rw *rewrite.Rewriter, op DeallocOp) bool {
	memrefs := slices.Clone(op.Memrefs())
	for i, buffer := range memrefs {
		if base, ok := ir.DefinedBy[memref.ExtractStridedMetadataOp](buffer); ok && IsAllocation(base.Source()) {
			memrefs[i] = base.Source()
		}
	}
	return op.SetFreed(rw, memrefs, slices.Clone(op.Conditions()))
}

// dropUnusedAllocations erases each allocation whose only use is to be freed here.
func dropUnusedAllocations(rw *rewrite.Rewriter, op DeallocOp) bool {
	var unused []*ir.Op
	changed := op.KeepFreed(rw, func(buffer, _ *ir.Value) bool {
		def := buffer.DefiningOp()
		if !buffer.HasOneUse() || !IsAllocation(buffer) || ir.EffectsOf(def) != ir.Allocate || len(def.Results()) != 1 {
			return true
		}
		unused = append(unused, def)
		return false
	})
	for _, allocation := range unused {
		rw.Erase(allocation)
	}
	return changed
}
