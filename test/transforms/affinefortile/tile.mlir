// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --affine-for-tile=sizes=arg0,4 --verify-diagnostics | FileCheck %s

/// title: An imperfect, triangular nest
/// The first size is known only at run time. The store before the inner loop gets a point loop of its own.
// CHECK-LABEL: @lower_sums
// CHECK-NEXT: %[[SIZE:.*]] = affine.max affine_map<()[s0] -> (s0, 1)>()[%arg0]
// CHECK-NEXT: affine.for %{{.*}} = 0 to affine_map<()[s0] -> (8 ceildiv s0)>()[%[[SIZE]]]
// CHECK-NEXT: affine.for
// CHECK-NEXT: affine.store %arg3
// CHECK-NEXT: }
// CHECK-NEXT: affine.for {{.*}} step 4
// CHECK-NEXT: affine.for
// CHECK-NEXT: affine.for {{.*}} to min
// CHECK-NEXT: affine.load
func.func @lower_sums(%size: index, %a: memref<8x8xf32>, %sums: memref<8xf32>, %zero: f32) {
  affine.for %i = 0 to 8 {
    affine.store %zero, %sums[%i] : memref<8xf32>
    affine.for %j = 0 to affine_map<(i) -> (i)>(%i) {
      %0 = affine.load %a[%i, %j] : memref<8x8xf32>
      %1 = affine.load %sums[%i] : memref<8xf32>
      %2 = arith.addf %0, %1 : f32
      affine.store %2, %sums[%i] : memref<8xf32>
    }
  }
  return
}

// -----

/// title: Refuse to break a dependence
/// Each row reads the element to the right in the row above.
func.func @skewed(%size: index, %a: memref<8x8xf32>) {
  // expected-error @below {{cannot be tiled without breaking a dependence}}
  affine.for %i = 1 to 8 {
    affine.for %j = 0 to 7 {
      // expected-note @below {{to this op}}
      %0 = affine.load %a[%i - 1, %j + 1] : memref<8x8xf32>
      // expected-note @below {{from this op}}
      affine.store %0, %a[%i, %j] : memref<8x8xf32>
    }
  }
  return
}

// -----

/// title: Refuse a value that cannot be computed again
/// The inner loop overwrites what was loaded before it.
func.func @pivot(%size: index, %a: memref<8x8xf32>) {
  // expected-error @below {{cannot be tiled, since a value is used across an inner loop}}
  affine.for %i = 0 to 8 {
    // expected-note @below {{this cannot be computed again}}
    %0 = affine.load %a[%i, 0] : memref<8x8xf32>
    affine.for %j = 0 to 8 {
      %1 = arith.negf %0 : f32
      affine.store %1, %a[%i, %j] : memref<8x8xf32>
    }
  }
  return
}
