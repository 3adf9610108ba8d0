// RUN: opt %s --split-input-file --convert-gpu-to-spirv --verify-diagnostics | FileCheck %s

/// title: Replace OpenCL's kernels
/// spyre_only: false
/// The new module goes inside the old one, where an empty function stands for each kernel.
// CHECK-LABEL: gpu.module @cl
// CHECK-NEXT: spirv.module @__spv__cl Physical32 OpenCL
// CHECK: spirv.GlobalVariable @printfMsg0 initializer(@printfMsg0_scc)
// CHECK: spirv.func @greet(%arg0: !spirv.ptr<f32, CrossWorkgroup>, %arg1: i32)
// CHECK: %[[LOW:.*]] = spirv.BitwiseAnd %arg1, %cst65535_i32
// CHECK: spirv.GroupUMax <Workgroup> <Reduce> %[[LOW]]
// CHECK: spirv.CL.printf
// CHECK: func.func @greet(%arg0: memref<?xf32>, %arg1: i16) attributes {gpu.kernel}
gpu.module @cl [#spirv.target_env<#spirv.vce<v1.0, [Kernel, Addresses, Groups, Int8], []>, #spirv.resource_limits<>>] {
  gpu.func @greet(%m: memref<?xf32>, %n: i16) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    %most = gpu.all_reduce maxui %n uniform {} : (i16) -> i16
    gpu.printf "%d", %most : i16
    gpu.return
  }
}

// -----

!a = !gpu.mma_matrix<16x16xsi8, "AOp">
!b = !gpu.mma_matrix<16x16xui8, "BOp">
!c = !gpu.mma_matrix<16x16xi32, "COp">

/// title: Multiply cooperative matrices
/// spyre_only: false
/// The instruction says which factors are signed.
// CHECK-LABEL: spirv.func @product
// CHECK: %[[C:.*]] = spirv.KHR.CooperativeMatrixLoad %{{.*}}, %cst16_i32{{.*}}, <ColumnMajor>
// CHECK: %[[D:.*]] = spirv.KHR.CooperativeMatrixMulAdd %arg0, %arg1, %[[C]], <ASigned>
// CHECK: spirv.KHR.CooperativeMatrixStore %{{.*}}, %[[D]], %{{.*}}, <RowMajor>
gpu.module @matrices [#spirv.target_env<#spirv.vce<v1.6, [Shader, Int8, CooperativeMatrixKHR], [SPV_KHR_cooperative_matrix]>, #spirv.resource_limits<>>] {
  gpu.func @product(%a: !a, %b: !b, %m: memref<16x16xi32>, %i: index) {
    %c = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 16 : index, transpose} : memref<16x16xi32> -> !c
    %d = gpu.subgroup_mma_compute %a, %b, %c : !a, !b -> !c
    gpu.subgroup_mma_store_matrix %d, %m[%i, %i] {leadDimension = 16 : index} : !c, memref<16x16xi32>
    gpu.return
  }
}

// -----

/// title: Refuse a kernel that has no entry point
/// spyre_only: false
/// The attribute gives the size of a workgroup.
gpu.module @unsized {
  // expected-error @below {{a kernel needs the attribute 'spirv.entry_point_abi'}}
  gpu.func @kernel() kernel {
    gpu.return
  }
}

// -----

/// title: Refuse a shuffle of part of a subgroup
/// spyre_only: false
/// SPIR-V's shuffles have no width.
gpu.module @partial {
  gpu.func @swap(%x: f32, %n: i32) {
    // expected-error @below {{its width must be the subgroup's size, 32}}
    %y, %valid = gpu.shuffle xor %x, %n, %n : f32
    gpu.return
  }
}
