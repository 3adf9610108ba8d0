// RUN: opt %s --split-input-file --allow-unregistered-dialect --canonicalize | FileCheck %s

/// title: Simplify a launch
/// spyre_only: false
/// A position along a dimension of size 1 is 0, every thread reaches a reduction in the first block, and one barrier is enough.
// CHECK-LABEL: @launch(
// CHECK: %[[SUM:.*]] = gpu.all_reduce add %arg1 uniform
// CHECK: gpu.barrier
// CHECK-NEXT: "user.use"(%arg2, %c0, %[[SUM]])
func.func @launch(%n: index, %x: f32) {
  %one = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%a = %n, %b = %one, %c = %one) threads(%tx, %ty, %tz) in (%d = %n, %e = %one, %f = %one) {
    %sum = gpu.all_reduce add %x {} : (f32) -> f32
    gpu.barrier
    gpu.barrier
    "user.use"(%bx, %ty, %sum) : (index, index, f32) -> ()
    gpu.terminator
  }
  return
}

// -----

/// title: Drop waits and copies that nothing needs
/// spyre_only: false
/// A token that waits for nothing is ready, and a buffer that is only freed need not be filled.
// CHECK-LABEL: @host(
// CHECK-NEXT: return %arg0 : index
func.func @host(%n: index, %source: memref<?xf32>) -> index {
  %c0 = arith.constant 0 : index
  %ready = gpu.wait async
  gpu.wait [%ready]
  %buffer = gpu.alloc (%n) : memref<?xf32>
  %size = memref.dim %buffer, %c0 : memref<?xf32>
  gpu.memcpy %buffer, %source : memref<?xf32>, memref<?xf32>
  return %size : index
}
