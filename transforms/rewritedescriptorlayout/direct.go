package rewritedescriptorlayout

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/utils/ranges"
)

// rewriteDirect moves a direct tile onto the physical view: as a box if it is one there, or else element by element.
func (r *rewriter) rewriteDirect(tile ktdp.ConstructAccessTileOp) error {
	view := r.views.Get(tile.Base())
	if view.value == nil {
		return nil
	}
	if rank := len(ir.ShapeOf(tile.Base().Type())); len(tile.Shape()) != rank {
		return refuse(tile, "the tile has rank %d but its view has rank %d", len(tile.Shape()), rank)
	}
	if err := r.restrictDirect(tile, view.layout); err != nil {
		return err
	}
	if user := otherUser(tile.Out()); user != nil {
		return refuse(user, "unexpected user of access tile")
	}
	r.At(tile.Op)
	if l := r.boxLayout(tile, view.layout); l != nil {
		r.supersede(tile.Op, l, r.physicalBox(tile, view, l.shape(tile.Shape())))
	} else if r.DataLayout == Device { // On the host, the logical view is true to memory.
		r.Replace(tile, r.elementwiseTile(tile, view))
	}
	return nil
}

// otherUser returns a user of a tile that neither loads nor stores it, or nil.
func otherUser(tile *ir.Value) *ir.Op {
	for user := range tile.Users() {
		if user.Kind() != &ktdp.LoadKind && user.Kind() != &ktdp.StoreKind {
			return user
		}
	}
	return nil
}

// boxLayout returns the layout of a tile that is sure to be a box in the physical view too, or nil.
// On each split dim it must cover whole sticks, or stay within one, which then narrows to the tile's extent.
func (r *rewriter) boxLayout(tile ktdp.ConstructAccessTileOp, l layout) layout {
	if !tile.IsBox() {
		return nil
	}
	l = slices.Clone(l)
	for k, a := range l {
		start, ok := anchorOf(tile, a.dim)
		if !ok {
			return nil
		}
		if a.part == whole {
			continue
		}
		bounds := ranges.Exactly(start.Static)
		if start.Value != nil {
			bounds = r.ranges.Of(start.Value)
		}
		switch extent := tile.Shape()[a.dim]; {
		case extent <= 0:
			return nil
		case extent%a.width == 0 && bounds.IsMultipleOf(a.width):
		case extent <= lanesLeft(bounds, a.width):
			l[k].width = extent
		default:
			return nil
		}
	}
	return l
}

// lanesLeft returns the fewest lanes that there can be from a start to the end of its stick.
func lanesLeft(start ranges.Range, width int64) int64 {
	if n, ok := start.Const(); ok && n >= 0 {
		return width - n%width
	}
	common := width
	for rest := start.Divisor; rest > 0; {
		common, rest = rest, common%rest
	}
	return common
}

// anchorOf returns where a tile starts on a dim, unless that is a compound expression.
func anchorOf(tile ktdp.ConstructAccessTileOp, dim int64) (ir.Mixed, bool) {
	e := tile.BaseMap().Result(int(dim))
	if input, ok := e.AsDim(); ok {
		return ir.MixedValue(tile.Indices()[input]), true
	}
	n, ok := e.AsConst()
	return ir.MixedInt(n), ok
}

func (r *rewriter) physicalBox(tile ktdp.ConstructAccessTileOp, view physical, shape []int64) *ir.Value {
	logicalExtents := ir.JoinMixed(tile.Shape(), tile.SymbolOperands())
	var anchor, extents []*ir.Value
	for _, a := range view.layout {
		mixed, _ := anchorOf(tile, a.dim)
		start := arith.Materialize(r, mixed)
		switch a.part {
		case stick:
			start = r.stickIndex(start, a.width)
		case lane:
			start = arith.NewRemSI(r, start, arith.ConstIndex(r, a.width)).Out()
		default:
			extents = append(extents, ir.NoneOrOne(logicalExtents[a.dim].Value)...)
		}
		anchor = append(anchor, start)
	}
	return ktdp.NewBoxTile(r, view.value, anchor, shape, extents...).Out()
}

// elementwiseTile returns a tile of the same points, each of which finds its own stick and lane.
func (r *rewriter) elementwiseTile(tile ktdp.ConstructAccessTileOp, view physical) *ir.Value {
	base := tile.BaseMap()
	inputs := affine.Dims(base.NumInputs())
	logical := make([]affine.Expr, base.NumResults())
	for dim, anchor := range base.Results() {
		logical[dim] = affine.Add(anchor.Replace(nil, inputs[base.NumDims():]), affine.Dim(len(inputs)+dim))
	}
	var subscripts []ktdp.Subscript
	for _, e := range view.layout.coordinates(logical) {
		subscripts = append(subscripts, ktdp.Direct(e))
	}
	return ktdp.NewIndirectTile(r, view.value, subscripts, tile.Indices(), tile.Shape(), tile.SymbolOperands()...).
		SetVariablesSpaceSet(tile.AccessTileSet()).SetVariablesSpaceOrder(tile.AccessTileOrder()).Out()
}
