package vectortoscf

import (
	"slices"

	affineops "github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// An access is a transfer that is being taken apart, one leading dimension at a time.
type access struct {
	rw       *rewrite.Rewriter
	t        *ir.VectorType
	base     *ir.Value
	indices  []*ir.Value
	along    []affine.Expr // The results of the permutation map.
	inBounds []bool
	mask     *ir.Value // Optional.
	padding  *ir.Value // Nil for a write.
}

func accessOf(rw *rewrite.Rewriter, op vector.Transfer) access {
	a := access{rw, vector.TypeOf(op.Vector()), op.Base(), op.Indices(), op.PermutationMap().Results(), op.InBounds(), op.Mask(), nil}
	if read, ok := op.(vector.TransferReadOp); ok {
		a.padding = read.Padding()
	}
	return a
}

func (a access) isRead() bool { return a.padding != nil }

func (a access) read() *ir.Value {
	return vector.NewTransferRead(a.rw, a.t, a.base, a.indices, a.padding, a.mask, affine.NewMap(len(a.indices), 0, a.along...), a.inBounds).Out()
}

// write returns the updated tensor, if the base is one.
func (a access) write(v *ir.Value) []*ir.Value {
	return vector.TransferWrite(a.rw, v, a.base, a.indices, a.mask, affine.NewMap(len(a.indices), 0, a.along...), a.inBounds).Results()
}

func (a access) padded(t *ir.VectorType) *ir.Value {
	return vector.NewBroadcast(a.rw, t, a.padding).Out()
}

// updated returns the base if the access gives a new version of it, and otherwise nothing.
func (a access) updated() []*ir.Value {
	if a.isRead() || !ir.IsTensor(a.base.Type()) {
		return nil
	}
	return []*ir.Value{a.base}
}

// maskHasRows reports whether each row of the vector has a vector of the mask to itself.
func (a access) maskHasRows() bool {
	return a.mask != nil && !a.along[0].IsConst(0) && vector.TypeOf(a.mask).Rank() > 1
}

func offset(site ir.Site, index, by *ir.Value) *ir.Value {
	sum := affine.NewMap(2, 0, affine.Add(affine.Dim(0), affine.Dim(1)))
	return affineops.Application{Map: sum, Operands: []*ir.Value{index, by}}.Composed().Apply(site)
}

// row returns the access to one row. Where the row has a part of the mask, the caller supplies it.
func (a access) row(i *ir.Value) access {
	if d, ok := a.along[0].AsDim(); ok {
		a.indices = slices.Clone(a.indices)
		a.indices[d], a.mask = offset(a.rw, a.indices[d], i), nil
	}
	a.t, a.along, a.inBounds = vector.DropLeadingDims(a.t, 1), a.along[1:], a.inBounds[1:]
	return a
}

// ifActive builds then for when row i is in bounds and not masked off, and otherwise for when it is.
// Each gives values like those of state.
func (a access) ifActive(i *ir.Value, state []*ir.Value, then, otherwise func() []*ir.Value) []*ir.Value {
	d, moves := a.along[0].AsDim()
	var condition *ir.Value
	if moves && !a.inBounds[0] {
		size := vector.BaseSize(a.rw, a.base, d)
		condition = arith.NewCmpI(a.rw, size, offset(a.rw, a.indices[d], i), arith.CmpIPredicateSgt).Out()
	}
	if lane := a.maskLane(i); condition == nil {
		condition = lane
	} else if lane != nil {
		condition = arith.NewAndI(a.rw, condition, lane).Out()
	}
	if condition == nil {
		return then()
	}
	if otherwise == nil {
		otherwise = func() []*ir.Value { return state }
	}
	return scf.BuildIf(a.rw, ir.TypesOf(state), condition, then, otherwise).Results()
}

// maskLane returns the one bit of the mask that governs row i, or nil.
func (a access) maskLane(i *ir.Value) *ir.Value {
	if a.mask == nil || a.along[0].IsConst(0) || a.maskHasRows() {
		return nil
	}
	return vector.Extract(a.rw, a.mask, ir.MixedValue(i)).Out()
}

// forEach builds a loop along a dimension of a vector, and returns its results.
func forEach(site ir.Site, dim vector.Dim, state []*ir.Value, body func(i *ir.Value, state []*ir.Value) []*ir.Value) []*ir.Value {
	return scf.BuildFor(site, arith.ConstIndex(site, 0), dim.Length(site), arith.ConstIndex(site, 1), state, body).Results()
}
