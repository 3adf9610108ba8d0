// RUN: opt %s --split-input-file --mlir-print-local-scope --lower-vector-multi-reduction | FileCheck %s

/// title: Combine rows
/// The vector is flattened to two dimensions, and its rows are combined elementwise.
// CHECK-LABEL: @reduce(
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.shape_cast %arg1 : vector<1x2xi32> to vector<2xi32>
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.extract %arg0[0, 0]
// CHECK-NEXT: %[[V2:[0-9]+]] = vector.extract %arg2[0, 0]
// CHECK-NEXT: %[[V3:[0-9]+]] = arith.addi %[[V1]], %[[V0]]
// CHECK-NEXT: %[[V4:[0-9]+]] = arith.select %[[V2]], %[[V3]], %[[V0]]
// CHECK-NEXT: %[[V5:[0-9]+]] = vector.extract %arg0[1, 0]
// CHECK-NEXT: %[[V6:[0-9]+]] = vector.extract %arg2[1, 0]
// CHECK-NEXT: %[[V7:[0-9]+]] = arith.addi %[[V5]], %[[V4]]
// CHECK-NEXT: %[[V8:[0-9]+]] = arith.select %[[V6]], %[[V7]], %[[V4]]
// CHECK-NEXT: %[[V9:[0-9]+]] = vector.shape_cast %[[V8]] : vector<2xi32> to vector<1x2xi32>
// CHECK-NEXT: return %[[V9]] : vector<1x2xi32>
func.func @reduce(%v: vector<2x1x2xi32>, %acc: vector<1x2xi32>, %mask: vector<2x1x2xi1>) -> vector<1x2xi32> {
  %0 = vector.mask %mask { vector.multi_reduction <add>, %v, %acc [0] : vector<2x1x2xi32> to vector<1x2xi32> } : vector<2x1x2xi1> -> vector<1x2xi32>
  return %0 : vector<1x2xi32>
}
