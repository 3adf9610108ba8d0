package ktdp

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/asm"
)

var tileBase = ir.TypeConstraint{Summary: "a ranked memref or tensor", In: ir.InRankedMemRef | ir.InRankedTensor}

var constructAccessTileOp = ir.OpDef{
	Name: "ktdp.construct_access_tile",
	Doc:  "Names the coordinates anchor + p of a view, for each point p of a set, sorted by order(p).",
	Example: "%tile = ktdp.construct_access_tile %view[%i + 1] {access_tile_order = affine_map<(d0) -> (d0)>, " +
		"access_tile_set = affine_set<(d0) : (d0 >= 0, -d0 + 63 >= 0)>} : memref<1024xf16> -> !ktdp.access_tile<64xindex>",
	Operands: []ir.ValueDef{
		{Name: "base", Type: &tileBase},
		{Name: "indices", Type: &ir.OnlyIndex, Arity: ir.Variadic},
		{Name: "symbol_operands", Type: &ir.OnlyIndex, Arity: ir.Variadic},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &accessTile}},
	Props: []ir.PropDef{
		{Name: "base_map", Attr: &ir.MapProp},
		{Name: "access_tile_set", Attr: &ir.SetProp},
		{Name: "access_tile_order", Attr: &ir.MapProp},
	},
	Flags: ir.Pure,
}

// NewBoxTile builds the tile whose element p is view[anchor + p]. extents has a value for each ir.Dynamic in shape.
func NewBoxTile(site ir.Site, view *ir.Value, anchor []*ir.Value, shape []int64, extents ...*ir.Value) ConstructAccessTileOp {
	box := boxOf(shape)
	return ConstructAccessTileOp{ir.Begin(site, &ConstructAccessTileKind).Returns(box.tile).Group(view).Group(anchor...).Group(extents...).
		Prop(0, box.identity).Prop(1, box.set).Prop(2, box.identity).Finish()}
}

// Shape returns the tile's shape.
func (op ConstructAccessTileOp) Shape() []int64 { return ir.ShapeOf(op.Type()) }

// IsBox reports whether element p of the tile is view[anchor + p], with the symbols as its dynamic extents.
func (op ConstructAccessTileOp) IsBox() bool {
	box := boxOf(op.Shape())
	return op.AccessTileSet() == box.set.Set && op.AccessTileOrder() == box.identity.Map
}

// Verify implements ir.Verifier.
func (op ConstructAccessTileOp) Verify() error {
	anchor, set := op.BaseMap(), op.AccessTileSet()
	if problem := tileProblem(anchor, set, op.AccessTileOrder(), len(op.SymbolOperands())); problem != "" {
		return op.Errorf("%s", problem)
	}
	if anchor.NumInputs() != len(op.Indices()) {
		return op.Errorf("base_map has %d inputs but got %d indices", anchor.NumInputs(), len(op.Indices()))
	}
	if rank := rankOf(op.Out()); rank != set.NumDims() {
		return op.Errorf("result type rank (%d) must match access_tile_set dimensions (%d)", rank, set.NumDims())
	}
	return nil
}

// tileProblem says why the parts of a direct tile do not fit together, or returns "".
func tileProblem(anchor *affine.Map, set *affine.Set, order *affine.Map, symbols int) string {
	switch {
	case set == nil:
		return "Access tile set is missing in the operation"
	case set.NumDims() != anchor.NumResults():
		return "Access tile set and Base input dimensions should match"
	case set.NumSymbols() != symbols:
		return ir.Sprintf("access_tile_set has %d symbols but got %d symbol operands", set.NumSymbols(), symbols)
	case order == nil:
		return "Access tile order is missing in the operation"
	case order.NumInputs() != order.NumResults():
		return "Number of input dimensions and output dimensions in the access tile order should match"
	case order.NumDims() != set.NumDims() || order.NumSymbols() != 0:
		return "Number of dimensions in the access tile order and access tile set must match!"
	}
	return ""
}

// Parse implements asm.OpParser.
func (ConstructAccessTileOp) Parse(p *asm.Parser, s *ir.State) {
	base := p.Operand()
	anchor, indices := p.AffineMapOfOperands("[]")
	symbols := parseSymbols(p)
	s.SetAttr("base_map", ir.AffineMap(anchor))
	p.AttrDict(s)
	var set *affine.Set
	if a := s.Attr("access_tile_set"); ir.SetProp.Accepts(a) {
		set = ir.SetProp.Get(a)
	}
	var order *affine.Map
	if a := s.Attr("access_tile_order"); ir.MapProp.Accepts(a) {
		order = ir.MapProp.Get(a)
	}
	if problem := tileProblem(anchor, set, order, len(symbols)); problem != "" {
		p.OpFailf(base.Pos(), "%s", problem)
	}
	s.Group(p.Resolve(base, p.ColonType())).Group(p.ResolveEach(indices, ir.Index)...).Group(symbols...)
	p.Expect("->")
	s.Returns(p.Type())
}

// Print implements asm.OpPrinter.
func (op ConstructAccessTileOp) Print(p *asm.Printer) {
	p.Write(" ")
	p.Operand(op.Base())
	p.AffineMapOfOperands("[]", op.BaseMap(), op.Indices())
	printSymbols(p, op.SymbolOperands())
	p.AttrDict(op.Op, "base_map")
	p.Put(" : ", op.Base().Type(), " -> ", op.Type())
}

func parseSymbols(p *asm.Parser) []*ir.Value {
	if !p.Accept("symbols") {
		return nil
	}
	return p.ResolveEach(p.OperandsIn("()"), ir.Index)
}

func printSymbols(p *asm.Printer, symbols []*ir.Value) {
	if len(symbols) > 0 {
		p.Put(" symbols(", symbols, ")")
	}
}

var loadOp = ir.OpDef{
	Name:     "ktdp.load",
	Doc:      "Reads the element at each coordinate of a tile.",
	Example:  "%x = ktdp.load %tile : <8x64xindex> -> tensor<8x64xf16>",
	Operands: []ir.ValueDef{{Name: "access_tile", Type: &accessTile}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedTensor}},
	Effects:  ir.Read,
	Format:   "$access_tile attr-dict `:` type($access_tile) `->` type($result)",
}

// Verify implements ir.Verifier.
func (op LoadOp) Verify() error {
	if !slices.Equal(ir.ShapeOf(op.AccessTile().Type()), ir.ShapeOf(op.Type())) {
		return op.Errorf("access tile shape must match result tensor shape")
	}
	return nil
}

var storeOp = ir.OpDef{
	Name:     "ktdp.store",
	Doc:      "Writes an element to each coordinate of a tile.",
	Example:  "ktdp.store %x, %tile : tensor<8x64xf16>, <8x64xindex>",
	Operands: []ir.ValueDef{{Name: "data_tile", Type: &ir.AnyRankedTensor}, {Name: "access_tile", Type: &accessTile}},
	Effects:  ir.Write,
	Format:   "$data_tile `,` $access_tile attr-dict `:` type($data_tile) `,` type($access_tile)",
}

// Verify implements ir.Verifier.
func (op StoreOp) Verify() error {
	if !slices.Equal(ir.ShapeOf(op.DataTile().Type()), ir.ShapeOf(op.AccessTile().Type())) {
		return op.Errorf("data tile shape must match access tile shape")
	}
	return nil
}
