package ops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
)

// A pointSet is the points of an access tile's set, in the tile's order.
type pointSet struct {
	*machine.Domain
	order   *affine.Map
	symbols func() []int64
	static  []int64 // The shape in the tile's type.
	// permutation lists the dimensions in the tile's order, if that is all that the order does.
	permutation []int64

	// extents are those of the box in the tile's order. If the points are no box, or the order is no permutation, listed
	// has the points instead.
	extents []int64
	listed  [][]int64
	isBox   bool
	isFixed bool // There are no symbols, and the points are found.
}

func newPointSet(c *exec.Compiler, set *affine.Set, order *affine.Map, symbols []*ir.Value, static []int64) *pointSet {
	s := &pointSet{Domain: machine.NewDomain(set), order: order, symbols: c.Ints(symbols), static: static, extents: make([]int64, set.NumDims())}
	if order.IsPermutation() {
		s.permutation = []int64{}
		for _, result := range order.Results() {
			s.permutation = append(s.permutation, int64(result.Position()))
		}
	}
	return s
}

// bind finds the points, and gives the tile its shape. The tile is the same in each call.
func (s *pointSet) bind(t *accessTile) {
	if s.isFixed {
		return
	}
	symbols := s.symbols()
	s.Bind(symbols)
	var count int
	if s.isBox = s.IsBox && s.IsBounded() && s.permutation != nil; s.isBox {
		for k, dim := range s.permutation {
			s.extents[k] = s.High[dim] - s.Low[dim]
		}
		count = tile.Count(s.extents)
	} else {
		s.list(symbols)
		count = len(s.listed)
	}
	t.shape = append(t.shape[:0], s.static...)
	for k, extent := range t.shape {
		if extent == ir.Dynamic {
			t.shape[k] = s.extents[k]
		}
	}
	if tile.Count(t.shape) != count {
		tile.Failf("the set has %d points, but the tile has the shape %s", count, machine.Coordinates(t.shape))
	}
	s.isFixed = len(symbols) == 0
}

func (s *pointSet) list(symbols []int64) {
	type entry struct{ key, point []int64 }
	var entries []entry
	for _, point := range s.Points() {
		key, ok := s.order.Eval(point, symbols)
		if !ok {
			tile.Failf("the order has no value at %s", machine.Coordinates(point))
		}
		entries = append(entries, entry{key, point})
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return slices.Compare(a.key, b.key) })
	s.listed = s.listed[:0]
	for _, e := range entries {
		s.listed = append(s.listed, e.point)
	}
	for k := range s.extents {
		var seen []int64
		for _, e := range entries {
			seen = append(seen, e.key[k])
		}
		slices.Sort(seen)
		s.extents[k] = int64(len(slices.Compact(seen)))
	}
}

// baseView returns a function that gives the view of a tile's base, which may be a tensor.
func baseView(c *exec.Compiler, base *ir.Value) func() *machine.View {
	register := c.Reg(base)
	return func() *machine.View {
		if register.Elem == nil {
			return machine.ViewOf(register)
		}
		v := machine.Allocate("a tensor", register.Elem, register.Shape)
		register.Encode(v.Segment.Data, register.Whole())
		return v
	}
}

func compileDirectTile(c *exec.Compiler, op ktdp.ConstructAccessTileOp) exec.Step {
	base, indices, anchor := baseView(c, op.Base()), c.Ints(op.Indices()), op.BaseMap()
	points := newPointSet(c, op.AccessTileSet(), op.AccessTileOrder(), op.SymbolOperands(), op.Shape())
	rank := anchor.NumResults()
	t := &accessTile{corner: make([]int64, rank), extents: make([]int64, rank), step: make([]int64, rank), length: 1}
	t.elements.Strides = make([]int64, rank)
	c.Reg(op.Out()).Ref = t
	return func() {
		t.view = base()
		checkRank(t.view, rank)
		points.bind(t)
		inputs := indices()
		for k, e := range anchor.Results() {
			t.corner[k] = machine.Eval(e, inputs[:anchor.NumDims()], inputs[anchor.NumDims():])
		}
		if t.isBox = points.isBox; t.isBox {
			stride := int64(1)
			for k, dim := range slices.Backward(points.permutation) {
				t.corner[dim] += points.Low[dim]
				t.extents[dim], t.elements.Strides[dim] = points.extents[k], stride
				stride *= points.extents[k]
			}
			return
		}
		t.starts, t.lines = t.starts[:0], int64(len(points.listed))
		for _, point := range points.listed {
			for k, p := range point {
				t.starts = append(t.starts, t.corner[k]+p)
			}
		}
	}
}

// A subscript gives one coordinate of an indirect tile.
type subscript struct {
	exprs    []affine.Expr
	view     *tile.Value // Nil if the one expression is the coordinate.
	unsigned bool
	at       []int64
	index    *tile.Value
}

func (s *subscript) eval(core *machine.Core, inputs []int64) int64 {
	for k, e := range s.exprs {
		s.at[k] = machine.Eval(e, inputs, nil)
	}
	if s.view == nil {
		return s.at[0]
	}
	core.Element(machine.Load, s.index, 0, machine.ViewOf(s.view), s.at)
	if s.unsigned {
		return int64(s.index.Elem.Unsigned(s.index.Int()))
	}
	return s.index.Int()
}

// lineStep returns how the coordinates change with one input, or nil unless that is by a constant.
func lineStep(subscripts []ktdp.Subscript, input, inputs int) []int64 {
	step := make([]int64, len(subscripts))
	for k, s := range subscripts {
		for _, e := range s.Exprs {
			if !e.UsesDim(input) {
				continue
			}
			factors, ok := machine.DimFactors(e, inputs, 0)
			if !ok || s.View != nil {
				return nil
			}
			step[k] = factors[input]
		}
	}
	return step
}

func compileIndirectTile(c *exec.Compiler, op ktdp.ConstructIndirectAccessTileOp) exec.Step {
	base, captured, first := baseView(c, op.Base()), c.Ints(op.CapturedVariables()), len(op.CapturedVariables())
	points := newPointSet(c, op.VariablesSpaceSet(), op.VariablesSpaceOrder(), op.SymbolOperands(), op.Shape())
	var subscripts []*subscript
	for _, s := range op.Subscripts() {
		compiled := &subscript{exprs: s.Exprs, view: c.Reg(s.View), at: make([]int64, len(s.Exprs))}
		if s.View != nil {
			elem := ir.ElemOf(s.View.Type())
			if compiled.index, compiled.unsigned = tile.New(storedElem(elem)), ir.IsUnsignedInt(elem); compiled.index.Elem.Class != tile.Int {
				tile.Failf("an index view holds %v, which is no integer", elem)
			}
		}
		subscripts = append(subscripts, compiled)
	}
	variables := len(op.Variables())
	inputs, position := make([]int64, first+variables), make([]int64, variables)
	var step []int64
	if len(points.permutation) > 0 {
		step = lineStep(op.Subscripts(), first+int(points.permutation[variables-1]), len(inputs))
	}
	t := &accessTile{step: make([]int64, len(subscripts))}
	copy(t.step, step)
	c.Reg(op.Out()).Ref = t
	addLine := func() {
		for _, s := range subscripts {
			t.starts = append(t.starts, s.eval(c.Core, inputs))
		}
		t.lines++
	}
	return func() {
		t.view, t.starts, t.lines, t.length = base(), t.starts[:0], 0, 1
		points.bind(t)
		copy(inputs, captured())
		if !points.isBox {
			for _, point := range points.listed {
				copy(inputs[first:], point)
				addLine()
			}
			return
		}
		outer := position
		if step != nil {
			outer, t.length = position[:variables-1], points.extents[variables-1]
		}
		for more := !slices.Contains(points.extents, 0); more; more = tile.Next(outer, points.extents) {
			for k, dim := range points.permutation {
				inputs[first+int(dim)] = points.Low[dim] + position[k]
			}
			addLine()
		}
	}
}
