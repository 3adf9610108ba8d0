package llvmtypes

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
)

// FitsBarePointer reports whether t is a memref whose type tells everything but its address.
func FitsBarePointer(t ir.Type) bool {
	memref, ok := t.(*ir.MemRefType)
	if !ok || !ir.HasStaticShape(memref) {
		return false
	}
	strides, offset, ok := memref.StridesAndOffset()
	return ok && offset != ir.Dynamic && ir.CountDynamic(strides) == 0
}

// ResultType returns the type in which a function returns a t, or nil.
func (c *Converter) ResultType(t ir.Type, bare bool) ir.Type {
	switch {
	case !bare || !ir.IsMemRef(t):
		return c.Type(t)
	case FitsBarePointer(t):
		return c.PointerTo(t)
	}
	return nil
}

// PackedResults returns the one type in which a function returns all its results: void, the only one, or a struct.
// It is nil if one cannot be converted.
func (c *Converter) PackedResults(types []ir.Type, bare bool) ir.Type {
	switch len(types) {
	case 0:
		return llvm.Void
	case 1:
		return c.ResultType(types[0], bare)
	}
	fields := make([]ir.Type, len(types))
	for i, t := range types {
		if fields[i] = c.ResultType(t, bare); fields[i] == nil {
			return nil
		}
	}
	return llvm.Struct(fields...)
}

// ParamTypes returns the parameters in which a function takes a t, or none if it cannot.
// A descriptor is passed field by field.
func (c *Converter) ParamTypes(t ir.Type, bare bool) []ir.Type {
	converted := c.ResultType(t, bare)
	if bare || converted == nil || !ir.IsMemRef(t) {
		return ir.NoneOrOne(converted)
	}
	var params []ir.Type
	for _, field := range converted.(*llvm.StructType).Fields() {
		leaf, count := field, int64(1)
		if list, ok := field.(*llvm.ArrayType); ok {
			leaf, count = list.Elem(), list.Len()
		}
		for range count {
			params = append(params, leaf)
		}
	}
	return params
}

// Arguments returns what a call passes for the given unconverted values. If bare, each memref must fit a bare pointer.
func (rw *Rewriter) Arguments(values []*ir.Value, bare bool) []*ir.Value {
	args := make([]*ir.Value, 0, len(values))
	for _, v := range values {
		switch {
		case !ir.IsMemRef(v.Type()):
			args = append(args, rw.Converted(v))
		case bare:
			args = append(args, rw.Descriptor(v).Aligned())
		default:
			args = AppendFields(rw, args, rw.Converted(v))
		}
	}
	return args
}

// AppendFields takes a descriptor apart, ranked or not, into the parameters of [Converter.ParamTypes].
func AppendFields(site ir.Site, values []*ir.Value, descriptor *ir.Value) []*ir.Value {
	for i, field := range descriptor.Type().(*llvm.StructType).Fields() {
		list, isList := field.(*llvm.ArrayType)
		if !isList {
			values = append(values, llvm.NewExtractValue(site, descriptor, int64(i)).Out())
			continue
		}
		for j := range list.Len() {
			values = append(values, llvm.NewExtractValue(site, descriptor, int64(i), j).Out())
		}
	}
	return values
}

// Pack builds the descriptor of a memref type from its fields, or from a bare pointer. It returns nil for other values.
func (c *Converter) Pack(site ir.Site, t ir.Type, values []*ir.Value) *ir.Value {
	if !ir.IsMemRef(t) || c.Type(t) == nil {
		return nil
	}
	memref, ranked := t.(*ir.MemRefType)
	switch {
	case len(values) == 1 && llvm.IsPointer(values[0].Type()) && FitsBarePointer(t):
		return c.StaticDescriptor(site, memref, values[0], values[0]).Value
	case !slices.Equal(ir.TypesOf(values), c.ParamTypes(t, false)):
		return nil
	case !ranked:
		return NewStruct(site, c.Type(t), values...)
	}
	d := c.NewDescriptor(site, memref).SetAllocated(values[0]).SetAligned(values[1]).SetOffset(values[2])
	for i := range memref.Rank() {
		d.SetSize(i, values[3+i]).SetStride(i, values[3+memref.Rank()+i])
	}
	return d.Value
}

// NewStruct builds a struct from its fields.
func NewStruct(site ir.Site, t ir.Type, fields ...*ir.Value) *ir.Value {
	packed := llvm.NewPoison(site, t).Out()
	for i, field := range fields {
		packed = llvm.NewInsertValue(site, packed, field, int64(i)).Out()
	}
	return packed
}

func (c *Converter) toSource(b *ir.Builder, t ir.Type, inputs []*ir.Value) *ir.Value {
	if packed := c.Pack(b, t, inputs); packed != nil {
		return builtin.NewUnrealizedConversionCast(b, []ir.Type{t}, []*ir.Value{packed}).Out()
	}
	return nil
}

func (c *Converter) toTarget(b *ir.Builder, types []ir.Type, inputs []*ir.Value, original ir.Type) []*ir.Value {
	if len(types) != 1 || types[0] != c.Type(original) {
		return nil
	}
	return ir.NoneOrOne(c.Pack(b, original, inputs))
}
