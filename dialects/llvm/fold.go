package llvm

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Fold implements ir.Folder.
func (op ConstantOp) Fold([]ir.Attr) ir.Folded {
	if number, ok := op.Value().(*ir.FloatAttr); ok && IsVector(op.Type()) {
		return ir.FoldToAttr(ir.Uniform(op.Type(), number))
	}
	return ir.FoldToAttr(op.Value())
}

// Fold implements ir.Folder.
func (op AddressOfOp) Fold([]ir.Attr) ir.Folded { return ir.FoldToAttr(op.Prop(0)) }

// Fold implements ir.Folder.
func (op BlockAddressOp) Fold([]ir.Attr) ir.Folded { return ir.FoldToAttr(op.Prop(0)) }

// Fold implements ir.Folder.
func (UndefOp) Fold([]ir.Attr) ir.Folded { return ir.FoldToAttr(Undef.New()) }

// Fold implements ir.Folder.
func (PoisonOp) Fold([]ir.Attr) ir.Folded { return ir.FoldToAttr(Poison.New()) }

// Fold implements ir.Folder.
func (op ZeroOp) Fold([]ir.Attr) ir.Folded {
	if zero := ir.ZeroOf(op.Type()); zero != nil {
		return ir.FoldToAttr(zero)
	}
	return ir.FoldToAttr(Zero.New())
}

// Fold implements ir.Folder.
func (op DSOLocalEquivalentOp) Fold([]ir.Attr) ir.Folded {
	return ir.FoldToAttr(LocalEquivalent.New(op.Prop(0)))
}

func foldInts(op *ir.Op, consts []ir.Attr, compute func(a, b apint.Int) (apint.Int, bool)) ir.Folded {
	a, aKnown := consts[0].(*ir.IntegerAttr)
	b, bKnown := consts[1].(*ir.IntegerAttr)
	if aKnown && bKnown {
		if result, ok := compute(a.Value, b.Value); ok {
			return ir.FoldToAttr(ir.IntegerOf(op.Type(), result))
		}
	}
	return ir.Folded{}
}

// Fold implements ir.Folder.
func (op ShlOp) Fold(consts []ir.Attr) ir.Folded { return foldInts(op.Op, consts, apint.Shl) }

// Fold implements ir.Folder.
func (op OrOp) Fold(consts []ir.Attr) ir.Folded {
	return foldInts(op.Op, consts, func(a, b apint.Int) (apint.Int, bool) { return apint.Or(a, b), true })
}

// Fold implements ir.Folder.
func (op ZExtOp) Fold(consts []ir.Attr) ir.Folded {
	if n, known := consts[0].(*ir.IntegerAttr); known {
		return ir.FoldToAttr(ir.IntegerOf(op.Type(), n.Value.ZExt(ir.BitWidth(op.Type()))))
	}
	return ir.Folded{}
}

// isSafeDivisor reports whether dividing by v cannot trap.
func isSafeDivisor(v *ir.Value, signed bool) bool {
	n, known := ir.ConstInt(v)
	return known && !n.IsZero() && (!signed || !n.IsAllOnes())
}

// IsSpeculatable implements ir.ConditionallySpeculatable.
func (op SDivOp) IsSpeculatable() bool { return isSafeDivisor(op.Rhs(), true) }

// IsSpeculatable implements ir.ConditionallySpeculatable.
func (op UDivOp) IsSpeculatable() bool { return isSafeDivisor(op.Rhs(), false) }

// IsSpeculatable implements ir.ConditionallySpeculatable.
func (op SRemOp) IsSpeculatable() bool { return isSafeDivisor(op.Rhs(), true) }

// IsSpeculatable implements ir.ConditionallySpeculatable.
func (op URemOp) IsSpeculatable() bool { return isSafeDivisor(op.Rhs(), false) }

// Fold decides x == x, and that a stack slot is not null.
func (op ICmpOp) Fold(consts []ir.Attr) ir.Folded {
	predicate := op.Predicate()
	if predicate != IntPredicateEQ && predicate != IntPredicateNE {
		return ir.Folded{}
	}
	isSlot := func(v *ir.Value) bool { return v.Type() == ir.Type(Ptr) && ir.Is[AllocaOp](v.DefiningOp()) }
	equal := op.Lhs() == op.Rhs()
	if equal || isSlot(op.Lhs()) && Zero.Accepts(consts[1]) || isSlot(op.Rhs()) && Zero.Accepts(consts[0]) {
		return ir.FoldToAttr(ir.Uniform(op.Type(), ir.Bool(equal == (predicate == IntPredicateEQ))))
	}
	return ir.Folded{}
}

// foldCastChain rewrites cast(cast(x)) to cast(x), and a cast to x's own type to x.
func foldCastChain(op *ir.Op) ir.Folded {
	if op.Operand(0).Type() == op.Type() {
		return ir.FoldTo(op.Operand(0))
	}
	inner := op.Operand(0).DefiningOp()
	if inner == nil || inner == op || inner.Kind() != op.Kind() {
		return ir.Folded{}
	}
	if inner.Operand(0).Type() == op.Type() {
		return ir.FoldTo(inner.Operand(0))
	}
	op.SetOperand(0, inner.Operand(0))
	return ir.FoldInPlace(true)
}

// Fold implements ir.Folder.
func (op BitcastOp) Fold([]ir.Attr) ir.Folded { return foldCastChain(op.Op) }

// Fold implements ir.Folder.
func (op AddrSpaceCastOp) Fold([]ir.Attr) ir.Folded { return foldCastChain(op.Op) }

// Fold drops a lone zero index, and moves small constant indices into the op.
func (op GEPOp) Fold([]ir.Attr) ir.Folded {
	indices, changed := op.Indices(), false
	for i, index := range indices {
		if index.Value == nil {
			continue
		}
		if n, ok := ir.ConstInt64(index.Value); ok && n >= -maxConstantIndex && n < maxConstantIndex {
			indices[i], changed = ir.MixedInt(n), true
		}
	}
	if len(indices) == 1 && indices[0] == ir.MixedInt(0) && op.Base().Type() == op.Type() {
		return ir.FoldTo(op.Base())
	}
	if changed {
		raw, dynamic := splitIndices(indices)
		op.SetRawConstantIndices(raw).SetOperandGroup(1, dynamic...)
	}
	return ir.FoldInPlace(changed)
}

// Fold drops a shuffle that picks the only element of a vector.
func (op ShuffleVectorOp) Fold([]ir.Attr) ir.Folded {
	if op.V1().Type() == op.Type() && !IsScalable(op.Type()) && slices.Equal(op.Mask(), []int64{0}) {
		return ir.FoldTo(op.V1())
	}
	return ir.Folded{}
}

var insertions = rewrite.Chain{Link: func(op *ir.Op, buffer []rewrite.Span) (*ir.Value, rewrite.Part) {
	if insert, ok := ir.As[InsertValueOp](op); ok && isOrdered(insert) {
		return insert.Container(), rewrite.PartAt(buffer, insert.Position())
	}
	return nil, rewrite.Part{}
}}

// Fold looks through other extractions, constants and insertions.
func (op ExtractValueOp) Fold(consts []ir.Attr) ir.Folded { return op.FoldAlong(nil, consts) }

// FoldAlong implements rewrite.ChainFolder.
func (op ExtractValueOp) FoldAlong(chains *rewrite.Chains, consts []ir.Attr) ir.Folded {
	container, position := op.Container(), op.Position()
	if outer, ok := ir.DefinedBy[ExtractValueOp](container); ok && outer != op {
		op.SetPosition(slices.Concat(outer.Position(), position)).SetOperand(0, outer.Container())
		return ir.FoldInPlace(true)
	}
	if member := consts[0]; member != nil {
		for _, i := range position {
			member = constantMember(member, i)
		}
		return ir.FoldToAttr(member)
	}
	for source := container; ; {
		insert, ok := ir.DefinedBy[InsertValueOp](source)
		if !ok || !isOrdered(insert) {
			break
		}
		written := insert.Position()
		if shared := min(len(written), len(position)); !slices.Equal(written[:shared], position[:shared]) {
			source = chains.Skip(&insertions, insert.Container(), rewrite.PartAt(make([]rewrite.Span, 0, 4), position))
			if len(position) == len(op.Position()) {
				container = source
			}
		} else if len(written) > len(position) || len(written) == 0 {
			break
		} else if source, position = insert.Value(), position[shared:]; len(position) == 0 {
			return ir.FoldTo(source)
		}
	}
	if container == op.Container() {
		return ir.Folded{}
	}
	op.SetOperand(0, container)
	return ir.FoldInPlace(true)
}

// isOrdered rules out the cycles that a graph region allows: an insertion must come after what it uses in its block.
func isOrdered(insert InsertValueOp) bool {
	source := insert.Container().DefiningOp()
	return source == nil || source.Block() != insert.Block() || source.IsBefore(insert.Op)
}

func constantMember(a ir.Attr, i int64) ir.Attr {
	switch a := a.(type) {
	case *ir.DenseAttr:
		if len(a.ShapedType().Shape()) == 1 && i < a.Len() {
			return a.Element(i)
		}
	case *ir.ArrayAttr:
		if i < int64(len(a.Items())) {
			return a.Items()[i]
		}
	}
	if Zero.Accepts(a) || Undef.Accepts(a) || Poison.Accepts(a) {
		return a
	}
	return nil
}
