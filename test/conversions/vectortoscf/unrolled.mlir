// RUN: opt %s --split-input-file --mlir-print-local-scope --convert-vector-to-scf="full-unroll lower-tensors lower-scalable" | FileCheck %s

/// title: Unroll a write to a tensor
/// Each row updates the tensor in turn, with its own row of the mask.
// CHECK-LABEL: @rows(
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.extract %arg2[0]
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.extract %arg3[0]
// CHECK-NEXT: %[[V2:[0-9]+]] = vector.transfer_write %[[V0]], %arg0[%arg1, %arg1], %[[V1]]
// CHECK-NEXT: %[[V3:[0-9]+]] = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%arg1]
// CHECK-NEXT: %[[V4:[0-9]+]] = vector.extract %arg2[1]
// CHECK-NEXT: %[[V5:[0-9]+]] = vector.extract %arg3[1]
// CHECK-NEXT: %[[V6:[0-9]+]] = vector.transfer_write %[[V4]], %[[V2]][%[[V3]], %arg1], %[[V5]]
// CHECK-NEXT: return %[[V6]] : tensor<?x?xf32>
func.func @rows(%t: tensor<?x?xf32>, %i: index, %v: vector<2x4xf32>, %mask: vector<2x4xi1>) -> tensor<?x?xf32> {
  %0 = vector.transfer_write %v, %t[%i, %i], %mask {in_bounds = [true, false]} : vector<2x4xf32>, tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

/// title: Unroll a permuted, masked read
/// The mask is in the order of the base, so the rows are read in that order.
// CHECK-LABEL: @permuted(
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.broadcast %arg2 : f32 to vector<2x3xf32>
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.extract %arg3[0]
// CHECK-NEXT: %[[V2:[0-9]+]] = vector.transfer_read %arg0[%arg1, %arg1, %arg1], %arg2, %[[V1]] {in_bounds = [true], permutation_map = affine_map<(d0, d1, d2) -> (d1)>}
// CHECK-NEXT: %[[V3:[0-9]+]] = vector.insert %[[V2]], %[[V0]] [0]
// CHECK-NEXT: %[[V4:[0-9]+]] = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%arg1]
// CHECK-NEXT: %[[V5:[0-9]+]] = vector.extract %arg3[1]
// CHECK-NEXT: %[[V6:[0-9]+]] = vector.transfer_read %arg0[%[[V4]], %arg1, %arg1], %arg2, %[[V5]] {in_bounds = [true], permutation_map = affine_map<(d0, d1, d2) -> (d1)>}
// CHECK-NEXT: %[[V7:[0-9]+]] = vector.insert %[[V6]], %[[V3]] [1]
// CHECK-NEXT: %[[V8:[0-9]+]] = vector.transpose %[[V7]], [1, 0]
// CHECK-NEXT: return %[[V8]] : vector<3x2xf32>
func.func @permuted(%t: tensor<?x?x?xf32>, %i: index, %pad: f32, %mask: vector<2x3xi1>) -> vector<3x2xf32> {
  %0 = vector.transfer_read %t[%i, %i, %i], %pad, %mask {in_bounds = [true, true], permutation_map = affine_map<(i, j, k) -> (j, i)>}
      : tensor<?x?x?xf32>, vector<3x2xf32>
  return %0 : vector<3x2xf32>
}

// -----

/// title: Write a transposed scalable vector
/// A loop writes one column at a time, and stops at the vector's end if the mask does not.
// CHECK-LABEL: @columns(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.extract %arg3[0]
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.extract %arg3[1]
// CHECK-NEXT: %vscale = vector.vscale
// CHECK-NEXT: %c4_vscale = arith.muli %vscale, %c4
// CHECK-NEXT: %[[V2:[0-9]+]] = arith.minsi %c4_vscale, %arg2
// CHECK-NEXT: %[[V3:[0-9]+]] = vector.create_mask %arg2 : vector<2xi1>
// CHECK-NEXT: scf.for %arg4 = %c0 to %[[V2]] step %c1 {
// CHECK-NEXT: %[[V4:[0-9]+]] = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%arg4)[%arg1]
// CHECK-NEXT: %[[V5:[0-9]+]] = vector.extract %[[V0]][%arg4]
// CHECK-NEXT: %[[V6:[0-9]+]] = vector.extract %[[V1]][%arg4]
// CHECK-NEXT: %[[V7:[0-9]+]] = vector.from_elements %[[V5]], %[[V6]]
// CHECK-NEXT: vector.transfer_write %[[V7]], %arg0[%[[V4]], %arg1], %[[V3]] {in_bounds = [true]}
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @columns(%m: memref<?x?xf32>, %i: index, %n: index, %v: vector<2x[4]xf32>) {
  %mask = vector.create_mask %n, %n : vector<[4]x2xi1>
  %0 = vector.transpose %v, [1, 0] : vector<2x[4]xf32> to vector<[4]x2xf32>
  vector.transfer_write %0, %m[%i, %i], %mask {in_bounds = [true, true]} : vector<[4]x2xf32>, memref<?x?xf32>
  return
}
