package llvm

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

func sameLanes(a, b ir.Type) bool {
	return slices.Equal(ir.ShapeOf(a), ir.ShapeOf(b)) && IsScalable(a) == IsScalable(b)
}

func verifyExtension(op *ir.Op) error {
	from, to := op.Operand(0).Type(), op.Type()
	if !sameLanes(from, to) {
		return op.Errorf("input and output must both be scalars, or vectors of one shape")
	}
	if BitSize(to) <= BitSize(from) {
		return op.Errorf("integer width of the output type is smaller or equal to the integer width of the input type")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op SExtOp) Verify() error { return verifyExtension(op.Op) }

// Verify implements ir.Verifier.
func (op ZExtOp) Verify() error { return verifyExtension(op.Op) }

// Verify implements ir.Verifier.
func (op BitcastOp) Verify() error {
	switch from, to := op.Arg().Type(), op.Type(); {
	case IsPointer(ir.ElemOf(from)) != IsPointer(ir.ElemOf(to)):
		return op.Errorf("can only cast pointers from and to pointers")
	case !IsPointer(ir.ElemOf(from)):
	case IsPointer(from) != IsPointer(to):
		return op.Errorf("cannot cast between a pointer and a vector of pointers")
	case ir.ElemOf(from) != ir.ElemOf(to):
		return op.Errorf("cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op ZeroOp) Verify() error {
	if target, ok := op.Type().(*TargetType); ok && !target.isSPIRV() {
		return op.Errorf("target extension type does not support zero-initializer")
	}
	return nil
}

// Leaves returns the type and the number of the scalars within nested arrays and vectors, less any scaling.
func Leaves(t ir.Type) (leaf ir.Type, count int64) {
	count = 1
	for array, ok := t.(*ArrayType); ok; array, ok = t.(*ArrayType) {
		t, count = array.elem, count*array.length
	}
	return ir.ElemOf(t), count * ir.NumElements(ir.ShapeOf(t))
}

// Verify implements ir.Verifier.
func (op ConstantOp) Verify() error {
	t := op.Type()
	if ir.Isa[*TargetType](t) {
		return op.Errorf("does not support target extension type")
	}
	switch value := op.Value().(type) {
	case *ir.StringAttr:
		if t != ir.Type(Array(int64(len(value.Value)), ir.I8)) {
			return op.Errorf("expected array type of %d i8 elements for the string constant", len(value.Value))
		}
	case *ir.IntegerAttr, *ir.FloatAttr:
		return op.verifyScalar(value.(ir.TypedAttr).Type(), t)
	case ir.ElementsAttr:
		return op.verifyElements(value)
	case *ir.ArrayAttr:
		return op.verifyMembers(value, t)
	default:
		return op.Errorf("only supports integer, float, string or elements attributes")
	}
	return nil
}

// verifyScalar checks a number against its type. An integer may hold the bits of a float that LLVM lacks,
// and a float may fill a vector.
func (op ConstantOp) verifyScalar(given, t ir.Type) error {
	switch {
	case ir.IsIntOrIndex(given) && !ir.IsInt(t):
		return op.Errorf("expected integer type")
	case ir.IsFloat(given) && given != t && (!IsVector(t) || given != ir.ElemOf(t)) && t != ir.Type(ir.Int(ir.BitWidth(given))):
		return op.Errorf("expected %v, or an integer type of width %d", given, ir.BitWidth(given))
	}
	return nil
}

func (op ConstantOp) verifyElements(value ir.ElementsAttr) error {
	leaf, count := Leaves(op.Type())
	dense, isDense := value.(*ir.DenseAttr)
	scalable := ir.ContainsAttr(op.Type(), func(a ir.Attr) bool { t, ok := a.(ir.Type); return ok && IsScalable(t) })
	switch given := ir.NumElements(value.ShapedType().Shape()); {
	case scalable && (!isDense || !dense.IsSplat()):
		return op.Errorf("scalable vector type requires a splat attribute")
	case leaf == op.Type():
		return op.Errorf("expected vector or array type")
	case !scalable && given != count:
		return op.Errorf("type and attribute have a different number of elements: %d vs. %d", count, given)
	}
	return op.verifyScalar(value.ShapedType().Elem(), leaf)
}

func (op ConstantOp) verifyMembers(value ir.Attr, t ir.Type) error {
	if Zero.Accepts(value) || Undef.Accepts(value) {
		return nil
	}
	list, ok := value.(*ir.ArrayAttr)
	if !ok || !IsAggregate(t) {
		return op.Errorf("expected an array attribute for a struct or array type, but got %v for %v", value, t)
	}
	if n := int64(len(list.Items())); MemberType(t, n) != nil || n > 0 && MemberType(t, n-1) == nil {
		return op.Errorf("array attribute of size %d does not match %v", n, t)
	}
	for i, item := range list.Items() {
		member := MemberType(t, int64(i))
		if ir.Isa[*ArrayType](t) || Zero.Accepts(item) || Undef.Accepts(item) {
			if err := op.verifyMembers(item, member); err != nil {
				return err
			}
		} else if typed, ok := item.(ir.TypedAttr); !ok || !ir.IsNumber(member) || typed.Type() != member {
			return op.Errorf("struct element at index %d must be an integer or a float of its field's type", i)
		}
	}
	return nil
}

// Verify implements ir.Verifier.
func (op SincosOp) Verify() error {
	t := op.Val().Type()
	if pair, ok := op.Type().(*StructType); !ok || !slices.Equal(pair.Fields(), []ir.Type{t, t}) {
		return op.Errorf("expected result type to be an homogeneous struct with two elements matching the operand type, but got %v", op.Type())
	}
	return nil
}

func verifyPointerPerLane(op *ir.Op, pointers, data *ir.Value) error {
	if !sameLanes(pointers.Type(), data.Type()) {
		return op.Errorf("expected a pointer for each element of %v, but got %v", data.Type(), pointers.Type())
	}
	return nil
}

// Verify implements ir.Verifier.
func (op MaskedGatherOp) Verify() error { return verifyPointerPerLane(op.Op, op.Ptrs(), op.Res()) }

// Verify implements ir.Verifier.
func (op MaskedScatterOp) Verify() error { return verifyPointerPerLane(op.Op, op.Ptrs(), op.Value()) }

func verifySubvector(op *ir.Op, part, whole ir.Type) error {
	if max(BitSize(part), BitSize(whole)) > 1<<17 {
		return op.Errorf("failed to verify that vectors are not bigger than 2^17 bits")
	}
	if IsScalable(part) && !IsScalable(whole) {
		return op.Errorf("a fixed-length vector cannot hold a scalable one")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op VectorInsertOp) Verify() error { return verifySubvector(op.Op, op.Srcvec().Type(), op.Type()) }

// Verify implements ir.Verifier.
func (op VectorExtractOp) Verify() error {
	return verifySubvector(op.Op, op.Type(), op.Srcvec().Type())
}

// Verify implements ir.Verifier.
func (op VectorInterleave2Op) Verify() error {
	if half := op.Vec1().Type(); op.Type() != ir.Type(VectorLike(half, 2*ir.ShapeOf(half)[0])) {
		return op.Errorf("failed to verify that result has twice as many elements as 'vec1'")
	}
	return nil
}
