package tensor

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Refines reports whether two ranked tensor types differ at most in sizes that the first knows and the second does not.
func Refines(precise, vague ir.Type) bool {
	a, aRanked := precise.(*ir.TensorType)
	b, bRanked := vague.(*ir.TensorType)
	return aRanked && bRanked && a.Elem() == b.Elem() && a.Encoding() == b.Encoding() &&
		slices.EqualFunc(a.Shape(), b.Shape(), func(x, y int64) bool { return x == y || y == ir.Dynamic })
}

// Uncast returns the source of v if v is a cast that only forgets sizes, and otherwise v.
func Uncast(v *ir.Value) *ir.Value {
	if cast, ok := ir.DefinedBy[CastOp](v); ok && Refines(cast.Source().Type(), v.Type()) {
		return cast.Source()
	}
	return v
}

func isForgetful(v *ir.Value) bool { return Uncast(v) != v }

// AddsSizes reports whether the cast only makes sizes known, so that its source could have the result's type.
func (op CastOp) AddsSizes() bool { return Refines(op.Type(), op.Source().Type()) }

// Retype gives a result another type in place, and its users a cast back to the old one.
func Retype(rw *rewrite.Rewriter, result *ir.Value, t ir.Type) {
	op, old := result.DefiningOp(), result.Type()
	if t == old {
		return
	}
	rw.Modify(op, func() { result.SetType(t) })
	rw.Within(ir.After(op), func() {
		cast := NewCast(rw, old, result)
		rw.ReplaceUsesIf(result, cast.Out(), func(use *ir.Use) bool { return use.Owner() != cast.Op })
	})
}

// RetypeResults gives each result the type of its init, after those have changed.
func RetypeResults(rw *rewrite.Rewriter, op ir.DestinationStyle) {
	results := op.Operation().Results()
	for _, init := range slices.Backward(op.DestinationInits()) {
		if last := len(results) - 1; last >= 0 && ir.IsTensor(init.Type()) {
			Retype(rw, results[last], init.Type())
			results = results[:last]
		}
	}
}

// AbsorbCasts makes an op use the source of each operand that is a cast which only forgets sizes.
func AbsorbCasts(rw *rewrite.Rewriter, view ir.DestinationStyle) bool {
	op := view.Operation()
	if !slices.ContainsFunc(op.Operands(), isForgetful) {
		return false
	}
	for i, operand := range op.Operands() {
		if isForgetful(operand) {
			rw.SetOperand(op, i, Uncast(operand))
		}
	}
	RetypeResults(rw, view)
	return true
}

// A CastAbsorber is a DestinationStyle op with more to change than its types when an operand's sizes become known,
// so that [AbsorbCasts] is not canonical for it.
type CastAbsorber interface {
	AbsorbCasts(rw *rewrite.Rewriter) bool
}

// CanonicalPatterns implements rewrite.CanonicalDialect.
func (Dialect) CanonicalPatterns() []rewrite.Pattern {
	return []rewrite.Pattern{rewrite.On(AbsorbCasts).Where(func(kind *ir.OpKind) bool {
		return !rewrite.IsKind[CastAbsorber](kind) && !rewrite.IsKind[ir.Loop](kind)
	})}
}

func foldSameType(op *ir.Op) ir.Folded {
	if source := op.Operand(0); source.Type() == op.Type() {
		return ir.FoldTo(source)
	}
	return ir.Folded{}
}

// Fold implements ir.Folder.
func (op CastOp) Fold([]ir.Attr) ir.Folded { return foldSameType(op.Op) }

// Fold implements ir.Folder.
func (op BitcastOp) Fold([]ir.Attr) ir.Folded { return foldSameType(op.Op) }

// Canonicalize rewrites bitcast(bitcast(x)) to bitcast(x).
func (op BitcastOp) Canonicalize(rw *rewrite.Rewriter) bool {
	inner, ok := ir.DefinedBy[BitcastOp](op.Source())
	if ok = ok && ir.CompatiblyShaped(inner.Source().Type(), op.Type()); ok {
		rw.ReplaceWithOp(op, NewBitcast(rw, op.Type(), inner.Source()))
	}
	return ok
}

// Canonicalize implements rewrite.Canonicalizer.
func (op CastOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return rewrite.FirstOf(rw, op, castOfCast, castOfSlice, castOfEmpty)
}

// castOfCast rewrites cast(cast(x)) to cast(x), unless the type in between asserts something that the others do not.
func castOfCast(rw *rewrite.Rewriter, op CastOp) bool {
	inner, ok := ir.DefinedBy[CastOp](op.Source())
	if !ok || !CanCast(inner.Source().Type(), op.Type()) {
		return false
	}
	first, between, last := inner.Source().Type().(ir.Shaped), inner.Type().(ir.Shaped), op.Type().(ir.Shaped)
	if between.HasRank() && !first.HasRank() && !last.HasRank() {
		return false
	}
	for dim, size := range between.Shape() {
		if size != ir.Dynamic && !(first.HasRank() && first.Shape()[dim] == size) && !(last.HasRank() && last.Shape()[dim] == size) {
			return false
		}
	}
	rw.ReplaceWithOp(op, NewCast(rw, last, inner.Source()))
	return true
}

// withKnownSizes makes static, in place, each size whose dimension of shape is; shape lacks those that are dropped.
func withKnownSizes(sizes []ir.Mixed, dropped []bool, shape []int64) []ir.Mixed {
	for i := range sizes {
		if dropped != nil && dropped[i] {
			continue
		}
		if shape[0] != ir.Dynamic {
			sizes[i] = ir.MixedInt(shape[0])
		}
		shape = shape[1:]
	}
	return sizes
}

// castOfSlice takes a slice with the sizes that a cast of it makes known.
func castOfSlice(rw *rewrite.Rewriter, op CastOp) bool {
	extract, ok := ir.DefinedBy[ExtractSliceOp](op.Source())
	if !ok || !op.AddsSizes() || op.Type() == extract.Type() {
		return false
	}
	slice := extract.Slice()
	if withKnownSizes(slice.Sizes, extract.DroppedDims(), shapeOf(op.Out())); !slice.FitsIn(shapeOf(extract.Source())) {
		return false
	}
	rw.ReplaceWithOp(op, NewExtractSlice(rw, op.Type(), extract.Source(), slice))
	return true
}

// castOfEmpty makes an empty tensor with the sizes that a cast of it makes known.
func castOfEmpty(rw *rewrite.Rewriter, op CastOp) bool {
	empty, ok := ir.DefinedBy[EmptyOp](op.Source())
	if ok = ok && op.AddsSizes(); ok {
		_, dynamic := ir.SplitMixed(withKnownSizes(empty.MixedSizes(), nil, shapeOf(op.Out())))
		rw.ReplaceWithOp(op, NewEmpty(rw, op.Type(), dynamic))
	}
	return ok
}

// foldSizeOperands moves the constant operands of an op that has one for each dynamic dimension into its type.
func foldSizeOperands(rw *rewrite.Rewriter, op *ir.Op) bool {
	shape, dynamic, changed := shaping.FoldShape(shapeOf(op.Out()), op.Operands())
	if changed {
		rw.Modify(op, func() { op.SetOperands(dynamic) })
		Retype(rw, op.Out(), reshaped(op.Out(), shape))
	}
	return changed
}

// Canonicalize implements rewrite.Canonicalizer.
func (op EmptyOp) Canonicalize(rw *rewrite.Rewriter) bool { return foldSizeOperands(rw, op.Op) }

// Canonicalize implements rewrite.Canonicalizer.
func (op GenerateOp) Canonicalize(rw *rewrite.Rewriter) bool { return foldSizeOperands(rw, op.Op) }

// Fold removes the concatenation of one tensor.
func (op ConcatOp) Fold([]ir.Attr) ir.Folded {
	if len(op.Inputs()) > 1 {
		return ir.Folded{}
	}
	return foldSameType(op.Op)
}

// Canonicalize tells the inputs, and then the result, of the sizes that other inputs know.
func (op ConcatOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if len(op.Inputs()) == 1 {
		rw.ReplaceWithOp(op, NewCast(rw, op.Type(), op.Operand(0)))
		return true
	}
	if !slices.ContainsFunc(op.Inputs(), isDynamic) && !isDynamic(op.Out()) {
		return false
	}
	shape, _ := concatShape(op.Dim(), op.Inputs())
	result, changed := reshaped(op.Out(), shape), false
	for i, input := range op.Inputs() {
		if shape[op.Dim()] = shapeOf(input)[op.Dim()]; !slices.Equal(shape, shapeOf(input)) {
			rw.SetOperand(op, i, CastTo(rw, reshaped(input, shape), input))
			changed = true
		}
	}
	if changed || Refines(op.Type(), result) {
		return changed
	}
	Retype(rw, op.Out(), result)
	return true
}

func isDynamic(v *ir.Value) bool { return !ir.HasStaticShape(v.Type().(ir.Shaped)) }
