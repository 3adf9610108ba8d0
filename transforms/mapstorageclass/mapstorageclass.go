// Package mapstorageclass turns the memory spaces of buffers into SPIR-V storage classes.
package mapstorageclass

import (
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
)

// Options are those of map-memref-spirv-storage-class.
type Options struct {
	API string `opt:"client-api" choices:"vulkan,opencl" help:"whose numbers the memory spaces are, unless the module's target says"`
}

// Pass is map-memref-spirv-storage-class.
var Pass = pass.Def[Options]{
	Name:     "map-memref-spirv-storage-class",
	Doc:      "Turns the numeric and gpu memory spaces of buffers into SPIR-V storage classes.",
	Scope:    pass.Whole, // A launch and its kernel must be mapped alike, even if the kernel's module has its own target.
	Defaults: Options{API: "vulkan"},
	Run: func(_ *pass.Context, root *ir.Op, opts Options) error {
		isOpenCL := opts.API == "opencl"
		if env := spirv.LookupTargetEnv(root); env != nil {
			target := spirv.NewTarget(env)
			isOpenCL = target.Has(spirv.CapabilityKernel) || isOpenCL && !target.Has(spirv.CapabilityShader)
		}
		return Apply(root, isOpenCL)
	},
}

// The storage class of each numeric memory space.
var (
	vulkan = []spirv.StorageClass{
		spirv.StorageClassStorageBuffer, spirv.StorageClassGeneric, spirv.NoStorageClass, spirv.StorageClassWorkgroup,
		spirv.StorageClassUniform, spirv.StorageClassPrivate, spirv.StorageClassFunction, spirv.StorageClassPushConstant,
		spirv.StorageClassUniformConstant, spirv.StorageClassInput, spirv.StorageClassOutput,
		spirv.StorageClassPhysicalStorageBuffer, spirv.StorageClassImage,
	}
	openCL = []spirv.StorageClass{
		spirv.StorageClassCrossWorkgroup, spirv.StorageClassGeneric, spirv.NoStorageClass, spirv.StorageClassWorkgroup,
		spirv.StorageClassUniformConstant, spirv.StorageClassPrivate, spirv.StorageClassFunction, spirv.StorageClassImage,
	}
)

// Apply maps the memory space of every buffer type in root and the ops inside it.
func Apply(root *ir.Op, isOpenCL bool) (err error) {
	m := mapper{classes: vulkan}
	if isOpenCL {
		m.classes = openCL
	}
	ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
		if ir.Is[gpu.DynamicSharedMemoryOp](op) {
			err = op.Errorf("has no equal in SPIR-V, where workgroup memory has a fixed size")
			return ir.Stop
		}
		if m.op(op); m.unmapped == nil {
			return ir.Advance
		}
		err = op.Errorf("failed to legalize memory space %v, which is no storage class", m.unmapped)
		return ir.Stop
	})
	return err
}

type mapper struct {
	classes  []spirv.StorageClass
	unmapped ir.Attr
}

func (m *mapper) op(op *ir.Op) {
	m.values(op.Results())
	for i, prop := range op.Props() {
		if mapped := m.attr(prop); mapped != prop {
			op.SetProp(i, mapped)
		}
	}
	if len(op.Attrs().Entries()) > 0 {
		op.SetAttrs(m.attr(op.Attrs()).(*ir.DictAttr))
	}
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			m.values(block.Args())
		}
	}
}

func (m *mapper) values(values []*ir.Value) {
	for _, v := range values {
		v.SetType(m.typ(v.Type()))
	}
}

func (m *mapper) typ(t ir.Type) ir.Type { return m.attr(t).(ir.Type) }

func (m *mapper) attr(a ir.Attr) ir.Attr {
	if dense, ok := a.(*ir.DenseAttr); ok && isBuffer(dense.ShapedType()) {
		return dense.WithType(m.typ(dense.ShapedType()).(ir.Shaped))
	}
	if a == nil || !ir.ContainsAttr(a, isBuffer) {
		return a
	}
	switch a := a.(type) {
	case *ir.MemRefType:
		return ir.MemRefWith(a.Shape(), m.typ(a.Elem()), a.Layout(), m.space(a.Space()))
	case *ir.UnrankedMemRefType:
		return ir.UnrankedMemRef(m.typ(a.Elem()), m.space(a.Space()))
	case *ir.FunctionType:
		return ir.Function(each(a.Inputs(), m.typ), each(a.Results(), m.typ))
	case *ir.TupleType:
		return ir.Tuple(each(a.Types(), m.typ)...)
	case *ir.ArrayAttr:
		return ir.Array(each(a.Items(), m.attr)...)
	case *ir.DictAttr:
		return ir.Dict(each(a.Entries(), func(e ir.NamedAttr) ir.NamedAttr { return ir.Named(e.Name, m.attr(e.Value)) })...)
	}
	return a
}

func isBuffer(a ir.Attr) bool { return ir.Isa[*ir.MemRefType](a) || ir.Isa[*ir.UnrankedMemRefType](a) }

func each[T any](items []T, change func(T) T) []T {
	changed := make([]T, len(items))
	for i, item := range items {
		changed[i] = change(item)
	}
	return changed
}

func (m *mapper) space(space ir.Attr) ir.Attr {
	class := spirv.NoStorageClass
	number, isNumber := space.(*ir.IntegerAttr)
	switch named, isNamed := gpu.SpaceOf(space); {
	case space == nil:
		class = m.classes[0]
	case spirv.StorageClassEnum.Accepts(space):
		return space
	case isNumber:
		if n := uint64(number.Int64()); n < uint64(len(m.classes)) {
			class = m.classes[n]
		}
	case isNamed && named == gpu.AddressSpaceGlobal:
		class = m.classes[0]
	case isNamed && named == gpu.AddressSpaceWorkgroup:
		class = spirv.StorageClassWorkgroup
	case isNamed && named == gpu.AddressSpacePrivate:
		class = spirv.StorageClassFunction
	}
	if class == spirv.NoStorageClass {
		m.unmapped = space
		return space
	}
	return spirv.StorageClassEnum.Make(class)
}
