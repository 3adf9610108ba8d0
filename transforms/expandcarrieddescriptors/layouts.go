package expandcarrieddescriptors

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
)

// carriedLayouts are the stick layouts that travel with descriptors. A layout is static, so all the descriptors of one
// type that a function carries must share it.
type carriedLayouts struct {
	markers  map[route]tt.SpyreTensorLayoutOp
	original ir.Table[ir.Op, bool] // The descriptors that the pass did not make.
}

// A route stands for everywhere that a carried descriptor might go.
type route struct {
	function *ir.Op
	t        ir.Type
}

func routeOf(desc tt.MakeTensorDescOp) route {
	r := route{t: desc.Type()}
	if function, ok := ir.Enclosing[ir.Callable](desc.Op); ok {
		r.function = function.Operation()
	}
	return r
}

func travels(desc *ir.Value) bool { return slices.ContainsFunc(slices.Collect(desc.Users()), passesOn) }

func findLayouts(root *ir.Op) (*carriedLayouts, error) {
	l := &carriedLayouts{markers: map[route]tt.SpyreTensorLayoutOp{}}
	for _, marker := range ir.Collect[tt.SpyreTensorLayoutOp](root) {
		desc, ok := ir.DefinedBy[tt.MakeTensorDescOp](marker.Desc())
		if !ok {
			return nil, marker.Errorf("marks a descriptor that comes from a loop, branch, select or call; mark it where it is made")
		}
		if r := routeOf(desc); travels(desc.Out()) && l.markers[r].Op == nil {
			if r.function == nil || crossesCalls(r) {
				return nil, marker.Errorf("marks a descriptor that may pass between functions, whose types cannot state a layout")
			}
			l.markers[r] = marker
		}
	}
	if len(l.markers) == 0 {
		return l, nil
	}
	for _, desc := range ir.Collect[tt.MakeTensorDescOp](root) {
		l.original.Set(desc.Op, true)
		if marker, ok := l.markers[routeOf(desc)]; ok && travels(desc.Out()) && !hasLayoutOf(desc, marker) {
			return nil, marker.Errorf("marks a descriptor that is carried, as is another of its type without this layout").
				Notef(desc.Loc(), "the other is made here")
		}
	}
	return l, nil
}

func crossesCalls(r route) bool {
	return ir.WalkPre(r.function, func(op *ir.Op) ir.WalkAction {
		var types []ir.Type
		if function, ok := ir.As[ir.Callable](op); ok {
			types = slices.Concat(function.Signature().Inputs(), function.Signature().Results())
		} else if ir.Is[ir.Call](op) {
			types = ir.TypesOf(slices.Concat(op.Operands(), op.Results()))
		}
		if slices.Contains(types, r.t) {
			return ir.Stop
		}
		return ir.Advance
	})
}

func hasLayoutOf(desc tt.MakeTensorDescOp, want tt.SpyreTensorLayoutOp) bool {
	return slices.ContainsFunc(slices.Collect(desc.Out().Users()), func(user *ir.Op) bool {
		marker, ok := ir.As[tt.SpyreTensorLayoutOp](user)
		return ok && slices.Equal(marker.PhysSrc(), want.PhysSrc()) && slices.Equal(marker.PhysOp(), want.PhysOp()) &&
			slices.Equal(marker.PhysArg(), want.PhysArg())
	})
}

// markRemade gives the descriptors that were made again from their parts the layouts that they had.
func (l *carriedLayouts) markRemade(b *ir.Builder, root *ir.Op) {
	if len(l.markers) == 0 {
		return
	}
	for _, desc := range ir.Collect[tt.MakeTensorDescOp](root) {
		if marker, ok := l.markers[routeOf(desc)]; ok && !l.original.Has(desc.Op) {
			var mapping ir.Mapping
			mapping.Map(marker.Desc(), desc.Out())
			b.SetPoint(ir.After(desc.Op))
			b.Clone(marker.Op, &mapping)
		}
	}
}
