package tt

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/ir/rewrite/match"
)

// splatAgain rewrites a rearrangement of splat(x) to splat(x).
func splatAgain(rw *rewrite.Rewriter, op *ir.Op) bool {
	splat, ok := ir.DefinedBy[SplatOp](op.Operand(0))
	if ok {
		rw.ReplaceWithOp(op, NewSplat(rw, op.Type(), splat.Src()))
	}
	return ok
}

// Canonicalize rewrites expand_dims(broadcast(x)) to broadcast(expand_dims(x)), so that broadcasts can merge.
func (op ExpandDimsOp) Canonicalize(rw *rewrite.Rewriter) bool {
	broadcast, ok := ir.DefinedBy[BroadcastOp](op.Src())
	if !ok {
		return splatAgain(rw, op.Op)
	}
	expanded := NewExpandDims(rw, broadcast.Src(), op.Axis())
	rw.Loc = broadcast.Loc()
	rw.ReplaceWithOp(op, NewBroadcast(rw, op.Type(), expanded.Out()))
	return true
}

// Canonicalize merges a broadcast with the splat or broadcast before it.
func (op BroadcastOp) Canonicalize(rw *rewrite.Rewriter) bool {
	inner, ok := ir.DefinedBy[BroadcastOp](op.Src())
	if !ok {
		return splatAgain(rw, op.Op)
	}
	rw.ReplaceWithOp(op, NewBroadcast(rw, op.Type(), inner.Src()))
	return true
}

// Canonicalize merges a reshape with the splat or reshape before it.
func (op ReshapeOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if op.EfficientLayout() {
		return false
	}
	inner, ok := ir.DefinedBy[ReshapeOp](op.Src())
	if !ok {
		return splatAgain(rw, op.Op)
	}
	rw.ReplaceWithOp(op, NewReshape(rw, op.Type(), inner.Src()).SetAllowReorder(op.AllowReorder() || inner.AllowReorder()))
	return true
}

// uniformMask returns the one value of a mask that is a splat constant tensor. The mask may be nil.
func uniformMask(mask *ir.Value) (isTrue, ok bool) {
	if mask == nil || !ir.IsTensor(mask.Type()) {
		return false, false
	}
	value, ok := ir.ConstInt(mask)
	return ok && !value.IsZero(), ok
}

// Canonicalize drops a mask that is all true, and gives `other` for one that is all false.
func (op LoadOp) Canonicalize(rw *rewrite.Rewriter) bool {
	switch isTrue, ok := uniformMask(op.Mask()); {
	case isTrue:
		rw.Modify(op, func() {
			op.SetOperandGroup(2)
			op.SetOperandGroup(1)
		})
	case ok && op.Other() != nil:
		rw.Replace(op, op.Other())
	default:
		return false
	}
	return true
}

// Canonicalize drops a mask that is all true, and erases a store whose mask is all false.
func (op StoreOp) Canonicalize(rw *rewrite.Rewriter) bool {
	isTrue, ok := uniformMask(op.Mask())
	if isTrue {
		rw.Modify(op, func() { op.SetOperandGroup(2) })
	} else if ok {
		rw.Erase(op)
	}
	return ok
}

// Canonicalize implements rewrite.Canonicalizer.
func (op IntToPtrOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, undoPtrToInt, offsetInElements)
}

// undoPtrToInt rewrites int_to_ptr(ptr_to_int(p)) to p, if that has the same type.
func undoPtrToInt(rw *rewrite.Rewriter, op IntToPtrOp) bool {
	var inner PtrToIntOp
	if !match.Def(op.Src(), &inner) || inner.Src().Type() != op.Type() {
		return false
	}
	rw.Replace(op, inner.Src())
	return true
}

// offsetInElements rewrites int_to_ptr(v + bytes) to addptr(int_to_ptr(v), bytes / size), if the size divides them.
func offsetInElements(rw *rewrite.Rewriter, op IntToPtrOp) bool {
	var sum arith.AddIOp
	var bytes apint.Int
	size := ByteSize(elemOf(op.Out()).(*PointerType).pointee)
	if !match.Def(op.Src(), &sum) || !match.Int(sum.Rhs(), &bytes) || bytes.Int64()%size != 0 {
		return false
	}
	base := NewIntToPtr(rw, op.Type(), sum.Lhs()).Out()
	rw.ReplaceWithOp(op, NewAddPtr(rw, base, arith.ConstInt(rw, sum.Type(), bytes.Int64()/size)))
	return true
}
