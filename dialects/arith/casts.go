package arith

import (
	"cmp"
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// A caster is any op that changes the type of its elements.
type caster struct{ *ir.Op }

// Verify implements ir.Verifier.
func (op caster) Verify() error {
	in, out := op.Operand(0).Type(), op.Type()
	if in == out && op.Kind() == &BitcastKind {
		return nil
	}
	if (ir.IsTensor(in) || ir.IsTensor(out)) && !slices.Equal(ir.ShapeOf(in), ir.ShapeOf(out)) {
		return op.Errorf("failed to verify that input and output have the same tensor dimensions")
	}
	inContainer, from := ir.ContainerOf(in)
	outContainer, to := ir.ContainerOf(out)
	if (inContainer == ir.InRankedMemRef) != (outContainer == ir.InRankedMemRef) || !sameEncoding(in, out) ||
		!canCast(op.Kind(), from, to) {
		return op.Errorf("operand type %v and result type %v are cast incompatible", in, out)
	}
	return nil
}

func sameEncoding(a, b ir.Type) bool {
	x, xRanked := a.(*ir.TensorType)
	y, yRanked := b.(*ir.TensorType)
	return !xRanked || !yRanked || x.Encoding() == y.Encoding()
}

func canCast(kind *ir.OpKind, from, to ir.Type) bool {
	switch kind {
	case &ExtUIKind, &ExtSIKind, &ExtFKind, &ScalingExtFKind:
		return ir.BitWidth(from) < ir.BitWidth(to)
	case &TruncIKind, &TruncFKind, &ScalingTruncFKind:
		return ir.BitWidth(from) > ir.BitWidth(to)
	case &IndexCastKind, &IndexCastUIKind:
		return (from == ir.Index) != (to == ir.Index)
	case &BitcastKind:
		return ir.BitWidth(from) == ir.BitWidth(to)
	}
	return true
}

// foldThrough makes a cast read source directly if there is one, and otherwise tries the constant.
func foldThrough(source *ir.Value, op Evaluator, consts []ir.Attr) ir.Folded {
	cast := op.Operation()
	// In a graph region a cast may be its own operand.
	if source == nil || source == cast.Operand(0) {
		return FoldConstants(op, consts)
	}
	cast.SetOperand(0, source)
	return ir.FoldInPlace(true)
}

// Fold merges two extensions.
func (op ExtUIOp) Fold(consts []ir.Attr) ir.Folded {
	return foldThrough(sourceOf(op.In(), &ExtUIKind), op, consts)
}

// Fold merges two extensions.
func (op ExtSIOp) Fold(consts []ir.Attr) ir.Folded {
	return foldThrough(sourceOf(op.In(), &ExtSIKind), op, consts)
}

// Fold skips an extension whose bits it drops, and merges two truncations.
func (op TruncIOp) Fold(consts []ir.Attr) ir.Folded {
	if source := extended(op.In()); source != nil {
		if source.Type() == op.Type() {
			return ir.FoldTo(source)
		}
		if widthOf(source) > widthOf(op.Out()) {
			return foldThrough(source, op, consts)
		}
	}
	if inner := madeBy(op.In(), &TruncIKind); inner != nil {
		// This op promised nothing about the bits that the inner one dropped.
		op.SetOverflowFlags(op.OverflowFlags() & overflowOf(inner))
		return foldThrough(inner.Operand(0), op, consts)
	}
	return FoldConstants(op, consts)
}

// extended returns x if v is extui(x) or extsi(x), or nil.
func extended(v *ir.Value) *ir.Value { return cmp.Or(sourceOf(v, &ExtUIKind), sourceOf(v, &ExtSIKind)) }

// Fold undoes a truncation if both casts have the contract flag.
func (op ExtFOp) Fold(consts []ir.Attr) ir.Folded {
	inner, ok := ir.DefinedBy[TruncFOp](op.In())
	if ok && inner.In().Type() == op.Type() && op.Fastmath()&inner.Fastmath()&FastMathFlagsContract != 0 {
		return ir.FoldTo(inner.In())
	}
	return foldExactConversion(op.Op, consts)
}

// Fold skips an extension that loses nothing.
func (op TruncFOp) Fold(consts []ir.Attr) ir.Folded {
	if source := sourceOf(op.In(), &ExtFKind); source != nil && includes(FormatOf(op.In()), FormatOf(source)) {
		if source.Type() == op.Type() {
			return ir.FoldTo(source)
		}
		if widthOf(source) > widthOf(op.Out()) {
			return foldThrough(source, op, consts)
		}
	}
	return foldExactConversion(op.Op, consts)
}

// includes reports whether every value of the narrow format is one of the wide format.
func includes(wide, narrow *apfloat.Format) bool {
	return wide.Precision() >= narrow.Precision() &&
		wide.MaxExponent() >= narrow.MaxExponent() && wide.MinExponent() <= narrow.MinExponent() &&
		(wide.HasInf() || !narrow.HasInf()) && (wide.HasNaN() || !narrow.HasNaN()) &&
		(wide.HasNegZero() || !narrow.HasNegZero())
}

// foldExactConversion leaves a value that would be rounded to the target, whose rounding may not be the default.
func foldExactConversion(op *ir.Op, consts []ir.Attr) ir.Folded {
	return ir.FoldToAttr(MapConstants(op.Type(), consts, func(x Bits) (apint.Int, bool) {
		converted, exact := x.Float(op, 0).Convert(FormatOf(op.Out()), apfloat.NearestEven)
		return converted.Bits(), exact
	}))
}

// Fold removes a cast that keeps the type.
func (op BitcastOp) Fold(consts []ir.Attr) ir.Folded {
	return foldIdentity(op.In().Type() == op.Type(), op, consts)
}

// Fold implements ir.Folder.
func (op UIToFPOp) Fold(consts []ir.Attr) ir.Folded { return FoldConstants(op, consts) }

// Fold implements ir.Folder.
func (op SIToFPOp) Fold(consts []ir.Attr) ir.Folded { return FoldConstants(op, consts) }

// Fold implements ir.Folder.
func (op FPToUIOp) Fold(consts []ir.Attr) ir.Folded { return FoldConstants(op, consts) }

// Fold implements ir.Folder.
func (op FPToSIOp) Fold(consts []ir.Attr) ir.Folded { return FoldConstants(op, consts) }

// Fold implements ir.Folder.
func (op IndexCastOp) Fold(consts []ir.Attr) ir.Folded { return FoldConstants(op, consts) }

// Fold implements ir.Folder.
func (op IndexCastUIOp) Fold(consts []ir.Attr) ir.Folded { return FoldConstants(op, consts) }

// recast replaces a cast with one of that kind from source, if there is a source.
func recast(rw *rewrite.Rewriter, op *ir.Op, kind *ir.OpKind, source *ir.Value) bool {
	if source != nil {
		rw.Replace(op, newCast(rw, kind, op.Type(), source))
	}
	return source != nil
}

func newCast(site ir.Site, kind *ir.OpKind, t ir.Type, in *ir.Value) *ir.Value {
	return ir.Begin(site, kind).Returns(t).Group(in).Finish().Out()
}

// Canonicalize rewrites extsi(extui(x)) to extui(x).
func (op ExtSIOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return recast(rw, op.Op, &ExtUIKind, sourceOf(op.In(), &ExtUIKind))
}

// Canonicalize merges two casts.
func (op BitcastOp) Canonicalize(rw *rewrite.Rewriter) bool {
	source := sourceOf(op.In(), &BitcastKind)
	return source != op.In() && recast(rw, op.Op, &BitcastKind, source)
}

// Canonicalize rewrites trunci(ext(x)) to a shorter ext(x), and a signed shift to an unsigned one if just the bits in
// which they differ are dropped.
func (op TruncIOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if source := extended(op.In()); source != nil && widthOf(source) < widthOf(op.Out()) {
		return recast(rw, op.Op, op.In().DefiningOp().Kind(), source)
	}
	shift, ok := ir.DefinedBy[ShRSIOp](op.In())
	if !ok {
		return false
	}
	amount, ok := ir.ConstInt(shift.Rhs())
	if !ok || amount != apint.New(amount.Width(), int64(widthOf(op.In())-widthOf(op.Out()))) {
		return false
	}
	unsigned := NewShRUI(rw, shift.Lhs(), ConstBits(rw, shift.Type(), amount)).SetIsExact(shift.IsExact())
	// The dropped bits are now zeros, which nsw would not allow above a set bit.
	rw.ReplaceWithOp(op, NewTruncI(rw, op.Type(), unsigned.Out()).SetOverflowFlags(op.OverflowFlags()&^IntegerOverflowFlagsNsw))
	return true
}

// Canonicalize converts an integer straight to the narrow type, unless rounding twice could give another value.
func (op TruncFOp) Canonicalize(rw *rewrite.Rewriter) bool {
	source := cmp.Or(sourceOf(op.In(), &SIToFPKind), sourceOf(op.In(), &UIToFPKind))
	if source == nil || op.HasRoundingmode() {
		return false
	}
	kind, wide, narrow := op.In().DefiningOp().Kind(), FormatOf(op.In()), FormatOf(op.Out())
	// An integer that the wide type rounds is harmless if it overflows the narrow type either way.
	harmless := wide.HasInf() && narrow.MaxExponent() < min(wide.Precision(), wide.MaxExponent())
	return (harmless || holdsInts(wide, widthOf(source), kind == &SIToFPKind)) && recast(rw, op.Op, kind, source)
}

// holdsInts reports whether the format has every integer of that width.
func holdsInts(format *apfloat.Format, width int, signed bool) bool {
	digits := width
	if signed {
		digits--
	}
	return format.HasZero() && digits <= format.Precision() && width <= format.MaxExponent()
}

// Canonicalize removes a round trip that loses nothing, and an extension by sign.
func (op IndexCastOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return simplifyIndexCast(rw, op.Op, &ExtSIKind)
}

// Canonicalize removes a round trip that loses nothing, and an extension with zeros.
func (op IndexCastUIOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return simplifyIndexCast(rw, op.Op, &ExtUIKind)
}

func simplifyIndexCast(rw *rewrite.Rewriter, op *ir.Op, extension *ir.OpKind) bool {
	in := op.Operand(0)
	if source := sourceOf(in, op.Kind()); source != nil && source.Type() == op.Type() && widthOf(in) >= widthOf(source) {
		rw.Replace(op, source)
		return true
	}
	return recast(rw, op, op.Kind(), sourceOf(in, extension))
}
