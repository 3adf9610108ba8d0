package ktdp

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
)

// Spill stores a tensor of static shape at an address in the running core's scratchpad, and returns a view of it.
func Spill(site ir.Site, v *ir.Value, address int64) *ir.Value {
	shape, zero := ir.ShapeOf(v.Type()), arith.ConstIndex(site, 0)
	base := zero
	if address != 0 {
		base = arith.ConstIndex(site, address)
	}
	view := NewView(site, base, ir.MixedInts(shape...), ir.MixedInts(ir.RowMajorStrides(shape)...), ir.ElemOf(v.Type())).
		SetMemorySpace(Local(OwnCore)).Out()
	NewStore(site, v, NewBoxTile(site, view, slices.Repeat([]*ir.Value{zero}, len(shape)), shape).Out())
	return view
}
