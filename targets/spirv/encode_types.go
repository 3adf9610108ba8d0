package spirv

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
)

// structState is what the encoder must remember of structs.
type structState struct {
	// open has the structs whose members are being encoded, and the pointers to each that were declared ahead.
	open ir.Table[spirv.StructType, []*spirv.PointerType]
	// inBuffers lists the structs to which a pointer into a buffer leads.
	inBuffers []*spirv.StructType
	// nested structs are members of others, and bound ones are the whole of a buffer's variable.
	nested, bound ir.Table[spirv.StructType, bool]
}

func isBuffer(class spirv.StorageClass) bool {
	return class == spirv.StorageClassStorageBuffer || class == spirv.StorageClassUniform ||
		class == spirv.StorageClassPushConstant || class == spirv.StorageClassPhysicalStorageBuffer
}

// markBlocks gives the outermost struct of each buffer the Block decoration, which the dialect lets it leave out.
func (e *encoder) markBlocks() {
	var done ir.Table[spirv.StructType, bool]
	for _, t := range e.structs.inBuffers {
		marked := done.Has(t) || slices.ContainsFunc(t.Decorations(), func(d spirv.Decorated) bool {
			return d.Decoration == spirv.DecorationBlock || d.Decoration == spirv.DecorationBufferBlock
		})
		if !marked && (e.structs.bound.Has(t) || !e.structs.nested.Has(t)) {
			e.emit(&e.decorations, spirv.OpDecorate, e.typeID(t), uint32(spirv.DecorationBlock))
		}
		done.Set(t, true)
	}
}

func (e *encoder) typeID(t ir.Type) uint32 {
	id := e.types.Get(ir.KeyOf(t))
	if id == 0 {
		id = e.newType(t)
		e.types.Set(ir.KeyOf(t), id)
	}
	return id
}

func (e *encoder) withTypes(words []uint32, types []ir.Type) []uint32 {
	for _, t := range types {
		words = append(words, e.typeID(t))
	}
	return words
}

func (e *encoder) resultTypeID(results []ir.Type) uint32 {
	if len(results) == 0 {
		return e.typeID(ir.None)
	}
	return e.typeID(results[0])
}

func (e *encoder) newType(t ir.Type) uint32 {
	switch {
	case t == ir.None:
		return e.global(spirv.OpTypeVoid, 0)
	case t == ir.I1:
		return e.global(spirv.OpTypeBool, 0)
	case t == ir.BF16:
		return e.global(spirv.OpTypeFloat, 0, 16, uint32(spirv.FPEncodingBFloat16KHR))
	case !spirv.IsType(t):
		e.failf("uses %v, which is no SPIR-V type", t)
	}
	switch t := t.(type) {
	case *ir.IntegerType:
		return e.global(spirv.OpTypeInt, 0, uint32(t.Width()), uint32(apint.FromBool(t.Sign() == ir.Signed).Uint64()))
	case *ir.FloatType:
		return e.global(spirv.OpTypeFloat, 0, uint32(t.Width()))
	case *ir.VectorType:
		return e.global(spirv.OpTypeVector, 0, e.typeID(t.Elem()), uint32(t.Shape()[0]))
	case *spirv.MatrixType:
		return e.global(spirv.OpTypeMatrix, 0, e.typeID(t.Column), uint32(t.Columns))
	case *spirv.ArrayType:
		return e.array(t, t.Stride, spirv.OpTypeArray, e.typeID(t.Elem), e.wordID(uint32(t.Len)))
	case *spirv.RuntimeArrayType:
		return e.array(t, t.Stride, spirv.OpTypeRuntimeArray, e.typeID(t.Elem))
	case *spirv.PointerType:
		return e.pointer(t)
	case *spirv.StructType:
		return e.structure(t)
	case *spirv.ImageType:
		return e.global(spirv.OpTypeImage, 0, e.typeID(t.Elem), uint32(t.Dim), uint32(t.Depth), uint32(t.Arrayed),
			uint32(t.Sampling), uint32(t.SamplerUse), uint32(t.Format))
	case *spirv.SampledImageType:
		return e.global(spirv.OpTypeSampledImage, 0, e.typeID(t.Image))
	case *spirv.CooperativeMatrixType:
		return e.global(spirv.OpTypeCooperativeMatrixKHR, 0, e.typeID(t.Elem()), e.wordID(uint32(t.Scope)),
			e.wordID(uint32(t.Shape()[0])), e.wordID(uint32(t.Shape()[1])), e.wordID(uint32(t.Use)))
	}
	return e.tensor(t.(*spirv.TensorARMType))
}

func (e *encoder) tensor(t *spirv.TensorARMType) uint32 {
	words, rank := []uint32{e.typeID(t.Elem())}, int64(len(t.Shape()))
	if t.HasRank() {
		words = append(words, e.wordID(uint32(rank)))
	}
	if ir.HasStaticShape(t) {
		if slices.Max(t.Shape()) >= 1<<32 {
			e.failf("uses %v, whose dimensions do not fit in a word", t)
		}
		words = append(words, e.constantID(ir.DenseInts(ir.Tensor([]int64{rank}, ir.I32), t.Shape()...), spirv.Array(ir.I32, rank, 0)))
	}
	return e.global(spirv.OpTypeTensorARM, 0, words...)
}

func (e *encoder) array(t ir.Type, stride int64, opcode spirv.Opcode, operands ...uint32) uint32 {
	// An array in a recursive struct is met again while its element is encoded.
	if id := e.types.Get(ir.KeyOf(t)); id != 0 {
		return id
	}
	id := e.distinct(opcode, 0, operands...)
	if stride != 0 {
		e.emit(&e.decorations, spirv.OpDecorate, id, uint32(spirv.DecorationArrayStride), uint32(stride))
	}
	return id
}

func (e *encoder) pointer(t *spirv.PointerType) uint32 {
	if pointee, ok := t.Pointee.(*spirv.StructType); ok {
		if isBuffer(t.Class) {
			e.structs.inBuffers = append(e.structs.inBuffers, pointee)
		}
		if waiting := e.structs.open.Find(pointee); waiting != nil {
			*waiting = append(*waiting, t)
			id := e.newID()
			e.emit(&e.globals, spirv.OpTypeForwardPointer, id, uint32(t.Class))
			return id
		}
	}
	pointee := e.typeID(t.Pointee)
	if declaredAhead := e.types.Get(ir.KeyOf(t)); declaredAhead != 0 {
		return declaredAhead
	}
	return e.global(spirv.OpTypePointer, 0, uint32(t.Class), pointee)
}

func (e *encoder) structure(t *spirv.StructType) uint32 {
	if e.structs.open.Has(t) {
		e.failf("uses %v, which holds itself other than through a pointer straight to it", t)
	}
	e.structs.open.Set(t, nil)
	members := t.Members()
	words := make([]uint32, len(members))
	for i, member := range members {
		words[i] = e.typeID(member.Type)
		inner := member.Type
		for ir.Isa[*spirv.ArrayType](inner) || ir.Isa[*spirv.RuntimeArrayType](inner) {
			inner = spirv.ElementType(inner, 0)
		}
		if inner, ok := inner.(*spirv.StructType); ok {
			e.structs.nested.Set(inner, true)
		}
	}
	id := e.distinct(spirv.OpTypeStruct, 0, words...)
	for _, pointer := range e.structs.open.Get(t) {
		e.emit(&e.globals, spirv.OpTypePointer, e.typeID(pointer), uint32(pointer.Class), id)
	}
	e.structs.open.Delete(t)
	if t.Name() != "" {
		e.name(id, t.Name())
	}
	for _, d := range t.Decorations() {
		e.decorate([]uint32{id}, d.Decoration, d.Value)
	}
	for i, member := range members {
		if member.Offset != spirv.NoOffset {
			e.emit(&e.decorations, spirv.OpMemberDecorate, id, uint32(i), uint32(spirv.DecorationOffset), uint32(member.Offset))
		}
		for _, d := range member.Decorations {
			e.decorate([]uint32{id, uint32(i)}, d.Decoration, d.Value)
		}
	}
	return id
}
