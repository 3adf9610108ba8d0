// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --affine-loop-invariant-code-motion | FileCheck %s

/// title: Hoist a load that nothing disturbs
/// The other load stays, since the two arguments may overlap.
// CHECK-LABEL: @loads
// CHECK: affine.load %alloc[0]
// CHECK-NEXT: affine.for
// CHECK-NEXT: affine.load %arg0[0]
func.func @loads(%a: memref<8xf32>, %b: memref<8xf32>) {
  %own = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %0 = affine.load %a[0] : memref<8xf32>
    %1 = affine.load %own[0] : memref<8xf32>
    %2 = arith.addf %0, %1 : f32
    affine.store %2, %b[%i] : memref<8xf32>
  }
  return
}

// -----

/// title: A loop that may not run
/// Only pure ops leave it.
// CHECK-LABEL: @unsure
// CHECK-NEXT: arith.negf
// CHECK-NEXT: affine.for
// CHECK-NEXT: affine.store
func.func @unsure(%a: memref<8xf32>, %x: f32, %n: index) {
  affine.for %i = 0 to %n {
    %0 = arith.negf %x : f32
    affine.store %0, %a[0] : memref<8xf32>
  }
  return
}

// -----

/// title: Leave a prefetch where it is
/// Its place is a choice of timing.
// CHECK-LABEL: @prefetch
// CHECK-NEXT: affine.for
// CHECK-NEXT: affine.prefetch
func.func @prefetch(%a: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    affine.prefetch %a[3], read, locality<2>, data : memref<8xf32>
  }
  return
}
