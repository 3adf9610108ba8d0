// RUN: opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect --gpu-kernel-outlining | FileCheck %s
// RUN: opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect --gpu-kernel-outlining=module=all | FileCheck %s --check-prefix=ONE

/// title: Outline launches
/// spyre_only: false
/// Values from outside become arguments, constant sizes become attributes, and the functions that a kernel calls are copied.
// CHECK: module attributes {gpu.container_module}
// CHECK: gpu.launch_func @host_kernel::@host_kernel blocks in (%arg0, %arg0, %arg0) threads in (%c2, %c2, %c2) args(%arg1 : f32)
// CHECK: gpu.launch_func @host_kernel_0::@host_kernel clusters in
// CHECK: gpu.module @host_kernel {
// CHECK-NEXT: gpu.func @host_kernel(%arg0: f32) kernel attributes {known_block_size = array<i32: 2, 2, 2>}
// CHECK: func.call @helper(%arg0, %thread_id_y)
// CHECK: func.func private @helper
// CHECK: gpu.module @host_kernel_0 {
// CHECK: "user.use"(%cluster_dim_blocks_x)
// ONE: gpu.launch_func @all::@host_kernel blocks
// ONE: gpu.launch_func @all::@host_kernel_0 clusters
func.func private @helper(f32, index)
func.func @host(%n: index, %x: f32) {
  %two = arith.constant 2 : index
  gpu.launch blocks(%bx, %by, %bz) in (%a = %n, %b = %n, %c = %n) threads(%tx, %ty, %tz) in (%d = %two, %e = %two, %f = %two) {
    func.call @helper(%x, %ty) : (f32, index) -> ()
    gpu.terminator
  }
  gpu.launch clusters(%cx, %cy, %cz) in (%size = %two, %g = %two, %h = %two)
      blocks(%bx, %by, %bz) in (%a = %n, %b = %n, %c = %n) threads(%tx, %ty, %tz) in (%d = %n, %e = %n, %f = %n) {
    "user.use"(%size) : (index) -> ()
    gpu.terminator
  }
  return
}

// -----

/// title: Avoid the host's names
/// spyre_only: false
/// A new module takes no name that the host has, and nor does a kernel in a shared module.
// CHECK: gpu.launch_func @f_kernel_0::@f_kernel blocks
// ONE: gpu.launch_func @all::@f_kernel_0 blocks
func.func @f(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%a = %n, %b = %n, %c = %n) threads(%tx, %ty, %tz) in (%d = %n, %e = %n, %f = %n) {
    gpu.terminator
  }
  return
}
func.func private @f_kernel()

// -----

/// title: Refuse a launch on the device
/// spyre_only: false
/// Only the host can launch a kernel.
gpu.module @device {
  gpu.func @k(%n: index) {
    // expected-error@+1 {{only the host can launch a kernel}}
    gpu.launch blocks(%bx, %by, %bz) in (%a = %n, %b = %n, %c = %n) threads(%tx, %ty, %tz) in (%d = %n, %e = %n, %f = %n) {
      gpu.terminator
    }
    gpu.return
  }
}
