// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --verify-diagnostics --fold-memref-alias-ops | FileCheck %s

/// title: Access the buffer under reshapes
/// spyre_only: false
/// Indices are joined for an expansion, and split for a collapse.
// CHECK-LABEL: @reshapes(
// CHECK-NEXT: %0 = affine.linearize_index disjoint [%arg2, %arg3] by (4, 8) : index
// CHECK-NEXT: %1 = memref.load %arg0[%0]
// CHECK-NEXT: %2:2 = affine.delinearize_index %arg2 into (4, 8) : index, index
// CHECK-NEXT: memref.store %1, %arg1[%2#0, %2#1]
func.func @reshapes(%flat: memref<32xf32>, %grid: memref<4x8xf32>, %i: index, %j: index) {
  %e = memref.expand_shape %flat [[0, 1]] output_shape [4, 8] : memref<32xf32> into memref<4x8xf32>
  %c = memref.collapse_shape %grid [[0, 1]] : memref<4x8xf32> into memref<32xf32>
  %x = memref.load %e[%i, %j] : memref<4x8xf32>
  memref.store %x, %c[%i] : memref<32xf32>
  return
}

// -----

/// title: Read a column through a subview
/// spyre_only: false
/// A transfer that may pass the view's edge stays, since it pads there.
// CHECK-LABEL: @column(
// CHECK-NEXT: %subview = memref.subview %arg0[2, %arg2] [4, 1] [1, 1]
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 + 2)>()[%arg1]
// CHECK-NEXT: %1 = vector.transfer_read %arg0[%0, %arg2], %arg3 {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>}
// CHECK-NEXT: %2 = vector.transfer_read %subview[%arg1], %arg3
func.func @column(%m: memref<8x16xf32>, %i: index, %j: index, %pad: f32) -> (vector<2xf32>, vector<2xf32>) {
  %s = memref.subview %m[2, %j] [4, 1] [1, 1] : memref<8x16xf32> to memref<4xf32, strided<[16], offset: ?>>
  %inside = vector.transfer_read %s[%i], %pad {in_bounds = [true]} : memref<4xf32, strided<[16], offset: ?>>, vector<2xf32>
  %padded = vector.transfer_read %s[%i], %pad : memref<4xf32, strided<[16], offset: ?>>, vector<2xf32>
  return %inside, %padded : vector<2xf32>, vector<2xf32>
}

// -----

/// title: Fold a long chain of subviews
/// The offsets add up across the links that are rewritten first.
// CHECK-LABEL: func.func @long_chain
// CHECK-NEXT: %c11 = arith.constant 11
// CHECK-NEXT: memref.load %arg0[%c11]
!view = memref<?xf32, strided<[1], offset: ?>>
func.func @long_chain(%m0: !view, %n: index) -> f32 {
  %c0 = arith.constant 0 : index
  %m1 = memref.subview %m0[1] [%n] [1] : !view to !view
  %m2 = memref.subview %m1[1] [%n] [1] : !view to !view
  %m3 = memref.subview %m2[1] [%n] [1] : !view to !view
  %m4 = memref.subview %m3[1] [%n] [1] : !view to !view
  %m5 = memref.subview %m4[1] [%n] [1] : !view to !view
  %m6 = memref.subview %m5[1] [%n] [1] : !view to !view
  %m7 = memref.subview %m6[1] [%n] [1] : !view to !view
  %m8 = memref.subview %m7[1] [%n] [1] : !view to !view
  %m9 = memref.subview %m8[1] [%n] [1] : !view to !view
  %m10 = memref.subview %m9[1] [%n] [1] : !view to !view
  %m11 = memref.subview %m10[1] [%n] [1] : !view to !view
  %x = memref.load %m11[%c0] : !view
  return %x : f32
}
