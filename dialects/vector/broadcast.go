package vector

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

func foldSameType(op *ir.Op) ir.Folded {
	if source := op.Operand(0); source.Type() == op.Type() {
		return ir.FoldTo(source)
	}
	return ir.Folded{}
}

// foldSource makes an op read another first operand.
func foldSource(op *ir.Op, source *ir.Value) ir.Folded {
	changed := source != op.Operand(0)
	op.SetOperand(0, source)
	return ir.FoldInPlace(changed)
}

func replaceWithConstant(rw *rewrite.Rewriter, op *ir.Op, value ir.TypedAttr) {
	rw.Replace(op, arith.Const(rw, value))
}

// replaceWithBroadcast does so if source can be broadcast to the op's type.
func replaceWithBroadcast(rw *rewrite.Rewriter, op *ir.Op, source *ir.Value) bool {
	ok := CanBroadcast(source.Type(), TypeOf(op.Out()))
	if ok {
		rw.ReplaceWithOp(op, NewBroadcast(rw, op.Type(), source))
	}
	return ok
}

// repeatedValue returns the source of a broadcast, or of a shape cast that only adds leading dimensions; or nil.
func repeatedValue(v *ir.Value) *ir.Value {
	if broadcast, ok := ir.DefinedBy[BroadcastOp](v); ok {
		return broadcast.Source()
	}
	if cast, ok := ir.DefinedBy[ShapeCastOp](v); ok && rankOf(v) >= rankOf(cast.Source()) && cast.keepsTrailingDims() {
		return cast.Source()
	}
	return nil
}

// commonScalar returns the scalar of which both values are broadcasts, or nil.
func commonScalar(a, b *ir.Value) *ir.Value {
	first, ok := ir.DefinedBy[BroadcastOp](a)
	second, also := ir.DefinedBy[BroadcastOp](b)
	if ok && also && first.Source() == second.Source() && !isVector(first.Source()) {
		return first.Source()
	}
	return nil
}

// Fold repeats a constant, and skips a shape cast of only leading dimensions.
func (op BroadcastOp) Fold(consts []ir.Attr) ir.Folded {
	t := TypeOf(op.Out())
	switch cast, isCast := ir.DefinedBy[ShapeCastOp](op.Source()); {
	case op.Source().Type() == op.Type():
		return ir.FoldTo(op.Source())
	case isCast && cast.keepsTrailingDims() && CanBroadcast(cast.Source().Type(), t):
		return foldSource(op.Op, cast.Source())
	case isNumberOf(consts[0], t.Elem()):
		return ir.FoldToAttr(ir.Dense(t, consts[0]))
	}
	return ir.FoldToAttr(uniformAs(op.Out(), consts[0]))
}

// Canonicalize merges two broadcasts.
func (op BroadcastOp) Canonicalize(rw *rewrite.Rewriter) bool {
	inner, ok := ir.DefinedBy[BroadcastOp](op.Source())
	return ok && replaceWithBroadcast(rw, op.Op, inner.Source())
}

// stretchedDims returns the dimensions of a broadcast's source, with unit ones for those that it adds.
func stretchedDims(from, to ir.Type) []Dim {
	dims := DimsOf(from)
	return append(slices.Repeat([]Dim{UnitDim}, len(ir.ShapeOf(to))-len(dims)), dims...)
}

// A run is a group of adjacent dimensions along which a broadcast either repeats or reads on.
type run struct {
	size     int64
	scalings int
	repeats  bool
}

// runsOf describes the order in which a broadcast gives its source's elements, whatever its shape.
func runsOf(from, to ir.Type) (runs []run) {
	source := stretchedDims(from, to)
	for d, dim := range DimsOf(to) {
		if dim == UnitDim {
			continue
		}
		if repeats := source[d] != dim; len(runs) == 0 || runs[len(runs)-1].repeats != repeats {
			runs = append(runs, run{size: 1, repeats: repeats})
		}
		last := &runs[len(runs)-1]
		if last.size *= dim.Size; dim.Scalable {
			last.scalings++
		}
	}
	return runs
}
