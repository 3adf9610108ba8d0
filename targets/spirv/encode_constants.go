package spirv

import (
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
)

type constantKey struct{ value, typ *ir.Key }

// wordID returns the id of a 32-bit constant.
func (e *encoder) wordID(n uint32) uint32 { return e.constantID(i32(n), ir.I32) }

func (e *encoder) constantID(value ir.Attr, t ir.Type) uint32 {
	switch scalar := value.(type) {
	case *ir.IntegerAttr, *ir.FloatAttr:
		return e.scalarID(ir.BitsOf(scalar), scalar.(ir.TypedAttr).Type(), t)
	}
	key := constantKey{ir.KeyOf(value), ir.KeyOf(t)}
	id := e.constants[key]
	if id == 0 {
		id = e.newConstant(value, t)
		e.constants[key] = id
	}
	return id
}

func (e *encoder) newConstant(value ir.Attr, t ir.Type) uint32 {
	switch value := value.(type) {
	case *ir.DenseAttr:
		if ir.Isa[*spirv.TensorARMType](t) && value.IsSplat() && value.Int(0).IsZero() {
			return e.global(spirv.OpConstantNull, e.typeID(t))
		}
		var next int64
		return e.elements(value, t, &next)
	case *ir.ArrayAttr:
		items := value.Items()
		if int64(len(items)) != spirv.NumElements(t) {
			e.failf("has %d values for %v", len(items), t)
		}
		parts := make([]uint32, len(items))
		for i, item := range items {
			parts[i] = e.constantID(item, spirv.ElementType(t, int64(i)))
		}
		return e.global(spirv.OpConstantComposite, e.typeID(t), parts...)
	case *ir.SparseAttr:
		e.failf("has a sparse value, which cannot be serialized; write it as dense<...>")
	}
	e.failf("has the value %v, which cannot be serialized", value)
	return 0
}

// scalarID takes bits, not an attribute, since a large array has millions.
func (e *encoder) scalarID(bits apint.Int, written, t ir.Type) uint32 {
	opcode, words := scalarWords(make([]uint32, 0, 2), bits, written)
	return e.global(opcode, e.typeID(t), words...)
}

// partsOf returns how many parts a composite constant lists, and their type if they all have one.
func partsOf(t ir.Type) (int64, ir.Type) {
	switch t := t.(type) {
	case *spirv.CooperativeMatrixType:
		return 1, t.Elem()
	case *spirv.TensorARMType:
		if len(t.Shape()) > 1 {
			return t.Shape()[0], t.WithShape(t.Shape()[1:])
		}
	}
	return spirv.NumElements(t), spirv.ElementType(t, 0)
}

// elements encodes a constant of type t from flat elements, and moves past those that it took.
func (e *encoder) elements(dense *ir.DenseAttr, t ir.Type, next *int64) uint32 {
	if !spirv.IsComposite(t) {
		*next++
		return e.scalarID(dense.Int(*next-1), dense.ShapedType().Elem(), t)
	}
	count, part := partsOf(t)
	e.firstWord(spirv.OpConstantComposite, int(count))
	parts := make([]uint32, count)
	for i := range parts {
		if i > 0 && dense.IsSplat() {
			parts[i] = parts[0]
		} else {
			parts[i] = e.elements(dense, part, next)
		}
	}
	return e.global(spirv.OpConstantComposite, e.typeID(t), parts...)
}

// scalarWords returns the instruction for a constant, and its literal, which it appends to a buffer.
func scalarWords(buffer []uint32, number apint.Int, t ir.Type) (spirv.Opcode, []uint32) {
	word := number.Uint64()
	if integer, ok := t.(*ir.IntegerType); ok && integer.Sign() == ir.Signed {
		word = uint64(number.Int64())
	}
	switch {
	case number.Width() == 1 && word == 0:
		return spirv.OpConstantFalse, nil
	case number.Width() == 1:
		return spirv.OpConstantTrue, nil
	case number.Width() == 64:
		return spirv.OpConstant, append(buffer, uint32(word), uint32(word>>32))
	}
	return spirv.OpConstant, append(buffer, uint32(word))
}

// replicated fills a composite with a value whose type is that of its parts at some depth.
func (e *encoder) replicated(value ir.Attr, valueType, t ir.Type) uint32 {
	if t == valueType {
		return e.constantID(value, t)
	}
	return e.global(spirv.OpConstantCompositeReplicateEXT, e.typeID(t), e.replicated(value, valueType, spirv.ElementType(t, 0)))
}
