package spirv

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/intern"
)

// Unset is the value of a number that an attribute leaves out.
const Unset = ir.Dynamic

type (
	// EntryPointABIAttr marks a function as a kernel. WorkgroupSize may be nil, and the numbers Unset.
	EntryPointABIAttr struct {
		WorkgroupSize             *ir.DenseArrayAttr
		SubgroupSize, TargetWidth int64
	}
	// InterfaceVarABIAttr says which global variable a kernel's argument becomes. Only a scalar may have a Class; it is
	// NoStorageClass otherwise.
	InterfaceVarABIAttr struct {
		DescriptorSet, Binding int64
		Class                  StorageClass
	}
	// LinkageAttr gives the name under which a function or a variable is imported or exported.
	LinkageAttr struct {
		Name    string
		Linkage LinkageType
	}
	// CacheControlLoadAttr says how loads use one level of cache.
	CacheControlLoadAttr struct {
		Level   int64
		Control LoadCacheControl
	}
	// CacheControlStoreAttr says how stores use one level of cache.
	CacheControlStoreAttr struct {
		Level   int64
		Control StoreCacheControl
	}
	// CooperativePropertiesAttr is a product of cooperative matrices that a device offers. The NV form has no Saturates.
	CooperativePropertiesAttr struct {
		M, N, K         int64
		A, B, C, Result ir.Type
		Saturates, NV   bool
		Scope           Scope
	}
)

// EntryPointABI returns the attribute for a kernel. The size may be empty, and the numbers Unset.
func EntryPointABI(workgroupSize []int64, subgroupSize, targetWidth int64) *EntryPointABIAttr {
	abi := EntryPointABIAttr{SubgroupSize: subgroupSize, TargetWidth: targetWidth}
	if len(workgroupSize) > 0 {
		abi.WorkgroupSize = ir.DenseArray(ir.I32, workgroupSize)
	}
	return intern.Value(abi)
}

// InterfaceVarABI returns the attribute for a kernel's argument.
func InterfaceVarABI(descriptorSet, binding int64, class StorageClass) *InterfaceVarABIAttr {
	return intern.Value(InterfaceVarABIAttr{descriptorSet, binding, class})
}

// ParseAttr implements asm.AttrParser.
func (Dialect) ParseAttr(p *asm.Parser, mnemonic string) ir.Attr {
	switch mnemonic {
	case "vce":
		return parseVCE(p)
	case "target_env":
		return parseTargetEnv(p)
	case "resource_limits":
		return parseRecord(p, *DefaultResourceLimits())
	case "interface_var_abi":
		return parseInterfaceVarABI(p)
	case "entry_point_abi":
		return parseRecord(p, *EntryPointABI(nil, Unset, Unset))
	case "linkage_attributes":
		return parseRecord(p, LinkageAttr{})
	case "cache_control_load_intel":
		return parseRecord(p, CacheControlLoadAttr{})
	case "cache_control_store_intel":
		return parseRecord(p, CacheControlStoreAttr{})
	case "coop_matrix_props_khr", "coop_matrix_props_nv":
		return parseRecord(p, CooperativePropertiesAttr{NV: mnemonic == "coop_matrix_props_nv"})
	}
	return nil
}

func parseInterfaceVarABI(p *asm.Parser) ir.Attr {
	p.Expect("<", "(")
	set := word(p, "the descriptor set", 0)
	p.Expect(",")
	binding, class := word(p, "the binding", 0), NoStorageClass
	if p.Expect(")"); p.Accept(",") {
		class = keyword(p, &StorageClassEnum)
	}
	p.Expect(">")
	return InterfaceVarABI(set, binding, class)
}

// QualifiedName implements ir.DialectAttr.
func (*InterfaceVarABIAttr) QualifiedName() string { return InterfaceVarABIName }

// Print implements ir.Attr.
func (a *InterfaceVarABIAttr) Print(p *ir.Printer) {
	if put(p, "<(", a.DescriptorSet, ", ", a.Binding, ")"); a.Class != NoStorageClass {
		put(p, ", ", a.Class)
	}
	p.Write(">")
}

func (a *EntryPointABIAttr) fields() []field {
	return []field{
		{"workgroup_size", &a.WorkgroupSize, (*ir.DenseArrayAttr)(nil)},
		{"subgroup_size", &a.SubgroupSize, Unset}, {"target_width", &a.TargetWidth, Unset},
	}
}

func (a *LinkageAttr) fields() []field {
	return []field{{"linkage_name", &a.Name, nil}, {"linkage_type", enumAt(&LinkageTypeEnum, &a.Linkage, true), nil}}
}

func (a *CacheControlLoadAttr) fields() []field {
	return []field{{"cache_level", &a.Level, nil}, {"load_cache_control", enumAt(&LoadCacheControlEnum, &a.Control, false), nil}}
}

func (a *CacheControlStoreAttr) fields() []field {
	return []field{{"cache_level", &a.Level, nil}, {"store_cache_control", enumAt(&StoreCacheControlEnum, &a.Control, false), nil}}
}

func (a *CooperativePropertiesAttr) fields() []field {
	fields := []field{
		{"m_size", &a.M, nil}, {"n_size", &a.N, nil}, {"k_size", &a.K, nil},
		{"a_type", &a.A, nil}, {"b_type", &a.B, nil}, {"c_type", &a.C, nil}, {"result_type", &a.Result, nil},
	}
	if !a.NV {
		fields = append(fields, field{"acc_sat", &a.Saturates, nil})
	}
	return append(fields, field{"scope", enumAt(&ScopeEnum, &a.Scope, true), nil})
}

// QualifiedName implements ir.DialectAttr.
func (a *CooperativePropertiesAttr) QualifiedName() string {
	if a.NV {
		return "spirv.coop_matrix_props_nv"
	}
	return "spirv.coop_matrix_props_khr"
}

// Print implements ir.Attr.
func (a *CooperativePropertiesAttr) Print(p *ir.Printer) { printRecord(p, a) }

// QualifiedName implements ir.DialectAttr.
func (*EntryPointABIAttr) QualifiedName() string { return EntryPointABIName }

// Print implements ir.Attr.
func (a *EntryPointABIAttr) Print(p *ir.Printer) { printRecord(p, a) }

// QualifiedName implements ir.DialectAttr.
func (*LinkageAttr) QualifiedName() string { return "spirv.linkage_attributes" }

// Print implements ir.Attr.
func (a *LinkageAttr) Print(p *ir.Printer) { printRecord(p, a) }

// QualifiedName implements ir.DialectAttr.
func (*CacheControlLoadAttr) QualifiedName() string { return "spirv.cache_control_load_intel" }

// Print implements ir.Attr.
func (a *CacheControlLoadAttr) Print(p *ir.Printer) { printRecord(p, a) }

// QualifiedName implements ir.DialectAttr.
func (*CacheControlStoreAttr) QualifiedName() string { return "spirv.cache_control_store_intel" }

// Print implements ir.Attr.
func (a *CacheControlStoreAttr) Print(p *ir.Printer) { printRecord(p, a) }
