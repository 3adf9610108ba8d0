// RUN: opt %s --spirv-lower-abi-attrs --verify-diagnostics

/// title: Refuse to declare an entry point twice
/// spyre_only: false
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  // expected-error @+1 {{already has a spirv.EntryPoint}}
  spirv.func @main() "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
}
