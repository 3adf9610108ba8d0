package spirv

import "github.com/strata-compiler/strata/ir"

// These enums are not in Khronos' grammar, or have other keywords there.

// VersionEnum is a version of SPIR-V. Its value is the minor number.
var VersionEnum = ir.Enum[Version]{Name: "spirv.version", Cases: []ir.EnumCase{
	{Keyword: "v1.0", Value: 0, Go: "10"}, {Keyword: "v1.1", Value: 1, Go: "11"},
	{Keyword: "v1.2", Value: 2, Go: "12"}, {Keyword: "v1.3", Value: 3, Go: "13"},
	{Keyword: "v1.4", Value: 4, Go: "14"}, {Keyword: "v1.5", Value: 5, Go: "15"},
	{Keyword: "v1.6", Value: 6, Go: "16"},
}}

// ClientAPIEnum is the API that runs a module.
var ClientAPIEnum = ir.Enum[ClientAPI]{Name: "spirv.client_api", Cases: []ir.EnumCase{
	{Keyword: "Metal", Value: 0}, {Keyword: "OpenCL", Value: 1}, {Keyword: "Vulkan", Value: 2},
	{Keyword: "WebGPU", Value: 3}, {Keyword: "Unknown", Value: 0xFFFFFFFF},
}}

// VendorEnum is the maker of a device.
var VendorEnum = ir.Enum[Vendor]{Name: "spirv.vendor", Cases: []ir.EnumCase{
	{Keyword: "AMD", Value: 0}, {Keyword: "Apple", Value: 1}, {Keyword: "ARM", Value: 2},
	{Keyword: "Broadcom", Value: 3}, {Keyword: "Imagination", Value: 4}, {Keyword: "Intel", Value: 5},
	{Keyword: "NVIDIA", Value: 6}, {Keyword: "Qualcomm", Value: 7}, {Keyword: "SwiftShader", Value: 8},
	{Keyword: "Unknown", Value: 0xFFFFFFFF},
}}

// DeviceTypeEnum is a class of device.
var DeviceTypeEnum = ir.Enum[DeviceType]{Name: "spirv.device_type", Cases: []ir.EnumCase{
	{Keyword: "CPU", Value: 0}, {Keyword: "DiscreteGPU", Value: 1}, {Keyword: "IntegratedGPU", Value: 2},
	{Keyword: "Other", Value: 3}, {Keyword: "Unknown", Value: 0xFFFFFFFF},
}}

// ImageDepthEnum is whether an image holds depths.
var ImageDepthEnum = ir.Enum[ImageDepth]{Name: "spirv.image_depth_info", Cases: []ir.EnumCase{
	{Keyword: "NoDepth", Value: 0}, {Keyword: "IsDepth", Value: 1}, {Keyword: "DepthUnknown", Value: 2},
}}

// ImageArrayedEnum is whether an image has layers.
var ImageArrayedEnum = ir.Enum[ImageArrayed]{Name: "spirv.image_arrayed_info", Cases: []ir.EnumCase{
	{Keyword: "NonArrayed", Value: 0}, {Keyword: "Arrayed", Value: 1},
}}

// ImageSamplingEnum is whether a texel has several samples.
var ImageSamplingEnum = ir.Enum[ImageSampling]{Name: "spirv.image_sampling_info", Cases: []ir.EnumCase{
	{Keyword: "SingleSampled", Value: 0}, {Keyword: "MultiSampled", Value: 1},
}}

// ImageSamplerUseEnum is whether an image is read through a sampler.
var ImageSamplerUseEnum = ir.Enum[ImageSamplerUse]{Name: "spirv.image_sampler_use_info", Cases: []ir.EnumCase{
	{Keyword: "SamplerUnknown", Value: 0}, {Keyword: "NeedSampler", Value: 1}, {Keyword: "NoSampler", Value: 2},
}}

// MatrixLayoutEnum is the order of a matrix in memory.
var MatrixLayoutEnum = ir.Enum[MatrixLayout]{Name: "spirv.matrixLayout", Cases: []ir.EnumCase{
	{Keyword: "ColumnMajor", Value: 0}, {Keyword: "RowMajor", Value: 1}, {Keyword: "PackedA", Value: 2},
	{Keyword: "PackedB", Value: 3},
}}

// CooperativeLayoutEnum is the order of a cooperative matrix in memory.
var CooperativeLayoutEnum = ir.Enum[CooperativeLayout]{Name: "spirv.coop_matrix_layout_khr", Cases: []ir.EnumCase{
	{Keyword: "RowMajor", Value: 0}, {Keyword: "ColumnMajor", Value: 1},
}}

// CooperativeUseEnum is the part that a cooperative matrix takes in a product.
var CooperativeUseEnum = ir.Enum[CooperativeUse]{Name: "spirv.coop_matrix_use_khr", Cases: []ir.EnumCase{
	{Keyword: "MatrixA", Value: 0}, {Keyword: "MatrixB", Value: 1}, {Keyword: "MatrixAcc", Value: 2},
}}

// CooperativeOperandsEnum is how a cooperative product treats integers.
var CooperativeOperandsEnum = ir.Enum[CooperativeOperands]{Name: "spirv.cooperative_matrix_operands_khr", Separator: "|", Cases: []ir.EnumCase{
	{Keyword: "None", Value: 0}, {Keyword: "ASigned", Value: 1}, {Keyword: "BSigned", Value: 2},
	{Keyword: "CSigned", Value: 4}, {Keyword: "ResultSigned", Value: 8}, {Keyword: "AccSat", Value: 16},
}}

// NoStorageClass stands for the absence of a storage class.
const NoStorageClass StorageClass = 0xFFFFFFFF
