// Package spirvtypes holds what the conversions to the spirv dialect share: what each type becomes on a target, and a
// rewriter that keeps only what the target can run.
//
// An integer that the target lacks lives in the low bits of a 32-bit one. The other bits are unspecified, so an op that
// depends on them first calls [Rewriter.Widen].
package spirvtypes

import (
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
)

// Options say how types are converted.
type Options struct {
	// Index64 makes an index 64 bits wide, rather than 32.
	Index64 bool
	// KeepNarrow refuses narrow scalars that the target lacks, rather than holding them in 32 bits.
	KeepNarrow bool
	// KeepSmallFloats refuses 8-bit floats, rather than holding their bits in integers.
	KeepSmallFloats bool
	// BoolBits is the room that a boolean takes in memory, where 0 means 8. Only 8 can be converted.
	BoolBits int
}

// A Converter says what each type becomes on one target.
type Converter struct {
	convert.TypeConverter
	Options
	Target *spirv.Target
	// Index is the type that index becomes.
	Index ir.Type
	// Vulkan says to keep to that API's stricter rules. It is set at first if the target names the API.
	Vulkan bool

	root    *ir.Op
	globals globals
}

// NewConverter returns the converter for ops in root, on the target that root has or inherits.
func NewConverter(root *ir.Op, opts Options) *Converter {
	c := &Converter{Options: opts, Target: spirv.NewTarget(spirv.TargetEnvOf(root)), Index: ir.I32, root: root}
	if opts.Index64 {
		c.Index = ir.I64
	}
	c.Vulkan = c.Target.API == spirv.ClientAPIVulkan
	c.Convert = func(t ir.Type) ir.Type { return c.convert(t, spirv.NoStorageClass) }
	return c
}

// IsKernel reports whether the target is OpenCL's, which has plain pointers, and the CL instructions rather than GL.
func (c *Converter) IsKernel() bool { return c.Target.Has(spirv.CapabilityKernel) }

func (c *Converter) convert(t ir.Type, class spirv.StorageClass) ir.Type {
	switch t := t.(type) {
	case *ir.IntegerType, *ir.FloatType, *ir.KeywordType:
		return c.scalar(t, class)
	case *ir.VectorType:
		return c.vector(t, class)
	case *ir.ComplexType:
		if c.scalar(t.Part(), class) == t.Part() {
			return ir.Vector([]int64{2}, t.Part())
		}
	case *ir.TensorType:
		return c.tensor(t)
	case *ir.MemRefType:
		return c.memref(t)
	default:
		if spirv.IsType(t) {
			return t
		}
	}
	return nil
}

func isSubByte(t ir.Type) bool { return ir.IsInt(t) && (ir.BitWidth(t) == 2 || ir.BitWidth(t) == 4) }

func (c *Converter) scalar(t ir.Type, class spirv.StorageClass) ir.Type {
	switch {
	case t == ir.Index:
		return c.Index
	case ir.IsFloat(t) && ir.BitWidth(t) == 8 && !c.KeepSmallFloats:
		return c.scalar(ir.I8, class)
	case isSubByte(t):
	case !spirv.IsScalar(t):
		return nil
	case c.Target.AllowsType(t, class):
		return t
	case c.KeepNarrow || ir.BitWidth(t) > 32:
		return nil
	case ir.IsFloat(t):
		return ir.F32
	}
	return ir.IntWithSign(32, t.(*ir.IntegerType).Sign())
}

func (c *Converter) vector(t *ir.VectorType, class spirv.StorageClass) ir.Type {
	elem := c.scalar(t.Elem(), class)
	switch {
	case elem == nil || t.Rank() > 1 || t.IsScalable():
		return nil
	case ir.NumElements(t.Shape()) == 1:
		return elem
	case !spirv.IsVector(t.WithElem(elem)):
		return nil
	}
	return t.WithElem(elem)
}

const maxArrayLength = 1<<32 - 1

func (c *Converter) tensor(t *ir.TensorType) ir.Type {
	elem := c.scalar(t.Elem(), spirv.NoStorageClass)
	if elem == nil || elem == ir.I1 || isSubByte(t.Elem()) || !ir.HasStaticShape(t) {
		return nil
	}
	if length := ir.NumElements(t.Shape()); length > 0 && length <= maxArrayLength {
		return spirv.Array(elem, length, 0)
	}
	return nil
}
