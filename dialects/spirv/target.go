package spirv

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// The extensions that each version made part of the core.
var absorbedExtensions = [...][]Extension{
	Version13: {
		ExtensionKHRShaderDrawParameters, ExtensionKHR16bitStorage, ExtensionKHRDeviceGroup, ExtensionKHRMultiview,
		ExtensionKHRStorageBufferStorageClass, ExtensionKHRVariablePointers,
	},
	Version14: {ExtensionKHRNoIntegerWrapDecoration, ExtensionGOOGLEDecorateString, ExtensionGOOGLEHlslFunctionality1, ExtensionKHRFloatControls},
	Version15: {
		ExtensionKHR8bitStorage, ExtensionEXTDescriptorIndexing, ExtensionEXTShaderViewportIndexLayer,
		ExtensionEXTPhysicalStorageBuffer, ExtensionKHRPhysicalStorageBuffer, ExtensionKHRVulkanMemoryModel,
	},
	Version16: {ExtensionKHRNonSemanticInfo, ExtensionKHRIntegerDotProduct, ExtensionKHRTerminateInvocation, ExtensionEXTDemoteToHelperInvocation},
}

// A Target answers what an environment offers, counting what its version and its capabilities imply.
// It never changes, so goroutines may share it.
type Target struct {
	*TargetEnvAttr
	capabilities []Capability
	extensions   []Extension
}

// NewTarget returns the target for an environment.
func NewTarget(env *TargetEnvAttr) *Target {
	t := &Target{env, slices.Clone(env.VCE.Capabilities()), slices.Clone(env.VCE.Extensions())}
	for _, capability := range env.VCE.Capabilities() {
		t.capabilities = append(t.capabilities, capability.Implied()...)
	}
	t.extensions = append(t.extensions, slices.Concat(absorbedExtensions[:env.VCE.Version+1]...)...)
	return t
}

// Has reports whether the target offers a capability.
func (t *Target) Has(c Capability) bool { return slices.Contains(t.capabilities, c) }

// HasExtension reports whether the target offers an extension.
func (t *Target) HasExtension(e Extension) bool { return slices.Contains(t.extensions, e) }

// Meets reports whether the target offers all that is needed.
func (t *Target) Meets(n *Needs) bool { return t.Lack(n) == "" }

// Lack names the first need that the target does not meet, such as "one of the capabilities [Int64]", or returns "".
func (t *Target) Lack(n *Needs) string {
	switch version := t.VCE.Version; {
	case version < n.MinVersion:
		return "at least version " + n.MinVersion.String()
	case n.MaxVersion != 0 && version > n.MaxVersion:
		return "at most version " + n.MaxVersion.String()
	}
	for _, choice := range n.Extensions {
		if !slices.ContainsFunc(choice, t.HasExtension) {
			return ir.Sprintf("one of the extensions %v", choice)
		}
	}
	for _, choice := range n.Capabilities {
		if !slices.ContainsFunc(choice, t.Has) {
			return ir.Sprintf("one of the capabilities %v", choice)
		}
	}
	return ""
}

// AllowsType reports whether the target offers what a type needs in a storage class, which may be NoStorageClass.
func (t *Target) AllowsType(typ ir.Type, class StorageClass) bool {
	var n Needs
	n.AddType(typ, class)
	return t.Meets(&n)
}

// Allows reports whether an op has only SPIR-V types, and the target offers what it and they need.
func (t *Target) Allows(op *ir.Op) bool {
	var n Needs
	return n.AddOpAndTypes(op) && t.Meets(&n)
}

// AddOpAndTypes adds what an op needs together with the types of its operands and results, or of the variable that it
// declares. It reports whether those are all SPIR-V types.
func (n *Needs) AddOpAndTypes(op *ir.Op) (allSPIRV bool) {
	n.AddOp(op)
	if op.Kind() == &GlobalVariableKind {
		n.AddType(GlobalVariableOp{op}.TypeProp(), NoStorageClass)
	}
	allSPIRV = true
	for _, values := range [...][]*ir.Value{op.Operands(), op.Results()} {
		for _, v := range values {
			n.AddType(v.Type(), NoStorageClass)
			allSPIRV = allSPIRV && IsType(v.Type())
		}
	}
	return allSPIRV
}
