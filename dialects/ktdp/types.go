package ktdp

import (
	"errors"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/intern"
)

var (
	accessTile = ir.TypeConstraint{Summary: "an access tile", Name: "ktdp.access_tile"}
	runtimeArg = ir.TypeConstraint{Summary: "a runtime argument", Name: "ktdp.runtime_arg"}
	tileFuture = ir.TypeConstraint{Summary: "a tile future", Name: "ktdp.tile_future"}
)

// ParseType implements asm.TypeParser.
func (Dialect) ParseType(p *asm.Parser, mnemonic string) ir.Type {
	switch mnemonic {
	case "access_tile":
		return parseAccessTile(p)
	case "runtime_arg":
		return parseRuntimeArg(p)
	case "tile_future":
		return parseTileFuture(p)
	}
	return nil
}

// AccessTileType is !ktdp.access_tile<4x?xindex>: a shaped collection of coordinates in one view.
type AccessTileType struct {
	ir.TypeBase
	shape intern.List[int64]
}

// AccessTile returns the type of a tile, whose extents may be ir.Dynamic.
func AccessTile(shape []int64) *AccessTileType {
	return intern.Value(AccessTileType{shape: intern.ListOf(shape)})
}

// HasRank implements ir.Shaped.
func (*AccessTileType) HasRank() bool { return true }

// Shape implements ir.Shaped.
func (t *AccessTileType) Shape() []int64 { return t.shape.Items() }

// Rank returns the number of dimensions.
func (t *AccessTileType) Rank() int { return len(t.Shape()) }

// Elem implements ir.Shaped.
func (*AccessTileType) Elem() ir.Type { return ir.Index }

// WithElem implements ir.Shaped. A tile holds nothing but indices, so it stays as it is.
func (t *AccessTileType) WithElem(ir.Type) ir.Shaped { return t }

// WithShape implements ir.Shaped.
func (*AccessTileType) WithShape(shape []int64) ir.Shaped { return AccessTile(shape) }

// QualifiedName implements ir.DialectAttr.
func (*AccessTileType) QualifiedName() string { return "ktdp.access_tile" }

// Print implements ir.Attr.
func (t *AccessTileType) Print(p *ir.Printer) {
	p.Write("<")
	p.Dims(t.Shape())
	p.Write("index>")
}

func parseAccessTile(p *asm.Parser) ir.Type {
	p.Expect("<")
	shape := p.Dims()
	if start, elem := p.Pos(), p.Type(); elem != ir.Index {
		p.Failf(start, "tile element type must be 'index', but got: %v", elem)
	}
	p.Expect(">")
	return AccessTile(shape)
}

// RuntimeArgType is !ktdp.runtime_arg<T>: a scalar that is known at launch.
type RuntimeArgType struct {
	ir.TypeBase
	Underlying ir.Type
	// The value is a multiple of Granularity, and at most UpperBound. Zero promises nothing.
	Granularity, UpperBound int64
}

// RuntimeArg returns the type of a launch-time scalar.
func RuntimeArg(underlying ir.Type, granularity, upperBound int64) *RuntimeArgType {
	return intern.Value(RuntimeArgType{Underlying: underlying, Granularity: granularity, UpperBound: upperBound})
}

// QualifiedName implements ir.DialectAttr.
func (*RuntimeArgType) QualifiedName() string { return "ktdp.runtime_arg" }

// Print implements ir.Attr.
func (t *RuntimeArgType) Print(p *ir.Printer) {
	p.Write("<")
	if p.Type(t.Underlying); t.Granularity != 0 {
		p.Write(", granularity=")
		p.Int(t.Granularity)
	}
	if t.UpperBound != 0 {
		p.Write(", upperbound=")
		p.Int(t.UpperBound)
	}
	p.Write(">")
}

func parseRuntimeArg(p *asm.Parser) ir.Type {
	p.Expect("<")
	start, underlying := p.Pos(), p.Type()
	if !ir.IsNumber(underlying) {
		p.Failf(start, "runtime_arg underlying type must be a builtin type (index, integer, or float), but got: %v", underlying)
	}
	var granularity, upperBound int64
	for p.Accept(",") {
		start, key, value := p.Pos(), p.PeekKeyword(), &granularity
		if p.Accept("upperbound") {
			value = &upperBound
		} else if !p.Accept("granularity") {
			p.Failf(start, "expected 'granularity' or 'upperbound' keyword")
		}
		if *value != 0 {
			p.Failf(start, "duplicate '%s' keyword", key)
		}
		p.Expect("=")
		if *value = p.Int(); *value <= 0 {
			p.Failf(start, "runtime_arg %s must be positive, but got: %d", key, *value)
		}
	}
	p.Expect(">")
	return RuntimeArg(underlying, granularity, upperBound)
}

// TileFutureType is !ktdp.tile_future<(types), groups = set>: tensors in flight between the cores of each group.
type TileFutureType struct {
	ir.TypeBase
	partials intern.List[ir.Type]
	groups   *ir.IntegerSetAttr
}

// TileFuture returns the type of a future that carries ranked tensors, for the group numbers in a set.
func TileFuture(partials []ir.Type, groups *affine.Set) *TileFutureType {
	return intern.Value(TileFutureType{partials: intern.ListOf(partials), groups: ir.IntegerSet(groups)})
}

// Partials returns the types of one core's contribution.
func (t *TileFutureType) Partials() []ir.Type { return t.partials.Items() }

// Groups returns the set of group numbers.
func (t *TileFutureType) Groups() *affine.Set { return t.groups.Set }

// QualifiedName implements ir.DialectAttr.
func (*TileFutureType) QualifiedName() string { return "ktdp.tile_future" }

// Print implements ir.Attr.
func (t *TileFutureType) Print(p *ir.Printer) {
	p.Write("<(")
	p.Types(t.Partials())
	p.Write("), groups = ")
	p.Attr(t.groups)
	p.Write(">")
}

func parseTileFuture(p *asm.Parser) ir.Type {
	start := p.Pos()
	var partials []ir.Type
	readPartial := func() { partials = append(partials, parsePartialType(p)) }
	if p.Expect("<"); p.OptionalList("()", readPartial) {
		p.Expect(",")
	} else {
		for !p.At("groups") { // The older spelling has no parentheses.
			readPartial()
			p.Expect(",")
		}
	}
	p.Expect("groups", "=")
	groups := asm.AttrAs[*ir.IntegerSetAttr](p).Set
	switch p.Expect(">"); {
	case len(partials) == 0:
		p.Failf(start, "tile_future must carry at least one partial type")
	case groups.NumDims() != 1:
		p.Failf(start, "tile_future `groups` must have exactly one dimension (g)")
	case groups.NumSymbols() != 0:
		p.Failf(start, "tile_future `groups` must have no symbols")
	}
	return TileFuture(partials, groups)
}

func parsePartialType(p *asm.Parser) ir.Type {
	start, t := p.Pos(), p.Type()
	if !ir.Isa[*ir.TensorType](t) {
		p.Fail(errors.Join(
			ir.Errorf(p.LocAt(start), "invalid kind of type specified: expected builtin.tensor, but found %v", t),
			ir.Errorf(p.LocAt(start), "failed to parse KTDP_TileFutureType parameter 'partialTypes'")))
	}
	return t
}
