package affine

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
)

// Application returns the map and its operands.
func (op ApplyOp) Application() Application { return Application{op.Map(), op.Operands()} }

// Verify implements ir.Verifier.
func (op ApplyOp) Verify() error {
	a := op.Application()
	if len(a.Operands) != a.Map.NumInputs() {
		return op.Errorf("operand count and affine map dimension and symbol count must match")
	}
	if a.Map.NumResults() != 1 {
		return op.Errorf("mapping must produce one value")
	}
	for _, v := range a.Symbols() {
		if c := (classifier{scope: ScopeOf(op.Op)}); !c.is(symbolRole, v) && c.is(dimRole, v) {
			return op.Errorf("dimensional operand cannot be used as a symbol")
		}
	}
	return nil
}

// extremum is what affine.min and affine.max share.
type extremum struct{ *ir.Op }

// Application returns the map and its operands.
func (op extremum) Application() Application {
	return Application{ir.MapProp.Get(op.Prop(0)), op.Operands()}
}

// Verify implements ir.Verifier.
func (op extremum) Verify() error {
	a := op.Application()
	if len(a.Operands) != a.Map.NumInputs() {
		return op.Errorf("operand count and affine map dimension and symbol count must match")
	}
	if a.Map.NumResults() == 0 {
		return op.Errorf("affine map expect at least one result")
	}
	return nil
}

// constantValue returns the value of an expression whose inputs are all constants. defined is false if it then divides
// by zero.
func (a Application) constantValue(e affine.Expr) (n int64, known, defined bool) {
	if v := a.ValueOf(e); v != nil {
		n, known = ir.ConstInt64(v)
		return n, known, true
	}
	if !e.IsBinary() {
		return e.Value(), true, true
	}
	x, known, defined := a.constantValue(e.LHS())
	if !known {
		return 0, false, defined
	}
	y, known, defined := a.constantValue(e.RHS())
	if !known {
		return 0, false, defined
	}
	if e.Kind() == affine.KindMod && y < 1 || (e.Kind() == affine.KindFloorDiv || e.Kind() == affine.KindCeilDiv) && y == 0 {
		return 0, false, false
	}
	n, known = affine.Binary(e.Kind(), affine.Const(x), affine.Const(y)).AsConst()
	return n, known, true
}

// constantExtremum returns the greatest or the least result, if all are constants.
func (a Application) constantExtremum(greatest bool) (extreme int64, ok bool) {
	for i, e := range a.Map.Results() {
		n, known, _ := a.constantValue(e)
		if !known {
			return 0, false
		}
		if i == 0 || n > extreme == greatest {
			extreme = n
		}
	}
	return extreme, true
}

// An Access is an affine load or store, of an element or of a vector.
type Access interface {
	ir.View
	Memref() *ir.Value
	// Application gives the subscripts.
	Application() Application
	SetApplication(Application)
	// Stored returns the value that is written, or nil for a load.
	Stored() *ir.Value
}

// Stored implements Access.
func (LoadOp) Stored() *ir.Value { return nil }

// Stored implements Access.
func (VectorLoadOp) Stored() *ir.Value { return nil }

// Stored implements Access.
func (op StoreOp) Stored() *ir.Value { return op.Value() }

// Stored implements Access.
func (op VectorStoreOp) Stored() *ir.Value { return op.Value() }

// access is what the ops share whose last operands are a buffer and the inputs of its subscripts.
type access struct{ *ir.Op }

// Application returns the subscripts.
func (op access) Application() Application {
	return Application{ir.MapProp.Get(op.Prop(0)), op.Operands()[len(op.Def().Operands)-1:]}
}

// SetApplication changes the subscripts.
func (op access) SetApplication(a Application) { setApplication(op.Op, a) }

// setApplication changes an op's first property and its last group of operands.
func setApplication(op *ir.Op, a Application) {
	op.SetProp(0, ir.AffineMap(a.Map))
	op.SetOperandGroup(len(op.Def().Operands)-1, a.Operands...)
}

// Verify implements ir.Verifier.
func (op access) Verify() error {
	return Element{op.Operand(len(op.Def().Operands) - 2), op.Application()}.verify(op.Op)
}

// An Element names one element of a buffer.
type Element struct {
	Memref     *ir.Value
	Subscripts Application
}

func (e Element) verify(op *ir.Op) error {
	if e.Subscripts.Map.NumResults() != len(ir.ShapeOf(e.Memref.Type())) {
		return op.Errorf("affine map num results must equal memref rank")
	}
	return e.Subscripts.verify(op)
}

// Load builds the read of an element.
func (e Element) Load(site ir.Site) LoadOp {
	return NewLoad(site, e.Memref, e.Subscripts.Operands, e.Subscripts.Map)
}

// Store builds the write of an element.
func (e Element) Store(site ir.Site, value *ir.Value) StoreOp {
	return NewStore(site, value, e.Memref, e.Subscripts.Operands, e.Subscripts.Map)
}

func (e Element) operands() []*ir.Value {
	return slices.Concat([]*ir.Value{e.Memref}, e.Subscripts.Operands)
}
