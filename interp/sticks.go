package interp

import (
	"fmt"
	"slices"

	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/checked"
)

// A StickLayout says how an array lies on the device, as tt.spyre_tensor_layout does: physical coordinate k is logical
// coordinate Source[k], or that divided by Arg[k], or the remainder, as Op[k] is 0, 1 or 2.
type StickLayout struct{ Source, Op, Arg []int64 }

const (
	quotient  = 1
	remainder = 2
)

// StickLayouts returns the layout that a TTIR program states for the array of each parameter, or nil where it states none.
func (p *Program) StickLayouts() ([]*StickLayout, error) {
	layouts := make([]*StickLayout, len(p.Params))
	for _, marker := range ir.Collect[tt.SpyreTensorLayoutOp](p.function.Operation()) {
		position := -1
		if descriptor, ok := ir.DefinedBy[tt.MakeTensorDescOp](marker.Desc()); ok {
			position = slices.Index(p.function.Body().Args(), descriptor.Base())
		}
		if position < 0 {
			return nil, marker.Errorf("marks a descriptor that does not start at a parameter, so its array cannot be packed")
		}
		layout := &StickLayout{marker.PhysSrc(), marker.PhysOp(), marker.PhysArg()}
		if other := layouts[position]; other != nil && !layout.equals(other) {
			return nil, marker.Errorf("gives '%s' a second layout", p.Params[position].Name)
		}
		layouts[position] = layout
	}
	return layouts, nil
}

func (l *StickLayout) equals(other *StickLayout) bool {
	return slices.Equal(l.Source, other.Source) && slices.Equal(l.Op, other.Op) && slices.Equal(l.Arg, other.Arg)
}

// Pack returns an array as the device holds it. Zeros fill a stick that is short.
func (l *StickLayout) Pack(logical *Array) (*Array, error) {
	if rank := slices.Max(l.Source) + 1; rank != int64(len(logical.Shape)) {
		return nil, fmt.Errorf("'%s' has the shape %s, but its layout is for %d dimensions", logical.Name, machine.Coordinates(logical.Shape), rank)
	}
	physical := *logical
	physical.Shape = nil
	for k, source := range l.Source {
		extent := logical.Shape[source]
		switch l.Op[k] {
		case quotient:
			extent, _ = checked.CeilDiv(extent, l.Arg[k])
		case remainder:
			extent = l.Arg[k]
		}
		physical.Shape = append(physical.Shape, extent)
	}
	n := ir.NumElements(physical.Shape)
	if n < 0 || n > max(tile.MaxElements, 2*int64(logical.Len())) {
		return nil, fmt.Errorf("'%s' would be too large in its layout", logical.Name)
	}
	physical.Data = make([]byte, n*logical.elemSize())
	l.eachPair(logical, &physical, func(inLogical, inPhysical []byte) { copy(inPhysical, inLogical) })
	return &physical, nil
}

// Unpack copies what Pack made of an array back into it.
func (l *StickLayout) Unpack(logical, physical *Array) {
	l.eachPair(logical, physical, func(inLogical, inPhysical []byte) { copy(inLogical, inPhysical) })
}

func (l *StickLayout) eachPair(logical, physical *Array, visit func(inLogical, inPhysical []byte)) {
	size, layout := logical.elemSize(), tile.Dense(physical.Shape)
	point, place := make([]int64, len(logical.Shape)), make([]int64, len(physical.Shape))
	for element := range slices.Chunk(logical.Data, int(size)) {
		for k, source := range l.Source {
			switch place[k] = point[source]; l.Op[k] {
			case quotient:
				place[k] /= l.Arg[k]
			case remainder:
				place[k] %= l.Arg[k]
			}
		}
		visit(element, physical.Data[layout.At(place)*size:][:size])
		tile.Next(point, logical.Shape)
	}
}
