package linalg

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/checked"
)

// A Layout says how a tensor is packed.
type Layout struct {
	// TiledDims are the dimensions that are cut, in the order of the innermost dimensions of the packed tensor.
	TiledDims []int64
	Tiles     []ir.Mixed
	// OuterOrder permutes the dimensions that count tiles, unless it is empty.
	OuterOrder []int64
}

// OuterDim returns the dimension of the packed tensor that stands for one of the plain tensor.
func (l Layout) OuterDim(dim int) int {
	if len(l.OuterOrder) == 0 {
		return dim
	}
	return slices.Index(l.OuterOrder, int64(dim))
}

// PackedShape returns what a plain shape and the static tiles say of the packed shape.
func (l Layout) PackedShape(plain []int64) []int64 {
	shape := slices.Clone(plain)
	for i, dim := range l.TiledDims {
		if tile := l.Tiles[i].Static; tile == ir.Dynamic || shape[dim] == ir.Dynamic {
			shape[dim] = ir.Dynamic
		} else {
			shape[dim], _ = checked.CeilDiv(shape[dim], tile)
		}
	}
	if len(l.OuterOrder) > 0 {
		shape = shaping.Permute(shape, l.OuterOrder)
	}
	return append(shape, shaping.Statics(l.Tiles)...)
}

func (l Layout) equals(other Layout) bool {
	for dim := range max(len(l.OuterOrder), len(other.OuterOrder)) {
		if l.OuterDim(dim) != other.OuterDim(dim) {
			return false
		}
	}
	return slices.Equal(l.TiledDims, other.TiledDims) && slices.EqualFunc(l.Tiles, other.Tiles, shaping.SameMixed)
}

// Pack builds a linalg.pack. padding may be nil.
func Pack(b ir.Site, source, dest, padding *ir.Value, layout Layout) PackOp {
	static, dynamic := ir.SplitMixed(layout.Tiles)
	op := NewPack(b, source, dest, padding, dynamic, layout.TiledDims, static)
	op.setOuterOrder(layout.OuterOrder)
	return op
}

// UnPack builds a linalg.unpack.
func UnPack(b ir.Site, source, dest *ir.Value, layout Layout) UnPackOp {
	static, dynamic := ir.SplitMixed(layout.Tiles)
	op := NewUnPack(b, source, dest, dynamic, layout.TiledDims, static)
	op.setOuterOrder(layout.OuterOrder)
	return op
}

// Packing is embedded in the views of linalg.pack and linalg.unpack.
type Packing struct{ Transform }

const outerOrderProp, tiledDimsProp, staticTilesProp = 0, 1, 2

func (op Packing) setOuterOrder(order []int64) {
	if len(order) > 0 {
		op.SetProp(outerOrderProp, ir.I64Array.Make(order))
	}
}

func (op Packing) tilesGroup() int { return len(op.Def().Operands) - 1 }

// Layout returns how the packed tensor is laid out.
func (op Packing) Layout() Layout {
	tiles := ir.JoinMixed(ir.I64Array.Get(op.Prop(staticTilesProp)), op.OperandGroup(op.tilesGroup()))
	return Layout{ir.I64Array.Get(op.Prop(tiledDimsProp)), tiles, ir.I64Array.Get(op.Prop(outerOrderProp))}
}

// sides returns the positions of the plain and the packed operand.
func (op Packing) sides() (plain, packed int) {
	if op.Kind() == &PackKind {
		return 0, 1
	}
	return 1, 0
}

func (op Packing) shapes() (plain, packed []int64) {
	i, j := op.sides()
	return OperandShape(op.Operand(i)), OperandShape(op.Operand(j))
}

// Verify implements ir.Verifier.
func (op Packing) Verify() error {
	if ir.CountDynamic(ir.I64Array.Get(op.Prop(staticTilesProp))) != len(op.OperandGroup(op.tilesGroup())) {
		return op.Errorf("expected an operand for each dynamic tile size")
	}
	plain, packed := op.shapes()
	switch layout := op.Layout(); {
	case slices.ContainsFunc(layout.Tiles, func(tile ir.Mixed) bool { n, known := tile.Const(); return known && n <= 0 }):
		return op.Errorf("invalid zero or negative tile factor")
	case !shaping.AreDistinctDims(layout.TiledDims, len(plain)):
		return op.Errorf("invalid inner_dims_pos vector")
	case len(layout.OuterOrder) > 0 && (len(layout.OuterOrder) != len(plain) || !shaping.IsPermutation(layout.OuterOrder)):
		return op.Errorf("outer_dims_perm must be a permutation or empty")
	case len(layout.Tiles) != len(layout.TiledDims):
		return op.Errorf("tiling factors must equal the number of dimensions to tile")
	case len(packed) != len(plain)+len(layout.Tiles):
		return op.Errorf("packed rank != (unpacked rank + num tiling factors), got %d != %d", len(packed), len(plain)+len(layout.Tiles))
	case !slices.Equal(packed[len(plain):], shaping.Statics(layout.Tiles)):
		return op.Errorf("mismatch in inner tile sizes specified and shape of tiled dimension in the packed type")
	case !ir.CompatibleShapes(layout.PackedShape(plain), packed):
		elem := ElementType(op.Operand(0))
		return op.Errorf("expected %v for the packed domain value, got %v", ir.Tensor(layout.PackedShape(plain), elem), ir.Tensor(packed, elem))
	case ElementType(op.Operand(0)) != ElementType(op.Operand(1)):
		return op.Errorf("expected the source and the destination to have one element type")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op PackOp) Verify() error {
	if err := op.Packing.Verify(); err != nil {
		return err
	}
	if padding := op.PaddingValue(); padding != nil {
		if elem := ElementType(op.Source()); padding.Type() != elem {
			return op.Errorf("expected padding_value has %v but got: %v", elem, padding.Type())
		}
		return nil
	}
	plain, packed := op.shapes()
	layout := op.Layout()
	for i, dim := range layout.TiledDims {
		divisor, known := layout.Tiles[i].Const()
		if !known {
			divisor = packed[layout.OuterDim(int(dim))]
		}
		if plain[dim] != ir.Dynamic && divisor > 0 && plain[dim]%divisor != 0 {
			return op.Errorf("invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set")
		}
	}
	return nil
}

// hasOnlyFullTiles reports whether the types show that no tile has padding.
func (op Packing) hasOnlyFullTiles() bool {
	plain, packed := op.shapes()
	for i, dim := range ir.I64Array.Get(op.Prop(tiledDimsProp)) {
		if tile := packed[len(plain)+i]; tile == ir.Dynamic || plain[dim] == ir.Dynamic || plain[dim]%tile != 0 {
			return false
		}
	}
	return true
}

// IsSpeculatable implements ir.ConditionallySpeculatable.
func (op Packing) IsSpeculatable() bool {
	plain, packed := op.shapes()
	return len(op.Operands()) > 2+len(op.OperandGroup(op.tilesGroup())) || // It has a padding value.
		ir.CountDynamic(packed[len(plain):]) == 0 && op.hasStaticTiledDims()
}

func (op Packing) hasStaticTiledDims() bool {
	plain, _ := op.shapes()
	return !slices.ContainsFunc(ir.I64Array.Get(op.Prop(tiledDimsProp)), func(dim int64) bool { return plain[dim] == ir.Dynamic })
}
