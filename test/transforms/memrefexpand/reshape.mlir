// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --verify-diagnostics --memref-expand | FileCheck %s

/// title: Expand a reshape
/// spyre_only: false
/// Dynamic sizes are loaded, and the strides are their products.
// CHECK-LABEL: @reshape(
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %0 = memref.load %arg1[%c1]
// CHECK-NEXT: %1 = arith.index_cast %0 : i32 to index
// CHECK-NEXT: %c4_0 = arith.constant 4 : index
// CHECK-NEXT: %2 = arith.muli %c4_0, %1 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [2, %1, 4], strides: [%2, 4, 1]
func.func @reshape(%m: memref<*xf32>, %shape: memref<3xi32>) -> memref<2x?x4xf32> {
  %r = memref.reshape %m(%shape) : (memref<*xf32>, memref<3xi32>) -> memref<2x?x4xf32>
  return %r : memref<2x?x4xf32>
}

// -----

/// title: Leave a reshape of unknown rank
/// spyre_only: false
/// No cast can express it.
// CHECK-LABEL: @unranked(
// CHECK-NEXT: %reshape = memref.reshape %arg0(%arg1) : (memref<*xf32>, memref<?xi32>) -> memref<*xf32>
func.func @unranked(%m: memref<*xf32>, %shape: memref<?xi32>) -> memref<*xf32> {
  %r = memref.reshape %m(%shape) : (memref<*xf32>, memref<?xi32>) -> memref<*xf32>
  return %r : memref<*xf32>
}
