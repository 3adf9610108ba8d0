package lowerdescriptormemory

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/utils/descriptors"
)

func lowerGather(rw *convert.Rewriter, op tt.DescriptorGatherOp, view *ir.Value) {
	rw.ReplaceWithOp(op, ktdp.NewLoad(rw, op.Type(), rowsTile(rw, op, view, ir.ShapeOf(op.Type()))))
}

func lowerScatter(rw *convert.Rewriter, op tt.DescriptorScatterOp, view *ir.Value) {
	ktdp.NewStore(rw, rw.Converted(op.Src()), rowsTile(rw, op, view, ir.ShapeOf(op.Src().Type())))
	rw.Erase(op)
}

// rowsTile builds the tile view[rows[q], y + p1, p2, ...]. An indirect tile reads its rows from memory: from where they
// were loaded if they are still there, and otherwise from a copy in the scratchpad.
func rowsTile(rw *convert.Rewriter, op descriptors.RowAccess, view *ir.Value, shape []int64) *ir.Value {
	rows, rowsRank := rw.Converted(op.XOffsets()), len(ir.ShapeOf(op.XOffsets().Type()))
	var rowsView *ir.Value
	var captured []*ir.Value
	if source, ok := loadedFrom(rows); ok && canRereadRows(op) {
		rowsView, captured = source.Base(), source.Indices()
	} else {
		rowsView = ktdp.Spill(rw, rows, 0) // The access follows at once, so every copy can use the same place.
	}
	y := len(captured)
	captured = append(captured, toIndex(rw, op.YOffset()))
	variable := func(i int) affine.Expr { return affine.Dim(len(captured) + i) }

	position := make([]affine.Expr, rowsRank)
	for i := range position {
		if position[i] = variable(i); y > 0 {
			position[i] = affine.Add(affine.Dim(i), variable(i))
		}
	}
	subscripts := []ktdp.Subscript{ktdp.Indirect(rowsView, position...), ktdp.Direct(affine.Add(affine.Dim(y), variable(rowsRank)))}
	for i := rowsRank + 1; i < len(shape); i++ {
		subscripts = append(subscripts, ktdp.Direct(variable(i)))
	}
	return ktdp.NewIndirectTile(rw, view, subscripts, captured, shape).Out()
}

// loadedFrom returns the tile that v was loaded from, if that is a plain box.
func loadedFrom(v *ir.Value) (tile ktdp.ConstructAccessTileOp, ok bool) {
	if load, isLoad := ir.DefinedBy[ktdp.LoadOp](v); isLoad {
		tile, ok = ir.DefinedBy[ktdp.ConstructAccessTileOp](load.AccessTile())
	}
	return tile, ok && tile.BaseMap().IsIdentity() && tile.AccessTileOrder().IsIdentity() && tile.AccessTileSet() == ktdp.Box(ir.ShapeOf(v.Type()))
}

// canRereadRows reports whether reading the rows again gives the same ones, and makes their first load needless.
func canRereadRows(access descriptors.RowAccess) bool {
	rows := access.XOffsets()
	load := rows.DefiningOp()
	for use := range rows.Uses() {
		if user, ok := ir.As[descriptors.RowAccess](use.Owner()); !ok || user.XOffsets() != rows || use.Index() != 1 {
			return false
		}
	}
	if load.Kind() == &tt.DescriptorLoadKind && slices.ContainsFunc(slices.Collect(load.Operand(0).Users()), ir.Is[tt.SpyreTensorLayoutOp]) {
		return false
	}
	// The search is bounded so that many gathers in a long block take linear time.
	const maxDistance = 512
	holder := load.Block().Ancestor(access.Operation())
	for op, distance := load.Next(), 0; op != nil && distance < maxDistance; op, distance = op.Next(), distance+1 {
		if op == access.Operation() {
			return true
		}
		if op.Kind() != &tt.SpyreTensorLayoutKind && ir.EffectsOf(op)&^ir.Read != 0 {
			return false
		}
		if op == holder {
			return true
		}
	}
	return false
}
