// RUN: opt %s --split-input-file --expand-realloc | FileCheck %s

/// title: Grow or view
/// spyre_only: false
/// A buffer that grows is copied and freed. One that does not is viewed with its new size.
// CHECK-LABEL: @dynamic
// CHECK: %[[OLD:.*]] = memref.dim %arg0
// CHECK-NEXT: %[[GROWS:.*]] = arith.cmpi ult, %[[OLD]], %arg1
// CHECK-NEXT: scf.if %[[GROWS]]
// CHECK-NEXT: %[[NEW:.*]] = memref.alloc(%arg1) {alignment = 8 : i64}
// CHECK-NEXT: %[[HEAD:.*]] = memref.subview %[[NEW]][0] [%[[OLD]]] [1]
// CHECK-NEXT: memref.copy %arg0, %[[HEAD]]
// CHECK-NEXT: memref.dealloc %arg0
// CHECK: memref.reinterpret_cast %arg0 to offset: [0], sizes: [%arg1], strides: [1]
func.func @dynamic(%m: memref<?xf32>, %n: index) -> memref<?xf32> {
  %0 = memref.realloc %m(%n) {alignment = 8} : memref<?xf32> to memref<?xf32>
  return %0 : memref<?xf32>
}

// CHECK-LABEL: @shrinks
// CHECK-NOT: memref.alloc
// CHECK: memref.reinterpret_cast %arg0 to offset: [0], sizes: [2]
func.func @shrinks(%m: memref<4xf32>) -> memref<2xf32> {
  %0 = memref.realloc %m : memref<4xf32> to memref<2xf32>
  return %0 : memref<2xf32>
}
