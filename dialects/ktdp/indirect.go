package ktdp

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/asm"
)

var constructIndirectAccessTileOp = ir.OpDef{
	Name: "ktdp.construct_indirect_access_tile",
	Doc:  "Names one coordinate of a view for each point of a set. A subscript is an expression, or an integer read from an index view.",
	Example: "%tile = ktdp.construct_indirect_access_tile intermediate_variables(%r) %view[ind(%rows[%i + %r])] {" +
		"variables_space_order = affine_map<(d0) -> (d0)>, variables_space_set = affine_set<(d0) : (d0 >= 0, -d0 + 7 >= 0)>} " +
		": memref<512xf16>, memref<32xi32> -> !ktdp.access_tile<8xindex>",
	Operands: []ir.ValueDef{
		{Name: "base", Type: &tileBase},
		{Name: "indirect_memrefs", Type: &ir.AnyRankedMemRef, Arity: ir.Variadic},
		{Name: "captured_variables", Type: &ir.OnlyIndex, Arity: ir.Variadic},
		{Name: "symbol_operands", Type: &ir.OnlyIndex, Arity: ir.Variadic},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &accessTile}},
	Props: []ir.PropDef{
		{Name: "per_dim_subscript_kinds", Attr: &ir.BoolList},
		{Name: "per_dim_subscript_maps", Attr: &ir.MapList},
		{Name: "variables_space_set", Attr: &ir.SetProp},
		{Name: "variables_space_order", Attr: &ir.MapProp},
	},
	Regions: []ir.RegionDef{{Name: "region", OneBlock: true}},
	Traits:  []ir.Trait{ir.ImplicitTerminator{Kind: &RegionTerminatorKind}},
	Effects: ir.Read,
}

var regionTerminatorOp = ir.OpDef{
	Name:    "ktdp.region_terminator",
	Doc:     "Ends the hidden region that holds an indirect tile's variables.",
	Example: "ktdp.region_terminator",
	Flags:   ir.Pure | ir.Terminator,
	Format:  "attr-dict",
}

// A Subscript gives an indirect tile's coordinate on one dimension of its base. The dims of its expressions are the
// captured values, and then the intermediate variables.
type Subscript struct {
	// View, if set, holds the coordinate at Exprs. Otherwise the one expression is the coordinate.
	View  *ir.Value
	Exprs []affine.Expr
}

// Direct returns the subscript (e).
func Direct(e affine.Expr) Subscript { return Subscript{Exprs: []affine.Expr{e}} }

// Indirect returns the subscript ind(view[at]).
func Indirect(view *ir.Value, at ...affine.Expr) Subscript { return Subscript{view, at} }

// NewIndirectTile builds the tile whose variables range over a box. extents has a value for each ir.Dynamic in shape.
func NewIndirectTile(site ir.Site, base *ir.Value, subscripts []Subscript, captured []*ir.Value, shape []int64, extents ...*ir.Value) ConstructIndirectAccessTileOp {
	var views []*ir.Value
	kinds, maps := make([]bool, len(subscripts)), make([]*affine.Map, len(subscripts))
	for i, subscript := range subscripts {
		maps[i] = affine.NewMap(len(captured)+len(shape), 0, subscript.Exprs...)
		if kinds[i] = subscript.View != nil; kinds[i] {
			views = append(views, subscript.View)
		}
	}
	box := boxOf(shape)
	op := NewConstructIndirectAccessTile(site, box.tile, base, views, captured, extents, kinds, maps, box.set.Set, box.identity.Map)
	addVariables(ir.BuilderOf(site), op.Region(), len(shape), op.Loc())
	return op
}

func addVariables(b *ir.Builder, region *ir.Region, count int, loc ir.Loc) {
	block := region.AddBlock()
	for range count {
		block.AddArg(ir.Index, loc)
	}
	b.Within(ir.AtEnd(block), func() {
		b.Loc = loc
		NewRegionTerminator(b)
	})
}

// Shape returns the tile's shape.
func (op ConstructIndirectAccessTileOp) Shape() []int64 { return ir.ShapeOf(op.Type()) }

// Variables returns the intermediate variables.
func (op ConstructIndirectAccessTileOp) Variables() []*ir.Value { return op.Region().Args() }

// Subscripts returns the subscript of each dimension of the base.
func (op ConstructIndirectAccessTileOp) Subscripts() []Subscript {
	views, maps := op.IndirectMemrefs(), op.PerDimSubscriptMaps()
	subscripts := make([]Subscript, len(maps))
	for i, isIndirect := range op.PerDimSubscriptKinds() {
		if subscripts[i].Exprs = maps[i].Results(); isIndirect {
			subscripts[i].View, views = views[0], views[1:]
		}
	}
	return subscripts
}

// Verify implements ir.Verifier.
func (op ConstructIndirectAccessTileOp) Verify() error {
	set, order, variables := op.VariablesSpaceSet(), op.VariablesSpaceOrder(), op.Variables()
	switch dims, block := set.NumDims(), op.Region().Entry(); {
	case order.NumDims() != dims || order.NumSymbols() != 0 || order.NumResults() != dims:
		return op.Errorf("variables_space_order must have as many inputs and results as variables_space_set has dimensions (%d)", dims)
	case len(variables) != dims:
		return op.Errorf("number of intermediate variables (%d) must match variables_space_set dimensions (%d)", len(variables), dims)
	case rankOf(op.Out()) != dims:
		return op.Errorf("result type rank (%d) must match variables_space_set dimensions (%d)", rankOf(op.Out()), dims)
	case set.NumSymbols() != len(op.SymbolOperands()):
		return op.Errorf("variables_space_set has %d symbols but got %d symbol operands", set.NumSymbols(), len(op.SymbolOperands()))
	case block.First() != block.Last() || slices.ContainsFunc(variables, func(v *ir.Value) bool { return v.Type() != ir.Index }):
		return op.Errorf("region must have only index arguments and its terminator")
	}
	return op.verifySubscripts()
}

func (op ConstructIndirectAccessTileOp) verifySubscripts() error {
	kinds, maps, indirect := op.PerDimSubscriptKinds(), op.PerDimSubscriptMaps(), 0
	for _, isIndirect := range kinds {
		if isIndirect {
			indirect++
		}
	}
	views := op.IndirectMemrefs()
	switch {
	case len(kinds) != len(maps):
		return op.Errorf("has %d subscript kinds but %d subscript maps", len(kinds), len(maps))
	case len(kinds) != rankOf(op.Base()):
		return op.Errorf("number of subscripts (%d) must match base rank (%d)", len(kinds), rankOf(op.Base()))
	case indirect != len(views):
		return op.Errorf("has %d indirect subscripts but %d indirect memrefs", indirect, len(views))
	}
	for dim, m := range maps {
		switch want := len(op.CapturedVariables()) + len(op.Variables()); {
		case m.NumDims() != want || m.NumSymbols() != 0:
			return op.Errorf("subscript map for dimension %d must have %d dimensions (captured + intermediate variables) and no symbols", dim, want)
		case !kinds[dim] && m.NumResults() != 1:
			return op.Errorf("direct subscript map for dimension %d must produce exactly 1 result", dim)
		case kinds[dim] && m.NumResults() != rankOf(views[0]):
			return op.Errorf("indirect subscript map for dimension %d produces %d results, but indirect memref has rank %d", dim, m.NumResults(), rankOf(views[0]))
		case kinds[dim]:
			views = views[1:]
		}
	}
	return nil
}

// Parse implements asm.OpParser.
func (ConstructIndirectAccessTileOp) Parse(p *asm.Parser, s *ir.State) {
	p.Expect("intermediate_variables")
	scope := asm.AffineScope{Dims: p.OperandsIn("()")}
	variables := len(scope.Dims)
	for i, name := range scope.Dims {
		if slices.ContainsFunc(scope.Dims[:i], name.Same) {
			p.OpFailf(name.Pos(), "names an intermediate variable twice")
		}
	}
	bases := []asm.Operand{p.Operand()}
	var kinds []bool
	expr := func() affine.Expr { return p.AffineExpr(&scope) }
	subscripts := asm.ListOf(p, "[]", func() []affine.Expr {
		if kinds = append(kinds, p.Accept("ind")); !kinds[len(kinds)-1] {
			return []affine.Expr{expr()}
		}
		p.Expect("(")
		bases = append(bases, p.Operand())
		at := asm.ListOf(p, "[]", expr)
		p.Expect(")")
		return at
	})
	if len(scope.Symbols) > 0 {
		p.OpFailf(scope.Symbols[0].Pos(), "symbol(...) is not allowed in a subscript")
	}
	captured, symbols := p.ResolveEach(scope.Dims[variables:], ir.Index), parseSymbols(p)
	s.SetAttr("per_dim_subscript_kinds", ir.BoolList.Make(kinds))
	s.SetAttr("per_dim_subscript_maps", ir.MapList.Make(capturedFirst(subscripts, variables, len(captured))))
	p.AttrDict(s)
	p.Expect(":")
	start, types := p.Pos(), p.Types()
	if len(types) != len(bases) {
		p.OpFailf(start, "expected %d types (base + %d indirect memrefs), but got %d", len(bases), len(bases)-1, len(types))
	}
	views := p.ResolveAll(bases, types)
	p.Expect("->")
	s.Returns(p.Type()).Group(views[0]).Group(views[1:]...).Group(captured...).Group(symbols...)
	s.Regions = append(s.Regions, new(ir.Region))
	addVariables(p.Builder(), s.Regions[0], variables, s.Loc)
}

// capturedFirst makes the stored maps from expressions whose dims are in the order of the text, variables first.
func capturedFirst(subscripts [][]affine.Expr, variables, captured int) []*affine.Map {
	dims := affine.Dims(variables + captured)
	renumbered := slices.Concat(dims[captured:], dims[:captured])
	maps := make([]*affine.Map, len(subscripts))
	for i, exprs := range subscripts {
		maps[i] = affine.NewMap(len(dims), 0, exprs...).Replace(renumbered, nil, len(dims), 0)
	}
	return maps
}

// Print implements asm.OpPrinter.
func (op ConstructIndirectAccessTileOp) Print(p *asm.Printer) {
	p.Put(" intermediate_variables(", op.Variables(), ") ", op.Base(), "[")
	dims := slices.Concat(op.CapturedVariables(), op.Variables())
	for i, subscript := range op.Subscripts() {
		if p.Comma(i); subscript.View == nil {
			p.Write("(")
			p.AffineExpr(subscript.Exprs[0], dims, nil)
		} else {
			p.Put("ind(", subscript.View)
			p.AffineMapOfOperands("[]", affine.NewMap(len(dims), 0, subscript.Exprs...), dims)
		}
		p.Write(")")
	}
	p.Write("]")
	printSymbols(p, op.SymbolOperands())
	p.AttrDict(op.Op, "per_dim_subscript_kinds", "per_dim_subscript_maps")
	p.Write(" : ")
	p.TypesOf(op.Operands()[:1+len(op.IndirectMemrefs())])
	p.Put(" -> ", op.Type())
}
