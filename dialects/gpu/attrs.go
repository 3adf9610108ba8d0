package gpu

import (
	"cmp"
	"errors"
	"slices"

	"github.com/strata-compiler/strata/dialects/nvvm"
	"github.com/strata-compiler/strata/dialects/record"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/asm"
)

// The processors to which a dimension of an scf.forall can be mapped.
var (
	mappingID = []record.Field{{Name: "id", Attr: &mappingIDEnum}}

	BlockMapping       = record.Def{Name: "gpu.block", Separator: ", ", Fields: mappingID}
	WarpgroupMapping   = record.Def{Name: "gpu.warpgroup", Separator: ", ", Fields: mappingID}
	WarpMapping        = record.Def{Name: "gpu.warp", Separator: ", ", Fields: mappingID}
	ThreadMapping      = record.Def{Name: "gpu.thread", Separator: ", ", Fields: mappingID}
	LaneMapping        = record.Def{Name: "gpu.lane", Separator: ", ", Fields: mappingID}
	MappingMask        = record.Def{Name: "gpu.mask", Separator: ", ", Fields: []record.Field{{Name: "mask", Attr: &record.Uint}}}
	MemorySpaceMapping = record.Def{Name: "gpu.memory_space", Separator: ", ", Fields: []record.Field{{Name: "space", Attr: &spaceKeyword}}}
)

var spaceKeyword = record.Keywords{Names: " global workgroup private "}

// LoopDimMap gives a dimension of a parallel loop to a processor. The map takes the processor's index to an iteration,
// and the bound takes the number of iterations to that of processors.
var LoopDimMap = record.Def{Name: "gpu.loop_dim_map", Parse: parseLoopDimMap, Print: printLoopDimMap, Fields: []record.Field{
	{Name: "processor", Attr: &processorEnum},
	{Name: "map", Attr: &ir.MapProp},
	{Name: "bound", Attr: &ir.MapProp},
}}

// NewLoopDimMap returns a [LoopDimMap].
func NewLoopDimMap(processor Processor, iteration, bound *affine.Map) *record.Attr {
	return LoopDimMap.New(processorEnum.Make(processor), ir.AffineMap(iteration), ir.AffineMap(bound))
}

func parseLoopDimMap(p *asm.Parser) []ir.Attr {
	values, start := make([]ir.Attr, 3), p.Pos()
	p.List("<>", func() {
		at, name := p.Pos(), p.Keyword()
		i := slices.Index([]string{"processor", "map", "bound"}, name)
		if i < 0 || values[i] != nil {
			p.Failf(at, "duplicate or unknown struct parameter name: %s", name)
		}
		if p.Expect("="); i == 0 {
			values[i] = processorEnum.Def().Attr(p.EnumValue(processorEnum.Def()))
		} else {
			values[i] = ir.AffineMap(p.AffineMap())
		}
	})
	if slices.Contains(values, nil) {
		p.Failf(start, "expected a processor, a map and a bound")
	}
	return values
}

func printLoopDimMap(p *ir.Printer, values []ir.Attr) {
	p.Buf = processorEnum.Def().Append(append(p.Buf, "<processor = "...), uint64(processorEnum.Get(values[0])))
	p.Write(", map = " + ir.MapProp.Get(values[1]).String() + ", bound = " + ir.MapProp.Get(values[2]).String() + ">")
}

// KernelMetadata describes a kernel in a compiled object.
var KernelMetadata = record.Def{Name: "gpu.kernel_metadata", Parse: parseMetadata, Print: printMetadata, Fields: []record.Field{
	{Name: "name", Attr: &ir.StringProp},
	{Name: "function_type", Attr: &ir.AnyType},
	{Name: "arg_attrs", Attr: &ir.DictArray, Optional: true},
	{Name: "metadata", Attr: &ir.AnyDict, Optional: true},
}}

func parseMetadata(p *asm.Parser) []ir.Attr {
	p.Expect("<")
	start, values := p.Pos(), []ir.Attr{asm.AttrAs[*ir.StringAttr](p), nil, nil, nil}
	p.Expect(",")
	for values[1] = p.Type(); p.Accept(","); {
		switch at, name := p.Pos(), p.Keyword(); {
		case name == "arg_attrs" && values[2] == nil:
			p.Expect("=")
			values[2] = asm.AttrAs[*ir.ArrayAttr](p)
		case name == "metadata" && values[3] == nil:
			p.Expect("=")
			values[3] = p.Dict()
		default:
			p.Failf(at, "duplicate or unknown struct parameter name: %s", name)
		}
	}
	if p.Expect(">"); ir.StringProp.Get(values[0]) == "" {
		p.Failf(start, "the kernel name can't be empty")
	}
	if values[2] != nil && !ir.DictArray.Accepts(values[2]) {
		p.Failf(start, "all attributes in the array must be a dictionary attribute")
	}
	return values
}

func printMetadata(p *ir.Printer, values []ir.Attr) {
	for i, label := range [...]string{"<", ", ", ", arg_attrs = ", ", metadata = "} {
		if values[i] != nil {
			p.Write(label)
			p.Attr(values[i])
		}
	}
	p.Write(">")
}

// KernelTable lists the [KernelMetadata] of an object, sorted by name.
var KernelTable = record.Def{Name: "gpu.kernel_table", Parse: parseKernelTable, Print: printKernelTable, Fields: []record.Field{
	{Name: "kernels", Attr: &KernelMetadata, List: true, Optional: true},
}}

func parseKernelTable(p *asm.Parser) []ir.Attr {
	var kernels []ir.Attr
	start := p.Pos()
	p.Expect("<")
	p.OptionalList("[]", func() { kernels = append(kernels, p.StrippedAttr(KernelMetadata.Name)) })
	p.Expect(">")
	name := func(kernel ir.Attr) string { return KernelMetadata.Get(kernel).Text("name") }
	slices.SortFunc(kernels, func(a, b ir.Attr) int { return cmp.Compare(name(a), name(b)) })
	for i := 1; i < len(kernels); i++ {
		if name(kernels[i]) == name(kernels[i-1]) {
			p.Failf(start, "expected all kernels to be uniquely named")
		}
	}
	return []ir.Attr{ir.Array(kernels...)}
}

func printKernelTable(p *ir.Printer, values []ir.Attr) {
	if p.Write("<"); values[0] != nil {
		p.Attr(values[0])
	}
	p.Write(">")
}

// Object is a module compiled for one target.
var Object = record.Def{Name: "gpu.object", Parse: parseObject, Print: printObject, Fields: []record.Field{
	{Name: "target", Attr: &ir.AnyAttr},
	{Name: "properties", Attr: &ir.AnyDict, Optional: true},
	{Name: "kernels", Attr: &KernelTable, Optional: true},
	{Name: "format", Attr: &objectFormatEnum, Default: "fatbin"},
	{Name: "object", Attr: &ir.StringProp},
}}

func parseObject(p *asm.Parser) []ir.Attr {
	p.Expect("<")
	start, values := p.Pos(), []ir.Attr{p.Attr(), nil, nil, nil, nil}
	if p.Expect(","); p.Accept("properties") {
		p.Expect("=")
		values[1] = p.Dict()
		p.Expect(",")
	}
	if p.Accept("kernels") {
		p.Expect("=")
		values[2] = p.StrippedAttr(KernelTable.Name)
		p.Expect(",")
	}
	if p.PeekKeyword() != "" {
		values[3] = objectFormatEnum.Def().Attr(p.EnumValue(objectFormatEnum.Def()))
		p.Expect("=")
	}
	values[4] = asm.AttrAs[*ir.StringAttr](p)
	if p.Expect(">"); !IsTarget(values[0]) {
		p.Failf(start, "the target attribute must implement or promise the `gpu::TargetAttrInterface`")
	}
	return values
}

func printObject(p *ir.Printer, values []ir.Attr) {
	p.Write("<")
	if p.Attr(values[0]); values[1] != nil {
		p.Write(", properties = ")
		p.Attr(values[1])
	}
	if values[2] != nil {
		p.Write(", kernels = ")
		p.StrippedAttr(values[2])
	}
	if p.Write(", "); values[3] != nil {
		p.Buf = append(objectFormatEnum.Def().Append(p.Buf, uint64(objectFormatEnum.Get(values[3]))), " = "...)
	}
	p.Attr(values[4])
	p.Write(">")
}

// SelectObject says which object of a binary to embed, by its position or its target. The default is the first.
var SelectObject = record.Def{
	Name: "gpu.select_object", Bare: true, Separator: ", ", Verify: verifySelection,
	Fields: []record.Field{{Name: "target", Attr: &ir.AnyAttr, Optional: true}},
}

func verifySelection(a *record.Attr) error {
	target := a.Field("target")
	if position, ok := target.(*ir.IntegerAttr); ok && position.Int64() < 0 {
		return errors.New("the object index must be positive")
	} else if !ok && target != nil && !IsTarget(target) {
		return errors.New("the target attribute must be a GPU Target attribute")
	}
	return nil
}

// IsTarget reports whether a describes a device to compile for. Those of unregistered dialects are taken on trust.
func IsTarget(a ir.Attr) bool {
	named, ok := a.(ir.DialectAttr)
	return nvvm.Target.Accepts(a) || ok && named.QualifiedName() == "spirv.target_env" || ir.Isa[*ir.OpaqueAttr](a)
}

var records = []*record.Def{
	&BlockMapping, &WarpgroupMapping, &WarpMapping, &ThreadMapping, &LaneMapping, &MappingMask, &MemorySpaceMapping,
	&LoopDimMap, &KernelMetadata, &KernelTable, &Object, &SelectObject,
}

// ParseAttr implements asm.AttrParser.
func (Dialect) ParseAttr(p *asm.Parser, mnemonic string) ir.Attr {
	return record.Parse(p, mnemonic, records)
}

// SpaceOf returns the address space that a memory space names, or false if it is none of this dialect's.
func SpaceOf(space ir.Attr) (AddressSpace, bool) {
	if space == nil || !AddressSpaces.Accepts(space) {
		return 0, false
	}
	return AddressSpaces.Get(space), true
}
