// RUN: opt %s --allow-unregistered-dialect --mlir-print-op-generic | opt --allow-unregistered-dialect | FileCheck %s

module attributes {gpu.container_module} {
  // CHECK-LABEL: @launches(
  // CHECK: %1 = gpu.launch async [%0] clusters(%arg15, %arg16, %arg17) in (%arg18 = %arg0,
  // CHECK-SAME: dynamic_shared_memory_size %arg1 module(@m) function(@f) workgroup(%arg21 : memref<4xf32, 3>) private(%arg22 : memref<1xf32, 5>) {
  // CHECK: gpu.launch [%1] blocks(
  // CHECK: gpu.launch_func @kernels::@k clusters in (%arg2, %arg2, %arg2) blocks in {{.*}} : i64 args(%arg1 : i32)
  func.func @launches(%n: index, %bytes: i32, %m: i64) {
    %ready = gpu.wait async
    %done = gpu.launch async [%ready] clusters(%a, %b, %c) in (%d = %n, %e = %n, %f = %n)
        blocks(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) threads(%o, %p, %q) in (%r = %n, %s = %n, %t = %n)
        dynamic_shared_memory_size %bytes module(@m) function(@f) workgroup(%shared : memref<4xf32, 3>) private(%own : memref<1xf32, 5>) {
      gpu.terminator
    }
    gpu.launch [%done] blocks(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) threads(%o, %p, %q) in (%r = %n, %s = %n, %t = %n) {
      gpu.terminator
    }
    gpu.launch_func @kernels::@k clusters in (%m, %m, %m) blocks in (%m, %m, %m) threads in (%m, %m, %m) : i64 args(%bytes : i32)
    return
  }

  // CHECK-LABEL: gpu.module @kernels [#nvvm.target<chip = "sm_80">] {
  // CHECK-NEXT: gpu.func @k(%arg0: i32) workgroup(%arg1 : memref<4xf32, #gpu.address_space<workgroup>> {llvm.align = 16 : i64}) kernel {
  // CHECK-NEXT: %block_id_y = gpu.block_id y upper_bound 4
  gpu.module @kernels [#nvvm.target<chip = "sm_80">] {
    gpu.func @k(%x: i32) workgroup(%tile : memref<4xf32, #gpu.address_space<workgroup>> {llvm.align = 16}) kernel {
      %y = gpu.block_id y upper_bound 4
      gpu.return
    }
  }

  // CHECK: gpu.binary @compiled <#gpu.select_object<0 : i64>> [#gpu.object<#nvvm.target, kernels = <[#gpu.kernel_metadata<"a", () -> (), metadata = {registers = 8 : i64}>, #gpu.kernel_metadata<"b", () -> ()>]>, bin = "code">]
  gpu.binary @compiled <#gpu.select_object<0>> [#gpu.object<#nvvm.target,
    kernels = <[#gpu.kernel_metadata<"b", () -> ()>, #gpu.kernel_metadata<"a", () -> (), metadata = {registers = 8}>]>, bin = "code">]

  // CHECK: [#gpu.loop_dim_map<processor = thread_y, map = (d0) -> (d0 * 2), bound = (d0) -> (d0)>, #gpu.warp<linear_dim_1>, #gpu.mask<255>, #gpu.memory_space<private>]
  "user.attrs"() {all = [#gpu.loop_dim_map<bound = (d0) -> (d0), map = (d0) -> (d0 * 2), processor = thread_y>,
    #gpu.warp<linear_dim_1>, #gpu.mask<0xff>, #gpu.memory_space<private>]} : () -> ()
}
