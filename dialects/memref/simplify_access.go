package memref

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// SkipCasts makes an op use the ranked source of each cast among its operands, from the given position on.
// It reports whether there was any.
func SkipCasts(op *ir.Op, first int) (changed bool) {
	for i := first; i < len(op.Operands()); i++ {
		if cast, ok := ir.DefinedBy[CastOp](op.Operand(i)); ok && ir.Isa[*ir.MemRefType](cast.Source().Type()) {
			op.SetOperand(i, cast.Source())
			changed = true
		}
	}
	return changed
}

// Uncast returns the source of a cast that only forgets sizes, strides or the offset; and any other value itself.
func Uncast(v *ir.Value) *ir.Value {
	if cast, ok := ir.DefinedBy[CastOp](v); ok && Refines(cast.Source().Type(), v.Type()) {
		return cast.Source()
	}
	return v
}

// castBlind is embedded by the ops that do the same to a buffer whatever its type says.
type castBlind struct{ *ir.Op }

// Fold implements ir.Folder.
func (op castBlind) Fold([]ir.Attr) ir.Folded { return ir.FoldInPlace(SkipCasts(op.Op, 0)) }

// Fold skips a cast of the buffer, but not one of the value that is stored.
func (op StoreOp) Fold([]ir.Attr) ir.Folded { return ir.FoldInPlace(SkipCasts(op.Op, 1)) }

// ConstantContents returns the elements of a buffer that is a constant global, or nil.
func ConstantContents(buffer *ir.Value) *ir.DenseAttr {
	get, ok := ir.DefinedBy[GetGlobalOp](buffer)
	if !ok {
		return nil
	}
	table := ir.EnclosingWith(get.Op, ir.SymbolTable)
	if table == nil {
		return nil
	}
	global, ok := ir.As[GlobalOp](ir.LookupSymbol(table, get.NameProp()))
	if !ok || !global.Constant() {
		return nil
	}
	contents, _ := global.InitialValue().(*ir.DenseAttr)
	return contents
}

// Fold skips casts that only forget.
func (op CopyOp) Fold([]ir.Attr) (folded ir.Folded) {
	for i, v := range op.Operands() {
		if source := Uncast(v); source != v && ir.CompatiblyShaped(source.Type(), op.Operand(1-i).Type()) {
			op.SetOperand(i, source)
			folded.InPlace = true
		}
	}
	return folded
}

// Canonicalize erases a copy onto itself, or of no elements.
func (op CopyOp) Canonicalize(rw *rewrite.Rewriter) bool {
	idle := op.Source() == op.Target() || slices.Contains(ir.ShapeOf(op.Source().Type()), 0) || slices.Contains(ir.ShapeOf(op.Target().Type()), 0)
	if idle {
		rw.Erase(op)
	}
	return idle
}

// Fold gives the rank of a ranked buffer.
func (op RankOp) Fold([]ir.Attr) ir.Folded {
	if t, ok := op.Memref().Type().(*ir.MemRefType); ok {
		return ir.FoldToAttr(ir.Integer(ir.Index, int64(t.Rank())))
	}
	return ir.Folded{}
}

// Fold gives a size that the buffer's type or its defining op states.
func (op DimOp) Fold([]ir.Attr) ir.Folded {
	dim, ok := op.ConstantIndex()
	if !ok {
		return ir.Folded{}
	}
	if size := TypeOf(op.Source()).Shape()[dim]; size != ir.Dynamic {
		return ir.FoldToAttr(ir.Integer(ir.Index, size))
	}
	if sizes := DeclaredSizes(op.Source()); sizes != nil {
		return ir.FoldTo(sizes[dim].Value)
	}
	return ir.FoldInPlace(SkipCasts(op.Op, 0))
}

// Canonicalize reads the size of a reshaped buffer from its shape, straight after the reshape, before that can change.
func (op DimOp) Canonicalize(rw *rewrite.Rewriter) bool {
	reshape, ok := ir.DefinedBy[ReshapeOp](op.Source())
	var dominance ir.Dominance
	if !ok || !dominance.ValueDominates(op.Index(), reshape.Op) {
		return false
	}
	rw.SetPoint(ir.After(reshape.Op))
	size := NewLoad(rw, reshape.Shape(), []*ir.Value{op.Index()}).Out()
	if size.Type() != ir.Index {
		size = arith.NewIndexCast(rw, ir.Index, size).Out()
	}
	rw.Replace(op, size)
	return true
}
