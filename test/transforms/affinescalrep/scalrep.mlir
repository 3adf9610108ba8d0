// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --affine-scalrep | FileCheck %s

/// title: Forward a store
/// The buffer goes once nothing reads it.
// CHECK-LABEL: @forward
// CHECK-NOT: {{alloc|store|load}}
// CHECK: return %arg0
func.func @forward(%x: f32) -> f32 {
  %t = memref.alloc() : memref<8xf32>
  affine.store %x, %t[2] : memref<8xf32>
  affine.for %i = 3 to 8 {
    affine.store %x, %t[%i] : memref<8xf32>
  }
  %0 = affine.load %t[2] : memref<8xf32>
  memref.dealloc %t : memref<8xf32>
  return %0 : f32
}

// -----

/// title: Repeated loads and overwritten stores
/// A store to a buffer that may overlap keeps the load after it.
// CHECK-LABEL: @repeats
// CHECK-NEXT: %[[V:.*]] = affine.load %arg0[0]
// CHECK-NEXT: %[[SUM:.*]] = arith.addf %[[V]], %[[V]]
// CHECK-NEXT: affine.store %[[SUM]], %arg1[1]
// CHECK-NEXT: affine.load %arg0[0]
func.func @repeats(%a: memref<8xf32>, %b: memref<8xf32>) -> f32 {
  %0 = affine.load %a[0] : memref<8xf32>
  %1 = affine.load %a[0] : memref<8xf32>
  %2 = arith.addf %0, %1 : f32
  affine.store %0, %b[1] : memref<8xf32>
  affine.store %2, %b[1] : memref<8xf32>
  %3 = affine.load %a[0] : memref<8xf32>
  return %3 : f32
}
