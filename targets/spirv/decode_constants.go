package spirv

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
)

// wordOf returns the value of an integer constant that fits in a word.
func (d *decoder) wordOf(user *instruction, id uint32) uint32 {
	e := d.entry(user, id)
	if e.in.opcode == spirv.OpConstant || e.in.opcode == spirv.OpConstantNull {
		if d.entry(&e.in, e.typeID).in.opcode == spirv.OpTypeInt {
			if value := ir.BitsOf(d.constant(user, id)); value.BitLen() <= 32 {
				return uint32(value.Uint64())
			}
		}
	}
	user.failf("uses %%%d where the spirv dialect needs an ordinary integer constant of at most 32 bits", id)
	return 0
}

func (d *decoder) enumConstant(in *instruction, enum *ir.EnumDef) uint64 {
	return in.checked(enum, d.wordOf(in, in.word()))
}

func (d *decoder) scalar(in *instruction, t ir.Type) ir.TypedAttr {
	if in.opcode == spirv.OpConstant || in.opcode == spirv.OpSpecConstant {
		return ir.ScalarOf(t, in.number(t))
	}
	if t != ir.I1 {
		in.failf("must be a bool, but has the type %v", t)
	}
	return ir.Bool(in.opcode == spirv.OpConstantTrue || in.opcode == spirv.OpSpecConstantTrue)
}

// constant returns the attribute for an ordinary constant. An undefined one is taken to be zero.
func (d *decoder) constant(user *instruction, id uint32) ir.Attr {
	e := d.entry(user, id)
	if e.constant != nil {
		return e.constant
	}
	in := e.in
	switch in.opcode {
	case spirv.OpConstant, spirv.OpConstantTrue, spirv.OpConstantFalse:
		e.constant, e.size = d.scalar(&in, d.valueType(e)), 1
	case spirv.OpConstantNull, spirv.OpUndef:
		e.constant = zero(&in, d.valueType(e), &e.size)
	case spirv.OpConstantComposite:
		e.constant = d.composite(&in, d.valueType(e), &e.size)
	default:
		user.failf("uses %%%d where the spirv dialect needs an ordinary constant", id)
	}
	return e.constant
}

func grow(in *instruction, size *int, by int64) {
	if by < 0 || by > maxConstantSize || *size+int(by) > maxConstantSize {
		in.failf("has more than %d elements", maxConstantSize)
	}
	*size += int(by)
}

func zero(in *instruction, t ir.Type, size *int) ir.Attr {
	grow(in, size, 1)
	switch t.(type) {
	case *spirv.ArrayType, *spirv.MatrixType:
		partSize := 0
		part := zero(in, spirv.ElementType(t, 0), &partSize)
		grow(in, size, spirv.NumElements(t)*int64(partSize))
		return ir.Array(slices.Repeat([]ir.Attr{part}, int(spirv.NumElements(t)))...)
	case *spirv.StructType:
		parts := make([]ir.Attr, spirv.NumElements(t))
		for i := range parts {
			parts[i] = zero(in, spirv.ElementType(t, int64(i)), size)
		}
		return ir.Array(parts...)
	}
	if !ir.IsNumber(ir.ElemOf(t)) || ir.Isa[*spirv.TensorARMType](t) && spirv.NumElements(t) == ir.Dynamic {
		in.failf("has the type %v, of which the spirv dialect has no constant", t)
	}
	return ir.ZeroOf(t)
}

func (d *decoder) composite(in *instruction, t ir.Type, size *int) ir.Attr {
	count, partType := spirv.NumElements(t), ir.Type(nil)
	structure, isStruct := t.(*spirv.StructType)
	if !isStruct {
		count, partType = partsOf(t)
	}
	if !spirv.IsComposite(t) || count != int64(len(in.rest)) {
		in.failf("has %d parts for the type %v", len(in.rest), t)
	}
	parts := make([]ir.Attr, count)
	for i := range parts {
		id := in.word()
		if isStruct {
			partType = structure.Member(i)
		}
		// The types get smaller, so no constant can contain itself.
		part := d.entry(in, id)
		if part.typeID == 0 || d.valueType(part) != partType {
			in.failf("has a part, %%%d, that is not of type %v", id, partType)
		}
		parts[i] = d.constant(in, id)
		grow(in, size, int64(part.size))
	}
	shaped, isShaped := t.(ir.Shaped)
	if !isShaped {
		grow(in, size, 1)
		return ir.Array(parts...)
	}
	if !spirv.IsComposite(partType) {
		return ir.Dense(shaped, parts...)
	}
	*size = 0
	grow(in, size, spirv.NumElements(t))
	var data []byte
	for _, part := range parts {
		for i, rows := int64(0), part.(*ir.DenseAttr); i < rows.Len(); i++ {
			data = ir.AppendElement(data, rows.Int(i))
		}
	}
	return ir.DenseFromBytes(shaped, string(data))
}

// replicatedValue returns the innermost constant of a replicated composite.
func (d *decoder) replicatedValue(e *entry) ir.Attr {
	in := e.in
	id := in.word()
	part := d.entry(&in, id)
	if part.in.offset >= in.offset {
		in.failf("uses %%%d, which is not defined before it", id)
	}
	if part.in.opcode == spirv.OpConstantCompositeReplicateEXT {
		return d.replicatedValue(part)
	}
	return d.constant(&in, id)
}
