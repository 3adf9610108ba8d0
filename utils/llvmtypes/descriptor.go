package llvmtypes

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
)

// The fields of a ranked descriptor.
const (
	allocatedField = iota
	alignedField
	offsetField
	sizesField
	stridesField
)

// A Descriptor reads and builds the struct that stands for a ranked memref: the pointer to free, the pointer to the
// data, an offset, sizes and strides. Each method adds ops.
type Descriptor struct {
	// Value is the struct as it now stands.
	Value *ir.Value
	Type  *ir.MemRefType

	site ir.Site
	c    *Converter
}

// DescriptorOf wraps a struct that describes a memref of a type.
func (c *Converter) DescriptorOf(site ir.Site, t *ir.MemRefType, value *ir.Value) *Descriptor {
	return &Descriptor{value, t, site, c}
}

// Descriptor returns the descriptor that stands for an unconverted ranked memref.
func (rw *Rewriter) Descriptor(memref *ir.Value) *Descriptor {
	return rw.DescriptorOf(rw, memref.Type().(*ir.MemRefType), rw.Converted(memref))
}

// NewDescriptor starts a descriptor with no field set.
func (c *Converter) NewDescriptor(site ir.Site, t *ir.MemRefType) *Descriptor {
	return c.DescriptorOf(site, t, llvm.NewPoison(site, c.Type(t)).Out())
}

// StaticDescriptor builds the descriptor of a type that fits a bare pointer.
func (c *Converter) StaticDescriptor(site ir.Site, t *ir.MemRefType, allocated, aligned *ir.Value) *Descriptor {
	strides, offset, _ := t.StridesAndOffset()
	d := c.NewDescriptor(site, t).SetAllocated(allocated).SetAligned(aligned)
	d.SetOffset(IndexConstant(site, c.Index, offset))
	for i, size := range t.Shape() {
		d.SetSize(i, IndexConstant(site, c.Index, size))
		d.SetStride(i, IndexConstant(site, c.Index, strides[i]))
	}
	return d
}

// IndexConstant builds an integer of type t whose attribute is an index, as sizes and strides are written.
func IndexConstant(site ir.Site, t ir.Type, n int64) *ir.Value {
	return llvm.NewConstant(site, t, ir.Integer(ir.Index, n)).Out()
}

func (d *Descriptor) get(position ...int64) *ir.Value {
	return llvm.NewExtractValue(d.site, d.Value, position...).Out()
}

func (d *Descriptor) set(v *ir.Value, position ...int64) *Descriptor {
	d.Value = llvm.NewInsertValue(d.site, d.Value, v, position...).Out()
	return d
}

// Allocated reads the pointer to free.
func (d *Descriptor) Allocated() *ir.Value { return d.get(allocatedField) }

// Aligned reads the pointer from which the offset counts.
func (d *Descriptor) Aligned() *ir.Value { return d.get(alignedField) }

// Offset reads the offset, in elements.
func (d *Descriptor) Offset() *ir.Value { return d.get(offsetField) }

// Sizes reads the array of sizes.
func (d *Descriptor) Sizes() *ir.Value { return d.get(sizesField) }

// Size reads a dimension's size.
func (d *Descriptor) Size(dim int) *ir.Value { return d.get(sizesField, int64(dim)) }

// Stride reads a dimension's stride.
func (d *Descriptor) Stride(dim int) *ir.Value { return d.get(stridesField, int64(dim)) }

// SetAllocated writes what Allocated reads.
func (d *Descriptor) SetAllocated(v *ir.Value) *Descriptor { return d.set(v, allocatedField) }

// SetAligned writes what Aligned reads.
func (d *Descriptor) SetAligned(v *ir.Value) *Descriptor { return d.set(v, alignedField) }

// SetOffset writes what Offset reads.
func (d *Descriptor) SetOffset(v *ir.Value) *Descriptor { return d.set(v, offsetField) }

// SetSize writes what Size reads.
func (d *Descriptor) SetSize(dim int, v *ir.Value) *Descriptor {
	return d.set(v, sizesField, int64(dim))
}

// SetStride writes what Stride reads.
func (d *Descriptor) SetStride(dim int, v *ir.Value) *Descriptor {
	return d.set(v, stridesField, int64(dim))
}

// known returns a constant if the type gives the number, and otherwise reads it.
func (d *Descriptor) known(static int64, position ...int64) *ir.Value {
	if static == ir.Dynamic {
		return d.get(position...)
	}
	return IndexConstant(d.site, d.c.Index, static)
}

// KnownSize is Size, but gives a constant where the type does.
func (d *Descriptor) KnownSize(dim int) *ir.Value {
	return d.known(d.Type.Shape()[dim], sizesField, int64(dim))
}

// Start returns the address of the first element.
func (d *Descriptor) Start() *ir.Value {
	_, offset, _ := d.Type.StridesAndOffset()
	return d.start(offset)
}

func (d *Descriptor) start(offset int64) *ir.Value {
	aligned := d.Aligned()
	if offset == 0 {
		return aligned
	}
	return Advance(d.site, aligned, d.c.Type(d.Type.Elem()), d.known(offset, offsetField)).Out()
}

// Advance builds the address of the element that lies count elements after a pointer.
func Advance(site ir.Site, pointer *ir.Value, elem ir.Type, count *ir.Value) llvm.GEPOp {
	return llvm.NewGEP(site, pointer.Type(), elem, pointer, ir.Mixed{Static: ir.Dynamic, Value: count})
}

// InBounds is the promise of an access that lies within its memref.
const InBounds = llvm.NoWrapInbounds | llvm.NoWrapNUW

// Address returns the address of the element at converted indices. A negative stride cancels the promise of NUW.
func (d *Descriptor) Address(indices []*ir.Value, promise llvm.NoWrap) *ir.Value {
	strides, offset, _ := d.Type.StridesAndOffset()
	for _, stride := range strides {
		if stride < 0 && stride != ir.Dynamic {
			promise &^= llvm.NoWrapNUW
		}
	}
	var overflow llvm.Overflow
	if promise&llvm.NoWrapNUSW != 0 {
		overflow |= llvm.OverflowNSW
	}
	if promise&llvm.NoWrapNUW != 0 {
		overflow |= llvm.OverflowNUW
	}
	start := d.start(offset)
	var sum *ir.Value
	for i, term := range indices {
		if strides[i] != 1 {
			term = llvm.NewMul(d.site, term, d.known(strides[i], stridesField, int64(i))).SetOverflowFlags(overflow).Out()
		}
		if sum != nil {
			term = llvm.NewAdd(d.site, sum, term).SetOverflowFlags(overflow).Out()
		}
		sum = term
	}
	if sum == nil {
		return start
	}
	return Advance(d.site, start, d.c.Type(d.Type.Elem()), sum).SetNoWrapFlags(promise).Out()
}

// Address is [Descriptor.Address] for an unconverted memref and indices.
// A dynamic stride that may be negative cancels the promise of NUW too.
func (rw *Rewriter) Address(buffer *ir.Value, indices []*ir.Value, promise llvm.NoWrap) *ir.Value {
	if promise&llvm.NoWrapNUW != 0 && mayStrideBack(buffer) {
		promise &^= llvm.NoWrapNUW
	}
	return rw.Descriptor(buffer).Address(rw.ConvertedAll(indices...), promise)
}

// mayStrideBack is false where a buffer's dynamic strides are sizes, or the strides of a dense one.
func mayStrideBack(buffer *ir.Value) bool {
	isDense := func(v *ir.Value) bool { return v.Type().(*ir.MemRefType).Layout() == nil }
	if isDense(buffer) {
		return false
	}
	if strides, _, _ := buffer.Type().(*ir.MemRefType).StridesAndOffset(); !slices.Contains(strides, ir.Dynamic) {
		return false
	}
	view, ok := ir.DefinedBy[memref.ReinterpretCastOp](buffer)
	return !ok || slices.ContainsFunc(view.StaticStrides(), func(n int64) bool { return n < 0 && n != ir.Dynamic }) ||
		slices.ContainsFunc(view.Strides(), func(stride *ir.Value) bool {
			source, ok := ir.DefinedBy[memref.ExtractStridedMetadataOp](stride)
			return !ir.Is[memref.DimOp](stride.DefiningOp()) && (!ok || !isDense(source.Source()))
		})
}

// SizeOf builds the bytes in one element of an unconverted type, in a way that holds under any data layout.
func (rw *Rewriter) SizeOf(elem ir.Type) *ir.Value {
	end := llvm.NewGEP(rw, llvm.Ptr, rw.Type(elem), llvm.NewZero(rw, llvm.Ptr).Out(), ir.MixedInt(1))
	return llvm.NewPtrToInt(rw, rw.Index, end.Out()).Out()
}

// An Extent is the shape of a memref whose elements are contiguous.
type Extent struct {
	Sizes, Strides []*ir.Value
	// Count is the number of elements.
	Count *ir.Value
}

// ExtentOf builds the row-major extent of a type, given its converted dynamic sizes.
func (rw *Rewriter) ExtentOf(t *ir.MemRefType, dynamic []*ir.Value) Extent {
	e := Extent{Sizes: make([]*ir.Value, t.Rank()), Strides: make([]*ir.Value, t.Rank())}
	for i, size := range t.Shape() {
		if size == ir.Dynamic {
			e.Sizes[i], dynamic = dynamic[0], dynamic[1:]
		} else {
			e.Sizes[i] = rw.Int(size)
		}
	}
	e.Count = rw.Int(1)
	for i, count := t.Rank()-1, int64(1); i >= 0; i-- {
		e.Strides[i] = e.Count
		before, size := count, t.Shape()[i]
		if count = before * size; before == ir.Dynamic || size == ir.Dynamic || size != 0 && count/size != before {
			count = ir.Dynamic
		}
		switch {
		case before == 1:
			e.Count = e.Sizes[i]
		case count == ir.Dynamic:
			e.Count = llvm.NewMul(rw, e.Count, e.Sizes[i]).Out()
		default:
			e.Count = rw.Int(count)
		}
	}
	return e
}

// StaticBytes returns the size of an element of t times its static sizes, or ir.Dynamic if that wraps around.
func (c *Converter) StaticBytes(t *ir.MemRefType) int64 {
	static := slices.DeleteFunc(slices.Clone(t.Shape()), func(size int64) bool { return size == ir.Dynamic })
	return ir.NumElements(append(static, c.Layout.Size(c.Type(t.Elem()))))
}

// Bytes builds the size of count elements of a memref type.
func (rw *Rewriter) Bytes(t *ir.MemRefType, count *ir.Value) *ir.Value {
	end := Advance(rw, llvm.NewZero(rw, llvm.Ptr).Out(), rw.Type(t.Elem()), count)
	return llvm.NewPtrToInt(rw, rw.Index, end.Out()).Out()
}

// Describe builds the descriptor of a whole buffer.
func (rw *Rewriter) Describe(t *ir.MemRefType, allocated, aligned *ir.Value, e Extent) *ir.Value {
	d := rw.NewDescriptor(rw, t).SetAllocated(allocated).SetAligned(aligned).SetOffset(rw.Int(0))
	for i, size := range e.Sizes {
		d.SetSize(i, size)
	}
	for i, stride := range e.Strides {
		d.SetStride(i, stride)
	}
	return d.Value
}
