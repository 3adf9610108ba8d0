// Package llvmtypes holds what the conversions to the llvm dialect share: the type converter, memref descriptors,
// the unrolling of vectors of several dimensions, and the declaring of run-time functions.
//
// A conversion exports Patterns(*Converter), whose patterns come from [On] and [Direct], and its pass ends in
// [Converter.Run].
package llvmtypes

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
)

// Options say how types are lowered. The zero Options are the defaults.
type Options struct {
	// IndexWidth is the bits in an index, or 0 for 64.
	IndexWidth int
	// BarePointers passes each memref to and from functions as one pointer, which needs a static shape and layout.
	BarePointers bool
	// Space, if set, numbers the memory spaces that are not integers.
	Space func(space ir.Attr) (number int64, ok bool)
	// Extra, if set, is asked about each type first, and returns nil to decline.
	Extra func(c *Converter, t ir.Type) ir.Type
}

// A Converter turns types into LLVM's, and gathers the declarations that patterns ask for. It is safe for concurrent use.
type Converter struct {
	convert.TypeConverter
	Options
	// Root is the op being converted. It is nil for patterns that look at nothing but their own op.
	Root *ir.Op
	// Index is the integer type that index becomes.
	Index  ir.Type
	Layout *llvm.DataLayout

	structs map[string]*llvm.StructType
	wanted  requests
}

// NewConverter returns a converter for root, which may be nil, under the data layout around it.
func NewConverter(root *ir.Op, opts Options) *Converter {
	opts.IndexWidth = cmp.Or(opts.IndexWidth, ir.IndexWidth)
	c := &Converter{Options: opts, Root: root, Index: ir.Int(opts.IndexWidth), Layout: llvm.LayoutAround(root), structs: convertedStructs(root)}
	c.Convert, c.ToSource, c.ToTarget = c.convert, c.toSource, c.toTarget
	return c
}

func (c *Converter) convert(t ir.Type) ir.Type {
	if c.Extra != nil {
		if converted := c.Extra(c, t); converted != nil {
			return converted
		}
	}
	if vector, ok := t.(*ir.VectorType); ok && isTooLong(vector) {
		return nil
	}
	if llvm.IsCompatible(t) {
		return t
	}
	switch t := t.(type) {
	case *ir.IntegerType:
		return ir.Int(t.Width())
	case *ir.FloatType:
		if t.Width() <= 8 {
			return ir.Int(t.Width())
		}
	case *ir.KeywordType:
		if t == ir.Index {
			return c.Index
		}
	case *ir.ComplexType:
		return c.Struct(t.Part(), t.Part())
	case *ir.FunctionType:
		return llvm.Ptr
	case *ir.VectorType:
		return c.convertVector(t)
	case *ir.MemRefType:
		return c.descriptorType(t)
	case *ir.UnrankedMemRefType:
		if c.PointerTo(t) != nil {
			return llvm.Struct(c.Index, llvm.Ptr)
		}
	case *llvm.ArrayType:
		if elem := c.Type(t.Elem()); elem != nil {
			return llvm.Array(t.Len(), elem)
		}
	case *llvm.StructType:
		return c.convertStruct(t)
	case *llvm.FunctionType:
		if params, ok := c.Types(t.Params()); ok && c.Type(t.Result()) != nil {
			return llvm.Function(c.Type(t.Result()), params, t.IsVariadic())
		}
	}
	return nil
}

// Struct returns the literal struct of what the types become, or nil.
func (c *Converter) Struct(types ...ir.Type) ir.Type {
	if fields, ok := c.Types(types); ok {
		return llvm.Struct(fields...)
	}
	return nil
}

// convertedPrefix starts the name of a struct whose fields have been converted, since one name has one body.
const convertedPrefix = "_Converted."

// convertedStructs returns the structs with such names that a module's functions already take or return.
func convertedStructs(root *ir.Op) map[string]*llvm.StructType {
	found := map[string]*llvm.StructType{}
	if root == nil || !root.Has(ir.SymbolTable) {
		return found
	}
	note := func(a ir.Attr) bool {
		if t, ok := a.(*llvm.StructType); ok && !t.IsSelfReference() {
			if name, _ := t.Name(); strings.HasPrefix(name, convertedPrefix) {
				found[name] = t
			}
		}
		return false
	}
	for op := range root.Regions()[0].Entry().Ops() {
		if function, ok := ir.As[ir.Callable](op); ok {
			ir.ContainsAttr(function.Signature(), note)
		}
	}
	return found
}

func (c *Converter) convertStruct(t *llvm.StructType) ir.Type {
	fields, ok := c.Types(t.Fields())
	switch name, named := t.Name(); {
	case !ok:
		return nil
	case t.IsSelfReference():
		return llvm.SelfReference(convertedPrefix + name)
	case named:
		converted := llvm.NamedStruct(convertedPrefix+name, t.IsPacked(), fields...)
		if other := c.structs[convertedPrefix+name]; other != nil && other != converted {
			return nil
		}
		return converted
	case t.IsPacked():
		return llvm.PackedStruct(fields...)
	}
	return llvm.Struct(fields...)
}

// isTooLong reports whether a vector has more lanes than LLVM counts, or more elements than a constant can.
func isTooLong(t *ir.VectorType) bool {
	return t.Rank() > 0 && (t.Shape()[t.Rank()-1] > math.MaxUint32 || ir.NumElements(t.Shape()) < 0)
}

// convertVector gives arrays of vectors of one dimension. Arrays cannot be scalable.
func (c *Converter) convertVector(t *ir.VectorType) ir.Type {
	elem, last := c.Type(t.Elem()), t.Rank()-1
	switch {
	case elem == nil || t.IsScalable() && slices.Contains(t.ScalableDims()[:last], true):
		return nil
	case last < 0:
		return ir.Vector([]int64{1}, elem)
	}
	return ArraysOf(t.Shape()[:last], ir.ScalableVector(t.Shape()[last:], []bool{t.IsScalable()}, elem))
}

// ArraysOf returns nested arrays of a shape, or elem itself for the empty shape.
func ArraysOf(shape []int64, elem ir.Type) ir.Type {
	for _, size := range slices.Backward(shape) {
		elem = llvm.Array(size, elem)
	}
	return elem
}

// PointerTo returns the type of a pointer to the elements of a memref, ranked or not.
// It is nil if the elements or the memory space cannot be converted.
func (c *Converter) PointerTo(memref ir.Type) ir.Type {
	space, ok := c.AddressSpace(memref)
	if !ok || c.Type(ir.ElemOf(memref)) == nil {
		return nil
	}
	return llvm.Pointer(space)
}

// AddressSpace returns the number of a memref type's memory space.
func (c *Converter) AddressSpace(memref ir.Type) (int64, bool) {
	switch space := memref.(interface{ Space() ir.Attr }).Space().(type) {
	case nil:
		return 0, true
	case *ir.IntegerAttr:
		return space.Int64(), space.Int64() >= 0 && space.Int64() < 1<<24
	default:
		if c.Space != nil {
			return c.Space(space)
		}
	}
	return 0, false
}

// IntPtr returns the integer type that is as wide as a pointer type.
func (c *Converter) IntPtr(pointer ir.Type) ir.Type { return ir.Int(int(c.Layout.BitSize(pointer))) }

func (c *Converter) descriptorType(t *ir.MemRefType) ir.Type {
	pointer := c.PointerTo(t)
	if _, _, strided := t.StridesAndOffset(); !strided || pointer == nil {
		return nil
	}
	if t.Rank() == 0 {
		return llvm.Struct(pointer, pointer, c.Index)
	}
	list := llvm.Array(int64(t.Rank()), c.Index)
	return llvm.Struct(pointer, pointer, c.Index, list, list)
}
