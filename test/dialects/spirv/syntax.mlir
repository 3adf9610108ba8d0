// RUN: opt %s | opt --mlir-print-op-generic | opt | FileCheck %s

// CHECK-LABEL: @types
// CHECK-SAME: !spirv.array<4 x vector<2xf32>, stride=8>, !spirv.rtarray<i32, stride=4>, !spirv.matrix<3 x vector<4xf16>>
// CHECK-SAME: !spirv.struct<(f32 [0, Flat, NonWritable], i32 [4, Location=2]), Block>
// CHECK-SAME: !spirv.coopmatrix<8x16xi8, Subgroup, MatrixB>, !spirv.arm.tensor<?x?xi8>, !spirv.arm.tensor<*xf32>
// CHECK-SAME: !spirv.sampled_image<!spirv.image<f32, Cube, IsDepth, Arrayed, SingleSampled, NeedSampler, Rgba8>>
func.func private @types(
  !spirv.array<4xvector<2xf32>, stride = 8>, !spirv.rtarray<i32, stride=4>, !spirv.matrix<3 x vector<4xf16>>,
  !spirv.struct<(f32 [0, NonWritable, Flat], i32 [4, Location = 2 : i32]), Block>,
  !spirv.coopmatrix<8x16xi8, Subgroup, MatrixB>, !spirv.arm.tensor<?x?xi8>, !spirv.arm.tensor<*xf32>,
  !spirv.sampled_image<!spirv.image<f32, Cube, IsDepth, Arrayed, SingleSampled, NeedSampler, Rgba8>>)

// A member of a recursive struct has the type that its own text would give.
!a = !spirv.struct<a, (!spirv.ptr<!spirv.struct<b, (!spirv.ptr<!spirv.struct<a>, Generic>)>, Generic>)>
!b = !spirv.struct<b, (!spirv.ptr<!spirv.struct<a, (!spirv.ptr<!spirv.struct<b>, Generic>)>, Generic>)>
// CHECK-LABEL: @recursive
// CHECK: spirv.Load "Generic" %0 : !spirv.struct<b, (!spirv.ptr<!spirv.struct<a, (!spirv.ptr<!spirv.struct<b>, Generic>)>, Generic>)>
func.func @recursive(%x: !a) -> !b {
  %p = spirv.CompositeExtract %x[0 : i32] : !a
  %y = spirv.Load "Generic" %p : !b
  return %y : !b
}

// CHECK-LABEL: @attributes
// CHECK-SAME: #spirv.interface_var_abi<(0, 1), Uniform>
// CHECK-SAME: #spirv.entry_point_abi<workgroup_size = [8, 8, 1], target_width = 32>
// CHECK-SAME: #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_8bit_storage]>, api=Vulkan, ARM:IntegratedGPU:16, #spirv.resource_limits<min_subgroup_size = 4>>
func.func private @attributes(f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1), Uniform>}) attributes {
  spirv.entry_point_abi = #spirv.entry_point_abi<target_width = 32, workgroup_size = [8, 8, 1]>,
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_8bit_storage]>, api=Vulkan, ARM:IntegratedGPU:0x10,
    #spirv.resource_limits<subgroup_size = 32, min_subgroup_size = 4>>
}

// CHECK-LABEL: spirv.module @m Logical GLSL450 {
spirv.module @m Logical GLSL450 {
  // CHECK: spirv.GlobalVariable @id bind(1, 2) built_in("LocalInvocationId") {flat} : !spirv.ptr<i32, Input>
  spirv.GlobalVariable @id {binding = 2 : i32, descriptor_set = 1 : i32, built_in = "LocalInvocationId", flat} : !spirv.ptr<i32, Input>
  // CHECK: spirv.func @f() "Inline|Pure" {
  // CHECK-NEXT: %id_addr = spirv.mlir.addressof @id
  // CHECK-NEXT: %cst-1_i32 = spirv.Constant -1 : i32
  // CHECK-NEXT: %cst_vec_2xf32 = spirv.Constant dense<1.000000e+00> : vector<2xf32>
  // CHECK-NEXT: spirv.Store "Input" %id_addr, %cst-1_i32 ["Volatile|Aligned", 4] : i32
  // CHECK-NEXT: spirv.INTEL.SubgroupBlockWrite %id_addr, %cst-1_i32 : i32
  spirv.func @f() "Pure|Inline" {
    %p = spirv.mlir.addressof @id : !spirv.ptr<i32, Input>
    %c = spirv.Constant -1 : i32
    %v = spirv.Constant dense<1.0> : vector<2xf32>
    spirv.Store "Input" %p, %c ["Aligned|Volatile", 4] : i32
    spirv.INTEL.SubgroupBlockWrite "Input" %p, %c : i32
    spirv.Return
  }
}
