package rewritedescriptorlayout

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
)

// rewriteIndirect moves an indirect tile onto the physical forms of its base and its index views.
func (r *rewriter) rewriteIndirect(tile ktdp.ConstructIndirectAccessTileOp) error {
	view := r.views.Get(tile.Base())
	if view.value == nil && !slices.ContainsFunc(tile.IndirectMemrefs(), r.views.Has) {
		return nil
	}
	r.At(tile.Op)
	subscripts := tile.Subscripts()
	for dim, s := range subscripts {
		if index := r.views.Get(s.View); s.View != nil && index.value != nil {
			subscripts[dim] = ktdp.Indirect(index.value, index.layout.coordinates(s.Exprs)...)
		}
	}
	if view.value == nil {
		r.Replace(tile, r.resubscript(tile, tile.Base(), subscripts))
		return nil
	}

	if err := r.restrictIndirect(tile, view.layout); err != nil {
		return err
	}
	if user := otherUser(tile.Out()); user != nil {
		return refuse(user, "unexpected user of indirect access tile")
	}
	splitsIndices := slices.ContainsFunc(view.layout, func(a axis) bool { return a.part == stick && subscripts[a.dim].View != nil })
	switch {
	case splitsIndices && r.DataLayout == Host: // The logical view is true to memory.
	case !splitsIndices && gathersWholeSticks(tile, view.layout):
		r.supersede(tile.Op, view.layout, r.physicalGather(tile, view, subscripts))
	default:
		physical, err := r.physicalSubscripts(tile, subscripts, view.layout)
		if err != nil {
			return err
		}
		r.Replace(tile, r.resubscript(tile, view.value, physical))
	}
	return nil
}

func isBox(tile ktdp.ConstructIndirectAccessTileOp) bool {
	return tile.VariablesSpaceSet() == ktdp.Box(tile.Shape()) && tile.VariablesSpaceOrder().IsIdentity()
}

// gathersWholeSticks reports whether a tile is only loaded, and has a shape that its base's layout applies to.
func gathersWholeSticks(tile ktdp.ConstructIndirectAccessTileOp, l layout) bool {
	for user := range tile.Out().Users() {
		if user.Kind() != &ktdp.LoadKind {
			return false
		}
	}
	shape := tile.Shape()
	return isBox(tile) && ir.CountDynamic(shape) == 0 && len(shape) == len(l.sliceDims()) && l.holdsWholeSticks(shape)
}

// physicalGather returns a tile of the same elements with a variable for each physical dim.
func (r *rewriter) physicalGather(tile ktdp.ConstructIndirectAccessTileOp, view physical, subscripts []ktdp.Subscript) *ir.Value {
	captured := len(tile.CapturedVariables())
	dims := make([]affine.Expr, captured+len(tile.Shape()))
	for k, a := range view.layout {
		switch variable := affine.Dim(captured + k); a.part {
		case whole:
			dims[captured+int(a.dim)] = variable
		case lane:
			stickVariable := affine.Dim(captured + view.layout.find(a.dim, stick))
			dims[captured+int(a.dim)] = affine.Add(affine.Mul(stickVariable, affine.Const(a.width)), variable)
		default:
		}
	}
	physical := make([]ktdp.Subscript, len(view.layout))
	for k, a := range view.layout {
		physical[k].View = subscripts[a.dim].View
		for _, e := range subscripts[a.dim].Exprs {
			physical[k].Exprs = append(physical[k].Exprs, a.coordinate(e.Replace(dims, nil)))
		}
	}
	return ktdp.NewIndirectTile(r, view.value, physical, tile.CapturedVariables(), view.layout.shape(tile.Shape())).Out()
}

// physicalSubscripts returns the subscript of each physical dim, over the tile's own variables.
func (r *rewriter) physicalSubscripts(tile ktdp.ConstructIndirectAccessTileOp, logical []ktdp.Subscript, l layout) ([]ktdp.Subscript, error) {
	physical, space := make([]ktdp.Subscript, len(l)), r.scratch
	for k, a := range l {
		switch s := logical[a.dim]; {
		case s.View == nil:
			physical[k] = ktdp.Direct(a.coordinate(s.Exprs[0]))
		case a.part == whole:
			physical[k] = s
		case a.part == stick:
			var err error
			if physical[k], physical[l.find(a.dim, lane)], err = r.splitIndices(tile, s, a.width, &space); err != nil {
				return nil, err
			}
		}
	}
	return physical, nil
}

// resubscript returns a tile with the same variables, on another base or with other subscripts.
func (r *rewriter) resubscript(tile ktdp.ConstructIndirectAccessTileOp, base *ir.Value, subscripts []ktdp.Subscript) *ir.Value {
	return ktdp.NewIndirectTile(r, base, subscripts, tile.CapturedVariables(), tile.Shape(), tile.SymbolOperands()...).
		SetVariablesSpaceSet(tile.VariablesSpaceSet()).SetVariablesSpaceOrder(tile.VariablesSpaceOrder()).Out()
}
