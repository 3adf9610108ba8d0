// Package vectorouterdims removes what LLVM cannot do with the outer dimensions of a vector, which become arrays there.
package vectorouterdims

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Pass is lower-vector-outer-dims.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "lower-vector-outer-dims",
	Doc:   "Splits loads and stores of several dimensions into rows, and flattens a vector whose outer dimensions have a run-time index.",
	Scope: pass.Local,
	Run: func(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
		rw, changed := pass.Scratch[rewrite.Rewriter](ctx), false
		ir.Walk(root, func(op *ir.Op) {
			if op.Kind().Dialect == ir.Dialect(vector.Dialect{}) {
				rw.At(op)
				changed = lower(rw, op) || changed
			}
		})
		ctx.SetChanged(changed)
		return nil
	},
}

func lower(rw *rewrite.Rewriter, op *ir.Op) bool {
	switch op := ir.ViewOf(op).(type) {
	case vector.LoadOp:
		return splitLoad(rw, op)
	case vector.StoreOp:
		return splitStore(rw, op)
	case vector.ExtractOp:
		return flattenExtract(rw, op)
	case vector.InsertOp:
		return flattenInsert(rw, op)
	}
	return false
}

func hasFixedRows(t ir.Type) bool {
	return len(ir.ShapeOf(t)) > 1 && !slices.ContainsFunc(vector.DimsOf(t), func(d vector.Dim) bool { return d.Scalable })
}

func canSplit(t ir.Type, base *ir.Value) bool {
	return hasFixedRows(t) && ir.ElemOf(t) == base.Type().(ir.Shaped).Elem() && len(ir.ShapeOf(t)) <= len(ir.ShapeOf(base.Type()))
}

// eachRow visits the position of each row of a vector, and its indices in a memref.
func eachRow(site ir.Site, t ir.Type, first []*ir.Value, visit func(row ir.Type, position []int64, indices []*ir.Value)) {
	shape := ir.ShapeOf(t)
	outer := shape[:len(shape)-1]
	row, strides := ir.Vector(shape[len(outer):], ir.ElemOf(t)), ir.RowMajorStrides(outer)
	for n := range ir.NumElements(outer) {
		position, indices := make([]int64, len(outer)), slices.Clone(first)
		for dim := range outer {
			position[dim] = n / strides[dim] % outer[dim]
			index := &indices[len(indices)-len(shape)+dim]
			*index = plus(site, *index, position[dim])
		}
		visit(row, position, indices)
	}
}

func plus(site ir.Site, index *ir.Value, n int64) *ir.Value {
	if n == 0 {
		return index
	}
	return arith.NewAddI(site, index, arith.ConstIndex(site, n)).Out()
}

func splitLoad(rw *rewrite.Rewriter, op vector.LoadOp) bool {
	if !canSplit(op.Type(), op.Base()) {
		return false
	}
	whole := arith.Const(rw, ir.ZeroOf(op.Type()))
	eachRow(rw, op.Type(), op.Indices(), func(row ir.Type, position []int64, indices []*ir.Value) {
		whole = vector.NewInsert(rw, vector.NewLoad(rw, row, op.Base(), indices).Out(), whole, nil, position).Out()
	})
	rw.Replace(op, whole)
	return true
}

func splitStore(rw *rewrite.Rewriter, op vector.StoreOp) bool {
	whole := op.ValueToStore()
	if !canSplit(whole.Type(), op.Base()) {
		return false
	}
	eachRow(rw, whole.Type(), op.Indices(), func(row ir.Type, position []int64, indices []*ir.Value) {
		vector.NewStore(rw, vector.NewExtract(rw, row, whole, nil, position).Out(), op.Base(), indices)
	})
	rw.Erase(op)
	return true
}

// flatten returns a vector as one row, and the lanes of that which a position covers. It returns nil if LLVM can use the position.
func flatten(site ir.Site, v *ir.Value, static []int64, dynamic []*ir.Value) (flat *ir.Value, lanes []*ir.Value) {
	shape := ir.ShapeOf(v.Type())
	if !hasFixedRows(v.Type()) || !slices.Contains(static[:min(len(static), len(shape)-1)], ir.Dynamic) {
		return nil, nil
	}
	first, strides := arith.ConstIndex(site, 0), ir.RowMajorStrides(shape)
	for dim, index := range ir.JoinMixed(static, dynamic) {
		first = arith.NewAddI(site, first, arith.NewMulI(site, arith.Materialize(site, index), arith.ConstIndex(site, strides[dim])).Out()).Out()
	}
	for lane := range ir.NumElements(shape[len(static):]) {
		lanes = append(lanes, plus(site, first, lane))
	}
	return vector.NewShapeCast(site, ir.Vector([]int64{ir.NumElements(shape)}, ir.ElemOf(v.Type())), v).Out(), lanes
}

func flattenExtract(rw *rewrite.Rewriter, op vector.ExtractOp) bool {
	flat, lanes := flatten(rw, op.Source(), op.StaticPosition(), op.DynamicPosition())
	if flat == nil {
		return false
	}
	elements := make([]*ir.Value, len(lanes))
	for i := range lanes {
		elements[i] = vector.NewExtract(rw, ir.ElemOf(flat.Type()), flat, lanes[i:i+1], []int64{ir.Dynamic}).Out()
	}
	if ir.Isa[*ir.VectorType](op.Type()) {
		elements = vector.NewFromElements(rw, op.Type(), elements).Results()
	}
	rw.Replace(op, elements...)
	return true
}

func flattenInsert(rw *rewrite.Rewriter, op vector.InsertOp) bool {
	flat, lanes := flatten(rw, op.Dest(), op.StaticPosition(), op.DynamicPosition())
	if flat == nil {
		return false
	}
	elements := []*ir.Value{op.ValueToStore()}
	if ir.Isa[*ir.VectorType](op.ValueToStore().Type()) {
		elements = vector.NewToElements(rw, op.ValueToStore()).Results()
	}
	for i, element := range elements {
		flat = vector.NewInsert(rw, element, flat, lanes[i:i+1], []int64{ir.Dynamic}).Out()
	}
	rw.ReplaceWithOp(op, vector.NewShapeCast(rw, op.Type(), flat))
	return true
}
