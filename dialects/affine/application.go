package affine

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
)

// An Application is a map with a value for each of its dims, and then for each of its symbols.
// Its methods return new ones, and never write to Operands.
type Application struct {
	Map      *affine.Map
	Operands []*ir.Value
}

// Constant returns the application whose one result is n.
func Constant(n int64) Application { return Application{Map: affine.ConstantMap(n)} }

// OfSymbol returns the application whose one result is a symbol.
func OfSymbol(v *ir.Value) Application {
	return Application{affine.NewMap(0, 1, affine.Symbol(0)), []*ir.Value{v}}
}

// OfDims returns the application whose results are the given dims.
func OfDims(dims ...*ir.Value) Application { return Application{affine.Identity(len(dims)), dims} }

// OfMixed returns the application of a map to a list, whose static entries become part of the map.
func OfMixed(m *affine.Map, operands []ir.Mixed) Application {
	var in inputs
	exprs := make([]affine.Expr, len(operands))
	for i, operand := range operands {
		if exprs[i] = affine.Const(operand.Static); operand.Value != nil {
			exprs[i] = in.add(operand.Value, i >= m.NumDims())
		}
	}
	return in.replace(m, exprs)
}

// Dims returns the values of the map's dims.
func (a Application) Dims() []*ir.Value { return slices.Clip(a.Operands[:a.Map.NumDims()]) }

// Symbols returns the values of the map's symbols.
func (a Application) Symbols() []*ir.Value { return slices.Clip(a.Operands[a.Map.NumDims():]) }

// Equal reports whether two applications are written alike.
func (a Application) Equal(b Application) bool {
	return a.Map == b.Map && slices.Equal(a.Operands, b.Operands)
}

// AsConst returns the map's result, if it has only one and that is a constant.
func (a Application) AsConst() (int64, bool) {
	if a.Map.NumResults() != 1 {
		return 0, false
	}
	return a.Map.Result(0).AsConst()
}

// ValueOf returns the operand for an expression that is a lone dim or symbol, or nil.
func (a Application) ValueOf(e affine.Expr) *ir.Value {
	switch e.Kind() {
	case affine.KindDim:
		return a.Operands[e.Position()]
	case affine.KindSymbol:
		return a.Operands[a.Map.NumDims()+e.Position()]
	default:
		return nil
	}
}

// input returns the dim or symbol for operand i.
func (a Application) input(i int) affine.Expr {
	if i < a.Map.NumDims() {
		return affine.Dim(i)
	}
	return affine.Symbol(i - a.Map.NumDims())
}

func (a Application) withResults(results []affine.Expr) Application {
	return Application{a.Map.WithResults(results...), a.Operands}
}

func (a Application) verify(op *ir.Op) error {
	return verifyInputs(op, a.Map.NumDims(), a.Map.NumSymbols(), a.Operands)
}

// inputs collects the dims and symbols of a new map.
type inputs struct{ dims, symbols []*ir.Value }

func (in *inputs) add(v *ir.Value, isSymbol bool) affine.Expr {
	if isSymbol {
		in.symbols = append(in.symbols, v)
		return affine.Symbol(len(in.symbols) - 1)
	}
	in.dims = append(in.dims, v)
	return affine.Dim(len(in.dims) - 1)
}

// share is add, unless v already has that role.
func (in *inputs) share(v *ir.Value, isSymbol bool) affine.Expr {
	if i := slices.Index(in.symbols, v); isSymbol && i >= 0 {
		return affine.Symbol(i)
	}
	if i := slices.Index(in.dims, v); !isSymbol && i >= 0 {
		return affine.Dim(i)
	}
	return in.add(v, isSymbol)
}

// adopt adds all the operands of an application, and returns its results in terms of them.
func (in *inputs) adopt(a Application) []affine.Expr {
	shifted := a.Map.ShiftDims(len(in.dims), 0).ShiftSymbols(len(in.symbols), 0)
	in.dims, in.symbols = append(in.dims, a.Dims()...), append(in.symbols, a.Symbols()...)
	return shifted.Results()
}

func (in *inputs) apply(results ...affine.Expr) Application {
	return Application{affine.NewMap(len(in.dims), len(in.symbols), results...), slices.Concat(in.dims, in.symbols)}
}

// replace applies m with an expression of these inputs for each of its own.
func (in *inputs) replace(m *affine.Map, exprs []affine.Expr) Application {
	return Application{m.Replace(exprs[:m.NumDims()], exprs[m.NumDims():], len(in.dims), len(in.symbols)), slices.Concat(in.dims, in.symbols)}
}

// Canonical returns the application with every operand that can be a symbol made one, every loop index made a dim,
// constants put in the map, and no operand unused or repeated.
func (a Application) Canonical() Application {
	return a.reassign(true, IsValidSymbol).Legal().compact()
}

// Legal makes dims of the symbols that vary with a loop index.
func (a Application) Legal() Application {
	return a.reassign(false, func(v *ir.Value) bool { return !IsValidSymbol(v) && IsValidDim(v) })
}

// reassign makes symbols of the dims that match, or dims of the symbols, after those that have that role already.
func (a Application) reassign(toSymbol bool, matches func(*ir.Value) bool) Application {
	from, in := a.Symbols(), inputs{dims: a.Dims()}
	if toSymbol {
		from, in = a.Dims(), inputs{symbols: a.Symbols()}
	}
	if !slices.ContainsFunc(from, matches) {
		return a
	}
	exprs := make([]affine.Expr, len(a.Operands))
	for i, v := range a.Operands {
		if exprs[i] = a.input(i); toSymbol == (i < a.Map.NumDims()) {
			exprs[i] = in.add(v, matches(v) == toSymbol)
		}
	}
	return in.replace(a.Map, exprs)
}

// markUsed says of each operand whether the map uses it.
func (a Application) markUsed(used []bool, e affine.Expr) {
	switch {
	case e.IsBinary():
		a.markUsed(used, e.LHS())
		a.markUsed(used, e.RHS())
	case e.Kind() == affine.KindDim:
		used[e.Position()] = true
	case e.Kind() == affine.KindSymbol:
		used[a.Map.NumDims()+e.Position()] = true
	}
}

func areDistinct(values []*ir.Value) bool {
	const few = 16 // Searching so many costs less than a table.
	var seen ir.Table[ir.Value, struct{}]
	seen.Reserve(max(0, len(values)-few))
	for i, v := range values {
		if slices.Contains(values[:min(i, few)], v) || seen.Has(v) {
			return false
		}
		if i >= few {
			seen.Set(v, struct{}{})
		}
	}
	return true
}

func (a Application) compact() Application {
	isCompact, used := true, make([]bool, len(a.Operands))
	for _, e := range a.Map.Results() {
		a.markUsed(used, e)
	}
	for i, v := range a.Operands {
		isCompact = isCompact && used[i] && ir.ConstantOf(v) == nil
	}
	if isCompact && areDistinct(a.Operands) {
		return a
	}
	var in inputs
	exprs := make([]affine.Expr, len(a.Operands))
	for i, v := range a.Operands {
		if n, known := ir.ConstInt64(v); known || !used[i] {
			exprs[i] = affine.Const(n)
		} else {
			exprs[i] = in.share(v, i >= a.Map.NumDims())
		}
	}
	return in.replace(a.Map, exprs)
}
