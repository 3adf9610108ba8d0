package spirv

import (
	"slices"
	"strconv"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
)

// A few words can describe a type or a constant whose text is exponentially long, so both are bounded.
const (
	maxNesting      = 255
	maxTypeSize     = 1 << 14
	maxConstantSize = 1 << 22
)

// typeState is the state of reading one type.
type typeState struct {
	depth, size int
	height      int            // Of the tallest part read so far at this depth.
	references  int            // How often a struct was met inside itself.
	pointers    int            // How many pointers enclose the part being read.
	openStructs map[uint32]int // The value of pointers at which each was entered.
	structNames map[uint32]string
}

// valueType returns the type of an entry that is no type itself.
func (d *decoder) valueType(e *entry) ir.Type {
	if e.typ == nil {
		e.typ = d.dataType(&e.in, e.typeID)
	}
	return e.typ
}

// dataType is anyType, but refuses void and the types of functions.
func (d *decoder) dataType(in *instruction, id uint32) ir.Type {
	t := d.anyType(in, id)
	if t == ir.None || ir.Isa[*ir.FunctionType](t) {
		in.failf("cannot use the type %v", t)
	}
	return t
}

func (d *decoder) anyType(user *instruction, id uint32) ir.Type {
	e := d.entry(user, id)
	if e.typeID != 0 {
		user.failf("uses %%%d, which is no type", id)
	}
	if d.depth == 0 {
		if d.size = 0; e.typ != nil {
			return e.typ
		}
	}
	if d.size += max(1, e.size); d.size > maxTypeSize || d.depth+e.height > maxNesting {
		user.failf("has a type with more than %d parts or %d levels", maxTypeSize, maxNesting)
	}
	// A recursive type reads differently inside the structs that it refers to.
	if e.typ != nil && !e.recurs {
		d.height = max(d.height, e.height)
		return e.typ
	}
	if open, ok := d.openStructs[id]; ok {
		if open == d.pointers {
			user.failf("makes a struct contain itself")
		}
		d.references++
		return spirv.StructReference(d.structName(id, true))
	}
	in, size, height, references := e.in, d.size, d.height, d.references
	d.depth, d.height = d.depth+1, 0
	t := d.readType(id, &in)
	in.end()
	if d.depth--; d.references == references {
		e.typ, e.size, e.height = t, d.size-size+1, d.height+1
	} else if d.depth == 0 {
		e.typ, e.recurs = t, true
	}
	d.height = max(height, d.height+1)
	return t
}

func (d *decoder) part(in *instruction) ir.Type { return d.dataType(in, in.word()) }

func (d *decoder) readType(id uint32, in *instruction) (t ir.Type) {
	switch in.opcode {
	case spirv.OpTypeVoid:
		return ir.None
	case spirv.OpTypeFunction, spirv.OpTypeGraphARM:
		return d.signature(in)
	case spirv.OpTypeBool:
		t = ir.I1
	case spirv.OpTypeInt, spirv.OpTypeFloat:
		t = numberType(in)
	case spirv.OpTypeVector:
		if elem := d.part(in); spirv.IsScalar(elem) {
			t = ir.Vector([]int64{int64(in.word())}, elem)
		}
	case spirv.OpTypeMatrix:
		if column, columns := d.part(in), int64(in.word()); spirv.IsMatrixShape(column, columns) {
			t = spirv.Matrix(column.(*ir.VectorType), columns)
		}
	case spirv.OpTypeArray:
		t = spirv.Array(d.part(in), d.length(in), d.stride(id))
	case spirv.OpTypeRuntimeArray:
		t = spirv.RuntimeArray(d.part(in), d.stride(id))
	case spirv.OpTypePointer:
		class := enumWord(in, &spirv.StorageClassEnum)
		if d.pointers++; d.stride(id) != 0 {
			in.failf("has an ArrayStride, which the spirv dialect cannot hold")
		}
		t = spirv.Pointer(d.part(in), class)
		d.pointers--
	case spirv.OpTypeStruct:
		t = d.structure(id, in)
	case spirv.OpTypeImage:
		t = spirv.Image(spirv.ImageType{
			Elem: d.part(in), Dim: enumWord(in, &spirv.DimEnum), Depth: enumWord(in, &spirv.ImageDepthEnum),
			Arrayed: enumWord(in, &spirv.ImageArrayedEnum), Sampling: enumWord(in, &spirv.ImageSamplingEnum),
			SamplerUse: enumWord(in, &spirv.ImageSamplerUseEnum), Format: enumWord(in, &spirv.ImageFormatEnum),
		})
	case spirv.OpTypeSampledImage:
		if image, ok := d.part(in).(*spirv.ImageType); ok && image.Dim != spirv.DimBuffer && image.Dim != spirv.DimSubpassData {
			t = spirv.SampledImage(image)
		}
	case spirv.OpTypeCooperativeMatrixKHR:
		elem, scope, rows, columns := d.part(in), d.enumConstant(in, spirv.ScopeEnum.Def()), d.length(in), d.length(in)
		if use := d.enumConstant(in, spirv.CooperativeUseEnum.Def()); spirv.IsScalar(elem) && rows*columns > 0 {
			t = spirv.CooperativeMatrix(elem, rows, columns, spirv.Scope(scope), spirv.CooperativeUse(use))
		}
	case spirv.OpTypeTensorARM:
		t = d.tensor(in)
	default:
		in.failf("is no type that the spirv dialect has")
	}
	if !spirv.IsType(t) {
		in.failf("describes no valid type")
	}
	return t
}

func numberType(in *instruction) ir.Type {
	width := int(in.word())
	switch {
	case in.opcode == spirv.OpTypeInt && width >= 8 && width <= 64:
		if in.word() == 0 {
			return ir.Int(width)
		}
		return ir.IntWithSign(width, ir.Signed)
	case in.opcode == spirv.OpTypeInt:
	case in.more():
		if width == 16 && spirv.FPEncoding(in.word()) == spirv.FPEncodingBFloat16KHR {
			return ir.BF16
		}
	case width == 16:
		return ir.F16
	case width == 32:
		return ir.F32
	case width == 64:
		return ir.F64
	}
	return nil
}

func (d *decoder) signature(in *instruction) ir.Type {
	var types, results []ir.Type
	first := in.word()
	for in.more() {
		types = append(types, d.part(in))
	}
	if in.opcode == spirv.OpTypeGraphARM {
		inputs := min(int(first), len(types))
		return ir.Function(types[:inputs], types[inputs:])
	}
	if d.anyType(in, first) != ir.None {
		results = append(results, d.dataType(in, first))
	}
	return ir.Function(types, results)
}

// length reads the id of a positive constant.
func (d *decoder) length(in *instruction) int64 {
	n := d.wordOf(in, in.word())
	if n == 0 {
		in.failf("has a size of 0")
	}
	return int64(n)
}

func (d *decoder) stride(id uint32) int64 {
	for _, of := range d.decorations[id] {
		if of.Decoration == spirv.DecorationArrayStride {
			return int64(of.parameters.word())
		}
	}
	return 0
}

func (d *decoder) tensor(in *instruction) ir.Type {
	elem := d.part(in)
	var shape []int64
	if in.more() {
		shape = slices.Repeat([]int64{ir.Dynamic}, int(min(d.length(in), maxNesting+1)))
	}
	if in.more() {
		sizes := d.entry(in, in.word()).in
		if sizes.opcode != spirv.OpConstantComposite || len(sizes.rest) != len(shape) {
			return nil
		}
		for i := range shape {
			shape[i] = d.length(&sizes)
		}
	}
	if !spirv.IsScalar(elem) || len(shape) > maxNesting {
		return nil
	}
	return spirv.TensorARM(shape, elem)
}

// structName returns the name of a struct. One that the binary leaves unnamed gets a name only if it needs one.
func (d *decoder) structName(id uint32, needed bool) string {
	name := d.names[id]
	if name == "" && needed {
		name = "spirv_struct_" + strconv.Itoa(int(id))
	}
	if d.structNames[id] == "" && name != "" {
		d.structNames[id] = d.uniqueName("!", name)
	}
	return d.structNames[id]
}

func (d *decoder) structure(id uint32, in *instruction) ir.Type {
	d.openStructs[id] = d.pointers
	references := d.references
	var members []spirv.Member
	for in.more() {
		members = append(members, spirv.Member{Type: d.part(in), Offset: spirv.NoOffset})
	}
	delete(d.openStructs, id)
	var whole []spirv.Decorated
	for _, of := range d.decorations[id] {
		switch {
		case of.member == wholeObject:
			whole = append(whole, spirv.Decorated{Decoration: of.Decoration, Value: d.decorationValue(of)})
		case of.member >= int64(len(members)):
			of.parameters.failf("decorates member %d of a struct that has %d", of.member, len(members))
		case of.Decoration == spirv.DecorationOffset:
			members[of.member].Offset = int64(of.parameters.word())
		default:
			m := &members[of.member]
			m.Decorations = append(m.Decorations, spirv.Decorated{Decoration: of.Decoration, Value: d.decorationValue(of)})
		}
	}
	if slices.ContainsFunc(members, func(m spirv.Member) bool { return (m.Offset < 0) != (members[0].Offset < 0) }) {
		in.failf("has an Offset for only some of its members")
	}
	return spirv.StructOf(d.structName(id, d.references != references), members, whole...)
}
