package spirv

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// Fold implements ir.Folder.
func (op ConstantOp) Fold([]ir.Attr) ir.Folded { return ir.FoldToAttr(op.Value()) }

// Fold chooses between equal values, and by a constant condition.
func (op SelectOp) Fold(consts []ir.Attr) ir.Folded {
	switch {
	case isWrapped(op.Op):
		return ir.Folded{}
	case op.TrueValue() == op.FalseValue() || isAllOnes(consts[0]):
		return ir.FoldTo(op.TrueValue())
	case ir.IsZero(consts[0]):
		return ir.FoldTo(op.FalseValue())
	}
	if slices.ContainsFunc(consts, func(a ir.Attr) bool { return !ir.Isa[*ir.DenseAttr](a) }) {
		return ir.Folded{}
	}
	chosen := make([]ir.Attr, components(op.Type()))
	for i := range int64(len(chosen)) {
		from := 2 - consts[0].(*ir.DenseAttr).Int(i).Uint64()
		chosen[i] = consts[from].(*ir.DenseAttr).Element(i)
	}
	return ir.FoldToAttr(ir.Dense(op.Type().(ir.Shaped), chosen...))
}

// Fold turns bitcast(bitcast(x)) into x, or into one cast.
func (op BitcastOp) Fold([]ir.Attr) ir.Folded {
	source := op.Operand()
	if inner, ok := ir.DefinedBy[BitcastOp](source); ok && source.Type() != op.Type() {
		source = inner.Operand()
	}
	if source.Type() == op.Type() {
		return ir.FoldTo(source)
	}
	changed := source != op.Operand()
	if changed {
		op.SetOperand(0, source)
	}
	return ir.FoldInPlace(changed)
}

// Fold finds the part in the op that put it there, or in a constant.
func (op CompositeExtractOp) Fold([]ir.Attr) ir.Folded {
	if isWrapped(op.Op) {
		return ir.Folded{}
	}
	path, source := op.Indices(), op.Composite()
	for insert, ok := ir.DefinedBy[CompositeInsertOp](source); ok; insert, ok = ir.DefinedBy[CompositeInsertOp](source) {
		written := insert.Indices()
		if shared := min(len(path), len(written)); slices.Equal(path[:shared], written[:shared]) {
			// If one path only begins the other, the insertion changes the part but does not give it.
			return operandIf(len(path) == len(written), insert.Op, 0)
		}
		source = insert.Composite()
	}
	if construct, ok := ir.DefinedBy[CompositeConstructOp](source); ok {
		return operandIf(len(path) == 1 && int64(len(construct.Operands())) == NumElements(source.Type()), construct.Op, int(path[0]))
	}
	return ir.FoldToAttr(constantPart(ir.ConstantOf(op.Composite()), source.Type(), path))
}

// constantPart returns the constant at a path into a constant of type t, or nil.
func constantPart(constant ir.Attr, t ir.Type, path []int64) ir.Attr {
	if len(path) == 0 {
		return constant
	}
	switch constant := constant.(type) {
	case *ir.ArrayAttr:
		if items := constant.Items(); path[0] < int64(len(items)) {
			return constantPart(items[path[0]], ElementType(t, path[0]), path[1:])
		}
	case *ir.DenseAttr:
		var flat int64
		for _, i := range path {
			flat, t = flat*max(0, NumElements(t))+i, ElementType(t, i)
		}
		if !IsComposite(t) && flat < constant.Len() {
			return constant.Element(flat)
		}
	}
	return nil
}
