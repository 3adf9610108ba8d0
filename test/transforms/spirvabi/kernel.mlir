// RUN: opt %s --spirv-lower-abi-attrs --spirv-update-vce -o %t.mlir
// RUN: FileCheck %s < %t.mlir
// RUN: translate %t.mlir --serialize-spirv -o %t.spv
// RUN: spirv-val --target-env vulkan1.2 %t.spv

/// title: Bind a kernel's arguments
/// A scalar gets a struct, and a buffer a layout. From version 1.4 the entry point lists every variable that it reaches,
/// through calls too. What the target has no execution mode for stays in the attribute.
// CHECK: requires #spirv.vce<v1.4,
// CHECK: @fill_arg_0 bind(0, 3) : !spirv.ptr<!spirv.struct<(f32 [0])>, StorageBuffer>
// CHECK-NEXT: @fill_arg_1 bind(1, 0) : !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32, stride=4> [0])>, StorageBuffer>
// CHECK-NEXT: spirv.func @fill() "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<subgroup_size = 8>}
// CHECK: %[[X:.*]] = spirv.Load
// CHECK-NOT: Bitcast
// CHECK: spirv.Store "StorageBuffer" %{{.*}}, %[[X]]
// CHECK: spirv.EntryPoint "GLCompute" @fill, @fill_arg_0, @fill_arg_1, @id
// CHECK-NEXT: spirv.ExecutionMode @fill "LocalSize", 8, 1, 1
!out = !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32>)>, StorageBuffer>
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.GlobalVariable @id built_in("LocalInvocationIndex") : !spirv.ptr<i32, Input>
  spirv.func @position() -> i32 "None" {
    %id = spirv.mlir.addressof @id : !spirv.ptr<i32, Input>
    %i = spirv.Load "Input" %id : i32
    spirv.ReturnValue %i : i32
  }
  spirv.func @fill(%x: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 3), StorageBuffer>},
                   %out: !out {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 0)>}) "None"
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1], subgroup_size = 8>} {
    %zero = spirv.Constant 0 : i32
    %i = spirv.FunctionCall @position() : () -> i32
    %at = spirv.AccessChain %out[%zero, %i] : !out, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
    spirv.Store "StorageBuffer" %at, %x : f32
    spirv.Return
  }
}
