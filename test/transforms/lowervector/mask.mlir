// RUN: opt %s --split-input-file --mlir-print-local-scope --lower-vector-mask | FileCheck %s

/// title: Mask a gather
/// The op keeps its own mask too, and its own values for the lanes that it skips.
// CHECK-LABEL: @gather(
// CHECK-NEXT: %[[V0:[0-9]+]] = arith.andi %arg4, %arg3
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.gather %arg0[%arg1] [%arg2], %[[V0]], %arg5
// CHECK-NEXT: return %[[V1]] : vector<4xf32>
func.func @gather(%m: memref<?xf32>, %i: index, %at: vector<4xi32>, %own: vector<4xi1>, %outer: vector<4xi1>, %rest: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.mask %outer {
    vector.gather %m[%i] [%at], %own, %rest : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  } : vector<4xi1> -> vector<4xf32>
  return %0 : vector<4xf32>
}

// -----

/// title: Mask transfers
/// A read's passthru becomes a select.
// CHECK-LABEL: @copy(
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.transfer_read %arg0[%arg1], %arg2, %arg3
// CHECK-NEXT: %[[V1:[0-9]+]] = arith.select %arg3, %[[V0]], %arg4
// CHECK-NEXT: vector.transfer_write %[[V1]], %arg0[%arg1], %arg3
// CHECK-NEXT: return
func.func @copy(%m: memref<?xf32>, %i: index, %pad: f32, %mask: vector<4xi1>, %rest: vector<4xf32>) {
  %0 = vector.mask %mask, %rest { vector.transfer_read %m[%i], %pad : memref<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  vector.mask %mask { vector.transfer_write %0, %m[%i] : vector<4xf32>, memref<?xf32> } : vector<4xi1>
  return
}
