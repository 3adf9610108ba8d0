package machine

import (
	"math"
	"slices"

	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/checked"
	"github.com/strata-compiler/strata/ir/intset"
)

// unbounded stands for a missing bound, and leaves room to subtract one bound from another.
const unbounded = math.MaxInt64 / 4

// A Domain is an integer set with values for its symbols.
type Domain struct {
	// Low and High bound the points: Low <= p < High.
	Low, High []int64
	// IsBox says that every point within the bounds belongs.
	IsBox bool

	set     *affine.Set
	bounds  []bound // Nil unless each constraint is on one dimension at most.
	symbols []int64
	origin  []int64
}

// A bound is a constraint that is factor * dim, plus its value at the origin.
type bound struct {
	affine.Constraint
	dim    int
	factor int64
}

// NewDomain prepares a set for Bind.
func NewDomain(set *affine.Set) *Domain {
	n := set.NumDims()
	d := &Domain{set: set, origin: make([]int64, n), bounds: []bound{}}
	for _, constraint := range set.Constraints() {
		b := bound{Constraint: constraint}
		factors, ok := DimFactors(constraint.Expr, n, set.NumSymbols())
		for dim, factor := range factors {
			if factor != 0 {
				ok, b.dim, b.factor = ok && b.factor == 0, dim, factor
			}
		}
		if !ok {
			d.bounds = nil
			break
		}
		d.bounds = append(d.bounds, b)
	}
	return d
}

// DimFactors returns the factor of each dimension in an expression, if it is linear in them.
func DimFactors(e affine.Expr, numDims, numSymbols int) ([]int64, bool) {
	flattener := affine.Flattener{NumDims: numDims, NumSymbols: numSymbols}
	linear, ok := flattener.Flatten(e)
	for _, local := range flattener.Locals {
		ok = ok && local.Expr.IsSymbolicOrConstant()
	}
	factors := make([]int64, numDims)
	for dim := range factors {
		factors[dim] = linear.Coeff(dim)
	}
	return factors, ok
}

// Eval returns the value of an expression, or fails.
func Eval(e affine.Expr, dims, symbols []int64) int64 {
	n, ok := e.Eval(dims, symbols)
	if !ok {
		tile.Failf("the expression %s overflows or divides by zero", e.String())
	}
	return n
}

// Bind gives the symbols their values. Extra values are ignored.
func (d *Domain) Bind(symbols []int64) {
	if len(symbols) < d.set.NumSymbols() {
		tile.Failf("the set has %d symbols, but only %d have a value", d.set.NumSymbols(), len(symbols))
	}
	symbols = symbols[:d.set.NumSymbols()]
	if d.Low != nil && slices.Equal(symbols, d.symbols) {
		return
	}
	n := len(d.origin)
	d.symbols, d.IsBox = append(d.symbols[:0], symbols...), true
	d.Low, d.High = tile.Zeros(d.Low, n), tile.Zeros(d.High, n)
	if d.bounds == nil {
		d.bindGeneral()
		return
	}
	for k := range n {
		d.Low[k], d.High[k] = -unbounded, unbounded
	}
	for _, b := range d.bounds {
		rest := Eval(b.Expr, d.origin, symbols)
		d.narrow(b.dim, b.factor, rest)
		if b.IsEq {
			d.narrow(b.dim, -b.factor, -rest)
		}
	}
	for k := range n {
		d.High[k] = max(d.High[k], d.Low[k])
	}
}

// narrow applies factor * dim + rest >= 0.
func (d *Domain) narrow(dim int, factor, rest int64) {
	switch {
	case factor > 0:
		low, _ := checked.CeilDiv(-rest, factor)
		d.Low[dim] = max(d.Low[dim], min(low, unbounded))
	case factor < 0:
		last, _ := checked.FloorDiv(rest, -factor)
		d.High[dim] = min(d.High[dim], min(last, unbounded)+1)
	case rest < 0 && len(d.High) > 0:
		d.High[0] = -unbounded
	case rest < 0:
		d.IsBox = false
	}
}

func (d *Domain) bindGeneral() {
	set := d.exact()
	if empty, err := set.IsEmpty(); err == nil && empty {
		return
	}
	box, isBox, err := set.AsBox()
	d.IsBox = isBox && err == nil
	for k := range d.Low {
		d.Low[k], d.High[k] = -unbounded, unbounded
		if err == nil {
			d.Low[k], d.High[k] = box[k].Min, box[k].Max+1
		}
	}
}

func (d *Domain) exact() *intset.Set {
	set, err := intset.Bind(d.set, d.symbols)
	if err != nil {
		tile.Failf("%v", err)
	}
	return set
}

// IsBounded reports whether every dimension has both bounds.
func (d *Domain) IsBounded() bool {
	return !slices.Contains(d.Low, -unbounded) && !slices.Contains(d.High, unbounded)
}

// Contains reports whether a point belongs.
func (d *Domain) Contains(point []int64) bool {
	for k, p := range point {
		if p < d.Low[k] || p >= d.High[k] {
			return false
		}
	}
	if d.IsBox {
		return true
	}
	contains, _ := d.set.Contains(point, d.symbols)
	return contains
}

// Points returns every point, in lexicographic order.
func (d *Domain) Points() (points [][]int64) {
	const limit = 1 << 22
	err := d.exact().Each(limit, func(point []int64) bool {
		points = append(points, slices.Clone(point))
		return true
	})
	if err != nil {
		tile.Failf("%v", err)
	}
	return points
}

func (d *Domain) clone() *Domain {
	if d == nil {
		return nil
	}
	clone := *d
	clone.Low, clone.High, clone.symbols = slices.Clone(d.Low), slices.Clone(d.High), slices.Clone(d.symbols)
	return &clone
}
