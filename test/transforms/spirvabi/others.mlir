// RUN: opt %s --split-input-file --verify-diagnostics --spirv-lower-abi-attrs | FileCheck %s

/// title: Keep an OpenCL kernel's arguments
/// They have no bindings, so only the entry point is declared.
// CHECK: spirv.func @kernel(%arg0: f32) "None" {
// CHECK: spirv.EntryPoint "Kernel" @kernel
spirv.module Physical64 OpenCL attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Kernel, Addresses], []>, #spirv.resource_limits<>>} {
  spirv.func @kernel(%x: f32) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    spirv.Return
  }
}

// -----

/// title: Bind a graph's tensors
/// Its signature stays.
// CHECK: @graph_arg_0 bind(0, 0) : !spirv.ptr<!spirv.arm.tensor<4xi8>, UniformConstant>
// CHECK-NEXT: @graph_res_0 bind(0, 1)
// CHECK-NEXT: spirv.ARM.GraphEntryPoint @graph, @graph_arg_0, @graph_res_0
// CHECK-NEXT: spirv.ARM.Graph @graph(%arg0: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8>
spirv.module Logical Vulkan attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.6, [GraphARM], []>, #spirv.resource_limits<>>} {
  spirv.ARM.Graph @graph(%x: !spirv.arm.tensor<4xi8> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>})
      -> (!spirv.arm.tensor<4xi8> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>}) attributes {entry_point = true} {
    spirv.ARM.GraphOutputs %x : !spirv.arm.tensor<4xi8>
  }
}

// -----

/// title: Refuse a scalar with no storage class
/// Its variable could be of several.
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  // expected-error @+1 {{cannot bind argument #0: its 'spirv.interface_var_abi' names no storage class}}
  spirv.func @kernel(%x: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>}) "None"
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    spirv.Return
  }
}

// -----

/// title: Refuse a module with no target
/// The target decides the execution model.
// expected-error @+1 {{missing SPIR-V target env attribute}}
spirv.module Logical GLSL450 {
}
