package vector

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/ub"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// KeepsOrder reports whether the op moves only unit dimensions, so that the elements stay in order.
func (op TransposeOp) KeepsOrder() bool {
	dims := DimsOf(op.Vector().Type())
	return slices.IsSorted(slices.DeleteFunc(slices.Clone(op.Permutation()), func(d int64) bool { return dims[d] == UnitDim }))
}

// Fold removes a transpose that changes nothing.
func (op TransposeOp) Fold(consts []ir.Attr) ir.Folded {
	if op.Vector().Type() == op.Type() && op.KeepsOrder() {
		return ir.FoldTo(op.Vector())
	}
	return ir.FoldToAttr(uniformAs(op.Out(), consts[0]))
}

// Canonicalize merges the transpose into the op that gives its source.
func (op TransposeOp) Canonicalize(rw *rewrite.Rewriter) bool {
	def, order := op.Vector().DefiningOp(), op.Permutation()
	if def == nil || len(order) == 0 {
		return false
	}
	switch def := ir.ViewOf(def).(type) {
	case CreateMaskOp:
		rw.ReplaceWithOp(op, NewCreateMask(rw, op.Type(), shaping.Permute(def.Operands(), order)))
	case ConstantMaskOp:
		rw.ReplaceWithOp(op, NewConstantMask(rw, op.Type(), shaping.Permute(def.MaskDimSizes(), order)))
	case TransposeOp:
		return mergeTransposes(rw, op)
	case FromElementsOp:
		elements, inverse := make([]*ir.Value, len(def.Elements())), shaping.InvertPermutation(order)
		for i, position := range Positions(shapeOf(op.Out())) {
			elements[i] = def.Operand(int(Linearize(shaping.Permute(position, inverse), shapeOf(def.Out()))))
		}
		rw.ReplaceWithOp(op, NewFromElements(rw, op.Type(), elements))
	case ShapeCastOp:
		if !op.KeepsOrder() {
			return false
		}
		rw.ReplaceWithOp(op, NewShapeCast(rw, op.Type(), def.Source()))
	case BroadcastOp:
		return movesOnlyRepeats(order, stretchedDims(def.Source().Type(), def.Type())) && replaceWithBroadcast(rw, op.Op, def.Source())
	default:
		return false
	}
	return true
}

func mergeTransposes(rw *rewrite.Rewriter, op TransposeOp) bool {
	inner, ok := ir.DefinedBy[TransposeOp](op.Vector())
	if ok {
		rw.ReplaceWithOp(op, Transpose(rw, inner.Vector(), shaping.Permute(inner.Permutation(), op.Permutation())))
	}
	return ok
}

// movesOnlyRepeats reports whether a permutation moves only unit dimensions, and none of them past any other kind.
func movesOnlyRepeats(order []int64, dims []Dim) bool {
	for to, from := range order {
		if d := int(from); d != to && !allEqual(dims[min(d, to):max(d, to)+1], UnitDim) {
			return false
		}
	}
	return true
}

// pick returns the operand, and the row of it, that an entry of the mask names.
func (op ShuffleOp) pick(entry int64) (source *ir.Value, row int64) {
	if first := rowCount(op.V1()); entry >= first {
		return op.V2(), entry - first
	}
	return op.V1(), entry
}

func countsFrom(list []int64, first int64) bool {
	for i, n := range list {
		if n != first+int64(i) {
			return false
		}
	}
	return true
}

// Fold gives an operand that is picked whole, and shuffles constants.
func (op ShuffleOp) Fold(consts []ir.Attr) ir.Folded {
	switch {
	case rankOf(op.V1()) == 0:
		return ir.Folded{}
	case op.V1().Type() == op.Type() && countsFrom(op.Mask(), 0):
		return ir.FoldTo(op.V1())
	case op.V2().Type() == op.Type() && countsFrom(op.Mask(), rowCount(op.V1())):
		return ir.FoldTo(op.V2())
	case ub.IsPoison(consts[0]) && ub.IsPoison(consts[1]):
		return ir.FoldToAttr(ub.Poison)
	case rankOf(op.V1()) > 1 || slices.ContainsFunc(consts, func(a ir.Attr) bool { return !ub.IsPoison(a) && !ir.Isa[*ir.DenseAttr](a) }):
		return ir.Folded{}
	}
	// Any value will do for a poison lane.
	filler := consts[slices.IndexFunc(consts, ir.Isa[*ir.DenseAttr])].(*ir.DenseAttr)
	var data []byte
	for _, entry := range op.Mask() {
		source, row := op.pick(entry)
		dense, ok := consts[slices.Index(op.Operands(), source)].(*ir.DenseAttr)
		if !ok || row == PoisonIndex {
			dense, row = filler, 0
		}
		data = append(data, elementBytes(dense, row)...)
	}
	return ir.FoldToAttr(ir.DenseFromBytes(TypeOf(op.Out()), string(data)))
}

// Canonicalize recognises a broadcast or an interleave.
func (op ShuffleOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if scalar := commonScalar(op.V1(), op.V2()); scalar != nil {
		return replaceWithBroadcast(rw, op.Op, scalar)
	}
	if op.interleaves() {
		rw.ReplaceWithOp(op, NewInterleave(rw, op.V1(), op.V2()))
		return true
	}
	if rankOf(op.V1()) == 0 && len(op.Mask()) == 1 {
		source, _ := op.pick(op.Mask()[0])
		return replaceWithBroadcast(rw, op.Op, source)
	}
	return false
}

func (op ShuffleOp) interleaves() bool {
	half := rowCount(op.V1())
	for i, entry := range op.Mask() {
		if entry != int64(i/2)+int64(i%2)*half {
			return false
		}
	}
	return rankOf(op.Out()) == 1 && op.V1().Type() == op.V2().Type() && countOf(op.Out()) == 2*half
}
