package spirv

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A requirement is what one instruction or enumerant needs: one of the capabilities, and one of the extensions.
type requirement struct {
	first, last  Version // last is 0 if there is none.
	capabilities []Capability
	extensions   []Extension
}

type enumRequirement struct {
	enum  *ir.EnumDef
	cases []uint16
}

// Needs is what a target must offer for some ops and types: a version in a range, and one item of each inner list.
// The zero Needs asks for nothing. Nobody may write to the inner lists.
type Needs struct {
	MinVersion   Version
	MaxVersion   Version // 0 if there is no limit.
	Capabilities [][]Capability
	Extensions   [][]Extension
}

// Reset makes n ask for nothing, and keeps its storage.
func (n *Needs) Reset() { *n = Needs{Capabilities: n.Capabilities[:0], Extensions: n.Extensions[:0]} }

func (n *Needs) add(r *requirement) {
	if n.MinVersion = max(n.MinVersion, r.first); r.last != 0 && (n.MaxVersion == 0 || r.last < n.MaxVersion) {
		n.MaxVersion = r.last
	}
	if len(r.capabilities) > 0 {
		n.Capabilities = append(n.Capabilities, r.capabilities)
	}
	if len(r.extensions) > 0 {
		n.Extensions = append(n.Extensions, r.extensions)
	}
}

func (n *Needs) capability(c Capability) { n.Capabilities = append(n.Capabilities, []Capability{c}) }
func (n *Needs) extension(e Extension)   { n.Extensions = append(n.Extensions, []Extension{e}) }

// AddOp adds what an op's instruction and its enum properties need. It leaves out the op's types.
func (n *Needs) AddOp(op *ir.Op) {
	if instruction := InstructionOf(op.Kind()); instruction != nil {
		n.add(&requirements[instruction.requirement])
	}
	if special, ok := ir.ViewOf(op).(interface{ addNeeds(n *Needs) }); ok {
		special.addNeeds(n)
	}
	for _, prop := range op.Props() {
		if enum, ok := prop.(*ir.EnumAttr); ok && enum.Enum != PackedVectorFormatEnum.Def() {
			n.AddEnum(enum.Enum, enum.Value)
		}
	}
}

// AddEnum adds what a value of one of the dialect's enums needs. For a capability, that includes those that it implies.
func (n *Needs) AddEnum(enum *ir.EnumDef, value uint64) {
	table := slices.IndexFunc(enumRequirements[:], func(r enumRequirement) bool { return r.enum == enum })
	for i := 0; table >= 0 && i < len(enum.Cases); i++ {
		if c := enum.Cases[i].Value; c == value || enum.Separator != "" && c&value != 0 {
			n.add(&requirements[enumRequirements[table].cases[i]])
		}
	}
}

// AddType adds what a type needs when it is stored in the given class, which may be NoStorageClass.
func (n *Needs) AddType(t ir.Type, class StorageClass) {
	known := len(n.Extensions)
	n.addType(t, class, nil)
	// This comes after the needs of the storage class, to give a module's capabilities in MLIR's order.
	if slices.ContainsFunc(n.Extensions[known:], func(choice []Extension) bool { return choice[0] == ExtensionKHRBfloat16 }) {
		n.capability(CapabilityBFloat16TypeKHR)
	}
}

// addType skips the recursive structs that it is already inside.
func (n *Needs) addType(t ir.Type, class StorageClass, inside []PointerType) {
	switch t := t.(type) {
	case *ir.IntegerType, *ir.FloatType:
		n.addScalar(t, class)
	case *ir.VectorType:
		if n.addType(t.Elem(), class, inside); components(t) == 8 || components(t) == 16 {
			n.capability(CapabilityVector16)
		}
	case *PointerType:
		n.addType(t.Pointee, t.Class, inside)
		n.AddEnum(StorageClassEnum.Def(), uint64(t.Class))
	case *ArrayType:
		n.addType(t.Elem, class, inside)
	case *RuntimeArrayType:
		n.addType(t.Elem, class, inside)
		n.capability(CapabilityShader)
	case *StructType:
		if stored := (PointerType{Pointee: t, Class: class}); slices.Contains(inside, stored) {
			return
		} else if t.IsRecursive() {
			inside = append(inside, stored)
		}
		for i := range t.Len() {
			n.addType(t.Member(i), class, inside)
		}
	case *MatrixType:
		n.addType(t.Column, class, inside)
		n.capability(CapabilityMatrix)
	case *ImageType:
		n.addDim(t)
		n.AddEnum(ImageFormatEnum.Def(), uint64(t.Format))
		n.addType(t.Elem, class, inside)
	case *SampledImageType:
		n.addType(t.Image, class, inside)
	case *CooperativeMatrixType:
		n.addType(t.elem, class, inside)
		n.capability(CapabilityCooperativeMatrixKHR)
		n.extension(ExtensionKHRCooperativeMatrix)
	case *TensorARMType:
		n.addType(t.elem, class, inside)
		n.capability(CapabilityTensorsARM)
		n.extension(ExtensionARMTensors)
	}
}

// addDim adds what an image's dimensions need. The grammar gives only that of a sampled image.
func (n *Needs) addDim(t *ImageType) {
	switch isStorage := t.SamplerUse == ImageSamplerUseNoSampler; {
	case t.Dim == DimBuffer && t.SamplerUse == ImageSamplerUseSamplerUnknown:
		n.Capabilities = append(n.Capabilities, []Capability{CapabilityImageBuffer, CapabilitySampledBuffer})
	case t.Dim == DimBuffer && isStorage:
		n.capability(CapabilityImageBuffer)
	case t.Dim == DimRect && isStorage:
		n.capability(CapabilityImageRect)
	case t.Dim == Dim1D && isStorage:
		n.capability(CapabilityImage1D)
	default:
		n.AddEnum(DimEnum.Def(), uint64(t.Dim))
	}
}

// Narrow numbers can be stored in these classes by targets that cannot compute with them.
var narrowStorage = [...]struct {
	class      StorageClass
	width      int
	capability Capability
	extension  Extension
}{
	{StorageClassPushConstant, 8, CapabilityStoragePushConstant8, ExtensionKHR8bitStorage},
	{StorageClassPushConstant, 16, CapabilityStoragePushConstant16, ExtensionKHR16bitStorage},
	{StorageClassStorageBuffer, 8, CapabilityStorageBuffer8BitAccess, ExtensionKHR8bitStorage},
	{StorageClassStorageBuffer, 16, CapabilityStorageBuffer16BitAccess, ExtensionKHR16bitStorage},
	{StorageClassUniform, 8, CapabilityUniformAndStorageBuffer8BitAccess, ExtensionKHR8bitStorage},
	{StorageClassUniform, 16, CapabilityStorageUniform16, ExtensionKHR16bitStorage},
	{StorageClassInput, 16, CapabilityStorageInputOutput16, ExtensionKHR16bitStorage},
	{StorageClassOutput, 16, CapabilityStorageInputOutput16, ExtensionKHR16bitStorage},
}

func (n *Needs) addScalar(t ir.Type, class StorageClass) {
	width := ir.BitWidth(t)
	if t == ir.BF16 {
		n.extension(ExtensionKHRBfloat16)
	}
	for i := range narrowStorage {
		if s := &narrowStorage[i]; s.width == width && s.class == class {
			n.capability(s.capability)
			n.extension(s.extension)
			return
		}
	}
	switch {
	case t == ir.F16:
		n.capability(CapabilityFloat16)
	case t == ir.F64:
		n.capability(CapabilityFloat64)
	case !ir.IsInt(t):
	case width == 8:
		n.capability(CapabilityInt8)
	case width == 16:
		n.capability(CapabilityInt16)
	case width == 64:
		n.capability(CapabilityInt64)
	}
}

// Needs returns the version and the extensions that a capability needs.
func (c Capability) Needs() (n Needs) {
	n.AddEnum(CapabilityEnum.Def(), uint64(c))
	n.Capabilities = nil
	return n
}

// Implied returns the capabilities that come with c, directly or not.
func (c Capability) Implied() (implied []Capability) {
	var n Needs
	n.AddEnum(CapabilityEnum.Def(), uint64(c))
	for _, direct := range slices.Concat(n.Capabilities...) {
		implied = append(append(implied, direct), direct.Implied()...)
	}
	return implied
}
