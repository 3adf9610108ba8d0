// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --affine-loop-tile=tile-size=4 | FileCheck %s
// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --affine-loop-tile="tile-size=4 separate" | FileCheck %s --check-prefix=SEPARATE

/// title: Tile a perfect nest
/// A size that does not divide the trip count gives a `min`, or with `separate` a test for a full tile.
// CHECK-LABEL: @transpose
// CHECK-NEXT: affine.for %[[I:.*]] = 0 to 8 step 4
// CHECK-NEXT: affine.for %[[J:.*]] = 0 to 7 step 4
// CHECK-NEXT: to affine_map<(d0) -> (d0 + 4)>(%[[I]])
// CHECK-NEXT: to min affine_map<(d0) -> (d0 + 4, 7)>(%[[J]])
// SEPARATE: affine.if affine_set<(d0) : (-d0 + 3 >= 0)>
// SEPARATE-NOT: min
// SEPARATE: else
// SEPARATE: min
func.func @transpose(%a: memref<8x8xf32>, %b: memref<8x8xf32>) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 7 {
      %0 = affine.load %a[%j, %i] : memref<8x8xf32>
      affine.store %0, %b[%i, %j] : memref<8x8xf32>
    }
  }
  return
}

// -----

/// title: A caller passes one buffer twice
/// The accesses then depend on each other, and the nest stays as it is.
// CHECK-LABEL: @in_place
// CHECK-NOT: step
// CHECK: return
func.func @in_place(%a: memref<8x8xf32>, %b: memref<8x8xf32>) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 7 {
      %0 = affine.load %a[%j, %i] : memref<8x8xf32>
      affine.store %0, %b[%i, %j] : memref<8x8xf32>
    }
  }
  return
}

func.func @caller(%a: memref<8x8xf32>) {
  call @in_place(%a, %a) : (memref<8x8xf32>, memref<8x8xf32>) -> ()
  return
}

// -----

/// title: Unknown ops keep their order
/// Tiles would call this one in another.
// CHECK-LABEL: @prints
// CHECK-NOT: step
func.func @prints() {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      "print"(%i, %j) : (index, index) -> ()
    }
  }
  return
}
