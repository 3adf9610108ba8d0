// RUN: opt %s --split-input-file --bufferization-lower-deallocations | FileCheck %s

/// title: Free one buffer
/// spyre_only: false
/// It is freed if its address is that of no retained buffer.
// CHECK-LABEL: @one
// CHECK: %[[APART:.*]] = arith.cmpi ne
// CHECK-NEXT: %[[FREE:.*]] = arith.andi %[[APART]], %arg2
// CHECK-NEXT: scf.if %[[FREE]] {
// CHECK-NEXT: memref.dealloc %arg0
// CHECK-NOT: dealloc_helper
func.func @one(%a: memref<4xf32>, %b: memref<4xf32>, %p: i1) -> i1 {
  %0 = bufferization.dealloc (%a : memref<4xf32>) if (%p) retain (%b : memref<4xf32>)
  return %0 : i1
}

// -----

/// title: Free several through a helper
/// spyre_only: false
/// The helper takes a name that is free. An earlier alias spares a buffer only if its own condition holds.
// CHECK-LABEL: @dealloc_helper(
// CHECK: call @dealloc_helper_0(
// CHECK: memref.dealloc %arg0
// CHECK: memref.dealloc %arg1
// CHECK: func.func private @dealloc_helper_0(
// CHECK: %[[EARLIER:.*]] = memref.load %arg2[%arg6]
// CHECK-NEXT: arith.xori %[[EARLIER]], %true
func.func @dealloc_helper(%a: memref<4xf32>, %b: memref<4xf32>, %p: i1, %q: i1) {
  bufferization.dealloc (%a, %b : memref<4xf32>, memref<4xf32>) if (%p, %q)
  return
}
