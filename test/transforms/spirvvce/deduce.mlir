// RUN: opt %s --split-input-file --verify-diagnostics --spirv-update-vce | FileCheck %s

/// title: Require only what is used
/// A capability brings those that it implies, and a storage image needs more than a sampled one.
// CHECK: requires #spirv.vce<v1.0, [Image1D, Shader, Float64, Sampled1D, Matrix], [SPV_KHR_storage_buffer_storage_class]>
spirv.module Logical GLSL450 attributes {
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.6, [Shader, Int64, Float64, Image1D], []>, #spirv.resource_limits<>>
} {
  spirv.GlobalVariable @image : !spirv.ptr<!spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32f>, UniformConstant>
  spirv.GlobalVariable @data : !spirv.ptr<!spirv.struct<(f64 [0])>, StorageBuffer>
}

// -----

/// title: Refuse what the target lacks
/// The error is at the first op that needs it.
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  // expected-error @+1 {{'spirv.SpecConstant' requires one of the capabilities [Int64]}}
  spirv.SpecConstant @size = 1 : i64
}

// -----

/// title: Refuse a module with no target
/// Several capabilities can enable one op, and the target says which to take.
// expected-error @+1 {{missing 'spirv.target_env' attribute}}
spirv.module Logical GLSL450 {
}
