package spirvtypes

import (
	"cmp"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/spirvlayout"
)

// ClassOf returns the storage class that is the memory space of a memref type, or spirv.NoStorageClass.
func ClassOf(t *ir.MemRefType) spirv.StorageClass {
	if t.Space() != nil && spirv.StorageClassEnum.Accepts(t.Space()) {
		return spirv.StorageClassEnum.Get(t.Space())
	}
	return spirv.NoStorageClass
}

// StoredBits returns the room that an element of a buffer takes.
func (c *Converter) StoredBits(elem ir.Type) int64 {
	if complexType, ok := elem.(*ir.ComplexType); ok {
		return 2 * c.StoredBits(complexType.Part())
	}
	switch count, scalar := ir.NumElements(ir.ShapeOf(elem)), ir.ElemOf(elem); scalar {
	case ir.I1:
		return count * 8
	case ir.Index:
		return count * int64(ir.BitWidth(c.Index))
	default:
		return count * int64(ir.BitWidth(scalar))
	}
}

// Word returns the type of the array elements that hold a buffer, or nil. Narrow elements may share one.
func (c *Converter) Word(t *ir.MemRefType) ir.Type {
	switch elem := t.Elem(); {
	case elem == ir.I1 && cmp.Or(c.BoolBits, 8) == 8:
		return c.scalar(ir.I8, ClassOf(t))
	case ir.ElemOf(elem) == ir.I1:
		return nil
	case ir.IsIntOrIndex(elem) || ir.IsFloat(elem) || ir.Isa[*ir.VectorType](elem) || ir.Isa[*ir.ComplexType](elem):
		return c.convert(elem, ClassOf(t))
	}
	return nil
}

// memref gives a pointer: to an array or an element for OpenCL, and to a struct around an array for Vulkan.
func (c *Converter) memref(t *ir.MemRefType) ir.Type {
	class := ClassOf(t)
	if class == spirv.StorageClassImage {
		return image(t)
	}
	word := c.Word(t)
	if class == spirv.NoStorageClass || word == nil {
		return nil
	}
	wordBits, stride, offset := c.StoredBits(word), int64(0), int64(spirv.NoOffset)
	if spirvlayout.IsExplicit(class) {
		stride, offset = wordBits/8, 0
	}
	var array ir.Type
	switch {
	case ir.HasStaticShape(t):
		length := (extent(t)*c.StoredBits(t.Elem()) + wordBits - 1) / wordBits
		if length <= 0 || length > maxArrayLength {
			return nil
		}
		array = spirv.Array(word, length, stride)
	case c.IsKernel():
		array = word
	default:
		array = spirv.RuntimeArray(word, stride)
	}
	if c.IsKernel() {
		return spirv.Pointer(array, class)
	}
	return spirv.Pointer(spirv.StructOf("", []spirv.Member{{Type: array, Offset: offset}}), class)
}

// extent returns how many elements a buffer of static shape spans with its padding, or 0 if that is unknown or huge.
func extent(t *ir.MemRefType) int64 {
	const limit = 1 << 40
	strides, offset, ok := t.StridesAndOffset()
	if !ok || offset < 0 || offset > limit {
		return 0
	}
	var padded, last int64
	for i, size := range t.Shape() {
		if size == 0 || strides[i] < 0 || strides[i] > limit/size {
			return 0
		}
		padded, last = max(padded, size*strides[i]), last+(size-1)*strides[i]
	}
	return offset + max(padded, last+1)
}

func image(t *ir.MemRefType) ir.Type {
	var format spirv.ImageFormat
	switch t.Elem() {
	case ir.F16:
		format = spirv.ImageFormatR16f
	case ir.F32:
		format = spirv.ImageFormatR32f
	case ir.I16, ir.IntWithSign(16, ir.Signed):
		format = spirv.ImageFormatR16i
	case ir.I32, ir.IntWithSign(32, ir.Signed):
		format = spirv.ImageFormatR32i
	case ir.IntWithSign(16, ir.Unsigned):
		format = spirv.ImageFormatR16ui
	case ir.IntWithSign(32, ir.Unsigned):
		format = spirv.ImageFormatR32ui
	default:
		return nil
	}
	if t.Rank() < 1 || t.Rank() > 3 {
		return nil
	}
	return spirv.Pointer(spirv.SampledImage(spirv.Image(spirv.ImageType{
		Elem: t.Elem(), Dim: spirv.Dim1D + spirv.Dim(t.Rank()-1), Format: format,
		Depth: spirv.ImageDepthDepthUnknown, SamplerUse: spirv.ImageSamplerUseNeedSampler,
	})), spirv.StorageClassUniformConstant)
}
