// RUN: opt %s --allow-unregistered-dialect --gpu-launch-sink-index-computations | FileCheck %s

/// title: Copy cheap values into a launch
/// spyre_only: false
/// A size is copied only if the launch uses its buffer anyway.
// CHECK: gpu.launch
// CHECK-NEXT: %[[ZERO:.*]] = arith.constant 0
// CHECK-NEXT: %[[SIZE:.*]] = memref.dim %arg0, %[[ZERO]]
// CHECK-NEXT: "user.use"(%arg0, %[[SIZE]], %dim_0)
func.func @host(%used: memref<?xf32>, %other: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %used, %c0 : memref<?xf32>
  %m = memref.dim %other, %c0 : memref<?xf32>
  gpu.launch blocks(%bx, %by, %bz) in (%a = %n, %b = %n, %c = %n) threads(%tx, %ty, %tz) in (%d = %n, %e = %n, %f = %n) {
    "user.use"(%used, %n, %m) : (memref<?xf32>, index, index) -> ()
    gpu.terminator
  }
  return
}
