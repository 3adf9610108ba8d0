package spirv

import (
	"errors"
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// PartType returns the type at a constant path into a composite.
func PartType(t ir.Type, path []int64) (ir.Type, error) {
	if len(path) == 0 {
		return nil, errors.New("expected at least one index")
	}
	for _, i := range path {
		if !IsComposite(t) {
			return nil, errors.New(ir.Sprintf("cannot extract from non-composite type %v with index %d", t, i))
		}
		if n := NumElements(t); i < 0 || n != ir.Dynamic && i >= n {
			return nil, errors.New(ir.Sprintf("index %d out of bounds for %v", i, t))
		}
		t = ElementType(t, i)
	}
	return t, nil
}

// InferTypes implements ir.TypeInferrer.
func (op CompositeExtractOp) InferTypes() ([]ir.Type, error) {
	t, err := PartType(op.Composite().Type(), op.Indices())
	if err != nil {
		return nil, op.Errorf("%v", err)
	}
	return []ir.Type{t}, nil
}

// Verify implements ir.Verifier.
func (op CompositeInsertOp) Verify() error {
	switch t, err := PartType(op.Type(), op.Indices()); {
	case err != nil:
		return op.Errorf("%v", err)
	case t != op.Object().Type():
		return op.Errorf("object operand type should be %v, but found %v", t, op.Object().Type())
	}
	return nil
}

// Verify implements ir.Verifier.
func (op CompositeConstructOp) Verify() error {
	t, parts, want := op.Type(), op.Constituents(), NumElements(op.Type())
	if ir.Isa[*CooperativeMatrixType](t) {
		want = 1
	}
	_, isVector := t.(*ir.VectorType)
	if !isVector && int64(len(parts)) != want {
		return op.Errorf("has incorrect number of operands for %v: %d", t, len(parts))
	}
	var total int64
	for i, part := range parts {
		// A vector may be joined from shorter vectors.
		given := part.Type()
		if total += components(given); isVector && IsVector(given) && len(parts) > 1 {
			given = ir.ElemOf(given)
		}
		if elem := ElementType(t, int64(i)); given != elem {
			return op.Errorf("operand type mismatch: expected operand type %v, but provided %v", elem, part.Type())
		}
	}
	if isVector && total != want {
		return op.Errorf("has incorrect number of operands: expected %d, but provided %d", want, total)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op VectorShuffleOp) Verify() error {
	picks, available := op.Components(), components(op.Vector1().Type())+components(op.Vector2().Type())
	if int64(len(picks)) != components(op.Type()) {
		return op.Errorf("result type element count (%d) mismatch with the number of component selectors (%d)", components(op.Type()), len(picks))
	}
	if i := slices.IndexFunc(picks, func(pick int64) bool { return pick < -1 || pick >= available }); i >= 0 {
		return op.Errorf("component selector %d out of range: expected to be in [0, %d) or 0xffffffff", picks[i], available)
	}
	return nil
}

// A grid is the size and the element type of a matrix, or of a vector that acts as one.
type grid struct {
	rows, columns int64
	elem          ir.Type
}

func gridOf(t ir.Type, isRow bool) grid {
	if matrix, ok := t.(*MatrixType); ok {
		return grid{matrix.Rows(), matrix.Columns, matrix.Column.Elem()}
	}
	if isRow {
		return grid{1, components(t), ir.ElemOf(t)}
	}
	return grid{components(t), 1, ir.ElemOf(t)}
}

func isMatrixProduct(op *ir.Op) error {
	left, right := gridOf(op.Operand(0).Type(), true), gridOf(op.Operand(1).Type(), false)
	switch result := gridOf(op.Type(), left.rows == 1); {
	case left.elem != result.elem || right.elem != result.elem:
		return op.Errorf("operands and result must have the same component type")
	case left.columns != right.rows:
		return op.Errorf("the left operand's columns (%d) must match the right operand's rows (%d)", left.columns, right.rows)
	case result.rows != left.rows || result.columns != right.columns:
		return op.Errorf("result must have %d rows and %d columns", left.rows, right.columns)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op MatrixTimesScalarOp) Verify() error {
	if ir.ElemOf(ElementType(op.Type(), 0)) != op.Scalar().Type() {
		return op.Errorf("input matrix components' type and scaling value must have the same type")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op TransposeOp) Verify() error {
	if in := gridOf(op.Matrix().Type(), false); gridOf(op.Type(), false) != (grid{in.columns, in.rows, in.elem}) {
		return op.Errorf("result must have %d rows and %d columns of %v", in.columns, in.rows, in.elem)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op CooperativeMatrixLoadKHROp) Verify() error {
	return verifyCooperativeAccess(op.Op, MemoryAccessMakePointerAvailable)
}

// Verify implements ir.Verifier.
func (op CooperativeMatrixStoreKHROp) Verify() error {
	return verifyCooperativeAccess(op.Op, MemoryAccessMakePointerVisible)
}

func verifyCooperativeAccess(op *ir.Op, forbidden MemoryAccess) error {
	if pointee := pointerOf(op.Operand(0)).Pointee; !IsScalar(pointee) && !ir.Isa[*ir.VectorType](pointee) {
		return op.Errorf("Pointer must point to a scalar or vector type but provided %v", pointee)
	}
	if MemoryAccessEnum.Get(op.Prop(1))&forbidden != 0 {
		return op.Errorf("not compatible with memory operand '%v'", forbidden)
	}
	return verifyAlignment(op, 1)
}

// Verify implements ir.Verifier.
func (op CooperativeMatrixMulAddKHROp) Verify() error {
	var matrices [3]*CooperativeMatrixType
	for i := range matrices {
		if matrices[i] = op.Operand(i).Type().(*CooperativeMatrixType); matrices[i].Use != CooperativeUse(i) {
			return op.Errorf("operand #%d must be of use '%v'", i, CooperativeUse(i))
		}
	}
	switch a, b, c := matrices[0], matrices[1], matrices[2]; {
	case a.Scope != b.Scope || a.Scope != c.Scope:
		return op.Errorf("matrix scope mismatch")
	case a.shape[0] != c.shape[0]:
		return op.Errorf("matrix size mismatch on dimension 'M'")
	case b.shape[1] != c.shape[1]:
		return op.Errorf("matrix size mismatch on dimension 'N'")
	case a.shape[1] != b.shape[0]:
		return op.Errorf("matrix size mismatch on dimension 'K'")
	case op.HasMatrixOperands() && (!ir.IsInt(a.elem) || !ir.IsInt(b.elem) || !ir.IsInt(c.elem)):
		return op.Errorf("Matrix Operands require all matrix element types to be Integer Types")
	}
	return nil
}
