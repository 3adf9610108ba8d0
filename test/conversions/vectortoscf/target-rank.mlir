// RUN: opt %s --split-input-file --mlir-print-local-scope --convert-vector-to-scf="full-unroll target-rank=0" | FileCheck %s

/// title: Lower to single elements
/// With a target rank of 0, each lane of the mask guards a transfer of its own.
// CHECK-LABEL: @lanes(
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.broadcast %arg2 : f32 to vector<1xf32>
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.extract %arg3[0]
// CHECK-NEXT: %[[V2:[0-9]+]] = scf.if %[[V1]] -> (vector<1xf32>) {
// CHECK-NEXT: %[[V3:[0-9]+]] = vector.transfer_read %arg0[%arg1], %arg2
// CHECK-NEXT: %[[V4:[0-9]+]] = vector.extract %[[V3]][]
// CHECK-NEXT: %[[V5:[0-9]+]] = vector.insert %[[V4]], %[[V0]] [0]
// CHECK-NEXT: scf.yield %[[V5]]
// CHECK-NEXT: } else {
// CHECK-NEXT: scf.yield %[[V0]]
// CHECK-NEXT: }
// CHECK-NEXT: return %[[V2]] : vector<1xf32>
func.func @lanes(%m: memref<?xf32>, %i: index, %pad: f32, %mask: vector<1xi1>) -> vector<1xf32> {
  %0 = vector.transfer_read %m[%i], %pad, %mask {in_bounds = [true]} : memref<?xf32>, vector<1xf32>
  return %0 : vector<1xf32>
}
