// RUN: opt %s --convert-gpu-to-spirv | FileCheck %s
// RUN: opt %s --pass-pipeline='builtin.module(convert-gpu-to-spirv,spirv.module(spirv-lower-abi-attrs,spirv-update-vce))' \
// RUN:   | translate --serialize-spirv -o %t.spv
// RUN: spirv-val --target-env vulkan1.1 %t.spv

!shared = memref<32xf32, #gpu.address_space<workgroup>>
!own = memref<4xi1, #gpu.address_space<private>>

/// title: Make a shader of a kernel
/// spyre_only: false
/// Arguments are bound in order, attributions become variables, and every other dialect is lowered too.
// CHECK: spirv.module @__spv__kernels Logical GLSL450
// CHECK-DAG: spirv.GlobalVariable @__builtin__LocalInvocationId__ built_in("LocalInvocationId")
// CHECK-DAG: spirv.GlobalVariable @__workgroup_mem__0 : !spirv.ptr<!spirv.struct<(!spirv.array<32 x f32>)>, Workgroup>
// CHECK: spirv.func @mixed(
// CHECK-SAME: #spirv.interface_var_abi<(0, 0)>
// CHECK-SAME: #spirv.interface_var_abi<(0, 1)>
// CHECK-SAME: #spirv.interface_var_abi<(0, 2), StorageBuffer>
// CHECK: spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>
// CHECK: spirv.GroupNonUniformFMax <Subgroup> <Reduce>
// CHECK: spirv.GroupNonUniformUMax <Subgroup> <Reduce>
// CHECK: gpu.module @kernels
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniformArithmetic], []>, #spirv.resource_limits<>>} {
  gpu.module @kernels {
    func.func @square(%x: f32) -> f32 {
      %r = arith.mulf %x, %x : f32
      return %r : f32
    }
    gpu.func @mixed(%floats: memref<64xf32>, %bytes: memref<?xi8>, %n: index) workgroup(%shared : !shared) private(%own : !own) kernel
        attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [32, 1, 1]>} {
      %zero = arith.constant 0 : index
      %one = arith.constant 1 : index
      %i = gpu.thread_id x
      %size = gpu.block_dim x
      %pair = vector.load %floats[%i] : memref<64xf32>, vector<2xf32>
      %x = vector.reduction <add>, %pair : vector<2xf32> into f32
      memref.store %x, %shared[%i] : !shared
      gpu.barrier
      %sum = scf.for %j = %zero to %n step %one iter_args(%part = %x) -> f32 {
        %inside = index.cmp ult(%j, %size)
        memref.store %inside, %own[%one] : !own
        %next = scf.if %inside -> f32 {
          %y = memref.load %shared[%j] : !shared
          %z = func.call @square(%y) : (f32) -> f32
          scf.yield %z : f32
        } else {
          scf.yield %part : f32
        }
        scf.yield %next : f32
      }
      %root = scf.while (%v = %sum) : (f32) -> f32 {
        %flag = memref.load %own[%one] : !own
        %more = scf.if %flag -> i1 {
          %above = arith.cmpf ogt, %v, %x : f32
          scf.yield %above : i1
        } else {
          scf.yield %flag : i1
        }
        scf.condition(%more) %v : f32
      } do {
      ^body(%w: f32):
        %less = math.sqrt %w : f32
        scf.yield %less : f32
      }
      %most = gpu.subgroup_reduce maximumf %root : (f32) -> f32
      scf.index_switch %i
      case 0 {
        %byte = arith.fptosi %most : f32 to i8
        memref.store %byte, %bytes[%n] : memref<?xi8>
        scf.yield
      }
      default {
        vector.store %pair, %floats[%i] : memref<64xf32>, vector<2xf32>
      }
      gpu.return
    }
  }
}
