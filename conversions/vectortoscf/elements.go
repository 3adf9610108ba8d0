package vectortoscf

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// transferElements makes a loop of scalar accesses of a one-dimensional transfer that is not contiguous in memory.
func transferElements(rw *rewrite.Rewriter, op vector.Transfer) bool {
	buffer, ok := op.Base().Type().(*ir.MemRefType)
	if !ok || vector.TypeOf(op.Vector()).Rank() != 1 || !vector.MovesPlainElements(op) || vector.IsMasked(op) ||
		op.PermutationMap().IsMinorIdentity() && vector.HasUnitInnerStride(buffer) {
		return false
	}
	a := accessOf(rw, op)
	lb, ub, step := arith.ConstIndex(rw, 0), vector.DimsOf(a.t)[0].Length(rw), arith.ConstIndex(rw, 1)
	var inits []*ir.Value
	if a.isRead() {
		inits = []*ir.Value{a.padded(a.t)}
	}
	rw.ReplaceWithOp(op, scf.BuildFor(rw, lb, ub, step, inits, func(i *ir.Value, state []*ir.Value) []*ir.Value {
		indices, lane := a.row(i).indices, ir.MixedValue(i)
		move := func() []*ir.Value {
			if a.isRead() {
				return vector.Insert(rw, memref.NewLoad(rw, a.base, indices).Out(), state[0], lane).Results()
			}
			memref.NewStore(rw, vector.Extract(rw, op.Vector(), lane).Out(), a.base, indices)
			return nil
		}
		if a.mask != nil && op.HasBroadcastDim() {
			// The mask's one bit governs every lane.
			return scf.BuildIf(rw, ir.TypesOf(state), vector.ExtractAt(rw, a.mask, 0), move, func() []*ir.Value { return state }).Results()
		}
		return a.ifActive(i, state, move, nil)
	}))
	return true
}

// writeColumns lowers the write of a transposed vector<Nx[M]>, which no target can hold, to a loop over its columns.
func (opts Options) writeColumns(rw *rewrite.Rewriter, op vector.TransferWriteOp) bool {
	dims := vector.DimsOf(op.Vector().Type())
	transpose, ok := ir.DefinedBy[vector.TransposeOp](op.Vector())
	if !ok || len(dims) != 2 || !dims[0].Scalable || dims[1].Scalable || transpose.Permutation()[0] != 1 ||
		!opts.mayLower(op) || !op.PermutationMap().IsIdentity() || op.MayBeOutOfBounds() {
		return false
	}
	var bounds []*ir.Value
	if op.Mask() != nil {
		if bounds = maskBounds(rw, op.Mask()); bounds == nil {
			return false
		}
	}
	rows := make([]*ir.Value, ir.Expansion(rw, dims[1].Size))
	for r := range rows {
		rows[r] = vector.ExtractAt(rw, transpose.Vector(), int64(r))
	}
	a := accessOf(rw, op)
	lb, ub, step := arith.ConstIndex(rw, 0), dims[0].Length(rw), arith.ConstIndex(rw, 1)
	var mask *ir.Value
	if bounds != nil {
		ub = arith.NewMinSI(rw, ub, bounds[0]).Out()
		mask = vector.NewCreateMask(rw, vector.OfDims(dims[1:], ir.I1), bounds[1:]).Out()
	}
	rw.ReplaceWithOp(op, scf.BuildFor(rw, lb, ub, step, a.updated(), func(i *ir.Value, state []*ir.Value) []*ir.Value {
		column := a.row(i)
		if column.mask = mask; len(state) > 0 {
			column.base = state[0]
		}
		elements := make([]*ir.Value, len(rows))
		for r, row := range rows {
			elements[r] = vector.Extract(rw, row, ir.MixedValue(i)).Out()
		}
		return column.write(vector.NewFromElements(rw, column.t, elements).Out())
	}))
	return true
}

// maskBounds returns the size of the box in which a mask is true, or nil if it may have another shape.
func maskBounds(site ir.Site, mask *ir.Value) (bounds []*ir.Value) {
	if create, ok := ir.DefinedBy[vector.CreateMaskOp](mask); ok {
		return create.Operands()
	}
	if constant, ok := ir.DefinedBy[vector.ConstantMaskOp](mask); ok {
		for d, dim := range vector.DimsOf(mask.Type()) {
			dim.Size = constant.MaskDimSizes()[d]
			bounds = append(bounds, dim.Length(site))
		}
	}
	return bounds
}
