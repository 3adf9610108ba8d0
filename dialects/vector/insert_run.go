package vector

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// An insertion replaces a box of its destination.
type insertion interface {
	ir.View
	ValueToStore() *ir.Value
	Dest() *ir.Value
	knownBox() (box, bool)
}

func (op InsertStridedSliceOp) knownBox() (box, bool) { return op.box(), true }

func (op InsertOp) knownBox() (box, bool) {
	position, shape := slices.Clone(op.StaticPosition()), shapeOf(op.Out())
	for d, entry := range ir.JoinMixed(position, op.DynamicPosition()) {
		if n, known := entry.Const(); known && isValidPosition(n, shape[d]) {
			position[d] = n
		}
	}
	return boxAt(position, shape), isKnown(position)
}

// FoldRun implements rewrite.RunFolder.
func (op InsertOp) FoldRun(rw *rewrite.Rewriter) bool { return pasteRun(rw, op) }

// pasteRun makes one constant of a large one and of a run of constants that are inserted into it, with a single copy.
func pasteRun[T insertion](rw *rewrite.Rewriter, first T) bool {
	whole := first.Dest()
	dest, ok := ir.ConstantOf(whole).(*ir.DenseAttr)
	if !ok || isScalable(whole.Type()) || isSmall(whole, maxCopied) || dest.IsSplat() && !isSmall(whole, maxExpanded) {
		return false
	}
	var run []T
	for insert := first; ok && insert.Dest() == whole && insert.Operation().Out().HasOneUse(); insert, ok = ir.As[T](whole.OnlyUser()) {
		if _, known := insert.knownBox(); !known || insertedConstant(insert) == nil {
			break
		}
		run, whole = append(run, insert), insert.Operation().Out()
	}
	if len(run) < 2 {
		return false
	}
	data := spelledOut(dest)
	for _, insert := range run {
		at, _ := insert.knownBox()
		at.paste(data, shapeOf(whole), insertedConstant(insert))
	}
	rw.At(whole.DefiningOp())
	replaceWithConstant(rw, whole.DefiningOp(), ir.DenseFromBytes(TypeOf(whole), string(data)))
	for _, insert := range slices.Backward(run) {
		rw.Erase(insert)
	}
	return true
}

func insertedConstant(op insertion) *ir.DenseAttr {
	return asDense(ir.ConstantOf(op.ValueToStore()), ir.Vector(nil, TypeOf(op.Dest()).Elem()))
}
