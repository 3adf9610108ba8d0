package rewritedescriptorlayout

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
)

// addView builds the twin of the view behind a marker's descriptor.
func (r *rewriter) addView(marker tt.SpyreTensorLayoutOp) error {
	bridge := marker.Desc().DefiningOp()
	if !isBridge(bridge) {
		return refuse(marker, "desc operand is not a lowered descriptor")
	}
	view, ok := ir.DefinedBy[ktdp.ConstructMemoryViewOp](bridge.Operand(0))
	if !ok {
		return refuse(marker, "cannot locate construct_memory_view behind cast")
	}
	l, err := layoutOf(marker, len(view.StaticSizes()))
	if err != nil {
		return err
	}
	if earlier := r.views.Find(view.Out()); earlier != nil {
		if !slices.Equal(earlier.layout, l) {
			return refuse(marker, "the descriptor already has a different layout")
		}
		return nil
	}
	if user := strayUser(view.Out()); user != nil && r.DataLayout == Device {
		return refuse(user, "'%s' would see a stick-tiled array as a logical one", user.Name()).Notef(marker.Loc(), "the layout is given here")
	}

	r.At(view.Op)
	sizes := r.physicalSizes(view.MixedSizes(), l)
	var strides []ir.Mixed
	if r.DataLayout == Device {
		strides = r.rowMajorStrides(sizes)
	} else {
		strides = r.hostStrides(view.MixedStrides(), l)
	}
	twin := ktdp.NewView(r, view.Offset(), sizes, strides, ir.ElemOf(view.Type())).SetMemorySpace(view.MemorySpace())
	r.views.Set(view.Out(), physical{twin.Out(), l})
	return nil
}

// isBridge reports whether op casts a view to a descriptor.
func isBridge(op *ir.Op) bool {
	return ir.Is[builtin.UnrealizedConversionCastOp](op) && len(op.Operands()) == 1 && len(op.Results()) == 1 &&
		ir.IsMemRef(op.Operand(0).Type()) && ir.Isa[*tt.TensorDescType](op.Type())
}

// strayUser returns an op that uses a view, or its descriptor, and is neither a tile nor a marker.
func strayUser(view *ir.Value) *ir.Op {
	for user := range view.Users() {
		switch kind := user.Kind(); {
		case isBridge(user):
			if stray := strayUser(user.Out()); stray != nil {
				return stray
			}
		case kind != &tt.SpyreTensorLayoutKind && kind != &ktdp.ConstructAccessTileKind && kind != &ktdp.ConstructIndirectAccessTileKind:
			return user
		}
	}
	return nil
}

func (r *rewriter) physicalSizes(logical []ir.Mixed, l layout) []ir.Mixed {
	sizes := make([]ir.Mixed, len(l))
	for k, a := range l {
		switch size := logical[a.dim]; {
		case size.Value == nil || a.part == lane:
			sizes[k] = ir.MixedInt(a.extent(size.Static))
		case a.part == stick:
			sizes[k] = ir.MixedValue(arith.NewCeilDivSI(r, size.Value, arith.ConstIndex(r, a.width)).Out())
		default:
			sizes[k] = size
		}
	}
	return sizes
}

func (r *rewriter) rowMajorStrides(sizes []ir.Mixed) []ir.Mixed {
	if shape := shaping.Statics(sizes); ir.NumElements(shape) != ir.Dynamic {
		return ir.MixedInts(ir.RowMajorStrides(shape)...)
	}
	strides := make([]ir.Mixed, len(sizes))
	strides[len(sizes)-1] = ir.MixedValue(arith.ConstIndex(r, 1))
	for k := len(sizes) - 1; k > 0; k-- {
		strides[k-1] = ir.MixedValue(arith.NewMulI(r, strides[k].Value, arith.Materialize(r, sizes[k])).Out())
	}
	return strides
}

func (r *rewriter) hostStrides(logical []ir.Mixed, l layout) []ir.Mixed {
	strides := make([]ir.Mixed, len(l))
	for k, a := range l {
		switch stride := logical[a.dim]; {
		case a.part != stick:
			strides[k] = stride
		case stride.Value == nil:
			strides[k] = ir.MixedInt(stride.Static * a.width)
		default:
			strides[k] = ir.MixedValue(arith.NewMulI(r, stride.Value, arith.ConstIndex(r, a.width)).Out())
		}
	}
	return strides
}
