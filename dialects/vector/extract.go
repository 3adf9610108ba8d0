package vector

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/ub"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Fold reads a part of a constant, or goes to where the part comes from.
func (op ExtractOp) Fold(consts []ir.Attr) ir.Folded { return op.FoldAlong(nil, consts) }

// FoldAlong implements rewrite.ChainFolder.
func (op ExtractOp) FoldAlong(chains *rewrite.Chains, consts []ir.Attr) ir.Folded {
	if op.Source().Type() == op.Type() {
		return ir.FoldTo(op.Source())
	}
	if ub.IsPoison(consts[0]) {
		return ir.FoldToAttr(consts[0])
	}
	changed := foldPosition(op.Op, op.StaticPosition(), op.Source(), consts)
	position, shape := op.StaticPosition(), shapeOf(op.Source())
	dense, isDense := consts[0].(*ir.DenseAttr)
	switch {
	case slices.Contains(position, PoisonIndex):
		return ir.FoldToAttr(ub.Poison)
	case isDense && dense.IsSplat():
		return ir.FoldToAttr(boxAt(nil, shape).cutFrom(dense, op.Type()))
	case isDense && isKnown(position) && isFixed(dense.Type()):
		return ir.FoldToAttr(boxAt(position, shape).cutFrom(dense, op.Type()))
	}
	folded := op.foldRepetition()
	if !folded.Happened() && isKnown(position) {
		folded = op.foldProducer(chains, position)
	}
	if folded.Happened() {
		return folded
	}
	return ir.FoldInPlace(changed)
}

// redirect folds the op to the part of another vector at a position, which must be of the op's type.
func (op ExtractOp) redirect(source *ir.Value, position []ir.Mixed) ir.Folded {
	switch {
	case source.Type() == op.Type():
		return ir.FoldTo(source)
	case !isVector(source) || source == op.Source() && slices.Equal(position, op.Position()):
		return ir.Folded{}
	case len(position) > rankOf(source) || partType(source, len(position)) != op.Type():
		return ir.Folded{}
	}
	op.SetOperand(0, source)
	setPosition(op.Op, position)
	return ir.FoldInPlace(true)
}

func (op ExtractOp) redirectTo(source *ir.Value, position []int64) ir.Folded {
	return op.redirect(source, ir.MixedInts(position...))
}

func (op ExtractOp) foldRepetition() ir.Folded {
	input := repeatedValue(op.Source())
	if input == nil || rankOf(op.Out()) > rankOf(input) {
		return ir.Folded{}
	}
	position := op.Position()[rankOf(op.Source())-rankOf(input):]
	for d, dim := range DimsOf(input.Type())[:len(position)] {
		if dim == UnitDim {
			position[d] = ir.MixedInt(0)
		}
	}
	return op.redirect(input, position)
}

func (op ExtractOp) foldProducer(chains *rewrite.Chains, position []int64) ir.Folded {
	def := op.Source().DefiningOp()
	if def == nil {
		return ir.Folded{}
	}
	switch def := ir.ViewOf(def).(type) {
	case ExtractOp:
		if isKnown(def.StaticPosition()) {
			return op.redirectTo(def.Source(), slices.Concat(def.StaticPosition(), position))
		}
	case InsertOp, TransposeOp:
		return op.foldInserts(chains, position)
	case ShuffleOp:
		if rankOf(def.Out()) == 1 && len(position) == 1 {
			source, row := def.pick(def.Mask()[position[0]])
			return op.redirectTo(source, []int64{row}[:rankOf(source)])
		}
	case ShapeCastOp:
		return op.foldShapeCast(def.Source(), position)
	case ExtractStridedSliceOp:
		moved := def.box().offsets[:len(position)]
		for d := range moved {
			moved[d] += position[d]
		}
		return op.redirectTo(def.Source(), moved)
	case InsertStridedSliceOp:
		return op.foldInsertedSlices(chains, boxAt(position, shapeOf(op.Source())))
	case FromElementsOp:
		if !isVector(op.Out()) {
			return ir.FoldTo(def.Operand(int(Linearize(position, shapeOf(def.Out())))))
		}
	}
	return ir.Folded{}
}

// foldInserts follows the extracted part back through transposes, and through inserts that miss it or hold it.
func (op ExtractOp) foldInserts(chains *rewrite.Chains, position []int64) ir.Folded {
	// A negative entry stands for a whole dimension of the result.
	var whole []int64
	for d := range int64(rankOf(op.Out())) {
		whole = append(whole, -2-d)
	}
	source, at := op.Source(), slices.Concat(position, whole)
	for range maxChain {
		if transpose, ok := ir.DefinedBy[TransposeOp](source); ok {
			source, at = transpose.Vector(), shaping.Permute(at, shaping.InvertPermutation(transpose.Permutation()))
			continue
		}
		insert, ok := ir.DefinedBy[InsertOp](source)
		if !ok {
			break
		}
		inserted := insert.StaticPosition()
		if differ(inserted, at) {
			source = chains.Skip(&inserts, insert.Dest(), rewrite.PartAt(make([]rewrite.Span, 0, 4), at))
			continue
		}
		if !isKnown(inserted) || !isKnown(at[:len(inserted)]) {
			return ir.Folded{}
		}
		source, at = insert.ValueToStore(), at[len(inserted):]
		break
	}
	if length := len(at) - len(whole); slices.Equal(at[length:], whole) {
		return op.redirectTo(source, at[:length])
	}
	return ir.Folded{}
}

// differ reports whether a position and one at least as long have different known entries in some dimension.
func differ(a, b []int64) bool {
	for d := range a {
		if a[d] >= 0 && b[d] >= 0 && a[d] != b[d] {
			return true
		}
	}
	return false
}

func (op ExtractOp) foldShapeCast(source *ir.Value, position []int64) ir.Folded {
	length := rankOf(source) - rankOf(op.Out())
	if length < 0 || hasInnerScalable(source, length) || hasInnerScalable(op.Source(), len(position)) {
		return ir.Folded{}
	}
	flat := Linearize(position, shapeOf(op.Source())[:len(position)])
	return op.redirectTo(source, Delinearize(flat, shapeOf(source)[:length]))
}

// hasInnerScalable reports whether row-major numbers within the first dimensions of v depend on vscale.
func hasInnerScalable(v *ir.Value, length int) bool {
	return length > 1 && TypeOf(v).IsScalable() && slices.Contains(TypeOf(v).ScalableDims()[1:length], true)
}

func (op ExtractOp) foldInsertedSlices(chains *rewrite.Chains, wanted box) ir.Folded {
	part, offsets := findInserted(chains, op.Source(), wanted)
	if part == nil || rankOf(part) < rankOf(op.Out()) {
		return ir.Folded{}
	}
	return op.redirectTo(part, offsets[:len(offsets)-rankOf(op.Out())])
}

// Canonicalize builds the extracted part directly, where the source is a repetition, a mask, a cast or a list.
func (op ExtractOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return isVector(op.Out()) &&
		rewrite.FirstOf(rw, op, extractFromRepetition, extractFromCreateMask, extractWholeShapeCast, extractFromElements)
}

func extractFromRepetition(rw *rewrite.Rewriter, op ExtractOp) bool {
	input := repeatedValue(op.Source())
	return input != nil && replaceWithBroadcast(rw, op.Op, input)
}

func extractFromCreateMask(rw *rewrite.Rewriter, op ExtractOp) bool {
	mask, ok := ir.DefinedBy[CreateMaskOp](op.Source())
	if !ok {
		return false
	}
	outside, inside := IsAllFalse(mask.Out()), true
	dims := DimsOf(mask.Type())
	for d, index := range op.StaticPosition() {
		bound, known := ir.ConstInt64(mask.Operand(d))
		outside = outside || known && index >= bound && index != ir.Dynamic
		inside = inside && known && (index != ir.Dynamic || bound >= dims[d].Size && !dims[d].Scalable)
	}
	switch {
	case outside:
		replaceWithConstant(rw, op.Op, ir.ZeroOf(op.Type()))
	case inside:
		rw.ReplaceWithOp(op, NewCreateMask(rw, op.Type(), mask.Operands()[len(op.StaticPosition()):]))
	}
	return outside || inside
}

func extractWholeShapeCast(rw *rewrite.Rewriter, op ExtractOp) bool {
	cast, ok := ir.DefinedBy[ShapeCastOp](op.Source())
	if ok = ok && sameCount(cast.Source(), op.Out()); ok {
		rw.ReplaceWithOp(op, NewShapeCast(rw, op.Type(), cast.Source()))
	}
	return ok
}

func extractFromElements(rw *rewrite.Rewriter, op ExtractOp) bool {
	list, ok := ir.DefinedBy[FromElementsOp](op.Source())
	if ok = ok && isKnown(op.StaticPosition()); ok {
		first := Linearize(op.StaticPosition(), shapeOf(list.Out()))
		rw.ReplaceWithOp(op, NewFromElements(rw, op.Type(), list.Elements()[first:][:countOf(op.Out())]))
	}
	return ok
}
