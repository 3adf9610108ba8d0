// RUN: opt %s --split-input-file --mlir-print-local-scope --convert-vector-to-scf | FileCheck %s

/// title: Loop over rows
/// The vector passes through a buffer on the stack. A row that is out of bounds is padding.
// CHECK-LABEL: @rows(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %alloca = memref.alloca() : memref<vector<3x4xf32>>
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.type_cast %alloca : memref<vector<3x4xf32>> to memref<3xvector<4xf32>>
// CHECK-NEXT: scf.for %arg3 = %c0 to %c3 step %c1 {
// CHECK-NEXT: %dim = memref.dim %arg0, %c0
// CHECK-NEXT: %[[V2:[0-9]+]] = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%arg3)[%arg1]
// CHECK-NEXT: %[[V3:[0-9]+]] = arith.cmpi sgt, %dim, %[[V2]]
// CHECK-NEXT: scf.if %[[V3]] {
// CHECK-NEXT: %[[V4:[0-9]+]] = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%arg3)[%arg1]
// CHECK-NEXT: %[[V5:[0-9]+]] = vector.transfer_read %arg0[%[[V4]], %arg1], %arg2
// CHECK-NEXT: memref.store %[[V5]], %[[V0]][%arg3]
// CHECK-NEXT: } else {
// CHECK-NEXT: %[[V4:[0-9]+]] = vector.broadcast %arg2 : f32 to vector<4xf32>
// CHECK-NEXT: memref.store %[[V4]], %[[V0]][%arg3]
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: %[[V1:[0-9]+]] = memref.load %alloca[] : memref<vector<3x4xf32>>
// CHECK-NEXT: return %[[V1]] : vector<3x4xf32>
func.func @rows(%m: memref<?x?xf32>, %i: index, %pad: f32) -> vector<3x4xf32> {
  %0 = vector.transfer_read %m[%i, %i], %pad : memref<?x?xf32>, vector<3x4xf32>
  return %0 : vector<3x4xf32>
}

// -----

/// title: Loop over elements
/// A transfer that is not contiguous becomes scalar accesses.
// CHECK-LABEL: @column(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.broadcast %arg2 : f32 to vector<4xf32>
// CHECK-NEXT: %[[V1:[0-9]+]] = scf.for %arg4 = %c0 to %c4 step %c1 iter_args(%arg5 = %[[V0]]) -> (vector<4xf32>) {
// CHECK-NEXT: %[[V2:[0-9]+]] = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%arg4)[%arg1]
// CHECK-NEXT: %[[V3:[0-9]+]] = vector.extract %arg3[%arg4]
// CHECK-NEXT: %[[V4:[0-9]+]] = scf.if %[[V3]] -> (vector<4xf32>) {
// CHECK-NEXT: %[[V5:[0-9]+]] = memref.load %arg0[%[[V2]], %arg1]
// CHECK-NEXT: %[[V6:[0-9]+]] = vector.insert %[[V5]], %arg5 [%arg4]
// CHECK-NEXT: scf.yield %[[V6]]
// CHECK-NEXT: } else {
// CHECK-NEXT: scf.yield %arg5
// CHECK-NEXT: }
// CHECK-NEXT: scf.yield %[[V4]]
// CHECK-NEXT: }
// CHECK-NEXT: return %[[V1]] : vector<4xf32>
func.func @column(%m: memref<?x?xf32>, %i: index, %pad: f32, %mask: vector<4xi1>) -> vector<4xf32> {
  %0 = vector.transfer_read %m[%i, %i], %pad, %mask {in_bounds = [true], permutation_map = affine_map<(i, j) -> (i)>} : memref<?x?xf32>, vector<4xf32>
  return %0 : vector<4xf32>
}

// -----

/// title: Print a vector
/// Loops print each scalar, widened to whole bytes, and the punctuation.
// CHECK-LABEL: @print(
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %[[V0:[0-9]+]] = arith.extui %arg0
// CHECK-NEXT: vector.print punctuation <open>
// CHECK-NEXT: scf.for %arg1 = %c0 to %c3 step %c1 {
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.extract %[[V0]][%arg1]
// CHECK-NEXT: vector.print %[[V1]]
// CHECK-NEXT: %[[V2:[0-9]+]] = arith.cmpi ult, %arg1, %c2
// CHECK-NEXT: scf.if %[[V2]] {
// CHECK-NEXT: vector.print punctuation <comma>
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: vector.print punctuation <close>
// CHECK-NEXT: vector.print
// CHECK-NEXT: return
func.func @print(%v: vector<3xi1>) {
  vector.print %v : vector<3xi1>
  return
}

// -----

/// title: Leave what cannot be split
/// Tensors need `lower-tensors`, and a scalable number of rows has no buffer.
// CHECK-LABEL: @stays(
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.transfer_read %arg0[%arg2, %arg2], %arg3
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.transfer_read %arg1[%arg2, %arg2], %arg3
// CHECK-NEXT: return %[[V0]], %[[V1]] : vector<2x4xf32>, vector<[2]x4xf32>
func.func @stays(%t: tensor<?x?xf32>, %m: memref<?x?xf32>, %i: index, %pad: f32) -> (vector<2x4xf32>, vector<[2]x4xf32>) {
  %0 = vector.transfer_read %t[%i, %i], %pad : tensor<?x?xf32>, vector<2x4xf32>
  %1 = vector.transfer_read %m[%i, %i], %pad : memref<?x?xf32>, vector<[2]x4xf32>
  return %0, %1 : vector<2x4xf32>, vector<[2]x4xf32>
}
