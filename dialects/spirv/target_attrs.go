package spirv

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/intern"
)

// UnknownDeviceID is the DeviceID of a target that names none.
const UnknownDeviceID = 0x7FFFFFFF

type (
	// VCEAttr is a version with capabilities and extensions: what a module requires, or what a target offers.
	VCEAttr struct {
		Version      Version
		capabilities intern.List[Capability]
		extensions   intern.List[Extension]
	}
	// ResourceLimitsAttr holds the limits of a device. The bounds of the subgroup's size may be Unset, and the lists of
	// [CooperativePropertiesAttr] nil.
	ResourceLimitsAttr struct {
		MaxSharedMemory, MaxInvocations                int64
		MaxWorkgroupSize                               *ir.ArrayAttr
		SubgroupSize, MinSubgroupSize, MaxSubgroupSize int64
		CooperativeKHR, CooperativeNV                  *ir.ArrayAttr
	}
	// TargetEnvAttr describes the device for which a module is compiled.
	TargetEnvAttr struct {
		VCE        *VCEAttr
		Limits     *ResourceLimitsAttr
		API        ClientAPI
		Vendor     Vendor
		DeviceType DeviceType
		DeviceID   int64
	}
)

// VCE returns #spirv.vce<version, [capabilities], [extensions]>.
func VCE(version Version, capabilities []Capability, extensions []Extension) *VCEAttr {
	return intern.Value(VCEAttr{version, intern.ListOf(capabilities), intern.ListOf(extensions)})
}

// Capabilities returns those that are listed, without the ones that they imply.
func (a *VCEAttr) Capabilities() []Capability { return a.capabilities.Items() }

// Extensions returns those that are listed, without the ones that the version implies.
func (a *VCEAttr) Extensions() []Extension { return a.extensions.Items() }

// QualifiedName implements ir.DialectAttr.
func (*VCEAttr) QualifiedName() string { return "spirv.vce" }

// Print implements ir.Attr.
func (a *VCEAttr) Print(p *ir.Printer) {
	put(p, "<", a.Version, ", [")
	for i, capability := range a.Capabilities() {
		p.Comma(i)
		put(p, capability)
	}
	p.Write("], [")
	for i, extension := range a.Extensions() {
		p.Comma(i)
		put(p, extension)
	}
	p.Write("]>")
}

func parseVCE(p *asm.Parser) *VCEAttr {
	p.Expect("<")
	version := keyword(p, &VersionEnum)
	p.Expect(",")
	capabilities := asm.ListOf(p, "[]", func() Capability { return keyword(p, &CapabilityEnum) })
	p.Expect(",")
	extensions := asm.ListOf(p, "[]", func() Extension { return keyword(p, &ExtensionEnum) })
	p.Expect(">")
	return VCE(version, capabilities, extensions)
}

// DefaultResourceLimits returns the least that Vulkan guarantees.
func DefaultResourceLimits() *ResourceLimitsAttr {
	return intern.Value(ResourceLimitsAttr{
		MaxSharedMemory: 16384, MaxInvocations: 128, MaxWorkgroupSize: i32List.Make([]int64{128, 128, 64}).(*ir.ArrayAttr),
		SubgroupSize: 32, MinSubgroupSize: Unset, MaxSubgroupSize: Unset,
	})
}

func (a *ResourceLimitsAttr) fields() []field {
	usual := DefaultResourceLimits()
	return []field{
		{"max_compute_shared_memory_size", &a.MaxSharedMemory, usual.MaxSharedMemory},
		{"max_compute_workgroup_invocations", &a.MaxInvocations, usual.MaxInvocations},
		{"max_compute_workgroup_size", &a.MaxWorkgroupSize, usual.MaxWorkgroupSize},
		{"subgroup_size", &a.SubgroupSize, usual.SubgroupSize},
		{"min_subgroup_size", &a.MinSubgroupSize, Unset},
		{"max_subgroup_size", &a.MaxSubgroupSize, Unset},
		{"cooperative_matrix_properties_khr", &a.CooperativeKHR, usual.CooperativeKHR},
		{"cooperative_matrix_properties_nv", &a.CooperativeNV, usual.CooperativeNV},
	}
}

// QualifiedName implements ir.DialectAttr.
func (*ResourceLimitsAttr) QualifiedName() string { return "spirv.resource_limits" }

// Print implements ir.Attr.
func (a *ResourceLimitsAttr) Print(p *ir.Printer) { printRecord(p, a) }

// TargetEnv returns the environment of a device of which no more is known than what it offers.
func TargetEnv(vce *VCEAttr, limits *ResourceLimitsAttr) *TargetEnvAttr {
	return intern.Value(TargetEnvAttr{vce, limits, ClientAPIUnknown, VendorUnknown, DeviceTypeUnknown, UnknownDeviceID})
}

// DefaultTargetEnv returns SPIR-V 1.0 with the Shader capability.
func DefaultTargetEnv() *TargetEnvAttr {
	return TargetEnv(VCE(Version10, []Capability{CapabilityShader}, nil), DefaultResourceLimits())
}

// LookupTargetEnv returns the environment on the nearest symbol table, from op outwards, that has one; or nil.
func LookupTargetEnv(op *ir.Op) *TargetEnvAttr {
	for ; op != nil; op = op.Parent() {
		if env, ok := op.Attrs().Get(TargetEnvName).(*TargetEnvAttr); ok && op.Has(ir.SymbolTable) {
			return env
		}
	}
	return nil
}

// TargetEnvOf is LookupTargetEnv, but gives the default rather than nil.
func TargetEnvOf(op *ir.Op) *TargetEnvAttr {
	if env := LookupTargetEnv(op); env != nil {
		return env
	}
	return DefaultTargetEnv()
}

// QualifiedName implements ir.DialectAttr.
func (*TargetEnvAttr) QualifiedName() string { return TargetEnvName }

// Print implements ir.Attr.
func (a *TargetEnvAttr) Print(p *ir.Printer) {
	if put(p, "<", a.VCE); a.API != ClientAPIUnknown {
		put(p, ", api=", a.API)
	}
	if a.Vendor != VendorUnknown {
		if put(p, ", ", a.Vendor); a.DeviceType != DeviceTypeUnknown {
			if put(p, ":", a.DeviceType); a.DeviceID != UnknownDeviceID {
				put(p, ":", a.DeviceID)
			}
		}
	}
	put(p, ", ", a.Limits, ">")
}

func parseTargetEnv(p *asm.Parser) *TargetEnvAttr {
	p.Expect("<")
	env := *TargetEnv(asm.AttrAs[*VCEAttr](p), nil)
	if p.Expect(","); p.Accept("api") {
		p.Expect("=")
		env.API = keyword(p, &ClientAPIEnum)
		p.Expect(",")
	}
	if p.PeekKeyword() != "" {
		if env.Vendor = keyword(p, &VendorEnum); p.Accept(":") {
			if env.DeviceType = keyword(p, &DeviceTypeEnum); p.Accept(":") {
				env.DeviceID = word(p, "the device's id", 0)
			}
		}
		p.Expect(",")
	}
	env.Limits = asm.AttrAs[*ResourceLimitsAttr](p)
	p.Expect(">")
	return intern.Value(env)
}
