// RUN: opt %s --gpu-lower-to-vulkan -o %t.mlir
// RUN: FileCheck %s < %t.mlir
// RUN: translate --serialize-spirv %t.mlir -o %t.spv
// RUN: spirv-val --target-env vulkan1.1 %t.spv

// The launch gives the counts and the order of the bindings, and the module requires only what it uses.
// CHECK: gpu.launch_func @kernels::@total_kernel blocks in (%c8, %c1, %c1) threads in (%c128, %c1, %c1)
// CHECK-SAME: args(%arg0 : memref<1000xi64>, %arg1 : memref<i64>)
// CHECK: requires #spirv.vce<v1.3, [Int64, Shader, GroupNonUniformArithmetic, Int64Atomics, Matrix, GroupNonUniform],
// CHECK: @total_kernel_arg_0 bind(0, 0) {aliased} : {{.*}}array<1000 x i64
// CHECK: @total_kernel_arg_1 bind(0, 1) {aliased} : {{.*}}array<1 x i64
// CHECK: spirv.ExecutionMode @total_kernel "LocalSize", 128, 1, 1
func.func @total(%x: memref<1000xi64>, %sum: memref<i64>) {
  scf.forall (%i) in (1000) {
    %value = memref.load %x[%i] : memref<1000xi64>
    %most = gpu.subgroup_reduce maxsi %value : (i64) -> i64
    %old = memref.atomic_rmw addi %most, %sum[] : (i64, memref<i64>) -> i64
  }
  return
}
