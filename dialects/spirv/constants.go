package spirv

import (
	"errors"
	"strconv"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// NewConstantOf builds the constant that has an attribute's own type.
func NewConstantOf(site ir.Site, value ir.TypedAttr) ConstantOp {
	return NewConstant(site, value.Type(), value)
}

// NewConstantInt builds n as an integer or a float of type t, or as a vector of them.
func NewConstantInt(site ir.Site, t ir.Type, n int64) ConstantOp {
	if elem := ir.ElemOf(t); ir.IsFloat(elem) {
		return NewConstantOf(site, ir.Uniform(t, ir.FloatNear(elem, float64(n))))
	}
	return NewConstantOf(site, ir.Uniform(t, ir.Integer(ir.ElemOf(t), n)))
}

// constantIndex returns the value of an integer spirv.Constant.
func constantIndex(v *ir.Value) (int64, bool) {
	if op := v.DefiningOp(); op != nil && op.Kind() == &ConstantKind {
		if integer, ok := op.Prop(0).(*ir.IntegerAttr); ok {
			return integer.Int64(), true
		}
	}
	return 0, false
}

// IsConstant reports whether v is a constant, or will be one after specialisation.
func IsConstant(v *ir.Value) bool {
	op := v.DefiningOp()
	return ir.Is[ConstantOp](op) || ir.Is[ReferenceOfOp](op) || ir.Is[SpecConstantOperationOp](op) || ir.Is[ConstantCompositeReplicateEXTOp](op)
}

// Verify implements ir.Verifier.
func (op ConstantOp) Verify() error {
	if err := checkConstant(op.Value(), op.Type()); err != nil {
		return op.Errorf("%v", err)
	}
	return nil
}

func problemf(format string, args ...any) error { return errors.New(ir.Sprintf(format, args...)) }

// checkConstant says why an attribute cannot be a constant of type t.
func checkConstant(value ir.Attr, t ir.Type) error {
	switch value := value.(type) {
	case *ir.IntegerAttr, *ir.FloatAttr:
		if own := value.(ir.TypedAttr).Type(); own != t {
			return problemf("result type (%v) does not match value type (%v)", t, own)
		}
		return nil
	case *ir.DenseAttr:
		if ir.Isa[*CooperativeMatrixType](t) && !value.IsSplat() {
			return problemf("expected a splat dense attribute for cooperative matrix constant, but found %v", value)
		}
		return checkElements(value.ShapedType(), t)
	case *ir.SparseAttr:
		return checkElements(value.ShapedType(), t)
	case *ir.ArrayAttr:
		if !ir.Isa[*ArrayType](t) && !ir.Isa[*StructType](t) && !ir.Isa[*MatrixType](t) {
			return problemf("must have spirv.array result type for array value")
		}
		for i, item := range value.Items() {
			if ir.Isa[*StructType](t) && int64(i) >= NumElements(t) {
				return problemf("has more values than %v has members", t)
			}
			if err := checkConstant(item, ElementType(t, int64(i))); err != nil {
				return err
			}
		}
		return nil
	}
	return problemf("cannot have attribute: %v", value)
}

// checkElements lets flat elements fill nested arrays.
func checkElements(own ir.Shaped, t ir.Type) error {
	if own == t {
		return nil
	}
	if !ir.Isa[*ArrayType](t) {
		return problemf("result or element type (%v) does not match value type (%v)", t, own)
	}
	var shape []int64
	for ; ir.Isa[*ArrayType](t); t = ElementType(t, 0) {
		shape = append(shape, NumElements(t))
	}
	switch {
	case !ir.IsNumber(t):
		return problemf("only support nested array result type")
	case t != own.Elem():
		return problemf("result element type (%v) does not match value element type (%v)", t, own.Elem())
	case ir.NumElements(shape) != components(own):
		return problemf("result number of elements (%d) does not match value number of elements (%d)", ir.NumElements(shape), components(own))
	}
	return nil
}

// impliedType returns the type of a constant whose text gives none, or nil if the text must.
func impliedType(value ir.Attr) ir.Type {
	if typed, ok := value.(ir.TypedAttr); ok && typed.Type() != ir.None && !ir.IsTensor(typed.Type()) {
		return typed.Type()
	}
	return nil
}

// Parse implements asm.OpParser.
func (ConstantOp) Parse(p *asm.Parser, s *ir.State) {
	value := p.Attr()
	t := impliedType(value)
	if t == nil || p.Peek() == ':' && !IsScalar(t) {
		t = p.ColonType()
	}
	s.Prop(0, value).Returns(t)
}

// Print implements asm.OpPrinter.
func (op ConstantOp) Print(p *asm.Printer) {
	p.Write(" ")
	if p.Attr(op.Value()); impliedType(op.Value()) != op.Type() {
		p.Put(" : ", op.Type())
	}
}

// AppendResultName implements asm.ResultNamer.
func (op ConstantOp) AppendResultName(buf []byte, _ int) []byte {
	t := op.Type()
	integer, isInteger := op.Value().(*ir.IntegerAttr)
	if isInteger && t == ir.I1 {
		return strconv.AppendBool(buf, integer.Value.IsOne())
	}
	if buf = append(buf, "cst"...); isInteger {
		buf = integer.Value.AppendDecimal(buf, !ir.IsUnsignedInt(t))
	}
	if vector, ok := t.(*ir.VectorType); ok {
		buf, t = append(strconv.AppendInt(append(buf, "_vec_"...), vector.Shape()[0], 10), 'x'), vector.Elem()
	} else if ir.IsNumber(t) {
		buf = append(buf, '_')
	}
	p := ir.Printer{Buf: buf}
	switch t := t.(type) {
	case *ir.IntegerType:
		t.Print(&p)
	case *ir.FloatType:
		t.Print(&p)
	}
	return p.Buf
}

// ReplicatedType returns the part of a composite type, at any depth, that a replicated value fills; or nil.
func ReplicatedType(value ir.Attr, composite ir.Type) ir.Type {
	for t := composite; IsComposite(t) && NumElements(t) != 0; {
		t = ElementType(t, 0)
		if list, ok := value.(*ir.ArrayAttr); checkConstant(value, t) == nil && (!ok || int64(len(list.Items())) == NumElements(t)) {
			return t
		}
	}
	return nil
}

// Verify implements ir.Verifier.
func (op ConstantCompositeReplicateEXTOp) Verify() error {
	if ReplicatedType(op.Value(), op.Type()) == nil {
		return op.Errorf("expected a value that is a part of %v, but got: %v", op.Type(), op.Value())
	}
	return nil
}
